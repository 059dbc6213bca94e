//! Scenes, from text in memory.

use std::ffi::c_char;

use super::boundary::{WorldHandle, call, write};
use super::memory::{SizedOut, read_array, read_optional_desc};
use super::status::Status;
use crate::io::scene::{Loaded, Scene};
use crate::schema::{check, size_field};

/// How to load a scene.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct SceneDesc {
    /// Bytes in this struct, set by `spook_scene_desc_init`.
    pub size: u32,
    /// 1 keeps the world's gravity, time step and sleep speed. Default 0, with which those in the scene replace them.
    pub keep_settings: u32,
}

impl Default for SceneDesc {
    fn default() -> Self {
        Self { size: size_field::<Self>(), keep_settings: 0 }
    }
}

/// What a scene held.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct SceneInfo {
    /// Bytes of this struct that were filled in.
    pub size: u32,
    /// Materials made.
    pub material_count: u32,
    /// Bodies made.
    pub body_count: u32,
    /// Colliders made.
    pub collider_count: u32,
    /// Joints made, couplings included.
    pub joint_count: u32,
    /// Commands scheduled.
    pub command_count: u32,
    /// How long the scene asks to be run, in s, or 0 if it does not say.
    pub duration: f64,
    /// The largest error of the meshes that it decomposed, as from `spook_shape_decompose`, in m before any scale.
    pub decomposition_error: f64,
}

/// Fills `desc`, of `size` bytes, with the defaults. Errors: only the common ones.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_scene_desc_init(desc: *mut SceneDesc, size: usize) -> Status {
    call(|| SizedOut::new(desc, size, "desc")?.put(SceneDesc::default()))
}

/// Adds the objects of a scene to the world: all of them, or none. `text` is `length` bytes of JSON, as
/// docs/scene-format.md describes, and needs no NUL. Its commands' times count from now. `desc` may be NULL
/// for the defaults. `info`, of `size` bytes, may be NULL. Errors: `SPOOK_INVALID_ARGUMENT`, with a path such
/// as joints[3].axis, if the scene is malformed, uses a name that the world has already, or cannot be
/// assembled or settled as it asks; `SPOOK_UNSUPPORTED` if it is of a later format.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_scene_load(
    world: *mut WorldHandle,
    text: *const c_char,
    length: usize,
    desc: *const SceneDesc,
    info: *mut SceneInfo,
    size: usize,
) -> Status {
    write(world, |world| {
        let desc = read_optional_desc(desc, "desc")?;
        check::boolean("keep_settings", desc.keep_settings)?;
        let info = (!info.is_null()).then(|| SizedOut::new(info, size, "info")).transpose()?;
        let scene = Scene::parse(read_array(text.cast(), length, "text")?)?;
        let loaded = scene.load(world, desc.keep_settings == 1)?;
        info.map_or(Ok(()), |info| info.put(describe(&scene, loaded)))
    })
}

fn describe(scene: &Scene, loaded: Loaded) -> SceneInfo {
    SceneInfo {
        size: size_field::<SceneInfo>(),
        material_count: scene.materials.len() as u32,
        body_count: scene.bodies.len() as u32,
        collider_count: loaded.collider_count as u32,
        joint_count: (scene.joints.len() + scene.couplings.len()) as u32,
        command_count: scene.commands.len() as u32,
        duration: scene.duration.unwrap_or(0.0),
        decomposition_error: loaded.decomposition_error,
    }
}
