//! Contact points for each near pair, matched with those of the last step.
//!
//! Two convex colliders of dynamic bodies are taken on their own. Every other pair is a mover and its ground, and is
//! taken with the rest of that mover's ground.

use super::Contacts;
use super::blows::Throw;
use super::broad_phase::Purpose;
use super::findings::{Findings, Scene, share_out};
use super::gather::Gather;
use super::grounds::{Grounds, Stand, by_mover};
use super::pair_list::{Key, slots};
use super::proxy::Proxy;
use crate::exec::{IDLE_ITEMS, Pool};
use crate::geometry::{self, may_meet, touch};

const PAIRS_PER_TASK: usize = 512;
/// So many pairs are sifted at a time.
const BATCH: usize = 128;

#[derive(Default)]
struct Task {
    /// Its contacts are sorted.
    findings: Findings,
    /// What `by_mover` gives for the last step's contacts among its keys.
    on_ground: Vec<Key>,
}

#[derive(Default)]
pub(super) struct NarrowPhase {
    tasks: Vec<Task>,
    task_count: usize,
    grounds: Grounds,
    gather: Gather,
}

impl NarrowPhase {
    /// Finds the contacts of every pair, or after a strike those that it has changed.
    pub fn update(&mut self, scene: Scene, pool: &mut Pool) {
        let is_first = !scene.blows.has_struck();
        if is_first {
            let cuts = scene.broad_phase.pairs(Purpose::Hulls).iter().step_by(PAIRS_PER_TASK).skip(1);
            self.task_count = share_out(&mut self.tasks, cuts.copied());
        }
        let tasks = &mut self.tasks[..self.task_count];
        pool.run_chunks(tasks, 1, |_, task| task[0].run(scene));
        if is_first {
            self.grounds.begin(tasks.iter().map(|task| &task.on_ground[..]), scene);
        }
        self.grounds.update(scene, pool);
    }

    /// Those of the latest update.
    pub fn throws(&self) -> impl Iterator<Item = &Throw> {
        let own = self.tasks[..self.task_count].iter().map(|task| &task.findings);
        own.chain(self.grounds.findings()).flat_map(|findings| &findings.throws)
    }

    /// Overwrites `contacts` with all that were found, and returns their worst overlap.
    pub fn gather(&mut self, contacts: &mut Contacts, pool: &mut Pool) -> f64 {
        self.leave_room();
        let tasks = &self.tasks[..self.task_count];
        self.gather.run(tasks.len(), |task| &tasks[task].findings, &self.grounds, contacts, pool)
    }

    /// As a heap lands, each task in turn has many contacts. If all kept that room, it would be twice what is used.
    fn leave_room(&mut self) {
        let active =
            || self.tasks[..self.task_count].iter().map(|task| &task.findings).chain(self.grounds.findings());
        if !active().any(Findings::has_grown) {
            return;
        }
        let used: usize = active().map(|own| own.contacts.points.len()).sum();
        let all = self.tasks.iter().map(|task| &task.findings).chain(self.grounds.findings());
        let may_shrink =
            all.map(|own| own.contacts.points.capacity()).sum::<usize>() > used + used / 4 + IDLE_ITEMS;
        if may_shrink {
            self.tasks.truncate(self.task_count);
        }
        let own = self.tasks[..self.task_count].iter_mut().map(Task::as_mut);
        own.chain(self.grounds.findings_mut()).for_each(|findings| findings.leave_room(may_shrink));
    }
}

impl AsMut<Findings> for Task {
    fn as_mut(&mut self) -> &mut Findings {
        &mut self.findings
    }
}

impl Task {
    fn run(&mut self, scene: Scene) {
        let pairs = self.findings.begin(scene.broad_phase.pairs(Purpose::Hulls), scene);
        let (all, keys, kept) =
            (&scene.earlier.pairs, self.findings.keys.clone(), self.findings.contacts.pairs.len());
        let (balls, is_first) = (scene.broad_phase.balls(), !scene.blows.has_struck());
        let start = all.partition_point(|contact| contact.key() < keys.start);
        let (mut earlier, mut batch) = (&all[start..], [0; BATCH]);
        let had = self.findings.contacts.points.len();
        for pairs in pairs.chunks(BATCH).take_while(|_| !scene.quota.is_spent()) {
            // Testing the exact balls and boxes keeps the result independent of the broad phase's rooms, and so of its
            // past. The balls sift without a branch, since none could be predicted.
            let mut count = 0;
            for &pair in pairs {
                let [first, second] = slots(pair);
                batch[count % BATCH] = pair;
                count += usize::from(
                    scene.blows.concerns([first, second])
                        && balls[first as usize].overlaps(&balls[second as usize]),
                );
            }
            let mut close = 0;
            for index in 0..count {
                let [first, second] = scene.proxies.pair(slots(batch[index]));
                batch[close % BATCH] = batch[index];
                close += usize::from(first.bounds.overlaps(&second.bounds));
            }
            for &pair in &batch[..close] {
                while earlier.first().is_some_and(|contact| contact.key() < pair) {
                    earlier = &earlier[1..];
                }
                let old = earlier.first().filter(|contact| contact.key() == pair);
                self.findings.add_touch(slots(pair), scene.proxies.pair(slots(pair)), old, scene);
            }
        }
        scene.quota.spend(self.findings.contacts.points.len() - had);
        if is_first {
            let own = (start..all.len()).take_while(|&index| all[index].key() < keys.end);
            self.on_ground.clear();
            self.on_ground.extend(own.filter_map(|index| by_mover(index, scene)));
        } else if self.findings.contacts.pairs.len() > kept {
            self.findings
                .contacts
                .pairs
                .sort_unstable_by_key(|contact| (contact.key(), contact.points().start));
        }
    }
}

/// Whether a pair has a point that could close within the step.
pub(super) fn is_within_reach(sides: [&Proxy; 2]) -> bool {
    let swept = sides.map(|side| &**side);
    may_meet(swept)
        && match Stand::ground_side(sides) {
            Some(ground) => geometry::is_within_reach([swept[ground], swept[1 - ground]]),
            None => touch(swept).is_some(),
        }
}
