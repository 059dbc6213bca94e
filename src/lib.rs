//! Spook: rigid multibody physics for training simulators.
//!
//! The only supported interface is the C API, in `include/spook/spook.h`. `docs/architecture.md` describes
//! the folders, each of which imports only from those before it.

pub mod ffi;
pub mod schema;

#[doc(hidden)]
pub use io::scene::plain_json;
#[doc(hidden)]
pub use solver::bare;

mod collision;
mod dynamics;
mod exec;
mod geometry;
mod io;
mod linalg;
mod math;
mod model;
mod problem;
mod solver;
mod world;
