//! A shape on a body, and what two materials make of a contact.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Slot;
use crate::geometry::Shape;
use crate::math::Transform;
use crate::schema::{AUTOMATIC, MaterialDesc};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Collider {
    pub body: Slot,
    pub material: Option<Slot>,
    /// In the body frame.
    pub pose: Transform,
    pub shape: Arc<Shape>,
    pub user_data: u64,
}

#[derive(Clone, Copy, Debug)]
pub struct Surface {
    pub friction: f64,
    pub restitution: f64,
    pub compliance: f64,
    pub damping_time: f64,
}

impl Surface {
    /// `automatic` is the damping time that `AUTOMATIC` stands for.
    pub fn between(a: &MaterialDesc, b: &MaterialDesc, automatic: f64) -> Self {
        let mean = |a: f64, b: f64| if a == b { a } else { (a * b).sqrt() };
        let time = |given: f64| if given == AUTOMATIC { automatic } else { given };
        Self {
            friction: mean(a.friction, b.friction),
            restitution: mean(a.restitution, b.restitution),
            compliance: (a.compliance + b.compliance) / 2.0,
            damping_time: time(a.damping_time).max(time(b.damping_time)),
        }
    }
}
