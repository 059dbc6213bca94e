//! Actions on joints and bodies. No action changes whether another is valid, so a list can be checked at once.

use super::{Controls, Model, Slot};
use crate::math::{Spatial, Transform, Vector};
use crate::schema::{Action, ActionKind, BodyDesc, Controller, Error, LockDesc, Motion, Result};

/// An action that has been checked.
#[derive(Clone, Copy)]
pub struct Checked {
    pub kind: ActionKind,
    /// Of the joint or the body, and the place of the axis.
    slot: Slot,
    place: usize,
}

impl Model {
    pub fn check_action(&self, action: &Action) -> Result<Checked> {
        let kind = action.validate()?;
        let on_axis = |noun: &str, has: fn(&Controls) -> bool| {
            let (slot, place) = self.free_axis(action.joint, action.axis)?;
            if self.joints[slot].axes[place].controls.as_deref().is_some_and(has) {
                return Ok((slot, place));
            }
            Err(Error::invalid("joint", format!("has been given no {noun} on that axis")))
        };
        let (slot, place) = match kind {
            ActionKind::MotorSpeed | ActionKind::EnableMotor | ActionKind::MotorPosition => {
                on_axis("motor", |controls| controls.motor.is_some())?
            }
            ActionKind::ServoTarget | ActionKind::EnableServo => {
                on_axis("servo", |controls| controls.servo.is_some())?
            }
            ActionKind::EnableRange => on_axis("range", |controls| controls.range.is_some())?,
            ActionKind::EnableFriction => on_axis("friction", |controls| controls.friction.is_some())?,
            ActionKind::Effort | ActionKind::EnableLock | ActionKind::Turns => {
                self.free_axis(action.joint, action.axis)?
            }
            ActionKind::EnableJoint | ActionKind::Attach => (self.joints.locate(action.joint)?, 0),
            ActionKind::Mass
            | ActionKind::CenterOfMass
            | ActionKind::Motion
            | ActionKind::MoveMachine
            | ActionKind::Wake => (self.bodies.locate(action.body)?, 0),
            ActionKind::TimeStep | ActionKind::Method | ActionKind::Stepper => (0, 0),
            ActionKind::Height
            | ActionKind::CellSlot
            | ActionKind::EnablePair
            | ActionKind::SurfaceVelocity
            | ActionKind::BeltVelocity => self.check_collider_action(action, kind).map(|()| (0, 0))?,
        };
        if kind == ActionKind::CenterOfMass
            && !self.bodies[slot].desc().gives_inertia()
            && !self.bodies[slot].colliders.is_empty()
        {
            return Err(Error::invalid(
                "body",
                "takes its centre of mass from its colliders: give it an inertia first",
            ));
        }
        if kind == ActionKind::Turns && self.turns(slot, place).is_none() {
            return Err(Error::invalid("axis", "is not an angle that counts whole turns"));
        }
        Ok(Checked { kind, slot, place })
    }

    /// The time step is the world's to change.
    pub fn perform(&mut self, action: &Action, Checked { kind, slot, place }: Checked) {
        let (value, enabled) = (action.value, action.value as u32);
        let mut change = |change: &dyn Fn(&mut Controls)| self.edit_controls(slot, place, change);
        match kind {
            ActionKind::MotorSpeed => {
                change(&|controls| controls.motor.iter_mut().for_each(|motor| motor.speed = value))
            }
            ActionKind::Effort => change(&|controls| controls.desc.effort = value),
            ActionKind::ServoTarget => change(&|controls| {
                controls
                    .servo
                    .iter_mut()
                    .for_each(|servo| (servo.target, servo.target_speed) = (value, action.speed));
            }),
            ActionKind::EnableMotor => {
                change(&|controls| controls.motor.iter_mut().for_each(|motor| motor.enabled = enabled))
            }
            ActionKind::EnableRange => {
                change(&|controls| controls.range.iter_mut().for_each(|range| range.enabled = enabled))
            }
            ActionKind::EnableServo => {
                change(&|controls| controls.servo.iter_mut().for_each(|servo| servo.enabled = enabled))
            }
            ActionKind::EnableFriction => change(&|controls| {
                controls.friction.iter_mut().for_each(|friction| friction.enabled = enabled)
            }),
            ActionKind::EnableLock => {
                let lock = self
                    .controls_mut(slot, place)
                    .lock
                    .unwrap_or(LockDesc { enabled: 0, ..LockDesc::default() });
                let at_present = u32::from(enabled > lock.enabled);
                self.control(slot, place, Controller::Lock(LockDesc { enabled, at_present, ..lock }));
            }
            ActionKind::MotorPosition => {
                if std::mem::replace(&mut self.controls_mut(slot, place).held_at, value) != value {
                    self.wake_joint(slot);
                }
            }
            ActionKind::Turns => self.set_turns(slot, place, value),
            ActionKind::EnableJoint => self.switch_joint(slot, enabled == 1),
            ActionKind::Attach => self.attach(slot),
            ActionKind::Mass => {
                let (body, desc) = (&self.bodies[slot], self.bodies[slot].desc());
                // A body that is not dynamic has not worked out the mass of its colliders.
                let of_colliders = self.solid_of_colliders(body).filter(|_| desc.mass == 0.0);
                let (ratio, (least, most)) =
                    (value / of_colliders.unwrap_or(body.solid).mass, BodyDesc::MOMENTS);
                let scaled =
                    |moment: f64| if moment > 0.0 { (moment * ratio).clamp(least, most) } else { 0.0 };
                let inertia = Vector::from(desc.inertia).map(scaled).into();
                self.redescribe(slot, &BodyDesc { mass: value, inertia, ..desc }, body.motion);
            }
            ActionKind::CenterOfMass => {
                let body = &self.bodies[slot];
                self.redescribe(
                    slot,
                    &BodyDesc { center_of_mass: action.pose.position, ..body.desc() },
                    body.motion,
                );
            }
            ActionKind::Motion => {
                let motion = Motion::ALL[value as usize];
                self.redescribe(
                    slot,
                    &BodyDesc { motion: motion as u32, ..self.bodies[slot].desc() },
                    motion,
                );
            }
            ActionKind::MoveMachine => self.move_machine(slot, action.pose.into()),
            ActionKind::TimeStep | ActionKind::Method | ActionKind::Stepper => {}
            ActionKind::Wake => self.wake(slot),
            ActionKind::Height
            | ActionKind::CellSlot
            | ActionKind::EnablePair
            | ActionKind::SurfaceVelocity
            | ActionKind::BeltVelocity => {
                self.perform_on_colliders(action, kind).expect("the action has been checked")
            }
        }
    }

    fn move_machine(&mut self, body: Slot, pose: Transform) {
        let (bodies, joints) = self.machine(body, |body| body.motion != Motion::Static);
        let old = self.bodies[body].pose;
        // By way of the body's own frame, which keeps the parts' precision far from the origin.
        let moved = |other: Transform| {
            let moved = pose * old.inv_mul(&other);
            Transform::from_parts(moved.translation, moved.rotation.normalize())
        };
        let turn = pose.rotation * old.rotation.conjugate();
        let turned = |value: Spatial| Spatial::new(turn * value.linear, turn * value.angular);
        for &slot in &bodies {
            let body = &mut self.bodies[slot];
            (body.pose, body.velocity) = (moved(body.pose), turned(body.velocity));
            body.set_orders(body.force(), body.target().map(moved));
            self.touch_colliders(slot);
            self.disturb_body(slot);
        }
        for slot in joints {
            let joint = &mut self.joints[slot];
            if joint.is_coupling() {
                continue;
            }
            (joint.impulse.held, joint.drift) = (turned(joint.impulse.held), turned(joint.drift));
            for (body, frame) in
                joint.bodies.into_iter().zip([&mut joint.desc.first_frame, &mut joint.desc.second_frame])
            {
                if body.is_none_or(|body| {
                    self.bodies[body].motion == Motion::Static && bodies.binary_search(&body).is_err()
                }) {
                    let base = body.map_or(Transform::IDENTITY, |body| self.bodies[body].pose);
                    *frame = base.inv_mul(&moved(base * Transform::from(*frame))).into();
                }
            }
        }
    }
}
