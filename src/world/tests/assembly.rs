//! Bringing a roughly placed mechanism onto its joints.

use super::machines::{Excavator, flywheel, lift};
use super::rig::{Rig, assert_close, assert_near, at, between, stops, term};
use crate::math::{Transform, Vector};
use crate::schema::{Axis, AxisTarget, BodyId, JointDesc, JointId, JointKind, Motion};

fn target(joint: JointId, coordinate: f64) -> AxisTarget {
    AxisTarget { joint, axis: Axis::Main as u32, reserved: 0, coordinate }
}

/// Moves each body by up to 0.15 m and turns it by up to 0.3 rad, all differently, and sets it moving.
fn scatter(rig: &mut Rig, bodies: &[BodyId]) {
    for (index, &body) in bodies.iter().enumerate() {
        let wave =
            |rate: f64| at(rate, 2.3 * rate, 3.7 * rate).map(|rate| (rate * (1.0 + index as f64)).sin());
        rig.put(body, rig.pose(body) * Transform::new(0.085 * wave(1.0), 0.17 * wave(1.9)));
        rig.throw(body, wave(0.6), wave(2.8));
    }
}

#[track_caller]
fn assert_closed(rig: &Rig) {
    for joint in rig.joints() {
        let state = rig.joint_state(joint).unwrap();
        assert!(state.gap < 1e-6 && state.angular_gap < 1e-6, "{state:?}");
    }
    assert_eq!((rig.top_speed(), rig.time()), (0.0, 0.0));
}

/// A crank of 1 m about the origin, a coupler of 3 m and a rocker of 2 m about (3, 0), with a tag on the coupler.
struct FourBar {
    /// The crank, the coupler, the rocker with its origin at its tip, and the tag.
    bodies: [BodyId; 4],
    /// From the crank's bearing to the rocker's.
    hinges: [JointId; 4],
}

impl FourBar {
    /// Where the circles of the coupler and the rocker cross, for a crank that has turned from y.
    fn rocker_tip(angle: f64) -> Vector {
        let crank_tip = at(-angle.sin(), angle.cos(), 0.0);
        let (toward, distance) = (Vector::X * 3.0 - crank_tip).normalize_and_length();
        let along = (9.0 - 4.0 + distance * distance) / (2.0 * distance);
        crank_tip + toward * along + Vector::Z.cross(toward) * (9.0 - along * along).sqrt()
    }

    fn build(rig: &mut Rig) -> Self {
        let pins = [Vector::ZERO, Vector::Y, Self::rocker_tip(0.0), Vector::X * 3.0];
        let middle = pins[1].midpoint(pins[2]);
        let bodies = [(Vector::Y * 0.5, 2.0), (middle, 5000.0), (pins[2], 0.1), (middle + Vector::Z, 1.0)]
            .map(|(position, mass)| rig.rotor(position, mass, 0.2 * mass));
        let [crank, coupler, rocker, tag] = bodies;
        let pairs = [(None, crank), (Some(crank), coupler), (Some(coupler), rocker), (None, rocker)];
        let hinges = [0, 1, 2, 3]
            .map(|index| rig.join(JointKind::Hinge, pairs[index].0, pairs[index].1, pins[index], Vector::Z));
        rig.join(JointKind::Ball, coupler, tag, middle, Vector::Z);
        Self { bodies, hinges }
    }
}

#[test]
fn a_rough_loop_closes_at_the_angle_asked_for_and_on_the_same_branch() {
    for angle in [0.0, 0.8, -2.0, 9.0] {
        let mut rig = Rig::weightless();
        let linkage = FourBar::build(&mut rig);
        scatter(&mut rig, &linkage.bodies);
        assert_eq!(rig.assemble(linkage.bodies[1], false, &[target(linkage.hinges[0], angle)]).unwrap(), []);
        assert_closed(&rig);
        assert_near(rig.coordinate(linkage.hinges[0]), angle, 1e-6);
        assert_close(rig.position(linkage.bodies[2]), FourBar::rocker_tip(angle), 1e-5);
        rig.watch(0.5, |rig| assert!(rig.top_speed() < 1e-4));
    }
}

#[test]
fn a_held_base_stays_while_the_cylinder_sets_the_boom() {
    let mut rig = Rig::new();
    let machine = Excavator::build(&mut rig, Transform::IDENTITY, 1.0, Motion::Dynamic);
    let base = rig.pose(machine.base);
    scatter(&mut rig, &machine.bodies[1..]);
    assert_eq!(rig.assemble(machine.base, true, &[target(machine.cylinder, 0.35)]).unwrap(), []);
    assert_closed(&rig);
    assert_eq!(rig.pose(machine.base), base);
    // The law of cosines, in the triangle of 0.75 m, 1 m and the cylinder.
    let sine: f64 = (1.6 * 1.6 - 1.25 * 1.25) / (2.0 * 0.75);
    assert_close(rig.position(machine.tip), at(1.0 + 4.0 * sine.asin().cos(), 0.0, 2.0 + 4.0 * sine), 1e-5);
}

#[test]
fn assembly_obeys_gears_and_ranges() {
    let mut rig = Rig::new();
    let ((wheel, pinion), (_, rack)) = (flywheel(&mut rig, 1.0), lift(&mut rig, 100.0));
    rig.couple(&[term(rack, Axis::Main, 1.0), term(pinion, Axis::Main, -0.05)]);
    assert_eq!(rig.assemble(wheel, false, &[target(rack, 1.0)]).unwrap(), []);
    assert_near(rig.coordinate(pinion), 20.0, 1e-4);

    rig.control(rack, stops(-0.5, 0.5));
    assert_eq!(rig.assemble(wheel, false, &[]).unwrap(), []);
    assert!(rig.coordinate(rack).abs() < 0.5 + 1e-6);
    assert_near(rig.coordinate(pinion), 20.0 * rig.coordinate(rack), 1e-4);

    assert!(rig.assemble(wheel, false, &[target(pinion, 15.0)]).unwrap().contains(&rack));
}

#[test]
fn joints_that_conflict_are_named_and_nothing_moves() {
    let mut rig = Rig::new();
    let linkage = FourBar::build(&mut rig);
    // The rocker's tip stays within 2 m of its bearing, so this rod cannot reach it.
    let desc = JointDesc { rest_length: 1.0, ..between(JointKind::Distance, None, linkage.bodies[2]) };
    let rod = rig.place(desc, [at(3.0, 4.0, 0.0), FourBar::rocker_tip(0.0)], Vector::Z, None);
    scatter(&mut rig, &linkage.bodies);
    let before = rig.state_hash();
    let named = rig.assemble(linkage.bodies[0], false, &[]).unwrap();
    assert!(
        named.contains(&rod) && named.iter().all(|joint| *joint == rod || linkage.hinges.contains(joint)),
        "{named:?}"
    );
    assert_eq!(rig.state_hash(), before);
}

#[test]
fn assembly_turns_a_fast_shaft_as_far_as_its_gear_needs() {
    let mut rig = Rig::new();
    let wheels = [0.0, 1.0].map(|x| rig.rotor(Vector::X * x, 1.0, 1.0));
    let [motor, slew] = wheels.map(|wheel| rig.mount(JointKind::Hinge, wheel, Vector::Z));
    rig.couple(&[term(motor, Axis::Main, 1.0), term(slew, Axis::Main, -200.0)]);
    let target = AxisTarget { joint: slew, axis: 0, reserved: 0, coordinate: 1.5 };
    assert_eq!(rig.assemble(wheels[1], false, &[target]).unwrap(), []);
    assert_near(rig.coordinate(motor), 300.0, 1e-3);
}
