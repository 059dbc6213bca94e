//! Commands that wait for their time.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::schema::{JointId, TimedCommand};

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Schedule {
    /// By time and then by arrival. The bits of times that are not negative sort as the times do.
    waiting: BTreeMap<(u64, u64), TimedCommand>,
    arrivals: u64,
}

impl Schedule {
    pub(super) fn add(&mut self, command: TimedCommand) {
        self.waiting.insert((command.time.abs().to_bits(), self.arrivals), command);
        self.arrivals += 1;
    }

    pub(super) fn take_before(&mut self, time: f64) -> Option<TimedCommand> {
        self.waiting.first_entry().filter(|entry| entry.get().time < time).map(|entry| entry.remove())
    }

    pub(super) fn forget(&mut self, joint: JointId) {
        self.waiting.retain(|_, command| command.joint != joint);
    }

    pub fn clear(&mut self) {
        self.waiting.clear();
    }

    pub fn iter(&self) -> impl Iterator<Item = &TimedCommand> {
        self.waiting.values()
    }
}
