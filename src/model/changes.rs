//! What the next step has yet to hear of.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Model, Slot};
use crate::geometry::Bounds;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Changes {
    /// Colliders that were made, destroyed or changed, or whose filter changed.
    #[serde(skip)]
    pub touched: BTreeSet<Slot>,
    /// Colliders that were destroyed. A new one in the same slot must not inherit their contacts.
    pub destroyed: BTreeSet<Slot>,
    /// Sleeping islands that are to wake. So are those that the three below concern.
    pub waking: BTreeSet<Slot>,
    /// Colliders that were made, destroyed, moved or changed.
    pub disturbed: BTreeSet<Slot>,
    /// Where the ground was edited, in the world.
    pub edited: Vec<Bounds>,
    /// Materials that changed, or whose entry in the table did. None is the default one.
    pub materials: BTreeSet<Option<Slot>>,
}

impl Model {
    /// Wakes the body's island in the next step.
    pub fn wake(&mut self, body: Slot) {
        self.changes.waking.extend(self.bodies.get(body).and_then(|body| body.sleeps_in));
    }

    pub fn is_asleep(&self, body: Slot) -> bool {
        self.bodies[body].sleeps_in.is_some_and(|island| !self.changes.waking.contains(&island))
    }

    /// Wakes the collider's body, whatever rests on it, and whatever it is now near.
    pub(super) fn disturb(&mut self, collider: Slot) {
        self.changes.disturbed.insert(collider);
        self.wake(self.colliders[collider].body);
    }
}
