//! Where a ray meets a shape.
//!
//! Scaling keeps lines straight and keeps the multiple of the direction, so a stretched shape or a surface is met
//! in its own unscaled frame.

use glamx::DVec2;

use super::form::Form;
use super::found::{Beam, Found};
use super::instance::Scaled;
use super::surface::Surface;
use super::{Bounds, Instance};
use crate::math::{Transform, Vector};

#[derive(Clone, Copy)]
struct Line {
    origin: Vector,
    direction: Vector,
}

/// The first point within `length` of a ray along the unit vector `direction`.
pub fn cast_ray(
    instance: &Instance,
    pose: &Transform,
    origin: Vector,
    direction: Vector,
    length: f64,
) -> Option<Found> {
    let line = Line {
        origin: pose.inverse_transform_vector(origin - pose.translation),
        direction: pose.inverse_transform_vector(direction),
    };
    let found = match instance.scaled() {
        Scaled::Convex(form) => line.through(form).entry()?,
        Scaled::Plane { normal } => line.behind(normal, 0.0).entry()?,
        Scaled::Surface(surface) => {
            let slack = Bounds::of([origin, pose.translation]).rounding();
            line.onto(&surface, slack, length)?
        }
    };
    let normal = (pose.rotation * found.normal).try_normalize().filter(|_| found.distance > 0.0);
    (found.distance <= length).then(|| Found {
        point: origin + direction * found.distance,
        normal: normal.unwrap_or(-direction),
        ..found
    })
}

/// The part of a whole line that is in a convex set, in multiples of its direction.
#[derive(Clone, Copy)]
struct Chord {
    enter: f64,
    leave: f64,
    /// Where it enters, and of any length.
    normal: Vector,
}

impl Chord {
    const ALL: Self = Self { enter: f64::NEG_INFINITY, leave: f64::INFINITY, normal: Vector::ZERO };
    const NONE: Self = Self { enter: f64::INFINITY, leave: f64::NEG_INFINITY, normal: Vector::ZERO };

    /// Where value + slope t <= 0.
    fn below(value: f64, slope: f64) -> Self {
        if slope < 0.0 {
            Self { enter: -value / slope, ..Self::ALL }
        } else if slope > 0.0 {
            Self { leave: -value / slope, ..Self::ALL }
        } else if value <= 0.0 {
            Self::ALL
        } else {
            Self::NONE
        }
    }

    fn and(self, other: Self) -> Self {
        Self { leave: self.leave.min(other.leave), ..if other.enter > self.enter { other } else { self } }
    }

    /// For the parts of one convex shape.
    fn or(self, other: Self) -> Self {
        match (self.enter > self.leave, other.enter > other.leave) {
            (true, _) => other,
            (_, true) => self,
            _ => Self {
                leave: self.leave.max(other.leave),
                ..if other.enter < self.enter { other } else { self }
            },
        }
    }

    fn entry(self) -> Option<Found> {
        let distance = if self.enter > 0.0 { self.enter } else { 0.0 };
        (distance <= self.leave && distance.is_finite())
            .then(|| Found::new(distance, Vector::ZERO, self.normal))
    }
}

impl Line {
    fn at(&self, multiple: f64) -> Vector {
        self.origin + self.direction * multiple
    }

    fn unscaled(&self, scale: Vector) -> Self {
        Self { origin: self.origin / scale, direction: self.direction / scale }
    }

    fn behind(&self, normal: Vector, offset: f64) -> Chord {
        Chord { normal, ..Chord::below(normal.dot(self.origin) - offset, normal.dot(self.direction)) }
    }

    fn in_slab(&self, axis: Vector, half_width: f64) -> Chord {
        self.behind(axis, half_width).and(self.behind(-axis, half_width))
    }

    /// Where x^2 + y^2 + weight (z - height)^2 <= radius^2. Of a double cone, it is the lower half.
    fn in_quadric(&self, weight: f64, height: f64, radius: f64) -> Chord {
        // Starting from the line's nearest point to the centre keeps the roots exact for a distant origin.
        let (center, weights) = (Vector::Z * height, Vector::new(1.0, 1.0, weight));
        let start = self.direction.dot(center - self.origin) / self.direction.length_squared();
        let (from, along) = (self.at(start) - center, self.direction);
        let [a, b] = [along, from].map(|vector| (weights * along).dot(vector));
        let c = (weights * from).dot(from) - radius * radius;
        let discriminant = b * b - a * c;
        let chord = if a == 0.0 {
            Chord::below(c, 2.0 * b)
        } else if a > 0.0 && discriminant < 0.0 {
            Chord::NONE
        } else {
            let sum = -b - discriminant.max(0.0).sqrt().copysign(b);
            let roots = [sum / a, if discriminant > 0.0 { c / sum } else { sum / a }];
            let (low, high) = (roots[0].min(roots[1]), roots[0].max(roots[1]));
            match (a > 0.0, along.z > 0.0) {
                (true, _) => Chord { enter: low, leave: high, ..Chord::ALL },
                (false, true) => Chord { leave: low, ..Chord::ALL },
                (false, false) => Chord { enter: high, ..Chord::ALL },
            }
        };
        Chord {
            enter: start + chord.enter,
            leave: start + chord.leave,
            normal: weights * (from + along * chord.enter),
        }
    }

    fn through(&self, form: &Form) -> Chord {
        let rod =
            |radius, half_length| self.in_slab(Vector::Z, half_length).and(self.in_quadric(0.0, 0.0, radius));
        match *form {
            Form::Sphere { radius } => self.in_quadric(1.0, 0.0, radius),
            Form::Capsule { radius, half_length } => self
                .in_quadric(1.0, half_length, radius)
                .or(self.in_quadric(1.0, -half_length, radius))
                .or(rod(radius, half_length)),
            Form::Cylinder { radius, half_length } => rod(radius, half_length),
            Form::Cone { radius, half_length } => {
                let slope = radius / (2.0 * half_length);
                self.in_slab(Vector::Z, half_length).and(self.in_quadric(-slope * slope, half_length, 0.0))
            }
            Form::Box { half_extents } => (0..3)
                .map(|axis| self.in_slab(Vector::AXES[axis], half_extents[axis]))
                .fold(Chord::ALL, Chord::and),
            Form::Hull(ref hull) => hull
                .faces
                .iter()
                .map(|face| self.behind(face.normal, face.offset))
                .fold(Chord::ALL, Chord::and),
            Form::Stretched(ref stretched) => {
                let chord = self.unscaled(stretched.scale).through(&stretched.base);
                Chord { normal: chord.normal / stretched.scale, ..chord }
            }
        }
    }

    /// Triangles are widened by what rounding may hide: `slack`, and that in the surface's own frame. So no ray
    /// slips through an edge, be it within one surface or between two that lie flush.
    fn onto(&self, surface: &Surface, slack: f64, length: f64) -> Option<Found> {
        let line = self.unscaled(surface.scale);
        let point = Bounds::of([line.origin]);
        let slack =
            slack / surface.scale.abs().min_element() + surface.unscaled_bounds().joined(point).rounding();
        let beam = Beam::new(point.grown(2.0 * slack), line.direction);
        let main = line.direction.abs().max_position();
        let across = |vector: Vector| DVec2::new(vector[(main + 1) % 3], vector[(main + 2) % 3]);
        let shear = across(line.direction) / line.direction[main];
        let rank = |bounds: &Bounds| beam.entry(bounds);
        surface.least(length, false, rank, |facet, _| {
            let corners = facet.corners.map(|corner| corner - line.origin);
            let seen = corners.map(|corner| across(corner) - shear * corner[main]);
            let [_, second, third] = weights_of_origin(seen, slack)?;
            let [a, b, c] = corners;
            let depth = a[main] + second * (b[main] - a[main]) + third * (c[main] - a[main]);
            let distance = depth / line.direction[main];
            let [a, b, c] = facet.corners;
            let normal = (b - a).cross(c - a);
            let normal = normal * -normal.dot(line.direction).signum() / surface.scale;
            (distance > 0.0 || depth.abs() <= slack)
                .then(|| Found::new(if distance > 0.0 { distance } else { 0.0 }, Vector::ZERO, normal))
        })
    }
}

/// The barycentric coordinates of the origin, if it is within `slack` of a triangle that is not seen edge on.
fn weights_of_origin(corners @ [a, b, c]: [DVec2; 3], slack: f64) -> Option<[f64; 3]> {
    let sides = [c - b, a - c, b - a];
    let areas = Vector::from_array([0, 1, 2].map(|index| corners[(index + 1) % 3].perp_dot(sides[index])));
    let slacks = Vector::from_array(sides.map(|side| side.abs().element_sum())) * slack;
    let total = areas.element_sum();
    let areas = areas * total.signum();
    let is_near = a.min(b).min(c).max(-a.max(b).max(c)).max_element() <= slack;
    (is_near && areas.cmpge(-slacks).all() && total.abs() > 0.25 * slacks.max_element()).then(|| {
        let areas = areas.max(Vector::ZERO);
        (areas / areas.element_sum()).to_array()
    })
}
