//! What a run did, in sum, for people.

use std::time::Duration;

use anyhow::Result;
use spook::schema::{BreakEvent, JointId, Shortfall, StepStats, WarningKind};

use crate::engine::World;
use crate::quantities::milliseconds;

/// Keeps only totals and extremes, so a run of any length needs no more memory.
#[derive(Default)]
pub struct Summary {
    steps: u64,
    /// The world's time before the first step, and after the last.
    start: f64,
    time: f64,
    wall_time: Duration,
    slowest_step: Duration,
    not_converged: u64,
    work: u64,
    most_work: u64,
    /// The steps that the work budget cut short, and those of them in which it reached the joints.
    over_budget: [u64; 2],
    worst_gap: Option<(f64, JointId, f64)>,
    /// The first time that a body had one of the `MISHAPS`.
    first_mishap: Option<String>,
    /// The steps in which the solver refused an island, and the first such island and time.
    too_large: Option<(u64, String)>,
    /// The solves that a GPU did, and what became of it.
    device_solves: u64,
    device_failure: Option<String>,
    breaks: Vec<(BreakEvent, f64)>,
    /// The first time that each joint was in a conflict.
    conflicts: Vec<(JointId, f64)>,
}

const MISHAPS: [(WarningKind, &str); 4] = [
    (WarningKind::SpeedCapped, "slowed to the speed cap"),
    (WarningKind::NotFinite, "stopped, as its result was not finite"),
    (
        WarningKind::Crowded,
        "too crowded to meet the bodies round it: the world is past its limit on contacts",
    ),
    (WarningKind::Tangled, "stopped, as its island is too interwoven to factorise"),
];

/// Of all inlets and outlets together, if any body has passed one.
fn flows(world: &World) -> Result<Option<(&'static str, String)>> {
    let (mut made, mut taken, mut received) = (0, 0, 0);
    for collider in world.colliders()? {
        let flow = world.flow(collider)?;
        (made, taken, received) = (made + flow.made, taken + flow.taken, received + flow.received);
    }
    let line = format!("{made} bodies made, {taken} taken out, {received} of those put back");
    Ok((made + taken > 0).then_some(("flow", line)))
}

impl Summary {
    pub fn starting_at(time: f64) -> Self {
        Self { start: time, time, ..Self::default() }
    }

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
        let is_too_large = warnings.iter().any(|warning| warning.kind == WarningKind::TooLarge as u32);
        for warning in warnings.iter().filter(|warning| warning.kind == WarningKind::Conflict as u32) {
            if self.conflicts.iter().all(|&(joint, _)| joint != warning.joint) {
                self.conflicts.push((warning.joint, stats.time));
            }
        }
        // Bodies are named at once, since an outlet may take them.
        for warning in warnings {
            let (is, time) = (|kind: WarningKind| warning.kind == kind as u32, stats.time);
            let mishap = MISHAPS.iter().find(|(kind, _)| is(*kind) && self.first_mishap.is_none());
            if let Some((_, what)) = mishap {
                self.first_mishap =
                    Some(format!("at {time:.2} s {:?} was {what}", world.body_name(warning.body)?));
            } else if is(WarningKind::TooLarge) && self.too_large.is_none() {
                self.too_large = Some((0, format!("{:?} at {time:.2} s", world.body_name(warning.body)?)));
            } else if is(WarningKind::DeviceFailed) {
                self.device_failure =
                    world.check_device().err().map(|cause| format!("given up at {time:.2} s: {cause}"));
            }
        }
        self.too_large.iter_mut().for_each(|(steps, _)| *steps += u64::from(is_too_large));
        self.device_solves += u64::from(world.device_stats()?.solves);
        Ok(())
    }

    /// Each with its label.
    pub fn lines(&self, world: &World, decomposition_error: f64) -> Result<Vec<(&'static str, String)>> {
        let span = self.time - self.start;
        let from = if self.start > 0.0 { format!(", from {:.2} s", self.start) } else { String::new() };
        let mut lines = vec![("simulated", format!("{span:.2} s in {} steps{from}", self.steps))];
        if self.steps > 0 {
            let speed = span / self.wall_time.as_secs_f64();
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
        if let Some((steps, first)) = &self.too_large {
            let line = format!("in {steps} steps an island went to the direct solver, first that of {first}");
            lines.push(("too large", line));
        }
        let device = self.device_failure.clone().unwrap_or(world.device_name()?);
        if !device.is_empty() {
            lines.push(("GPU", format!("{} solves, {device}", self.device_solves)));
        }
        lines.extend(flows(world)?);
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
        lines.extend(self.first_mishap.clone().map(|line| ("first warning", line)));
        for &(BreakEvent { joint, force, torque, .. }, time) in &self.breaks {
            let load = format!("{force:.1} N and {torque:.1} N m");
            lines.push(("broken", format!("{} at {time:.2} s, under {load}", label(joint)?)));
        }
        for &(joint, time) in &self.conflicts {
            lines.push(("conflict", format!("{} from {time:.2} s", label(joint)?)));
        }
        lines.push(("state hash", format!("{:016x}", world.state_hash()?)));
        Ok(lines)
    }
}
