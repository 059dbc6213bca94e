//! Contact rows in compact form, which the iterative solver packs straight into its lanes.

use arrayvec::ArrayVec;

use super::{Law, Problem, Row};
use crate::linalg::Six;
use crate::math::{Matrix, Spatial, Vector};

/// Cone groups that share two blocks and a normal.
#[derive(Clone, Debug)]
pub struct Patch {
    /// None for a side that does not yield. Its motion is part of the targets.
    pub blocks: [Option<u32>; 2],
    pub normal: Vector,
    pub friction: f64,
    pub points: ArrayVec<PatchPoint, 4>,
}

/// Vectors are in world axes. The rows' G v is the second side's velocity at the point, less the first's.
#[derive(Clone, Copy, Debug)]
pub struct PatchPoint {
    pub arms: [Vector; 2],
    pub target: Vector,
    /// A further normal target, that only removes overlap. A solver may apply it to positions alone.
    pub recovery: f64,
    pub regularization: f64,
    /// The warm start.
    pub impulse: Vector,
}

impl Patch {
    /// The directions of the three rows, as columns.
    pub fn axes(&self) -> Matrix {
        let (tangent, bitangent) = self.normal.any_orthonormal_pair();
        Matrix::from_cols(self.normal, tangent, bitangent)
    }

    /// Adds the same contacts as general rows: three for each point, along `axes`.
    pub fn add_to(&self, problem: &mut Problem) {
        let axes = self.axes();
        for point in &self.points {
            let target = point.target + self.normal * point.recovery;
            let axes = [axes.x_axis, axes.y_axis, axes.z_axis];
            let rows = axes.map(|axis| {
                (
                    Row { target: target.dot(axis), regularization: point.regularization, ..Row::EQUALITY },
                    point.impulse.dot(axis),
                )
            });
            let jacobians: [[Six; 3]; 2] = [
                axes.map(|axis| Spatial::at(point.arms[0], -axis).into()),
                axes.map(|axis| Spatial::at(point.arms[1], axis).into()),
            ];
            let terms = self
                .blocks
                .into_iter()
                .zip(&jacobians)
                .filter_map(|(block, jacobians)| Some((block?, &jacobians[..])));
            problem.add_group(Law::Cone { friction: self.friction }, &rows, terms);
        }
    }
}
