//! Contacts between a directly solved island and loose blocks, swept beside the lanes.
//!
//! The sweeps see each touched block of the island through its response, so a rock meets the mass of the
//! whole machine behind the bucket. That response is dense. Where many blocks are touched, as on a chain
//! that lies on rocks, each is swept with its own mass instead, and one solve after each sweep spreads the
//! impulses through the island. A free block yields more than a jointed one, so this errs on the stable side.

use std::ops::Range;

use super::coupled_patch::{CoupledPatch, Sides, respond};
use super::{Changes, LooseBlock, Pass};
use crate::linalg::{Six, Tile};
use crate::math::Spatial;
use crate::problem::{Patch, PatchImpulses, Problem};
use crate::solver::Response;

/// The dense response takes six solves a block, and the other form one a sweep.
const MOST_DENSE_BLOCKS: usize = 8;

/// A block of the island that loose blocks touch.
struct Touched {
    block: usize,
    patches: Range<usize>,
    /// As the island was last solved.
    velocity: Spatial,
    /// What the impulses since then add to it.
    change: Spatial,
    /// Those impulses.
    impulse: Spatial,
    /// Its change of velocity per impulse on itself.
    response: Tile,
}

#[derive(Default)]
pub struct Coupling {
    touched: Vec<Touched>,
    patches: Vec<CoupledPatch>,
    /// For each touched block, the response of each to an impulse on it. Empty if there are too many.
    dense: Vec<Tile>,
    scratch: Vec<Six>,
}

impl Coupling {
    pub fn clear(&mut self) {
        self.touched.clear();
        self.patches.clear();
    }

    pub fn is_empty(&self) -> bool {
        self.patches.is_empty()
    }

    /// The patch's block on `island_side` is the island's. Add all patches on one such block in a row.
    pub fn add(&mut self, patch: &Patch, island_side: usize, mass: LooseBlock) {
        let [Some(block), Some(loose)] = [patch.blocks[island_side], patch.blocks[1 - island_side]] else {
            return;
        };
        let start = self.patches.len();
        self.patches.push(CoupledPatch::new(patch, island_side, loose, mass));
        match self.touched.last_mut() {
            Some(last) if last.block == block as usize => last.patches.end = self.patches.len(),
            _ => self.touched.push(Touched {
                block: block as usize,
                patches: start..self.patches.len(),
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
            let load = self.patches[touched.patches.clone()]
                .iter()
                .fold(Spatial::ZERO, |sum, patch| sum + patch.load());
            (touched.block, load)
        })
    }

    /// Of each patch, in the order in which they were added.
    pub fn impulses(&self) -> impl Iterator<Item = PatchImpulses> {
        self.patches.iter().map(CoupledPatch::impulses)
    }

    /// Whether the sweeps since `follow` have taken back more of the loads than they added.
    pub fn has_eased(&self) -> bool {
        let along =
            |((_, load), touched): ((usize, Spatial), &Touched)| load.linear.dot(touched.impulse.linear);
        self.loads().zip(&self.touched).map(along).sum::<f64>() <= 0.0
    }

    /// After a solve that included `loads`: by how much, at a contact, the island's velocities differ from what the
    /// sweeps expected.
    pub fn surprise(&self, problem: &Problem) -> f64 {
        let errors = self.touched.iter().flat_map(|touched| {
            let velocity = Spatial::from(problem.solution.velocities[touched.block]);
            let error = velocity - touched.velocity - touched.change;
            self.patches[touched.patches.clone()].iter().map(move |patch| patch.speed_at_points(error))
        });
        errors.fold(0.0, f64::max)
    }

    /// Takes those velocities.
    pub fn follow(&mut self, problem: &Problem) {
        for touched in &mut self.touched {
            let velocity = Spatial::from(problem.solution.velocities[touched.block]);
            (touched.velocity, touched.change, touched.impulse) = (velocity, Spatial::ZERO, Spatial::ZERO);
        }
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
            touched.response = self
                .dense
                .get(index * count + index)
                .copied()
                .unwrap_or_else(|| problem.blocks[touched.block].inverse_mass.tile());
            self.patches[touched.patches.clone()]
                .iter_mut()
                .for_each(|patch| patch.find_masses(&touched.response));
        }
    }

    /// Returns the largest change that it made to a contact's velocity.
    pub fn sweep(
        &mut self,
        pass: Pass,
        mut loose: Changes,
        problem: &Problem,
        island: &mut impl Response,
    ) -> f64 {
        let (mut largest, count): (f64, usize) = (0.0, self.touched.len());
        for index in 0..count {
            let touched = &self.touched[index];
            let island = touched.velocity + touched.change;
            let mut sides =
                Sides { loose: Spatial::ZERO, island, response: &touched.response, load: Spatial::ZERO };
            for patch in &mut self.patches[touched.patches.clone()] {
                let change = &mut loose[patch.loose];
                sides.loose = patch.mass.velocity + change.get();
                let moved = patch.sweep(pass, &mut sides);
                if moved > 0.0 {
                    change.set(sides.loose - patch.mass.velocity);
                    largest = largest.max(moved);
                }
            }
            let total = sides.load;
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
