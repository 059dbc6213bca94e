//! Demands that cannot all be met.

use super::machines::lift;
use super::rig::{GRAVITY, Rig, STEPS, assert_near, assert_share, at, between, stops};
use crate::math::Vector;
use crate::schema::{Controller, JointId, JointKind, LockDesc, WarningKind};

/// What `WarningKind::Conflict` promises for an island of this mass.
fn largest_force(mass: f64) -> f64 {
    (1e4 * mass).min(1e7 + 100.0 * mass) * (1.0 + 1e-9)
}

#[track_caller]
fn assert_warned_of(rig: &Rig, joints: &[JointId]) {
    let mut warnings = rig.warnings().iter();
    assert!(
        warnings
            .any(|warning| warning.kind == WarningKind::Conflict as u32 && joints.contains(&warning.joint)),
        "{:?}",
        rig.warnings()
    );
}

#[test]
fn unlimited_motors_that_disagree_give_bounded_forces_and_a_warning() {
    for step in STEPS {
        for mass in [0.01, 100.0, 1e5] {
            let mut rig = Rig::stepping(step);
            let (body, first) = lift(&mut rig, mass);
            let joints = [first, rig.mount(JointKind::Slider, body, Vector::Z)];
            rig.drive(joints[0], 1.0, f64::INFINITY);
            rig.drive(joints[1], -0.5, f64::INFINITY);
            rig.watch(2.0, |rig| {
                joints
                    .into_iter()
                    .for_each(|joint| assert!(rig.force(joint).length() <= largest_force(mass)));
                assert!((-0.501..1.001).contains(&rig.velocity(body).linear.z));
                assert_warned_of(rig, &joints);
            });
            rig.drive(joints[1], 1.0, f64::INFINITY);
            rig.run(0.5);
            assert_near(rig.velocity(body).linear.z, 1.0, 1e-6);
            assert!(rig.warnings().is_empty(), "{:?}", rig.warnings());
        }
    }
}

#[test]
fn an_unlimited_motor_does_not_drive_through_a_stop_or_a_lock() {
    for obstacle in [stops(-1.0, 0.0), Controller::Lock(LockDesc::default())] {
        let mut rig = Rig::new();
        let (_, joint) = lift(&mut rig, 100.0);
        rig.control(joint, obstacle);
        rig.drive(joint, 1.0, f64::INFINITY);
        rig.run(2.0);
        assert!(rig.read(joint).motor_effort <= largest_force(100.0));
        assert_near(rig.coordinate(joint), 0.0, 1e-3);
        assert_warned_of(&rig, &[joint]);
    }
}

#[test]
fn the_stronger_of_two_limited_motors_wins_without_a_warning() {
    let mut rig = Rig::new();
    let (body, strong) = lift(&mut rig, 100.0);
    let weak = rig.mount(JointKind::Slider, body, Vector::Z);
    rig.drive(strong, 1.0, 5000.0);
    rig.drive(weak, -1.0, 2000.0);
    rig.watch(1.0, |rig| assert!(rig.warnings().is_empty()));
    assert_near(rig.velocity(body).linear.z, 1.0, 1e-6);
    assert_share(rig.read(strong).motor_effort, 2000.0 + 100.0 * GRAVITY, 1e-6);
}

#[test]
fn joints_that_disagree_give_bounded_forces_and_a_warning() {
    for step in STEPS {
        for (kind, mass) in [(JointKind::Ball, 10.0), (JointKind::Hinge, 10.0), (JointKind::Fixed, 1e4)] {
            let mut rig = Rig::stepping(step);
            let bar = rig.rotor(Vector::ZERO, mass, 0.3 * mass);
            // The bar is 2 m long, and its sockets are 2.2 m apart.
            let joints = [-1.0, 1.0].map(|side| {
                rig.place(
                    between(kind, None, bar),
                    [at(1.1 * side, 0.0, 0.0), at(side, 0.0, 0.0)],
                    Vector::Y,
                    None,
                )
            });
            rig.run(1.0);
            rig.watch(4.0, |rig| {
                // No joint may pull harder than the spring that its compliance makes it.
                joints.into_iter().for_each(|joint| assert!(rig.force(joint).length() < 1.01 * 0.1 / 1e-10));
                assert!(
                    rig.position(bar).length() < 0.101 && rig.top_speed() < 0.01,
                    "{kind:?} {}",
                    rig.top_speed()
                );
                assert_warned_of(rig, &joints);
            });
        }
    }
}

#[test]
fn joints_that_disagree_by_a_millimetre_are_a_conflict() {
    let mut rig = Rig::new();
    let body = rig.mass(Vector::ZERO, 100.0);
    for side in [-1.0, 1.0] {
        rig.place(
            between(JointKind::Ball, None, body),
            [Vector::X * side * 1.0005, Vector::X * side],
            Vector::Z,
            None,
        );
    }
    rig.run(0.5);
    assert!(rig.warnings().iter().any(|warning| warning.kind == WarningKind::Conflict as u32));
}
