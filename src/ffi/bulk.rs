//! The states of many bodies in one call.

use super::boundary::{WorldHandle, call, read, write};
use super::memory::{SizedOut, read_array, room_for};
use super::status::{Outcome, Status};
use super::view::{HostStates, StateView};
use crate::schema::{BodyId, BodyUpdate, Command};
use crate::world::World;

/// Fills `view`, of `size` bytes, with the defaults: no channels, and the world's own coordinates. Errors:
/// only the common ones.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_state_view_init(view: *mut StateView, size: usize) -> Status {
    call(|| SizedOut::new(view, size, "view")?.put(StateView::default()))
}

/// Writes the state of `bodies[i]` to row i of each channel of `view`: the pose now, and the velocities as
/// from `spook_body_get_velocity`. With a `count` of 0, `bodies` may be NULL. Errors: a bad id; a field of
/// `view` out of range.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_bodies_read(
    world: *const WorldHandle,
    bodies: *const BodyId,
    count: usize,
    view: *const StateView,
) -> Status {
    read(world, |world| {
        let (bodies, states) = checked(world, bodies, count, view)?;
        for (index, &body) in bodies.iter().enumerate() {
            states.store(index, world.body_state(body)?);
        }
        Ok(())
    })
}

/// Sets the state of `bodies[i]` from row i of each channel of `view`, as `spook_body_set_pose` and
/// `spook_body_set_velocity` do. What has no channel stays as it is. With a `count` of 0, `bodies` may be
/// NULL. Errors: a bad id; a field of `view` or a number out of range; `SPOOK_OUT_OF_RESOURCES`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_bodies_write(
    world: *mut WorldHandle,
    bodies: *const BodyId,
    count: usize,
    view: *const StateView,
) -> Status {
    write(world, |world| {
        let updates = updates(checked(world, bodies, count, view)?)?;
        Ok(world.apply(Command::MoveBodies(&updates)).map(drop)?)
    })
}

/// Gives kinematic `bodies[i]` the target in row i of `view`, as `spook_body_set_target` does. Errors: as for
/// `spook_bodies_write`; `SPOOK_INVALID_ARGUMENT` if a body is not kinematic, or `view` has a velocity.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_bodies_set_targets(
    world: *mut WorldHandle,
    bodies: *const BodyId,
    count: usize,
    view: *const StateView,
) -> Status {
    write(world, |world| {
        let targets = updates(checked(world, bodies, count, view)?)?;
        Ok(world.apply(Command::SetTargets(&targets)).map(drop)?)
    })
}

unsafe fn checked<'a>(
    world: &World,
    bodies: *const BodyId,
    count: usize,
    view: *const StateView,
) -> Outcome<(&'a [BodyId], HostStates)> {
    let (bodies, states) = (read_array(bodies, count, "bodies")?, HostStates::new(view, count)?);
    for (index, &body) in bodies.iter().enumerate() {
        if let Err(error) = world.body_state(body) {
            return Err(error.map_field(|_| format!("bodies[{index}]")).into());
        }
    }
    Ok((bodies, states))
}

fn updates((bodies, states): (&[BodyId], HostStates)) -> Outcome<Vec<BodyUpdate>> {
    let mut updates = room_for(bodies.len())?;
    for (index, &body) in bodies.iter().enumerate() {
        let update = states.load(index, body);
        update.validate().map_err(|error| error.map_field(|field| format!("{field} in row {index}")))?;
        updates.push(update);
    }
    Ok(updates)
}
