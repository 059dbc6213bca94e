//! The few of many points along one normal that do the work of all.
//!
//! A rigid body's gap varies linearly across the contact. So a point is needless if it lies between others whose
//! gaps, interpolated, are no wider than its own. On flat ground that leaves the outline's corners.

use arrayvec::ArrayVec;

use super::manifold::{MAX_POINTS, TILT};
use super::part::nearest_on_line;
use crate::math::Vector;

pub(super) const MOST_KEPT: usize = 2 * MAX_POINTS;
/// A point may be deeper than the kept ones imply by this length in m, and this share of the overlap.
pub(super) const SLACK: (f64, f64) = (5e-5, 0.25);
/// Of two points in one place, this makes the deeper one the further out.
const DEPTH_BONUS: f64 = 0.01;

#[derive(Clone, Copy)]
struct Spot {
    /// In the plane across the normal.
    place: Vector,
    gap: f64,
    /// From the nearest kept point, line or triangle, and the least gap that those imply here.
    distance: f64,
    implied: f64,
}

#[derive(Default)]
pub(super) struct Reduction {
    spots: Vec<Spot>,
    kept: ArrayVec<usize, MOST_KEPT>,
}

impl Reduction {
    /// Takes positions and gaps, and returns the indices of those to keep.
    pub fn choose(&mut self, normal: Vector, points: impl Iterator<Item = (Vector, f64)>) -> &[usize] {
        self.kept.clear();
        self.spots.clear();
        self.spots.extend(points.map(|(position, gap)| Spot {
            place: position.reject_from_normalized(normal),
            gap,
            distance: f64::INFINITY,
            implied: f64::INFINITY,
        }));
        if self.spots.is_empty() {
            return &self.kept;
        }
        let deepest = self.spots[self.best(|spot| TILT.dot(spot.place) - spot.gap)];
        let furthest = |from: Vector| {
            self.best(|spot| spot.place.distance(from) + TILT.dot(spot.place) - DEPTH_BONUS * spot.gap)
        };
        let end = furthest(deepest.place);
        let start = furthest(self.spots[end].place);
        let corner = self.spots[start].place;
        let (along, length) = (self.spots[end].place - corner).normalize_and_length();
        let width = 1e-6 + 1e-4 * length;
        if length <= 1e-6 {
            self.kept.push(self.best(|spot| -spot.gap));
            return &self.kept;
        }
        self.keep(start, width);
        self.keep(end, width);
        for side in [normal.cross(along), along.cross(normal)] {
            let widest = self.best(|spot| (side + TILT).dot(spot.place) - DEPTH_BONUS * spot.gap);
            if side.dot(self.spots[widest].place - corner) > width {
                self.keep(widest, width);
            }
        }
        let slack = SLACK.0 + SLACK.1 * (-deepest.gap).max(0.0);
        // The nearer a point is to bearing, the more it matters.
        let need =
            |spot: &Spot| (spot.implied - spot.gap - slack) / ((spot.gap - deepest.gap).max(0.0) + slack);
        while !self.kept.is_full() {
            let neediest = self.best(need);
            if need(&self.spots[neediest]) <= 0.0 || self.kept.contains(&neediest) {
                break;
            }
            self.keep(neediest, width);
        }
        &self.kept
    }

    fn best(&self, score: impl Fn(&Spot) -> f64) -> usize {
        let scores = self.spots.iter().map(score).enumerate();
        scores.fold((0, f64::NEG_INFINITY), |best, each| if each.1 > best.1 { each } else { best }).0
    }

    /// Distances that differ by less than `width` count as equal.
    fn keep(&mut self, index: usize, width: f64) {
        let a = self.spots[index];
        for (count, &second) in self.kept.iter().enumerate() {
            let b = self.spots[second];
            let length = a.place.distance(b.place).max(f64::MIN_POSITIVE);
            for spot in &mut self.spots {
                let near = nearest_on_line([a.place, b.place], spot.place);
                let share = near.distance(a.place) / length;
                spot.imply(near.distance(spot.place), a.gap + (b.gap - a.gap) * share, width);
            }
            for &third in &self.kept[..count] {
                let c = self.spots[third];
                let area = (b.place - a.place).cross(c.place - a.place);
                if area.length() <= width * length {
                    continue;
                }
                let [to_b, to_c] = [(c.place - a.place).cross(area), area.cross(b.place - a.place)]
                    .map(|gradient| gradient / area.length_squared());
                for spot in &mut self.spots {
                    let [of_b, of_c] = [to_b, to_c].map(|gradient| gradient.dot(spot.place - a.place));
                    if of_b >= 0.0 && of_c >= 0.0 && of_b + of_c <= 1.0 {
                        spot.imply(0.0, a.gap + (b.gap - a.gap) * of_b + (c.gap - a.gap) * of_c, width);
                    }
                }
            }
        }
        self.kept.push(index);
    }
}

impl Spot {
    fn imply(&mut self, distance: f64, gap: f64, width: f64) {
        if distance < self.distance - width {
            (self.distance, self.implied) = (distance, gap);
        } else if distance <= self.distance + width {
            (self.distance, self.implied) = (self.distance.min(distance), self.implied.min(gap));
        }
    }
}
