//! How long the iterative solver goes on: its tolerances, its caps, and its part of the work budget.

use super::island::Island;
use super::tiers::Bearing;
use super::{Context, Report, STANDARD_GRAVITY};
use crate::exec::Pool;
use crate::schema::{Iteration, Shortfall};
use crate::solver::{Iterative, Pass, Work};

/// The most sweeps of a pass.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// Those that aim at the fine tolerance. A heap's slowest modes change little in a sweep, and would ring without them.
    fine: u32,
    /// If so, there are at least as many fine ones as the deepest heap has layers.
    follows_depth: bool,
    all: u32,
    /// While an island rests on carriers and its contacts change by more than `RESTING_TOLERANCE`. Its load stands on a
    /// few chains of bodies, which buckle if their loose neighbours give way.
    at_rest: u32,
}

pub(super) const VELOCITY: Effort = Effort { fine: 4, follows_depth: true, all: 32, at_rest: 128 };
/// Without a warm start, the weight of a heap has to find its whole way to the ground in one step.
pub(super) const COLD_VELOCITY: Effort = Effort { fine: 256, follows_depth: false, all: 256, at_rest: 256 };
pub(super) const LATER_ROUND: Effort = Effort { fine: 1, follows_depth: false, all: 16, at_rest: 0 };
const POSITION: Effort = Effort { fine: 1, follows_depth: false, all: 12, at_rest: 0 };

/// In m/s: the change in a sweep at which nothing is left to do.
const FINE_TOLERANCE: f64 = 1e-5;
/// In m/s.
const RESTING_TOLERANCE: f64 = 1e-4;
/// The tolerance after the fine sweeps, over the speed that gravity adds in a step. It then grows with the square of the
/// count, so that the late sweeps go only where bodies are struck or squeezed.
const TOLERANCE: f64 = 0.005;
/// In the same unit: the speed of recovery that is let go, which leaves an overlap of 60 micrometres at 60 Hz. The few
/// sweeps leave a heap a little springy. Pushed apart too, it would rock on its open gaps and walk.
const SLACK: f64 = 0.01;
/// In m/s. A change this large comes from letting go of a crushed body, and leaves a rounding error in its velocity that
/// shows. The velocities are then summed afresh from the impulses.
const CRUSHING_CHANGE: f64 = 1e3;
/// So many point sweeps cost too little to be worth saving.
const CHEAP_WORK: u64 = 4096;

/// The work of making a point's rows and keeping its impulse, and that of sweeping a contact with an island.
const ROW_WORK: u64 = 8;
const COUPLED_WORK: u64 = 4;

pub(super) struct Sweeps<'a> {
    solver: &'a mut Iterative,
    /// Those that loose bodies touch.
    pub islands: &'a mut [Box<Island>],
    /// By body slot.
    bearings: &'a [Bearing],
    pool: &'a mut Pool,
    /// The speed that gravity adds in a step. None if every sweep is to aim at the fine tolerance.
    fall: Option<f64>,
    /// The deepest heap's contact forces over its weight, which is about its number of layers. A sweep carries a load
    /// through about one layer. With fewer, a heap trembles and never stops settling.
    depth: u32,
    point_count: u64,
    coupled_count: u64,
    /// The work that the sweeps and their islands may do together.
    allowance: u64,
    /// What of that is kept for solving the islands again.
    reserve: u64,
    /// The warm start is one.
    count: u32,
    is_cut_short: bool,
    /// Only on request.
    iterations: Option<Vec<Iteration>>,
}

impl<'a> Sweeps<'a> {
    /// Applies the warm starts.
    pub fn start(
        context: &'a Context,
        solver: &'a mut Iterative,
        islands: &'a mut [Box<Island>],
        pool: &'a mut Pool,
        Allowance { units, is_starved }: Allowance,
    ) -> Self {
        let bearings = context.bearings;
        let has_resting = islands.iter().any(|island| is_resting(island, bearings));
        let fall = STANDARD_GRAVITY * context.time_step;
        let mut sweeps = Self {
            fall: (!has_resting).then_some(fall),
            depth: (context.heap_load / fall) as u32,
            point_count: solver.point_count() as u64,
            coupled_count: islands.iter().map(|island| island.roster.loose_contacts.len() as u64).sum(),
            allowance: units,
            reserve: if is_starved {
                units
            } else {
                islands.iter().map(|island| island.solver.work().units).sum()
            },
            count: 0,
            is_cut_short: is_starved,
            iterations: (context.solver.record_iterations == 1).then(Vec::new),
            solver,
            islands,
            bearings,
            pool,
        };
        sweeps.sweep(Pass::WarmStart, 0.0);
        sweeps
    }

    /// Returns the largest change in the last sweep.
    pub fn find_velocities(&mut self, effort: Effort) -> f64 {
        let reserve = self.reserve.saturating_add(self.work_of_one());
        let (first, last) = self.run(Pass::Velocity, effort, reserve);
        if first < CRUSHING_CHANGE {
            return last;
        }
        self.solver.forget_changes();
        self.sweep(Pass::WarmStart, 0.0);
        self.run(Pass::Velocity, effort, reserve).1
    }

    pub fn find_positions(&mut self) {
        let fall = self.fall.filter(|_| !self.is_cheap(POSITION.all));
        self.solver.begin_positions(fall.map_or(0.0, |fall| SLACK * fall));
        self.run(Pass::Position, POSITION, if self.is_cut_short { u64::MAX } else { 0 });
    }

    /// Lets an island have all that is left, since joints come before loose bodies.
    pub fn allow(&mut self, island: usize) {
        let left = self.left();
        let solver = &mut self.islands[island].solver;
        let done = Work { was_cut_short: false, ..solver.work() };
        solver.start(solver.instructions(), done, done.units.saturating_add(left));
    }

    /// Whether there is work left for another round.
    pub fn may_go_on(&mut self) -> bool {
        self.can_spare(self.reserve.saturating_add(self.work_of_one()))
    }

    pub fn finish(self, Report { stats, iterations, .. }: &mut Report) {
        let earlier = iterations.last().map_or(0, |last| last.solve + 1);
        iterations.extend(
            self.iterations.iter().flatten().map(|own| Iteration { solve: earlier + own.solve, ..*own }),
        );
        stats.sweeps += self.count - 1;
        stats.point_sweeps += self.solver.point_sweeps();
        stats.work += self.work();
        if self.is_cut_short {
            stats.shortfall = Shortfall::LooseBodies as u32;
        }
    }

    fn work(&self) -> u64 {
        ROW_WORK * (self.point_count + self.coupled_count)
            + self.solver.point_sweeps()
            + COUPLED_WORK * self.coupled_count * u64::from(self.count)
    }

    fn work_of_one(&self) -> u64 {
        self.point_count + COUPLED_WORK * self.coupled_count
    }

    fn left(&self) -> u64 {
        let of_islands: u64 = self.islands.iter().map(|island| island.solver.work().units).sum();
        self.allowance.saturating_sub(self.work() + of_islands)
    }

    /// Whether another sweep would leave `reserve`. If not, the sweeps count as cut short.
    fn can_spare(&mut self, reserve: u64) -> bool {
        let can_spare = self.left() >= reserve.saturating_add(self.work_of_one());
        self.is_cut_short |= !can_spare;
        can_spare
    }

    fn is_cheap(&self, sweeps: u32) -> bool {
        u64::from(sweeps) * (self.point_count + self.coupled_count) <= CHEAP_WORK
    }

    /// Returns the largest change in the first sweep, and in the last.
    fn run(&mut self, pass: Pass, effort: Effort, reserve: u64) -> (f64, f64) {
        let fine = if effort.follows_depth { effort.fine.max(self.depth) } else { effort.fine };
        let (mut count, mut tolerance, mut first) = (0, 0.0, None);
        loop {
            let (change, at_rest) = self.sweep(pass, tolerance);
            let first = *first.get_or_insert(change);
            if let Some(iterations) = &mut self.iterations {
                let solve = iterations.last().map_or(0, |last| last.solve + u32::from(count == 0));
                iterations.push(Iteration { solve, residual: change.min(f64::MAX), ..Iteration::default() });
            }
            count += 1;
            let fall = self.fall.filter(|_| count >= fine && !self.is_cheap(count));
            let growth = f64::from(count * count) / f64::from(effort.fine * effort.fine);
            tolerance = fall.map_or(FINE_TOLERANCE, |fall| TOLERANCE * fall * growth);
            let most = if at_rest < RESTING_TOLERANCE { effort.all } else { effort.all.max(effort.at_rest) };
            if change < tolerance || count >= most || !self.can_spare(reserve) {
                return (first, change);
            }
        }
    }

    /// Returns the largest change, and the largest at an island that rests on carriers.
    fn sweep(&mut self, pass: Pass, tolerance: f64) -> (f64, f64) {
        self.count += 1;
        let (mut largest, mut at_rest): (f64, f64) = (self.solver.sweep(pass, tolerance, self.pool), 0.0);
        // The machine's contacts come last, so that they are the ones that hold when the sweeps run out.
        for island in self.islands.iter_mut().filter(|island| island.is_coupled()) {
            let change =
                island.coupling.sweep(pass, self.solver.changes(pass), &island.problem, &mut island.solver);
            largest = largest.max(change);
            if self.fall.is_none() && is_resting(island, self.bearings) {
                at_rest = at_rest.max(change);
            }
        }
        (largest, at_rest)
    }
}

/// What the direct islands have left of the work budget.
#[derive(Clone, Copy)]
pub(super) struct Allowance {
    /// For the sweeps, and for all solves of the islands that they touch.
    pub units: u64,
    /// Whether an island has been cut short. Each pass then gets only one sweep.
    pub is_starved: bool,
}

/// Whether it has carriers, and all are at rest.
fn is_resting(island: &Island, bearings: &[Bearing]) -> bool {
    island.roster.bodies.iter().map(|&slot| bearings[slot as usize]).max() == Some(Bearing::AtRest)
}
