//! Closed forms for a box's manifold with another box, and with whatever lies wholly over one of its faces.
//!
//! Each gives up unless it can prove its normal to be the best, and then has the points of the general method.

use arrayvec::ArrayVec;

use super::clipping::Candidates;
use super::convex::{Axis, TOLERANCE, margin_of};
use super::feature::Feature;
use super::manifold::ManifoldPoint;
use super::part::Part;
use crate::math::{Matrix, Transform, Vector};

/// Edges at a smaller sine are parallel, and then a face parts the boxes as well as they do.
const LEAST_SINE: f64 = 1e-6;

pub(super) enum Verdict {
    OutOfReach,
    /// Along this normal, at the points that were found.
    Touching(Vector),
    Unknown,
}

/// In the first one's frame.
struct Boxes {
    half_extents: [Vector; 2],
    axes: Matrix,
    center: Vector,
}

/// Two coordinates on a face, and a height above it.
type Outline = ArrayVec<Vector, 8>;

/// By the fifteen separating axes. Boxes that are apart may be nearest at a corner, and then none of those is the best.
#[inline]
pub(super) fn box_on_box(
    half_extents: [Vector; 2],
    pose: &Transform,
    reach: f64,
    found: &mut Candidates,
) -> Verdict {
    let boxes = Boxes::new(half_extents, pose);
    let mut best = boxes.best_face();
    if best.separation > reach {
        return Verdict::OutOfReach;
    }
    if boxes.is_shallow(best) && boxes.clip(best, found) {
        return Verdict::Touching(best.normal);
    }
    boxes.try_edges(&mut best);
    if best.separation > reach {
        Verdict::OutOfReach
    } else if boxes.clip(best, found) {
        Verdict::Touching(best.normal)
    } else {
        Verdict::Unknown
    }
}

/// For a part at `pose` in a box's frame. The points are on the box.
#[inline]
pub(super) fn over_face(
    half_extents: Vector,
    part: Part,
    pose: &Transform,
    reach: f64,
    found: &mut Candidates,
) -> Verdict {
    let axes = Matrix::from_quat(pose.rotation);
    let middle = axes * part.middle() + pose.translation;
    let index = (middle.abs() - half_extents).max_position();
    let (normal, top) = (Vector::AXES[index] * middle[index].signum(), half_extents[index]);
    let down = axes.transpose() * -normal;
    let separation = pose.translation.dot(normal) - part.extent(down) - top;
    if separation > reach {
        return Verdict::OutOfReach;
    }
    let mut feature = Feature::default();
    feature.face(part, down);
    // The way out through a side must be no shorter.
    let within = half_extents + separation.min(0.0);
    let (mut is_over, mut is_proven) = (separation > -top, false);
    found.clear();
    for &corner in &feature.corners {
        let corner = axes * corner + pose.translation;
        let gap = corner.dot(normal) - top;
        is_over &= (corner - normal * (gap + top)).abs().cmple(within).all();
        is_proven |= gap <= separation + TOLERANCE;
        found.push(ManifoldPoint { position: corner - normal * gap, gap });
    }
    if is_over && is_proven { Verdict::Touching(normal) } else { Verdict::Unknown }
}

impl Boxes {
    #[inline]
    fn new(half_extents: [Vector; 2], pose: &Transform) -> Self {
        Self { half_extents, axes: Matrix::from_quat(pose.rotation), center: pose.translation }
    }

    /// Whether the overlap is so slight that points which are as deep as the axis says prove it to be the best.
    #[inline]
    fn is_shallow(&self, axis: Axis) -> bool {
        axis.separation > -margin_of(self.half_extents[0]) - margin_of(self.half_extents[1])
    }

    #[inline]
    fn best_face(&self) -> Axis {
        let ([first, second], spans) = (self.half_extents, self.axes.abs());
        let from_second = self.axes.transpose() * self.center;
        let own = self.center.abs() - spans * second - first;
        let other = from_second.abs() - spans.transpose() * first - second;
        let (mut best, mut separation) = (0, own.x);
        for (index, value) in (1..).zip([own.y, own.z, other.x, other.y, other.z]) {
            if Axis::is_better(value, separation) {
                (best, separation) = (index, value);
            }
        }
        let Matrix { x_axis, y_axis, z_axis } = self.axes;
        let normal = [Vector::X, Vector::Y, Vector::Z, x_axis, y_axis, z_axis][best];
        Axis { normal: normal * 1_f64.copysign(normal.dot(self.center)), separation }
    }

    fn try_edges(&self, best: &mut Axis) {
        let ([first, second], inverse) = (self.half_extents, self.axes.transpose());
        let mut edges = Axis { normal: Vector::Z, separation: f64::NEG_INFINITY };
        for edge in [self.axes.x_axis, self.axes.y_axis, self.axes.z_axis] {
            let Vector { x, y, z } = edge;
            for across in [Vector::new(0.0, -z, y), Vector::new(z, 0.0, -x), Vector::new(-y, x, 0.0)] {
                let (sine, apart) = (across.length(), across.dot(self.center));
                let separation = apart.abs() - across.abs().dot(first) - (inverse * across).abs().dot(second);
                if sine > LEAST_SINE && separation > edges.separation * sine {
                    edges = Axis { normal: across / sine.copysign(apart), separation: separation / sine };
                }
            }
        }
        best.keep_better(edges);
    }

    /// Finds where the two faces that look most nearly along the axis overlap. Returns whether a pair of points there
    /// is as close as the axis says, which proves it to be the best.
    #[inline]
    fn clip(&self, Axis { normal, separation }: Axis, found: &mut Candidates) -> bool {
        let ([first, second], inverse) = (self.half_extents, self.axes.transpose());
        let back = inverse * -normal;
        found.clear();
        if normal.abs().max_element() >= back.abs().max_element() {
            let [middle, along, across] = face(second, back);
            let other = [self.axes * middle + self.center, self.axes * along, self.axes * across];
            onto_face(first, normal, other, |position, gap| found.push(ManifoldPoint { position, gap }));
        } else {
            let [middle, along, across] = face(first, normal);
            let other = [inverse * (middle - self.center), inverse * along, inverse * across];
            onto_face(second, back, other, |point, gap| {
                found.push(ManifoldPoint { position: self.axes * point + self.center - normal * gap, gap });
            });
        }
        found.iter().any(|point| point.gap <= separation + TOLERANCE)
    }
}

/// The normal of the face that looks most nearly along `direction`, and the two axes in it.
#[inline]
fn face_frame(direction: Vector) -> [Vector; 3] {
    const AXES: [Vector; 5] = [Vector::X, Vector::Y, Vector::Z, Vector::X, Vector::Y];
    let index = direction.abs().max_position();
    [AXES[index].copysign(direction), AXES[index + 1], AXES[index + 2]]
}

/// That face's middle, and half of each of its sides.
#[inline]
fn face(half_extents: Vector, direction: Vector) -> [Vector; 3] {
    let [normal, along, across] = face_frame(direction);
    [normal * half_extents, along * half_extents, across * half_extents]
}

/// Emits the corners of the part of a box's face that another face covers, seen along `up`, each with its gap.
#[inline(always)]
fn onto_face(
    half_extents: Vector,
    up: Vector,
    [middle, along, across]: [Vector; 3],
    mut emit: impl FnMut(Vector, f64),
) {
    let [normal, first, second] = face_frame(up);
    let (center, per_height) = (normal * half_extents, normal * (1.0 / normal.dot(up)));
    let seen = |offset: Vector| {
        let height = offset.dot(per_height);
        let foot = offset - up * height;
        Vector::new(foot.dot(first), foot.dot(second), height)
    };
    let [middle, along, across] = [seen(middle - center), seen(along), seen(across)];
    let (sum, difference) = (along + across, along - across);
    let mut outlines = [Outline::new(), Outline::new()];
    let [mut kept, mut spare] = outlines.each_mut();
    for corner in [middle + sum, middle - difference, middle - sum, middle + difference] {
        kept.push(corner);
    }
    let spread = along.abs() + across.abs();
    let limits = [half_extents.dot(first) + TOLERANCE, half_extents.dot(second) + TOLERANCE];
    for sign in [1.0, -1.0] {
        if sign * middle.x + spread.x > limits[0] {
            cut(kept, |point| sign * point.x - limits[0], spare);
            std::mem::swap(&mut kept, &mut spare);
        }
        if sign * middle.y + spread.y > limits[1] {
            cut(kept, |point| sign * point.y - limits[1], spare);
            std::mem::swap(&mut kept, &mut spare);
        }
    }
    for point in kept.iter() {
        emit(center + first * point.x + second * point.y, point.z);
    }
}

/// Sutherland and Hodgman's step: keeps the part with no `excess`.
#[inline(always)]
fn cut(outline: &[Vector], excess: impl Fn(Vector) -> f64, kept: &mut Outline) {
    kept.clear();
    let Some(mut from) = outline.last().copied() else { return };
    for &to in outline {
        let (before, after) = (excess(from), excess(to));
        // Rounding can make a sliver cross the line more than twice. What does not fit then is a duplicate.
        if (before <= 0.0) != (after <= 0.0) {
            let _ = kept.try_push(from + (to - from) * (before / (before - after)));
        }
        if after <= 0.0 {
            let _ = kept.try_push(to);
        }
        from = to;
    }
}

#[cfg(test)]
mod tests {
    use std::f64::consts::FRAC_PI_2;

    use proptest::prelude::*;

    use super::*;
    use crate::geometry::convex::{general_manifold, manifold};
    use crate::geometry::form::Form;
    use crate::geometry::gjk::{Vertex, closest};
    use crate::geometry::manifold::TILT;
    use crate::math::Rotation;
    use crate::math::strategies::vector;

    fn form(kind: u8, size: Vector) -> Form {
        match kind {
            0 => Form::Cylinder { radius: size.x, half_length: size.y },
            1 => Form::Capsule { radius: size.x, half_length: size.y },
            2 => Form::Cone { radius: size.x, half_length: size.y },
            _ => Form::Box { half_extents: size },
        }
    }

    /// Any turn, or one that is a little or not at all off level.
    fn rotation() -> impl Strategy<Value = Rotation> {
        let tilts = prop::sample::select(vec![0.0, 1e-7, 1e-5, 1e-3, 0.1, 3.0]);
        (tilts, vector(1.0), 0..4, prop_oneof![Just(0.0), 0.0..7.0]).prop_map(
            |(tilt, axis, quarters, yaw)| {
                Rotation::from_scaled_axis(axis * tilt)
                    * Rotation::from_rotation_z(yaw)
                    * Rotation::from_rotation_x(FRAC_PI_2 * f64::from(quarters))
            },
        )
    }

    /// A lower and an upper bound.
    fn distance(forms: [&Form; 2], pose: &Transform) -> (f64, f64) {
        let support = |direction: Vector| {
            let on_first = forms[0].support(direction);
            let on_second = pose * forms[1].support(pose.inverse_transform_vector(-direction));
            Vertex { difference: on_first - on_second, on_first }
        };
        let found = closest(support, Vector::ZERO, Vector::Z, f64::MAX);
        (found.separation, found.distance)
    }

    fn least_gap(points: &[ManifoldPoint]) -> f64 {
        points.iter().map(|point| point.gap).fold(f64::INFINITY, f64::min)
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(3000))]

        /// A shape is let down on a box, over its face or its rim, to a gap or into it.
        #[test]
        fn closed_forms_agree_with_a_distance_and_with_the_general_method(
            kind in 0..6_u8,
            sizes in [vector(0.4), vector(0.2)],
            place in vector(0.7),
            rotation in rotation(),
            gap in prop::sample::select(vec![5e-3, 0.0, -1e-4, -0.02]),
        ) {
            let half_extents = sizes[0] + 0.6;
            let forms = [&Form::Box { half_extents }, &form(kind, sizes[1] + 0.3)];
            let mut pose = Transform::from_parts(place.with_z(3.0), rotation);
            for _ in 0..100 {
                pose.translation.z -= (distance(forms, &pose).0 - 5e-3).min(0.1);
            }
            pose.translation.z -= 5e-3 - gap;
            let (parts, mut found) = (forms.map(Part::Form), Candidates::new());
            let verdict = match *forms[1] {
                Form::Box { half_extents: other } => box_on_box([half_extents, other], &pose, 0.02, &mut found),
                _ => over_face(half_extents, parts[1], &pose, 0.02, &mut found),
            };
            let (least, most) = distance(forms, &pose);
            match verdict {
                Verdict::OutOfReach => prop_assert!(most > 0.02),
                // Boxes that overlap always have a best axis among the fifteen.
                Verdict::Unknown => prop_assert!(kind < 3 || most > 1e-9),
                Verdict::Touching(_) => {
                    let own = manifold(parts[0], parts[1], &pose, 0.02).unwrap();
                    let gap = least_gap(&found);
                    prop_assert!(gap <= most + 1e-5 && (least <= 0.0 || gap >= least - 1e-5));
                    // Of points that are nearly as deep, the reduction keeps the one that `TILT` favours.
                    let tie = TILT.length() * 2.0 * forms[1].size();
                    let back = manifold(parts[1], parts[0], &pose.inverse(), 0.02).unwrap();
                    prop_assert!([&own, &back].iter().all(|each| (-1e-5..tie).contains(&(least_gap(&each.points) - gap))));
                    let general = general_manifold(parts[0], parts[1], &pose, 0.02).unwrap();
                    // The general method sees the shapes shrunk, which may cost it the best axis.
                    let advantage = least_gap(&own.points) - least_gap(&general.points);
                    prop_assert!((-tie..2e-3).contains(&advantage), "{own:?} {general:?}");
                    if own.normal.distance(general.normal) < 1e-9 {
                        let is_on = |form: &Form, point: Vector| {
                            let nearest = crate::geometry::sphere::nearest_surface(Part::Form(form), point);
                            nearest.is_some_and(|(_, distance)| distance < 1e-5)
                        };
                        for point in &own.points {
                            let on_second = pose.inverse_transform_point(point.position + own.normal * point.gap);
                            prop_assert!(is_on(forms[0], point.position) && is_on(forms[1], on_second), "{own:?}");
                            let is_same = |other: &ManifoldPoint| other.position.distance(point.position) < 1e-5;
                            prop_assert!(own.normal != Vector::Z || general.points.iter().any(is_same), "{own:?} {general:?}");
                        }
                    }
                }
            }
        }
    }
}
