//! Hulls of points that are awkward: thin, on a lattice, or many in one plane.

use std::f64::consts::TAU;

use proptest::prelude::*;

use crate::geometry::hull::Hull;
use crate::math::strategies::{pose, vector};
use crate::math::{Rotation, Vector};

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..ProptestConfig::default() })]

    #[test]
    fn thin_blocks_and_prisms_have_their_volume_and_faces(powers in vector(1.0), place in pose(9.0, 3.0), sides in 3..24_u32) {
        let size = powers.map(|power| libm::pow(10.0, 1.5 * power));
        let lattice = (0..64).map(|index| Vector::from_array([1, 4, 16].map(|step| f64::from(index / step % 4) / 3.0)));
        let angle = TAU / f64::from(sides);
        let rim = (0..sides).map(|side| glamx::DVec2::from_angle(angle * f64::from(side)));
        let prism = rim.flat_map(|point| [0.0, 0.5, 1.0].map(|height| point.extend(height)));
        let shapes: [(Vec<_>, _); 2] = [(lattice.collect(), 1.0), (prism.collect(), f64::from(sides) * libm::sin(angle) / 2.0)];
        for ((points, volume), faces) in shapes.into_iter().zip([6, sides as usize + 2]) {
            let points: Vec<Vector> = points.iter().map(|point| place * (point * size)).collect();
            let hull = Hull::around(&points).unwrap();
            assert!((hull.solid.mass / (volume * size.element_product()) - 1.0).abs() < 1e-6);
            assert_eq!((hull.faces.len(), hull.vertices().count()), (faces, 2 * faces - 4));
            for face in &hull.faces {
                let furthest = points.iter().map(|point| point.dot(face.normal)).fold(f64::MIN, f64::max);
                assert!(furthest - face.offset < 1e-4 * size.max_element(), "{face:?} cuts {}", furthest - face.offset);
                assert!(furthest - hull.support(face.normal).dot(face.normal) < 1e-4 * size.max_element());
            }
        }
    }
}

#[test]
fn a_plane_in_single_precision_is_flat() {
    let (along, across) = Vector::new(0.3, -0.5, 0.8).normalize().any_orthonormal_pair();
    let exact = (0..9).map(|index| along * f64::from(index % 3) + across * f64::from(index / 3));
    assert!(
        Hull::around(&exact.map(|point| point.map(|value| f64::from(value as f32))).collect::<Vec<_>>())
            .is_err()
    );
}

#[test]
fn a_block_in_single_precision_has_six_faces_and_a_thin_sheet_has_its_volume() {
    let lattice =
        (0..125).map(|index| Vector::from_array([1, 5, 25].map(|step| f64::from(index / step % 5))));
    for turn in (0..100).map(|turn| Rotation::from_scaled_axis(Vector::new(0.3, 0.7, -0.2) * f64::from(turn)))
    {
        let rounded = lattice.clone().map(|point| (turn * point).map(|value| f64::from(value as f32)));
        let block = Hull::around(&rounded.collect::<Vec<_>>()).unwrap();
        assert_eq!((block.faces.len(), block.vertices().count()), (6, 8));
        let sheet = lattice.clone().map(|point| turn * (point * Vector::new(1.0, 1.0, 1e-5)));
        let volume = Hull::around(&sheet.collect::<Vec<_>>()).unwrap().solid.mass;
        assert!((volume - 64e-5).abs() < 1e-12, "{volume}");
    }
}
