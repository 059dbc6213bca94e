//! What acts on a joint's axis. A free axis can have one controller of each kind, all at once.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

use super::joint::JOINT_COMPLIANCE;
use super::{AUTOMATIC, Error, Result, check, code, size_field};

/// The order of its variants is part of the stored formats.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Controller {
    Motor(MotorDesc),
    Range(RangeDesc),
    Lock(LockDesc),
    Servo(ServoDesc),
    Friction(FrictionDesc),
}

impl Controller {
    pub(crate) fn validate(&self) -> Result<()> {
        match self {
            Self::Motor(motor) => motor.validate(),
            Self::Range(range) => range.validate(),
            Self::Lock(lock) => lock.validate(),
            Self::Servo(servo) => servo.validate(),
            Self::Friction(friction) => friction.validate(),
        }
    }
}

fn check_efforts(min_effort: f64, max_effort: f64) -> Result<()> {
    check::within("max_effort", max_effort, 0.0, f64::INFINITY)?;
    check::within("min_effort", min_effort, f64::NEG_INFINITY, 0.0)
}

/// The elasticity of one axis. A held axis gives as `stiffness` and `damping` say if either is above 0, and
/// otherwise as `compliance` and `damping_time` do. On a free axis, `stiffness` and `damping` are a spring and
/// a damper. Units are those of `SpookAxis`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct AxisDesc {
    /// Bytes in this struct, set by `spook_axis_desc_init`.
    pub size: u32,
    /// Must be zero.
    pub reserved: u32,
    /// For a held axis, in m/N or rad/(N m): 0 or more, or `SPOOK_AUTOMATIC`, the default, for the joint's.
    pub compliance: f64,
    /// For a held axis, in s: 0 or more, or `SPOOK_AUTOMATIC`, the default, for the joint's.
    pub damping_time: f64,
    /// In N/m or N m/rad: 0 or more. Default 0.
    pub stiffness: f64,
    /// In N s/m or N m s/rad: 0 or more. Default 0.
    pub damping: f64,
    /// For a free axis: the coordinate at which the spring has no force. Default 0.
    pub rest: f64,
    /// For a free axis: the host's own effort, which acts in every step until it is changed. Default 0.
    pub effort: f64,
}

impl Default for AxisDesc {
    fn default() -> Self {
        Self { size: size_field::<Self>(), compliance: AUTOMATIC, damping_time: AUTOMATIC, ..Self::zeroed() }
    }
}

impl AxisDesc {
    pub(crate) fn validate(&self, is_free: bool) -> Result<()> {
        check::reserved(self.reserved)?;
        check::damping_time("compliance", self.compliance)?;
        check::damping_time("damping_time", self.damping_time)?;
        check::not_negative("stiffness", self.stiffness)?;
        check::not_negative("damping", self.damping)?;
        check::finite("rest", self.rest)?;
        check::finite("effort", self.effort)?;
        let (unused, default, problem) = if is_free {
            (
                [("compliance", self.compliance), ("damping_time", self.damping_time)],
                AUTOMATIC,
                "is only for a held axis",
            )
        } else {
            ([("rest", self.rest), ("effort", self.effort)], 0.0, "is only for a free axis")
        };
        unused
            .iter()
            .find(|(_, value)| *value != default)
            .map_or(Ok(()), |(field, _)| Err(Error::invalid(*field, problem)))
    }
}

/// A motor that holds a speed. Units are those of `SpookAxis`. A new axis's controllers have their defaults, but
/// are not enabled. An infinite effort stands for a very large one: see `SPOOK_WARNING_KIND_CONFLICT`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct MotorDesc {
    /// Bytes in this struct, set by `spook_motor_desc_init`.
    pub size: u32,
    /// 1, the default, or 0 for no motor.
    pub enabled: code::Bool,
    /// The speed to hold. Default 0.
    pub speed: f64,
    /// The strongest effort against the axis: 0 or less. Default minus infinity.
    pub min_effort: f64,
    /// The strongest effort along the axis: 0 or more. Default infinity.
    pub max_effort: f64,
    /// Speed lost per effort, in m/(N s) or rad/(N m s): 0 or more. Default 0.
    pub compliance: f64,
    /// How far it gives while it holds its position, in m/N or rad/(N m): 0 or more. Default 1e-10.
    pub hold_compliance: f64,
    /// 1 makes a motor whose speed is 0 hold its position, as a closed valve does, whatever its `compliance`. It
    /// then slips only past its effort limits. Default 0.
    pub hold_position: code::Bool,
    /// Must be zero.
    pub reserved: u32,
}

impl Default for MotorDesc {
    fn default() -> Self {
        Self {
            size: size_field::<Self>(),
            enabled: 1,
            min_effort: f64::NEG_INFINITY,
            max_effort: f64::INFINITY,
            hold_compliance: JOINT_COMPLIANCE,
            ..Self::zeroed()
        }
    }
}

impl MotorDesc {
    fn validate(&self) -> Result<()> {
        check::boolean("enabled", self.enabled)?;
        check::finite("speed", self.speed)?;
        check_efforts(self.min_effort, self.max_effort)?;
        check::not_negative("compliance", self.compliance)?;
        check::not_negative("hold_compliance", self.hold_compliance)?;
        check::boolean("hold_position", self.hold_position)?;
        check::reserved(self.reserved)
    }
}

/// End stops, in m or rad. They may be several turns apart.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct RangeDesc {
    /// Bytes in this struct, set by `spook_range_desc_init`.
    pub size: u32,
    /// 1, the default, or 0 for no stops.
    pub enabled: code::Bool,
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
    fn validate(&self) -> Result<()> {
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

/// Holds a free axis at one coordinate. On a coupling it makes a gear, a screw or a differential. With one effort
/// limit of 0 it holds one way only, as a chain that can go slack does. Units are those of `SpookAxis`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct LockDesc {
    /// Bytes in this struct, set by `spook_lock_desc_init`.
    pub size: u32,
    /// 1, the default, or 0 for no lock.
    pub enabled: code::Bool,
    /// The coordinate to hold, if `at_present` is 0. Default 0. An axis that is elsewhere is pulled there at up to
    /// 0.3 m/s or rad/s. When a load past the effort limits makes the axis slip, this moves with it.
    pub position: f64,
    /// The whole width of the free play round `position`: 0 or more. Default 0.
    pub backlash: f64,
    /// The strongest effort against the axis: 0 or less. Default minus infinity.
    pub min_effort: f64,
    /// The strongest effort along the axis: 0 or more. Default infinity.
    pub max_effort: f64,
    /// How far it gives, in m/N or rad/(N m): 0 or more. Default 1e-10.
    pub compliance: f64,
    /// Damping coefficient times compliance, in s: 0 or more, or `SPOOK_AUTOMATIC`, the default. A lock uses at
    /// least a quarter of the time step.
    pub damping_time: f64,
    /// 1, the default, replaces `position` with the axis's present coordinate, so that there is no jolt. It
    /// always reads back as 0.
    pub at_present: code::Bool,
    /// Must be zero.
    pub reserved: u32,
}

impl Default for LockDesc {
    fn default() -> Self {
        Self {
            size: size_field::<Self>(),
            enabled: 1,
            min_effort: f64::NEG_INFINITY,
            max_effort: f64::INFINITY,
            compliance: JOINT_COMPLIANCE,
            damping_time: AUTOMATIC,
            at_present: 1,
            ..Self::zeroed()
        }
    }
}

impl LockDesc {
    fn validate(&self) -> Result<()> {
        check::boolean("enabled", self.enabled)?;
        check::finite("position", self.position)?;
        check::not_negative("backlash", self.backlash)?;
        check_efforts(self.min_effort, self.max_effort)?;
        check::not_negative("compliance", self.compliance)?;
        check::damping_time("damping_time", self.damping_time)?;
        check::boolean("at_present", self.at_present)?;
        check::reserved(self.reserved)
    }
}

/// Drives a free axis to a position, within limits of speed and effort. With a `response_time` of 0 it is a
/// time-driven constraint, which follows exactly a trajectory that the host updates before each step. Units are
/// those of `SpookAxis`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct ServoDesc {
    /// Bytes in this struct, set by `spook_servo_desc_init`.
    pub size: u32,
    /// 1, the default, or 0 for no servo.
    pub enabled: code::Bool,
    /// The coordinate to have at the end of the next step. Default 0.
    pub target: f64,
    /// The speed of the target, which moves on by it after each step. Default 0.
    pub target_speed: f64,
    /// The axis's greatest speed: 0 or more. Default infinity.
    pub max_speed: f64,
    /// The strongest effort against the axis: 0 or less. Default minus infinity.
    pub min_effort: f64,
    /// The strongest effort along the axis: 0 or more. Default infinity.
    pub max_effort: f64,
    /// The servo asks for the distance to the target over this time, in s, or over one step if that is longer: 0
    /// or more. Default 0.1. A servo that is too weak to brake within it overshoots.
    pub response_time: f64,
    /// How far it gives at rest, in m/N or rad/(N m): 0 or more. Default 1e-10.
    pub compliance: f64,
}

impl Default for ServoDesc {
    fn default() -> Self {
        Self {
            size: size_field::<Self>(),
            enabled: 1,
            max_speed: f64::INFINITY,
            min_effort: f64::NEG_INFINITY,
            max_effort: f64::INFINITY,
            response_time: 0.1,
            compliance: JOINT_COMPLIANCE,
            ..Self::zeroed()
        }
    }
}

impl ServoDesc {
    fn validate(&self) -> Result<()> {
        check::boolean("enabled", self.enabled)?;
        check::finite("target", self.target)?;
        check::finite("target_speed", self.target_speed)?;
        check::within("max_speed", self.max_speed, 0.0, f64::INFINITY)?;
        check_efforts(self.min_effort, self.max_effort)?;
        check::not_negative("response_time", self.response_time)?;
        check::not_negative("compliance", self.compliance)
    }
}

/// Dry friction on a free axis, of at most `effort` + `load_factor` times the bearing load. That load is the size
/// of the joint's force: for a linear axis only the part across the held axes, and for a coupling zero. Below the
/// limit nothing creeps.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct FrictionDesc {
    /// Bytes in this struct, set by `spook_friction_desc_init`.
    pub size: u32,
    /// 1, the default, or 0 for no friction.
    pub enabled: code::Bool,
    /// In N or N m: 0 or more. Default 0.
    pub effort: f64,
    /// On a linear axis, Coulomb's coefficient. On an angular one, that times the bearing's radius, in m. 0 or
    /// more. Default 0.
    pub load_factor: f64,
}

impl Default for FrictionDesc {
    fn default() -> Self {
        Self { size: size_field::<Self>(), enabled: 1, ..Self::zeroed() }
    }
}

impl FrictionDesc {
    fn validate(&self) -> Result<()> {
        check::boolean("enabled", self.enabled)?;
        check::not_negative("effort", self.effort)?;
        check::not_negative("load_factor", self.load_factor)
    }
}
