//! Worlds past the limits on contacts.

use super::rig::*;
use crate::schema::{WarningKind, WorldDesc};

fn crowded(thread_count: u32) -> Rig {
    let mut rig = Rig::with(WorldDesc { thread_count, ..WorldDesc::default() });
    rig.ground();
    (0..1500).for_each(|_| _ = rig.solid(placed(at(0.0, 0.0, 0.5), 1.0), sphere(0.5)));
    rig
}

#[test]
fn the_rest_of_the_world_keeps_its_contacts() {
    let mut rig = crowded(1);
    let stack = [0.5, 1.5].map(|height| rig.solid(placed(at(9.0, 0.0, height), 1.0), cuboid(0.5, 0.5, 0.5)));
    rig.run(0.1);
    let warned = || rig.warnings().iter().filter(|warning| warning.kind == WarningKind::Crowded as u32);
    assert!(warned().count() > 0 && warned().all(|warning| !stack.contains(&warning.body)));
    assert_near(rig.position(stack[1]).z, 1.5, 1e-4);
    // Even the most crowded keep the ground.
    assert!(warned().all(|warning| rig.position(warning.body).z > 0.499));
}

#[test]
fn a_crowd_repeats_on_any_threads_and_after_a_rewind() {
    let (mut alone, mut shared) = (crowded(1), crowded(3));
    shared.step();
    let point = shared.rewind_point();
    shared.step();
    shared.rewind(point);
    shared.step();
    (0..2).for_each(|_| alone.step());
    assert_eq!(alone.state_hash(), shared.state_hash());
}
