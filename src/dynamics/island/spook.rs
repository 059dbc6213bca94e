//! The default stepper, for one direct island. `docs/theory.md` derives it.
//!
//! 1. Solve SPOOK's linear step, with the joints' curvature taken at the old velocities.
//! 2. If a body's added inertia is far too small or too large for the new forces, fit it and solve again.
//! 3. Solve again with the curvature at the new velocities, on the same factors, until the joints close.
//!    Near a loop's singular pose that takes secant steps.
//! 4. If they do not, as at the tip of a whip, take this one step with an implicit Newton method.
//! 5. If a joint is past its breaking threshold, fix its impulses at that threshold and go back to 3.

use super::Island;
use crate::dynamics::Context;
use crate::dynamics::linkage::Mismatch;
use crate::dynamics::member::gather_loads;
use crate::dynamics::momentum::restore_momentum;
use crate::math::Spatial;
use crate::solver::Outcome;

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
impl Island {
    /// Stages 1 and 2, with the last step's impulses from loose bodies.
    pub(super) fn begin_spook(&mut self, context: &Context) {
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

    /// Solves again, with the loose bodies' latest impulses. Stages 3 to 5 are still to come.
    pub fn feel_loose_bodies(&mut self) {
        self.take_loads();
        self.solve();
    }

    /// Stages 3 to 5.
    pub fn finish_spook(&mut self, context: &Context) {
        while !self.roster.joints.is_empty() && self.is_finite() {
            if self.correct(context).of_held_rows > OPEN_GAP || self.is_overloaded {
                self.implicit = Some(self.step_implicitly(context));
            }
            if self.linkage.break_weakest(context) {
                self.linkage.add_to(&mut self.problem, context);
                self.solve_anew(context.time_step);
                continue;
            }
            if self.roster.contacts.is_empty() && self.linkage.is_free() && !self.solver.has_heap() {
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
}
