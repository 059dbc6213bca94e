//! Six velocities with a mass matrix.

use crate::linalg::{Six, Tile};
use crate::math::{Matrix, Spatial, Vector};

/// A mass matrix or its inverse: a number times the identity, and then a symmetric 3 x 3 matrix.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mass {
    pub linear: f64,
    pub angular: Matrix,
}

impl Mass {
    #[inline(always)]
    pub fn times(&self, vector: Spatial) -> Spatial {
        Spatial::new(vector.linear * self.linear, self.angular * vector.angular)
    }

    /// x' A x
    #[inline(always)]
    pub fn square(&self, Spatial { linear, angular: Vector { x, y, z } }: Spatial) -> f64 {
        let Matrix { x_axis, y_axis, z_axis } = self.angular;
        let first = x * (x * x_axis.x + y * (2.0 * x_axis.y) + z * (2.0 * x_axis.z));
        let second = y * (y * y_axis.y + z * (2.0 * y_axis.z));
        (linear.length_squared() * self.linear + z * z * z_axis.z) + (first + second)
    }

    #[inline(always)]
    pub fn diagonal(&self) -> Six {
        let Self { linear, angular } = *self;
        [linear, linear, linear, angular.x_axis.x, angular.y_axis.y, angular.z_axis.z]
    }

    #[inline(always)]
    pub fn tile(&self) -> Tile {
        let mut tile = Tile::default();
        self.write(&mut tile);
        tile
    }

    /// Into a tile of zeros.
    #[inline(always)]
    pub fn write(&self, tile: &mut Tile) {
        for index in 0..3 {
            tile[index][index] = self.linear;
            self.angular.col(index).write_to_slice(&mut tile[index + 3][3..]);
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Block {
    pub mass: Mass,
    pub inverse_mass: Mass,
    pub momentum: Six,
}

impl Block {
    #[inline(always)]
    pub fn new(mass: f64, inertia: Matrix, momentum: Spatial) -> Self {
        Self {
            mass: Mass { linear: mass, angular: inertia },
            inverse_mass: Mass { linear: 1.0 / mass, angular: inertia.inverse() },
            momentum: momentum.into(),
        }
    }
}
