//! Which colliders touch, or may within the step.

mod blows;
mod broad_phase;
mod buffers;
mod contacts;
mod crowd;
mod drives;
mod findings;
mod gather;
mod grounds;
mod narrow_phase;
mod pair_list;
mod portable;
mod proxy;
mod quota;
mod recycling;
mod sleepers;
mod warm_start;

pub use contacts::{Contact, ContactPoint, Contacts, Impact};
pub use portable::PortableContact;
pub use sleepers::Sleepers;

use blows::Blows;
use broad_phase::{BroadPhase, Purpose};
use drives::Drives;
use findings::Scene;
use narrow_phase::{NarrowPhase, is_within_reach};
use pair_list::slots;
use proxy::{Mobility, Proxies};
use quota::Quota;

use crate::exec::Pool;
use crate::math::Spatial;
use crate::model::{BodyState, Model, Slot};
use crate::schema::{StepStats, limits};

/// How many bodies in a row a blow is followed through within one step.
const MOST_STRIKES: usize = 3;

#[derive(Default)]
pub struct Collision {
    drives: Drives,
    blows: Blows,
    proxies: Proxies,
    broad_phase: BroadPhase,
    narrow_phase: NarrowPhase,
    queue: Vec<Slot>,
}

impl Collision {
    /// For a world whose state is replaced.
    pub fn restart(&mut self) {
        *self = Self { broad_phase: std::mem::take(&mut self.broad_phase).outdated(), ..Self::default() };
    }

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
        self.drives.widen(model, bodies, time_step, &mut self.proxies, pool);
        self.broad_phase.update(model, &self.proxies, &touched, self.proxies.moving(), pool);
        if !sleepers.is_empty() {
            self.mark_reached(model, bodies);
        }
        model.changes.disturbed.clear();
        model.changes.edited.clear();
    }

    /// The bodies that the limits on contacts have kept from meeting others in this step.
    pub fn crowded_bodies(&self) -> &[Slot] {
        self.broad_phase.crowded()
    }

    fn mark_reached(&mut self, model: &mut Model, bodies: &[BodyState]) {
        let is_moving = |body: Slot| bodies[body as usize].free_velocity != Spatial::ZERO;
        let mut waking = std::mem::take(&mut model.changes.waking);
        let island = |collider: Slot| model.bodies[self.proxies.get(collider).body].sleeps_in;
        let mut try_pair = |pair: [Slot; 2]| {
            let name = island(pair[0]).or(island(pair[1])).filter(|name| !waking.contains(name));
            waking.extend(name.filter(|_| is_within_reach(self.proxies.pair(pair))));
        };
        for pair in self.broad_phase.pairs(Purpose::Waking).iter().copied().map(slots) {
            let sides = self.proxies.pair(pair);
            let awake = sides[usize::from(sides[0].mobility == Mobility::Asleep)].body;
            if bodies[awake as usize].is_dynamic() || is_moving(awake) {
                try_pair(pair);
            }
        }
        for &slot in &model.changes.disturbed {
            let Some(collider) = model.colliders.get(slot) else { continue };
            if !model.bodies[collider.body].is_dynamic() {
                for &other in self.broad_phase.sleepers_near(&self.proxies.get(slot).bounds, &mut self.queue)
                {
                    if model.may_collide(slot, other) {
                        try_pair([slot.min(other), slot.max(other)]);
                    }
                }
            }
        }
        for bounds in &model.changes.edited {
            waking.extend(
                self.broad_phase
                    .sleepers_near(bounds, &mut self.queue)
                    .iter()
                    .filter_map(|&slot| island(slot)),
            );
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
        self.blows.begin(model);
        let mut quota = Quota::new(limits::contact_points(model.colliders.slot_count()));
        for strikes in 0.. {
            // What has been found so far is of other pairs, and no blow is followed through a crowd.
            let is_thinned = self.broad_phase.is_thinned();
            if is_thinned {
                self.blows.begin(model);
                quota = Quota::new(usize::MAX);
            }
            let (proxies, broad_phase, blows) = (&self.proxies, &self.broad_phase, &self.blows);
            let scene =
                Scene { model, proxies, broad_phase, blows, bodies, earlier: contacts, quota: &quota };
            self.narrow_phase.update(scene, pool);
            if quota.is_spent() {
                self.broad_phase.thin(model, &self.proxies, pool);
                continue;
            } else if is_thinned
                || strikes == MOST_STRIKES
                || !self.blows.strike(model, self.narrow_phase.throws(), &mut self.proxies)
            {
                break;
            }
            self.broad_phase.update(model, &self.proxies, &Default::default(), self.blows.struck(), pool);
            self.mark_reached(model, bodies);
            if !model.changes.waking.is_empty() {
                return;
            }
        }
        stats.worst_overlap = self.narrow_phase.gather(contacts, pool);
        let count = |purpose| self.broad_phase.pairs(purpose).len() as u32;
        stats.collider_pairs = count(Purpose::Hulls) + count(Purpose::Ground);
    }
}
