//! The iterative solve of a step, and its exchange with the direct islands that loose bodies touch.
//!
//! Each such island has been solved with the last step's contact impulses. The sweeps see it through its
//! response, and it is then solved again with their result, so that its joints are exact. If that changed the
//! state of its motors or tyres, the response was wrong, and there is one more round.
//!
//! That exchange does not converge for a light body that carries a heavy load. The sweeps lean on it as if it
//! were fixed, and if its own contacts then let go, it takes the whole impulse alone. Such a solve is dropped.

use fearless_simd::Level;

use super::Context;
use super::contact_rows::patch;
use super::island::Island;
use super::partition::Partition;
use super::tiers::Bearing;
use crate::exec::Pool;
use crate::linalg::{Six, add_scaled};
use crate::math::Spatial;
use crate::schema::StepStats;
use crate::solver::{Iterative, Pass};

const VELOCITY_SWEEPS: u32 = 32;
/// Without a warm start, the weight of a heap has to find its whole way to the ground in one step.
const COLD_VELOCITY_SWEEPS: u32 = 256;
/// A load at rest stands on a few chains of bodies, which buckle if their loose neighbours give way. So the sweeps
/// go on up to this many, until the contacts with such an island change by less than a speed in m/s.
const RESTING: (u32, f64) = (128, 1e-4);
const POSITION_SWEEPS: u32 = 12;
/// In m/s: the change in a sweep at which the sweeps stop.
const TOLERANCE: f64 = 1e-5;
/// In m/s: an error in an island's expected velocity that is worth another round.
const SURPRISE: f64 = 0.01;
/// In m/s: an error in a carrier's expected velocity for which a solve is dropped.
const THROWN: f64 = 0.3;

struct Sweeps<'a> {
    solver: &'a mut Iterative,
    islands: &'a mut [Box<Island>],
    /// By body slot.
    bearings: &'a [Bearing],
    pool: &'a mut Pool,
    stats: &'a mut StepStats,
}

pub(super) fn solve(
    context: &Context,
    partition: &Partition,
    level: Level,
    solver: &mut Iterative,
    islands: &mut [Box<Island>],
    pool: &mut Pool,
    stats: &mut StepStats,
) {
    let contact = |link: usize| &context.contacts.pairs[partition.loose_contacts[link] as usize];
    let rows = |link: usize| patch(context, contact(link), partition.links[link].blocks);
    solver.prepare(
        level,
        partition.loose_bodies.len(),
        &partition.links,
        rows,
        |block| context.loose_block(partition.loose_bodies[block as usize]),
        pool,
    );
    stats.colors = solver.color_count() as u32;
    if partition.links.is_empty() && !islands.iter().any(|island| island.is_coupled()) {
        return solver.begin_positions();
    }

    let mut sweeps = Sweeps { solver, islands, bearings: context.bearings, pool, stats };
    sweeps.sweep(Pass::WarmStart);
    let is_cold = context.contacts.points.iter().all(|point| point.is_new);
    let first = if is_cold { COLD_VELOCITY_SWEEPS } else { VELOCITY_SWEEPS };
    for (most, most_at_rest) in [(first, RESTING.0), (VELOCITY_SWEEPS / 2, 0)] {
        for island in sweeps.coupled() {
            island.coupling.follow(&island.problem);
            island.coupling.find_response(&island.problem, &mut island.solver);
        }
        sweeps.stats.iterative_residual = sweeps.run(Pass::Velocity, most, most_at_rest);
        let mut surprise: f64 = 0.0;
        for island in sweeps.coupled() {
            surprise = surprise.max(solve_again(context, island));
        }
        if surprise < SURPRISE {
            break;
        }
    }
    // A carrier's response changes manyfold when one of its contacts slips, and its push must be the one swept.
    for island in sweeps.coupled().filter(|island| has_carriers(island, context.bearings)) {
        island.coupling.find_response(&island.problem, &mut island.solver);
    }
    sweeps.solver.begin_positions();
    sweeps.run(Pass::Position, POSITION_SWEEPS, 0);
    for island in sweeps.coupled() {
        let pushes = island.coupling.spread(&island.problem, &mut island.solver);
        island.members.iter_mut().zip(pushes).for_each(|(member, &push)| member.push = push.into());
    }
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
    fn run(&mut self, pass: Pass, most: u32, most_at_rest: u32) -> f64 {
        let mut count = 0;
        loop {
            let (change, at_rest) = self.sweep(pass);
            count += 1;
            if change < TOLERANCE || (count >= most && (count >= most_at_rest || at_rest < RESTING.1)) {
                self.stats.sweeps += count;
                return change;
            }
        }
    }

    /// Returns the largest change, and the largest at an island that rests on carriers.
    fn sweep(&mut self, pass: Pass) -> (f64, f64) {
        let (mut largest, mut at_rest): (f64, f64) = (self.solver.sweep(pass, self.pool), 0.0);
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
