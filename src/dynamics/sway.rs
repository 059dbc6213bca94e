//! The inertia that keeps a light body stable at the end of a loaded rod, rope or spring.
//!
//! A tension f over a length L resists sideways motion of one end against the other with the stiffness f / L.
//! As in `member`, only the excess over what the two bodies can follow is added, D = h^2 f / L - m. It acts
//! between them, as two soft rows across the line, so it keeps their linear momentum.

use super::Context;
use super::gauge::Gauge;
use super::member::{MOMENTUM_KEPT, OVERLOAD, RELIEF};
use crate::linalg::Six;
use crate::math::{Spatial, Vector};
use crate::problem::Row;

/// In m. A spring may be shorter, but then its direction means little.
const SHORTEST: f64 = 1e-3;

#[derive(Clone, Copy)]
pub(super) struct Sway {
    /// The reduced mass of the two bodies.
    mass: f64,
    added: f64,
    /// The relative velocity at which `added` has momentum.
    velocity: Vector,
}

/// h^2 f / L
fn stiffness(gauge: &Gauge, time_step: f64) -> f64 {
    time_step * gauge.load.linear.length() / gauge.frames.apart.length().max(SHORTEST)
}

fn relative_velocity(gauge: &Gauge, [first, second]: [Spatial; 2]) -> Vector {
    second.of_point(gauge.frames.arms[1]) - first.of_point(gauge.frames.arms[0])
}

impl Sway {
    /// The gauge has the last step's load.
    pub fn new(context: &Context, gauge: &Gauge) -> Self {
        let bodies = context.ends(gauge.joint);
        let mass = 1.0 / (bodies[0].inverse_mass + bodies[1].inverse_mass);
        let velocity = relative_velocity(gauge, bodies.map(|body| body.velocity)) * MOMENTUM_KEPT;
        Self { mass, added: (stiffness(gauge, context.time_step) - mass).max(0.0), velocity }
    }

    pub fn is_overloaded(&self, gauge: &Gauge, time_step: f64) -> bool {
        // The test on a trace, for two equal directions.
        2.0 * stiffness(gauge, time_step) >= OVERLOAD * (self.mass + self.added)
    }

    pub fn is_relieved(&self, gauge: &Gauge, time_step: f64) -> bool {
        self.added > 0.0 && stiffness(gauge, time_step) < RELIEF * (self.mass + self.added)
    }

    /// As for a member. Inertia that is new has no momentum.
    pub fn allow_for_load(&mut self, gauge: &Gauge, time_step: f64) {
        let needed = stiffness(gauge, time_step) - self.mass;
        if needed > self.added {
            (self.velocity, self.added) = (self.velocity * (self.added / needed), needed);
        } else if self.is_relieved(gauge, time_step) {
            self.added = needed.max(0.0);
        }
    }

    /// For an implicit iteration about `velocities`, which is by block.
    pub fn linearize_about(&mut self, gauge: &Gauge, velocities: &[Six], time_step: f64) {
        (self.added, self.velocity) =
            (stiffness(gauge, time_step), relative_velocity(gauge, gauge.velocities(velocities)));
    }

    /// Each with its Jacobian.
    pub fn rows(&self, gauge: &Gauge) -> impl Iterator<Item = (Row, [Spatial; 2])> {
        let target = self.velocity - relative_velocity(gauge, gauge.imposed);
        let (first, second) = gauge.frames.apart.normalize_or(Vector::Z).any_orthonormal_pair();
        [first, second].into_iter().filter(|_| self.added > 1e-6 * self.mass).map(move |direction| {
            let row =
                Row { target: target.dot(direction), regularization: 1.0 / self.added, ..Row::EQUALITY };
            (
                row,
                [Spatial::at(gauge.frames.arms[0], -direction), Spatial::at(gauge.frames.arms[1], direction)],
            )
        })
    }
}
