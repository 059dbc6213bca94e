//! The numerical factorisation and its solves.
//!
//! A quasi-definite matrix can be factored in any symmetric order, so there is no pivoting and the ordering
//! lasts as long as the graph does. Within a tile the work is that of a scalar LDL': inverting a diagonal
//! tile instead would lose the accuracy of redundant rows.
//!
//! The loops over a tile have constant bounds, so that they unroll and its entries stay in registers.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::ordering::{MinimumDegree, Ordering, Pivot};
use super::wide::{Column, Instructions, run_kernel};
use super::{Graph, Six, Tile};

#[derive(Clone, Copy, Default)]
struct Node {
    /// The lower triangle of the matrix's tile, and after `factor` the strictly lower part of L's.
    diagonal: Tile,
    /// The least size of each, and after `factor` their inverses.
    pivots: Six,
}

#[derive(Default)]
pub struct Ldlt {
    pub ordering: Ordering,
    pub instructions: Instructions,
    minimum_degree: MinimumDegree,
    nodes: Vec<Node>,
    /// The matrix's tiles, and after `factor` those of L D.
    below: Vec<Tile>,
}

impl Ldlt {
    /// Returns whether the graph differs from that of `ordering`, so that a new one had to be found.
    pub fn analyse(&mut self, graph: &Graph) -> bool {
        let is_new = *graph != self.ordering.graph;
        if is_new {
            self.minimum_degree.order(graph, &mut self.ordering);
        }
        self.nodes.resize(graph.sizes.len(), Node::default());
        self.below.resize(self.ordering.rows.len(), Tile::default());
        is_new
    }

    /// Whether the graph's factors are past their limit, so that `solve` gives nothing of use.
    pub fn is_tangled(&self) -> bool {
        self.ordering.is_tangled
    }

    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// The tiles below the factor's diagonal, and the products of two that `factor` takes.
    pub fn extent(&self) -> (u64, u64) {
        (self.below.len() as u64, (self.below.len() + self.ordering.targets.len()) as u64)
    }

    /// Zeroes the off-diagonal tiles. Every diagonal one must be reset too.
    pub fn clear(&mut self) {
        self.below.fill(Tile::default());
    }

    /// Zeroes a diagonal tile, and returns it.
    ///
    /// A pivot of the wrong sign, or smaller in size than `least_pivots`, is rounding, and will be replaced
    /// by that bound. An infinite one leaves its unknown at zero, and those past the node's size must have it.
    #[inline(always)]
    pub fn reset_diagonal(&mut self, node: usize, least_pivots: Six) -> &mut Tile {
        let node = &mut self.nodes[node];
        (node.diagonal, node.pivots) = (Tile::default(), least_pivots);
        &mut node.diagonal
    }

    /// Only its lower triangle is read.
    #[inline(always)]
    pub fn diagonal_mut(&mut self, node: usize) -> &mut Tile {
        &mut self.nodes[node].diagonal
    }

    /// With whether its rows belong to the edge's first node, and its columns to the second.
    #[inline(always)]
    pub fn edge_mut(&mut self, edge: usize) -> (&mut Tile, bool) {
        let (tile, first_is_row) = self.ordering.edge_tiles[edge];
        (&mut self.below[tile as usize], first_is_row)
    }

    pub fn factor(&mut self) {
        run_kernel!(self.instructions, simd => factor(simd, &self.ordering, &mut self.nodes, &mut self.below));
    }

    /// Replaces a right-hand side, by node, with the solution. Entries past a node's size must be zero.
    pub fn solve(&self, values: &mut [Six]) {
        run_kernel!(self.instructions, simd => self.substitute(simd, values));
    }

    #[inline(always)]
    fn substitute<S: Simd>(&self, simd: S, values: &mut [Six]) {
        for pivot in &self.ordering.pivots {
            if pivot.size <= 3 {
                self.forward::<S, 3>(simd, pivot, values);
            } else {
                self.forward::<S, 6>(simd, pivot, values);
            }
        }
        for pivot in self.ordering.pivots.iter().rev() {
            if pivot.size <= 3 {
                self.backward::<S, 3>(simd, pivot, values);
            } else {
                self.backward::<S, 6>(simd, pivot, values);
            }
        }
    }

    #[inline(always)]
    fn forward<S: Simd, const SIZE: usize>(&self, simd: S, pivot: &Pivot, values: &mut [Six]) {
        let (node, mut own) = (&self.nodes[pivot.node as usize], values[pivot.node as usize]);
        for index in 0..SIZE {
            for later in index + 1..SIZE {
                own[later] -= node.diagonal[index][later] * own[index];
            }
            own[index] *= node.pivots[index];
        }
        values[pivot.node as usize] = own;
        for (tile, &row) in self.below[pivot.column()].iter().zip(&self.ordering.rows[pivot.column()]) {
            let target = &mut values[self.ordering.pivots[row as usize].node as usize];
            let mut sum = Column::load(simd, target);
            for index in 0..SIZE {
                sum = sum - Column::load(simd, &tile[index]) * own[index];
            }
            sum.store(target);
        }
    }

    #[inline(always)]
    fn backward<S: Simd, const SIZE: usize>(&self, simd: S, pivot: &Pivot, values: &mut [Six]) {
        let mut sums = [Column::zero(simd); SIZE];
        for (tile, &row) in self.below[pivot.column()].iter().zip(&self.ordering.rows[pivot.column()]) {
            let known = Column::load(simd, &values[self.ordering.pivots[row as usize].node as usize]);
            for index in 0..SIZE {
                sums[index] = sums[index] + Column::load(simd, &tile[index]).times_each(known);
            }
        }
        let (node, mut own) = (&self.nodes[pivot.node as usize], values[pivot.node as usize]);
        for index in (0..SIZE).rev() {
            own[index] -= sums[index].sum() * node.pivots[index];
            for later in (index + 1..SIZE).rev() {
                own[index] -= node.diagonal[index][later] * own[later];
            }
        }
        // Whole registers, since a wide load cannot be served from narrow stores that are still under way.
        Column::load(simd, &own).store(&mut values[pivot.node as usize]);
    }
}

#[inline(always)]
fn factor<S: Simd>(simd: S, ordering: &Ordering, nodes: &mut [Node], below: &mut [Tile]) {
    let mut targets = ordering.targets.iter();
    for pivot in &ordering.pivots {
        if pivot.size <= 3 {
            eliminate::<S, 3>(simd, ordering, pivot, &mut targets, nodes, below);
        } else {
            eliminate::<S, 6>(simd, ordering, pivot, &mut targets, nodes, below);
        }
    }
}

/// `SIZE` is at least the node's.
#[inline(always)]
fn eliminate<S: Simd, const SIZE: usize>(
    simd: S,
    ordering: &Ordering,
    pivot: &Pivot,
    targets: &mut std::slice::Iter<u32>,
    nodes: &mut [Node],
    below: &mut [Tile],
) {
    let node = &mut nodes[pivot.node as usize];
    factor_diagonal::<SIZE>(
        node,
        if (pivot.node as usize) < ordering.graph.positive_nodes { 1.0 } else { -1.0 },
    );
    let column = pivot.column();
    let (earlier, later_tiles) = below.split_at_mut(column.end);
    let (tiles, rows) = (&mut earlier[column.start..], &ordering.rows[column.clone()]);
    for tile in tiles.iter_mut() {
        let mut solved = [Column::zero(simd); SIZE];
        for later in 0..SIZE {
            solved[later] = Column::load(simd, &tile[later]);
            for index in 0..later {
                solved[later] = solved[later] - solved[index] * node.diagonal[index][later];
            }
            solved[later].store(&mut tile[later]);
        }
    }
    let inverse_pivots = node.pivots;
    for (place, (tile, &row)) in tiles.iter().zip(rows).enumerate() {
        let row = &ordering.pivots[row as usize];
        let mut scaled = [Column::zero(simd); SIZE];
        for index in 0..SIZE {
            scaled[index] = Column::load(simd, &tile[index]) * inverse_pivots[index];
        }
        // Only the lower triangle of a diagonal tile counts, and the rows past a node's size stay zero.
        let diagonal = &mut nodes[row.node as usize].diagonal;
        if row.size <= 3 {
            subtract_product::<S, SIZE, true, false>(diagonal, &scaled, tile, 0..3);
        } else {
            subtract_product::<S, SIZE, true, true>(diagonal, &scaled, tile, 0..4);
            subtract_product::<S, SIZE, false, true>(diagonal, &scaled, tile, 4..6);
        }
        for ((above, &other), &target) in tiles[..place].iter().zip(rows).zip(&mut *targets) {
            let (target, width) =
                (&mut later_tiles[target as usize - column.end], ordering.pivots[other as usize].size);
            subtract_product::<S, SIZE, true, true>(target, &scaled, above, 0..usize::from(width).min(6));
        }
    }
}

#[inline(always)]
fn factor_diagonal<const SIZE: usize>(node: &mut Node, sign: f64) {
    let mut tile = node.diagonal;
    for index in 0..SIZE {
        let (column, least) = (tile[index], node.pivots[index]);
        let mut inverse = 1.0 / column[index];
        if sign * column[index] < least {
            // As a branch, the test is not in the chain of divisions that sets the pace.
            std::hint::cold_path();
            inverse = sign / least;
        }
        node.pivots[index] = inverse;
        for later in index + 1..SIZE {
            let lower = column[later] * inverse;
            node.diagonal[index][later] = lower;
            for row in later..SIZE {
                tile[later][row] -= column[row] * lower;
            }
        }
    }
}

/// Takes `left right'` from some `columns` of `target`: from their first four rows, their last two, or both.
#[inline(always)]
fn subtract_product<S: Simd, const SIZE: usize, const HEAD: bool, const TAIL: bool>(
    target: &mut Tile,
    left: &[Column<S>; SIZE],
    right: &Tile,
    columns: Range<usize>,
) {
    for place in columns {
        let mut sum = Column::load(left[0].head.simd, &target[place]);
        for index in 0..SIZE {
            sum = sum - left[index] * right[index][place];
        }
        if HEAD {
            sum.head.store_slice(&mut target[place][..4]);
        }
        if TAIL {
            sum.tail.store_slice(&mut target[place][4..]);
        }
    }
}
