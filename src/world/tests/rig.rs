//! A world with short ways to build and read it.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use crate::geometry::Shape;
use crate::math::{Spatial, Transform, Vector};
use crate::schema::{
    Action, ActionKind, Axis, AxisDesc, AxisState, BodyDesc, BodyId, BodyUpdate, ColliderDesc, ColliderId,
    Controller, CouplingTerm, HeldForceDesc, Id, JointDesc, JointId, JointKind, MaterialDesc, MaterialId,
    Motion, MotorDesc, RangeDesc, ShapeDesc, ShapeKind, WorldDesc,
};
use crate::world::{Command, World};

pub const GRAVITY: f64 = 9.81;
/// The default step, and one on each side of it.
pub const STEPS: [f64; 3] = [1.0 / 60.0, 1.0 / 240.0, 1.0 / 30.0];

pub fn at(x: f64, y: f64, z: f64) -> Vector {
    Vector::new(x, y, z)
}

pub fn cuboid(x: f64, y: f64, z: f64) -> ShapeDesc {
    ShapeDesc { half_extents: at(x, y, z).into(), ..ShapeDesc::default() }
}

pub fn sphere(radius: f64) -> ShapeDesc {
    ShapeDesc { kind: ShapeKind::Sphere as u32, radius, ..ShapeDesc::default() }
}

pub fn placed(position: Vector, mass: f64) -> BodyDesc {
    BodyDesc { pose: Transform::from_translation(position).into(), mass, ..BodyDesc::default() }
}

#[track_caller]
pub fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not {expected} +- {tolerance}");
}

#[track_caller]
pub fn assert_share(found: f64, expected: f64, share: f64) {
    assert_near(found, expected, share * expected.abs());
}

#[track_caller]
pub fn assert_close(found: Vector, expected: Vector, tolerance: f64) {
    assert!(found.distance(expected) <= tolerance, "{found} is not {expected} +- {tolerance}");
}

/// A frame that lines up with none of the world's axes.
pub fn askew() -> Transform {
    Transform::new(at(3.0, -2.0, 5.0), at(0.7, -1.1, 0.4))
}

pub fn motor(speed: f64, effort: f64) -> MotorDesc {
    MotorDesc { speed, min_effort: -effort, max_effort: effort, ..MotorDesc::default() }
}

pub fn stops(low: f64, high: f64) -> Controller {
    Controller::Range(RangeDesc { low, high, ..RangeDesc::default() })
}

pub fn term(joint: JointId, axis: Axis, ratio: f64) -> CouplingTerm {
    CouplingTerm { joint, axis: axis as u32, reserved: 0, ratio }
}

pub fn action(kind: ActionKind, value: f64) -> Action {
    Action { kind: kind as u32, value, ..Action::default() }
}

/// None as the first body is the world.
pub fn between(kind: JointKind, first: impl Into<Option<BodyId>>, second_body: BodyId) -> JointDesc {
    JointDesc {
        kind: kind as u32,
        first_body: first.into().unwrap_or_default(),
        second_body,
        ..JointDesc::default()
    }
}

pub struct Rig {
    world: World,
    /// For colliders made from now on.
    pub material: MaterialId,
}

impl Rig {
    pub fn new() -> Self {
        Self::with(WorldDesc::default())
    }

    pub fn weightless() -> Self {
        Self::with(WorldDesc { gravity: Vector::ZERO.into(), ..WorldDesc::default() })
    }

    pub fn stepping(time_step: f64) -> Self {
        Self::with(WorldDesc { time_step, ..WorldDesc::default() })
    }

    /// Gravity is along the -z of `place`, so a machine built in that frame stands upright.
    pub fn upright_in(place: Transform, time_step: f64) -> Self {
        let gravity = (place.rotation * Vector::NEG_Z * GRAVITY).into();
        Self::with(WorldDesc { gravity, time_step, ..WorldDesc::default() })
    }

    /// Nothing sleeps, since that would hide creep.
    pub fn with(desc: WorldDesc) -> Self {
        Self::sleepy(WorldDesc { sleep_speed: 0.0, ..desc })
    }

    pub fn sleepy(desc: WorldDesc) -> Self {
        Self { world: World::new(desc).unwrap(), material: MaterialId::default() }
    }

    #[track_caller]
    pub fn make<I: Id>(&mut self, command: Command) -> I {
        I::from_bits(self.apply(command).unwrap())
    }

    #[track_caller]
    pub fn change(&mut self, command: Command) {
        self.apply(command).unwrap();
    }

    pub fn use_material(&mut self, desc: MaterialDesc) {
        self.material = self.make(Command::CreateMaterial(desc));
    }

    pub fn add_shape(&mut self, body: BodyId, shape: ShapeDesc, pose: Transform) -> ColliderId {
        let desc =
            ColliderDesc { body, material: self.material, pose: pose.into(), ..ColliderDesc::default() };
        self.make(Command::CreateCollider(desc, Arc::new(Shape::new(&shape, &[]).unwrap())))
    }

    pub fn solid(&mut self, desc: BodyDesc, shape: ShapeDesc) -> BodyId {
        let body = self.make(Command::CreateBody(desc));
        self.add_shape(body, shape, Transform::IDENTITY);
        body
    }

    /// A body that collides with nothing.
    pub fn mass(&mut self, position: Vector, mass: f64) -> BodyId {
        self.make(Command::CreateBody(placed(position, mass)))
    }

    /// Likewise, with one moment of inertia about every axis.
    pub fn rotor(&mut self, position: Vector, mass: f64, inertia: f64) -> BodyId {
        self.part(Transform::from_translation(position), mass, Vector::splat(inertia))
    }

    pub fn part(&mut self, pose: Transform, mass: f64, inertia: Vector) -> BodyId {
        self.make(Command::CreateBody(BodyDesc {
            pose: pose.into(),
            mass,
            inertia: inertia.into(),
            ..BodyDesc::default()
        }))
    }

    pub fn wall(&mut self, position: Vector, shape: ShapeDesc) -> BodyId {
        self.solid(BodyDesc { motion: Motion::Static as u32, ..placed(position, 0.0) }, shape)
    }

    /// Its top is z = 0.
    pub fn ground(&mut self) -> BodyId {
        self.wall(at(0.0, 0.0, -1.0), cuboid(100.0, 100.0, 1.0))
    }

    /// None as the first body is the world.
    pub fn join(
        &mut self,
        kind: JointKind,
        first: impl Into<Option<BodyId>>,
        second_body: BodyId,
        anchor: Vector,
        axis: Vector,
    ) -> JointId {
        self.place(between(kind, first, second_body), [anchor; 2], axis, None)
    }

    pub fn place(
        &mut self,
        mut desc: JointDesc,
        anchors: [Vector; 2],
        axis: Vector,
        second_axis: Option<Vector>,
    ) -> JointId {
        self.place_joint(&mut desc, anchors.map(Into::into), axis.into(), second_axis.map(Into::into))
            .unwrap();
        self.make(Command::CreateJoint(desc))
    }

    /// A joint at the body's origin, to the world.
    pub fn mount(&mut self, kind: JointKind, body: BodyId, axis: Vector) -> JointId {
        self.join(kind, None, body, self.position(body), axis)
    }

    pub fn edit_joint(&mut self, joint: JointId, edit: impl FnOnce(&mut JointDesc)) {
        let mut desc = self.joint(joint).unwrap();
        edit(&mut desc);
        self.change(Command::SetJoint(joint, desc));
    }

    #[track_caller]
    pub fn control_axis(&mut self, joint: JointId, axis: Axis, controller: Controller) {
        self.change(Command::SetController { joint, axis: axis as u32, controller });
    }

    #[track_caller]
    pub fn control(&mut self, joint: JointId, controller: Controller) {
        self.control_axis(joint, Axis::Main, controller);
    }

    pub fn drive(&mut self, joint: JointId, speed: f64, effort: f64) {
        self.control(joint, Controller::Motor(motor(speed, effort)));
    }

    #[track_caller]
    pub fn set_axis(&mut self, joint: JointId, axis: Axis, desc: AxisDesc) {
        self.change(Command::SetAxis { joint, axis: axis as u32, desc });
    }

    #[track_caller]
    pub fn couple(&mut self, terms: &[CouplingTerm]) -> JointId {
        self.make(Command::CreateCoupling(terms))
    }

    #[track_caller]
    pub fn act(&mut self, kind: ActionKind, joint: JointId, value: f64) {
        self.change(Command::Act(&[Action { joint, ..action(kind, value) }]));
    }

    #[track_caller]
    pub fn act_on_body(&mut self, kind: ActionKind, body: BodyId, value: f64) {
        self.change(Command::Act(&[Action { body, ..action(kind, value) }]));
    }

    pub fn move_machine(&mut self, body: BodyId, shift: Transform) {
        let pose = (shift * self.pose(body)).into();
        self.change(Command::Act(&[Action { body, pose, ..action(ActionKind::MoveMachine, 0.0) }]));
    }

    pub fn put(&mut self, body: BodyId, pose: Transform) {
        let (position, orientation) = (Some(pose.translation.into()), Some(pose.rotation.into()));
        self.change(Command::MoveBodies(&[BodyUpdate {
            body,
            position,
            orientation,
            ..BodyUpdate::default()
        }]));
    }

    pub fn throw(&mut self, body: BodyId, linear: Vector, angular: Vector) {
        let (velocity, angular_velocity) = (Some(linear.into()), Some(angular.into()));
        self.change(Command::MoveBodies(&[BodyUpdate {
            body,
            velocity,
            angular_velocity,
            ..BodyUpdate::default()
        }]));
    }

    /// Acts in every step until it is changed.
    pub fn push(&mut self, body: BodyId, force: Vector, torque: Vector) {
        let held = HeldForceDesc { force: force.into(), torque: torque.into(), ..HeldForceDesc::default() };
        self.change(Command::SetHeldForce(body, held));
    }

    pub fn run(&mut self, seconds: f64) {
        self.watch(seconds, |_| ());
    }

    /// Calls `look` after every step.
    pub fn watch(&mut self, seconds: f64, mut look: impl FnMut(&mut Self)) {
        for _ in 0..(seconds / self.desc().time_step).round() as u32 {
            self.step();
            look(self);
        }
    }

    pub fn pose(&self, body: BodyId) -> Transform {
        self.body_state(body).unwrap().0.into()
    }

    pub fn position(&self, body: BodyId) -> Vector {
        self.pose(body).translation
    }

    pub fn velocity(&self, body: BodyId) -> Spatial {
        let (_, linear, angular) = self.body_state(body).unwrap();
        Spatial::new(linear.into(), angular.into())
    }

    pub fn force(&self, joint: JointId) -> Vector {
        self.joint_state(joint).unwrap().force.into()
    }

    pub fn torque(&self, joint: JointId) -> Vector {
        self.joint_state(joint).unwrap().torque.into()
    }

    #[track_caller]
    pub fn read_axis(&self, joint: JointId, axis: Axis) -> AxisState {
        self.axis_state(joint, axis as u32).unwrap()
    }

    #[track_caller]
    pub fn read(&self, joint: JointId) -> AxisState {
        self.read_axis(joint, Axis::Main)
    }

    pub fn coordinate(&self, joint: JointId) -> f64 {
        self.read(joint).coordinate
    }

    /// The greatest speed of any body's centre of mass.
    pub fn top_speed(&self) -> f64 {
        self.bodies().map(|body| self.velocity(body).linear.length()).fold(0.0, f64::max)
    }
}

impl Deref for Rig {
    type Target = World;

    fn deref(&self) -> &World {
        &self.world
    }
}

impl DerefMut for Rig {
    fn deref_mut(&mut self) -> &mut World {
        &mut self.world
    }
}
