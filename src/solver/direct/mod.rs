//! The direct solver: bounded rows and the exact friction cone, on a sparse factorisation.
//!
//! A warm-started active-set Newton method settles most steps with one factorisation. When it does not,
//! an interior-point method, which needs no good guess, finds the active set, and Newton's method finishes.

mod interior_point;
mod lorentz;
mod newton;
mod progress;
mod slip;
mod system;

use interior_point::InteriorPoint;
use newton::Newton;
use progress::Progress;
use system::System;

use super::{Outcome, Response, Solver};
use crate::linalg::Six;
use crate::problem::Problem;

const WARM_FACTORIZATIONS: u32 = 6;
const POLISHING_FACTORIZATIONS: u32 = 6;
/// A follower's bound is taken from the solve before, until it changes by less than this share. It is a small torque,
/// which hardly moves the normal impulses in turn, so one more solve nearly always does.
const FOLLOWING_SHARE: f64 = 1e-3;
const FOLLOWING_SOLVES: u32 = 4;

#[derive(Default)]
pub struct Direct {
    system: System,
    progress: Progress,
    newton: Newton,
    interior_point: InteriorPoint,
}

impl Direct {
    /// The factorisations and the orderings since the last call.
    pub fn take_work(&mut self) -> (u32, u32) {
        (std::mem::take(&mut self.system.factorizations), std::mem::take(&mut self.system.orderings))
    }
}

impl Solver for Direct {
    fn prepare(&mut self, problem: &Problem) {
        self.system.prepare(problem);
        self.newton.forget_factors();
    }

    fn solve(&mut self, problem: &mut Problem) -> Outcome {
        let mut outcome = self.solve_once(problem);
        for _ in 0..FOLLOWING_SOLVES {
            if problem.aim_followers() < FOLLOWING_SHARE {
                break;
            }
            outcome = self.solve_once(problem);
        }
        outcome
    }
}

impl Direct {
    fn solve_once(&mut self, problem: &mut Problem) -> Outcome {
        let Self { system, progress, newton, interior_point } = self;
        progress.start(problem, &system.scales);
        if !newton.run(problem, system, progress, WARM_FACTORIZATIONS) {
            interior_point.run(problem, system, progress);
            newton.forget_factors();
            newton.run(problem, system, progress, POLISHING_FACTORIZATIONS);
        }
        progress.finish(problem)
    }
}

impl Response for Direct {
    fn respond(&mut self, blocks: &mut Vec<Six>) {
        self.system.respond(blocks);
    }
}
