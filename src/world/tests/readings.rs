//! What the host reads of contacts, against statics.

use super::rig::*;
use crate::io::snapshot;
use crate::math::{Transform, Vector};
use crate::schema::{
    BodyDesc, BodyId, ContactState, Error, JointKind, MaterialDesc, Motion, Object, WorldDesc,
};
use crate::world::Command;

const ALL: BodyId = BodyId { bits: 0 };

fn points(rig: &Rig, body: BodyId) -> Vec<ContactState> {
    rig.contacts(body).unwrap().collect()
}

fn force(rig: &Rig, body: BodyId, other: BodyId) -> Vector {
    rig.contact_total(body, other).unwrap().force.into()
}

fn rough(friction: f64) -> MaterialDesc {
    MaterialDesc { friction, ..MaterialDesc::default() }
}

/// The ground, a scale of 20 kg on it, and 80 kg on that, 0.3 m off centre.
fn weighing(mut rig: Rig) -> (Rig, [BodyId; 3]) {
    let scale = rig.solid(placed(at(0.0, 0.0, 0.1), 20.0), cuboid(1.0, 1.0, 0.1));
    let ground = rig.ground();
    let load = rig.solid(placed(at(0.3, 0.0, 0.45), 80.0), cuboid(0.25, 0.25, 0.25));
    rig.run(2.0);
    (rig, [ground, scale, load])
}

#[test]
fn a_scale_reads_the_weight_awake_or_asleep_at_any_step() {
    for (time_step, sleeps) in STEPS.into_iter().flat_map(|step| [(step, false), (step, true)]) {
        let desc = WorldDesc { time_step, ..WorldDesc::default() };
        let (mut rig, [ground, scale, load]) =
            weighing(if sleeps { Rig::sleepy(desc) } else { Rig::with(desc) });
        assert_eq!(rig.is_asleep(load), Ok(sleeps));
        // A force is the same before the first step of another length.
        rig.change(Command::SetWorld(WorldDesc { time_step: 0.01, ..rig.desc() }));
        let weight = Vector::Z * GRAVITY;
        assert_close(force(&rig, scale, load), weight * -80.0, 0.1);
        assert_close(force(&rig, load, scale), weight * 80.0, 0.1);
        assert_close(force(&rig, ground, scale), weight * -100.0, 0.1);
        assert_close(force(&rig, scale, ALL), weight * 20.0, 0.1);
        assert_eq!(rig.contact_total(load, ground).unwrap().point_count, 0);
        assert_eq!(rig.contact_total(load, load).unwrap().point_count, 0);
        let total = rig.contact_total(scale, load).unwrap();
        assert_close(total.torque.into(), Vector::Y * 80.0 * GRAVITY * 0.3, 0.1);
        let total = rig.contact_total(scale, ALL).unwrap();
        assert_close(total.torque.into(), Vector::ZERO, 0.1);
        assert_near(total.normal_force, 180.0 * GRAVITY, 0.2);
        assert_eq!((total.point_count, points(&rig, scale).len(), points(&rig, ALL).len()), (8, 8, 8));
        for point in points(&rig, load) {
            assert_eq!((point.first.body, point.second.body), (scale, load));
            assert_close((Vector::from(point.point) - at(0.3, 0.0, 0.2)).abs(), at(0.25, 0.25, 0.0), 1e-4);
        }
        for point in points(&rig, scale) {
            let up = if point.first.body == ground { 1.0 } else { -1.0 };
            assert_eq!(point.second.body, scale);
            assert_close(point.normal.into(), Vector::Z * up, 1e-5);
            assert!(point.force.z * up > 0.0 && point.gap.abs() < 1e-4);
        }
    }
}

#[test]
fn a_box_on_a_slope_shows_its_friction_and_its_slip() {
    let (sine, cosine) = 0.4_f64.sin_cos();
    for (friction, far) in [(0.6, 0.0), (0.2, 0.0), (0.2, 6.5e6)] {
        let gravity = at(sine, 0.0, -cosine) * GRAVITY;
        let mut rig = Rig::with(WorldDesc { gravity: gravity.into(), ..WorldDesc::default() });
        rig.use_material(rough(friction));
        rig.wall(at(far, 0.0, -1.0), cuboid(20.0, 20.0, 1.0));
        let body = rig.solid(placed(at(far, 0.0, 0.2), 10.0), cuboid(0.5, 0.5, 0.2));
        rig.run(1.0);
        let start = rig.position(body);
        rig.step();
        let (held, weight) = (sine.min(friction * cosine), 10.0 * GRAVITY);
        assert_close(force(&rig, body, ALL), at(-held, 0.0, cosine) * weight, 0.05);
        let found = points(&rig, body);
        assert_eq!(found.len(), 4);
        let mut moment = Vector::ZERO;
        for point in found {
            assert_close(point.slip.into(), Vector::X * (sine - held) * GRAVITY * rig.time(), 2e-3);
            moment += (Vector::from(point.point) - start).cross(point.force.into());
        }
        assert_close(moment, Vector::ZERO, 0.05);
    }
}

#[test]
fn jaws_add_up_in_the_normal_force() {
    let mut rig = Rig::new();
    rig.use_material(rough(0.5));
    let log = rig.solid(placed(Vector::ZERO, 200.0), cuboid(0.2, 1.0, 0.2));
    let jaws = [-1.0, 1.0].map(|side| {
        let jaw = rig.solid(placed(Vector::X * 0.25 * side, 20.0), cuboid(0.05, 0.3, 0.3));
        let slider = rig.mount(JointKind::Slider, jaw, Vector::X);
        rig.drive(slider, -0.1 * side, 3e3);
        jaw
    });
    rig.run(1.0);
    let total = rig.contact_total(log, ALL).unwrap();
    assert_share(total.normal_force, 6e3, 1e-3);
    assert_close(total.force.into(), Vector::Z * 200.0 * GRAVITY, 1.0);
    assert_close(force(&rig, log, jaws[0]), at(3e3, 0.0, 100.0 * GRAVITY), 3.0);
}

#[test]
fn slip_is_measured_against_a_belt_and_a_moving_deck() {
    for is_belt in [false, true] {
        let mut rig = Rig::new();
        let [of_deck, of_belt] =
            if is_belt { [0.0, 2.0] } else { [2.0, 0.0] }.map(|x| at(x, 0.0, 0.0).into());
        rig.use_material(MaterialDesc { surface_velocity: of_belt, ..rough(0.2) });
        let motion = Motion::Kinematic as u32;
        let deck = BodyDesc { motion, velocity: of_deck, ..placed(Vector::NEG_Z, 0.0) };
        let deck = rig.solid(deck, cuboid(20.0, 2.0, 1.0));
        rig.use_material(rough(0.2));
        let body = rig.solid(placed(at(0.0, 0.0, 0.2), 10.0), cuboid(0.5, 0.5, 0.2));
        for expected in [2.0 - 0.1 * GRAVITY, 2.0 - 0.2 * GRAVITY, 0.0] {
            rig.run(0.5);
            assert_close(points(&rig, deck)[0].slip.into(), Vector::X * expected, 2e-3);
            assert_close(points(&rig, body)[0].slip.into(), Vector::NEG_X * expected, 2e-3);
        }
    }
}

#[test]
fn a_rolling_ball_has_a_torque_and_no_slip() {
    let mut rig = Rig::new();
    rig.use_material(MaterialDesc { rolling_resistance: 0.01, ..MaterialDesc::default() });
    rig.ground();
    let ball = rig.solid(placed(at(0.0, 0.0, 0.5), 10.0), sphere(0.5));
    rig.throw(ball, Vector::X * 2.0, Vector::Y * 4.0);
    rig.run(0.5);
    let spin = rig.velocity(ball).angular;
    rig.step();
    let point = points(&rig, ball)[0];
    assert_close(point.slip.into(), Vector::ZERO, 1e-3);
    assert_close(point.torque.into(), Vector::NEG_Y * 0.01 * 10.0 * GRAVITY, 0.01);
    // The ball's moment of inertia is 1.
    let torque = rig.contact_total(ball, ALL).unwrap().torque;
    assert_close(torque.into(), (rig.velocity(ball).angular - spin) * 60.0, 1e-3);
}

#[test]
fn a_gap_that_stays_open_is_not_read() {
    let mut rig = Rig::weightless();
    rig.ground();
    rig.solid(placed(at(0.0, 0.0, 0.501), 10.0), cuboid(0.5, 0.5, 0.5));
    rig.step();
    assert!(rig.stats().direct_contacts + rig.stats().iterative_contacts > 0);
    assert_eq!(points(&rig, ALL), []);
}

#[test]
fn readings_outlast_what_the_host_does_before_the_next_step() {
    for rig in [Rig::new(), Rig::sleepy(WorldDesc::default())] {
        let (mut rig, [ground, scale, load]) = weighing(rig);
        let (before, on_ground) = (points(&rig, ALL), points(&rig, ground));
        rig.put(load, askew());
        rig.put(ground, askew());
        rig.throw(scale, Vector::X, Vector::Z);
        assert_eq!(points(&rig, ALL), before);

        rig.change(Command::Destroy(Object::Body(load)));
        assert!(matches!(rig.contact_total(scale, load), Err(Error::StaleId { field }) if field == "other"));
        assert!(rig.contacts(load).is_err() && rig.contact_total(ALL, scale).is_err());
        assert_eq!(points(&rig, scale).len(), 4);
        let heirs = [0.0, 9.0].map(|x| rig.solid(placed(at(x, 0.0, 9.0), 1.0), sphere(0.1)));
        let mut copy = Rig::new();
        snapshot::restore(&mut copy, &snapshot::save(&rig)).unwrap();
        for rig in [&rig, &copy] {
            assert_eq!(heirs.map(|heir| points(rig, heir)), [[], []]);
            assert_eq!(points(rig, ground), on_ground);
        }
    }
}

#[test]
fn readings_follow_islands_as_they_sleep_and_wake() {
    let mut rig = Rig::sleepy(WorldDesc::default());
    let ground = rig.ground();
    let boxes = [1.0, 2.0, 3.0].map(|x| rig.solid(placed(at(x, 0.0, 0.2), x), cuboid(0.2, 0.2, 0.2)));
    let mut mass = 6.0;
    for (body, own) in boxes.into_iter().zip([1.0, 2.0, 3.0]) {
        rig.change(Command::Wake(body));
        rig.watch(2.0, |rig| assert_eq!(points(rig, body).len(), 4));
        assert_eq!(rig.is_asleep(body), Ok(true));
        assert_share(force(&rig, ground, ALL).z, -mass * GRAVITY, 1e-3);
        rig.put(body, Transform::from_translation(at(own, 0.0, 1e3)));
        rig.step();
        assert_eq!(points(&rig, body), []);
        mass -= own;
    }
}
