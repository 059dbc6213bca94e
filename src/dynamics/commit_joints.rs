//! Writes a solved step into the joints, after the bodies have moved.

use super::commit::capped;
use super::island::Island;
use super::{Dynamics, Report};
use crate::model::{Model, Share, Slot};
use crate::schema::{BreakEvent, Saturated, Warning, WarningKind};

impl Dynamics {
    pub(super) fn commit_joints(&self, model: &mut Model, time_step: f64, report: &mut Report) {
        let (mut worst, stats) = (None, &mut report.stats);
        for &slot in &self.roll.joints {
            let joint = &mut model.joints[slot];
            joint.scale_impulses(0.0);
            joint
                .axes
                .iter_mut()
                .flat_map(|axis| &mut axis.controls)
                .for_each(|controls| controls.saturated = 0);
            let frames = joint.present_frames(&model.bodies);
            joint.follow_turns(&frames, &model.bodies, time_step);
            let gap = joint.gap(&frames);
            if joint.is_enabled() && gap > stats.worst_joint_gap {
                (stats.worst_joint_gap, worst) = (gap, Some(slot));
            }
        }
        stats.worst_joint = model.joints.optional_id(worst);
        for island in self.islands.iter().filter(|island| island.is_finite()) {
            // Impulses that led past the speed cap are no guide to the next step.
            if island
                .problem
                .solution
                .velocities
                .iter()
                .all(|&velocity| capped(velocity.into()) == velocity.into())
            {
                store_impulses(island, model, time_step);
            }
            report_failures(island, model, report);
        }
        for &slot in &self.roll.joints {
            for place in 0..model.joints[slot].axes.len() {
                advance_controls(model, slot, place, time_step);
            }
        }
    }
}

fn store_impulses(island: &Island, model: &mut Model, time_step: f64) {
    let linkage = &island.linkage;
    for gauge in &linkage.gauges {
        let impulse = &mut model.joints[gauge.joint].impulse;
        (impulse.total, impulse.rotation) = (impulse.total + gauge.load, gauge.frames.rotations[1]);
    }
    for rows in &linkage.joints {
        let joint = &mut model.joints[rows.slot];
        (joint.impulse.held, joint.drift) = (rows.held, linkage.deviation_change(rows));
        let reeled = joint.reeled(time_step);
        for coordinate in &linkage.coordinates[rows.coordinates.clone()] {
            let controls = model.controls_mut(rows.slot, coordinate.place);
            (controls.impulses, controls.saturated) = (coordinate.impulses, coordinate.saturated);
            controls.travel = Some(coordinate.change - reeled);
            for index in 0..model.joints[rows.slot].terms.len() {
                let term = model.joints[rows.slot].terms[index];
                model.joints[term.joint].axes[term.place].coupling_impulse +=
                    term.ratio * coordinate.impulses.total();
            }
        }
    }
}

fn report_failures(island: &Island, model: &mut Model, report: &mut Report) {
    for rows in &island.linkage.joints {
        let joint = model.joints.id(rows.slot);
        if let Some((force, torque)) = rows.broken {
            let user_data = model.joints[rows.slot].desc.user_data;
            report.breaks.push(BreakEvent { joint, user_data, step: report.stats.step_count, force, torque });
            model.switch_joint(rows.slot, false);
        } else if rows.is_in_conflict {
            let body = model.bodies.id(island.roster.bodies[0]);
            report.warnings.push(Warning { kind: WarningKind::Conflict as u32, reserved: 0, body, joint });
        }
    }
}

/// Moves a servo's target on, and lets what holds a position follow the axis where that slips or runs.
fn advance_controls(model: &mut Model, slot: Slot, place: usize, time_step: f64) {
    let is_active = model.is_active(&model.joints[slot]);
    let joint = &mut model.joints[slot];
    let is_parted = joint.is_enabled() && !is_active;
    joint.last_length = joint.desc.rest_length;
    let Some(controls) = &mut joint.axes[place].controls else { return };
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
    if let Some(motor) = controls.motor.filter(|motor| motor.hold_position == 1 && !is_holding) {
        // The hold starts with the give that its load calls for, so that it takes over without a jolt.
        let give = motor.hold_compliance * controls.impulses[Share::Motor] / time_step;
        model.controls_mut(slot, place).held_at = model.coordinate(slot, place) + give;
    }
    if is_parted {
        model.hold_here(slot, place);
    }
}
