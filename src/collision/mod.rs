//! Which colliders touch, or may within the step.

mod broad_phase;
mod contacts;
mod narrow_phase;
mod proxy;

pub use contacts::{Contact, ContactPoint, Contacts, Impact};

use broad_phase::BroadPhase;
use narrow_phase::NarrowPhase;
use proxy::Proxies;

use crate::exec::Pool;
use crate::model::{BodyState, Model, Slot};
use crate::schema::StepStats;

#[derive(Default)]
pub struct Collision {
    proxies: Proxies,
    broad_phase: BroadPhase,
    narrow_phase: NarrowPhase,
}

impl Collision {
    /// The sorted pairs of a sensor and a collider that may have met in the latest step.
    pub fn sensor_pairs(&self) -> &[[Slot; 2]] {
        self.broad_phase.sensor_pairs()
    }

    /// Replaces the last step's contacts with this one's, which inherit their impulses.
    pub fn update(
        &mut self,
        model: &mut Model,
        bodies: &[BodyState],
        time_step: f64,
        contacts: &mut Contacts,
        pool: &mut Pool,
        stats: &mut StepStats,
    ) {
        let changes = std::mem::take(&mut model.changes);
        if !changes.destroyed.is_empty() {
            contacts
                .pairs
                .retain(|contact| !contact.colliders.iter().any(|slot| changes.destroyed.contains(slot)));
        }
        self.proxies.update(model, bodies, &changes.touched, time_step, pool);
        self.broad_phase.update(model, &self.proxies, &changes.touched, pool);
        let pairs = self.broad_phase.pairs();
        self.narrow_phase.update(pairs, &self.proxies, bodies, contacts, pool);
        stats.collider_pairs = pairs.len() as u32;
        stats.worst_overlap = contacts.points.iter().fold(0.0, |worst, point| worst.max(-point.gap));
    }
}
