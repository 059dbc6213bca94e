//! Two convex parts on their way through one step.
//!
//! A contact is a plane that may not be crossed. The plane across the present gap would also stop a body that is
//! going to pass by, or stop it in the wrong place. So the contact is taken where the parts first meet, or where
//! they are nearest, and its gaps are those that the expected motion closes at that time.

use arrayvec::ArrayVec;

use super::clipping::{Candidates, LEAST_ALIGNMENT, overlap};
use super::convex::{Axis, Pair, TOLERANCE, face_axes};
use super::feature::Feature;
use super::form::Form;
use super::manifold::{Manifold, ManifoldPoint, manifold};
use super::part::{Part, nearest_on_line};
use super::swept::{Touch, TouchPoint};
use crate::math::{Rotation, Spatial, Transform, Vector, turned};

/// In m. Parts are advanced to this gap, and have met at up to twice that.
pub(super) const MEETING_GAP: f64 = 1e-4;
/// In m. Less sideways motion than this cannot turn a hit into a miss that shows.
const LEAST_STRAY: f64 = 2.5e-4;
/// In rad: how far off the normal across a wide gap may be.
const NORMAL_ERROR: f64 = 2e-3;
/// In rad. Over a smaller turn a separation is as good as linear in time.
const STRAIGHT_TURN: f64 = 0.15;
/// In rad a step. A part that turns further fills its whole circle, and is not followed.
const LONGEST_TURN: f64 = 4.0;
const MOST_ADVANCES: usize = 24;
const MOST_HALVINGS: usize = 12;

#[derive(Clone, Copy)]
pub(super) struct Moving<'a> {
    pub part: Part<'a>,
    pub pose: Transform,
    /// The body's centre of mass.
    pub pivot: Vector,
    /// Of the pivot, over the whole step.
    pub motion: Spatial,
    /// How far the turn takes the surface from a straight path.
    pub turning: f64,
}

pub(super) struct Passage<'a> {
    pub sides: [Moving<'a>; 2],
    pub reach: f64,
}

/// Along which normal, and when, a contact is taken.
#[derive(Clone, Copy, Debug)]
pub(super) struct View {
    pub normal: Vector,
    /// As a share of the step.
    pub time: f64,
    /// By how much the parts miss each other, if they do.
    pub clearance: Option<f64>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Gaps {
    Own,
    ToPlane,
}

impl View {
    pub fn at_start(normal: Vector) -> Self {
        Self { normal, time: 0.0, clearance: None }
    }
}

impl Touch {
    /// Whether there is a gap to cross.
    #[inline]
    pub(super) fn is_open(&self) -> bool {
        self.least_gap() > 2.0 * MEETING_GAP
    }
}

impl Moving<'_> {
    pub fn pose_at(&self, time: f64) -> Transform {
        if time == 0.0 {
            return self.pose;
        }
        let arm = self.pose.translation - self.pivot;
        let is_unchanged_by_turn =
            matches!(self.part, Part::Form(Form::Sphere { .. })) && self.turning == 0.0;
        if is_unchanged_by_turn || self.motion.angular == Vector::ZERO {
            return self.pose.append_translation(self.motion.linear * time);
        }
        let turn = self.turn(time);
        let shift = self.motion.linear * time + (turn * arm - arm);
        Transform::from_parts(self.pose.translation + shift, turn * self.pose.rotation)
    }

    pub fn turn(&self, time: f64) -> Rotation {
        turned(Rotation::IDENTITY, self.motion.angular * time)
    }

    /// How far the part reaches along a unit vector.
    pub fn extent(&self, direction: Vector, time: f64) -> f64 {
        let pose = self.pose_at(time);
        pose.translation.dot(direction) + self.part.extent(pose.inverse_transform_vector(direction))
    }

    /// Fills an empty `feature` with what faces that way.
    fn face(&self, direction: Vector, time: f64, feature: &mut Feature) {
        let pose = self.pose_at(time);
        feature.face(self.part, pose.inverse_transform_vector(direction));
        feature.transform(&pose);
    }

    pub fn feature(&self, direction: Vector, time: f64) -> Feature {
        let mut feature = Feature::default();
        self.face(direction, time, &mut feature);
        feature
    }

    pub fn middle(&self) -> Vector {
        self.pose * self.part.middle()
    }

    fn motion_at(&self, point: Vector) -> Vector {
        self.motion.of_point(point - self.pivot)
    }

    /// The turn that shows, in rad.
    fn angle(&self) -> f64 {
        if self.turning > MEETING_GAP { self.motion.angular.length() } else { 0.0 }
    }
}

impl Passage<'_> {
    pub fn separation(&self, normal: Vector, time: f64) -> f64 {
        -self.sides[1].extent(-normal, time) - self.sides[0].extent(normal, time)
    }

    /// Of the second part's origin past the first's.
    pub fn travel(&self) -> Vector {
        let [first, second] = self.sides.each_ref().map(|side| side.motion_at(side.pose.translation));
        second - first
    }

    /// How much the expected motion widens a point's gap.
    pub fn opening(&self, normal: Vector, point: &TouchPoint) -> f64 {
        normal.dot(self.sides[1].motion_at(point.positions[1]) - self.sides[0].motion_at(point.positions[0]))
    }

    /// Whether the expected motion leaves any of the points in touch.
    pub fn is_closing(&self, touch: &Touch) -> bool {
        let closes =
            |point: &TouchPoint| point.gap + self.opening(touch.normal(), point).min(0.0) <= MEETING_GAP;
        touch.view.clearance.is_none() && touch.points.iter().any(closes)
    }

    /// The best of the faces' axes at the start.
    pub fn best_face(&self) -> Axis {
        self.axis_at(0.0, |pair| pair.best_face(f64::INFINITY))
    }

    /// Visits the axes of the first part's faces at the start.
    pub fn first_faces(&self, mut visit: impl FnMut(Axis)) {
        let [first, second] = &self.sides;
        face_axes(first.part, second.part, &first.pose.inv_mul(&second.pose), f64::NEG_INFINITY, |axis| {
            visit(Axis { normal: first.pose.rotation * axis.normal, ..axis });
            f64::NEG_INFINITY
        });
    }

    fn axis_at(&self, time: f64, find: impl Fn(&Pair) -> Axis) -> Axis {
        let [first, second] = self.sides.each_ref().map(|side| side.pose_at(time));
        let pose = &first.inv_mul(&second);
        let axis = find(&Pair { first: self.sides[0].part, second: self.sides[1].part, pose });
        Axis { normal: first.rotation * axis.normal, ..axis }
    }

    /// A point on the first part at the view's time, taken back to the start. Its gap may come out negative.
    fn point_back(&self, view: &View, ManifoldPoint { position, gap }: ManifoldPoint) -> TouchPoint {
        let [first, second] = self.sides.each_ref().map(|side| side.motion.linear * view.time);
        let mut point =
            TouchPoint { positions: [position - first, position + view.normal * gap - second], gap };
        if view.time > 0.0 || view.clearance.is_some() {
            let opening = self.opening(view.normal, &point);
            point.gap -= view.time * opening;
            if let Some(clearance) = view.clearance {
                // A row sees an arc as its tangent, and would stop what in truth goes past.
                point.gap = point.gap.max(clearance / 2.0 - opening.min(0.0));
            }
        }
        point
    }

    fn touch_of(&self, view: View, manifold: &Manifold, origin: Vector) -> Touch {
        let mut touch = Touch { view, points: ArrayVec::new() };
        for point in &manifold.points {
            let point = self.point_back(&view, ManifoldPoint { position: origin + point.position, ..*point });
            touch.points.push(point.apart_if_later(&view));
        }
        touch
    }

    /// Along the best normal at `time`.
    pub fn touch_at(&self, time: f64, clearance: Option<f64>) -> Option<Touch> {
        let poses = self.sides.each_ref().map(|side| side.pose_at(time));
        let manifold = manifold(self.sides.map(|side| side.part), poses.each_ref(), self.reach)?;
        Some(self.touch_of(
            View { normal: manifold.normal, time, clearance },
            &manifold,
            poses[0].translation,
        ))
    }

    /// Along a normal that is known to be the best.
    pub fn touch_along(&self, normal: Vector) -> Option<Touch> {
        let (view, mut found) = (View::at_start(normal), Candidates::new());
        self.clip(&view, &mut found);
        Some(self.touch_of(view, &Manifold::reduced(normal, &mut found, self.reach)?, Vector::ZERO))
    }

    /// Emits the points where the parts lie over each other in this view. Returns false if neither has a face that
    /// way, so that there is no telling.
    pub fn points_in(&self, view: &View, mut emit: impl FnMut(TouchPoint)) -> bool {
        let mut found = Candidates::new();
        let has_face = self.clip(view, &mut found);
        found.iter().for_each(|&point| emit(self.point_back(view, point)));
        has_face || !found.is_empty()
    }

    fn clip(&self, &View { normal, time, .. }: &View, found: &mut Candidates) -> bool {
        let (mut first, mut second) = (Feature::default(), Feature::default());
        self.sides[0].face(normal, time, &mut first);
        self.sides[1].face(-normal, time, &mut second);
        overlap(&first, &second, normal, TOLERANCE, found);
        first.alignment(normal).max(second.alignment(-normal)) >= LEAST_ALIGNMENT
    }

    /// Emits the points of `touch` as they are in another view at the same time. On a round second part they move to
    /// where it is furthest that way. The gaps are their own, or those to the plane that lies on the first part.
    pub fn points_turned(&self, touch: &Touch, view: &View, gaps: Gaps, mut emit: impl FnMut(TouchPoint)) {
        let View { normal, time, .. } = *view;
        let (top, feature) = (self.sides[0].extent(normal, time), self.sides[1].feature(-normal, time));
        for point in &touch.points {
            let mut position = point.positions[1] + self.sides[1].motion.linear * time;
            if let [only] | [only, _] = feature.corners[..] {
                position = nearest_on_line([only, feature.corners[feature.corners.len() - 1]], position);
            }
            let mut gap = position.dot(normal) - top;
            if gaps == Gaps::Own {
                gap = gap.max(point.gap + time * self.opening(touch.normal(), point));
            }
            emit(self.point_back(view, ManifoldPoint { position: position - normal * gap, gap }));
        }
    }

    /// The contact where the parts meet or are nearest, if it may differ from the open one at the `start`.
    /// This is conservative advancement: each gap's plane is followed until it is reached.
    pub fn where_nearest(&self, start: &Touch) -> Option<Touch> {
        if !self.may_stray(start) {
            return None;
        }
        let (mut earlier, mut time) = (0.0, 0.0);
        let mut axis = Axis { normal: start.normal(), separation: self.separation(start.normal(), 0.0) };
        if axis.separation < start.least_gap() - TOLERANCE {
            axis = self.widest_axis(0.0);
        }
        for _ in 0..MOST_ADVANCES {
            if axis.separation <= 2.0 * MEETING_GAP {
                break;
            }
            let Some(next) = self.closing_time(axis, time) else { return self.miss(axis, earlier, time) };
            (earlier, time, axis) = (time, next, self.widest_axis(next));
        }
        self.touch_at(time, None)
    }

    fn widest_axis(&self, time: f64) -> Axis {
        self.axis_at(time, |pair| pair.widest_axis())
    }

    fn angle(&self) -> f64 {
        self.sides[0].angle().max(self.sides[1].angle())
    }

    #[inline]
    fn may_stray(&self, start: &Touch) -> bool {
        let (normal, turning) = (start.normal(), self.sides[0].turning + self.sides[1].turning);
        let travel = self.travel();
        let sideways = travel.reject_from_normalized(normal).length()
            + NORMAL_ERROR * travel.dot(normal).abs()
            + turning;
        if sideways <= LEAST_STRAY || self.angle() > LONGEST_TURN {
            return false;
        }
        let strays = |point: &TouchPoint| {
            let closing = -self.opening(normal, point);
            closing > point.gap && sideways * point.gap > LEAST_STRAY * closing
        };
        // In a wide turn, a corner that is not yet facing the other part may be the one that hits it.
        start.points.iter().any(strays) || self.angle() > STRAIGHT_TURN && turning > start.least_gap() / 2.0
    }

    /// The first time after `start` at which `axis` no longer parts the two. It may also turn with either.
    fn closing_time(&self, axis: Axis, start: f64) -> Option<f64> {
        let room = |time: f64| {
            let turning = self.sides.iter().filter(|side| side.angle() > 0.0);
            let normals = turning.map(|side| side.turn(time - start) * axis.normal).chain([axis.normal]);
            normals.map(|normal| self.separation(normal, time)).fold(f64::NEG_INFINITY, f64::max)
                - MEETING_GAP
        };
        let stretches = (self.angle() * (1.0 - start) / STRAIGHT_TURN) as u32 + 1;
        let mut open = (start, axis.separation - MEETING_GAP);
        let mut shut = (1..=stretches).find_map(|index| {
            let time = start + (1.0 - start) * f64::from(index) / f64::from(stretches);
            let sample = (time, room(time));
            if sample.1 > 0.0 {
                open = sample;
            }
            (sample.1 <= 0.0).then_some(sample)
        })?;
        // The secant is exact for straight motion, and halving in turn with it is safe for any.
        for round in 0..2 * MOST_HALVINGS {
            let share = if round % 2 == 0 { open.1 / (open.1 - shut.1) } else { 0.5 };
            let time = open.0 + (shut.0 - open.0) * share;
            let sample = (time, room(time));
            if sample.1.abs() < MEETING_GAP / 2.0 {
                return Some(time);
            }
            *(if sample.1 > 0.0 { &mut open } else { &mut shut }) = sample;
        }
        Some(open.0)
    }

    /// Looks for a plane that parts the two from the start to the end, which then holds if something deflects them.
    fn miss(&self, mut axis: Axis, mut earlier: f64, mut time: f64) -> Option<Touch> {
        let (travel, mut later) = (self.travel(), 1.0);
        for _ in 0..MOST_HALVINGS {
            let opening = travel.dot(axis.normal);
            if opening * time > axis.separation / 2.0 {
                later = time;
            } else if opening * (time - 1.0) > axis.separation / 2.0 {
                earlier = time;
            } else {
                break;
            }
            time = earlier.midpoint(later);
            axis = self.widest_axis(time);
        }
        self.touch_at(time, Some(axis.separation.max(MEETING_GAP)))
    }
}

impl TouchPoint {
    /// What is only met later does not overlap now, whatever the gap that leads there.
    pub(super) fn apart_if_later(self, view: &View) -> Self {
        if view.time > 0.0 { Self { gap: self.gap.max(MEETING_GAP), ..self } } else { self }
    }
}
