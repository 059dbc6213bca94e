//! A slice whose elements several tasks change at once, each its own.

use std::marker::PhantomData;
use std::ops::Range;

pub struct SharedSlice<'a, T> {
    start: *mut T,
    length: usize,
    borrow: PhantomData<&'a mut [T]>,
}

// SAFETY: the methods' callers promise that no element is changed while another thread uses it.
unsafe impl<T: Send + Sync> Sync for SharedSlice<'_, T> {}

impl<'a, T> SharedSlice<'a, T> {
    pub fn new(slice: &'a mut [T]) -> Self {
        Self { start: slice.as_mut_ptr(), length: slice.len(), borrow: PhantomData }
    }

    pub fn as_ptr(&self) -> *const T {
        self.start
    }

    /// # Safety
    /// Nothing else may use these elements while the result lives.
    #[inline(always)]
    #[expect(clippy::mut_from_ref, reason = "that is this type's purpose")]
    pub unsafe fn range(&self, range: Range<usize>) -> &mut [T] {
        assert!(range.start <= range.end && range.end <= self.length);
        // SAFETY: in bounds by the assertion, and exclusive by the caller's promise.
        unsafe { std::slice::from_raw_parts_mut(self.start.add(range.start), range.len()) }
    }

    /// # Safety
    /// `index` must be in bounds, and nothing may change that element meanwhile.
    #[inline(always)]
    pub unsafe fn read(&self, index: usize) -> T
    where
        T: Copy,
    {
        // SAFETY: by the caller's promise.
        unsafe { self.start.add(index).read() }
    }

    /// # Safety
    /// `index` must be in bounds, and nothing else may use that element meanwhile.
    #[inline(always)]
    pub unsafe fn write(&self, index: usize, value: T)
    where
        T: Copy,
    {
        // SAFETY: by the caller's promise.
        unsafe { self.start.add(index).write(value) }
    }
}
