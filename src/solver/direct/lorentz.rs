//! The algebra of the Lorentz cone x_0 >= |(x_1, x_2)|, with x_0 as a vector's x.

use crate::math::{Matrix, Vector, outer};

/// J x, with J = diag(1, -1, -1).
fn mirrored(vector: Vector) -> Vector {
    vector * Vector::new(1.0, -1.0, -1.0)
}

/// x' J x, in factors, which keeps its sign right near the boundary.
fn determinant(vector: Vector) -> f64 {
    let radius = vector.with_x(0.0).length();
    (vector.x - radius) * (vector.x + radius)
}

/// The Jordan product. Two members of the cone are complementary where it is zero.
fn product(a: Vector, b: Vector) -> Vector {
    (b * a.x + a * b.x).with_x(a.dot(b))
}

/// The x whose product with `divisor` is `dividend`.
fn quotient(dividend: Vector, divisor: Vector) -> Vector {
    let first = mirrored(divisor).dot(dividend) / determinant(divisor);
    ((dividend - divisor * first) / divisor.x).with_x(first)
}

/// The reciprocal of how far `inside` can move along `direction` within the cone; zero or less if forever.
pub(super) fn inverse_reach(inside: Vector, direction: Vector) -> f64 {
    // The larger root s of det(s inside + direction) = 0.
    let (a, b) = (determinant(inside), mirrored(inside).dot(direction));
    ((b * b - a * determinant(direction)).max(0.0).sqrt() - b) / a
}

/// Nesterov and Todd's scaling: the symmetric W with W x = W^-1 y.
#[derive(Clone, Copy, Default)]
pub(super) struct Scaling {
    forward: Matrix,
    inverse: Matrix,
    /// W x
    point: Vector,
}

impl Scaling {
    pub fn new(primal: Vector, dual: Vector) -> Self {
        let (primal_size, dual_size) = (determinant(primal).sqrt(), determinant(dual).sqrt());
        let (x, y) = (primal / primal_size, dual / dual_size);
        let middle = (y + mirrored(x)) / (2.0 * (1.0 + x.dot(y))).sqrt();
        let boost = |middle: Vector| {
            let axis = middle + Vector::X;
            outer(axis, axis / axis.x) - Matrix::from_diagonal(mirrored(Vector::ONE))
        };
        let size = (dual_size / primal_size).sqrt();
        let forward = boost(middle) * size;
        Self { forward, inverse: boost(mirrored(middle)) * (1.0 / size), point: forward * primal }
    }

    /// (W^2 + diag(extra))^-1, as W^-1 (1 + W^-1 extra W^-1)^-1 W^-1, which stays definite under rounding.
    pub fn inverse_of_square_plus(&self, extra: Vector) -> Matrix {
        let scaled = Matrix::IDENTITY + self.inverse * Matrix::from_diagonal(extra) * self.inverse;
        self.inverse * definite_inverse(scaled) * self.inverse
    }

    /// The right side r of dy + W^2 dx = r, aimed at a product of `center`, with Mehrotra's second-order
    /// term from the predicted changes.
    pub fn right_side(&self, center: f64, primal_change: Vector, dual_change: Vector) -> Vector {
        let second_order = product(self.inverse * dual_change, self.forward * primal_change);
        self.forward * (quotient(Vector::X * center - second_order, self.point) - self.point)
    }
}

/// The inverse of a matrix that is the identity plus a positive semi-definite one, by LDL'. Cofactors would
/// cancel to nothing where one eigenvalue is huge.
fn definite_inverse(matrix: Matrix) -> Matrix {
    let (a, b, c) = (matrix.x_axis, matrix.y_axis, matrix.z_axis);
    let (first, second) = (a.y / a.x, a.z / a.x);
    let middle_pivot = (b.y - first * a.y).max(1.0);
    let third = (b.z - first * a.z) / middle_pivot;
    let last_pivot = (c.z - second * a.z - third * third * middle_pivot).max(1.0);
    let (middle_row, last_row) =
        (Vector::new(-first, 1.0, 0.0), Vector::new(first * third - second, -third, 1.0));
    outer(Vector::X, Vector::X / a.x)
        + outer(middle_row, middle_row / middle_pivot)
        + outer(last_row, last_row / last_pivot)
}
