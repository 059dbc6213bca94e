//! Rust assumes round-to-nearest, subnormals and masked traps. Hosts often set otherwise.

use std::arch::asm;

/// Runs `work` in the default floating-point mode, and gives the caller's mode back.
pub fn with_default_float_mode<R>(work: impl FnOnce() -> R) -> R {
    struct Restore(Mode);

    impl Drop for Restore {
        fn drop(&mut self) {
            swap(self.0);
        }
    }

    // The compiler may move arithmetic across `swap`, but not out of a call that it cannot inline.
    #[inline(never)]
    fn call<R>(work: impl FnOnce() -> R) -> R {
        std::hint::black_box(work())
    }

    let _restore = Restore(swap(DEFAULT));
    call(work)
}

#[cfg(target_arch = "x86_64")]
type Mode = u32;
#[cfg(target_arch = "x86_64")]
const DEFAULT: Mode = 0x1f80;

#[cfg(target_arch = "x86_64")]
fn swap(new: Mode) -> Mode {
    let mut old: Mode = 0;
    // SAFETY: both pointers are to live locals, and `new` is the default or was read from MXCSR.
    unsafe {
        asm!("stmxcsr [{}]", "ldmxcsr [{}]", in(reg) &raw mut old, in(reg) &raw const new, options(nostack))
    };
    old
}

#[cfg(target_arch = "aarch64")]
type Mode = u64;
#[cfg(target_arch = "aarch64")]
const DEFAULT: Mode = 0;

#[cfg(target_arch = "aarch64")]
fn swap(new: Mode) -> Mode {
    let old: Mode;
    // SAFETY: `new` is the default or was read from FPCR.
    unsafe { asm!("mrs {}, fpcr", "msr fpcr, {}", out(reg) old, in(reg) new, options(nostack)) };
    old
}
