//! One contact between a block of a directly solved island and a loose block, with the same updates as the lanes'.

use arrayvec::ArrayVec;
use glamx::DVec2;

use super::{LooseBlock, Pass, resistance_masses};
use crate::linalg::{Tile, product};
use crate::math::{Matrix, Spatial, Vector};
use crate::problem::{Patch, PatchImpulses, Resistance, project_on_disc};

/// Its rows measure the loose block's velocity less the island's, and its impulses are those on the loose block.
pub(super) struct CoupledPatch {
    pub loose: u32,
    pub mass: LooseBlock,
    axes: Matrix,
    /// 1 if the loose block is the patch's second, otherwise -1.
    sign: f64,
    friction: f64,
    points: ArrayVec<Point, 4>,
    /// With its masses.
    resistance: Option<(Resistance, [f64; 2])>,
}

/// As in `PointLanes`.
struct Point {
    island_arm: Vector,
    loose_arm: Vector,
    target: Vector,
    recovery: f64,
    regularization: Vector,
    impulse: Vector,
    push: f64,
    normal_mass: f64,
    tangent_mass: f64,
    cross_terms: DVec2,
}

/// The two blocks, as one sweep of a patch finds and leaves them.
pub(super) struct Sides<'a> {
    pub loose: Spatial,
    pub island: Spatial,
    /// The island block's change of velocity per impulse on it.
    pub response: &'a Tile,
    /// The sum of the new impulses on it.
    pub load: Spatial,
}

pub(super) fn respond(response: &Tile, impulse: Spatial) -> Spatial {
    product(response, &impulse.into()).into()
}

impl CoupledPatch {
    pub fn new(patch: &Patch, island_side: usize, loose: u32, mass: LooseBlock) -> Self {
        let sign = if island_side == 0 { 1.0 } else { -1.0 };
        let points = patch.points.iter().map(|point| Point {
            island_arm: point.arms[island_side],
            loose_arm: point.arms[1 - island_side],
            target: point.target,
            recovery: point.recovery,
            regularization: point.regularization,
            impulse: point.impulse,
            push: 0.0,
            normal_mass: 0.0,
            tangent_mass: 0.0,
            cross_terms: DVec2::ZERO,
        });
        let resistance = patch.resistance.map(|own| {
            (Resistance { target: own.target * sign, impulse: own.impulse * sign, ..own }, [0.0; 2])
        });
        Self {
            loose,
            mass,
            axes: patch.axes * sign,
            sign,
            friction: patch.friction,
            points: points.collect(),
            resistance,
        }
    }

    fn resisting(&self) -> Vector {
        self.resistance.map_or(Vector::ZERO, |(resistance, _)| resistance.impulse)
    }

    /// The whole impulse on the island's block.
    pub fn load(&self) -> Spatial {
        let resisting = Spatial::new(Vector::ZERO, -self.resisting());
        self.points
            .iter()
            .fold(resisting, |sum, point| sum - Spatial::at(point.island_arm, self.axes * point.impulse))
    }

    pub fn impulses(&self) -> PatchImpulses {
        let points = self.points.iter().map(|point| self.axes * point.impulse * self.sign);
        PatchImpulses { points: points.collect(), resistance: self.resisting() * self.sign }
    }

    /// The greatest speed that a velocity of the island's block gives a point that bears a load.
    pub fn speed_at_points(&self, velocity: Spatial) -> f64 {
        let loaded = self.points.iter().filter(|point| point.impulse.x > 0.0);
        loaded.map(|point| velocity.of_point(point.island_arm).length()).fold(0.0, f64::max)
    }

    pub fn find_masses(&mut self, island: &Tile) {
        for point in &mut self.points {
            let [pressed, along, across] = [0, 1, 2].map(|row| {
                let direction = self.axes.col(row);
                let island =
                    respond(island, Spatial::at(point.island_arm, direction)).of_point(point.island_arm);
                let loose =
                    self.mass.response(Spatial::at(point.loose_arm, direction)).of_point(point.loose_arm);
                self.axes.transpose() * (loose + island) + Vector::AXES[row] * point.regularization
            });
            let largest_eigenvalue =
                (along.y + across.z) / 2.0 + DVec2::new((along.y - across.z) / 2.0, along.z).length();
            (point.normal_mass, point.tangent_mass) = (1.0 / pressed.x, 1.0 / largest_eigenvalue);
            point.cross_terms = DVec2::new(pressed.y, pressed.z);
        }
        if let Some((_, masses)) = &mut self.resistance {
            let [x, y, z] = [3, 4, 5].map(|column| Vector::from_slice(&island[column][3..]));
            *masses =
                resistance_masses(self.mass.inverse_inertia + Matrix::from_cols(x, y, z), self.axes.x_axis);
        }
    }

    /// Returns the largest change that it made to a velocity.
    pub fn sweep(&mut self, pass: Pass, sides: &mut Sides) -> f64 {
        let mut largest: f64 = 0.0;
        for point in &mut self.points {
            let relative = sides.loose.of_point(point.loose_arm) - sides.island.of_point(point.island_arm);
            let change = point.solve(pass, self.axes.transpose() * relative, self.friction);
            if change != Vector::ZERO {
                let impulse = self.axes * change;
                sides.apply(
                    pass,
                    &self.mass,
                    Spatial::at(point.loose_arm, impulse),
                    -Spatial::at(point.island_arm, impulse),
                );
                largest = largest.max(change.abs().element_sum() * self.mass.inverse_mass);
            }
        }
        if let Some((resistance, masses)) = self.resistance.as_mut().filter(|_| pass != Pass::Position) {
            let mut change = resistance.impulse;
            if pass == Pass::Velocity {
                let pressure: f64 = self.points.iter().map(|point| point.impulse.x).sum();
                let spin = sides.loose.angular - sides.island.angular - resistance.target;
                let [rolling, spinning] = masses.map(|mass| resistance.impulse - spin * mass);
                let [most_rolling, most_spinning] = resistance.lengths.map(|length| length * pressure);
                let new = rolling.reject_from_normalized(self.axes.x_axis).clamp_length_max(most_rolling)
                    + spinning.project_onto_normalized(self.axes.x_axis).clamp_length_max(most_spinning);
                change = new - std::mem::replace(&mut resistance.impulse, new);
            }
            let impulse = Spatial::new(Vector::ZERO, change);
            sides.apply(pass, &self.mass, impulse, -impulse);
            largest = largest.max((self.mass.inverse_inertia * change).length());
        }
        largest
    }
}

impl Sides<'_> {
    fn apply(&mut self, pass: Pass, mass: &LooseBlock, on_loose: Spatial, on_island: Spatial) {
        self.loose += mass.response(on_loose);
        // The island was solved with the warm start already.
        if pass != Pass::WarmStart {
            self.island += respond(self.response, on_island);
            self.load += on_island;
        }
    }
}

impl LooseBlock {
    fn response(&self, impulse: Spatial) -> Spatial {
        Spatial::new(impulse.linear * self.inverse_mass, self.inverse_inertia * impulse.angular)
    }
}

impl Point {
    /// Takes G v, and returns the impulse to apply, both by row.
    fn solve(&mut self, pass: Pass, relative: Vector, friction: f64) -> Vector {
        let velocity = relative + self.impulse * self.regularization - self.target;
        let old = self.impulse;
        match pass {
            Pass::WarmStart => old,
            Pass::Velocity => {
                let normal = (old.x - self.normal_mass * velocity.x).max(0.0);
                let slip = DVec2::new(velocity.y, velocity.z) + self.cross_terms * (normal - old.x);
                let tangent =
                    project_on_disc(DVec2::new(old.y, old.z) - slip * self.tangent_mass, friction * normal);
                self.impulse = Vector::new(normal, tangent.x, tangent.y);
                self.impulse - old
            }
            Pass::Position => {
                let old = self.push;
                self.push = (old
                    - self.normal_mass * (velocity.x + self.regularization.x * old - self.recovery))
                    .max(0.0);
                Vector::X * (self.push - old)
            }
        }
    }
}
