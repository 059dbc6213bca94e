//! A collider's material slots, and edits to its height field.

use super::boundary::{WorldHandle, apply, read};
use super::memory::{ArrayOut, read_array, read_value};
use super::status::Status;
use crate::schema::{ColliderId, Command, MaterialId, Region};

/// Gives the triangles and cells that have slot i the material `materials[i]`, in this collider alone. Slots from
/// `count` on, and those given none, have the collider's own material. Errors: a bad id, other than none for a
/// material; `SPOOK_INVALID_ARGUMENT` if `count` is over 255.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_collider_set_slot_materials(
    world: *mut WorldHandle,
    collider: ColliderId,
    materials: *const MaterialId,
    count: usize,
) -> Status {
    apply(world, || Ok(Command::SetSlotMaterials(collider, read_array(materials, count, "materials")?)))
}

/// Copies out the materials that the collider's slots were given. Errors: a bad id; `SPOOK_BUFFER_TOO_SMALL`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_collider_get_slot_materials(
    world: *const WorldHandle,
    collider: ColliderId,
    materials: *mut MaterialId,
    capacity: usize,
    count: *mut usize,
) -> Status {
    read(world, |world| {
        ArrayOut::new(materials, capacity, count, "materials")?.put(world.slot_materials(collider)?)
    })
}

/// Changes a rectangle of the collider's height field, and wakes what lies there. `heights` has a value for each
/// place in `region`, row by row, in m before the collider's scale. Whatever else shares the shape keeps it as it
/// was. Errors: a bad id; a height out of range; `SPOOK_INVALID_ARGUMENT` if the shape is no height field, the
/// region reaches outside it, or `count` is not the region's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_collider_set_heights(
    world: *mut WorldHandle,
    collider: ColliderId,
    region: *const Region,
    heights: *const f64,
    count: usize,
) -> Status {
    apply(world, || {
        Ok(Command::SetHeights(
            collider,
            read_value(region, "region")?,
            read_array(heights, count, "heights")?,
        ))
    })
}

/// Likewise for a rectangle of cells, each of which gets a material slot or `SPOOK_HOLE`. Errors: as for
/// `spook_collider_set_heights`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_collider_set_cell_slots(
    world: *mut WorldHandle,
    collider: ColliderId,
    region: *const Region,
    slots: *const u8,
    count: usize,
) -> Status {
    apply(world, || {
        Ok(Command::SetCellSlots(collider, read_value(region, "region")?, read_array(slots, count, "slots")?))
    })
}
