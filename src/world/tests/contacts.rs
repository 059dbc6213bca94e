//! The contact law, in both tiers: a box is solved directly, and a sphere by iteration.

use super::rig::{GRAVITY, Rig, assert_near, at, cuboid, placed, sphere};
use crate::math::{Transform, Vector};
use crate::schema::{BodyDesc, Controller, JointKind, Load, MaterialDesc, ServoDesc, WarningKind, WorldDesc};
use crate::world::Command;

#[test]
fn a_contact_gives_by_compliance_times_force_at_any_step() {
    for (shape, points) in [(cuboid(0.5, 0.5, 0.5), 4.0), (sphere(0.5), 1.0)] {
        for (compliance, time_step) in [(1e-8, 1.0 / 60.0), (1e-5, 1.0 / 60.0), (1e-5, 1.0 / 240.0)] {
            let mut rig = Rig::with(WorldDesc { time_step, ..WorldDesc::default() });
            rig.use_material(MaterialDesc { compliance, damping_time: 0.05, ..MaterialDesc::default() });
            rig.ground();
            let body = rig.solid(placed(at(0.0, 0.0, 0.5), 200.0), shape);
            rig.run(3.0);
            let expected = compliance * 200.0 * GRAVITY / points;
            assert_near(0.5 - rig.position(body).z, expected, 0.01 * expected);
        }
    }
}

#[test]
fn a_box_slides_straight_for_the_distance_that_coulomb_gives() {
    let (mut rig, velocity) = (Rig::new(), at(2.4, 1.8, 0.0));
    rig.ground();
    let body = rig.solid(
        BodyDesc { velocity: velocity.into(), ..placed(at(0.0, 0.0, 0.1), 10.0) },
        cuboid(0.4, 0.4, 0.1),
    );
    rig.run(1.0);
    let path = rig.position(body).with_z(0.0);
    // Positions advance with the speed at the end of each step, which is half a step short.
    assert_near(path.length(), 9.0 / (2.0 * 0.5 * GRAVITY) - 3.0 / 120.0, 1e-3);
    assert!(path.cross(velocity).length() < 1e-6);
}

#[test]
fn a_skidding_ball_ends_at_five_sevenths_of_its_speed() {
    let mut rig = Rig::new();
    rig.ground();
    let ball = rig.solid(
        BodyDesc { velocity: at(7.0, 0.0, 0.0).into(), ..placed(at(0.0, 0.0, 0.2), 3.0) },
        sphere(0.2),
    );
    rig.run(1.0);
    assert_near(rig.velocity(ball).linear.x, 5.0, 1e-4);
}

#[test]
fn a_rebound_reaches_restitution_squared_of_the_height() {
    for (shape, height) in [(sphere(0.1), 1.0), (sphere(0.1), 1.37), (cuboid(0.1, 0.1, 0.1), 2.0)] {
        let mut rig = Rig::new();
        rig.use_material(MaterialDesc { restitution: 0.8, ..MaterialDesc::default() });
        rig.ground();
        let body = rig.solid(placed(at(0.0, 0.0, 0.1 + height), 1.0), shape);
        rig.run((2.0 * height / GRAVITY).sqrt());
        let mut apex: f64 = 0.0;
        rig.watch(0.8, |rig| apex = apex.max(rig.position(body).z - 0.1));
        assert_near(apex / height, 0.64, 0.005);
    }
}

#[test]
fn overlap_at_the_start_throws_nothing() {
    for shape in [cuboid(0.5, 0.5, 0.5), sphere(0.5)] {
        let mut rig = Rig::new();
        rig.ground();
        let body = rig.solid(placed(at(0.0, 0.0, 0.4), 100.0), shape);
        rig.watch(2.0, |rig| assert!(rig.position(body).z < 0.505));
        assert_near(rig.position(body).z, 0.5, 1e-5);
    }
}

#[test]
fn a_stack_far_from_the_origin_behaves_as_one_at_it() {
    let [near, far] = [Vector::ZERO, at(4e6, -5e6, 1e6)].map(|origin| {
        let mut rig = Rig::new();
        rig.wall(origin - Vector::Z, cuboid(10.0, 10.0, 1.0));
        rig.solid(placed(origin + at(0.0, 0.0, 0.25), 1.0), cuboid(0.5, 0.5, 0.25));
        let ball = rig.solid(
            BodyDesc { velocity: at(0.2, 0.0, 0.0).into(), ..placed(origin + at(0.0, 0.1, 1.0), 5.0) },
            sphere(0.2),
        );
        rig.run(2.0);
        rig.position(ball) - origin
    });
    assert!(near.x > 0.2 && near.distance(far) < 1e-6, "{near} {far}");
}

#[test]
fn an_absurd_impulse_is_capped_and_reported_while_the_rest_goes_on() {
    let mut rig = Rig::new();
    rig.ground();
    let [struck, other] =
        [0.0, 50.0].map(|y| rig.solid(placed(at(0.0, y, 0.5), 1e-3), cuboid(0.5, 0.5, 0.5)));
    let huge = at(1e15, 0.0, -1e15).into();
    rig.change(Command::ApplyImpulse(struck, Load { linear: huge, angular: huge, point: None }));
    rig.step();
    let warning = rig.warnings()[0];
    assert!(warning.body == struck && warning.kind != WarningKind::NotConverged as u32);
    rig.run(0.5);
    assert!(rig.pose(struck).is_finite() && rig.velocity(struck).linear.length() < 1000.001);
    assert_near(rig.position(other).z, 0.5, 1e-6);
}

#[test]
fn overlap_that_joints_keep_neither_opens_them_nor_flings_the_bodies() {
    for turn in [at(0.2, 0.6, 0.4), at(0.0, 0.1, 0.0), at(1.0, -0.3, 0.7)] {
        let mut rig = Rig::new();
        let bodies = [Transform::rotation(turn), Transform::translation(0.4, 0.0, 0.0)].map(|pose| {
            let body =
                rig.solid(BodyDesc { pose: pose.into(), ..BodyDesc::default() }, cuboid(0.3, 0.3, 0.3));
            rig.join(JointKind::Ball, None, body, pose.translation, Vector::Z);
            body
        });
        rig.watch(10.0, |rig| {
            let spin = bodies.map(|body| rig.velocity(body).angular.length());
            assert!(
                rig.stats().worst_joint_gap < 1e-4 && spin[0].max(spin[1]) < 15.0,
                "{spin:?} {:?}",
                rig.stats()
            );
        });
    }
}

#[test]
fn a_foot_that_a_servo_drives_into_the_ground_comes_back_out() {
    for effort in [1e5, 1e6, 5e6] {
        let mut rig = Rig::new();
        rig.ground();
        let foot = rig.solid(placed(at(0.0, 0.0, 0.6), 1000.0), cuboid(0.5, 0.5, 0.5));
        let ram = rig.mount(JointKind::Slider, foot, Vector::NEG_Z);
        let servo =
            ServoDesc { target: 1.0, min_effort: -effort, max_effort: effort, ..ServoDesc::default() };
        rig.control(ram, Controller::Servo(servo));
        rig.run(3.0);
        assert_near(rig.position(foot).z, 0.5 - 1e-9 * (effort + 1000.0 * GRAVITY) / 4.0, 1e-5);
    }
}
