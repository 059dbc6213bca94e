//! New contact points take over the impulses of the last step's.

use super::proxy::Proxy;
use super::{Contact, ContactPoint, Contacts};
use crate::geometry::MAX_POINTS;
use crate::math::Vector;
use crate::model::Slot;

/// A load does not pass between contacts whose normals have a smaller cosine.
const LEAST_COSINE: f64 = 0.7;

/// A point that has moved by less than this share of the smaller collider's size is the same point.
const SAME_PLACE: f64 = 1e-3;

/// For a contact's new points, from the `earlier` ones of the same pair. The closest old and new points are
/// matched first. They are compared by their arms on the smaller collider, which stay the same whether it rests,
/// slides or rolls.
#[inline]
pub(super) fn inherit(points: &mut [ContactPoint], earlier: &[ContactPoint], sides: [&Proxy; 2]) {
    let side = usize::from(sides[1].size < sides[0].size);
    let distance = |new: &ContactPoint, old: &ContactPoint| new.arms[side].distance_squared(old.arms[side]);
    let near = SAME_PLACE * sides[side].size;
    if points.len() == earlier.len()
        && points.iter().zip(earlier).all(|(new, old)| distance(new, old) < near * near)
    {
        return points.iter_mut().zip(earlier).for_each(|(new, old)| new.take_over(old, 1.0));
    }
    let mut distances = [[f64::INFINITY; MAX_POINTS]; MAX_POINTS];
    for (row, new) in distances.iter_mut().zip(&*points) {
        row.iter_mut().zip(earlier).for_each(|(entry, old)| *entry = distance(new, old));
    }
    for _ in 0..points.len().min(earlier.len()) {
        let entries = distances.as_flattened().iter().copied().enumerate();
        let (closest, _) =
            entries.fold((0, f64::INFINITY), |best, each| if each.1 < best.1 { each } else { best });
        let (new, old) = (closest / MAX_POINTS, closest % MAX_POINTS);
        points[new].take_over(&earlier[old], 1.0);
        distances[new] = [f64::INFINITY; MAX_POINTS];
        distances.iter_mut().for_each(|row| row[old] = f64::INFINITY);
    }
}

/// A point as its mover sees it, whichever side of the contact that is.
#[derive(Clone, Copy)]
struct Seen {
    point: usize,
    contact: usize,
    arm: Vector,
    /// Toward the mover.
    normal: Vector,
    /// Turns what acts on the second body into what acts on the mover.
    sign: f64,
    gap: f64,
    /// For an old point: the new one that has its load.
    heir: Option<usize>,
}

/// Passes a mover's loads on across triangles and colliders, as its contacts merge and split.
#[derive(Default)]
pub(super) struct Heirs {
    new: Vec<Seen>,
    old: Vec<Seen>,
    /// A distance, an old point and a new one.
    matches: Vec<(u64, usize, usize)>,
}

fn seen(index: usize, contact: &Contact, contacts: &Contacts, mover: Slot) -> impl Iterator<Item = Seen> {
    let side = usize::from(contact.colliders[1] == mover);
    let sign = if side == 1 { 1.0 } else { -1.0 };
    contact.points().map(move |point| {
        let ContactPoint { arms, gap, .. } = contacts.points[point];
        Seen { point, contact: index, arm: arms[side], normal: contact.normal * sign, sign, gap, heir: None }
    })
}

impl Heirs {
    /// For the contacts of `found` from `start` on. The closest points are matched first, and an old one that is left
    /// over adds its load to the closest new one, so the whole load is kept.
    pub fn share<'a>(
        &mut self,
        found: &mut Contacts,
        start: usize,
        old: impl Iterator<Item = &'a Contact> + Clone,
        earlier: &Contacts,
        mover: Slot,
        size: f64,
    ) {
        self.new.clear();
        self.new.extend(
            (start..found.pairs.len()).flat_map(|index| seen(index, &found.pairs[index], found, mover)),
        );
        self.old.clear();
        self.old.extend(
            old.clone().enumerate().flat_map(|(index, contact)| seen(index, contact, earlier, mover)),
        );
        self.matches.clear();
        for (from, old) in self.old.iter().enumerate() {
            // A load goes to a point that can bear it, rather than to a closer one that is yet to touch.
            let is_loaded = earlier.points[old.point].impulse != Vector::ZERO;
            for (to, new) in
                self.new.iter().enumerate().filter(|(_, new)| new.normal.dot(old.normal) > LEAST_COSINE)
            {
                let opening = if is_loaded { new.gap.max(0.0) / size } else { 0.0 };
                let distance = new.arm.distance_squared(old.arm) / (size * size)
                    + new.normal.distance_squared(old.normal)
                    + opening;
                self.matches.push((u64::from(!is_loaded) << 63 | distance.to_bits(), from, to));
            }
        }
        self.matches.sort_unstable();
        for is_left_over in [false, true] {
            for &(_, from, to) in &self.matches {
                let (old, new) = (&mut self.old[from], &self.new[to]);
                let (point, sign) = (&mut found.points[new.point], old.sign * new.sign);
                if old.heir.is_none() && (point.is_new || is_left_over) {
                    old.heir = Some(to);
                    if point.is_new {
                        point.take_over(&earlier.points[old.point], sign);
                    } else {
                        point.impulse += point.load_from(&earlier.points[old.point]) * sign;
                    }
                }
            }
        }
        // Rolling resistance goes with the load.
        for (points, contact) in
            self.old.chunk_by(|a, b| a.contact == b.contact).zip(old.filter(|old| !old.points().is_empty()))
        {
            let load = |old: &Seen| earlier.points[old.point].impulse.dot(contact.normal).max(0.0);
            let total: f64 = points.iter().map(load).sum();
            for (old, new) in
                points.iter().filter(|_| total > 0.0).filter_map(|old| Some((old, self.new[old.heir?])))
            {
                found.pairs[new.contact].resistance +=
                    contact.resistance * (old.sign * new.sign * load(old) / total);
            }
        }
    }
}
