//! The numerical factorisation and its solves.
//!
//! A quasi-definite matrix can be factored in any symmetric order, so there is no pivoting and the ordering
//! lasts as long as the graph does. Within a tile the work is that of a scalar LDL': inverting a diagonal
//! tile instead would lose the accuracy of redundant rows.

use super::ordering::Ordering;
use super::{Graph, Six, Tile, add_scaled, dot};

#[derive(Clone, Copy, Default)]
struct Node {
    /// The matrix's tile, and after `factor` the strictly lower part of L's.
    diagonal: Tile,
    least_pivots: Six,
    inverse_pivots: Six,
}

#[derive(Default)]
pub struct Ldlt {
    graph: Graph,
    ordering: Ordering,
    edge_tiles: Vec<(u32, bool)>,
    nodes: Vec<Node>,
    /// The matrix's tiles, and after `factor` those of L D.
    below: Vec<Tile>,
}

impl Ldlt {
    /// Returns whether the graph differs from the last one, so that a new ordering had to be found.
    pub fn analyse(&mut self, graph: &Graph) -> bool {
        if *graph == self.graph {
            return false;
        }
        self.graph.clone_from(graph);
        self.ordering = Ordering::new(graph);
        self.edge_tiles.clear();
        self.edge_tiles.extend(graph.edges.iter().map(|&edge| self.ordering.tile_of(edge)));
        self.nodes.resize(graph.sizes.len(), Node::default());
        self.below.resize(self.ordering.rows.len(), Tile::default());
        true
    }

    /// Zeroes the off-diagonal tiles. Every diagonal one must be set anew.
    pub fn clear(&mut self) {
        self.below.fill(Tile::default());
    }

    /// A pivot of the wrong sign, or smaller in size than `least_pivots`, is rounding, and will be replaced
    /// by that bound.
    pub fn set_diagonal(&mut self, node: usize, tile: &Tile, least_pivots: Six) {
        (self.nodes[node].diagonal, self.nodes[node].least_pivots) = (*tile, least_pivots);
    }

    /// Adds a b' to a diagonal tile. The sum of all such terms must be symmetric.
    #[inline]
    pub fn add_to_diagonal(&mut self, node: usize, a: &Six, b: &Six) {
        add_outer(&mut self.nodes[node].diagonal, a, b);
    }

    /// Adds a b' to the tile whose rows belong to the edge's first node.
    #[inline]
    pub fn add_to_edge(&mut self, edge: usize, a: &Six, b: &Six) {
        let (tile, first_is_row) = self.edge_tiles[edge];
        let (a, b) = if first_is_row { (a, b) } else { (b, a) };
        add_outer(&mut self.below[tile as usize], a, b);
    }

    /// Sets one row of that tile.
    #[inline]
    pub fn set_edge_row(&mut self, edge: usize, row: usize, values: &Six) {
        let (tile, first_is_row) = self.edge_tiles[edge];
        let tile = &mut self.below[tile as usize];
        if first_is_row {
            tile.iter_mut().zip(values).for_each(|(column, &value)| column[row] = value);
        } else {
            tile[row] = *values;
        }
    }

    pub fn factor(&mut self) {
        for position in 0..self.nodes.len() {
            match self.graph.sizes[self.ordering.nodes[position] as usize] {
                ..=3 => self.eliminate::<3>(position),
                _ => self.eliminate::<6>(position),
            }
        }
    }

    /// `SIZE` is at least the node's. Unknowns past the node's own get an inverse pivot of zero.
    fn eliminate<const SIZE: usize>(&mut self, position: usize) {
        let Self { graph, ordering, nodes, below, .. } = self;
        let index = ordering.nodes[position] as usize;
        let (node, sign) = (&mut nodes[index], if index < graph.positive_nodes { 1.0 } else { -1.0 });
        let (mut lower, mut inverse_pivots) = (Tile::default(), Six::default());
        for pivot in 0..SIZE {
            if pivot < graph.sizes[index] as usize {
                let column = node.diagonal[pivot];
                let size = sign * column[pivot];
                let least = node.least_pivots[pivot];
                inverse_pivots[pivot] = sign / if size < least { least } else { size };
                for later in pivot + 1..SIZE {
                    lower[pivot][later] = column[later] * inverse_pivots[pivot];
                    add_scaled(&mut node.diagonal[later], &column, -lower[pivot][later]);
                }
            }
        }
        (node.diagonal, node.inverse_pivots) = (lower, inverse_pivots);

        let column = ordering.column(position);
        let (earlier, later_tiles) = below.split_at_mut(column.end);
        let (tiles, rows) = (&mut earlier[column.start..], &ordering.rows[column.clone()]);
        for tile in tiles.iter_mut() {
            for later in 1..SIZE {
                let mut sum = tile[later];
                (0..later).for_each(|pivot| add_scaled(&mut sum, &tile[pivot], -lower[pivot][later]));
                tile[later] = sum;
            }
        }
        for (place, &row) in rows.iter().enumerate() {
            let scaled: [Six; SIZE] =
                std::array::from_fn(|pivot| tiles[place][pivot].map(|value| -value * inverse_pivots[pivot]));
            let width = graph.sizes[row as usize] as usize;
            let update = |target: &mut Tile, source: &Tile| {
                for (index, column) in target[..width].iter_mut().enumerate() {
                    let mut sum = *column;
                    (0..SIZE).for_each(|pivot| add_scaled(&mut sum, &source[pivot], scaled[pivot][index]));
                    *column = sum;
                }
            };
            update(&mut nodes[row as usize].diagonal, &tiles[place]);
            // The rest of this column is a subset of the column of `row`, in the same order.
            let mut target = ordering.starts[ordering.positions[row as usize] as usize] as usize;
            for (source, &other) in tiles[place + 1..].iter().zip(&rows[place + 1..]) {
                while ordering.rows[target] != other {
                    target += 1;
                }
                update(&mut later_tiles[target - column.end], source);
            }
        }
    }

    /// Replaces a right-hand side, by node, with the solution. Entries past a node's size come out zero.
    pub fn solve(&self, values: &mut [Six]) {
        let ordering = &self.ordering;
        let tiles = |position: usize| {
            let column = ordering.column(position);
            self.below[column.clone()].iter().zip(&ordering.rows[column])
        };
        for (position, &index) in ordering.nodes.iter().enumerate() {
            let (node, mut own) = (&self.nodes[index as usize], values[index as usize]);
            for pivot in 0..5 {
                (pivot + 1..6).for_each(|later| own[later] -= node.diagonal[pivot][later] * own[pivot]);
            }
            own = std::array::from_fn(|pivot| own[pivot] * node.inverse_pivots[pivot]);
            values[index as usize] = own;
            for (tile, &row) in tiles(position) {
                add_scaled(&mut values[row as usize], &super::product(tile, &own), -1.0);
            }
        }
        for (position, &index) in ordering.nodes.iter().enumerate().rev() {
            let (node, mut sums) = (&self.nodes[index as usize], Six::default());
            for (tile, &row) in tiles(position) {
                let known = &values[row as usize];
                sums = std::array::from_fn(|pivot| sums[pivot] + dot(&tile[pivot], known));
            }
            let own = &values[index as usize];
            let mut own: Six =
                std::array::from_fn(|pivot| own[pivot] - sums[pivot] * node.inverse_pivots[pivot]);
            for later in (1..6).rev() {
                (0..later).for_each(|pivot| own[pivot] -= node.diagonal[pivot][later] * own[later]);
            }
            values[index as usize] = own;
        }
    }
}

#[inline(always)]
fn add_outer(tile: &mut Tile, a: &Six, b: &Six) {
    tile.iter_mut().zip(b).for_each(|(column, &factor)| add_scaled(column, a, factor));
}
