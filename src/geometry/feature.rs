//! The face, line or point with which a shape meets another.

use std::f64::consts::FRAC_1_SQRT_2;

use arrayvec::ArrayVec;
use glamx::DVec2;

use super::form::{Form, Stretched};
use super::part::Part;
use crate::math::{Matrix, Transform, Vector};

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

impl Default for Feature {
    #[inline]
    fn default() -> Self {
        Self { corners: Polygon::new(), normal: None, radius: 0.0 }
    }
}

impl Feature {
    /// Becomes what faces the unit vector `direction`, which holds the furthest point that way. It must be empty.
    /// A feature is too large to be returned.
    #[inline]
    pub fn face(&mut self, part: Part, direction: Vector) {
        match part {
            Part::Form(form) => self.take(form, direction),
            Part::Sheet(sheet) => {
                self.add(&sheet.corners);
                self.normal = Some(sheet.face_toward(direction));
            }
        }
    }

    #[inline]
    fn add(&mut self, corners: &[Vector]) {
        corners.iter().for_each(|&corner| self.corners.push(corner));
    }

    fn take(&mut self, form: &Form, direction: Vector) {
        match *form {
            Form::Sphere { radius } => self.corners.push(direction * radius),
            Form::Capsule { radius, half_length } => self.line(direction * radius, half_length, radius),
            Form::Cylinder { .. } | Form::Cone { .. } => self.take_round(form, Vector::ONE, direction),
            Form::Box { half_extents } => {
                let index = direction.abs().max_position();
                let normal = Vector::AXES[index] * direction[index].signum();
                let side = |step: usize| Vector::AXES[(index + step) % 3] * half_extents;
                let (middle, sum, difference) = (normal * half_extents, side(1) + side(2), side(1) - side(2));
                self.add(&[middle + sum, middle - difference, middle - sum, middle + difference]);
                self.normal = Some(normal);
            }
            Form::Hull(ref hull) => {
                let face = hull.face_toward(direction);
                self.add(&face.corners);
                self.normal = Some(face.normal);
            }
            Form::Stretched(ref stretched) => {
                let Stretched { ref base, scale } = **stretched;
                match base {
                    Form::Cylinder { .. } | Form::Cone { .. } => self.take_round(base, scale, direction),
                    _ => self.take(base, (direction * scale).normalize()),
                }
                self.corners.iter_mut().for_each(|corner| *corner *= scale);
                self.radius *= scale.truncate().abs().max_element();
            }
        }
    }

    /// For a cylinder or a cone that is yet to be stretched by `scale`. Its flat end is taken if that faces
    /// `direction` better than its flank does.
    fn take_round(&mut self, form: &Form, scale: Vector, direction: Vector) {
        let Vector { x: radius, z: half_length, .. } = form.half_extents();
        let (is_cone, unstretched) = (matches!(form, Form::Cone { .. }), direction * scale);
        let spoke = unstretched.truncate().normalize_or(DVec2::X) * radius;
        let end = if is_cone { -1.0 } else { unstretched.z.signum() };
        let cap = Vector::Z * (end * scale.z.signum());
        let flank =
            if is_cone { (spoke * 2.0 * half_length).extend(radius * radius) } else { spoke.extend(0.0) };
        if cap.dot(direction) < (flank / scale).normalize().dot(direction) {
            let top = if is_cone { DVec2::ZERO } else { spoke };
            self.add(&[spoke.extend(-half_length), top.extend(half_length)]);
            self.radius = radius;
            return;
        }
        // A tilted cap needs its lowest point. A level one keeps the same corners from step to step.
        let mut spoke = if direction.truncate().length_squared() > 1e-6 { spoke } else { DVec2::X * radius };
        for _ in 0..8 {
            self.corners.push(spoke.extend(half_length * end));
            spoke = DVec2::splat(FRAC_1_SQRT_2).rotate(spoke);
        }
        self.normal = Some(cap);
    }

    fn line(&mut self, middle: Vector, half_length: f64, radius: f64) {
        self.add(&[middle - Vector::Z * half_length, middle + Vector::Z * half_length]);
        self.radius = radius;
    }

    pub fn transform(&mut self, pose: &Transform) {
        let axes = Matrix::from_quat(pose.rotation);
        self.corners.iter_mut().for_each(|corner| *corner = axes * *corner + pose.translation);
        self.normal = self.normal.map(|normal| axes * normal);
    }

    /// The cosine between a face's normal and `direction`; zero for a line or a point.
    pub fn alignment(&self, direction: Vector) -> f64 {
        self.normal.map_or(0.0, |normal| normal.dot(direction))
    }
}
