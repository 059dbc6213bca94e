//! The limits that bound memory and time, which `docs/limits.md` states. A later release may raise one, but not lower it.

/// A fuzzer gets small ones, so that it reaches them, and spends no time on inputs that are merely large.
const fn limit(released: usize, fuzzed: usize) -> usize {
    if cfg!(fuzzing) { fuzzed } else { released }
}

/// Materials, bodies, colliders or joints in a world.
pub const OBJECTS: usize = limit(1 << 22, 512);
/// In one array that a host passes, unless they are bytes.
pub const ELEMENTS: usize = 1 << 29;
/// Of a saved shape, a snapshot or a recording.
pub const STORED_BYTES: usize = 1 << 36;
pub const TRIANGLES: usize = 1 << 24;
/// Voxels along the longest side of a mesh that is decomposed.
pub const RESOLUTION: usize = limit(256, 8);
/// The places that a fill tries.
pub const FILL_CELLS: usize = limit(100_000_000, 4096);
/// Of a solver, or steps of settling.
pub const ITERATIONS: usize = limit(1_000_000, 40);

pub const SCENE_BYTES: usize = 1 << 30;
/// JSON objects, each of which takes up to a kilobyte once it is read.
pub const SCENE_OBJECTS: usize = 1 << 22;
/// Pairs of colliders that a scene switches. One of two bodies stands for many.
pub const SCENE_PAIRS: usize = limit(1 << 22, 4096);
pub const SCENE_DEPTH: usize = 64;

/// Of a URDF model, or of a file that it names.
pub const MODEL_BYTES: usize = 1 << 28;
pub const XML_ELEMENTS: usize = 1 << 20;
pub const XACRO_BYTES: usize = 1 << 24;

/// Products of two tiles in one factorisation. Each is some 400 operations, and 4 bytes.
pub const FACTOR_PRODUCTS: usize = limit(1 << 27, 1 << 12);

/// Pairs whose swept boxes overlap, in a world with room for so many colliders. The next two go likewise.
pub const fn near_pairs(colliders: usize) -> usize {
    limit(1 << 21, 32) + limit(256, 4) * colliders
}

pub const fn contact_points(colliders: usize) -> usize {
    limit(1 << 18, 64) + limit(128, 8) * colliders
}

/// Of a sensor and a collider.
pub const fn sensed_pairs(colliders: usize) -> usize {
    limit(1 << 18, 8) + limit(32, 1) * colliders
}
