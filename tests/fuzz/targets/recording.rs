#![no_main]

libfuzzer_sys::fuzz_target!(init: spook_fuzz::show_panics(), |bytes: &[u8]| {
    spook_fuzz::recording(bytes);
});
