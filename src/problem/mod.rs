//! What every solver reads: blocks of six velocities, and rows that tie them.
//!
//! The unknowns are the velocities v at the end of the step and the rows' impulses lam:
//!
//! ```text
//! M v - G' lam = momentum
//! u = G v + T lam - target,   and each group's law ties its u to its lam
//! ```

mod box_builder;
mod law;
mod patch;
mod rows;

pub use box_builder::BoxBuilder;
pub use law::{Law, cone_error, project_on_disc};
pub use patch::{Patch, PatchImpulses, PatchPoint, PatchRows, Resistance};
pub use rows::{Block, Follower, Iterate, Mark, Problem, Row};
