//! What must hold for any bytes that are offered as a file. The fuzzers call it, and so do the seeded tests.
//!
//! Each function returns whether the file was accepted, and panics if Spook does, or breaks its word.

mod seal;
mod world;

use std::ffi::CString;
use std::ptr::{null, null_mut};
use std::sync::LazyLock;
use std::{fs, panic};

pub use seal::with_other_release;
use spook::ffi::*;
use spook::schema::{END_OF_RECORDING, Playback, Progress, Reached, UrdfDesc};
use tempfile::TempDir;
pub use world::{World, accepted, array_of, last_error};

/// In a model's bytes, it starts those of the mesh.
pub const MESH_MARK: &[u8] = b"\n@mesh\n";

/// Spook keeps quiet about its panics, and the fuzzer's own hook would abort on those that it recovers from.
pub fn show_panics() {
    drop(World::new());
    panic::set_hook(Box::new(|info| eprintln!("{info}")));
}

pub fn scene(bytes: &[u8]) -> bool {
    let mut world = World::new();
    world.try_to(|world| world.load(bytes)) && world.exercise()
}

/// Or a saved shape.
pub fn snapshot(bytes: &[u8]) -> bool {
    let (bytes, mut world) = (seal::sealed(bytes), World::new());
    if bytes.starts_with(b"SPOOKSHP") {
        return world.add_saved_shape(&bytes) && world.exercise();
    }
    world.try_to(|world| world.restore(&bytes)) && world.exercise()
}

/// For a snapshot that Spook has saved.
pub fn expect_to_open_later(snapshot: &[u8]) {
    let mut world = World::new();
    assert!(accepted(world.restore(&with_other_release(snapshot))), "{}", last_error());
    world.exercise();
}

pub fn recording(bytes: &[u8]) -> bool {
    let (bytes, mut recording) = (seal::sealed_recording(bytes), null_mut());
    // SAFETY: each pointer is to as many bytes as the call is told of, and the handles are live.
    unsafe {
        if !accepted(spook_recording_open(bytes.as_ptr().cast(), bytes.len(), &mut recording)) {
            return false;
        }
        let (mut world, mut progress, mut rest) = (World::new(), Progress::default(), &bytes[..]);
        let [first, second] = [bytes.len() % 2, 1 - bytes.len() % 2]
            .map(|index| [Playback::Simulate, Playback::Show][index] as u32);
        while accepted(spook_world_follow(
            world.0,
            rest.as_ptr().cast(),
            rest.len(),
            first,
            &mut progress,
            size_of::<Progress>(),
        )) && progress.reached != Reached::End as u32
        {
            rest = &rest[progress.used as usize..];
        }
        let seeks = [(END_OF_RECORDING, second), (1, first)];
        let played = seeks.map(|(tick, playback)| {
            accepted(spook_recording_seek(world.0, recording, tick, playback, null_mut()))
        });
        spook_recording_destroy(recording);
        world.exercise() && played[0]
    }
}

/// The model may name `mesh.stl`, `mesh.obj` and `mesh.dae`.
pub fn urdf(bytes: &[u8]) -> bool {
    static FOLDER: LazyLock<TempDir> = LazyLock::new(|| TempDir::new().unwrap());
    let has = |bytes: &[u8], part: &[u8]| bytes.windows(part.len()).position(|window| window == part);
    let (model, mesh) = has(bytes, MESH_MARK)
        .map_or((bytes, &[][..]), |end| (&bytes[..end], &bytes[end + MESH_MARK.len()..]));
    // A finding has to come from the input alone, and not from another file on the machine.
    if [&b"=\"/"[..], b"='/", b"..", b"file:"].iter().any(|way_out| has(model, way_out).is_some()) {
        return false;
    }
    let folder = FOLDER.path().join("package/urdf");
    fs::create_dir_all(&folder).unwrap();
    for (name, contents) in
        [("model.urdf", model), ("mesh.stl", mesh), ("mesh.obj", mesh), ("mesh.dae", mesh)]
    {
        fs::write(folder.join(name), contents).unwrap();
    }
    let path = CString::new(folder.join("model.urdf").to_str().unwrap()).unwrap();
    let flag = |bit: usize| (bytes.len() >> bit & 1) as u32;
    let desc = UrdfDesc {
        fixed_base: flag(0),
        self_collision: flag(1),
        use_visuals: flag(2),
        mesh_form: flag(3),
        ground: 1,
        ..UrdfDesc::default()
    };
    let (mut imported, mut world) = (null_mut(), World::new());
    // SAFETY: as above.
    let scene: Vec<u8> = unsafe {
        if !accepted(spook_urdf_import(path.as_ptr(), null(), 0, &desc, null(), 0, &mut imported)) {
            return false;
        }
        let scene = array_of(|text: *mut u8, capacity, count| {
            spook_import_get_scene(imported, text.cast(), capacity, count)
        });
        spook_import_destroy(imported);
        scene.unwrap()
    };
    let status = world.load(&scene);
    assert!(accepted(status) || status == Status::OUT_OF_RESOURCES, "its scene is refused: {}", last_error());
    world.exercise()
}
