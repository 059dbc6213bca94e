//! The nearest point of a shape's surface to a sphere's centre, in closed form.

use glamx::DVec2;

use super::form::Form;
use crate::math::Vector;

/// The outward normal there and the signed distance, in the shape's frame. A hull has no closed form.
#[inline]
pub(super) fn nearest_surface(form: &Form, point: Vector) -> Option<(Vector, f64)> {
    match *form {
        Form::Sphere { radius } => Some(from_center(point, radius)),
        Form::Capsule { radius, half_length } => {
            Some(from_center(point - Vector::Z * point.z.clamp(-half_length, half_length), radius))
        }
        Form::Cylinder { radius, half_length } => {
            // In the plane through the axis and the point, a cylinder is a rectangle.
            let (across, outward) = (point.truncate().length(), point.truncate().normalize_or(DVec2::X));
            let excess = Vector::new(across - radius, f64::NEG_INFINITY, point.z.abs() - half_length);
            let (normal, distance) = from_corner(excess);
            Some(((outward * normal.x).extend(normal.z.copysign(point.z)), distance))
        }
        Form::Box { half_extents } => {
            let (normal, distance) = from_corner(point.abs() - half_extents);
            Some((normal.copysign(point), distance))
        }
        Form::Cone { .. } | Form::Hull(_) | Form::Stretched(_) => None,
    }
}

#[inline]
pub(super) fn from_center(offset: Vector, radius: f64) -> (Vector, f64) {
    let distance = offset.length();
    (if distance > 0.0 { offset * (1.0 / distance) } else { Vector::X }, distance - radius)
}

/// `excess` is how far the point is beyond each of the three faces that meet at a corner.
#[inline]
fn from_corner(excess: Vector) -> (Vector, f64) {
    let nearest = excess.max_position();
    if excess[nearest] > 0.0 {
        from_center(excess.max(Vector::ZERO), 0.0)
    } else {
        (Vector::AXES[nearest], excess[nearest])
    }
}
