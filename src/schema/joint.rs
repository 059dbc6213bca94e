//! Joints, the controllers on their free axes, and their readings.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

use super::{AUTOMATIC, BodyId, Error, Pose, Result, Vec3, check, size_field};

const JOINT_COMPLIANCE: f64 = 1e-10;

/// The kinds of joint. A hinge and a slider have one free axis, number 0, that takes a motor and a range.
/// Its coordinate is zero where the two frames coincide, and grows as the second body moves along, or
/// turns right-handed about, the first frame's z.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum JointKind {
    /// The frames coincide.
    Fixed = 0,
    /// The frames' origins coincide.
    Ball = 1,
    /// The frames turn about their common z. The angle counts whole turns.
    Hinge = 2,
    /// The frames slide along their common z.
    Slider = 3,
    /// A spring and a damper act between the frames' origins.
    Spring = 4,
}

/// A joint: a frame on each of two bodies, and what is held between the frames. Joints may close loops,
/// and may be redundant. `kind`, `first_body` and `second_body` cannot be changed later.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable, Serialize, Deserialize)]
pub struct JointDesc {
    /// Bytes in this struct, set by `spook_joint_desc_init`.
    pub size: u32,
    /// A `SpookJointKind`. Default `SPOOK_JOINT_KIND_FIXED`.
    pub kind: u32,
    /// Default none, which means the world.
    pub first_body: BodyId,
    /// It has no default, and differs from `first_body`.
    pub second_body: BodyId,
    /// In the first body's frame. Default: that frame. `spook_joint_desc_place` works it out.
    pub first_frame: Pose,
    /// In the second body's frame. Default: that frame. `spook_joint_desc_place` works it out.
    pub second_frame: Pose,
    /// How far the held axes give, in m/N and rad/(N m): 0 or more. Default 1e-10. Not for a spring.
    pub compliance: f64,
    /// Damping coefficient times compliance, in s: 0 or more, or `SPOOK_AUTOMATIC`, the default. Not for a
    /// spring.
    pub damping_time: f64,
    /// A spring's, in N/m: 0 or more. Default 0.
    pub stiffness: f64,
    /// A spring's, in N s/m: 0 or more. Default 0.
    pub damping: f64,
    /// The length at which a spring pulls with no force, in m: 0 or more. Default 0.
    pub rest_length: f64,
    /// 1 lets the two bodies collide. Default 0, with which they collide only if the joint is a spring.
    pub collide: u32,
    /// Must be zero.
    pub reserved: u32,
    /// The host's own. Default 0.
    pub user_data: u64,
}

impl Default for JointDesc {
    fn default() -> Self {
        Self {
            size: size_field::<Self>(),
            first_frame: Pose::default(),
            second_frame: Pose::default(),
            compliance: JOINT_COMPLIANCE,
            damping_time: AUTOMATIC,
            ..Self::zeroed()
        }
    }
}

impl JointDesc {
    pub(crate) fn validate(&self) -> Result<JointKind> {
        use JointKind::{Ball, Fixed, Hinge, Slider, Spring};
        if self.first_body == self.second_body && self.second_body.bits != 0 {
            return Err(Error::invalid("second_body", "is also first_body: a joint needs two bodies"));
        }
        check::pose("first_frame", self.first_frame)?;
        check::pose("second_frame", self.second_frame)?;
        check::not_negative("compliance", self.compliance)?;
        check::damping_time("damping_time", self.damping_time)?;
        check::not_negative("stiffness", self.stiffness)?;
        check::not_negative("damping", self.damping)?;
        check::not_negative("rest_length", self.rest_length)?;
        check::boolean("collide", self.collide)?;
        check::reserved(self.reserved)?;
        check::one_of("kind", self.kind, &[Fixed, Ball, Hinge, Slider, Spring], |kind| kind as u32)
    }

    pub(crate) fn validate_placement(anchors: [Vec3; 2], axis: Vec3) -> Result<()> {
        anchors.into_iter().try_for_each(|anchor| check::point("anchor", anchor))?;
        check::vector("axis", axis)?;
        if axis.x.abs().max(axis.y.abs()).max(axis.z.abs()) < 1e-12 {
            return Err(Error::invalid("axis", "must not be zero"));
        }
        Ok(())
    }
}

/// A motor that holds a speed on a joint's free axis. Units are m, m/s and N on a slider, and rad, rad/s
/// and N m on a hinge. A new joint's motor has these defaults, but is not enabled.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable, Serialize, Deserialize)]
pub struct MotorDesc {
    /// Bytes in this struct, set by `spook_motor_desc_init`.
    pub size: u32,
    /// 1, the default, or 0 for no motor.
    pub enabled: u32,
    /// The speed to hold. Default 0.
    pub speed: f64,
    /// The strongest effort against the axis: 0 or less. Default minus infinity.
    pub min_effort: f64,
    /// The strongest effort along the axis: 0 or more. Default infinity.
    pub max_effort: f64,
    /// Speed lost per effort, in m/(N s) or rad/(N m s): 0 or more. Default 0.
    pub compliance: f64,
}

impl Default for MotorDesc {
    fn default() -> Self {
        Self {
            size: size_field::<Self>(),
            enabled: 1,
            speed: 0.0,
            min_effort: f64::NEG_INFINITY,
            max_effort: f64::INFINITY,
            compliance: 0.0,
        }
    }
}

impl MotorDesc {
    pub(crate) fn validate(&self) -> Result<()> {
        check::boolean("enabled", self.enabled)?;
        check::finite("speed", self.speed)?;
        check::within("max_effort", self.max_effort, 0.0, f64::INFINITY)?;
        check::within("min_effort", self.min_effort, f64::NEG_INFINITY, 0.0)?;
        check::not_negative("compliance", self.compliance)
    }
}

/// End stops on a joint's free axis, in m on a slider and rad on a hinge, where they may be several turns
/// apart. A new joint's range has these defaults, but is not enabled.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable, Serialize, Deserialize)]
pub struct RangeDesc {
    /// Bytes in this struct, set by `spook_range_desc_init`.
    pub size: u32,
    /// 1, the default, or 0 for no stops.
    pub enabled: u32,
    /// The least coordinate. Default minus infinity.
    pub low: f64,
    /// The greatest coordinate, not below `low`. Default infinity.
    pub high: f64,
    /// How far a stop gives, in m/N or rad/(N m): 0 or more. Default 1e-10.
    pub compliance: f64,
    /// Damping coefficient times compliance, in s: 0 or more, or `SPOOK_AUTOMATIC`, the default. A stop
    /// uses at least a quarter of the time step, since it would chatter with less.
    pub damping_time: f64,
}

impl Default for RangeDesc {
    fn default() -> Self {
        Self {
            size: size_field::<Self>(),
            enabled: 1,
            low: f64::NEG_INFINITY,
            high: f64::INFINITY,
            compliance: JOINT_COMPLIANCE,
            damping_time: AUTOMATIC,
        }
    }
}

impl RangeDesc {
    pub(crate) fn validate(&self) -> Result<()> {
        check::boolean("enabled", self.enabled)?;
        check::within("low", self.low, f64::NEG_INFINITY, check::LARGEST)?;
        check::within("high", self.high, -check::LARGEST, f64::INFINITY)?;
        if self.low > self.high {
            return Err(Error::invalid(
                "low",
                format!("is {}, which is above high, {}", self.low, self.high),
            ));
        }
        check::not_negative("compliance", self.compliance)?;
        check::damping_time("damping_time", self.damping_time)
    }
}

/// How well a joint holds, and what it carries.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct JointState {
    /// Bytes of this struct that were filled in.
    pub size: u32,
    /// Zero.
    pub reserved: u32,
    /// How far apart the frames' origins are now, along the held axes, in m. Zero for a spring.
    pub gap: f64,
    /// How far the frames are turned apart now, about the held axes, in rad, for small angles.
    pub angular_gap: f64,
    /// On the second body, motor and stops included, in N, world axes: the mean over the latest step.
    pub force: Vec3,
    /// Likewise, about the second frame's origin, in N m.
    pub torque: Vec3,
}

/// The state of a joint's free axis. Units are as for `SpookMotorDesc`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct AxisState {
    /// Bytes of this struct that were filled in.
    pub size: u32,
    /// Zero.
    pub reserved: u32,
    /// From the bodies' poses now.
    pub coordinate: f64,
    /// From the bodies' velocities now, which are the means over the latest step.
    pub speed: f64,
    /// The motor's effort on the second body: the mean over the latest step.
    pub motor_effort: f64,
    /// The stops' effort on the second body: the mean over the latest step.
    pub range_effort: f64,
}
