//! Distance, overlap and linear casts between any two instances. A mesh or a height field is a sheet, with no inside.

use super::found::{Beam, Found};
use super::instance::Scaled;
use super::piece::{Measure, Piece};
use super::surface::Surface;
use super::{Bounds, Instance};
use crate::math::{Transform, Vector};

/// Boxes are grown by this share of their coordinates, which is more than the gap at which pieces touch.
const BOX_SLACK: f64 = 1e-10;

/// The gap between two instances, if it is at most `reach`. What is found is on the first, in the world.
pub fn distance(instances: [&Instance; 2], poses: [&Transform; 2], reach: f64) -> Option<Found> {
    Question { measure: Measure::Gap, limit: reach, any_will_do: false }.about(instances, poses)
}

pub fn overlap(instances: [&Instance; 2], poses: [&Transform; 2]) -> bool {
    Question { measure: Measure::Gap, limit: 0.0, any_will_do: true }.about(instances, poses).is_some()
}

/// How far the second goes, of `travel` and without turning, before it meets the first.
pub fn cast(instances: [&Instance; 2], poses: [&Transform; 2], travel: Vector) -> Option<Found> {
    let (direction, length) = direction_and_length(travel);
    cast_along(instances, poses, direction, length)
}

/// Likewise, along a unit vector or none.
pub fn cast_along(
    instances: [&Instance; 2],
    poses: [&Transform; 2],
    direction: Vector,
    length: f64,
) -> Option<Found> {
    let measure = Measure::Travel(poses[0].inverse_transform_vector(direction));
    Question { measure, limit: length, any_will_do: false }.about(instances, poses)
}

/// Both are zero for a travel too short to have a direction.
pub fn direction_and_length(travel: Vector) -> (Vector, f64) {
    let length = travel.length();
    if length > 1e-100 { (travel / length, length) } else { (Vector::ZERO, 0.0) }
}

#[derive(Clone, Copy)]
struct Question {
    /// In the first instance's frame.
    measure: Measure,
    limit: f64,
    any_will_do: bool,
}

/// An instance as one piece at `pose`, or else its surface.
fn as_piece<'a>(instance: &'a Instance, pose: &'a Transform) -> Result<Piece<'a>, Surface<'a>> {
    match instance.scaled() {
        Scaled::Convex(form) => Ok(Piece::Form(form, pose)),
        Scaled::Plane { normal } => {
            Ok(Piece::HalfSpace { normal: pose.rotation * normal, point: pose.translation })
        }
        Scaled::Surface(surface) => Err(surface),
    }
}

impl Question {
    fn about(self, [first, second]: [&Instance; 2], poses: [&Transform; 2]) -> Option<Found> {
        let (pose, inverse) = (poses[0].inv_mul(poses[1]), poses[1].inv_mul(poses[0]));
        let from_second = |surface: &Surface, piece: &Piece, limit: f64| {
            let reversed = Self { measure: self.measure.reversed(&pose), limit, ..self };
            Some(self.measure.turn_back(&pose, reversed.against_piece(surface, piece)?))
        };
        let found = match (as_piece(first, &Transform::IDENTITY), as_piece(second, &pose)) {
            (Ok(first), Ok(second)) => first.meet(&second, self.measure, self.limit),
            (Err(first), Ok(second)) => self.against_piece(&first, &second),
            (Ok(_), Err(second)) => from_second(&second, &as_piece(first, &inverse).ok()?, self.limit),
            (Err(first), Err(second)) => {
                self.against_box(&first, second.bounds().placed(&pose), |corners, limit| {
                    from_second(&second, &Piece::Triangle(corners.map(|corner| inverse * corner)), limit)
                })
            }
        }?;
        Some(Found { point: poses[0] * found.point, normal: poses[0].rotation * found.normal, ..found })
    }

    fn against_piece(self, surface: &Surface, piece: &Piece) -> Option<Found> {
        let meet = |corners, limit| Piece::Triangle(corners).meet(piece, self.measure, limit);
        let &Piece::HalfSpace { normal, point } = piece else {
            return self.against_box(surface, piece.bounds()?, meet);
        };
        let closing = if let Measure::Travel(direction) = self.measure { direction.dot(normal) } else { 1.0 };
        let slack = slack(surface, Bounds::of([point]));
        let rank = |bounds: &Bounds| {
            let bounds = bounds.scaled(surface.scale);
            let gap = normal.dot(bounds.center() - point) - normal.abs().dot(bounds.half_extents()) - slack;
            if gap <= 0.0 { Some(0.0) } else { (closing > 0.0).then(|| gap / closing) }
        };
        surface.least(self.limit, self.any_will_do, rank, |facet, limit| meet(surface.corners(facet), limit))
    }

    /// `meet` measures from a triangle to something that is within `bounds`.
    fn against_box(
        self,
        surface: &Surface,
        bounds: Bounds,
        meet: impl Fn([Vector; 3], f64) -> Option<Found>,
    ) -> Option<Found> {
        let bounds = bounds.grown(slack(surface, bounds));
        let beam = if let Measure::Travel(direction) = self.measure {
            Some(Beam::new(bounds, direction))
        } else {
            None
        };
        let rank = |other: &Bounds| {
            let other = other.scaled(surface.scale);
            beam.as_ref().map_or_else(|| Some(bounds.distance(&other)), |beam| beam.entry(&other))
        };
        surface.least(self.limit, self.any_will_do, rank, |facet, limit| meet(surface.corners(facet), limit))
    }
}

fn slack(surface: &Surface, other: Bounds) -> f64 {
    BOX_SLACK * surface.bounds().joined(other).magnitude()
}
