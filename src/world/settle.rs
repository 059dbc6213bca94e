//! Static equilibrium by dynamic relaxation: ordinary steps, with all motion stopped at each peak of the kinetic
//! energy. The bodies are then passing through their least potential energy, so each stop leaves them nearer it.

use super::{Deed, State, World};
use crate::dynamics::Report;
use crate::math::Spatial;
use crate::model::{Model, Slot};
use crate::schema::{BodyId, Result, Settling, check, limits, size_field};

/// In s: how long the bodies must stay slow. A long pendulum takes about this to show that it is off its rest.
const QUIET_TIME: f64 = 0.5;

impl World {
    pub fn settle(&mut self, tolerance: f64, max_steps: u64) -> Result<Settling> {
        check::within("tolerance", tolerance, 1e-9, 1.0)?;
        check::within("max_steps", max_steps as f64, 1.0, limits::ITERATIONS as f64)?;
        let mut original = self.state.clone();
        pause(&mut self.state.model);
        self.state.sleepers.mark_all(&mut self.state.model);
        let mut settling = Settling { size: size_field::<Settling>(), ..Settling::default() };
        let (mut report, mut last_energy, mut quiet_time) = (Report::default(), 0.0, 0.0);
        while settling.steps < max_steps && quiet_time < QUIET_TIME {
            report.start();
            self.advance(&mut report);
            settling.steps += 1;
            let model = &mut self.state.model;
            let (energy, speed, fastest) = motion(model);
            settling.restless_body = model.bodies.optional_id(fastest);
            quiet_time = if speed < tolerance { quiet_time + original.desc.time_step } else { 0.0 };
            // Energy that merely stays, as that of a rolling ball does, is taken away too.
            last_energy = if energy > last_energy * (1.0 + 1e-9) {
                energy
            } else {
                stop(model);
                0.0
            };
        }
        if quiet_time < QUIET_TIME {
            original.desc = original.desc.executed_as(&self.state.desc);
            self.replace_state(original);
        } else {
            resume(&mut self.state, original);
            (settling.settled, settling.restless_body) = (1, BodyId::default());
        }
        self.note(Deed::Settle { tolerance, max_steps });
        Ok(settling)
    }
}

/// The kinetic energy, the highest speed in m/s or rad/s, and the body that has it.
fn motion(model: &Model) -> (f64, f64, Option<Slot>) {
    let (mut energy, mut highest, mut fastest) = (0.0, 0.0, None);
    for (slot, body) in model.bodies.iter() {
        energy += body.kinetic_energy();
        let speed = body.velocity.linear.length().max(body.velocity.angular.length());
        if speed > highest {
            (highest, fastest) = (speed, Some(slot));
        }
    }
    (energy, highest, fastest)
}

fn stop(model: &mut Model) {
    model.bodies.iter_mut().for_each(|(_, body)| body.velocity = Spatial::ZERO);
}

/// Switches off whatever would keep the world moving, or happens only once.
fn pause(model: &mut Model) {
    stop(model);
    model.bodies.iter_mut().for_each(|(_, body)| body.set_orders(Spatial::ZERO, None));
    for (_, joint) in model.joints.iter_mut() {
        (joint.desc.break_force, joint.desc.break_torque) = (f64::INFINITY, f64::INFINITY);
        for controls in joint.axes.iter_mut().flat_map(|axis| &mut axis.controls) {
            controls.motor.iter_mut().for_each(|motor| motor.speed = 0.0);
            controls.servo.iter_mut().for_each(|servo| servo.target_speed = 0.0);
        }
    }
}

/// Undoes `pause`, and leaves the dynamic bodies at rest.
fn resume(state: &mut State, original: State) {
    for ((_, body), (_, old)) in state.model.bodies.iter_mut().zip(original.model.bodies.iter()) {
        if body.is_dynamic() {
            body.velocity = Spatial::ZERO;
            body.set_orders(old.force(), None);
        } else {
            body.clone_from(old);
        }
    }
    for ((_, joint), (_, old)) in state.model.joints.iter_mut().zip(original.model.joints.iter()) {
        joint.desc = old.desc;
        for (axis, old) in joint.axes.iter_mut().zip(&old.axes) {
            if let (Some(controls), Some(old)) = (&mut axis.controls, &old.controls) {
                (controls.motor, controls.servo) = (old.motor, old.servo);
            }
        }
    }
}
