//! The table of material pairs.

use super::boundary::{WorldHandle, apply, call, read};
use super::memory::{ArrayOut, SizedOut, read_desc};
use super::status::Status;
use crate::schema::{Command, MaterialId, MaterialPairDesc};

/// Fills `desc`, of `size` bytes, with the defaults. Errors: only the common ones.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_material_pair_desc_init(desc: *mut MaterialPairDesc, size: usize) -> Status {
    call(|| SizedOut::new(desc, size, "desc")?.put(MaterialPairDesc::default()))
}

/// Enters two materials in the table, in place of any entry that they had. Errors: a bad id other than none; a
/// field out of range.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_material_pair_set(
    world: *mut WorldHandle,
    desc: *const MaterialPairDesc,
) -> Status {
    apply(world, || Ok(Command::SetMaterialPair(read_desc(desc, "desc")?)))
}

/// Copies the entry of two materials, given in either order, into `desc`, of `size` bytes. Errors: a bad id
/// other than none; `SPOOK_NOT_FOUND` if they have no entry.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_material_pair_get(
    world: *const WorldHandle,
    first_material: MaterialId,
    second_material: MaterialId,
    desc: *mut MaterialPairDesc,
    size: usize,
) -> Status {
    read(world, |world| {
        SizedOut::new(desc, size, "desc")?.put(world.material_pair(first_material, second_material)?)
    })
}

/// Takes two materials' entry out of the table, so that the rule in `SpookMaterialDesc` holds for them again.
/// Errors: as for `spook_material_pair_get`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_material_pair_remove(
    world: *mut WorldHandle,
    first_material: MaterialId,
    second_material: MaterialId,
) -> Status {
    apply(world, || Ok(Command::RemoveMaterialPair(first_material, second_material)))
}

/// Copies the whole table into an array. Errors: `SPOOK_BUFFER_TOO_SMALL`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_material_pair_list(
    world: *const WorldHandle,
    pairs: *mut MaterialPairDesc,
    element_size: usize,
    capacity: usize,
    count: *mut usize,
) -> Status {
    read(world, |world| {
        let entries: Vec<_> = world.material_pairs().collect();
        ArrayOut::new(pairs, capacity, count, "pairs")?.put_records(element_size, &entries)
    })
}
