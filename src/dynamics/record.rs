//! What is kept of a direct island outside its workspace: who is in it, its ordering, and its result.

use std::mem::swap;

use super::Context;
use super::commit::capped;
use super::island::Island;
use super::solved_joints::SolvedJoints;
use super::survey::{Digest, SharedContacts};
use crate::exec::{prefetch, prefetch_first};
use crate::linalg::Ordering;
use crate::math::{Spatial, Vector};
use crate::model::{Body, Joint, Slot};
use crate::problem::PatchImpulses;
use crate::schema::{Iteration, Treatment};
use crate::solver::{Work, subspace_angle};

/// Of each kind of object. More would only push the island that is being solved out of the cache.
const MOST_PREFETCHED: usize = 16;

/// Slots of bodies and joints, and indices of contacts.
#[derive(Default)]
pub(super) struct Roster {
    pub bodies: Vec<Slot>,
    pub joints: Vec<Slot>,
    pub contacts: Vec<u32>,
    /// Contacts with loose bodies, each after the block that it touches.
    pub loose_contacts: Vec<(u32, u32)>,
}

pub(super) struct SolvedBody {
    pub velocity: Spatial,
    /// As in `Member`.
    pub push: Spatial,
    /// As in `Body`.
    pub angular_impulse: Vector,
    pub added_inertia: f64,
}

#[derive(Default)]
pub(super) struct Record {
    pub roster: Roster,
    /// In the order of the roster, like `joints` and `contacts`.
    pub bodies: Vec<SolvedBody>,
    pub joints: SolvedJoints,
    contacts: Vec<PatchImpulses>,
    /// In m/s or rad/s.
    pub residual: f64,
    pub has_converged: bool,
    /// Whether its impulses may warm-start the next step. Those that led past the speed cap may not.
    pub is_guide: bool,
    /// Of all its solves in this step.
    pub work: Work,
    /// The rows that were factorised, and those that were swept.
    pub rows: [u32; 2],
    /// Those of the roster's `contacts`, and the ones of them that were not only swept.
    pub points: u32,
    pub direct_points: u32,
    /// Whether it is solved together with the heap.
    pub is_in_heap: bool,
    /// These two as by `Solver`.
    pub was_refused: bool,
    pub is_tangled: bool,
    /// These two only on request.
    pub iterations: Vec<Iteration>,
    pub subspace_angle: Option<f64>,
    /// The workspace that has its roster, while it waits for the sweeps.
    pub waiting: Option<Box<Island>>,
    ordering: Ordering,
}

impl Record {
    pub fn root(&self) -> Slot {
        self.roster.bodies[0]
    }

    pub fn clear(&mut self) {
        self.roster.bodies.clear();
        self.roster.joints.clear();
        self.roster.contacts.clear();
        self.roster.loose_contacts.clear();
        (self.work, self.is_in_heap) = (Work::default(), false);
        self.iterations.clear();
    }

    /// The first of three stages, each of which follows the pointers that the one before has loaded.
    pub fn prefetch_lists(&self) {
        for list in [&self.roster.bodies, &self.roster.joints, &self.roster.contacts] {
            prefetch_first(list);
        }
    }

    pub fn prefetch_model(&self, context: &Context) {
        for &slot in self.roster.bodies.iter().take(MOST_PREFETCHED) {
            context.model.bodies.prefetch(slot, Body::SOLVE_BYTES);
            prefetch(&context.bodies[slot as usize]);
        }
        self.roster
            .joints
            .iter()
            .take(MOST_PREFETCHED)
            .for_each(|&slot| context.model.joints.prefetch(slot, size_of::<Joint>()));
        for &index in self.roster.contacts.iter().take(MOST_PREFETCHED) {
            let (index, contacts) = (index as usize, context.contacts);
            context.digests[index].prefetch(index, contacts.pairs.as_ptr(), contacts.points.as_ptr());
        }
    }

    pub fn prefetch_rest(&self, context: &Context) {
        for &slot in self.roster.joints.iter().take(MOST_PREFETCHED) {
            context.model.joints[slot].prefetch_controls();
        }
        self.ordering.prefetch();
        prefetch_first(&self.bodies);
        prefetch_first(&self.joints.joints);
        prefetch_first(&self.joints.coordinates);
        prefetch_first(&self.contacts);
    }

    /// For storing its impulses.
    pub fn prefetch_contacts(&self, contacts: &SharedContacts, digests: &[Digest]) {
        prefetch_first(&self.contacts);
        for &index in self.roster.contacts.iter().take(MOST_PREFETCHED) {
            contacts.prefetch(index as usize, &digests[index as usize]);
        }
    }

    pub fn open(&mut self, island: &mut Island, context: &Context) {
        let allowance = context.direct_allowance.saturating_mul(self.roster.bodies.len() as u64);
        let done = Work { was_cut_short: false, ..std::mem::take(&mut self.work) };
        island.solver.start(context.instructions, done, allowance);
        island.solver.settings = context.settings;
        self.exchange(island);
    }

    pub fn close(&mut self, island: &mut Island, context: &Context) {
        self.bodies.clear();
        let velocities = island.problem.solution.velocities.iter().map(|&velocity| Spatial::from(velocity));
        self.bodies.extend(island.members.iter().zip(velocities).map(|(member, velocity)| {
            let (angular_impulse, added) = member.memory(velocity.angular);
            let added_inertia = if island.was_implicit() { 0.0 } else { added };
            SolvedBody { velocity, push: member.push, angular_impulse, added_inertia }
        }));
        island.linkage.report(&mut self.joints);
        self.contacts.clear();
        self.contacts.extend(island.contact_impulses());
        (self.residual, self.has_converged) = (island.outcome.residual, island.has_converged());
        self.is_guide =
            self.is_finite() && self.bodies.iter().all(|body| capped(body.velocity) == body.velocity);
        self.note_solver(island, context);
        self.exchange(island);
    }

    fn note_solver(&mut self, Island { solver, problem, .. }: &Island, context: &Context) {
        (self.work, self.was_refused, self.is_tangled) =
            (solver.work(), solver.was_refused(), solver.is_tangled());
        self.rows = solver.share_rows(problem).map(|rows| rows as u32);
        (self.points, self.direct_points) = (0, 0);
        for (index, cones) in problem.cones.iter().enumerate().filter(|(_, cones)| !cones.is_angular) {
            self.points += cones.count as u32;
            if self.rows[0] > 0 && problem.cone_pin(index) != Treatment::Iterative {
                self.direct_points += cones.count as u32;
            }
        }
        let has_angle = context.solver.record_subspace_angles == 1 && self.is_finite();
        self.subspace_angle = if has_angle { subspace_angle(problem) } else { None };
    }

    fn exchange(&mut self, island: &mut Island) {
        swap(&mut self.roster, &mut island.roster);
        swap(&mut self.ordering, island.solver.ordering_mut());
        swap(&mut self.iterations, island.solver.iterations_mut());
    }

    pub fn is_finite(&self) -> bool {
        self.residual.is_finite()
    }

    /// Whether the iterative solver swept its contacts.
    pub fn is_coupled(&self) -> bool {
        !self.roster.loose_contacts.is_empty() && self.is_finite()
    }

    /// Each contact of the roster, with its impulses.
    pub fn contact_impulses(&self) -> impl Iterator<Item = (u32, &PatchImpulses)> {
        let loose = self.roster.loose_contacts.iter().map(|&(_, contact)| contact);
        self.roster.contacts.iter().copied().chain(loose).zip(&self.contacts)
    }
}
