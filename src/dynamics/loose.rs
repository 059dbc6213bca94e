//! The iterative solve of a step, and its exchange with the direct islands that loose bodies touch.
//!
//! Each such island has been solved with the last step's contact impulses. The sweeps see it through its
//! response, and it is then solved again with their result, so that its joints are exact. If that changed the
//! state of its motors or tyres, the response was wrong, and there is one more round.

use fearless_simd::Level;

use super::Context;
use super::contact_rows::patch;
use super::island::Island;
use super::partition::Partition;
use crate::exec::Pool;
use crate::schema::StepStats;
use crate::solver::{Iterative, Pass};

const VELOCITY_SWEEPS: u32 = 32;
/// Without a warm start, the weight of a heap has to find its whole way to the ground in one step.
const COLD_VELOCITY_SWEEPS: u32 = 256;
const POSITION_SWEEPS: u32 = 12;
/// In m/s: the change in a sweep at which the sweeps stop.
const TOLERANCE: f64 = 1e-5;
/// In m/s: an error in an island's expected velocity that is worth another round.
const SURPRISE: f64 = 0.01;

struct Sweeps<'a> {
    solver: &'a mut Iterative,
    islands: &'a mut [Box<Island>],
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
        context.bodies.len(),
        &partition.links,
        rows,
        |slot| context.loose_block(slot),
        pool,
    );
    stats.colors = solver.color_count() as u32;
    if partition.links.is_empty() && !islands.iter().any(|island| island.is_coupled()) {
        return solver.begin_positions();
    }

    let mut sweeps = Sweeps { solver, islands, pool, stats };
    sweeps.sweep(Pass::WarmStart);
    let is_cold = context.contacts.points.iter().all(|point| point.is_new);
    for most in [if is_cold { COLD_VELOCITY_SWEEPS } else { VELOCITY_SWEEPS }, VELOCITY_SWEEPS / 2] {
        for island in sweeps.coupled() {
            island.coupling.follow(&island.problem);
            island.coupling.find_response(&island.problem, &mut island.solver);
        }
        sweeps.stats.iterative_residual = sweeps.run(Pass::Velocity, most);
        let mut surprise: f64 = 0.0;
        for island in sweeps.coupled() {
            island.feel_loose_bodies(context);
            surprise = surprise.max(island.coupling.follow(&island.problem));
        }
        if surprise < SURPRISE {
            break;
        }
    }
    sweeps.solver.begin_positions();
    sweeps.run(Pass::Position, POSITION_SWEEPS);
    for island in sweeps.coupled() {
        let pushes = island.coupling.spread(&island.problem, &mut island.solver);
        island.members.iter_mut().zip(pushes).for_each(|(member, &push)| member.push = push.into());
    }
}

impl Sweeps<'_> {
    fn coupled(&mut self) -> impl Iterator<Item = &mut Island> {
        self.islands.iter_mut().map(Box::as_mut).filter(|island| island.is_coupled())
    }

    /// Returns the largest change in the last sweep.
    fn run(&mut self, pass: Pass, most: u32) -> f64 {
        let mut change = f64::INFINITY;
        for _ in 0..most {
            change = self.sweep(pass);
            self.stats.sweeps += 1;
            if change < TOLERANCE {
                break;
            }
        }
        change
    }

    fn sweep(&mut self, pass: Pass) -> f64 {
        let mut change = self.solver.sweep(pass, self.pool);
        // The machine's contacts come last, so that they are the ones that hold when the sweeps run out.
        for island in self.islands.iter_mut().filter(|island| island.is_coupled()) {
            change = change.max(island.coupling.sweep(
                pass,
                self.solver.changes(pass),
                &island.problem,
                &mut island.solver,
            ));
        }
        change
    }
}
