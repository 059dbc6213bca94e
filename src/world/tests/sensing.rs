//! The specific force that a motion platform is driven by.

use super::machines::{Car, flywheel};
use super::rig::{GRAVITY, Rig, STEPS, askew, assert_close, assert_near, at, cuboid, placed, sphere};
use crate::math::{Transform, Vector};
use crate::schema::{ActionKind, BodyDesc, BodyId, BodyPoint, JointKind};

fn felt(rig: &Rig, body: BodyId, point: Vector) -> Vector {
    rig.inertial_state(BodyPoint { body, point: point.into() }).unwrap().specific_force.into()
}

#[test]
fn a_body_at_rest_feels_gravity_upward_in_its_own_axes() {
    let mut rig = Rig::new();
    let ground = rig.ground();
    let held = rig.part(askew(), 10.0, Vector::ONE);
    rig.mount(JointKind::Fixed, held, Vector::Z);
    let on_its_side = Transform::new(at(0.0, 0.0, 0.5), Vector::X * std::f64::consts::FRAC_PI_2);
    let block =
        rig.solid(BodyDesc { pose: on_its_side.into(), ..BodyDesc::default() }, cuboid(0.5, 0.5, 0.5));
    let ball = rig.solid(placed(at(5.0, 0.0, 0.5), 3.0), sphere(0.5));
    rig.run(1.0);
    for body in [ground, held, block, ball] {
        assert_close(
            rig.pose(body).rotation * felt(&rig, body, at(0.3, 0.2, 0.1)),
            Vector::Z * GRAVITY,
            1e-3,
        );
    }
}

#[test]
fn a_falling_body_feels_nothing_even_when_the_host_changes_its_velocity() {
    let mut rig = Rig::new();
    let body = rig.part(askew(), 10.0, at(1.0, 2.0, 2.5));
    for velocity in [Vector::ZERO, at(30.0, 0.0, 10.0)] {
        rig.throw(body, velocity, 0.1 * velocity);
        rig.watch(0.5, |rig| assert_close(felt(rig, body, Vector::ZERO), Vector::ZERO, 1e-9));
    }
}

#[test]
fn a_point_on_a_turntable_feels_its_centripetal_and_tangential_acceleration() {
    for step in STEPS {
        let mut rig = Rig::stepping(step);
        let (table, joint) = flywheel(&mut rig, 20.0);
        let rider = rig.mass(at(1.5, 0.0, 0.0), 4.0);
        rig.join(JointKind::Fixed, table, rider, at(1.5, 0.0, 0.0), Vector::Z);
        let inertia = 20.0 + 4.0 * 1.5 * 1.5 + rig.mass_properties(rider).unwrap().inertia[2].z;
        rig.act(ActionKind::Effort, joint, 0.5 * inertia);
        rig.run(0.5);
        rig.watch(3.5, |rig| {
            // The reading belongs to the start of the step, half a step before the mean speed.
            let speed = rig.read(joint).speed - 0.25 * step;
            let expected = at(-1.5 * speed * speed, 1.5 * 0.5, GRAVITY);
            assert_close(felt(rig, table, at(1.5, 0.0, 0.0)), expected, 0.01);
            assert_close(felt(rig, rider, Vector::ZERO), expected, 0.01);
            let state = rig.inertial_state(BodyPoint { body: table, ..BodyPoint::default() }).unwrap();
            assert_close(state.angular_acceleration.into(), Vector::Z * 0.5, 1e-3);
            assert_close(state.angular_velocity.into(), Vector::Z * speed, 0.5 * step);
        });
    }
}

#[test]
fn a_driver_on_smooth_ground_feels_no_spikes() {
    for step in STEPS {
        let mut rig = Rig::stepping(step);
        rig.wall(at(0.0, 0.0, -1.0), cuboid(500.0, 500.0, 1.0));
        let car = Car::build(&mut rig);
        car.rear.into_iter().for_each(|wheel| rig.drive(wheel, 30.0, 300.0));
        // A uniform wheel counts one and a half times its mass.
        let acceleration = 600.0 / Car::RADIUS / (Car::CHASSIS_MASS + 6.0 * Car::WHEEL_MASS);
        for (wait, duration, acceleration) in [(3.0, 6.0, acceleration), (5.0, 5.0, 0.0)] {
            rig.run(wait);
            rig.watch(duration, |rig| {
                let world = rig.pose(car.chassis).rotation * felt(rig, car.chassis, at(0.5, 0.4, 0.8));
                assert_close(world, at(acceleration, 0.0, GRAVITY), 0.02);
            });
        }
        assert_near(rig.velocity(car.chassis).linear.x, 30.0 * Car::RADIUS, 0.01);
    }
}
