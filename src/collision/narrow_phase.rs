//! Contact points for each near pair, matched with those of the last step.

use super::broad_phase::sort_key;
use super::proxy::{Proxies, Proxy};
use super::{Contact, ContactPoint, Contacts};
use crate::exec::Pool;
use crate::geometry::{MAX_POINTS, Manifold, manifold};
use crate::model::{BodyState, Slot};

const PAIRS_PER_TASK: usize = 256;

#[derive(Default)]
pub(super) struct NarrowPhase {
    found_by_task: Vec<Contacts>,
}

impl NarrowPhase {
    pub fn update(
        &mut self,
        pairs: &[[Slot; 2]],
        proxies: &Proxies,
        bodies: &[BodyState],
        contacts: &mut Contacts,
        pool: &mut Pool,
    ) {
        let tasks = pairs.len().div_ceil(PAIRS_PER_TASK);
        self.found_by_task.resize_with(tasks.max(self.found_by_task.len()), Contacts::default);
        let old = &*contacts;
        pool.run_chunks(&mut self.found_by_task[..tasks], 1, |task, found| {
            let found = &mut found[0];
            found.clear();
            let pairs = &pairs[task * PAIRS_PER_TASK..];
            let mut earlier = &old.pairs[old.pairs.partition_point(|contact| contact.colliders < pairs[0])..];
            for pair in pairs.iter().take(PAIRS_PER_TASK) {
                let sides = pair.map(|slot| proxies.get(slot));
                let Some(manifold) = within_reach(sides) else { continue };
                while earlier.first().is_some_and(|contact| sort_key(&contact.colliders) < sort_key(pair)) {
                    earlier = &earlier[1..];
                }
                let same = earlier.first().filter(|contact| contact.colliders == *pair);
                add_contact(
                    found,
                    *pair,
                    sides,
                    &manifold,
                    bodies,
                    same.map_or(&[], |same| &old.points[same.points()]),
                );
            }
        });
        contacts.clear();
        self.found_by_task[..tasks].iter().for_each(|found| contacts.append(found));
    }
}

pub(super) fn is_within_reach(sides: [&Proxy; 2]) -> bool {
    within_reach(sides).is_some()
}

/// The points that could close within the step, even if something else stops one of the two bodies.
#[inline]
fn within_reach([first, second]: [&Proxy; 2]) -> Option<Manifold> {
    // Testing these boxes keeps the result independent of the broad phase's roomier ones, and so of its past.
    if !first.bounds.overlaps(&second.bounds) {
        return None;
    }
    let mut manifold =
        manifold([&first.shape, &second.shape], [&first.pose, &second.pose], first.reach + second.reach)?;
    let approach = first.travel.dot(manifold.normal).max(0.0) - second.travel.dot(manifold.normal).min(0.0);
    manifold.points.retain(|point| point.gap <= first.margin + second.margin + approach);
    (!manifold.points.is_empty()).then_some(manifold)
}

fn add_contact(
    found: &mut Contacts,
    colliders: [Slot; 2],
    sides: [&Proxy; 2],
    manifold: &Manifold,
    bodies: &[BodyState],
    earlier: &[ContactPoint],
) {
    let (normal, first_point) = (manifold.normal, found.points.len());
    let origins = sides.map(|side| sides[0].pose.translation - bodies[side.body as usize].placement.center);
    found.points.extend(manifold.points.iter().map(|point| ContactPoint {
        arms: [origins[0] + point.position, origins[1] + point.position + normal * point.gap],
        gap: point.gap,
        triangles: [crate::schema::NO_TRIANGLE; 2],
        is_new: true,
        ..ContactPoint::default()
    }));
    inherit(&mut found.points[first_point..], earlier, usize::from(sides[1].size < sides[0].size));
    found.pairs.push(Contact {
        colliders,
        bodies: sides.map(|side| side.body),
        normal,
        material_slots: [0; 2],
        resistance: crate::math::Vector::ZERO,
        first_point: first_point as u32,
        point_count: manifold.points.len() as u32,
    });
}

/// Matches the closest old and new points first. They are compared by their arms on the smaller collider's
/// `side`, which stay the same whether it rests, slides or rolls.
fn inherit(points: &mut [ContactPoint], earlier: &[ContactPoint], side: usize) {
    let mut taken = [false; MAX_POINTS];
    for _ in 0..points.len().min(earlier.len()) {
        let mut closest = (f64::INFINITY, 0, 0);
        for (new, point) in points.iter().enumerate().filter(|(_, point)| point.is_new) {
            for (old, other) in earlier.iter().enumerate().filter(|&(old, _)| !taken[old]) {
                let distance = point.arms[side].distance_squared(other.arms[side]);
                if distance < closest.0 {
                    closest = (distance, new, old);
                }
            }
        }
        let (_, new, old) = closest;
        taken[old] = true;
        points[new] = ContactPoint {
            impulse: earlier[old].impulse,
            impact: earlier[old].impact,
            is_new: false,
            ..points[new]
        };
    }
}
