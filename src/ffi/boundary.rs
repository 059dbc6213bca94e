//! What every call passes through: the floating-point guard, the panic guard and the world's gate.

use std::any::{Any, type_name};
use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Once, RwLock, TryLockError};
use std::thread;

use super::memory::{Out, not_null};
use super::residence::stay_loaded;
use super::status::{Failure, Outcome, Status};
use crate::exec::with_default_float_mode;
use crate::schema::Id;
use crate::world::{Command, World};

/// A world: its objects, its clock and its threads.
pub struct WorldHandle {
    // Nobody ever waits for this lock. It turns a clash into a status, and remembers a panic.
    gate: RwLock<World>,
}

impl WorldHandle {
    pub(super) fn into_pointer(world: World) -> *mut Self {
        Box::into_raw(Box::new(Self { gate: RwLock::new(world) }))
    }
}

thread_local! {
    static IN_CALL: Cell<bool> = const { Cell::new(false) };
}

/// Runs an export that takes no world.
pub(super) fn call<Work: FnOnce() -> Outcome>(work: Work) -> Status {
    guard(type_name::<Work>(), work)
}

/// Runs an export that reads a world.
pub(super) unsafe fn read<Work>(world: *const WorldHandle, work: Work) -> Status
where
    Work: FnOnce(&World) -> Outcome,
{
    // SAFETY: the caller passes NULL or a live handle.
    guard(type_name::<Work>(), || work(&*unsafe { gate(world) }?.try_read()?))
}

/// Like `read`, but also on a poisoned world.
pub(super) unsafe fn diagnose<Work>(world: *const WorldHandle, work: Work) -> Status
where
    Work: FnOnce(&World) -> Outcome,
{
    // SAFETY: the caller passes NULL or a live handle.
    guard(type_name::<Work>(), || match unsafe { gate(world) }?.try_read() {
        Err(TryLockError::Poisoned(poisoned)) => work(poisoned.get_ref()),
        locked => work(&*locked?),
    })
}

/// Runs an export that changes a world.
pub(super) unsafe fn write<Work>(world: *mut WorldHandle, work: Work) -> Status
where
    Work: FnOnce(&mut World) -> Outcome,
{
    // SAFETY: the caller passes NULL or a live handle.
    guard(type_name::<Work>(), || work(&mut *unsafe { gate(world) }?.try_write()?))
}

/// Runs an export that is one command.
pub(super) unsafe fn apply<'a, Make>(world: *mut WorldHandle, command: Make) -> Status
where
    Make: FnOnce() -> Outcome<Command<'a>>,
{
    guard(type_name::<Make>(), || {
        // SAFETY: the caller passes NULL or a live handle.
        unsafe { gate(world) }?.try_write()?.apply(command()?)?;
        Ok(())
    })
}

/// Runs an export that is one command, and stores the id of the object that it makes.
pub(super) unsafe fn create<'a, Made, Make>(world: *mut WorldHandle, id: *mut Made, command: Make) -> Status
where
    Made: Id,
    Make: FnOnce() -> Outcome<Command<'a>>,
{
    guard(type_name::<Make>(), || {
        // SAFETY: the caller passes NULL or a live handle, and NULL or room for an id.
        let (gate, id) = unsafe { (gate(world)?, Out::new(id, Made::NOUN)?) };
        id.put(Made::from_bits(gate.try_write()?.apply(command()?)?))
    })
}

unsafe fn gate<'a>(world: *const WorldHandle) -> Outcome<&'a RwLock<World>> {
    // SAFETY: the caller passes NULL or a live handle, which is only ever shared.
    Ok(unsafe { &not_null(world, "world")?.as_ref().gate })
}

impl<Guard> From<TryLockError<Guard>> for Failure {
    fn from(error: TryLockError<Guard>) -> Self {
        match error {
            TryLockError::WouldBlock => Self::new(Status::BUSY, "world is in use by another thread"),
            TryLockError::Poisoned(_) => {
                Self::new(Status::POISONED, "world was poisoned by an earlier panic")
            }
        }
    }
}

/// `closure` is the type name of a closure written in the export. It holds the export's name, which
/// therefore need not be typed a second time and cannot be mistyped.
fn guard(closure: &'static str, work: impl FnOnce() -> Outcome) -> Status {
    with_default_float_mode(|| {
        IN_CALL.set(true);
        let result = panic::catch_unwind(AssertUnwindSafe(|| {
            prepare_process();
            work()
        }));
        IN_CALL.set(false);
        match result.unwrap_or_else(|payload| Err(panic_failure(&*payload))) {
            Ok(()) => Status::OK,
            Err(failure) => failure
                .report(closure.rsplit("::").find(|part| part.starts_with("spook_")).unwrap_or(closure)),
        }
    })
}

fn panic_failure(payload: &(dyn Any + Send)) -> Failure {
    let text = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref().copied());
    Failure::new(Status::PANIC, format!("a bug in Spook: {}", text.unwrap_or("no message")))
}

fn prepare_process() {
    static FIRST_CALL: Once = Once::new();
    FIRST_CALL.call_once(|| {
        stay_loaded();
        silence_panics();
    });
}

/// Keeps Spook's panics off the host's standard error. A host written in Rust may share the hook, so every
/// other panic goes on to the hook that was there.
fn silence_panics() {
    let previous = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        let in_worker = || thread::current().name().is_some_and(|name| name.starts_with("spook-"));
        if !(IN_CALL.get() || in_worker()) {
            previous(info);
        }
    }));
}

#[cfg(test)]
mod tests {
    use std::ffi::CStr;
    use std::ptr;

    use super::*;
    use crate::ffi::*;
    use crate::schema::{StepStats, WorldDesc};

    fn with_world(test: impl FnOnce(*mut WorldHandle)) {
        let world = WorldHandle::into_pointer(World::new(WorldDesc::default()).unwrap());
        test(world);
        // SAFETY: the handle is live, and is not used again.
        unsafe { spook_world_destroy(world) };
    }

    fn last_error() -> String {
        // SAFETY: the thread's buffer always ends in a NUL.
        unsafe { CStr::from_ptr(spook_last_error()) }.to_str().unwrap().to_owned()
    }

    /// The statuses of a call that reads and of one that writes, made on another thread.
    fn from_another_thread(world: *mut WorldHandle) -> [Status; 2] {
        // SAFETY: the handle outlives the thread, and `time` is a place for an f64.
        unsafe {
            let world = &*world;
            let calls = || {
                let world = ptr::from_ref(world);
                [spook_world_get_time(world, &mut 0.0), spook_world_step(world.cast_mut())]
            };
            thread::scope(|scope| scope.spawn(calls).join().unwrap())
        }
    }

    #[test]
    fn readers_overlap_and_a_writer_is_alone() {
        with_world(|world| {
            let expect = |statuses| {
                assert_eq!(from_another_thread(world), statuses);
                Ok(())
            };
            // SAFETY: the handle is live.
            unsafe {
                assert_eq!(
                    read(world, |_| expect([Status::OK, Status::BUSY])),
                    Status::OK,
                    "{}",
                    last_error()
                );
                assert_eq!(write(world, |_| expect([Status::BUSY; 2])), Status::OK, "{}", last_error());
            }
            assert_eq!(from_another_thread(world), [Status::OK; 2]);
        });
    }

    #[test]
    fn a_panic_while_reading_leaves_the_world_usable() {
        with_world(|world| {
            // SAFETY: the handle is live.
            assert_eq!(unsafe { read(world, |_| panic!("planted")) }, Status::PANIC);
            assert!(last_error().ends_with("planted"));
            assert_eq!(from_another_thread(world), [Status::OK; 2]);
        });
    }

    #[test]
    fn a_panic_while_writing_leaves_only_diagnostics() {
        // SAFETY: the handle is live, and `stats` is as long as it is said to be.
        with_world(|world| unsafe {
            assert_eq!(spook_world_step(world), Status::OK);
            assert_eq!(write(world, |world| panic!("planted at {:.2} s", world.time())), Status::PANIC);
            assert!(last_error().ends_with("planted at 0.02 s"));
            assert_eq!(from_another_thread(world), [Status::POISONED; 2]);
            let mut stats = StepStats::default();
            assert_eq!(spook_world_get_stats(world, &mut stats, size_of_val(&stats)), Status::OK);
            assert_eq!(stats.step_count, 1);
        });
    }

    #[test]
    fn a_panic_in_a_worker_poisons_its_world_and_no_other() {
        let desc = WorldDesc { thread_count: 3, ..WorldDesc::default() };
        let [world, other] = [(); 2].map(|()| WorldHandle::into_pointer(World::new(desc).unwrap()));
        // Each task waits for the other, so that one of them is a worker's.
        let (both, caller) = (std::sync::Barrier::new(2), thread::current().id());
        let task = |_| {
            both.wait();
            assert!(thread::current().id() == caller, "planted in a worker");
        };
        let run_tasks = |world: &mut World| {
            world.pool().enlist_during(|pool| pool.run(2, task));
            Ok(())
        };
        // SAFETY: the handles are live until they are destroyed.
        unsafe {
            assert_eq!(write(world, run_tasks), Status::PANIC);
            assert!(last_error().ends_with("planted in a worker"));
            assert_eq!([world, other].map(|own| spook_world_step(own)), [Status::POISONED, Status::OK]);
            [world, other].into_iter().for_each(|own| spook_world_destroy(own));
        }
    }

    #[test]
    fn a_long_message_is_cut_between_characters() {
        for start in ["", "a"] {
            let status = call(|| Err(Failure::new(Status::NOT_FOUND, start.to_owned() + &"é".repeat(2000))));
            assert_eq!(status, Status::NOT_FOUND);
            assert!(last_error().ends_with('é'));
        }
    }
}
