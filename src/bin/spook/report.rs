//! What a run did: step by step as JSON, and in sum for people.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use serde_json::{Value, json};
use spook::schema::{BodyId, BreakEvent, JointId, Shortfall, StepStats, StepTimes, WarningKind};

use crate::engine::{self, World};
use crate::table::cannot_write;

type Column = (&'static str, fn(&StepStats) -> Value);

const COLUMNS: [Column; 20] = [
    ("converged", |stats| (stats.converged == 1).into()),
    ("direct_bodies", |stats| stats.direct_bodies.into()),
    ("loose_bodies", |stats| stats.loose_bodies.into()),
    ("sleeping_bodies", |stats| stats.sleeping_bodies.into()),
    ("direct_islands", |stats| stats.direct_islands.into()),
    ("collider_pairs", |stats| stats.collider_pairs.into()),
    ("direct_contacts", |stats| stats.direct_contacts.into()),
    ("iterative_contacts", |stats| stats.iterative_contacts.into()),
    ("rebounds", |stats| stats.rebounds.into()),
    ("factorizations", |stats| stats.factorizations.into()),
    ("orderings", |stats| stats.orderings.into()),
    ("sweeps", |stats| stats.sweeps.into()),
    ("point_sweeps", |stats| stats.point_sweeps.into()),
    ("work", |stats| stats.work.into()),
    ("shortfall", |stats| stats.shortfall.into()),
    ("colors", |stats| stats.colors.into()),
    ("direct_residual", |stats| stats.direct_residual.into()),
    ("iterative_residual", |stats| stats.iterative_residual.into()),
    ("worst_joint_gap", |stats| stats.worst_joint_gap.into()),
    ("worst_overlap", |stats| stats.worst_overlap.into()),
];

type TimeColumn = (&'static str, fn(&StepTimes) -> f64);

const TIME_COLUMNS: [TimeColumn; 7] = [
    ("serial_ms", |times| times.serial),
    ("collision_ms", |times| times.collision),
    ("partition_ms", |times| times.partition),
    ("direct_ms", |times| times.direct),
    ("iterative_ms", |times| times.iterative),
    ("commit_ms", |times| times.commit),
    ("events_ms", |times| times.events),
];

/// The file is made before the run, so that a bad path does not waste one.
pub struct Report {
    path: PathBuf,
    file: File,
    steps: Vec<(Duration, StepStats, StepTimes)>,
}

impl Report {
    pub fn create(path: &Path) -> Result<Self> {
        let file = File::create(path).with_context(|| cannot_write(path))?;
        Ok(Self { path: path.to_owned(), file, steps: Vec::new() })
    }

    pub fn add(&mut self, wall_time: Duration, stats: StepStats, times: StepTimes) {
        self.steps.push((wall_time, stats, times));
    }

    pub fn finish(self, state_hash: u64) -> Result<()> {
        let mut report = json!({
            "engine": format!("spook {}", engine::version()),
            "state_hash": format!("{state_hash:016x}"),
            "step_ms": self.steps.iter().map(|&(wall_time, ..)| milliseconds(wall_time)).collect::<Value>(),
        });
        for (name, column) in COLUMNS {
            report[name] = self.steps.iter().map(|(_, stats, _)| column(stats)).collect();
        }
        for (name, column) in TIME_COLUMNS {
            report[name] = self.steps.iter().map(|(.., times)| 1e3 * column(times)).collect();
        }
        let mut writer = BufWriter::new(self.file);
        writeln!(writer, "{report}").and_then(|()| writer.flush()).with_context(|| cannot_write(&self.path))
    }
}

/// Keeps only totals and extremes, so a run of any length needs no more memory.
#[derive(Default)]
pub struct Summary {
    steps: u64,
    time: f64,
    wall_time: Duration,
    slowest_step: Duration,
    not_converged: u64,
    work: u64,
    most_work: u64,
    /// The steps that the work budget cut short, and those of them in which it reached the joints.
    over_budget: [u64; 2],
    worst_gap: Option<(f64, JointId, f64)>,
    /// The first time that a body was stopped or slowed.
    first_mishap: Option<(&'static str, BodyId, f64)>,
    breaks: Vec<(BreakEvent, f64)>,
    /// The first time that each joint was in a conflict.
    conflicts: Vec<(JointId, f64)>,
}

impl Summary {
    pub fn add(&mut self, world: &World, wall_time: Duration, stats: &StepStats) -> Result<()> {
        self.steps += 1;
        self.time = stats.time;
        self.wall_time += wall_time;
        self.slowest_step = self.slowest_step.max(wall_time);
        self.not_converged += u64::from(stats.converged == 0);
        (self.work, self.most_work) = (self.work + stats.work, self.most_work.max(stats.work));
        self.over_budget[0] += u64::from(stats.shortfall != Shortfall::None as u32);
        self.over_budget[1] += u64::from(stats.shortfall == Shortfall::Joints as u32);
        if stats.worst_joint.bits != 0 && self.worst_gap.is_none_or(|(gap, ..)| stats.worst_joint_gap > gap) {
            self.worst_gap = Some((stats.worst_joint_gap, stats.worst_joint, stats.time));
        }
        self.breaks.extend(world.break_events()?.into_iter().map(|event| (event, stats.time)));
        let warnings = world.warnings()?;
        for warning in warnings.iter().filter(|warning| warning.kind == WarningKind::Conflict as u32) {
            if self.conflicts.iter().all(|&(joint, _)| joint != warning.joint) {
                self.conflicts.push((warning.joint, stats.time));
            }
        }
        if self.first_mishap.is_none() {
            self.first_mishap = warnings.iter().find_map(|warning| match warning.kind {
                kind if kind == WarningKind::NotFinite as u32 => {
                    Some(("was stopped, as its result was not finite", warning.body, stats.time))
                }
                kind if kind == WarningKind::SpeedCapped as u32 => {
                    Some(("was slowed to the speed cap", warning.body, stats.time))
                }
                _ => None,
            });
        }
        Ok(())
    }

    pub fn print(&self, world: &World, decomposition_error: f64) -> Result<()> {
        let mut lines = vec![("simulated", format!("{:.2} s in {} steps", self.time, self.steps))];
        if self.steps > 0 {
            let speed = self.time / self.wall_time.as_secs_f64();
            let (mean, slowest) =
                (milliseconds(self.wall_time) / self.steps as f64, milliseconds(self.slowest_step));
            lines.push((
                "speed",
                format!("{speed:.1} times real time ({mean:.3} ms a step, slowest {slowest:.3})"),
            ));
            lines.push(("work", format!("{} units a step, most {}", self.work / self.steps, self.most_work)));
        }
        let [steps, with_joints] = self.over_budget;
        if steps > 0 {
            lines.push(("over budget", format!("{steps} steps, with joints cut short in {with_joints}")));
        }
        let places = world.joint_places()?;
        let label = |joint| -> Result<String> {
            let name = world.joint_name(joint)?;
            Ok(match places.iter().find(|(id, _)| *id == joint) {
                Some((_, place)) if name.is_empty() => place.clone(),
                _ => format!("{name:?}"),
            })
        };
        let gap = match self.worst_gap {
            Some((gap, joint, time)) => format!("{:.4} mm, in {} at {time:.2} s", gap * 1e3, label(joint)?),
            None => "none".to_owned(),
        };
        lines.push(("worst joint gap", gap));
        lines.push(("not converged", format!("{} steps", self.not_converged)));
        let StepStats { direct_bodies, loose_bodies, sleeping_bodies, .. } = world.stats()?;
        if sleeping_bodies > 0 {
            let all = direct_bodies + loose_bodies + sleeping_bodies;
            lines.push(("asleep", format!("{sleeping_bodies} of {all} dynamic bodies at the end")));
        }
        if decomposition_error > 0.0 {
            lines.push((
                "decomposition",
                format!("{:.3} mm from the mesh at worst", decomposition_error * 1e3),
            ));
        }
        if let Some((what, body, time)) = self.first_mishap {
            lines.push(("first warning", format!("at {time:.2} s {:?} {what}", world.body_name(body)?)));
        }
        for &(BreakEvent { joint, force, torque, .. }, time) in &self.breaks {
            let load = format!("{force:.1} N and {torque:.1} N m");
            lines.push(("broken", format!("{} at {time:.2} s, under {load}", label(joint)?)));
        }
        for &(joint, time) in &self.conflicts {
            lines.push(("conflict", format!("{} from {time:.2} s", label(joint)?)));
        }
        lines.push(("state hash", format!("{:016x}", world.state_hash()?)));
        let mut output = io::stdout().lock();
        let written = lines.iter().try_for_each(|(label, value)| writeln!(output, "{label:<17}{value}"));
        written.context("cannot write the summary")
    }
}

fn milliseconds(duration: Duration) -> f64 {
    duration.as_nanos() as f64 / 1e6
}
