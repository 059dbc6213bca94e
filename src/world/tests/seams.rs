//! The way that ground is cut up does not show in the motion, and its real edges do.

use super::rig::{GRAVITY, Rig, askew, assert_near, at, cuboid, sphere};
use super::terrain::{CUT_UP, Grid, Paving, block, corners, hull, lying, moving, round, shape, soup};
use crate::geometry::Shape;
use crate::math::{Spatial, Transform, Vector};
use crate::schema::{MaterialDesc, ShapeKind};

const MASS: f64 = 50.0;
const HEIGHT: f64 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Runner {
    Box,
    Ball,
    Wheel,
    /// A cylinder on its end.
    Puck,
    /// A concave mesh on two skids.
    Sledge,
}

const RUNNERS: [Runner; 5] = [Runner::Box, Runner::Ball, Runner::Wheel, Runner::Puck, Runner::Sledge];

impl Runner {
    fn shape(self) -> Shape {
        match self {
            Self::Box => shape(cuboid(0.4, 0.3, HEIGHT)),
            Self::Ball => shape(sphere(HEIGHT)),
            Self::Wheel => shape(round(ShapeKind::Cylinder, HEIGHT, 0.2)),
            Self::Puck => shape(round(ShapeKind::Cylinder, 0.4, HEIGHT)),
            Self::Sledge => {
                soup([-0.25, 0.25].into_iter().flat_map(|y| block(at(0.0, y, 0.0), at(0.4, 0.05, HEIGHT))))
            }
        }
    }

    fn pose(self, position: Vector) -> Transform {
        if self == Self::Wheel { lying(position) } else { Transform::from_translation(position) }
    }

    fn points(self) -> f64 {
        match self {
            Self::Ball => 1.0,
            Self::Wheel => 2.0,
            _ => 4.0,
        }
    }
}

/// The body's places in `place`, when it is sent off at `speed`, sunk by `depth`. With friction, round ones roll.
fn path(paving: Paving, runner: Runner, [speed, depth, friction]: [f64; 3], place: Transform) -> Vec<Vector> {
    let mut rig = Rig::upright_in(place, 1.0 / 60.0);
    let compliance = (depth * runner.points() / (MASS * GRAVITY)).max(1e-9);
    rig.use_material(MaterialDesc { friction, compliance, ..MaterialDesc::default() });
    rig.pave(paving, 2 + speed as i32, place);
    // A box starts with its front exactly on a seam, and crosses another at a slant.
    let pose = place * runner.pose(at(-0.4, 0.01 - 0.3 * f64::from(runner == Runner::Ball), HEIGHT - depth));
    let velocity = at(speed, 0.05 * speed * f64::from(runner != Runner::Wheel), 0.0);
    let rolls = friction > 0.0 && runner.points() < 4.0;
    let spin = if rolls { Vector::Z.cross(velocity) / HEIGHT } else { Vector::ZERO };
    let body = rig.launch(
        runner.shape(),
        MASS,
        pose,
        Spatial::new(place.rotation * velocity, place.rotation * spin),
    );
    let mut path = Vec::new();
    rig.watch(0.6, |rig| path.push(place.inverse_transform_point(rig.position(body))));
    path
}

fn compare_with_a_plane(cases: &[[f64; 3]], place: Transform) {
    let mut faults = Vec::new();
    for (runner, &case) in RUNNERS.into_iter().flat_map(|runner| cases.iter().map(move |case| (runner, case)))
    {
        let expected = path(Paving::Plane, runner, case, place);
        assert!(expected.iter().all(|point| (point.z - HEIGHT + case[1]).abs() < 1e-6 + 0.2 * case[1]));
        for paving in CUT_UP {
            let errors = path(paving, runner, case, place)
                .into_iter()
                .zip(&expected)
                .map(|(own, other)| own.distance(*other));
            let worst = errors.fold(0.0, f64::max);
            // Any four points of its rim may carry a puck.
            if worst > 2e-5 + case[1] * if runner == Runner::Puck { 0.05 } else { 0.02 } {
                faults.push(format!("{runner:?} on {paving:?} at {case:?} is off by {worst:.1e} m"));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn stiff_bodies_move_over_tiles_as_over_a_plane() {
    compare_with_a_plane(&[[0.3, 0.0, 0.0], [3.0, 0.0, 0.2], [25.0, 0.0, 0.0]], Transform::IDENTITY);
}

#[test]
fn soft_bodies_move_over_tiles_as_over_a_plane() {
    compare_with_a_plane(&[[0.5, 0.02, 0.0], [8.0, 0.02, 0.1]], Transform::IDENTITY);
}

#[test]
fn tiles_leave_no_trace_askew_and_far_from_the_origin() {
    compare_with_a_plane(&[[4.0, 0.0, 0.1]], askew().append_translation(at(4e6, -5e6, 1e6)));
}

/// The same solid as a hull and as a closed mesh. It is `corners` in the order of a box's.
fn both_kinds(corners: [Vector; 8]) -> [Shape; 2] {
    let unit = block(Vector::splat(0.5), Vector::splat(0.5));
    let mapped =
        unit.into_iter().map(|triangle| triangle.map(|bits| corners[bits.dot(at(1.0, 2.0, 4.0)) as usize]));
    [hull(corners), soup(mapped)]
}

#[test]
fn a_kerb_stops_what_slides_into_it() {
    for (height, speed) in [(0.002, 0.5), (0.02, 0.5), (0.4, 20.0)] {
        for (paving, runner) in
            [(Paving::Mixed, Runner::Box), (Paving::Plane, Runner::Sledge), (Paving::Field, Runner::Puck)]
        {
            for kerb in both_kinds(corners(at(1.0, 0.0, 0.0), at(0.5, 1.5, height))) {
                let mut rig = Rig::new();
                rig.use_material(MaterialDesc { friction: 0.0, ..MaterialDesc::default() });
                rig.pave(paving, 2, Transform::IDENTITY);
                rig.fix(kerb, Transform::IDENTITY);
                let body = rig.launch(
                    runner.shape(),
                    MASS,
                    runner.pose(at(-0.05, 0.0, HEIGHT)),
                    moving(Vector::X * speed),
                );
                rig.watch(0.6, |rig| {
                    assert!(rig.position(body).x < 0.11, "{runner:?} {height}: {}", rig.position(body))
                });
            }
        }
    }
}

/// Without friction, a ball keeps the part of its velocity that lies along the ramp. A box meets it with its front.
#[test]
fn a_ramp_is_met_on_its_face() {
    let slope: f64 = 0.15;
    let wedge = corners(at(5.0, 0.0, -0.1), at(4.0, 1.5, 0.1))
        .map(|corner| corner + Vector::Z * slope * (corner.x - 1.0));
    for (speed, runner) in [3.0, 15.0].into_iter().flat_map(|speed| RUNNERS.map(|runner| (speed, runner))) {
        let field = Grid { cells: 40, spacing: 0.2, height: |x, _| slope * x }.field(&[]);
        let [solid, mesh] = both_kinds(wedge);
        for (kind, (ramp, shift)) in
            [(solid, Vector::ZERO), (mesh, Vector::ZERO), (field, at(1.0, -4.0, 0.0))].into_iter().enumerate()
        {
            let mut rig = Rig::new();
            rig.use_material(MaterialDesc { friction: 0.0, ..MaterialDesc::default() });
            rig.pave(Paving::Mixed, 1, Transform::IDENTITY);
            rig.fix(ramp, Transform::from_translation(shift));
            let body = rig.launch(
                runner.shape(),
                MASS,
                runner.pose(at(0.13, 0.0, HEIGHT)),
                moving(Vector::X * speed),
            );
            rig.watch(2.0 / speed, |rig| {
                assert!(rig.stats().worst_overlap < 2e-3, "{runner:?} {kind} {speed}")
            });
            let kept =
                rig.velocity(body).linear.length_squared() + 2.0 * GRAVITY * (rig.position(body).z - HEIGHT);
            let share = kept / (speed * speed) * (1.0 + slope * slope);
            assert!((0.975..1.02).contains(&share), "{runner:?} at {speed} m/s on kind {kind} keeps {share}");
        }
    }
}

#[test]
fn a_plank_balances_on_a_ridge_and_a_ball_rests_in_a_furrow() {
    let ridges = Grid { cells: 8, spacing: 0.5, height: |x: f64, _| 0.5 * ((x % 2.0) - 1.0).abs() };
    for ground in [ridges.field(&[]), ridges.mesh()] {
        let mut rig = Rig::new();
        rig.fix(ground, Transform::IDENTITY);
        let plank = rig.launch(
            shape(cuboid(0.8, 0.3, 0.02)),
            10.0,
            Transform::translation(2.0, 1.1, 0.55),
            Spatial::ZERO,
        );
        let ball = rig.launch(shape(sphere(0.3)), 10.0, Transform::translation(1.1, 3.0, 0.5), Spatial::ZERO);
        rig.run(0.6);
        assert_near(rig.position(plank).z, 0.52, 1e-5);
        rig.run(3.0);
        assert_near(rig.position(ball).z, 0.3 * 1.25_f64.sqrt(), 1e-5);
    }
}

/// A trip on a triangle would cost it several percent of its energy. Damping and the creases cost less.
#[test]
fn a_box_slides_over_hills_without_tripping() {
    for (spacing, speed) in [(0.08, 4.0_f64), (0.25, 4.0), (0.25, 12.0), (1.0, 4.0), (1.0, 12.0)] {
        for depth in [0.0_f64, 0.02] {
            let mut rig = Rig::new();
            let compliance = (depth * 4.0 / (MASS * GRAVITY)).max(1e-9);
            rig.use_material(MaterialDesc { friction: 0.0, compliance, ..MaterialDesc::default() });
            let height = |x: f64, y: f64| 0.08 * (1.0 - (0.5 * (x - 1.0)).cos()) * (0.3 * (y - 4.0)).cos();
            rig.fix(Grid { cells: (11.0 / spacing) as u32, spacing, height }.field(&[]), Transform::IDENTITY);
            let start = at(1.0, 5.0, HEIGHT + 0.002 - depth);
            let body = rig.launch(
                Runner::Box.shape(),
                MASS,
                Transform::from_translation(start),
                moving(Vector::X * speed),
            );
            rig.run(9.0 / speed);
            let kept =
                rig.velocity(body).linear.length_squared() + 2.0 * GRAVITY * (rig.position(body).z - start.z);
            let share = kept / (speed * speed);
            assert!(
                (0.97..1.005).contains(&share),
                "{share} on cells of {spacing} m, {depth} m deep at {speed} m/s"
            );
        }
    }
}

/// Its lowest line crosses each seam at a slant, while its flat side is coming up to another.
#[test]
fn a_soft_wheel_drifts_sideways_over_tiles() {
    for (paving, tilt) in CUT_UP.into_iter().flat_map(|paving| [(paving, 0.0), (paving, 0.01)]) {
        let mut rig = Rig::new();
        rig.use_material(MaterialDesc {
            friction: 0.0,
            compliance: 0.016 / (MASS * GRAVITY),
            ..MaterialDesc::default()
        });
        rig.pave(paving, 4, Transform::IDENTITY);
        let velocity = at(1.0, 0.2, 0.0);
        for lane in 0..4 {
            let start =
                at(f64::from(lane % 2) * 1.99 - 1.3, f64::from(lane / 2) * 1.03 - 1.28, HEIGHT - 0.008);
            let pose = Transform::new(start, at(tilt, 0.0, 0.05)) * lying(Vector::ZERO);
            rig.launch(Runner::Wheel.shape(), MASS, pose, moving(velocity));
        }
        rig.run(2.0);
        for body in rig.bodies().map(|body| rig.velocity(body).linear).filter(|own| *own != Vector::ZERO) {
            assert!((body - velocity).truncate().length() < 5e-3, "{body} on {paving:?}, tilted by {tilt}");
        }
    }
}

#[test]
fn a_narrow_belt_between_slides_carries_a_crate() {
    let mut rig = Rig::new();
    let load = rig.launch(Runner::Box.shape(), MASS, Transform::translation(0.0, 0.0, HEIGHT), Spatial::ZERO);
    rig.use_material(MaterialDesc { friction: 0.0, ..MaterialDesc::default() });
    for side in [-0.6, 0.6] {
        rig.wall(at(0.0, side, -0.1), cuboid(5.0, 0.5, 0.1));
    }
    rig.use_material(MaterialDesc { surface_velocity: Vector::X.into(), ..MaterialDesc::default() });
    rig.wall(at(0.0, 0.0, -0.1), cuboid(5.0, 0.1, 0.1));
    rig.run(1.5);
    assert_near(rig.velocity(load).linear.x, 1.0, 1e-4);
}

#[test]
fn logs_on_bumpy_ground_do_not_creep() {
    let mut rig = Rig::new();
    // Without resistance, a log that is balanced on one bump would go on turning.
    rig.use_material(MaterialDesc {
        friction: 0.8,
        rolling_resistance: 0.05,
        spinning_resistance: 0.02,
        ..MaterialDesc::default()
    });
    let height = |x: f64, y: f64| 0.02 * (5.1 * x + 0.3 * y).sin() * (4.3 * y).cos();
    rig.fix(Grid { cells: 40, spacing: 0.4, height }.field(&[]), Transform::IDENTITY);
    let logs: Vec<_> = (0..16)
        .map(|index| {
            let place = at(f64::from(index % 4) * 3.3 + 3.0, f64::from(index / 4) * 3.1 + 3.0, 0.19);
            let pose = Transform::new(place, Vector::Z * f64::from(index)) * lying(Vector::ZERO);
            rig.launch(shape(round(ShapeKind::Capsule, 0.15, 1.0)), MASS, pose, Spatial::ZERO)
        })
        .collect();
    rig.run(3.0);
    let places: Vec<_> = logs.iter().map(|&log| rig.position(log)).collect();
    rig.run(2.0);
    let moved: Vec<_> =
        logs.iter().zip(places).map(|(&log, place)| rig.position(log).distance(place)).collect();
    assert!(moved.iter().all(|&distance| distance < 1e-6), "{moved:?}");
}
