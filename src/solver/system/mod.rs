//! The linear system that every method with a factorisation steps with:
//!
//! ```text
//! M dv - G' dlam = imbalance
//! a bounded row that is free:   G dv + (T + extra) dlam = input
//! a bounded row that is held:   dlam = input
//! a cone:                       dlam = input - W G dv,   W a symmetric 3 x 3 weight
//! ```
//!
//! Blocks and groups of bounded rows are the nodes of the factorisation. Cones are folded into their blocks as G' W G,
//! so a contact with the ground, or one that opens, sticks or slips, does not change the ordering.

mod fold;

use std::sync::Arc;

use fearless_simd::Simd;

use fold::{fold, fold_terms, term_edges};

use super::jacobi::{Device, Heap};
use super::log::Log;
use super::meter::Meter;
use crate::exec::Pool;
use crate::linalg::wide::{Quad, Quads, SymmetricQuads, run_kernel};
use crate::linalg::{Graph, Ldlt, Six};
use crate::problem::{Group, Iterate, Point, Problem};

/// The least regularisation of a bounded row, as a share of its scale. It keeps redundant rows factorable.
/// Only the matrix has it, so later iterations remove its effect on all other rows.
const LEAST_REGULARIZATION: f64 = 1e-13;

/// As `extra`: the row's impulse is given.
pub(super) const HELD: f64 = f64::INFINITY;

#[derive(Default)]
pub(super) struct System {
    /// By bounded row: its velocity per impulse, if nothing else held its blocks.
    pub scales: Vec<f64>,
    pub extras: Vec<f64>,
    /// The same by cone, and the inverses.
    pub cone_scales: Vec<[Quad; 2]>,
    pub weights: Vec<SymmetricQuads>,
    pub factors: Ldlt,
    /// Whether the factors of the present problem are past their limit.
    pub is_tangled: bool,
    pub meter: Meter,
    pub log: Log,
    /// In m/s or rad/s.
    pub tolerance: f64,
    /// For a method that can share one island among threads.
    pub pool: Option<Pool>,
    /// These two are for Jacobi's method, as in `Loan`.
    pub device: Option<Arc<Device>>,
    pub heap: Option<Box<Heap>>,
    /// Its first edges are the groups' terms, and then comes one for each pair of blocks that a cone ties.
    graph: Graph,
}

/// The right side's entries for the rows.
#[derive(Default)]
pub(super) struct Inputs {
    pub of_rows: Vec<f64>,
    pub of_cones: Vec<Quads>,
}

impl Inputs {
    /// The entries are left as they are.
    pub fn fit(&mut self, problem: &Problem) {
        self.of_rows.resize(problem.rows.len(), 0.0);
        self.of_cones.resize(problem.cones.len(), Quads::default());
    }
}

/// A solution of the system.
#[derive(Default)]
pub(super) struct Step {
    pub change: Iterate,
    /// G dv
    pub cone_velocities: Vec<Quads>,
}

impl System {
    /// All of `prepare` that a method needs which only sweeps.
    pub fn scale(&mut self, problem: &Problem) {
        run_kernel!(self.factors.instructions, simd => self.find_scales(simd, problem));
    }

    #[inline]
    pub fn scale_of(&self, point: Point) -> f64 {
        self.cone_scales[point.index][0].0[point.lane]
    }

    pub fn prepare(&mut self, problem: &Problem) {
        self.scale(problem);
        self.extras.resize(problem.rows.len(), 0.0);
        self.weights.resize(problem.cones.len(), SymmetricQuads::default());

        let Graph { positive_nodes, sizes, edges } = &mut self.graph;
        *positive_nodes = problem.blocks.len();
        sizes.clear();
        sizes.resize(problem.blocks.len(), 6);
        edges.clear();
        for group in &problem.groups {
            edges.extend(problem.blocks_of(group).iter().map(|&block| [sizes.len() as u32, block]));
            sizes.push(group.rows().len() as u8);
        }
        for cones in &problem.cones {
            match (cones.blocks, &cones.terms) {
                ([Some(first), Some(second)], _) => edges.push([first, second]),
                (_, Some(terms)) => edges.extend(term_edges(terms).map(|pair| pair.map(|term| term.block))),
                _ => {}
            }
        }
        let is_new = self.factors.analyse(&self.graph);
        self.is_tangled |= self.factors.is_tangled();
        self.meter.prepare(problem, &self.factors, is_new);
    }

    #[inline(always)]
    fn find_scales<S: Simd>(&mut self, simd: S, problem: &Problem) {
        problem.row_scales(&mut self.scales);
        self.cone_scales.clear();
        for cones in &problem.cones {
            let scales = cones.scales(simd, problem);
            self.cone_scales.push([scales, Quad::of(1.0 / scales.load(simd))]);
        }
    }

    /// With the present `extras` and `weights`.
    pub fn factor(&mut self, problem: &Problem) {
        run_kernel!(self.factors.instructions, simd => self.fill_matrix(simd, problem));
        self.factors.factor();
        self.meter.count_factorization();
    }

    #[inline(always)]
    fn fill_matrix<S: Simd>(&mut self, simd: S, problem: &Problem) {
        self.factors.clear();
        for (node, block) in problem.blocks.iter().enumerate() {
            // Elimination only adds to a block's mass, so no true pivot is smaller than this.
            let mut least = block.inverse_mass.diagonal();
            least.iter_mut().for_each(|value| *value = 0.5 / *value);
            block.mass.write(self.factors.reset_diagonal(node, least));
        }
        for (node, group) in (problem.blocks.len()..).zip(&problem.groups) {
            self.fill_group(problem, node, group);
        }
        let mut edge = problem.groups.last().map_or(0, |group| group.terms().end);
        for (cones, weights) in problem.cones.iter().zip(&self.weights) {
            if let Some(terms) = &cones.terms {
                edge = fold_terms(terms, weights, edge, &mut self.factors);
            } else if weights.diagonal != Quads::default() {
                fold(simd, cones, weights, edge, &mut self.factors);
            }
            edge += usize::from(cones.blocks[0].is_some() && cones.blocks[1].is_some());
        }
    }

    #[inline(always)]
    fn fill_group(&mut self, problem: &Problem, node: usize, group: &Group) {
        let extras = &self.extras[group.rows()];
        let mut least = [f64::INFINITY; 6];
        for (place, row) in group.rows().enumerate() {
            let (own, floor) =
                (problem.rows[row].regularization + extras[place], LEAST_REGULARIZATION * self.scales[row]);
            least[place] = if own > floor { own } else { floor };
        }
        let diagonal = self.factors.reset_diagonal(node, least);
        for (place, &extra) in extras.iter().enumerate().take(6) {
            diagonal[place][place] = if extra == HELD { 0.0 } else { -least[place] };
        }
        for (term, edge) in group.terms().enumerate() {
            let (tile, group_is_row) = self.factors.edge_mut(edge);
            for (place, &extra) in extras.iter().enumerate().take(6) {
                let jacobian = problem.jacobian(group, place, term);
                if extra == HELD {
                } else if group_is_row {
                    tile.iter_mut().zip(jacobian).for_each(|(column, &value)| column[place] = value);
                } else {
                    tile[place] = *jacobian;
                }
            }
        }
    }

    /// `imbalances` is by block.
    pub fn solve(&mut self, problem: &Problem, imbalances: &[Six], inputs: &Inputs, step: &mut Step) {
        let (values, instructions) = (&mut step.change.velocities, self.factors.instructions);
        values.clear();
        values.extend_from_slice(imbalances);
        run_kernel!(instructions, simd => self.add_inputs(simd, problem, inputs, values));
        self.factors.solve(values);
        run_kernel!(instructions, simd => self.read_step(simd, problem, inputs, step));
        self.meter.count_solve();
        self.meter.count_pass();
    }

    /// To the blocks' `values`, after which it puts those of the groups.
    #[inline(always)]
    fn add_inputs<S: Simd>(&self, simd: S, problem: &Problem, inputs: &Inputs, values: &mut Vec<Six>) {
        values.resize(self.factors.node_count(), Six::default());
        let (of_blocks, of_groups) = values.split_at_mut(problem.blocks.len());
        for (group, own) in problem.groups.iter().zip(of_groups) {
            let (mut given, mut has_given) = (Six::default(), false);
            let entries = inputs.of_rows[group.rows()].iter().zip(&self.extras[group.rows()]);
            for (place, (&input, &extra)) in entries.enumerate().take(6) {
                if extra == HELD {
                    (given[place], has_given) = (input, has_given || input != 0.0);
                } else {
                    own[place] = input;
                }
            }
            if has_given {
                problem.add_impulses(simd, group, &given[..group.rows().len()], of_blocks);
            }
        }
        for (cones, input) in problem.cones.iter().zip(&inputs.of_cones) {
            if *input != Quads::default() {
                cones.add_impulses(input.load(simd), of_blocks);
            }
        }
    }

    #[inline(always)]
    fn read_step<S: Simd>(&self, simd: S, problem: &Problem, inputs: &Inputs, step: &mut Step) {
        let Iterate { velocities, impulses, cone_impulses } = &mut step.change;
        impulses.resize(problem.rows.len(), 0.0);
        for (group, solved) in problem.groups.iter().zip(&velocities[problem.blocks.len()..]) {
            let given = inputs.of_rows[group.rows()].iter().zip(&self.extras[group.rows()]);
            for ((impulse, solved), (&input, &extra)) in
                impulses[group.rows()].iter_mut().zip(solved).zip(given)
            {
                // The symmetric matrix [M G'; G -T] solves for minus the impulses.
                *impulse = if extra == HELD { input } else { -solved };
            }
        }
        velocities.truncate(problem.blocks.len());
        cone_impulses.clear();
        step.cone_velocities.clear();
        for ((cones, weights), input) in problem.cones.iter().zip(&self.weights).zip(&inputs.of_cones) {
            let motion = cones.velocities(simd, velocities);
            step.cone_velocities.push(motion.stored());
            cone_impulses.push((input.load(simd) - weights.times(motion)).stored());
        }
    }

    /// Replaces impulses, by block, with the changes of velocity that they cause.
    pub fn respond(&mut self, blocks: &mut Vec<Six>) {
        blocks.resize(self.factors.node_count(), Six::default());
        self.factors.solve(blocks);
        blocks.truncate(self.graph.positive_nodes);
        self.meter.count_solve();
    }
}
