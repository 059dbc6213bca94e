//! What is going to miss is left alone, and what is going to hit is met where it does.

use proptest::prelude::*;

use super::rig::{Rig, assert_close, at, cuboid, placed, sphere};
use super::terrain::{Grid, block, hull, level, moving, round, shape, soup};
use crate::geometry::Shape;
use crate::math::strategies::vector;
use crate::math::{Spatial, Transform, Vector};
use crate::schema::{JointKind, MaterialDesc, ShapeKind};

/// With how far it reaches along a unit vector.
fn solid(kind: u32) -> (Shape, fn(Vector) -> f64) {
    const TIPS: [Vector; 5] = [
        Vector::new(0.3, 0.0, -0.1),
        Vector::new(-0.2, 0.2, -0.1),
        Vector::new(-0.1, -0.3, 0.0),
        Vector::new(0.0, 0.1, 0.3),
        Vector::new(0.1, 0.0, -0.2),
    ];
    let of_box = |way: Vector| way.abs().dot(at(0.3, 0.2, 0.1));
    match kind {
        0 => (shape(sphere(0.2)), |_| 0.2),
        1 => (shape(cuboid(0.3, 0.2, 0.1)), of_box),
        2 => (shape(round(ShapeKind::Capsule, 0.1, 0.2)), |way| 0.1 + 0.2 * way.z.abs()),
        3 => (shape(round(ShapeKind::Cylinder, 0.2, 0.1)), |way| {
            0.2 * way.truncate().length() + 0.1 * way.z.abs()
        }),
        4 => (shape(round(ShapeKind::Cone, 0.2, 0.2)), |way| {
            (0.2 * way.truncate().length() - 0.2 * way.z).max(0.2 * way.z)
        }),
        5 => (hull(TIPS), |way| TIPS.iter().map(|tip| tip.dot(way)).fold(f64::MIN, f64::max)),
        _ => (soup(block(Vector::ZERO, at(0.3, 0.2, 0.1))), of_box),
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(1500))]

    /// The plane z = 0 parts the two by 1 mm all the way.
    #[test]
    fn a_miss_by_a_millimetre_gets_no_impulse(
        kinds in [0..7_u32, 0..7_u32], turns in [vector(3.0), vector(3.0)], is_square: bool, is_fixed: bool,
        speed in -0.5..2.0_f64, phase in 0.0..1.0_f64, aside in -0.2..0.2_f64,
    ) {
        let (mut rig, speed) = (Rig::weightless(), 10_f64.powf(speed));
        let [(below, top), (above, bottom)] = [(0, 1.0), (1, -1.0)].map(|(side, sign)| {
            let ((shape, extent), pose) = (solid(kinds[side]), Transform::rotation(turns[side] * f64::from(!is_square)));
            (shape, pose.append_translation(Vector::Z * -sign * extent(pose.inverse_transform_vector(Vector::Z * sign))))
        });
        if is_fixed {
            rig.fix(below, top);
        } else {
            rig.launch(below, 10.0, top, Spatial::ZERO);
        }
        let start = -0.8 - phase * speed / 60.0;
        let body = rig.launch(above, 1.0, bottom.append_translation(at(start, aside, 1e-3)), moving(Vector::X * speed));
        rig.run(-1.5 * start / speed + 0.04);
        prop_assert_eq!(rig.velocity(body), moving(Vector::X * speed));
    }
}

/// The stepper's path is a chain of chords, which a free flight gives.
#[test]
fn a_falling_ball_clears_an_edge() {
    for (speed, kind) in [2.0, 10.0, 60.0].into_iter().flat_map(|speed| (0..3).map(move |kind| (speed, kind)))
    {
        let flight = |edge: Option<Vector>| {
            let mut rig = Rig::new();
            if let Some(edge) = edge {
                let table = match kind {
                    0 => soup(block(at(2.0, 2.0, -0.5), at(2.0, 2.0, 0.5))),
                    1 => level(16, 0.25).field(&[]),
                    _ => hull(super::terrain::corners(at(2.0, 2.0, -0.5), at(2.0, 2.0, 0.5))),
                };
                rig.fix(table, Transform::from_translation(edge - at(4.0, 2.1, 0.0)));
            }
            let ball = rig.launch(
                shape(sphere(0.1)),
                1.0,
                Transform::IDENTITY,
                moving(at(speed, 0.0, -0.3 * speed)),
            );
            let mut path = Vec::new();
            rig.watch(0.2, |rig| path.push(rig.position(ball)));
            path
        };
        let free = flight(None);
        let outward = (free[7] - free[6]).cross(Vector::Y).normalize();
        assert_eq!(
            flight(Some(free[6].lerp(free[7], 0.6) - outward * 0.101)),
            free,
            "{speed} m/s, kind {kind}"
        );
        assert_ne!(
            flight(Some(free[6].lerp(free[7], 0.6) - outward * 0.098)),
            free,
            "{speed} m/s, kind {kind}"
        );
    }
}

#[test]
fn a_swinging_arm_clears_a_post() {
    for (spin, clearance) in [(1.0, 1e-3), (6.0, 1e-3), (20.0, 1e-3), (20.0, -0.02)] {
        let mut rig = Rig::weightless();
        let arm = rig.solid(placed(at(1.0, 0.0, 0.0), 10.0), cuboid(1.0, 0.05, 0.05));
        let hinge = rig.join(JointKind::Hinge, None, arm, Vector::ZERO, Vector::Z);
        rig.drive(hinge, spin, 1e5);
        rig.wall(at(0.0, 2.0_f64.hypot(0.05) + 0.1 + clearance, 0.0), cuboid(0.1, 0.1, 0.5));
        let mut is_hit = false;
        rig.watch(2.2 / spin, |rig| {
            is_hit |= rig.state.contacts.points.iter().any(|point| point.impulse != Vector::ZERO)
        });
        assert_eq!(is_hit, clearance < 0.0, "{spin} rad/s");
    }
}

/// It loses the part of its velocity along the normal where it arrives, not that where the step found it.
#[test]
fn a_glancing_ball_is_turned_by_the_normal_where_it_hits() {
    for speed in [5.0, 40.0, 100.0] {
        let mut rig = Rig::weightless();
        rig.use_material(MaterialDesc { friction: 0.0, ..MaterialDesc::default() });
        rig.wall(Vector::ZERO, sphere(0.3));
        let ball = rig.launch(
            shape(sphere(0.2)),
            1.0,
            Transform::translation(-0.3 - speed * 0.0168, 0.4, 0.0),
            moving(Vector::X * speed),
        );
        rig.run(0.1);
        let normal = at(-0.6, 0.8, 0.0);
        assert_close(rig.velocity(ball).linear, (Vector::X * speed).reject_from(normal), 0.03 * speed);
    }
}

#[test]
fn a_box_skims_over_hills() {
    let hills = Grid { cells: 60, spacing: 0.2, height: |x: f64, y: f64| 0.2 * (2.0 * x).sin() * y.cos() };
    for (ground, speed) in [(hills.field(&[]), 50.0), (hills.mesh(), 8.0)] {
        let mut rig = Rig::weightless();
        rig.fix(ground, Transform::IDENTITY);
        let body = rig.launch(
            shape(cuboid(0.4, 0.3, 0.1)),
            1.0,
            Transform::translation(0.0, 3.2, 0.301),
            moving(Vector::X * speed),
        );
        rig.run(12.0 / speed);
        assert_eq!(rig.velocity(body), moving(Vector::X * speed));
    }
}
