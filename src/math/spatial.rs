//! A linear and an angular part, side by side.

use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

use serde::{Deserialize, Serialize};

use super::Vector;

/// A velocity, a force or an impulse of a rigid body, or a row of a Jacobian.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Spatial {
    pub linear: Vector,
    pub angular: Vector,
}

impl Spatial {
    pub const ZERO: Self = Self { linear: Vector::ZERO, angular: Vector::ZERO };

    #[inline(always)]
    pub fn new(linear: Vector, angular: Vector) -> Self {
        Self { linear, angular }
    }

    /// A force or impulse that acts at `arm` from the reference point.
    #[inline(always)]
    pub fn at(arm: Vector, linear: Vector) -> Self {
        Self { linear, angular: arm.cross(linear) }
    }

    /// For a velocity: that of the point at `arm` from the reference point.
    #[inline(always)]
    pub fn of_point(self, arm: Vector) -> Vector {
        self.linear + self.angular.cross(arm)
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> f64 {
        self.linear.dot(other.linear) + self.angular.dot(other.angular)
    }

    pub fn is_finite(self) -> bool {
        self.linear.is_finite() && self.angular.is_finite()
    }
}

impl From<Spatial> for [f64; 6] {
    #[inline(always)]
    fn from(Spatial { linear, angular }: Spatial) -> Self {
        [linear.x, linear.y, linear.z, angular.x, angular.y, angular.z]
    }
}

impl From<[f64; 6]> for Spatial {
    #[inline(always)]
    fn from(values: [f64; 6]) -> Self {
        Self::new(Vector::from_slice(&values[..3]), Vector::from_slice(&values[3..]))
    }
}

impl Add for Spatial {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::new(self.linear + other.linear, self.angular + other.angular)
    }
}

impl Sub for Spatial {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::new(self.linear - other.linear, self.angular - other.angular)
    }
}

impl Mul<f64> for Spatial {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f64) -> Self {
        Self::new(self.linear * factor, self.angular * factor)
    }
}

impl Neg for Spatial {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self::new(-self.linear, -self.angular)
    }
}

impl AddAssign for Spatial {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Spatial {
    #[inline(always)]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
