//! The contacts of one step.

use std::collections::BTreeSet;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::pair_list::{Key, key};
use crate::exec::make_room;
use crate::geometry::MAX_POINTS;
use crate::math::Vector;
use crate::model::{Model, Slot};
use crate::schema::NO_TRIANGLE;

/// In m.
const SPRUNG_GAP: f64 = 0.01;

/// Where two colliders touch with one normal, or may within the step. A concave one may have several such.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Contact {
    /// The lower slot first.
    pub colliders: [Slot; 2],
    pub bodies: [Slot; 2],
    /// From the first to the second.
    pub normal: Vector,
    /// The material slot of each side.
    pub material_slots: [u8; 2],
    /// The angular impulse against rolling and spinning, like `ContactPoint::impulse`.
    pub resistance: Vector,
    /// Whether it was found with the rest of its mover's ground.
    pub(super) is_on_ground: bool,
    /// In m: how far its surfaces may yet move before it has to be found anew.
    pub(super) leeway: f32,
    first_point: u32,
    point_count: u8,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct ContactPoint {
    /// From each body's centre of mass to the point on its surface.
    pub arms: [Vector; 2],
    /// Negative where the colliders overlap.
    pub gap: f64,
    /// On the second body, in world axes: the last step's, until this step's is solved.
    pub impulse: Vector,
    /// If the gap closed: in the last step, until this step is solved. Single precision, since points are many.
    impact: [f32; 4],
    /// At most one side meets the other as triangles.
    triangle: u32,
    is_triangle_second: bool,
    /// Whether it passed a rebound on. Its impulse is then no guide to the next step.
    pub has_rebounded: bool,
    /// Whether the point was not there in the last step.
    pub is_new: bool,
}

/// The step that closes a gap only brakes the bodies. The next one stops them, and makes them rebound.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Impact {
    /// How fast the surfaces met, along the normal. Zero if there was no impact.
    pub speed: f64,
    /// What the speed of approach gains in a step without the contact.
    pub gain: f64,
    /// The speed of approach at the start of the closing step.
    pub approach: f64,
    /// What the closing step took from the bodies.
    pub energy: f64,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Contacts {
    /// Sorted by `colliders`.
    pub pairs: Vec<Contact>,
    pub points: Vec<ContactPoint>,
}

impl Contact {
    /// It has no points until it is added to a list.
    #[inline]
    pub(super) fn new(
        colliders: [Slot; 2],
        bodies: [Slot; 2],
        normal: Vector,
        material_slots: [u8; 2],
    ) -> Self {
        Self {
            colliders,
            bodies,
            normal,
            material_slots,
            resistance: Vector::ZERO,
            is_on_ground: false,
            leeway: 0.0,
            first_point: 0,
            point_count: 0,
        }
    }

    #[inline]
    pub(super) fn key(&self) -> Key {
        key(self.colliders)
    }

    /// The same, with its points elsewhere.
    #[inline]
    pub(super) fn with_points_at(&self, first_point: usize) -> Self {
        Self { first_point: first_point as u32, ..*self }
    }

    #[inline]
    pub(super) fn with_leeway(&self, leeway: f32) -> Self {
        Self { leeway, is_on_ground: false, ..*self }
    }

    #[inline]
    pub fn points(&self) -> Range<usize> {
        self.first_point as usize..self.first_point as usize + self.point_count as usize
    }
}

impl ContactPoint {
    /// `triangles` are the host's index of the triangle on each side, or `NO_TRIANGLE`.
    #[inline]
    pub(super) fn new(arms: [Vector; 2], gap: f64, triangles: [u32; 2]) -> Self {
        let is_triangle_second = triangles[0] == NO_TRIANGLE;
        let triangle = triangles[usize::from(is_triangle_second)];
        Self { arms, gap, triangle, is_triangle_second, is_new: true, ..Self::default() }
    }

    pub fn triangle(&self, side: usize) -> u32 {
        if side == usize::from(self.is_triangle_second) { self.triangle } else { NO_TRIANGLE }
    }

    #[inline]
    pub fn impact(&self) -> Impact {
        let [speed, gain, approach, energy] = self.impact;
        Impact { speed: speed.into(), gain: gain.into(), approach: approach.into(), energy: energy.into() }
    }

    #[inline]
    pub fn set_impact(&mut self, Impact { speed, gain, approach, energy }: Impact) {
        self.impact = [speed as f32, gain as f32, approach as f32, energy as f32];
    }

    /// `sign` is negative if the two bodies have changed places.
    #[inline]
    pub(super) fn take_over(&mut self, old: &Self, sign: f64) {
        (self.impulse, self.impact) = (self.load_from(old) * sign, old.impact);
        (self.has_rebounded, self.is_new) = (old.has_rebounded, false);
    }

    /// A point that has sprung open is under no load, however great the old one's was.
    #[inline]
    pub(super) fn load_from(&self, old: &Self) -> Vector {
        if self.gap > SPRUNG_GAP && self.gap > old.gap + SPRUNG_GAP { Vector::ZERO } else { old.impulse }
    }
}

impl Contacts {
    pub(super) fn clear(&mut self) {
        self.pairs.clear();
        self.points.clear();
    }

    #[inline(always)]
    pub(super) fn add(&mut self, contact: &Contact, points: impl ExactSizeIterator<Item = ContactPoint>) {
        make_room(&mut self.pairs, 1);
        make_room(&mut self.points, points.len());
        self.pairs.push(Contact {
            first_point: self.points.len() as u32,
            point_count: points.len() as u8,
            ..*contact
        });
        self.points.extend(points);
    }

    pub(super) fn push(&mut self, contact: &Contact, points: &[ContactPoint]) {
        self.add(contact, points.iter().copied());
    }

    /// Keeps some of the contacts, whose points must be in their order.
    pub(super) fn retain(&mut self, mut keep: impl FnMut(&Contact, &[ContactPoint]) -> bool) {
        let mut end = 0;
        self.pairs.retain_mut(|contact| {
            let is_kept = keep(contact, &self.points[contact.points()]);
            if is_kept {
                self.points.copy_within(contact.points(), end);
                contact.first_point = end as u32;
                end = contact.points().end;
            }
            is_kept
        });
        self.points.truncate(end);
    }

    /// For contacts that have slept. They are to be found anew, since their bodies' last motion is forgotten.
    pub(super) fn append(&mut self, other: &Self) {
        other.iter().for_each(|(contact, points)| self.push(&Contact { leeway: 0.0, ..*contact }, points));
    }

    /// Has the contacts of these colliders found anew.
    pub fn expire(&mut self, colliders: &BTreeSet<Slot>) {
        if !colliders.is_empty() {
            for contact in self.pairs.iter_mut().filter(|contact| contact.leeway > 0.0) {
                if contact.colliders.iter().any(|slot| colliders.contains(slot)) {
                    contact.leeway = 0.0;
                }
            }
        }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (&Contact, &[ContactPoint])> {
        self.pairs.iter().map(|contact| (contact, &self.points[contact.points()]))
    }

    pub fn scale_impulses(&mut self, ratio: f64) {
        self.points.iter_mut().for_each(|point| point.impulse *= ratio);
        self.pairs
            .iter_mut()
            .for_each(|pair| (pair.resistance, pair.leeway) = (pair.resistance * ratio, 0.0));
    }

    /// For contacts that were read from outside. The next step drops those of colliders that have been destroyed.
    pub fn is_consistent(&self, model: &Model) -> bool {
        let is_between_colliders = |Contact { colliders, bodies, .. }: &Contact| {
            let is_on_its_body =
                |side: usize| model.colliders.get(colliders[side]).map(|own| own.body) == Some(bodies[side]);
            colliders.iter().any(|slot| model.changes.destroyed.contains(slot))
                || (colliders[0] < colliders[1]
                    && bodies[0] != bodies[1]
                    && is_on_its_body(0)
                    && is_on_its_body(1))
        };
        self.pairs.iter().all(|pair| {
            (1..=MAX_POINTS).contains(&pair.points().len())
                && pair.points().end <= self.points.len()
                && is_between_colliders(pair)
        })
    }
}
