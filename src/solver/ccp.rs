//! Tasora and Anitescu's cone complementarity: their fixed-point iteration (44), and its Gauss-Seidel form.
//!
//! The impulse is in the friction cone and the velocity in its dual. That is convex, at the price of a normal velocity
//! of mu |u_t| wherever a contact slides (20).

use super::law::{Law, PointState, Section, joined, tangents};
use super::sweep::{relax, steady_scales};
use super::system::System;
use super::{Algorithm, Outcome, Settings};
use crate::math::Vector;
use crate::problem::{Problem, Row};

/// Equations 52 and 50. With both parameters at 1 it measures the residual.
#[derive(Clone, Copy)]
pub(super) struct Projection {
    /// omega
    pub relaxation: f64,
    /// lambda
    pub smoothing: f64,
}

impl Projection {
    pub const PLAIN: Self = Self { relaxation: 1.0, smoothing: 1.0 };
}

/// Equation 46, in a form that allows mu = 0.
fn project_on_cone(impulse: Vector, friction: f64) -> Vector {
    let radial = tangents(impulse).length();
    if radial <= friction * impulse.x && impulse.x >= 0.0 {
        return impulse;
    }
    let normal = (radial * friction + impulse.x) / (friction * friction + 1.0);
    if normal <= 0.0 {
        Vector::ZERO
    } else {
        joined(normal, tangents(impulse) * (friction * normal / radial))
    }
}

impl Law for Projection {
    #[inline]
    fn update(&self, problem: &Problem, state: PointState) -> Vector {
        let cones = &problem.cones[state.point.index];
        let relaxed = PointState { scale: state.scale / self.relaxation, ..state };
        // Rolling has no gap to float on, and the relaxation would only raise its bound.
        let projected = if cones.is_angular {
            Section::Disc.update(problem, relaxed)
        } else {
            project_on_cone(relaxed.trial(), cones.friction)
        };
        projected * self.smoothing + state.impulse * (1.0 - self.smoothing)
    }

    #[inline]
    fn update_row(&self, row: &Row, impulse: f64, velocity: f64, scale: f64) -> f64 {
        let projected = row.bounded(impulse - self.relaxation * velocity / scale);
        projected * self.smoothing + impulse * (1.0 - self.smoothing)
    }
}

/// Algorithm 2.
pub(super) struct GaussSeidel;

impl Algorithm for GaussSeidel {
    fn prepare(&mut self, problem: &Problem, system: &mut System, settings: &Settings) {
        system.scale(problem);
        if settings.relaxation.is_none() {
            steady_scales(problem, system);
        }
    }

    fn solve(&mut self, problem: &mut Problem, system: &mut System, settings: &Settings) -> Outcome {
        let update =
            Projection { relaxation: settings.relaxation.unwrap_or(1.0), smoothing: settings.smoothing };
        relax(problem, system, (&update, &Projection::PLAIN, Section::Disc), settings.iterations)
    }

    fn share_rows(&self, problem: &Problem) -> [usize; 2] {
        [0, problem.row_count()]
    }
}
