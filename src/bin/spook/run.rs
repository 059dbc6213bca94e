//! `spook run`.

use std::fs;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, bail};
use clap::{Args, ValueEnum, value_parser};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use spook::schema::Kernels;

use crate::engine::World;
use crate::record::Record;
use crate::report::{Report, Summary};

#[derive(Args)]
pub struct Options {
    /// The scene, in JSON
    scene: PathBuf,
    /// Steps to take [default: the scene's duration]
    #[arg(long, value_name = "N")]
    steps: Option<u64>,
    /// Write the states of the dynamic bodies here
    #[arg(long, value_name = "STATES.csv")]
    record: Option<PathBuf>,
    /// Record every Kth step, besides the first and the last
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = value_parser!(u64).range(1..))]
    every: u64,
    /// Write each step's wall time and statistics here
    #[arg(long, value_name = "REPORT.json")]
    report: Option<PathBuf>,
    /// Threads that work on a step; results do not depend on it
    #[arg(long, value_name = "T", default_value_t = 1, value_parser = value_parser!(u32).range(1..=256))]
    threads: u32,
    /// The machine code that solves loose contacts; results do not depend on it
    #[arg(long, value_enum, default_value_t = KernelChoice::Auto)]
    kernels: KernelChoice,
    /// Keep resting bodies awake; nothing sleeps yet, so this changes nothing
    #[arg(long)]
    no_sleep: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum KernelChoice {
    /// The widest vector instructions that this processor has
    Auto,
    /// Portable code, one lane at a time
    Scalar,
}

pub fn run(options: &Options) -> Result<()> {
    let (mut world, steps) = load(options)?;
    let mut record = options.record.as_deref().map(|path| Record::create(path, &world)).transpose()?;
    let mut report = options.report.as_deref().map(Report::create).transpose()?;
    let mut summary = Summary::default();
    // It draws on standard error, and only if that is a terminal.
    let progress = ProgressBar::new(steps)
        .with_style(ProgressStyle::with_template("{wide_bar} step {pos} of {len}, {eta} left")?)
        .with_finish(ProgressFinish::AndClear);

    if let Some(record) = &mut record {
        record.add(&world, 0, 0.0)?;
    }
    for step in progress.wrap_iter(1..=steps) {
        let start = Instant::now();
        world.step().with_context(|| format!("step {step} failed"))?;
        let wall_time = start.elapsed();
        let stats = world.stats()?;
        summary.add(&world, wall_time, &stats)?;
        if let Some(report) = &mut report {
            report.add(wall_time, stats);
        }
        if let Some(record) = record.as_mut().filter(|_| step % options.every == 0 || step == steps) {
            record.add(&world, step, stats.time)?;
        }
    }

    record.map(Record::finish).transpose()?;
    if let Some(report) = report {
        report.finish(world.state_hash()?)?;
    }
    summary.print(&world)
}

/// The world at its start, and the number of steps to take.
fn load(options: &Options) -> Result<(World, u64)> {
    let scene = options.scene.display();
    let text = fs::read(&options.scene).with_context(|| format!("cannot read {scene}"))?;
    let kernels = match options.kernels {
        KernelChoice::Auto => Kernels::Automatic,
        KernelChoice::Scalar => Kernels::Scalar,
    };
    let mut world = World::new(options.threads, kernels)?;
    let duration = world.load(&text).with_context(|| scene.to_string())?.duration;
    let steps = match options.steps {
        Some(steps) => steps,
        None if duration > 0.0 => (duration / world.desc()?.time_step).round() as u64,
        None => bail!("{scene} has no \"duration\": add one, or pass --steps"),
    };
    Ok((world, steps))
}
