//! The model in terms that every release knows: the commands that build it, and the state that no command sets.
//!
//! The structs here are the format of a snapshot's portable part. They change only with its number.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::store::Ledger;
use super::{Controls, Joint, JointImpulse, Model, Shares, Slot};
use crate::geometry::Shape;
use crate::math::{Spatial, Vector};
use crate::schema::{
    Action, BodyDesc, BodyId, ColliderPair, Command, Controller, CouplingTerm, JointDesc, JointId, LockDesc,
    Object, Pose, Quat, Result, ServoDesc, Vec3, check,
};

/// Takes a command, and the bits of the id that it is to make or zero.
type Emit<'a> = dyn FnMut(Command<Arc<Shape>>, u64) + 'a;

#[derive(Serialize, Deserialize)]
pub struct PortableState {
    /// Of materials, bodies, colliders and joints.
    ledgers: [Ledger; 4],
    bodies: Vec<BodyRecord>,
    joints: Vec<JointRecord>,
    /// No command could bring back those that the host has made impossible, and may yet make possible again.
    schedule: Vec<Action>,
}

#[derive(Serialize, Deserialize)]
struct BodyRecord {
    body: BodyId,
    pose: Pose,
    velocity: [Vec3; 2],
    force: [Vec3; 2],
    target: Option<Pose>,
    reached_target: bool,
}

#[derive(Serialize, Deserialize)]
struct JointRecord {
    joint: JointId,
    held_impulse: [Vec3; 2],
    total_impulse: [Vec3; 2],
    rotation: Quat,
    last_length: f64,
    axes: Vec<AxisRecord>,
}

#[derive(Serialize, Deserialize)]
struct AxisRecord {
    axis: u32,
    turned: f64,
    coupling_impulse: f64,
    /// Where its motor holds it, its impulses in the order of `Share`, and its `Saturated` bits.
    controls: Option<(f64, [f64; 10], u32)>,
}

fn pair(value: Spatial) -> [Vec3; 2] {
    [value.linear.into(), value.angular.into()]
}

fn spatial([linear, angular]: [Vec3; 2]) -> Spatial {
    Spatial::new(linear.into(), angular.into())
}

/// Steps and actions can take a number past what a command accepts, and the snapshot has to open even so.
fn in_range(value: f64) -> f64 {
    value.clamp(-check::LARGEST, check::LARGEST)
}

impl Joint {
    /// As for `in_range`.
    pub(super) fn desc_in_range(&self) -> JointDesc {
        let near = |pose: Pose| {
            let position =
                Vector::from(pose.position).map(|own| own.clamp(-check::FURTHEST, check::FURTHEST));
            Pose { position: position.into(), ..pose }
        };
        let JointDesc { first_frame, second_frame, rest_length, .. } = self.desc;
        let (first_frame, second_frame) = (near(first_frame), near(second_frame));
        JointDesc { first_frame, second_frame, rest_length: in_range(rest_length), ..self.desc }
    }
}

impl Model {
    pub fn emit_commands(&self, emit: &mut Emit) {
        for (slot, &desc) in self.materials.iter() {
            emit(Command::CreateMaterial(desc), self.materials.id(slot).bits);
        }
        self.material_pairs.values().for_each(|&desc| emit(Command::SetMaterialPair(desc), 0));
        self.bodies.iter().for_each(|(slot, _)| self.emit_body(slot, emit));
        let pairs: Vec<ColliderPair> = self.disabled_pairs().collect();
        emit(Command::SwitchPairs { pairs: &pairs, enabled: false }, 0);
        self.flow_commands().for_each(|command| emit(command, 0));
        for is_coupling in [false, true] {
            let joints = self.joints.iter().filter(|(_, joint)| joint.is_coupling() == is_coupling);
            joints.for_each(|(slot, joint)| self.emit_joint(self.joints.id(slot), joint, emit));
        }
        let names = (self.materials.names().map(|(id, name)| (Object::Material(id), name)))
            .chain(self.bodies.names().map(|(id, name)| (Object::Body(id), name)))
            .chain(self.colliders.names().map(|(id, name)| (Object::Collider(id), name)))
            .chain(self.joints.names().map(|(id, name)| (Object::Joint(id), name)));
        names.for_each(|(object, name)| emit(Command::SetName(object, name), 0));
    }

    fn emit_body(&self, slot: Slot, emit: &mut Emit) {
        let (body, id) = (&self.bodies[slot], self.bodies.id(slot));
        // It may have gone further than a host can put one.
        let BodyDesc { pose, velocity, angular_velocity, .. } = BodyDesc::default();
        emit(Command::CreateBody(BodyDesc { pose, velocity, angular_velocity, ..body.desc() }), id.bits);
        if body.held_force() != Default::default() {
            emit(Command::SetHeldForce(id, body.held_force()), 0);
        }
        for &slot in &body.colliders {
            let (collider, id) = (&self.colliders[slot], self.colliders.id(slot));
            emit(
                Command::CreateCollider(self.collider_desc(slot), collider.geometry.shape().clone()),
                id.bits,
            );
            if !collider.slot_materials.is_empty() {
                let materials = collider.slot_materials.iter().map(|&slot| self.materials.optional_id(slot));
                emit(Command::SetSlotMaterials(id, &materials.collect::<Vec<_>>()), 0);
            }
            collider.tire.iter().for_each(|tire| emit(Command::SetTires(&[**tire]), 0));
        }
    }

    fn emit_joint(&self, id: JointId, joint: &Joint, emit: &mut Emit) {
        if joint.is_coupling() {
            emit(Command::CreateCoupling(&self.terms_of(joint).collect::<Vec<CouplingTerm>>()), id.bits);
            emit(Command::SetJoint(id, joint.desc_in_range()), 0);
        } else {
            emit(Command::CreateJoint(joint.desc_in_range()), id.bits);
        }
        for &(axis, desc) in &joint.held_axes {
            emit(Command::SetAxis { joint: id, axis: axis as u32, desc }, 0);
        }
        for (axis, controls) in
            joint.axes.iter().filter_map(|own| Some((own.axis as u32, own.controls.as_ref()?)))
        {
            let Controls { desc, motor, range, lock, servo, friction, .. } = **controls;
            emit(Command::SetAxis { joint: id, axis, desc }, 0);
            let controllers = [
                motor.map(Controller::Motor),
                range.map(Controller::Range),
                lock.map(|own| Controller::Lock(LockDesc { position: in_range(own.position), ..own })),
                servo.map(|own| Controller::Servo(ServoDesc { target: in_range(own.target), ..own })),
                friction.map(Controller::Friction),
            ];
            for controller in controllers.into_iter().flatten() {
                emit(Command::SetController { joint: id, axis, controller }, 0);
            }
        }
    }

    pub fn portable_state(&self) -> PortableState {
        let bodies = self.bodies.iter().map(|(slot, body)| BodyRecord {
            body: self.bodies.id(slot),
            pose: body.pose.into(),
            velocity: pair(body.velocity),
            force: pair(body.force()),
            target: body.target().map(Into::into),
            reached_target: body.reached_target,
        });
        let joints = self.joints.iter().map(|(slot, joint)| JointRecord {
            joint: self.joints.id(slot),
            held_impulse: pair(joint.impulse.held),
            total_impulse: pair(joint.impulse.total),
            rotation: joint.impulse.rotation.into(),
            last_length: joint.last_length,
            axes: Vec::from_iter(joint.axes.iter().map(|own| AxisRecord {
                axis: own.axis as u32,
                turned: own.turned,
                coupling_impulse: own.coupling_impulse,
                controls: own.controls.as_ref().map(|own| (own.held_at, own.impulses.0, own.saturated)),
            })),
        });
        PortableState {
            ledgers: [
                self.materials.ledger(),
                self.bodies.ledger(),
                self.colliders.ledger(),
                self.joints.ledger(),
            ],
            bodies: bodies.collect(),
            joints: joints.collect(),
            schedule: self.schedule.iter().copied().collect(),
        }
    }
}

impl PortableState {
    /// One without objects, but with room for each to get its old id.
    pub fn vacant_model(&self) -> Result<Model> {
        let [materials, bodies, colliders, joints] = &self.ledgers;
        Ok(Model {
            materials: materials.vacant_store()?,
            bodies: bodies.vacant_store()?,
            colliders: colliders.vacant_store()?,
            joints: joints.vacant_store()?,
            ..Model::new(0)
        })
    }

    /// For that model, once it has been through the commands.
    pub fn finish(self, model: &mut Model) -> Result<()> {
        let [materials, bodies, colliders, joints] = self.ledgers;
        model.materials.take_ledger(materials);
        model.bodies.take_ledger(bodies);
        model.colliders.take_ledger(colliders);
        model.joints.take_ledger(joints);
        for record in self.bodies {
            let body = model.bodies.resolve_mut(record.body)?;
            (body.pose, body.velocity) = (record.pose.into(), spatial(record.velocity));
            body.set_orders(spatial(record.force), record.target.map(Into::into));
            body.reached_target = record.reached_target;
        }
        for record in self.joints {
            let joint = model.joints.resolve_mut(record.joint)?;
            let [held, total] = [record.held_impulse, record.total_impulse].map(spatial);
            joint.impulse = JointImpulse { held, total, rotation: record.rotation.into() };
            joint.last_length = record.last_length;
            for AxisRecord { axis, turned, coupling_impulse, controls } in record.axes {
                let place = joint.place_of(axis)?;
                let axis = &mut joint.axes[place];
                (axis.turned, axis.coupling_impulse) = (turned, coupling_impulse);
                if let (Some(own), Some((held_at, impulses, saturated))) = (&mut axis.controls, controls) {
                    (own.held_at, own.impulses, own.saturated) = (held_at, Shares(impulses), saturated);
                }
            }
        }
        self.schedule.into_iter().for_each(|action| model.schedule.add(action));
        Ok(())
    }
}
