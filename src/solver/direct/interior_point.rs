//! A primal-dual interior-point method, with Mehrotra's predictor and corrector.
//!
//! With S = diag(1, mu, mu), a contact's x = S^-1 lam and y = S u + (mu |u_t|, 0, 0) are complementary
//! members of the Lorentz cone. The mu |u_t| is De Saxce's term, without which a sliding body would float.
//! It is not linearised: each solve takes it from the one before.

use super::lorentz::{Scaling, inverse_reach};
use super::progress::Progress;
use super::system::{HELD, Step, System};
use crate::math::{Matrix, Vector};
use crate::problem::{Law, Problem};

const MOST_FACTORIZATIONS: usize = 20;
const CORRECTORS: usize = 3;
/// Closing the gap faster than this outruns De Saxce's term.
const LEAST_CENTERING: f64 = 0.1;
const SHARE_OF_WAY_TO_BOUNDARY: f64 = 0.98;
/// In m/s: how far inside the cones the first iterate is.
const STARTING_SPEED: f64 = 0.1;

#[derive(Default)]
struct Cone {
    group: usize,
    row: usize,
    /// The diagonal of S.
    shape: Vector,
    primal: Vector,
    dual: Vector,
    scaling: Scaling,
    /// (S T S + W^2)^-1
    compliance_inverse: Matrix,
    /// The right side of dy + W^2 dx = r.
    aim: Vector,
    /// u_t after the latest full step.
    slip: Vector,
    /// What dy would be if nothing changed.
    shortfall: Vector,
    primal_change: Vector,
    dual_change: Vector,
}

/// One finite bound of a box row. Its primal is sign (lam - bound), and u is the sum of sign times dual.
#[derive(Default)]
struct Bound {
    row: usize,
    sign: f64,
    primal: f64,
    dual: f64,
    /// The right side of primal dy + dual dx = r.
    aim: f64,
    primal_change: f64,
    dual_change: f64,
}

#[derive(Default)]
pub(super) struct InteriorPoint {
    cones: Vec<Cone>,
    bounds: Vec<Bound>,
    inputs: Vec<f64>,
    step: Step,
}

impl InteriorPoint {
    /// Leaves its last finite iterate in `progress`.
    pub fn run(&mut self, problem: &Problem, system: &mut System, progress: &mut Progress) {
        self.start(problem, system, progress);
        for _ in 0..MOST_FACTORIZATIONS {
            self.factor(problem, system);
            self.aim_at(0.0, 0.0);
            self.solve(problem, system, progress);
            let (now, predicted) = (self.mean_product(0.0), self.mean_product(self.longest_step()));
            let ratio = predicted / now;
            self.aim_at(now * (ratio * ratio * ratio).clamp(LEAST_CENTERING, 1.0), 1.0);
            for _ in 0..CORRECTORS {
                if self.solve(problem, system, progress) < 0.01 * progress.residual {
                    break;
                }
            }
            let length = self.longest_step();
            if !(self.mean_product(length).is_finite() && length > 0.0) {
                break;
            }
            for cone in &mut self.cones {
                cone.primal += cone.primal_change * length;
                cone.dual += cone.dual_change * length;
            }
            for bound in &mut self.bounds {
                bound.primal += bound.primal_change * length;
                bound.dual += bound.dual_change * length;
            }
            progress.iterate.add_scaled(&self.step.change, length);
            progress.offer(problem, &system.scales);
            if progress.is_solved() {
                break;
            }
        }
    }

    fn start(&mut self, problem: &Problem, system: &System, progress: &mut Progress) {
        let total_mass: f64 = problem.blocks.iter().map(|block| block.mass[0][0]).sum();
        // Halfway, in ratio, between moving the row's own blocks and moving the whole island.
        let typical = |row: usize| STARTING_SPEED * (total_mass / system.scales[row]).sqrt();
        progress.iterate.copy_from(&problem.solution);
        let impulses = &mut progress.iterate.impulses;
        self.cones.clear();
        self.bounds.clear();
        for (index, group) in problem.groups.iter().enumerate() {
            if let Law::Cone { friction } = group.law {
                let row = group.rows.start;
                let dual = Vector::X * (STARTING_SPEED + (-problem.rows[row].target).max(0.0));
                let primal = Vector::X * (typical(row) * STARTING_SPEED / dual.x).max(impulses[row]);
                primal.write_to_slice(&mut impulses[row..]);
                let shape = Vector::new(1.0, friction, friction);
                self.cones.push(Cone { group: index, row, shape, primal, dual, ..Cone::default() });
                continue;
            }
            for (index, row) in group.rows.clone().map(|index| (index, problem.rows[index])) {
                let inset = typical(index).min((row.upper - row.lower) / 2.0);
                impulses[index] = impulses[index].max(row.lower + inset).min(row.upper - inset);
                for (sign, bound) in [(1.0, row.lower), (-1.0, row.upper)] {
                    let primal = sign * (impulses[index] - bound);
                    if primal.is_finite() && inset > 0.0 {
                        let dual = STARTING_SPEED * typical(index) / primal;
                        self.bounds.push(Bound { row: index, sign, primal, dual, ..Bound::default() });
                    }
                }
            }
        }
        progress.measure(problem, &system.scales);
        self.cones
            .iter_mut()
            .for_each(|cone| cone.slip = Vector::from_slice(&progress.velocities[cone.row..]).with_x(0.0));
    }

    fn factor(&mut self, problem: &Problem, system: &mut System) {
        for (extra, row) in system.extras.iter_mut().zip(&problem.rows) {
            *extra = if row.lower == row.upper { HELD } else { 0.0 };
        }
        self.bounds.iter().for_each(|bound| system.extras[bound.row] += bound.dual / bound.primal);
        for cone in &mut self.cones {
            cone.scaling = Scaling::new(cone.primal, cone.dual);
            let regularization = problem.rows[cone.row].regularization.max(1e-11 * system.scales[cone.row]);
            cone.compliance_inverse =
                cone.scaling.inverse_of_square_plus(cone.shape * cone.shape * regularization);
            let shape = Matrix::from_diagonal(cone.shape);
            system.weights[cone.group] = shape * cone.compliance_inverse * shape;
        }
        system.factor(problem);
    }

    /// `second_order` is 1 to correct for the latest changes, and 0 not to.
    fn aim_at(&mut self, center: f64, second_order: f64) {
        for cone in &mut self.cones {
            cone.aim = cone.scaling.right_side(center, cone.primal_change * second_order, cone.dual_change);
        }
        for bound in &mut self.bounds {
            bound.aim =
                center - bound.primal * bound.dual - second_order * bound.primal_change * bound.dual_change;
        }
    }

    /// Returns how much De Saxce's term changed.
    fn solve(&mut self, problem: &Problem, system: &mut System, progress: &Progress) -> f64 {
        self.inputs.clear();
        let held = system.extras.iter().map(|&extra| extra == HELD);
        self.inputs.extend(
            progress.velocities.iter().zip(held).map(|(velocity, held)| if held { 0.0 } else { -velocity }),
        );
        for bound in &self.bounds {
            self.inputs[bound.row] += bound.sign * (bound.dual + bound.aim / bound.primal);
        }
        let velocity = |cone: &Cone| Vector::from_slice(&progress.velocities[cone.row..]);
        for cone in &mut self.cones {
            cone.shortfall =
                cone.shape * velocity(cone) + Vector::X * (cone.shape.y * cone.slip.length()) - cone.dual;
            (cone.shape * (cone.compliance_inverse * (cone.aim - cone.shortfall)))
                .write_to_slice(&mut self.inputs[cone.row..]);
        }
        system.solve(problem, &progress.imbalances, &self.inputs, &mut self.step);

        for bound in &mut self.bounds {
            bound.primal_change = bound.sign * self.step.change.impulses[bound.row];
            bound.dual_change = (bound.aim - bound.dual * bound.primal_change) / bound.primal;
        }
        let mut drift: f64 = 0.0;
        for cone in &mut self.cones {
            let motion = self.step.cone_velocities[cone.group];
            cone.primal_change = cone.compliance_inverse * (cone.aim - cone.shortfall - cone.shape * motion);
            let change = motion + cone.shape * cone.primal_change * problem.rows[cone.row].regularization;
            cone.dual_change = cone.shortfall + cone.shape * change;
            let slip = (velocity(cone) + change).with_x(0.0);
            drift = drift.max(cone.shape.y * (slip.length() - cone.slip.length()).abs());
            cone.slip = slip;
        }
        drift
    }

    fn longest_step(&self) -> f64 {
        let cones = self.cones.iter().map(|cone| {
            inverse_reach(cone.primal, cone.primal_change).max(inverse_reach(cone.dual, cone.dual_change))
        });
        let bounds = self
            .bounds
            .iter()
            .map(|bound| -(bound.primal_change / bound.primal).min(bound.dual_change / bound.dual));
        SHARE_OF_WAY_TO_BOUNDARY / cones.chain(bounds).fold(SHARE_OF_WAY_TO_BOUNDARY, f64::max)
    }

    /// The mean of x . y after a step of this length.
    fn mean_product(&self, length: f64) -> f64 {
        let cones = self.cones.iter().map(|cone| {
            (cone.primal + cone.primal_change * length).dot(cone.dual + cone.dual_change * length)
        });
        let bounds = self.bounds.iter().map(|bound| {
            (bound.primal + bound.primal_change * length) * (bound.dual + bound.dual_change * length)
        });
        cones.chain(bounds).sum::<f64>() / (self.cones.len() + self.bounds.len()) as f64
    }
}
