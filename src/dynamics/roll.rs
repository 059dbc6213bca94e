//! The bodies and joints that take part in a step. Static and sleeping ones are not visited.

use std::collections::BTreeSet;

use crate::model::{Model, Slot};
use crate::schema::Motion;

#[derive(Default)]
pub(super) struct Roll {
    /// Kinematic ones, and dynamic ones that are awake, sorted.
    pub bodies: Vec<Slot>,
    /// Those without a sleeping body, sorted.
    pub joints: Vec<Slot>,
    /// The bodies that have left since the last step.
    retired: Vec<Slot>,
    slot_count: usize,
}

impl Roll {
    pub fn update_bodies(&mut self, model: &Model, changed: &BTreeSet<Slot>) {
        self.slot_count = model.bodies.slot_count();
        if changed.is_empty() {
            return;
        }
        let takes_part = |slot: &Slot| {
            model
                .bodies
                .get(*slot)
                .is_some_and(|body| body.motion != Motion::Static && body.sleeps_in.is_none())
        };
        self.retired.extend(self.bodies.extract_if(.., |slot| changed.contains(slot)));
        self.bodies.extend(changed.iter().copied().filter(takes_part));
        self.bodies.sort();
    }

    pub fn update_joints(&mut self, model: &Model) {
        self.joints.clear();
        self.joints
            .extend(model.joints.iter().map(|(slot, _)| slot).filter(|&slot| !model.is_joint_asleep(slot)));
    }

    /// Gives `value` to every body that takes part, in a list by slot. If it is called for the list in every step,
    /// the others have that value too.
    pub fn reset<T: Clone>(&self, values: &mut Vec<T>, value: T) {
        values.resize(self.slot_count, value.clone());
        self.bodies.iter().chain(&self.retired).for_each(|&slot| values[slot as usize] = value.clone());
    }

    pub fn end_step(&mut self) {
        self.retired.clear();
    }
}
