//! The solvers. They see blocks and rows, and know nothing of joints or shapes.

mod direct;
mod iterative;
#[cfg(test)]
mod tests;

pub use direct::{Direct, Work};
pub use iterative::{Coupling, Iterative, Link, LooseBlock, LooseProblem, Pass};

use crate::linalg::Six;
use crate::problem::Problem;

/// A method for one island's problem.
pub trait Solver {
    /// Called whenever the masses, the Jacobians or the groups have changed.
    fn prepare(&mut self, problem: &Problem);

    /// Improves `problem.solution`. It may be called again after momenta and targets have changed. If it
    /// does not converge, it leaves its best iterate.
    fn solve(&mut self, problem: &mut Problem) -> Outcome;
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Outcome {
    /// In m/s or rad/s.
    pub residual: f64,
    pub converged: bool,
}

/// A solved problem, as a push from outside finds it: motors, stops and contacts keep their state.
pub trait Response {
    /// Replaces an impulse on each block with the change of velocity that they cause together.
    fn respond(&mut self, blocks: &mut Vec<Six>);
}
