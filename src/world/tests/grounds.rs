//! Meshes and height fields: their materials, edits and contacts, and meshes that move.

use super::rig::{GRAVITY, Rig, assert_close, assert_near, assert_share, at, cuboid, placed, sphere};
use super::terrain::{Grid, Paving, block, level, lying, moving, plane, round, shape, soup};
use crate::geometry::Shape;
use crate::io::snapshot;
use crate::math::{Spatial, Transform, Vector};
use crate::schema::{
    BodyId, ColliderDesc, HOLE, JointKind, MaterialDesc, MaterialId, NO_TRIANGLE, Region, ShapeKind,
    WorldDesc,
};
use crate::world::Command;

fn hills() -> Grid<impl Fn(f64, f64) -> f64> {
    Grid {
        cells: 64,
        spacing: 0.25,
        height: |x: f64, y: f64| 0.15 * (0.7 * x).sin() * (0.5 * y).cos() - 0.03 * x,
    }
}

fn wheel(rig: &mut Rig, position: Vector, speed: f64) -> BodyId {
    let velocity = Spatial::new(Vector::X * speed, Vector::Y * speed / 0.5);
    rig.launch(shape(round(ShapeKind::Cylinder, 0.5, 0.3)), 100.0, lying(position), velocity)
}

#[test]
fn fine_triangles_give_the_contact_of_a_plane_and_keep_its_load() {
    let mut rig = Rig::new();
    rig.use_material(MaterialDesc { friction: 0.02, ..MaterialDesc::default() });
    rig.fix(level(100, 0.05).field(&[]), Transform::IDENTITY);
    wheel(&mut rig, at(0.6, 1.0, 0.5), 3.0);
    rig.launch(
        shape(cuboid(0.3, 0.2, 0.1)),
        10.0,
        Transform::translation(0.5, 3.0, 0.1),
        moving(at(3.0, 1.0, 0.0)),
    );
    rig.step();
    rig.watch(1.0, |rig| {
        let contacts = &rig.state.contacts;
        assert_eq!(contacts.pairs.iter().map(|contact| contact.points().len()).collect::<Vec<_>>(), [2, 4]);
        assert!(contacts.points.iter().all(|point| !point.is_new && point.gap.abs() < 1e-6));
        assert_near(contacts.points.iter().map(|point| point.impulse.z * 60.0).sum(), 110.0 * GRAVITY, 0.1);
    });
}

#[test]
fn a_wheel_rolls_over_a_mesh_as_over_the_same_height_field_on_few_contacts() {
    for compliance in [1e-9, 4e-5] {
        let paths = [hills().field(&[]), hills().mesh()].map(|ground| {
            let (mut rig, mut path, mut points) = (Rig::new(), Vec::new(), 0);
            rig.use_material(MaterialDesc { compliance, ..MaterialDesc::default() });
            rig.fix(ground, Transform::IDENTITY);
            let body = wheel(&mut rig, at(1.0, 7.0, 0.4), 3.0);
            rig.put(body, lying(at(1.0, 7.0, 0.42)));
            rig.watch(3.0, |rig| {
                path.push(rig.position(body));
                points += rig.state.contacts.points.len();
                assert!(
                    rig.state.contacts.pairs.len() <= 6
                        && rig.stats().worst_overlap < 2e-3 + 1e3 * compliance,
                    "{:?}",
                    rig.stats()
                );
            });
            assert!(points < 5 * path.len() && path[path.len() - 1].x > 9.0, "{points}");
            path
        });
        paths[0].iter().zip(&paths[1]).for_each(|(own, other)| assert_close(*own, *other, 1e-6));
    }
}

/// Each stops after v^2 / (2 mu g), less the stepper's v h / 2.
#[test]
fn each_slot_has_its_own_material() {
    let frictions = [0.8, 0.3, 0.1];
    let slots: Vec<u8> = (0..36 * 36).map(|cell| (cell / 36 / 12) as u8).collect();
    let mut rig = Rig::new();
    let ground = rig.fix(level(36, 0.25).field(&slots), Transform::IDENTITY);
    let materials = frictions.map(|friction| {
        rig.make::<MaterialId>(Command::CreateMaterial(MaterialDesc { friction, ..MaterialDesc::default() }))
    });
    rig.change(Command::SetSlotMaterials(ground, &materials));
    let boxes = [0, 1, 2].map(|lane| {
        rig.material = materials[lane];
        let start = Transform::translation(1.0, 1.5 + 3.0 * lane as f64, 0.1);
        rig.launch(shape(cuboid(0.3, 0.2, 0.1)), 10.0, start, moving(Vector::X * 3.0))
    });
    rig.run(3.2);
    for (body, friction) in boxes.into_iter().zip(frictions) {
        assert_share(rig.position(body).x - 1.0, 9.0 / (2.0 * friction * GRAVITY) - 0.025, 5e-3);
    }
    for (lane, contact) in (0..).zip(&rig.state.contacts.pairs) {
        assert_eq!(contact.material_slots, [lane, 0]);
        for point in &rig.state.contacts.points[contact.points()] {
            let cell = ((rig.position(boxes[usize::from(lane)]) + point.arms[1]) / 0.25).floor();
            assert_eq!(
                [point.triangle(0) / 2, point.triangle(1)],
                [(cell.y * 36.0 + cell.x) as u32, NO_TRIANGLE]
            );
        }
    }
}

#[test]
fn a_hard_rail_in_soft_ground_bears_what_lies_across_it() {
    let mut rig = Rig::new();
    let plank = rig.solid(placed(at(0.0, 0.0, 0.05), 100.0), cuboid(1.0, 0.2, 0.05));
    rig.wall(at(0.0, 0.0, -0.5), cuboid(0.2, 1.0, 0.5));
    rig.use_material(MaterialDesc { compliance: 1e-3, ..MaterialDesc::default() });
    for x in [-1.2, 1.2] {
        rig.wall(at(x, 0.0, -0.5), cuboid(1.0, 1.0, 0.5));
    }
    rig.watch(0.5, |rig| assert_near(rig.position(plank).z, 0.05, 1e-5));
}

#[test]
fn edits_of_a_height_field_act_on_what_rests_there() {
    let mut rig = Rig::new();
    let ground = rig.fix(level(8, 0.5).field(&[]), Transform::IDENTITY);
    let body = rig.solid(placed(at(2.0, 2.0, 0.1), 10.0), cuboid(0.2, 0.2, 0.1));
    for height in [-0.3, 0.2] {
        rig.run(0.2);
        rig.change(Command::SetHeights(
            ground,
            Region { column: 3, row: 3, columns: 3, rows: 3 },
            &[height; 9],
        ));
        rig.run(2.5);
        assert_close(rig.position(body), at(2.0, 2.0, height + 0.1), 1e-4);
    }
    rig.change(Command::SetCellSlots(ground, Region { column: 3, row: 3, columns: 2, rows: 2 }, &[HOLE; 4]));
    rig.run(1.0);
    assert!(rig.position(body).z < -4.0);
}

/// Three bearers between two decks, without their ends. Its pockets are 0.3 m wide and 0.09 m high.
fn pallet() -> Shape {
    let decks = [0.01, 0.12].map(|z| block(at(0.0, 0.0, z), at(0.6, 0.4, 0.01)));
    let bearers = [(-0.375, 0.025), (0.0, 0.05), (0.375, 0.025)]
        .map(|(y, half)| block(at(0.0, y, 0.065), at(0.6, half, 0.045))[4..8].to_vec());
    soup(decks.into_iter().chain(bearers).flatten())
}

#[test]
fn forks_enter_a_pallet_and_lift_it() {
    for (paving, speed, time_step) in [(Paving::Mixed, 0.5, 1.0 / 60.0), (Paving::Plane, 2.0, 1.0 / 30.0)] {
        let mut rig = Rig::stepping(time_step);
        rig.pave(paving, 2, Transform::IDENTITY);
        let load = rig.launch(pallet(), 25.0, Transform::IDENTITY, Spatial::ZERO);
        let cargo = rig.solid(placed(at(0.0, 0.0, 0.33), 500.0), cuboid(0.4, 0.3, 0.2));
        let mast = rig.rotor(at(-1.4, 0.0, 0.5), 1000.0, 500.0);
        let forks = rig.rotor(at(-1.4, 0.0, 0.065), 100.0, 20.0);
        for y in [-0.2, 0.2] {
            rig.add_shape(forks, cuboid(0.6, 0.145, 0.04), Transform::translation(0.0, y, 0.0));
        }
        let travel = rig.mount(JointKind::Slider, mast, Vector::X);
        let lift = rig.join(JointKind::Slider, mast, forks, at(-1.4, 0.0, 0.065), Vector::Z);
        rig.drive(lift, 0.0, 1e5);
        rig.drive(travel, speed, 1e6);
        rig.run(1.4 / speed);
        assert_close(rig.position(load), Vector::ZERO, 1e-5);
        rig.drive(travel, 0.0, 1e6);
        rig.drive(lift, 0.25, 1e5);
        rig.run(2.0);
        assert_close(rig.position(load), Vector::Z * (rig.coordinate(lift) - 0.005), 2e-4);
        assert_close(rig.position(cargo) - rig.position(load), Vector::Z * 0.33, 2e-4);
        assert!(rig.coordinate(lift) > 0.49);
    }
}

#[test]
fn a_smaller_mesh_rests_inside_a_larger_one_whichever_is_made_first() {
    for order in [[0, 1], [1, 0]] {
        let mut rig = Rig::new();
        rig.fix(plane(), Transform::IDENTITY);
        let skip = || (soup(block(Vector::Z * 0.5, at(1.5, 1.0, 0.5))[..10].to_vec()), 0.0);
        let bodies = order.map(|which| {
            let (mesh, height) = if which == 0 { skip() } else { (pallet(), 0.3) };
            rig.launch(mesh, 100.0, Transform::translation(0.0, 0.0, height), Spatial::ZERO)
        });
        rig.run(1.0);
        bodies.into_iter().for_each(|body| assert_close(rig.position(body), Vector::ZERO, 1e-4));
    }
}

#[test]
fn cones_and_stretched_shapes_come_to_rest_at_their_true_heights() {
    let cone = round(ShapeKind::Cone, 0.3, 0.2);
    // On its flank, a cone's middle is as high as the flank is far from it.
    let on_flank = (Vector::X * 0.4_f64.atan2(-0.3), 0.2 * 0.3 / 0.5);
    for (desc, scale, (turn, height)) in [
        (cone, Vector::ONE, (Vector::ZERO, 0.2)),
        (cone, Vector::ONE, on_flank),
        (cone, at(2.0, 1.0, -1.5), (Vector::X * std::f64::consts::PI, 0.3)),
        (sphere(0.2), at(3.0, -2.0, 1.0), (Vector::ZERO, 0.2)),
        (
            round(ShapeKind::Cylinder, 0.2, 0.3),
            at(2.0, 0.5, 1.0),
            (Vector::X * std::f64::consts::FRAC_PI_2, 0.1),
        ),
        (
            round(ShapeKind::Capsule, 0.2, 0.3),
            at(-2.0, 0.5, 1.0),
            (Vector::X * std::f64::consts::FRAC_PI_2, 0.1),
        ),
    ] {
        for paving in [Paving::Plane, Paving::Mixed] {
            let mut rig = Rig::new();
            rig.pave(paving, 2, Transform::IDENTITY);
            let body = rig.mass(at(0.1, 0.1, height + 0.05), 10.0);
            let collider = ColliderDesc {
                body,
                scale: scale.into(),
                pose: Transform::rotation(turn).into(),
                ..ColliderDesc::default()
            };
            rig.make::<crate::schema::ColliderId>(Command::CreateCollider(collider, shape(desc).into()));
            rig.run(1.0);
            assert_close(rig.position(body), at(0.1, 0.1, height), 1e-4);
        }
    }
}

#[test]
fn a_tumble_over_hills_is_the_same_on_two_threads_and_after_a_restore() {
    let build = |thread_count| {
        let mut rig = Rig::with(WorldDesc { thread_count, ..WorldDesc::default() });
        rig.fix(hills().field(&[]), Transform::IDENTITY);
        rig.pave(Paving::Mixed, 4, Transform::translation(4.0, 4.0, 0.0));
        for index in 0..40 {
            let own = [
                shape(sphere(0.2)),
                shape(cuboid(0.3, 0.2, 0.1)),
                shape(round(ShapeKind::Cone, 0.2, 0.2)),
                pallet(),
            ];
            let pose = Transform::new(
                at(f64::from(index % 5) * 1.5 + 2.0, f64::from(index / 5) * 1.5 + 2.0, 1.0),
                Vector::splat(f64::from(index)),
            );
            rig.launch(
                own[index as usize % 4].clone(),
                20.0,
                pose,
                moving(at(f64::from(index % 3) * 8.0 - 8.0, 1.0, -5.0)),
            );
        }
        rig.run(0.3);
        rig
    };
    let (mut one, mut two, mut restored) = (build(1), build(2), Rig::new());
    snapshot::restore(&mut restored, &snapshot::save(&one)).unwrap();
    let hashes = [&mut one, &mut two, &mut restored].map(|rig| {
        rig.run(0.5);
        rig.state_hash()
    });
    assert!(hashes == [hashes[0]; 3] && one.state.contacts.pairs.len() > 20);
}
