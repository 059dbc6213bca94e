//! Contact rows in compact form, which the iterative solver packs straight into its lanes.

use arrayvec::ArrayVec;

use super::{Follower, Law, Problem, Row};
use crate::linalg::Six;
use crate::math::{Matrix, Spatial, Vector};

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

/// Where a patch's rows are in a problem.
pub struct PatchRows {
    first: usize,
    axes: Matrix,
    point_count: usize,
    /// The first row of the cone against rolling, and of that against spinning.
    resistance: [Option<usize>; 2],
}

/// The directions of the rows against rolling and against spinning, each after a row that only holds the bound.
fn resisted_axes(normal: Vector) -> [Matrix; 2] {
    let (tangent, bitangent) = normal.any_orthonormal_pair();
    [
        Matrix::from_cols(Vector::ZERO, tangent, bitangent),
        Matrix::from_cols(Vector::ZERO, normal, Vector::ZERO),
    ]
}

impl Patch {
    pub fn normal(&self) -> Vector {
        self.axes.x_axis
    }

    /// Adds the same contacts as general rows.
    pub fn add_to(&self, problem: &mut Problem) -> PatchRows {
        let (first, point_count) = (problem.rows.len(), self.points.len());
        for point in &self.points {
            let jacobians = [(0, -1.0), (1, 1.0)].map(|(side, sign)| {
                [0, 1, 2].map(|row| Spatial::at(point.arms[side], self.axes.col(row) * sign))
            });
            let target = point.target + Vector::X * point.recovery;
            self.add_cone(problem, self.friction, [target, point.regularization, point.impulse], jacobians);
        }
        let mut rows = PatchRows { first, axes: self.axes, point_count, resistance: [None; 2] };
        let Some(Resistance { lengths, target, impulse, scale }) = self.resistance else { return rows };
        let pressure = self.points.iter().map(|point| point.impulse.x).sum();
        for (index, axes) in resisted_axes(self.normal()).into_iter().enumerate() {
            if lengths[index] == 0.0 {
                continue;
            }
            let row = problem.rows.len();
            let jacobians =
                [-1.0, 1.0].map(|sign| [0, 1, 2].map(|row| Spatial::new(Vector::ZERO, axes.col(row) * sign)));
            let impulse = (axes.transpose() * impulse).with_x(pressure);
            // Like the tangent rows, these give once under a new load, and do not creep.
            let regularization = Vector::splat(self.points[0].regularization.x).with_x(scale);
            let target = axes.transpose() * target + impulse * regularization;
            self.add_cone(problem, lengths[index], [target, regularization, impulse], jacobians);
            problem.followers.push(Follower { row, first_source: first, source_count: point_count });
            rows.resistance[index] = Some(row);
        }
        rows
    }

    fn add_cone(
        &self,
        problem: &mut Problem,
        friction: f64,
        [target, regularization, impulse]: [Vector; 3],
        jacobians: [[Spatial; 3]; 2],
    ) {
        let rows = [0, 1, 2].map(|row| {
            (Row { target: target[row], regularization: regularization[row], ..Row::EQUALITY }, impulse[row])
        });
        let jacobians: [[Six; 3]; 2] = jacobians.map(|side| side.map(Into::into));
        let terms =
            self.blocks.into_iter().zip(&jacobians).filter_map(|(block, rows)| Some((block?, &rows[..])));
        problem.add_group(Law::Cone { friction }, &rows, terms);
    }
}

impl PatchRows {
    pub fn impulses(&self, problem: &Problem) -> PatchImpulses {
        let cone = |row: usize| Vector::from_slice(&problem.solution.impulses[row..]);
        let resisting = |index: usize| {
            self.resistance[index].map(|row| resisted_axes(self.axes.x_axis)[index] * cone(row))
        };
        PatchImpulses {
            points: (0..self.point_count).map(|point| self.axes * cone(self.first + 3 * point)).collect(),
            resistance: (0..2).filter_map(resisting).sum(),
        }
    }
}
