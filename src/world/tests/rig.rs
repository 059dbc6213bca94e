//! A world with short ways to build and read it.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use crate::geometry::Shape;
use crate::math::{Spatial, Transform, Vector};
use crate::schema::{
    BodyDesc, BodyId, ColliderDesc, ColliderId, Id, JointDesc, JointId, JointKind, MaterialDesc, MaterialId,
    Motion, MotorDesc, ShapeDesc, ShapeKind, WorldDesc,
};
use crate::world::{Command, World};

pub const GRAVITY: f64 = 9.81;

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

    pub fn with(desc: WorldDesc) -> Self {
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
        let first_body = first.into().unwrap_or_default();
        let mut desc = JointDesc { kind: kind as u32, first_body, second_body, ..JointDesc::default() };
        self.place_joint(&mut desc, [anchor.into(); 2], axis.into()).unwrap();
        self.make(Command::CreateJoint(desc))
    }

    pub fn drive(&mut self, joint: JointId, speed: f64, effort: f64) {
        let motor = MotorDesc { speed, min_effort: -effort, max_effort: effort, ..MotorDesc::default() };
        self.change(Command::SetMotor { joint, axis: 0, motor });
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

    pub fn coordinate(&self, joint: JointId) -> f64 {
        self.axis_state(joint, 0).unwrap().coordinate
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
