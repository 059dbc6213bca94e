//! Which solver gets which body, and that forces pass between the two.

use super::rig::{GRAVITY, Rig, assert_near, at, cuboid, placed, sphere};
use crate::math::{Transform, Vector};
use crate::schema::{BodyId, JointKind};

/// Layers of 1 kg balls of radius 0.1 m, each in a hollow of the layer below, centred over the origin.
pub(super) fn heap(rig: &mut Rig, across: u32, layers: u32) -> Vec<BodyId> {
    let mut balls = Vec::new();
    for layer in 0..layers {
        let count = across - layer % 2;
        for index in 0..count * count {
            let [x, y] = [index % count, index / count]
                .map(|place| 0.2 * f64::from(place) - 0.1 * f64::from(count - 1));
            balls.push(
                rig.solid(placed(at(x, y, 0.1 + 0.02_f64.sqrt() * f64::from(layer)), 1.0), sphere(0.1)),
            );
        }
    }
    balls
}

/// Four walls round such a heap.
pub(super) fn fence(rig: &mut Rig, body: BodyId, across: u32, floor: f64) {
    let half = 0.1 * f64::from(across);
    for quarter in 0..4 {
        let turn = Transform::rotation(Vector::Z * std::f64::consts::FRAC_PI_2 * f64::from(quarter));
        rig.add_shape(
            body,
            cuboid(0.1, half, 0.2),
            turn * Transform::translation(half + 0.1, 0.0, floor + 0.2),
        );
    }
}

fn bed(across: u32) -> Rig {
    let mut rig = Rig::new();
    let ground = rig.ground();
    fence(&mut rig, ground, across, 1.0);
    heap(&mut rig, across, 3);
    rig
}

/// The height of a bed's top.
const TOP: f64 = 0.2 + 0.2 * std::f64::consts::SQRT_2;

#[test]
fn a_machine_weighs_the_loose_bodies_that_it_carries() {
    let mut rig = Rig::new();
    let tray = rig.solid(placed(at(0.0, 0.0, -0.1), 5.0), cuboid(0.6, 0.6, 0.1));
    fence(&mut rig, tray, 6, 0.1);
    let lift = rig.join(JointKind::Slider, None, tray, Vector::ZERO, Vector::Z);
    rig.drive(lift, 0.2, 1e4);
    let balls = heap(&mut rig, 6, 3);
    rig.run(3.0);
    assert_eq!((rig.stats().direct_bodies, rig.stats().loose_bodies), (1, 97));
    assert_near(rig.force(lift).z, 102.0 * GRAVITY, 1.0);
    assert_near(rig.position(balls[0]).z, 0.7, 1e-3);

    // Too weak a motor is pushed down by them, at the rate that the total mass gives.
    rig.drive(lift, 0.2, 0.9 * 102.0 * GRAVITY);
    rig.run(1.0);
    assert_near(rig.velocity(tray).linear.z, 0.2 - 0.1 * GRAVITY, 0.01);
}

#[test]
fn what_carries_a_heavy_body_is_solved_directly_and_does_not_sink() {
    let mut rig = bed(8);
    let load = rig.solid(placed(at(0.0, 0.0, TOP + 0.2), 300.0), cuboid(0.15, 0.15, 0.2));
    rig.run(4.0);
    assert!((5..=49).contains(&rig.stats().direct_bodies), "{:?}", rig.stats());
    assert_near(rig.position(load).z, TOP + 0.2, 2e-3);
}

#[test]
fn a_long_chain_rests_on_loose_bodies() {
    let (mut rig, mut links) = (bed(12), Vec::new());
    for index in 0..12 {
        let x = 0.2 * f64::from(index) - 1.1;
        let link = rig.solid(placed(at(x, 0.0, TOP + 0.06), 2.0), cuboid(0.09, 0.15, 0.05));
        if let Some(&before) = links.last() {
            rig.join(JointKind::Hinge, before, link, at(x - 0.1, 0.0, TOP + 0.06), Vector::Y);
        }
        links.push(link);
    }
    rig.run(2.0);
    assert!(rig.stats().direct_bodies == 12 && rig.stats().worst_joint_gap < 1e-6, "{:?}", rig.stats());
    links.iter().for_each(|&link| assert_near(rig.position(link).z, TOP + 0.05, 1e-3));
}

#[test]
fn a_ball_between_jaws_is_solved_directly_and_does_not_slip() {
    let mut rig = Rig::new();
    let ball = rig.solid(placed(Vector::ZERO, 300.0), sphere(0.3));
    for side in [-1.0, 1.0] {
        let jaw = rig.solid(placed(at(0.35 * side, 0.0, 0.0), 2.0), cuboid(0.05, 0.2, 0.2));
        let slider = rig.join(JointKind::Slider, None, jaw, Vector::ZERO, Vector::X * -side);
        rig.drive(slider, 0.1, 1.1 * 300.0 * GRAVITY);
    }
    rig.run(20.0);
    assert_eq!(rig.stats().direct_bodies, 3);
    assert_near(rig.position(ball).z, 0.0, 1e-5);
}

#[test]
fn a_strong_ram_does_not_squeeze_a_ball_into_a_wall() {
    let mut rig = Rig::new();
    rig.ground();
    rig.wall(at(1.1, 0.0, 0.0), cuboid(1.0, 2.0, 2.0));
    rig.solid(placed(at(0.0, 0.0, 0.1), 2.0), sphere(0.1));
    let ram = rig.solid(placed(at(-0.7, 0.0, 0.3), 5000.0), cuboid(0.5, 0.5, 0.25));
    let slider = rig.join(JointKind::Slider, None, ram, Vector::ZERO, Vector::X);
    rig.drive(slider, 0.2, 1e5);
    rig.watch(2.0, |rig| assert!(rig.coordinate(slider) < 0.105));
    assert_near(rig.coordinate(slider), 0.1 + 2.0 * 1e-9 * 1e5, 1e-4);
}

#[test]
fn two_tonnes_do_not_work_their_way_through_a_bed_of_light_balls() {
    let mut rig = bed(8);
    let load = rig.solid(placed(at(0.0, 0.0, TOP + 0.2), 2000.0), cuboid(0.15, 0.15, 0.2));
    rig.run(4.0);
    assert_near(rig.position(load).z, TOP + 0.2, 1e-3);
}

#[test]
fn the_heaviest_loads_get_the_direct_solver_first() {
    // More balls than a source may have as carriers press on the load, each with 40 times its weight.
    let mut rig = Rig::new();
    rig.ground();
    for index in 0..64 {
        let [x, y] = [index % 8, index / 8].map(|place| 0.12 * f64::from(place) - 0.42);
        let ball = rig.solid(placed(at(x, y, 2.25), 1.0), sphere(0.05));
        rig.push(ball, Vector::Z * -39.0 * GRAVITY, Vector::ZERO);
    }
    for level in 0..3 {
        rig.solid(placed(at(0.0, 0.0, 0.2 + 0.4 * f64::from(level)), 1.0), cuboid(0.2, 0.2, 0.2));
    }
    let load = rig.solid(placed(at(0.0, 0.0, 1.7), 1e4), cuboid(0.5, 0.5, 0.5));
    rig.watch(1.0, |rig| assert_near(rig.position(load).z, 1.7, 3e-4));
    assert!(rig.stats().loose_bodies > 0, "{:?}", rig.stats());
}

/// The blow crosses several kinks of the machine's response: its ram stalls, wheels lift and tyres slip.
#[test]
fn a_blow_from_a_loose_body_adds_no_energy() {
    let mut rig = Rig::new();
    let scene = include_bytes!("../../../tests/scenes/skip_on_ball.json");
    crate::io::scene::load(&mut rig, scene, &Default::default()).unwrap();
    let energy = |rig: &Rig| rig.measures().kinetic_energy + rig.measures().gravitational_energy;
    let before = energy(&rig);
    rig.step();
    assert!(rig.stats().loose_bodies > 0);
    // Its motors give at most 2 × 1,200 N m × 12 rad/s + 6,000 N m × 0.5 rad/s + 8,000 N m × 0.4 rad/s.
    assert!(energy(&rig) - before < 35e3 / 60.0, "{}", energy(&rig) - before);
}
