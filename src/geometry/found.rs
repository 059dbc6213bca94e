//! What a query finds, and how it ranks boxes on the way.

use super::Bounds;
use super::surface::{Facet, Surface};
use crate::math::Vector;
use crate::schema::NO_TRIANGLE;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Found {
    /// The gap, or how far a ray or a cast went. It is 0 in overlap.
    pub distance: f64,
    /// On the shape that was asked about. In overlap, it is in both.
    pub point: Vector,
    /// Out of that shape. In overlap it is against the motion, or zero without any.
    pub normal: Vector,
    pub triangle: u32,
    pub slot: u8,
}

impl Found {
    pub(super) fn new(distance: f64, point: Vector, normal: Vector) -> Self {
        Self { distance, point, normal, triangle: NO_TRIANGLE, slot: 0 }
    }
}

impl Surface<'_> {
    /// The least of what `measure` finds within the limit that it is given, and on a tie the lowest triangle's. With
    /// `any_will_do` it is the first. Boxes and facets are not scaled.
    pub(super) fn least(
        &self,
        limit: f64,
        any_will_do: bool,
        rank: impl Fn(&Bounds) -> Option<f64>,
        measure: impl Fn(&Facet, f64) -> Option<Found>,
    ) -> Option<Found> {
        let mut best: Option<Found> = None;
        self.search(limit, rank, |facet| {
            let (limit, triangle) = best.map_or((limit, NO_TRIANGLE), |best| (best.distance, best.triangle));
            if limit == 0.0 && triangle < facet.index {
                return limit;
            }
            match measure(facet, limit) {
                Some(found) if (found.distance, facet.index) < (limit, triangle) => {
                    best = Some(Found { triangle: facet.index, slot: facet.slot, ..found });
                    if any_will_do { -1.0 } else { found.distance }
                }
                _ => limit,
            }
        });
        best
    }
}

/// A box that moves along a line.
pub struct Beam {
    start: Bounds,
    inverse: Vector,
}

impl Beam {
    pub fn new(start: Bounds, direction: Vector) -> Self {
        // Infinity would give NaN where it meets a zero.
        let inverse = direction.recip().clamp(Vector::splat(-1e200), Vector::splat(1e200));
        Self { start: start.grown(start.rounding() + 1e-100), inverse }
    }

    /// The multiple of the direction at which it first meets `bounds`.
    #[inline]
    pub fn entry(&self, bounds: &Bounds) -> Option<f64> {
        let first = (bounds.low - self.start.high) * self.inverse;
        let second = (bounds.high - self.start.low) * self.inverse;
        let (enter, leave) =
            (first.min(second).max(Vector::ZERO).max_element(), first.max(second).min_element());
        (enter <= leave).then_some(enter)
    }
}
