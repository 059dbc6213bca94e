//! The speed and the impulse that an impact reports.

use super::event_log::Log;
use super::rig::*;
use crate::math::{Transform, Vector};
use crate::schema::EventKind::{Begin, End, Impact};
use crate::schema::{BodyDesc, ContactEvent, JointKind, MaterialDesc, Object, Reports, ShapeDesc, ShapeKind};
use crate::world::Command;

fn bouncy(restitution: f64) -> MaterialDesc {
    MaterialDesc { restitution, ..MaterialDesc::default() }
}

#[track_caller]
fn only_impact(log: &Log) -> ContactEvent {
    let impacts = log.of(Impact);
    assert_eq!(impacts.len(), 1, "{impacts:#?}");
    impacts[0]
}

/// A velocity is half a step behind its pose, so a body that is let go at the top has half a step's gain upwards.
fn let_go(rig: &mut Rig, desc: BodyDesc, shape: ShapeDesc) {
    let velocity = (Vector::Z * GRAVITY * rig.desc().time_step / 2.0).into();
    let body = rig.solid(BodyDesc { velocity, ..desc }, shape);
    rig.listen(body);
}

#[test]
fn a_dropped_body_reports_its_speed_and_its_whole_impulse() {
    for time_step in STEPS {
        for (restitution, height) in
            [0.0, 0.5, 0.9].into_iter().flat_map(|e| [0.3, 1.0, 1.04, 7.0].map(|h| (e, h)))
        {
            for shape in [sphere(0.2), cuboid(0.5, 0.3, 0.2)] {
                let mut rig = Rig::stepping(time_step);
                rig.use_material(bouncy(restitution));
                rig.ground();
                let_go(&mut rig, placed(at(1.0, 2.0, 0.2 + height), 30.0), shape);
                let (mut log, speed) = (Log::default(), (2.0 * GRAVITY * height).sqrt());
                log.run(&mut rig, speed / GRAVITY + 0.15);
                let impact = only_impact(&log);
                assert_share(impact.speed, speed, 1e-3);
                assert_share(impact.impulse, 30.0 * (1.0 + restitution) * speed, 5e-3);
                assert_close(impact.point.into(), at(1.0, 2.0, 0.0), 0.01);
            }
        }
    }
}

#[test]
fn a_ball_thrown_at_the_ceiling_reports_them_too() {
    for time_step in STEPS {
        let mut rig = Rig::stepping(time_step);
        rig.use_material(bouncy(0.5));
        rig.wall(at(0.0, 0.0, 2.1), cuboid(5.0, 5.0, 1.0));
        let ball = rig.solid(placed(Vector::ZERO, 2.0), sphere(0.1));
        rig.listen(ball);
        rig.throw(ball, Vector::Z * (6.0 + GRAVITY * time_step / 2.0), Vector::ZERO);
        let (mut log, speed) = (Log::default(), (36.0 - 2.0 * GRAVITY).sqrt());
        assert_eq!(log.run(&mut rig, 0.5), [Begin, Impact, End]);
        assert_share(only_impact(&log).speed, speed, 1e-3);
        assert_share(only_impact(&log).impulse, 2.0 * 1.5 * speed, 5e-3);
    }
}

#[test]
fn two_free_bodies_exchange_the_impulse_of_their_reduced_mass() {
    for restitution in [0.0, 0.7] {
        let mut rig = Rig::weightless();
        rig.use_material(bouncy(restitution));
        let light = rig.solid(placed(Vector::ZERO, 2.0), sphere(0.1));
        let heavy = rig.solid(placed(at(1.03, 0.0, 0.0), 6.0), sphere(0.3));
        rig.edit_collider_of(heavy, |desc| desc.events = Reports::Impacts as u32);
        rig.throw(light, Vector::X * 4.0, Vector::ZERO);
        rig.throw(heavy, Vector::NEG_X, Vector::ZERO);
        let mut log = Log::default();
        assert_eq!(log.run(&mut rig, 1.0), [Impact]);
        assert_share(log.events[0].speed, 5.0, 1e-6);
        assert_share(log.events[0].impulse, 1.5 * (1.0 + restitution) * 5.0, 1e-3);
        assert_share(log.events[0].impulse, 6.0 * (rig.velocity(heavy).linear.x + 1.0), 1e-3);
    }
}

#[test]
fn a_hammer_strikes_with_the_inertia_behind_it() {
    let mut rig = Rig::weightless();
    rig.wall(at(2.0, 1.1, 0.0), cuboid(1.0, 1.0, 1.0));
    let start = Transform::new(Vector::ZERO, Vector::Z * -0.2) * Transform::from_translation(Vector::X * 2.0);
    let head = rig.part(start, 5.0, Vector::splat(12.0));
    rig.add_shape(head, sphere(0.1), Transform::IDENTITY);
    rig.listen(head);
    rig.join(JointKind::Hinge, None, head, Vector::ZERO, Vector::Z);
    rig.throw(head, Vector::Z.cross(start.translation), Vector::Z);
    let mut log = Log::default();
    log.run(&mut rig, 0.5);
    assert_share(only_impact(&log).speed, 2.0, 0.01);
    assert_share(only_impact(&log).impulse, (5.0 + 12.0 / 4.0) * 2.0, 0.01);
}

#[test]
fn a_box_that_lands_nearly_flat_is_one_impact() {
    for (tilt, height) in
        [1e-4, 3e-3, 0.02].into_iter().flat_map(|tilt| (0..8).map(move |index| (tilt, index)))
    {
        let mut rig = Rig::new();
        rig.ground();
        let height = 1.0 + 0.01 * f64::from(height);
        let pose = Transform::new(at(0.0, 0.0, 0.2 + height), at(0.6, 0.8, 0.0) * tilt).into();
        let_go(&mut rig, BodyDesc { pose, mass: 30.0, ..BodyDesc::default() }, cuboid(0.5, 0.3, 0.2));
        let mut log = Log::default();
        assert_eq!(log.run(&mut rig, 1.0), [Begin, Impact], "tilted {tilt}, from {height} m");
        assert_share(only_impact(&log).impulse, 30.0 * (2.0 * GRAVITY * height).sqrt(), 0.03);
    }
}

#[test]
fn a_slab_that_tips_over_slams_while_it_touches() {
    let mut rig = Rig::stepping(1.0 / 240.0);
    rig.use_material(MaterialDesc { friction: 2.0, ..MaterialDesc::default() });
    rig.ground();
    let angle = 0.3_f64;
    let pose =
        Transform::new(Vector::ZERO, Vector::NEG_Y * angle) * Transform::from_translation(at(1.0, 0.0, 0.01));
    let slab =
        rig.solid(BodyDesc { pose: pose.into(), mass: 30.0, ..BodyDesc::default() }, cuboid(1.0, 0.5, 0.01));
    rig.listen(slab);
    let mut log = Log::default();
    assert_eq!(log.run(&mut rig, 1.0), [Begin, Impact]);
    // m g (L / 2) sin(angle) = (m L^2 / 3) w^2 / 2, and the centre of mass comes down at half the tip's speed.
    let tip = (3.0 * GRAVITY * 2.0 * angle.sin()).sqrt();
    assert_share(only_impact(&log).speed, tip, 0.02);
    assert_share(only_impact(&log).impulse, 30.0 * tip / 2.0, 0.04);
}

#[test]
fn a_load_that_is_set_down_gently_does_not_strike() {
    for (time_step, start) in STEPS.into_iter().flat_map(|step| [0.02, 0.0207, 0.0214].map(|gap| (step, gap)))
    {
        let mut rig = Rig::stepping(time_step);
        rig.ground();
        let load = rig.solid(placed(at(0.0, 0.0, 0.5 + start), 500.0), cuboid(0.5, 0.5, 0.5));
        rig.listen(load);
        let hoist = rig.mount(JointKind::Slider, load, Vector::Z);
        rig.drive(hoist, -0.15, 6e3);
        assert_eq!(Log::default().run(&mut rig, 1.0), [Begin], "at a step of {time_step}");
    }
}

#[test]
fn rolling_and_sliding_do_not_strike() {
    let wheel = ShapeDesc { kind: ShapeKind::Cylinder as u32, radius: 0.3, half_length: 0.2, ..sphere(0.3) };
    for shape in [sphere(0.3), wheel, cuboid(0.6, 0.3, 0.6)] {
        let mut rig = Rig::new();
        rig.ground();
        let pose = Transform::new(at(0.0, 0.0, 0.3), Vector::X * std::f64::consts::FRAC_PI_2).into();
        let body = rig.solid(BodyDesc { pose, mass: 30.0, ..BodyDesc::default() }, shape);
        rig.listen(body);
        rig.throw(body, Vector::X * 10.0, Vector::ZERO);
        assert_eq!(Log::default().run(&mut rig, 3.0), [Begin], "{shape:?}");
    }
}

#[test]
fn a_roller_with_its_mass_off_centre_does_not_strike() {
    let mut rig = Rig::new();
    rig.use_material(MaterialDesc { friction: 2.0, ..MaterialDesc::default() });
    rig.ground();
    let ball = rig.part(Transform::from_translation(at(0.0, 0.0, 0.45)), 30.0, Vector::splat(3.0));
    rig.add_shape(ball, sphere(0.5), Transform::from_translation(Vector::Z * 0.05));
    rig.edit_collider_of(ball, |desc| (desc.events, desc.impact_threshold) = (Reports::Impacts as u32, 0.03));
    rig.throw(ball, Vector::X * 4.5, Vector::Y * 10.0);
    assert_eq!(Log::default().run(&mut rig, 3.0), []);
}

#[test]
fn the_lower_threshold_of_those_that_ask_holds() {
    for (ground_asks, thresholds, expected) in
        [(true, [1.0, 5.0], 1), (true, [5.0, 1.0], 1), (true, [5.0, 3.1], 0), (false, [1.0, 5.0], 0)]
    {
        let mut rig = Rig::weightless();
        let (ground, ball) = (rig.ground(), rig.solid(placed(Vector::Z, 1.0), sphere(0.1)));
        for (body, asks, threshold) in [(ground, ground_asks, thresholds[0]), (ball, true, thresholds[1])] {
            let events = if asks { Reports::Impacts as u32 } else { 0 };
            rig.edit_collider_of(body, |desc| (desc.events, desc.impact_threshold) = (events, threshold));
        }
        rig.throw(ball, Vector::NEG_Z * 3.0, Vector::ZERO);
        assert_eq!(Log::default().run(&mut rig, 1.0).len(), expected, "{thresholds:?}");
    }
}

#[test]
fn a_projectile_that_is_destroyed_as_it_lands_still_strikes() {
    let mut rig = Rig::weightless();
    rig.ground();
    let ball = rig.solid(placed(at(0.0, 0.0, 0.15), 2.0), sphere(0.1));
    rig.listen(ball);
    rig.throw(ball, Vector::NEG_Z * 12.0, Vector::ZERO);
    let mut log = Log::default();
    assert_eq!(log.step(&mut rig), [Begin]);
    rig.change(Command::Destroy(Object::Body(ball)));
    assert_eq!(log.step(&mut rig), [End, Impact]);
    let impact = only_impact(&log);
    assert_eq!(impact.second.body, ball);
    assert_share(impact.speed, 12.0, 1e-6);
    // It was braked to the 3 m/s that closed the gap, and never stopped.
    assert_share(impact.impulse, 2.0 * 9.0, 1e-3);
}
