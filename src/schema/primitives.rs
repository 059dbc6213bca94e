//! The small types that descriptors nest by value. Their layouts never change.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

/// Leaves a value to Spook, where its field allows that. As a damping time it is two time steps, which damps a stiff
/// constraint critically at any step.
pub const AUTOMATIC: f64 = -1.0;

/// A point or a vector. The field that holds it gives its unit and axes.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable, Serialize, Deserialize)]
pub struct Vec3 {
    /// Along the first axis.
    pub x: f64,
    /// Along the second axis.
    pub y: f64,
    /// Along the third axis.
    pub z: f64,
}

/// A rotation, as a quaternion. Inputs are normalised, and must not be zero.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable, Serialize, Deserialize)]
pub struct Quat {
    /// The axis's x times sin(angle / 2).
    pub x: f64,
    /// The axis's y times sin(angle / 2).
    pub y: f64,
    /// The axis's z times sin(angle / 2).
    pub z: f64,
    /// cos(angle / 2).
    pub w: f64,
}

/// Where a frame is in its parent frame.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable, Serialize, Deserialize)]
pub struct Pose {
    /// The frame's origin, in m. Each coordinate is within 1e9.
    pub position: Vec3,
    /// The rotation that takes the parent's axes to the frame's.
    pub orientation: Quat,
}

impl Vec3 {
    pub(crate) const fn new(x: f64, y: f64, z: f64) -> Self {
        Self { x, y, z }
    }
}

impl Default for Quat {
    fn default() -> Self {
        Self { x: 0.0, y: 0.0, z: 0.0, w: 1.0 }
    }
}
