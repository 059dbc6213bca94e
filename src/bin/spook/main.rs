//! The `spook` command. It reaches the engine only through the C API, as any host does.

mod contacts;
mod engine;
mod labels;
mod queries;
mod readings;
mod record;
mod report;
mod run;
mod table;
mod tables;
mod watches;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use spook::ffi::Status;

/// The exit status for a scene that this release cannot represent.
const CANNOT_REPRESENT: u8 = 3;

/// Rigid multibody physics for training simulators
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    /// Simulate a scene file, and print a summary
    Run(run::Options),
}

fn main() -> ExitCode {
    let Action::Run(options) = Arguments::parse().action;
    let Err(error) = run::run(&options) else { return ExitCode::SUCCESS };
    eprintln!("spook: {error:#}");
    match error.downcast_ref::<engine::Refusal>() {
        Some(refusal) if refusal.status == Status::UNSUPPORTED => ExitCode::from(CANNOT_REPRESENT),
        _ => ExitCode::FAILURE,
    }
}
