//! The loads that joints carry and report, in machines on which other engines have failed.

use std::f64::consts::{FRAC_PI_2, PI};

use super::machines::{Chain, Excavator, flywheel};
use super::rig::{
    GRAVITY, Rig, STEPS, askew, assert_close, assert_near, assert_share, at, between, motor, stops,
};
use crate::math::{Rotation, Transform, Vector};
use crate::schema::{Controller, JointKind, LockDesc, Motion, MotorDesc, Saturated, ServoDesc};

/// Steps, each with a frame to build in.
fn settings() -> impl Iterator<Item = (f64, Transform)> {
    STEPS.into_iter().flat_map(|step| [Transform::IDENTITY, askew()].map(|place| (step, place)))
}

#[test]
fn chain_top_force() {
    let chains = [
        (JointKind::Ball, [2.0, 5000.0]),
        (JointKind::Hinge, [2.0, 5000.0]),
        (JointKind::Universal, [2.0, 5000.0]),
        (JointKind::Ball, [0.01, 30_000.0]),
        (JointKind::Ball, [2.0, 0.001]),
    ];
    for (step, place) in settings() {
        for (kind, [link, load]) in chains {
            println!("{kind:?} links of {link} kg under {load} kg, step {step}, in {place:?}");
            let mut rig = Rig::upright_in(place, step);
            let chain = Chain::hang(&mut rig, place, kind, 20, [link, load]);
            let (up, weight) = (place.rotation * Vector::Z, (20.0 * link + load) * GRAVITY);
            rig.run(1.0);
            rig.watch(1.0, |rig| {
                assert_close(rig.force(chain.joints[0]), up * weight, 1e-3 * weight);
                assert_close(rig.force(chain.joints[20]), up * load * GRAVITY, 1e-3 * load * GRAVITY);
                let gaps: f64 = chain.joints.iter().map(|&joint| rig.joint_state(joint).unwrap().gap).sum();
                assert!(gaps < 1e-3, "{gaps}");
            });
            assert_close(rig.position(chain.load), place.translation - up * 5.125, 1e-3);
        }
    }
}

#[test]
fn joint_reaction() {
    // Each row is the arm's mass, the turn of each frame about the axis, and whether the arm is the first body.
    let arms = [
        (100.0, [0.0, 0.0], false),
        (100.0, [1.0, 1.0], false),
        (100.0, [FRAC_PI_2, -2.5], false),
        (100.0, [0.3, 0.8], true),
        (0.001, [0.0, PI], false),
        (50_000.0, [2.0, 0.0], false),
    ];
    for (step, place) in settings() {
        for (mass, turns, arm_is_first) in arms {
            println!("{mass} kg, frames turned {turns:?}, step {step}, in {place:?}");
            let mut rig = Rig::upright_in(place, step);
            let post = rig.part(place, mass, Vector::splat(mass));
            let arm =
                rig.part(place * Transform::translation(2.0, 0.0, 0.0), mass, mass * at(0.01, 1.3, 1.3));
            let footing = rig.mount(JointKind::Fixed, post, Vector::Z);
            let (first, second, sign) = if arm_is_first { (arm, post, -1.0) } else { (post, arm, 1.0) };
            let frames = turns.map(|turn| {
                place * Transform::rotation(Vector::X * -FRAC_PI_2) * Transform::rotation(Vector::Z * turn)
            });
            let hinge =
                rig.join(JointKind::Hinge, first, second, place.translation, place.rotation * Vector::Y);
            let local = [rig.pose(first).inv_mul(&frames[0]), rig.pose(second).inv_mul(&frames[1])];
            rig.edit_joint(hinge, |desc| [desc.first_frame, desc.second_frame] = local.map(Into::into));
            rig.drive(hinge, 0.0, f64::INFINITY);
            rig.run(2.0);

            let weight = mass * GRAVITY;
            let (force, torque) =
                (place.rotation * Vector::Z * weight, place.rotation * Vector::Y * -2.0 * weight);
            let state = rig.joint_state(hinge).unwrap();
            assert_close(state.force.into(), sign * force, 1e-3 * weight);
            assert_close(state.torque.into(), sign * torque, 2e-3 * weight);
            assert_close(frames[1].rotation * Vector::from(state.local_force), sign * force, 1e-3 * weight);
            assert_close(frames[1].rotation * Vector::from(state.local_torque), sign * torque, 2e-3 * weight);
            assert_share(rig.read(hinge).motor_effort, -sign * 2.0 * weight, 1e-3);
            // The post gets the opposite, which its footing has to carry besides its own weight.
            assert_close(rig.force(footing), 2.0 * force, 1e-3 * weight);
            assert_close(rig.torque(footing), torque, 2e-3 * weight);
        }
    }
}

#[test]
fn cylinder_force() {
    for (step, place) in settings() {
        for scale in [1.0, 1e-3, 5.0] {
            println!("masses times {scale}, step {step}, in {place:?}");
            let mut rig = Rig::upright_in(place, step);
            let machine = Excavator::build(&mut rig, place, scale, Motion::Dynamic);
            rig.drive(machine.cylinder, 0.0, f64::INFINITY);
            rig.run(3.0);
            rig.watch(2.0, |rig| {
                assert_share(rig.read(machine.cylinder).motor_effort, scale * Excavator::FORCE, 5e-3);
                assert_share(
                    rig.force(machine.cylinder).dot(place.rotation * at(0.8, 0.0, 0.6)),
                    scale * Excavator::FORCE,
                    5e-3,
                );
                assert!(rig.warnings().is_empty(), "{:?}", rig.warnings());
            });
            assert_close(rig.position(machine.base), place.transform_point(at(0.0, 0.0, 0.5)), 1e-3);
        }
    }
}

#[test]
fn locked_boom() {
    let compliance = 1e-8;
    let lock = Controller::Lock(LockDesc { compliance, ..LockDesc::default() });
    let valve = Controller::Motor(MotorDesc {
        hold_position: 1,
        hold_compliance: compliance,
        compliance: 1e-7,
        ..motor(0.0, 1e6)
    });
    let servo = Controller::Servo(ServoDesc { compliance, ..ServoDesc::default() });
    for (index, (step, place)) in settings().enumerate() {
        for holder in [lock, valve, servo] {
            println!("{holder:?}, step {step}, in {place:?}");
            let mut rig = Rig::upright_in(place, step);
            let machine = Excavator::build(&mut rig, place, 1.0, Motion::Static);
            rig.control(machine.cylinder, holder);
            rig.run(5.0);
            assert_share(rig.coordinate(machine.cylinder), -compliance * Excavator::FORCE, 0.02);
            // A shorter wait has the same bound on the rate of creep.
            let (start, wait) = (rig.position(machine.tip), if index == 0 { 595.0 } else { 10.0 });
            rig.watch(wait, |rig| assert_close(rig.position(machine.tip), start, 1e-5 * wait / 595.0));
        }
    }
}

#[test]
fn stops_several_turns_apart_hold_one_way_only() {
    for step in STEPS {
        for (low, high) in [(-3.0 * PI, 3.0 * PI), (-0.5, 20.0)] {
            let mut rig = Rig::stepping(step);
            let wheel = rig.mass(Vector::ZERO, 100.0);
            let joint = rig.mount(JointKind::Hinge, wheel, at(1.0, 2.0, 3.0));
            rig.control(joint, stops(low, high));
            for (sign, end) in [(1.0, high), (-1.0, low)] {
                rig.drive(joint, sign * 8.0, 500.0);
                rig.watch(4.0, |rig| assert!((low - 1e-5..high + 1e-5).contains(&rig.coordinate(joint))));
                assert_near(rig.coordinate(joint), end, 1e-6);
                assert_near(rig.read(joint).range_effort, -sign * 500.0, 1e-3);
                assert_eq!(rig.read(joint).saturated, Saturated::Motor as u32 | Saturated::Range as u32);

                // The least effort the other way takes it off the stop.
                rig.drive(joint, -sign, 0.5);
                rig.run(0.5);
                assert!(sign * (end - rig.coordinate(joint)) > 0.01 && rig.read(joint).range_effort == 0.0);
            }
        }
    }
}

#[test]
fn a_range_with_one_end_lets_the_axis_run_the_other_way() {
    let mut rig = Rig::new();
    let (wheel, joint) = flywheel(&mut rig, 2.0);
    rig.control(joint, stops(0.0, f64::INFINITY));
    rig.throw(wheel, Vector::ZERO, Vector::Z * 30.0);
    rig.run(2.0);
    assert_near(rig.coordinate(joint), 60.0, 1e-6);
    rig.throw(wheel, Vector::ZERO, Vector::Z * -30.0);
    rig.run(3.0);
    assert_near(rig.coordinate(joint), 0.0, 1e-3);
}

#[test]
fn a_swinging_arm_loads_its_pivot_as_newton_says() {
    let (mut rig, mass, inertia) = (Rig::stepping(1.0 / 240.0), 40.0, 10.0);
    let arm = rig.rotor(Vector::X, mass, inertia);
    let hinge =
        rig.place(between(JointKind::Hinge, None, arm), [Vector::ZERO; 2], Vector::Y, Some(Vector::X));
    let mut angle: f64 = 0.0;
    rig.watch(3.0, |rig| {
        let rate = mass * GRAVITY / (inertia + mass);
        let turn = Rotation::from_rotation_y(angle);
        let acceleration = turn * at(-2.0 * rate * angle.sin(), 0.0, -rate * angle.cos());
        let force = mass * (acceleration + Vector::Z * GRAVITY);
        let state = rig.joint_state(hinge).unwrap();
        assert_close(state.force.into(), force, 0.02 * mass * GRAVITY);
        assert_close(state.torque.into(), Vector::ZERO, 1e-3 * mass * GRAVITY);
        // The frame has x along the arm and z along the hinge.
        assert_near(
            state.local_force.x,
            Vector::from(state.force).dot(turn * Vector::X),
            1e-3 * mass * GRAVITY,
        );
        angle = rig.coordinate(hinge);
    });
}
