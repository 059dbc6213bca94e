//! The laws of contact that the methods aim at, and how far a solution is from one.

use std::f64::consts::{PI, TAU};

use glamx::DVec2;

use super::system::System;
use crate::math::Vector;
use crate::problem::{Point, Problem, Row, project_on_disc};

/// A contact point at the problem's solution.
#[derive(Clone, Copy)]
pub(super) struct PointState {
    pub point: Point,
    pub impulse: Vector,
    /// u
    pub velocity: Vector,
    /// The mean of its diagonal.
    pub scale: f64,
}

impl PointState {
    #[inline]
    pub fn of(problem: &Problem, system: &System, point: Point) -> Self {
        let (impulse, velocity) = (problem.impulse_of(point), problem.shortfall_of(point));
        Self { point, impulse, velocity, scale: system.scale_of(point) }
    }

    /// The impulse that would stop it, if its mobility were its scale.
    #[inline]
    pub fn trial(&self) -> Vector {
        self.impulse - self.velocity / self.scale
    }

    /// About the change of velocity that `impulse` would make.
    #[inline]
    pub fn change_to(&self, impulse: Vector) -> f64 {
        self.scale * impulse.distance(self.impulse)
    }
}

/// A law, as a map of a point's impulse that leaves it alone exactly where the law holds.
pub(super) trait Law {
    fn update(&self, problem: &Problem, state: PointState) -> Vector;

    fn update_row(&self, row: &Row, impulse: f64, velocity: f64, scale: f64) -> f64 {
        row.bounded(impulse - velocity / scale)
    }
}

/// The shape of the friction cone across its axis. As a law it is Signorini's, with the most dissipation in that shape.
#[derive(Clone, Copy)]
pub(super) enum Section<'a> {
    Disc,
    /// Round the disc.
    Square,
    Polygon(&'a Polygon),
}

impl Section<'_> {
    pub fn project(self, friction: DVec2, radius: f64) -> DVec2 {
        match self {
            Self::Disc => project_on_disc(friction, radius),
            Self::Square => friction.clamp(DVec2::splat(-radius), DVec2::splat(radius)),
            Self::Polygon(polygon) => polygon.project(friction, radius).0,
        }
    }

    /// The radius at which `friction` is on the boundary.
    pub fn gauge(self, friction: DVec2) -> f64 {
        match self {
            Self::Disc => friction.length(),
            Self::Square => friction.abs().max_element(),
            Self::Polygon(polygon) => polygon.gauge(friction).0,
        }
    }
}

impl Law for Section<'_> {
    fn update(&self, problem: &Problem, state: PointState) -> Vector {
        let trial = state.trial();
        let normal = trial.x.max(0.0);
        joined(normal, self.project(tangents(trial), problem.cones[state.point.index].friction * normal))
    }
}

pub(super) fn tangents(vector: Vector) -> DVec2 {
    DVec2::new(vector.y, vector.z)
}

pub(super) fn joined(normal: f64, tangents: DVec2) -> Vector {
    Vector::new(normal, tangents.x, tangents.y)
}

/// A regular one, with its corners on the unit circle. Edge k runs from corner k to the next.
#[derive(Default)]
pub(super) struct Polygon {
    pub corners: Vec<DVec2>,
    /// Outward, and so long that their product with a point of their edge is 1.
    normals: Vec<DVec2>,
}

/// Where in a polygon a point is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Feature {
    Inside,
    Edge(usize),
    Corner(usize),
}

impl Polygon {
    pub fn fit(&mut self, count: usize) {
        if self.corners.len() != count {
            let at = |place: f64| {
                let (sine, cosine) = libm::sincos(TAU * place / count as f64);
                DVec2::new(cosine, sine)
            };
            self.corners = (0..count).map(|corner| at(corner as f64)).collect();
            self.normals =
                (0..count).map(|edge| at(edge as f64 + 0.5) / libm::cos(PI / count as f64)).collect();
        }
    }

    pub fn next(&self, corner: usize) -> usize {
        (corner + 1) % self.corners.len()
    }

    pub fn previous(&self, corner: usize) -> usize {
        (corner + self.corners.len() - 1) % self.corners.len()
    }

    pub fn normals(&self) -> &[DVec2] {
        &self.normals
    }

    /// The unit vector along an edge.
    pub fn along(&self, edge: usize) -> DVec2 {
        self.normals[edge].perp().normalize()
    }

    /// As for `Section`, with the edge that the point is then on.
    pub fn gauge(&self, point: DVec2) -> (f64, usize) {
        let heights = self.normals.iter().map(|normal| normal.dot(point)).zip(0..);
        heights.fold((0.0, 0), |most, own| if own.0 > most.0 { own } else { most })
    }

    pub fn project(&self, point: DVec2, radius: f64) -> (DVec2, Feature) {
        let (gauge, edge) = self.gauge(point);
        if gauge <= radius {
            return (point, Feature::Inside);
        }
        let (start, end) = (self.corners[edge] * radius, self.corners[self.next(edge)] * radius);
        let along = self.along(edge);
        if (point - start).dot(along) <= 0.0 {
            (start, Feature::Corner(edge))
        } else if (point - end).dot(along) >= 0.0 {
            (end, Feature::Corner(self.next(edge)))
        } else {
            (start + along * (point - start).dot(along), Feature::Edge(edge))
        }
    }
}

/// The larger of two errors, in which one that is not a number counts as infinite.
pub(super) fn worse(error: f64, other: f64) -> f64 {
    if other.is_nan() { f64::INFINITY } else { error.max(other) }
}

/// The largest change of velocity that the law would still make, in m/s or rad/s. The solution must be in balance.
pub(super) fn residual(problem: &Problem, system: &System, law: &impl Law) -> f64 {
    let is_finite = problem.solution.velocities.as_flattened().iter().all(|value| value.is_finite());
    let mut largest = if is_finite { 0.0 } else { f64::INFINITY };
    for group in &problem.groups {
        for row in group.rows() {
            let (impulse, scale) = (problem.solution.impulses[row], system.scales[row]);
            let updated =
                law.update_row(&problem.rows[row], impulse, problem.row_shortfall(group, row), scale);
            largest = worse(largest, scale * (updated - impulse).abs());
        }
    }
    for point in problem.points() {
        let state = PointState::of(problem, system, point);
        largest = worse(largest, state.change_to(law.update(problem, state)));
    }
    largest
}
