//! Joints under hard use: redundant, fast, and caught from a fall.

use std::f64::consts::PI;

use super::rig::{GRAVITY, Rig, assert_near, at, placed};
use crate::math::{Rotation, Vector};
use crate::schema::{BodyDesc, JointDesc, JointKind, Load};
use crate::world::Command;

#[test]
fn a_joint_gives_by_compliance_times_force() {
    let mut rig = Rig::new();
    let load = rig.mass(Vector::ZERO, 1000.0);
    let joint = rig.join(JointKind::Fixed, None, load, Vector::ZERO, Vector::X);
    let desc = JointDesc { compliance: 1e-7, ..rig.joint(joint).unwrap() };
    rig.change(Command::SetJoint(joint, desc));
    rig.run(2.0);
    assert_near(rig.position(load).z, -1e-7 * 1000.0 * GRAVITY, 1e-9);
}

#[test]
fn a_damper_gives_the_damping_ratio_asked_for() {
    let (mut rig, frequency, ratio) = (Rig::weightless(), 2.0 * PI, 0.05);
    let second_body = rig.mass(at(1.1, 0.0, 0.0), 1.0);
    let (stiffness, damping) = (frequency * frequency, 2.0 * ratio * frequency);
    let kind = JointKind::Spring as u32;
    rig.change(Command::CreateJoint(JointDesc {
        kind,
        second_body,
        stiffness,
        damping,
        rest_length: 1.0,
        ..JointDesc::default()
    }));
    rig.run(2.5);
    let mut peak: f64 = 0.0;
    rig.watch(1.0, |rig| peak = peak.max(rig.position(second_body).x - 1.0));
    assert_near((0.1 / peak).ln() / (3.0 * frequency), ratio, 0.001);
}

#[test]
fn redundant_hinges_share_a_door_and_keep_one_ordering() {
    let mut rig = Rig::new();
    let door = rig.mass(at(0.5, 0.0, 0.0), 90.0);
    let hinges = [-1.0, 0.0, 1.0].map(|z| rig.join(JointKind::Hinge, None, door, at(0.0, 0.0, z), Vector::Z));
    rig.drive(hinges[0], 0.5, 1e3);
    rig.step();
    rig.watch(3.0, |rig| assert_eq!((rig.stats().converged, rig.stats().orderings), (1, 0)));
    hinges.iter().for_each(|&hinge| assert_near(rig.force(hinge).z, 30.0 * GRAVITY, 0.1));
    assert_near(rig.coordinate(hinges[2]), 0.5 * rig.time(), 0.005);
}

#[test]
fn redundant_joints_in_motion_do_not_strain_against_each_other() {
    for kind in [JointKind::Ball, JointKind::Hinge, JointKind::Cylindrical, JointKind::Fixed] {
        let (mut rig, spin) = (Rig::weightless(), at(0.3, -0.6, 0.8));
        let [first, second] = [(Vector::X, 1.0), (Vector::NEG_X * 0.5, 2.0)].map(|(position, mass)| {
            let body = rig.rotor(position, mass, 0.1 * mass);
            rig.throw(body, spin.cross(position), spin);
            body
        });
        let weld = rig.join(JointKind::Fixed, first, second, Vector::ZERO, Vector::Z);
        rig.join(kind, first, second, at(0.2, 0.5, -0.3), at(1.0, 2.0, 3.0));
        // Holding the two together takes about m w^2 r = 1 N.
        let mut strongest: f64 = 0.0;
        rig.watch(2.0, |rig| strongest = strongest.max(rig.force(weld).length()));
        assert!(strongest < 2.0, "{strongest} N beside a {kind:?} joint");
    }
}

#[test]
fn a_fast_rotor_with_a_tilted_inertia_keeps_its_speed() {
    for speed in [10.0, 60.0, 150.0] {
        let mut rig = Rig::new();
        let rotor = rig.make(Command::CreateBody(BodyDesc {
            inertia: at(1.0, 1.2, 2.0).into(),
            inertia_orientation: Rotation::from_rotation_x(0.2).into(),
            angular_velocity: at(0.0, 0.0, speed).into(),
            ..placed(Vector::ZERO, 10.0)
        }));
        let hinge = rig.join(JointKind::Hinge, None, rotor, Vector::ZERO, Vector::Z);
        rig.run(10.0);
        assert_near(rig.velocity(rotor).angular.z / speed, 1.0, 0.005);
        assert_near(rig.coordinate(hinge) / (10.0 * speed), 1.0, 0.005);
    }
}

#[test]
fn a_load_dropped_on_a_slack_chain_is_caught_without_gaining_energy() {
    let (mut rig, mut above) = (Rig::new(), None);
    let node = |index: u32| at(0.3 * f64::from(index % 2), 0.0, -0.4 * f64::from(index));
    for index in 0..20 {
        let middle = (node(index) + node(index + 1)) / 2.0;
        let link = rig.make(Command::CreateBody(BodyDesc {
            inertia: Vector::splat(0.02).into(),
            ..placed(middle, 1.0)
        }));
        rig.join(JointKind::Ball, above, link, node(index), Vector::Z);
        above = Some(link);
    }
    let load = rig.mass(node(20), 10_000.0);
    rig.join(JointKind::Ball, above, load, node(20), Vector::Z);
    rig.watch(3.0, |rig| {
        assert!(
            (-10.02..-8.0).contains(&rig.position(load).z) && rig.stats().worst_joint_gap < 0.02,
            "{:?}",
            rig.stats()
        )
    });
    assert_near(rig.position(load).z, -10.0, 1e-3);
}

#[test]
fn a_blow_along_an_arm_does_not_brake_it_once_it_is_over() {
    let (mut rig, speed) = (Rig::weightless(), 1.0);
    let arm = rig.rotor(Vector::X, 1.0, 0.1);
    let hinge = rig.join(JointKind::Hinge, None, arm, Vector::ZERO, Vector::Z);
    rig.throw(arm, Vector::Y * speed, Vector::Z * speed);
    rig.run(0.5);
    let outward = rig.position(arm) * 2e4;
    rig.change(Command::AddForce(arm, Load { linear: outward.into(), ..Load::default() }));
    rig.step();
    let after = rig.read(hinge).speed;
    rig.run(0.5);
    assert_near(rig.read(hinge).speed / after, 1.0, 0.01);
}
