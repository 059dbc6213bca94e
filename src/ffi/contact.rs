//! Events, contacts and sensors, read after a step.

use super::boundary::{WorldHandle, read};
use super::memory::{ArrayOut, SizedOut};
use super::status::Status;
use crate::schema::{BodyId, ColliderId, ContactEvent, ContactState, ContactTotal};

/// Copies into an array the contact, impact and sensor events of the latest step, in an order that the same calls
/// always repeat. The next step replaces them. Errors: `SPOOK_BUFFER_TOO_SMALL`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_world_get_contact_events(
    world: *const WorldHandle,
    events: *mut ContactEvent,
    element_size: usize,
    capacity: usize,
    count: *mut usize,
) -> Status {
    read(world, |world| {
        ArrayOut::new(events, capacity, count, "events")?.put_records(element_size, world.events())
    })
}

/// Copies into an array every point at which colliders touched in the latest step, sleeping ones included.
/// Errors: `SPOOK_BUFFER_TOO_SMALL`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_world_get_contacts(
    world: *const WorldHandle,
    contacts: *mut ContactState,
    element_size: usize,
    capacity: usize,
    count: *mut usize,
) -> Status {
    read(world, |world| {
        let states: Vec<_> = world.contacts(BodyId::default())?.collect();
        ArrayOut::new(contacts, capacity, count, "contacts")?.put_records(element_size, &states)
    })
}

/// Likewise for one body, which is the second side of each, so that `force` acts on it. Errors: a bad id;
/// `SPOOK_BUFFER_TOO_SMALL`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_body_get_contacts(
    world: *const WorldHandle,
    body: BodyId,
    contacts: *mut ContactState,
    element_size: usize,
    capacity: usize,
    count: *mut usize,
) -> Status {
    read(world, |world| {
        // To the world, none would stand for all bodies.
        world.body_state(body)?;
        let states: Vec<_> = world.contacts(body)?.collect();
        ArrayOut::new(contacts, capacity, count, "contacts")?.put_records(element_size, &states)
    })
}

/// Copies into `total`, of `size` bytes, the sum of the contacts that `other` made on `body` in the latest step,
/// or if `other` is none that all bodies did. Errors: a bad id, other than none for `other`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_body_get_contact_total(
    world: *const WorldHandle,
    body: BodyId,
    other: BodyId,
    total: *mut ContactTotal,
    size: usize,
) -> Status {
    read(world, |world| SizedOut::new(total, size, "total")?.put(world.contact_total(body, other)?))
}

/// Lists the colliders that have entered a sensor and not left it. Errors: a bad id; `SPOOK_INVALID_ARGUMENT` if
/// it is no sensor; `SPOOK_BUFFER_TOO_SMALL`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_collider_list_sensed(
    world: *const WorldHandle,
    sensor: ColliderId,
    colliders: *mut ColliderId,
    capacity: usize,
    count: *mut usize,
) -> Status {
    read(world, |world| {
        ArrayOut::new(colliders, capacity, count, "colliders")?.put(world.sensed_colliders(sensor)?)
    })
}
