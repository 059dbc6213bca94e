//! The contacts of one node of the dissection, which one thread packs, sweeps and unpacks.

use std::ops::Range;

use fearless_simd::Level;

use super::batch::{Batch, PointLanes, ResistanceLanes};
use super::coloring::{FIXED, Seat, arrange};
use super::{Change, LooseProblem, Pass, kernel};
use crate::exec::SharedSlice;
use crate::math::lanes::WIDTH;
use crate::problem::{Patch, PatchImpulses};

/// Neighbours in a list are worked on by different threads, so each has cache lines of its own.
#[repr(align(128))]
#[derive(Default)]
pub(super) struct Region {
    /// In the order of their links.
    pub seats: Vec<Seat>,
    pub color_count: usize,
    pub point_count: usize,
    /// The largest change of a contact's velocity in its latest sweep.
    pub change: f32,
    /// Whether it, or a region beneath it, took part in the latest sweep.
    pub is_stirred: bool,
    pub point_sweeps: u64,
    batches: Vec<Batch>,
    points: Vec<PointLanes>,
    /// By batch, or empty if no contact has any.
    resistances: Vec<ResistanceLanes>,
    /// For a leaf: its blocks' changes after its latest sweep.
    left: Vec<Change>,
}

/// A region's places in the list of changes.
pub(super) struct Places {
    pub blocks: Range<usize>,
    /// Sides that do not yield read from the first, which stays zero, and write to the second.
    pub zero: u32,
    pub sink: u32,
}

impl Region {
    /// `used` has a word of zero for each of its blocks.
    pub fn prepare(&mut self, level: Level, places: Places, used: &mut [u64], problem: &impl LooseProblem) {
        (self.point_count, self.point_sweeps, self.color_count, self.change) = (0, 0, 0, 0.0);
        self.left.clear();
        self.batches.clear();
        self.points.clear();
        self.resistances.clear();
        if self.seats.is_empty() {
            return;
        }
        let batch_count;
        (batch_count, self.color_count) = arrange(&mut self.seats, used, places.blocks.start);
        grow(&mut self.batches, batch_count, Batch::empty(places.zero, places.sink));
        for seat in &self.seats {
            let batch = &mut self.batches[seat.batch as usize];
            batch.point_count = batch.point_count.max(seat.point_count.into());
            self.point_count += usize::from(seat.point_count);
            for (side, place) in seat.places.into_iter().enumerate().filter(|&(_, place)| place != FIXED) {
                batch.sources[side][usize::from(seat.lane)] = place;
                batch.targets[side][usize::from(seat.lane)] = place;
            }
        }
        let mut end = 0;
        for batch in &mut self.batches {
            (batch.first_point, end) = (end, end + batch.point_count);
        }
        grow(&mut self.points, end as usize, PointLanes::default());

        let (mut rows, mut memory) = (Patch::default(), Default::default());
        for seat in looking_ahead(&self.seats, |link| problem.prefetch(link)) {
            let blocks = problem.patch(seat.link as usize, &mut rows, &mut memory);
            let batch = &mut self.batches[seat.batch as usize];
            let points = &mut self.points[batch.points()];
            batch.pack(seat.lane.into(), points, &rows, &blocks);
            if rows.resistance.is_some() {
                grow(&mut self.resistances, batch_count, ResistanceLanes::default());
                self.resistances[seat.batch as usize].pack(seat.lane.into(), &rows, &blocks);
            }
        }
        kernel::find_masses(level, &self.batches, &mut self.points);
    }

    /// It rises whenever a list grows.
    pub fn capacity(&self) -> usize {
        self.seats.capacity() + self.batches.capacity() + self.points.capacity() + self.resistances.capacity()
    }

    /// # Safety
    /// `changes` must be the list that it was prepared for, and nothing else may use its places meanwhile.
    pub unsafe fn sweep(&mut self, level: Level, pass: Pass, slack: f32, changes: &SharedSlice<Change>) {
        self.point_sweeps += self.point_count as u64;
        // SAFETY: by the caller's promise.
        self.change = unsafe {
            kernel::sweep(level, pass, slack, &self.batches, &mut self.points, &mut self.resistances, changes)
        };
    }

    /// Takes a leaf's own blocks after a sweep.
    pub fn remember(&mut self, blocks: &[Change]) {
        blocks.clone_into(&mut self.left);
    }

    /// Whether other contacts have since changed the velocity of one of those blocks by this much.
    pub fn is_disturbed(&self, blocks: &[Change], tolerance: f32) -> bool {
        let differs = |(now, before): (&Change, &Change)| {
            (0..3).any(|axis| (now.0[0][axis] - before.0[0][axis]).abs() >= tolerance)
        };
        blocks.iter().zip(&self.left).any(differs)
    }

    pub fn unpack(&self, prefetch: impl Fn(usize), visit: impl Fn(usize, &PatchImpulses)) {
        let mut impulses = PatchImpulses::default();
        for seat in looking_ahead(&self.seats, prefetch) {
            let (batch, lane) = (&self.batches[seat.batch as usize], seat.lane.into());
            let points = &self.points[batch.first_point as usize..][..seat.point_count.into()];
            batch.unpack(lane, points, self.resistances.get(seat.batch as usize), &mut impulses);
            visit(seat.link as usize, &impulses);
        }
    }
}

/// A region's links are scattered over the problem's, so each is announced some way ahead.
#[inline(always)]
fn looking_ahead(seats: &[Seat], prefetch: impl Fn(usize)) -> impl Iterator<Item = &Seat> {
    const LEAD: usize = 6;
    let mut ahead = seats.iter().skip(LEAD);
    seats.iter().inspect(move |_| ahead.next().into_iter().for_each(|seat| prefetch(seat.link as usize)))
}

/// Doubling would leave a third of the largest buffers unused, so they grow by less.
fn grow<T: Clone>(items: &mut Vec<T>, count: usize, value: T) {
    if count > items.capacity() {
        items.reserve_exact(count + count / 4 + 2 - items.len());
    }
    items.resize(count, value);
}

/// Leaves an eighth of each list free. If all levels do so whenever one region has grown, none is ever about to.
pub(super) fn leave_room(level: &mut [Region]) {
    leave_room_in(level, |region| &mut region.seats, 2 * WIDTH);
    leave_room_in(level, |region| &mut region.batches, 2);
    leave_room_in(level, |region| &mut region.points, 2);
    leave_room_in(level, |region| &mut region.resistances, 2);
}

/// Regions trade many contacts when a cut turns to another axis, so each counts as at least the mean of its level.
fn leave_room_in<T>(level: &mut [Region], list: impl Fn(&mut Region) -> &mut Vec<T>, least: usize) {
    let mean = level.iter_mut().map(|region| list(region).len()).sum::<usize>().div_ceil(level.len());
    for items in level.iter_mut().map(list).filter(|_| mean > 0) {
        let length = items.len().max(mean);
        items.reserve_exact(length + length / 8 + least - items.len());
    }
}
