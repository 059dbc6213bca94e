//! Random values for property tests.

use proptest::prelude::*;

use super::{Transform, Vector};

pub fn vector(size: f64) -> impl Strategy<Value = Vector> {
    prop::array::uniform3(-size..size).prop_map(Vector::from_array)
}

pub fn pose(shift: f64, angle: f64) -> impl Strategy<Value = Transform> {
    (vector(shift), vector(angle)).prop_map(|(shift, angle)| Transform::new(shift, angle))
}
