//! Contact rows in compact form, which the iterative solver packs straight into its lanes.

use arrayvec::ArrayVec;
use glamx::DVec2;

use crate::math::{Matrix, Vector};

/// Cone groups that share two blocks and a normal.
#[derive(Clone, Debug, Default)]
pub struct Patch {
    /// None for a side that does not yield. Its motion is part of the targets.
    pub blocks: [Option<u32>; 2],
    /// The directions of the three rows, as columns: the normal, and two tangents. A tangent with less than
    /// `friction` is shorter in proportion, which turns an elliptic cone into a round one and keeps its dissipation.
    pub axes: Matrix,
    pub friction: f64,
    pub points: ArrayVec<PatchPoint, 4>,
    pub resistance: Option<Resistance>,
}

/// The rows' G v is the second side's velocity at the point, less the first's.
#[derive(Clone, Copy, Debug)]
pub struct PatchPoint {
    /// In world axes.
    pub arms: [Vector; 2],
    /// By row, as `regularization` and `impulse` are.
    pub target: Vector,
    /// A further normal target, that only removes overlap. A solver may apply it to positions alone.
    pub recovery: f64,
    pub regularization: Vector,
    /// The warm start.
    pub impulse: Vector,
}

/// Torques against rolling and spinning, each bounded by its length times the sum of the normal impulses.
/// Vectors are in world axes.
#[derive(Clone, Copy, Debug)]
pub struct Resistance {
    pub lengths: [f64; 2],
    /// For the second side's spin, less the first's.
    pub target: Vector,
    /// The warm start.
    pub impulse: Vector,
    /// About the spin that a unit of angular impulse gives.
    pub scale: f64,
}

/// On a patch's second side, in world axes.
#[derive(Clone, Debug, Default)]
pub struct PatchImpulses {
    pub points: ArrayVec<Vector, 4>,
    pub resistance: Vector,
}

impl Patch {
    pub fn normal(&self) -> Vector {
        self.axes.x_axis
    }
}

pub fn project_on_disc(point: DVec2, radius: f64) -> DVec2 {
    let squared = point.length_squared();
    if squared > radius * radius { point * (radius / squared.sqrt()) } else { point }
}
