//! Mass, centre of mass and inertia.

use std::f64::consts::PI;

use serde::{Deserialize, Serialize};

use crate::math::{Matrix, Transform, Vector, outer, point_inertia, rotated, trace};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Solid {
    pub mass: f64,
    pub center: Vector,
    /// About `center`.
    pub inertia: Matrix,
}

impl Solid {
    fn centered(mass: f64, moments: Vector) -> Self {
        Self { mass, center: Vector::ZERO, inertia: Matrix::from_diagonal(moments) }
    }

    pub(super) fn cuboid(half_extents: Vector) -> Self {
        let (mass, squares) = (8.0 * half_extents.element_product(), half_extents * half_extents);
        let sums = Vector::new(squares.y + squares.z, squares.z + squares.x, squares.x + squares.y);
        Self::centered(mass, sums * (mass / 3.0))
    }

    pub(super) fn cylinder(radius: f64, half_length: f64) -> Self {
        let mass = 2.0 * PI * radius * radius * half_length;
        let across = radius * radius / 4.0 + half_length * half_length / 3.0;
        Self::centered(mass, Vector::new(across, across, radius * radius / 2.0) * mass)
    }

    pub(super) fn capsule(radius: f64, half_length: f64) -> Self {
        let mass = 4.0 / 3.0 * PI * radius * radius * radius;
        let along = 0.4 * radius * radius;
        // Each half ball has its centre of mass 3 r / 8 beyond the end of the straight part.
        let across = along + half_length * (half_length + 0.75 * radius);
        Self::centered(mass, Vector::new(across, across, along) * mass)
            .plus(Self::cylinder(radius, half_length))
    }

    pub(super) fn cone(radius: f64, half_length: f64) -> Self {
        let mass = 2.0 / 3.0 * PI * radius * radius * half_length;
        let across = 0.15 * (radius * radius + half_length * half_length);
        let moments = Vector::new(across, across, 0.3 * radius * radius) * mass;
        Self { center: Vector::Z * (-half_length / 2.0), ..Self::centered(mass, moments) }
    }

    /// From the integrals of 1, x and x x' over the volume.
    pub(super) fn from_moments(mass: f64, first_moment: Vector, second_moment: Matrix) -> Self {
        let center = first_moment / mass;
        let inertia = Matrix::IDENTITY * trace(second_moment) - second_moment - point_inertia(center) * mass;
        Self { mass, center, inertia }
    }

    /// Stretched along its axes, at the same density.
    pub(super) fn scaled(self, scale: Vector) -> Self {
        let (growth, stretch) = (scale.element_product().abs(), Matrix::from_diagonal(scale));
        let second_moment = Matrix::IDENTITY * (trace(self.inertia) / 2.0) - self.inertia;
        let stretched = stretch * second_moment * stretch * growth;
        Self {
            center: self.center * scale,
            ..Self::from_moments(self.mass * growth, Vector::ZERO, stretched)
        }
    }

    /// Of a closed mesh, as a sum of tetrahedra with their apex at `inside`.
    pub(super) fn mesh(inside: Vector, triangles: impl Iterator<Item = [Vector; 3]>) -> Self {
        let (mut mass, mut first_moment, mut second_moment) = (0.0, Vector::ZERO, Matrix::ZERO);
        for triangle in triangles {
            let [a, b, c] = triangle.map(|corner| corner - inside);
            let (volume, sum) = (a.dot(b.cross(c)).abs() / 6.0, a + b + c);
            mass += volume;
            first_moment += sum * (volume / 4.0);
            second_moment += (outer(a, a) + outer(b, b) + outer(c, c) + outer(sum, sum)) * (volume / 20.0);
        }
        let solid = Self::from_moments(mass, first_moment, second_moment);
        Self { center: inside + solid.center, ..solid }
    }

    /// A ball of this mass and density.
    pub fn ball(mass: f64, density: f64) -> Self {
        Self::capsule(libm::cbrt(0.75 * mass / (PI * density)), 0.0).with_mass(mass)
    }

    pub fn with_mass(self, mass: f64) -> Self {
        Self { mass, center: self.center, inertia: self.inertia * (mass / self.mass) }
    }

    pub fn placed(self, pose: &Transform) -> Self {
        Self { mass: self.mass, center: pose * self.center, inertia: rotated(self.inertia, pose.rotation) }
    }

    /// Both together, by the parallel-axis theorem.
    pub fn plus(self, other: Self) -> Self {
        let (mass, apart) = (self.mass + other.mass, other.center - self.center);
        Self {
            mass,
            center: self.center + apart * (other.mass / mass),
            inertia: self.inertia + other.inertia + point_inertia(apart) * (self.mass * other.mass / mass),
        }
    }
}
