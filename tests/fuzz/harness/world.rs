//! A world behind the C API.
//!
//! In every call here, each pointer is to as many bytes as the call is told of, and each handle is live.

use std::ffi::CStr;
use std::ptr::{null, null_mut};

use spook::ffi::*;
use spook::schema::*;

pub struct World(pub *mut WorldHandle);

pub fn last_error() -> String {
    // SAFETY: the thread's buffer always ends in a NUL.
    unsafe { CStr::from_ptr(spook_last_error()) }.to_str().unwrap().to_owned()
}

#[track_caller]
pub fn accepted(status: Status) -> bool {
    assert!(!matches!(status, Status::PANIC | Status::POISONED), "{}", last_error());
    status == Status::OK
}

#[track_caller]
fn expect(status: Status) {
    assert_eq!(status, Status::OK, "{}", last_error());
}

/// `fill` takes an array, its capacity and a place for the count.
pub fn array_of<T: Clone + Default>(fill: impl Fn(*mut T, usize, *mut usize) -> Status) -> Option<Vec<T>> {
    let (mut items, mut count) = (vec![T::default(); (1 << 14) / size_of::<T>()], 0);
    let mut status = fill(items.as_mut_ptr(), items.len(), &mut count);
    items.resize(count, T::default());
    if status == Status::BUFFER_TOO_SMALL {
        status = fill(items.as_mut_ptr(), count, &mut count);
    }
    accepted(status).then_some(items)
}

#[allow(clippy::new_without_default, reason = "it is no library's")]
impl World {
    pub fn new() -> Self {
        let mut world = null_mut();
        // SAFETY: see the top of the file, as for all below.
        expect(unsafe { spook_world_create(&WorldDesc::default(), &mut world) });
        Self(world)
    }

    pub fn load(&mut self, text: &[u8]) -> Status {
        unsafe {
            spook_scene_load(self.0, text.as_ptr().cast(), text.len(), null(), null(), null(), null_mut(), 0)
        }
    }

    pub fn restore(&mut self, bytes: &[u8]) -> Status {
        unsafe { spook_snapshot_restore(self.0, bytes.as_ptr().cast(), bytes.len()) }
    }

    pub fn save(&self) -> Vec<u8> {
        array_of(|data: *mut u8, capacity, count| unsafe {
            spook_snapshot_save(self.0, null(), 0, data.cast(), capacity, count)
        })
        .unwrap()
    }

    /// None if the world has left the range of a scene's numbers.
    pub fn scene(&self) -> Option<Vec<u8>> {
        array_of(|text: *mut u8, capacity, count| unsafe {
            spook_scene_save(self.0, 0.0, text.cast(), capacity, count)
        })
    }

    /// A change that fails must leave no trace.
    pub fn try_to(&mut self, change: impl FnOnce(&mut Self) -> Status) -> bool {
        let (before, is_accepted) = (self.save(), accepted(change(self)));
        assert!(is_accepted || self.save() == before, "the world changed, although {}", last_error());
        is_accepted
    }

    /// On a dynamic body and on a static one, among others.
    pub fn add_saved_shape(&mut self, bytes: &[u8]) -> bool {
        let (mut shape, mut tessellation) = (null_mut(), null_mut());
        if !accepted(unsafe { spook_shape_load(bytes.as_ptr().cast(), bytes.len(), &mut shape) }) {
            return false;
        }
        expect(self.load(include_bytes!("../../api/stage.json")));
        for motion in [Motion::Dynamic, Motion::Static] {
            let (body, mut collider) =
                (BodyDesc { motion: motion as u32, ..BodyDesc::default() }, ColliderDesc::default());
            expect(unsafe { spook_body_create(self.0, &body, &mut collider.body) });
            expect(unsafe { spook_collider_create(self.0, &collider, shape, &mut ColliderId::default()) });
        }
        unsafe {
            expect(spook_tessellation_create(shape, null(), &mut tessellation));
            spook_tessellation_destroy(tessellation);
            spook_shape_destroy(shape);
        }
        true
    }

    /// Does what a host would with a world that it has been given. It returns true, to end a chain of conditions.
    pub fn exercise(&mut self) -> bool {
        self.read();
        (0..3).for_each(|_| expect(unsafe { spook_world_step(self.0) }));
        let bodies = self.read();
        for &body in &bodies {
            let mut pose = Pose::default();
            expect(unsafe { spook_body_get_pose(self.0, body, &mut pose) });
            let Pose { position: Vec3 { x, y, z }, orientation } = pose;
            assert!((x + y + z + orientation.w).is_finite(), "a body is at {pose:?}");
        }
        if let Some(text) = self.scene() {
            assert!(accepted(Self::new().load(&text)), "a saved scene is refused: {}", last_error());
        }
        let snapshot = self.save();
        for bytes in [super::with_other_release(&snapshot), snapshot] {
            assert!(accepted(Self::new().restore(&bytes)), "a saved snapshot is refused: {}", last_error());
        }
        bodies.iter().step_by(2).for_each(|&body| expect(unsafe { spook_body_destroy(self.0, body) }));
        expect(unsafe { spook_world_step(self.0) });
        true
    }

    fn read(&self) -> Vec<BodyId> {
        let ray = Ray {
            origin: Vec3 { x: 0.1, y: 0.2, z: 9.0 },
            direction: Vec3 { x: 0.0, y: 0.0, z: -1.0 },
            length: 99.0,
        };
        unsafe {
            expect(spook_query_ray(self.0, &ray, null(), &mut Hit::default(), size_of::<Hit>()));
            expect(spook_world_get_measures(self.0, &mut Measures::default(), size_of::<Measures>()));
            expect(spook_world_get_contacts(self.0, null_mut(), size_of::<ContactState>(), 0, &mut 0));
            array_of(|bodies, capacity, count| spook_body_list(self.0, bodies, capacity, count)).unwrap()
        }
    }
}

impl Drop for World {
    fn drop(&mut self) {
        unsafe { spook_world_destroy(self.0) }
    }
}
