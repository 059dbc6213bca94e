//! Bounded rows, in groups that tie any number of blocks, and the products with their Jacobians.
//!
//! Such a row has u = 0 between its bounds, u >= 0 at the lower and u <= 0 at the upper one. One without bounds is an
//! equality.

use std::ops::Range;

use fearless_simd::Simd;

use super::Problem;
use crate::linalg::wide::Column;
use crate::linalg::{Six, add_scaled};
use crate::math::Spatial;

#[derive(Clone, Copy, Debug)]
pub struct Row {
    pub target: f64,
    /// The row's entry in T.
    pub regularization: f64,
    /// The bounds of the impulse.
    pub lower: f64,
    pub upper: f64,
}

impl Row {
    pub const EQUALITY: Self =
        Self { target: 0.0, regularization: 0.0, lower: f64::NEG_INFINITY, upper: f64::INFINITY };

    pub fn within(self, lower: f64, upper: f64) -> Self {
        Self { lower, upper, ..self }
    }

    /// Unlike `f64::clamp` it bears bounds that are NaN, as those scaled by a failed solve's impulses are.
    #[inline(always)]
    pub fn bounded(&self, impulse: f64) -> f64 {
        let raised = if impulse < self.lower { self.lower } else { impulse };
        if raised > self.upper { self.upper } else { raised }
    }
}

/// Up to six rows that tie the same blocks.
#[derive(Clone, Copy, Debug)]
pub struct Group {
    first_row: u32,
    row_count: u32,
    /// In `Problem::tied`.
    first_block: u32,
    block_count: u32,
    /// In `Problem::jacobians`, where each row has one entry for each tied block.
    first_jacobian: u32,
    /// Its blocks again, if it was begun by `add_row_between`.
    sides: Option<[Option<u32>; 2]>,
}

impl Group {
    #[inline(always)]
    pub fn rows(&self) -> Range<usize> {
        self.first_row as usize..self.first_row as usize + self.row_count as usize
    }

    /// Its blocks' places among those of all groups.
    #[inline(always)]
    pub fn terms(&self) -> Range<usize> {
        self.first_block as usize..self.first_block as usize + self.block_count as usize
    }
}

impl Problem {
    pub fn clear_rows(&mut self) {
        self.rows.clear();
        self.row_pins.clear();
        self.groups.clear();
        self.solution.impulses.clear();
        self.tied.clear();
        self.jacobians.clear();
    }

    /// Parts of `jacobian` on the same block add up.
    pub fn add_row(&mut self, row: Row, warm_start: f64, jacobian: impl Iterator<Item = (u32, Six)>) {
        let (first_block, first_jacobian) = (self.tied.len(), self.jacobians.len());
        for (block, part) in jacobian {
            match self.tied[first_block..].iter().position(|&other| other == block) {
                Some(place) => add_scaled(&mut self.jacobians[first_jacobian + place], &part, 1.0),
                None => {
                    self.tied.push(block);
                    self.jacobians.push(part);
                }
            }
        }
        match self.groups.last() {
            Some(last) if last.row_count < 6 && self.tied[last.terms()] == self.tied[first_block..] => {
                self.tied.truncate(first_block)
            }
            _ => self.begin_group(first_block, first_jacobian, None),
        }
        self.append_row(row, warm_start);
    }

    /// The same for a row between two bodies, which must differ.
    #[inline(always)]
    pub fn add_row_between(
        &mut self,
        row: Row,
        warm_start: f64,
        blocks: [Option<u32>; 2],
        jacobian: &[Spatial; 2],
    ) {
        if !self.groups.last().is_some_and(|last| last.row_count < 6 && last.sides == Some(blocks)) {
            let first_block = self.tied.len();
            blocks.into_iter().flatten().for_each(|block| self.tied.push(block));
            self.begin_group(first_block, self.jacobians.len(), Some(blocks));
        }
        for side in 0..2 {
            if blocks[side].is_some() {
                self.jacobians.push(jacobian[side].into());
            }
        }
        self.append_row(row, warm_start);
    }

    /// Its blocks are the last in `tied`.
    #[inline(always)]
    fn begin_group(&mut self, first_block: usize, first_jacobian: usize, sides: Option<[Option<u32>; 2]>) {
        self.groups.push(Group {
            first_row: self.rows.len() as u32,
            row_count: 0,
            first_block: first_block as u32,
            block_count: (self.tied.len() - first_block) as u32,
            first_jacobian: first_jacobian as u32,
            sides,
        });
    }

    #[inline(always)]
    fn append_row(&mut self, row: Row, warm_start: f64) {
        self.groups.last_mut().into_iter().for_each(|last| last.row_count += 1);
        self.rows.push(row);
        self.solution.impulses.push(warm_start);
    }

    #[inline(always)]
    pub fn blocks_of(&self, group: &Group) -> &[u32] {
        &self.tied[group.terms()]
    }

    /// The part of a row's Jacobian that is on one block. Both are counted within the group.
    #[inline(always)]
    pub fn jacobian(&self, group: &Group, row: usize, term: usize) -> &Six {
        &self.jacobians[group.first_jacobian as usize + row * group.block_count as usize + term]
    }

    /// Sets `products`, which is by row, to G v.
    #[inline(always)]
    pub fn row_velocities<S: Simd>(&self, simd: S, velocities: &[Six], products: &mut [f64]) {
        for group in &self.groups {
            let products = products[group.rows()].iter_mut();
            if let &[first, second] = self.blocks_of(group) {
                let first = Column::load(simd, &velocities[first as usize]);
                let second = Column::load(simd, &velocities[second as usize]);
                for (product, [a, b]) in
                    products.zip(self.jacobians[group.first_jacobian as usize..].as_chunks().0)
                {
                    *product = (Column::load(simd, a).times_each(first)
                        + Column::load(simd, b).times_each(second))
                    .sum();
                }
                continue;
            }
            for (row, product) in products.enumerate() {
                let mut sum = Column::zero(simd);
                for (term, &block) in self.blocks_of(group).iter().enumerate() {
                    let velocity = Column::load(simd, &velocities[block as usize]);
                    sum = sum + Column::load(simd, self.jacobian(group, row, term)).times_each(velocity);
                }
                *product = sum.sum();
            }
        }
    }

    /// Adds G' lam to `sums`, which is by block. `impulses` has an entry for each of the group's rows.
    #[inline(always)]
    pub fn add_impulses<S: Simd>(&self, simd: S, group: &Group, impulses: &[f64], sums: &mut [Six]) {
        if let &[first, second] = self.blocks_of(group) {
            let mut on_first = Column::load(simd, &sums[first as usize]);
            let mut on_second = Column::load(simd, &sums[second as usize]);
            for (&impulse, [a, b]) in
                impulses.iter().zip(self.jacobians[group.first_jacobian as usize..].as_chunks().0)
            {
                on_first = on_first + Column::load(simd, a) * impulse;
                on_second = on_second + Column::load(simd, b) * impulse;
            }
            on_first.store(&mut sums[first as usize]);
            return on_second.store(&mut sums[second as usize]);
        }
        for (term, &block) in self.blocks_of(group).iter().enumerate() {
            let mut sum = Column::load(simd, &sums[block as usize]);
            for (row, &impulse) in impulses.iter().enumerate() {
                sum = sum + Column::load(simd, self.jacobian(group, row, term)) * impulse;
            }
            sum.store(&mut sums[block as usize]);
        }
    }

    /// The diagonal of G M^-1 G' + T.
    #[inline(always)]
    pub fn row_scales(&self, scales: &mut Vec<f64>) {
        scales.clear();
        // The floor serves a rigid row whose Jacobian vanishes.
        scales.extend(self.rows.iter().map(|row| row.regularization.max(1e-30)));
        for group in &self.groups {
            for (term, &block) in self.blocks_of(group).iter().enumerate() {
                let inverse_mass = self.blocks[block as usize].inverse_mass;
                for (row, scale) in scales[group.rows()].iter_mut().enumerate() {
                    let jacobian = Spatial::from(*self.jacobian(group, row, term));
                    *scale += inverse_mass.square(jacobian);
                }
            }
        }
    }
}
