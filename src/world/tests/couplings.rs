//! Gears, racks, screws, differentials and chains.

use std::f64::consts::TAU;

use super::machines::{Car, flywheel, lift};
use super::rig::{GRAVITY, Rig, STEPS, assert_near, assert_share, at, cuboid, placed, stops, term};
use crate::math::Vector;
use crate::schema::{ActionKind, Axis, Controller, JointId, JointKind, LockDesc, MaterialDesc};
use crate::world::Command;

/// A pinion of 0.5 kg m^2 that turns four times, the other way, for each turn of a wheel of 8 kg m^2.
fn gear_pair(rig: &mut Rig) -> [JointId; 3] {
    let [pinion, wheel] = [0.5, 8.0].map(|inertia| flywheel(rig, inertia).1);
    [pinion, wheel, rig.couple(&[term(pinion, Axis::Main, 1.0), term(wheel, Axis::Main, 4.0)])]
}

#[test]
fn a_gear_keeps_its_ratio_over_many_turns_and_reflects_inertia() {
    for step in STEPS {
        let mut rig = Rig::stepping(step);
        let [pinion, wheel, gear] = gear_pair(&mut rig);
        rig.act(ActionKind::Effort, pinion, 10.0);
        rig.run(5.0);
        // The pinion feels 0.5 + 8 / 4^2 = 1 kg m^2, so half of its torque goes through the teeth.
        assert_share(rig.read(pinion).speed, 50.0, 1e-6);
        assert_near(rig.coordinate(pinion), -4.0 * rig.coordinate(wheel), 1e-6);
        assert_share(rig.read(gear).lock_effort, -5.0, 1e-4);
        assert_share(rig.read(pinion).coupling_effort, -5.0, 1e-4);
        assert_share(rig.torque(wheel).z, -20.0, 1e-4);
    }
}

#[test]
fn a_gear_with_backlash_takes_up_its_play_at_each_reversal() {
    let mut rig = Rig::new();
    let [pinion, wheel, gear] = gear_pair(&mut rig);
    rig.control(gear, Controller::Lock(LockDesc { backlash: 0.4, ..LockDesc::default() }));
    rig.drive(wheel, 0.0, 20.0);
    for (speed, idle) in [(0.2, 0.9), (-0.2, 1.9)] {
        let start = rig.coordinate(wheel);
        rig.drive(pinion, speed, 1e3);
        rig.watch(idle, |rig| assert_near(rig.coordinate(wheel), start, 1e-3));
        rig.run(2.0);
        assert_near(rig.coordinate(pinion) + 4.0 * rig.coordinate(wheel), speed, 1e-6);
        assert_share(rig.read(pinion).motor_effort, 5.0 * speed.signum(), 1e-4);
    }
}

#[test]
fn a_rack_turns_a_weight_into_a_torque() {
    let mut rig = Rig::new();
    let ((_, pinion), (_, rack)) = (flywheel(&mut rig, 0.01), lift(&mut rig, 3000.0));
    rig.couple(&[term(rack, Axis::Main, 1.0), term(pinion, Axis::Main, -0.05)]);
    rig.drive(pinion, 10.0, 1e4);
    rig.run(2.0);
    assert_share(rig.read(rack).speed, 0.5, 1e-6);
    assert_share(rig.read(pinion).motor_effort, 3000.0 * GRAVITY * 0.05, 1e-4);
}

#[test]
fn a_nut_runs_down_its_screw_at_the_rate_that_energy_gives() {
    let (mut rig, lead) = (Rig::new(), 0.3 / TAU);
    let nut = rig.rotor(Vector::ZERO, 5.0, 0.1);
    let joint = rig.mount(JointKind::Cylindrical, nut, Vector::Z);
    rig.couple(&[term(joint, Axis::Z, 1.0), term(joint, Axis::AboutZ, -lead)]);
    rig.run(1.0);
    assert_share(rig.velocity(nut).linear.z, -5.0 * GRAVITY / (5.0 + 0.1 / (lead * lead)), 1e-5);
    assert_near(rig.position(nut).z, lead * rig.read_axis(joint, Axis::AboutZ).coordinate, 1e-6);
}

#[test]
fn a_coupling_takes_a_motor_and_a_range_as_an_axis_does() {
    let mut rig = Rig::new();
    let [light, heavy] = [1.0, 3.0].map(|inertia| flywheel(&mut rig, inertia).1);
    let mean = rig.couple(&[term(light, Axis::Main, 0.5), term(heavy, Axis::Main, 0.5)]);
    rig.act(ActionKind::EnableLock, mean, 0.0);
    rig.control(mean, stops(-1.0, 8.0));
    rig.drive(mean, 4.0, 100.0);
    rig.run(1.0);
    // Equal torques give speeds in inverse proportion to the inertias.
    assert_near(rig.read(light).speed, 6.0, 1e-6);
    assert_near(rig.read(heavy).speed, 2.0, 1e-6);
    rig.run(2.0);
    assert_near(rig.coordinate(light), 12.0, 1e-5);
    assert_near(rig.read(mean).range_effort, -100.0, 1e-3);
}

#[test]
fn a_new_ratio_acts_on_speeds_and_not_on_the_turns_already_made() {
    let mut rig = Rig::new();
    let [pinion, wheel, gear] = gear_pair(&mut rig);
    rig.drive(pinion, 20.0, 1e5);
    rig.run(5.0);
    let before = rig.coordinate(wheel);
    rig.change(Command::SetCouplingTerms(
        gear,
        &[term(pinion, Axis::Main, 1.0), term(wheel, Axis::Main, 5.0)],
    ));
    rig.watch(1.0, |rig| assert!((-5.001..-3.8).contains(&rig.read(wheel).speed)));
    assert_near(rig.coordinate(wheel) - before, -4.0, 1e-3);
}

#[test]
fn a_differential_with_one_wheel_on_ice_gives_both_half_shafts_one_torque() {
    for step in STEPS {
        let mut rig = Rig::stepping(step);
        // With the tyres' 0.8, the geometric mean on the left is 0.1.
        for (side, friction) in [(1.0, 0.0125), (-1.0, 0.8)] {
            rig.use_material(MaterialDesc { friction, ..MaterialDesc::default() });
            rig.wall(at(0.0, 10.0 * side, -1.0), cuboid(100.0, 10.0, 1.0));
        }
        let car = Car::build(&mut rig);
        let shaft = rig.rotor(at(0.0, 0.0, 0.4), 5.0, 0.05);
        let engine = rig.join(JointKind::Hinge, car.chassis, shaft, at(0.0, 0.0, 0.4), Vector::X);
        let [left, right] = car.rear;
        rig.couple(&[
            term(engine, Axis::Main, 1.0),
            term(left, Axis::Main, -2.0),
            term(right, Axis::Main, -2.0),
        ]);
        // The front brakes keep the car where it is.
        car.front.into_iter().for_each(|wheel| rig.control(wheel, Controller::Lock(LockDesc::default())));
        rig.run(1.0);
        rig.drive(engine, 20.0, 200.0);
        rig.run(3.0);
        rig.watch(1.0, |rig| {
            let grip = 0.1 * (Car::WHEEL_MASS * GRAVITY - rig.force(left).z) * Car::RADIUS;
            assert_near(rig.read(left).speed, 10.0, 0.01);
            assert_near(rig.read(right).speed, 0.0, 0.01);
            assert_share(rig.read(left).coupling_effort, grip, 0.01);
            assert_share(rig.read(right).coupling_effort, rig.read(left).coupling_effort, 0.01);
            // The tyres' pull on their hubs shows the same torques without relying on the coupling's reading.
            car.rear
                .into_iter()
                .for_each(|wheel| assert_share(-rig.force(wheel).x * Car::RADIUS, grip, 0.01));
            assert_share(rig.read(engine).motor_effort, grip / 2.0, 0.01);
        });
    }
}

#[test]
fn forks_landed_on_racking_read_zero_chain_tension() {
    for step in STEPS {
        let mut rig = Rig::stepping(step);
        rig.wall(at(1.0, 0.0, -0.65), cuboid(0.5, 1.0, 0.1));
        let (_, ram) = lift(&mut rig, 80.0);
        let forks = rig.solid(placed(at(1.0, 0.0, 0.0), 1200.0), cuboid(0.6, 0.4, 0.05));
        let carriage = rig.join(JointKind::Slider, None, forks, Vector::ZERO, Vector::Z);
        // The chain runs over a sheave on the ram, so the forks rise twice as far.
        let chain = rig.couple(&[term(carriage, Axis::Main, 1.0), term(ram, Axis::Main, -2.0)]);
        rig.control(chain, Controller::Lock(LockDesc { min_effort: 0.0, ..LockDesc::default() }));
        let assert_tension = |rig: &Rig, tension: f64| {
            assert_share(rig.read(chain).lock_effort, tension, 1e-3);
            assert_share(rig.read(ram).motor_effort, 80.0 * GRAVITY + 2.0 * tension, 1e-3);
        };
        rig.drive(ram, -0.25, 1e5);
        rig.run(0.8);
        assert_tension(&rig, 1200.0 * GRAVITY);

        rig.run(0.4);
        rig.watch(0.8, |rig| assert_tension(rig, 0.0));
        rig.drive(ram, 0.25, 1e5);
        rig.run(0.1);
        rig.watch(0.7, |rig| assert_tension(rig, 0.0));
        assert_near(rig.position(forks).z, -0.5, 1e-4);

        rig.run(1.2);
        assert_tension(&rig, 1200.0 * GRAVITY);
        assert_near(rig.position(forks).z, 2.0 * rig.coordinate(ram), 1e-5);
    }
}

#[test]
fn a_gear_does_nothing_while_one_of_its_wheels_is_off() {
    let mut rig = Rig::weightless();
    let [driver, driven] = [0.0, 1.0].map(|x| {
        let wheel = rig.rotor(Vector::X * x, 1.0, 1.0);
        rig.mount(JointKind::Hinge, wheel, Vector::Z)
    });
    rig.couple(&[term(driver, Axis::Main, 1.0), term(driven, Axis::Main, 1.0)]);
    rig.drive(driver, 2.0, 1e4);
    for (enabled, expected) in [(0.0, 0.0), (1.0, -2.0)] {
        rig.act(ActionKind::EnableJoint, driven, enabled);
        rig.run(1.0);
        assert_near(rig.read(driven).speed, expected, 1e-6);
    }
}
