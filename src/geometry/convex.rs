//! The manifold of any two convex shapes, in the first one's frame.
//!
//! The separation along any axis is a lower bound on the distance, so the best axis found is used. Face
//! normals come first: they are exact, and settle most resting contacts. parry's GJK and EPA give the
//! others. Those can be far off at a gap of zero, so they see both shapes shrunk by a small margin.

use parry3d_f64::query::details::contact_support_map_support_map;
use parry3d_f64::shape::SupportMap;

use super::boxes::{Verdict, box_on_box, over_face};
use super::clipping::{Candidates, overlap};
use super::feature::Feature;
use super::form::Form;
use super::manifold::{Manifold, ManifoldPoint};
use super::part::Part;
use super::sphere::{nearest_surface, with_sphere};
use crate::math::{Matrix, Transform, Vector};

const MARGIN: f64 = 1e-3;
/// In m. Shapes that a face parts by more need no margin.
const SURELY_APART: f64 = 2e-4;
/// Lengths closer than this count as equal.
pub(super) const TOLERANCE: f64 = 1e-6;
/// Trying a face costs a pass over the other shape's vertices, so larger hulls go straight to GJK.
const MOST_FACES_TRIED: usize = 32;

#[derive(Clone, Copy)]
pub(super) struct Axis {
    pub normal: Vector,
    pub separation: f64,
}

pub(super) struct Pair<'a> {
    pub first: Part<'a>,
    pub second: Part<'a>,
    /// The second shape in the first one's frame.
    pub pose: &'a Transform,
}

#[inline]
pub(super) fn manifold(first: Part, second: Part, pose: &Transform, reach: f64) -> Option<Manifold> {
    let mut found = Candidates::new();
    let verdict = match (first, second) {
        (Part::Form(&Form::Box { half_extents }), Part::Form(&Form::Box { half_extents: other })) => {
            box_on_box([half_extents, other], pose, reach, &mut found)
        }
        (Part::Form(&Form::Box { half_extents }), Part::Form(_)) => {
            over_face(half_extents, second, pose, reach, &mut found)
        }
        (Part::Form(_), Part::Form(&Form::Box { half_extents })) => {
            match over_face(half_extents, first, &pose.inverse(), reach, &mut found) {
                Verdict::Touching(back) => {
                    found
                        .iter_mut()
                        .for_each(|point| point.position = pose * (point.position + back * point.gap));
                    Verdict::Touching(pose.rotation * -back)
                }
                other => other,
            }
        }
        _ => Verdict::Unknown,
    };
    match verdict {
        Verdict::OutOfReach => None,
        Verdict::Touching(normal) => Manifold::reduced(normal, &mut found, reach),
        Verdict::Unknown => general_manifold(first, second, pose, reach),
    }
}

pub(super) fn general_manifold(first: Part, second: Part, pose: &Transform, reach: f64) -> Option<Manifold> {
    let pair = Pair { first, second, pose };
    let mut found = Candidates::new();
    let mut best = pair.best_face(reach);
    if best.separation > reach {
        return None;
    }
    let (mut first_core, mut second_core) = (Shrunk::new(first), Shrunk::new(second));
    let mut margins = first_core.margin + second_core.margin;
    if best.separation > -margins || pair.holds_a_point_as_deep(best) {
        pair.clip(best.normal, TOLERANCE, &mut found);
        // A pair of points as close as the lower bound proves the axis to be the best.
        if found.iter().any(|point| point.gap <= best.separation + TOLERANCE) {
            return Manifold::reduced(best.normal, &mut found, reach);
        }
    }

    let mut slack = TOLERANCE;
    let mut widest_slack = 2.0 * margins;
    if best.separation > SURELY_APART {
        (first_core.margin, second_core.margin, margins, widest_slack) = (0.0, 0.0, 0.0, margins / 2.0);
    }
    let skin = margins + first.rounding() + second.rounding();
    let closest = contact_support_map_support_map(pose, &first_core, &second_core, reach + skin)
        .filter(|closest| closest.normal1.is_normalized());
    if let Some(closest) = &closest {
        let general = pair.axis(closest.normal1);
        let (mut own, mut other) = (Feature::default(), Feature::default());
        pair.features(general.normal, [&mut own, &mut other]);
        for normal in [own.normal, other.normal.map(|normal| -normal)].into_iter().flatten() {
            best.keep_better(pair.axis(normal));
        }
        if best.keep_better(general) {
            slack = widest_slack;
        }
    } else if !first_core.may_meet(&second_core, pose) {
        return None;
    }
    if !best.separation.is_finite() {
        // Only crossed capsules get here without an axis.
        let across = Vector::Z.cross(pose.rotation * Vector::Z);
        best = pair.axis(across.normalize_or(Vector::X));
    }
    if best.separation > reach {
        return None;
    }
    pair.clip(best.normal, slack, &mut found);
    found.iter_mut().for_each(|point| point.gap = point.gap.max(best.separation));
    if let Some(closest) = closest {
        // The shrunk shapes' distance is a second lower bound, and the better one beside a corner.
        let gap = best.separation.max(closest.dist - skin - 2.0 * margins);
        if !found.iter().any(|point| point.gap <= gap + 0.1 * margins + TOLERANCE) {
            let position =
                closest.point1 + best.normal * (first.extent(best.normal) - closest.point1.dot(best.normal));
            found.push(ManifoldPoint { position, gap });
        }
    }
    Manifold::reduced(best.normal, &mut found, reach)
}

impl Axis {
    /// On a tie the earlier axis stays, so that rounding does not switch between them.
    #[inline]
    pub fn is_better(separation: f64, earlier: f64) -> bool {
        separation > earlier + 0.1 * TOLERANCE
    }

    #[inline]
    pub fn keep_better(&mut self, other: Self) -> bool {
        let better = Self::is_better(other.separation, self.separation);
        if better {
            *self = other;
        }
        better
    }
}

impl Pair<'_> {
    fn axis(&self, normal: Vector) -> Axis {
        let near_side = self.pose.translation.dot(normal)
            - self.second.extent(self.pose.inverse_transform_vector(-normal));
        Axis { normal, separation: near_side - self.first.extent(normal) }
    }

    /// Whether one shape has a point that far inside the other. Then no axis is better, and EPA is spared.
    fn holds_a_point_as_deep(&self, axis: Axis) -> bool {
        let is_as_deep = |part: Part, point: Vector| {
            nearest_surface(part, point).is_some_and(|(_, distance)| distance <= axis.separation + TOLERANCE)
        };
        let of_second = self.second.support(self.pose.inverse_transform_vector(-axis.normal));
        is_as_deep(self.first, self.pose * of_second)
            || is_as_deep(self.second, self.pose.inverse_transform_point(self.first.support(axis.normal)))
    }

    /// The widest separation of shapes that are apart, exactly. It is not positive if they are not.
    pub fn widest_axis(&self) -> Axis {
        if let Some((normal, _, separation)) =
            with_sphere([self.first, self.second], [&Transform::IDENTITY, self.pose])
        {
            return Axis { normal, separation };
        }
        let mut best = self.best_face(f64::INFINITY);
        let cores = [self.first, self.second].map(|part| Shrunk { part, margin: 0.0 });
        let closest = contact_support_map_support_map(self.pose, &cores[0], &cores[1], f64::MAX);
        if let Some(closest) = closest.filter(|closest| closest.normal1.is_normalized()) {
            best.keep_better(self.axis(closest.normal1));
        }
        best
    }

    /// Or the first that parts the two by more than `reach`.
    pub fn best_face(&self, reach: f64) -> Axis {
        let mut best = Axis { normal: Vector::Z, separation: f64::NEG_INFINITY };
        let to_beat = |best: &Axis| if best.separation > reach { f64::INFINITY } else { best.separation };
        face_axes(self.first, self.second, self.pose, best.separation, |axis| {
            best.keep_better(axis);
            to_beat(&best)
        });
        if best.separation > reach {
            return best;
        }
        face_axes(self.second, self.first, &self.pose.inverse(), best.separation, |axis| {
            if Axis::is_better(axis.separation, best.separation) {
                best = Axis { normal: self.pose.rotation * -axis.normal, ..axis };
            }
            to_beat(&best)
        });
        best
    }

    fn features(&self, normal: Vector, [first, second]: [&mut Feature; 2]) {
        first.face(self.first, normal);
        second.face(self.second, self.pose.inverse_transform_vector(-normal));
        second.transform(self.pose);
    }

    fn clip(&self, normal: Vector, slack: f64, found: &mut Candidates) {
        let (mut first, mut second) = (Feature::default(), Feature::default());
        self.features(normal, [&mut first, &mut second]);
        overlap(&first, &second, normal, slack, found);
    }
}

/// Visits the faces of `part` that could face `other`, which is at `pose` in its frame. It may pass over those with a
/// separation below `least`, which each visit returns anew.
#[inline]
pub(super) fn face_axes(
    part: Part,
    other: Part,
    pose: &Transform,
    mut least: f64,
    mut visit: impl FnMut(Axis) -> f64,
) {
    let axes = Matrix::from_quat(pose.rotation);
    let (inside, inverse) = (axes * other.middle() + pose.translation, axes.transpose());
    let mut face = |normal: Vector, offset: f64| {
        if inside.dot(normal) - offset >= least {
            let near_side = pose.translation.dot(normal) - other.extent(inverse * -normal);
            least = visit(Axis { normal, separation: near_side - offset });
        }
    };
    let form = match part {
        Part::Form(form) => form,
        Part::Sheet(sheet) => return face(sheet.face_toward(inside), 0.0),
    };
    match *form {
        Form::Box { half_extents } => {
            (0..3).for_each(|index| face(Vector::AXES[index] * inside[index].signum(), half_extents[index]));
        }
        Form::Cylinder { half_length, .. } => face(Vector::Z * inside.z.signum(), half_length),
        Form::Cone { half_length, .. } => face(Vector::NEG_Z, half_length),
        Form::Stretched(ref stretched)
            if matches!(stretched.base, Form::Cylinder { .. } | Form::Cone { .. }) =>
        {
            face(Vector::Z * inside.z.signum(), form.half_extents().z);
        }
        Form::Hull(ref hull) if hull.faces.len() <= MOST_FACES_TRIED => {
            hull.faces.iter().for_each(|each| face(each.normal, each.offset));
        }
        _ => {}
    }
}

/// By how much a shape with corners is shrunk.
#[inline]
pub(super) fn margin_of(half_extents: Vector) -> f64 {
    MARGIN.min(0.05 * half_extents.min_element())
}

/// A shape without its rounding, and smaller by up to `margin`, with the same normals.
struct Shrunk<'a> {
    part: Part<'a>,
    margin: f64,
}

impl<'a> Shrunk<'a> {
    fn new(part: Part<'a>) -> Self {
        let margin = match part {
            Part::Sheet(_) | Part::Form(Form::Sphere { .. } | Form::Capsule { .. }) => 0.0,
            Part::Form(form) => margin_of(form.half_extents()),
        };
        Self { part, margin }
    }

    /// parry gives no contact both for shapes far apart and when EPA fails. This tells the two apart.
    fn may_meet(&self, other: &Self, pose: &Transform) -> bool {
        parry3d_f64::query::details::intersection_test_support_map_support_map(pose, self, other)
    }
}

impl SupportMap for Shrunk<'_> {
    fn local_support_point(&self, direction: Vector) -> Vector {
        let (Part::Form(form), margin) = (self.part, self.margin) else {
            return self.part.core_support(direction);
        };
        match *form {
            Form::Cylinder { radius, half_length } => {
                Form::Cylinder { radius: radius - margin, half_length: half_length - margin }
                    .core_support(direction)
            }
            Form::Box { half_extents } => (half_extents - margin).copysign(direction),
            Form::Hull(ref hull) => {
                hull.support(direction).lerp(hull.solid.center, margin / hull.box_half_extents.length())
            }
            Form::Cone { .. } | Form::Stretched(_) => {
                form.core_support(direction) * (1.0 - margin / form.half_extents().length())
            }
            Form::Sphere { .. } | Form::Capsule { .. } => form.core_support(direction),
        }
    }
}
