//! A shape on a body.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

use super::{BodyId, MaterialId, Pose, Result, check, size_field};

/// A shape fixed to a body. A body may have any number.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable, Serialize, Deserialize)]
pub struct ColliderDesc {
    /// Bytes in this struct, set by `spook_collider_desc_init`.
    pub size: u32,
    /// Must be zero.
    pub reserved: u32,
    /// The body that carries it. It has no default, and cannot be changed later.
    pub body: BodyId,
    /// Default none, which stands for the defaults of `SpookMaterialDesc`.
    pub material: MaterialId,
    /// The shape's frame in the body frame. Default: the same frame.
    pub pose: Pose,
    /// The host's own. Default 0.
    pub user_data: u64,
}

impl Default for ColliderDesc {
    fn default() -> Self {
        Self { size: size_field::<Self>(), pose: Pose::default(), ..Self::zeroed() }
    }
}

impl ColliderDesc {
    pub(crate) fn validate(&self) -> Result<()> {
        check::reserved(self.reserved)?;
        check::pose("pose", self.pose)
    }
}
