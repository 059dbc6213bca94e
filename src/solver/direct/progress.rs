//! The present iterate, how wrong it is, and the best one so far.

use crate::linalg::{Six, add_scaled, product};
use crate::math::Vector;
use crate::problem::{Iterate, Law, Problem, cone_error};
use crate::solver::Outcome;

/// In m/s or rad/s.
pub(super) const TOLERANCE: f64 = 1e-6;

#[derive(Default)]
pub(super) struct Progress {
    pub iterate: Iterate,
    /// By row: u = G v + T lam - target.
    pub velocities: Vec<f64>,
    /// By block: momentum + G' lam - M v.
    pub imbalances: Vec<Six>,
    pub residual: f64,
    best: Iterate,
    best_residual: f64,
}

impl Progress {
    pub fn start(&mut self, problem: &Problem, scales: &[f64]) {
        self.iterate.copy_from(&problem.solution);
        self.best.copy_from(&problem.solution);
        self.measure(problem, scales);
        // The first guess is no answer: it need not conserve momentum.
        self.best_residual = f64::INFINITY;
    }

    pub fn is_solved(&self) -> bool {
        self.residual <= TOLERANCE
    }

    /// Call after each change of `iterate`.
    pub fn measure(&mut self, problem: &Problem, scales: &[f64]) {
        let Iterate { velocities, impulses } = &self.iterate;
        self.velocities.clear();
        self.velocities.extend(
            problem.rows.iter().zip(impulses).map(|(row, impulse)| row.regularization * impulse - row.target),
        );
        self.imbalances.clear();
        self.imbalances.extend(problem.blocks.iter().zip(velocities).map(|(block, velocity)| {
            let mut imbalance = block.momentum;
            add_scaled(&mut imbalance, &product(&block.mass, velocity), -1.0);
            imbalance
        }));

        let (mut residual, mut total_impulse) = (0.0, 0.0);
        let mut note = |error: f64| residual = if error > residual { error } else { residual };
        for group in &problem.groups {
            let rows = group.rows.clone();
            let (impulses, speeds, scales) =
                (&impulses[rows.clone()], &mut self.velocities[rows.clone()], &scales[rows.clone()]);
            problem.add_velocities(group, velocities, speeds);
            problem.add_impulses(group, impulses, &mut self.imbalances);
            total_impulse += impulses.iter().map(|impulse| impulse.abs()).sum::<f64>();
            match group.law {
                Law::Box => {
                    for (((row, impulse), speed), scale) in
                        problem.rows[rows].iter().zip(impulses).zip(speeds).zip(scales)
                    {
                        // The middle one of u and the distances to the bounds is zero where the law holds.
                        note(
                            speed.max(scale * (impulse - row.upper)).min(scale * (impulse - row.lower)).abs(),
                        );
                    }
                }
                Law::Cone { friction } => {
                    note(cone_error(
                        Vector::from_slice(impulses),
                        Vector::from_slice(speeds),
                        friction,
                        scales[0],
                    ));
                }
            }
        }
        // A light block between large impulses cannot balance them to better than their rounding.
        let rounding = 1e-15 * total_impulse;
        let mut sum = rounding;
        for (block, imbalance) in problem.blocks.iter().zip(&self.imbalances) {
            for (index, value) in imbalance.iter().enumerate() {
                note((value.abs() - rounding) * block.inverse_mass[index][index]);
                sum += value;
            }
        }
        self.residual = if sum.is_finite() { residual } else { f64::INFINITY };
    }

    /// Measures the iterate as an answer.
    pub fn offer(&mut self, problem: &Problem, scales: &[f64]) {
        self.measure(problem, scales);
        if self.residual < self.best_residual {
            self.best_residual = self.residual;
            self.best.copy_from(&self.iterate);
        }
    }

    /// The residual is infinite if no iterate was finite.
    pub fn finish(&mut self, problem: &mut Problem) -> Outcome {
        std::mem::swap(&mut problem.solution, &mut self.best);
        Outcome { residual: self.best_residual, converged: self.best_residual <= TOLERANCE }
    }
}
