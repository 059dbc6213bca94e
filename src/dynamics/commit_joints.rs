//! Writes a solved step into the joints, after the bodies have moved.
//!
//! Each joint is written on its own, on any thread. What reaches from one to another follows: couplings and failures.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::record::Record;
use super::solved_joints::Failure;
use super::{Dynamics, Report};
use crate::exec::{Pool, prefetch, prefetch_first};
use crate::model::{Body, Controls, Joint, Model, Share, Slot};
use crate::schema::{BreakEvent, Saturated, Warning, WarningKind};

const JOINTS_PER_TASK: usize = 128;
const SLOT_BITS: u64 = (1 << 24) - 1;

impl Dynamics {
    pub(super) fn commit_joints(
        &self,
        model: &mut Model,
        time_step: f64,
        pool: &mut Pool,
        report: &mut Report,
    ) {
        // A gap's leading bits, and after them the complement of its joint's slot.
        let worst = AtomicU64::new(0);
        let Model { joints, bodies, .. } = model;
        let prepare = |slot: Slot, joint: &Joint| {
            joint.prefetch_controls();
            joint.bodies.into_iter().flatten().for_each(|body| bodies.prefetch(body, Body::MOTION_BYTES));
            if let Some((record, place)) = self.record_of(slot) {
                prefetch(&record.joints.joints[place]);
                if place == 0 {
                    prefetch_first(&record.joints.coordinates);
                }
            }
        };
        joints.change_each(&self.roll.joints, JOINTS_PER_TASK, pool, prepare, |slot, joint| {
            self.store_impulses(slot, joint, time_step);
            if joint.is_coupling() {
                return;
            }
            let frames = joint.present_frames(bodies);
            joint.follow_turns(&frames, bodies, time_step);
            let gap = joint.gap(&frames);
            let rank = gap.to_bits() | SLOT_BITS;
            if joint.is_enabled() && gap > 0.0 && rank > worst.load(Relaxed) {
                worst.fetch_max(rank - u64::from(slot), Relaxed);
            }
            let is_active = joint.is_enabled() && !self.is_broken(slot);
            for free in &mut joint.axes {
                if let Some(controls) = &mut free.controls {
                    advance_controls(
                        controls,
                        is_active,
                        || frames.coordinate(free.axis, free.turned),
                        time_step,
                    );
                }
            }
        });
        let worst = Some(worst.into_inner()).filter(|&rank| rank > 0).map(|rank| (!rank & SLOT_BITS) as Slot);
        let gap = |slot: Slot| model.joints[slot].gap(&model.joints[slot].present_frames(&model.bodies));
        (report.stats.worst_joint, report.stats.worst_joint_gap) =
            (model.joints.optional_id(worst), worst.map_or(0.0, gap));

        for record in self.islands.records.iter().filter(|record| record.is_finite()) {
            for &(slot, load, rotation) in record.joints.coupling_loads.iter().filter(|_| record.is_guide) {
                let impulse = &mut model.joints[slot].impulse;
                (impulse.total, impulse.rotation) = (impulse.total + load, rotation);
            }
            report_failures(record, model, report);
        }
        self.roll.couplings.iter().for_each(|&slot| commit_coupling(model, slot, time_step));
    }

    /// The record of a joint's island, and its place in that.
    fn record_of(&self, joint: Slot) -> Option<(&Record, usize)> {
        let (island, place) = self.partition.joint_places[joint as usize]?;
        Some((&self.islands.records[island as usize], place as usize))
    }

    fn is_broken(&self, joint: Slot) -> bool {
        self.record_of(joint).is_some_and(|(record, _)| {
            let failures = &record.joints.failures;
            let place = failures.binary_search_by_key(&joint, |failure| failure.0);
            record.is_finite() && place.is_ok_and(|place| matches!(failures[place].1, Failure::Broken { .. }))
        })
    }

    fn store_impulses(&self, slot: Slot, joint: &mut Joint, time_step: f64) {
        let reeled = joint.reeled(time_step);
        joint.last_length = joint.desc.rest_length;
        let Some((record, place)) = self.record_of(slot).filter(|(record, _)| record.is_guide) else {
            joint.forget_impulses();
            return joint
                .axes
                .iter_mut()
                .flat_map(|axis| &mut axis.controls)
                .for_each(|controls| controls.saturated = 0);
        };
        let solved = &record.joints.joints[place];
        (joint.impulse, joint.drift) = (solved.impulse, solved.drift);
        joint.axes.iter_mut().for_each(|axis| axis.coupling_impulse = 0.0);
        for coordinate in &record.joints.coordinates[solved.coordinates.clone()] {
            let controls = joint.axes[coordinate.place].controls.get_or_insert_default();
            (controls.impulses, controls.saturated) = (coordinate.impulses, coordinate.saturated);
            controls.travel = Some(coordinate.change - reeled);
        }
    }
}

fn report_failures(record: &Record, model: &mut Model, report: &mut Report) {
    for &(slot, failure) in &record.joints.failures {
        let joint = model.joints.id(slot);
        if let Failure::Broken { force, torque } = failure {
            let user_data = model.joints[slot].desc.user_data;
            report.breaks.push(BreakEvent { joint, user_data, step: report.stats.step_count, force, torque });
            model.switch_joint(slot, false);
        } else {
            let body = model.bodies.id(record.root());
            report.warnings.push(Warning { kind: WarningKind::Conflict as u32, reserved: 0, body, joint });
        }
    }
}

fn commit_coupling(model: &mut Model, slot: Slot, time_step: f64) {
    let (coordinate, is_active) = (model.coordinate(slot, 0), model.is_active(&model.joints[slot]));
    let controls = model.controls_mut(slot, 0);
    advance_controls(controls, is_active, || coordinate, time_step);
    let impulse = controls.impulses.total();
    for index in 0..model.joints[slot].terms.len() {
        let term = model.joints[slot].terms[index];
        model.joints[term.joint].axes[term.place].coupling_impulse += term.ratio * impulse;
    }
    if model.joints[slot].is_enabled() && !is_active {
        model.hold_here(slot, 0);
    }
}

/// Moves a servo's target on, and lets what holds a position follow the axis where that slips or runs.
fn advance_controls(
    controls: &mut Controls,
    is_active: bool,
    coordinate: impl FnOnce() -> f64,
    time_step: f64,
) {
    if let Some(servo) = controls.servo.as_mut().filter(|servo| servo.enabled == 1) {
        servo.target += servo.target_speed * time_step;
    }
    let is_at_limit = |flag: Saturated| controls.saturated & flag as u32 != 0;
    let is_holding = is_active && controls.holding_motor().is_some() && !is_at_limit(Saturated::Motor);
    let locking = controls.impulses[Share::LowLock] + controls.impulses[Share::HighLock];
    if let Some(slip) =
        controls.travel.filter(|travel| is_at_limit(Saturated::Lock) && travel * locking < 0.0)
    {
        controls.lock.iter_mut().for_each(|lock| lock.position += slip);
    }
    if let Some(motor) = controls.motor.as_ref().filter(|motor| motor.hold_position == 1 && !is_holding) {
        // The hold starts with the give that its load calls for, so that it takes over without a jolt.
        controls.held_at = coordinate() + motor.hold_compliance * controls.impulses[Share::Motor] / time_step;
    }
}
