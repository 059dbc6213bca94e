//! Blocks and groups of rows, and the products with their matrices.

use std::ops::Range;

use super::Law;
use crate::linalg::{Six, Tile, add_scaled, dot, product};
use crate::math::Vector;

#[derive(Clone, Copy, Debug, Default)]
pub struct Block {
    pub mass: Tile,
    pub inverse_mass: Tile,
    pub momentum: Six,
}

#[derive(Clone, Copy, Debug)]
pub struct Row {
    pub target: f64,
    /// The row's entry in T.
    pub regularization: f64,
    /// The bounds of the impulse under `Law::Box`.
    pub lower: f64,
    pub upper: f64,
}

impl Row {
    pub const EQUALITY: Self =
        Self { target: 0.0, regularization: 0.0, lower: f64::NEG_INFINITY, upper: f64::INFINITY };

    pub fn within(self, lower: f64, upper: f64) -> Self {
        Self { lower, upper, ..self }
    }
}

/// Rows that tie the same blocks under one law.
#[derive(Clone, Debug)]
pub struct Group {
    pub law: Law,
    pub rows: Range<usize>,
    /// In `Problem::tied`.
    blocks: Range<usize>,
    /// In `Problem::jacobians`, where each tied block has one entry for each row.
    first_jacobian: usize,
}

/// A cone whose first row ties nothing. Its target holds its impulse at the sum of other cones' normal impulses,
/// and so bounds its other two rows by that sum.
#[derive(Clone, Copy, Debug)]
pub struct Follower {
    pub row: usize,
    /// The first row of the first of those cones, which follow one another.
    pub first_source: usize,
    pub source_count: usize,
}

/// Values of the unknowns, or a change of them.
#[derive(Debug, Default)]
pub struct Iterate {
    pub velocities: Vec<Six>,
    pub impulses: Vec<f64>,
}

impl Iterate {
    pub fn copy_from(&mut self, other: &Self) {
        self.velocities.clone_from(&other.velocities);
        self.impulses.clone_from(&other.impulses);
    }

    pub fn add_scaled(&mut self, change: &Self, factor: f64) {
        self.velocities
            .iter_mut()
            .zip(&change.velocities)
            .for_each(|(own, change)| add_scaled(own, change, factor));
        self.impulses.iter_mut().zip(&change.impulses).for_each(|(own, change)| *own += change * factor);
    }
}

/// The groups that a problem had at some point.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mark(usize);

#[derive(Debug, Default)]
pub struct Problem {
    pub blocks: Vec<Block>,
    pub rows: Vec<Row>,
    pub groups: Vec<Group>,
    pub followers: Vec<Follower>,
    /// The first guess, and after a solve the answer.
    pub solution: Iterate,
    tied: Vec<u32>,
    jacobians: Vec<Six>,
}

impl Problem {
    pub fn clear(&mut self) {
        self.blocks.clear();
        self.solution.velocities.clear();
        self.remove_groups_since(Mark(0));
    }

    pub fn mark(&self) -> Mark {
        Mark(self.groups.len())
    }

    pub fn groups_since(&self, Mark(count): Mark) -> &[Group] {
        &self.groups[count..]
    }

    pub fn remove_groups_since(&mut self, Mark(count): Mark) {
        if let Some(first) = self.groups.get(count) {
            self.rows.truncate(first.rows.start);
            self.solution.impulses.truncate(first.rows.start);
            self.followers.retain(|follower| follower.row < first.rows.start);
            self.tied.truncate(first.blocks.start);
            self.jacobians.truncate(first.first_jacobian);
            self.groups.truncate(count);
        }
    }

    /// Aims the followers at their sources' present impulses. Returns the largest change, as a share of the sum.
    pub fn aim_followers(&mut self) -> f64 {
        let mut largest: f64 = 0.0;
        for &Follower { row, first_source, source_count } in &self.followers {
            let sum: f64 = self.solution.impulses[first_source..].iter().step_by(3).take(source_count).sum();
            let row = &mut self.rows[row];
            let old = std::mem::replace(&mut row.target, sum.max(0.0) * row.regularization);
            largest = largest.max((row.target - old).abs() / row.target.max(old));
        }
        largest
    }

    pub fn add_block(&mut self, block: Block, velocity: Six) {
        self.blocks.push(block);
        self.solution.velocities.push(velocity);
    }

    /// Each row comes with its warm start, and each of the blocks, which must differ, with its Jacobians.
    pub fn add_group<'a>(
        &mut self,
        law: Law,
        rows: &[(Row, f64)],
        terms: impl Iterator<Item = (u32, &'a [Six])>,
    ) {
        let (first_row, first_block, first_jacobian) =
            (self.rows.len(), self.tied.len(), self.jacobians.len());
        self.rows.extend(rows.iter().map(|row| row.0));
        self.solution.impulses.extend(rows.iter().map(|row| row.1));
        for (block, jacobians) in terms {
            self.tied.push(block);
            self.jacobians.extend_from_slice(jacobians);
        }
        let (rows, blocks) = (first_row..self.rows.len(), first_block..self.tied.len());
        self.groups.push(Group { law, rows, blocks, first_jacobian });
    }

    /// Each block that a group ties, with its part of the Jacobian of each of the group's rows.
    #[inline]
    pub fn terms(&self, group: &Group) -> impl Iterator<Item = (usize, &[Six])> + Clone {
        let (first, count) = (group.first_jacobian, group.rows.end - group.rows.start);
        let blocks = self.tied[group.blocks.clone()].iter().enumerate();
        blocks.map(move |(index, &block)| (block as usize, &self.jacobians[first + index * count..][..count]))
    }

    /// Adds G v to `sums`, which has an entry for each of the group's rows.
    #[inline]
    pub fn add_velocities(&self, group: &Group, velocities: &[Six], sums: &mut [f64]) {
        for (block, jacobians) in self.terms(group) {
            let velocity = &velocities[block];
            sums.iter_mut().zip(jacobians).for_each(|(sum, jacobian)| *sum += dot(jacobian, velocity));
        }
    }

    /// Adds G' lam to `sums`, which is by block. `impulses` has an entry for each of the group's rows.
    #[inline]
    pub fn add_impulses(&self, group: &Group, impulses: &[f64], sums: &mut [Six]) {
        for (block, jacobians) in self.terms(group) {
            let mut sum = sums[block];
            jacobians
                .iter()
                .zip(impulses)
                .for_each(|(jacobian, &impulse)| add_scaled(&mut sum, jacobian, impulse));
            sums[block] = sum;
        }
    }

    pub fn cone_regularization(&self, first_row: usize) -> Vector {
        Vector::from_array([0, 1, 2].map(|row| self.rows[first_row + row].regularization))
    }

    /// The diagonal of G M^-1 G' + T. The three rows of a cone share their mean.
    pub fn row_scales(&self, scales: &mut Vec<f64>) {
        scales.clear();
        // The floor serves a rigid row whose Jacobian vanishes.
        scales.extend(self.rows.iter().map(|row| row.regularization.max(1e-30)));
        for group in &self.groups {
            let scales = &mut scales[group.rows.clone()];
            for (block, jacobians) in self.terms(group) {
                for (scale, jacobian) in scales.iter_mut().zip(jacobians) {
                    *scale += dot(jacobian, &product(&self.blocks[block].inverse_mass, jacobian));
                }
            }
            if group.law != Law::Box {
                scales.fill(scales.iter().sum::<f64>() / 3.0);
            }
        }
    }
}
