//! The workspace in which one island takes its step. Each stepper has a file of its own.

mod linearly_implicit;
mod plain;
mod positions;
mod secant;
mod spook;
mod touches;
mod variational;

use std::cell::LazyCell;

use secant::Secant;
use touches::Touch;

use super::Context;
use super::contact_rows::{DEEP_OVERLAP, LastFinish, fill_patch, limit_recovery, strongest_recovery};
use super::linkage::{Linkage, Mismatch};
use super::member::{Member, gather_loads};
use super::record::Roster;
use crate::linalg::Six;
use crate::linalg::wide::run_kernel;
use crate::math::{Spatial, trace};
use crate::model::Slot;
use crate::problem::{Iterate, Patch, PatchImpulses, PatchRows, Problem};
use crate::schema::Stepper;
use crate::solver::{Coupling, Outcome, Solver};

/// In units of `Work`: to bring in one body, joint or contact, and to look ahead at one joint.
const ASSEMBLY_WORK: u64 = 16;
const JOINT_WORK: u64 = 8;

/// A workspace. Nothing in it but its buffers lasts from one island to the next.
#[derive(Default)]
pub(super) struct Island {
    pub roster: Roster,
    pub members: Vec<Member>,
    pub linkage: Linkage,
    pub problem: Problem,
    pub solver: Solver,
    pub coupling: Coupling,
    pub outcome: Outcome,
    /// By block: the velocities that the sweeps over its loose contacts reckon with.
    pub expected: Vec<Six>,
    /// Whether its latest solve was so far from those that it is not worth finishing.
    pub is_shocked: bool,
    /// Whether the step was taken implicitly, and if so whether the joints closed.
    implicit: Option<bool>,
    is_overloaded: bool,
    /// Whether a loop's latest corrections stalled or ran away.
    is_singular: bool,
    /// Whether the linkage has the impulses of the latest solve.
    is_read: bool,
    /// Whether the old velocities and impulses are the answer. The curvature and the loads are then right already.
    is_steady: bool,
    /// Whether the next solve is to drop its warm start.
    is_cold: bool,
    contact_rows: Vec<PatchRows>,
    /// Empty in the default stepper, unless it is post-stabilised.
    touches: Vec<Touch>,
    /// By row: G v.
    linear: Vec<f64>,
    saved: Iterate,
    secant: Secant,
    best_velocities: Vec<Six>,
    /// The step's own problem, while that of an impact or of the positions is solved.
    kept: Problem,
    /// What the solves before the latest have contributed to the step.
    earlier: Iterate,
}

impl Island {
    /// Unless loose bodies touch it, `finish` follows at once.
    pub fn begin(&mut self, context: &Context) {
        self.assemble(context);
        (self.implicit, self.is_cold) = (None, self.solver.settings.is_cold);
        match context.scheme.stepper {
            Stepper::Spook => self.begin_spook(context),
            Stepper::SpookPlain => self.step_plainly(context),
            Stepper::Regularized => self.solve_linear(context),
            Stepper::LinearlyImplicit => self.step_linearly_implicitly(context),
            Stepper::LinearlyImplicitRestart => self.step_with_restarts(context),
            Stepper::Variational | Stepper::VariationalTwoStep => self.step_variationally(context),
        }
    }

    pub fn finish(&mut self, context: &Context) {
        if context.scheme.stepper == Stepper::Spook {
            self.finish_spook(context);
        }
        if context.scheme.is_post_stabilized && self.is_finite() {
            self.stabilize(context);
        }
        if context.scheme.stepper != Stepper::Spook {
            self.follow_motion(context.time_step);
        }
    }

    fn take_old_velocities(&mut self, context: &Context) {
        for (velocity, &slot) in self.problem.solution.velocities.iter_mut().zip(&self.roster.bodies) {
            *velocity = context.bodies[slot as usize].velocity.into();
        }
    }

    /// After the rows or the masses have changed.
    fn solve_anew(&mut self, time_step: f64) {
        self.retarget(time_step);
        self.solver.prepare(&self.problem);
        self.solve();
    }

    fn assemble(&mut self, context: &Context) {
        let Self { roster, members, linkage, problem, coupling, .. } = self;
        problem.clear();
        members.clear();
        members.extend(roster.bodies.iter().map(|&slot| Member::new(context, slot)));
        let states = roster.bodies.iter().map(|&slot| &context.bodies[slot as usize]);
        problem
            .blocks
            .extend(members.iter().zip(states.clone()).map(|(member, state)| member.plain_block(state)));
        problem.solution.velocities.extend(states.map(|state| Six::from(state.velocity)));
        self.contact_rows.clear();
        self.touches.clear();
        let has_touches = context.scheme.stepper != Stepper::Spook || context.scheme.is_post_stabilized;
        let mass = members.iter().map(|member| member.mass).sum();
        linkage.start(context, &roster.joints, strongest_impulses(context, &roster.bodies, members, mass));
        let strongest = LazyCell::new(|| {
            let pushed =
                |&slot: &Slot| context.model.bodies[slot].applied_force().linear.length() * context.time_step;
            let driving = linkage.driving_impulse() + roster.bodies.iter().map(pushed).sum::<f64>();
            strongest_recovery(mass, driving, context.time_step)
        });
        let (mut patch, mut last) = (Patch::default(), LastFinish::default());
        for &index in &roster.contacts {
            let (contact, digest) =
                (&context.contacts.pairs[index as usize], &context.digests[index as usize]);
            let block = |side: usize| context.roles[contact.bodies[side] as usize].block();
            let finish = last.of(context, contact, digest);
            fill_patch(context, contact, finish, [block(0), block(1)], &mut patch);
            if has_touches {
                Touch::add(&mut self.touches, context, contact, finish, &mut patch, problem.cones.len());
            } else if context.contacts.points[contact.points()].iter().any(|point| point.gap < -DEEP_OVERLAP)
            {
                limit_recovery(context, contact, *strongest, &mut patch);
            }
            self.contact_rows.push(problem.add_patch(&patch));
            if context.has_pins {
                let pin = context.model.contact_pin(digest.materials, digest.bodies);
                problem.cone_pins.resize(problem.cones.len(), pin);
            }
        }
        linkage.add_to(problem, context);
        gather_loads(members, &linkage.gauges);

        coupling.clear();
        roster.loose_contacts.sort_unstable();
        for &(block, index) in &roster.loose_contacts {
            let contact = &context.contacts.pairs[index as usize];
            let side = usize::from(contact.bodies[1] == roster.bodies[block as usize]);
            let mut blocks = contact.bodies.map(|slot| context.roles[slot as usize].loose_block());
            blocks[side] = Some(block);
            let finish = last.of(context, contact, &context.digests[index as usize]);
            fill_patch(context, contact, finish, blocks, &mut patch);
            coupling.add(&patch, side, context.loose_block(contact.bodies[1 - side]));
        }
        self.take_loads();
        let Roster { bodies, joints, contacts, loose_contacts } = &self.roster;
        self.solver.charge(
            ASSEMBLY_WORK * (bodies.len() + joints.len() + contacts.len() + loose_contacts.len()) as u64,
        );
    }

    fn take_loads(&mut self) {
        for (block, load) in self.coupling.loads() {
            self.members[block].load = load;
            self.problem.blocks[block].momentum = self.members[block].momentum().into();
        }
    }

    fn solve(&mut self) {
        (self.is_read, self.is_steady) = (false, false);
        if std::mem::take(&mut self.is_cold) {
            self.problem.solution.forget_impulses();
        }
        self.outcome = if self.coupling.is_empty() {
            self.solver.solve_unless_settled(&mut self.problem)
        } else {
            self.solver.solve(&mut self.problem)
        };
    }

    /// One solve of the present rows, and another for each joint that breaks. That is all of the regularized stepper.
    fn solve_linear(&mut self, context: &Context) {
        loop {
            self.solve_anew(context.time_step);
            self.read_impulses();
            if !(self.is_finite() && self.linkage.break_weakest(context)) {
                return;
            }
            self.linkage.add_to(&mut self.problem, context);
        }
    }

    /// Has the linkage note how the joints really move, which the linear rows do not tell.
    fn follow_motion(&mut self, time_step: f64) {
        let velocities = self.members.iter().zip(&self.problem.solution.velocities);
        self.expected.clear();
        self.expected.extend(velocities.map(|(member, &velocity)| Six::from(member.push + velocity.into())));
        self.linkage.is_linear = false;
        self.linkage.look_ahead(&self.expected, time_step);
    }

    fn read_impulses(&mut self) {
        self.linkage.read_impulses(&self.problem);
        self.is_read = true;
    }

    /// Moves the joints' targets to the curvature at the present velocities.
    fn retarget(&mut self, time_step: f64) -> Mismatch {
        if self.roster.joints.is_empty() {
            return Mismatch::default();
        }
        let problem = &mut self.problem;
        self.solver.charge(JOINT_WORK * self.roster.joints.len() as u64);
        self.linear.resize(problem.rows.len(), 0.0);
        run_kernel!(self.solver.instructions(), simd => problem.row_velocities(simd, &problem.solution.velocities, &mut self.linear));
        self.linkage.retarget(problem, &self.linear, time_step)
    }

    /// Moves the targets and the gyroscopic impulses to the present velocities.
    fn update(&mut self, time_step: f64) -> Mismatch {
        let mut mismatch = self.retarget(time_step);
        let Problem { blocks, solution, .. } = &mut self.problem;
        let mut squared = 0.0;
        for ((member, block), &velocity) in self.members.iter_mut().zip(blocks).zip(&solution.velocities) {
            squared =
                member.update_gyroscopic(Spatial::from(velocity).angular, block, time_step).max(squared);
            block.momentum = member.momentum().into();
        }
        mismatch.note(time_step * squared.sqrt(), false);
        mismatch
    }

    pub fn is_finite(&self) -> bool {
        self.outcome.residual.is_finite()
    }

    pub fn has_converged(&self) -> bool {
        self.outcome.converged && self.implicit != Some(false)
    }

    pub fn was_implicit(&self) -> bool {
        self.implicit.is_some()
    }

    /// Whether the iterative solver has to sweep this island's contacts.
    pub fn is_coupled(&self) -> bool {
        !self.coupling.is_empty() && self.is_finite()
    }

    /// Of the roster's contacts, and then of its loose ones.
    pub fn contact_impulses(&self) -> impl Iterator<Item = PatchImpulses> {
        self.contact_rows
            .iter()
            .map(|&rows| self.problem.patch_impulses(rows))
            .chain(self.coupling.impulses())
    }
}

/// The linear and the angular impulse that stand for infinite efforts, as `WarningKind::Conflict` gives them.
/// Nothing that the island could do needs more, and a joint of the default compliance hardly opens under them.
fn strongest_impulses(context: &Context, bodies: &[Slot], members: &[Member], mass: f64) -> (f64, f64) {
    let center = |slot: Slot| context.bodies[slot as usize].placement.center;
    let reach = |(&slot, member): (&Slot, &Member)| {
        center(slot).distance_squared(center(bodies[0]))
            + trace(member.inertia) * context.bodies[slot as usize].inverse_mass
    };
    let linear = (1e4 * mass).min(1e7 + 100.0 * mass) * context.time_step;
    (linear, linear * bodies.iter().zip(members).map(reach).fold(1.0, f64::max).sqrt())
}
