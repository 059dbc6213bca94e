//! The step of one direct island. `docs/theory.md` derives it.
//!
//! 1. Solve SPOOK's linear step, with the joints' curvature taken at the old velocities.
//! 2. If a body's added inertia is far too small or too large for the new forces, fit it and solve again.
//! 3. Solve again with the curvature at the new velocities, on the same factors, until the joints close.
//!    Near a loop's singular pose that takes secant steps.
//! 4. If they do not, as at the tip of a whip, take this one step with an implicit Newton method.
//! 5. If a joint is past its breaking threshold, fix its impulses at that threshold and go back to 3.

use std::cell::LazyCell;

use super::Context;
use super::contact_rows::{DEEP_OVERLAP, LastFinish, fill_patch, limit_recovery, strongest_recovery};
use super::linkage::{Linkage, Mismatch};
use super::member::{Member, gather_loads};
use super::momentum::restore_momentum;
use super::record::Roster;
use super::secant::Secant;
use crate::linalg::Six;
use crate::linalg::wide::run_kernel;
use crate::math::{Spatial, trace};
use crate::model::Slot;
use crate::problem::{Iterate, Patch, PatchImpulses, PatchRows, Problem};
use crate::solver::{Coupling, Direct, Outcome, Solver};

/// Gaps in m, or angles in rad: one that is closed, and one that calls for the implicit method.
const CLOSED_GAP: f64 = 1e-6;
const OPEN_GAP: f64 = 1e-3;
const MOST_CORRECTIONS: usize = 3;
/// Loops may be redundant, and then a gap of a nanometre strains a joint with ten newtons. So their corrections
/// go on until the impulses change by less than this share.
const SETTLED_SHARE: f64 = 1e-3;
const MOST_LOOP_CORRECTIONS: usize = 12;
/// A correction has stalled if it leaves more than this share of the gap.
const STALLED: f64 = 0.5;
/// What counts as closed at a singular pose, where links of length L can stray by the root of L times the gap.
const SINGULAR_GAP: f64 = 1e-7;
const MOST_SECANT_STEPS: usize = 12;
const MOST_IMPLICIT_ITERATIONS: usize = 16;
/// An implicit iterate whose gap is this many times the least so far is given up.
const DIVERGED: f64 = 1e3;
/// In rad. A linearisation says little about a larger turn.
const LARGEST_IMPLICIT_TURN: f64 = 0.5;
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
    pub solver: Direct,
    pub coupling: Coupling,
    pub outcome: Outcome,
    /// By block: the velocities that the sweeps over its loose contacts reckon with.
    pub expected: Vec<Six>,
    /// Whether the step was taken implicitly, and if so whether the joints closed.
    implicit: Option<bool>,
    is_overloaded: bool,
    /// Whether a loop's latest corrections stalled or ran away.
    is_singular: bool,
    /// Whether the linkage has the impulses of the latest solve.
    is_read: bool,
    /// Whether the old velocities and impulses are the answer. The curvature and the loads are then right already.
    is_steady: bool,
    contact_rows: Vec<PatchRows>,
    /// By row: G v.
    linear: Vec<f64>,
    saved: Iterate,
    secant: Secant,
    best_velocities: Vec<Six>,
}

impl Island {
    /// Stages 1 and 2, with the last step's impulses from loose bodies.
    pub fn begin(&mut self, context: &Context) {
        self.assemble(context);
        self.implicit = None;
        self.solve_explicitly(context);
        if self.is_overloaded && self.has_loop() {
            // Much of that load may be strain, which closing the joints removes.
            self.correct(context);
            self.check_loads(context.time_step);
            if self.is_overloaded && self.is_singular {
                // The load may be that of a vanishing lever, on which added inertia would act as a brake.
                self.take_old_velocities(context);
                self.problem.solution.forget_impulses();
                self.update(context.time_step);
                self.read_impulses();
                self.implicit = Some(self.step_implicitly(context));
                return;
            }
        }
        let is_relieved = self.members.iter().any(|member| member.is_relieved(context.time_step));
        if self.is_overloaded || is_relieved || self.linkage.is_relieved(context.time_step) {
            self.linkage.allow_for_loads(context.time_step);
            self.linkage.add_to(&mut self.problem, context);
            // The curvature is taken at the old velocities again, since those of an overloaded solve are wild.
            self.take_old_velocities(context);
            self.solve_explicitly(context);
        }
    }

    fn take_old_velocities(&mut self, context: &Context) {
        for (velocity, &slot) in self.problem.solution.velocities.iter_mut().zip(&self.roster.bodies) {
            *velocity = context.bodies[slot as usize].velocity.into();
        }
    }

    fn solve_explicitly(&mut self, context: &Context) {
        for (member, block) in self.members.iter_mut().zip(&mut self.problem.blocks) {
            if member.allow_for_loads(context.time_step) {
                *block = member.block();
            }
        }
        self.solve_anew(context.time_step);
        self.is_steady = self.solver.has_kept_guess();
        self.read_impulses();
        self.check_loads(context.time_step);
    }

    fn check_loads(&mut self, time_step: f64) {
        if !self.is_steady {
            gather_loads(&mut self.members, &self.linkage.gauges);
        }
        self.is_overloaded = self.members.iter().any(|member| member.is_overloaded(time_step))
            || self.linkage.is_overloaded(time_step);
    }

    /// The world counts as one more body.
    fn has_loop(&self) -> bool {
        self.roster.joints.len() >= self.members.len() + usize::from(!self.linkage.is_free())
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
            fill_patch(context, contact, last.of(context, contact, digest), [block(0), block(1)], &mut patch);
            if context.contacts.points[contact.points()].iter().any(|point| point.gap < -DEEP_OVERLAP) {
                limit_recovery(context, contact, *strongest, &mut patch);
            }
            self.contact_rows.push(problem.add_patch(&patch));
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
        self.outcome = if self.coupling.is_empty() {
            self.solver.solve_unless_settled(&mut self.problem)
        } else {
            self.solver.solve(&mut self.problem)
        };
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

    /// Solves again, with the loose bodies' latest impulses.
    pub fn feel_loose_bodies(&mut self, context: &Context) {
        self.take_loads();
        self.solve();
        self.finish(context);
    }

    /// Stages 3 to 5.
    pub fn finish(&mut self, context: &Context) {
        while !self.roster.joints.is_empty() && self.is_finite() {
            if self.correct(context).of_held_rows > OPEN_GAP || self.is_overloaded {
                self.implicit = Some(self.step_implicitly(context));
            }
            if self.linkage.break_weakest(context) {
                self.linkage.add_to(&mut self.problem, context);
                self.solve_anew(context.time_step);
                continue;
            }
            if self.roster.contacts.is_empty() && self.linkage.is_free() {
                restore_momentum(
                    context,
                    &self.roster.bodies,
                    &self.members,
                    &mut self.problem.solution.velocities,
                );
            }
            break;
        }
    }

    /// Stage 3. Returns the mismatch that remains.
    fn correct(&mut self, context: &Context) -> Mismatch {
        if self.is_steady {
            self.is_singular = false;
            return Mismatch::default();
        }
        let (has_loop, time_step) = (self.has_loop(), context.time_step);
        let mut is_stalled = false;
        let (mut mismatch, mut is_strained) = (self.update(time_step), has_loop && self.outcome.converged);
        for count in 0..MOST_LOOP_CORRECTIONS {
            // A solve that failed would fail again, at great cost, so a gap within its error is left to the next step.
            let closed = (self.outcome.residual * time_step).clamp(CLOSED_GAP, 0.1 * OPEN_GAP);
            if !(is_strained || (mismatch.of_all >= closed && count < MOST_CORRECTIONS)) {
                break;
            }
            self.saved.copy_from(&self.problem.solution);
            let outcome = self.outcome;
            self.solve();
            let corrected = self.update(time_step);
            is_stalled = corrected.of_held_rows > STALLED * mismatch.of_held_rows;
            if corrected.of_all > mismatch.of_all {
                self.problem.solution.copy_from(&self.saved);
                self.outcome = outcome;
                self.update(time_step);
                break;
            }
            mismatch = corrected;
            is_strained = has_loop
                && self.outcome.converged
                && self.impulse_change() > SETTLED_SHARE
                && self.solver.may_go_on();
        }
        self.is_singular = has_loop && is_stalled && self.outcome.converged;
        if self.is_singular && mismatch.of_held_rows > SINGULAR_GAP {
            mismatch = self.correct_by_secants(context, mismatch);
        }
        if !self.is_read {
            self.read_impulses();
        }
        mismatch
    }

    /// Near a loop's singular pose a lever changes many times over within the step, or changes its sign. Plain
    /// corrections then stall or run away, and the loop may end on another branch. This starts again from the
    /// old velocities, which are on the right one. It keeps the present solution unless it finds a better.
    fn correct_by_secants(&mut self, context: &Context, mut least: Mismatch) -> Mismatch {
        let mut outcome = self.outcome;
        self.saved.copy_from(&self.problem.solution);
        self.take_old_velocities(context);
        self.update(context.time_step);
        self.secant.start(self.problem.rows.iter().map(|row| row.target));
        for _ in 0..MOST_SECANT_STEPS {
            self.solve();
            if !self.outcome.converged {
                break;
            }
            let mismatch = self.update(context.time_step);
            if mismatch.of_held_rows < least.of_held_rows {
                (least, outcome) = (mismatch, self.outcome);
                self.saved.copy_from(&self.problem.solution);
            }
            if least.of_held_rows < 0.1 * SINGULAR_GAP {
                break;
            }
            let targets = self.secant.advance(self.problem.rows.iter().map(|row| row.target));
            self.problem.rows.iter_mut().zip(targets).for_each(|(row, &target)| row.target = target);
        }
        self.problem.solution.copy_from(&self.saved);
        self.outcome = outcome;
        self.update(context.time_step);
        least
    }

    /// From the saved impulses to the present ones, as a share of the largest.
    fn impulse_change(&self) -> f64 {
        let pairs = self
            .problem
            .solution
            .all_impulses()
            .into_iter()
            .zip(self.saved.all_impulses())
            .flat_map(|(new, old)| new.iter().zip(old));
        let (change, size) = pairs.fold((0.0, f64::MIN_POSITIVE), |(change, size), (new, old)| {
            ((new - old).abs().max(change), new.abs().max(size))
        });
        change / size
    }

    /// Newton's method, with the Jacobians and the geometric stiffness at the end of the step. It loses
    /// energy, but always finds the joints. Returns whether it closed them.
    fn step_implicitly(&mut self, context: &Context) -> bool {
        let time_step = context.time_step;
        self.is_overloaded = false;
        self.saved.velocities.clear();
        self.saved.velocities.resize(self.members.len(), Default::default());
        self.limit_turns(time_step);
        self.best_velocities.clone_from(&self.problem.solution.velocities);
        let mut least_gap = self.retarget(time_step).of_held_rows.max(OPEN_GAP);
        for _ in 0..MOST_IMPLICIT_ITERATIONS {
            self.linkage.linearize_ahead(&self.problem.solution.velocities, time_step);
            self.linkage.add_to(&mut self.problem, context);
            let problem = &mut self.problem;
            gather_loads(&mut self.members, &self.linkage.gauges);
            for ((member, block), &velocity) in
                self.members.iter_mut().zip(&mut problem.blocks).zip(&problem.solution.velocities)
            {
                member.linearize_about(Spatial::from(velocity).angular, time_step);
                *block = member.block();
            }
            self.saved.copy_from(&problem.solution);
            self.solve_anew(time_step);
            self.read_impulses();
            let was_limited = self.limit_turns(time_step);
            let gap = self.retarget(time_step).of_held_rows;
            if !self.is_finite() || gap > DIVERGED * least_gap {
                // The impulses are by now absurd, and would make the next step's added inertia so too.
                self.problem.solution.velocities.clone_from(&self.best_velocities);
                self.problem.solution.forget_impulses();
                self.outcome = Outcome { residual: least_gap / time_step, converged: false };
                self.retarget(time_step);
                self.read_impulses();
                break;
            } else if gap < OPEN_GAP && !was_limited {
                return true;
            } else if gap < least_gap {
                least_gap = gap.max(OPEN_GAP);
                self.best_velocities.clone_from(&self.problem.solution.velocities);
            }
        }
        false
    }

    /// Keeps each body's turn in the step near that of the saved velocities. Returns whether any was not.
    fn limit_turns(&mut self, time_step: f64) -> bool {
        let mut was_limited = false;
        for (velocity, &saved) in self.problem.solution.velocities.iter_mut().zip(&self.saved.velocities) {
            let mut change = Spatial::from(*velocity) - saved.into();
            if change.angular.length() * time_step > LARGEST_IMPLICIT_TURN {
                change.angular = change.angular.clamp_length_max(LARGEST_IMPLICIT_TURN / time_step);
                (*velocity, was_limited) = ((change + saved.into()).into(), true);
            }
        }
        was_limited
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
