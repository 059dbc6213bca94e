//! Which contacts a world finds, and how long they last.

use proptest::prelude::*;

use super::rig::{GRAVITY, Rig, assert_close, assert_near, at, cuboid, placed, sphere};
use crate::geometry::Shape;
use crate::math::strategies::vector;
use crate::math::{Transform, Vector};
use crate::model::Slot;
use crate::schema::{BodyDesc, BodyId, BodyUpdate, JointKind, Motion, Object};
use crate::world::Command;

proptest! {
    #![proptest_config(ProptestConfig::with_cases(30))]

    /// Spheres are made, destroyed, moved, regrouped and fixed between steps, and every overlap must be found.
    #[test]
    fn the_broad_phase_misses_nothing(edits in prop::collection::vec((0..8, 0..1000_usize, vector(1.5), 0..3_u32), 300)) {
        let (mut rig, mut bodies) = (Rig::new(), Vec::<BodyId>::new());
        for (kind, choice, position, small) in edits {
            let chosen = bodies.get(choice % bodies.len().max(1)).copied();
            match (kind, chosen) {
                (0, Some(body)) => {
                    rig.change(Command::Destroy(Object::Body(body)));
                    bodies.retain(|&other| other != body);
                }
                (1, Some(body)) => rig.change(Command::MoveBodies(&[BodyUpdate { body, position: Some(position.into()), ..BodyUpdate::default() }])),
                (2, Some(body)) => {
                    let desc = BodyDesc { motion: small, group: choice as u32 % 3, ..rig.body(body).unwrap() };
                    rig.change(Command::SetBody(body, desc));
                }
                (3..6, _) => bodies.push(rig.solid(BodyDesc { motion: small, ..placed(position, 1.0) }, sphere(0.3))),
                _ => {
                    let before: Vec<_> = rig.state.model.bodies.iter().map(|(slot, body)| (slot, body.desc())).collect();
                    rig.step();
                    for (index, (first, a)) in before.iter().enumerate() {
                        for (second, b) in &before[..index] {
                            let distance = Vector::from(a.pose.position).distance(b.pose.position.into());
                            let may = (a.motion == 0 || b.motion == 0) && (a.group == 0 || a.group != b.group);
                            let found = rig.state.contacts.pairs.iter().filter(|pair| pair.bodies.contains(first) && pair.bodies.contains(second));
                            // In overlap, ground may lie behind other ground.
                            let is_covered = |own: &BodyDesc, other: Slot| own.motion != 0 && rig.state.contacts.pairs.iter().any(|pair| {
                                pair.bodies.contains(&other) && pair.bodies.iter().any(|&body| !rig.state.model.bodies[body].is_dynamic())
                            });
                            let must = may && distance < 0.6 && !is_covered(a, *second) && !is_covered(b, *first);
                            prop_assert!((usize::from(must)..=usize::from(may)).contains(&found.count()));
                        }
                    }
                }
            }
        }
    }
}

#[test]
fn a_sliding_box_keeps_its_four_points_and_their_load() {
    let mut rig = Rig::new();
    rig.ground();
    rig.solid(
        BodyDesc { velocity: at(6.0, 3.0, 0.0).into(), ..placed(at(0.0, 0.0, 0.1), 10.0) },
        cuboid(0.3, 0.2, 0.1),
    );
    rig.step();
    rig.watch(1.0, |rig| {
        let points = &rig.state.contacts.points;
        assert!(points.len() == 4 && points.iter().all(|point| !point.is_new));
        assert_near(points.iter().map(|point| point.impulse.z * 60.0).sum(), 10.0 * GRAVITY, 0.01);
    });
}

#[test]
fn a_joint_keeps_its_bodies_from_colliding_until_it_is_destroyed() {
    let mut rig = Rig::new();
    let (ground, ball) = (rig.ground(), rig.solid(placed(at(0.0, 0.0, 0.5), 1.0), sphere(0.5)));
    let joint = rig.join(JointKind::Slider, ground, ball, Vector::ZERO, Vector::Z);
    rig.run(0.2);
    assert!(rig.position(ball).z < 0.3);
    rig.change(Command::Destroy(Object::Joint(joint)));
    rig.run(2.0);
    assert_near(rig.position(ball).z, 0.5, 1e-4);
}

#[test]
fn a_thrown_plate_does_not_pass_a_thin_wall() {
    let mut rig = Rig::weightless();
    rig.wall(at(5.0, 0.0, 0.0), cuboid(0.005, 5.0, 5.0));
    let pose = Transform::rotation(at(0.1, 0.2, 0.0)).into();
    let plate = rig.solid(
        BodyDesc { pose, velocity: at(40.0, 0.0, 0.0).into(), ..BodyDesc::default() },
        cuboid(0.01, 0.5, 0.5),
    );
    rig.watch(1.0, |rig| assert!(rig.position(plate).x < 5.0));
}

#[test]
fn a_kinematic_deck_carries_its_load() {
    for shape in [cuboid(0.3, 0.3, 0.2), sphere(0.2)] {
        let mut rig = Rig::new();
        let rising = BodyDesc {
            motion: Motion::Kinematic as u32,
            velocity: at(0.0, 0.0, 1.0).into(),
            ..BodyDesc::default()
        };
        rig.solid(rising, cuboid(2.0, 2.0, 0.1));
        let load = rig.solid(placed(at(0.0, 0.0, 0.3), 50.0), shape);
        rig.run(2.0);
        assert_near(rig.position(load).z, 2.3, 1e-4);
    }
}

#[test]
fn the_points_of_a_creeping_box_follow_it_within_twenty_micrometres() {
    let mut rig = Rig::weightless();
    rig.ground();
    let half = at(0.3, 0.2, 0.1);
    let body = rig.solid(placed(at(0.0, 0.0, 0.102), 10.0), cuboid(half.x, half.y, half.z));
    rig.throw(body, at(1e-4, 0.0, -3e-5), at(2e-5, 0.0, 1e-4));
    let mut lasted = 0;
    for _ in 0..300 {
        // A step finds its contacts where it starts.
        let pose = rig.pose(body);
        let arm_before = rig.state.contacts.points.first().map(|point| point.arms);
        rig.step();
        let points = &rig.state.contacts.points;
        lasted += usize::from(arm_before == Some(points[0].arms));
        assert_eq!(points.len(), 4);
        let [first, second] = rig.state.contacts.pairs[0].bodies;
        let side = usize::from(second > first);
        for point in points {
            let found = pose.translation + point.arms[side];
            let corner = pose * (half * point.arms[side].signum());
            assert_close(found, corner, 2e-5);
            assert_near(point.gap, corner.z, 1e-8);
        }
    }
    assert!((150..290).contains(&lasted), "{lasted} of 300 contacts lasted");
}

#[test]
fn a_box_at_rest_feels_at_once_that_its_support_has_shrunk() {
    let mut rig = Rig::new();
    let table =
        rig.make(Command::CreateBody(BodyDesc { motion: Motion::Static as u32, ..BodyDesc::default() }));
    let top = rig.add_shape(table, cuboid(1.0, 1.0, 0.5), Transform::IDENTITY);
    let body = rig.solid(placed(at(0.0, 0.0, 0.6), 10.0), cuboid(0.3, 0.2, 0.1));
    rig.run(1.0);
    let lower = Shape::new(&cuboid(1.0, 1.0, 0.495), &[]).unwrap();
    rig.change(Command::SetColliderShape(top, lower.into()));
    rig.step();
    assert_near(rig.velocity(body).linear.z, -GRAVITY / 60.0, 1e-6);
}
