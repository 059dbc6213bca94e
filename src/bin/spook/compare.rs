//! `spook compare`.

use std::time::Duration;

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use glamx::DVec3;
use spook::schema::{BodyId, SolverDesc, WarningKind};

use crate::engine::World;
use crate::input::Input;
use crate::output::print;
use crate::quantities::{Sample, milliseconds};
use crate::simulation::{self, Simulation};
use crate::solver::{self, Method};

/// Positions are compared this often in a run, so that a long one of many bodies fits in memory.
const CHECKPOINTS: u64 = 100;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    simulation: simulation::Options,
    /// The solvers to run; the others are compared with the first
    #[arg(long, value_enum, value_name = "NAME,...", value_delimiter = ',', default_values_t = Method::value_variants().to_vec())]
    solvers: Vec<Method>,
    /// Stop a solver after the step in which its wall time passes this many seconds
    #[arg(long, value_name = "S", default_value = "60", value_parser = seconds)]
    time_limit: Duration,
    #[command(flatten)]
    solver: solver::Options,
}

fn seconds(text: &str) -> Result<Duration> {
    Ok(Duration::try_from_secs_f64(text.parse()?)?)
}

/// What one solver made of the scene.
#[derive(Default)]
struct Trial {
    samples: Vec<Sample>,
    /// Of every body that the scene starts with and that is still there, at each checkpoint.
    positions: Vec<Vec<Option<DVec3>>>,
    /// The furthest that a body was from its place in the reference. None if they share no checkpoint.
    deviation: Option<f64>,
    remark: String,
}

/// Two lines of heading, and the cell.
type Column = ([&'static str; 2], fn(&Trial) -> String);

const COLUMNS: [Column; 11] = [
    (["mean", "ms"], |trial| format!("{:.3}", trial.mean(|sample| milliseconds(sample.wall_time)))),
    (["slowest", "ms"], |trial| format!("{:.3}", trial.most(|sample| milliseconds(sample.wall_time)))),
    (["work", "a step"], |trial| format!("{:.0}", trial.mean(|sample| sample.stats.work as f64))),
    (["iterations", "a step"], |trial| format!("{:.1}", trial.mean(|sample| sample.stats.iterations.into()))),
    (["factorings", "a step"], |trial| {
        format!("{:.1}", trial.mean(|sample| sample.stats.factorizations.into()))
    }),
    (["residual", "m/s"], |trial| {
        trial.worst(|own| own.stats.direct_residual.max(own.stats.iterative_residual))
    }),
    (["unconverged", "steps"], |trial| {
        trial.samples.iter().filter(|own| own.stats.converged == 0).count().to_string()
    }),
    (["joint gap", "m"], |trial| trial.worst(|sample| sample.measures.worst_joint_gap)),
    (["joint gap", "rad"], |trial| trial.worst(|sample| sample.measures.worst_angular_gap)),
    (["overlap", "m"], |trial| trial.worst(|sample| sample.measures.worst_overlap)),
    (["deviation", "m"], |trial| trial.deviation.map_or("-".into(), error)),
];

/// Each row is printed as soon as it is known, since one solver may take a thousand times as long as another.
pub fn compare(options: &Options) -> Result<()> {
    let input = Input::read(&options.simulation.scene)?;
    let mut reference: Option<Trial> = None;
    for &method in &options.solvers {
        let mut simulation = Simulation::load(&options.simulation, &input)?;
        ensure!(!simulation.is_over(), "there is no step to compare");
        let scene = simulation.world.solver()?;
        if reference.is_none() {
            // What even the default solver refuses is a mistake in the options, and no trait of one solver.
            simulation.world.set_solver(&options.solver.over(scene, Some(Method::Auto)))?;
            print([0, 1].map(|line| {
                row(["solver", ""][line], COLUMNS.map(|(heading, _)| heading[line].into()), "")
            }))?;
        }
        simulation.progress.set_prefix(format!("{method} "));
        let desc = options.solver.over(scene, Some(method));
        let trial = Trial::run(simulation, &desc, options.time_limit, reference.as_ref())?;
        if trial.samples.is_empty() {
            print([format!("{method:<16}  {}", trial.remark)])?;
        } else {
            print([row(&method.to_string(), COLUMNS.map(|(_, cell)| cell(&trial)), &trial.remark)])?;
        }
        reference.get_or_insert(trial);
    }
    Ok(())
}

fn row(solver: &str, cells: [String; COLUMNS.len()], remark: &str) -> String {
    let pad = |(cell, ([name, _], _)): (String, Column)| format!(" {cell:>0$}", name.len().max(8) + 1);
    let cells: String = cells.into_iter().zip(COLUMNS).map(pad).collect();
    format!("{solver:<16}{cells}  {remark}").trim_end().into()
}

fn error(value: f64) -> String {
    if value == 0.0 { "0".into() } else { format!("{value:.1e}") }
}

impl Trial {
    /// Without a `reference`, it is to be that.
    fn run(
        mut simulation: Simulation,
        desc: &SolverDesc,
        limit: Duration,
        reference: Option<&Self>,
    ) -> Result<Self> {
        let mut trial = Self::default();
        if let Err(refusal) = simulation.world.set_solver(desc) {
            return Ok(Self { remark: format!("refused: {refusal}"), ..trial });
        }
        let cast = simulation.world.bodies()?;
        let (interval, mut spent) = (simulation.last_step.div_ceil(CHECKPOINTS), Duration::ZERO);
        while !simulation.is_over() {
            if spent > limit {
                trial.remark =
                    format!("out of time after {} of {} steps", simulation.step, simulation.last_step);
                break;
            }
            let wall_time = simulation.advance()?;
            let (world, step) = (&simulation.world, simulation.step);
            for warning in world.warnings()? {
                let name = || world.body_name(warning.body);
                // Another solver has stood in, so from here on the row would not be this one's.
                if [WarningKind::TooLarge as u32, WarningKind::Tangled as u32].contains(&warning.kind) {
                    trial.remark =
                        format!("refused: the island of {:?} is too large in step {step}", name()?);
                    return Ok(trial);
                }
                let is_wild = [WarningKind::NotFinite, WarningKind::SpeedCapped].map(|kind| kind as u32);
                if is_wild.contains(&warning.kind) && trial.remark.is_empty() {
                    trial.remark = format!("{:?} blew up in step {step}", name()?);
                }
            }
            spent += wall_time;
            trial.samples.push(Sample::of(world, wall_time)?);
            if step.is_multiple_of(interval) || simulation.is_over() {
                trial.add_checkpoint(world, &cast, reference)?;
            }
        }
        Ok(trial)
    }

    fn add_checkpoint(&mut self, world: &World, cast: &[BodyId], reference: Option<&Self>) -> Result<()> {
        let position = |&body: &BodyId| Some(DVec3::from(world.body(body).ok()?.pose.position));
        let positions: Vec<_> = cast.iter().map(position).collect();
        if let Some(others) =
            reference.map_or(Some(&positions), |reference| reference.positions.get(self.positions.len()))
        {
            let distances =
                positions.iter().zip(others).filter_map(|(&own, &other)| Some(own?.distance(other?)));
            self.deviation = Some(distances.fold(self.deviation.unwrap_or(0.0), f64::max));
        }
        self.positions.push(positions);
        Ok(())
    }

    fn mean(&self, value: fn(&Sample) -> f64) -> f64 {
        self.samples.iter().map(value).sum::<f64>() / self.samples.len() as f64
    }

    fn most(&self, value: fn(&Sample) -> f64) -> f64 {
        self.samples.iter().map(value).fold(0.0, f64::max)
    }

    fn worst(&self, value: fn(&Sample) -> f64) -> String {
        error(self.most(value))
    }
}
