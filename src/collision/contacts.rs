//! The contacts of one step.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::geometry::MAX_POINTS;
use crate::math::Vector;
use crate::model::Slot;

/// Two colliders that touch, or may within the step. The pair is its identity from step to step.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Contact {
    /// The lower slot first.
    pub colliders: [Slot; 2],
    pub bodies: [Slot; 2],
    /// From the first to the second.
    pub normal: Vector,
    pub(super) first_point: u32,
    pub(super) point_count: u32,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct ContactPoint {
    /// From each body's centre of mass to the point on its surface.
    pub arms: [Vector; 2],
    /// Negative where the colliders overlap.
    pub gap: f64,
    /// On the second body, in world axes: the last step's, until this step's is solved.
    pub impulse: Vector,
    /// The speed at which the point must part, after an impact in the step before.
    pub rebound: f64,
    /// Whether the point was not there in the last step.
    pub is_new: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Contacts {
    /// Sorted by `colliders`.
    pub pairs: Vec<Contact>,
    pub points: Vec<ContactPoint>,
}

impl Contact {
    pub fn points(&self) -> Range<usize> {
        self.first_point as usize..self.first_point as usize + self.point_count as usize
    }
}

impl Contacts {
    pub(super) fn clear(&mut self) {
        self.pairs.clear();
        self.points.clear();
    }

    pub(super) fn append(&mut self, other: &Self) {
        let offset = self.points.len() as u32;
        self.pairs.extend(
            other.pairs.iter().map(|pair| Contact { first_point: pair.first_point + offset, ..*pair }),
        );
        self.points.extend_from_slice(&other.points);
    }

    pub fn scale_impulses(&mut self, ratio: f64) {
        self.points.iter_mut().for_each(|point| point.impulse *= ratio);
    }

    /// The next step reads only these contacts' points, so the colliders that they name need not exist.
    pub fn is_consistent(&self) -> bool {
        self.pairs
            .iter()
            .all(|pair| pair.points().len() <= MAX_POINTS && pair.points().end <= self.points.len())
    }
}
