//! The face, line or point with which a shape meets another.

use std::f64::consts::FRAC_1_SQRT_2;

use arrayvec::ArrayVec;
use glamx::DVec2;

use super::form::Form;
use crate::math::{Transform, Vector};

pub(super) const MAX_CORNERS: usize = 16;

/// Clipping a convex polygon by another adds at most one corner for each of the other's sides.
pub(super) type Polygon = ArrayVec<Vector, { 2 * MAX_CORNERS }>;

pub(super) struct Feature {
    /// On the surface. One for a point, two for a line, or those of a face in order.
    pub corners: Polygon,
    /// Outward, if it is a face.
    pub normal: Option<Vector>,
    /// Of the surface across a line.
    pub radius: f64,
}

impl Feature {
    /// The part of `form` that faces the unit vector `direction`.
    pub fn facing(form: &Form, direction: Vector) -> Self {
        let mut feature = Self { corners: Polygon::new(), normal: None, radius: 0.0 };
        match *form {
            Form::Sphere { radius } => feature.corners.push(direction * radius),
            Form::Capsule { radius, half_length } => feature.line(direction * radius, half_length, radius),
            Form::Cylinder { radius, half_length } => {
                let outward = direction.truncate();
                if direction.z.abs() < FRAC_1_SQRT_2 {
                    feature.line((outward.normalize() * radius).extend(0.0), half_length, radius);
                } else {
                    // A tilted cap needs its lowest point. A level one keeps the same corners from step to step.
                    let first = if outward.length_squared() > 1e-6 { outward.normalize() } else { DVec2::X };
                    let mut spoke = first * radius;
                    for _ in 0..8 {
                        feature.corners.push(spoke.extend(half_length.copysign(direction.z)));
                        spoke = DVec2::splat(FRAC_1_SQRT_2).rotate(spoke);
                    }
                    feature.normal = Some(Vector::Z * direction.z.signum());
                }
            }
            Form::Box { half_extents } => {
                let index = direction.abs().max_position();
                let normal = Vector::AXES[index] * direction[index].signum();
                let [middle, along, across] =
                    [normal, Vector::AXES[(index + 1) % 3], Vector::AXES[(index + 2) % 3]]
                        .map(|axis| axis * half_extents);
                feature.corners.extend(
                    [along + across, across - along, -along - across, along - across].map(|c| c + middle),
                );
                feature.normal = Some(normal);
            }
            Form::Cone { .. } | Form::Stretched(_) => feature.corners.push(form.support(direction)),
            Form::Hull(ref hull) => {
                let face = hull.face_toward(direction);
                feature.corners.extend(face.corners.iter().copied());
                feature.normal = Some(face.normal);
            }
        }
        feature
    }

    fn line(&mut self, middle: Vector, half_length: f64, radius: f64) {
        self.corners.extend([middle - Vector::Z * half_length, middle + Vector::Z * half_length]);
        self.radius = radius;
    }

    pub fn transform(&mut self, pose: &Transform) {
        self.corners.iter_mut().for_each(|corner| *corner = pose * *corner);
        self.normal = self.normal.map(|normal| pose.rotation * normal);
    }

    /// The cosine between a face's normal and `direction`; zero for a line or a point.
    pub fn alignment(&self, direction: Vector) -> f64 {
        self.normal.map_or(0.0, |normal| normal.dot(direction))
    }
}
