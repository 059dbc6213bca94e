//! The linear system that both of the direct solver's methods step with:
//!
//! ```text
//! M dv - G' dlam = imbalance
//! a box row that is free:   G dv + (T + extra) dlam = input
//! a box row that is held:   dlam = input
//! a cone:                   dlam = input - W G dv,   W a symmetric 3 x 3 weight
//! ```
//!
//! Blocks and box groups are the nodes of the factorisation. Cones are folded into their blocks as G' W G,
//! so a contact with the ground, or one that opens, sticks or slips, does not change the ordering.

use crate::linalg::{Graph, Ldlt, Six, Tile, add_scaled};
use crate::math::{Matrix, Vector};
use crate::problem::{Iterate, Law, Problem};

/// The least regularisation of a box row, as a share of its scale. It keeps redundant rows factorable.
/// Only the matrix has it, so later iterations remove its effect on all other rows.
const LEAST_REGULARIZATION: f64 = 1e-13;

/// As `extra`: the row's impulse is given.
pub(super) const HELD: f64 = f64::INFINITY;

#[derive(Default)]
pub(super) struct System {
    /// By row: its velocity per impulse, if nothing else held its blocks.
    pub scales: Vec<f64>,
    /// By row, for box rows.
    pub extras: Vec<f64>,
    /// By group, for cones.
    pub weights: Vec<Matrix>,
    pub factorizations: u32,
    pub orderings: u32,
    graph: Graph,
    /// By group.
    first_edges: Vec<usize>,
    factors: Ldlt,
    values: Vec<Six>,
}

/// A solution of the system.
#[derive(Default)]
pub(super) struct Step {
    pub change: Iterate,
    /// By group, for cones: G dv.
    pub cone_velocities: Vec<Vector>,
}

impl System {
    pub fn prepare(&mut self, problem: &Problem) {
        problem.row_scales(&mut self.scales);
        self.extras.resize(problem.rows.len(), 0.0);
        self.weights.resize(problem.groups.len(), Matrix::ZERO);

        let Graph { positive_nodes, sizes, edges } = &mut self.graph;
        *positive_nodes = problem.blocks.len();
        sizes.clear();
        sizes.resize(problem.blocks.len(), 6);
        edges.clear();
        self.first_edges.clear();
        for group in &problem.groups {
            let mut blocks = problem.terms(group).map(|(block, _)| block as u32);
            let mut first_edge = edges.len();
            if group.law == Law::Box {
                edges.extend(blocks.map(|block| [sizes.len() as u32, block]));
                sizes.push(group.rows.len() as u8);
            } else {
                while let Some(block) = blocks.next() {
                    edges.extend(blocks.clone().map(|other| [block, other]));
                }
                // The points of one contact share their edges, so their number does not change the graph.
                let (earlier, own) = edges.split_at(first_edge);
                if earlier.ends_with(own) {
                    let count = own.len();
                    edges.truncate(first_edge);
                    first_edge -= count;
                }
            }
            self.first_edges.push(first_edge);
        }
        self.orderings += u32::from(self.factors.analyse(&self.graph));
    }

    /// With the present `extras` and `weights`.
    pub fn factor(&mut self, problem: &Problem) {
        let factors = &mut self.factors;
        factors.clear();
        for (node, block) in problem.blocks.iter().enumerate() {
            // Elimination only adds to a block's mass, so no true pivot is smaller than this.
            factors.set_diagonal(
                node,
                &block.mass,
                std::array::from_fn(|index| 0.5 / block.inverse_mass[index][index]),
            );
        }
        let mut node = problem.blocks.len();
        for ((group, weight), &first_edge) in problem.groups.iter().zip(&self.weights).zip(&self.first_edges)
        {
            if group.law == Law::Box {
                let (mut diagonal, mut least) = (Tile::default(), [1.0; 6]);
                for (place, row) in
                    group.rows.clone().enumerate().filter(|&(_, row)| self.extras[row] != HELD)
                {
                    let regularization = problem.rows[row].regularization + self.extras[row];
                    least[place] = regularization.max(LEAST_REGULARIZATION * self.scales[row]);
                    diagonal[place][place] = -least[place];
                    for (edge, (_, jacobians)) in (first_edge..).zip(problem.terms(group)) {
                        factors.set_edge_row(edge, place, &jacobians[place]);
                    }
                }
                factors.set_diagonal(node, &diagonal, least);
                node += 1;
            } else if *weight != Matrix::ZERO {
                let (mut terms, mut edge) = (problem.terms(group), first_edge);
                while let Some((block, jacobians)) = terms.next() {
                    let weighted = weight.to_cols_array_2d().map(|column| {
                        let mut sum = Six::default();
                        (0..3).for_each(|row| add_scaled(&mut sum, &jacobians[row], column[row]));
                        sum
                    });
                    (0..3).for_each(|row| factors.add_to_diagonal(block, &weighted[row], &jacobians[row]));
                    for (_, others) in terms.clone() {
                        (0..3).for_each(|row| factors.add_to_edge(edge, &weighted[row], &others[row]));
                        edge += 1;
                    }
                }
            }
        }
        factors.factor();
        self.factorizations += 1;
    }

    /// `imbalances` is by block, and empty for none. `inputs` is by row.
    pub fn solve(&mut self, problem: &Problem, imbalances: &[Six], inputs: &[f64], step: &mut Step) {
        let values = &mut self.values;
        values.clear();
        values.extend_from_slice(imbalances);
        values.resize(problem.blocks.len(), Six::default());
        for group in &problem.groups {
            let (inputs, mut given) = (&inputs[group.rows.clone()], Six::default());
            if group.law == Law::Box {
                let mut own = Six::default();
                for (place, (&input, &extra)) in
                    inputs.iter().zip(&self.extras[group.rows.clone()]).enumerate()
                {
                    (if extra == HELD { &mut given } else { &mut own })[place] = input;
                }
                values.push(own);
            } else {
                given[..3].copy_from_slice(inputs);
            }
            if given != Six::default() {
                problem.add_impulses(group, &given, values);
            }
        }
        self.factors.solve(values);

        let (velocities, boxes) = values.split_at(problem.blocks.len());
        velocities.clone_into(&mut step.change.velocities);
        inputs.clone_into(&mut step.change.impulses);
        step.cone_velocities.resize(problem.groups.len(), Vector::ZERO);
        let mut boxes = boxes.iter();
        for (index, group) in problem.groups.iter().enumerate() {
            let impulses = &mut step.change.impulses[group.rows.clone()];
            if group.law == Law::Box {
                // The symmetric matrix [M G'; G -T] solves for minus the impulses.
                let solved = boxes.next().expect("each box group has a node");
                for ((impulse, solved), &extra) in
                    impulses.iter_mut().zip(solved).zip(&self.extras[group.rows.clone()])
                {
                    if extra != HELD {
                        *impulse = -solved;
                    }
                }
            } else {
                let mut velocity = [0.0; 3];
                problem.add_velocities(group, velocities, &mut velocity);
                step.cone_velocities[index] = velocity.into();
                (Vector::from_slice(impulses) - self.weights[index] * Vector::from(velocity))
                    .write_to_slice(impulses);
            }
        }
    }

    pub fn respond(&self, blocks: &mut Vec<Six>) {
        blocks.resize(self.graph.sizes.len(), Six::default());
        self.factors.solve(blocks);
        blocks.truncate(self.graph.positive_nodes);
    }
}
