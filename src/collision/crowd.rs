//! What keeps a step bounded when thousands of bodies are in one place, where each would meet all the others.
//!
//! The most crowded colliders give up their pairs, and the rest of the world keeps its own. All of it goes by the exact
//! swept boxes and not by the rooms, so that the outcome does not depend on the broad phase's past.

use std::ops::ControlFlow;

use super::broad_phase::Purpose;
use super::grounds::Stand;
use super::pair_list::{Key, key};
use super::proxy::{Mobility, Proxies};
use crate::geometry::BoundsTree;
use crate::model::{Model, Slot};
use crate::schema::limits;

/// A collider that owns more pairs is crowded, whatever room the others leave.
const MOST_OWNED: usize = 256;
/// What a crowded collider keeps: its pairs with so many of the largest static ones.
const KEPT_GROUNDS: usize = 8;
/// A pair of boxes has up to four points, and this leaves room for as many again.
const POINTS_PER_PAIR: usize = 8;

/// Each pair has an owner: its moving collider, or the smaller if both move. So a bucket is not crowded by its load.
pub(super) struct Crowd<'a> {
    pub model: &'a Model,
    pub proxies: &'a Proxies,
    /// By `Mobility`.
    pub trees: &'a [BoundsTree; 3],
}

#[derive(Default)]
pub(super) struct Thinned {
    /// By `Purpose`.
    pub pairs: [Vec<Key>; 3],
    /// Those that gave up pairs, sorted.
    pub bodies: Vec<Slot>,
}

impl Crowd<'_> {
    pub fn has_more_pairs_than(&self, most: usize) -> bool {
        let count = |count: usize, &slot: &Slot| {
            Some(count + self.count_owned(slot, most - count)).filter(|&sum| sum <= most)
        };
        self.proxies.moving().iter().try_fold(0, count).is_none()
    }

    pub fn thinned(&self) -> Thinned {
        let moving = self.proxies.moving();
        let counts: Vec<usize> = moving.iter().map(|&slot| self.count_owned(slot, MOST_OWNED)).collect();
        let budget = limits::contact_points(self.model.colliders.slot_count()) / POINTS_PER_PAIR;
        let fits = |&most: &usize| counts.iter().filter(|&&count| count <= most).sum::<usize>() <= budget;
        let most = (0..=MOST_OWNED).rfind(fits).unwrap_or(0);

        let (mut thinned, mut partners) = (Thinned::default(), Vec::new());
        for (&slot, &count) in moving.iter().zip(&counts) {
            let trees =
                if count <= most { &self.trees[..] } else { &self.trees[Mobility::Static as usize..] };
            let _ = self.visit_owned(slot, trees, |other, pair| {
                partners.push((other, pair));
                ControlFlow::Continue(())
            });
            if count > most {
                partners.sort_unstable_by_key(|&(other, _)| self.rank(other));
                partners.truncate(KEPT_GROUNDS);
                thinned.bodies.push(self.proxies.get(slot).body);
            }
            partners.drain(..).for_each(|(_, (purpose, key))| thinned.pairs[purpose as usize].push(key));
        }
        thinned.bodies.sort_unstable();
        thinned.bodies.dedup();
        thinned
    }

    /// It stops counting once it is past `most`.
    fn count_owned(&self, slot: Slot, most: usize) -> usize {
        let mut count = 0;
        let _ = self.visit_owned(slot, self.trees, |_, _| {
            count += 1;
            if count > most { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        count
    }

    fn visit_owned(
        &self,
        slot: Slot,
        trees: &[BoundsTree],
        mut each: impl FnMut(Slot, (Purpose, Key)) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let rank = self.rank(slot);
        let mut if_owned = |other: Slot| {
            let is_owned = self.proxies.get(other).mobility != Mobility::Moving || self.rank(other) < rank;
            let pair = is_owned.then(|| self.pair([slot.min(other), slot.max(other)])).flatten();
            pair.map_or(ControlFlow::Continue(()), |pair| each(other, pair))
        };
        trees.iter().try_for_each(|tree| tree.visit(&self.proxies.get(slot).bounds, &mut if_owned))
    }

    /// The largest come first. The bits of positive numbers sort as the numbers do.
    fn rank(&self, slot: Slot) -> (u64, Slot) {
        (!self.proxies.get(slot).size.to_bits(), slot)
    }

    fn pair(&self, pair: [Slot; 2]) -> Option<(Purpose, Key)> {
        let sides = self.proxies.pair(pair);
        if !(sides[0].bounds.overlaps(&sides[1].bounds) && self.model.may_collide(pair[0], pair[1])) {
            return None;
        } else if sides.iter().any(|side| side.mobility == Mobility::Asleep) {
            return Some((Purpose::Waking, key(pair)));
        }
        match Stand::ground_side(sides) {
            Some(side) => Some((Purpose::Ground, key([pair[1 - side], pair[side]]))),
            None => sides[0].ball().overlaps(&sides[1].ball()).then_some((Purpose::Hulls, key(pair))),
        }
    }
}
