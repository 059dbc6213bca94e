//! What a solve leaves of an island's joints and couplings.

use std::ops::Range;

use crate::math::{Rotation, Spatial, Vector};
use crate::model::{Deviation, JointImpulse, Shares, Slot};

#[derive(Default)]
pub(super) struct SolvedJoints {
    pub joints: Vec<SolvedJoint>,
    pub coordinates: Vec<SolvedCoordinate>,
    /// What couplings add to the `JointImpulse::total` of their terms' joints, with its `rotation`.
    pub coupling_loads: Vec<(Slot, Spatial, Rotation)>,
    pub failures: Vec<(Slot, Failure)>,
}

/// As in `Joint`.
#[derive(Default)]
pub(super) struct SolvedJoint {
    pub impulse: JointImpulse,
    pub drift: Deviation,
    /// The held axes' angular impulse on each body, about its centre of mass.
    pub moments: [Vector; 2],
    /// In `SolvedJoints::coordinates`.
    pub coordinates: Range<usize>,
}

/// As in `Controls`.
pub(super) struct SolvedCoordinate {
    /// In `Joint::axes`.
    pub place: usize,
    pub impulses: Shares,
    pub saturated: u32,
    pub change: f64,
}

#[derive(Clone, Copy)]
pub(super) enum Failure {
    /// With what holding would have taken.
    Broken {
        force: f64,
        torque: f64,
    },
    Conflict,
}

impl SolvedJoint {
    /// Of the held axes, on the two bodies.
    pub fn held_impulses(&self) -> [Spatial; 2] {
        let force = self.impulse.held.linear;
        [Spatial::new(-force, self.moments[0]), Spatial::new(force, self.moments[1])]
    }
}
