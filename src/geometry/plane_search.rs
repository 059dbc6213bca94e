//! Sorts the pieces of a ground into the planes that a collider meets.
//!
//! A piece on its own has edges and sides that the whole has not, and they would trip a body. Pieces are therefore
//! taken nearest first, and each either founds a plane or joins one:
//!
//! 1. A piece that lies behind a plane joins it. That plane's normal parts it from the mover just as well.
//! 2. So does one whose own normal is nearly the plane's.
//! 3. A piece that is met at an edge which lies in a plane, as the foot of a ramp does, or which a neighbour rises
//!    from, is met on its face instead.
//!
//! None of this asks which pieces are joined, so it holds across colliders, bodies and kinds of shape.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::convex::TOLERANCE;
use super::footing::{Ground, Kind};
use super::passage::{Gaps, MEETING_GAP, Passage, View};
use super::reduction::SLACK;
use super::seams::{Entry, FLUSH, Plane, is_open_ground, is_same_normal, shared_face};
use super::swept::{Swept, Touch, TouchPoint, allowance};
use crate::math::Vector;

/// Past this many planes, normals are alike up to the angle whose cosine this is.
const FINE_PLANES: usize = 8;
const COARSE_COSINE: f64 = 0.955;
/// Only a contact that is closing founds a plane past the first count, and none past the second.
const MOST_PLANES: (usize, usize) = (12, 24);

#[derive(Clone, Copy)]
enum State {
    Unknown,
    /// With its place in `touches`, and its gap at the start.
    Near(usize, f64),
    Far,
    Placed,
}

#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub entry: usize,
    pub plane: usize,
    pub point: TouchPoint,
    /// The piece's own, which is like the plane's.
    pub normal: Vector,
    pub kind: Kind,
}

#[derive(Default)]
pub(super) struct Work {
    states: Vec<State>,
    touches: Vec<Touch>,
    /// Entries by their gap in nm, and whether that is yet only a lower bound.
    queue: BinaryHeap<Reverse<(i64, bool, usize)>>,
    /// Entries whose contact is with an edge that the whole may not have. They wait for the others' planes.
    doubtful: Vec<usize>,
    pub planes: Vec<Plane>,
    pub marks: Vec<Mark>,
}

pub(super) struct Search<'a, G> {
    pub work: &'a mut Work,
    pub entries: &'a [Entry],
    pub ground: &'a G,
    pub mover: &'a Swept,
}

impl<'a, G: Ground> Search<'a, G> {
    fn sides(&self, index: usize) -> [&'a Swept; 2] {
        [self.ground.get(self.entries[index].ground), self.mover]
    }

    fn passage(&self, index: usize) -> Passage<'a> {
        self.entries[index].piece.passage(self.sides(index))
    }

    pub fn run(&mut self) {
        let Work { states, touches, queue, doubtful, planes, marks } = &mut *self.work;
        states.clear();
        states.resize(self.entries.len(), State::Unknown);
        touches.clear();
        queue.clear();
        doubtful.clear();
        planes.clear();
        marks.clear();
        let is_open = is_open_ground(self.entries);
        for (index, entry) in self.entries.iter().enumerate() {
            // In overlap, a face may be a hidden side that the mover is passing through.
            if entry.is_over_face && (is_open || entry.bound.separation >= 0.0) {
                let touch = self.passage(index).touch_along(entry.bound.normal);
                if let Some(touch) = touch {
                    let state = self.note(index, Some(touch));
                    self.enqueue(index, state);
                    continue;
                }
            }
            self.enqueue(index, State::Unknown);
        }
        let mut is_overlap_settled = false;
        while let Some(Reverse((gap, is_bound, index))) = self.work.queue.pop() {
            // What cuts through a sheet must know its side before it meets the rest of that sheet from behind.
            if gap > 0 && !std::mem::replace(&mut is_overlap_settled, true) {
                self.settle_below(-MEETING_GAP);
            }
            if self.joins_a_plane(index, false) {
                continue;
            }
            if is_bound {
                let state = self.measure(index);
                self.enqueue(index, state);
            } else {
                self.judge(index);
            }
        }
        self.settle_below(f64::INFINITY);
        for index in 0..self.entries.len() {
            if matches!(self.work.states[index], State::Far) {
                self.joins_a_plane(index, true);
            }
        }
    }

    /// The doubtful entries with a smaller gap.
    fn settle_below(&mut self, widest: f64) {
        for place in 0..self.work.doubtful.len() {
            let index = self.work.doubtful[place];
            if matches!(self.work.states[index], State::Near(_, gap) if gap < widest)
                && !self.joins_a_plane(index, true)
            {
                self.settle(index);
            }
        }
    }

    fn enqueue(&mut self, index: usize, state: State) {
        let (gap, is_bound) = match state {
            State::Unknown => (self.entries[index].bound.separation, true),
            // On a tie the known gap goes first, since its plane spares measuring the others.
            State::Near(_, gap) => (gap - 2.0 * TOLERANCE, false),
            State::Far | State::Placed => return,
        };
        self.work.queue.push(Reverse(((gap * 1e9) as i64, is_bound, index)));
    }

    fn measure(&mut self, index: usize) -> State {
        match self.work.states[index] {
            State::Unknown => self.note(index, self.passage(index).touch_at(0.0, None)),
            known => known,
        }
    }

    fn note(&mut self, index: usize, touch: Option<Touch>) -> State {
        let sides = self.sides(index);
        let near = touch.filter(|touch| touch.least_gap() <= allowance(sides, touch.normal()));
        let state =
            near.as_ref().map_or(State::Far, |touch| State::Near(self.work.touches.len(), touch.least_gap()));
        self.work.touches.extend(near);
        self.work.states[index] = state;
        state
    }

    fn mark(&mut self, entry: usize, plane: usize, normal: Vector) -> impl FnMut(TouchPoint) {
        self.work.states[entry] = State::Placed;
        let (marks, view) = (&mut self.work.marks, self.work.planes[plane].view);
        move |point| {
            marks.push(Mark {
                entry,
                plane,
                point: point.apart_if_later(&view),
                normal,
                kind: Kind::default(),
            })
        }
    }

    /// Rules 1 and 2. Of several planes that touch alike, the one that was founded nearest is joined.
    fn joins_a_plane(&mut self, index: usize, is_last_try: bool) -> bool {
        let (entry, passage) = (&self.entries[index], self.passage(index));
        let normal_in = |plane: &Plane| {
            if plane.hides(&passage) {
                Some(plane.view.normal)
            } else {
                plane.continues_into(entry).then_some(entry.bound.normal)
            }
        };
        let suited =
            self.work.planes.iter().enumerate().filter_map(|(plane, own)| Some((plane, normal_in(own)?)));
        let distance =
            |plane: usize| self.work.planes[plane].place.distance_squared(passage.sides[0].pose.translation);
        let is_touching = |plane: usize| self.work.planes[plane].gap <= self.work.planes[0].gap + FLUSH;
        let rank = |plane: usize| if is_touching(plane) { distance(plane) } else { f64::INFINITY };
        let Some((plane, normal)) = suited.min_by(|a, b| rank(a.0).total_cmp(&rank(b.0))) else {
            return false;
        };
        if !is_last_try
            && self.work.planes[plane].may_differ(&passage)
            && let State::Near(place, _) = self.measure(index)
            && self.work.planes[plane].differs(&self.work.touches[place])
        {
            return false;
        }
        let (view, least) = (self.work.planes[plane].view, self.work.planes[plane].least_gap());
        let mut mark = self.mark(index, plane, normal);
        let mut mark = |point: TouchPoint| mark(TouchPoint { gap: point.gap.max(least), ..point });
        if !passage.points_in(&view, &mut mark)
            && let Some(touch) = passage.touch_at(view.time, None)
        {
            passage.points_turned(&touch, &view, Gaps::Own, mark);
        }
        true
    }

    /// Founds a plane with the entry's own contact, unless that is doubtful.
    fn judge(&mut self, index: usize) {
        let State::Near(place, gap) = self.work.states[index] else { return };
        let passage = self.passage(index);
        if self.work.touches[place].is_open()
            && let Some(later) = passage.where_nearest(&self.work.touches[place])
        {
            self.work.touches[place] = later;
        }
        let touch = self.work.touches[place].clone();
        let others = (0..self.entries.len()).filter(|&other| other != index).map(|other| self.passage(other));
        if gap < -MEETING_GAP
            && let Some(face) = shared_face(&passage, &touch, others)
        {
            let plane = Plane::new(&passage, View::at_start(face.normal), face.separation, self.mover.size);
            if self.found(plane, true).is_some() && self.joins_a_plane(index, true) {
                return;
            }
        }
        let plane = Plane::new(&passage, touch.view, gap, self.mover.size);
        if self.work.planes.iter().any(|other| other.face_at_foot(&passage, &touch).is_some())
            || self.entries[index].is_hidden(&passage, &touch, self.entries)
            || self.yields(index, &touch, &plane)
        {
            self.work.doubtful.push(index);
        } else {
            self.take(index, &touch, plane);
        }
    }

    /// Whether a piece that is as near, and yet to come, has a plane that this contact lies behind.
    fn yields(&mut self, index: usize, touch: &Touch, plane: &Plane) -> bool {
        (0..self.entries.len()).any(|other| {
            let is_rival = other != index
                && self.entries[other].bound.separation <= plane.gap + FLUSH
                && !matches!(self.work.states[other], State::Placed | State::Far)
                && !plane.continues_into(&self.entries[other])
                && !plane.hides(&self.passage(other));
            is_rival
                && matches!(self.measure(other), State::Near(place, gap) if gap <= plane.gap + FLUSH && {
                    let theirs = &self.work.touches[place];
                    let rival = Plane::new(&self.passage(other), theirs.view, gap, self.mover.size);
                    !rival.is_like(touch.normal()) && rival.holds(touch)
                })
        })
    }

    /// The plane that a normal is near enough to.
    fn plane_like(&self, normal: Vector) -> Option<usize> {
        let planes = &self.work.planes;
        let is_roughly =
            |plane: &Plane| plane.view.clearance.is_none() && plane.view.normal.dot(normal) > COARSE_COSINE;
        let rough = || planes.iter().position(is_roughly).filter(|_| planes.len() >= FINE_PLANES);
        planes.iter().position(|plane| plane.is_like(normal)).or_else(rough)
    }

    fn found(&mut self, plane: Plane, is_closing: bool) -> Option<usize> {
        let count = self.work.planes.len();
        (count < if is_closing { MOST_PLANES.1 } else { MOST_PLANES.0 }).then(|| {
            self.work.planes.push(plane);
            count
        })
    }

    /// Takes the entry's own contact, into a plane like it or into its `own`.
    fn take(&mut self, index: usize, touch: &Touch, own: Plane) {
        let passage = self.passage(index);
        if let Some(plane) = self.plane_like(touch.normal()).filter(|_| touch.view.clearance.is_none()) {
            let view = View { normal: self.work.planes[plane].view.normal, ..touch.view };
            let is_on_face = is_same_normal(touch.normal(), self.entries[index].bound.normal);
            let normal = if is_on_face { touch.normal() } else { view.normal };
            let (mut mark, mut is_empty, least) = (self.mark(index, plane, normal), true, touch.least_gap());
            let mut mark = |point: TouchPoint| mark(TouchPoint { gap: point.gap.max(least), ..point });
            passage.points_in(&view, |point| {
                is_empty = false;
                mark(point);
            });
            if is_empty {
                passage.points_turned(touch, &view, Gaps::Own, mark);
            }
        } else if let Some(plane) = self.found(own, passage.is_closing(touch)) {
            touch.points.iter().copied().for_each(self.mark(index, plane, touch.normal()));
        }
    }

    /// Rule 3, for a doubtful entry.
    fn settle(&mut self, index: usize) {
        let State::Near(place, gap) = self.work.states[index] else { return };
        let (entry, passage, touch) =
            (&self.entries[index], self.passage(index), self.work.touches[place].clone());
        let at_foot = self.work.planes.iter().find_map(|plane| plane.face_at_foot(&passage, &touch));
        let face = at_foot.or_else(|| {
            entry.own_face(&touch, gap).filter(|_| entry.is_hidden(&passage, &touch, self.entries))
        });
        // A miss trips nothing.
        if !face
            .is_some_and(|face| touch.view.clearance.is_none() && self.take_face(index, &touch, gap, face))
        {
            self.take(index, &touch, Plane::new(&passage, touch.view, gap, self.mover.size));
        }
    }

    /// Takes the points that are over a face now or will be, unless that would make an overlap out of none.
    fn take_face(&mut self, index: usize, touch: &Touch, gap: f64, face: Vector) -> bool {
        let (passage, like) = (self.passage(index), self.plane_like(face));
        let normal = like.map_or(face, |plane| self.work.planes[plane].view.normal);
        let (plane, start) = (like.unwrap_or(self.work.planes.len()), self.work.marks.len());
        let marks = &mut self.work.marks;
        let mark =
            |point: TouchPoint| Mark { entry: index, plane, point, normal: face, kind: Kind::default() };
        passage.points_in(&View::at_start(normal), |point| marks.push(mark(point)));
        let deepest = self.work.planes.iter().map(|plane| plane.gap).fold(gap.min(0.0), f64::min);
        let deepest = deepest * (1.0 + SLACK.1) - FLUSH;
        let may_be_deeper = gap < -MEETING_GAP && self.entries[index].is_ground_triangle();
        if !may_be_deeper && marks[start..].iter().any(|mark| mark.point.gap < deepest) {
            marks.truncate(start);
            return false;
        }
        // A point that is already behind the face's plane is not going to meet the face from the front.
        let coming = |point: TouchPoint, least: f64| {
            (point.gap >= deepest).then(|| mark(TouchPoint { gap: point.gap.max(least), ..point }))
        };
        let end = View { normal, time: 1.0, clearance: None };
        passage.points_in(&end, |point| marks.extend(coming(point, MEETING_GAP)));
        let is_closing = passage.is_closing(touch);
        let has_nearest =
            marks[start..].iter().any(|mark| mark.point.gap <= touch.least_gap().max(0.0) + FLUSH);
        if !has_nearest && is_closing && like.is_none() {
            let view = View { normal, ..touch.view };
            passage.points_turned(touch, &view, Gaps::ToPlane, |point| {
                marks.extend(coming(point, gap.min(MEETING_GAP)))
            });
        }
        if like.is_none() && marks.len() > start {
            let own = Plane::new(&passage, View::at_start(normal), gap, self.mover.size);
            if self.found(own, is_closing).is_none() {
                self.work.marks.truncate(start);
            }
        }
        self.work.states[index] = State::Placed;
        true
    }
}
