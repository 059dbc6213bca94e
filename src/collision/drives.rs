//! Motors and servos that speed bodies up within a step, which free motion does not foresee.

use super::proxy::Proxies;
use crate::exec::{LEAD, Pool};
use crate::math::{Spatial, Vector};
use crate::model::{BodyState, Controls, Joint, Model, Slot, Term};
use crate::schema::{JointKind, Saturated};

/// In m or rad a step. The resting margin covers a motor's smaller changes.
const LEAST_DRIVE: f64 = 1e-3;
/// A side of a joint that takes a smaller share of its motion counts as still.
const LEAST_SHARE: f64 = 0.2;
const JOINTS_PER_TASK: usize = 256;

#[derive(Default)]
pub(super) struct Drives {
    /// By task: the axes that speed up, each with the travel that it gains.
    gains: Vec<Vec<(Term, f64)>>,
    /// The bodies on each side of a joint.
    sides: [Vec<Slot>; 2],
    is_reached: Vec<bool>,
}

impl Drives {
    /// Widens the margins of whatever a motor or a servo is about to speed up.
    pub fn widen(
        &mut self,
        model: &Model,
        bodies: &[BodyState],
        time_step: f64,
        proxies: &mut Proxies,
        pool: &mut Pool,
    ) {
        if proxies.moving().is_empty() {
            return;
        }
        let mut gains = std::mem::take(&mut self.gains);
        gains.resize_with(model.joints.slot_count().div_ceil(JOINTS_PER_TASK), Vec::new);
        pool.run_chunks(&mut gains, 1, |task, gains| {
            gains[0].clear();
            for slot in task * JOINTS_PER_TASK..model.joints.slot_count().min((task + 1) * JOINTS_PER_TASK) {
                model.joints.prefetch((slot + 2 * LEAD) as Slot, size_of::<Joint>());
                if let Some(next) = model.joints.get((slot + LEAD) as Slot) {
                    next.prefetch_controls();
                }
                find_gains(model, bodies, slot as Slot, time_step, &mut gains[0]);
            }
        });
        for &(term, travel) in gains.iter().flatten() {
            self.turn(model, bodies, term, travel, proxies);
        }
        self.gains = gains;
    }

    /// Moves each side of a joint as one rigid body, so that the term's axis gains `travel`.
    fn turn(&mut self, model: &Model, bodies: &[BodyState], term: Term, travel: f64, proxies: &mut Proxies) {
        let joint = &model.joints[term.joint];
        let Some(second) = joint.bodies[1].filter(|_| travel.is_finite()) else { return };
        let frames = joint.present_frames(&model.bodies);
        let along = frames.coordinate_jacobian(joint.axes[term.place].axis)[1];
        let motion =
            if along.linear == Vector::ZERO { along } else { Spatial::new(along.linear, Vector::ZERO) }
                * travel;
        let anchor = bodies[second as usize].placement.center + frames.arms[1];
        let inverse_masses = [0, 1].map(|side| self.reach(model, bodies, term.joint, side));
        let total = inverse_masses[0] + inverse_masses[1];
        // In a loop, or between two anchors, there is no telling which way each body goes.
        let is_open = total > 0.0 && !self.sides[0].contains(&second);
        for (side, sign) in [(0, -1.0), (1, 1.0)] {
            let share = if is_open { inverse_masses[side] / total } else { 0.5 };
            for &body in self.sides[side].iter().filter(|_| share >= LEAST_SHARE) {
                let arm = bodies[body as usize].placement.center - anchor;
                let motion = Spatial::new(motion.of_point(arm), motion.angular) * (sign * share);
                proxies.of_body(model, body, |swept| {
                    swept.widen(motion);
                    if is_open {
                        swept.expect(motion);
                    }
                });
            }
        }
    }

    /// Lists the dynamic bodies on one side of a joint. Returns the inverse of their mass, or zero if they are anchored.
    fn reach(&mut self, model: &Model, bodies: &[BodyState], joint: Slot, side: usize) -> f64 {
        self.is_reached.resize(bodies.len(), false);
        let (found, is_reached, mut is_anchored) = (&mut self.sides[side], &mut self.is_reached, false);
        found.clear();
        let mut visit = |found: &mut Vec<Slot>, body: Option<Slot>| match body
            .filter(|&body| bodies[body as usize].is_dynamic())
        {
            Some(body) if !std::mem::replace(&mut is_reached[body as usize], true) => found.push(body),
            Some(_) => {}
            None => is_anchored = true,
        };
        visit(found, model.joints[joint].bodies[side]);
        let mut next = 0;
        while let Some(&body) = found.get(next) {
            let others = model.bodies[body].joints.iter().filter(|&&other| other != joint);
            let is_rigid = |other: &&Joint| other.is_enabled() && other.kind != JointKind::Spring;
            for other in others.map(|&other| &model.joints[other]).filter(is_rigid) {
                other.bodies.into_iter().for_each(|end| visit(found, end));
            }
            next += 1;
        }
        found.iter().for_each(|&body| self.is_reached[body as usize] = false);
        let mass: f64 = found.iter().map(|&body| 1.0 / bodies[body as usize].inverse_mass).sum();
        if is_anchored { 0.0 } else { 1.0 / mass }
    }
}

/// Of a joint's axes, and of those that are coupled to them.
fn find_gains(model: &Model, bodies: &[BodyState], slot: Slot, time_step: f64, gains: &mut Vec<(Term, f64)>) {
    let Some(joint) = model.joints.get(slot).filter(|joint| model.is_active(joint)) else { return };
    for (place, axis) in joint.axes.iter().enumerate() {
        let Some(controls) = axis.controls.as_deref() else { continue };
        let travel = gain(model, bodies, (slot, place), controls, time_step) * time_step;
        if travel.abs() < LEAST_DRIVE {
            continue;
        }
        gains.extend(model.terms(slot, place).map(|term| (term, travel / term.ratio)));
        for coupling in joint.couplings.iter().map(|&coupling| &model.joints[coupling]) {
            let is_own = |term: &&Term| (term.joint, term.place) == (slot, place);
            let Some(own) = coupling.terms.iter().find(is_own) else { continue };
            let others = coupling.terms.iter().filter(|term| !is_own(term));
            gains.extend(others.map(|&term| (term, -travel * own.ratio / term.ratio)));
        }
    }
}

/// The most that an axis's motor or servo can add to its speed in this step. Braking counts for nothing.
fn gain(
    model: &Model,
    bodies: &[BodyState],
    (joint, place): (Slot, usize),
    controls: &Controls,
    time_step: f64,
) -> f64 {
    let motor = controls.motor.filter(|motor| motor.enabled == 1 && motor.speed != 0.0);
    let motor = motor.map(|motor| (motor.speed, [motor.min_effort, motor.max_effort], Saturated::Motor));
    let servo = controls.servo.filter(|servo| servo.enabled == 1).map(|servo| {
        let wanted = (servo.target - model.coordinate(joint, place)) / servo.response_time.max(time_step);
        let speed = (servo.target_speed + wanted).min(servo.max_speed).max(-servo.max_speed);
        (speed, [servo.min_effort, servo.max_effort], Saturated::Servo)
    });
    let gains = motor.into_iter().chain(servo).map(|(target, [least, most], flag)| {
        let is_as_solved = |term: Term| {
            let mut ends =
                model.joints[term.joint].bodies.into_iter().flatten().map(|end| &model.bodies[end]);
            ends.all(|end| end.sensed.as_ref().is_none_or(|sensed| sensed.velocity == end.velocity))
        };
        // Most drives keep their speed, which the last step tells without the joint's geometry.
        if controls.travel.is_some_and(|travel| (target * time_step - travel).abs() < LEAST_DRIVE)
            && model.terms(joint, place).all(is_as_solved)
        {
            return 0.0;
        }
        // The joint's own two bodies are the least mass that the effort can meet.
        let (mut speed, mut mobility, mut acceleration) = (0.0, 0.0, 0.0);
        for term in model.terms(joint, place) {
            let joint = &model.joints[term.joint];
            let jacobians =
                joint.present_frames(&model.bodies).coordinate_jacobian(joint.axes[term.place].axis);
            for (side, row) in jacobians.into_iter().enumerate() {
                let Some(body) = joint.bodies[side] else { continue };
                let (row, state) = (row * term.ratio, &bodies[body as usize]);
                speed += row.dot(state.velocity);
                mobility += state.inverse_mass * row.linear.length_squared()
                    + row.angular.dot(state.inverse_inertia * row.angular);
                acceleration += model.bodies[body].sensed.map_or(0.0, |sensed| row.dot(sensed.acceleration));
            }
        }
        let wanted = target - speed;
        if (wanted * time_step).abs() < LEAST_DRIVE {
            return 0.0;
        }
        let mut limit = (if wanted > 0.0 { most } else { -least } * mobility).max(0.0);
        // At its limit already, it goes on as it did.
        if controls.saturated & flag as u32 != 0 && controls.impulses.total() * wanted > 0.0 {
            limit = limit.min(acceleration.abs());
        }
        let gain = wanted.abs().min(limit * time_step).copysign(wanted);
        if gain * (speed + gain) > 0.0 { gain } else { 0.0 }
    });
    gains.fold(0.0, |most, gain| if gain.abs() > most.abs() { gain } else { most })
}
