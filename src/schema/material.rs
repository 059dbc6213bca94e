//! What colliders are made of.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

use super::{AUTOMATIC, Result, check, size_field};

/// A material. Where two meet, friction and restitution are the geometric means of theirs, compliance is
/// the arithmetic mean, and the damping time is the longer.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable, Serialize, Deserialize)]
pub struct MaterialDesc {
    /// Bytes in this struct, set by `spook_material_desc_init`.
    pub size: u32,
    /// Must be zero.
    pub reserved: u32,
    /// Coulomb's coefficient, without unit: 0 to 100. Default 0.5.
    pub friction: f64,
    /// Rebound speed over impact speed: 0 to 1. Default 0. Impacts under 0.2 m/s do not rebound.
    pub restitution: f64,
    /// In kg/m^3, for bodies whose mass is not given: 1e-6 to 1e9. Default 1000.
    pub density: f64,
    /// Overlap per force at each contact point, in m/N: 0 or more. Default 1e-9.
    pub compliance: f64,
    /// Damping coefficient times compliance, in s: 0 or more, or `SPOOK_AUTOMATIC`, the default. A contact
    /// uses at least a quarter of the time step, since it would chatter with less.
    pub damping_time: f64,
    /// The host's own. Default 0.
    pub user_data: u64,
}

impl Default for MaterialDesc {
    fn default() -> Self {
        Self {
            size: size_field::<Self>(),
            reserved: 0,
            friction: 0.5,
            restitution: 0.0,
            density: 1000.0,
            compliance: 1e-9,
            damping_time: AUTOMATIC,
            user_data: 0,
        }
    }
}

impl MaterialDesc {
    pub(crate) fn validate(&self) -> Result<()> {
        check::reserved(self.reserved)?;
        check::within("friction", self.friction, 0.0, 100.0)?;
        check::within("restitution", self.restitution, 0.0, 1.0)?;
        check::within("density", self.density, 1e-6, 1e9)?;
        check::not_negative("compliance", self.compliance)?;
        check::damping_time("damping_time", self.damping_time)
    }
}
