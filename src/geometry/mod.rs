//! Shapes, their mass, and where two of them touch. This is the only folder that names parry.

mod bounds;
mod clipping;
mod convex;
mod feature;
mod hull;
mod instance;
mod manifold;
mod shape;
mod solid;
mod sphere;
#[cfg(test)]
mod tests;

pub use bounds::{Bounds, BoundsTree};
pub use instance::Instance;
pub use manifold::{MAX_POINTS, Manifold, manifold};
pub use shape::Shape;
pub use solid::Solid;
