//! Where two shapes touch, or soon may: one normal and at most four points.

use arrayvec::ArrayVec;

use super::clipping::Candidates;
use super::convex;
use super::hull::greatest;
use super::part::Part;
use super::sphere::with_sphere;
use crate::math::{Matrix, Transform, Vector};

pub const MAX_POINTS: usize = 4;
/// Breaks the ties of level, symmetric contacts, so that the same points are kept in every step.
pub(super) const TILT: Vector = Vector::new(8.1e-4, 4.7e-4, 3.3e-4);
/// In m. A shorter contact is one point.
const LEAST_LENGTH: f64 = 1e-6;
/// A contact that is narrower than this share of its length is a line.
const LEAST_WIDTH: f64 = 1e-4;

#[derive(Clone, Copy, Debug)]
pub(super) struct ManifoldPoint {
    /// On the first shape's surface, from that shape's origin. The second's is `gap` along the normal.
    pub position: Vector,
    /// Negative where the shapes overlap.
    pub gap: f64,
}

#[derive(Clone, Debug)]
pub(super) struct Manifold {
    /// From the first shape to the second.
    pub normal: Vector,
    pub points: ArrayVec<ManifoldPoint, MAX_POINTS>,
}

/// In world axes, if the gap is at most `reach`. A blow at one point can double the speed of another, so points
/// are kept up to twice that far. It depends on nothing but its arguments.
#[inline]
pub(super) fn manifold(parts: [Part; 2], poses: [&Transform; 2], reach: f64) -> Option<Manifold> {
    if let Some((normal, position, gap)) = with_sphere(parts, poses) {
        return (gap <= reach).then(|| Manifold::at(normal, ManifoldPoint { position, gap }));
    }
    let mut found = convex::manifold(parts[0], parts[1], &poses[0].inv_mul(poses[1]), reach);
    if let Some(Manifold { normal, points }) = &mut found {
        let axes = Matrix::from_quat(poses[0].rotation);
        *normal = axes * *normal;
        points.iter_mut().for_each(|point| point.position = axes * point.position);
    }
    found
}

impl Manifold {
    #[inline]
    fn at(normal: Vector, point: ManifoldPoint) -> Self {
        let mut points = ArrayVec::new();
        points.push(point);
        Self { normal, points }
    }

    /// Keeps the deepest point, the furthest from it, and the furthest on each side of the line between.
    #[inline]
    pub(super) fn reduced(normal: Vector, candidates: &mut Candidates, reach: f64) -> Option<Self> {
        if !candidates.iter().all(|point| point.gap <= reach) {
            if !candidates.iter().any(|point| point.gap <= reach) {
                return None;
            }
            candidates.retain(|point| point.gap <= 2.0 * reach);
        }
        if let Ok(corners) = candidates[..].try_into()
            && let Some(points) = quadrilateral(normal, corners)
        {
            return Some(Self { normal, points: points.into() });
        }
        (!candidates.is_empty()).then(|| Self::widest(normal, candidates))
    }

    fn widest(normal: Vector, candidates: &[ManifoldPoint]) -> Self {
        let deepest = *greatest(candidates, depth);
        let score =
            |point: &ManifoldPoint| point.position.distance(deepest.position) + TILT.dot(point.position);
        let furthest = *greatest(candidates, score);
        let mut manifold = Self::at(normal, deepest);
        let (along, length) = (furthest.position - deepest.position).normalize_and_length();
        if length > LEAST_LENGTH {
            manifold.points.push(furthest);
            for side in [normal.cross(along), along.cross(normal)] {
                let widest = greatest(candidates, |point| (side + TILT).dot(point.position));
                if side.dot(widest.position - deepest.position) > LEAST_WIDTH * length {
                    manifold.points.push(*widest);
                }
            }
        }
        manifold
    }
}

#[inline]
fn depth(point: &ManifoldPoint) -> f64 {
    TILT.dot(point.position) - point.gap
}

/// All four, in the order that `Manifold::widest` has, if they are in order round an outline that is no sliver.
#[inline]
fn quadrilateral(normal: Vector, corners: &[ManifoldPoint; 4]) -> Option<[ManifoldPoint; 4]> {
    let depths = [depth(&corners[0]), depth(&corners[1]), depth(&corners[2]), depth(&corners[3])];
    let (lower, upper) = (usize::from(depths[1] > depths[0]), 2 + usize::from(depths[3] > depths[2]));
    let first = if depths[upper] > depths[lower] { upper } else { lower };
    let corner = |step: usize| corners[(first + step) % 4];
    let from_first = |step: usize| corner(step).position - corner(0).position;
    let (side, square) = (normal.cross(from_first(2)), from_first(2).length_squared());
    let (next, last) = (side.dot(from_first(1)), side.dot(from_first(3)));
    let is_wide = |area: f64| area.abs() > LEAST_WIDTH * square && LEAST_WIDTH * area.abs() < square;
    let left = if next > 0.0 { 1 } else { 3 };
    (square > LEAST_LENGTH * LEAST_LENGTH && next * last < 0.0 && is_wide(next) && is_wide(last))
        .then(|| [corner(0), corner(2), corner(left), corner(4 - left)])
}
