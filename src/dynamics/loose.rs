//! The iterative solve of a step, and its exchange with the direct islands that loose bodies touch.
//!
//! Each such island has been solved with the last step's contact impulses. The sweeps see it through its
//! response, and it is then solved again with their result, so that its joints are exact. If that changed the
//! state of its motors or tyres, the response was wrong, and there is another round. That is Newton's method on a
//! response with kinks. A body that is squeezed under a machine whose motors still hold can get an impulse a thousand
//! times too large. The solve with that only tells the next round what gives way: it breaks no joint, and adds no inertia.
//!
//! That exchange does not converge for a light body that carries a heavy load. The sweeps lean on it as if it
//! were fixed, and if its own contacts then let go, it takes the whole impulse alone. Such a solve is dropped.

use super::contact_rows::{LastFinish, fill_patch, limit_recovery};
use super::island::Island;
use super::partition::Partition;
use super::sweeps::{Allowance, COLD_VELOCITY, LATER_ROUND, Sweeps, VELOCITY};
use super::tiers::Bearing;
use super::{Context, Report};
use crate::exec::Pool;
use crate::linalg::{Six, add_scaled};
use crate::math::{Spatial, Vector};
use crate::problem::Patch;
use crate::solver::{Iterative, Link, LooseBlock, LooseProblem};

/// In m/s: an error in an island's expected velocity that is worth a second round, and one that is worth further ones.
const SURPRISE: f64 = 0.01;
const SHOCK: f64 = 0.1;
const MOST_ROUNDS: usize = 6;
/// In m/s: an error in a carrier's expected velocity for which a solve is dropped.
const THROWN: f64 = 0.3;

pub(super) struct Rows<'a> {
    pub context: &'a Context<'a>,
    pub partition: &'a Partition,
    /// As an island's, for a solver that pushes out of overlap with real velocity. The sweeps move only the positions.
    pub strongest_recovery: Option<f64>,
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
        if let Some(strongest) = self.strongest_recovery {
            limit_recovery(context, contact, strongest, patch);
        }
        // Only a heap has links with the blocks of a machine, whose velocities it takes whole.
        let of = |side: usize| {
            let (own, is_loose) =
                (context.loose_block(contact.bodies[side]), (blocks[side]? as usize) < self.block_count());
            Some(if is_loose { own } else { LooseBlock { velocity: Spatial::ZERO, ..own } })
        };
        [of(0), of(1)]
    }
}

pub(super) fn solve(
    context: &Context,
    partition: &Partition,
    solver: &mut Iterative,
    islands: &mut [Box<Island>],
    allowance: Allowance,
    pool: &mut Pool,
    report: &mut Report,
) {
    solver.prepare(context.instructions.0, &Rows { context, partition, strongest_recovery: None }, pool);
    report.stats.colors = solver.color_count() as u32;
    if partition.links.is_empty() && islands.is_empty() {
        return solver.begin_positions(0.0);
    }

    let is_cold = context.digests.iter().all(|digest| digest.is_new);
    let mut sweeps = Sweeps::start(context, solver, islands, pool, allowance);
    let first_effort = if is_cold { COLD_VELOCITY } else { VELOCITY };
    for round in 0..MOST_ROUNDS {
        let (effort, enough) = if round == 0 { (first_effort, SURPRISE) } else { (LATER_ROUND, SHOCK) };
        for island in coupled(&mut sweeps) {
            island.coupling.follow(&island.problem);
            island.coupling.find_response(&island.problem, &mut island.solver);
        }
        report.stats.iterative_residual = sweeps.find_velocities(effort);
        report.lap(|times| &mut times.iterative);
        let mut surprise: f64 = 0.0;
        for index in 0..sweeps.islands.len() {
            if sweeps.islands[index].is_coupled() {
                sweeps.allow(index);
                surprise =
                    surprise.max(solve_again(context, &mut sweeps.islands[index], MOST_ROUNDS - 1 - round));
            }
        }
        report.lap(|times| &mut times.direct);
        if surprise < enough || !sweeps.may_go_on() {
            break;
        }
    }
    // Only a budget leaves any.
    for island in coupled(&mut sweeps).filter(|island| island.is_shocked) {
        island.finish_spook(context);
        island.coupling.follow(&island.problem);
    }
    // A carrier's response changes manyfold when one of its contacts slips, and its push must be the one swept.
    for island in coupled(&mut sweeps).filter(|island| has_carriers(island, context.bearings)) {
        island.coupling.find_response(&island.problem, &mut island.solver);
    }
    sweeps.find_positions();
    for island in coupled(&mut sweeps) {
        let pushes = island.coupling.spread(&island.problem, &mut island.solver);
        island.members.iter_mut().zip(pushes).for_each(|(member, &push)| member.push = push.into());
    }
    sweeps.finish(report);
    report.lap(|times| &mut times.iterative);
}

/// An island drops out if its result is not finite.
fn coupled<'a>(sweeps: &'a mut Sweeps) -> impl Iterator<Item = &'a mut Island> {
    sweeps.islands.iter_mut().map(Box::as_mut).filter(|island| island.is_coupled())
}

/// With the sweeps' impulses. Returns by how much the result differs from what they expected, or 0 if it is to stay.
fn solve_again(context: &Context, island: &mut Island, rounds_left: usize) -> f64 {
    // Rounds can swing between two states for good, and must then end in the one with the lesser impulses.
    let is_last = rounds_left == 0 || (rounds_left == 1 && island.coupling.has_eased());
    let has_carriers = has_carriers(island, context.bearings);
    if has_carriers {
        island.expected.clone_from(&island.problem.solution.velocities);
        let changes = island.coupling.spread(&island.problem, &mut island.solver);
        island
            .expected
            .iter_mut()
            .zip(changes)
            .for_each(|(velocity, change)| add_scaled(velocity, change, 1.0));
    }
    island.feel_loose_bodies();
    let is_dropped = |island: &Island| has_carriers && throws_a_carrier(island, context.bearings);
    island.is_shocked = !is_last && island.coupling.surprise(&island.problem) >= SHOCK && !is_dropped(island);
    if !island.is_shocked {
        island.finish_spook(context);
        if is_dropped(island) {
            island.problem.solution.velocities.clone_from(&island.expected);
        }
    }
    let surprise = if is_last { 0.0 } else { island.coupling.surprise(&island.problem) };
    island.coupling.follow(&island.problem);
    surprise
}

fn throws_a_carrier(island: &Island, bearings: &[Bearing]) -> bool {
    let linear = |velocity: Six| Spatial::from(velocity).linear;
    island.roster.bodies.iter().enumerate().any(|(block, &slot)| {
        bearings[slot as usize] != Bearing::None
            && linear(island.problem.solution.velocities[block]).distance(linear(island.expected[block]))
                > THROWN
    })
}

fn has_carriers(island: &Island, bearings: &[Bearing]) -> bool {
    island.roster.bodies.iter().any(|&slot| bearings[slot as usize] != Bearing::None)
}
