//! Rays, casts, overlaps and distances.

use super::boundary::{WorldHandle, call, read};
use super::memory::{ArrayOut, RecordsOut, SizedOut, read_array, read_desc, read_optional_desc, read_value};
use super::shape::ShapeHandle;
use super::status::Status;
use crate::schema::{ColliderId, Hit, ProbeDesc, QueryFilter, Ray, Vec3};

/// Fills `filter`, of `size` bytes, with the defaults. Errors: only the common ones.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_query_filter_init(filter: *mut QueryFilter, size: usize) -> Status {
    call(|| SizedOut::new(filter, size, "filter")?.put(QueryFilter::default()))
}

/// Fills `desc`, of `size` bytes, with the defaults. Errors: only the common ones.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_probe_desc_init(desc: *mut ProbeDesc, size: usize) -> Status {
    call(|| SizedOut::new(desc, size, "desc")?.put(ProbeDesc::default()))
}

/// Copies the first thing that a ray meets into `hit`, of `size` bytes. A miss is no error. Like every query, it
/// sees the world as it is now, any number of threads may ask at once, and `filter` may be NULL for the defaults.
/// Errors: a field of `ray` or `filter` out of range; a bad id, other than none, in `filter`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_query_ray(
    world: *const WorldHandle,
    ray: *const Ray,
    filter: *const QueryFilter,
    hit: *mut Hit,
    size: usize,
) -> Status {
    read(world, |world| {
        let (place, mut first) = (SizedOut::new(hit, size, "hit")?, Hit::default());
        let (ray, filter) = (read_value(ray, "ray")?, read_optional_desc(filter, "filter")?);
        let cast = world.cast_rays(&[ray], &filter, |_, hit| first = hit);
        cast.map_err(|error| error.map_field(|field| field.replace("rays[0]", "ray")))?;
        place.put(first)
    })
}

/// Writes the first thing that `rays[i]` meets to `hits[i]`, for `count` of them, as for a lidar. Errors: as for
/// `spook_query_ray`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_query_rays(
    world: *const WorldHandle,
    rays: *const Ray,
    count: usize,
    filter: *const QueryFilter,
    hits: *mut Hit,
    element_size: usize,
) -> Status {
    read(world, |world| {
        let (rays, filter) = (read_array(rays, count, "rays")?, read_optional_desc(filter, "filter")?);
        let hits = RecordsOut::new(hits, element_size, count, "hits")?;
        Ok(world.cast_rays(rays, &filter, |index, hit| hits.put(index, hit))?)
    })
}

/// Moves a convex shape from `probe` by `travel`, in m in world axes, without turning it, and copies the first
/// thing that it meets into `hit`, of `size` bytes. Errors: a field of `probe` or `filter`, or `travel`, out of
/// range; a bad id, other than none, in `filter`; `SPOOK_INVALID_ARGUMENT` if the shape is a plane, a mesh or a
/// height field.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_query_cast(
    world: *const WorldHandle,
    shape: *const ShapeHandle,
    probe: *const ProbeDesc,
    travel: *const Vec3,
    filter: *const QueryFilter,
    hit: *mut Hit,
    size: usize,
) -> Status {
    read(world, |world| {
        let (shape, probe) = (ShapeHandle::share(shape)?, read_desc(probe, "probe")?);
        let (travel, filter) = (read_value(travel, "travel")?, read_optional_desc(filter, "filter")?);
        SizedOut::new(hit, size, "hit")?.put(world.cast_shape(shape, &probe, travel, &filter)?)
    })
}

/// Lists the colliders that a convex shape at `probe` overlaps, in the order of `spook_collider_list`. Errors: as
/// for `spook_query_cast`; `SPOOK_BUFFER_TOO_SMALL`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_query_overlaps(
    world: *const WorldHandle,
    shape: *const ShapeHandle,
    probe: *const ProbeDesc,
    filter: *const QueryFilter,
    colliders: *mut ColliderId,
    capacity: usize,
    count: *mut usize,
) -> Status {
    read(world, |world| {
        let (shape, probe) = (ShapeHandle::share(shape)?, read_desc(probe, "probe")?);
        let filter = read_optional_desc(filter, "filter")?;
        ArrayOut::new(colliders, capacity, count, "colliders")?
            .put_slice(&world.overlaps(shape, &probe, &filter)?)
    })
}

/// Copies the collider that is nearest to a convex shape at `probe` into `hit`, of `size` bytes. With NULL for
/// `shape`, it measures from the probe's position. It looks no further than `reach`, in m: 0 or more, or infinity.
/// Errors: as for `spook_query_cast`; a reach out of range.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_query_nearest(
    world: *const WorldHandle,
    shape: *const ShapeHandle,
    probe: *const ProbeDesc,
    reach: f64,
    filter: *const QueryFilter,
    hit: *mut Hit,
    size: usize,
) -> Status {
    read(world, |world| {
        let shape = (!shape.is_null()).then(|| ShapeHandle::share(shape)).transpose()?;
        let (probe, filter) = (read_desc(probe, "probe")?, read_optional_desc(filter, "filter")?);
        SizedOut::new(hit, size, "hit")?.put(world.nearest(shape, &probe, reach, &filter)?)
    })
}
