//! The solvers. They see blocks and rows, and know nothing of joints or shapes.
//!
//! A method for one island is an `Algorithm`, and `Solver` runs the one that was chosen. They share their kernels:
//! `system` factorises, `face` solves on it with some impulses given, `quadratic` moves from face to face, and `sweep` is
//! Gauss-Seidel's loop.

pub mod bare;
mod best;
mod block_pivot;
mod ccp;
mod direct;
mod dissection;
mod face;
mod iterative;
mod jacobi;
mod law;
mod lemke;
mod log;
mod meter;
mod pgs;
mod pinned;
mod quadratic;
mod reduced;
mod settings;
mod split;
mod staggered;
mod subspace;
mod sweep;
mod system;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use iterative::{Coupling, Iterative, Link, LooseBlock, LooseProblem, Pass};
pub use jacobi::{Device, Heap};
pub use meter::Work;
pub use settings::Settings;
pub use subspace::subspace_angle;

use direct::Direct;
use system::System;

use crate::exec::Pool;
use crate::linalg::wide::Instructions;
use crate::linalg::{Ordering, Six};
use crate::problem::Problem;
use crate::schema::{Iteration, Method};

/// A follower's bound is taken from the solve before, until it changes by less than this share. It is a small torque,
/// which hardly moves the normal impulses in turn, so one more solve nearly always does.
const FOLLOWING_SHARE: f64 = 1e-3;
const FOLLOWING_SOLVES: u32 = 4;
/// In m/s or rad/s: a residual that is only rounding.
const SETTLED: f64 = 1e-12;
/// Far above any speed or impulse that the checks on a model allow.
const DIVERGED: f64 = 1e50;

/// A method for one island's problem. Nothing in it but its buffers lasts from one `prepare` to the next.
trait Algorithm: Send + Sync {
    /// Whether the problem is within its size.
    fn accepts(&self, _: &Problem, _: &Settings) -> bool {
        true
    }

    /// Called whenever the masses, the Jacobians or the groups have changed.
    fn prepare(&mut self, problem: &Problem, system: &mut System, settings: &Settings);

    /// Improves `problem.solution`. It may be called again after momenta, targets, bounds and friction coefficients
    /// have changed. If it does not converge, it leaves its best iterate, or if it only sweeps its latest.
    fn solve(&mut self, problem: &mut Problem, system: &mut System, settings: &Settings) -> Outcome;

    /// The rows that it factorises, and those that it sweeps.
    fn share_rows(&self, problem: &Problem) -> [usize; 2] {
        [problem.row_count(), 0]
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Outcome {
    /// In m/s or rad/s.
    pub residual: f64,
    pub converged: bool,
}

impl Outcome {
    fn against(tolerance: f64, residual: f64) -> Self {
        Self { residual, converged: residual <= tolerance }
    }
}

/// A solved problem, as a push from outside finds it: motors, stops and contacts keep their state.
pub trait Response {
    /// Replaces an impulse on each block with the change of velocity that they cause together.
    fn respond(&mut self, blocks: &mut Vec<Six>);
}

/// What `Method::CcpJacobi` works with, besides the problem.
pub struct Loan<'a> {
    pub pool: &'a mut Pool,
    pub device: Option<&'a Arc<Device>>,
    /// It is solved together with the problem, whose blocks it may touch.
    pub heap: &'a mut Option<Box<Heap>>,
}

impl Loan<'_> {
    /// Lends it all to the solver of `owner`, for as long as `work` takes.
    pub fn during<Owner>(
        self,
        owner: &mut Owner,
        solver: fn(&mut Owner) -> &mut Solver,
        work: impl FnOnce(&mut Owner),
    ) {
        self.pool.lend(|pool| {
            let system = &mut solver(owner).system;
            (system.pool, system.device, system.heap) = (Some(pool), self.device.cloned(), self.heap.take());
            work(owner);
            let system = &mut solver(owner).system;
            (system.device, *self.heap) = (None, system.heap.take());
            system.pool.take()
        });
    }
}

#[derive(Default)]
pub struct Solver {
    pub settings: Settings,
    system: System,
    direct: Direct,
    /// The latest other one that was needed.
    other: Option<(Method, Box<dyn Algorithm>)>,
    uses_other: bool,
    was_refused: bool,
    has_kept_guess: bool,
}

fn algorithm(method: Method) -> Box<dyn Algorithm> {
    match method {
        Method::Auto => Box::<pinned::Pinned>::default(),
        Method::Direct => Box::<Direct>::default(),
        Method::BlockPivot => Box::<block_pivot::BlockPivot>::default(),
        Method::Split => Box::<split::Split>::default(),
        Method::Pgs => Box::<pgs::Pgs>::default(),
        Method::CcpGaussSeidel => Box::new(ccp::GaussSeidel),
        Method::CcpJacobi => Box::<jacobi::Jacobi>::default(),
        Method::Lemke => Box::<lemke::Lemke>::default(),
        Method::Staggered => Box::<staggered::Staggered>::default(),
    }
}

/// A method that has diverged leaves no numbers that could overflow in what is worked out from them.
fn without_overflow(outcome: Outcome, problem: &mut Problem) -> Outcome {
    let [of_rows, of_cones] = problem.solution.all_impulses();
    let mut values = of_rows.iter().chain(of_cones).chain(problem.solution.velocities.as_flattened());
    if outcome.residual < DIVERGED && values.all(|value| value.abs() < DIVERGED) {
        return outcome;
    }
    abandon(problem)
}

fn abandon(problem: &mut Problem) -> Outcome {
    problem.solution.clear();
    Outcome { residual: f64::INFINITY, converged: false }
}

impl Solver {
    /// Counts on from `done`. Past `allowance`, each solve takes only one iteration.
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

    /// Whether bodies outside the problem push on its blocks.
    pub fn has_heap(&self) -> bool {
        self.system.heap.is_some()
    }

    /// Solves add to these if the settings ask for it, and leave out the body.
    pub fn iterations_mut(&mut self) -> &mut Vec<Iteration> {
        &mut self.system.log.iterations
    }

    /// Call whenever the masses, the Jacobians or the groups have changed.
    pub fn prepare(&mut self, problem: &Problem) {
        let method = self.settings.method;
        (self.uses_other, self.was_refused, self.system.is_tangled) = (false, false, false);
        if method != Method::Direct && (method != Method::Auto || pinned::is_needed(problem)) {
            self.other.take_if(|other| other.0 != method);
            let other = &mut self.other.get_or_insert_with(|| (method, algorithm(method))).1;
            self.uses_other = other.accepts(problem, &self.settings);
            self.was_refused = !self.uses_other;
            if self.uses_other {
                return other.prepare(problem, &mut self.system, &self.settings);
            }
        }
        self.direct.prepare(problem, &mut self.system, &self.settings);
    }

    /// Whether the chosen method refused the problem, so that the direct one has it.
    pub fn was_refused(&self) -> bool {
        self.was_refused
    }

    /// Whether the problem is too interwoven to factorise. Its residual is then infinite.
    pub fn is_tangled(&self) -> bool {
        self.system.is_tangled
    }

    /// The rows that go into a factorisation, and those that are swept.
    pub fn share_rows(&self, problem: &Problem) -> [usize; 2] {
        match &self.other {
            Some((_, other)) if self.uses_other => other.share_rows(problem),
            _ => self.direct.share_rows(problem),
        }
    }

    /// Improves `problem.solution`. It may be called again after momenta and targets have changed.
    pub fn solve(&mut self, problem: &mut Problem) -> Outcome {
        self.solve_to(problem, -1.0)
    }

    /// Like `solve`, but the direct method keeps a first guess that is right to rounding, as that of a machine at rest
    /// is. It may then have no factors to `respond` with.
    pub fn solve_unless_settled(&mut self, problem: &mut Problem) -> Outcome {
        self.solve_to(problem, SETTLED)
    }

    /// Whether the latest solve left the problem's solution as it was.
    pub fn has_kept_guess(&self) -> bool {
        self.has_kept_guess
    }

    fn solve_to(&mut self, problem: &mut Problem, settled: f64) -> Outcome {
        (self.has_kept_guess, self.system.tolerance) = (true, self.settings.tolerance);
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
        let Self { settings, system, .. } = self;
        system.log.begin_solve(settings.is_logged, problem);
        let (outcome, has_kept_guess) = match &mut self.other {
            _ if system.is_tangled => Default::default(),
            Some((_, other)) if self.uses_other => {
                (without_overflow(other.solve(problem, system, settings), problem), false)
            }
            _ => self.direct.solve_unless_within(settled, problem, system),
        };
        self.has_kept_guess &= has_kept_guess;
        // Some methods factorise only once they solve.
        if system.is_tangled { abandon(problem) } else { outcome }
    }
}

/// Only for the automatic and the direct method.
impl Response for Solver {
    fn respond(&mut self, blocks: &mut Vec<Six>) {
        self.system.respond(blocks);
    }
}
