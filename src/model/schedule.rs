//! Actions that wait for their time.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::schema::Action;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Schedule {
    /// By time and then by arrival. The bits of times that are not negative sort as the times do.
    waiting: BTreeMap<(u64, u64), Action>,
    arrivals: u64,
}

impl Schedule {
    pub fn add(&mut self, action: Action) {
        self.waiting.insert((action.time.abs().to_bits(), self.arrivals), action);
        self.arrivals += 1;
    }

    pub fn take_before(&mut self, time: f64) -> Option<Action> {
        self.waiting.first_entry().filter(|entry| entry.get().time < time).map(|entry| entry.remove())
    }

    pub fn forget(&mut self, is_forgotten: impl Fn(&Action) -> bool) {
        self.waiting.retain(|_, action| !is_forgotten(action));
    }

    pub fn iter(&self) -> impl Iterator<Item = &Action> {
        self.waiting.values()
    }
}
