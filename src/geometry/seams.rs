//! The tests that tell a real edge of the ground from a seam between its pieces.

use super::clipping::LEAST_ALIGNMENT;
use super::convex::Axis;
use super::cuts::{Cut, Piece};
use super::passage::{MEETING_GAP, Passage, View};
use super::swept::{Swept, Touch, TouchPoint};
use crate::math::Vector;

/// In m. Pieces whose levels differ by less are flush. Single precision rounds by this much 8 km from its origin.
pub(super) const FLUSH: f64 = 5e-4;
/// In rad: the least and the most by which the normals of a stiff contact differ and still count as one.
const LIKE_ANGLES: (f64, f64) = (2e-3, 0.02);
/// In m. Between those, the angle is that which lets a body stray by this much in a step.
const LIKE_STRAY: f64 = 1e-3;
/// In m a step. A slower body is at rest. It would creep on normals that are only alike, as the deeper one changes.
const RESTING_TRAVEL: f64 = 2.5e-4;
/// In rad: by how much the normals of a stiff contact at rest may differ, which is about their own error.
const RESTING_ANGLE: f64 = 1e-3;
/// In m. A contact that is deeper counts as soft.
pub(super) const SOFT_DEPTH: f64 = 1e-3;
/// In rad: the most for a soft contact, whose patch is wider.
const SOFT_ANGLE: f64 = 0.1;
/// Triangles whose normals have a greater cosine with one of them are open ground, without walls or hidden sides.
const OPEN_COSINE: f64 = 0.7;
/// How many times deeper a body may be in two flush pieces than in either.
const DEEPEST_SEAM: f64 = 4.0;
/// In m. A contact at an edge may be found this far inside its triangle.
const EDGE_ERROR: f64 = 5e-3;

pub(super) struct Entry {
    /// Which of the ground's colliders.
    pub ground: usize,
    pub piece: Piece,
    pub bound: Axis,
    /// Whether the mover's nearest point is right over a triangle of the ground, so that the bound is the gap.
    pub is_over_face: bool,
}

/// A contact's plane, which the mover is in front of.
pub(super) struct Plane {
    pub view: View,
    /// Of the piece that founded it, at the start.
    pub gap: f64,
    /// Whether the mover meets it with a flat face.
    pub is_on_face: bool,
    is_resting: bool,
    /// The middle of the piece that founded it.
    pub place: Vector,
    /// Of that piece along the normal, at the view's time.
    separation: f64,
    /// How far that piece reaches along the normal.
    top: f64,
    like_cosine: f64,
}

pub(super) fn is_same_normal(first: Vector, second: Vector) -> bool {
    first.distance_squared(second) <= LIKE_ANGLES.0 * LIKE_ANGLES.0
}

/// A face that a piece shares with a flush one, where the mover has sunk in over the seam between them. There the
/// shortest way out of each piece leads into the other, and so no contact of their own has that face's normal.
pub(super) fn shared_face<'a>(
    own: &Passage,
    touch: &Touch,
    others: impl Iterator<Item = Passage<'a>> + Clone,
) -> Option<Axis> {
    let (normal, gap, mut best) = (touch.normal(), touch.least_gap(), None::<Axis>);
    let rise = |other: &Passage, way: Vector| other.sides[0].extent(way, 0.0) - own.sides[0].extent(way, 0.0);
    let is_over = |piece: &Passage, face: Vector| {
        let mut is_over = false;
        piece.points_in(&View::at_start(face), |point| is_over |= point.gap <= gap + FLUSH);
        is_over
    };
    own.first_faces(|face| {
        let is_candidate = face.separation
            >= best.map_or(DEEPEST_SEAM * gap.min(0.0) - FLUSH, |best| best.separation)
            && face.normal.distance(normal) > 1e-9;
        let continues = |other: Passage| {
            rise(&other, face.normal).abs() <= FLUSH
                && rise(&other, normal) > FLUSH
                && (is_over(own, face.normal) || is_over(&other, face.normal))
        };
        if is_candidate && others.clone().any(continues) {
            best = Some(face);
        }
    });
    best
}

pub(super) fn is_open_ground(entries: &[Entry]) -> bool {
    entries.iter().all(|entry| {
        entry.is_ground_triangle() && entry.bound.normal.dot(entries[0].bound.normal) > OPEN_COSINE
    })
}

impl Touch {
    fn nearest_points(&self) -> impl Iterator<Item = &TouchPoint> {
        let least = self.least_gap();
        self.points.iter().filter(move |point| point.gap <= least + FLUSH)
    }
}

impl Entry {
    /// None if the piece is out of reach.
    pub fn new(ground: usize, piece: Piece, sides: [&Swept; 2]) -> Option<Self> {
        let bound = piece.bound(sides)?;
        let is_over_face = matches!(&piece.cuts[0], Cut::Triangle(sheet, center) if {
            let mover = piece.passage(sides).sides[1];
            let lowest = mover.pose * mover.part.support(mover.pose.inverse_transform_vector(-bound.normal));
            // Behind the plane, the mover may reach round the triangle rather than through it.
            let crossing = || lowest.lerp(mover.middle(), -bound.separation / bound.normal.dot(mover.middle() - lowest));
            sheet.spans(lowest - *center) && (bound.separation >= 0.0 || sheet.spans(crossing() - *center))
        });
        Some(Self { ground, piece, bound, is_over_face })
    }

    pub fn is_ground_triangle(&self) -> bool {
        matches!(self.piece.cuts[0], Cut::Triangle(..))
    }

    /// Whether this is a triangle that is met only at edges from which another rises through the contact's plane.
    pub fn is_hidden(&self, passage: &Passage, touch: &Touch, entries: &[Self]) -> bool {
        let Some((side, sheet, center)) = self.piece.triangle() else { return false };
        let (own, time) = (&passage.sides[side], touch.view.time);
        let pose = own.pose_at(time);
        let outward = pose.inverse_transform_vector(if side == 0 { touch.normal() } else { -touch.normal() });
        let (aside, sine) = outward.reject_from_normalized(sheet.normal).normalize_and_length();
        if sine < LIKE_ANGLES.0 {
            return false;
        }
        touch.nearest_points().all(|point| {
            let found = pose.inverse_transform_point(point.positions[side] + own.motion.linear * time);
            let on_edge = center + sheet.nearest(found + aside * EDGE_ERROR);
            entries.iter().filter_map(|entry| entry.piece.triangle()).any(|(other_side, other, center)| {
                let point = on_edge - center;
                let rises = |corner: &Vector| {
                    let step = *corner - point;
                    outward.dot(step) > MEETING_GAP + LIKE_ANGLES.0 * step.length()
                };
                other_side == side
                    && other.normal.dot(point).abs() <= FLUSH
                    && other.nearest(point).distance_squared(point) <= FLUSH * FLUSH
                    && other.corners.iter().any(rises)
            })
        })
    }

    /// The normal of the triangle's face that the mover is on, unless the contact comes from the other side.
    pub fn own_face(&self, touch: &Touch, gap: f64) -> Option<Vector> {
        match self.piece.triangle()? {
            (0, ..) => (gap < 0.0 || self.bound.normal.dot(touch.normal()) > -LEAST_ALIGNMENT)
                .then_some(self.bound.normal),
            (_, sheet, _) => Some(sheet.face_toward(touch.normal())),
        }
    }
}

impl Plane {
    /// `size` is the mover's.
    pub fn new(passage: &Passage, view: View, gap: f64, size: f64) -> Self {
        let travel = passage.travel().reject_from_normalized(view.normal).length();
        let is_resting = travel < RESTING_TRAVEL && gap > -SOFT_DEPTH;
        let stiff = (LIKE_STRAY / travel).clamp(LIKE_ANGLES.0, LIKE_ANGLES.1);
        let soft = (((-gap).max(0.0) / size).sqrt() / 2.0).min(SOFT_ANGLE);
        let angle = if is_resting { RESTING_ANGLE } else { stiff.max(soft) };
        Self {
            view,
            gap,
            is_resting,
            place: passage.sides[0].pose.translation,
            is_on_face: passage.sides[1].feature(-view.normal, view.time).normal.is_some(),
            separation: passage.separation(view.normal, view.time),
            top: passage.sides[0].extent(view.normal, 0.0),
            like_cosine: 1.0 - angle * angle / 2.0,
        }
    }

    /// A plane that is missed stops nothing, and so stands in for no other.
    pub fn is_like(&self, normal: Vector) -> bool {
        self.view.clearance.is_none() && self.view.normal.dot(normal) >= self.like_cosine
    }

    /// For the points of the pieces that join it. A gap that it leaves open, they do not close.
    pub fn least_gap(&self) -> f64 {
        if self.view.time == 0.0 && self.separation > FLUSH { self.separation } else { f64::NEG_INFINITY }
    }

    /// Whether a piece behind this plane may bear a round body at rest along a normal of its own.
    pub fn may_differ(&self, passage: &Passage) -> bool {
        let normal = self.view.normal;
        self.is_resting
            && !self.is_on_face
            && passage.separation(normal, 0.0) < FLUSH
            && !passage.sides[0].feature(normal, 0.0).normal.is_some_and(|face| self.is_like(face))
    }

    /// Whether it does, by its own contact.
    pub fn differs(&self, touch: &Touch) -> bool {
        let is_near = self.view.normal.distance(touch.normal()) < SOFT_ANGLE;
        is_near && !self.is_like(touch.normal()) && touch.least_gap() < FLUSH
    }

    /// Whether the piece lies behind this plane.
    pub fn hides(&self, passage: &Passage) -> bool {
        let View { normal, time, clearance } = self.view;
        passage.separation(normal, time) >= self.separation - FLUSH
            && (clearance.is_none() || passage.separation(normal, 1.0) > 0.0)
    }

    /// Whether the entry is a triangle that faces nearly this way, with the mover no deeper behind it.
    pub fn continues_into(&self, entry: &Entry) -> bool {
        entry.is_ground_triangle()
            && self.view.time == 0.0
            && self.is_like(entry.bound.normal)
            && entry.bound.separation >= self.gap - FLUSH
    }

    /// Whether the contact's nearest points on the ground are in this plane or behind it.
    pub fn holds(&self, touch: &Touch) -> bool {
        self.view.clearance.is_none()
            && touch
                .nearest_points()
                .all(|point| self.view.normal.dot(point.positions[0]) <= self.top + FLUSH)
    }

    /// The face of a piece that rises out of this plane, if the contact is with the edge where it does.
    pub fn face_at_foot(&self, passage: &Passage, touch: &Touch) -> Option<Vector> {
        if !self.holds(touch) {
            return None;
        }
        passage.sides[0].feature(self.view.normal, 0.0).normal.filter(|&face| {
            face.cross(touch.normal()).length() > LIKE_ANGLES.0
                && passage.separation(face, 0.0) >= self.gap.min(0.0) - FLUSH
        })
    }
}
