//! The order of elimination, and where the factor is not zero.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use crate::exec::prefetch_first;
use crate::schema::limits::FACTOR_PRODUCTS;

/// Which tiles of a symmetric matrix are not zero.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Graph {
    /// The first nodes, whose diagonal is positive definite. That of the others is negative semi-definite.
    pub positive_nodes: usize,
    /// Unknowns in each node: 1 to 6.
    pub sizes: Vec<u8>,
    /// The off-diagonal tiles. They may repeat.
    pub edges: Vec<[u32; 2]>,
}

/// A node, in its place in the order.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pivot {
    pub node: u32,
    /// Of its column, in `Ordering::rows`.
    start: u32,
    end: u32,
    pub size: u8,
}

impl Pivot {
    #[inline(always)]
    pub fn column(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// A function of its graph alone.
#[derive(Debug, Default)]
pub struct Ordering {
    pub(super) graph: Graph,
    pub(super) pivots: Vec<Pivot>,
    /// For each tile below the diagonal, the pivot of its row. They rise within a column.
    pub(super) rows: Vec<u32>,
    /// For each edge its tile, and whether the edge's first node is that tile's row.
    pub(super) edge_tiles: Vec<(u32, bool)>,
    /// For each tile of each column, and each tile above it there: the tile from which their product is taken.
    pub(super) targets: Vec<u32>,
    /// Whether those would be past their limit. Then it is of the diagonal alone, and one tile takes all the edges.
    pub(super) is_tangled: bool,
}

impl Ordering {
    fn give_up(&mut self) {
        let graph = std::mem::take(&mut self.graph);
        let pivots =
            (0..).zip(&graph.sizes).map(|(node, &size)| Pivot { node, start: 0, end: 0, size }).collect();
        let edge_tiles = vec![(0, false); graph.edges.len()];
        *self = Self { graph, pivots, rows: vec![0], edge_tiles, targets: Vec::new(), is_tangled: true };
    }

    pub fn prefetch(&self) {
        prefetch_first(&self.graph.sizes);
        prefetch_first(&self.graph.edges);
        prefetch_first(&self.pivots);
        prefetch_first(&self.rows);
        prefetch_first(&self.edge_tiles);
    }
}

/// Minimum degree, which gives a tree no fill. These are its buffers.
#[derive(Default)]
pub(super) struct MinimumDegree {
    /// By node.
    lists: Vec<List>,
    neighbours: Vec<u32>,
    merged: Vec<u32>,
    /// By node.
    positions: Vec<u32>,
    /// A degree in the high half, and a node in the low one.
    queue: BinaryHeap<Reverse<u64>>,
}

/// A node's remaining neighbours, which rise.
#[derive(Clone, Copy, Default)]
struct List {
    start: usize,
    length: usize,
    room: usize,
}

impl List {
    fn range(self) -> Range<usize> {
        self.start..self.start + self.length
    }

    fn rank(self, node: usize) -> Reverse<u64> {
        Reverse((self.length as u64) << 32 | node as u64)
    }
}

impl MinimumDegree {
    /// A negative node waits until one of its neighbours has gone, since its own diagonal is too near zero to pivot on.
    pub fn order(&mut self, graph: &Graph, ordering: &mut Ordering) {
        let Ordering { graph: own, pivots, rows, edge_tiles, targets, is_tangled } = ordering;
        own.positive_nodes = graph.positive_nodes;
        own.sizes.clone_from(&graph.sizes);
        own.edges.clone_from(&graph.edges);
        pivots.clear();
        rows.clear();
        self.start(graph);
        let mut products = 0;
        *is_tangled = false;
        while let Some(rank) = self.queue.pop() {
            let node = rank.0 as u32 as usize;
            if self.positions[node] != u32::MAX || rank != self.lists[node].rank(node) {
                continue;
            }
            let (start, length) = (rows.len(), self.lists[node].length);
            products += length * length.saturating_sub(1) / 2;
            if products > FACTOR_PRODUCTS {
                return ordering.give_up();
            }
            rows.extend_from_slice(&self.neighbours[self.lists[node].range()]);
            rows[start..].iter().for_each(|&member| self.join(member, node as u32, &rows[start..]));
            self.positions[node] = pivots.len() as u32;
            pivots.push(Pivot {
                node: node as u32,
                start: start as u32,
                end: rows.len() as u32,
                size: graph.sizes[node],
            });
        }
        rows.iter_mut().for_each(|row| *row = self.positions[*row as usize]);
        pivots.iter().for_each(|pivot| rows[pivot.column()].sort_unstable());
        let tile_at = |row: u32, column: u32| {
            let column = pivots[column as usize].column();
            (column.start + rows[column].partition_point(|&other| other < row)) as u32
        };
        targets.clear();
        for column in pivots.iter().map(|pivot| &rows[pivot.column()]) {
            for (place, &row) in column.iter().enumerate() {
                targets.extend(column[..place].iter().map(|&above| tile_at(row, above)));
            }
        }
        edge_tiles.clear();
        edge_tiles.extend(graph.edges.iter().map(|edge| {
            let [first, second] = edge.map(|node| self.positions[node as usize]);
            (tile_at(first.max(second), first.min(second)), first > second)
        }));
    }

    fn start(&mut self, graph: &Graph) {
        let Self { lists, neighbours, positions, queue, .. } = self;
        positions.clear();
        positions.resize(graph.sizes.len(), u32::MAX);
        lists.clear();
        lists.resize(graph.sizes.len(), List::default());
        graph.edges.as_flattened().iter().for_each(|&node| lists[node as usize].room += 1);
        neighbours.clear();
        for list in lists.iter_mut() {
            list.start = neighbours.len();
            neighbours.resize(list.start + list.room, 0);
        }
        for (node, other) in graph.edges.iter().flat_map(|&[a, b]| [(a, b), (b, a)]) {
            let list = &mut lists[node as usize];
            neighbours[list.range().end] = other;
            list.length += 1;
        }
        for (node, list) in lists.iter_mut().enumerate() {
            let own = &mut neighbours[list.range()];
            own.sort_unstable();
            list.length = own.len().min(1);
            for index in 1..own.len() {
                own[list.length] = own[index];
                list.length += usize::from(own[index] != own[list.length - 1]);
            }
            if node < graph.positive_nodes || list.length == 0 {
                queue.push(list.rank(node));
            }
        }
    }

    /// Ties `member` to the rest of the `clique` that the node `gone` leaves.
    fn join(&mut self, member: u32, gone: u32, clique: &[u32]) {
        let Self { lists, neighbours, merged, queue, .. } = self;
        let list = &mut lists[member as usize];
        let (own, mut first, mut second) = (&neighbours[list.range()], 0, 0);
        merged.clear();
        while first < own.len() || second < clique.len() {
            let a = own.get(first).copied().unwrap_or(u32::MAX);
            let b = clique.get(second).copied().unwrap_or(u32::MAX);
            (first, second) = (first + usize::from(a <= b), second + usize::from(b <= a));
            if a.min(b) != gone && a.min(b) != member {
                merged.push(a.min(b));
            }
        }
        if merged.len() > list.room {
            (list.start, list.room) = (neighbours.len(), 2 * merged.len());
            neighbours.resize(list.start + list.room, 0);
        }
        list.length = merged.len();
        neighbours[list.range()].copy_from_slice(merged);
        queue.push(list.rank(member as usize));
    }
}
