//! Motors, locks, servos, friction and the host's effort, alone and together.

use super::machines::{flywheel, lift};
use super::rig::{GRAVITY, Rig, STEPS, action, assert_near, assert_share, at, between, motor, stops};
use crate::math::Vector;
use crate::schema::{
    Action, ActionKind, Axis, AxisDesc, Controller, FrictionDesc, JointDesc, JointKind, LockDesc, MotorDesc,
    Saturated, ServoDesc,
};
use crate::world::Command;

const MASS: f64 = 1000.0;
const WEIGHT: f64 = MASS * GRAVITY;

fn friction(effort: f64, load_factor: f64) -> Controller {
    Controller::Friction(FrictionDesc { effort, load_factor, ..FrictionDesc::default() })
}

#[test]
fn a_motor_has_its_own_limit_each_way_at_any_step() {
    for step in STEPS {
        for (speed, effort) in [(5.0, 6.0), (-5.0, -3.0)] {
            let mut rig = Rig::stepping(step);
            let (_, joint) = flywheel(&mut rig, 2.0);
            rig.control(joint, Controller::Motor(MotorDesc { min_effort: -3.0, ..motor(speed, 6.0) }));
            rig.run(1.0);
            assert_near(rig.read(joint).speed, effort / 2.0, 1e-6);
            assert_near(rig.read(joint).motor_effort, effort, 1e-6);
            assert_eq!(rig.read(joint).saturated, Saturated::Motor as u32);
            rig.run(3.0);
            assert_near(rig.read(joint).speed, speed, 1e-6);
            assert_eq!(rig.read(joint).saturated, 0);
        }
    }
}

#[test]
fn a_compliant_motor_loses_speed_in_proportion_to_its_effort() {
    for step in STEPS {
        for (speed, hold_position) in [(0.0, 0), (0.5, 0), (0.5, 1)] {
            let mut rig = Rig::stepping(step);
            let (_, joint) = lift(&mut rig, MASS);
            rig.control(
                joint,
                Controller::Motor(MotorDesc {
                    speed,
                    compliance: 1e-5,
                    hold_position,
                    ..MotorDesc::default()
                }),
            );
            rig.run(1.0);
            assert_near(rig.read(joint).speed, speed - 1e-5 * WEIGHT, 1e-6);
        }
    }
}

#[test]
fn a_holding_motor_slips_only_past_its_limit_and_then_holds_where_it_is() {
    for step in STEPS {
        let mut rig = Rig::stepping(step);
        let (body, joint) = lift(&mut rig, MASS);
        let valve = MotorDesc { hold_position: 1, compliance: 1e-6, ..motor(0.5, 2.0 * WEIGHT) };
        rig.control(joint, Controller::Motor(valve));
        rig.run(1.0);
        rig.act(ActionKind::MotorSpeed, joint, 0.0);
        rig.run(1.0);
        let stopped = rig.coordinate(joint);
        assert_near(stopped, 0.49, 0.02);
        rig.push(body, Vector::Z * -0.99 * WEIGHT, Vector::ZERO);
        rig.watch(5.0, |rig| assert_near(rig.coordinate(joint), stopped, 1e-5));
        assert_eq!(rig.read(joint).saturated, 0);

        rig.push(body, Vector::Z * -1.1 * WEIGHT, Vector::ZERO);
        rig.run(1.0);
        assert_share(rig.read(joint).speed, -0.1 * GRAVITY, 1e-3);
        assert_eq!(rig.read(joint).saturated, Saturated::Motor as u32);

        rig.push(body, Vector::ZERO, Vector::ZERO);
        rig.run(0.5);
        let slipped = rig.coordinate(joint);
        // It sped up at g / 10 for 1 s, and was braked at g.
        assert_near(stopped - slipped, 0.05 * GRAVITY * 1.1, 0.005);
        rig.watch(5.0, |rig| assert_near(rig.coordinate(joint), slipped, 1e-8));
    }
}

#[test]
fn a_lock_pulls_gently_to_its_position_and_yields_past_its_limit() {
    let mut rig = Rig::new();
    let (body, joint) = lift(&mut rig, MASS);
    rig.control(
        joint,
        Controller::Lock(LockDesc {
            position: 0.6,
            at_present: 0,
            max_effort: 3.0 * WEIGHT,
            ..LockDesc::default()
        }),
    );
    rig.watch(3.0, |rig| assert!(rig.read(joint).speed < 0.301 && rig.coordinate(joint) < 0.601));
    assert_near(rig.coordinate(joint), 0.6 - 1e-10 * WEIGHT, 1e-8);
    assert_share(rig.read(joint).lock_effort, WEIGHT, 1e-6);
    rig.push(body, Vector::Z * -2.5 * WEIGHT, Vector::ZERO);
    rig.run(1.0);
    assert_share(rig.read(joint).speed, -0.5 * GRAVITY, 1e-3);
    assert_eq!(rig.read(joint).saturated, Saturated::Lock as u32);
}

#[test]
fn a_lock_with_backlash_is_free_within_half_of_it_each_way() {
    let mut rig = Rig::new();
    let (_, joint) = flywheel(&mut rig, 2.0);
    rig.control(joint, Controller::Lock(LockDesc { backlash: 0.2, ..LockDesc::default() }));
    for sign in [1.0, -1.0] {
        rig.act(ActionKind::Effort, joint, sign);
        rig.watch(0.5, |rig| assert_eq!(rig.read(joint).lock_effort, 0.0));
        assert_near(rig.read(joint).speed, sign * 0.25, 1e-5);
        rig.run(1.5);
        assert_near(rig.coordinate(joint), sign * 0.1, 1e-6);
        assert_near(rig.read(joint).lock_effort, -sign, 1e-5);
    }
}

#[test]
fn a_servo_keeps_to_its_limits_of_effort_and_speed_and_arrives() {
    for step in STEPS {
        let mut rig = Rig::stepping(step);
        let (_, joint) = flywheel(&mut rig, 2.0);
        let servo = ServoDesc {
            target: 10.0,
            max_speed: 2.0,
            min_effort: -50.0,
            max_effort: 4.0,
            ..ServoDesc::default()
        };
        rig.control(joint, Controller::Servo(servo));
        rig.run(0.5);
        assert_near(rig.read(joint).speed, 1.0, 1e-6);
        assert_near(rig.read(joint).servo_effort, 4.0, 1e-6);
        assert_eq!(rig.read(joint).saturated, Saturated::Servo as u32);
        rig.run(2.5);
        assert_near(rig.read(joint).speed, 2.0, 1e-6);
        assert_eq!(rig.read(joint).saturated, 0);
        rig.watch(5.0, |rig| {
            assert!(rig.coordinate(joint) < 10.0 + 1e-6 && rig.read(joint).speed < 2.0 + 1e-6)
        });
        assert_near(rig.coordinate(joint), 10.0, 1e-6);
    }
}

#[test]
fn a_servo_closes_the_distance_at_the_rate_of_its_response_time() {
    let mut rig = Rig::stepping(1.0 / 240.0);
    let (_, joint) = lift(&mut rig, MASS);
    rig.control(
        joint,
        Controller::Servo(ServoDesc { target: 0.1, response_time: 0.5, ..ServoDesc::default() }),
    );
    rig.watch(2.0, |rig| assert_near(rig.coordinate(joint), 0.1 * (1.0 - (-rig.time() / 0.5).exp()), 5e-4));
}

#[test]
fn a_servo_without_delay_follows_a_trajectory_and_reads_the_force_that_it_takes() {
    for step in STEPS {
        let mut rig = Rig::stepping(step);
        let (_, joint) = lift(&mut rig, MASS);
        rig.control(joint, Controller::Servo(ServoDesc { response_time: 0.0, ..ServoDesc::default() }));
        for index in 0..200 {
            let (start, end) = (rig.time(), rig.time() + step);
            let target = 0.5 * (1.0 - (2.0 * end).cos());
            rig.change(Command::Act(&[Action {
                joint,
                speed: (2.0 * end).sin(),
                ..action(ActionKind::ServoTarget, target)
            }]));
            rig.step();
            assert_near(rig.coordinate(joint), target, 1e-5);
            if index > 10 {
                assert_share(rig.read(joint).servo_effort, WEIGHT + MASS * 2.0 * (2.0 * start).cos(), 1e-3);
            }
        }
    }
}

#[test]
fn a_servo_follows_a_moving_target_without_lag() {
    let mut rig = Rig::new();
    let (_, joint) = flywheel(&mut rig, 2.0);
    rig.control(
        joint,
        Controller::Servo(ServoDesc { target: 3.0 / 60.0, target_speed: 3.0, ..ServoDesc::default() }),
    );
    rig.run(4.0);
    assert_near(rig.coordinate(joint), 12.0, 1e-6);
}

#[test]
fn constant_friction_brakes_evenly_and_then_does_not_creep() {
    for step in STEPS {
        let mut rig = Rig::stepping(step);
        let (wheel, joint) = flywheel(&mut rig, 2.0);
        rig.control(joint, friction(6.0, 0.0));
        rig.throw(wheel, Vector::ZERO, Vector::Z * -6.0);
        rig.run(1.0);
        assert_near(rig.read(joint).speed, -3.0, 1e-6);
        assert_near(rig.read(joint).friction_effort, 6.0, 1e-6);
        assert_eq!(rig.read(joint).saturated, Saturated::Friction as u32);
        rig.run(1.5);
        let stopped = rig.coordinate(joint);
        rig.act(ActionKind::Effort, joint, 5.9);
        rig.run(20.0);
        assert_near(rig.coordinate(joint), stopped, 1e-7);
        assert_near(rig.read(joint).friction_effort, -5.9, 1e-6);
        assert_eq!(rig.read(joint).saturated, 0);
    }
}

#[test]
fn friction_on_a_sloping_slider_follows_coulomb() {
    for step in STEPS {
        for slope in [0.28, 0.31, 1.0_f64] {
            let mut rig = Rig::stepping(step);
            let body = rig.mass(Vector::ZERO, MASS);
            let joint =
                rig.mount(JointKind::Slider, body, at(0.6 * slope.cos(), 0.8 * slope.cos(), -slope.sin()));
            rig.control(joint, friction(0.0, 0.3));
            rig.run(2.0);
            let acceleration = GRAVITY * (slope.sin() - 0.3 * slope.cos()).max(0.0);
            assert_near(rig.read(joint).speed, 2.0 * acceleration, 1e-4);
            assert_near(rig.coordinate(joint), acceleration * (2.0 + step), 1e-4);
        }
    }
}

#[test]
fn bearing_friction_grows_with_the_load_on_the_bearing() {
    let mut rig = Rig::new();
    let (wheel, joint) = flywheel(&mut rig, 2.0);
    rig.control(joint, friction(0.5, 0.01));
    rig.drive(joint, 1.0, 1e3);
    for side_load in [0.0, 1000.0] {
        rig.push(wheel, Vector::X * side_load, Vector::ZERO);
        rig.run(0.5);
        assert_share(rig.read(joint).motor_effort, 0.5 + 0.01 * side_load.hypot(10.0 * GRAVITY), 1e-4);
    }
}

#[test]
fn the_effort_of_the_host_acts_equally_on_both_bodies() {
    let mut rig = Rig::weightless();
    let [housing, shaft] = [6.0, 2.0].map(|size| rig.rotor(Vector::ZERO, size, size));
    let joint = rig.join(JointKind::Cylindrical, housing, shaft, Vector::ZERO, Vector::Y);
    rig.set_axis(joint, Axis::Z, AxisDesc { effort: 3.0, ..AxisDesc::default() });
    rig.set_axis(joint, Axis::AboutZ, AxisDesc { effort: -12.0, ..AxisDesc::default() });
    rig.run(2.0);
    for (body, share) in [(housing, -1.0 / 6.0), (shaft, 0.5)] {
        assert_near(rig.velocity(body).linear.y, 6.0 * share, 1e-9);
        assert_near(rig.velocity(body).angular.y, -24.0 * share, 1e-9);
    }
    assert_near(rig.force(joint).y, 3.0, 1e-9);
    assert_near(rig.torque(joint).y, -12.0, 1e-9);
}

#[test]
fn controllers_on_one_axis_each_report_their_share() {
    for step in STEPS {
        let mut rig = Rig::stepping(step);
        let (_, joint) = lift(&mut rig, MASS);
        rig.set_axis(
            joint,
            Axis::Main,
            AxisDesc { stiffness: 1000.0, effort: 2000.0, ..AxisDesc::default() },
        );
        rig.control(joint, friction(500.0, 0.0));
        rig.control(
            joint,
            Controller::Servo(ServoDesc { target: -5.0, min_effort: -300.0, ..ServoDesc::default() }),
        );
        rig.control(joint, Controller::Lock(LockDesc { min_effort: -700.0, ..LockDesc::default() }));
        rig.control(joint, stops(-1.0, 1.0));
        rig.drive(joint, 0.5, 20_000.0);
        rig.run(1.0);
        let (rising, spring) = (rig.read(joint), -1000.0 * (rig.coordinate(joint) - 0.5 * step));
        let shares = [
            (rising.host_effort, 2000.0),
            (rising.friction_effort, -500.0),
            (rising.servo_effort, -300.0),
            (rising.lock_effort, -700.0),
            (rising.spring_effort, spring),
            (rising.range_effort, 0.0),
            (rising.motor_effort, WEIGHT - 500.0 - spring),
            (rising.effort, WEIGHT),
            (rig.force(joint).z, WEIGHT),
        ];
        shares.into_iter().for_each(|(found, expected)| assert_near(found, expected, 0.1));
        assert_eq!(
            rising.saturated,
            Saturated::Friction as u32 | Saturated::Servo as u32 | Saturated::Lock as u32
        );

        // At the stop the motor stalls. How the stop, the friction and the lock share the surplus depends on the impact.
        rig.run(3.0);
        let stalled = rig.read(joint);
        assert_near(stalled.coordinate, 1.0, 1e-5);
        assert_near(stalled.motor_effort, 20_000.0, 0.1);
        let surplus = 20_000.0 + 2000.0 - 1000.0 - 300.0 - WEIGHT;
        assert_near(stalled.range_effort + stalled.friction_effort + stalled.lock_effort, -surplus, 0.1);
        let pressed = Saturated::Motor as u32 | Saturated::Range as u32;
        assert_eq!(stalled.saturated & pressed, pressed);
    }
}

#[test]
fn a_slip_clutch_stays_where_it_slipped_to() {
    let mut rig = Rig::weightless();
    let shaft = rig.rotor(Vector::ZERO, 1.0, 1.0);
    let hinge = rig.mount(JointKind::Hinge, shaft, Vector::Z);
    rig.control(
        hinge,
        Controller::Lock(LockDesc { min_effort: -10.0, max_effort: 10.0, ..LockDesc::default() }),
    );
    rig.throw(shaft, Vector::ZERO, Vector::Z * 10.0);
    rig.run(5.0);
    // Angles advance with the speed at the end of each step, which is half a step short.
    assert_near(rig.coordinate(hinge), 100.0 / 20.0 - 10.0 / 120.0, 5e-3);
}

#[test]
fn a_wheels_bearing_feels_the_load_on_its_suspension() {
    let mut rig = Rig::new();
    let wheel = rig.rotor(Vector::ZERO, 1000.0, 100.0);
    let desc = JointDesc { stiffness: 1e6, damping: 6e4, ..between(JointKind::Wheel, None, wheel) };
    let joint = rig.place(desc, [Vector::ZERO; 2], Vector::Z, Some(Vector::Y));
    rig.control(joint, Controller::Friction(FrictionDesc { load_factor: 0.002, ..FrictionDesc::default() }));
    rig.drive(joint, 2.0, 1e4);
    rig.run(2.0);
    assert_share(rig.read(joint).friction_effort, -0.002 * 1000.0 * GRAVITY, 1e-3);
}
