//! All direct islands, and the few workspaces in which they are solved.
//!
//! Rows and factors are many times the size of their result. So a thread solves one island after another in the same
//! `Island`, which stays in its cache. Only an island that loose bodies touch keeps one until the sweeps are over.

use std::sync::{Mutex, PoisonError};

use super::Context;
use super::island::Island;
use super::record::Record;
use crate::exec::Pool;
use crate::model::Slot;

/// The least work that is worth handing to another thread.
const BODIES_PER_TASK: usize = 64;

#[derive(Default)]
#[expect(clippy::vec_box, reason = "a workspace is large, and moves from list to list")]
pub(super) struct Islands {
    /// In the order of their lowest bodies.
    pub records: Vec<Record>,
    /// Between `solve` and `close_coupled`: those that wait for the sweeps, and their places in `records`.
    pub coupled: Vec<Box<Island>>,
    coupled_places: Vec<usize>,
    idle: Mutex<Vec<Box<Island>>>,
    /// Out of use, and kept for their buffers.
    spare_records: Vec<Record>,
    earlier_records: Vec<Record>,
}

impl Islands {
    /// Makes an empty record for each of `roots`, which rise. One whose lowest body is as before keeps its ordering.
    pub fn reset(&mut self, roots: &[Slot]) {
        let Self { records, spare_records, earlier_records, .. } = self;
        if !records.iter().map(Record::root).eq(roots.iter().copied()) {
            spare_records
                .extend(records.extract_if(.., |record| roots.binary_search(&record.root()).is_err()));
            std::mem::swap(records, earlier_records);
            let mut kept = earlier_records.drain(..).peekable();
            for &root in roots {
                let same = kept.next_if(|record| record.root() == root);
                records.push(same.or_else(|| spare_records.pop()).unwrap_or_default());
            }
        }
        records.iter_mut().for_each(Record::clear);
    }

    /// Solves those that are wanted, and moves to `coupled` the ones that are not finished without the sweeps.
    pub fn solve(&mut self, context: &Context, pool: &mut Pool, is_wanted: impl Fn(&Record) -> bool + Sync) {
        let records = &mut self.records;
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let bodies: usize = records.iter().map(|record| record.roster.bodies.len()).sum();
        let islands_per_task = (records.len() * BODIES_PER_TASK / bodies.max(1)).max(1);
        pool.run_chunks(records, islands_per_task, |_, records| {
            let mut workspace = None;
            for record in records.iter_mut().filter(|record| is_wanted(record)) {
                let mut island = workspace.take().or_else(|| idle().pop()).unwrap_or_default();
                record.open(&mut island, context);
                island.begin(context);
                if island.is_coupled() {
                    record.waiting = Some(island);
                } else {
                    island.finish(context);
                    record.close(&mut island);
                    workspace = Some(island);
                }
            }
            idle().extend(workspace);
        });
        for (place, record) in records.iter_mut().enumerate() {
            if let Some(island) = record.waiting.take() {
                self.coupled.push(island);
                self.coupled_places.push(place);
            }
        }
    }

    pub fn close_coupled(&mut self) {
        let idle = self.idle.get_mut().unwrap_or_else(PoisonError::into_inner);
        // In reverse, so that each gets the same workspace in the next step, whose buffers fit it.
        for (mut island, place) in self.coupled.drain(..).zip(self.coupled_places.drain(..)).rev() {
            self.records[place].close(&mut island);
            idle.push(island);
        }
    }
}
