//! Many bodies at once: copies of a pattern, fills, inlets and outlets.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

use super::{BodyId, Pose, Result, Vec3, check, code, size_field};

/// Where one copy of a body goes, and how it differs from the pattern.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct CopyDesc {
    /// Bytes in this struct, set by `spook_copy_desc_init`.
    pub size: u32,
    /// Must be zero.
    pub reserved: u32,
    /// The body frame in the world. Default: at the origin, not turned.
    pub pose: Pose,
    /// Of the centre of mass, in m/s, world axes. Default zero.
    pub velocity: Vec3,
    /// In rad/s, world axes. Default zero.
    pub angular_velocity: Vec3,
    /// Its size over the pattern's, at the same density: 0.001 to 1000. Default 1.
    pub scale: f64,
    /// The host's own. Default 0.
    pub user_data: u64,
}

impl Default for CopyDesc {
    fn default() -> Self {
        Self { size: size_field::<Self>(), pose: Pose::default(), scale: 1.0, ..Self::zeroed() }
    }
}

impl CopyDesc {
    pub(crate) fn validate(&self) -> Result<()> {
        check::reserved(self.reserved)?;
        check::pose("pose", self.pose)?;
        check::vector("velocity", self.velocity)?;
        check::vector("angular_velocity", self.angular_velocity)?;
        check::within("scale", self.scale, 1e-3, 1e3)
    }
}

/// How to fill a region with copies of a body.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct FillDesc {
    /// Bytes in this struct, set by `spook_fill_desc_init`.
    pub size: u32,
    /// Must be zero.
    pub reserved: u32,
    /// The body to copy, with its user data. It has no default.
    pub pattern: BodyId,
    /// Of the region's shape, in the world. Default: at the origin, not turned.
    pub pose: Pose,
    /// Of that shape, as a collider's. Default 1.
    pub scale: Vec3,
    /// How many to make, or 0, the default, for as many as fit.
    pub count: u64,
    /// The same seed gives the same places, turns and sizes. Default 0.
    pub seed: u64,
    /// Sizes are spread evenly to this share above and below the pattern's: 0 to 0.9. Default 0.
    pub size_spread: f64,
    /// In m/s, in the region's axes. Default zero.
    pub velocity: Vec3,
}

impl Default for FillDesc {
    fn default() -> Self {
        let scale = Vec3::new(1.0, 1.0, 1.0);
        Self { size: size_field::<Self>(), pose: Pose::default(), scale, ..Self::zeroed() }
    }
}

impl FillDesc {
    pub(crate) fn validate(&self) -> Result<()> {
        check::reserved(self.reserved)?;
        check::pose("pose", self.pose)?;
        check_spread_and_velocity(self.size_spread, self.velocity)
    }
}

fn check_spread_and_velocity(size_spread: f64, velocity: Vec3) -> Result<()> {
    check::within("size_spread", size_spread, 0.0, 0.9)?;
    check::vector_within("velocity", velocity, -1e3, 1e3)
}

/// A convex sensor in which bodies appear: new ones, and those that outlets send. Each gets a random place where it
/// touches nothing, with its middle in the sensor. While there is none, the inlet waits.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct InletDesc {
    /// Bytes in this struct, set by `spook_inlet_desc_init`.
    pub size: u32,
    /// 0 makes the collider a plain sensor again. Default 1.
    pub enabled: code::Bool,
    /// The body to make copies of, as it is now. The inlet needs it no further, and reads back none. None, the default,
    /// keeps the pattern that the inlet has.
    pub pattern: BodyId,
    /// New bodies each second: 0, the default, to 1e6.
    pub rate: f64,
    /// It makes no more once `SpookFlowState.made` has reached this, unless it is 0, the default.
    pub count: u64,
    /// As in `SpookFillDesc`. Default 0.
    pub seed: u64,
    /// Likewise. Default 0.
    pub size_spread: f64,
    /// Of the bodies that appear, in m/s, relative to the sensor and in its axes. Default zero.
    pub velocity: Vec3,
}

impl Default for InletDesc {
    fn default() -> Self {
        Self { size: size_field::<Self>(), enabled: 1, ..Self::zeroed() }
    }
}

impl InletDesc {
    pub(crate) fn validate(&self) -> Result<()> {
        check::boolean("enabled", self.enabled)?;
        check::within("rate", self.rate, 0.0, 1e6)?;
        check_spread_and_velocity(self.size_spread, self.velocity)
    }
}

/// A sensor that takes out the dynamic bodies without joints that it sensed in the latest step, those nearest to its
/// origin first.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct OutletDesc {
    /// Bytes in this struct, set by `spook_outlet_desc_init`.
    pub size: u32,
    /// 0 makes the collider a plain sensor again. Default 1.
    pub enabled: code::Bool,
    /// None, the default, destroys what it takes. Otherwise each goes to one of this body's inlets whose `mask` has one
    /// of its groups, and stays where it is until such an inlet has room. The outlet goes with this body.
    pub destination: BodyId,
    /// The most that it takes each second: 0 or more. Default infinity.
    pub rate: f64,
}

impl Default for OutletDesc {
    fn default() -> Self {
        Self { size: size_field::<Self>(), enabled: 1, rate: f64::INFINITY, ..Self::zeroed() }
    }
}

impl OutletDesc {
    pub(crate) fn validate(&self) -> Result<()> {
        check::boolean("enabled", self.enabled)?;
        check::within("rate", self.rate, 0.0, f64::INFINITY)
    }
}

/// The bodies that have passed through a sensor since it became an inlet or an outlet.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct FlowState {
    /// Bytes of this struct that were filled in.
    pub size: u32,
    /// Zero.
    pub reserved: u32,
    /// New ones, as an inlet.
    pub made: u64,
    /// From outlets, as an inlet.
    pub received: u64,
    /// As an outlet.
    pub taken: u64,
    /// The mass of those, in kg.
    pub taken_mass: f64,
}

/// What an inlet or an outlet remembers from step to step. It is part of the stored formats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FlowProgress {
    pub made: u64,
    pub received: u64,
    pub taken: u64,
    pub taken_mass: f64,
    /// Of its dice.
    pub throws: u64,
    /// The bodies, and the share of one, that the rates allow and that have yet to pass.
    pub inlet_credit: f64,
    pub outlet_credit: f64,
}

impl FlowProgress {
    pub(crate) fn validate(&self) -> Result<()> {
        check::within("taken_mass", self.taken_mass, 0.0, f64::INFINITY)?;
        check::not_negative("inlet_credit", self.inlet_credit)?;
        check::within("outlet_credit", self.outlet_credit, 0.0, f64::INFINITY)
    }
}
