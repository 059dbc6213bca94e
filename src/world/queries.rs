//! Rays, casts, overlaps and distances. Any number of threads may ask at once.

use std::sync::Arc;

use super::{Command, World};
use crate::geometry::Shape;
use crate::model::Changes;
use crate::schema::{ColliderId, Hit, ProbeDesc, QueryFilter, Ray, Result, Vec3};

#[derive(Default)]
pub(super) struct Index {}

impl Index {
    /// Before a command is carried out, or refused.
    pub fn note_command(&mut self, _command: &Command) {}

    /// Before a step, which clears `changes`.
    pub fn note_step(&mut self, _changes: &Changes) {}
}

impl World {
    /// Checks every ray first, and then gives the nearest hit of each, with its index.
    pub fn cast_rays(
        &self,
        _rays: &[Ray],
        _filter: &QueryFilter,
        _found: impl FnMut(usize, Hit),
    ) -> Result<()> {
        todo!()
    }

    /// The first hit of a convex shape that moves by `travel` without turning.
    pub fn cast_shape(
        &self,
        _shape: Arc<Shape>,
        _probe: &ProbeDesc,
        _travel: Vec3,
        _filter: &QueryFilter,
    ) -> Result<Hit> {
        todo!()
    }

    /// The colliders that a convex shape overlaps, in the order of their list.
    pub fn overlaps(
        &self,
        _shape: Arc<Shape>,
        _probe: &ProbeDesc,
        _filter: &QueryFilter,
    ) -> Result<Vec<ColliderId>> {
        todo!()
    }

    /// The nearest collider within `reach` of a convex shape, or without one of the probe's position.
    pub fn nearest(
        &self,
        _shape: Option<Arc<Shape>>,
        _probe: &ProbeDesc,
        _reach: f64,
        _filter: &QueryFilter,
    ) -> Result<Hit> {
        todo!()
    }
}
