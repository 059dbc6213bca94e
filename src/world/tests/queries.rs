//! Queries on a world: against brute force, through edits and steps, and from many threads.

use std::sync::Arc;

use super::random::dice::Dice;
use super::rig::{Rig, askew, assert_close, assert_near, at, cuboid, placed, sphere};
use crate::geometry::{self, Found, Instance, Shape};
use crate::io::snapshot;
use crate::math::{Transform, Vector};
use crate::schema::{
    Axis, AxisTarget, BodyDesc, BodyId, ColliderDesc, ColliderId, HOLE, HeightFieldDesc, Hit, JointKind,
    MaterialDesc, MaterialId, Motion, NO_TRIANGLE, Object, ProbeDesc, QueryFilter, Ray, Region, Result,
    ShapeDesc, ShapeKind, Vec3, WorldDesc,
};
use crate::world::{Command, World};

fn shape(desc: ShapeDesc) -> Arc<Shape> {
    Arc::new(Shape::new(&desc, &[]).unwrap())
}

fn field(side: u32, height: impl Fn(f64, f64) -> f64) -> Arc<Shape> {
    let heights: Vec<f64> =
        (0..side * side).map(|index| height((index % side).into(), (index / side).into())).collect();
    let desc = HeightFieldDesc { columns: side, rows: side, ..HeightFieldDesc::default() };
    Arc::new(Shape::height_field(&desc, &heights, &[]).unwrap())
}

fn fix(rig: &mut Rig, shape: &Arc<Shape>, pose: Transform) -> ColliderId {
    let body = rig.make(Command::CreateBody(BodyDesc {
        motion: Motion::Static as u32,
        pose: pose.into(),
        ..BodyDesc::default()
    }));
    rig.make(Command::CreateCollider(ColliderDesc { body, ..ColliderDesc::default() }, Arc::clone(shape)))
}

fn ray(origin: Vector, direction: Vector) -> Ray {
    Ray { origin: origin.into(), direction: direction.into(), length: f64::INFINITY }
}

fn hits(world: &World, rays: &[Ray], filter: &QueryFilter) -> Result<Vec<Hit>> {
    let mut hits = Vec::new();
    world.cast_rays(rays, filter, |_, hit| hits.push(hit)).map(|()| hits)
}

fn look_down(world: &World, x: f64, y: f64) -> Hit {
    hits(world, &[ray(at(x, y, 100.0), at(0.0, 0.0, -3.0))], &QueryFilter::default()).unwrap()[0]
}

fn probe(pose: Transform) -> ProbeDesc {
    ProbeDesc { pose: pose.into(), ..ProbeDesc::default() }
}

/// Asks each kind of question once, and compares the answers with a pass over every collider.
fn check_against_brute_force(world: &World, dice: &mut Dice, center: Vector) -> usize {
    let (model, filter) = (world.model(), QueryFilter::default());
    let (pose, travel) =
        (Transform::from_parts(center + dice.vector(5.0), dice.rotation()), dice.vector(9.0));
    let (tool, scale) =
        (shape(ShapeDesc { kind: ShapeKind::Cone as u32, ..ShapeDesc::default() }), at(1.0, -2.0, 0.5));
    let (instance, desc) =
        (Instance::new(Arc::clone(&tool), scale).unwrap(), ProbeDesc { scale: scale.into(), ..probe(pose) });
    let every = |meet: &dyn Fn(&Instance, &Transform) -> Option<Found>| -> Vec<(ColliderId, Found)> {
        let found = model.colliders.iter().map(|(slot, own)| {
            Some((model.colliders.id(slot), meet(&own.geometry, &(model.bodies[own.body].pose * own.pose))?))
        });
        found.flatten().collect()
    };
    let compare = |hit: Hit, all: Vec<(ColliderId, Found)>| {
        let first = all.iter().min_by(|a, b| a.1.distance.total_cmp(&b.1.distance));
        let expected = first.map_or((ColliderId::default(), f64::INFINITY, NO_TRIANGLE), |(id, found)| {
            (*id, found.distance, found.triangle)
        });
        assert_eq!((hit.collider, hit.distance, hit.triangle), expected);
        usize::from(first.is_some())
    };
    let overlapping = every(&|other, place| geometry::distance([other, &instance], [place, &pose], 0.0));
    assert!(
        world
            .overlaps(Arc::clone(&tool), &desc, &filter)
            .unwrap()
            .iter()
            .eq(overlapping.iter().map(|(id, _)| id))
    );
    compare(
        hits(world, &[ray(pose.translation, travel)], &filter).unwrap()[0],
        every(&|other, place| {
            geometry::cast_ray(other, place, pose.translation, travel.normalize(), f64::INFINITY)
        }),
    ) + compare(
        world.cast_shape(Arc::clone(&tool), &desc, travel.into(), &filter).unwrap(),
        every(&|other, place| geometry::cast([other, &instance], [place, &pose], travel)),
    ) + compare(
        world.nearest(Some(tool), &desc, 2.0, &filter).unwrap(),
        every(&|other, place| geometry::distance([other, &instance], [place, &pose], 2.0)),
    )
}

#[test]
fn queries_see_the_world_as_it_is_through_any_edits_and_steps() {
    let kinds = [ShapeKind::Box, ShapeKind::Sphere, ShapeKind::Capsule, ShapeKind::Cylinder, ShapeKind::Cone];
    let mut shapes =
        kinds.map(|kind| shape(ShapeDesc { kind: kind as u32, ..ShapeDesc::default() })).to_vec();
    shapes.push(field(4, |x, y| 0.1 * x * y));
    for (seed, center) in [(1, Vector::ZERO), (2, at(4.1e6, -3.3e6, 3.8e6))] {
        let mut rig =
            Rig::sleepy(WorldDesc { gravity: Vec3::default(), time_step: 0.1, ..WorldDesc::default() });
        let (dice, mut found, mut sleepers) = (&mut Dice::new(seed), 0, 0);
        for round in 0..1200 {
            let (bodies, colliders): (Vec<_>, Vec<_>) = (rig.bodies().collect(), rig.colliders().collect());
            let (pose, tool) = (
                Transform::from_parts(center + dice.vector(5.0), dice.rotation()),
                Arc::clone(&shapes[dice.below(6)]),
            );
            // Nothing collides, so that bodies go where they are thrown or fall asleep.
            let attached = |body| ColliderDesc { body, mask: 0, ..ColliderDesc::default() };
            let (body, collider) =
                (bodies.get(dice.below(bodies.len())), colliders.get(dice.below(colliders.len())));
            match (if round < 30 { 0 } else { dice.below(14) }, body.copied(), collider.copied()) {
                (1, Some(body), _) => rig.change(Command::CreateCollider(attached(body), tool)),
                (2, Some(body), _) => rig.change(Command::Destroy(Object::Body(body))),
                (3, _, Some(collider)) => rig.change(Command::Destroy(Object::Collider(collider))),
                (4 | 5, Some(body), _) => rig.put(body, pose),
                (6, Some(body), _) if rig.body(body).unwrap().motion != Motion::Static as u32 => {
                    rig.throw(body, dice.vector(0.3), dice.vector(2.0))
                }
                (7, _, Some(collider)) => rig.change(Command::SetColliderShape(collider, tool)),
                (8, _, Some(collider)) => {
                    let desc = ColliderDesc {
                        scale: (dice.vector(1.0) + 1.5).into(),
                        ..rig.collider(collider).unwrap()
                    };
                    rig.change(Command::SetCollider(collider, desc));
                }
                (9, Some(body), _) => {
                    let desc = BodyDesc {
                        motion: dice.below(3) as u32,
                        pose: pose.into(),
                        mass: 1.0,
                        ..BodyDesc::default()
                    };
                    rig.change(Command::SetBody(body, desc));
                }
                (10..13, ..) => rig.step(),
                _ => {
                    let desc = BodyDesc {
                        motion: dice.below(3) as u32,
                        pose: pose.into(),
                        mass: 1.0,
                        ..BodyDesc::default()
                    };
                    let body = rig.make(Command::CreateBody(desc));
                    rig.change(Command::CreateCollider(attached(body), tool));
                }
            }
            sleepers = sleepers.max(rig.stats().sleeping_bodies);
            if dice.chance(0.6) {
                found += check_against_brute_force(&rig, dice, center);
            }
        }
        assert!(found > 800 && sleepers > 2, "{found} hits, {sleepers} sleepers");
    }
}

#[test]
fn hits_agree_with_closed_forms() {
    let (mut rig, filter) = (Rig::new(), QueryFilter::default());
    let ball = rig.wall(at(10.0, 0.0, 2.0), sphere(1.0));
    let floor = fix(
        &mut rig,
        &shape(ShapeDesc { kind: ShapeKind::Plane as u32, ..ShapeDesc::default() }),
        Transform::IDENTITY,
    );
    let hit = look_down(&rig, 10.6, 0.0);
    assert_eq!((hit.body, hit.triangle), (ball, NO_TRIANGLE));
    assert_near(hit.distance, 97.2, 1e-12);
    assert_close(hit.normal.into(), at(0.6, 0.0, 0.8), 1e-12);
    assert_eq!((look_down(&rig, 9e8, -9e8).collider, look_down(&rig, 9e8, -9e8).distance), (floor, 100.0));

    let start = probe(Transform::from_translation(at(0.0, 0.0, 2.9)));
    let hit = rig.cast_shape(shape(sphere(0.5)), &start, at(20.0, 0.0, 0.0).into(), &filter).unwrap();
    assert_near(hit.distance, 8.8, 1e-9);
    assert_close(hit.point.into(), at(9.2, 0.0, 2.6), 1e-9);
    assert_eq!(
        rig.cast_shape(shape(sphere(0.5)), &start, at(8.7, 0.0, 0.0).into(), &filter),
        Ok(Hit::miss())
    );
    assert_eq!(rig.cast_shape(shape(sphere(3.0)), &start, Vec3::default(), &filter).unwrap().collider, floor);
    assert_eq!(rig.nearest(None, &start, f64::INFINITY, &filter).unwrap().distance, 2.9);
    assert_eq!(rig.nearest(None, &start, 2.8, &filter), Ok(Hit::miss()));

    let inside = hits(&rig, &[ray(at(10.0, 0.0, 2.5), Vector::X)], &filter).unwrap()[0];
    assert_eq!((inside.body, inside.distance, inside.normal), (ball, 0.0, Vector::NEG_X.into()));
}

#[test]
fn ground_gives_its_triangle_and_material_and_shows_an_edit_at_once() {
    let (mut rig, flat) = (Rig::new(), field(40, |_, _| 0.0));
    let ground = fix(&mut rig, &flat, Transform::IDENTITY);
    let below = fix(&mut rig, &flat, Transform::from_translation(at(0.0, 0.0, -1.0)));
    let mud: MaterialId = rig.make(Command::CreateMaterial(MaterialDesc::default()));
    assert_eq!(look_down(&rig, 3.7, 2.2).triangle, 2 * (2 * 39 + 3));
    assert_eq!(look_down(&rig, 3.0, 2.0).triangle, 2 * (39 + 2));
    rig.change(Command::SetSlotMaterials(ground, &[MaterialId::default(), mud]));
    rig.change(Command::SetCellSlots(ground, Region { column: 3, row: 2, columns: 2, rows: 1 }, &[1, HOLE]));
    rig.change(Command::SetHeights(ground, Region { column: 16, row: 16, columns: 1, rows: 1 }, &[8.0]));
    assert_eq!(
        (look_down(&rig, 3.2, 2.7).material, look_down(&rig, 2.2, 2.7).material),
        (mud, MaterialId::default())
    );
    assert_eq!((look_down(&rig, 4.5, 2.2).collider, look_down(&rig, 4.5, 2.2).distance), (below, 101.0));
    assert_near(look_down(&rig, 15.75, 16.0).point.z, 6.0, 1e-12);
    rig.change(Command::Destroy(Object::Collider(ground)));
    assert_eq!(look_down(&rig, 15.75, 16.0).point.z, -1.0);
}

#[test]
fn each_filter_hides_what_it_says_and_ties_go_to_the_first_collider() {
    let mut rig = Rig::new();
    let mut add = |motion: Motion, group, groups, is_sensor| {
        let body = rig.make(Command::CreateBody(BodyDesc {
            motion: motion as u32,
            group,
            ..placed(Vector::ZERO, 1.0)
        }));
        let desc = ColliderDesc { body, groups, is_sensor, ..ColliderDesc::default() };
        (body, rig.make::<ColliderId>(Command::CreateCollider(desc, shape(sphere(1.0)))))
    };
    let made = [
        add(Motion::Static, 0, 1, 1),
        add(Motion::Static, 7, 2, 0),
        add(Motion::Dynamic, 0, 6, 0),
        add(Motion::Kinematic, 8, 1, 0),
    ];
    let all = QueryFilter::default();
    for (filter, seen) in [
        (all, &[1, 2, 3][..]),
        (QueryFilter { sensors: 1, ..all }, &[0, 1, 2, 3]),
        (QueryFilter { mask: 5, ..all }, &[2, 3]),
        (QueryFilter { motions: 1 << Motion::Kinematic as u32, ..all }, &[3]),
        (QueryFilter { ignored_group: 7, ..all }, &[2, 3]),
        (QueryFilter { ignored_body: made[2].0, ..all }, &[1, 3]),
    ] {
        let seen: Vec<_> = seen.iter().map(|&index: &usize| made[index].1).collect();
        assert_eq!(hits(&rig, &[ray(Vector::Z * 5.0, Vector::NEG_Z)], &filter).unwrap()[0].collider, seen[0]);
        assert_eq!(rig.nearest(None, &probe(askew()), 99.0, &filter).unwrap().collider, seen[0]);
        assert_eq!(rig.overlaps(shape(sphere(0.1)), &ProbeDesc::default(), &filter), Ok(seen));
    }
}

#[test]
fn bad_questions_are_refused_by_name() {
    let (mut rig, filter, start) = (Rig::new(), QueryFilter::default(), ProbeDesc::default());
    let gone: BodyId = rig.ground();
    rig.change(Command::Destroy(Object::Body(gone)));
    let (good, ball) = (ray(Vector::ZERO, Vector::X), || shape(sphere(1.0)));
    let cast = |rays: &[Ray], filter| {
        rig.cast_rays(rays, &filter, |_, _| panic!("a refused call gives no hit")).err()
    };
    for (error, name) in [
        (cast(&[good, ray(Vector::NAN, Vector::X)], filter), "rays[1].origin"),
        (cast(&[ray(Vector::X, Vector::ZERO)], filter), "rays[0].direction"),
        (cast(&[Ray { length: f64::NAN, ..good }], filter), "rays[0].length"),
        (cast(&[good], QueryFilter { motions: 8, ..filter }), "filter.motions"),
        (cast(&[good], QueryFilter { sensors: 2, ..filter }), "filter.sensors"),
        (cast(&[good], QueryFilter { ignored_body: gone, ..filter }), "filter.ignored_body"),
        (rig.cast_shape(ball(), &start, Vector::INFINITY.into(), &filter).err(), "travel"),
        (rig.overlaps(field(2, |_, _| 0.0), &start, &filter).err(), "shape"),
        (rig.overlaps(ball(), &ProbeDesc { scale: Vec3::default(), ..start }, &filter).err(), "probe.scale"),
        (
            rig.nearest(None, &probe(Transform::from_translation(Vector::NAN)), 1.0, &filter).err(),
            "probe.pose.position",
        ),
        (rig.nearest(None, &start, -1.0, &filter).err(), "reach"),
    ] {
        assert_eq!(error.unwrap().to_string().split(' ').next(), Some(name));
    }
}

#[test]
fn a_machine_is_seen_where_assembly_put_it() {
    let mut rig = Rig::new();
    let slide = rig.solid(placed(Vector::ZERO, 1.0), sphere(1.0));
    let joint = rig.mount(JointKind::Slider, slide, Vector::X);
    assert_eq!(look_down(&rig, 5.0, 0.0), Hit::miss());
    let target = AxisTarget { joint, axis: Axis::Main as u32, reserved: 0, coordinate: 5.0 };
    assert_eq!(rig.assemble(slide, false, &[target]), Ok(Vec::new()));
    assert_eq!(look_down(&rig, 5.0, 0.0).body, slide);
}

#[test]
fn threads_and_a_restored_world_get_the_same_bits_and_still_colliders_keep_their_tree() {
    let (mut rig, mut dice, block) = (Rig::new(), Dice::new(3), shape(cuboid(0.5, 0.5, 0.5)));
    fix(
        &mut rig,
        &field(70, |x, y| libm::sin(x / 3.0) * libm::cos(y / 5.0)),
        Transform::from_translation(at(-35.0, -35.0, -20.0)),
    );
    for _ in 0..500 {
        fix(&mut rig, &block, Transform::from_translation(dice.vector(15.0).round()));
    }
    for index in 0..10 {
        rig.solid(placed(at(f64::from(index), 0.0, 18.0), 1.0), sphere(0.4));
    }
    let rays: Vec<Ray> =
        (0..2000).map(|_| ray(dice.vector(18.0).round(), dice.vector(2.0).round().with_z(-1.0))).collect();
    let scan = |world: &World| hits(world, &rays, &QueryFilter::default()).unwrap();
    scan(&rig);
    for _ in 0..3 {
        rig.step();
        let mut restored = World::new(WorldDesc::default()).unwrap();
        snapshot::restore(&mut restored, &snapshot::save(&rig)).unwrap();
        let (world, expected): (&World, _) = (&rig, scan(&restored));
        std::thread::scope(|scope| {
            (0..4).for_each(|_| drop(scope.spawn(|| assert!(scan(world) == expected))))
        });
        assert_eq!(world.queries.forest(world.model()).replanted(), 10);
    }
}

#[test]
fn a_snapshot_holds_a_shared_field_once_and_of_an_edited_one_only_the_new_tiles() {
    let (mut rig, ground) = (Rig::new(), field(129, |x, y| x * y / 100.0));
    fix(&mut rig, &ground, Transform::IDENTITY);
    let alone = snapshot::save(&rig).len();
    let others = [200.0, 400.0].map(|x| fix(&mut rig, &ground, Transform::from_translation(at(x, 0.0, 0.0))));
    rig.change(Command::SetHeights(others[1], Region { column: 5, row: 5, columns: 1, rows: 1 }, &[7.0]));
    let bytes = snapshot::save(&rig);
    assert!(alone > 8 * 129 * 129 && bytes.len() < alone + 6000, "{alone} bytes, and then {}", bytes.len());

    let mut restored = World::new(WorldDesc::default()).unwrap();
    snapshot::restore(&mut restored, &bytes).unwrap();
    let shapes: Vec<_> = restored.colliders().map(|id| restored.collider_shape(id).unwrap()).collect();
    assert!(Arc::ptr_eq(&shapes[0], &shapes[1]) && snapshot::save(&restored) == bytes);
    assert_eq!([5.0, 205.0, 405.0].map(|x| look_down(&restored, x, 5.0).point.z), [0.25, 0.25, 7.0]);
}
