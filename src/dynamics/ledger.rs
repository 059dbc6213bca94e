//! The work that contacts and joints do in a step, by body.
//!
//! With heights taken half a step back, where the velocities belong, free flight keeps its energy exactly, and an
//! impulse P adds P . (v + v+) / 2. Controllers are left out, and so is the motion of kinematic bodies and belts
//! themselves: what they put in is meant.

use super::contact_rows::surface;
use super::record::Record;
use crate::collision::Contacts;
use crate::math::{Spatial, Vector};
use crate::model::{BodyState, Model, Slot};
use crate::schema::WorldDesc;

#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    /// At the end of the step.
    pub velocity: Spatial,
    impulse: Spatial,
    /// On the sides that do not yield, of this body's contacts and joints.
    opposite_work: f64,
}

impl Entry {
    pub fn work(&self, body: &BodyState) -> f64 {
        self.impulse.dot(body.velocity + self.velocity) / 2.0 + self.opposite_work
    }

    /// The share `share` of the way to `other`.
    pub fn toward(&self, other: &Self, share: f64) -> Self {
        Self {
            velocity: self.velocity + (other.velocity - self.velocity) * share,
            impulse: self.impulse + (other.impulse - self.impulse) * share,
            opposite_work: self.opposite_work + (other.opposite_work - self.opposite_work) * share,
        }
    }
}

/// What a step starts from.
pub(super) struct Scene<'a> {
    pub model: &'a Model,
    pub bodies: &'a [BodyState],
    pub gravity: Vector,
    pub time_step: f64,
}

impl<'a> Scene<'a> {
    pub fn new(model: &'a Model, bodies: &'a [BodyState], desc: &WorldDesc) -> Self {
        Self { model, bodies, gravity: desc.gravity.into(), time_step: desc.time_step }
    }

    /// Fills `entries`, by body, from the latest solve.
    pub fn keep_ledger(
        &self,
        contacts: &Contacts,
        islands: &[Record],
        velocity: impl Fn(Slot) -> Spatial,
        entries: &mut Vec<Entry>,
    ) {
        entries.clear();
        entries.extend(
            (0..self.bodies.len() as Slot).map(|slot| Entry { velocity: velocity(slot), ..Entry::default() }),
        );
        let mut enter = |bodies: [Option<Slot>; 2], impulses: [Spatial; 2], mut opposite_work: f64| {
            let mut owner = None;
            for (slot, impulse) in
                bodies.into_iter().zip(impulses).filter_map(|(slot, own)| Some((slot? as usize, own)))
            {
                if self.bodies[slot].is_dynamic() {
                    entries[slot].impulse += impulse;
                    owner = Some(slot);
                } else {
                    opposite_work += impulse.dot(self.bodies[slot].free_velocity);
                }
            }
            owner.into_iter().for_each(|slot| entries[slot].opposite_work += opposite_work);
        };
        for contact in &contacts.pairs {
            let mut impulses = [-1.0, 1.0].map(|sign| Spatial::new(Vector::ZERO, contact.resistance * sign));
            for point in &contacts.points[contact.points()] {
                impulses[0] -= Spatial::at(point.arms[0], point.impulse);
                impulses[1] += Spatial::at(point.arms[1], point.impulse);
            }
            let belt = surface(self.model, contact, self.time_step).velocity;
            enter(contact.bodies.map(Some), impulses, impulses[1].linear.dot(belt));
        }
        for (&slot, joint) in
            islands.iter().flat_map(|island| island.roster.joints.iter().zip(&island.joints.joints))
        {
            enter(self.model.joints[slot].bodies, joint.held_impulses(), 0.0);
        }
    }
}
