//! The gap between two convex pieces, or how far one can move before it meets the other.

use super::Bounds;
use super::form::Form;
use super::found::Found;
use super::gjk::{Vertex, closest};
use super::hull::greatest;
use crate::math::{Transform, Vector};

/// Pieces touch when they are within so many of GJK's tolerances.
const TOUCHING: f64 = 8.0;
/// A cast that grazes a curved surface halves its way with each advance. Others need few.
const MOST_ADVANCES: usize = 64;

#[derive(Clone, Copy)]
pub(super) enum Piece<'a> {
    Form(&'a Form, &'a Transform),
    Triangle([Vector; 3]),
    HalfSpace { normal: Vector, point: Vector },
}

/// What to measure.
#[derive(Clone, Copy)]
pub(super) enum Measure {
    Gap,
    /// How far the second piece goes along this unit vector.
    Travel(Vector),
}

impl Measure {
    /// As seen from the second piece, in a frame at `pose`.
    pub fn reversed(self, pose: &Transform) -> Self {
        match self {
            Self::Gap => self,
            Self::Travel(direction) => Self::Travel(pose.inverse_transform_vector(-direction)),
        }
    }

    /// Turns what the reversed measure found into what this one would have.
    pub fn turn_back(self, pose: &Transform, found: Found) -> Found {
        let normal = pose.rotation * -found.normal;
        let shift = if let Self::Travel(direction) = self { direction } else { -normal };
        Found::new(found.distance, pose * found.point + shift * found.distance, normal)
    }

    fn overlap_at(self, point: Vector) -> Found {
        Found::new(0.0, point, if let Self::Travel(direction) = self { -direction } else { Vector::ZERO })
    }
}

impl Piece<'_> {
    /// None for a half-space.
    pub fn bounds(&self) -> Option<Bounds> {
        match *self {
            Self::Form(form, pose) => Some(form.bounds(pose)),
            Self::Triangle(corners) => Some(Bounds::of(corners)),
            Self::HalfSpace { .. } => None,
        }
    }

    fn core_support(&self, direction: Vector) -> Vector {
        match *self {
            Self::Form(form, pose) => pose * form.core_support(pose.inverse_transform_vector(direction)),
            Self::Triangle(ref corners) => *greatest(corners, |corner| corner.dot(direction)),
            Self::HalfSpace { point, .. } => point,
        }
    }

    fn rounding(&self) -> f64 {
        if let Self::Form(form, _) = self { form.rounding() } else { 0.0 }
    }

    /// Nothing if it is over `limit`.
    pub fn meet(&self, second: &Self, measure: Measure, limit: f64) -> Option<Found> {
        let found = match (*self, *second) {
            (Self::HalfSpace { normal, point }, _) => second.meet_half_space(normal, point, measure),
            (_, Self::HalfSpace { .. }) => {
                let found = second.meet(self, measure.reversed(&Transform::IDENTITY), limit)?;
                Some(measure.turn_back(&Transform::IDENTITY, found))
            }
            _ => self.meet_bounded(second, measure, limit),
        };
        found.filter(|found| found.distance <= limit)
    }

    fn meet_half_space(&self, normal: Vector, origin: Vector, measure: Measure) -> Option<Found> {
        let lowest = self.core_support(-normal) - normal * self.rounding();
        let gap = normal.dot(lowest - origin);
        if gap <= 0.0 {
            return Some(measure.overlap_at(lowest));
        }
        if let Self::HalfSpace { normal: own, .. } = *self {
            // Two half-spaces overlap unless they face each other squarely.
            let downhill =
                if own.dot(normal) > 0.0 { -(own + normal) } else { -normal.reject_from_normalized(own) };
            if downhill.length_squared() > 1e-24 {
                return Some(
                    measure.overlap_at(lowest + downhill * (gap / downhill.length_squared()).max(gap)),
                );
            }
        }
        match measure {
            Measure::Gap => Some(Found::new(gap, lowest - normal * gap, normal)),
            Measure::Travel(direction) => {
                let closing = -direction.dot(normal);
                (closing > 0.0)
                    .then(|| Found::new(gap / closing, lowest + direction * (gap / closing), normal))
            }
        }
    }

    fn meet_bounded(&self, second: &Self, measure: Measure, limit: f64) -> Option<Found> {
        let support = |direction: Vector| {
            let on_first = self.core_support(direction);
            Vertex { difference: on_first - second.core_support(-direction), on_first }
        };
        let (own_rounding, rounding) = (self.rounding(), self.rounding() + second.rounding());
        // A reach that only cuts the work short must not change what is found within it.
        let reach = if let Measure::Gap = measure { 2.0 * limit + 2.0 * rounding } else { f64::INFINITY };
        let scale = support(Vector::Z);
        let reach = reach + 1e-9 * (scale.difference.length() + scale.on_first.length());
        let mut near = closest(support, Vector::ZERO, (-scale.difference).normalize_or(Vector::Z), reach);
        if near.separation > reach {
            return None;
        }
        if near.separation - rounding <= TOUCHING * near.tolerance {
            return Some(measure.overlap_at(near.point + near.normal * own_rounding.min(near.distance)));
        }
        let Measure::Travel(direction) = measure else {
            return Some(Found::new(
                near.distance - rounding,
                near.point + near.normal * own_rounding,
                near.normal,
            ));
        };
        // Each advance goes as far as the parting plane, which is Newton's method on the distance.
        let (mut travelled, mut normal) = (0.0, near.normal);
        for _ in 0..MOST_ADVANCES {
            let closing = -direction.dot(normal);
            travelled += (near.separation - rounding) / closing;
            if closing <= 0.0 || travelled > limit {
                return None;
            }
            near = closest(support, direction * travelled, normal, f64::INFINITY);
            // Pieces that touch without any rounding show no normal, so theirs is that of the last plane.
            if near.separation > TOUCHING * near.tolerance {
                normal = near.normal;
            }
            if near.separation - rounding <= TOUCHING * near.tolerance {
                break;
            }
        }
        Some(Found::new(travelled, near.point + normal * own_rounding, normal))
    }
}
