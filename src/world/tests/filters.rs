//! Which colliders meet.

use super::rig::*;
use crate::io::snapshot;
use crate::math::{Transform, Vector};
use crate::schema::{BodyId, ColliderPair, Object, WorldDesc};
use crate::world::Command;

/// A shelf with its top at z = 2 over the ground, and a crate on it.
fn shelved(mut rig: Rig) -> (Rig, [BodyId; 2]) {
    rig.ground();
    let shelf = rig.wall(at(0.0, 0.0, 1.9), cuboid(2.0, 2.0, 0.1));
    let body = rig.solid(placed(at(0.0, 0.0, 2.2), 10.0), cuboid(0.2, 0.2, 0.2));
    rig.edit_collider_of(body, |desc| desc.groups = 0b11);
    (rig, [shelf, body])
}

fn switch(rig: &mut Rig, bodies: [BodyId; 2], enabled: bool) {
    let [first, second] = bodies.map(|body| rig.collider_of(body));
    rig.change(Command::SwitchPairs { pairs: &[ColliderPair { first, second }], enabled });
}

#[track_caller]
fn assert_held(rig: &mut Rig, body: BodyId, is_held: bool) {
    rig.run(2.0);
    assert_near(rig.position(body).z, if is_held { 2.2 } else { 0.2 }, 1e-3);
}

#[test]
fn each_mask_must_have_a_group_of_the_other() {
    let top = 1 << 31;
    for (groups, mask, own_mask, is_held) in [
        (top, 0b10, top | 1, true),
        (0b110, u32::MAX, 0b11, true),
        (0b100, u32::MAX, 0b11, false),
        (1, 0b100, u32::MAX, false),
        (0, u32::MAX, u32::MAX, false),
    ] {
        let (mut rig, [shelf, body]) = shelved(Rig::new());
        rig.edit_collider_of(shelf, |desc| (desc.groups, desc.mask) = (groups, mask));
        rig.edit_collider_of(body, |desc| desc.mask = own_mask);
        assert_held(&mut rig, body, is_held);
    }
}

#[test]
fn a_filter_takes_effect_in_the_next_step_awake_or_asleep() {
    let filters: [fn(&mut Rig, [BodyId; 2], bool); 5] = [
        |rig, [shelf, _], meets| rig.edit_collider_of(shelf, |desc| desc.groups = meets.into()),
        |rig, [shelf, _], meets| rig.edit_collider_of(shelf, |desc| desc.is_sensor = (!meets).into()),
        |rig, bodies, meets| switch(rig, bodies, meets),
        |rig, [shelf, body], meets| switch(rig, [body, shelf], meets),
        |rig, bodies, meets| {
            bodies.into_iter().for_each(|body| rig.redescribe(body, |desc| desc.group = (!meets).into()))
        },
    ];
    for (index, filter) in filters.into_iter().enumerate() {
        for rig in [Rig::new(), Rig::sleepy(WorldDesc::default())] {
            let (mut rig, bodies @ [shelf, body]) = shelved(rig);
            assert_held(&mut rig, body, true);
            filter(&mut rig, bodies, false);
            rig.step();
            assert_near(rig.velocity(body).linear.z, -GRAVITY / 60.0, 1e-4);
            assert_held(&mut rig, body, false);

            // The shelf now cuts 20 mm into the crate's side.
            rig.put(shelf, Transform::from_translation(at(2.18, 0.0, 0.2)));
            rig.run(2.0);
            assert_near(rig.position(body).x, 0.0, 1e-4);
            filter(&mut rig, bodies, true);
            rig.run(1.0);
            assert!(rig.position(body).x < -0.019, "filter {index} left it at {}", rig.position(body));
        }
    }
}

#[test]
fn a_switched_pair_is_saved_and_goes_with_its_collider() {
    let (mut rig, bodies @ [shelf, body]) = shelved(Rig::new());
    switch(&mut rig, bodies, false);
    switch(&mut rig, [body, shelf], false);
    rig.edit_collider_of(body, |desc| desc.user_data = 1);
    assert_eq!(rig.disabled_pairs().count(), 1);
    let mut copy = Rig::new();
    snapshot::restore(&mut copy, &snapshot::save(&rig)).unwrap();
    assert_held(&mut copy, body, false);

    rig.change(Command::Destroy(Object::Collider(rig.collider_of(shelf))));
    rig.add_shape(shelf, cuboid(2.0, 2.0, 0.1), Transform::IDENTITY);
    assert_eq!(rig.disabled_pairs().count(), 0);
    assert_held(&mut rig, body, true);
}

#[test]
fn a_list_with_a_bad_pair_switches_none() {
    let (mut rig, bodies) = shelved(Rig::new());
    let [first, second] = bodies.map(|body| rig.collider_of(body));
    let pairs = [ColliderPair { first, second }, ColliderPair { first, second: first }];
    let error = rig.apply(Command::SwitchPairs { pairs: &pairs, enabled: false }).unwrap_err();
    assert!(error.to_string().contains("pairs[1].second"), "{error}");
    assert_held(&mut rig, bodies[1], true);
}

#[test]
fn a_sensor_has_no_mass() {
    let mut rig = Rig::new();
    let body = rig.solid(placed(Vector::ZERO, 0.0), sphere(3.0));
    rig.add_shape(body, cuboid(0.5, 0.5, 0.5), Transform::from_translation(Vector::X));
    rig.edit_collider_of(body, |desc| desc.is_sensor = 1);
    let found = rig.mass_properties(body).unwrap();
    assert_share(found.mass, crate::schema::MaterialDesc::default().density, 1e-12);
    assert_close(found.center_of_mass.into(), Vector::X, 1e-12);
}
