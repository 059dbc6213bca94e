//! Vectors of six and 6 x 6 matrices, with sums in a fixed order.

use crate::math::Matrix;

pub type Six = [f64; 6];
/// By columns.
pub type Tile = [Six; 6];

#[inline(always)]
pub fn dot(a: &Six, b: &Six) -> f64 {
    // Even and odd terms apart, which is the order that two-wide vector code needs.
    (a[0] * b[0] + a[2] * b[2] + a[4] * b[4]) + (a[1] * b[1] + a[3] * b[3] + a[5] * b[5])
}

#[inline(always)]
pub fn add_scaled(sum: &mut Six, term: &Six, factor: f64) {
    *sum = std::array::from_fn(|index| sum[index] + term[index] * factor);
}

#[inline(always)]
pub fn product(matrix: &Tile, vector: &Six) -> Six {
    let mut sum = [0.0; 6];
    matrix.iter().zip(vector).for_each(|(column, &factor)| add_scaled(&mut sum, column, factor));
    sum
}

/// `scalar` times the identity, then `matrix`.
pub fn block_diagonal(scalar: f64, matrix: Matrix) -> Tile {
    let mut tile = Tile::default();
    for index in 0..3 {
        tile[index][index] = scalar;
        matrix.col(index).write_to_slice(&mut tile[index + 3][3..]);
    }
    tile
}
