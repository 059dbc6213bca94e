//! What lies flat on a face of a larger box: another box, or a wheel. These need no clipping and no reduction.

use glamx::DVec2;

use super::convex::{TOLERANCE, margin_of};
use super::manifold::ManifoldPoint;
use crate::math::{Matrix, Transform, Vector};

/// In rad. Faces or edges at a smaller angle are parallel.
const SKEW: f64 = 1e-3;
/// An overlap that is narrower than this share of its length is left to the general method, which may take it as a line.
const LEAST_WIDTH: f64 = 1e-3;
/// A cylinder whose axis rises from the face at a greater sine may meet it with its cap.
const STEEPEST_AXIS: f64 = 0.7;

/// The face of a box that a point is furthest beyond. Its frame has x and y in the face, and z along the normal.
pub(super) struct BoxFace {
    /// In the world, like `top`, which is the face's middle from the box's.
    axes: Matrix,
    top: Vector,
    limits: DVec2,
    /// In this frame.
    center: Vector,
    /// An overlap of less than this is surely shallower through the face than through any other.
    shallow: f64,
}

impl BoxFace {
    /// `center` is the other shape's, in the world.
    #[inline(always)]
    pub fn new(half_extents: Vector, pose: &Transform, center: Vector) -> Self {
        let axes = Matrix::from_quat(pose.rotation);
        let center = axes.transpose() * (center - pose.translation);
        let up = (center.abs() - half_extents).max_position();
        let (first, second, sign) = ([1, 2, 0][up], [2, 0, 1][up], 1_f64.copysign(center[up]));
        let (axes, center, half) =
            ([axes.x_axis, axes.y_axis, axes.z_axis], center.to_array(), half_extents.to_array());
        Self {
            axes: Matrix::from_cols(axes[first], axes[second], axes[up] * sign),
            top: axes[up] * (sign * half[up]),
            limits: DVec2::new(half[first], half[second]) + TOLERANCE,
            center: Vector::new(center[first], center[second], center[up].abs() - half[up]),
            shallow: 2.0 * margin_of(half_extents),
        }
    }

    #[inline(always)]
    pub fn normal(&self) -> Vector {
        self.axes.z_axis
    }

    /// The separation of another box along the normal, and the corners of their overlap. There are none unless that
    /// box's face lies wholly over this one, or is parallel to it, with parallel edges.
    #[inline(always)]
    pub fn under_box(&self, half_extents: Vector, pose: &Transform) -> (f64, Option<[ManifoldPoint; 4]>) {
        let axes = self.axes.transpose() * Matrix::from_quat(pose.rotation);
        let sides =
            [axes.x_axis * half_extents.x, axes.y_axis * half_extents.y, axes.z_axis * half_extents.z];
        let separation = self.center.z - (sides[0].z.abs() + sides[1].z.abs() + sides[2].z.abs());
        if separation <= -self.shallow {
            return (separation, None);
        }
        let down = axes.row(2).abs().max_position();
        let middle = self.center - sides[down] * 1_f64.copysign(sides[down].z);
        (separation, self.overlap(middle, sides[[1, 2, 0][down]], sides[[2, 0, 1][down]]))
    }

    /// Likewise for a cylinder, with the ends of its lowest line if that lies wholly over the face.
    #[inline(always)]
    pub fn under_cylinder(
        &self,
        radius: f64,
        half_length: f64,
        pose: &Transform,
    ) -> (f64, Option<[ManifoldPoint; 2]>) {
        let axis = self.axes.transpose() * (pose.rotation * Vector::Z);
        let cosine = axis.truncate().length();
        let separation = self.center.z - radius * cosine - half_length * axis.z.abs();
        let middle = self.center + (axis * axis.z - Vector::Z) * (radius / cosine);
        let along = axis * half_length;
        let is_over = (middle.abs() + along.abs()).truncate().cmple(self.limits).all();
        let is_lying = is_over && axis.z.abs() < STEEPEST_AXIS && separation > -self.shallow;
        (separation, is_lying.then(|| [self.point(middle - along), self.point(middle + along)]))
    }

    /// With the parallelogram that has this middle, and these halves of its sides.
    #[inline(always)]
    fn overlap(&self, middle: Vector, along: Vector, across: Vector) -> Option<[ManifoldPoint; 4]> {
        let (along, across) = if along.x.abs() >= along.y.abs() { (along, across) } else { (across, along) };
        let (spread, limits) = ((along.abs() + across.abs()).truncate(), self.limits);
        let widths = limits.min(middle.truncate() + spread) + limits.min(spread - middle.truncate());
        if widths.min_element() <= LEAST_WIDTH * widths.max_element().abs() {
            return None;
        }
        let (sum, difference) = (along + across, along - across);
        let mut corners = [middle + sum, middle - sum, middle + difference, middle - difference];
        if !(middle.truncate().abs() + spread).cmple(limits).all() {
            let (per_x, per_y) = (along * (1.0 / along.x), across * (1.0 / across.y));
            if ![per_x.y, per_x.z, per_y.x, per_y.z].iter().all(|slope| slope.abs() <= SKEW) {
                return None;
            }
            // Each corner slides along its own edges until it is over the face. A slide along one edge moves it a
            // little across, which the second round allows for.
            let inward = |place: DVec2| place.min(limits).max(-limits) - place;
            for corner in &mut corners {
                let rough = inward(corner.truncate());
                let slide = inward(corner.truncate() + DVec2::new(per_y.x * rough.y, per_x.y * rough.x));
                *corner += per_x * slide.x + per_y * slide.y;
            }
        }
        Some([self.point(corners[0]), self.point(corners[1]), self.point(corners[2]), self.point(corners[3])])
    }

    /// On the face, in world axes, beneath one in this frame.
    #[inline(always)]
    fn point(&self, above: Vector) -> ManifoldPoint {
        let position = self.top + self.axes.x_axis * above.x + self.axes.y_axis * above.y;
        ManifoldPoint { position, gap: above.z }
    }
}

#[cfg(test)]
mod tests {
    use std::f64::consts::FRAC_PI_2;

    use proptest::prelude::*;

    use super::*;
    use crate::geometry::Bounds;
    use crate::geometry::convex::general_manifold;
    use crate::geometry::form::Form;
    use crate::geometry::part::Part;
    use crate::geometry::sphere::nearest_surface;
    use crate::math::Rotation;
    use crate::math::strategies::vector;

    proptest! {
        #[test]
        fn the_corners_are_on_both_boxes_and_span_their_overlap(
            sizes in [vector(0.3), vector(0.1)],
            place in vector(0.3),
            skew in vector(4e-4),
            quarters in 0..4,
            whole_turn in vector(3.0),
        ) {
            let half_extents = [sizes[0] + 0.6, sizes[1] + 0.3];
            let turn = Rotation::from_scaled_axis(skew) * Rotation::from_rotation_z(FRAC_PI_2 * f64::from(quarters));
            let pose = Transform::from_parts(place.with_z(half_extents[0].z + half_extents[1].z), turn);
            let whole = Transform::rotation(whole_turn);
            let face = BoxFace::new(half_extents[0], &whole, whole * pose.translation);
            let corners = face.under_box(half_extents[1], &(whole * pose)).1.unwrap();
            prop_assert!(face.normal().distance(whole.rotation * Vector::Z) < 1e-12);

            let forms = half_extents.map(|half_extents| Form::Box { half_extents });
            let is_on = |side: usize, point| nearest_surface(Part::Form(&forms[side]), point).unwrap().1.abs() < 1e-5;
            let positions = corners.map(|corner| whole.inverse_transform_point(corner.position));
            for (&position, corner) in positions.iter().zip(&corners) {
                prop_assert!(is_on(0, position) && is_on(1, pose.inverse_transform_point(position + Vector::Z * corner.gap)));
            }
            let general = general_manifold(Part::Form(&forms[0]), Part::Form(&forms[1]), &pose, 0.02).unwrap();
            // The general method may overshoot a face by twice the margins that it shrinks the boxes by.
            let span = Bounds::of(positions).grown(5e-3);
            for point in &general.points {
                prop_assert!(span.contains(&Bounds::of([point.position])), "{general:?} {corners:?}");
            }
        }

        #[test]
        fn a_leaning_wheel_has_the_points_of_the_general_method(
            place in vector(0.3),
            lean in -0.7..0.7,
            turns in vector(3.0),
            whole_turn in vector(3.0),
        ) {
            let (half_extents, radius, half_length) = (Vector::new(1.0, 0.9, 0.2), 0.3, 0.1);
            let forms = [Form::Box { half_extents }, Form::Cylinder { radius, half_length }];
            let turn = Rotation::from_rotation_z(turns.x)
                * Rotation::from_rotation_x(FRAC_PI_2 + lean)
                * Rotation::from_rotation_z(turns.y);
            let pose = Transform::from_parts(place.with_z(0.2 + forms[1].extent(turn.inverse() * Vector::Z)), turn);
            let whole = Transform::rotation(whole_turn);
            let face = BoxFace::new(half_extents, &whole, whole * pose.translation);
            let (separation, ends) = face.under_cylinder(radius, half_length, &(whole * pose));
            prop_assert!(separation.abs() < 1e-12);
            let general = general_manifold(Part::Form(&forms[0]), Part::Form(&forms[1]), &pose, 1.0).unwrap();
            for end in ends.unwrap() {
                let is_same = |point: &ManifoldPoint| {
                    (whole * point.position).distance(end.position) + (point.gap - end.gap).abs() < 1e-9
                };
                prop_assert!(general.points.iter().any(is_same), "{general:?} {end:?}");
            }
        }
    }
}
