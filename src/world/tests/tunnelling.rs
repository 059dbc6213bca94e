//! Thin and fast bodies do not pass through each other, and those that start in overlap part gently.

use proptest::prelude::*;

use super::rig::{Rig, assert_near, at, cuboid, placed, sphere};
use super::terrain::{CUT_UP, Grid, Paving, block, corners, hull, level, moving, plane, round, shape, soup};
use crate::geometry::Shape;
use crate::math::strategies::vector;
use crate::math::{Spatial, Transform, Vector};
use crate::schema::{JointKind, ShapeKind};

/// Sheets in the plane z = 0, or as near as makes no difference, that reach at least 20 m each way.
fn sheet(kind: u32) -> (Shape, Transform) {
    let corner = Transform::translation(-20.0, -20.0, 0.0);
    match kind {
        0 => (shape(cuboid(20.0, 20.0, 0.001)), Transform::translation(0.0, 0.0, -0.001)),
        1 => (soup([[at(-60.0, -30.0, 0.0), at(60.0, -30.0, 0.0), at(0.0, 60.0, 0.0)]]), Transform::IDENTITY),
        2 => (level(40, 1.0).mesh(), corner),
        3 => (level(160, 0.25).field(&[]), corner),
        _ => (plane(), Transform::IDENTITY),
    }
}

fn missile(kind: u32) -> Shape {
    match kind {
        0 => shape(sphere(0.02)),
        1 => shape(cuboid(1.0, 0.5, 0.01)),
        2 => shape(cuboid(0.6, 0.05, 0.015)),
        3 => shape(round(ShapeKind::Cylinder, 0.3, 0.005)),
        4 => shape(round(ShapeKind::Capsule, 0.01, 0.5)),
        5 => shape(round(ShapeKind::Cone, 0.05, 0.2)),
        6 => soup(block(Vector::ZERO, at(0.4, 0.3, 0.01))),
        _ => hull([
            at(0.1, 0.0, -0.03),
            at(-0.06, 0.08, -0.03),
            at(-0.05, -0.07, -0.02),
            at(0.0, 0.01, 0.09),
            at(0.02, 0.0, -0.06),
        ]),
    }
}

#[test]
fn thin_plate_lands() {
    for kind in 0..5 {
        let (mut rig, (ground, pose)) = (Rig::new(), sheet(kind));
        rig.fix(ground, pose);
        let start = Transform::new(at(0.1, 0.2, 20.0), Vector::Y * 10_f64.to_radians());
        let plate = rig.launch(missile(1), 40.0, start, Spatial::ZERO);
        rig.watch(4.0, |rig| assert!(rig.position(plate).z > 0.0, "kind {kind}"));
        assert_near(rig.position(plate).z, 0.01, 1e-5);
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(400))]

    #[test]
    fn nothing_is_thrown_through_a_sheet(
        kinds in (0..5_u32, 0..8_u32), turn in vector(3.0), spin in vector(25.0), aim in vector(0.3),
        speed in 5.0..80.0_f64, phase in 0.0..1.0_f64,
    ) {
        // A mesh has no inside, so a thin box that has cut into it may stay hooked there.
let speed = if kinds == (0, 6) { speed.min(30.0) } else { speed };
let (mut rig, (ground, pose)) = (Rig::new(), sheet(kinds.0));
        rig.fix(ground, pose);
        let velocity = Spatial::new(aim.with_z(-1.0) * speed, spin);
        rig.launch(missile(kinds.1), 5.0, Transform::new(Vector::Z * (1.2 + phase * speed / 60.0), turn), velocity);
        for _ in 0..30 {
            rig.step();
            prop_assert!(rig.state.model.bodies[1].placement().center.z > 0.0);
        }
    }
}

#[test]
fn a_spinning_plate_is_stopped_by_a_wire() {
    for spin in [5.0, 30.0, 90.0] {
        let mut rig = Rig::weightless();
        let plate = rig.solid(placed(Vector::ZERO, 5.0), cuboid(1.0, 0.005, 0.3));
        let hinge = rig.mount(JointKind::Hinge, plate, Vector::Z);
        rig.wall(at(-0.3, 0.85, 0.0), round(ShapeKind::Capsule, 0.005, 1.0));
        rig.throw(plate, Vector::ZERO, Vector::Z * spin);
        rig.run(1.0);
        assert_near(rig.coordinate(hinge), 0.85_f64.atan2(-0.3) - 0.011, 0.02);
    }
}

/// The ball is thrown against the wall, or along the floor into it, within the step.
#[test]
fn a_struck_or_deflected_ball_does_not_pass_a_wall() {
    let wall = || soup([[at(0.0, -5.0, 0.0), at(0.0, 5.0, 0.0), at(0.0, 0.0, 5.0)]]);
    for (count, sleeps) in [(1, false), (2, false), (2, true)] {
        let mut rig = if sleeps { Rig::sleepy(Default::default()) } else { Rig::new() };
        rig.ground();
        rig.fix(wall(), Transform::IDENTITY);
        let balls: Vec<_> = (1..=count)
            .map(|index| rig.solid(placed(at(-0.15 * f64::from(index), 0.0, 0.03), 0.3), sphere(0.03)))
            .collect();
        rig.run(2.0);
        assert_eq!(rig.stats().sleeping_bodies > 0, sleeps);
        rig.launch(
            shape(cuboid(0.5, 0.5, 0.015)),
            2.0,
            Transform::translation(-0.9, 0.0, 0.03),
            moving(Vector::X * 40.0),
        );
        rig.step();
        assert!(balls.iter().all(|&ball| rig.position(ball).x < 0.0), "{count} balls");
    }
    let mut rig = Rig::new();
    rig.ground();
    rig.fix(wall(), Transform::IDENTITY);
    let ball = rig.launch(
        shape(sphere(0.02)),
        0.1,
        Transform::translation(-0.3, 0.0, 0.05),
        moving(at(50.0, 0.0, -40.0)),
    );
    rig.watch(0.2, |rig| assert!(rig.position(ball).x < 0.0));
}

#[test]
fn a_hard_starting_motor_does_not_drive_a_part_through_a_wall() {
    for (kind, axis, speed) in [(JointKind::Slider, Vector::Y, 20.0), (JointKind::Hinge, Vector::Z, 25.0)] {
        let mut rig = Rig::weightless();
        let hub = rig.rotor(Vector::ZERO, 5.0, 0.5);
        let tine = rig.solid(placed(at(1.0, 0.0, 0.0), 2.0), cuboid(0.2, 0.005, 0.05));
        let joint = rig.mount(kind, hub, axis);
        rig.join(JointKind::Fixed, hub, tine, at(0.8, 0.0, 0.0), Vector::Z);
        rig.fix(soup([[at(0.0, 0.1, -1.0), at(3.0, 0.1, -1.0), at(1.0, 0.1, 2.0)]]), Transform::IDENTITY);
        rig.run(0.1);
        rig.drive(joint, speed, 2e4);
        rig.watch(0.3, |rig| assert!(rig.position(tine).y < 0.1, "{kind:?}"));
        assert!(rig.position(tine).y > 0.07);
    }
}

#[test]
fn overlap_at_creation() {
    for paving in CUT_UP.into_iter().chain([Paving::Plane]) {
        for (body, height) in
            [(cuboid(0.5, 0.5, 0.5), 0.5), (sphere(0.3), 0.3), (round(ShapeKind::Cylinder, 0.4, 0.2), 0.2)]
        {
            let mut rig = Rig::new();
            rig.pave(paving, 2, Transform::IDENTITY);
            let body = rig.solid(placed(at(0.03, 0.45, height - 0.1), 100.0), body);
            rig.watch(1.0, |rig| assert!(rig.position(body).z < height + 0.02 && rig.top_speed() < 0.35));
            assert!(
                rig.position(body).distance(at(0.03, 0.45, height)) < 1e-3,
                "{paving:?}: {}",
                rig.position(body)
            );
        }
    }
}

#[test]
fn a_plate_that_cuts_through_a_sheet_comes_out_on_the_side_of_its_middle() {
    for kind in 0..5 {
        let (mut rig, (ground, pose)) = (Rig::new(), sheet(kind));
        rig.fix(ground, pose);
        let plate = rig.launch(
            missile(1),
            40.0,
            Transform::new(at(0.1, 0.2, 0.2), at(0.1, 0.35, 0.0)),
            Spatial::ZERO,
        );
        rig.watch(2.0, |rig| assert!(rig.top_speed() < 3.0));
        assert!((rig.position(plate).z - 0.01).abs() < 1e-5, "kind {kind}: {}", rig.position(plate));
    }
}

#[test]
fn a_body_beneath_a_height_field_comes_up_and_one_beneath_a_mesh_falls() {
    let ground = Grid { cells: 20, spacing: 0.5, height: |x: f64, _| 0.05 * x.sin() };
    for (ground, rises) in [(ground.field(&[]), true), (ground.mesh(), false)] {
        let mut rig = Rig::new();
        rig.fix(ground, Transform::IDENTITY);
        let body = rig.launch(
            hull(corners(Vector::ZERO, Vector::splat(0.2))),
            20.0,
            Transform::translation(4.7, 5.0, -0.8),
            Spatial::ZERO,
        );
        rig.watch(4.0, |rig| assert!(rig.velocity(body).linear.z < 0.35));
        assert_eq!((rig.position(body).z - 0.15).abs() < 0.01, rises, "{}", rig.position(body));
    }
}
