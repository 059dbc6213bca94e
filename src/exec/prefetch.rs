//! A hint for loops over large lists. The processor does not follow pointers, nor look beyond a page of memory.

const CACHE_LINE: usize = 64;
/// How many bodies, joints or colliders a loop gets through while one is being loaded.
pub const LEAD: usize = 4;

/// Starts to load an item into the cache.
#[inline(always)]
pub fn prefetch<T>(item: *const T) {
    prefetch_bytes(item, size_of::<T>());
}

/// The same for its first `length` bytes. Stable Rust has the instruction only for x86-64.
#[inline(always)]
pub fn prefetch_bytes<T>(item: *const T, length: usize) {
    for offset in (0..length).step_by(CACHE_LINE).chain([length - 1]) {
        let address = item.cast::<i8>().wrapping_add(offset);
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 processor has the instruction, and it reads nothing, whatever the address.
        unsafe {
            std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address);
        }
        let _ = address;
    }
}

/// The same for the start of a list. The processor follows on by itself.
#[inline(always)]
pub fn prefetch_first<T>(items: &[T]) {
    for offset in (0..size_of_val(items).min(24 * CACHE_LINE)).step_by(CACHE_LINE) {
        prefetch(items.as_ptr().cast::<u8>().wrapping_add(offset));
    }
}
