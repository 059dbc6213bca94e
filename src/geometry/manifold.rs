//! Where two shapes touch, or soon may: one normal and at most four points.

use arrayvec::ArrayVec;

use super::clipping::Candidates;
use super::convex;
use super::form::Form;
use super::hull::greatest;
use super::part::Part;
use super::sphere::{from_center, nearest_surface};
use crate::math::{Transform, Vector};

pub const MAX_POINTS: usize = 4;
/// Breaks the ties of level, symmetric contacts, so that the same points are kept in every step.
pub(super) const TILT: Vector = Vector::new(8.1e-4, 4.7e-4, 3.3e-4);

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
    let apart = poses[1].translation - poses[0].translation;
    let single = |normal: Vector, position: Vector, gap: f64| {
        (gap <= reach)
            .then(|| Manifold { normal, points: [ManifoldPoint { position, gap }].into_iter().collect() })
    };
    match (parts[0], parts[1]) {
        (Part::Form(&Form::Sphere { radius }), Part::Form(&Form::Sphere { radius: other })) => {
            let furthest = radius + other + reach;
            if apart.length_squared() > furthest * furthest {
                return None;
            }
            let (normal, gap) = from_center(apart, radius + other);
            single(normal, normal * radius, gap)
        }
        (part, Part::Form(&Form::Sphere { radius }))
            if let Some((normal, distance)) =
                nearest_surface(part, poses[0].inverse_transform_vector(apart)) =>
        {
            let normal = poses[0].rotation * normal;
            single(normal, apart - normal * distance, distance - radius)
        }
        (Part::Form(&Form::Sphere { radius }), part)
            if let Some((normal, distance)) =
                nearest_surface(part, poses[1].inverse_transform_vector(-apart)) =>
        {
            let normal = poses[1].rotation * -normal;
            single(normal, normal * radius, distance - radius)
        }
        (first, second) => {
            let mut manifold = convex::manifold(first, second, &poses[0].inv_mul(poses[1]), reach)?;
            manifold.normal = poses[0].rotation * manifold.normal;
            manifold.points.iter_mut().for_each(|point| point.position = poses[0].rotation * point.position);
            Some(manifold)
        }
    }
}

impl Manifold {
    /// Keeps the deepest point, the furthest from it, and the furthest on each side of the line between.
    pub(super) fn reduced(normal: Vector, candidates: &mut Candidates, reach: f64) -> Option<Self> {
        if !candidates.iter().any(|point| point.gap <= reach) {
            return None;
        }
        candidates.retain(|point| point.gap <= 2.0 * reach);
        let deepest = *greatest(candidates, |point| TILT.dot(point.position) - point.gap);
        let score =
            |point: &ManifoldPoint| point.position.distance(deepest.position) + TILT.dot(point.position);
        let furthest = *greatest(candidates, score);
        let mut points: ArrayVec<ManifoldPoint, MAX_POINTS> = [deepest].into_iter().collect();
        let (along, length) = (furthest.position - deepest.position).normalize_and_length();
        if length > 1e-6 {
            points.push(furthest);
            for side in [normal.cross(along), along.cross(normal)] {
                let widest = greatest(candidates, |point| (side + TILT).dot(point.position));
                if side.dot(widest.position - deepest.position) > 1e-4 * length {
                    points.push(*widest);
                }
            }
        }
        Some(Self { normal, points })
    }
}
