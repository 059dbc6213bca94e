//! The rows of a joint, and their targets at a trial velocity.
//!
//! Each row asks for (g+ - g) / h + T lam = aim, where g+ is the row's true value after the step. About a
//! trial velocity w that is G v + T lam = aim - c(w), with the curvature c(w) = (g+(w) - g) / h - G w.

use arrayvec::ArrayVec;

use super::Context;
use super::discretization::Coefficients;
use crate::linalg::Six;
use crate::math::{Spatial, Transform};
use crate::model::{BodyState, Deviation, Joint, JointFrames, JointImpulse, Placement, Slot};
use crate::problem::{Law, Problem, Row};
use crate::schema::JointKind;

/// In rad a step. Beyond it the curvature of a spinning joint is mostly aliasing, which would brake it.
const FASTEST_CURVED_TURN: f64 = 1.5;

#[derive(Clone, Copy, Debug)]
enum Role {
    /// Along this axis of the deviation.
    Held(Spatial),
    Spring,
    Motor,
    /// The low stop or the high one.
    Stop(usize),
}

/// Everything about a joint that its rows depend on.
#[derive(Clone, Copy, Debug)]
struct Measure {
    deviation: Deviation,
    coordinate: f64,
}

pub(super) struct JointRows {
    pub slot: Slot,
    pub blocks: [Option<u32>; 2],
    /// Where the Jacobians were taken.
    pub frames: JointFrames,
    pub impulse: JointImpulse,
    kind: JointKind,
    mounts: [Transform; 2],
    placements: [Placement; 2],
    /// Of each side that has no block.
    imposed: [Spatial; 2],
    /// Whether any row needs the coordinate, which costs an arc tangent.
    has_coordinate: bool,
    coordinate_jacobian: [Spatial; 2],
    is_curved: bool,
    now: Measure,
    earlier: Measure,
    first_row: usize,
    /// Each row's role and aim.
    rows: ArrayVec<(Role, f64), 8>,
}

/// How far the targets moved, times the time step: the gap that the last solve would have left.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Mismatch {
    pub of_held_rows: f64,
    pub of_all: f64,
}

impl Mismatch {
    pub fn note(&mut self, gap: f64, is_held: bool) {
        self.of_all = self.of_all.max(gap);
        if is_held {
            self.of_held_rows = self.of_held_rows.max(gap);
        }
    }
}

impl JointRows {
    pub fn new(context: &Context, slot: Slot, blocks: [Option<u32>; 2]) -> Self {
        let (joint, time_step) = (&context.model.joints[slot], context.time_step);
        let bodies =
            joint.bodies.map(|body| body.map_or(&BodyState::WORLD, |body| &context.bodies[body as usize]));
        let (mounts, placements) = (joint.mounts(&context.model.bodies), bodies.map(|body| body.placement));
        let frames = JointFrames::new(joint.kind, &mounts, placements);
        let has_coordinate = joint.kind == JointKind::Spring || joint.motor.enabled + joint.range.enabled > 0;
        let coordinate = if has_coordinate { frames.coordinate(joint.coordinate) } else { 0.0 };
        let now = Measure { deviation: frames.deviation(), coordinate };
        let velocities = bodies.map(|body| body.velocity);
        let turn = (velocities[1].angular - velocities[0].angular).length() * time_step;
        let mut rows = Self {
            slot,
            blocks,
            frames,
            impulse: joint.impulse,
            kind: joint.kind,
            mounts,
            placements,
            imposed: bodies.map(|body| if body.is_dynamic() { Spatial::ZERO } else { body.free_velocity }),
            has_coordinate,
            coordinate_jacobian: frames.coordinate_jacobian(),
            is_curved: joint.kind != JointKind::Hinge || turn < FASTEST_CURVED_TURN,
            now,
            earlier: now,
            first_row: 0,
            rows: ArrayVec::new(),
        };
        rows.earlier = rows.measure(velocities, -time_step);
        rows
    }

    fn frames_after(&self, velocities: [Spatial; 2], time: f64) -> JointFrames {
        JointFrames::new(
            self.kind,
            &self.mounts,
            [0, 1].map(|side| self.placements[side].advanced(velocities[side], time)),
        )
    }

    fn measure(&self, velocities: [Spatial; 2], time: f64) -> Measure {
        let moved = |jacobian: [Spatial; 2]| time * rate(jacobian, velocities);
        let coordinate = self.now.coordinate + moved(self.coordinate_jacobian);
        if !self.is_curved {
            let axes = self.frames.held_axes().into_iter();
            let deviation = axes
                .fold(self.now.deviation, |sum, axis| sum + axis * moved(self.frames.held_jacobian(axis)));
            return Measure { deviation, coordinate };
        }
        let frames = self.frames_after(velocities, time);
        Measure {
            deviation: frames.deviation(),
            coordinate: if self.has_coordinate { frames.coordinate(coordinate) } else { 0.0 },
        }
    }

    fn trial_velocities(&self, velocities: &[Six]) -> [Spatial; 2] {
        [0, 1].map(|side| {
            self.blocks[side].map_or(self.imposed[side], |block| velocities[block as usize].into())
        })
    }

    /// Takes the Jacobians where the bodies would be after the step, for the implicit method.
    pub fn linearize_ahead(&mut self, velocities: &[Six], time_step: f64) {
        if self.is_curved {
            self.frames = self.frames_after(self.trial_velocities(velocities), time_step);
            self.coordinate_jacobian = self.frames.coordinate_jacobian();
        }
    }

    /// Their targets are not set until `retarget`.
    pub fn add_to(&mut self, problem: &mut Problem, joint: &Joint, time_step: f64) {
        self.first_row = problem.rows.len();
        self.rows.clear();
        let (now, earlier, impulse) = (self.now, self.earlier, self.impulse);
        let (desc, motor, range) = (&joint.desc, &joint.motor, &joint.range);
        let soft = |regularization: f64| Row { regularization, ..Row::EQUALITY };
        let mut group = ArrayVec::new();

        let held = Coefficients::new(desc.compliance, desc.damping_time, time_step);
        for axis in self.frames.held_axes() {
            let aim = held.target(axis.dot(now.deviation), axis.dot(earlier.deviation));
            group.push(self.row(Role::Held(axis), aim, soft(held.regularization), axis.dot(impulse.held)));
        }
        if self.kind == JointKind::Spring
            && let Some(spring) = Coefficients::spring(desc.stiffness, desc.damping, time_step)
        {
            let aim = spring.target(now.coordinate - desc.rest_length, earlier.coordinate - desc.rest_length);
            let warm_start = self.coordinate_jacobian[1].linear.dot(impulse.held.linear);
            group.push(self.row(Role::Spring, aim, soft(spring.regularization), warm_start));
        }
        if motor.enabled == 1 {
            let (lower, upper) = (motor.min_effort * time_step, motor.max_effort * time_step);
            let row = Row { lower, upper, ..soft(motor.compliance / time_step) };
            group.push(self.row(Role::Motor, motor.speed, row, impulse.motor.clamp(lower, upper)));
        }
        self.flush(&mut group, problem);

        if range.enabled == 1 {
            let stop = Coefficients::one_sided(range.compliance, range.damping_time, time_step);
            for (end, gap) in
                [now.coordinate - range.low, range.high - now.coordinate].into_iter().enumerate()
            {
                if gap.is_finite() {
                    let aim = stop.one_sided_target(gap, joint.impulse.stops[end]);
                    group.push(self.row(
                        Role::Stop(end),
                        aim,
                        Row { lower: 0.0, ..soft(stop.regularization) },
                        impulse.stops[end],
                    ));
                }
            }
            self.flush(&mut group, problem);
        }
    }

    fn row(&mut self, role: Role, aim: f64, row: Row, warm_start: f64) -> (Row, f64, [Six; 2]) {
        self.rows.push((role, aim));
        let jacobian = match role {
            Role::Held(axis) => self.frames.held_jacobian(axis),
            _ => self.coordinate_jacobian.map(|part| part * role.sign()),
        };
        (row, warm_start, jacobian.map(Into::into))
    }

    fn flush(&self, group: &mut ArrayVec<(Row, f64, [Six; 2]), 6>, problem: &mut Problem) {
        if !group.is_empty() {
            problem.add_group(Law::Box, self.blocks, group);
            group.clear();
        }
    }

    /// Sets the targets for the curvature at the problem's velocities. `linear` is their G w, by row.
    pub fn retarget(&self, problem: &mut Problem, linear: &[f64], time_step: f64, mismatch: &mut Mismatch) {
        let ahead = self.measure(self.trial_velocities(&problem.solution.velocities), time_step);
        let (deviation, coordinate) =
            (ahead.deviation - self.now.deviation, ahead.coordinate - self.now.coordinate);
        for (index, &(role, aim)) in (self.first_row..).zip(&self.rows) {
            let change =
                if let Role::Held(axis) = role { axis.dot(deviation) } else { role.sign() * coordinate };
            let target = aim - (change / time_step - linear[index]);
            let old = std::mem::replace(&mut problem.rows[index].target, target);
            mismatch.note(time_step * (target - old).abs(), matches!(role, Role::Held(_)));
        }
    }

    pub fn read_impulses(&mut self, problem: &Problem) {
        // The direction of the free axis's effort, about the second frame's origin.
        let mut effort = self.coordinate_jacobian[1];
        effort.angular -= self.frames.arms[1].cross(effort.linear);
        let mut impulse = JointImpulse::default();
        for (&(role, _), &value) in self.rows.iter().zip(&problem.solution.impulses[self.first_row..]) {
            match role {
                Role::Held(axis) => impulse.held += axis * value,
                Role::Spring => impulse.held += effort * value,
                Role::Motor => impulse.motor = value,
                Role::Stop(end) => impulse.stops[end] = value.max(0.0),
            }
        }
        impulse.total = impulse.held + effort * (impulse.motor + impulse.stops[0] - impulse.stops[1]);
        self.impulse = impulse;
    }

    /// The coordinate after a step at the problem's velocities, to first order. It tells the whole turns.
    pub fn travel(&self, problem: &Problem, time_step: f64) -> f64 {
        time_step * rate(self.coordinate_jacobian, self.trial_velocities(&problem.solution.velocities))
    }

    pub fn kind(&self) -> JointKind {
        self.kind
    }
}

impl Role {
    /// Of a row on the coordinate.
    fn sign(self) -> f64 {
        if matches!(self, Self::Stop(1)) { -1.0 } else { 1.0 }
    }
}

fn rate(jacobian: [Spatial; 2], velocities: [Spatial; 2]) -> f64 {
    jacobian[0].dot(velocities[0]) + jacobian[1].dot(velocities[1])
}
