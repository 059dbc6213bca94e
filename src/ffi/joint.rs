//! Joints.

use std::ffi::c_char;

use super::boundary::{WorldHandle, apply, call, create, read};
use super::memory::{ArrayOut, Out, SizedOut, read_desc, read_name, read_optional, read_value};
use super::status::Status;
use crate::schema::{Command, JointDesc, JointId, Object, Vec3, code};

/// Fills `desc`, of `size` bytes, with the defaults. Errors: only the common ones.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_joint_desc_init(desc: *mut JointDesc, size: usize) -> Status {
    call(|| SizedOut::new(desc, size, "desc")?.put(JointDesc::default()))
}

/// Works out the two frames of `desc` from its bodies' poses now, so set the kind and the bodies first. Every
/// coordinate but a distance then starts at zero. The frames' origins go to `anchor`, in m in the world. For
/// a rod, a spring or a rope, `second_anchor` is the end on the second body; otherwise pass NULL. Axes are in
/// world axes and of any length, and a NULL `axis` is the world's z.
///
/// For a universal joint, `axis` is fixed in the first body and `second_axis` in the second. For a wheel,
/// `axis` is that of the steering and the suspension, and `second_axis` is the axle. Both need the two within
/// 1 degree of perpendicular. For the rest, `axis` is the frames' z, and `second_axis`, which may be NULL,
/// leans their x its way.
///
/// Errors: a bad id in `desc`; a value out of range; an axis that is zero, or missing, or at a wrong angle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_joint_desc_place(
    world: *const WorldHandle,
    desc: *mut JointDesc,
    anchor: *const Vec3,
    second_anchor: *const Vec3,
    axis: *const Vec3,
    second_axis: *const Vec3,
) -> Status {
    read(world, |world| {
        let mut placed = read_desc(desc, "desc")?;
        placed.validate()?;
        let anchor = read_value(anchor, "anchor")?;
        let anchors = [anchor, read_optional(second_anchor).unwrap_or(anchor)];
        let axis = read_optional(axis).unwrap_or(Vec3::new(0.0, 0.0, 1.0));
        world.place_joint(&mut placed, anchors, axis, read_optional(second_axis))?;
        SizedOut::new(desc, read_value(desc.cast::<u32>(), "desc")? as usize, "desc")?.put(placed)
    })
}

/// Makes a joint, with no controllers. Errors: a bad id in `desc`; a field out of range;
/// `SPOOK_INVALID_ARGUMENT` for a joint of a body to itself, or a coupling; `SPOOK_OUT_OF_RESOURCES` if the
/// world has no ids left.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_joint_create(
    world: *mut WorldHandle,
    desc: *const JointDesc,
    joint: *mut JointId,
) -> Status {
    create(world, joint, || Ok(Command::CreateJoint(read_desc(desc, "desc")?)))
}

/// Copies the joint's parameters into `desc`, of `size` bytes. Errors: a bad id.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_joint_get(
    world: *const WorldHandle,
    joint: JointId,
    desc: *mut JointDesc,
    size: usize,
) -> Status {
    read(world, |world| SizedOut::new(desc, size, "desc")?.put(world.joint(joint)?))
}

/// Changes the joint's parameters. It keeps its id and its controllers. Errors: a bad id; a field out of
/// range; `SPOOK_INVALID_ARGUMENT` if `kind`, `free_axes` or a body differs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_joint_set(
    world: *mut WorldHandle,
    joint: JointId,
    desc: *const JointDesc,
) -> Status {
    apply(world, || Ok(Command::SetJoint(joint, read_desc(desc, "desc")?)))
}

/// Destroys the joint, the couplings that it is a term of, and their scheduled actions. Errors: a bad id.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_joint_destroy(world: *mut WorldHandle, joint: JointId) -> Status {
    apply(world, || Ok(Command::Destroy(Object::Joint(joint))))
}

/// Whether the id names a joint of this world. One that is none, stale or foreign does not. Errors: only the common
/// ones.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_joint_exists(
    world: *const WorldHandle,
    joint: JointId,
    exists: *mut code::Bool,
) -> Status {
    read(world, |world| Out::new(exists, "exists")?.put(world.has(Object::Joint(joint)).into()))
}

/// Lists the world's joints and couplings, in order of creation until one is destroyed. Errors:
/// `SPOOK_BUFFER_TOO_SMALL`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_joint_list(
    world: *const WorldHandle,
    joints: *mut JointId,
    capacity: usize,
    count: *mut usize,
) -> Status {
    read(world, |world| ArrayOut::new(joints, capacity, count, "joints")?.put(world.joints()))
}

/// Finds the joint of that name. Errors: `SPOOK_NOT_FOUND`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_joint_find(
    world: *const WorldHandle,
    name: *const c_char,
    joint: *mut JointId,
) -> Status {
    read(world, |world| Out::new(joint, "joint")?.put(world.find_joint(read_name(name)?)?))
}

/// Copies out the joint's name, which is "" by default. Errors: a bad id; `SPOOK_BUFFER_TOO_SMALL`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_joint_get_name(
    world: *const WorldHandle,
    joint: JointId,
    name: *mut c_char,
    capacity: usize,
    count: *mut usize,
) -> Status {
    read(world, |world| {
        ArrayOut::new(name, capacity, count, "name")?.put_text(world.name(Object::Joint(joint))?)
    })
}

/// Names the joint, or with "" takes its name away. Errors: a bad id; `SPOOK_INVALID_ARGUMENT` if the name is
/// not UTF-8, is over 1024 bytes, or another joint has it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_joint_set_name(
    world: *mut WorldHandle,
    joint: JointId,
    name: *const c_char,
) -> Status {
    apply(world, || Ok(Command::SetName(Object::Joint(joint), read_name(name)?)))
}

/// Lists the joint's free axes, each a `SpookAxis`. Errors: a bad id; `SPOOK_BUFFER_TOO_SMALL`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_joint_list_free_axes(
    world: *const WorldHandle,
    joint: JointId,
    axes: *mut code::Axis,
    capacity: usize,
    count: *mut usize,
) -> Status {
    read(world, |world| {
        ArrayOut::new(axes, capacity, count, "axes")?.put(world.free_axes(joint)?.map(|axis| axis as u32))
    })
}
