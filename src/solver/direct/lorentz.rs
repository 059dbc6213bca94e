//! The algebra of the Lorentz cone x_0 >= |(x_1, x_2)|, with x_0 as a vector's x.

use crate::math::{Matrix, Vector};

/// J x, with J = diag(1, -1, -1).
#[inline(always)]
fn mirrored(vector: Vector) -> Vector {
    vector * Vector::new(1.0, -1.0, -1.0)
}

/// x' J x, in factors, which keeps its sign right near the boundary.
#[inline(always)]
fn determinant(vector: Vector) -> f64 {
    let radius = vector.with_x(0.0).length();
    (vector.x - radius) * (vector.x + radius)
}

/// The Jordan product. Two members of the cone are complementary where it is zero.
#[inline(always)]
fn product(a: Vector, b: Vector) -> Vector {
    (b * a.x + a * b.x).with_x(a.dot(b))
}

/// A point inside the cone, with its determinant.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Inside {
    pub point: Vector,
    determinant: f64,
}

impl Inside {
    pub fn new(point: Vector) -> Self {
        Self { point, determinant: determinant(point) }
    }

    /// The larger of `least` and the reciprocal of how far it can move along `direction` within the cone.
    #[inline(always)]
    pub fn inverse_reach(&self, direction: Vector, least: f64) -> f64 {
        let end = self.point * least + direction;
        if end.x >= 0.0 && mirrored(end).dot(end) >= 0.0 {
            return least;
        }
        // The larger root s of det(s point + direction) = 0.
        let (a, b) = (self.determinant, mirrored(self.point).dot(direction));
        least.max(((b * b - a * determinant(direction)).max(0.0).sqrt() - b) / a)
    }

    /// The x whose product with it is `dividend`.
    #[inline(always)]
    fn quotient(&self, dividend: Vector) -> Vector {
        let first = mirrored(self.point).dot(dividend) / self.determinant;
        ((dividend - self.point * first) * (1.0 / self.point.x)).with_x(first)
    }
}

/// Nesterov and Todd's scaling: the symmetric W with W x = W^-1 y. Its square is size^2 (2 w w' - J), where det w = 1.
#[derive(Clone, Copy, Default)]
pub(super) struct Scaling {
    size: f64,
    /// w
    middle: Vector,
    /// 1 / (1 + w_0)
    share: f64,
    /// W x
    scaled: Inside,
}

impl Scaling {
    #[inline(always)]
    pub fn new(primal: Inside, dual: Inside) -> Self {
        let (primal_size, dual_size) = (primal.determinant.sqrt(), dual.determinant.sqrt());
        let inverse_primal_size = 1.0 / primal_size;
        let (x, y) = (primal.point * inverse_primal_size, dual.point * (1.0 / dual_size));
        let middle = (y + mirrored(x)) * (1.0 / (2.0 * (1.0 + x.dot(y))).sqrt());
        let (size, share) = ((dual_size * inverse_primal_size).sqrt(), 1.0 / (1.0 + middle.x));
        let point = boost(middle, share, primal.point) * size;
        Self { size, middle, share, scaled: Inside { point, determinant: primal_size * dual_size } }
    }

    /// (W^2 + diag(extra))^-1. The last two rows are eliminated first, by Sherman and Morrison's formula. With
    /// det w = 1, every pivot is then a sum of positive terms, so it stays definite however near the boundary w is.
    #[inline(always)]
    pub fn inverse_of_square_plus(&self, extra: Vector) -> Matrix {
        let (w, squared) = (self.middle, self.size * self.size);
        let (soft_y, soft_z) = (1.0 / (extra.y + squared), 1.0 / (extra.z + squared));
        let (y, z) = (2.0 * w.y * soft_y, 2.0 * w.z * soft_z);
        let share = 1.0 / (1.0 + squared * (y * w.y + z * w.z));
        let first = 1.0 / (extra.x + squared * share * (1.0 + y * w.y * extra.y + z * w.z * extra.z));
        let (lean_y, lean_z) = (squared * share * w.x * y, squared * share * w.x * z);
        let (xy, xz, yz) =
            (-lean_y * first, -lean_z * first, lean_y * lean_z * first - 0.5 * squared * share * y * z);
        Matrix::from_cols(
            Vector::new(first, xy, xz),
            Vector::new(xy, soft_y * share * (1.0 + squared * z * w.z) - lean_y * xy, yz),
            Vector::new(xz, yz, soft_z * share * (1.0 + squared * y * w.y) - lean_z * xz),
        )
    }

    /// The right side r of dy + W^2 dx = r, aimed at a product of `center`, with Mehrotra's second-order
    /// term from the predicted changes.
    #[inline(always)]
    pub fn right_side(&self, center: f64, primal_change: Vector, dual_change: Vector) -> Vector {
        let Self { size, middle, share, scaled } = *self;
        let second_order =
            product(boost(mirrored(middle), share, dual_change), boost(middle, share, primal_change));
        boost(middle, share, scaled.quotient(Vector::X * center - second_order) - scaled.point) * size
    }
}

/// The hyperbolic rotation that takes (1, 0, 0) to `middle`. With that mirrored, it is the inverse.
#[inline(always)]
fn boost(middle: Vector, share: f64, vector: Vector) -> Vector {
    let axis = middle + Vector::X;
    axis * (axis.dot(vector) * share) - mirrored(vector)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::math::strategies::vector;

    fn inside() -> impl Strategy<Value = Inside> {
        (vector(2.0), 0.05..2.0)
            .prop_map(|(point, depth)| Inside::new(point.with_x(point.with_x(0.0).length() + depth)))
    }

    proptest! {
        /// W^2 x = y, by the scaling's definition.
        #[test]
        fn the_inverse_takes_the_dual_to_the_primal(primal in inside(), dual in inside(), extra in vector(3.0)) {
            let inverse = Scaling::new(primal, dual).inverse_of_square_plus(extra.abs());
            prop_assert!((inverse * (dual.point + extra.abs() * primal.point)).abs_diff_eq(primal.point, 1e-9));
        }

        #[test]
        fn the_reach_ends_on_the_boundary(start in inside(), direction in vector(9.0)) {
            let inverse = start.inverse_reach(direction, 1.0);
            let depth = determinant(start.point + direction / inverse);
            prop_assert!(depth > -1e-9 && (inverse == 1.0 || depth < 1e-9));
        }
    }
}
