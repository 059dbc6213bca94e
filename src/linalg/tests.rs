//! The sparse factorisation against nalgebra's dense LU with pivoting.

use nalgebra::{DMatrix, DVector};
use proptest::prelude::*;

use super::{Graph, Ldlt, Six, Tile, add_scaled};

#[derive(Clone, Debug)]
struct Group {
    blocks: Vec<usize>,
    /// For each row, an entry for each block.
    jacobians: Vec<[Six; 3]>,
}

const BLOCKS: usize = 9;

fn six() -> impl Strategy<Value = Six> {
    prop::array::uniform6(-1.0..1.0)
}

fn group() -> impl Strategy<Value = Group> {
    let blocks = prop::sample::subsequence((0..BLOCKS).collect::<Vec<_>>(), 1..=3).prop_shuffle();
    (blocks, prop::collection::vec([six(), six(), six()], 1..=6))
        .prop_map(|(blocks, jacobians)| Group { blocks, jacobians })
}

/// Adds a b'.
fn add_outer(tile: &mut Tile, a: &Six, b: &Six) {
    tile.iter_mut().zip(b).for_each(|(column, &factor)| add_scaled(column, a, factor));
}

fn add_to_edge(factors: &mut Ldlt, edge: usize, of_first: &Six, of_second: &Six) {
    match factors.edge_mut(edge) {
        (tile, true) => add_outer(tile, of_first, of_second),
        (tile, false) => add_outer(tile, of_second, of_first),
    }
}

proptest! {
    /// Most of these systems have more rows than freedoms, so they are as redundant as closed loops are.
    #[test]
    fn solves_as_a_dense_factorisation_does(
        mass_exponents in prop::collection::vec(-1.0..3.0, BLOCKS),
        groups in prop::collection::vec(group(), 0..24),
        ties in prop::collection::vec((0..BLOCKS, 1..BLOCKS, six(), six()), 0..5),
        right_side in prop::collection::vec(six(), BLOCKS + 24),
    ) {
        let regularization = 1e-5;
        let mut graph = Graph { positive_nodes: BLOCKS, sizes: vec![6; BLOCKS], edges: Vec::new() };
        for group in &groups {
            graph.edges.extend(group.blocks.iter().map(|&block| [graph.sizes.len() as u32, block as u32]));
            graph.sizes.push(group.jacobians.len() as u8);
        }
        let tied = |first: usize, shift: usize| [first, (first + shift) % BLOCKS];
        graph.edges.extend(ties.iter().map(|tie| tied(tie.0, tie.1).map(|block| block as u32)));
        let start = |node: usize| graph.sizes[..node].iter().map(|&size| size as usize).sum::<usize>();
        let count = start(graph.sizes.len());

        let (mut sparse, mut dense) = (Ldlt::default(), DMatrix::zeros(count, count));
        sparse.analyse(&graph);
        sparse.clear();
        for (node, &size) in graph.sizes.iter().enumerate() {
            let value = mass_exponents.get(node).map_or(-regularization, |&exponent| 10f64.powf(exponent));
            let mut tile = Tile::default();
            for index in 0..size as usize {
                tile[index][index] = value;
                dense[(start(node) + index, start(node) + index)] = value;
            }
            *sparse.reset_diagonal(node, std::array::from_fn(|index| if index < size as usize { 1e-12 } else { f64::INFINITY })) = tile;
}
        let mut edge = 0;
        for (node, group) in (BLOCKS..).zip(&groups) {
            for (side, &block) in group.blocks.iter().enumerate() {
                for (row, jacobian) in group.jacobians.iter().enumerate() {
                    add_to_edge(&mut sparse, edge, &std::array::from_fn(|index| f64::from(index == row)), &jacobian[side]);
                    dense.view_mut((start(node) + row, start(block)), (1, 6)).copy_from_slice(&jacobian[side]);
                    dense.view_mut((start(block), start(node) + row), (6, 1)).copy_from_slice(&jacobian[side]);
                }
                edge += 1;
            }
        }
        for (edge, (first, shift, a, b)) in (edge..).zip(&ties) {
            let [first, second] = tied(*first, *shift);
            add_outer(sparse.diagonal_mut(first), a, a);
            add_outer(sparse.diagonal_mut(second), b, b);
            add_to_edge(&mut sparse, edge, a, b);
            let mut row = DVector::zeros(count);
            row.rows_mut(start(first), 6).copy_from_slice(a);
            row.rows_mut(start(second), 6).copy_from_slice(b);
            dense += &row * row.transpose();
        }

        let flatten = |values: &[Six]| {
            DVector::from_iterator(count, values.iter().zip(&graph.sizes).flat_map(|(six, &size)| six[..size as usize].to_vec()))
        };
        let mut values = right_side[..graph.sizes.len()].to_vec();
        values.iter_mut().zip(&graph.sizes).for_each(|(six, &size)| six[size as usize..].fill(0.0));
        let expected = dense.lu().solve(&flatten(&values)).unwrap();
        sparse.factor();
        sparse.solve(&mut values);
        let error = (flatten(&values) - &expected).amax() / expected.amax();
        prop_assert!(error < 1e-7, "{error}");
    }
}

/// A binary tree of blocks, with a negative node on each branch.
fn tree(blocks: u32) -> Graph {
    let edges =
        (1..blocks).flat_map(|block| [[blocks + block - 1, block], [blocks + block - 1, (block - 1) / 2]]);
    Graph { positive_nodes: blocks as usize, sizes: vec![6; 2 * blocks as usize - 1], edges: edges.collect() }
}

#[test]
fn a_tree_has_no_fill() {
    let (graph, mut factors) = (tree(200), Ldlt::default());
    factors.analyse(&graph);
    assert_eq!(factors.ordering.rows.len(), graph.edges.len());
}

#[test]
fn the_ordering_lasts_while_the_graph_does() {
    let mut factors = Ldlt::default();
    assert_eq!([5, 5, 6, 6].map(|blocks| factors.analyse(&tree(blocks))), [true, false, true, false]);
}
