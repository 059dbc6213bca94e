//! Finding static equilibrium before an exercise starts.

use super::machines::{Car, Chain, Excavator, lift};
use super::rig::{GRAVITY, Rig, action, assert_close, assert_near, assert_share, at, cuboid, placed, sphere};
use crate::math::Transform;
use crate::schema::{Action, ActionKind, Axis, AxisDesc, Controller, JointKind, LockDesc, Motion};
use crate::world::Command;

#[track_caller]
fn settle(rig: &mut Rig) {
    let time = rig.time();
    let settling = rig.settle(1e-4, 2000).unwrap();
    assert!(settling.settled == 1 && rig.time() == time && rig.break_events().is_empty(), "{settling:?}");
}

#[track_caller]
fn assert_stays_at_rest(rig: &mut Rig) {
    let mut fastest: f64 = 0.0;
    rig.watch(2.0, |rig| fastest = fastest.max(rig.top_speed()));
    assert!(fastest < 1e-3, "{fastest}");
}

#[test]
fn a_settled_car_stands_on_its_springs_and_loose_things_lie_on_the_ground() {
    let mut rig = Rig::new();
    rig.ground();
    let car = Car::build(&mut rig);
    rig.move_machine(car.chassis, Transform::translation(0.0, 0.0, 0.2));
    let block = rig.solid(placed(at(5.0, 0.0, 0.8), 300.0), cuboid(0.5, 0.5, 0.5));
    let ball = rig.solid(placed(at(-5.0, 0.0, 0.6), 3.0), sphere(0.5));
    settle(&mut rig);
    assert_near(
        rig.position(car.chassis).z,
        0.7 - Car::CHASSIS_MASS * GRAVITY / (4.0 * Car::STIFFNESS),
        1e-4,
    );
    [block, ball].into_iter().for_each(|body| assert_near(rig.position(body).z, 0.5, 1e-4));
    assert_stays_at_rest(&mut rig);
}

#[test]
fn a_settled_boom_reads_its_load_from_the_first_step() {
    let mut rig = Rig::new();
    let machine = Excavator::build(&mut rig, Transform::IDENTITY, 1.0, Motion::Dynamic);
    rig.control(machine.cylinder, Controller::Lock(LockDesc { compliance: 1e-8, ..LockDesc::default() }));
    settle(&mut rig);
    rig.watch(0.5, |rig| assert_share(rig.read(machine.cylinder).lock_effort, Excavator::FORCE, 5e-3));
    assert_stays_at_rest(&mut rig);
}

#[test]
fn a_load_that_would_swing_for_ever_is_settled_plumb() {
    let mut rig = Rig::new();
    let chain =
        Chain::hang(&mut rig, Transform::rotation(at(0.3, 0.4, 0.0)), JointKind::Ball, 20, [2.0, 5000.0]);
    settle(&mut rig);
    assert_close(rig.position(chain.load), at(0.0, 0.0, -5.125), 1e-3);
    assert_stays_at_rest(&mut rig);
}

#[test]
fn settling_breaks_nothing_and_leaves_the_schedule_for_later() {
    let mut rig = Rig::new();
    let (_, joint) = lift(&mut rig, 100.0);
    rig.set_axis(joint, Axis::Main, AxisDesc { stiffness: 1e4, ..AxisDesc::default() });
    // Let go on an undamped spring, the load would reach twice its weight.
    rig.edit_joint(joint, |desc| desc.break_force = 1.2 * 100.0 * GRAVITY);
    rig.change(Command::Schedule(Action { time: 0.1, joint, ..action(ActionKind::Effort, 50.0) }));
    settle(&mut rig);
    assert_near(rig.coordinate(joint), -100.0 * GRAVITY / 1e4, 1e-4);
    rig.run(0.1);
    assert_eq!((rig.joint_state(joint).unwrap().enabled, rig.read(joint).host_effort), (1, 0.0));
    rig.step();
    assert_near(rig.read(joint).host_effort, 50.0, 1e-9);
}

#[test]
fn a_world_that_cannot_settle_names_the_cause_and_goes_on_as_if_never_asked() {
    let [asked, left_alone] = [true, false].map(|ask| {
        let mut rig = Rig::new();
        rig.ground();
        let car = Car::build(&mut rig);
        let falling = rig.solid(placed(at(500.0, 0.0, 0.0), 1.0), sphere(0.5));
        rig.run(0.1);
        if ask {
            let before = rig.state_hash();
            let settling = rig.settle(1e-4, 200).unwrap();
            assert_eq!((settling.settled, settling.restless_body, rig.state_hash()), (0, falling, before));
        }
        rig.run(0.5);
        (rig.pose(car.chassis), rig.pose(falling), rig.time())
    });
    assert_eq!(asked, left_alone);
}
