//! 3 x 3 matrices that inertias are made of.

use super::{Matrix, Rotation, Vector};

/// a b'
#[inline(always)]
pub fn outer(a: Vector, b: Vector) -> Matrix {
    Matrix::from_cols(a * b.x, a * b.y, a * b.z)
}

/// The matrix that takes b to a x b.
#[inline(always)]
pub fn cross_matrix(a: Vector) -> Matrix {
    Matrix::from_cols_array(&[0.0, a.z, -a.y, -a.z, 0.0, a.x, a.y, -a.x, 0.0])
}

/// The inertia of a unit mass at `arm`: |r|^2 1 - r r'.
#[inline(always)]
pub fn point_inertia(arm: Vector) -> Matrix {
    Matrix::IDENTITY * arm.length_squared() - outer(arm, arm)
}

/// R A R', for a symmetric A.
#[inline(always)]
pub fn rotated(tensor: Matrix, rotation: Rotation) -> Matrix {
    let axes = Matrix::from_quat(rotation);
    let (half, rows) = ((axes * tensor).transpose(), axes.transpose());
    let (xy, xz, yz) =
        (half.x_axis.dot(rows.y_axis), half.x_axis.dot(rows.z_axis), half.y_axis.dot(rows.z_axis));
    Matrix::from_cols(
        Vector::new(half.x_axis.dot(rows.x_axis), xy, xz),
        Vector::new(xy, half.y_axis.dot(rows.y_axis), yz),
        Vector::new(xz, yz, half.z_axis.dot(rows.z_axis)),
    )
}

#[inline(always)]
pub fn trace(matrix: Matrix) -> f64 {
    matrix.x_axis.x + matrix.y_axis.y + matrix.z_axis.z
}

/// Of a symmetric matrix, rising. glamx would take them from the platform's trigonometry, whose bits vary.
///
/// They are q + 2 p c, where q is their mean, 6 p^2 the sum of their squared distances from it, and c a root of
/// 4 c^3 - 3 c = det(A - q) / (2 p^3). One root is always well apart from the others, and Newton's method finds it.
#[inline(always)]
fn eigenvalues(matrix: Matrix) -> [f64; 3] {
    let mean = trace(matrix) * (1.0 / 3.0);
    let rest = matrix - Matrix::from_diagonal(Vector::splat(mean));
    let squared =
        (rest.x_axis.length_squared() + rest.y_axis.length_squared() + rest.z_axis.length_squared())
            * (1.0 / 6.0);
    let (spread, determinant) = (squared.sqrt(), rest.determinant());
    // `min` also takes care of 0 / 0.
    let skew = (determinant.abs() / (2.0 * squared * spread)).min(1.0);
    // Hermite's cubic for cos(acos(skew) / 3) is within 3e-4, and exact where two roots meet.
    let mut root = 1.0 - (1.0 - skew) * (0.133_974_6 - skew * (0.032_692_1 - skew * 0.009_828_6));
    for _ in 0..2 {
        root = (8.0 * root * root * root + skew) / (12.0 * root * root - 3.0);
    }
    let apart = (3.0 * (1.0 - root * root)).max(0.0).sqrt();
    let roots = if determinant < 0.0 {
        [-2.0 * root, root - apart, root + apart]
    } else {
        [-root - apart, apart - root, 2.0 * root]
    };
    roots.map(|root| mean + spread * root)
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
    let [low, middle, high] = eigenvalues(matrix);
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
        #[test]
        fn eigenvalues_are_those_that_a_matrix_was_made_from(
            mut values in prop::array::uniform3(-2.0..2.0_f64),
            angle in prop::array::uniform3(-2.0..2.0),
        ) {
            let rotation = Rotation::from_scaled_axis(Vector::from_array(angle));
            let found = eigenvalues(rotated(Matrix::from_diagonal(values.into()), rotation));
            values.sort_by(f64::total_cmp);
            prop_assert!(Vector::from(found).abs_diff_eq(values.into(), 1e-7), "{found:?}");
        }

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
