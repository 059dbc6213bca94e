//! The structs that later releases may lengthen, and the sizes at which they started.

use super::{SceneDesc, SceneInfo, StateView};
use crate::schema::*;

/// A struct that later releases may lengthen.
///
/// # Safety
///
/// It has no padding, and any bytes are a valid value of it.
pub(super) unsafe trait Growable: Copy {
    /// Its size in the first release that had it, which is the least that a host may pass.
    const FIRST_SIZE: usize;

    /// What its leading `size` field, if it has one, holds once `room` bytes of a host's are written.
    fn size_field(room: usize) -> Option<usize>;
}

/// The numbers are the first sizes, and never change.
macro_rules! growable {
    ($($type:ident $first_size:literal),+ => $size_field:expr) => {$(
        // SAFETY: these hold only numbers and raw pointers, and a test compiles the header with `-Wpadded`.
        unsafe impl Growable for $type {
            const FIRST_SIZE: usize = $first_size;

            fn size_field(room: usize) -> Option<usize> {
                $size_field(room)
            }
        }
    )+};
}

// A descriptor comes back as an input, whose whole length must then be looked at.
growable!(
    Action 152, AxisDesc 56, BodyDesc 224, ColliderDesc 136, CopyDesc 128, DecompositionDesc 24, DrawDesc 64,
    FillDesc 144, FrictionDesc 24, HeightFieldDesc 32, HeldForceDesc 80, InletDesc 72, JointDesc 216,
    LockDesc 64, MaterialDesc 152, MaterialPairDesc 104, MotorDesc 56, OutletDesc 24, ProbeDesc 88,
    QueryFilter 32, RangeDesc 40, RecordingDesc 24, SceneDesc 72, ServoDesc 64, ShapeDesc 48, SolverDesc 80,
    StateView 144, TessellationDesc 56, TireDesc 72, UrdfDesc 28, WorldDesc 80
    => Some
);
// A reading tells a newer host how much of it is real.
growable!(
    AxisState 96, ContactTotal 64, DeviceStats 64, FlowState 40, InertialState 80, JointState 120,
    MassProperties 112, Measures 192, Progress 32, RecordingInfo 32, SceneInfo 40, Settling 24, StepStats 144,
    StepTimes 72, TickInfo 40
    => |room: usize| Some(room.min(size_of::<Self>()))
);
growable!(
    AxisTarget 24, BreakEvent 40, Change 64, ContactEvent 160, ContactState 208, CouplingTerm 24, Finding 64,
    Hit 96, Iteration 40, Line 64, Triangle 20, Vertex 48, Warning 24
    => |_| None
);
