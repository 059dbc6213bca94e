#![no_main]

use std::ffi::c_char;
use std::slice;

unsafe extern "C" {
    fn fuzz_calls(
        stage: *const c_char,
        bytes: *const u8,
        length: usize,
        inspect: extern "C" fn(*const u8, usize),
    );
}

extern "C" fn inspect(snapshot: *const u8, length: usize) {
    // SAFETY: the caller has so many bytes there.
    spook_fuzz::expect_to_open_later(unsafe { slice::from_raw_parts(snapshot, length) });
}

libfuzzer_sys::fuzz_target!(init: spook_fuzz::show_panics(), |bytes: &[u8]| {
    let stage = concat!(include_str!("../../api/stage.json"), "\0");
    // SAFETY: the text ends in a NUL, and the bytes are as many as it is told.
    unsafe { fuzz_calls(stage.as_ptr().cast(), bytes.as_ptr(), bytes.len(), inspect) }
});
