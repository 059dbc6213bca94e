//! Changes to a running machine, which must not jolt it.

use std::f64::consts::FRAC_PI_2;

use super::machines::{Chain, Excavator, flywheel, lift};
use super::rig::{
    GRAVITY, Rig, STEPS, action, askew, assert_close, assert_near, assert_share, at, between, cuboid, placed,
};
use crate::math::{Transform, Vector};
use crate::schema::{
    Action, ActionKind, BodyDesc, Controller, Error, JointDesc, JointKind, LockDesc, Motion, Object,
    ServoDesc,
};
use crate::world::Command;

#[test]
fn mass_change() {
    for (step, place) in STEPS.into_iter().flat_map(|step| [(step, Transform::IDENTITY), (step, askew())]) {
        for by_actions in [false, true] {
            let mut rig = Rig::upright_in(place, step);
            let body = rig.part(place * Transform::translation(2.0, 0.0, 0.0), 100.0, at(1.0, 130.0, 130.0));
            let hinge = rig.join(JointKind::Hinge, None, body, place.translation, place.rotation * Vector::Y);
            rig.drive(hinge, 0.0, f64::INFINITY);
            rig.run(1.0);
            let start = rig.position(body);
            if by_actions {
                let pose = Transform::from_translation(Vector::X).into();
                rig.change(Command::Act(&[
                    Action { body, ..action(ActionKind::Mass, 300.0) },
                    Action { body, pose, ..action(ActionKind::CenterOfMass, 0.0) },
                ]));
            } else {
                let desc =
                    BodyDesc { mass: 300.0, center_of_mass: Vector::X.into(), ..rig.body(body).unwrap() };
                rig.change(Command::SetBody(body, desc));
            }
            rig.watch(1.0, |rig| assert_close(rig.position(body), start, 1e-4));
            assert_close(rig.force(hinge), place.rotation * Vector::Z * 2943.0, 2.943);
            assert_close(rig.torque(hinge), place.rotation * Vector::Y * -8829.0, 8.829);
        }
    }
}

#[test]
fn a_turning_arm_keeps_its_speed_when_its_mass_and_centre_change() {
    let mut rig = Rig::new();
    let body = rig.rotor(at(2.0, 0.0, 0.0), 100.0, 130.0);
    let hinge = rig.join(JointKind::Hinge, None, body, Vector::ZERO, Vector::Z);
    rig.throw(body, Vector::Y * 2.0, Vector::Z);
    rig.run(1.0);
    let pose = Transform::translation(1.0, 0.5, 0.0).into();
    rig.change(Command::Act(&[
        Action { body, ..action(ActionKind::Mass, 0.5) },
        Action { body, pose, ..action(ActionKind::CenterOfMass, 0.0) },
    ]));
    rig.watch(1.0, |rig| {
        assert_near(rig.read(hinge).speed, 1.0, 5e-3);
        assert_near(rig.position(body).length(), 2.0, 1e-4);
    });
}

#[test]
fn remove_jointed_body() {
    for step in STEPS {
        for removed in [4, 1, 9] {
            let mut rig = Rig::stepping(step);
            let chain = Chain::hang(&mut rig, Transform::IDENTITY, JointKind::Ball, 9, [10.0, 10.0]);
            let links: Vec<_> = chain.links.iter().copied().chain([chain.load]).collect();
            rig.add_shape(links[removed], cuboid(0.05, 0.05, 0.1), Transform::IDENTITY);
            let beside = rig.position(links[removed]) + Vector::X * 0.15;
            let shelf = rig.wall(beside + at(0.1, 0.0, -0.15), cuboid(0.15, 0.2, 0.1));
            let touching = rig.solid(placed(beside, 5.0), cuboid(0.1, 0.1, 0.05));
            rig.run(0.5);
            let pairs = &rig.state.contacts.pairs;
            assert!(pairs.len() >= 2 && rig.stats().direct_contacts >= 8, "{:?}", rig.stats());

            rig.change(Command::Destroy(Object::Body(links[removed])));
            assert!(matches!(rig.body(links[removed]), Err(Error::StaleId { .. })));
            for &joint in chain.joints.iter().skip(removed).take(2) {
                assert!(matches!(rig.joint_state(joint), Err(Error::StaleId { .. })));
            }
            rig.run(1.0);
            assert_share(rig.force(chain.joints[0]).z, 10.0 * removed as f64 * GRAVITY, 5e-3);
            links[removed + 1..]
                .iter()
                .for_each(|&link| assert_share(rig.velocity(link).linear.z, -GRAVITY, 1e-3));
            assert_near(rig.position(touching).z - rig.position(shelf).z, 0.15, 1e-4);
        }
    }
}

#[test]
fn teleport_machine() {
    let shifts = [
        Transform::new(at(100.0, 0.0, 0.0), Vector::Z * FRAC_PI_2),
        Transform::new(at(0.0, 0.5, 0.0), Vector::Z * 3.1),
    ];
    for (step, shift) in STEPS.into_iter().flat_map(|step| shifts.map(|shift| (step, shift))) {
        for in_one_call in [false, true] {
            let mut rig = Rig::stepping(step);
            let machine = Excavator::build(&mut rig, Transform::IDENTITY, 1.0, Motion::Dynamic);
            rig.drive(machine.cylinder, 0.0, f64::INFINITY);
            rig.run(3.0);
            let tip = shift.transform_point(rig.position(machine.tip));
            if in_one_call {
                rig.move_machine(machine.base, shift);
            } else {
                machine.bodies.into_iter().for_each(|body| rig.put(body, shift * rig.pose(body)));
            }
            rig.watch(1.0, |rig| assert!(rig.top_speed() < 0.01, "{} at a step of {step}", rig.top_speed()));
            assert_share(rig.read(machine.cylinder).motor_effort, Excavator::FORCE, 5e-3);
            assert_close(rig.position(machine.tip), tip, 1e-3);
        }
    }
}

#[test]
fn a_machine_moved_in_mid_swing_takes_its_anchor_and_its_motion_along() {
    let shift = Transform::new(at(-40.0, 70.0, 3.0), Vector::Z * 2.0);
    let [stayed, moved] = [Transform::IDENTITY, shift].map(|shift| {
        let mut rig = Rig::new();
        let chain =
            Chain::hang(&mut rig, Transform::rotation(Vector::Y * 0.4), JointKind::Ball, 4, [2.0, 500.0]);
        let bystander = rig.mass(Vector::X, 1.0);
        rig.run(0.4);
        if shift != Transform::IDENTITY {
            rig.move_machine(chain.links[1], shift);
        }
        rig.run(1.0);
        assert_eq!(rig.position(bystander).x, 1.0);
        (rig.position(chain.load), rig.force(chain.joints[0]))
    });
    assert_close(moved.0, shift.transform_point(stayed.0), 1e-5);
    assert_close(moved.1, shift.rotation * stayed.1, 5.0);
}

#[test]
fn a_load_is_attached_where_it_lies_and_released_with_its_speed() {
    for kind in [JointKind::Fixed, JointKind::Ball, JointKind::Distance, JointKind::Rope] {
        let mut rig = Rig::new();
        rig.wall(at(0.0, 0.0, -3.5), cuboid(5.0, 5.0, 1.0));
        let (hook, hoist) = lift(&mut rig, 50.0);
        rig.drive(hoist, 0.0, 1e5);
        let pose = Transform::new(at(0.0, 0.0, -2.0), Vector::Z * 0.8);
        let load = rig
            .solid(BodyDesc { pose: pose.into(), mass: 800.0, ..BodyDesc::default() }, cuboid(0.5, 0.5, 0.5));
        let sling = rig.make(Command::CreateJoint(JointDesc { enabled: 0, ..between(kind, hook, load) }));
        rig.run(1.0);
        rig.act(ActionKind::Attach, sling, 0.0);
        rig.watch(1.0, |rig| assert!(rig.top_speed() < 1e-5 && rig.force(sling).length() < 1.0, "{kind:?}"));

        rig.act(ActionKind::MotorSpeed, hoist, 1.0);
        rig.run(2.0);
        assert_share(rig.force(sling).z, 800.0 * GRAVITY, 1e-4);
        assert_near(rig.position(hook).z - rig.position(load).z, 2.0, 1e-4);
        assert!(rig.pose(load).rotation.angle_between(pose.rotation) < 1e-4);

        rig.act(ActionKind::EnableJoint, sling, 0.0);
        rig.watch(0.5, |rig| assert_near(rig.read(hoist).speed, 1.0, 1e-4));
        assert_near(rig.velocity(load).linear.z, 1.0 - 0.5 * GRAVITY, 1e-6);
        assert_share(rig.read(hoist).motor_effort, 50.0 * GRAVITY, 1e-4);
    }
}

#[test]
fn a_lock_that_is_switched_on_takes_over_from_a_motor_where_the_axis_is() {
    let mut rig = Rig::new();
    let (_, joint) = lift(&mut rig, 1000.0);
    rig.control(joint, Controller::Lock(LockDesc { enabled: 0, ..LockDesc::default() }));
    rig.drive(joint, 0.5, 1e5);
    rig.run(2.0);
    rig.act(ActionKind::MotorSpeed, joint, 0.0);
    rig.run(0.5);
    let height = rig.coordinate(joint);
    for (on, off) in
        [(ActionKind::EnableLock, ActionKind::EnableMotor), (ActionKind::EnableMotor, ActionKind::EnableLock)]
    {
        rig.act(on, joint, 1.0);
        rig.act(off, joint, 0.0);
        rig.watch(1.0, |rig| {
            assert_near(rig.coordinate(joint), height, 1e-5);
            assert_share(rig.force(joint).z, 1000.0 * GRAVITY, 0.01);
        });
    }
}

#[test]
fn a_base_changes_its_motion_type_without_disturbing_the_boom() {
    let mut rig = Rig::new();
    let machine = Excavator::build(&mut rig, Transform::IDENTITY, 1.0, Motion::Dynamic);
    rig.control(machine.cylinder, Controller::Lock(LockDesc::default()));
    rig.run(3.0);
    for motion in [Motion::Static, Motion::Dynamic, Motion::Kinematic, Motion::Dynamic] {
        rig.act_on_body(ActionKind::Motion, machine.base, f64::from(motion as u32));
        rig.watch(1.0, |rig| assert!(rig.top_speed() < 0.01, "{motion:?}: {}", rig.top_speed()));
        assert_share(rig.read(machine.cylinder).lock_effort, Excavator::FORCE, 5e-3);
    }
}

#[test]
fn a_new_time_step_leaves_a_loaded_machine_at_rest_and_its_readings_alone() {
    let mut rig = Rig::new();
    let machine = Excavator::build(&mut rig, Transform::IDENTITY, 1.0, Motion::Dynamic);
    rig.control(machine.cylinder, Controller::Lock(LockDesc { compliance: 1e-8, ..LockDesc::default() }));
    rig.run(5.0);
    let check = |rig: &mut Rig| {
        assert!(rig.top_speed() < 1e-4, "{}", rig.top_speed());
        assert_share(rig.read(machine.cylinder).lock_effort, Excavator::FORCE, 5e-3);
    };
    for step in [1e-3, 1.0 / 30.0, 1.0 / 240.0] {
        rig.act(ActionKind::TimeStep, Default::default(), step);
        check(&mut rig);
        rig.watch(0.2, check);
    }
    assert_near(rig.time(), 5.6, 1e-9);
}

#[test]
fn a_new_time_step_does_not_jolt_a_load_that_is_being_slewed() {
    let mut rig = Rig::new();
    let load = rig.mass(at(5.0, 0.0, 0.0), 1000.0);
    let hinge = rig.join(JointKind::Hinge, None, load, Vector::ZERO, Vector::Z);
    rig.throw(load, Vector::Y * 5.0, Vector::Z);
    rig.run(1.0);
    for step in [1.0 / 240.0, 1.0 / 30.0, 1e-3] {
        rig.act(ActionKind::TimeStep, Default::default(), step);
        rig.watch(0.2, |rig| {
            assert_share(rig.force(hinge).with_z(0.0).length(), 5000.0, 0.02);
            assert_near(rig.read(hinge).speed, 1.0, 1e-3);
        });
    }
}

#[test]
fn scheduled_actions_act_at_their_times_whatever_the_step() {
    for step in STEPS {
        let mut rig = Rig::stepping(step);
        let (body, joint) = flywheel(&mut rig, 2.0);
        let actions =
            [(2.0, ActionKind::Effort, 0.0), (0.5, ActionKind::Effort, 4.0), (1.0, ActionKind::Mass, 40.0)];
        for (time, kind, value) in actions {
            rig.change(Command::Schedule(Action { time, joint, body, ..action(kind, value) }));
        }
        rig.run(3.0);
        // Four times the mass has four times the inertia.
        assert_near(rig.read(joint).speed, 0.5 * 4.0 / 2.0 + 4.0 / 8.0, 1e-9);
    }
}

#[test]
fn attaching_moves_a_lock_and_a_servo_to_where_the_load_is() {
    let lock = Controller::Lock(LockDesc { position: 1.0, at_present: 0, ..LockDesc::default() });
    for controller in [lock, Controller::Servo(ServoDesc { target: 0.5, ..ServoDesc::default() })] {
        let mut rig = Rig::new();
        let load = rig.mass(Vector::ZERO, 100.0);
        let slider = rig.mount(JointKind::Slider, load, Vector::Z);
        rig.control(slider, controller);
        rig.run(5.0);
        let before = rig.position(load);
        rig.act(ActionKind::Attach, slider, 0.0);
        rig.watch(1.0, |rig| assert!(rig.position(load).distance(before) < 1e-6));
    }
}

#[test]
fn a_parking_pin_that_is_out_moves_with_its_machine() {
    let mut rig = Rig::weightless();
    let body = rig.mass(Vector::ZERO, 100.0);
    let pin = rig.mount(JointKind::Fixed, body, Vector::Z);
    rig.act(ActionKind::EnableJoint, pin, 0.0);
    rig.move_machine(body, Transform::new(at(50.0, 0.0, 0.0), Vector::Z));
    rig.act(ActionKind::EnableJoint, pin, 1.0);
    rig.watch(0.2, |rig| assert!(rig.top_speed() < 1e-9));
}

#[test]
fn a_new_mass_scales_the_inertia_of_a_static_body_too() {
    let mut rig = Rig::new();
    let desc = BodyDesc {
        motion: Motion::Static as u32,
        inertia: Vector::splat(100.0).into(),
        ..BodyDesc::default()
    };
    let body = rig.solid(desc, cuboid(0.5, 0.5, 0.5));
    rig.change(Command::Act(&[Action { body, ..action(ActionKind::Mass, 2000.0) }]));
    assert_near(rig.body(body).unwrap().inertia.x, 200.0, 1e-9);
}
