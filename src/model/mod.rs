//! What the host has built: materials, bodies, colliders and joints, and their state.

mod act;
mod act_colliders;
mod body;
mod body_state;
mod changes;
mod collider;
mod consistency;
mod controls;
mod coordinate;
mod edit;
mod edit_colliders;
mod edit_joints;
mod edit_materials;
mod flows;
mod freedoms;
mod joint;
mod joint_geometry;
mod listing;
mod pattern;
mod pins;
mod portable;
mod schedule;
mod springs;
mod store;
mod surface;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use body::{Body, Rest, Sensed};
pub use body_state::{BodyState, Placement};
pub use changes::Changes;
pub use collider::Collider;
pub use consistency::{is_pose, is_velocity};
pub use controls::{Controls, FreeAxis, Share, Shares};
pub use flows::Flow;
pub use freedoms::{Freedoms, Turning};
pub use joint::{Joint, JointImpulse, Term};
pub use joint_geometry::{Deviation, JointFrames};
pub use pattern::Pattern;
pub use portable::PortableState;
pub use schedule::Schedule;
pub use springs::Spring;
pub use store::{Names, Store, place_of_id, slot_of};
pub use surface::Surface;

use crate::math::Vector;
use crate::schema::{BodyId, ColliderId, JointId, MaterialDesc, MaterialId, MaterialPairDesc, Motion};

/// An object's place in its store. Order and hashes go by slot, never by id.
pub type Slot = u32;
/// A body's colliders or joints, which are mostly few.
pub type Slots = smallvec::SmallVec<[Slot; 4]>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Model {
    pub materials: Store<MaterialId, MaterialDesc>,
    pub material_pairs: BTreeMap<edit_materials::PairKey, MaterialPairDesc>,
    pub bodies: Store<BodyId, Body>,
    pub colliders: Store<ColliderId, Collider>,
    pub joints: Store<JointId, Joint>,
    /// By the slots of their sensors.
    pub flows: BTreeMap<Slot, Flow>,
    pub schedule: Schedule,
    pub changes: Changes,
}

impl Model {
    /// `tag` goes into every id, to tell those of other worlds apart.
    pub fn new(tag: u16) -> Self {
        Self {
            materials: Store::new(tag),
            material_pairs: BTreeMap::new(),
            bodies: Store::new(tag),
            colliders: Store::new(tag),
            joints: Store::new(tag),
            flows: BTreeMap::new(),
            schedule: Schedule::default(),
            changes: Changes::default(),
        }
    }

    pub fn may_collide(&self, first: Slot, second: Slot) -> bool {
        !self.colliders[first].is_sensor && !self.colliders[second].is_sensor && self.may_meet(first, second)
    }

    /// Whether these two colliders can make contact, or one can sense the other.
    pub fn may_meet(&self, first: Slot, second: Slot) -> bool {
        let (a, b) = (&self.colliders[first], &self.colliders[second]);
        let (own, other) = (&self.bodies[a.body], &self.bodies[b.body]);
        let is_parted = || {
            let joints = &(if own.joints.len() < other.joints.len() { own } else { other }).joints;
            joints.iter().any(|&joint| self.joints[joint].parts(a.body, b.body))
        };
        a.body != b.body
            && a.groups & b.mask != 0
            && b.groups & a.mask != 0
            && (own.group() == 0 || own.group() != other.group())
            && a.ignored.binary_search(&second).is_err()
            && match (a.is_sensor, b.is_sensor) {
                (false, false) => (own.is_dynamic() || other.is_dynamic()) && !is_parted(),
                (true, false) => other.motion != Motion::Static,
                (false, true) => own.motion != Motion::Static,
                (true, true) => false,
            }
    }

    /// Keeps the forces and the motion as they are when the time step goes from `old` to `new`. Velocities are `lag`
    /// steps behind the poses.
    pub fn change_time_step(&mut self, old: f64, new: f64, lag: f64, gravity: Vector) {
        self.bodies.iter_mut().for_each(|(_, body)| body.change_time_step(old, new, lag, gravity));
        self.joints.iter_mut().for_each(|(_, joint)| joint.scale_impulses(new / old));
    }

    /// Keeps the id with these bits, of any kind, and the earlier ones of its slot from being issued anew.
    pub fn retire_id(&mut self, bits: u64) {
        self.materials.retire(bits);
        self.bodies.retire(bits);
        self.colliders.retire(bits);
        self.joints.retire(bits);
    }

    /// Keeps every id that `earlier` issued from being issued again, after a rewind to this model.
    pub fn inherit_issued_ids(&mut self, earlier: &Self) {
        self.materials.inherit_issued_ids(&earlier.materials);
        self.bodies.inherit_issued_ids(&earlier.bodies);
        self.colliders.inherit_issued_ids(&earlier.colliders);
        self.joints.inherit_issued_ids(&earlier.joints);
    }
}
