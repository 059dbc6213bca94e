//! The nearest point of a shape's surface to a sphere's centre, in closed form.

use glamx::DVec2;

use super::form::Form;
use super::part::{Part, nearest_on_line};
use crate::math::{Transform, Vector};

/// If one of two parts is a sphere and the other has a closed form: the normal from the first to the second, the nearest
/// point of the first from its origin, and the gap.
#[inline(always)]
pub(super) fn with_sphere(parts: [Part; 2], poses: [&Transform; 2]) -> Option<(Vector, Vector, f64)> {
    let apart = poses[1].translation - poses[0].translation;
    match (parts[0], parts[1]) {
        (Part::Form(&Form::Sphere { radius }), Part::Form(&Form::Sphere { radius: other })) => {
            Some(between_spheres(apart, [radius, other]))
        }
        (part, Part::Form(&Form::Sphere { radius })) => {
            let (normal, distance) = nearest_surface(part, poses[0].inverse_transform_vector(apart))?;
            let normal = poses[0].rotation * normal;
            Some((normal, apart - normal * distance, distance - radius))
        }
        (Part::Form(&Form::Sphere { radius }), part) => {
            let (normal, distance) = nearest_surface(part, poses[1].inverse_transform_vector(-apart))?;
            let normal = poses[1].rotation * -normal;
            Some((normal, normal * radius, distance - radius))
        }
        _ => None,
    }
}

/// Likewise.
#[inline(always)]
pub(super) fn between_spheres(apart: Vector, [first, second]: [f64; 2]) -> (Vector, Vector, f64) {
    let (normal, gap) = from_center(apart, first + second);
    (normal, normal * first, gap)
}

/// The outward normal there and the signed distance, in the part's frame. Hulls and stretched
/// shapes have no closed form.
#[inline]
pub(super) fn nearest_surface(part: Part, point: Vector) -> Option<(Vector, f64)> {
    let form = match part {
        Part::Form(form) => form,
        Part::Sheet(sheet) if sheet.spans(point) => {
            return Some((sheet.face_toward(point), sheet.normal.dot(point).abs()));
        }
        Part::Sheet(sheet) => return Some(from_center(point - sheet.nearest(point), 0.0)),
    };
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
        Form::Cone { radius, half_length } => Some(from_cone(radius, half_length, point)),
        Form::Hull(_) | Form::Stretched(_) => None,
    }
}

/// In the plane through the axis and the point, half a cone is a triangle.
fn from_cone(radius: f64, half_length: f64, point: Vector) -> (Vector, f64) {
    let outward = point.truncate().normalize_or(DVec2::X);
    let point = Vector::new(point.truncate().length(), 0.0, point.z);
    let (apex, rim) = (Vector::Z * half_length, Vector::new(radius, 0.0, -half_length));
    let flank = Vector::new(2.0 * half_length, 0.0, radius).normalize();
    let (beside, below) = (flank.dot(point - apex), -half_length - point.z);
    let (normal, distance) = if below >= beside.min(0.0) && point.x <= radius {
        (Vector::NEG_Z, below)
    } else if beside <= 0.0 && below <= 0.0
        || (0.0..=apex.distance_squared(rim)).contains(&(point - apex).dot(rim - apex))
    {
        (flank, beside)
    } else {
        from_center(point - nearest_on_line([apex, rim], point), 0.0)
    };
    ((outward * normal.x).extend(normal.z), distance)
}

#[inline]
fn from_center(offset: Vector, radius: f64) -> (Vector, f64) {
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
