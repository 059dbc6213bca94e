//! The C API: a file for each noun, over the checks in `boundary`, `memory` and `view`. It holds no physics.
//!
//! Comments on exported items are copied into the header, whose opening is in `cbindgen.toml`.
//!
//! # Safety
//!
//! Every function has the one contract that the header states: a pointer is NULL or valid for the bytes that
//! the call is told of, and a handle is NULL or has not been destroyed. The exports touch no memory
//! themselves. They hand their pointers on to helpers with that same contract, so their bodies are not
//! wrapped in `unsafe` blocks, while the helpers' are.
#![allow(unsafe_op_in_unsafe_fn, clippy::missing_safety_doc)]

#[deny(unsafe_op_in_unsafe_fn)]
mod boundary;
mod growable;
#[deny(unsafe_op_in_unsafe_fn)]
mod memory;
#[deny(unsafe_op_in_unsafe_fn)]
mod residence;
#[deny(unsafe_op_in_unsafe_fn)]
mod view;

// The header lists functions in this order.
mod status;

mod world;

mod solver;

mod device;

mod material;

mod material_pair;

mod body;

mod force;

mod bulk;

mod sleep;

mod shape;

mod surface;

mod tessellation;

mod collider;

mod ground;

mod granular;

mod tire;

mod pair;

mod contact;

mod query;

mod joint;

mod controller;

mod coupling;

mod action;

mod reading;

mod machine;

mod diagnostics;

mod check;

mod scene;

mod urdf;

mod snapshot;

mod rewind;

mod recorder;

mod playback;

pub use action::*;
pub use body::*;
pub use boundary::WorldHandle;
pub use bulk::*;
pub use check::*;
pub use collider::*;
pub use contact::*;
pub use controller::*;
pub use coupling::*;
pub use device::*;
pub use diagnostics::*;
pub use force::*;
pub use granular::*;
pub use ground::*;
pub use joint::*;
pub use machine::*;
pub use material::*;
pub use material_pair::*;
pub use pair::*;
pub use playback::*;
pub use query::*;
pub use reading::*;
pub use recorder::*;
pub use rewind::*;
pub use scene::*;
pub use shape::*;
pub use sleep::*;
pub use snapshot::*;
pub use solver::*;
pub use status::*;
pub use surface::*;
pub use tessellation::*;
pub use tire::*;
pub use urdf::*;
pub use view::{Channel, Direction, Format, StateView};
pub use world::*;
