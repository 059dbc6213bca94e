//! 3 x 3 matrices that inertias are made of.

use glamx::DSymmetricEigen3;

use super::{Matrix, Rotation, Vector};

/// a b'
pub fn outer(a: Vector, b: Vector) -> Matrix {
    Matrix::from_cols(a * b.x, a * b.y, a * b.z)
}

/// The matrix that takes b to a x b.
pub fn cross_matrix(a: Vector) -> Matrix {
    Matrix::from_cols_array(&[0.0, a.z, -a.y, -a.z, 0.0, a.x, a.y, -a.x, 0.0])
}

/// The inertia of a unit mass at `arm`: |r|^2 1 - r r'.
pub fn point_inertia(arm: Vector) -> Matrix {
    Matrix::IDENTITY * arm.length_squared() - outer(arm, arm)
}

/// R A R'
pub fn rotated(tensor: Matrix, rotation: Rotation) -> Matrix {
    let axes = Matrix::from_quat(rotation);
    axes * tensor * axes.transpose()
}

pub fn trace(matrix: Matrix) -> f64 {
    matrix.x_axis.x + matrix.y_axis.y + matrix.z_axis.z
}

/// A symmetric matrix with its negative eigenvalues set to zero.
///
/// It uses Sylvester's formula for the projector onto the one eigenvalue whose sign differs. That needs no
/// eigenvectors, which glamx gets wrong where eigenvalues repeat, as they do for every rod.
pub fn positive_part(matrix: Matrix) -> Matrix {
    let (a, b) = (matrix.x_axis, matrix.y_axis);
    if a.x < 0.0 && a.x * b.y > a.y * b.x && matrix.determinant() < 0.0 {
        return Matrix::ZERO;
    }
    let [low, middle, high] = DSymmetricEigen3::eigenvalues(matrix).to_array();
    let part = |own: f64, first: f64, second: f64| {
        let product = (matrix - Matrix::IDENTITY * first) * (matrix - Matrix::IDENTITY * second);
        (product + product.transpose()) * (0.5 * own / ((own - first) * (own - second)))
    };
    // The closed form's eigenvalues are good to about the square root of the rounding error. That much is added,
    // since a negative remainder could outweigh the small inertia that the result is added to.
    let negligible = 1e-7 * (high - low);
    let clipped = if high <= negligible {
        return Matrix::ZERO;
    } else if low >= -negligible {
        matrix
    } else if middle <= 0.0 {
        part(high, low, middle)
    } else {
        matrix - part(low, middle, high)
    };
    clipped + Matrix::IDENTITY * negligible
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_tiny_negative_eigenvalue_beside_huge_ones_is_clipped_too() {
        let rotation = Rotation::from_scaled_axis(Vector::new(0.3, -1.0, 0.7));
        let clipped = positive_part(rotated(Matrix::from_diagonal(Vector::new(1e5, 1e5, -3e-3)), rotation));
        assert!((clipped * (rotation * Vector::Z)).dot(rotation * Vector::Z) >= 0.0);
    }

    proptest! {
        /// Whole-number eigenvalues make repeats and zeros common.
        #[test]
        fn positive_part_clips_eigenvalues(
            values in prop::array::uniform3(-2..=2),
            angle in prop::array::uniform3(-2.0..2.0),
        ) {
            let values = Vector::from_array(values.map(f64::from));
            let rotation = Rotation::from_scaled_axis(Vector::from_array(angle));
            let found = positive_part(rotated(Matrix::from_diagonal(values), rotation));
            let expected = rotated(Matrix::from_diagonal(values.max(Vector::ZERO)), rotation);
            prop_assert!(found.abs_diff_eq(expected, 1e-6), "{found} is not {expected}");
        }
    }
}
