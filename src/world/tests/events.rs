//! When contacts begin and end.

use super::event_log::{EVERYTHING, Log, colliders};
use super::rig::*;
use crate::io::snapshot;
use crate::math::{Transform, Vector};
use crate::schema::EventKind::{Begin, End, Impact};
use crate::schema::{
    BodyDesc, BodyId, ColliderPair, ContactEvent, MaterialDesc, Motion, NO_TRIANGLE, Object, Reports,
    WorldDesc,
};
use crate::world::Command;

/// The ground, and a crate on it whose begin has been raised.
fn resting_crate(mut rig: Rig) -> (Rig, Log, [BodyId; 2]) {
    let ground = rig.ground();
    let body = rig.solid(placed(at(0.0, 0.0, 0.5), 50.0), cuboid(0.5, 0.5, 0.5));
    rig.edit_collider_of(ground, |desc| desc.user_data = 7);
    rig.edit_collider_of(body, |desc| (desc.events, desc.user_data) = (EVERYTHING, 8));
    let mut log = Log::default();
    assert_eq!(log.run(&mut rig, 2.0), [Begin]);
    (rig, log, [ground, body])
}

fn sleepy() -> Rig {
    Rig::sleepy(WorldDesc::default())
}

/// Boxes and balls that fall into a heap between four walls.
fn heap(desc: WorldDesc) -> Rig {
    let mut rig = Rig::sleepy(desc);
    rig.use_material(MaterialDesc { rolling_resistance: 0.02, ..MaterialDesc::default() });
    rig.ground();
    for side in [-1.0, 1.0] {
        rig.wall(at(side, 0.0, 1.0), cuboid(0.2, 1.0, 1.0));
        rig.wall(at(0.0, side, 1.0), cuboid(1.0, 0.2, 1.0));
    }
    for index in 0..36 {
        let [x, y, z] = [index % 3, index / 3 % 3, index / 9].map(f64::from);
        let position = at(0.5 * x - 0.55 + 0.03 * z, 0.5 * y - 0.45 - 0.03 * z, 0.4 + 0.5 * z);
        let pose = Transform::new(position, at(x, z, y) * 0.7).into();
        let shape = if index % 4 == 0 { sphere(0.2) } else { cuboid(0.17, 0.12, 0.1) };
        let body = rig.solid(BodyDesc { pose, ..BodyDesc::default() }, shape);
        rig.listen(body);
    }
    rig
}

#[test]
fn a_bounce_begins_strikes_and_ends() {
    for time_step in STEPS {
        let mut rig = Rig::stepping(time_step);
        rig.use_material(MaterialDesc { restitution: 0.6, ..MaterialDesc::default() });
        let (rubber, ground) = (rig.material, rig.ground());
        rig.use_material(MaterialDesc { restitution: 0.6, ..MaterialDesc::default() });
        let ball = rig.solid(placed(at(3.0, 4.0, 2.1), 2.0), sphere(0.1));
        rig.edit_collider_of(ball, |desc| (desc.events, desc.user_data) = (EVERYTHING, 42));
        let mut log = Log::default();
        assert_eq!(log.run(&mut rig, 1.0), [Begin, Impact, End]);
        assert_near(log.events[0].step as f64 * time_step, (4.0 / GRAVITY).sqrt(), time_step);
        assert_eq!(log.events[1].step, log.events[0].step + 1);
        for event @ ContactEvent { first, second, .. } in &log.events {
            assert_eq!(colliders(event), [rig.collider_of(ground), rig.collider_of(ball)]);
            assert_eq!((first.body, first.material, first.user_data), (ground, rubber, 0));
            assert_eq!((second.body, second.material, second.user_data), (ball, rig.material, 42));
            assert_eq!([first.triangle, second.triangle], [NO_TRIANGLE; 2]);
            assert_close(event.normal.into(), Vector::Z, 1e-9);
            assert_close(event.point.into(), at(3.0, 4.0, 0.0), 1e-3);
        }
    }
}

#[test]
fn a_miss_by_a_millimetre_raises_nothing() {
    for speed in [0.3, 3.0, 30.0, 100.0] {
        for (obstacle, shape) in [sphere(0.5), cuboid(0.5, 0.5, 0.5)]
            .into_iter()
            .flat_map(|obstacle| [(obstacle, sphere(0.2)), (obstacle, cuboid(0.2, 0.2, 0.2))])
        {
            for (clearance, is_hit) in [(1e-3, false), (-0.05, true)] {
                let mut rig = Rig::weightless();
                rig.wall(Vector::ZERO, obstacle);
                let start = -0.9 - speed * 0.043;
                let body = rig.solid(placed(at(start, 0.0, 0.7 + clearance), 1.0), shape);
                rig.listen(body);
                rig.throw(body, Vector::X * speed, Vector::ZERO);
                let raised = Log::default().run(&mut rig, 0.1 - 2.0 * start / speed);
                assert_eq!(!raised.is_empty(), is_hit, "{speed} m/s, {obstacle:?}, {shape:?}: {raised:?}");
            }
        }
    }
}

#[test]
fn a_body_that_rests_a_millimetre_away_does_not_touch() {
    let mut rig = Rig::new();
    rig.ground();
    let wall = rig.wall(at(1.0, 0.0, 1.0), cuboid(0.5, 2.0, 1.0));
    rig.listen(wall);
    let body = rig.solid(placed(at(-0.001, 0.0, 0.5), 50.0), cuboid(0.5, 0.5, 0.5));
    let mut log = Log::default();
    assert_eq!(log.run(&mut rig, 0.5), []);
    rig.put(body, Transform::from_translation(at(0.0, 0.0, 0.5)));
    assert_eq!(log.run(&mut rig, 0.5), [Begin]);
    rig.put(body, Transform::from_translation(at(-0.001, 0.0, 0.5)));
    assert_eq!(log.run(&mut rig, 0.5), [End]);
}

#[test]
fn a_scrape_with_hops_begins_and_ends_once() {
    for time_step in STEPS {
        let mut rig = Rig::stepping(time_step);
        rig.use_material(MaterialDesc { friction: 0.1, ..MaterialDesc::default() });
        rig.wall(at(9.0, 0.0, -1.0), cuboid(10.0, 5.0, 1.0));
        let body = rig.solid(placed(at(0.0, 0.0, 0.2), 50.0), cuboid(0.5, 0.4, 0.2));
        rig.edit_collider_of(body, |desc| desc.events = Reports::Contacts as u32);
        rig.throw(body, Vector::X * 8.0, Vector::Z);
        let (mut log, mut highest) = (Log::default(), 0.0_f64);
        for _ in 0..10 {
            rig.watch(0.2, |rig| {
                log.note(rig);
                highest = highest.max(rig.position(body).z - 0.2);
            });
            let velocity = rig.velocity(body);
            rig.throw(body, velocity.linear + Vector::Z * 0.42, velocity.angular);
        }
        log.run(&mut rig, 2.0);
        assert!(highest > 2e-3 && rig.position(body).z < -1.0, "it hopped {highest} m");
        assert_eq!((log.of(Begin).len(), log.of(End).len()), (1, 1));
        assert_near(log.of(End)[0].point.x, 19.0, 0.7);
    }
}

#[test]
fn a_resting_heap_raises_nothing_awake_or_asleep() {
    for sleep_speed in [0.0, WorldDesc::default().sleep_speed] {
        let (mut rig, mut log) = (heap(WorldDesc { sleep_speed, ..WorldDesc::default() }), Log::default());
        log.run(&mut rig, 5.0);
        assert!(log.open.len() > 36 && rig.top_speed() < 1e-3, "{} m/s", rig.top_speed());
        assert_eq!(log.run(&mut rig, 2.0), []);
        for body in rig.bodies().collect::<Vec<_>>() {
            rig.change(Command::Wake(body));
        }
        assert_eq!(log.run(&mut rig, 2.0), []);
    }
}

#[test]
fn whatever_removes_a_contact_ends_it_at_once() {
    let ways: [fn(&mut Rig, [BodyId; 2]); 11] = [
        |rig, [_, body]| rig.change(Command::Destroy(Object::Body(body))),
        |rig, [ground, _]| rig.change(Command::Destroy(Object::Body(ground))),
        |rig, [_, body]| rig.change(Command::Destroy(Object::Collider(rig.collider_of(body)))),
        |rig, [ground, _]| rig.edit_collider_of(ground, |desc| desc.mask = 2),
        |rig, [_, body]| rig.edit_collider_of(body, |desc| desc.events = Reports::Impacts as u32),
        |rig, [ground, _]| rig.edit_collider_of(ground, |desc| desc.is_sensor = 1),
        |rig, [_, body]| rig.redescribe(body, |desc| desc.motion = Motion::Static as u32),
        |rig, [_, body]| rig.redescribe(body, |desc| desc.motion = Motion::Kinematic as u32),
        |rig, [_, body]| rig.put(body, Transform::from_translation(at(0.0, 0.0, 20.0))),
        |rig, [ground, _]| rig.put(ground, Transform::from_translation(at(0.0, 0.0, -20.0))),
        |rig, bodies| {
            let [first, second] = bodies.map(|body| rig.collider_of(body));
            rig.change(Command::SwitchPairs { pairs: &[ColliderPair { first, second }], enabled: false });
        },
    ];
    for (index, way) in ways.into_iter().enumerate() {
        for is_asleep in [false, true] {
            let (mut rig, mut log, bodies) = resting_crate(if is_asleep { sleepy() } else { Rig::new() });
            assert_eq!(rig.is_asleep(bodies[1]), Ok(is_asleep));
            way(&mut rig, bodies);
            assert!(log.step(&mut rig).contains(&End), "way {index}, asleep: {is_asleep}");
            log.run(&mut rig, 0.5);
            let (&[begin], &[end]) = (&log.of(Begin)[..], &log.of(End)[..]) else { panic!("way {index}") };
            assert_eq!((end.first, end.second), (begin.first, begin.second));
            assert_eq!([end.first.user_data, end.second.user_data], [7, 8]);
        }
    }
}

#[test]
fn a_new_collider_in_the_same_slot_is_another() {
    for rig in [Rig::new(), sleepy()] {
        let (mut rig, mut log, [_, body]) = resting_crate(rig);
        let old = rig.collider_of(body);
        rig.change(Command::Destroy(Object::Collider(old)));
        let new = rig.add_shape(body, cuboid(0.5, 0.5, 0.5), Transform::IDENTITY);
        rig.listen(body);
        assert_eq!(log.step(&mut rig), [Begin, End]);
        let sides = [0, 1].map(|index| rig.events()[index].second);
        assert_eq!(sides.map(|side| (side.collider, side.user_data)), [(new, 0), (old, 8)]);
    }
}

#[test]
fn either_collider_may_opt_in_while_they_touch() {
    for mut rig in [Rig::new(), sleepy()] {
        let ground = rig.ground();
        let body = rig.solid(placed(at(0.0, 0.0, 0.6), 50.0), cuboid(0.5, 0.5, 0.5));
        let mut log = Log::default();
        assert_eq!(log.run(&mut rig, 2.0), []);
        rig.listen(ground);
        assert_eq!(log.step(&mut rig), [Begin]);
        log.run(&mut rig, 2.0);
        rig.listen(body);
        rig.edit_collider_of(ground, |desc| desc.events = 0);
        assert_eq!(log.run(&mut rig, 2.0), []);
        rig.edit_collider_of(body, |desc| (desc.events, desc.user_data) = (0, 5));
        assert_eq!(log.step(&mut rig), [End]);
        assert_eq!(rig.events()[0].second.user_data, 5);
    }
}

#[test]
fn settling_hides_no_end() {
    let (mut rig, mut log, [ground, body]) = resting_crate(sleepy());
    rig.wall(at(0.0, 0.0, -1.5), cuboid(5.0, 5.0, 1.0));
    rig.change(Command::Destroy(Object::Body(ground)));
    assert_eq!(rig.settle(1e-4, 10_000).unwrap().settled, 1);
    assert_near(rig.position(body).z, 0.0, 1e-3);
    assert_eq!(log.run(&mut rig, 1.0), [Begin, End]);
}

#[test]
fn events_are_the_same_on_any_thread_count_and_after_a_restore() {
    let mut rig = heap(WorldDesc::default());
    let mut log = Log::default();
    log.run(&mut rig, 0.55);
    assert!(!rig.events().is_empty());
    let mut copy = Rig::with(WorldDesc { thread_count: 2, ..WorldDesc::default() });
    snapshot::restore(&mut copy, &snapshot::save(&rig)).unwrap();
    assert_eq!(copy.events(), rig.events());
    let mut copied = log.clone();
    assert!(log.run(&mut rig, 1.0).len() > 50);
    copied.run(&mut copy, 1.0);
    assert!(copied.events == log.events);
}
