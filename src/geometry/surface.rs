//! A mesh or a height field, seen as triangles at a collider's scale.

use super::field::Field;
use super::mesh::Mesh;
use super::{Bounds, Search};
use crate::math::Vector;

#[derive(Clone, Copy)]
pub(super) enum Source<'a> {
    Mesh(&'a Mesh),
    Field(&'a Field),
}

#[derive(Clone, Copy)]
pub(super) struct Surface<'a> {
    pub source: Source<'a>,
    pub scale: Vector,
}

/// A triangle as a search finds it, before scaling.
#[derive(Clone, Copy, Debug)]
pub(super) struct Facet {
    pub corners: [Vector; 3],
    /// The host's own.
    pub index: u32,
    pub slot: u8,
}

impl Surface<'_> {
    pub fn bounds(&self) -> Bounds {
        self.unscaled_bounds().scaled(self.scale)
    }

    pub fn unscaled_bounds(&self) -> Bounds {
        match self.source {
            Source::Mesh(mesh) => mesh.bounds(),
            Source::Field(field) => field.bounds(),
        }
    }

    /// The way out of a height field. A mesh has two sides.
    pub fn up(&self) -> Option<Vector> {
        matches!(self.source, Source::Field(_)).then(|| Vector::Z * self.scale.z.signum())
    }

    /// See `Search`. Boxes and facets are not scaled.
    pub fn search(
        &self,
        limit: f64,
        rank: impl Fn(&Bounds) -> Option<f64>,
        visit: impl FnMut(&Facet) -> f64,
    ) {
        let mut search = Search { rank, visit, limit };
        match self.source {
            Source::Mesh(mesh) => mesh.search(&mut search),
            Source::Field(field) => field.search(&mut search),
        }
    }

    /// Scaled, and anticlockwise from above a height field, or from the side on which the host's are in a mesh.
    pub fn corners(&self, facet: &Facet) -> [Vector; 3] {
        let [a, b, c] = facet.corners.map(|corner| corner * self.scale);
        if self.is_mirrored() { [a, c, b] } else { [a, b, c] }
    }

    fn is_mirrored(&self) -> bool {
        self.scale.element_product() < 0.0
    }
}
