//! Descriptors, ids, readings and commands, as plain data.
//!
//! The comments on `repr(C)` types are copied into the C header, so they are written for C callers.

mod action;
mod body;
pub(crate) mod check;
pub mod code;
mod collider;
mod command;
mod contact;
mod controller;
mod device;
mod drawing;
mod error;
mod finding;
mod granular;
mod history;
mod id;
mod joint;
/// cbindgen:ignore
pub mod limits;
mod material;
mod measures;
mod primitives;
mod query;
mod reading;
mod shape;
mod solver;
mod stored;
mod stored_command;
mod surface;
mod tessellation;
mod urdf;
mod world;

pub use action::{Action, ActionKind};
pub use body::{BodyDesc, ForceFrame, HeldForceDesc, MassProperties, Motion};
pub use collider::{ColliderDesc, ColliderPair, Reports, TireDesc};
pub use command::{BodyUpdate, Command, Load, Object};
pub use contact::{ContactEvent, ContactSide, ContactState, ContactTotal, EventKind};
pub use controller::{AxisDesc, Controller, FrictionDesc, LockDesc, MotorDesc, RangeDesc, ServoDesc};
pub use device::{Device, DeviceStats};
pub use drawing::{DrawDesc, Layer, Line, LineKind};
pub use error::{Error, Result};
pub use finding::{Finding, FindingKind};
pub use granular::{CopyDesc, FillDesc, FlowProgress, FlowState, InletDesc, OutletDesc};
pub use history::{
    Change, ChangeKind, Contents, END_OF_RECORDING, Ending, Playback, Progress, Reached, RecordingDesc,
    RecordingInfo, TickInfo,
};
pub use id::{BodyId, ColliderId, Id, JointId, MaterialId};
pub use joint::{Axis, AxisTarget, CouplingTerm, Free, JointDesc, JointKind};
pub use material::{MaterialDesc, MaterialPairDesc};
pub use measures::Measures;
pub use primitives::{AUTOMATIC, Pose, Quat, Vec3};
pub use query::{Hit, ProbeDesc, QueryFilter, Ray, Sees};
pub use reading::{
    AxisRef, AxisState, BodyPoint, BreakEvent, InertialState, JointState, Saturated, Settling,
};
pub use shape::{ShapeDesc, ShapeKind};
pub use solver::{FrictionUpdate, Iteration, Method, SolverDesc, Stepper, Treatment};
pub(crate) use stored_command::StoredCommand;
pub use surface::{DecompositionDesc, HOLE, HeightFieldDesc, NO_TRIANGLE, Region};
pub(crate) use surface::{check_heights, check_mesh, check_slots};
pub use tessellation::{TessellationDesc, Triangle, Vertex};
pub use urdf::{MeshForm, UrdfDesc};
pub use world::{Kernels, Priority, Shortfall, StepStats, StepTimes, Warning, WarningKind, WorldDesc};

/// The value of a struct's `size` field.
pub(crate) const fn size_field<T>() -> u32 {
    size_of::<T>() as u32
}
