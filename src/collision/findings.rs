//! What one task of the narrow phase finds. The last step's contacts stay as they are until every task is done.

use std::ops::Range;

use super::blows::{Blows, Throw, find_throws, may_throw};
use super::broad_phase::BroadPhase;
use super::pair_list::Key;
use super::proxy::{Proxies, Proxy};
use super::quota::Quota;
use super::recycling::{leeway, recycle};
use super::warm_start::inherit;
use super::{Contact, ContactPoint, Contacts};
use crate::geometry::{Glance, Swept, TouchPoint, glance_at_box, glance_at_sphere, glance_at_wheel, touch};
use crate::math::Vector;
use crate::model::{BodyState, Model, Slot};
use crate::schema::NO_TRIANGLE;

/// What contacts are found from.
#[derive(Clone, Copy)]
pub(super) struct Scene<'a> {
    pub model: &'a Model,
    pub proxies: &'a Proxies,
    pub broad_phase: &'a BroadPhase,
    pub blows: &'a Blows,
    pub bodies: &'a [BodyState],
    /// The last step's.
    pub earlier: &'a Contacts,
    /// Of contact points.
    pub quota: &'a Quota,
}

#[derive(Default)]
pub(super) struct Findings {
    /// The pairs that are this task's throughout the step.
    pub keys: Range<Key>,
    /// After a strike, some points belong to no contact.
    pub contacts: Contacts,
    /// How many those are.
    pub dropped_points: usize,
    /// Of the contacts that were found since the last strike.
    pub throws: Vec<Throw>,
    /// Of its two lists together, when they were last given room.
    capacity: usize,
}

/// Gives every key to one of the first `tasks`, with a new task from each cut on. Returns how many that took.
pub(super) fn share_out<T: Default + AsMut<Findings>>(
    tasks: &mut Vec<T>,
    cuts: impl Iterator<Item = Key>,
) -> usize {
    let (mut count, mut start) = (0, 0);
    for end in cuts.chain([Key::MAX]) {
        tasks.resize_with(tasks.len().max(count + 1), T::default);
        tasks[count].as_mut().keys = start..end;
        (count, start) = (count + 1, end);
    }
    count
}

impl Findings {
    /// Drops what is to be found anew, and returns this task's share of `pairs`.
    pub fn begin<'a>(&mut self, pairs: &'a [Key], scene: Scene) -> &'a [Key] {
        self.throws.clear();
        if scene.blows.has_struck() {
            self.contacts.pairs.retain(|contact| {
                let is_dropped = scene.blows.concerns(contact.colliders);
                self.dropped_points += if is_dropped { contact.points().len() } else { 0 };
                !is_dropped
            });
        } else {
            self.contacts.clear();
            self.dropped_points = 0;
        }
        let place = |key: Key| pairs.partition_point(|&pair| pair < key);
        &pairs[place(self.keys.start)..place(self.keys.end)]
    }

    /// Adds the contact of two colliders' hulls, if they have one. It inherits from the `old` one of the same pair.
    #[inline(always)]
    pub fn add_touch(
        &mut self,
        colliders: [Slot; 2],
        sides: [&Proxy; 2],
        old: Option<&Contact>,
        scene: Scene,
    ) {
        let start = self.contacts.pairs.len();
        match glance_at_sphere([sides[0], sides[1]]) {
            Glance::Apart => return,
            Glance::Points(normal, [point]) => {
                let mut contact = Contact::new(colliders, [sides[0].body, sides[1].body], normal, [0; 2]);
                let mut point =
                    new_point(&point, origins(sides[0].pose.translation, sides), [NO_TRIANGLE; 2]);
                if let Some(old) = old {
                    contact.resistance = old.resistance;
                    match &scene.earlier.points[old.points()] {
                        [only] => point.take_over(only, 1.0),
                        several => point = heir_of(point, several, sides),
                    }
                }
                self.contacts.add(&contact, std::iter::once(point));
            }
            Glance::Unknown => self.add_manifold(colliders, sides, old, scene.earlier),
        }
        if may_throw(sides) {
            self.note_throws(start, scene);
        }
    }

    #[inline(never)]
    fn add_manifold(
        &mut self,
        colliders: [Slot; 2],
        sides: [&Proxy; 2],
        old: Option<&Contact>,
        earlier: &Contacts,
    ) {
        if old.is_some_and(|old| recycle(old, sides, earlier, &mut self.contacts)) {
            return;
        }
        let swept: [&Swept; 2] = [sides[0], sides[1]];
        let origin = swept[0].pose.translation;
        let mut add =
            |normal: Vector, points: &[TouchPoint], origin: Vector, old: Option<&Contact>, leeway: f32| {
                let mut contact = Contact::new(colliders, [sides[0].body, sides[1].body], normal, [0; 2]);
                contact.leeway = leeway;
                contact.resistance = old.map_or(Vector::ZERO, |old| old.resistance);
                let (origins, start) = (origins(origin, sides), self.contacts.points.len());
                self.contacts
                    .add(&contact, points.iter().map(|point| new_point(point, origins, [NO_TRIANGLE; 2])));
                if let Some(old) = old {
                    inherit(&mut self.contacts.points[start..], &earlier.points[old.points()], sides);
                }
            };
        match &glance_at_box(swept) {
            Glance::Apart => return,
            Glance::Points(normal, points) => return add(*normal, points, origin, old, leeway(sides)),
            Glance::Unknown => {}
        }
        match &glance_at_wheel(swept) {
            Glance::Apart => return,
            Glance::Points(normal, points) => return add(*normal, points, origin, old, leeway(sides)),
            Glance::Unknown => {}
        }
        let Some(main) = &touch(swept) else { return };
        let of_kernel = main.of_kernel(swept);
        // Only a pair's first contact would last.
        add(main.normal(), &main.points, origin, old, if of_kernel.is_some() { 0.0 } else { leeway(sides) });
        if let Some((touch, origin)) = &of_kernel {
            add(touch.normal(), &touch.points, *origin, None, 0.0);
        }
    }

    /// For the contacts from `start` on.
    pub fn note_throws(&mut self, start: usize, scene: Scene) {
        for contact in &self.contacts.pairs[start..] {
            find_throws(contact, &self.contacts.points[contact.points()], scene, &mut self.throws);
        }
    }

    pub fn has_grown(&self) -> bool {
        self.capacity != self.contacts.pairs.capacity() + self.contacts.points.capacity()
    }

    /// Leaves an eighth of each list free. If all tasks do so whenever one has grown, none is ever about to.
    pub fn leave_room(&mut self, may_shrink: bool) {
        let Contacts { pairs, points } = &mut self.contacts;
        if may_shrink {
            pairs.shrink_to(pairs.len() + pairs.len() / 8 + 4);
            points.shrink_to(points.len() + points.len() / 8 + 16);
        }
        pairs.reserve_exact(pairs.len() / 8 + 4);
        points.reserve_exact(points.len() / 8 + 16);
        self.capacity = pairs.capacity() + points.capacity();
    }
}

#[cold]
fn heir_of(mut point: ContactPoint, earlier: &[ContactPoint], sides: [&Proxy; 2]) -> ContactPoint {
    inherit(std::slice::from_mut(&mut point), earlier, sides);
    point
}

/// From each side's centre of mass to `origin`.
#[inline]
pub(super) fn origins(origin: Vector, [first, second]: [&Proxy; 2]) -> [Vector; 2] {
    [origin - first.pose.translation + first.arm, origin - second.pose.translation + second.arm]
}

#[inline]
pub(super) fn new_point(point: &TouchPoint, origins: [Vector; 2], triangles: [u32; 2]) -> ContactPoint {
    ContactPoint::new(
        [origins[0] + point.positions[0], origins[1] + point.positions[1]],
        point.gap,
        triangles,
    )
}
