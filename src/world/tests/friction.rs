//! Materials, their table and tyres against Coulomb's law. A box is solved directly, and a sphere by iteration.

use std::f64::consts::FRAC_PI_2;
use std::sync::Arc;

use super::rig::{
    GRAVITY, Rig, STEPS, askew, assert_close, assert_near, assert_share, at, cuboid, placed, sphere,
};
use crate::geometry::Shape;
use crate::math::{Transform, Vector};
use crate::schema::{
    ActionKind, BodyDesc, BodyId, ColliderDesc, Error, HeightFieldDesc, JointKind, MaterialDesc,
    MaterialPairDesc, Motion, Object, ShapeDesc, ShapeKind, TireDesc, WorldDesc,
};
use crate::world::Command;

/// Positions advance with the speed at the end of each step, which is half a step short.
fn stopping_distance(speed: f64, deceleration: f64, time_step: f64) -> f64 {
    speed * speed / (2.0 * deceleration) - speed * time_step / 2.0
}

fn cylinder(radius: f64, half_length: f64) -> ShapeDesc {
    ShapeDesc { kind: ShapeKind::Cylinder as u32, radius, half_length, ..ShapeDesc::default() }
}

/// Its axis is along y.
fn wheel(rig: &mut Rig, position: Vector, mass: f64, shape: ShapeDesc) -> BodyId {
    let pose = Transform::new(position, Vector::X * FRAC_PI_2).into();
    rig.solid(BodyDesc { pose, mass, ..BodyDesc::default() }, shape)
}

/// A flat box, or a ball with so much inertia that it slides like one.
fn slider(rig: &mut Rig, pose: Transform, is_ball: bool) -> BodyId {
    let desc = BodyDesc { pose: pose.into(), mass: 10.0, ..BodyDesc::default() };
    if is_ball {
        rig.solid(BodyDesc { inertia: Vector::splat(1e9).into(), ..desc }, sphere(0.05))
    } else {
        rig.solid(desc, cuboid(0.4, 0.4, 0.05))
    }
}

fn on_slope(sine: f64) -> Rig {
    let gravity = at(sine, 0.0, -(1.0 - sine * sine).sqrt()) * GRAVITY;
    Rig::with(WorldDesc { gravity: gravity.into(), ..WorldDesc::default() })
}

#[test]
fn a_pair_in_the_table_overrides_the_geometric_mean_until_it_is_removed() {
    let mut rig = Rig::new();
    let [first, second] = [0.2, 0.8].map(|friction| {
        rig.use_material(MaterialDesc { friction, ..MaterialDesc::default() });
        rig.material
    });
    rig.ground();
    rig.material = first;
    let body = slider(&mut rig, Transform::translation(0.0, 0.0, 0.05), false);
    let slides_with = |rig: &mut Rig, friction: f64| {
        let start = rig.position(body);
        rig.throw(body, at(3.0, 0.0, 0.0), Vector::ZERO);
        rig.run(3.5);
        assert_share(
            rig.position(body).distance(start),
            stopping_distance(3.0, friction * GRAVITY, 1.0 / 60.0),
            2e-3,
        );
    };
    slides_with(&mut rig, 0.4);
    let pair = MaterialPairDesc {
        first_material: second,
        second_material: first,
        friction: 0.1,
        ..Default::default()
    };
    rig.change(Command::SetMaterialPair(pair));
    assert_eq!(rig.material_pair(first, second), Ok(pair));
    slides_with(&mut rig, 0.1);
    rig.change(Command::RemoveMaterialPair(first, second));
    assert!(matches!(rig.material_pair(first, second), Err(Error::NotFound(_))));
    slides_with(&mut rig, 0.4);

    // A new material in the slot of a destroyed one does not inherit its entries.
    rig.change(Command::SetMaterialPair(pair));
    rig.change(Command::Destroy(Object::Material(first)));
    assert_eq!(rig.material_pairs().count(), 0);
    slides_with(&mut rig, (0.5_f64 * 0.8).sqrt());
}

#[test]
fn friction_axes_follow_the_body() {
    let ways: [fn(&mut Rig); 2] = [
        |rig| {
            rig.use_material(MaterialDesc::default());
            let pair = MaterialPairDesc {
                first_material: rig.material,
                friction: 0.2,
                cross_friction: 0.8,
                ..Default::default()
            };
            rig.change(Command::SetMaterialPair(pair));
        },
        // The geometric means with the ground's 0.5 are the same.
        |rig| {
            rig.use_material(MaterialDesc { friction: 0.08, cross_friction: 1.28, ..MaterialDesc::default() })
        },
    ];
    for (way, is_ball) in ways.into_iter().flat_map(|way| [(way, false), (way, true)]) {
        for (direction, friction) in [(Vector::X, 0.2), (Vector::NEG_Y, 0.8)] {
            let mut rig = Rig::new();
            rig.ground();
            way(&mut rig);
            let pose = Transform::new(at(0.0, 0.0, 0.05), Vector::Z * 30_f64.to_radians());
            let body = slider(&mut rig, pose, is_ball);
            rig.throw(body, pose.rotation * direction * 3.0, Vector::ZERO);
            rig.run(2.0);
            let expected = pose * (direction * stopping_distance(3.0, friction * GRAVITY, 1.0 / 60.0));
            assert_close(rig.position(body), expected, 1e-3);
        }
    }
}

#[test]
fn an_elliptic_cone_holds_what_is_inside_it_and_dissipates_most_outside() {
    for (is_ball, along) in [(false, 0.2), (true, 0.2), (false, 0.0)] {
        let mut rig = Rig::new();
        rig.ground();
        let pair = MaterialPairDesc { friction: along, cross_friction: 0.8, ..MaterialPairDesc::default() };
        rig.change(Command::SetMaterialPair(pair));
        let body = slider(&mut rig, Transform::translation(0.0, 0.0, 0.05), is_ball);
        rig.push(body, at(along * 0.6, 0.8 * 0.75, 0.0) * 10.0 * GRAVITY, Vector::ZERO);
        rig.run(5.0);
        assert_close(rig.position(body), at(0.0, 0.0, 0.05), 1e-5);

        rig.push(body, Vector::ZERO, Vector::ZERO);
        rig.throw(body, at(30.0, 10.0, 0.0), Vector::ZERO);
        rig.step();
        let velocity = rig.velocity(body).linear;
        let weighted = velocity * at(along, 0.8, 0.0);
        let expected = weighted.normalize() * at(along, 0.8, 0.0) * -GRAVITY;
        assert_close((velocity - at(30.0, 10.0, 0.0)) * 60.0, expected, 2e-3);
    }
}

#[test]
fn rolling_resistance_stops_a_roller_and_holds_it_on_a_slope() {
    // The inertia, over mass times radius squared.
    for (shape, inertia) in [(sphere(0.2), 0.4), (cylinder(0.2, 0.5), 0.5)] {
        for sine in [0.0, 0.045, 0.1] {
            let mut rig = on_slope(sine);
            rig.ground();
            rig.use_material(MaterialDesc { rolling_resistance: 0.01, ..MaterialDesc::default() });
            let body = wheel(&mut rig, at(0.0, 0.0, 0.2), 50.0, shape);
            let acceleration = GRAVITY * (sine - 0.05 * (1.0 - sine * sine).sqrt()) / (1.0 + inertia);
            if sine == 0.0 {
                rig.throw(body, Vector::X, Vector::Y * 5.0);
            }
            rig.run(5.0);
            match sine {
                0.0 => assert_share(
                    rig.position(body).x,
                    stopping_distance(1.0, -acceleration, 1.0 / 60.0),
                    2e-3,
                ),
                0.1 => assert_share(rig.velocity(body).linear.x, 5.0 * acceleration, 2e-3),
                _ => assert_near(rig.position(body).x, 0.0, 1e-5),
            }
        }
    }
}

#[test]
fn spinning_resistance_stops_a_top_in_every_tier_and_turns_what_it_stands_on() {
    for tier in ["loose", "direct", "coupled"] {
        let mut rig = Rig::new();
        // A turntable with the ball's own inertia, or the ground.
        let table = BodyDesc { inertia: Vector::splat(0.8).into(), ..placed(at(0.0, 0.0, -0.1), 50.0) };
        let table = rig.solid(table, cuboid(1.0, 1.0, 0.1));
        rig.use_material(MaterialDesc { spinning_resistance: 0.002, ..MaterialDesc::default() });
        let ball = rig.solid(placed(at(0.0, 0.0, 0.2), 50.0), sphere(0.2));
        match tier {
            "coupled" => _ = rig.mount(JointKind::Hinge, table, Vector::Z),
            _ => rig.act_on_body(ActionKind::Motion, table, Motion::Static as u32 as f64),
        }
        if tier == "direct" {
            rig.mount(JointKind::Cylindrical, ball, Vector::Z);
        }
        rig.throw(ball, Vector::ZERO, Vector::Z * 4.0);
        rig.run(1.0);
        assert_eq!(rig.stats().loose_bodies, u32::from(tier != "direct"));
        assert_share(4.0 - rig.velocity(ball).angular.z, 0.002 * 50.0 * GRAVITY / 0.8, 1e-3);
        rig.run(3.0);
        assert_near(rig.velocity(ball).angular.z, if tier == "coupled" { 2.0 } else { 0.0 }, 1e-4);
    }
}

#[test]
fn a_belt_carries_its_load_and_a_track_drives_its_body() {
    let (place, speed) = (askew(), at(0.6, -0.8, 0.0));
    let materials = [
        MaterialDesc { surface_velocity: (speed + Vector::Z).into(), ..MaterialDesc::default() },
        MaterialDesc { belt_velocity: Vector::Z.cross(speed).into(), ..MaterialDesc::default() },
    ];
    for (material, is_ball) in materials.into_iter().zip([false, true]) {
        let mut rig = Rig::upright_in(place, 1.0 / 60.0);
        let load = slider(&mut rig, place * Transform::translation(0.0, 0.0, 0.05), is_ball);
        rig.use_material(material);
        let pose = (place * Transform::translation(0.0, 0.0, -1.0)).into();
        rig.solid(
            BodyDesc { pose, motion: Motion::Static as u32, ..BodyDesc::default() },
            cuboid(9.0, 9.0, 1.0),
        );
        rig.run(0.1);
        assert_close(rig.velocity(load).linear, place.rotation * speed * (0.05 * GRAVITY), 1e-3);
        rig.run(1.0);
        assert_close(rig.velocity(load).linear, place.rotation * speed, 1e-5);
    }

    // The top of a track runs forward, so its underside pushes the ground back.
    let mut rig = Rig::new();
    rig.ground();
    rig.use_material(materials[1]);
    let crawler = slider(&mut rig, Transform::translation(0.0, 0.0, 0.05), false);
    rig.run(1.0);
    assert_close(rig.velocity(crawler).linear, speed, 1e-5);
}

#[test]
fn a_rolling_tire_drifts_at_its_slip_compliance_times_the_side_force_at_any_step() {
    for (time_step, shape) in
        STEPS.into_iter().flat_map(|step| [(step, cylinder(0.5, 0.4)), (step, sphere(0.5))])
    {
        let mut rig = Rig::stepping(time_step);
        rig.ground();
        let body = wheel(&mut rig, at(0.0, 0.0, 0.5), 4000.0, shape);
        // Its axle stays level and straight, as a vehicle would keep it.
        let inertia = at(1e12, 1e12, 500.0).into();
        rig.change(Command::SetBody(body, BodyDesc { inertia, ..rig.body(body).unwrap() }));
        rig.throw(body, Vector::X * 2.0, Vector::Y * 4.0);
        rig.push(body, Vector::Y * 1e4, Vector::ZERO);
        let collider = rig.body_colliders(body).unwrap().next().unwrap();
        let tire = TireDesc { collider, lateral_slip: 1e-5, ..TireDesc::default() };
        rig.watch(2.0, |rig| rig.change(Command::SetTires(&[tire])));
        assert_close(rig.velocity(body).linear, at(2.0, 0.1, 0.0), 2e-4);

        rig.change(Command::SetTires(&[TireDesc { enabled: 0, ..tire }]));
        rig.run(0.5);
        assert_near(rig.velocity(body).linear.y, 0.0, 1e-5);
    }
}

#[test]
fn a_tire_that_is_set_anew_in_every_step_keeps_its_grip_and_has_its_own_friction() {
    let mut rig = on_slope(0.6);
    rig.ground();
    let body = slider(&mut rig, Transform::translation(0.0, 0.0, 0.05), false);
    let collider = rig.body_colliders(body).unwrap().next().unwrap();
    let tire = TireDesc { collider, axle: Vector::Y.into(), lateral_friction: 0.1, ..TireDesc::default() };
    rig.change(Command::SetTires(&[TireDesc { longitudinal_friction: 0.9, ..tire }]));
    rig.run(0.5);
    let start = rig.position(body);
    rig.watch(10.0, |rig| {
        let longitudinal_friction = 0.9 + 0.1 * libm::sin(7.0 * rig.time());
        rig.change(Command::SetTires(&[TireDesc { longitudinal_friction, ..tire }]));
    });
    assert_close(rig.position(body), start, 1e-8);

    // The materials' friction of 0.5 is too little for this slope.
    rig.change(Command::SetTires(&[tire]));
    rig.run(1.0);
    assert_share(rig.velocity(body).linear.x, GRAVITY * (0.6 - 0.5 * 0.8), 1e-3);
}

#[test]
fn a_gripped_log_does_not_slip_while_it_is_carried() {
    let mut rig = Rig::new();
    let log = rig.solid(placed(Vector::ZERO, 200.0), cylinder(0.2, 1.0));
    let carriage = rig.mass(Vector::ZERO, 50.0);
    let lift = rig.mount(JointKind::Slider, carriage, Vector::Z);
    rig.drive(lift, 0.0, 1e5);
    for side in [-1.0, 1.0] {
        let jaw = rig.solid(placed(at(0.25 * side, 0.0, 0.0), 10.0), cuboid(0.05, 0.2, 0.2));
        let ram = rig.join(JointKind::Slider, carriage, jaw, Vector::ZERO, Vector::X * -side);
        rig.drive(ram, 0.1, 3000.0);
    }
    rig.watch(60.0, |rig| {
        // A triangle wave, which rises and falls at 2 m/s^2.
        let speed = 2.0 * (((rig.time() + 1.5) % 2.0 - 1.0).abs() - 0.5);
        rig.act(ActionKind::MotorSpeed, lift, speed);
    });
    assert_near(rig.position(log).z, rig.position(carriage).z, 1e-5);
}

#[test]
fn a_kinematic_deck_carries_its_load_as_it_speeds_up_or_turns() {
    for (is_ball, turns) in [(false, false), (true, false), (false, true)] {
        let mut rig = Rig::new();
        let deck = BodyDesc { motion: Motion::Kinematic as u32, ..placed(at(0.0, 0.0, -0.1), 0.0) };
        let deck = rig.solid(deck, cuboid(3.0, 3.0, 0.1));
        let load = slider(&mut rig, Transform::translation(1.0, 0.0, 0.05), is_ball);
        for step in 1..=120 {
            let speed = 2.0 * f64::from(step) / 60.0;
            let (linear, angular) = if turns {
                (Vector::ZERO, Vector::Z * speed / 8.0)
            } else {
                (Vector::X * speed, Vector::ZERO)
            };
            rig.throw(deck, linear, angular);
            rig.step();
        }
        assert_share(rig.velocity(load).linear.length(), if turns { 0.5 } else { 4.0 }, 1e-3);
        assert_close(rig.pose(deck).inverse() * rig.position(load), at(1.0, 0.0, 0.15), 1e-3);
    }
}

#[test]
fn a_locked_wheel_stops_as_each_patch_of_one_height_field_has_it() {
    let (frictions, speed) = ([0.9, 0.35, 0.1], 20.0);
    let mut rig = Rig::new();
    rig.use_material(MaterialDesc { friction: 1.0, ..MaterialDesc::default() });
    let tire = rig.material;
    let patches = frictions.map(|friction| {
        let patch = rig.make(Command::CreateMaterial(MaterialDesc::default()));
        let pair =
            MaterialPairDesc { first_material: tire, second_material: patch, friction, ..Default::default() };
        rig.change(Command::SetMaterialPair(pair));
        patch
    });
    // Three lanes, each 4 m wide and 250 m long.
    let field = HeightFieldDesc {
        columns: 501,
        rows: 25,
        column_spacing: 0.5,
        row_spacing: 0.5,
        ..Default::default()
    };
    let slots: Vec<u8> = (0..500 * 24).map(|cell: u32| (cell / 500 / 8) as u8).collect();
    let shape = Arc::new(Shape::height_field(&field, &vec![0.0; 501 * 25], &slots).unwrap());
    let body =
        rig.make(Command::CreateBody(BodyDesc { motion: Motion::Static as u32, ..BodyDesc::default() }));
    let ground = rig.make(Command::CreateCollider(ColliderDesc { body, ..ColliderDesc::default() }, shape));
    rig.change(Command::SetSlotMaterials(ground, &patches));

    let wheels = [2.1, 6.1, 10.1].map(|y| {
        let body = wheel(&mut rig, at(1.0, y, 0.5), 500.0, cylinder(0.5, 0.2));
        // Its brake and the vehicle's weight keep it from turning.
        let inertia = Vector::splat(1e12).into();
        rig.change(Command::SetBody(body, BodyDesc { inertia, ..rig.body(body).unwrap() }));
        rig.throw(body, Vector::X * speed, Vector::ZERO);
        body
    });
    rig.run(21.0);
    for (body, friction) in wheels.into_iter().zip(frictions) {
        assert_share(
            rig.position(body).x - 1.0,
            stopping_distance(speed, friction * GRAVITY, 1.0 / 60.0),
            1e-3,
        );
    }
}
