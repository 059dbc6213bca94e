//! Manifolds against parry's own shapes, and the cases where parry alone goes wrong.

use std::f64::consts::{FRAC_PI_2, TAU};

use parry3d_f64::query::distance;
use parry3d_f64::shape::SharedShape;
use proptest::prelude::*;

use super::manifold::Manifold;
use super::part::Part;
use super::{Instance, Shape};
use crate::math::strategies::{pose, vector};
use crate::math::{Matrix, Transform, Vector};
use crate::schema::{ShapeDesc, ShapeKind, Vec3};

fn manifold(shapes: [&Instance; 2], poses: [&Transform; 2], reach: f64) -> Option<Manifold> {
    super::manifold::manifold(shapes.map(|shape| Part::Form(shape.hull().unwrap())), poses, reach)
}

fn instance(desc: &ShapeDesc, points: &[Vec3]) -> crate::schema::Result<Instance> {
    Instance::new(Shape::new(desc, points)?.into(), Vector::ONE)
}

fn round(kind: ShapeKind, radius: f64, half_length: f64) -> Instance {
    instance(&ShapeDesc { kind: kind as u32, radius, half_length, ..ShapeDesc::default() }, &[]).unwrap()
}

fn cuboid(half_extents: Vector) -> Instance {
    instance(&ShapeDesc { half_extents: half_extents.into(), ..ShapeDesc::default() }, &[]).unwrap()
}

fn hull(points: impl IntoIterator<Item = Vector>) -> crate::schema::Result<Instance> {
    let points: Vec<Vec3> = points.into_iter().map(Into::into).collect();
    instance(&ShapeDesc { kind: ShapeKind::Convex as u32, ..ShapeDesc::default() }, &points)
}

fn prism(sides: u32, radius: f64, half_length: f64) -> Instance {
    let rim =
        (0..sides).map(|side| glamx::DVec2::from_angle(TAU * f64::from(side) / f64::from(sides)) * radius);
    hull(rim.flat_map(|point| [point.extend(-half_length), point.extend(half_length)])).unwrap()
}

/// Ours, and parry's in the same frame.
fn shape() -> impl Strategy<Value = (Instance, SharedShape)> {
    (0..5, vector(0.2), prop::collection::vec(vector(0.5), 8..60)).prop_map(|(kind, size, points)| {
        let size = size + 0.3;
        let upright =
            |shape| SharedShape::compound(vec![(Transform::rotation(Vector::X * FRAC_PI_2), shape)]);
        match kind {
            0 => (round(ShapeKind::Sphere, size.x, 0.0), SharedShape::ball(size.x)),
            1 => (round(ShapeKind::Capsule, size.x, size.y), SharedShape::capsule_z(size.y, size.x)),
            2 => (round(ShapeKind::Cylinder, size.x, size.y), upright(SharedShape::cylinder(size.y, size.x))),
            3 => (cuboid(size), SharedShape::cuboid(size.x, size.y, size.z)),
            _ => (hull(points.clone()).unwrap(), SharedShape::convex_hull(&points).unwrap()),
        }
    })
}

fn least_gap(manifold: &Manifold) -> f64 {
    manifold.points.iter().map(|point| point.gap).fold(f64::INFINITY, f64::min)
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(2000))]

    /// The shapes are brought to within 1 cm, where contacts matter, and then to a gap of zero and beyond.
    #[test]
    fn gaps_agree_with_parrys_distance((first, a) in shape(), (second, b) in shape(), mut pose in pose(1.0, 3.0), gap in 1e-3..1e-2_f64) {
        let apart = |pose: &Transform| distance(&Transform::IDENTITY, &*a, pose, &*b).unwrap().distance;
        let outward = pose.translation.normalize_or(Vector::X);
        pose.translation = outward * 3.0;
        for _ in 0..200 {
            pose.translation -= outward * (apart(&pose) - gap);
        }
        prop_assume!((apart(&pose) - gap).abs() < 1e-6);
        let near = manifold([&first, &second], [&Transform::IDENTITY, &pose], 0.02).unwrap();
        // Beside a corner the shrunk shapes' normal is a little off, which may close the gap early.
        prop_assert!((gap - 1e-3..gap + 1e-3).contains(&least_gap(&near)), "{near:?} at {gap}");
        for point in &near.points {
            prop_assert!(a.distance_to_local_point(point.position, true) < 8e-3, "{near:?}");
            prop_assert!(b.distance_to_point(&pose, point.position + near.normal * point.gap, true) < 8e-3, "{near:?}");
        }
        for depth in [0.0, 1e-4] {
            let pose = pose.append_translation(near.normal * -(least_gap(&near) + depth));
            let touching = manifold([&first, &second], [&Transform::IDENTITY, &pose], 0.02).unwrap();
            prop_assert!((least_gap(&touching) + depth).abs() < 1e-3, "{touching:?}");
        }
    }

    /// This is what a contact row's Jacobian says: the gap changes at the normal speed of the two points.
    #[test]
    fn a_gap_changes_as_its_points_move((shape, _) in shape(), start in pose(0.5, 3.0), linear in vector(1.0), angular in vector(1.0)) {
        let (ground, below) = (cuboid(Vector::new(5.0, 5.0, 1.0)), Transform::from_translation(Vector::Z * -2.6));
        let at = |time: f64| {
            let pose = Transform::from_parts(start.translation + linear * time, crate::math::turned(start.rotation, angular * time));
            manifold([&ground, &shape], [&below, &pose], 3.0).unwrap()
        };
        let (now, step) = (at(0.0), 1e-7);
        let point = now.points[0];
        prop_assume!(now.points[1..].iter().all(|other| other.gap > point.gap + 2e-3));
        let arm = below.translation + point.position + now.normal * point.gap - start.translation;
        let difference = (least_gap(&at(step)) - least_gap(&at(-step))) / (2.0 * step);
        prop_assert!((difference - now.normal.dot(linear + angular.cross(arm))).abs() < 1e-6);
    }
}

#[test]
fn a_wheel_rolls_on_two_exact_points() {
    let (ground, wheel) = (cuboid(Vector::new(1000.0, 1000.0, 1.0)), round(ShapeKind::Cylinder, 0.5, 0.1));
    for step in 0..4000 {
        let angle = f64::from(step) * 0.01;
        let pose = Transform::new(Vector::new(angle / 2.0, 0.0, 1.5), Vector::Y * angle)
            * Transform::rotation(Vector::X * FRAC_PI_2);
        let found = manifold([&ground, &wheel], [&Transform::IDENTITY, &pose], 0.01).unwrap();
        assert_eq!((found.normal, found.points.len()), (Vector::Z, 2));
        assert!(
            found
                .points
                .iter()
                .all(|point| point.gap.abs() < 1e-12 && (point.position.x - angle / 2.0).abs() < 1e-12)
        );
    }
}

#[test]
fn a_round_end_is_supported_on_all_sides() {
    let pose = Transform::translation(0.1, 0.2, 1.5);
    for shape in [prism(32, 0.3, 0.5), round(ShapeKind::Cylinder, 0.3, 0.5)] {
        let found = manifold([&shape, &cuboid(Vector::ONE)], [&pose, &Transform::IDENTITY], 0.01).unwrap();
        let middle = found.points.iter().map(|point| point.position).sum::<Vector>() / 4.0;
        assert!(found.points.len() == 4 && middle.distance(Vector::Z * -0.5) < 1e-9, "{found:?}");
    }
}

#[test]
fn parallel_rods_touch_at_both_ends_of_their_overlap() {
    for kind in [ShapeKind::Capsule, ShapeKind::Cylinder] {
        let (rod, pose) = (round(kind, 0.25, 1.0), Transform::translation(0.3, 0.4, 0.5));
        let found = manifold([&rod, &rod], [&Transform::IDENTITY, &pose], 0.01).unwrap();
        let mut heights: Vec<f64> = found.points.iter().map(|point| point.position.z).collect();
        heights.sort_by(f64::total_cmp);
        assert!(found.normal.distance(Vector::new(0.6, 0.8, 0.0)) < 1e-3, "{found:?}");
        assert!(
            heights.len() == 2 && (heights[0] + 0.5).abs() < 1e-6 && (heights[1] - 1.0).abs() < 1e-6,
            "{found:?}"
        );
    }
}

#[test]
fn shapes_at_one_point_still_get_a_way_out() {
    let shapes = [
        round(ShapeKind::Sphere, 0.5, 0.0),
        round(ShapeKind::Capsule, 0.5, 0.5),
        round(ShapeKind::Cylinder, 0.5, 0.5),
        cuboid(Vector::ONE),
        prism(40, 0.5, 0.5),
    ];
    for (first, second) in shapes.iter().flat_map(|first| shapes.iter().map(move |second| (first, second))) {
        let found = manifold([first, second], [&Transform::IDENTITY; 2], 0.01).expect("they overlap");
        assert!(
            found.normal.is_normalized() && least_gap(&found) < -0.9,
            "{:?} {:?} {found:?}",
            first.shape().desc(),
            second.shape().desc()
        );
    }
}

#[test]
fn closed_form_solids_agree_with_fine_hulls() {
    let ring = |index: u32, height: f64, radius: f64| {
        (glamx::DVec2::from_angle(TAU * f64::from(index) / 120.0) * radius).extend(height)
    };
    let dome =
        (0..120).flat_map(|index| (0..30).map(move |level| (index, FRAC_PI_2 * f64::from(level) / 30.0)));
    let dome = dome.map(|(index, angle)| ring(index, 0.5 + 0.3 * angle.sin(), 0.3 * angle.cos()));
    let corners =
        (0..8).map(|bits| Vector::from_array([1, 2, 4].map(|bit| if bits & bit == 0 { -1.0 } else { 1.0 })));
    for (exact, fine) in [
        (round(ShapeKind::Cylinder, 0.3, 0.5), prism(200, 0.3, 0.5)),
        (
            round(ShapeKind::Capsule, 0.3, 0.5),
            hull(dome.flat_map(|point| [point, point.with_z(-point.z)])).unwrap(),
        ),
        (
            cuboid(Vector::new(1.0, 2.0, 3.0)),
            hull(corners.map(|corner| corner * Vector::new(1.0, 2.0, 3.0))).unwrap(),
        ),
    ] {
        let (exact, fine) = (exact.solid().unwrap(), fine.solid().unwrap());
        assert!((fine.mass / exact.mass - 1.0).abs() < 3e-3 && fine.center.length() < 1e-9);
        assert!((fine.inertia * exact.inertia.inverse()).abs_diff_eq(Matrix::IDENTITY, 5e-3));
    }
}

#[test]
fn points_without_a_volume_are_refused() {
    let square = [Vector::ZERO, Vector::X, Vector::Y, Vector::X + Vector::Y];
    for points in [square, [Vector::ONE; 4], [0.0, 1.0, 2.0, 3.0].map(Vector::splat)] {
        assert!(hull(points).unwrap_err().to_string().starts_with("points have no hull"));
    }
}
