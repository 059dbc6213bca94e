//! Couplings. Everything else about them is a joint's.

use super::boundary::{WorldHandle, read, write};
use super::memory::{ArrayOut, Out, read_records};
use super::status::Status;
use crate::schema::{Command, CouplingTerm, Id, JointId};

/// Makes a coupling, whose coordinate is the sum of `count` terms. It is a joint, so the `spook_joint_` calls
/// name, change, read and destroy it, and put controllers on its `SPOOK_AXIS_MAIN`. It starts with a lock at
/// its present coordinate, which makes it a gear: switch that off to drive it or to leave it free. Errors: a
/// bad id, a bad axis or a field out of range in a term; `SPOOK_INVALID_ARGUMENT` if there are no terms;
/// `SPOOK_OUT_OF_RESOURCES`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_coupling_create(
    world: *mut WorldHandle,
    terms: *const CouplingTerm,
    element_size: usize,
    count: usize,
    coupling: *mut JointId,
) -> Status {
    write(world, |world| {
        let coupling = Out::new(coupling, "coupling")?;
        let terms = read_records(terms, element_size, count, "terms")?;
        coupling.put(JointId::from_bits(world.apply(Command::CreateCoupling(&terms))?))
    })
}

/// Copies the coupling's terms into an array. Errors: a bad id; `SPOOK_INVALID_ARGUMENT` if the joint is not
/// a coupling; `SPOOK_BUFFER_TOO_SMALL`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_coupling_get_terms(
    world: *const WorldHandle,
    coupling: JointId,
    terms: *mut CouplingTerm,
    element_size: usize,
    capacity: usize,
    count: *mut usize,
) -> Status {
    read(world, |world| {
        let found: Vec<CouplingTerm> = world.coupling_terms(coupling)?.collect();
        ArrayOut::new(terms, capacity, count, "terms")?.put_records(element_size, &found)
    })
}

/// Changes the coupling's ratios, as a gearbox does. Its lock moves with the coordinate, so no position
/// jumps. Errors: a bad id; a field out of range; `SPOOK_INVALID_ARGUMENT` if the joint is not a coupling, or
/// the terms' joints and axes differ from before.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_coupling_set_terms(
    world: *mut WorldHandle,
    coupling: JointId,
    terms: *const CouplingTerm,
    element_size: usize,
    count: usize,
) -> Status {
    write(world, |world| {
        let terms = read_records(terms, element_size, count, "terms")?;
        Ok(world.apply(Command::SetCouplingTerms(coupling, &terms)).map(drop)?)
    })
}
