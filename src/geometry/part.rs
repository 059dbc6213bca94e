//! What a manifold is made between: a convex shape, or one triangle of a surface.

use super::form::Form;
use crate::math::Vector;

#[derive(Clone, Copy)]
pub(super) enum Part<'a> {
    Form(&'a Form),
    Sheet(&'a Sheet),
}

/// A triangle with two sides, about its centroid.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sheet {
    pub corners: [Vector; 3],
    /// The corners go anticlockwise round it.
    pub normal: Vector,
}

impl Part<'_> {
    /// The furthest point along `direction`, of the part without its rounding.
    #[inline]
    pub fn core_support(self, direction: Vector) -> Vector {
        match self {
            Self::Form(form) => form.core_support(direction),
            Self::Sheet(sheet) => *super::hull::greatest(&sheet.corners, |corner| corner.dot(direction)),
        }
    }

    #[inline]
    pub fn rounding(self) -> f64 {
        if let Self::Form(form) = self { form.rounding() } else { 0.0 }
    }

    /// The furthest point along a unit vector.
    pub fn support(self, direction: Vector) -> Vector {
        self.core_support(direction) + direction * self.rounding()
    }

    /// How far the part reaches along a unit vector.
    #[inline]
    pub fn extent(self, direction: Vector) -> f64 {
        match self {
            Self::Form(form) => form.extent(direction),
            Self::Sheet(_) => self.core_support(direction).dot(direction),
        }
    }

    /// Its centroid. A hull need not hold its origin.
    #[inline]
    pub fn middle(self) -> Vector {
        match self {
            Self::Form(Form::Hull(hull)) => hull.solid.center,
            Self::Form(Form::Cone { half_length, .. }) => Vector::Z * (-half_length / 2.0),
            Self::Form(Form::Stretched(stretched)) => Part::Form(&stretched.base).middle() * stretched.scale,
            _ => Vector::ZERO,
        }
    }
}

impl Sheet {
    /// With its centroid. None if it has no area.
    pub fn new([a, b, c]: [Vector; 3]) -> Option<(Self, Vector)> {
        let (normal, center) = ((b - a).cross(c - a).try_normalize()?, (a + b + c) / 3.0);
        Some((Self { corners: [a - center, b - center, c - center], normal }, center))
    }

    /// The normal of the side that `direction` points out of.
    pub fn face_toward(&self, direction: Vector) -> Vector {
        if self.normal.dot(direction) < 0.0 { -self.normal } else { self.normal }
    }

    fn edges(&self) -> [[Vector; 2]; 3] {
        let [a, b, c] = self.corners;
        [[a, b], [b, c], [c, a]]
    }

    /// Whether `point` lies straight above or below the triangle.
    pub fn spans(&self, point: Vector) -> bool {
        self.edges().iter().all(|&[from, to]| {
            (to - from).cross(point - from).dot(self.normal) >= -1e-12 * from.distance_squared(to)
        })
    }

    pub fn nearest(&self, point: Vector) -> Vector {
        if self.spans(point) {
            return point.reject_from_normalized(self.normal);
        }
        let on_edges = self.edges().map(|edge| nearest_on_line(edge, point));
        *super::hull::greatest(&on_edges, |near| -near.distance_squared(point))
    }
}

pub(super) fn nearest_on_line([from, to]: [Vector; 2], point: Vector) -> Vector {
    let span = to - from;
    let share = (point - from).dot(span) / span.length_squared();
    if share > 0.0 { from + span * share.min(1.0) } else { from }
}
