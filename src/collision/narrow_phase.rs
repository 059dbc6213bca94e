//! Contact points for each near pair, matched with those of the last step.
//!
//! Two convex colliders of dynamic bodies are taken on their own. Every other pair is a mover and its ground, and is
//! put off until all of that mover's ground is known.

use super::broad_phase::sort_key;
use super::grounds::{Grounds, Stand};
use super::proxy::{Proxies, Proxy};
use super::warm_start::inherit;
use super::{Contact, ContactPoint, Contacts};
use crate::exec::Pool;
use crate::geometry::{self, Touch, TouchPoint, may_meet, touch};
use crate::math::Vector;
use crate::model::{BodyState, Model, Slot};
use crate::schema::NO_TRIANGLE;

const PAIRS_PER_TASK: usize = 256;

/// What contacts are found from.
#[derive(Clone, Copy)]
pub(super) struct Scene<'a> {
    pub model: &'a Model,
    pub proxies: &'a Proxies,
    pub bodies: &'a [BodyState],
    /// The last step's.
    pub earlier: &'a Contacts,
}

#[derive(Default)]
struct Task {
    found: Contacts,
    stands: Vec<Stand>,
}

#[derive(Default)]
pub(super) struct NarrowPhase {
    tasks: Vec<Task>,
    grounds: Grounds,
    chosen: Vec<[Slot; 2]>,
    /// Contacts before a revision, and those that it found.
    spares: [Contacts; 2],
}

impl NarrowPhase {
    /// Fills `contacts`.
    pub fn update(&mut self, pairs: &[[Slot; 2]], scene: Scene, contacts: &mut Contacts, pool: &mut Pool) {
        let count = pairs.len().div_ceil(PAIRS_PER_TASK);
        self.tasks.resize_with(count.max(self.tasks.len()), Task::default);
        let tasks = &mut self.tasks[..count];
        pool.run_chunks(tasks, 1, |index, task| {
            let pairs = &pairs[index * PAIRS_PER_TASK..];
            task[0].run(&pairs[..pairs.len().min(PAIRS_PER_TASK)], scene);
        });
        self.grounds.update(tasks.iter().flat_map(|task| &task.stands), scene, pool);

        contacts.clear();
        let mut on_ground = self.grounds.contacts().peekable();
        for Task { found, .. } in tasks {
            let mut rest = &found.pairs[..];
            while let Some(last) = rest.last()
                && let Some((contact, points)) =
                    on_ground.next_if(|(next, _)| next.colliders < last.colliders)
            {
                let before = rest.iter().take_while(|own| own.colliders < contact.colliders).count();
                contacts.extend(&rest[..before], &found.points);
                contacts.push(contact, points);
                rest = &rest[before..];
            }
            contacts.extend(rest, &found.points);
        }
        on_ground.for_each(|(contact, points)| contacts.push(contact, points));
    }

    /// Finds anew the contacts of the bodies that have `changed`.
    pub fn revise(
        &mut self,
        pairs: &[[Slot; 2]],
        changed: impl Fn(Slot) -> bool,
        scene: Scene,
        contacts: &mut Contacts,
        pool: &mut Pool,
    ) {
        let (mut chosen, [mut before, mut found]) =
            (std::mem::take(&mut self.chosen), std::mem::take(&mut self.spares));
        chosen.clear();
        chosen.extend(
            pairs.iter().filter(|pair| pair.iter().any(|&slot| changed(scene.proxies.get(slot).body))),
        );
        self.update(&chosen, scene, &mut found, pool);
        std::mem::swap(contacts, &mut before);
        contacts.clear();
        let mut rest = 0;
        for (kept, points) in before.iter().filter(|(contact, _)| !contact.bodies.into_iter().any(&changed)) {
            let count = found.pairs[rest..].iter().take_while(|new| new.colliders < kept.colliders).count();
            contacts.extend(&found.pairs[rest..rest + count], &found.points);
            contacts.push(kept, points);
            rest += count;
        }
        contacts.extend(&found.pairs[rest..], &found.points);
        (self.chosen, self.spares) = (chosen, [before, found]);
    }
}

impl Task {
    fn run(&mut self, pairs: &[[Slot; 2]], scene: Scene) {
        self.found.clear();
        self.stands.clear();
        let old = scene.earlier;
        let mut earlier = &old.pairs[old.pairs.partition_point(|contact| contact.colliders < pairs[0])..];
        for &pair in pairs {
            let sides = pair.map(|slot| scene.proxies.get(slot));
            // Testing these boxes keeps the result independent of the broad phase's roomier ones, and so of its past.
            if !sides[0].bounds.overlaps(&sides[1].bounds) {
                continue;
            }
            if let Some(stand) = Stand::of(pair, sides) {
                self.stands.extend(may_meet(sides.map(|side| &**side)).then_some(stand));
                continue;
            }
            let start = self.found.pairs.len();
            if !add_touch(&mut self.found, pair, sides, scene.bodies) {
                continue;
            }
            while earlier.first().is_some_and(|contact| sort_key(&contact.colliders) < sort_key(&pair)) {
                earlier = &earlier[1..];
            }
            if let Some(same) = earlier.first().filter(|contact| contact.colliders == pair) {
                inherit(&mut self.found, start, same, old, sides);
            }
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

/// Adds the contact of two colliders' hulls, if they have one.
#[inline]
pub(super) fn add_touch(
    found: &mut Contacts,
    colliders: [Slot; 2],
    sides: [&Proxy; 2],
    bodies: &[BodyState],
) -> bool {
    let swept = sides.map(|side| &**side);
    let Some(main) = touch(swept) else { return false };
    let mut add = |touch: &Touch, origin: Vector| {
        let origins = origins(origin, sides, bodies);
        let contact = Contact::new(colliders, sides.map(|side| side.body), touch.normal(), [0; 2]);
        found.add(&contact, touch.points.iter().map(|point| new_point(point, origins, [NO_TRIANGLE; 2])));
    };
    add(&main, swept[0].pose.translation);
    if let Some((touch, origin)) = main.of_kernel(swept) {
        add(&touch, origin);
    }
    true
}

/// From each side's centre of mass to `origin`.
#[inline]
pub(super) fn origins(origin: Vector, sides: [&Proxy; 2], bodies: &[BodyState]) -> [Vector; 2] {
    sides.map(|side| origin - bodies[side.body as usize].placement.center)
}

#[inline]
pub(super) fn new_point(point: &TouchPoint, origins: [Vector; 2], triangles: [u32; 2]) -> ContactPoint {
    ContactPoint {
        arms: [origins[0] + point.positions[0], origins[1] + point.positions[1]],
        gap: point.gap,
        triangles,
        is_new: true,
        ..ContactPoint::default()
    }
}
