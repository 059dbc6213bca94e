//! Joints, and the motors and ranges on their axes.

use std::ffi::c_char;

use super::boundary::{WorldHandle, apply, call, create, read};
use super::memory::{ArrayOut, Out, SizedOut, read_desc, read_name, read_optional, read_value};
use super::status::Status;
use crate::schema::{AxisState, Command, JointDesc, JointId, JointState, MotorDesc, Object, RangeDesc, Vec3};

/// Fills `desc`, of `size` bytes, with the defaults. Errors: only the common ones.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_joint_desc_init(desc: *mut JointDesc, size: usize) -> Status {
    call(|| SizedOut::new(desc, size, "desc")?.put(JointDesc::default()))
}

/// Works out the two frames of `desc` from its bodies' poses now, so set the bodies first. The frames'
/// origins go to `anchor`, in m in the world. For a spring, `second_anchor` is the end on the second body;
/// otherwise pass NULL. Both frames' z goes along `axis`, in world axes and of any length, or with NULL along
/// the world's z. So the joint's coordinate starts at zero. Errors: a bad id in `desc`; a value out of range;
/// a zero axis.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_joint_desc_place(
    world: *const WorldHandle,
    desc: *mut JointDesc,
    anchor: *const Vec3,
    second_anchor: *const Vec3,
    axis: *const Vec3,
) -> Status {
    read(world, |world| {
        let mut placed = read_desc(desc, "desc")?;
        let anchor = read_value(anchor, "anchor")?;
        let anchors = [anchor, read_optional(second_anchor).unwrap_or(anchor)];
        world.place_joint(&mut placed, anchors, read_optional(axis).unwrap_or(Vec3::new(0.0, 0.0, 1.0)))?;
        SizedOut::new(desc, read_value(desc.cast::<u32>(), "desc")? as usize, "desc")?.put(placed)
    })
}

/// Makes a joint, with no motor and no range. Errors: a bad id in `desc`; a field out of range;
/// `SPOOK_OUT_OF_RESOURCES` if the world has no ids left.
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

/// Changes the joint's parameters. It keeps its id, motor and range. Errors: a bad id; a field out of range;
/// `SPOOK_INVALID_ARGUMENT` if `kind` or a body differs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_joint_set(
    world: *mut WorldHandle,
    joint: JointId,
    desc: *const JointDesc,
) -> Status {
    apply(world, || Ok(Command::SetJoint(joint, read_desc(desc, "desc")?)))
}

/// Destroys the joint and its timed commands. Errors: a bad id.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_joint_destroy(world: *mut WorldHandle, joint: JointId) -> Status {
    apply(world, || Ok(Command::Destroy(Object::Joint(joint))))
}

/// Lists the world's joints, in order of creation until one is destroyed. Errors: `SPOOK_BUFFER_TOO_SMALL`.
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

/// Copies the joint's gap now, and its load over the latest step, into `state`, of `size` bytes. Errors: a
/// bad id.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_joint_get_state(
    world: *const WorldHandle,
    joint: JointId,
    state: *mut JointState,
    size: usize,
) -> Status {
    read(world, |world| SizedOut::new(state, size, "state")?.put(world.joint_state(joint)?))
}

/// Copies a free axis's coordinate now, and its speed and efforts over the latest step, into `state`, of
/// `size` bytes. Errors: a bad id; `SPOOK_INVALID_ARGUMENT` if the joint has no such free axis.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_joint_get_axis_state(
    world: *const WorldHandle,
    joint: JointId,
    axis: u32,
    state: *mut AxisState,
    size: usize,
) -> Status {
    read(world, |world| SizedOut::new(state, size, "state")?.put(world.axis_state(joint, axis)?))
}

/// Fills `desc`, of `size` bytes, with the defaults. Errors: only the common ones.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_motor_desc_init(desc: *mut MotorDesc, size: usize) -> Status {
    call(|| SizedOut::new(desc, size, "desc")?.put(MotorDesc::default()))
}

/// Copies the motor of a free axis into `desc`, of `size` bytes. Errors: a bad id; `SPOOK_INVALID_ARGUMENT`
/// if the joint has no such free axis.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_joint_get_motor(
    world: *const WorldHandle,
    joint: JointId,
    axis: u32,
    desc: *mut MotorDesc,
    size: usize,
) -> Status {
    read(world, |world| SizedOut::new(desc, size, "desc")?.put(world.motor(joint, axis)?))
}

/// Replaces the motor of a free axis, from the next step on. Errors: a bad id; `SPOOK_INVALID_ARGUMENT` if
/// the joint has no such free axis; a field out of range.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_joint_set_motor(
    world: *mut WorldHandle,
    joint: JointId,
    axis: u32,
    desc: *const MotorDesc,
) -> Status {
    apply(world, || Ok(Command::SetMotor { joint, axis, motor: read_desc(desc, "desc")? }))
}

/// Changes only the motor's speed, in m/s or rad/s. Errors: a bad id; `SPOOK_INVALID_ARGUMENT` if the joint
/// has no such free axis, or its motor is not enabled; a speed out of range.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_joint_set_motor_speed(
    world: *mut WorldHandle,
    joint: JointId,
    axis: u32,
    speed: f64,
) -> Status {
    apply(world, || Ok(Command::SetMotorSpeed { joint, axis, speed }))
}

/// Fills `desc`, of `size` bytes, with the defaults. Errors: only the common ones.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_range_desc_init(desc: *mut RangeDesc, size: usize) -> Status {
    call(|| SizedOut::new(desc, size, "desc")?.put(RangeDesc::default()))
}

/// Copies the range of a free axis into `desc`, of `size` bytes. Errors: a bad id; `SPOOK_INVALID_ARGUMENT`
/// if the joint has no such free axis.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_joint_get_range(
    world: *const WorldHandle,
    joint: JointId,
    axis: u32,
    desc: *mut RangeDesc,
    size: usize,
) -> Status {
    read(world, |world| SizedOut::new(desc, size, "desc")?.put(world.range(joint, axis)?))
}

/// Replaces the range of a free axis, from the next step on. Errors: a bad id; `SPOOK_INVALID_ARGUMENT` if
/// the joint has no such free axis; a field out of range.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_joint_set_range(
    world: *mut WorldHandle,
    joint: JointId,
    axis: u32,
    desc: *const RangeDesc,
) -> Status {
    apply(world, || Ok(Command::SetRange { joint, axis, range: read_desc(desc, "desc")? }))
}
