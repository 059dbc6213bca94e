//! Joints that break.

use super::machines::{Chain, flywheel};
use super::rig::{GRAVITY, Rig, STEPS, assert_close, assert_near, assert_share, at, term};
use crate::math::{Transform, Vector};
use crate::schema::{ActionKind, Axis, JointKind};

#[test]
fn a_joint_holds_just_under_its_threshold_and_breaks_once_just_over() {
    let toward = at(2.0, -3.0, 6.0) / 7.0;
    for step in STEPS {
        for (force, torque) in [(1000.0, 0.0), (0.0, 400.0)] {
            let mut rig = Rig::weightless();
            rig.act(ActionKind::TimeStep, Default::default(), step);
            let body = rig.rotor(Vector::ZERO, 10.0, 10.0);
            let joint = rig.mount(JointKind::Fixed, body, Vector::Z);
            rig.edit_joint(joint, |desc| {
                (desc.break_force, desc.break_torque, desc.user_data) = (1000.0, 400.0, 77)
            });
            // The load grows slowly, since a sudden one overshoots.
            for index in 0..200 {
                let share = (f64::from(index) / 100.0).min(0.99);
                rig.push(body, toward * share * force, toward * share * torque);
                rig.step();
                assert!(rig.break_events().is_empty());
            }
            rig.push(body, toward * 1.02 * force, toward * 1.02 * torque);
            rig.step();
            let [event] = *rig.break_events() else { panic!("{:?}", rig.break_events()) };
            assert_eq!((event.joint, event.user_data, event.step), (joint, 77, 201));
            assert_share(event.force + event.torque, 1.02 * (force + torque), 0.01);
            assert_eq!((rig.joint_state(joint).unwrap().enabled, rig.joint(joint).unwrap().enabled), (0, 0));

            rig.watch(1.0, |rig| assert!(rig.break_events().is_empty() && rig.force(joint) == Vector::ZERO));
            let velocity = rig.velocity(body);
            assert_close(velocity.linear + velocity.angular, toward * 0.102 * (force + torque), 0.1);
        }
    }
}

#[test]
fn a_weak_joint_takes_no_more_than_its_threshold_from_a_blow() {
    for step in STEPS {
        let mut rig = Rig::stepping(step);
        let body = rig.mass(Vector::ZERO, 100.0);
        let joint = rig.mount(JointKind::Ball, body, Vector::Z);
        rig.edit_joint(joint, |desc| desc.break_force = 3000.0);
        rig.run(0.5);
        rig.throw(body, Vector::X * 20.0, Vector::ZERO);
        rig.step();
        assert_eq!(rig.break_events().len(), 1);
        assert_share(rig.velocity(body).linear.x, 20.0 - 3000.0 * step / 100.0, 1e-3);
    }
}

#[test]
fn only_the_weakest_link_of_a_chain_breaks() {
    let mut rig = Rig::new();
    let chain = Chain::hang(&mut rig, Transform::IDENTITY, JointKind::Ball, 6, [2.0, 100.0]);
    for (index, &joint) in chain.joints.iter().enumerate() {
        rig.edit_joint(joint, |desc| desc.break_force = if index == 3 { 2000.0 } else { 3000.0 });
    }
    rig.run(1.0);
    rig.throw(chain.load, Vector::NEG_Z, Vector::ZERO);
    let mut broken = Vec::new();
    rig.watch(1.0, |rig| broken.extend(rig.break_events().iter().map(|event| event.joint)));
    assert_eq!(broken, [chain.joints[3]]);
    assert_share(rig.force(chain.joints[0]).z, 6.0 * GRAVITY, 1e-3);
}

#[test]
fn a_shear_pin_in_a_coupling_frees_the_shaft() {
    let mut rig = Rig::new();
    let [input, output] = [1.0, 1.0].map(|inertia| flywheel(&mut rig, inertia).1);
    let pin = rig.couple(&[term(input, Axis::Main, 1.0), term(output, Axis::Main, -1.0)]);
    rig.edit_joint(pin, |desc| desc.break_force = 10.0);
    rig.act(ActionKind::Effort, input, 12.0);
    rig.watch(1.0, |rig| assert!(rig.break_events().is_empty()));
    rig.act(ActionKind::Effort, input, 30.0);
    rig.step();
    assert_eq!(rig.break_events().iter().map(|event| event.joint).collect::<Vec<_>>(), [pin]);
    rig.run(1.0);
    assert_near(rig.read(output).speed, 6.0 + 10.0 / 60.0, 1e-3);
}
