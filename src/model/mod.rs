//! What the host has built: materials, bodies, colliders and joints, and their state.

mod act;
mod body;
mod body_state;
mod collider;
mod controls;
mod coordinate;
mod edit;
mod edit_joints;
mod freedoms;
mod joint;
mod joint_geometry;
mod schedule;
mod store;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

pub use body::{Body, Sensed};
pub use body_state::{BodyState, Placement};
pub use collider::{Collider, Surface};
pub use controls::{Controls, FreeAxis, Share, Shares};
pub use freedoms::{Freedoms, Turning};
pub use joint::{Joint, Term};
pub use joint_geometry::{Deviation, JointFrames};
pub use schedule::Schedule;
pub use store::Store;

use crate::math::Vector;
use crate::schema::{BodyId, ColliderId, JointId, MaterialDesc, MaterialId};

/// An object's place in its store. Order and hashes go by slot, never by id.
pub type Slot = u32;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Model {
    pub materials: Store<MaterialId, MaterialDesc>,
    pub bodies: Store<BodyId, Body>,
    pub colliders: Store<ColliderId, Collider>,
    pub joints: Store<JointId, Joint>,
    pub schedule: Schedule,
    pub changes: Changes,
}

/// What collision detection has yet to hear of.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Changes {
    /// Colliders that were made, destroyed or changed, or whose filter changed.
    #[serde(skip)]
    pub touched: BTreeSet<Slot>,
    /// Colliders that were destroyed. A new one in the same slot must not inherit their contacts.
    pub destroyed: BTreeSet<Slot>,
}

impl Model {
    /// `tag` goes into every id, to tell those of other worlds apart.
    pub fn new(tag: u16) -> Self {
        Self {
            materials: Store::new(tag),
            bodies: Store::new(tag),
            colliders: Store::new(tag),
            joints: Store::new(tag),
            schedule: Schedule::default(),
            changes: Changes::default(),
        }
    }

    pub fn material_of(&self, collider: &Collider) -> MaterialDesc {
        collider.material.map_or_else(MaterialDesc::default, |slot| self.materials[slot])
    }

    /// Whether colliders of these two bodies can make contact.
    pub fn may_collide(&self, first: Slot, second: Slot) -> bool {
        let (a, b) = (&self.bodies[first], &self.bodies[second]);
        let parted_by = |&joint: &Slot| self.joints[joint].parts(first, second);
        first != second
            && (a.is_dynamic() || b.is_dynamic())
            && (a.group() == 0 || a.group() != b.group())
            && !(if a.joints.len() < b.joints.len() { a } else { b }).joints.iter().any(parted_by)
    }

    /// Keeps the forces and the motion as they are when the time step goes from `old` to `new`.
    pub fn change_time_step(&mut self, old: f64, new: f64, gravity: Vector) {
        self.bodies.iter_mut().for_each(|(_, body)| body.change_time_step(old, new, gravity));
        self.joints.iter_mut().for_each(|(_, joint)| joint.scale_impulses(new / old));
    }

    /// Whether every reference between objects leads to one, as it must in a model read from outside.
    pub fn is_consistent(&self) -> bool {
        let holds = |body: Slot, list: fn(&Body) -> &Vec<Slot>, slot: Slot| {
            self.bodies.get(body).is_some_and(|body| list(body).contains(&slot))
        };
        self.materials.is_consistent()
            && self.bodies.is_consistent()
            && self.colliders.is_consistent()
            && self.joints.is_consistent()
            && self.bodies.iter().all(|(slot, body)| {
                body.colliders.iter().all(|&own| self.colliders.get(own).is_some_and(|own| own.body == slot))
                    && body
                        .joints
                        .iter()
                        .all(|&own| self.joints.get(own).is_some_and(|own| own.bodies.contains(&Some(slot))))
            })
            && self.colliders.iter().all(|(_, collider)| {
                self.bodies.get(collider.body).is_some()
                    && collider.material.is_none_or(|material| self.materials.get(material).is_some())
            })
            && self.joints.iter().all(|(slot, joint)| {
                joint.bodies.iter().flatten().all(|&body| holds(body, |body| &body.joints, slot))
            })
            && self.joints.iter().all(|(_, joint)| {
                let has_axis =
                    |term: &Term| self.joints.get(term.joint).is_some_and(|own| term.place < own.axes.len());
                joint.terms.iter().all(has_axis)
                    && joint
                        .couplings
                        .iter()
                        .all(|&slot| self.joints.get(slot).is_some_and(Joint::is_coupling))
            })
    }

    /// Keeps every id that `earlier` issued from being issued again, after a rewind to this model.
    pub fn inherit_issued_ids(&mut self, earlier: &Self) {
        self.materials.inherit_issued_ids(&earlier.materials);
        self.bodies.inherit_issued_ids(&earlier.bodies);
        self.colliders.inherit_issued_ids(&earlier.colliders);
        self.joints.inherit_issued_ids(&earlier.joints);
    }
}
