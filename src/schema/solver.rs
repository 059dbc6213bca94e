//! The choice of solver and stepper, and what they can record.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

use super::limits::ITERATIONS;
use super::{AUTOMATIC, BodyId, Error, Result, check, code, size_field};

/// What finds the impulses of a step. The manual's "Solvers" says which to pick, and what each costs.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    /// Direct for machines and what they carry, and iterative for loose bodies. It needs no parameters. With any
    /// stepper but `SPOOK_STEPPER_SPOOK`, all that is not pinned is direct.
    Auto = 0,
    /// Newton's and an interior-point method on the exact friction cone, for everything.
    Direct = 1,
    /// Lacoursiere and Linde's block pivoting, with friction in a box whose bounds are iterated.
    BlockPivot = 2,
    /// Their split: block pivoting for joints and normal forces, and Gauss-Seidel for normal forces and friction.
    Split = 3,
    /// Their projected Gauss-Seidel, for everything.
    Pgs = 4,
    /// Tasora and Anitescu's cone complementarity, by Gauss-Seidel. A sliding body floats at a gap of its friction
    /// coefficient times its speed times the time step.
    CcpGaussSeidel = 5,
    /// The same by Jacobi's method, which shares one island among all threads.
    CcpJacobi = 6,
    /// Anitescu and Potra's complementarity problem on a polyhedral cone, by Lemke's method. It is dense, and refuses
    /// an island of over 2,048 unknowns: `friction_directions` + 2 for a contact point, and up to 4 for a controller.
    Lemke = 7,
    /// Kaufman's Staggered Projections, on a polyhedral cone.
    Staggered = 8,
}

impl Method {
    pub(crate) const ALL: [Self; 9] = [
        Self::Auto,
        Self::Direct,
        Self::BlockPivot,
        Self::Split,
        Self::Pgs,
        Self::CcpGaussSeidel,
        Self::CcpJacobi,
        Self::Lemke,
        Self::Staggered,
    ];

    pub(crate) fn is_ccp(self) -> bool {
        matches!(self, Self::CcpGaussSeidel | Self::CcpJacobi)
    }

    /// Whether it only sweeps.
    pub(crate) fn is_iterative(self) -> bool {
        self == Self::Pgs || self.is_ccp()
    }
}

/// What turns the model into the rows of a step, and their solution into motion.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Stepper {
    /// SPOOK, with joints closed to a micrometre, light links kept stable, and contacts that land exactly.
    Spook = 0,
    /// SPOOK as published: one linear step. Contacts act only once they touch, so a fast body sinks in by its travel
    /// in a step, and can pass through a thin one.
    SpookPlain = 1,
    /// Lacoursiere's first-order stepper, in which each row is an implicit spring and damper.
    Regularized = 2,
    /// Anitescu and Potra's, with their gyroscopic term and their projection onto the joints.
    LinearlyImplicit = 3,
    /// The same, which also stops at each impact within a step, and restarts.
    LinearlyImplicitRestart = 4,
    /// Kaufman's symmetric half-step integrator, whose contacts act only once they touch, are all elastic, and
    /// never push out of overlap. Velocities belong to the same instant as poses.
    Variational = 5,
    /// Its two-step form, whose contacts follow the materials' restitution and do push out. The rest is the same.
    VariationalTwoStep = 6,
}

impl Stepper {
    pub(crate) const ALL: [Self; 7] = [
        Self::Spook,
        Self::SpookPlain,
        Self::Regularized,
        Self::LinearlyImplicit,
        Self::LinearlyImplicitRestart,
        Self::Variational,
        Self::VariationalTwoStep,
    ];

    pub(crate) fn is_variational(self) -> bool {
        matches!(self, Self::Variational | Self::VariationalTwoStep)
    }

    /// In steps: how far the velocities are behind the poses.
    pub(crate) fn lag(self) -> f64 {
        if self.is_variational() { 0.0 } else { 0.5 }
    }
}

/// How Gauss-Seidel solves one contact point, in `SPOOK_METHOD_PGS` and `SPOOK_METHOD_SPLIT`.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum FrictionUpdate {
    /// The normal force, and then both tangents together, which are shortened to the cone.
    BlockTangents = 0,
    /// All three together as if it stuck. If it does not, the friction keeps its direction.
    BlockProjection = 1,
    /// One row after another, each tangent with a bound of its own.
    AllSeparate = 2,
}

/// Pins a joint, a body or a pair of materials to one kind of solver, in `SPOOK_METHOD_AUTO` and
/// `SPOOK_METHOD_SPLIT`. The other methods have only one kind. A joint or a contact without a pin of its own follows
/// its dynamic bodies, and if those differ it is iterative.
#[repr(u32)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Treatment {
    /// The method decides.
    #[default]
    Automatic = 0,
    /// Exact, at a cost that grows faster than the number of contacts.
    Direct = 1,
    /// Cheap, but soft under a heavy load.
    Iterative = 2,
}

impl Treatment {
    pub(crate) fn from_number(number: u32) -> Result<Self> {
        let all = [Self::Automatic, Self::Direct, Self::Iterative];
        check::one_of("treatment", number, &all, |treatment| treatment as u32)
    }

    /// Of a descriptor that has been checked.
    pub(crate) fn of(number: u32) -> Self {
        Self::from_number(number).unwrap_or_default()
    }
}

/// A world's solver and stepper. A method passes over the parameters that it has no use for, so that `method` can be
/// changed by itself.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct SolverDesc {
    /// Bytes in this struct, set by `spook_solver_desc_init`.
    pub size: u32,
    /// What finds the impulses. Default `SPOOK_METHOD_AUTO`.
    pub method: code::Method,
    /// What makes the rows, and the motion. Default `SPOOK_STEPPER_SPOOK`.
    pub stepper: code::Stepper,
    /// The most iterations of one solve, up to 1e6. Default 0, for the method's own: 10 pivots in each round of block
    /// pivoting; 15 sweeps for `PGS`, and in each round of `SPLIT`; 80 sweeps for the cone solvers; 100 pairs of
    /// projections for `STAGGERED`.
    pub iterations: u32,
    /// The most times that `BLOCK_PIVOT` renews its bounds, and that `SPLIT` alternates: up to 1e6. Default 0, for 5.
    pub rounds: u32,
    /// Above 0, the cone solvers leave errors of position out of the velocities, and remove them afterwards with this
    /// many sweeps: up to 1e6. Default 0. The linearly implicit and variational steppers cannot have that.
    pub stabilization_iterations: u32,
    /// The edges of the polyhedral cone: an even number up to 64, from 4 for `LEMKE` and from 8 for `STAGGERED`.
    /// Default 8.
    pub friction_directions: u32,
    /// How Gauss-Seidel solves a contact point. Default `SPOOK_FRICTION_UPDATE_BLOCK_TANGENTS`.
    pub friction_update: code::FrictionUpdate,
    /// 1, the default, starts from the last step's impulses, and 0 from none. `AUTO` always does, and `LEMKE` never.
    /// Where sweeps are too few to converge, a warm start can make a machine shake, and without one it sags.
    pub warm_start: code::Bool,
    /// 1 keeps what `spook_world_get_iterations` gives. Default 0. Results do not depend on it.
    pub record_iterations: code::Bool,
    /// 1 works out what `spook_body_get_subspace_angle` gives, which is slow. Default 0. Results do not depend on it.
    pub record_subspace_angles: code::Bool,
    /// Must be zero.
    pub reserved: u32,
    /// The residual at which a solve has converged, in m/s or rad/s: 0 to 1, or `SPOOK_AUTOMATIC`, the default, for
    /// 1e-6. For `STAGGERED` it is the squared relative change of the friction, and automatically 1e-8. `AUTO` keeps
    /// its own.
    pub tolerance: f64,
    /// The cone solvers' omega, which scales each update: above 0 and at most 4. Default `SPOOK_AUTOMATIC`, which is 1
    /// for Gauss-Seidel and 0.2 for Jacobi, but less wherever that would diverge.
    pub relaxation: f64,
    /// Their lambda, the share of each projected update that is taken: above 0 and at most 1. Default 1.
    pub smoothing: f64,
    /// The fastest that contacts, stops and locks push out of overlap, in m/s or rad/s: 0 to 1e15. Default
    /// `SPOOK_AUTOMATIC`, which is 0.3, but unlimited in `SPOOK_STEPPER_SPOOK_PLAIN` and with
    /// `stabilization_iterations`. The contacts of `SPOOK_STEPPER_VARIATIONAL` never do.
    pub recovery_speed: f64,
}

impl Default for SolverDesc {
    fn default() -> Self {
        Self {
            size: size_field::<Self>(),
            friction_directions: 8,
            warm_start: 1,
            tolerance: AUTOMATIC,
            relaxation: AUTOMATIC,
            smoothing: 1.0,
            recovery_speed: AUTOMATIC,
            ..Self::zeroed()
        }
    }
}

impl SolverDesc {
    pub(crate) fn validate(&self) -> Result<()> {
        check::one_of("method", self.method, &Method::ALL, |method| method as u32)?;
        check::one_of("stepper", self.stepper, &Stepper::ALL, |stepper| stepper as u32)?;
        check::within("iterations", self.iterations.into(), 0.0, ITERATIONS as f64)?;
        check::within("rounds", self.rounds.into(), 0.0, ITERATIONS as f64)?;
        check::within(
            "stabilization_iterations",
            self.stabilization_iterations.into(),
            0.0,
            ITERATIONS as f64,
        )?;
        check::within("friction_directions", self.friction_directions.into(), 4.0, 64.0)?;
        check::one_of("friction_update", self.friction_update, &Self::UPDATES, |update| update as u32)?;
        check::boolean("warm_start", self.warm_start)?;
        check::boolean("record_iterations", self.record_iterations)?;
        check::boolean("record_subspace_angles", self.record_subspace_angles)?;
        check::reserved(self.reserved)?;
        check::automatic_or_within("tolerance", self.tolerance, 0.0, 1.0)?;
        check::automatic_or_within("relaxation", self.relaxation, 1e-6, 4.0)?;
        check::within("smoothing", self.smoothing, 1e-6, 1.0)?;
        check::automatic_or_within("recovery_speed", self.recovery_speed, 0.0, check::LARGEST)?;
        self.check_combination()
    }

    fn check_combination(&self) -> Result<()> {
        let refuse = |field: &str, value: u32, reason: &str| {
            Err(Error::invalid(field, format!("is {value}, but {reason}")))
        };
        let (directions, sweeps) = (self.friction_directions, self.stabilization_iterations);
        if directions % 2 == 1 {
            let reason = "must be even: without its opposite, a direction has more friction one way";
            return refuse("friction_directions", directions, reason);
        }
        if self.method() == Method::Staggered && directions < 8 {
            return refuse("friction_directions", directions, "Staggered Projections needs at least 8");
        }
        let reason = match self.stepper() {
            Stepper::Spook | Stepper::SpookPlain | Stepper::Regularized => return Ok(()),
            Stepper::LinearlyImplicit | Stepper::LinearlyImplicitRestart => {
                "the linearly implicit stepper projects the positions itself"
            }
            Stepper::Variational | Stepper::VariationalTwoStep => {
                "the variational stepper keeps energy only if nothing else moves the bodies"
            }
        };
        if self.is_post_stabilized() { refuse("stabilization_iterations", sweeps, reason) } else { Ok(()) }
    }

    const UPDATES: [FrictionUpdate; 3] =
        [FrictionUpdate::BlockTangents, FrictionUpdate::BlockProjection, FrictionUpdate::AllSeparate];

    /// This and the next two are for a descriptor that has been checked.
    pub(crate) fn method(&self) -> Method {
        Method::ALL[self.method as usize]
    }

    pub(crate) fn stepper(&self) -> Stepper {
        Stepper::ALL[self.stepper as usize]
    }

    pub(crate) fn friction_update(&self) -> FrictionUpdate {
        Self::UPDATES[self.friction_update as usize]
    }

    pub(crate) fn is_post_stabilized(&self) -> bool {
        self.method().is_ccp() && self.stabilization_iterations > 0
    }
}

/// One iteration of a solver in the latest step.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Iteration {
    /// The first body of its island, or none for the sweeps of `SPOOK_METHOD_AUTO` over all loose bodies.
    pub body: BodyId,
    /// Which of that island's solves in the step it belongs to, from 0. A stepper may solve several times.
    pub solve: u32,
    /// The rows and contact points that it moved to or from a bound: between open, sticking and slipping. Zero for
    /// loose bodies.
    pub switches: u32,
    /// The largest error in the method's own law after it, in m/s or rad/s. For loose bodies it is the largest change
    /// of a contact's velocity.
    pub residual: f64,
    /// For a pivot of `SPOOK_METHOD_BLOCK_PIVOT` or `SPOOK_METHOD_SPLIT`: the same for the problem that it works on,
    /// whose friction is frozen or has fixed bounds. Otherwise -1.
    pub pivot_residual: f64,
    /// The largest change of an impulse, in N s or N m s. Zero for loose bodies.
    pub change: f64,
}

impl Default for Iteration {
    fn default() -> Self {
        Self { pivot_residual: -1.0, ..Self::zeroed() }
    }
}
