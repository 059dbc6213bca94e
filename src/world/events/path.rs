//! The way that a collider went in a step, and whether two such ways met.

use crate::geometry::{Bounds, Instance, cast, overlap};
use crate::math::{Rotation, Transform, Vector, turned};
use crate::model::{Model, Slot};
use crate::world::solved::TOUCHING_GAP;

/// In rad. A turning path is taken as straight pieces that turn by no more than this, up to a number of them.
const PIECE: (f64, f64) = (0.1, 64.0);

/// The body's centre of mass goes straight, and the body turns steadily about it.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Path {
    /// The collider's pose after the step.
    pub end: Transform,
    /// The centre of mass then.
    center: Vector,
    travel: Vector,
    turn: Vector,
}

impl Path {
    /// A jump that the host made before the step is no part of it.
    pub fn of(model: &Model, collider: Slot, time_step: f64) -> Self {
        let collider = &model.colliders[collider];
        let body = &model.bodies[collider.body];
        let center = body.placement().center;
        let (travel, turn) = match body.sensed.filter(|_| body.sleeps_in.is_none()) {
            Some(sensed) => (center - sensed.center, sensed.velocity.angular * time_step),
            None => (Vector::ZERO, Vector::ZERO),
        };
        Self { end: body.pose * collider.pose, center, travel, turn }
    }

    /// `time` goes from 0 to 1.
    fn at(&self, time: f64) -> Transform {
        let back = turned(Rotation::IDENTITY, self.turn * (time - 1.0));
        let arm = self.end.translation - self.center;
        Transform::from_parts(self.center + self.travel * (time - 1.0) + back * arm, back * self.end.rotation)
    }

    pub fn is_still(&self) -> bool {
        self.travel == Vector::ZERO && self.turn == Vector::ZERO
    }

    /// Holds the shape all the way. A point at r from the axis strays at most r a^2 / 8 from its chord.
    pub fn bounds(&self, shape: &Instance) -> Bounds {
        let end = shape.bounds(&self.end);
        if self.turn == Vector::ZERO {
            return end.swept(-self.travel).grown(TOUCHING_GAP);
        }
        let start = shape.bounds(&self.at(0.0));
        let radius = (end.high - self.center).max(self.center - end.low).length();
        let stray = radius * (self.turn.length_squared() / 8.0).min(2.0);
        Bounds { low: start.low.min(end.low), high: start.high.max(end.high) }.grown(stray + TOUCHING_GAP)
    }
}

/// Whether two shapes overlapped at some time in the step.
///
/// In each piece the smaller shape is cast through the larger one's frame, both ways, to find when it went in and
/// came out. A cast does not turn it, so only an overlap of the true poses in between counts.
pub(super) fn have_met(mut shapes: [&Instance; 2], mut paths: [&Path; 2]) -> bool {
    if paths[0].is_still() && paths[1].is_still() {
        return false;
    }
    if shapes[0].size() < shapes[1].size() {
        shapes.reverse();
        paths.reverse();
    }
    let relative = |time: f64| paths[0].at(time).inv_mul(&paths[1].at(time));
    let overlap_at = |time: f64| overlap(shapes, [&Transform::IDENTITY, &relative(time)]);
    let pieces = ((paths[0].turn.length() + paths[1].turn.length()) / PIECE.0).ceil().clamp(1.0, PIECE.1);
    (0..pieces as u32).any(|piece| {
        let time = |share: f64| (f64::from(piece) + share) / pieces;
        let (start, end) = (relative(time(0.0)).translation, relative(time(1.0)).translation);
        let (rotation, length) = (relative(time(0.5)).rotation, start.distance(end));
        if length <= TOUCHING_GAP {
            return overlap_at(time(0.5));
        }
        let share_of_way = |from: Vector, to: Vector| {
            let poses = [&Transform::IDENTITY, &Transform::from_parts(from, rotation)];
            cast(shapes, poses, to - from).map(|found| found.distance / length)
        };
        let Some(entry) = share_of_way(start, end) else { return false };
        let middle = (entry + 1.0 - share_of_way(end, start).unwrap_or(1.0 - entry)) / 2.0;
        // A mesh is hollow, so in the middle there may be nothing to overlap.
        let just_in = entry + 2.0 * TOUCHING_GAP / length;
        overlap_at(time(middle)) || just_in < middle && overlap_at(time(just_in))
    })
}
