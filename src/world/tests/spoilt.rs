//! What a step carries over can be any number at all in a forged snapshot. It may stop an island, and nothing more.

use super::rig::*;
use super::solvers::using;
use crate::math::{Matrix, Spatial, Vector};
use crate::model::{Body, Joint};
use crate::schema::{Controller, FrictionDesc, JointKind, Method, SolverDesc, Stepper};
use crate::world::Command;

type Spoil = fn(&mut Body, &mut Joint, f64);

const SPOILS: [(&str, Spoil); 8] = [
    ("inverse inertia", |body, _, value| body.inverse_inertia = Matrix::IDENTITY * value),
    ("inertia", |body, _, value| body.solid.inertia.x_axis.y = value),
    ("angular impulse", |body, _, value| body.angular_impulse = Vector::splat(value)),
    ("added inertia", |body, _, value| body.added_inertia = value),
    ("joint impulse", |_, joint, value| {
        joint.impulse.held = Spatial::new(Vector::splat(value), Vector::splat(value));
        joint.impulse.total = joint.impulse.held;
    }),
    ("turns", |_, joint, value| joint.axes[0].turned = value),
    ("travel", |_, joint, value| joint.axes[0].controls.as_mut().unwrap().travel = Some(value)),
    ("hold", |_, joint, value| joint.axes[0].controls.as_mut().unwrap().held_at = value),
];

fn get_over(solver: SolverDesc, spoil: Spoil, value: f64, is_on_ground: bool) {
    let mut rig = Rig::new();
    rig.change(Command::SetSolver(solver));
    let arm = rig.solid(placed(at(0.0, 0.0, 0.25), 10.0), cuboid(0.5, 0.5, 0.25));
    let stone = rig.mass(at(5.0, 0.0, 5.0), 10.0);
    let hinge = rig.join(JointKind::Hinge, None, arm, at(0.5, 0.0, 0.25), Vector::Y);
    rig.drive(hinge, 0.0, 1.0);
    rig.control(hinge, stops(-1.0, 1.0));
    rig.control(hinge, Controller::Friction(FrictionDesc { load_factor: 0.01, ..FrictionDesc::default() }));
    if is_on_ground {
        rig.ground();
    }
    rig.step();
    let model = &mut rig.state.model;
    spoil(model.bodies.resolve_mut(arm).unwrap(), model.joints.resolve_mut(hinge).unwrap(), value);
    rig.run(0.05);
    assert!(rig.position(arm).is_finite() && rig.pose(arm).rotation.is_finite());
    assert_share(rig.velocity(stone).linear.z, -GRAVITY * rig.time(), 0.01);
}

#[test]
fn every_solver_and_stepper_gets_over_any_stored_number() {
    let solvers = Stepper::ALL
        .into_iter()
        .flat_map(|own| Method::ALL.map(|method| SolverDesc { stepper: own as u32, ..using(method) }));
    for solver in solvers {
        for (name, spoil) in SPOILS {
            for value in [f64::NAN, f64::INFINITY, -1e300, -1.0, 0.0] {
                println!("{name} of {value:e}, with method {} and stepper {}", solver.method, solver.stepper);
                [false, true]
                    .into_iter()
                    .for_each(|is_on_ground| get_over(solver, spoil, value, is_on_ground));
            }
        }
    }
}
