//! Gathers box rows into groups, whatever blocks they tie.

use arrayvec::ArrayVec;

use super::{Law, Problem, Row};
use crate::linalg::{Six, Tile, add_scaled};

#[derive(Default)]
pub struct BoxBuilder {
    rows: ArrayVec<(Row, f64), 6>,
    /// Each block so far, with its part of each row's Jacobian.
    terms: Vec<(u32, Tile)>,
}

impl BoxBuilder {
    /// Returns the row's index. Parts of `jacobian` on the same block add up.
    #[inline]
    pub fn push(
        &mut self,
        problem: &mut Problem,
        row: Row,
        warm_start: f64,
        jacobian: impl Iterator<Item = (u32, Six)>,
    ) -> usize {
        if self.rows.is_full() {
            self.finish(problem);
        }
        for (block, part) in jacobian {
            let place = self.terms.iter().position(|(other, _)| *other == block).unwrap_or_else(|| {
                self.terms.push((block, Tile::default()));
                self.terms.len() - 1
            });
            add_scaled(&mut self.terms[place].1[self.rows.len()], &part, 1.0);
        }
        self.rows.push((row, warm_start));
        problem.rows.len() + self.rows.len() - 1
    }

    /// Ends the group. Call it before rows on other blocks, and after the last.
    pub fn finish(&mut self, problem: &mut Problem) {
        if !self.rows.is_empty() {
            problem.add_group(
                Law::Box,
                &self.rows,
                self.terms.iter().map(|(block, tile)| (*block, &tile[..self.rows.len()])),
            );
        }
        self.rows.clear();
        self.terms.clear();
    }
}
