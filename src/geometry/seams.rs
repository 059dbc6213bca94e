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
/// In rad: the most for a soft contact, whose patch is wider.
const SOFT_ANGLE: f64 = 0.1;
/// Triangles whose normals have a greater cosine with one of them are open ground, without walls or hidden sides.
const OPEN_COSINE: f64 = 0.7;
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
    /// Of that piece along the normal, at the view's time.
    separation: f64,
    /// How far that piece reaches along the normal.
    top: f64,
    like_cosine: f64,
}

pub(super) fn is_same_normal(first: Vector, second: Vector) -> bool {
    first.distance_squared(second) <= LIKE_ANGLES.0 * LIKE_ANGLES.0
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
        let stiff = (LIKE_STRAY / travel).min(LIKE_ANGLES.1).max(LIKE_ANGLES.0);
        let angle = stiff.max((((-gap).max(0.0) / size).sqrt() / 2.0).min(SOFT_ANGLE));
        Self {
            view,
            gap,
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
