//! Vectors of six and 6 x 6 matrices, with sums in a fixed order.

pub type Six = [f64; 6];
/// By columns.
pub type Tile = [Six; 6];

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
