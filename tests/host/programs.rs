//! The examples, and the C programs of `tests/c`, which check the API themselves.

use crate::support::{LOADER_SCENE, Program, number_of, value_of};

#[test]
fn hello_falls_with_either_library() {
    for build in [Program::with_shared_library, Program::with_static_library] {
        let height = number_of(&build("examples/hello.c").run(&[]), "height after 1 s:");
        // Each of the 60 steps moves by its new velocity, which adds half a step to the time of the fall.
        assert!((height - (10.0 - 9.81 / 2.0 * 61.0 / 60.0)).abs() < 0.005, "{height}");
    }
}

#[test]
fn the_loader_digs_the_same_at_any_frame_rate() {
    let program = Program::with_shared_library("examples/wheel_loader/main.cpp");
    let [slow, fast] = [30, 144].map(|rate| {
        let output = program.run(&[&rate.to_string()]);
        assert!((number_of(&output, "frames drawn:") - 10.0 * f64::from(rate)).abs() <= 1.0, "{output}");
        assert!(number_of(&output, "bucket drawn at height:") > 2.5, "{output}");
        output
    });
    assert_eq!(value_of(&slow, "state hash:"), value_of(&fast, "state hash:"));
    assert!(number_of(&slow, "rocks lifted:") >= 8.0, "{slow}");
    assert!(number_of(&slow, "worst joint gap:") < 1.0, "{slow}");
}

#[test]
fn a_restored_dig_goes_on_bit_for_bit() {
    Program::with_shared_library("tests/c/rewind.c").run(&[LOADER_SCENE]);
}

macro_rules! self_checking {
    ($($name:ident),+) => {$(
        #[test]
        fn $name() {
            Program::with_shared_library(concat!("tests/c/", stringify!($name), ".c")).run(&[]);
        }
    )+};
}

self_checking!(
    bad_input,
    bad_machines,
    bulk,
    controllers,
    float_modes,
    forces,
    joints,
    machines,
    objects,
    random_edits
);
