//! Events and readings on meshes and height fields, where one pair of colliders has many triangles and normals.

use std::sync::Arc;

use super::event_log::{EVERYTHING, Log};
use super::rig::*;
use super::terrain::Paving;
use crate::geometry::Shape;
use crate::math::{Transform, Vector};
use crate::schema::EventKind::{Begin, End, Enter, Impact, Leave};
use crate::schema::{
    BodyDesc, BodyId, ColliderDesc, ContactEvent, HOLE, HeightFieldDesc, MaterialDesc, MaterialId, Motion,
    NO_TRIANGLE, Region, Vec3, WorldDesc,
};
use crate::world::Command;

/// A static body at the origin, which asks for every event.
fn lay(rig: &mut Rig, shape: Shape) -> BodyId {
    let body =
        rig.make(Command::CreateBody(BodyDesc { motion: Motion::Static as u32, ..BodyDesc::default() }));
    let desc = ColliderDesc { body, material: rig.material, events: EVERYTHING, ..ColliderDesc::default() };
    rig.change(Command::CreateCollider(desc, Arc::new(shape)));
    body
}

/// 20 m by 4 m in cells of 0.5 m. Those from x = 10 on have the material slot 1.
fn road(height: impl Fn(f64, f64) -> f64) -> Shape {
    let desc = HeightFieldDesc {
        columns: 41,
        rows: 9,
        column_spacing: 0.5,
        row_spacing: 0.5,
        ..HeightFieldDesc::default()
    };
    let heights: Vec<_> =
        (0..41 * 9).map(|index| height(f64::from(index % 41) / 2.0, f64::from(index / 41) / 2.0)).collect();
    let slots: Vec<_> = (0..40 * 8).map(|index| u8::from(index % 40 >= 20)).collect();
    Shape::height_field(&desc, &heights, &slots).unwrap()
}

/// A floor at z = 0, of the triangles 0 and 1, and at x = 2 a wall of 2 and 3.
fn corner() -> Shape {
    let vertices =
        [(-5.0, 0.0), (2.0, 0.0), (2.0, 3.0)].map(|(x, z)| [-3.0, 3.0].map(|y| Vec3::new(x, y, z)));
    Shape::mesh(vertices.as_flattened(), &[0, 2, 3, 0, 3, 1, 2, 4, 5, 2, 5, 3], &[]).unwrap()
}

fn slippery(friction: f64) -> MaterialDesc {
    MaterialDesc { friction, ..MaterialDesc::default() }
}

#[test]
fn a_scrape_over_many_triangles_begins_and_ends_once() {
    for (time_step, ripple) in STEPS.into_iter().flat_map(|step| [(step, 0.0), (step, 2e-3)]) {
        let mut rig = Rig::stepping(time_step);
        rig.use_material(slippery(0.05));
        lay(&mut rig, road(|x, y| ripple * (2.3 * x).sin() * (1.7 * y).cos()));
        let body = rig.solid(placed(at(1.0, 2.1, 0.2 + ripple), 50.0), cuboid(0.6, 0.4, 0.2));
        rig.throw(body, Vector::X * 8.0, Vector::Z);
        let mut log = Log::default();
        log.run(&mut rig, 4.0);
        assert!(rig.position(body).z < -1.0);
        assert_eq!((log.of(Begin).len(), log.of(End).len()), (1, 1), "a step of {time_step}, {ripple} m");
        let on_the_flat = |impact: &ContactEvent| ripple == 0.0 && impact.point.x < 19.0;
        assert!(!log.of(Impact).iter().any(on_the_flat));
    }
}

#[test]
fn events_and_readings_give_the_triangle_and_its_material() {
    // The cell in column 24 and row 3 has the index 144. The first ball is under its diagonal.
    for (x, y, triangle, slot) in [(12.4, 1.6, 288, 1), (12.1, 1.9, 289, 1), (0.9, 0.1, 2, 0)] {
        let mut rig = Rig::new();
        let ball = rig.solid(placed(at(x, y, 0.5), 1.0), sphere(0.05));
        let ground = lay(&mut rig, road(|_, _| 0.0));
        let materials: [MaterialId; 2] =
            [0.8, 0.1].map(|friction| rig.make(Command::CreateMaterial(slippery(friction))));
        rig.change(Command::SetSlotMaterials(rig.collider_of(ground), &materials));
        let mut log = Log::default();
        assert_eq!(log.run(&mut rig, 1.0), [Begin, Impact]);
        let reading = rig.contacts(ball).unwrap().next().unwrap();
        let sides = log.events.iter().map(|event| (event.second, event.first));
        for (of_ground, of_ball) in sides.chain([(reading.first, reading.second)]) {
            assert_eq!(
                (of_ground.body, of_ground.triangle, of_ground.material),
                (ground, triangle, materials[slot])
            );
            assert_eq!((of_ball.body, of_ball.triangle), (ball, NO_TRIANGLE));
        }
    }
}

#[test]
fn a_wall_is_struck_while_the_floor_of_the_same_mesh_carries() {
    let mut rig = Rig::new();
    rig.use_material(slippery(0.0));
    let room = lay(&mut rig, corner());
    let body = rig.solid(placed(at(0.0, 0.0, 0.2), 50.0), cuboid(0.4, 0.4, 0.2));
    rig.throw(body, Vector::X * 1.3, Vector::ZERO);
    let mut log = Log::default();
    assert_eq!(log.run(&mut rig, 2.0), [Begin, Impact]);
    let impact = log.events[1];
    assert!([2, 3].contains(&impact.first.triangle));
    assert_close(impact.normal.into(), Vector::NEG_X, 1e-6);
    assert_share(impact.speed, 1.3, 1e-3);
    assert_share(impact.impulse, 50.0 * 1.3, 1e-3);

    rig.push(body, Vector::X * 200.0, Vector::ZERO);
    assert_eq!(log.run(&mut rig, 0.5), []);
    let total = rig.contact_total(body, room).unwrap();
    assert_close(total.force.into(), at(-200.0, 0.0, 50.0 * GRAVITY), 0.1);
    assert_near(total.normal_force, 200.0 + 50.0 * GRAVITY, 0.1);
}

#[test]
fn digging_the_ground_away_ends_a_sleepers_contact() {
    let mut rig = Rig::sleepy(WorldDesc::default());
    let ground = lay(&mut rig, road(|_, _| 0.0));
    let body = rig.solid(placed(at(1.0, 1.0, 0.2), 50.0), cuboid(0.2, 0.2, 0.2));
    let mut log = Log::default();
    assert_eq!(log.run(&mut rig, 1.0), [Begin]);
    assert_eq!(rig.is_asleep(body), Ok(true));
    let region = Region { column: 1, row: 1, columns: 2, rows: 2 };
    rig.change(Command::SetCellSlots(rig.collider_of(ground), region, &[HOLE; 4]));
    assert_eq!(log.step(&mut rig), [End]);
}

#[test]
fn a_mesh_senses_what_cuts_its_triangles() {
    // At 300 m/s it goes through the floor and the wall in one step.
    for (speed, expected) in [(3.0, &[Enter, Leave, Enter, Leave][..]), (300.0, &[Enter, Leave])] {
        let mut rig = Rig::weightless();
        let sheet = lay(&mut rig, corner());
        rig.edit_collider_of(sheet, |desc| desc.is_sensor = 1);
        let ball = rig.solid(placed(at(0.0, 0.5, -1.0), 1.0), sphere(0.05));
        rig.throw(ball, at(speed, 0.0, speed), Vector::ZERO);
        assert_eq!(Log::default().run(&mut rig, 1.0), expected);
    }
}

#[test]
fn a_slab_that_rests_on_many_tiles_is_silent() {
    for heading in [0.0, 0.5] {
        let mut rig = Rig::new();
        rig.pave(Paving::Mixed, 2, Transform::IDENTITY);
        let pose = Transform::new(at(0.0, 0.0, 0.11), Vector::Z * heading).into();
        let slab = rig.solid(BodyDesc { pose, ..BodyDesc::default() }, cuboid(1.4, 1.2, 0.1));
        rig.listen(slab);
        let mut log = Log::default();
        log.run(&mut rig, 0.5);
        assert!(log.open.len() >= 4);
        assert_eq!(log.run(&mut rig, 3.0), []);
    }
}
