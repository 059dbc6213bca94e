//! Eight patches side by side, field by field.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::{LooseBlock, resistance_masses};
use crate::math::lanes::{Packed, WIDTH};
use crate::math::{Matrix, Spatial, Vector};
use crate::problem::{Patch, PatchImpulses};

/// Smaller velocities and impulses are made zero, since their squares would be subnormal, and slow.
const NEGLIGIBLE: f64 = 1e-14;

#[derive(Clone, Default)]
pub(super) struct Batch {
    /// Where each side's change of velocity is, for each lane.
    pub places: [[u32; WIDTH]; 2],
    pub points: Range<usize>,
    pub links: ArrayVec<u32, WIDTH>,
    pub shared: SharedLanes,
    /// None if no lane has any.
    pub resistance: Option<ResistanceLanes>,
    point_counts: [u8; WIDTH],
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
    pub fn pack(
        &mut self,
        points: &mut [PointLanes],
        patch: impl Fn(usize) -> Patch,
        block: impl Fn(u32) -> LooseBlock,
    ) {
        let shared = &mut self.shared;
        *shared = SharedLanes::default();
        self.resistance = None;
        points.fill(PointLanes::default());
        for (lane, &link) in self.links.iter().enumerate() {
            let patch = patch(link as usize);
            (0..3).for_each(|row| put(&mut shared.axes[row], lane, patch.axes.col(row).to_array()));
            shared.friction.0[lane] = patch.friction as f32;
            self.point_counts[lane] = patch.points.len() as u8;
            let (mut velocities, mut inverse_inertias) = ([Spatial::ZERO; 2], Matrix::ZERO);
            for (side, index) in patch.blocks.into_iter().enumerate() {
                if let Some(LooseBlock { inverse_mass, inverse_inertia, velocity }) = index.map(&block) {
                    let [xx, xy, xz, _, yy, yz, _, _, zz] = inverse_inertia.to_cols_array();
                    shared.inverse_masses[side].0[lane] = inverse_mass as f32;
                    put(&mut shared.inverse_inertias[side], lane, [xx, xy, xz, yy, yz, zz]);
                    velocities[side] = velocity;
                    inverse_inertias += inverse_inertia;
                }
            }
            if let Some(resistance) = patch.resistance {
                let lanes = self.resistance.get_or_insert_default();
                put(&mut lanes.lengths, lane, resistance.lengths);
                put(&mut lanes.masses, lane, resistance_masses(inverse_inertias, patch.normal()));
                put(
                    &mut lanes.offset,
                    lane,
                    flushed(velocities[1].angular - velocities[0].angular - resistance.target),
                );
                put(&mut lanes.impulse, lane, flushed(resistance.impulse));
            }
            for (lanes, point) in points.iter_mut().zip(&patch.points) {
                let velocity = velocities[1].of_point(point.arms[1]) - velocities[0].of_point(point.arms[0]);
                put(&mut lanes.arms[0], lane, point.arms[0].to_array());
                put(&mut lanes.arms[1], lane, point.arms[1].to_array());
                put(&mut lanes.offset, lane, flushed(patch.axes.transpose() * velocity - point.target));
                put(&mut lanes.impulse, lane, flushed(point.impulse));
                put(&mut lanes.regularization, lane, point.regularization.to_array());
                lanes.recovery.0[lane] = point.recovery as f32;
                lanes.normal_mass.0[lane] = 1.0;
            }
        }
    }

    pub fn unpack(&self, points: &[PointLanes], visit: &mut impl FnMut(usize, PatchImpulses)) {
        for (lane, &link) in self.links.iter().enumerate() {
            let take = |packed: &[Packed; 3]| {
                Vector::from_array([0, 1, 2].map(|index| packed[index].0[lane].into()))
            };
            let [normal, tangent, bitangent] = self.shared.axes.each_ref().map(take);
            let axes = Matrix::from_cols(normal, tangent, bitangent);
            let points = points[..self.point_counts[lane].into()].iter();
            let resistance = self.resistance.as_ref().map_or(Vector::ZERO, |lanes| take(&lanes.impulse));
            let points = points.map(|lanes| axes * take(&lanes.impulse)).collect();
            visit(link as usize, PatchImpulses { points, resistance });
        }
    }
}

fn flushed(vector: Vector) -> [f64; 3] {
    Vector::select(vector.abs().cmplt(Vector::splat(NEGLIGIBLE)), Vector::ZERO, vector).to_array()
}

#[inline(always)]
fn put<const COUNT: usize>(packed: &mut [Packed; COUNT], lane: usize, values: [f64; COUNT]) {
    packed.iter_mut().zip(values).for_each(|(packed, value)| packed.0[lane] = value as f32);
}
