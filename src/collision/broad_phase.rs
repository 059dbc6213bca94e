//! The pairs of colliders that are near each other.
//!
//! Each moving collider has a roomy box, and searches for neighbours only when it leaves that box. The
//! pairs are exactly those whose roomy boxes overlap and that may meet, in sorted order.

use std::collections::BTreeSet;

use super::proxy::{Mobility, Proxies, Proxy};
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

/// What is done with a pair.
#[derive(Clone, Copy)]
pub(super) enum Purpose {
    Contact,
    /// One collider is asleep, and the other may wake it.
    Waking,
}

type Pairs = [Vec<[Slot; 2]>; 2];

#[derive(Default)]
pub(super) struct BroadPhase {
    entries: Vec<Entry>,
    /// By `Mobility`.
    trees: [BoundsTree; 3],
    /// By `Purpose`.
    pairs: Pairs,
    searchers: Vec<Slot>,
    found_by_task: Vec<Pairs>,
    found: Vec<[Slot; 2]>,
}

impl BroadPhase {
    pub fn pairs(&self, purpose: Purpose) -> &[[Slot; 2]] {
        &self.pairs[purpose as usize]
    }

    /// Visits, in no stated order, every sleeping collider that overlaps `bounds`, and perhaps others.
    pub fn sleepers_near(&self, bounds: Bounds, visit: impl FnMut(Slot)) {
        self.trees[Mobility::Asleep as usize].query(bounds, visit);
    }

    pub fn update(&mut self, model: &Model, proxies: &Proxies, touched: &BTreeSet<Slot>, pool: &mut Pool) {
        self.entries.resize(model.colliders.slot_count(), Entry::default());
        for &slot in touched {
            self.trees.iter_mut().for_each(|tree| tree.remove(slot));
            self.entries[slot as usize].searching = true;
        }
        self.searchers.clear();
        let is_still =
            |slot: &&Slot| proxies.find(**slot).is_some_and(|proxy| proxy.mobility != Mobility::Moving);
        for &slot in touched.iter().filter(is_still).chain(proxies.moving()) {
            let (entry, proxy) = (&mut self.entries[slot as usize], proxies.get(slot));
            if entry.searching || !entry.roomy.contains(&proxy.bounds) {
                *entry = Entry { roomy: roomy_bounds(proxy), searching: true };
                self.trees[proxy.mobility as usize].place(slot, entry.roomy);
                self.searchers.push(slot);
            }
        }
        if self.searchers.is_empty() && touched.is_empty() {
            return;
        }
        self.trees.iter_mut().for_each(BoundsTree::settle);
        let tasks = self.search(model, proxies, pool);

        let entries = &mut self.entries;
        for (purpose, pairs) in self.pairs.iter_mut().enumerate() {
            self.found.clear();
            self.found_by_task[..tasks]
                .iter()
                .for_each(|found| self.found.extend_from_slice(&found[purpose]));
            self.found.sort_unstable_by_key(sort_key);
            pairs.retain(|pair| !pair.iter().any(|&slot| entries[slot as usize].searching));
            merge_sorted(pairs, &self.found);
        }
        self.searchers.iter().chain(touched).for_each(|&slot| entries[slot as usize].searching = false);
    }

    /// Returns how many tasks it took.
    fn search(&mut self, model: &Model, proxies: &Proxies, pool: &mut Pool) -> usize {
        let tasks = self.searchers.len().div_ceil(SEARCHES_PER_TASK);
        self.found_by_task.resize_with(tasks.max(self.found_by_task.len()), Pairs::default);
        pool.run_chunks(&mut self.found_by_task[..tasks], 1, |task, found| {
            let found = &mut found[0];
            found.iter_mut().for_each(Vec::clear);
            for &slot in self.searchers[task * SEARCHES_PER_TASK..].iter().take(SEARCHES_PER_TASK) {
                let roomy = self.entries[slot as usize].roomy;
                let mut visit = |other: Slot| {
                    let entry = &self.entries[other as usize];
                    // Of two that both search, the lower slot reports the pair.
                    if (other > slot || !entry.searching)
                        && entry.roomy.overlaps(&roomy)
                        && let Some(purpose) = purpose(model, proxies, [slot, other])
                    {
                        found[purpose as usize].push([slot.min(other), slot.max(other)]);
                    }
                };
                let is_moving = proxies.get(slot).mobility == Mobility::Moving;
                let trees =
                    if is_moving { &self.trees[..] } else { &self.trees[..=Mobility::Moving as usize] };
                trees.iter().for_each(|tree| tree.query(roomy, &mut visit));
            }
        });
        tasks
    }
}

fn purpose(model: &Model, proxies: &Proxies, pair: [Slot; 2]) -> Option<Purpose> {
    let is_asleep = pair.iter().any(|&slot| proxies.get(slot).mobility == Mobility::Asleep);
    model.may_collide(pair[0], pair[1]).then_some(if is_asleep { Purpose::Waking } else { Purpose::Contact })
}

fn roomy_bounds(proxy: &Proxy) -> Bounds {
    if proxy.mobility != Mobility::Moving {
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
