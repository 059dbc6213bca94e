//! Each solver in a world: its physics, its pins, its limits and what it records.

use super::rig::*;
use crate::math::{Rotation, Transform, Vector};
use crate::schema::{
    BodyDesc, BodyId, Controller, Error, FrictionDesc, JointKind, MaterialDesc, MaterialPairDesc, Method,
    SolverDesc, Stepper, Treatment, WarningKind, WorldDesc,
};
use crate::world::Command;

pub fn using(method: Method) -> SolverDesc {
    SolverDesc { method: method as u32, ..SolverDesc::default() }
}

fn rig_with(desc: SolverDesc) -> Rig {
    let mut rig = Rig::new();
    rig.change(Command::SetSolver(desc));
    rig
}

fn crate_on_ground(rig: &mut Rig) -> BodyId {
    rig.ground();
    rig.solid(placed(at(0.0, 0.0, 0.25), 10.0), cuboid(0.5, 0.5, 0.25))
}

fn pin(rig: &mut Rig, body: BodyId, treatment: Treatment) {
    let desc = BodyDesc { treatment: treatment as u32, ..rig.body(body).unwrap() };
    rig.change(Command::SetBody(body, desc));
}

fn rows(rig: &mut Rig) -> (u32, u32) {
    rig.step();
    (rig.stats().direct_rows, rig.stats().iterative_rows)
}

#[test]
fn every_solver_gets_over_a_bound_that_is_not_a_number() {
    for method in Method::ALL {
        let mut rig = rig_with(using(method));
        let [sledge, stone] = [0.0, 5.0].map(|x| rig.mass(at(x, 0.0, 0.0), 10.0));
        let joint = rig.mount(JointKind::Slider, sledge, Vector::X);
        rig.control(
            joint,
            Controller::Friction(FrictionDesc { load_factor: 0.5, ..FrictionDesc::default() }),
        );
        rig.step();
        // The friction's bounds are scaled by it.
        rig.state.model.joints.resolve_mut(joint).unwrap().impulse.held.linear = Vector::NAN;
        rig.run(1.0);
        assert_close(rig.position(sledge), Vector::ZERO, 1e-3);
        assert_share(rig.force(joint).length(), 10.0 * GRAVITY, 1e-3);
        assert_share(rig.velocity(stone).linear.z, -GRAVITY * rig.time(), 0.01);
    }
}

#[test]
fn every_solver_stops_a_sliding_crate_where_its_law_does() {
    for method in Method::ALL {
        let mut rig = Rig::stepping(1e-3);
        rig.change(Command::SetSolver(using(method)));
        let body = crate_on_ground(&mut rig);
        rig.throw(body, at(2.0, 0.0, 0.0), Vector::ZERO);
        rig.run(1.0);
        // Block tangents push as they would to stick, and a corner's mobility [3.1 1.5; 1.5 3.1] turns that aside.
        let share =
            if matches!(method, Method::Pgs | Method::Split) { 3.1 / 3.1_f64.hypot(1.5) } else { 1.0 };
        let (position, expected) = (rig.position(body), 2.0 * 2.0 / (2.0 * 0.5 * share * GRAVITY));
        assert!(
            (position - at(expected, 0.0, 0.25)).abs().cmplt(at(0.004, 0.02, 1e-5)).all(),
            "{method:?}: {position}"
        );
    }
}

#[test]
fn every_solver_swings_a_pendulum_and_stalls_a_motor() {
    for method in Method::ALL {
        let mut rig = rig_with(using(method));
        let bob = rig.rotor(at(0.1, 0.0, -1.0), 1.0, 0.2);
        rig.join(JointKind::Hinge, None, bob, Vector::ZERO, Vector::Y);
        let load = rig.mass(at(5.0, 0.0, 0.0), 10.0);
        let lift = rig.mount(JointKind::Slider, load, Vector::Z);
        rig.drive(lift, 1.0, 5.0 * GRAVITY);
        // A quarter period, with the first correction for its amplitude.
        let quarter =
            std::f64::consts::FRAC_PI_2 * (1.21 / (GRAVITY * 1.01_f64.sqrt())).sqrt() * (1.0 + 0.01 / 16.0);
        rig.run(0.5);
        assert_near(
            rig.position(bob).x,
            0.1 * (std::f64::consts::FRAC_PI_2 * (0.5 + 1.0 / 120.0) / quarter).cos(),
            1e-3,
        );
        assert_share(rig.velocity(load).linear.z, -GRAVITY / 4.0, 1e-4);
    }
}

#[test]
fn a_cone_solver_floats_a_sliding_body_by_mu_v_h() {
    for method in [Method::CcpGaussSeidel, Method::CcpJacobi] {
        let mut rig = rig_with(SolverDesc { stepper: Stepper::Regularized as u32, ..using(method) });
        let body = crate_on_ground(&mut rig);
        rig.put(body, Transform::from_translation(at(0.0, 0.0, 0.25 + 0.5 / 60.0)));
        rig.throw(body, Vector::X, Vector::ZERO);
        rig.push(body, Vector::X * (0.5 * 10.0 * GRAVITY), Vector::ZERO);
        rig.run(1.0);
        assert_share(rig.position(body).z - 0.25, 0.5 * rig.velocity(body).linear.x / 60.0, 0.02);
    }
}

#[test]
fn every_solver_carries_a_crate_on_the_least_budget() {
    for method in Method::ALL {
        let mut rig = Rig::with(WorldDesc { work_budget: 1, ..WorldDesc::default() });
        rig.change(Command::SetSolver(using(method)));
        let body = crate_on_ground(&mut rig);
        rig.run(1.0);
        assert!((rig.position(body).z - 0.25).abs() < 0.01, "{method:?}");
    }
}

#[test]
fn the_solver_can_change_in_every_step() {
    let mut rig = Rig::new();
    let lower = crate_on_ground(&mut rig);
    let upper = rig.solid(placed(at(0.1, 0.0, 0.75), 10.0), cuboid(0.5, 0.5, 0.25));
    rig.run(0.2);
    for method in Method::ALL.into_iter().cycle().take(90) {
        rig.change(Command::SetSolver(using(method)));
        rig.step();
    }
    assert_close(rig.position(lower), at(0.0, 0.0, 0.25), 1e-5);
    assert_close(rig.position(upper), at(0.1, 0.0, 0.75), 1e-5);
}

#[test]
fn the_recovery_speed_is_clamped_and_post_stabilisation_needs_none() {
    let overlapping = |desc: SolverDesc| {
        let mut rig = Rig::weightless();
        rig.change(Command::SetSolver(SolverDesc { stepper: Stepper::Regularized as u32, ..desc }));
        let body = crate_on_ground(&mut rig);
        rig.put(body, Transform::from_translation(at(0.0, 0.0, 0.15)));
        rig.run(0.5);
        (rig.position(body).z, rig.velocity(body).linear.z)
    };
    let (height, speed) = overlapping(SolverDesc { recovery_speed: 0.05, ..using(Method::CcpGaussSeidel) });
    assert_near(speed, 0.05, 1e-5);
    assert_near(height, 0.175, 1e-4);
    let (height, speed) =
        overlapping(SolverDesc { stabilization_iterations: 50, ..using(Method::CcpGaussSeidel) });
    assert_near(speed, 0.0, 1e-9);
    assert_near(height, 0.25, 1e-5);
}

#[test]
fn post_stabilisation_closes_a_joint_without_a_jolt() {
    for stepper in [Stepper::Spook, Stepper::SpookPlain, Stepper::Regularized] {
        let mut rig = Rig::weightless();
        let desc =
            SolverDesc { stepper: stepper as u32, stabilization_iterations: 50, ..using(Method::CcpJacobi) };
        rig.change(Command::SetSolver(desc));
        let body = rig.mass(Vector::ZERO, 1.0);
        rig.mount(JointKind::Ball, body, Vector::Z);
        rig.put(body, Transform::from_translation(at(0.01, 0.0, 0.0)));
        rig.watch(0.5, |rig| assert!(rig.top_speed() < 1e-5));
        assert_close(rig.position(body), Vector::ZERO, 1e-6);
    }
}

fn heap(rig: &mut Rig, side: u32, layers: u32) {
    rig.ground();
    for index in 0..side * side * layers {
        let (x, y, z) = (index % side, index / side % side, index / (side * side));
        let shift = 0.001 * f64::from(index % 7);
        rig.solid(
            placed(at(f64::from(x) * 0.99 + shift, f64::from(y) * 0.99, 0.5 + f64::from(z) * 0.99), 1.0),
            sphere(0.5),
        );
    }
}

#[test]
fn jacobi_gives_the_same_bits_on_any_threads() {
    let [one, three] = [1, 3].map(|thread_count| {
        let mut rig = Rig::with(WorldDesc { thread_count, ..WorldDesc::default() });
        rig.change(Command::SetSolver(SolverDesc { iterations: 10, ..using(Method::CcpJacobi) }));
        heap(&mut rig, 10, 5);
        rig.run(0.05);
        assert!(rig.stats().iterative_contacts > 1024);
        rig.state_hash()
    });
    assert_eq!(one, three);
}

#[test]
fn jacobi_diverges_past_its_relaxation_unless_that_is_automatic() {
    let residual = |relaxation: f64| {
        let mut rig = rig_with(SolverDesc { relaxation, record_iterations: 1, ..using(Method::CcpJacobi) });
        rig.ground();
        // A plate on many feet, which all push at once.
        let plate = rig.mass(at(0.0, 0.0, 0.1), 100.0);
        for foot in 0..64 {
            let place = at(f64::from(foot % 8) - 3.5, f64::from(foot / 8) - 3.5, 0.0) * 0.01;
            rig.add_shape(plate, sphere(0.1), Transform::from_translation(place));
        }
        rig.step();
        rig.iterations().iter().map(|iteration| iteration.residual).fold(f64::INFINITY, f64::min)
    };
    assert!(residual(0.2) > 1e-2 && residual(crate::schema::AUTOMATIC) < 1e-5);
}

/// Its pivots wander among the redundant contacts of rocks that land on one another.
#[test]
fn block_pivoting_that_fails_throws_nothing() {
    let mut rig = rig_with(using(Method::BlockPivot));
    rig.ground();
    let mut dice = super::random::dice::Dice::new(4);
    for index in 0..48 {
        let place = at(f64::from(index % 3), f64::from(index / 3 % 2), f64::from(index / 6) + 0.5) * 0.42;
        let pose = Transform::from_parts(place, dice.rotation()).into();
        rig.solid(BodyDesc { pose, ..placed(place, 30.0) }, cuboid(0.12, 0.1, 0.13));
    }
    let mut failures = 0;
    rig.watch(1.5, |rig| {
        failures += 1 - rig.stats().converged;
        assert!(rig.top_speed() < 1.5 * (2.0 * GRAVITY * 3.2).sqrt());
    });
    assert!(failures > 10);
}

#[test]
fn lemke_refuses_a_large_island_and_the_direct_solver_takes_it() {
    let [refused, direct] = [Method::Lemke, Method::Direct].map(|method| {
        let mut rig = rig_with(using(method));
        heap(&mut rig, 6, 3);
        rig.step();
        rig
    });
    assert!(refused.warnings().iter().any(|warning| warning.kind == WarningKind::TooLarge as u32));
    assert_eq!(refused.state_hash(), direct.state_hash());
}

#[test]
fn a_combination_that_cannot_work_is_refused_with_its_reason() {
    let stabilized = SolverDesc { stabilization_iterations: 5, ..using(Method::CcpJacobi) };
    let cases = [
        (SolverDesc { stepper: Stepper::Variational as u32, ..stabilized }, "keeps energy"),
        (SolverDesc { stepper: Stepper::LinearlyImplicit as u32, ..stabilized }, "projects the positions"),
        (SolverDesc { friction_directions: 4, ..using(Method::Staggered) }, "at least 8"),
        (SolverDesc { friction_directions: 7, ..using(Method::Lemke) }, "must be even"),
    ];
    let mut rig = Rig::new();
    for (desc, reason) in cases {
        let error = rig.apply(Command::SetSolver(desc)).unwrap_err();
        assert!(error.to_string().contains(reason), "{error}");
        assert_eq!(rig.solver(), SolverDesc::default());
    }
}

#[test]
fn pins_move_bodies_and_contacts_between_the_solvers() {
    let mut rig = Rig::new();
    let block = crate_on_ground(&mut rig);
    rig.use_material(MaterialDesc::default());
    let ball = rig.solid(placed(at(3.0, 0.0, 0.5), 1.0), sphere(0.5));
    assert_eq!(rows(&mut rig), (12, 3));
    pin(&mut rig, ball, Treatment::Direct);
    assert_eq!(rows(&mut rig), (15, 0));
    pin(&mut rig, block, Treatment::Iterative);
    assert_eq!(rows(&mut rig), (3, 12));
    let pair = |treatment: Treatment, first_material| {
        Command::SetMaterialPair(MaterialPairDesc {
            first_material,
            treatment: treatment as u32,
            ..Default::default()
        })
    };
    let material = rig.material;
    rig.change(pair(Treatment::Iterative, material));
    assert_eq!(rows(&mut rig), (0, 15));
    rig.change(pair(Treatment::Direct, Default::default()));
    assert_eq!(rows(&mut rig), (12, 3));
    rig.run(1.0);
    assert_close(rig.position(block), at(0.0, 0.0, 0.25), 1e-5);
    assert_close(rig.position(ball), at(3.0, 0.0, 0.5), 1e-5);
}

#[test]
fn a_joint_pinned_to_iteration_still_holds() {
    for method in [Method::Auto, Method::Split] {
        let mut rig = rig_with(using(method));
        let (upper, lower) = (rig.mass(at(0.0, 0.0, -1.0), 1.0), rig.mass(at(0.0, 0.0, -2.0), 1.0));
        let top = rig.join(JointKind::Ball, None, upper, at(0.0, 0.0, -0.5), Vector::Z);
        let link = rig.join(JointKind::Hinge, upper, lower, at(0.0, 0.0, -1.5), Vector::Y);
        assert_eq!(rows(&mut rig), (8, 0));
        rig.edit_joint(link, |desc| desc.treatment = Treatment::Iterative as u32);
        assert_eq!(rows(&mut rig), (3, if method == Method::Split { 8 } else { 5 }));
        rig.push(lower, at(0.0, 0.0, -GRAVITY), Vector::ZERO);
        rig.run(1.0);
        assert_share(rig.force(top).z, 3.0 * GRAVITY, 1e-4);
        assert_close(rig.position(lower), at(0.0, 0.0, -2.0), 1e-5);
    }
}

#[test]
fn recording_changes_no_result_and_ends_at_the_residual() {
    for method in Method::ALL {
        let [plain, recorded] = [0, 1].map(|flag| {
            let mut rig = rig_with(SolverDesc {
                record_iterations: flag,
                record_subspace_angles: flag,
                ..using(method)
            });
            let body = crate_on_ground(&mut rig);
            rig.throw(body, at(1.0, 0.3, 0.0), Vector::Z);
            rig.run(0.05);
            rig
        });
        assert_eq!((plain.state_hash(), plain.stats()), (recorded.state_hash(), recorded.stats()));
        let (stats, iterations) = (recorded.stats(), recorded.iterations());
        let residual = stats.direct_residual.max(stats.iterative_residual);
        assert!(
            plain.iterations().is_empty() && iterations.iter().any(|own| own.residual == residual),
            "{method:?}"
        );
        assert!(method == Method::Lemke || iterations.len() == stats.iterations as usize, "{method:?}");
    }
}

/// Painleve's rod touches at one end. Its normal and its friction are the two columns of a 2 x 2 mobility.
#[test]
fn the_subspace_angle_of_a_leaning_rod_is_that_of_its_mobility() {
    for lean in [0.0, 0.3, 0.8_f64] {
        let mut rig = rig_with(SolverDesc { record_subspace_angles: 1, ..using(Method::Staggered) });
        rig.ground();
        let (sine, cosine) = lean.sin_cos();
        let pose = Transform::from_parts(at(0.0, 0.0, cosine + 1e-3), Rotation::from_rotation_y(lean));
        let rod = rig.part(pose, 1.0, Vector::splat(1.0 / 3.0));
        rig.add_shape(rod, sphere(1e-3), Transform::from_translation(Vector::NEG_Z));
        let bird = rig.mass(at(0.0, 0.0, 9.0), 1.0);
        rig.step();
        let height = cosine + 1e-3;
        let coupling =
            3.0 * sine * height / ((1.0 + 3.0 * sine * sine) * (1.0 + 3.0 * height * height)).sqrt();
        assert_near(rig.subspace_angle(rod).unwrap(), coupling.acos(), 1e-6);
        assert!(matches!(rig.subspace_angle(bird), Err(Error::NotFound(_))));
    }
}
