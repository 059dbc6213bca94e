//! Readings of joints, axes and points, one at a time and in bulk.

use super::boundary::{WorldHandle, read};
use super::growable::Growable;
use super::memory::{ArrayOut, SizedOut, read_array, read_value, room_for, write_records};
use super::status::{Outcome, Status};
use crate::schema::{
    AxisRef, AxisState, BodyId, BodyPoint, BreakEvent, InertialState, JointId, JointState, Result, Vec3,
    check, code,
};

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
/// `size` bytes. Errors: a bad id; a bad axis.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_joint_get_axis_state(
    world: *const WorldHandle,
    joint: JointId,
    axis: code::Axis,
    state: *mut AxisState,
    size: usize,
) -> Status {
    read(world, |world| SizedOut::new(state, size, "state")?.put(world.axis_state(joint, axis)?))
}

/// Copies what an inertial sensor at `point`, in m in the body frame, felt into `state`, of `size` bytes.
/// Errors: a bad id; a point out of range.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_body_get_inertial_state(
    world: *const WorldHandle,
    body: BodyId,
    point: *const Vec3,
    state: *mut InertialState,
    size: usize,
) -> Status {
    read(world, |world| {
        let point = BodyPoint { body, point: read_value(point, "point")? };
        SizedOut::new(state, size, "state")?.put(world.inertial_state(point)?)
    })
}

/// Writes the state of `joints[i]` to `states[i]`, for `count` of them. Errors: a bad id;
/// `SPOOK_OUT_OF_RESOURCES`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_joints_read(
    world: *const WorldHandle,
    joints: *const JointId,
    count: usize,
    states: *mut JointState,
    element_size: usize,
) -> Status {
    read(world, |world| {
        read_each(read_array(joints, count, "joints")?, states, element_size, |index, joint| {
            world.joint_state(joint).map_err(|error| error.map_field(|_| format!("joints[{index}]")))
        })
    })
}

/// Writes the state of `axes[i]` to `states[i]`, for `count` of them. Errors: a bad id; a bad axis;
/// `SPOOK_OUT_OF_RESOURCES`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_axes_read(
    world: *const WorldHandle,
    axes: *const AxisRef,
    count: usize,
    states: *mut AxisState,
    element_size: usize,
) -> Status {
    read(world, |world| {
        read_each(read_array(axes, count, "axes")?, states, element_size, |index, axis| {
            let state = check::reserved(axis.reserved).and_then(|()| world.axis_state(axis.joint, axis.axis));
            state.map_err(|error| error.map_field(|field| format!("axes[{index}].{field}")))
        })
    })
}

/// Writes what a sensor at `points[i]` felt to `states[i]`, for `count` of them. Errors: a bad id; a point
/// out of range; `SPOOK_OUT_OF_RESOURCES`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_body_points_read(
    world: *const WorldHandle,
    points: *const BodyPoint,
    count: usize,
    states: *mut InertialState,
    element_size: usize,
) -> Status {
    read(world, |world| {
        read_each(read_array(points, count, "points")?, states, element_size, |index, point| {
            world
                .inertial_state(point)
                .map_err(|error| error.map_field(|field| format!("points[{index}].{field}")))
        })
    })
}

/// Copies into an array the joints that broke in the latest step. Errors: `SPOOK_BUFFER_TOO_SMALL`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_world_get_break_events(
    world: *const WorldHandle,
    events: *mut BreakEvent,
    element_size: usize,
    capacity: usize,
    count: *mut usize,
) -> Status {
    read(world, |world| {
        ArrayOut::new(events, capacity, count, "events")?.put_records(element_size, world.break_events())
    })
}

/// Every reading is taken before the first is written, so that a bad subject leaves the host's array alone.
unsafe fn read_each<Subject: Copy, State: Growable>(
    subjects: &[Subject],
    states: *mut State,
    element_size: usize,
    reading: impl Fn(usize, Subject) -> Result<State>,
) -> Outcome {
    let mut readings = room_for(subjects.len())?;
    for (index, &subject) in subjects.iter().enumerate() {
        readings.push(reading(index, subject)?);
    }
    write_records(states, element_size, &readings, "states")
}
