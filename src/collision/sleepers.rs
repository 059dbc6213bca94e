//! Islands that sleep, with the contacts that they had when they fell asleep.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Contacts;
use crate::model::{Collider, Model, Slot};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct SleepingIsland {
    pub bodies: Vec<Slot>,
    /// Those with static and kinematic bodies too.
    pub contacts: Contacts,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Sleepers {
    /// By the name that `Body::sleeps_in` has.
    islands: BTreeMap<Slot, SleepingIsland>,
    /// Each collider of a static or kinematic body, with each island that has a contact with it.
    supports: BTreeSet<(Slot, Slot)>,
    body_count: u32,
    revision: u64,
}

impl Sleepers {
    pub fn is_empty(&self) -> bool {
        self.islands.is_empty()
    }

    pub fn body_count(&self) -> u32 {
        self.body_count
    }

    /// It changes whenever an island falls asleep or wakes.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn islands(&self) -> &BTreeMap<Slot, SleepingIsland> {
        &self.islands
    }

    /// Takes in bodies that have just been given their `sleeps_in`, and their share of `contacts`.
    pub fn admit(&mut self, model: &mut Model, bodies: &[Slot], contacts: &mut Contacts) {
        for &slot in bodies {
            self.islands.entry(model.bodies[slot].sleeps_in.unwrap_or(slot)).or_default().bodies.push(slot);
            model.touch_colliders(slot);
            model.changes.bodies.insert(slot);
        }
        self.body_count += bodies.len() as u32;
        self.revision = self.revision.wrapping_add(1);
        contacts.retain(|contact, points| {
            let names = contact.bodies.map(|body| model.bodies[body].sleeps_in);
            let Some(name) = names[0].or(names[1]) else { return true };
            let outside = names.iter().position(Option::is_none);
            self.supports.extend(outside.map(|side| (contact.colliders[side], name)));
            self.islands.entry(name).or_default().contacts.push(contact, points);
            false
        });
    }

    pub fn mark_all(&self, model: &mut Model) {
        model.changes.waking.extend(self.islands.keys());
    }

    /// Marks the islands that rest on a collider which has changed, or have a contact whose material has.
    pub fn mark_disturbed(&self, model: &mut Model) {
        for &collider in &model.changes.disturbed {
            let resting = self.supports.range((collider, 0)..=(collider, Slot::MAX));
            model.changes.waking.extend(resting.map(|&(_, name)| name));
        }
        let materials = std::mem::take(&mut model.changes.materials);
        if materials.is_empty() {
            return;
        }
        for (&name, island) in &self.islands {
            let mut sides = island
                .contacts
                .pairs
                .iter()
                .flat_map(|contact| contact.colliders.into_iter().zip(contact.material_slots));
            let has_changed = |collider: &Collider, slot: u8| materials.contains(&collider.material_in(slot));
            if sides.any(|(collider, slot)| {
                model.colliders.get(collider).is_none_or(|own| has_changed(own, slot))
            }) {
                model.changes.waking.insert(name);
            }
        }
    }

    /// Wakes the marked islands, and gives their contacts back.
    pub fn wake_marked(&mut self, model: &mut Model, contacts: &mut Contacts) {
        let before = contacts.pairs.len();
        while let Some(name) = model.changes.waking.pop_first() {
            let Some(island) = self.islands.remove(&name) else { continue };
            self.body_count -= island.bodies.len() as u32;
            self.revision = self.revision.wrapping_add(1);
            for &slot in &island.bodies {
                if let Some(body) = model.bodies.get_mut(slot) {
                    (body.sleeps_in, body.rest) = (None, None);
                    model.touch_colliders(slot);
                    model.changes.bodies.insert(slot);
                }
            }
            for collider in island.contacts.pairs.iter().flat_map(|contact| contact.colliders) {
                self.supports.remove(&(collider, name));
            }
            contacts.append(&island.contacts);
        }
        if contacts.pairs.len() > before {
            contacts.pairs.sort_by_key(|contact| contact.colliders);
        }
    }

    pub fn scale_impulses(&mut self, ratio: f64) {
        self.islands.values_mut().for_each(|island| island.contacts.scale_impulses(ratio));
    }

    pub fn is_consistent(&self, model: &Model) -> bool {
        let is_listed = |slot: Slot, name: Slot| {
            self.islands.get(&name).is_some_and(|island| island.bodies.binary_search(&slot).is_ok())
        };
        self.islands.values().all(|island| island.contacts.is_consistent(model))
            && self.islands.values().map(|island| island.bodies.len()).sum::<usize>()
                == self.body_count as usize
            && model.bodies.iter().all(|(slot, body)| body.sleeps_in.is_none_or(|name| is_listed(slot, name)))
    }
}
