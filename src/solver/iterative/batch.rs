//! Eight patches side by side, field by field.

use std::ops::Range;

use super::{LooseBlock, resistance_masses};
use crate::math::lanes::{Packed, WIDTH};
use crate::math::{Matrix, Spatial, Vector};
use crate::problem::{Patch, PatchImpulses};

/// Smaller velocities and impulses are made zero, since their squares would be subnormal, and slow.
pub(super) const NEGLIGIBLE: f32 = 1e-14;

#[derive(Clone)]
pub(super) struct Batch {
    /// Where each lane reads each side's change of velocity, and where it writes it.
    pub sources: [[u32; WIDTH]; 2],
    pub targets: [[u32; WIDTH]; 2],
    pub first_point: u32,
    pub point_count: u32,
    pub shared: SharedLanes,
}

/// What a patch's points have in common. An unused lane is all zero, and does nothing.
#[derive(Clone, Default)]
pub(super) struct SharedLanes {
    pub inverse_masses: [Packed; 2],
    pub inverse_inertias: [[Packed; 6]; 2],
    /// The direction of each row.
    pub axes: [[Packed; 3]; 3],
    pub friction: Packed,
}

/// Pairs are for rolling and for spinning, and triples in world axes.
#[derive(Clone, Default)]
pub(super) struct ResistanceLanes {
    pub lengths: [Packed; 2],
    /// The angular impulse per spin.
    pub masses: [Packed; 2],
    /// The spin beyond the target, for no change of velocity.
    pub offset: [Packed; 3],
    pub impulse: [Packed; 3],
}

/// Triples of rows are along the patch's axes.
#[derive(Clone, Default)]
pub(super) struct PointLanes {
    pub arms: [[Packed; 3]; 2],
    /// u, for no change of velocity and no impulse.
    pub offset: [Packed; 3],
    pub impulse: [Packed; 3],
    pub regularization: [Packed; 3],
    /// The impulse per velocity of the normal row. `pack` leaves 1 here where there is a point, and 0 elsewhere.
    pub normal_mass: Packed,
    /// One for both tangents, as otherwise friction would not oppose the slip.
    pub tangent_mass: Packed,
    /// The tangent velocities per normal impulse.
    pub cross_terms: [Packed; 2],
    pub recovery: Packed,
    /// The normal impulse of the position solve.
    pub push: Packed,
}

impl Batch {
    /// Its lanes read from `zero` and write to `sink`. With one place for both, each batch would wait for the last.
    pub fn empty(zero: u32, sink: u32) -> Self {
        let (sources, targets) = ([[zero; WIDTH]; 2], [[sink; WIDTH]; 2]);
        Self { sources, targets, first_point: 0, point_count: 0, shared: SharedLanes::default() }
    }

    pub fn points(&self) -> Range<usize> {
        self.first_point as usize..(self.first_point + self.point_count) as usize
    }

    #[inline(always)]
    pub fn pack(
        &mut self,
        lane: usize,
        points: &mut [PointLanes],
        patch: &Patch,
        blocks: &[Option<LooseBlock>; 2],
    ) {
        let (shared, lane) = (&mut self.shared, lane % WIDTH);
        (0..3).for_each(|row| put(&mut shared.axes[row], lane, patch.axes.col(row).to_array()));
        shared.friction.0[lane] = patch.friction as f32;
        let mut velocities = [Spatial::ZERO; 2];
        for (side, block) in blocks.iter().enumerate() {
            if let Some(block) = block {
                let [xx, xy, xz, _, yy, yz, _, _, zz] = block.inverse_inertia.to_cols_array();
                shared.inverse_masses[side].0[lane] = block.inverse_mass as f32;
                put(&mut shared.inverse_inertias[side], lane, [xx, xy, xz, yy, yz, zz]);
                velocities[side] = block.velocity;
            }
        }
        for (lanes, point) in points.iter_mut().zip(&patch.points) {
            let velocity = velocities[1].of_point(point.arms[1]) - velocities[0].of_point(point.arms[0]);
            put(&mut lanes.arms[0], lane, point.arms[0].to_array());
            put(&mut lanes.arms[1], lane, point.arms[1].to_array());
            put(&mut lanes.offset, lane, (patch.axes.transpose() * velocity - point.target).to_array());
            put(&mut lanes.impulse, lane, point.impulse.to_array());
            put(&mut lanes.regularization, lane, point.regularization.to_array());
            lanes.recovery.0[lane] = point.recovery as f32;
            lanes.normal_mass.0[lane] = 1.0;
        }
    }

    #[inline(always)]
    pub fn unpack(
        &self,
        lane: usize,
        points: &[PointLanes],
        resistance: Option<&ResistanceLanes>,
        impulses: &mut PatchImpulses,
    ) {
        let take = |[x, y, z]: &[Packed; 3]| {
            Vector::new(x.0[lane % WIDTH].into(), y.0[lane % WIDTH].into(), z.0[lane % WIDTH].into())
        };
        let [normal, tangent, bitangent] = &self.shared.axes;
        let axes = Matrix::from_cols(take(normal), take(tangent), take(bitangent));
        impulses.resistance = resistance.map_or(Vector::ZERO, |lanes| take(&lanes.impulse));
        impulses.points.clear();
        points.iter().for_each(|lanes| impulses.points.push(axes * take(&lanes.impulse)));
    }
}

impl ResistanceLanes {
    pub fn pack(&mut self, lane: usize, patch: &Patch, blocks: &[Option<LooseBlock>; 2]) {
        let Some(resistance) = patch.resistance else { return };
        let [first, second] = blocks.map(|block| block.map_or(Vector::ZERO, |block| block.velocity.angular));
        let inverse_inertia = blocks.iter().flatten().map(|block| block.inverse_inertia).sum();
        put(&mut self.lengths, lane, resistance.lengths);
        put(&mut self.masses, lane, resistance_masses(inverse_inertia, patch.normal()));
        put(&mut self.offset, lane, flushed(second - first - resistance.target));
        put(&mut self.impulse, lane, flushed(resistance.impulse));
    }
}

fn flushed(vector: Vector) -> [f64; 3] {
    Vector::select(vector.abs().cmplt(Vector::splat(NEGLIGIBLE.into())), Vector::ZERO, vector).to_array()
}

#[inline(always)]
fn put<const COUNT: usize>(packed: &mut [Packed; COUNT], lane: usize, values: [f64; COUNT]) {
    packed.iter_mut().zip(values).for_each(|(packed, value)| packed.0[lane] = value as f32);
}
