//! `spook run`.

use std::fs;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, bail};
use clap::{Args, ValueEnum, value_parser};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use spook::ffi::SceneInfo;
use spook::schema::{Kernels, WorldDesc};

use crate::engine::World;
use crate::report::{Report, Summary};
use crate::tables::{self, Tables};

#[derive(Args)]
pub struct Options {
    /// The scene, in JSON
    scene: PathBuf,
    /// Steps to take [default: the scene's duration]
    #[arg(long, value_name = "N")]
    steps: Option<u64>,
    #[command(flatten)]
    tables: tables::Options,
    /// Write each step's wall time and statistics here
    #[arg(long, value_name = "REPORT.json")]
    report: Option<PathBuf>,
    /// Threads that work on a step; results do not depend on it
    #[arg(long, value_name = "T", default_value_t = 1, value_parser = value_parser!(u32).range(1..=256))]
    threads: u32,
    /// The machine code that solves loose contacts; results do not depend on it
    #[arg(long, value_enum, default_value_t = KernelChoice::Auto)]
    kernels: KernelChoice,
    /// Keep resting bodies awake, whatever the scene's sleep speed
    #[arg(long)]
    no_sleep: bool,
    /// The most work that the solvers may do in a step, or 0 for no limit [default: the scene's]
    #[arg(long, value_name = "UNITS")]
    work_budget: Option<u64>,
}

#[derive(Clone, Copy, ValueEnum)]
enum KernelChoice {
    /// The widest vector instructions that this processor has
    Auto,
    /// Portable code, one lane at a time
    Scalar,
}

pub fn run(options: &Options) -> Result<()> {
    let scene = options.scene.display();
    let text = fs::read(&options.scene).with_context(|| format!("cannot read {scene}"))?;
    let kernels = match options.kernels {
        KernelChoice::Auto => Kernels::Automatic,
        KernelChoice::Scalar => Kernels::Scalar,
    };
    let mut world = World::new(options.threads, kernels)?;
    let SceneInfo { duration, decomposition_error, .. } =
        world.load(&text).with_context(|| scene.to_string())?;
    if options.no_sleep {
        world.set_desc(&WorldDesc { sleep_speed: 0.0, ..world.desc()? })?;
    }
    if let Some(work_budget) = options.work_budget {
        world.set_desc(&WorldDesc { work_budget, ..world.desc()? })?;
    }
    if options.steps.is_none() && duration == 0.0 {
        bail!("{scene} has no \"duration\": add one, or pass --steps");
    }
    // It is asked again after each step, since a scene's commands can change the time step.
    let last_step = |world: &World| -> Result<u64> {
        let (now, time_step) = (world.stats()?, world.desc()?.time_step);
        Ok(options.steps.unwrap_or(now.step_count + ((duration - now.time) / time_step).round() as u64))
    };

    let mut tables = Tables::create(&options.tables, &mut world, &text)?;
    let mut report = options.report.as_deref().map(Report::create).transpose()?;
    let mut summary = Summary::default();
    let (mut step, mut steps) = (0, last_step(&world)?);
    // It draws on standard error, and only if that is a terminal.
    let progress = ProgressBar::new(steps)
        .with_style(ProgressStyle::with_template("{wide_bar} step {pos} of {len}, {eta} left")?)
        .with_finish(ProgressFinish::AndClear);

    tables.add(&world, 0, 0.0, steps == 0)?;
    while step < steps {
        step += 1;
        let start = Instant::now();
        world.step().with_context(|| format!("step {step} failed"))?;
        let wall_time = start.elapsed();
        let stats = world.stats()?;
        summary.add(&world, wall_time, &stats)?;
        if let Some(report) = &mut report {
            report.add(wall_time, stats, world.step_times()?);
        }
        steps = last_step(&world)?;
        tables.add(&world, step, stats.time, step == steps)?;
        progress.set_length(steps);
        progress.inc(1);
    }
    drop(progress);

    tables.finish()?;
    if let Some(report) = report {
        report.finish(world.state_hash()?)?;
    }
    summary.print(&world, decomposition_error)
}
