//! A world's settings, and what a step reports.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

use super::{BodyId, Device, JointId, Result, Vec3, check, code, size_field};

/// Which machine code solves loose contacts. Every choice gives the same bits.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kernels {
    /// The widest vector instructions that this processor has.
    Automatic = 0,
    /// Portable code that handles one lane at a time.
    Scalar = 1,
}

/// How the system ranks a world's worker threads against others.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    /// As the thread that starts them, which is how to give them a real-time priority.
    Inherited = 0,
    /// Below normal on Windows, and a niceness of 5 on Linux.
    Low = 1,
    /// Normal on Windows, and a niceness of 0 on Linux.
    Normal = 2,
    /// Above normal on Windows, and a niceness of -5 on Linux, which needs `CAP_SYS_NICE` or `RLIMIT_NICE`.
    High = 3,
}

/// A world's settings. `thread_count`, `kernels`, `worker_priority`, `worker_affinity`, `processor_group` and `device`
/// are its execution settings: no file holds them, and a restore leaves them alone. Results depend on none but `device`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct WorldDesc {
    /// Bytes in this struct, set by `spook_world_desc_init`.
    pub size: u32,
    /// Threads that work on a step, the caller's included: 1 to 256. Default 1, which starts none.
    pub thread_count: u32,
    /// In m/s^2, world axes. Default (0, 0, -9.81).
    pub gravity: Vec3,
    /// How far one step advances time, in s: 1e-6 to 1. Default 1/60.
    pub time_step: f64,
    /// Which code solves loose contacts. Default `SPOOK_KERNELS_AUTOMATIC`.
    pub kernels: code::Kernels,
    /// Of the threads that the world starts, and never of the caller's. Default `SPOOK_PRIORITY_INHERITED`.
    pub worker_priority: code::Priority,
    /// In m/s: 0 to 1. Default 5e-4. Bodies that are joined or touch fall asleep together, and cost next to
    /// nothing, once for half a second none has strayed further than this speed would take it. With 0, nothing sleeps.
    pub sleep_speed: f64,
    /// The `SpookStepStats.work` at which a step's solvers stop and keep their best iterate. Default 0, for no limit.
    /// Loose bodies lose accuracy before joints do, and `SpookStepStats.shortfall` says which have. Each solver always
    /// makes one pass, so a step can go over. It counts work and not time, so results still repeat.
    pub work_budget: u64,
    /// A bit for each processor of `processor_group` that those threads may run on. Default 0, which leaves that to the
    /// system. They spin during a step, so give them one each, and not the caller's.
    pub worker_affinity: u64,
    /// 0, the default, to 255. On Windows it is the processor group. On Linux, bit i stands for processor 64 times
    /// this plus i.
    pub processor_group: u32,
    /// What runs `SPOOK_METHOD_CCP_JACOBI`. Default `SPOOK_DEVICE_CPU`, to which a world returns if its GPU fails.
    pub device: code::Device,
}

impl Default for WorldDesc {
    fn default() -> Self {
        Self {
            size: size_field::<Self>(),
            thread_count: 1,
            gravity: Vec3::new(0.0, 0.0, -9.81),
            time_step: 1.0 / 60.0,
            kernels: Kernels::Automatic as u32,
            worker_priority: Priority::Inherited as u32,
            sleep_speed: 5e-4,
            work_budget: 0,
            worker_affinity: 0,
            processor_group: 0,
            device: Device::Cpu as u32,
        }
    }
}

impl WorldDesc {
    pub(crate) fn validate(&self) -> Result<()> {
        check::within("thread_count", f64::from(self.thread_count), 1.0, 256.0)?;
        check::vector("gravity", self.gravity)?;
        check::time_step("time_step", self.time_step)?;
        check::one_of("kernels", self.kernels, &[Kernels::Automatic, Kernels::Scalar], |kind| kind as u32)?;
        check::within("sleep_speed", self.sleep_speed, 0.0, 1.0)?;
        let priorities = [Priority::Inherited, Priority::Low, Priority::Normal, Priority::High];
        check::one_of("worker_priority", self.worker_priority, &priorities, |priority| priority as u32)?;
        check::within("processor_group", f64::from(self.processor_group), 0.0, 255.0)?;
        check::one_of("device", self.device, &[Device::Cpu, Device::Gpu], |device| device as u32).map(drop)
    }

    /// These settings, with the execution settings of `other`.
    pub(crate) fn executed_as(self, other: &Self) -> Self {
        let Self { thread_count, kernels, worker_priority, worker_affinity, processor_group, device, .. } =
            *other;
        Self { thread_count, kernels, worker_priority, worker_affinity, processor_group, device, ..self }
    }
}

/// What a step gave up for its work budget.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortfall {
    /// Nothing: the result is that without a budget.
    None = 0,
    /// The sweeps over loose contacts stopped early.
    LooseBodies = 1,
    /// A direct island stopped early too, so its joints and contacts may be less exact.
    Joints = 2,
}

/// What the latest step did. Before the first step everything but `size` is zero.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable, Serialize, Deserialize)]
pub struct StepStats {
    /// Bytes of this struct that were filled in.
    pub size: u32,
    /// 1 if every island met its solver's tolerance, otherwise 0. See `spook_world_get_warnings`.
    pub converged: code::Bool,
    /// Steps taken so far, the latest included.
    pub step_count: u64,
    /// Simulated time at the end of the step, in s.
    pub time: f64,
    /// Dynamic bodies that the direct solver moved.
    pub direct_bodies: u32,
    /// Dynamic bodies that an iterative solver moved, in contact or in free flight.
    pub loose_bodies: u32,
    /// The other dynamic bodies, which slept through the step.
    pub sleeping_bodies: u32,
    /// Contact points that rebounded, for which the step was solved a second time.
    pub rebounds: u32,
    /// Groups of direct bodies that were solved on their own.
    pub direct_islands: u32,
    /// Pairs of colliders that the broad phase held at the start of the step.
    pub collider_pairs: u32,
    /// Contact points, touching or about to, that went to the direct solver.
    pub direct_contacts: u32,
    /// Contact points, touching or about to, that went to the iterative solver.
    pub iterative_contacts: u32,
    /// Matrix factorisations, summed over the direct islands.
    pub factorizations: u32,
    /// Direct islands whose elimination order had to be found anew. The first step after a restore finds all.
    pub orderings: u32,
    /// Sweeps of `SPOOK_METHOD_AUTO` over the loose contacts, for velocities and for positions.
    pub sweeps: u32,
    /// The most colours that a region of the iterative contact graph has.
    pub colors: u32,
    /// The contact points that those sweeps visited, summed. A sweep passes over what has converged.
    pub point_sweeps: u64,
    /// The largest error that was left in a row of a direct island, in m/s or rad/s. See `SpookSolverDesc.tolerance`.
    pub direct_residual: f64,
    /// The same for a method that only sweeps. For loose bodies in `SPOOK_METHOD_AUTO` it is the largest change of a
    /// contact's velocity in the last sweep.
    pub iterative_residual: f64,
    /// The largest `SpookJointState.gap` at the end of the step, in m.
    pub worst_joint_gap: f64,
    /// The joint with that gap, or none.
    pub worst_joint: JointId,
    /// The deepest overlap of two colliders at the start of the step, in m.
    pub worst_overlap: f64,
    /// What both solvers did, in units of about one sweep over one contact point. See `SpookWorldDesc.work_budget`.
    pub work: u64,
    /// What the step gave up for its budget.
    pub shortfall: code::Shortfall,
    /// Newton steps, pivots, sweeps or pairs of projections, summed over all solves of all islands, and `sweeps`.
    pub iterations: u32,
    /// The rows that went into a factorisation: one for each held axis and controller, and three for a contact point.
    pub direct_rows: u32,
    /// Likewise for those that were swept. `SPOOK_METHOD_SPLIT` has its normal rows in both.
    pub iterative_rows: u32,
}

/// Where the wall time of the latest step went, in s. Unlike all other readings, it differs from run to run, and a
/// restored world has zeros until it steps.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct StepTimes {
    /// Bytes of this struct that were filled in.
    pub size: u32,
    /// Zero.
    pub reserved: u32,
    /// The sum of the stages below.
    pub total: f64,
    /// The part of `total` that more threads cannot shorten, however many the world has now.
    pub serial: f64,
    /// Scheduled actions, free motion, near pairs and contact points.
    pub collision: f64,
    /// Sharing the bodies and contacts out among the solvers.
    pub partition: f64,
    /// The direct islands: their rows and their solves.
    pub direct: f64,
    /// The loose contacts: their rows and the sweeps.
    pub iterative: f64,
    /// Moving the bodies, and keeping the impulses.
    pub commit: f64,
    /// Events, sensors and sleep.
    pub events: f64,
}

impl Default for StepTimes {
    fn default() -> Self {
        Self { size: size_field::<Self>(), ..Self::zeroed() }
    }
}

/// What went wrong. Skip values that you do not know.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WarningKind {
    /// The solve of the body's island missed its tolerance, and its best or latest iterate was used.
    NotConverged = 1,
    /// The result was not finite. The body, and its direct island if it has one, kept its pose and stopped.
    NotFinite = 2,
    /// The body was slowed to the caps of 1,000 m/s and 10,000 rad/s.
    SpeedCapped = 3,
    /// The joint fights other joints, controllers or contacts. Either it is pulled open, or a controller without
    /// effort limits has reached the largest effort that makes sense for its island: 10,000 m/s^2 times the
    /// mass, at most 1e7 N plus 100 m/s^2 times the mass, and for a torque that times the island's radius.
    Conflict = 4,
    /// The body's island is past the size that the dense `SpookMethod` states, and was solved by
    /// `SPOOK_METHOD_DIRECT` instead.
    TooLarge = 5,
    /// The GPU failed, and the processor has taken over from this step on. `spook_world_check_device` says why. It names
    /// no body.
    DeviceFailed = 6,
    /// The world is past a limit on contacts, as when thousands of bodies are in one place, and this body is among the
    /// most crowded. It met only static colliders and smaller ones, or sensors overlooked it. See docs/limits.md.
    Crowded = 7,
    /// The body's island is too interwoven to factorise within the limit there. It kept its pose and stopped.
    Tangled = 8,
}

/// A local failure in the latest step. The rest of the world advanced as usual.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable, Serialize, Deserialize)]
pub struct Warning {
    /// What went wrong.
    pub kind: code::WarningKind,
    /// Zero.
    pub reserved: u32,
    /// The body, or for an island one of its bodies.
    pub body: BodyId,
    /// The joint in a conflict, otherwise none.
    pub joint: JointId,
}
