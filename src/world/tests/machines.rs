//! Machines that tests of several topics use.

use std::f64::consts::FRAC_PI_2;

use super::rig::{GRAVITY, Rig, at, between, cuboid};
use crate::math::{Transform, Vector};
use crate::schema::{
    Axis, BodyDesc, BodyId, Controller, JointDesc, JointId, JointKind, LockDesc, Motion, ShapeDesc, ShapeKind,
};

/// Links of 0.25 m that hang from the world at the origin of `place`, and a load under them.
pub struct Chain {
    pub links: Vec<BodyId>,
    pub load: BodyId,
    /// From the top. The last holds the load.
    pub joints: Vec<JointId>,
}

impl Chain {
    pub fn hang(
        rig: &mut Rig,
        place: Transform,
        kind: JointKind,
        count: u32,
        [link, load]: [f64; 2],
    ) -> Self {
        let (mut links, mut joints) = (Vec::new(), Vec::new());
        for index in 0..=count {
            let top = place * Transform::translation(0.0, 0.0, -0.25 * f64::from(index));
            let (mass, spread) =
                if index < count { (link, at(0.0055, 0.0055, 0.0004)) } else { (load, Vector::splat(0.1)) };
            let body = rig.part(top * Transform::translation(0.0, 0.0, -0.125), mass, mass * spread);
            let desc = between(kind, links.last().copied(), body);
            joints.push(rig.place(
                desc,
                [top.translation; 2],
                top.rotation * Vector::X,
                Some(top.rotation * Vector::Y),
            ));
            links.push(body);
        }
        Self { load: links.pop().unwrap(), links, joints }
    }
}

/// A level, uniform 4 m boom of 500 kg with 2 t at its tip, on a 20 t base 4 m square that stands on the ground.
/// A cylinder of two 5 kg bodies, hinged 0.75 m below the pivot and 1 m out on the boom, closes the loop.
pub struct Excavator {
    pub base: BodyId,
    pub tip: BodyId,
    pub bodies: [BodyId; 5],
    /// It has no controller yet.
    pub cylinder: JointId,
}

impl Excavator {
    /// The moment about the pivot, over the cylinder's lever.
    pub const FORCE: f64 = (500.0 * 2.0 + 2000.0 * 4.0) * GRAVITY / 0.6;

    /// `scale` multiplies every mass.
    pub fn build(rig: &mut Rig, place: Transform, scale: f64, base_motion: Motion) -> Self {
        let pose = |position: Vector| place * Transform::from_translation(position);
        let desc = |position, motion: Motion| BodyDesc {
            pose: pose(position).into(),
            motion: motion as u32,
            mass: scale * 20_000.0,
            ..BodyDesc::default()
        };
        rig.solid(desc(at(0.0, 0.0, -1.0), Motion::Static), cuboid(300.0, 300.0, 1.0));
        let base = rig.solid(desc(at(0.0, 0.0, 0.5), base_motion), cuboid(2.0, 2.0, 0.5));
        let [pivot, foot, head, end] =
            [at(1.0, 0.0, 2.0), at(1.0, 0.0, 1.25), at(2.0, 0.0, 2.0), at(5.0, 0.0, 2.0)];
        let mut part = |position, mass: f64, spread: Vector| {
            rig.part(pose(position), scale * mass, scale * mass * spread)
        };
        let boom = part(pivot.midpoint(end), 500.0, at(0.02, 4.0 / 3.0, 4.0 / 3.0));
        let tip = part(end, 2000.0, Vector::splat(0.1));
        let [barrel, rod] = [0.25, 0.75].map(|share| part(foot.lerp(head, share), 5.0, Vector::splat(0.02)));
        let mut join = |kind, first, second, anchor, axis: Vector| {
            rig.join(kind, first, second, pose(anchor).translation, place.rotation * axis)
        };
        join(JointKind::Hinge, base, boom, pivot, Vector::Y);
        join(JointKind::Fixed, boom, tip, end, Vector::Y);
        join(JointKind::Hinge, base, barrel, foot, Vector::Y);
        join(JointKind::Hinge, boom, rod, head, Vector::Y);
        let cylinder = join(JointKind::Slider, barrel, rod, foot.midpoint(head), head - foot);
        Self { base, tip, bodies: [base, boom, tip, barrel, rod], cylinder }
    }
}

/// Faces along x, on four sprung wheels that touch z = 0. Its springs start unloaded, and its steering is locked.
pub struct Car {
    pub chassis: BodyId,
    /// Left and right, as in `rear`.
    pub front: [JointId; 2],
    pub rear: [JointId; 2],
}

impl Car {
    pub const CHASSIS_MASS: f64 = 1200.0;
    pub const WHEEL_MASS: f64 = 20.0;
    pub const RADIUS: f64 = 0.4;
    pub const STIFFNESS: f64 = 50_000.0;

    pub fn build(rig: &mut Rig) -> Self {
        let chassis =
            rig.part(Transform::translation(0.0, 0.0, 0.7), Self::CHASSIS_MASS, at(500.0, 1800.0, 2000.0));
        let tyre = ShapeDesc {
            kind: ShapeKind::Cylinder as u32,
            radius: Self::RADIUS,
            half_length: 0.1,
            ..ShapeDesc::default()
        };
        let [front, rear] = [1.3, -1.3].map(|x| {
            [0.8, -0.8].map(|y| {
                let hub = at(x, y, Self::RADIUS);
                let wheel = rig.mass(hub, Self::WHEEL_MASS);
                rig.add_shape(wheel, tyre, Transform::rotation(Vector::X * FRAC_PI_2));
                let desc = JointDesc {
                    stiffness: Self::STIFFNESS,
                    damping: 4000.0,
                    ..between(JointKind::Wheel, chassis, wheel)
                };
                let joint = rig.place(desc, [hub; 2], Vector::Z, Some(Vector::Y));
                rig.control_axis(joint, Axis::AboutZ, Controller::Lock(LockDesc::default()));
                joint
            })
        });
        Self { chassis, front, rear }
    }
}

/// A mass at the origin, on a slider that runs up z.
pub fn lift(rig: &mut Rig, mass: f64) -> (BodyId, JointId) {
    let body = rig.mass(Vector::ZERO, mass);
    (body, rig.mount(JointKind::Slider, body, Vector::Z))
}

/// A balanced 10 kg wheel on a hinge about z.
pub fn flywheel(rig: &mut Rig, inertia: f64) -> (BodyId, JointId) {
    let body = rig.rotor(Vector::ZERO, 10.0, inertia);
    (body, rig.mount(JointKind::Hinge, body, Vector::Z))
}
