//! Worlds to and from bytes.

pub mod scene;
pub mod snapshot;
