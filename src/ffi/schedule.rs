//! Timed commands.

use super::boundary::{WorldHandle, apply, call, read};
use super::memory::{ArrayOut, SizedOut, read_desc};
use super::status::Status;
use crate::schema::{Command, TimedCommand};

/// Fills `command`, of `size` bytes, with the defaults. Errors: only the common ones.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_timed_command_init(command: *mut TimedCommand, size: usize) -> Status {
    call(|| SizedOut::new(command, size, "command")?.put(TimedCommand::default()))
}

/// Adds a command for the world to carry out at its time. Errors: a bad id in `command`; a field out of
/// range; `SPOOK_INVALID_ARGUMENT` if the joint has no such free axis, or its motor is not enabled.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_schedule_add(world: *mut WorldHandle, command: *const TimedCommand) -> Status {
    apply(world, || Ok(Command::Schedule(read_desc(command, "command")?)))
}

/// Copies the commands that are still to come, in the order in which they will act, into an array whose
/// elements have `element_size` bytes. Errors: `SPOOK_BUFFER_TOO_SMALL`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_schedule_list(
    world: *const WorldHandle,
    commands: *mut TimedCommand,
    element_size: usize,
    capacity: usize,
    count: *mut usize,
) -> Status {
    read(world, |world| {
        let scheduled: Vec<TimedCommand> = world.scheduled().copied().collect();
        ArrayOut::new(commands, capacity, count, "commands")?.put_records(element_size, &scheduled)
    })
}

/// Drops the commands that are still to come. Errors: only the common ones.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spook_schedule_clear(world: *mut WorldHandle) -> Status {
    apply(world, || Ok(Command::ClearSchedule))
}
