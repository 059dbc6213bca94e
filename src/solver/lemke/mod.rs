//! Anitescu and Potra's linear complementarity problem (17), on a polyhedral cone.
//!
//! The velocities and the equalities are eliminated as in their section 3.1. What is left are impulses that cannot be
//! negative, each along a ray, and caps on their sums. A contact has its normal, a ray for each edge of the cone, and a
//! cap of mu times the normal impulse, whose multiplier is the speed of sliding:
//!
//! ```text
//! 0 <= beta_i, complementary to d_i . u + sigma >= 0
//! 0 <= sigma,  complementary to mu lam_n - sum of beta_i >= 0
//! ```
//!
//! A bounded row has a ray each way from the impulse nearest to zero, each with a cap at its bound.

mod tableau;

use std::ops::Range;

use glamx::DVec2;

use tableau::Tableau;

use super::best::Best;
use super::law::{Polygon, Section, residual};
use super::reduced::Reduced;
use super::system::System;
use super::{Algorithm, Outcome, Settings};
use crate::linalg::Dense;
use crate::problem::{Problem, Row};

/// The tableau then takes 32 MB, and a solve some seconds.
const MOST_UNKNOWNS: usize = 2048;
/// Rays that depend on one another make pivots that are zero but for rounding. This is added to the scaled diagonal,
/// so that they are not. Each further try has another, and another path.
const PERTURBATIONS: [f64; 3] = [1e-10, 1e-8, 1e-6];

struct Ray {
    /// In `Lemke::chosen`. Its direction is in that variable and the next.
    place: usize,
    direction: DVec2,
    /// Its impulse per unknown.
    unit: f64,
}

struct Cap {
    rays: Range<usize>,
    /// The bound is `constant`, plus `friction` times the impulse of the ray before.
    constant: f64,
    friction: f64,
}

#[derive(Default)]
pub(super) struct Lemke {
    polygon: Polygon,
    reduced: Reduced,
    /// The variables that have rays.
    chosen: Vec<usize>,
    rays: Vec<Ray>,
    caps: Vec<Cap>,
    /// The problem w = matrix z + offsets, for the rays and then the caps, scaled to a diagonal of about 1.
    matrix: Dense,
    offsets: Vec<f64>,
    tableau: Tableau,
    best: Best,
}

/// The directions in which a row's impulse may leave the one nearest to zero, and how far.
fn ways(row: &Row) -> impl Iterator<Item = (f64, f64)> {
    let (start, is_equality) = (row.bounded(0.0), row.lower.is_infinite() && row.upper.is_infinite());
    [(1.0, row.upper - start), (-1.0, start - row.lower)]
        .into_iter()
        .filter(move |way| !is_equality && way.1 > 0.0)
}

impl Algorithm for Lemke {
    fn accepts(&self, problem: &Problem, settings: &Settings) -> bool {
        let of_rows = problem.rows.iter().flat_map(ways).map(|(_, reach)| 1 + usize::from(reach.is_finite()));
        let of_points = problem.points().map(|point| match problem.cones[point.index].friction {
            0.0 => 1,
            _ => settings.directions + 2,
        });
        of_rows.chain(of_points).sum::<usize>() <= MOST_UNKNOWNS
    }

    fn prepare(&mut self, problem: &Problem, system: &mut System, settings: &Settings) {
        self.polygon.fit(settings.directions);
        self.reduced.face.prepare(problem, system);
    }

    fn solve(&mut self, problem: &mut Problem, system: &mut System, _: &Settings) -> Outcome {
        self.list_unknowns(problem);
        self.reduced.factor(problem, system);
        self.reduced.find_matrix(problem, system, &self.chosen);
        self.apply(&[], problem, system);
        self.fill_matrix();
        for (attempt, perturbation) in PERTURBATIONS.into_iter().enumerate() {
            let mut tableau = std::mem::take(&mut self.tableau);
            tableau.solve(&self.matrix, &self.offsets, perturbation, attempt, system);
            for unknowns in &tableau.solutions {
                self.apply(unknowns, problem, system);
                let residual = residual(problem, system, &Section::Polygon(&self.polygon));
                self.best.offer(problem, residual);
                system.log.note(problem, &problem.solution, Section::Polygon(&self.polygon), || residual);
            }
            self.tableau = tableau;
            if self.best.is_within(system.tolerance) || !system.meter.may_go_on() {
                break;
            }
        }
        Outcome::against(system.tolerance, self.best.take(problem))
    }
}

impl Lemke {
    fn list_unknowns(&mut self, problem: &Problem) {
        let Self { chosen, rays, caps, reduced: Reduced { face, .. }, .. } = self;
        chosen.clear();
        rays.clear();
        caps.clear();
        let unit = |variable: usize| 1.0 / face.scales[variable].sqrt();
        for (variable, row) in problem.rows.iter().enumerate().filter(|(_, row)| ways(row).next().is_some()) {
            for (sign, reach) in ways(row) {
                let own = rays.len()..rays.len() + 1;
                caps.extend(reach.is_finite().then_some(Cap { rays: own, constant: reach, friction: 0.0 }));
                rays.push(Ray { place: chosen.len(), direction: DVec2::X * sign, unit: unit(variable) });
            }
            chosen.push(variable);
        }
        for (number, point) in face.points.iter().enumerate() {
            let (normal, friction) = (face.normal_of(number), problem.cones[point.index].friction);
            rays.push(Ray { place: chosen.len(), direction: DVec2::X, unit: unit(normal) });
            chosen.push(normal);
            if friction > 0.0 {
                let (first, place) = (rays.len(), chosen.len());
                rays.extend(self.polygon.corners.iter().map(|&direction| Ray {
                    place,
                    direction,
                    unit: unit(normal),
                }));
                caps.push(Cap { rays: first..rays.len(), constant: 0.0, friction });
                chosen.extend([normal + 1, normal + 2]);
            }
        }
    }

    /// Makes the problem's solution that with these unknowns, or with none.
    fn apply(&mut self, unknowns: &[f64], problem: &mut Problem, system: &mut System) {
        let given = &mut self.reduced.face.given;
        for (variable, given) in given.iter_mut().enumerate() {
            *given = given.map(|_| problem.rows.get(variable).map_or(0.0, |row| row.bounded(0.0)));
        }
        for (ray, unknown) in self.rays.iter().zip(unknowns) {
            for (place, share) in ray.parts() {
                given[self.chosen[place]].iter_mut().for_each(|impulse| *impulse += share * unknown);
            }
        }
        self.reduced.face.refine(problem, system);
    }

    /// The face must have the velocities without any unknown.
    fn fill_matrix(&mut self) {
        let Self { reduced, chosen, rays, caps, matrix, offsets, .. } = self;
        matrix.reset(rays.len() + caps.len(), rays.len() + caps.len());
        offsets.clear();
        for (ray, row) in rays.iter().zip(matrix.rows_mut()) {
            offsets
                .push(ray.parts().map(|(place, share)| share * reduced.face.velocities[chosen[place]]).sum());
            for (place, share) in ray.parts() {
                let responses = reduced.matrix.row(place);
                for (entry, other) in row.iter_mut().zip(&*rays) {
                    *entry +=
                        share * other.parts().map(|(place, share)| share * responses[place]).sum::<f64>();
                }
            }
        }
        for (index, cap) in (rays.len()..).zip(&*caps) {
            offsets.push(cap.constant / rays[cap.rays.start].unit);
            if cap.friction > 0.0 {
                matrix.row_mut(index)[cap.rays.start - 1] = cap.friction;
            }
            for ray in cap.rays.clone() {
                (matrix.row_mut(index)[ray], matrix.row_mut(ray)[index]) = (-1.0, 1.0);
            }
        }
    }
}

impl Ray {
    /// Each place that it has an impulse in, and how much per unknown. The direction alone tells which, as a unit
    /// that is not finite would turn its zeros into NaN.
    fn parts(&self) -> impl Iterator<Item = (usize, f64)> {
        let parts = (self.place..).zip(self.direction.to_array()).filter(|part| part.1 != 0.0);
        parts.map(|(place, share)| (place, share * self.unit))
    }
}
