//! Shapes, which belong to no world.

use std::ffi::c_void;
use std::sync::Arc;

use super::boundary::call;
use super::memory::{ArrayOut, Out, SizedOut, not_null, read_array, read_desc};
use super::status::{Outcome, Status};
use crate::geometry::Shape;
use crate::io;
use crate::schema::{ShapeDesc, Vec3};

/// A reference to a shape. A shape never changes, and any number of colliders, worlds and threads may share
/// it. It is freed when its last reference and its last collider are gone.
pub struct ShapeHandle {
    // Never made: a pointer to one is really that of an `Arc<Shape>`, so one shape has one address.
    _opaque: (),
}

impl ShapeHandle {
    pub(super) fn into_pointer(shape: Arc<Shape>) -> *mut Self {
        Arc::into_raw(shape).cast_mut().cast()
    }

    pub(super) unsafe fn share(handle: *const Self) -> Outcome<Arc<Shape>> {
        let shape = not_null(handle, "shape")?.cast::<Shape>().as_ptr();
        // SAFETY: it came from `into_pointer`, and the host still holds that count.
        unsafe {
            Arc::increment_strong_count(shape);
            Ok(Arc::from_raw(shape))
        }
    }
}

/// Fills `desc`, of `size` bytes, with the defaults. Errors: only the common ones.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_shape_desc_init(desc: *mut ShapeDesc, size: usize) -> Status {
    call(|| SizedOut::new(desc, size, "desc")?.put(ShapeDesc::default()))
}

/// Makes a shape of any kind but a mesh or a height field, and gives a reference to it. `points` are those of a
/// convex shape, in m in the shape's frame; for the other kinds pass NULL and 0. Errors: a field or point out of
/// range; `SPOOK_INVALID_ARGUMENT` if the points enclose no volume.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_shape_create(
    desc: *const ShapeDesc,
    points: *const Vec3,
    point_count: usize,
    shape: *mut *mut ShapeHandle,
) -> Status {
    call(|| {
        let made = Shape::new(&read_desc(desc, "desc")?, read_array(points, point_count, "points")?)?;
        Out::new(shape, "shape")?.put(ShapeHandle::into_pointer(Arc::new(made)))
    })
}

/// Gives up one reference. Colliders that use the shape keep it. NULL is accepted. It cannot fail.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_shape_destroy(shape: *mut ShapeHandle) {
    if !shape.is_null() {
        // SAFETY: it came from `into_pointer`, and the host gives that count up.
        unsafe { Arc::decrement_strong_count(shape.cast::<Shape>()) };
    }
}

/// Copies the shape's kind and sizes into `desc`, of `size` bytes. Errors: only the common ones.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_shape_get(
    shape: *const ShapeHandle,
    desc: *mut ShapeDesc,
    size: usize,
) -> Status {
    call(|| SizedOut::new(desc, size, "desc")?.put(ShapeHandle::share(shape)?.desc()))
}

/// Copies out the points of a convex shape or the vertices of a mesh, as they were given. The other kinds have
/// none. Errors: `SPOOK_BUFFER_TOO_SMALL`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_shape_get_points(
    shape: *const ShapeHandle,
    points: *mut Vec3,
    capacity: usize,
    count: *mut usize,
) -> Status {
    call(|| ArrayOut::new(points, capacity, count, "points")?.put_slice(ShapeHandle::share(shape)?.points()))
}

/// Copies the shape into `data` as an array of bytes. Asking for the count costs as much as saving. Errors:
/// `SPOOK_BUFFER_TOO_SMALL`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_shape_save(
    shape: *const ShapeHandle,
    data: *mut c_void,
    capacity: usize,
    count: *mut usize,
) -> Status {
    call(|| {
        ArrayOut::new(data.cast(), capacity, count, "data")?
            .put_slice(&io::shape::save(&*ShapeHandle::share(shape)?))
    })
}

/// Makes a shape from the `length` bytes that `spook_shape_save` gave, and gives a reference to it. Errors:
/// `SPOOK_INVALID_ARGUMENT` if they are cut short or damaged; `SPOOK_UNSUPPORTED` if they are of a later format.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_shape_load(
    data: *const c_void,
    length: usize,
    shape: *mut *mut ShapeHandle,
) -> Status {
    call(|| {
        let place = Out::new(shape, "shape")?;
        let made = io::shape::load(read_array(data.cast(), length, "data")?)?;
        place.put(ShapeHandle::into_pointer(Arc::new(made)))
    })
}
