//! Impulses, forces that last one step, and forces that are held.

use super::boundary::{WorldHandle, apply, call, read};
use super::memory::{SizedOut, read_desc, read_optional, read_value};
use super::status::Status;
use crate::schema::{BodyId, Command, HeldForceDesc, Load, Vec3};

/// Changes the body's velocities at once by `impulse`, in N s, world axes. It acts at `point`, in m in the
/// world, or with NULL at the centre of mass. Only a dynamic body feels it. Errors: a bad id; a value out of
/// range.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_body_apply_impulse(
    world: *mut WorldHandle,
    body: BodyId,
    impulse: *const Vec3,
    point: *const Vec3,
) -> Status {
    apply(world, || {
        Ok(Command::ApplyImpulse(body, push(read_value(impulse, "impulse")?, read_optional(point))))
    })
}

/// Changes the body's angular velocity at once by `angular_impulse`, in N m s, world axes. Only a dynamic
/// body feels it. Errors: a bad id; a value out of range.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_body_apply_angular_impulse(
    world: *mut WorldHandle,
    body: BodyId,
    angular_impulse: *const Vec3,
) -> Status {
    apply(world, || Ok(Command::ApplyImpulse(body, twist(read_value(angular_impulse, "angular_impulse")?))))
}

/// Adds `force`, in N, world axes, for the next step only. It acts at `point`, in m in the world, or with
/// NULL at the centre of mass. Only a dynamic body feels it. Errors: a bad id; a value out of range.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_body_add_force(
    world: *mut WorldHandle,
    body: BodyId,
    force: *const Vec3,
    point: *const Vec3,
) -> Status {
    apply(world, || Ok(Command::AddForce(body, push(read_value(force, "force")?, read_optional(point)))))
}

/// Adds `torque`, in N m, world axes, for the next step only. Only a dynamic body feels it. Errors: a bad id;
/// a value out of range.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_body_add_torque(
    world: *mut WorldHandle,
    body: BodyId,
    torque: *const Vec3,
) -> Status {
    apply(world, || Ok(Command::AddForce(body, twist(read_value(torque, "torque")?))))
}

/// Fills `desc`, of `size` bytes, with the defaults. Errors: only the common ones.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_held_force_desc_init(desc: *mut HeldForceDesc, size: usize) -> Status {
    call(|| SizedOut::new(desc, size, "desc")?.put(HeldForceDesc::default()))
}

/// Copies the force held on the body, by default none, into `desc`, of `size` bytes. Errors: a bad id.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_body_get_held_force(
    world: *const WorldHandle,
    body: BodyId,
    desc: *mut HeldForceDesc,
    size: usize,
) -> Status {
    read(world, |world| SizedOut::new(desc, size, "desc")?.put(world.held_force(body)?))
}

/// Replaces the force that is held on the body in every step. The defaults take it away. Only a dynamic body
/// feels it. Errors: a bad id; a value out of range.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_body_set_held_force(
    world: *mut WorldHandle,
    body: BodyId,
    desc: *const HeldForceDesc,
) -> Status {
    apply(world, || Ok(Command::SetHeldForce(body, read_desc(desc, "desc")?)))
}

fn push(linear: Vec3, point: Option<Vec3>) -> Load {
    Load { linear, point, ..Load::default() }
}

fn twist(angular: Vec3) -> Load {
    Load { angular, ..Load::default() }
}
