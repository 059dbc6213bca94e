//! Compiles the caller of tests/api, which knows every function of the header.

fn main() {
    for path in ["calls.c", "../api", "../c", "../../include"] {
        println!("cargo::rerun-if-changed={path}");
    }
    cc::Build::new().file("calls.c").include("../../include").compile("calls");
}
