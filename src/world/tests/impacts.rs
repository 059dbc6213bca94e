//! Rebounds against Newton's law, across joints, and against the energy that there was.

use proptest::prelude::*;

use super::rig::{GRAVITY, Rig, assert_near, assert_share, at, cuboid, placed, sphere, term};
use crate::math::strategies::vector;
use crate::math::{Matrix, Transform, Vector};
use crate::schema::{Axis, BodyDesc, BodyId, JointKind, MaterialDesc, Motion};

fn bouncy(mut rig: Rig, restitution: f64, friction: f64) -> Rig {
    rig.use_material(MaterialDesc { restitution, friction, ..MaterialDesc::default() });
    rig
}

/// Velocities are half a step behind the poses, so the heights are taken there too.
fn energy(rig: &Rig, bodies: &[BodyId]) -> f64 {
    let of_body = |&body: &BodyId| {
        let (mass, velocity, pose) = (rig.mass_properties(body).unwrap(), rig.velocity(body), rig.pose(body));
        let [x, y, z] = mass.inertia.map(Vector::from);
        let spin = pose.rotation.conjugate() * velocity.angular;
        let middle = pose.translation - velocity.linear * rig.desc().time_step / 2.0;
        mass.mass * (velocity.linear.length_squared() / 2.0 - middle.dot(rig.desc().gravity.into()))
            + spin.dot(Matrix::from_cols(x, y, z) * spin) / 2.0
    };
    bodies.iter().map(of_body).sum()
}

#[test]
fn two_balls_part_at_restitution_times_the_speed_at_which_they_met() {
    for (restitution, distance) in [(1.0, 1.0), (0.5, 1.013), (0.0, 1.03)] {
        let mut rig = bouncy(Rig::weightless(), restitution, 0.5);
        let [light, heavy] = [(0.0, 1.0), (distance, 4.0)]
            .map(|(x, mass)| rig.solid(placed(at(x, 0.0, 0.0), mass), sphere(0.1)));
        rig.throw(light, Vector::X * 3.0, Vector::ZERO);
        rig.run(1.0);
        assert_near(rig.velocity(heavy).linear.x, 3.0 * (1.0 + restitution) / 5.0, 1e-4);
        assert_near(rig.velocity(light).linear.x, 3.0 * (1.0 - 4.0 * restitution) / 5.0, 1e-4);
    }
}

#[test]
fn an_impact_meets_the_inertia_behind_a_joint() {
    let mut rig = bouncy(Rig::weightless(), 0.6, 0.0);
    let door = BodyDesc { inertia: Vector::splat(2.0).into(), ..placed(at(0.5, 0.0, 0.0), 10.0) };
    let door = rig.solid(door, cuboid(0.5, 0.02, 1.0));
    rig.join(JointKind::Hinge, None, door, Vector::ZERO, Vector::Z);
    let ball = rig.solid(placed(at(0.8, -0.5, 0.0), 3.0), sphere(0.05));
    rig.throw(ball, Vector::Y, Vector::ZERO);
    rig.run(0.6);
    let felt_mass = (2.0 + 10.0 * 0.25) / (0.8 * 0.8);
    assert_share(rig.velocity(door).angular.z * 0.8, 1.6 * 3.0 / (3.0 + felt_mass), 2e-3);
    assert_near(rig.velocity(ball).linear.y, (3.0 - 0.6 * felt_mass) / (3.0 + felt_mass), 2e-3);
    assert!(rig.stats().worst_joint_gap < 1e-6);
}

#[test]
fn a_kinematic_paddle_throws_a_ball_at_one_plus_restitution_times_its_speed() {
    let mut rig = bouncy(Rig::weightless(), 0.7, 0.5);
    let paddle = rig
        .solid(BodyDesc { motion: Motion::Kinematic as u32, ..BodyDesc::default() }, cuboid(0.1, 1.0, 1.0));
    let ball = rig.solid(placed(at(0.71, 0.0, 0.0), 1.0), sphere(0.1));
    rig.throw(paddle, Vector::X * 2.0, Vector::ZERO);
    rig.run(1.0);
    assert_near(rig.velocity(ball).linear.x, 3.4, 1e-4);
}

#[test]
fn a_load_that_a_counterweight_slows_rebounds_from_its_real_speed() {
    let mut rig = bouncy(Rig::new(), 1.0, 0.5);
    rig.ground();
    let load = rig.solid(placed(at(0.0, 0.0, 0.4), 11.0), cuboid(0.1, 0.1, 0.1));
    let weight = rig.mass(at(2.0, 0.0, 3.0), 9.0);
    let terms =
        [load, weight].map(|body| term(rig.mount(JointKind::Slider, body, Vector::Z), Axis::Main, 1.0));
    rig.couple(&terms);
    rig.run(1.0);
    let mut apex: f64 = 0.0;
    rig.watch(1.0, |rig| apex = apex.max(rig.position(load).z - 0.1));
    assert_share(apex, 0.3, 2e-3);
}

#[test]
fn a_box_that_rests_under_a_bouncing_ball_passes_the_whole_rebound_on() {
    let mut rig = bouncy(Rig::new(), 0.8, 0.5);
    rig.ground();
    rig.solid(placed(at(0.0, 0.0, 0.1), 20.0), cuboid(0.5, 0.5, 0.1));
    let ball = rig.solid(placed(at(0.0, 0.0, 1.3), 1.0), sphere(0.1));
    rig.run((2.0 / GRAVITY).sqrt());
    let mut apex: f64 = 0.0;
    rig.watch(0.7, |rig| apex = apex.max(rig.position(ball).z - 0.3));
    assert_share(apex, 0.64, 5e-3);
}

#[test]
fn a_soft_ball_rebounds_as_high_as_a_hard_one() {
    for compliance in [1e-6, 1e-5] {
        let mut rig = Rig::new();
        rig.use_material(MaterialDesc { restitution: 0.7, compliance, ..MaterialDesc::default() });
        rig.ground();
        let ball = rig.solid(placed(at(0.0, 0.0, 1.3), 60.0), sphere(0.3));
        rig.run((2.0 / GRAVITY).sqrt());
        let mut apex: f64 = 0.0;
        rig.watch(0.6, |rig| apex = apex.max(rig.position(ball).z - 0.3));
        // It starts back from as deep as the closing step let it in, which is less than a step's travel.
        assert_near(apex, 0.49 - 0.035, 0.04);
    }
}

/// The highest energy in `seconds`, over that at the start.
fn greatest_energy(rig: &mut Rig, bodies: &[BodyId], seconds: f64) -> f64 {
    let (start, mut greatest) = (energy(rig, bodies), 0.0_f64);
    rig.watch(seconds, |rig| greatest = greatest.max(energy(rig, bodies)));
    greatest / start
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(40))]

    /// A light ball that is fast between a heavy one and a wall is where Newton's law gains most.
    #[test]
    fn balls_of_any_masses_in_a_row_gain_no_energy(
        balls in prop::collection::vec((-2.0..2.0_f64, prop_oneof![Just(0.0), 0.0..0.2], -5.0..5.0), 2..7),
    ) {
        let mut rig = bouncy(Rig::weightless(), 1.0, 0.0);
        rig.wall(at(-1.0, 0.0, 0.0), cuboid(1.0, 1.0, 1.0));
        let mut end = 0.0;
        let bodies: Vec<BodyId> = balls.into_iter().map(|(exponent, gap, speed)| {
            end += gap + 0.6;
            let ball = rig.solid(placed(at(end - 0.3, 0.0, 0.0), libm::exp10(exponent)), sphere(0.3));
            rig.throw(ball, Vector::X * speed, Vector::ZERO);
            ball
        }).collect();
        rig.wall(at(end + 1.1, 0.0, 0.0), cuboid(1.0, 1.0, 1.0));
        let ratio = greatest_energy(&mut rig, &bodies, 2.0);
        prop_assert!(ratio < 1.001, "{ratio}");
    }

    /// With friction, Newton's law gains energy even in a single impact (Kane and Levinson's double pendulum).
    #[test]
    fn a_chain_that_falls_on_the_ground_gains_no_energy(
        links in 1..6, turn in vector(1.0), velocity in vector(3.0), friction in 0.0..1.0, height in 0.0..1.0,
    ) {
        let mut rig = bouncy(Rig::new(), 1.0, friction);
        rig.ground();
        let place = Transform::new(at(0.0, 0.0, 1.6 + height), turn);
        let mut bodies = Vec::new();
        for index in 0..links {
            let x = 0.6 * (f64::from(index) - f64::from(links - 1) / 2.0);
            let pose = (place * Transform::translation(x, 0.0, 0.0)).into();
            let desc = BodyDesc { pose, velocity: velocity.into(), mass: f64::from(1 + 3 * (index % 2)), ..BodyDesc::default() };
            let link = rig.solid(desc, cuboid(0.25, 0.15, 0.1));
            if let Some(&before) = bodies.last() {
                rig.join(JointKind::Ball, before, link, place * at(x - 0.3, 0.0, 0.0), Vector::Z);
            }
            bodies.push(link);
        }
        let ratio = greatest_energy(&mut rig, &bodies, 3.0);
        // The energy of a chain that whirls in free flight wavers by about a hundredth.
        prop_assert!(ratio < 1.02, "{ratio}");
    }
}
