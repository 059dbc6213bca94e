//! Contact points where two features overlap, seen along the contact normal.

use arrayvec::ArrayVec;

use super::feature::{Feature, MAX_CORNERS, Polygon};
use super::manifold::ManifoldPoint;
use crate::math::Vector;

/// The corners of a clipped polygon, and room for one more point.
pub(super) type Candidates = ArrayVec<ManifoldPoint, { 2 * MAX_CORNERS + 1 }>;

/// A face that leans further than this from the normal says little about the contact.
pub(super) const LEAST_ALIGNMENT: f64 = 0.5;
/// Lines at a smaller angle than this touch along a stretch rather than at a point.
const PARALLEL_SINE: f64 = 0.1;

/// `normal` points from `first` to `second`. Points up to `slack` outside a feature count as on it.
pub(super) fn overlap(first: &Feature, second: &Feature, normal: Vector, slack: f64, found: &mut Candidates) {
    found.clear();
    let (first_alignment, second_alignment) = (first.alignment(normal), second.alignment(-normal));
    if first_alignment.max(second_alignment) < LEAST_ALIGNMENT {
        if let (&[a, b], &[c, d]) = (&first.corners[..], &second.corners[..]) {
            parallel_lines([a, b], [c, d], first.radius + second.radius, normal, found);
        }
    } else if first_alignment >= second_alignment {
        onto_face(first, second, normal, slack, |point, gap| {
            found.push(ManifoldPoint { position: point - normal * gap, gap });
        });
    } else {
        onto_face(second, first, -normal, slack, |position, gap| found.push(ManifoldPoint { position, gap }));
    }
}

/// Emits the corners of the part of `other` that lies over `face`, each with its height along `up`.
fn onto_face(face: &Feature, other: &Feature, up: Vector, slack: f64, mut emit: impl FnMut(Vector, f64)) {
    let Some(face_normal) = face.normal else { return };
    let middle = face.corners.iter().sum::<Vector>() / face.corners.len() as f64;
    let (mut kept, mut spare) = (&mut Polygon::new(), &mut Polygon::new());
    other.corners.iter().for_each(|&corner| kept.push(corner));
    let mut keep_within = |outward: Vector, corner: Vector| {
        if cut(kept, outward, outward.dot(corner) + slack * outward.length(), spare) {
            std::mem::swap(&mut kept, &mut spare);
        }
    };
    let count = face.corners.len();
    let mut before = face.corners[0] - face.corners[count - 1];
    for (index, &corner) in face.corners.iter().enumerate() {
        let after = corner - face.corners[if index + 1 < count { index + 1 } else { 0 }];
        let outward = before.cross(up);
        keep_within(outward * outward.dot(corner - middle).signum(), corner);
        // Past a sharp corner, the slack of its two sides would reach far.
        let (one, other) = (before.reject_from_normalized(up), after.reject_from_normalized(up));
        if one.dot(other) > 0.1 * one.length_squared().min(other.length_squared()) {
            keep_within(one.normalize_or_zero() + other.normalize_or_zero(), corner);
        }
        before = -after;
    }
    let per_height = face_normal / face_normal.dot(up);
    for &point in kept.iter() {
        emit(point, (point - middle).dot(per_height));
    }
}

/// Sutherland and Hodgman's step: writes the part with `outward . point <= limit`, unless that is all.
fn cut(polygon: &Polygon, outward: Vector, limit: f64, kept: &mut Polygon) -> bool {
    let excess = |point: Vector| outward.dot(point) - limit;
    if polygon.iter().all(|&point| excess(point) <= 0.0) {
        return false;
    }
    kept.clear();
    // A line has no closing edge.
    let mut from = if polygon.len() > 2 { polygon[polygon.len() - 1] } else { polygon[0] };
    for &to in polygon {
        let (before, after) = (excess(from), excess(to));
        // Rounding can make a sliver cross the line more than twice. What does not fit then is a duplicate.
        if (before <= 0.0) != (after <= 0.0) {
            let _ = kept.try_push(from.lerp(to, before / (before - after)));
        }
        if after <= 0.0 {
            let _ = kept.try_push(to);
        }
        from = to;
    }
    true
}

fn parallel_lines(
    first: [Vector; 2],
    second: [Vector; 2],
    radii: f64,
    normal: Vector,
    found: &mut Candidates,
) {
    let (along, length) = (first[1] - first[0]).normalize_and_length();
    let span = second[1] - second[0];
    if length == 0.0 || along.cross(span).length() >= PARALLEL_SINE * span.length() {
        return;
    }
    let [start, end] = second.map(|point| (point - first[0]).dot(along));
    let (low, high) = (start.min(end).max(0.0), start.max(end).min(length));
    if low < high {
        for distance in [low, high] {
            let position = first[0] + along * distance;
            let apart = second[0] + span * ((distance - start) / (end - start)) - position;
            let height = apart.dot(normal);
            // Where the lines are side by side, the round surfaces have fallen away from each other.
            let fall = (apart.length_squared() - height * height) / (2.0 * radii);
            found.push(ManifoldPoint { position, gap: height + fall });
        }
    }
}
