//! Contacts between a directly solved island and loose blocks, swept beside the lanes.
//!
//! The sweeps see each touched block of the island through its response, so a rock meets the mass of the
//! whole machine behind the bucket. That response is dense. Where many blocks are touched, as on a chain
//! that lies on rocks, each is swept with its own mass instead, and one solve after each sweep spreads the
//! impulses through the island. A free block yields more than a jointed one, so this errs on the stable side.

use std::ops::Range;

use glamx::DVec2;

use super::{Change, LooseBlock, Pass};
use crate::linalg::{Six, Tile, product};
use crate::math::{Matrix, Spatial, Vector};
use crate::problem::{Patch, Problem, project_on_disc};
use crate::solver::Response;

/// The dense response takes six solves a block, and the other form one a sweep.
const MOST_DENSE_BLOCKS: usize = 8;

/// A block of the island that loose blocks touch.
struct Touched {
    block: usize,
    points: Range<usize>,
    /// As the island was last solved.
    velocity: Spatial,
    /// What the impulses since then add to it.
    change: Spatial,
    /// Those impulses.
    impulse: Spatial,
    /// Its change of velocity per impulse on itself.
    response: Tile,
}

/// The rows measure the loose block's velocity less the island's, along `axes`.
struct Point {
    loose: u32,
    mass: LooseBlock,
    island_arm: Vector,
    loose_arm: Vector,
    axes: Matrix,
    /// 1 if the loose block is the patch's second, otherwise -1.
    sign: f64,
    target: Vector,
    recovery: f64,
    regularization: f64,
    friction: f64,
    /// As in `PointLanes`.
    impulse: Vector,
    push: f64,
    normal_mass: f64,
    tangent_mass: f64,
    cross_terms: DVec2,
}

#[derive(Default)]
pub struct Coupling {
    touched: Vec<Touched>,
    points: Vec<Point>,
    /// For each touched block, the response of each to an impulse on it. Empty if there are too many.
    dense: Vec<Tile>,
    scratch: Vec<Six>,
}

impl Coupling {
    pub fn clear(&mut self) {
        self.touched.clear();
        self.points.clear();
    }

    pub fn is_empty(&self) -> bool {
        self.points.is_empty()
    }

    /// The patch's block on `island_side` is the island's. Add all patches on one such block in a row.
    pub fn add(&mut self, patch: &Patch, island_side: usize, mass: LooseBlock) {
        let [Some(block), Some(loose)] = [patch.blocks[island_side], patch.blocks[1 - island_side]] else {
            return;
        };
        let (sign, start) = (if island_side == 0 { 1.0 } else { -1.0 }, self.points.len());
        let axes = patch.axes();
        self.points.extend(patch.points.iter().map(|point| Point {
            loose,
            mass,
            island_arm: point.arms[island_side],
            loose_arm: point.arms[1 - island_side],
            axes: axes * sign,
            sign,
            target: axes.transpose() * point.target,
            recovery: point.recovery,
            regularization: point.regularization,
            friction: patch.friction,
            impulse: axes.transpose() * point.impulse,
            push: 0.0,
            normal_mass: 0.0,
            tangent_mass: 0.0,
            cross_terms: DVec2::ZERO,
        }));
        match self.touched.last_mut() {
            Some(last) if last.block == block as usize => last.points.end = self.points.len(),
            _ => self.touched.push(Touched {
                block: block as usize,
                points: start..self.points.len(),
                velocity: Spatial::ZERO,
                change: Spatial::ZERO,
                impulse: Spatial::ZERO,
                response: Tile::default(),
            }),
        }
    }

    /// Each touched block, with the sum of the contacts' impulses on it.
    pub fn loads(&self) -> impl Iterator<Item = (usize, Spatial)> {
        self.touched.iter().map(|touched| {
            let points = self.points[touched.points.clone()].iter();
            let load = points.fold(Spatial::ZERO, |sum, point| {
                sum - Spatial::at(point.island_arm, point.axes * point.impulse)
            });
            (touched.block, load)
        })
    }

    /// The impulse on the second block of each point, in world axes, in the order in which they were added.
    pub fn impulses(&self) -> impl Iterator<Item = Vector> {
        self.points.iter().map(|point| point.axes * point.impulse * point.sign)
    }

    /// Takes the island's velocities after a solve that included `loads`. Returns by how much, at a contact,
    /// they differ from what the sweeps expected.
    pub fn follow(&mut self, problem: &Problem) -> f64 {
        let mut surprise: f64 = 0.0;
        for touched in &mut self.touched {
            let velocity = Spatial::from(problem.solution.velocities[touched.block]);
            let error = velocity - touched.velocity - touched.change;
            for point in self.points[touched.points.clone()].iter().filter(|point| point.impulse.x > 0.0) {
                surprise = surprise.max(error.of_point(point.island_arm).length());
            }
            (touched.velocity, touched.change, touched.impulse) = (velocity, Spatial::ZERO, Spatial::ZERO);
        }
        surprise
    }

    /// Call after the island's matrix has changed.
    pub fn find_response(&mut self, problem: &Problem, island: &mut impl Response) {
        let count = self.touched.len();
        self.dense.clear();
        if count <= MOST_DENSE_BLOCKS {
            self.dense.resize(count * count, Tile::default());
            for (source, responses) in self.touched.iter().zip(self.dense.chunks_mut(count)) {
                for column in 0..6 {
                    self.scratch.clear();
                    self.scratch.resize(problem.blocks.len(), Six::default());
                    self.scratch[source.block][column] = 1.0;
                    island.respond(&mut self.scratch);
                    responses
                        .iter_mut()
                        .zip(&self.touched)
                        .for_each(|(tile, other)| tile[column] = self.scratch[other.block]);
                }
            }
        }
        for (index, touched) in self.touched.iter_mut().enumerate() {
            touched.response =
                *self.dense.get(index * count + index).unwrap_or(&problem.blocks[touched.block].inverse_mass);
            self.points[touched.points.clone()]
                .iter_mut()
                .for_each(|point| point.find_masses(&touched.response));
        }
    }

    /// Returns the largest change that it made to a contact's velocity.
    pub fn sweep(
        &mut self,
        pass: Pass,
        loose: &mut [Change],
        problem: &Problem,
        island: &mut impl Response,
    ) -> f64 {
        let (mut largest, count): (f64, usize) = (0.0, self.touched.len());
        for index in 0..count {
            let touched = &self.touched[index];
            let (mut velocity, mut total) = (touched.velocity + touched.change, Spatial::ZERO);
            for point in &mut self.points[touched.points.clone()] {
                let loose = &mut loose[point.loose as usize];
                let change = point.solve(pass, point.mass.velocity + loose.get(), velocity);
                if change == Vector::ZERO {
                    continue;
                }
                let impulse = point.axes * change;
                loose.set(loose.get() + point.loose_response(impulse));
                // The island was solved with the warm start already.
                if pass != Pass::WarmStart {
                    let load = -Spatial::at(point.island_arm, impulse);
                    velocity += respond(&touched.response, load);
                    total += load;
                    largest = largest.max(change.abs().element_sum() * point.mass.inverse_mass);
                }
            }
            self.touched[index].impulse += total;
            for (other, response) in self.touched.iter_mut().zip(self.dense.iter().skip(index * count)) {
                other.change += respond(response, total);
            }
        }
        if self.dense.is_empty() {
            self.spread(problem, island);
            self.touched.iter_mut().for_each(|touched| touched.change = self.scratch[touched.block].into());
        }
        largest
    }

    /// The change of every block's velocity from the impulses since `follow`.
    pub fn spread(&mut self, problem: &Problem, island: &mut impl Response) -> &[Six] {
        self.scratch.clear();
        self.scratch.resize(problem.blocks.len(), Six::default());
        self.touched.iter().for_each(|touched| self.scratch[touched.block] = touched.impulse.into());
        island.respond(&mut self.scratch);
        &self.scratch
    }
}

fn respond(response: &Tile, impulse: Spatial) -> Spatial {
    product(response, &impulse.into()).into()
}

impl Point {
    fn loose_response(&self, impulse: Vector) -> Spatial {
        Spatial::new(
            impulse * self.mass.inverse_mass,
            self.mass.inverse_inertia * self.loose_arm.cross(impulse),
        )
    }

    fn find_masses(&mut self, island: &Tile) {
        let [pressed, along, across] = [0, 1, 2].map(|row| {
            let direction = self.axes.col(row);
            let island = respond(island, Spatial::at(self.island_arm, direction)).of_point(self.island_arm);
            self.axes.transpose() * (self.loose_response(direction).of_point(self.loose_arm) + island)
        });
        let largest_eigenvalue =
            (along.y + across.z) / 2.0 + DVec2::new((along.y - across.z) / 2.0, along.z).length();
        self.normal_mass = 1.0 / (pressed.x + self.regularization);
        self.tangent_mass = 1.0 / (largest_eigenvalue + self.regularization);
        self.cross_terms = DVec2::new(pressed.y, pressed.z);
    }

    /// The same update as the lanes'. Returns the impulse to apply, along `axes`.
    fn solve(&mut self, pass: Pass, loose: Spatial, island: Spatial) -> Vector {
        let relative = loose.of_point(self.loose_arm) - island.of_point(self.island_arm);
        let velocity = self.axes.transpose() * relative + self.impulse * self.regularization - self.target;
        let old = self.impulse;
        match pass {
            Pass::WarmStart => old,
            Pass::Velocity => {
                let normal = (old.x - self.normal_mass * velocity.x).max(0.0);
                let slip = DVec2::new(velocity.y, velocity.z) + self.cross_terms * (normal - old.x);
                let tangent = project_on_disc(
                    DVec2::new(old.y, old.z) - slip * self.tangent_mass,
                    self.friction * normal,
                );
                self.impulse = Vector::new(normal, tangent.x, tangent.y);
                self.impulse - old
            }
            Pass::Position => {
                let old = self.push;
                self.push = (old
                    - self.normal_mass * (velocity.x + self.regularization * old - self.recovery))
                    .max(0.0);
                Vector::X * (self.push - old)
            }
        }
    }
}
