//! The contacts of every pair of kinds of shape, against parry's distances between parry's own shapes.

use std::f64::consts::FRAC_PI_2;

use parry3d_f64::query::details::distance_support_map_support_map;
use parry3d_f64::shape::{self as parry, SupportMap};
use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use super::{Footing, Ground, Instance, Shape, Swept, TouchPoint, ground_of, touch};
use crate::math::strategies::{pose, vector};
use crate::math::{Rotation, Spatial, Transform, Vector};
use crate::schema::{HeightFieldDesc, ShapeDesc, ShapeKind, Vec3};

const CASES_PER_PAIR: u32 = 40;

/// A kind of shape, and whether it is stretched and mirrored.
type Kind = (ShapeKind, bool);

/// One of parry's shapes, whose axis is y, stood up along z and then scaled.
struct Solid {
    shape: Box<dyn SupportMap>,
    rotation: Rotation,
    scale: Vector,
}

struct Cloud(Vec<Vector>);

impl SupportMap for Solid {
    fn local_support_point(&self, direction: Vector) -> Vector {
        let direction = (self.rotation.conjugate() * (direction * self.scale)).normalize_or(Vector::X);
        self.rotation * self.shape.local_support_point(direction) * self.scale
    }
}

impl SupportMap for Cloud {
    fn local_support_point(&self, direction: Vector) -> Vector {
        parry3d_f64::utils::point_cloud_support_point(direction, &self.0)
    }
}

/// Ours, and the convex solids that it is made of. `points` are 16.
fn build((kind, is_scaled): Kind, size: Vector, points: &[Vector], as_hull: bool) -> (Instance, Vec<Solid>) {
    let scale =
        if is_scaled { size.map(|side| side * 3.0) * Vector::new(-1.0, 1.0, -1.0) } else { Vector::ONE };
    let plain = |shape: Box<dyn SupportMap>| Solid { shape, rotation: Rotation::IDENTITY, scale };
    let upright = |shape| vec![Solid { rotation: Rotation::from_rotation_x(FRAC_PI_2), ..plain(shape) }];
    let cloud = |points: &[Vector]| plain(Box::new(Cloud(points.to_vec())));
    let given = |points: &[Vector]| points.iter().map(|&point| point.into()).collect::<Vec<Vec3>>();
    let (radius, half_length) = (size.x, size.y);
    let desc = ShapeDesc {
        kind: kind as u32,
        radius,
        half_length,
        half_extents: size.into(),
        ..ShapeDesc::default()
    };
    let primitive = || Shape::new(&desc, &[]);
    // A crumpled sheet of 3 by 3 cells.
    let grid: Vec<Vector> = (0..16)
        .map(|index| {
            Vector::new(
                f64::from(index % 4) * 0.4,
                f64::from(index / 4) * 0.4,
                points[index as usize].z / 2.0,
            )
        })
        .collect();
    let indices: Vec<u32> = [0, 1, 2, 4, 5, 6, 8, 9, 10]
        .iter()
        .flat_map(|cell| [0, 1, 5, 0, 5, 4].map(|step| cell + step))
        .collect();
    let triangles = || {
        indices
            .chunks(3)
            .map(|triangle| cloud(&[0, 1, 2].map(|corner| grid[triangle[corner] as usize])))
            .collect()
    };
    let (shape, solids) = match kind {
        ShapeKind::Sphere => (primitive(), upright(Box::new(parry::Ball::new(radius)))),
        ShapeKind::Capsule => (primitive(), upright(Box::new(parry::Capsule::new_y(half_length, radius)))),
        ShapeKind::Cylinder => (primitive(), upright(Box::new(parry::Cylinder::new(half_length, radius)))),
        ShapeKind::Cone => (primitive(), upright(Box::new(parry::Cone::new(half_length, radius)))),
        ShapeKind::Box => (primitive(), vec![plain(Box::new(parry::Cuboid::new(size)))]),
        ShapeKind::Convex => (Shape::new(&desc, &given(points)), vec![cloud(points)]),
        ShapeKind::Plane => {
            let corner = |index: usize| Vector::new([-40.0, 40.0][index % 2], [-40.0, 40.0][index / 2], 0.0);
            (primitive(), vec![cloud(&[0, 1, 2, 3].map(corner))])
        }
        ShapeKind::Mesh => (
            Shape::mesh(&given(&grid), &indices, &[]),
            if as_hull { vec![cloud(&grid)] } else { triangles() },
        ),
        ShapeKind::HeightField => {
            let desc = HeightFieldDesc {
                columns: 4,
                rows: 4,
                column_spacing: 0.4,
                row_spacing: 0.4,
                ..HeightFieldDesc::default()
            };
            (
                Shape::height_field(&desc, &grid.iter().map(|point| point.z).collect::<Vec<_>>(), &[]),
                triangles(),
            )
        }
    };
    (Instance::new(shape.unwrap().into(), scale).unwrap(), solids)
}

fn distance(first: &[Solid], pose: &Transform, second: &[Solid]) -> f64 {
    let pairs = first.iter().flat_map(|own| second.iter().map(move |other| (own, other)));
    pairs.map(|(own, other)| distance_support_map_support_map(pose, own, other)).fold(f64::INFINITY, f64::min)
}

fn distance_to(solids: &[Solid], point: Vector) -> f64 {
    let point =
        [Solid { shape: Box::new(Cloud(vec![point])), rotation: Rotation::IDENTITY, scale: Vector::ONE }];
    distance(solids, &Transform::IDENTITY, &point)
}

impl Ground for Swept {
    fn count(&self) -> usize {
        1
    }

    fn get(&self, _: usize) -> &Swept {
        self
    }

    fn kind(&self, _: usize, _: [u8; 2], _: Vector, _: bool) -> super::Kind {
        [0; 3]
    }
}

/// Of two at rest, with their normals, in the first one's frame.
fn contacts(ground: &Instance, mover: &Instance, pose: Transform) -> Vec<(Vector, TouchPoint)> {
    let [ground, mover] = [(ground, Transform::IDENTITY), (mover, pose)].map(|(shape, pose)| {
        let mut swept = Swept::new(shape.clone());
        swept.place(pose, pose.translation, Spatial::ZERO, Vector::ZERO);
        swept
    });
    if ground_of([&ground, &mover]).is_none() && mover.shape.is_convex() {
        return touch([&ground, &mover])
            .iter()
            .flat_map(|touch| touch.points.iter().map(|&point| (touch.normal(), point)))
            .collect();
    }
    let placed = |point: TouchPoint| TouchPoint {
        positions: point.positions.map(|own| own + pose.translation),
        ..point
    };
    Footing::default().find(&ground, &mover).iter().map(|hold| (hold.normal, placed(hold.point))).collect()
}

/// The mover is lowered onto the ground until it is `gap` away, and then into it.
fn check(
    kinds: [Kind; 2],
    parts: [(Vector, Vec<Vector>); 2],
    mut pose: Transform,
    gap: f64,
) -> Result<(), TestCaseError> {
    let on_surface = matches!(kinds[0].0, ShapeKind::Mesh | ShapeKind::HeightField);
    let [(ground, below), (mover, above)] =
        [0, 1].map(|side| build(kinds[side], parts[side].0 + 0.35, &parts[side].1, side == 1 && on_surface));
    let up = Vector::Z * ground.scale().z.signum();
    let middle = |shape: &Instance| {
        if shape.size() > 1e3 { Vector::ZERO } else { shape.bounds(&Transform::IDENTITY).center() }
    };
    pose.translation += middle(&ground) - pose.rotation * middle(&mover) + up * 4.0;
    let mut apart = distance(&below, &pose, &above);
    for _ in 0..60 {
        if (apart - gap).abs() < 1e-5 {
            break;
        }
        pose.translation -= up * (apart - gap);
        apart = distance(&below, &pose, &above);
    }
    prop_assume!((apart - gap).abs() < 1e-3);
    let least =
        |found: &[(Vector, TouchPoint)]| found.iter().copied().min_by(|a, b| a.1.gap.total_cmp(&b.1.gap));
    let found = contacts(&ground, &mover, pose);
    prop_assert!(
        least(&found).is_some_and(|(_, point)| (point.gap - apart).abs() < 5e-4),
        "{apart}: {found:?}"
    );
    let (normal, TouchPoint { positions, .. }) = least(&found).unwrap();
    prop_assert!(distance_to(&below, positions[0]) < 8e-3, "{found:?}");
    prop_assert!(distance_to(&above, pose.inverse_transform_point(positions[1])) < 8e-3, "{found:?}");
    // The normal is the way in which the distance grows fastest.
    let grown = distance(&below, &pose.append_translation(normal * 1e-4), &above) - apart;
    prop_assert!(
        grown > 0.9e-4 || found.iter().any(|(other, _)| other.dot(normal) < 0.999),
        "{grown}: {found:?}"
    );
    // In a crease, that way may lead into another triangle.
    let near = pose.append_translation(normal * (5e-4 - apart));
    for depth in [0.0, 2e-4].into_iter().filter(|_| distance(&below, &near, &above) > 4.99e-4) {
        let found = contacts(&ground, &mover, pose.append_translation(normal * -(apart + depth)));
        prop_assert!(
            least(&found).is_some_and(|(_, point)| (point.gap + depth).abs() < 5e-4),
            "{depth}: {found:?}"
        );
    }
    Ok(())
}

/// A plane or a height field is always the ground, and two of those have no contact.
#[test]
fn every_pair_of_kinds_has_the_gap_and_normal_of_its_distance() {
    use ShapeKind::{Box, Capsule, Cone, Convex, Cylinder, HeightField, Mesh, Plane, Sphere};
    let kinds = [Sphere, Capsule, Cylinder, Cone, Box, Convex, Mesh, HeightField, Plane];
    let mut faults = Vec::new();
    for (ground, &mover) in
        kinds.into_iter().flat_map(|ground| kinds[..7].iter().map(move |mover| (ground, mover)))
    {
        let part = || (any::<bool>(), vector(0.15), prop::collection::vec(vector(0.5), 16));
        let mut runner = TestRunner::new(ProptestConfig {
            cases: CASES_PER_PAIR,
            failure_persistence: None,
            ..ProptestConfig::default()
        });
        let outcome = runner.run(&(part(), part(), pose(0.3, 3.0), 2e-3..1e-2_f64), |(a, b, pose, gap)| {
            check([(ground, a.0), (mover, b.0)], [(a.1, a.2), (b.1, b.2)], pose, gap)
        });
        faults.extend(outcome.err().map(|fault| format!("{mover:?} on {ground:?}: {fault:?}")));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
