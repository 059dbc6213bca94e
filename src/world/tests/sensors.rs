//! What enters and leaves sensors.

use super::event_log::{Log, colliders};
use super::rig::*;
use crate::io::snapshot;
use crate::math::{Transform, Vector};
use crate::schema::EventKind::{Enter, Leave};
use crate::schema::{
    BodyDesc, BodyId, BodyUpdate, ColliderId, ColliderPair, Motion, Object, ShapeDesc, ShapeKind, WorldDesc,
};
use crate::world::Command;

fn moving(motion: Motion, position: Vector) -> BodyDesc {
    BodyDesc { motion: motion as u32, ..placed(position, 1.0) }
}

fn sensor(rig: &mut Rig, desc: BodyDesc, shape: ShapeDesc) -> BodyId {
    let body = rig.solid(desc, shape);
    rig.edit_collider_of(body, |desc| (desc.is_sensor, desc.user_data) = (1, 3));
    body
}

fn sensed(rig: &Rig, sensor: BodyId) -> Vec<ColliderId> {
    rig.sensed_colliders(rig.collider_of(sensor)).unwrap().collect()
}

#[test]
fn a_ball_enters_and_leaves_in_the_steps_that_take_it_across() {
    for (motion, far) in [(Motion::Dynamic, 0.0), (Motion::Kinematic, 0.0), (Motion::Dynamic, 6.5e6)] {
        let mut rig = Rig::weightless();
        let ball = rig.solid(moving(motion, at(far - 2.01, 0.0, 0.0)), sphere(0.25));
        let gate = sensor(&mut rig, moving(Motion::Static, at(far, 0.0, 0.0)), cuboid(0.5, 1.0, 1.0));
        rig.throw(ball, Vector::X * 3.0, Vector::ZERO);
        let mut log = Log::default();
        rig.watch(1.5, |rig| {
            log.note(rig);
            assert_eq!(sensed(rig, gate).len(), usize::from((rig.position(ball).x - far).abs() < 0.75));
        });
        assert_eq!(log.events.iter().map(|event| event.step).collect::<Vec<_>>(), [26, 56]);
        for event in log.events {
            assert_eq!(colliders(&event), [gate, ball].map(|body| rig.collider_of(body)));
            assert_eq!((event.first.body, event.first.user_data, event.second.body), (gate, 3, ball));
        }
        assert_eq!(rig.velocity(ball).linear, Vector::X * 3.0);
    }
}

#[test]
fn a_sensor_passes_over_static_colliders_other_sensors_and_its_own_body() {
    let mut rig = Rig::weightless();
    let own = sensor(&mut rig, moving(Motion::Dynamic, Vector::ZERO), sphere(2.0));
    rig.add_shape(own, sphere(0.1), Transform::IDENTITY);
    let wall = rig.wall(Vector::X, sphere(0.1));
    sensor(&mut rig, moving(Motion::Kinematic, Vector::Y), sphere(0.1));
    assert_eq!(Log::default().run(&mut rig, 0.1), []);
    let error = rig.sensed_colliders(rig.collider_of(wall)).err().unwrap();
    assert!(error.to_string().contains("no sensor"), "{error}");
}

#[test]
fn a_bullet_enters_and_leaves_in_one_step_unless_it_misses() {
    let cases = [
        (sphere(0.01), Vector::ZERO),
        (sphere(0.01), Vector::Y * 900.0),
        (cuboid(0.02, 0.01, 0.01), Vector::ZERO),
    ];
    for ((shape, spin), speed) in cases.into_iter().flat_map(|case| [30.0, 800.0].map(|speed| (case, speed)))
    {
        for (clearance, expected) in [(-1e-3, &[Enter, Leave][..]), (1e-3, &[])] {
            for is_sensor_moving in [false, true] {
                let mut rig = Rig::weightless();
                let screen =
                    sensor(&mut rig, moving(Motion::Kinematic, Vector::ZERO), cuboid(1e-3, 1.0, 1.0));
                let bullet = rig.solid(placed(at(-0.023 * speed, 0.0, 1.01 + clearance), 0.01), shape);
                let velocity = Vector::X * speed;
                rig.throw(bullet, if is_sensor_moving { Vector::ZERO } else { velocity }, spin);
                rig.throw(screen, if is_sensor_moving { -velocity } else { Vector::ZERO }, Vector::ZERO);
                let mut log = Log::default();
                assert_eq!(log.run(&mut rig, 0.1), expected, "{speed} m/s, {spin}, {clearance} m");
                assert!(log.events.iter().all(|event| event.step == 2));
            }
        }
    }
}

#[test]
fn a_turning_beam_meets_what_is_on_its_arc_and_not_what_is_on_its_chord() {
    for (radius, expected) in [(2.0, &[Enter, Leave][..]), (2.0 * 0.5_f64.cos(), &[]), (2.2, &[])] {
        for is_beam_sensor in [false, true] {
            let mut rig = Rig::weightless();
            let beam = rig.make(Command::CreateBody(moving(Motion::Kinematic, Vector::ZERO)));
            rig.add_shape(beam, cuboid(0.1, 0.01, 0.01), Transform::from_translation(Vector::X * 2.0));
            let position = at(0.5_f64.cos(), 0.5_f64.sin(), 0.0) * radius;
            let post = rig.solid(moving(Motion::Kinematic, position), sphere(0.02));
            rig.edit_collider_of(if is_beam_sensor { beam } else { post }, |desc| desc.is_sensor = 1);
            let orientation = Some(Transform::new(Vector::ZERO, Vector::Z).rotation.into());
            rig.change(Command::SetTargets(&[BodyUpdate {
                body: beam,
                orientation,
                ..BodyUpdate::default()
            }]));
            assert_eq!(Log::default().run(&mut rig, 0.1), expected, "at {radius} m");
        }
    }
}

#[test]
fn a_body_that_is_struck_into_a_sensor_enters_in_that_step() {
    let mut rig = Rig::weightless();
    let ram = rig.solid(moving(Motion::Kinematic, at(-0.6, 0.0, 0.0)), cuboid(0.5, 0.5, 0.5));
    let ball = rig.solid(placed(Vector::ZERO, 1.0), sphere(0.1));
    let goal = sensor(&mut rig, moving(Motion::Static, at(0.55, 0.0, 0.0)), sphere(0.05));
    rig.throw(ram, Vector::X * 30.0, Vector::ZERO);
    assert_eq!(Log::default().step(&mut rig), [Enter]);
    assert_eq!(sensed(&rig, goal), [rig.collider_of(ball)]);
}

#[test]
fn a_jump_across_a_sensor_is_no_passage() {
    let mut rig = Rig::weightless();
    sensor(&mut rig, moving(Motion::Static, Vector::ZERO), sphere(1.0));
    let ball = rig.solid(placed(Vector::X * -3.0, 1.0), sphere(0.1));
    rig.throw(ball, Vector::X, Vector::ZERO);
    let mut log = Log::default();
    log.step(&mut rig);
    rig.put(ball, Transform::from_translation(Vector::X * 3.0));
    log.step(&mut rig);
    assert_eq!(log.events, []);
}

#[test]
fn a_sensor_that_drives_past_finds_sleepers_and_lets_them_sleep() {
    let mut rig = Rig::sleepy(WorldDesc::default());
    rig.ground();
    let crates = [2.0, 4.0, 6.0].map(|x| rig.solid(placed(at(x, 0.0, 0.2), 5.0), cuboid(0.2, 0.2, 0.2)));
    rig.run(2.0);
    let scanner = sensor(&mut rig, moving(Motion::Kinematic, at(0.0, 0.0, 0.2)), sphere(0.5));
    rig.throw(scanner, Vector::X * 3.0, Vector::ZERO);
    let mut log = Log::default();
    rig.watch(2.0, |rig| {
        log.note(rig);
        assert_eq!(rig.stats().sleeping_bodies, 3);
    });
    assert_eq!(log.of(Enter).iter().map(|event| event.second.body).collect::<Vec<_>>(), crates);
    assert_eq!(sensed(&rig, scanner), [rig.collider_of(crates[2])]);

    let mut copy = Rig::new();
    snapshot::restore(&mut copy, &snapshot::save(&rig)).unwrap();
    assert_eq!(sensed(&copy, scanner), sensed(&rig, scanner));
    assert_eq!(log.clone().run(&mut copy, 1.0), [Leave]);
    assert_eq!(log.run(&mut rig, 1.0), [Leave]);
}

#[test]
fn whatever_takes_a_collider_out_makes_it_leave_at_once() {
    let ways: [fn(&mut Rig, [BodyId; 2]); 10] = [
        |rig, [zone, _]| rig.change(Command::Destroy(Object::Body(zone))),
        |rig, [_, body]| rig.change(Command::Destroy(Object::Body(body))),
        |rig, [zone, _]| rig.edit_collider_of(zone, |desc| desc.mask = 2),
        |rig, [zone, _]| rig.edit_collider_of(zone, |desc| desc.is_sensor = 0),
        |rig, [zone, _]| rig.edit_collider_of(zone, |desc| desc.scale = Vector::splat(0.1).into()),
        |rig, [zone, _]| rig.put(zone, askew()),
        |rig, [_, body]| rig.put(body, askew()),
        |rig, [_, body]| rig.edit_collider_of(body, |desc| desc.is_sensor = 1),
        |rig, [_, body]| rig.redescribe(body, |desc| desc.motion = Motion::Static as u32),
        |rig, bodies| {
            let [first, second] = bodies.map(|body| rig.collider_of(body));
            rig.change(Command::SwitchPairs { pairs: &[ColliderPair { first, second }], enabled: false });
        },
    ];
    for (index, way) in ways.into_iter().enumerate() {
        for mut rig in [Rig::new(), Rig::sleepy(WorldDesc::default())] {
            rig.ground();
            let zone = sensor(&mut rig, moving(Motion::Static, at(0.5, 0.0, 0.2)), sphere(0.4));
            let body = rig.solid(placed(at(0.0, 0.0, 0.2), 5.0), cuboid(0.2, 0.2, 0.2));
            let mut log = Log::default();
            assert_eq!(log.run(&mut rig, 1.0), [Enter]);
            rig.change(Command::Wake(body));
            assert_eq!(log.run(&mut rig, 1.0), []);
            way(&mut rig, [zone, body]);
            assert_eq!(log.step(&mut rig), [Leave], "way {index}");
            assert_eq!(
                (log.events[1].first, log.events[1].second),
                (log.events[0].first, log.events[0].second)
            );
        }
    }
}

#[test]
fn a_new_collider_in_the_same_slot_enters_afresh() {
    let mut rig = Rig::weightless();
    let zone = sensor(&mut rig, moving(Motion::Static, Vector::ZERO), sphere(1.0));
    let old = rig.solid(placed(Vector::ZERO, 1.0), sphere(0.1));
    let mut log = Log::default();
    log.step(&mut rig);
    rig.change(Command::Destroy(Object::Body(old)));
    let new = rig.solid(placed(Vector::ZERO, 1.0), sphere(0.1));
    assert_eq!(sensed(&rig, zone), []);
    assert_eq!(log.step(&mut rig), [Enter, Leave]);
    assert_eq!([0, 1].map(|index| rig.events()[index].second.body), [new, old]);
}

#[test]
fn a_box_that_slides_flush_over_a_sensor_enters_once() {
    let mut rig = Rig::new();
    rig.ground();
    sensor(&mut rig, moving(Motion::Static, at(0.0, 0.0, -0.5)), cuboid(20.0, 20.0, 0.5));
    let body = rig.solid(placed(at(0.0, 0.0, 0.25), 5.0), cuboid(0.4, 0.4, 0.2));
    rig.throw(body, Vector::X * 5.0, Vector::Z * 3.0);
    assert_eq!(Log::default().run(&mut rig, 3.0), [Enter]);
}

#[test]
fn a_plane_senses_all_that_is_under_it() {
    let mut rig = Rig::new();
    let plane = ShapeDesc { kind: ShapeKind::Plane as u32, ..ShapeDesc::default() };
    sensor(&mut rig, moving(Motion::Static, Vector::ZERO), plane);
    rig.solid(placed(at(300.0, 0.0, 5.0), 1.0), sphere(0.1));
    let mut log = Log::default();
    assert_eq!(log.run(&mut rig, 3.0), [Enter]);
    assert_near(log.events[0].step as f64 / 60.0, (2.0 * 4.9 / GRAVITY).sqrt(), 1.0 / 60.0);
}
