//! Finds the pairs of a sensor and a collider that a step may have changed.
//!
//! The broad phase will not do: its boxes hold the motion that was foreseen, and a body that is struck goes
//! elsewhere. All that is kept here follows from the model.

use std::collections::BTreeMap;

use super::meeting::Step;
use super::path::Path;
use crate::geometry::{Bounds, BoundsTree};
use crate::model::{Model, Slot};
use crate::schema::limits;

#[derive(Default)]
pub(super) struct Lookout {
    /// Each with the path that its leaf in `sensor_tree` holds.
    sensors: BTreeMap<Slot, Option<(Path, Bounds)>>,
    sensor_tree: BoundsTree,
    /// The colliders of sleeping bodies, for sensors that move. It also keeps those that have woken since.
    sleeper_tree: BoundsTree,
    /// Unless it is, every collider counts as touched. It is not while there are no sensors.
    is_up_to_date: bool,
    /// Colliders that have been edited, or have fallen asleep, since the last search.
    touched: Vec<Slot>,
    /// By collider slot: whether it was touched, or has moved.
    has_changed: Vec<bool>,
    queue: Vec<u32>,
    /// The first collider that the latest search passed over, being past the limit on pairs.
    first_overlooked: Option<Slot>,
}

impl Lookout {
    /// Before a step, which clears the model's changes.
    pub fn note_step(&mut self, model: &Model) {
        let changes = &model.changes;
        for &slot in &changes.touched {
            if self.sensors.remove(&slot).is_some() {
                self.sensor_tree.remove(slot);
            }
            if model.colliders.get(slot).is_some_and(|collider| collider.is_sensor) {
                self.sensors.insert(slot, None);
            }
        }
        // A material that is destroyed leaves its colliders with the default one, which events must show.
        self.is_up_to_date &= !changes.materials.contains(&None);
        if self.is_up_to_date {
            self.touched.extend(&changes.touched);
        }
    }

    /// A pair of which neither has is as it was.
    pub fn has_changed(&self, pair: [Slot; 2]) -> bool {
        pair.iter().any(|&slot| self.has_changed.get(slot as usize).is_none_or(|&changed| changed))
    }

    pub fn first_overlooked(&self) -> Option<Slot> {
        self.first_overlooked
    }

    /// After a step: gives each pair that has changed, may meet, and has paths whose boxes overlap. The sensor is
    /// the first of each.
    pub fn search(&mut self, step: &Step, mut found: impl FnMut([Slot; 2])) {
        let Step { model, awake, time_step, .. } = *step;
        self.has_changed.clear();
        self.first_overlooked = None;
        if self.sensors.is_empty() {
            self.is_up_to_date = false;
            return;
        }
        if !std::mem::replace(&mut self.is_up_to_date, true) {
            self.touched.extend(0..model.colliders.slot_count() as Slot);
        }
        self.has_changed.resize(model.colliders.slot_count(), false);
        self.touched.sort_unstable();
        self.touched.dedup();
        self.follow_sleepers(model, time_step);
        self.follow_sensors(model, time_step);

        let mut try_pair = |pair: [Slot; 2], bounds: &Bounds| {
            let is_near = self.sensors[&pair[0]].is_some_and(|(_, own)| own.overlaps(bounds));
            usize::from((is_near && model.may_meet(pair[0], pair[1])).then(|| found(pair)).is_some())
        };
        // It is looked at between colliders, so that the order within a tree does not matter.
        let (most, mut count) = (limits::sensed_pairs(model.colliders.slot_count()), 0);
        let awake = awake.iter().flat_map(|&body| &model.bodies[body].colliders);
        let asleep = self.touched.iter().filter(|&&slot| is_sleeper(model, slot));
        for &slot in awake.chain(asleep).filter(|&&slot| !model.colliders[slot].is_sensor) {
            self.has_changed[slot as usize] = true;
            if count > most {
                self.first_overlooked.get_or_insert(slot);
                continue;
            }
            let bounds = swept(model, slot, time_step);
            let sensors = self.sensor_tree.query(&bounds, &mut self.queue).iter();
            count += sensors.map(|&sensor| try_pair([sensor, slot], &bounds)).sum::<usize>();
        }
        for (&sensor, place) in self.sensors.iter().filter(|&(&sensor, _)| self.has_changed[sensor as usize])
        {
            let Some((_, bounds)) = *place else { continue };
            if count > most {
                self.first_overlooked.get_or_insert(sensor);
                break;
            }
            for &slot in self.sleeper_tree.query(&bounds, &mut self.queue) {
                if !self.has_changed[slot as usize] {
                    count += try_pair([sensor, slot], &swept(model, slot, time_step));
                }
            }
        }
        self.touched.clear();
        self.is_up_to_date = self.first_overlooked.is_none();
    }

    fn follow_sleepers(&mut self, model: &Model, time_step: f64) {
        for &slot in &self.touched {
            self.has_changed[slot as usize] = true;
            self.sleeper_tree.remove(slot);
        }
        for &slot in self.touched.iter().filter(|&&slot| is_sleeper(model, slot)) {
            self.sleeper_tree.place(slot, swept(model, slot, time_step));
        }
        self.sleeper_tree.settle();
    }

    fn follow_sensors(&mut self, model: &Model, time_step: f64) {
        for (&slot, place) in &mut self.sensors {
            let path = Path::of(model, slot, time_step);
            // The host may put a moving one back before each step, so that it takes the same path again.
            self.has_changed[slot as usize] |= !path.is_still();
            if place.is_none_or(|(old, _)| old != path) {
                let bounds = path.bounds(&model.colliders[slot].geometry);
                (*place, self.has_changed[slot as usize]) = (Some((path, bounds)), true);
                self.sensor_tree.place(slot, bounds);
            }
        }
        self.sensor_tree.settle();
    }
}

fn is_sleeper(model: &Model, slot: Slot) -> bool {
    let collider = model.colliders.get(slot).filter(|collider| !collider.is_sensor);
    collider.is_some_and(|collider| model.bodies[collider.body].sleeps_in.is_some())
}

fn swept(model: &Model, slot: Slot, time_step: f64) -> Bounds {
    Path::of(model, slot, time_step).bounds(&model.colliders[slot].geometry)
}
