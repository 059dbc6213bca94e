//! Rotations, and conversion to and from the C API's plain types.

use std::f64::consts::TAU;

use super::{Rotation, Transform, Vector};
use crate::schema::{Pose, Quat, Vec3};

/// `rotation`, turned further by the world-frame rotation vector `angle` (the exponential map).
#[inline(always)]
pub fn turned(rotation: Rotation, angle: Vector) -> Rotation {
    if angle.length_squared() == 0.0 { rotation } else { turn(angle) * rotation }
}

/// The rotation by the rotation vector `angle`.
#[inline(always)]
pub fn turn(angle: Vector) -> Rotation {
    let squared = angle.length_squared() / 4.0;
    // Below this, the series are exact to rounding.
    let (sinc, cosine) = if squared < 1e-3 {
        (
            1.0 - squared * (1.0 / 6.0 - squared * (1.0 / 120.0 - squared * (1.0 / 5040.0))),
            1.0 - squared * (0.5 - squared * (1.0 / 24.0 - squared * (1.0 / 720.0))),
        )
    } else {
        let half = squared.sqrt();
        let (sine, cosine) = libm::sincos(half);
        (sine / half, cosine)
    };
    let vector = angle * (sinc / 2.0);
    Rotation::from_xyzw(vector.x, vector.y, vector.z, cosine)
}

/// The same angle, between -pi and pi.
#[inline(always)]
pub fn wrap_angle(angle: f64) -> f64 {
    if angle.abs() <= TAU / 2.0 { angle } else { angle - TAU * libm::round(angle / TAU) }
}

impl From<Vec3> for Vector {
    #[inline]
    fn from(Vec3 { x, y, z }: Vec3) -> Self {
        Self { x, y, z }
    }
}

impl From<Vector> for Vec3 {
    #[inline]
    fn from(Vector { x, y, z }: Vector) -> Self {
        Self { x, y, z }
    }
}

impl From<Quat> for Rotation {
    /// A unit quaternion keeps its bits, so that reading a pose and setting it again changes nothing.
    #[inline]
    fn from(Quat { x, y, z, w }: Quat) -> Self {
        let rotation = Self::from_xyzw(x, y, z, w);
        if (rotation.length_squared() - 1.0).abs() < 1e-14 { rotation } else { rotation.normalize() }
    }
}

impl From<Rotation> for Quat {
    #[inline]
    fn from(rotation: Rotation) -> Self {
        Self { x: rotation.x, y: rotation.y, z: rotation.z, w: rotation.w }
    }
}

impl From<Pose> for Transform {
    #[inline]
    fn from(pose: Pose) -> Self {
        Self::from_parts(pose.position.into(), pose.orientation.into())
    }
}

impl From<Transform> for Pose {
    #[inline]
    fn from(transform: Transform) -> Self {
        Self { position: transform.translation.into(), orientation: transform.rotation.into() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turning_agrees_with_axis_and_angle_on_both_sides_of_the_series() {
        let axis = Vector::new(2.0, -3.0, 6.0) / 7.0;
        for angle in [1e-9, 0.01, 0.0632, 0.0633, 1.0, 4.0] {
            let error = turned(Rotation::IDENTITY, axis * angle) - Rotation::from_axis_angle(axis, angle);
            assert!(error.length() < 1e-15, "{angle}: {error}");
        }
    }
}
