//! A shared shape at one collider's scale.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Bounds, Shape, Solid};
use crate::math::{Transform, Vector};
use crate::schema::{Region, Result};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Instance {
    shape: Arc<Shape>,
    scale: Vector,
}

impl Instance {
    pub fn new(shape: Arc<Shape>, scale: Vector) -> Result<Self> {
        Ok(Self { shape, scale })
    }

    pub fn shape(&self) -> &Arc<Shape> {
        &self.shape
    }

    pub fn scale(&self) -> Vector {
        self.scale
    }

    /// Filled at a density of 1 kg/m^3. None for a plane or a height field.
    pub fn solid(&self) -> Option<Solid> {
        Some(self.shape.solid())
    }

    pub fn bounds(&self, pose: &Transform) -> Bounds {
        self.shape.bounds(pose)
    }

    pub fn size(&self) -> f64 {
        self.shape.size()
    }

    pub fn sweep_of_turn(&self, pose: &Transform, angle: Vector) -> f64 {
        self.shape.sweep_of_turn(pose, angle)
    }

    /// Changes a height field, or nothing if it fails. Returns the box, in the collider's frame, that holds the
    /// changed ground before and after.
    pub fn set_heights(&mut self, _region: Region, _heights: &[f64]) -> Result<Bounds> {
        todo!()
    }

    /// Likewise for the material slots of its cells.
    pub fn set_slots(&mut self, _region: Region, _slots: &[u8]) -> Result<Bounds> {
        todo!()
    }
}
