//! A bound on what the tasks of a stage find together.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

/// Whether it ends up spent depends only on what there is to find, and not on the order of the tasks.
pub(super) struct Quota {
    most: usize,
    used: AtomicUsize,
}

impl Quota {
    pub fn new(most: usize) -> Self {
        Self { most, used: 0.into() }
    }

    pub fn spend(&self, amount: usize) {
        self.used.fetch_add(amount, Relaxed);
    }

    pub fn is_spent(&self) -> bool {
        self.would_be_spent_by(0)
    }

    /// For a task that has found so much, and spends it only when it ends.
    #[inline]
    pub fn would_be_spent_by(&self, amount: usize) -> bool {
        self.used.load(Relaxed) + amount > self.most
    }
}
