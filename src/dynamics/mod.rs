//! The stepper: it makes rows of the model, gives each to the solver that suits it, and moves the bodies.

mod commit;
mod contact_rows;
mod discretization;
mod free_motion;
mod island;
mod joint_rows;
mod loose;
mod member;
mod partition;
mod sets;
mod tiers;

use fearless_simd::Level;

use partition::{Islands, Partition, Role};
use tiers::Tiers;

use crate::collision::Contacts;
use crate::exec::Pool;
use crate::model::{BodyState, Model, Slot};
use crate::schema::{Kernels, StepStats, Warning, WorldDesc};
use crate::solver::{Iterative, LooseBlock};

/// The least direct work that is worth handing to another thread.
const DIRECT_BODIES_PER_TASK: usize = 32;

/// What the rows of a step are made from.
struct Context<'a> {
    model: &'a Model,
    /// By slot, like `roles`.
    bodies: &'a [BodyState],
    roles: &'a [Role],
    contacts: &'a Contacts,
    time_step: f64,
}

impl Context<'_> {
    fn loose_block(&self, slot: Slot) -> LooseBlock {
        let BodyState { inverse_mass, inverse_inertia, free_velocity, .. } = self.bodies[slot as usize];
        LooseBlock { inverse_mass, inverse_inertia, velocity: free_velocity }
    }
}

/// Only buffers and orderings last from one step to the next. No result depends on them.
#[derive(Default)]
pub struct Dynamics {
    bodies: Vec<BodyState>,
    tiers: Tiers,
    partition: Partition,
    islands: Islands,
    spare_islands: Islands,
    iterative: Iterative,
}

impl Dynamics {
    /// Returns each body's free motion, by slot, for collision detection.
    pub fn begin(&mut self, model: &Model, desc: &WorldDesc, pool: &mut Pool) -> &[BodyState] {
        free_motion::predict(model, desc.gravity.into(), desc.time_step, &mut self.bodies, pool);
        &self.bodies
    }

    pub fn advance(
        &mut self,
        model: &mut Model,
        contacts: &mut Contacts,
        desc: &WorldDesc,
        pool: &mut Pool,
        stats: &mut StepStats,
        warnings: &mut Vec<Warning>,
    ) {
        let time_step = desc.time_step;
        self.tiers.assign(model, &self.bodies, contacts, desc.gravity.into(), time_step);
        self.partition.update(model, contacts, &self.tiers, &mut self.islands, &mut self.spare_islands);
        let context =
            Context { model, bodies: &self.bodies, roles: &self.partition.roles, contacts, time_step };

        let direct_bodies: usize = self.islands.iter().map(|island| island.roster.bodies.len()).sum();
        let islands_per_task = (self.islands.len() * DIRECT_BODIES_PER_TASK / direct_bodies.max(1)).max(1);
        pool.run_chunks(&mut self.islands, islands_per_task, |_, islands| {
            for island in islands {
                island.begin(&context);
                if !island.is_coupled() {
                    island.close_joints(&context);
                }
            }
        });
        let level = if desc.kernels == Kernels::Scalar as u32 { Level::fallback() } else { Level::new() };
        loose::solve(&context, &self.partition, level, &mut self.iterative, &mut self.islands, pool, stats);

        self.commit_contacts(model, contacts, time_step);
        self.commit_bodies(model, time_step, warnings);
        self.commit_joints(model, time_step, stats);
        self.count_work(contacts, stats);
    }

    fn count_work(&mut self, contacts: &Contacts, stats: &mut StepStats) {
        stats.converged = self.islands.iter().all(|island| island.has_converged()).into();
        stats.direct_islands = self.islands.len() as u32;
        stats.loose_bodies = self.partition.roles.iter().filter(|&&role| role == Role::Loose).count() as u32;
        for island in &mut self.islands {
            let (factorizations, orderings) = island.solver.take_work();
            stats.factorizations += factorizations;
            stats.orderings += orderings;
            stats.direct_bodies += island.members.len() as u32;
            let points = island
                .roster
                .contacts
                .iter()
                .map(|&index| contacts.pairs[index as usize].points().len() as u32);
            stats.direct_contacts += points.sum::<u32>();
            if island.is_finite() {
                stats.direct_residual = stats.direct_residual.max(island.outcome.residual);
            }
        }
        stats.iterative_contacts = contacts.points.len() as u32 - stats.direct_contacts;
    }
}
