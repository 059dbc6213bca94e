//! The order of elimination, and where the factor is not zero.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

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

#[derive(Debug, Default)]
pub(super) struct Ordering {
    /// The nodes, in the order in which they are eliminated.
    pub nodes: Vec<u32>,
    /// The inverse of `nodes`.
    pub positions: Vec<u32>,
    /// For each position, where its column starts in `rows`; and then the end.
    pub starts: Vec<u32>,
    /// The node of each tile below the diagonal. Within a column they are in the order of elimination.
    pub rows: Vec<u32>,
}

impl Ordering {
    /// Minimum degree, which gives a tree no fill. A negative node waits until one of its neighbours has
    /// gone, since its own diagonal is too near zero to pivot on. The result depends only on the graph.
    pub fn new(graph: &Graph) -> Self {
        let count = graph.sizes.len();
        let mut neighbours: Vec<Vec<u32>> = vec![Vec::new(); count];
        for &[a, b] in &graph.edges {
            neighbours[a as usize].push(b);
            neighbours[b as usize].push(a);
        }
        for list in &mut neighbours {
            list.sort_unstable();
            list.dedup();
        }
        let is_ready = |&node: &usize| node < graph.positive_nodes || neighbours[node].is_empty();
        let mut queue: BinaryHeap<Reverse<(usize, u32)>> =
            (0..count).filter(is_ready).map(|node| Reverse((neighbours[node].len(), node as u32))).collect();

        let mut ordering = Self { positions: vec![u32::MAX; count], starts: vec![0], ..Self::default() };
        while let Some(Reverse((degree, node))) = queue.pop() {
            if ordering.positions[node as usize] != u32::MAX || degree != neighbours[node as usize].len() {
                continue;
            }
            let clique = std::mem::take(&mut neighbours[node as usize]);
            for &member in &clique {
                let list = &mut neighbours[member as usize];
                list.retain(|&other| other != node);
                for &other in clique.iter().filter(|&&other| other != member) {
                    if let Err(place) = list.binary_search(&other) {
                        list.insert(place, other);
                    }
                }
                queue.push(Reverse((list.len(), member)));
            }
            ordering.positions[node as usize] = ordering.nodes.len() as u32;
            ordering.nodes.push(node);
            ordering.rows.extend(clique);
            ordering.starts.push(ordering.rows.len() as u32);
        }
        for position in 0..count {
            let column = ordering.column(position);
            ordering.rows[column].sort_unstable_by_key(|&node| ordering.positions[node as usize]);
        }
        ordering
    }

    pub fn column(&self, position: usize) -> std::ops::Range<usize> {
        self.starts[position] as usize..self.starts[position + 1] as usize
    }

    /// The tile of an edge, and whether the edge's first node is that tile's row.
    pub fn tile_of(&self, edge: [u32; 2]) -> (u32, bool) {
        let [first, second] = edge.map(|node| self.positions[node as usize]);
        let column = self.column(first.min(second) as usize);
        let place = self.rows[column.clone()]
            .partition_point(|&node| self.positions[node as usize] < first.max(second));
        ((column.start + place) as u32, first > second)
    }
}
