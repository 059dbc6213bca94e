//! Writes the C header into `OUT_DIR`, and gives the shared library its SONAME.

use std::env;
use std::error::Error;
use std::path::{Path, PathBuf};

/// The number is that of the binary interface, which releases only ever add to.
const SONAME: &str = "libspook.so.1";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=src/ffi");
    println!("cargo::rerun-if-changed=src/schema");
    let out_dir = PathBuf::from(env::var("OUT_DIR")?);
    let version = version_number()?;
    println!("cargo::rustc-env=SPOOK_VERSION_NUMBER={version}");
    write_header(&out_dir.join("spook.h"), version)?;

    if env::var("CARGO_CFG_TARGET_OS")? == "linux" {
        println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,{SONAME}");
        // Rust's runtime leaves destructors with the threads that call it, so `dlclose` must not unmap them.
        println!("cargo::rustc-cdylib-link-arg=-Wl,-z,nodelete");
        #[cfg(unix)]
        link_soname(&out_dir);
    }
    Ok(())
}

fn version_number() -> Result<u32, Box<dyn Error>> {
    ["MAJOR", "MINOR", "PATCH"].iter().try_fold(0, |number, part| {
        Ok(1000 * number + env::var(format!("CARGO_PKG_VERSION_{part}"))?.parse::<u32>()?)
    })
}

fn write_header(path: &Path, version: u32) -> Result<(), Box<dyn Error>> {
    // Only these two folders are read, as cbindgen exports every public constant that it sees.
    cbindgen::Builder::new()
        .with_config(cbindgen::Config::from_file("src/ffi/cbindgen.toml")?)
        .with_after_include(format!(
            "\n// The release of this header, numbered as by `spook_version`.\n#define SPOOK_VERSION {version}"
        ))
        .with_src("src/schema/mod.rs")
        .with_src("src/ffi/mod.rs")
        .generate()?
        .write_to_file(path);
    Ok(())
}

/// Programs ask the loader for the SONAME, and Cargo makes no file of that name. `OUT_DIR` is
/// `PROFILE/build/spook-HASH/out`, and the library goes to `PROFILE`.
#[cfg(unix)]
fn link_soname(out_dir: &Path) {
    let build = out_dir.ancestors().find(|folder| folder.ends_with("build"));
    let Some(link) = build.map(|build| build.with_file_name(SONAME)) else { return };
    match std::os::unix::fs::symlink("libspook.so", &link) {
        Err(error) if error.kind() != std::io::ErrorKind::AlreadyExists => {
            println!("cargo::warning=cannot link {} to libspook.so: {error}", link.display());
        }
        _ => {}
    }
}
