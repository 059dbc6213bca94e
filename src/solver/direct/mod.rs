//! The direct solver: bounded rows and the exact friction cone, on a sparse factorisation.
//!
//! A warm-started active-set Newton method settles most steps with one factorisation. When it does not,
//! an interior-point method, which needs no good guess, finds the active set, and Newton's method finishes.

mod fold;
mod interior_point;
mod lorentz;
mod meter;
mod modes;
mod newton;
mod progress;
mod slip;
mod system;

pub use meter::Work;

use interior_point::InteriorPoint;
use newton::Newton;
use progress::Progress;
use system::System;

use super::{Outcome, Response, Solver};
use crate::linalg::wide::Instructions;
use crate::linalg::{Ordering, Six};
use crate::problem::Problem;

const WARM_FACTORIZATIONS: u32 = 14;
/// After the interior-point method: if that failed, and if it left only the bounds to be met exactly.
const FINISHING_FACTORIZATIONS: u32 = 12;
const POLISHING_FACTORIZATIONS: u32 = 2;
/// A follower's bound is taken from the solve before, until it changes by less than this share. It is a small torque,
/// which hardly moves the normal impulses in turn, so one more solve nearly always does.
const FOLLOWING_SHARE: f64 = 1e-3;
const FOLLOWING_SOLVES: u32 = 4;
/// In m/s or rad/s: a residual that is only rounding.
const SETTLED: f64 = 1e-12;

#[derive(Default)]
pub struct Direct {
    system: System,
    progress: Progress,
    newton: Newton,
    interior_point: InteriorPoint,
    has_kept_guess: bool,
}

impl Direct {
    /// Counts on from `done`. Past `allowance`, each solve takes only one Newton step.
    pub fn start(&mut self, instructions: Instructions, done: Work, allowance: u64) {
        self.system.factors.instructions = instructions;
        (self.system.meter.done, self.system.meter.limit) = (done, allowance);
    }

    pub fn instructions(&self) -> Instructions {
        self.system.factors.instructions
    }

    pub fn work(&self) -> Work {
        self.system.meter.done
    }

    /// Counts work that the caller did for it.
    pub fn charge(&mut self, units: u64) {
        self.system.meter.done.units += units;
    }

    /// Whether there is allowance left for work that the caller would like to do.
    pub fn may_go_on(&mut self) -> bool {
        self.system.meter.may_go_on()
    }

    /// `prepare` finds a new one unless this is for the problem's graph.
    pub fn ordering_mut(&mut self) -> &mut Ordering {
        &mut self.system.factors.ordering
    }
}

impl Solver for Direct {
    fn prepare(&mut self, problem: &Problem) {
        self.system.prepare(problem);
        self.newton.forget_factors();
    }

    fn solve(&mut self, problem: &mut Problem) -> Outcome {
        self.solve_to(problem, -1.0)
    }
}

impl Direct {
    /// Like `solve`, but it keeps a first guess that is right to rounding, as that of a machine at rest is. It may then
    /// have no factors to `respond` with.
    pub fn solve_unless_settled(&mut self, problem: &mut Problem) -> Outcome {
        self.solve_to(problem, SETTLED)
    }

    /// Whether the latest solve left the problem's solution as it was.
    pub fn has_kept_guess(&self) -> bool {
        self.has_kept_guess
    }

    fn solve_to(&mut self, problem: &mut Problem, settled: f64) -> Outcome {
        self.has_kept_guess = true;
        let mut outcome = self.solve_once(problem, settled);
        for _ in 0..FOLLOWING_SOLVES {
            if problem.aim_followers() < FOLLOWING_SHARE || !self.may_go_on() {
                break;
            }
            outcome = self.solve_once(problem, settled);
        }
        outcome
    }

    fn solve_once(&mut self, problem: &mut Problem, settled: f64) -> Outcome {
        let Self { system, progress, newton, interior_point, has_kept_guess } = self;
        progress.start(problem, system);
        if progress.residual <= settled {
            return Outcome { residual: progress.residual, converged: true };
        }
        *has_kept_guess = false;
        if !newton.run(problem, system, progress, WARM_FACTORIZATIONS) && system.meter.may_go_on() {
            interior_point.run(problem, system, progress);
            newton.forget_factors();
            let most = if progress.is_solved() { POLISHING_FACTORIZATIONS } else { FINISHING_FACTORIZATIONS };
            newton.run(problem, system, progress, most);
        }
        progress.finish(problem)
    }
}

impl Response for Direct {
    fn respond(&mut self, blocks: &mut Vec<Six>) {
        self.system.respond(blocks);
    }
}
