//! Which colliders touch, or may within the step.

mod broad_phase;
mod contacts;
mod grounds;
mod kicks;
mod narrow_phase;
mod proxy;
mod sleepers;
mod warm_start;

pub use contacts::{Contact, ContactPoint, Contacts, Impact};
pub use sleepers::Sleepers;

use broad_phase::{BroadPhase, Purpose};
use kicks::Kicks;
use narrow_phase::{NarrowPhase, Scene, is_within_reach};
use proxy::{Mobility, Proxies};

use crate::exec::Pool;
use crate::math::Spatial;
use crate::model::{BodyState, Model, Slot};
use crate::schema::StepStats;

/// How many bodies in a row a blow is followed through within one step.
const MOST_STRIKES: usize = 3;

#[derive(Default)]
pub struct Collision {
    kicks: Kicks,
    /// The last step's contacts, while this one's are found.
    earlier: Contacts,
    proxies: Proxies,
    broad_phase: BroadPhase,
    narrow_phase: NarrowPhase,
}

impl Collision {
    /// Brings the near pairs up to date, and marks the sleeping islands that something has reached.
    pub fn find_pairs(
        &mut self,
        model: &mut Model,
        bodies: &[BodyState],
        time_step: f64,
        sleepers: &Sleepers,
        pool: &mut Pool,
    ) {
        let touched = std::mem::take(&mut model.changes.touched);
        self.proxies.update(model, bodies, &touched, time_step, pool);
        self.kicks.drive(model, bodies, time_step, &mut self.proxies);
        self.broad_phase.update(model, &self.proxies, &touched, pool);
        if !sleepers.is_empty() {
            self.mark_reached(model, bodies);
        }
        model.changes.disturbed.clear();
        model.changes.edited.clear();
    }

    fn mark_reached(&self, model: &mut Model, bodies: &[BodyState]) {
        let is_moving = |body: Slot| bodies[body as usize].free_velocity != Spatial::ZERO;
        let mut waking = std::mem::take(&mut model.changes.waking);
        let island = |collider: Slot| model.bodies[self.proxies.get(collider).body].sleeps_in;
        let mut try_pair = |pair: [Slot; 2]| {
            let name = island(pair[0]).or(island(pair[1])).filter(|name| !waking.contains(name));
            waking.extend(name.filter(|_| is_within_reach(pair.map(|slot| self.proxies.get(slot)))));
        };
        for &pair in self.broad_phase.pairs(Purpose::Waking) {
            let sides = pair.map(|slot| self.proxies.get(slot));
            let awake = sides[usize::from(sides[0].mobility == Mobility::Asleep)].body;
            if bodies[awake as usize].is_dynamic() || is_moving(awake) {
                try_pair(pair);
            }
        }
        for &slot in &model.changes.disturbed {
            let Some(collider) = model.colliders.get(slot) else { continue };
            if !model.bodies[collider.body].is_dynamic() {
                self.broad_phase.sleepers_near(self.proxies.get(slot).bounds, |other| {
                    if model.may_collide(slot, other) {
                        try_pair([slot.min(other), slot.max(other)]);
                    }
                });
            }
        }
        for bounds in &model.changes.edited {
            self.broad_phase.sleepers_near(*bounds, |slot| {
                waking.extend(island(slot).filter(|_| self.proxies.get(slot).bounds.overlaps(bounds)));
            });
        }
        model.changes.waking = waking;
    }

    /// Replaces the last step's contacts with this one's, which inherit their impulses. If a blow throws a body
    /// at a sleeping island, it only marks that island.
    pub fn find_contacts(
        &mut self,
        model: &mut Model,
        bodies: &[BodyState],
        contacts: &mut Contacts,
        pool: &mut Pool,
        stats: &mut StepStats,
    ) {
        let destroyed = std::mem::take(&mut model.changes.destroyed);
        if !destroyed.is_empty() {
            contacts.pairs.retain(|contact| !contact.colliders.iter().any(|slot| destroyed.contains(slot)));
        }
        std::mem::swap(contacts, &mut self.earlier);
        let scene = Scene { model, proxies: &self.proxies, bodies, earlier: &self.earlier };
        self.narrow_phase.update(self.broad_phase.pairs(Purpose::Contact), scene, contacts, pool);
        for _ in 0..MOST_STRIKES {
            if !self.kicks.strike(model, bodies, contacts, &mut self.proxies) {
                break;
            }
            self.broad_phase.update(model, &self.proxies, &Default::default(), pool);
            self.mark_reached(model, bodies);
            if !model.changes.waking.is_empty() {
                return std::mem::swap(contacts, &mut self.earlier);
            }
            let scene = Scene { model, proxies: &self.proxies, bodies, earlier: &self.earlier };
            let pairs = self.broad_phase.pairs(Purpose::Contact);
            self.narrow_phase.revise(pairs, |body| self.kicks.has_struck(body), scene, contacts, pool);
        }
        stats.collider_pairs = self.broad_phase.pairs(Purpose::Contact).len() as u32;
        stats.worst_overlap = contacts.points.iter().fold(0.0, |worst, point| worst.max(-point.gap));
    }
}
