//! Every change that a host can make to a world.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

use super::{
    BodyDesc, BodyId, ColliderDesc, ColliderId, HeldForceDesc, JointDesc, JointId, MaterialDesc, MaterialId,
    MotorDesc, Quat, RangeDesc, Result, Vec3, WorldDesc, check, size_field,
};

/// `Shape` is the prepared geometry of a collider, of which this folder knows nothing.
#[derive(Clone, Debug)]
pub enum Command<'a, Shape> {
    SetWorld(WorldDesc),
    CreateMaterial(MaterialDesc),
    SetMaterial(MaterialId, MaterialDesc),
    CreateBody(BodyDesc),
    SetBody(BodyId, BodyDesc),
    /// Sets poses and velocities at once.
    MoveBodies(&'a [BodyUpdate]),
    /// Gives kinematic bodies the poses to reach in the next step. Velocities must be absent.
    SetTargets(&'a [BodyUpdate]),
    ApplyImpulse(BodyId, Load),
    /// Acts during the next step only.
    AddForce(BodyId, Load),
    SetHeldForce(BodyId, HeldForceDesc),
    CreateCollider(ColliderDesc, Shape),
    SetCollider(ColliderId, ColliderDesc),
    SetColliderShape(ColliderId, Shape),
    CreateJoint(JointDesc),
    SetJoint(JointId, JointDesc),
    SetMotor {
        joint: JointId,
        axis: u32,
        motor: MotorDesc,
    },
    /// Fails unless the motor is enabled.
    SetMotorSpeed {
        joint: JointId,
        axis: u32,
        speed: f64,
    },
    SetRange {
        joint: JointId,
        axis: u32,
        range: RangeDesc,
    },
    /// Names are unique within a kind. An empty one removes the name.
    SetName(Object, &'a str),
    /// A body takes its colliders and joints with it, and a joint its timed commands. Colliders of a
    /// destroyed material get the default one.
    Destroy(Object),
    Schedule(TimedCommand),
    ClearSchedule,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Object {
    Material(MaterialId),
    Body(BodyId),
    Collider(ColliderId),
    Joint(JointId),
}

/// What is absent stays as it is.
#[derive(Clone, Copy, Debug, Default)]
pub struct BodyUpdate {
    pub body: BodyId,
    pub position: Option<Vec3>,
    pub orientation: Option<Quat>,
    pub velocity: Option<Vec3>,
    pub angular_velocity: Option<Vec3>,
}

impl BodyUpdate {
    pub(crate) fn validate(&self) -> Result<()> {
        check::point("position", self.position.unwrap_or_default())?;
        check::rotation("orientation", self.orientation.unwrap_or_default())?;
        check::vector("velocity", self.velocity.unwrap_or_default())?;
        check::vector("angular_velocity", self.angular_velocity.unwrap_or_default())
    }
}

/// A force and torque, or their impulses, in world axes. Only dynamic bodies feel it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Load {
    pub linear: Vec3,
    pub angular: Vec3,
    /// Where `linear` acts, in the world. Absent, it is the centre of mass.
    pub point: Option<Vec3>,
}

impl Load {
    pub(crate) fn validate(&self, linear_field: &str, angular_field: &str) -> Result<()> {
        check::vector(linear_field, self.linear)?;
        check::vector(angular_field, self.angular)?;
        check::point("point", self.point.unwrap_or_default())
    }
}

/// What a timed command does.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimedCommandKind {
    /// Sets the speed of the motor on `axis` of `joint` to `value`, in m/s or rad/s. The motor must be
    /// enabled when the command is scheduled.
    MotorSpeed = 0,
}

/// A change that the world makes by itself, before the step that starts nearest to `time`. Commands with
/// the same time act in the order in which they were scheduled.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable, Serialize, Deserialize)]
pub struct TimedCommand {
    /// Bytes in this struct, set by `spook_timed_command_init`.
    pub size: u32,
    /// A `SpookTimedCommandKind`. Default `SPOOK_TIMED_COMMAND_KIND_MOTOR_SPEED`.
    pub kind: u32,
    /// On the world's clock, in s: 0 or more. Default 0. A time that has passed means the next step.
    pub time: f64,
    /// It has no default.
    pub joint: JointId,
    /// Which of the joint's free axes. Default 0.
    pub axis: u32,
    /// Must be zero.
    pub reserved: u32,
    /// In the unit that `kind` gives. Default 0.
    pub value: f64,
}

impl Default for TimedCommand {
    fn default() -> Self {
        Self { size: size_field::<Self>(), ..Self::zeroed() }
    }
}

impl TimedCommand {
    pub(crate) fn validate(&self) -> Result<()> {
        check::one_of("kind", self.kind, &[TimedCommandKind::MotorSpeed], |kind| kind as u32)?;
        check::not_negative("time", self.time)?;
        check::reserved(self.reserved)?;
        check::finite("value", self.value)
    }
}
