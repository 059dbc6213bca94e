//! Shapes, their mass, and where two of them touch. This is the only folder that names parry.

mod bounds;
mod clipping;
mod convex;
mod feature;
mod field;
mod form;
mod hull;
mod instance;
mod manifold;
mod mesh;
mod mesh_mass;
mod shape;
mod sharing;
mod solid;
mod sphere;
mod surface;
#[cfg(test)]
mod tests;
mod tile;

pub use bounds::{Bounds, BoundsTree};
pub use instance::Instance;
pub use manifold::{MAX_POINTS, Manifold, manifold};
pub use shape::Shape;
pub use sharing::with_sharing;
pub use solid::Solid;
