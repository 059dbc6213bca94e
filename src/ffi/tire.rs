//! Colliders' own friction and slip, for the host's tyre model.

use super::boundary::{WorldHandle, call, read, write};
use super::memory::{SizedOut, read_records};
use super::status::Status;
use crate::schema::{ColliderId, Command, TireDesc};

/// Fills `desc`, of `size` bytes, with the defaults. Errors: only the common ones.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_tire_desc_init(desc: *mut TireDesc, size: usize) -> Status {
    call(|| SizedOut::new(desc, size, "desc")?.put(TireDesc::default()))
}

/// Sets `count` tyres, each until it is set again. Their contacts keep their forces, so it may be called before
/// every step. Errors: a bad id; a field out of range; `SPOOK_OUT_OF_RESOURCES`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_tires_set(
    world: *mut WorldHandle,
    tires: *const TireDesc,
    element_size: usize,
    count: usize,
) -> Status {
    write(world, |world| {
        let tires = read_records(tires, element_size, count, "tires")?;
        Ok(world.apply(Command::SetTires(&tires)).map(drop)?)
    })
}

/// Copies the collider's tyre into `desc`, of `size` bytes. One that is no tyre gives the defaults, with
/// `enabled` at 0. Errors: a bad id.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_collider_get_tire(
    world: *const WorldHandle,
    collider: ColliderId,
    desc: *mut TireDesc,
    size: usize,
) -> Status {
    read(world, |world| SizedOut::new(desc, size, "desc")?.put(world.tire(collider)?))
}
