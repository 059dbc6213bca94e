//! Bad calls, hard hosts and damaged files. `tests/fuzz/run` takes the random ones much further.

use std::fs;
use std::path::Path;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{RngSeed, TestRunner};

use crate::harness;
use crate::support::{Program, files_in, number_of, releases};

const STAGE: &str = "tests/api/stage.json";

#[test]
fn every_function_refuses_every_bad_argument() {
    let output = Program::with_shared_library("tests/api/every_function.c").run(&[STAGE]);
    let header = fs::read_to_string("include/spook/spook.h").unwrap();
    let is_declaration = |line: &&str| line.starts_with(char::is_alphabetic) && line.contains("spook_");
    assert_eq!(number_of(&output, "functions:"), header.lines().filter(is_declaration).count() as f64);
    assert!(number_of(&output, "refusals:") > 10_000.0, "{output}");
}

#[test]
fn random_calls_break_nothing() {
    let output = Program::with_shared_library("tests/api/random_calls.c").run(&[STAGE, "0", "100"]);
    assert!(number_of(&output, "successes:") > 5_000.0, "{output}");
}

/// `SPOOK_TEST_LOCALE` adds a locale with a decimal comma, which not every machine has.
#[test]
fn hostile_hosts_get_the_same_results() {
    let locale = std::env::var("SPOOK_TEST_LOCALE");
    let arguments: Vec<&str> = [STAGE].into_iter().chain(locale.as_deref()).collect();
    Program::with_shared_library("tests/api/hostile_hosts.c").run(&arguments);
}

/// Changes a few bytes of each good file in many ways. Returns whether some were refused, and some accepted.
fn damage(files: Vec<Vec<u8>>, cases: u32, open: fn(&[u8]) -> bool) -> [bool; 2] {
    let byte = prop_oneof![any::<u8>(), 0..4_u8, b'0'..=b'9'];
    let edits = prop::collection::vec((any::<Index>(), byte), 1..4);
    let outcomes = std::cell::Cell::new([false; 2]);
    for (index, good) in files.iter().enumerate() {
        assert!(open(good), "file {index}: {}", harness::last_error());
        let mut config = ProptestConfig {
            cases,
            failure_persistence: None,
            max_shrink_iters: 8,
            ..ProptestConfig::default()
        };
        if config.rng_seed == RngSeed::Random {
            config.rng_seed = RngSeed::Fixed(1);
        }
        let result = TestRunner::new(config).run(&edits, |edits| {
            let (mut bytes, mut seen) = (good.clone(), outcomes.get());
            edits.iter().for_each(|(place, byte)| *place.get_mut(&mut bytes) = *byte);
            seen[usize::from(open(&bytes))] = true;
            outcomes.set(seen);
            Ok(())
        });
        result.unwrap_or_else(|failure| panic!("file {index}: {failure}"));
    }
    outcomes.get()
}

fn read_all(folder: impl AsRef<Path>, extension: &str) -> Vec<Vec<u8>> {
    files_in(folder, extension).into_iter().map(|path| fs::read(path).unwrap()).collect()
}

fn stored(extension: &str) -> Vec<Vec<u8>> {
    let files = releases().into_iter().flat_map(|release| read_all(release, extension));
    files.map(|file| harness::with_other_release(&file)).collect()
}

#[test]
fn damaged_scenes_break_nothing() {
    let scenes = [read_all("tests/fuzz/seeds", "json"), vec![fs::read(STAGE).unwrap()]].concat();
    assert_eq!(damage(scenes, 200, harness::scene), [true; 2]);
}

#[test]
fn damaged_models_break_nothing() {
    assert_eq!(damage(read_all("tests/fuzz/seeds", "urdf"), 100, harness::urdf), [true; 2]);
}

#[test]
fn damaged_snapshots_and_shapes_break_nothing() {
    let with_own_cache = |file: Vec<u8>| {
        let mut world = harness::World::new();
        assert!(harness::accepted(world.restore(&file)));
        [file, world.save()]
    };
    let snapshots = stored("snapshot").into_iter().flat_map(with_own_cache).collect();
    assert_eq!(damage(snapshots, 50, harness::snapshot), [true; 2]);
    assert_eq!(damage(stored("shape"), 20, harness::snapshot), [true; 2]);
}

/// A recording opens up to its damage, so none need be refused.
#[test]
fn damaged_recordings_break_nothing() {
    assert!(damage(stored("recording"), 10, harness::recording)[1]);
}
