//! A block-sparse LDL' factorisation for symmetric quasi-definite matrices.

mod ldlt;
mod ordering;
#[cfg(test)]
mod tests;
mod tile;

pub use ldlt::Ldlt;
pub use ordering::Graph;
pub use tile::{Six, Tile, add_scaled, block_diagonal, dot, product};
