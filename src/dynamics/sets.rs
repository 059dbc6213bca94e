//! Disjoint sets of bodies. Each is named by its lowest slot, so its name does not depend on the order of joining.

use super::roll::Roll;
use crate::model::Slot;

#[derive(Default)]
pub(super) struct Sets {
    parents: Vec<Slot>,
}

impl Sets {
    pub fn reset(&mut self, count: usize) {
        self.parents.clear();
        self.parents.extend(0..count as Slot);
    }

    /// Only these bodies may then be named.
    pub fn reset_among(&mut self, roll: &Roll) {
        roll.reset(&mut self.parents, 0);
        roll.bodies.iter().for_each(|&slot| self.parents[slot as usize] = slot);
    }

    pub fn root(&mut self, mut slot: Slot) -> Slot {
        while self.parents[slot as usize] != slot {
            let grandparent = self.parents[self.parents[slot as usize] as usize];
            self.parents[slot as usize] = grandparent;
            slot = grandparent;
        }
        slot
    }

    pub fn join_all(&mut self, mut slots: impl Iterator<Item = Slot>) {
        if let Some(first) = slots.next() {
            slots.for_each(|slot| self.join([first, slot]));
        }
    }

    pub fn join(&mut self, pair: [Slot; 2]) {
        let [first, second] = pair.map(|slot| self.root(slot));
        self.parents[first.max(second) as usize] = first.min(second);
    }
}
