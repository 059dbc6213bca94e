//! The pairs of colliders that are near each other.
//!
//! Each moving collider has a roomy box, and searches for neighbours only when it leaves that box. The
//! pairs are exactly those whose roomy boxes overlap and that may meet, in sorted order.

use std::collections::BTreeSet;

use super::proxy::{Proxies, Proxy};
use crate::exec::Pool;
use crate::geometry::{Bounds, BoundsTree};
use crate::model::{Model, Slot};

/// The room round a moving collider: this share of its size, up to a length in m.
const ROOM: (f64, f64) = (0.15, 0.05);
const SEARCHES_PER_TASK: usize = 32;

#[derive(Clone, Copy, Default)]
struct Entry {
    roomy: Bounds,
    /// Whether its pairs are to be found anew in this update.
    searching: bool,
}

#[derive(Default)]
pub(super) struct BroadPhase {
    entries: Vec<Entry>,
    moving: BoundsTree,
    fixed: BoundsTree,
    pairs: Vec<[Slot; 2]>,
    sensor_pairs: Vec<[Slot; 2]>,
    searchers: Vec<Slot>,
    found_by_task: Vec<Vec<[Slot; 2]>>,
    found: Vec<[Slot; 2]>,
    sensing: Vec<[Slot; 2]>,
}

impl BroadPhase {
    pub fn pairs(&self) -> &[[Slot; 2]] {
        &self.pairs
    }

    /// Those in which one collider is a sensor, awake or not.
    pub fn sensor_pairs(&self) -> &[[Slot; 2]] {
        &self.sensor_pairs
    }

    pub fn update(&mut self, model: &Model, proxies: &Proxies, touched: &BTreeSet<Slot>, pool: &mut Pool) {
        self.entries.resize(proxies.slots().len(), Entry::default());
        for &slot in touched {
            self.moving.remove(slot);
            self.fixed.remove(slot);
            self.entries[slot as usize].searching = true;
        }
        self.searchers.clear();
        for (slot, proxy) in (0..).zip(proxies.slots()) {
            let entry = &mut self.entries[slot as usize];
            if let Some(proxy) =
                proxy.as_ref().filter(|proxy| entry.searching || !entry.roomy.contains(&proxy.bounds))
            {
                *entry = Entry { roomy: roomy_bounds(proxy), searching: true };
                if proxy.is_static { &mut self.fixed } else { &mut self.moving }.place(slot, entry.roomy);
                self.searchers.push(slot);
            }
        }
        if self.searchers.is_empty() && touched.is_empty() {
            return;
        }
        self.moving.settle();
        self.fixed.settle();
        self.search(model, proxies, pool);

        let entries = &mut self.entries;
        let is_sensing = |pair: &mut [Slot; 2]| pair.iter().any(|&slot| model.colliders[slot].is_sensor);
        self.sensing.clear();
        self.sensing.extend(self.found.extract_if(.., is_sensing));
        for (pairs, found) in [(&mut self.pairs, &self.found), (&mut self.sensor_pairs, &self.sensing)] {
            pairs.retain(|pair| !pair.iter().any(|&slot| entries[slot as usize].searching));
            merge_sorted(pairs, found);
        }
        self.searchers.iter().chain(touched).for_each(|&slot| entries[slot as usize].searching = false);
    }

    fn search(&mut self, model: &Model, proxies: &Proxies, pool: &mut Pool) {
        let tasks = self.searchers.len().div_ceil(SEARCHES_PER_TASK);
        self.found_by_task.resize_with(tasks.max(self.found_by_task.len()), Vec::new);
        pool.run_chunks(&mut self.found_by_task[..tasks], 1, |task, found| {
            let found = &mut found[0];
            found.clear();
            for &slot in self.searchers[task * SEARCHES_PER_TASK..].iter().take(SEARCHES_PER_TASK) {
                let (own, roomy) = (proxies.get(slot), self.entries[slot as usize].roomy);
                let mut visit = |other: Slot| {
                    let entry = &self.entries[other as usize];
                    // Of two that both search, the lower slot reports the pair.
                    if (other > slot || !entry.searching)
                        && entry.roomy.overlaps(&roomy)
                        && model.may_meet(slot, other)
                    {
                        found.push([slot.min(other), slot.max(other)]);
                    }
                };
                self.moving.query(roomy, &mut visit);
                if !own.is_static {
                    self.fixed.query(roomy, &mut visit);
                }
            }
        });
        self.found.clear();
        self.found_by_task[..tasks].iter().for_each(|found| self.found.extend_from_slice(found));
        self.found.sort_unstable_by_key(sort_key);
    }
}

fn roomy_bounds(proxy: &Proxy) -> Bounds {
    if proxy.is_static {
        return proxy.bounds;
    }
    proxy.bounds.swept(proxy.travel * 2.0).grown((ROOM.0 * proxy.size).min(ROOM.1))
}

/// Orders pairs as arrays are ordered, in one comparison.
pub(super) fn sort_key(&[first, second]: &[Slot; 2]) -> u64 {
    u64::from(first) << 32 | u64::from(second)
}

/// Merges from the back, so that it needs no second buffer.
fn merge_sorted(pairs: &mut Vec<[Slot; 2]>, new: &[[Slot; 2]]) {
    let mut old = pairs.len();
    pairs.resize(old + new.len(), [0; 2]);
    for (before, pair) in new.iter().enumerate().rev() {
        while old > 0 && sort_key(&pairs[old - 1]) > sort_key(pair) {
            old -= 1;
            pairs[old + before + 1] = pairs[old];
        }
        pairs[old + before] = *pair;
    }
}
