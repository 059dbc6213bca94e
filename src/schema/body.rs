//! Bodies, their mass and the forces held on them.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

use super::{Pose, Quat, Result, Treatment, Vec3, check, code, size_field};

/// What moves a body.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Motion {
    /// Forces, joints and contacts.
    Dynamic = 0,
    /// Nothing. Its velocities are always zero.
    Static = 1,
    /// The host, by velocities or targets. Nothing can push it back.
    Kinematic = 2,
}

impl Motion {
    pub(crate) const ALL: [Self; 3] = [Self::Dynamic, Self::Static, Self::Kinematic];
}

/// A rigid body.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct BodyDesc {
    /// Bytes in this struct, set by `spook_body_desc_init`.
    pub size: u32,
    /// What moves it. Default `SPOOK_MOTION_DYNAMIC`.
    pub motion: code::Motion,
    /// The body frame in the world. Default: at the origin, not turned.
    pub pose: Pose,
    /// Of the centre of mass, in m/s, world axes. Default zero. If the centre of mass later moves within
    /// the body, this changes so that every point of the body keeps its velocity.
    pub velocity: Vec3,
    /// In rad/s, world axes. Default zero.
    pub angular_velocity: Vec3,
    /// In kg: 1e-9 to 1e15, or 0, the default, to take it from the colliders' volumes and densities
    /// (1 kg while there are none).
    pub mass: f64,
    /// The principal moments about the centre of mass, in kg m^2, each at least 1e-18. Default all zero:
    /// inertia and centre of mass come from the colliders, scaled to `mass` if that is given. Without
    /// colliders the inertia is then that of a ball of density 1000 kg/m^3.
    pub inertia: Vec3,
    /// The principal axes in the body frame, if `inertia` is given. Default: the body's own axes.
    pub inertia_orientation: Quat,
    /// In m, body frame, if `inertia` is given or there are no colliders. Default: the body's origin.
    pub center_of_mass: Vec3,
    /// Bodies with the same non-zero group never collide with each other. Default 0.
    pub group: u32,
    /// 0 keeps the body awake, and with it all that it is joined to or touches. Default 1.
    pub may_sleep: code::Bool,
    /// The kind of solver for its contacts and joints. Default `SPOOK_TREATMENT_AUTOMATIC`.
    pub treatment: code::Treatment,
    /// Must be zero.
    pub reserved: u32,
    /// The host's own. Default 0.
    pub user_data: u64,
}

impl Default for BodyDesc {
    fn default() -> Self {
        Self {
            size: size_field::<Self>(),
            pose: Pose::default(),
            inertia_orientation: Quat::default(),
            may_sleep: 1,
            ..Self::zeroed()
        }
    }
}

impl BodyDesc {
    /// The least and the most of a principal moment, in kg m^2.
    pub(crate) const MOMENTS: (f64, f64) = (1e-18, check::LARGEST * check::LARGEST);

    pub(crate) fn validate(&self) -> Result<Motion> {
        check::pose("pose", self.pose)?;
        check::vector("velocity", self.velocity)?;
        check::vector("angular_velocity", self.angular_velocity)?;
        if self.mass != 0.0 {
            check::mass("mass", self.mass)?;
        }
        if self.gives_inertia() {
            check::vector_within("inertia", self.inertia, Self::MOMENTS.0, Self::MOMENTS.1)?;
        }
        check::rotation("inertia_orientation", self.inertia_orientation)?;
        check::point("center_of_mass", self.center_of_mass)?;
        check::boolean("may_sleep", self.may_sleep)?;
        Treatment::from_number(self.treatment)?;
        check::reserved(self.reserved)?;
        check::one_of("motion", self.motion, &Motion::ALL, |motion| motion as u32)
    }

    pub(crate) fn gives_inertia(&self) -> bool {
        self.inertia != Vec3::default()
    }
}

/// The mass that a body has now, whether given or worked out from its colliders. Static and kinematic
/// bodies take none from colliders.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct MassProperties {
    /// Bytes of this struct that were filled in.
    pub size: u32,
    /// Zero.
    pub reserved: u32,
    /// In kg.
    pub mass: f64,
    /// In m, body frame.
    pub center_of_mass: Vec3,
    /// The rows of the inertia tensor about the centre of mass, in kg m^2, body axes.
    pub inertia: [Vec3; 3],
}

/// The axes in which a held force is given.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ForceFrame {
    /// The world's: it keeps its direction, as wind does.
    World = 0,
    /// The body's: it turns with the body, as thrust does.
    Body = 1,
}

/// A force and a torque that act on a body in every step until they are changed.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct HeldForceDesc {
    /// Bytes in this struct, set by `spook_held_force_desc_init`.
    pub size: u32,
    /// The axes of `force` and `torque`. Default `SPOOK_FORCE_FRAME_WORLD`.
    pub frame: code::ForceFrame,
    /// In N. Default zero.
    pub force: Vec3,
    /// In N m. Default zero.
    pub torque: Vec3,
    /// From the centre of mass to where `force` acts, in m, body axes. Default zero.
    pub offset: Vec3,
}

impl Default for HeldForceDesc {
    fn default() -> Self {
        Self { size: size_field::<Self>(), ..Self::zeroed() }
    }
}

impl HeldForceDesc {
    pub(crate) fn validate(&self) -> Result<()> {
        check::one_of("frame", self.frame, &[ForceFrame::World, ForceFrame::Body], |frame| frame as u32)?;
        check::vector("force", self.force)?;
        check::vector("torque", self.torque)?;
        check::point("offset", self.offset)
    }
}
