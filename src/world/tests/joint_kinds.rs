//! What each kind of joint frees, holds and gives.

use std::f64::consts::{FRAC_PI_2, TAU};

use super::machines::flywheel;
use super::rig::{
    GRAVITY, Rig, STEPS, askew, assert_close, assert_near, assert_share, at, between, motor, stops,
};
use crate::math::{Rotation, Transform, Vector};
use crate::schema::{Axis, AxisDesc, Controller, JointDesc, JointKind, ServoDesc};

pub const SIX_AXES: [Axis; 6] = [Axis::X, Axis::Y, Axis::Z, Axis::AboutX, Axis::AboutY, Axis::AboutZ];

/// The named cases of the six-axis joint, each with its free axes.
pub const FREEDOMS: [(JointKind, &[Axis]); 8] = [
    (JointKind::Fixed, &[]),
    (JointKind::Ball, &[Axis::AboutX, Axis::AboutY, Axis::AboutZ]),
    (JointKind::Hinge, &[Axis::AboutZ]),
    (JointKind::Slider, &[Axis::Z]),
    (JointKind::Cylindrical, &[Axis::Z, Axis::AboutZ]),
    (JointKind::Universal, &[Axis::AboutX, Axis::AboutY]),
    (JointKind::Planar, &[Axis::X, Axis::Y, Axis::AboutZ]),
    (JointKind::Wheel, &[Axis::Z, Axis::AboutZ, Axis::AboutY]),
];

/// A unit motion along or about an axis of a frame, as its linear and angular parts.
pub fn direction(frame: Rotation, axis: Axis) -> [Vector; 2] {
    let index = axis as usize - 1;
    let mut parts = [Vector::ZERO; 2];
    parts[index / 3] = frame * Vector::AXES[index % 3];
    parts
}

/// Pushes a body along each axis in turn. It must move as a free body does, or stay and load the joint.
fn check_freedoms(kind: JointKind, free_axes: u32, free: &[Axis]) {
    let frame = askew();
    let (first_axis, second_axis) = match kind {
        JointKind::Universal => (Vector::X, Vector::Y),
        JointKind::Wheel => (Vector::Z, Vector::Y),
        _ => (Vector::Z, Vector::X),
    };
    for axis in SIX_AXES {
        println!("{kind:?}, free in {free:?}, pushed in {axis:?}");
        let mut rig = Rig::weightless();
        let body = rig.rotor(frame.translation, 4.0, 4.0);
        let desc = JointDesc { free_axes, ..between(kind, None, body) };
        let joint = rig.place(
            desc,
            [frame.translation; 2],
            frame.rotation * first_axis,
            Some(frame.rotation * second_axis),
        );
        let [linear, angular] = direction(frame.rotation, axis);
        rig.push(body, 8.0 * linear, 8.0 * angular);
        rig.run(1.0);

        // After n steps, a steady acceleration a has gone a h^2 n (n + 1) / 2.
        let (travel, speed, load) =
            if free.contains(&axis) { (61.0 / 60.0, 2.0, 0.0) } else { (0.0, 0.0, -8.0) };
        assert_close(rig.position(body) - frame.translation, travel * linear, 1e-6);
        assert_close(rig.pose(body).rotation.to_scaled_axis(), travel * angular, 1e-6);
        assert_close(rig.force(joint), load * linear, 1e-4);
        assert_close(rig.torque(joint), load * angular, 1e-4);
        for &other in free {
            let (state, share) = (rig.read_axis(joint, other), f64::from(other == axis));
            assert_near(state.coordinate, share * travel, 1e-6);
            assert_near(state.speed, share * speed, 1e-6);
        }
    }
}

#[test]
fn each_named_joint_frees_its_own_axes_and_holds_the_rest() {
    FREEDOMS.into_iter().for_each(|(kind, free)| check_freedoms(kind, 0, free));
}

#[test]
fn a_general_joint_frees_any_set_of_axes() {
    for free_axes in (0..128).step_by(2) {
        let free: Vec<_> = SIX_AXES.into_iter().filter(|&axis| free_axes & (1 << axis as u32) != 0).collect();
        check_freedoms(JointKind::General, free_axes, &free);
    }
}

#[test]
fn a_universal_joint_turns_its_shaft_as_hooke_found() {
    let (mut rig, bend) = (Rig::weightless(), 0.6_f64);
    let onward = at(bend.cos(), bend.sin(), 0.0);
    let [input, output] = [Vector::NEG_X, onward].map(|position| rig.rotor(position, 5.0, 0.1));
    let bearings =
        [rig.mount(JointKind::Hinge, input, Vector::X), rig.mount(JointKind::Hinge, output, onward)];
    rig.place(
        between(JointKind::Universal, input, output),
        [Vector::ZERO; 2],
        Vector::Z,
        Some(Vector::Z.cross(onward)),
    );
    rig.drive(bearings[0], 4.0, 1e3);
    rig.watch(4.0, |rig| {
        let [(sine_in, cosine_in), (sine_out, cosine_out)] =
            bearings.map(|joint| rig.coordinate(joint).sin_cos());
        assert_near(sine_out * cosine_in, bend.cos() * sine_in * cosine_out, 1e-4);
    });
    assert_near(rig.coordinate(bearings[1]), 16.0, 0.15);
}

#[test]
fn one_held_axis_gives_by_its_own_compliance_or_stiffness() {
    let by_compliance = AxisDesc { compliance: 1e-4, damping_time: 0.04, ..AxisDesc::default() };
    let by_stiffness = AxisDesc { stiffness: 1e4, damping: 400.0, ..AxisDesc::default() };
    for step in STEPS {
        for (axis, desc) in
            SIX_AXES.into_iter().flat_map(|axis| [(axis, by_compliance), (axis, by_stiffness)])
        {
            let (mut rig, frame) = (Rig::stepping(step), askew().rotation);
            let body = rig.rotor(Vector::ZERO, 4.0, 4.0);
            let joint = rig.place(
                between(JointKind::Fixed, None, body),
                [Vector::ZERO; 2],
                frame * Vector::Z,
                Some(frame * Vector::X),
            );
            rig.set_axis(joint, axis, desc);
            let load = frame * Vector::splat(10.0);
            rig.push(body, load + Vector::Z * 4.0 * GRAVITY, load);
            rig.run(2.0);
            let [linear, angular] = direction(frame, axis);
            assert_close(rig.position(body), 1e-3 * linear, 2e-6);
            assert_close(rig.pose(body).rotation.to_scaled_axis(), 1e-3 * angular, 2e-6);
        }
    }
}

#[test]
fn a_spring_on_a_free_axis_rings_about_its_rest_at_its_frequency_and_damping() {
    let (mut rig, inertia, ratio, rest) = (Rig::stepping(1.0 / 240.0), 3.0, 0.05, 8.0);
    let (_, joint) = flywheel(&mut rig, inertia);
    let (stiffness, damping) = (inertia * TAU * TAU, 2.0 * ratio * inertia * TAU);
    rig.set_axis(joint, Axis::Main, AxisDesc { stiffness, damping, rest, ..AxisDesc::default() });
    rig.watch(3.0, |rig| {
        // Velocities lag by half a step, so the motion starts that much before time zero.
        let (time, ringing) = (rig.time() + 0.5 / 240.0, TAU * (1.0 - ratio * ratio).sqrt());
        let swing = (ringing * time).cos() + ratio * TAU / ringing * (ringing * time).sin();
        assert_near(rig.coordinate(joint), rest * (1.0 - (-ratio * TAU * time).exp() * swing), 0.01 * rest);
    });
}

#[test]
fn a_cone_stops_a_ball_joint_at_one_angle_all_round_and_leaves_the_twist_free() {
    for azimuth in [0.0, 0.7, FRAC_PI_2, 4.0_f64] {
        let mut rig = Rig::weightless();
        let bob = rig.rotor(Vector::Z * 2.0, 10.0, 1.0);
        let joint = rig.join(JointKind::Ball, None, bob, Vector::ZERO, Vector::Z);
        rig.control_axis(joint, Axis::Swing, stops(f64::NEG_INFINITY, 0.5));
        let outward = at(azimuth.cos(), azimuth.sin(), 0.0);
        rig.push(bob, 50.0 * outward, Vector::ZERO);
        rig.watch(2.0, |rig| assert!(rig.position(bob).angle_between(Vector::Z) < 0.501));
        assert_close(rig.position(bob), 2.0 * (outward * 0.5_f64.sin() + Vector::Z * 0.5_f64.cos()), 1e-5);
        assert_near(rig.read_axis(joint, Axis::Swing).coordinate, 0.5, 1e-6);
        assert_share(rig.read_axis(joint, Axis::Swing).range_effort, -100.0 * 0.5_f64.cos(), 1e-3);

        let spin = rig.position(bob).normalize() * 5.0;
        rig.throw(bob, Vector::ZERO, spin);
        rig.run(2.0);
        assert_near(rig.read_axis(joint, Axis::AboutZ).coordinate, 10.0, 0.01);
    }
}

#[test]
fn a_bob_runs_round_the_rim_of_its_cone_without_slowing() {
    let (mut rig, tilt) = (Rig::weightless(), Transform::rotation(Vector::Y * 0.5));
    let bob = rig.rotor(Vector::Z, 10.0, 0.1);
    let joint = rig.join(JointKind::Ball, None, bob, Vector::ZERO, Vector::Z);
    rig.control_axis(joint, Axis::Swing, stops(f64::NEG_INFINITY, 0.5));
    rig.put(bob, tilt * rig.pose(bob));
    rig.throw(bob, Vector::Y, rig.position(bob).cross(Vector::Y));
    rig.watch(10.0, |rig| assert_near(rig.position(bob).angle_between(Vector::Z), 0.5, 1e-3));
    assert_share(rig.velocity(bob).linear.length(), 1.0, 0.01);
}

#[test]
fn a_wheel_sags_steers_and_rolls_about_its_steered_axle() {
    let mut rig = Rig::new();
    let wheel = rig.part(Transform::IDENTITY, 50.0, at(2.0, 4.0, 2.0));
    let desc = JointDesc { stiffness: 2e4, damping: 1500.0, ..between(JointKind::Wheel, None, wheel) };
    let joint = rig.place(desc, [Vector::ZERO; 2], Vector::Z, Some(Vector::Y));
    rig.control_axis(
        joint,
        Axis::AboutZ,
        Controller::Servo(ServoDesc { target: 0.6, max_speed: 1.0, ..ServoDesc::default() }),
    );
    rig.control(joint, Controller::Motor(motor(20.0, 1e5)));
    rig.run(3.0);
    let axle = Rotation::from_rotation_z(0.6) * Vector::Y;
    assert_close(rig.position(wheel), Vector::NEG_Z * 50.0 * GRAVITY / 2e4, 1e-6);
    assert_share(rig.read_axis(joint, Axis::Z).spring_effort, 50.0 * GRAVITY, 1e-4);
    assert_close(rig.pose(wheel).rotation * Vector::Y, axle, 1e-5);
    assert_close(rig.velocity(wheel).angular, 20.0 * axle, 1e-3);
    assert_near(rig.coordinate(joint), 60.0, 0.01);
}

#[test]
fn a_rod_pushes_and_pulls_as_a_bob_falls_from_above_its_pivot() {
    let (mut rig, start) = (Rig::stepping(1.0 / 240.0), at(1.2, 0.0, 1.6));
    let bob = rig.mass(start, 30.0);
    let desc = JointDesc { rest_length: 2.0, ..between(JointKind::Distance, None, bob) };
    let rod = rig.place(desc, [Vector::ZERO, start], Vector::Z, None);
    let mut height = start.z;
    rig.watch(2.0, |rig| {
        // The weight along the rod, less m v^2 / L with v^2 = 2 g times the fall.
        let push = 30.0 * GRAVITY * (height - 2.0 * (start.z - height)) / 2.0;
        assert_near(rig.read(rod).spring_effort, push, 0.01 * 30.0 * GRAVITY);
        assert_near(rig.position(bob).length(), 2.0, 1e-5);
        height = rig.position(bob).z;
    });
}

#[test]
fn a_rope_only_pulls_and_stretches_by_its_stiffness() {
    for step in STEPS {
        for (stiffness, stretch) in [(0.0, 1e-10 * 200.0 * GRAVITY), (1e5, 200.0 * GRAVITY / 1e5)] {
            let mut rig = Rig::stepping(step);
            let load = rig.mass(Vector::NEG_Z, 200.0);
            let desc = JointDesc {
                rest_length: 3.0,
                stiffness,
                damping: 0.05 * stiffness,
                ..between(JointKind::Rope, None, load)
            };
            let rope = rig.place(desc, [Vector::ZERO, Vector::NEG_Z], Vector::Z, None);
            rig.watch(0.5, |rig| assert_eq!(rig.force(rope), Vector::ZERO));
            assert_near(rig.velocity(load).linear.z, -0.5 * GRAVITY, 1e-9);
            rig.watch(4.0, |rig| assert!(rig.read(rope).spring_effort <= 0.0 && rig.position(load).z < -2.0));
            assert_share(-3.0 - rig.position(load).z, stretch, 0.01);
            assert_share(rig.read(rope).spring_effort, -200.0 * GRAVITY, 1e-3);
        }
    }
}

#[test]
fn a_rope_or_a_rod_follows_a_winch() {
    for (kind, speed) in [(JointKind::Rope, 1.0), (JointKind::Rope, -2.0), (JointKind::Distance, 3.0)] {
        let mut rig = Rig::new();
        let load = rig.mass(at(0.0, 0.0, -20.0), 2000.0);
        let desc = JointDesc { rest_length: 20.0, ..between(kind, None, load) };
        let rope = rig.place(desc, [Vector::ZERO, at(0.0, 0.0, -20.0)], Vector::Z, None);
        for _ in 0..240 {
            rig.edit_joint(rope, |desc| desc.rest_length -= speed / 60.0);
            rig.step();
        }
        assert_near(rig.position(load).z, 4.0 * speed - 20.0, 1e-5);
        assert_share(rig.force(rope).z, 2000.0 * GRAVITY, 1e-3);
    }
}
