//! The iterative solver: warm-started projected Gauss-Seidel over a coloured contact graph, in lanes.
//!
//! It first solves for velocities, without the targets that remove overlap, and keeps those impulses. A
//! second solve on a copy of the velocities adds those targets, and moves only the positions. With both in
//! one solve, the warm start would repeat each step's push and a loaded heap would bounce.
//!
//! The lanes hold f32 changes from the blocks' f64 velocities, with arms relative to the blocks, so their
//! accuracy depends neither on speed nor on distance from the origin.

mod batch;
mod coloring;
mod coupled_patch;
mod coupling;
mod kernel;

use std::ops::Range;
use std::sync::atomic::{AtomicU32, Ordering};

use fearless_simd::Level;

pub use coloring::Link;
pub use coupling::Coupling;

use batch::{Batch, PointLanes};
use coloring::Coloring;

use crate::exec::{Pool, SharedSlice};
use crate::math::{Matrix, Spatial, Vector, trace};
use crate::problem::{Patch, PatchImpulses};

/// The share of a colour that one thread takes at a time.
const BATCHES_PER_TASK: usize = 16;
/// A smaller colour is done sooner by one thread than by two that pass its blocks between their caches.
const LEAST_SHARED_TASKS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pass {
    /// Applies the last step's impulses.
    WarmStart,
    Velocity,
    Position,
}

/// A block whose mass matrix is a mass and an inertia, which is what the lanes hold.
#[derive(Clone, Copy, Debug)]
pub struct LooseBlock {
    pub inverse_mass: f64,
    pub inverse_inertia: Matrix,
    /// Without any contact impulse.
    pub velocity: Spatial,
}

/// The angular impulse per spin, for rolling and for spinning. That for rolling is one for both of its axes, and
/// errs on the low side.
fn resistance_masses(inverse_inertia: Matrix, normal: Vector) -> [f64; 2] {
    let spinning = normal.dot(inverse_inertia * normal);
    [1.0 / (trace(inverse_inertia) - spinning), 1.0 / spinning]
}

/// A change of a block's velocity: linear and angular, each padded to four.
#[repr(align(32))]
#[derive(Clone, Copy, Debug, Default)]
pub struct Change([[f32; 4]; 2]);

impl Change {
    fn get(self) -> Spatial {
        let [linear, angular] = self.0.map(|[x, y, z, _]| Vector::new(x.into(), y.into(), z.into()));
        Spatial::new(linear, angular)
    }

    fn set(&mut self, value: Spatial) {
        self.0 = [value.linear, value.angular].map(|part| part.as_vec3().extend(0.0).to_array());
    }
}

#[derive(Default)]
pub struct Iterative {
    level: Option<Level>,
    coloring: Coloring,
    batches: Vec<Batch>,
    points: Vec<PointLanes>,
    /// By block, followed by places for the sides that do not yield.
    velocities: Vec<Change>,
    /// Likewise: the changes with which the blocks move.
    motions: Vec<Change>,
}

impl Iterative {
    /// `patch` gives the rows of each of `links`, and `block` each block that they name.
    pub fn prepare(
        &mut self,
        level: Level,
        block_count: usize,
        links: &[Link],
        patch: impl Fn(usize) -> Patch + Sync,
        block: impl Fn(u32) -> LooseBlock + Sync,
        pool: &mut Pool,
    ) {
        self.level = Some(level);
        let (point_count, place_count) = self.coloring.arrange(block_count, links, &mut self.batches);
        self.points.resize(point_count, PointLanes::default());
        self.velocities.clear();
        self.velocities.resize(place_count, Change::default());
        let points = SharedSlice::new(&mut self.points);
        pool.run_chunks(&mut self.batches, BATCHES_PER_TASK, |_, batches| {
            for batch in batches {
                // SAFETY: each batch has its own points.
                let points = unsafe { points.range(batch.points.clone()) };
                batch.pack(points, &patch, &block);
                kernel::find_masses(level, batch, points);
            }
        });
    }

    pub fn color_count(&self) -> usize {
        self.coloring.color_count()
    }

    /// Call between the last velocity sweep and the first position sweep.
    pub fn begin_positions(&mut self) {
        self.motions.clone_from(&self.velocities);
    }

    /// The changes that `pass` works on, for contacts that are swept elsewhere.
    pub fn changes(&mut self, pass: Pass) -> &mut [Change] {
        if pass == Pass::Position { &mut self.motions } else { &mut self.velocities }
    }

    /// Returns the largest change that it made to a contact's velocity.
    pub fn sweep(&mut self, pass: Pass, pool: &mut Pool) -> f64 {
        let level = self.level.expect("prepare comes first");
        let changes =
            SharedSlice::new(if pass == Pass::Position { &mut self.motions } else { &mut self.velocities });
        let points = SharedSlice::new(&mut self.points);
        let largest = AtomicU32::new(0);
        let batches = SharedSlice::new(&mut self.batches);
        let work = |range: Range<usize>| {
            // SAFETY: each batch is in one task, and has its own points. Batches that run at once have one colour,
            // so they share no block, and each task has its own place for the sides that do not yield.
            let change = unsafe {
                let batches = batches.range(range);
                let span = batches[0].points.start..batches[batches.len() - 1].points.end;
                kernel::sweep(level, pass, batches, points.range(span), &changes)
            };
            // The bits of floats that are not negative sort as the floats do.
            if change.to_bits() > largest.load(Ordering::Relaxed) {
                largest.fetch_max(change.to_bits(), Ordering::Relaxed);
            }
        };
        for (range, is_independent) in self.coloring.stages() {
            let tasks = range.len().div_ceil(BATCHES_PER_TASK);
            if is_independent && tasks >= LEAST_SHARED_TASKS && pool.is_parallel() {
                pool.run(tasks, |task| {
                    let start = range.start + task * BATCHES_PER_TASK;
                    work(start..range.end.min(start + BATCHES_PER_TASK))
                });
            } else {
                work(range);
            }
        }
        f32::from_bits(largest.into_inner()).into()
    }

    /// What the contacts add to a block's velocity, and to the velocity with which it moves in this step.
    pub fn result(&self, block: u32) -> (Spatial, Spatial) {
        (self.velocities[block as usize].get(), self.motions[block as usize].get())
    }

    /// Visits each link with its impulses.
    pub fn impulses(&self, mut visit: impl FnMut(usize, PatchImpulses)) {
        for batch in &self.batches {
            batch.unpack(&self.points[batch.points.clone()], &mut visit);
        }
    }
}
