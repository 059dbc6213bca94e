//! The pairs of colliders that are near each other.
//!
//! Each moving collider has a room, which is a box and a ball, and searches for neighbours only when it leaves that
//! room. The pairs are those whose rooms overlap and that may meet, in sorted order.

use std::collections::BTreeSet;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::buffers::run_on_slots;
use super::crowd::Crowd;
use super::grounds::Stand;
use super::pair_list::{Key, PairList, key};
use super::proxy::{Mobility, Proxies, Proxy};
use super::quota::Quota;
use crate::exec::{IDLE_ITEMS, Pool};
use crate::geometry::{Ball, Bounds, BoundsTree};
use crate::model::{Model, Slot};
use crate::schema::limits;

/// The room round a moving collider: this share of its size, up to a length in m.
const ROOM: (f64, f64) = (0.15, 0.05);
/// For how many more steps its room holds a collider that keeps its velocity. It looks no further than its own size, or
/// the grains of a falling heap would each be paired with dozens.
const STEPS_AHEAD: f64 = 2.0;
const CHECKS_PER_TASK: usize = 1024;
const SEARCHES_PER_TASK: usize = 64;

/// All that a search reads of most of the colliders that it finds.
#[derive(Clone, Copy, Default)]
struct Entry {
    /// Of its room.
    ball: Ball,
    body: Slot,
    mobility: Mobility,
    /// Whether it is dynamic and convex, and no filter keeps it from any collider of another body.
    is_plain: bool,
}

/// What is done with a pair.
#[derive(Clone, Copy)]
pub(super) enum Purpose {
    /// The two meet on their own. The lower slot is first.
    Hulls,
    /// A mover, and then one collider of its ground.
    Ground,
    /// One collider is asleep, and the other may wake it. The lower slot is first.
    Waking,
}

#[derive(Default)]
struct Task {
    /// By `Purpose`.
    found: [Vec<Key>; 3],
    queue: Vec<Slot>,
}

#[derive(Default)]
pub(super) struct BroadPhase {
    /// By slot, like the next three. Each moving collider's `Swept::ball`, where many fit in the cache.
    balls: Vec<Ball>,
    rooms: Vec<Bounds>,
    entries: Vec<Entry>,
    /// Whether its pairs are to be found anew in this update.
    is_searching: Vec<AtomicBool>,
    /// By `Mobility`.
    trees: [BoundsTree; 3],
    /// By `Purpose`.
    pairs: [PairList; 3],
    searchers: Vec<Slot>,
    tasks: Vec<Task>,
    /// Whether all the above is of another state of the world, until the next update.
    is_outdated: bool,
    /// Whether pairs are missing, so that the next update has to find all anew.
    is_thinned: bool,
    /// The bodies that have given up pairs, sorted.
    crowded: Vec<Slot>,
}

impl BroadPhase {
    /// For a world whose state is replaced, in which every collider then counts as touched. Whether two plain colliders
    /// are a pair depends only on their rooms, so those that are plain in both states keep theirs.
    pub fn outdated(self) -> Self {
        Self { is_outdated: true, ..self }
    }

    /// The slots, of either state, whose pairs do not carry over.
    fn outdated_slots(&self, model: &Model, proxies: &Proxies) -> BTreeSet<Slot> {
        let carries_over = |slot: Slot, old: &Entry| {
            proxies.find(slot).is_some_and(|new| {
                (old.is_plain && is_plain(model, slot, new) && old.body == new.body)
                    && (old.mobility, new.mobility) == (Mobility::Moving, Mobility::Moving)
            })
        };
        (0..)
            .zip(&self.entries)
            .filter(|&(slot, old)| !carries_over(slot, old))
            .map(|(slot, _)| slot)
            .collect()
    }

    pub fn pairs(&self, purpose: Purpose) -> &[Key] {
        self.pairs[purpose as usize].keys()
    }

    pub fn balls(&self) -> &[Ball] {
        &self.balls
    }

    /// The sleeping colliders that overlap `bounds`, in no stated order.
    pub fn sleepers_near<'a>(&self, bounds: &Bounds, queue: &'a mut Vec<Slot>) -> &'a [Slot] {
        self.trees[Mobility::Asleep as usize].query(bounds, queue)
    }

    /// `moved` is sorted, and has every moving collider that was touched, or placed or widened since the last update.
    pub fn update(
        &mut self,
        model: &Model,
        proxies: &Proxies,
        touched: &BTreeSet<Slot>,
        moved: &[Slot],
        pool: &mut Pool,
    ) {
        let most = limits::near_pairs(model.colliders.slot_count());
        self.crowded.clear();
        self.revise(model, proxies, (touched, moved), most, pool);
        if !self.is_thinned && self.pairs.iter().map(|list| list.keys().len()).sum::<usize>() <= most {
            return;
        }
        // Rooms hold more pairs than the colliders have, and how many more depends on the past.
        if (Crowd { model, proxies, trees: &self.trees }).has_more_pairs_than(most) {
            self.thin(model, proxies, pool);
        } else if self.is_thinned {
            self.revise(model, proxies, (touched, moved), usize::MAX, pool);
        }
    }

    /// Leaves only as many pairs as the limit on contacts has room for.
    pub fn thin(&mut self, model: &Model, proxies: &Proxies, pool: &mut Pool) {
        let thinned = Crowd { model, proxies, trees: &self.trees }.thinned();
        for (list, pairs) in self.pairs.iter_mut().zip(&thinned.pairs) {
            list.revise(|_| true, std::iter::once(&pairs[..]), pool);
        }
        (self.is_thinned, self.crowded) = (true, thinned.bodies);
    }

    pub fn is_thinned(&self) -> bool {
        self.is_thinned
    }

    pub fn crowded(&self) -> &[Slot] {
        &self.crowded
    }

    /// It gives up once it has found the `most` new pairs.
    fn revise(
        &mut self,
        model: &Model,
        proxies: &Proxies,
        (touched, moved): (&BTreeSet<Slot>, &[Slot]),
        most: usize,
        pool: &mut Pool,
    ) {
        let count = model.colliders.slot_count().max(self.entries.len());
        self.balls.resize(count, Ball::default());
        self.rooms.resize(count, Bounds::default());
        self.entries.resize(count, Entry::default());
        self.is_searching.resize_with(count, AtomicBool::default);
        let outdated = std::mem::take(&mut self.is_outdated).then(|| self.outdated_slots(model, proxies));
        let all = std::mem::take(&mut self.is_thinned).then(|| (0..count as Slot).collect());
        let moved = if all.is_some() { proxies.moving() } else { moved };
        let touched = all.as_ref().or(outdated.as_ref()).unwrap_or(touched);
        if !self.mark_strays(proxies, moved, pool) && touched.is_empty() {
            return;
        }
        self.searchers.clear();
        for &slot in touched {
            self.admit(model, slot, proxies.find(slot));
        }
        self.searchers.extend(moved.iter().filter(|&&slot| self.is_searching[slot as usize].load(Relaxed)));
        for &slot in &self.searchers {
            let (proxy, index) = (proxies.get(slot), slot as usize);
            (self.rooms[index], self.entries[index].ball) = room(proxy);
            self.trees[proxy.mobility as usize].place(slot, self.rooms[index]);
        }
        self.trees.iter_mut().for_each(BoundsTree::settle);

        let (mut tasks, count) =
            (std::mem::take(&mut self.tasks), self.searchers.len().div_ceil(SEARCHES_PER_TASK));
        tasks.resize_with(tasks.len().clamp(count, count + IDLE_ITEMS / SEARCHES_PER_TASK), Task::default);
        let quota = Quota::new(most);
        pool.run_chunks(&mut tasks[..count], 1, |index, task| {
            let found = |task: &Task| task.found.iter().map(Vec::len).sum();
            task[0].found.iter_mut().for_each(Vec::clear);
            for &slot in self.searchers[index * SEARCHES_PER_TASK..].iter().take(SEARCHES_PER_TASK) {
                if !quota.would_be_spent_by(found(&task[0])) {
                    self.search(slot, model, proxies, &mut task[0]);
                }
            }
            quota.spend(found(&task[0]));
        });
        self.is_thinned = quota.is_spent();
        let is_searching = &self.is_searching[..];
        for (purpose, pairs) in self.pairs.iter_mut().enumerate().filter(|_| !self.is_thinned) {
            let found = tasks[..count].iter().map(|task| &task.found[purpose][..]);
            pairs.revise(|slot| is_searching[slot as usize].load(Relaxed), found, pool);
        }
        // Each task in turn may be the one that fills its lists before the quota is spent.
        if self.is_thinned {
            tasks.clear();
        }
        self.searchers
            .iter()
            .chain(touched)
            .for_each(|&slot| is_searching[slot as usize].store(false, Relaxed));
        self.tasks = tasks;
    }

    /// Marks those that have left their rooms, and says if there are any.
    fn mark_strays(&mut self, proxies: &Proxies, moved: &[Slot], pool: &mut Pool) -> bool {
        let has_any = AtomicBool::new(false);
        run_on_slots(pool, &mut self.balls, moved, CHECKS_PER_TASK, |slots, balls| {
            let mut has_own = false;
            for &slot in slots {
                let (proxy, index) = (proxies.get(slot), slot as usize);
                let ball = proxy.ball();
                let has_left =
                    !(self.rooms[index].contains(&proxy.bounds) & self.entries[index].ball.contains(&ball));
                balls[(slot - slots[0]) as usize] = ball;
                self.is_searching[index].store(has_left, Relaxed);
                has_own |= has_left;
            }
            has_any.fetch_or(has_own, Relaxed);
        });
        has_any.into_inner()
    }

    /// For a collider that was made, changed or destroyed.
    fn admit(&mut self, model: &Model, slot: Slot, proxy: Option<&Proxy>) {
        let entry = &mut self.entries[slot as usize];
        self.is_searching[slot as usize].store(true, Relaxed);
        if proxy.is_none_or(|proxy| proxy.mobility != entry.mobility) {
            self.trees[entry.mobility as usize].remove(slot);
        }
        entry.is_plain = proxy.is_some_and(|proxy| is_plain(model, slot, proxy));
        let Some(proxy) = proxy else { return };
        (entry.body, entry.mobility) = (proxy.body, proxy.mobility);
        self.searchers.extend((proxy.mobility != Mobility::Moving).then_some(slot));
    }

    fn search(&self, slot: Slot, model: &Model, proxies: &Proxies, Task { found, queue }: &mut Task) {
        let own = &self.entries[slot as usize];
        let is_moving = own.mobility == Mobility::Moving;
        for (index, tree) in self.trees[..if is_moving { 3 } else { 1 }].iter().enumerate() {
            let near = tree.query(&self.rooms[slot as usize], queue);
            let is_plain = own.is_plain && is_moving && index == Mobility::Moving as usize;
            // Plain pairs are most, and are taken without a branch, since none could be predicted.
            let mut end = found[Purpose::Hulls as usize].len();
            found[Purpose::Hulls as usize].resize(end + near.len(), 0);
            for &other in near {
                let entry = &self.entries[other as usize];
                let pair = [slot.min(other), slot.max(other)];
                // Of two that both search, the lower slot reports the pair.
                let is_own = (other > slot) | !self.is_searching[other as usize].load(Relaxed);
                let is_new = is_own & (entry.body != own.body);
                found[Purpose::Hulls as usize][end] = key(pair);
                if is_plain & entry.is_plain {
                    end += usize::from(is_new & own.ball.overlaps(&entry.ball));
                } else if is_new && model.may_collide(slot, other) {
                    let is_asleep = own.mobility == Mobility::Asleep || entry.mobility == Mobility::Asleep;
                    match Stand::ground_side(proxies.pair(pair)) {
                        _ if is_asleep => found[Purpose::Waking as usize].push(key(pair)),
                        Some(side) => found[Purpose::Ground as usize].push(key([pair[1 - side], pair[side]])),
                        None => end += usize::from(own.ball.overlaps(&entry.ball)),
                    }
                }
            }
            found[Purpose::Hulls as usize].truncate(end);
        }
    }
}

fn is_plain(model: &Model, slot: Slot, proxy: &Proxy) -> bool {
    proxy.is_dynamic && proxy.shape.is_convex() && model.is_unfiltered(slot)
}

fn room(proxy: &Proxy) -> (Bounds, Ball) {
    if proxy.mobility != Mobility::Moving {
        return (proxy.bounds, Ball { radius: f64::INFINITY, ..proxy.ball() });
    }
    let ahead = (proxy.travel * STEPS_AHEAD).clamp_length_max(proxy.size);
    let room = (ROOM.0 * proxy.size).min(ROOM.1);
    let Ball { center, radius } = proxy.ball();
    let ball = Ball { center: center + ahead / 2.0, radius: radius + ahead.length() / 2.0 + room };
    (proxy.bounds.swept(ahead).grown(room), ball)
}
