//! Spook as its users meet it: the header, the built libraries and the command. It is one test binary, so
//! that a change is linked once.

mod architecture;
mod command_line;
mod cpp;
mod diagnostics;
mod gltf;
mod granular;
#[path = "../fuzz/harness/mod.rs"]
#[allow(dead_code, reason = "the fuzzers use the rest")]
mod harness;
mod history;
mod import;
mod library;
mod limits;
mod manual;
mod programs;
mod releases;
mod robustness;
mod scenes;
mod solver_options;
mod support;
mod tables;
