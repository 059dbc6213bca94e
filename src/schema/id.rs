//! Ids. Each kind has a type of its own, so that C compilers catch a mix-up.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

pub trait Id: Copy {
    /// Stored in the id, since bindings without types can still mix kinds up.
    const KIND: u64;
    const NOUN: &'static str;

    fn from_bits(bits: u64) -> Self;
    fn bits(self) -> u64;

    fn is_none(self) -> bool {
        self.bits() == 0
    }
}

/// The id of a material. It goes stale when the material is destroyed.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize, Deserialize)]
pub struct MaterialId {
    /// Opaque. Zero means none.
    pub bits: u64,
}

/// The id of a body. It goes stale when the body is destroyed.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize, Deserialize)]
pub struct BodyId {
    /// Opaque. Zero means none.
    pub bits: u64,
}

/// The id of a collider. It goes stale when the collider is destroyed.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize, Deserialize)]
pub struct ColliderId {
    /// Opaque. Zero means none.
    pub bits: u64,
}

/// The id of a joint. It goes stale when the joint is destroyed.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize, Deserialize)]
pub struct JointId {
    /// Opaque. Zero means none.
    pub bits: u64,
}

macro_rules! implement_id {
    ($type:ty, $kind:literal, $noun:literal) => {
        impl Id for $type {
            const KIND: u64 = $kind;
            const NOUN: &'static str = $noun;

            fn from_bits(bits: u64) -> Self {
                Self { bits }
            }

            fn bits(self) -> u64 {
                self.bits
            }
        }
    };
}

implement_id!(MaterialId, 1, "material");
implement_id!(BodyId, 2, "body");
implement_id!(ColliderId, 3, "collider");
implement_id!(JointId, 4, "joint");
