//! The iterative solve of a step, and its exchange with the direct islands that loose bodies touch.
//!
//! Each such island has been solved with the last step's contact impulses. The sweeps see it through its
//! response, and it is then solved again with their result, so that its joints are exact. If that changed the
//! state of its motors or tyres, the response was wrong, and there is one more round.
//!
//! That exchange does not converge for a light body that carries a heavy load. The sweeps lean on it as if it
//! were fixed, and if its own contacts then let go, it takes the whole impulse alone. Such a solve is dropped.

use fearless_simd::Level;

use super::contact_rows::{LastFinish, fill_patch};
use super::island::Island;
use super::partition::Partition;
use super::tiers::Bearing;
use super::{Context, Report, STANDARD_GRAVITY};
use crate::exec::Pool;
use crate::linalg::{Six, add_scaled};
use crate::math::{Spatial, Vector};
use crate::problem::Patch;
use crate::solver::{Iterative, Link, LooseBlock, LooseProblem, Pass};

/// The most sweeps of a pass.
#[derive(Clone, Copy)]
struct Effort {
    /// Those that aim at the fine tolerance. A heap's slowest modes change little in a sweep, and would ring without them.
    fine: u32,
    all: u32,
    /// While an island rests on carriers and its contacts change by more than `RESTING_TOLERANCE`. Its load stands on a
    /// few chains of bodies, which buckle if their loose neighbours give way.
    at_rest: u32,
}

const VELOCITY: Effort = Effort { fine: 4, all: 32, at_rest: 128 };
/// Without a warm start, the weight of a heap has to find its whole way to the ground in one step.
const COLD_VELOCITY: Effort = Effort { fine: 256, all: 256, at_rest: 256 };
const SECOND_ROUND: Effort = Effort { fine: 1, all: 16, at_rest: 0 };
const POSITION: Effort = Effort { fine: 1, all: 12, at_rest: 0 };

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
/// So many point sweeps cost too little to be worth saving.
const CHEAP_WORK: u64 = 4096;

/// In m/s: an error in an island's expected velocity that is worth another round.
const SURPRISE: f64 = 0.01;
/// In m/s: an error in a carrier's expected velocity for which a solve is dropped.
const THROWN: f64 = 0.3;

struct Sweeps<'a> {
    solver: &'a mut Iterative,
    islands: &'a mut [Box<Island>],
    /// By body slot.
    bearings: &'a [Bearing],
    /// In m/s, after the fine sweeps. None if all sweeps are fine.
    tolerance: Option<f64>,
    /// Of all loose contacts.
    point_count: u64,
    pool: &'a mut Pool,
    report: &'a mut Report,
}

struct Rows<'a> {
    context: &'a Context<'a>,
    partition: &'a Partition,
}

impl LooseProblem for Rows<'_> {
    type Memory = LastFinish;

    fn block_count(&self) -> usize {
        self.partition.loose_bodies.len()
    }

    fn position(&self, block: u32) -> Vector {
        self.context.bodies[self.partition.loose_bodies[block as usize] as usize].placement.center
    }

    fn links(&self) -> &[Link] {
        &self.partition.links
    }

    #[inline(always)]
    fn prefetch(&self, link: usize) {
        let (index, contacts) = (self.partition.loose_contacts[link] as usize, self.context.contacts);
        self.context.digests[index].prefetch(index, contacts.pairs.as_ptr(), contacts.points.as_ptr());
    }

    #[inline(always)]
    fn patch(&self, link: usize, patch: &mut Patch, last: &mut LastFinish) -> [Option<LooseBlock>; 2] {
        let (context, index) = (self.context, self.partition.loose_contacts[link] as usize);
        let (contact, blocks) = (&context.contacts.pairs[index], self.partition.links[link].blocks);
        fill_patch(context, contact, last.of(context, contact, &context.digests[index]), blocks, patch);
        [
            blocks[0].map(|_| context.loose_block(contact.bodies[0])),
            blocks[1].map(|_| context.loose_block(contact.bodies[1])),
        ]
    }
}

pub(super) fn solve(
    context: &Context,
    partition: &Partition,
    level: Level,
    solver: &mut Iterative,
    islands: &mut [Box<Island>],
    pool: &mut Pool,
    report: &mut Report,
) {
    solver.prepare(level, &Rows { context, partition }, pool);
    report.stats.colors = solver.color_count() as u32;
    if partition.links.is_empty() && !islands.iter().any(|island| island.is_coupled()) {
        return solver.begin_positions(0.0);
    }

    let (is_cold, bearings) = (context.digests.iter().all(|digest| digest.is_new), context.bearings);
    let has_resting = islands.iter().any(|island| island.is_coupled() && is_resting(island, bearings));
    let fall = STANDARD_GRAVITY * context.time_step;
    let tolerance = (!has_resting).then_some(TOLERANCE * fall);
    let coupled = islands.iter().map(|island| island.roster.loose_contacts.len()).sum::<usize>();
    let point_count = (solver.point_count() + coupled) as u64;
    let mut sweeps = Sweeps { solver, islands, bearings, tolerance, point_count, pool, report };
    sweeps.sweep(Pass::WarmStart, 0.0);
    for effort in [if is_cold { COLD_VELOCITY } else { VELOCITY }, SECOND_ROUND] {
        for island in sweeps.coupled() {
            island.coupling.follow(&island.problem);
            island.coupling.find_response(&island.problem, &mut island.solver);
        }
        sweeps.report.stats.iterative_residual = sweeps.run(Pass::Velocity, effort);
        sweeps.report.lap(|times| &mut times.iterative);
        let mut surprise: f64 = 0.0;
        for island in sweeps.coupled() {
            surprise = surprise.max(solve_again(context, island));
        }
        sweeps.report.lap(|times| &mut times.direct);
        if surprise < SURPRISE {
            break;
        }
    }
    // A carrier's response changes manyfold when one of its contacts slips, and its push must be the one swept.
    for island in sweeps.coupled().filter(|island| has_carriers(island, context.bearings)) {
        island.coupling.find_response(&island.problem, &mut island.solver);
    }
    let is_fine = has_resting || u64::from(POSITION.all) * point_count <= CHEAP_WORK;
    sweeps.solver.begin_positions(if is_fine { 0.0 } else { SLACK * fall });
    sweeps.run(Pass::Position, POSITION);
    for island in sweeps.coupled() {
        let pushes = island.coupling.spread(&island.problem, &mut island.solver);
        island.members.iter_mut().zip(pushes).for_each(|(member, &push)| member.push = push.into());
    }
    report.stats.point_sweeps += solver.point_sweeps();
    report.lap(|times| &mut times.iterative);
}

/// With the sweeps' impulses. Returns by how much the result differs from what they expected.
fn solve_again(context: &Context, island: &mut Island) -> f64 {
    let bearings = context.bearings;
    if !has_carriers(island, bearings) {
        island.feel_loose_bodies(context);
        return island.coupling.follow(&island.problem);
    }
    island.expected.clone_from(&island.problem.solution.velocities);
    let changes = island.coupling.spread(&island.problem, &mut island.solver);
    island.expected.iter_mut().zip(changes).for_each(|(velocity, change)| add_scaled(velocity, change, 1.0));
    island.feel_loose_bodies(context);

    let velocities = &mut island.problem.solution.velocities;
    let linear = |velocity: Six| Spatial::from(velocity).linear;
    let is_thrown = island.roster.bodies.iter().enumerate().any(|(block, &slot)| {
        bearings[slot as usize] != Bearing::None
            && linear(velocities[block]).distance(linear(island.expected[block])) > THROWN
    });
    if is_thrown {
        velocities.clone_from(&island.expected);
    }
    island.coupling.follow(&island.problem)
}

fn has_carriers(island: &Island, bearings: &[Bearing]) -> bool {
    island.roster.bodies.iter().any(|&slot| bearings[slot as usize] != Bearing::None)
}

/// Whether it has carriers, and all are at rest.
fn is_resting(island: &Island, bearings: &[Bearing]) -> bool {
    island.roster.bodies.iter().map(|&slot| bearings[slot as usize]).max() == Some(Bearing::AtRest)
}

impl Sweeps<'_> {
    fn coupled(&mut self) -> impl Iterator<Item = &mut Island> {
        self.islands.iter_mut().map(Box::as_mut).filter(|island| island.is_coupled())
    }

    /// Returns the largest change in the last sweep.
    fn run(&mut self, pass: Pass, effort: Effort) -> f64 {
        let (mut count, mut tolerance) = (0, 0.0);
        loop {
            let (change, at_rest) = self.sweep(pass, tolerance);
            count += 1;
            let is_coarse = count >= effort.fine && u64::from(count) * self.point_count > CHEAP_WORK;
            let growth = f64::from(count * count) / f64::from(effort.fine * effort.fine);
            tolerance = self.tolerance.filter(|_| is_coarse).map_or(FINE_TOLERANCE, |first| first * growth);
            let most = if at_rest < RESTING_TOLERANCE { effort.all } else { effort.all.max(effort.at_rest) };
            if change < tolerance || count >= most {
                self.report.stats.sweeps += count;
                return change;
            }
        }
    }

    /// Returns the largest change, and the largest at an island that rests on carriers.
    fn sweep(&mut self, pass: Pass, tolerance: f64) -> (f64, f64) {
        let (mut largest, mut at_rest): (f64, f64) = (self.solver.sweep(pass, tolerance, self.pool), 0.0);
        // The machine's contacts come last, so that they are the ones that hold when the sweeps run out.
        for island in self.islands.iter_mut().filter(|island| island.is_coupled()) {
            let change =
                island.coupling.sweep(pass, self.solver.changes(pass), &island.problem, &mut island.solver);
            largest = largest.max(change);
            if is_resting(island, self.bearings) {
                at_rest = at_rest.max(change);
            }
        }
        (largest, at_rest)
    }
}
