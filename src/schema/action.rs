//! Small changes to a running world, made in bulk or at a given time.

use bytemuck::{Pod, Zeroable};

use super::{
    Axis, BodyId, ColliderId, Error, HOLE, JointId, MaterialId, Method, Pose, Region, Result, SolverDesc,
    Stepper, check, code, shape, size_field,
};

/// What an action does, and which of its fields it uses.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActionKind {
    /// Sets the speed of the motor on `joint` and `axis` to `value`. The axis must have been given a motor.
    MotorSpeed = 0,
    /// Sets the host's own effort on `joint` and `axis` to `value`.
    Effort = 1,
    /// Sets the target of the servo on `joint` and `axis` to `value`, and its target speed to `speed`. The axis
    /// must have been given a servo.
    ServoTarget = 2,
    /// Switches the motor on `joint` and `axis` on if `value` is 1, and off if it is 0. The axis must have been
    /// given one.
    EnableMotor = 3,
    /// Likewise for the range.
    EnableRange = 4,
    /// Likewise for the lock, which need not have been given. One that was off locks at the present coordinate.
    EnableLock = 5,
    /// Likewise for the servo.
    EnableServo = 6,
    /// Likewise for the friction.
    EnableFriction = 7,
    /// Switches `joint` on if `value` is 1, and off if it is 0, which releases a load. Its frames stay as they are.
    EnableJoint = 8,
    /// Switches `joint` on where its bodies are now, without a jolt. The second frame moves onto the first, so
    /// every coordinate starts from zero. A rod, spring or rope instead takes its present length. Locks
    /// and servos take the coordinate that results.
    Attach = 9,
    /// Sets the mass of `body` to `value`, in kg. An inertia that was given is scaled with it.
    Mass = 10,
    /// Sets the `center_of_mass` of `body` to `pose.position`. The body must have a given inertia or no colliders.
    CenterOfMass = 11,
    /// Sets the motion of `body` to `value`, a `SpookMotion`.
    Motion = 12,
    /// Moves `body` to `pose`, and with it its machine: every dynamic or kinematic body joined to it. Velocities turn
    /// with them, and joints to the world or to static bodies come along. Loose loads stay behind.
    MoveMachine = 13,
    /// Sets the world's time step to `value`, in s.
    TimeStep = 14,
    /// Wakes `body`.
    Wake = 15,
    /// Sets every height in `region` of `collider`'s height field to `value`, in m.
    Height = 16,
    /// Gives every cell in `region` of `collider`'s height field the material slot `value`, which may be
    /// `SPOOK_HOLE`.
    CellSlot = 17,
    /// Switches the pair of `collider` and `second_collider` on if `value` is 1, and off if it is 0.
    EnablePair = 18,
    /// Sets the `surface_velocity` of `material` to `pose.position`.
    SurfaceVelocity = 19,
    /// Likewise its `belt_velocity`.
    BeltVelocity = 20,
    /// Sets the `method` of the world's `SpookSolverDesc` to `value`. If that does not go with the other
    /// fields, it is refused, or behind another such action in the schedule passed over.
    Method = 21,
    /// Likewise its `stepper`.
    Stepper = 22,
    /// Makes the angle on `joint` and `axis` count `value` whole turns beyond what its frames show, which is between
    /// -pi and pi. Nothing moves, and locks and motors keep their hold. It is for a host that sets the pose of a drum.
    Turns = 23,
    /// Makes `value` the coordinate at which the motor on `joint` and `axis` holds it, if that has `hold_position`.
    /// The axis must have been given a motor.
    MotorPosition = 24,
}

/// A change to make now, with `spook_world_act`, or later, with `spook_schedule_add`. Units are those of
/// `SpookAxis`. Fields that its kind does not use are ignored, but numbers must be finite.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Action {
    /// Bytes in this struct, set by `spook_action_init`.
    pub size: u32,
    /// What it does. Default `SPOOK_ACTION_KIND_MOTOR_SPEED`.
    pub kind: code::ActionKind,
    /// For a scheduled action: it acts before the step that starts nearest to this time on the world's clock, in
    /// s, or before the next if that has passed. 0 or more. Default 0. Equal times act in the order of scheduling.
    pub time: f64,
    /// Default none.
    pub joint: JointId,
    /// Which axis of `joint`. Default `SPOOK_AXIS_MAIN`.
    pub axis: code::Axis,
    /// Must be zero.
    pub reserved: u32,
    /// Default 0.
    pub value: f64,
    /// Default 0.
    pub speed: f64,
    /// Default none.
    pub body: BodyId,
    /// Default: at the origin, not turned.
    pub pose: Pose,
    /// Default none.
    pub collider: ColliderId,
    /// Default none.
    pub second_collider: ColliderId,
    /// Default none.
    pub material: MaterialId,
    /// Default: empty.
    pub region: Region,
}

impl Default for Action {
    fn default() -> Self {
        Self { size: size_field::<Self>(), pose: Pose::default(), ..Self::zeroed() }
    }
}

impl Action {
    pub(crate) fn is_on_joint(&self) -> bool {
        self.kind <= ActionKind::Attach as u32
            || (ActionKind::Turns as u32..=ActionKind::MotorPosition as u32).contains(&self.kind)
    }

    pub(crate) fn is_on_body(&self) -> bool {
        (ActionKind::Mass as u32..=ActionKind::MoveMachine as u32).contains(&self.kind)
            || self.kind == ActionKind::Wake as u32
    }

    pub(crate) fn is_on_collider(&self, id: ColliderId) -> bool {
        ((ActionKind::Height as u32..=ActionKind::EnablePair as u32).contains(&self.kind)
            && self.collider == id)
            || (self.kind == ActionKind::EnablePair as u32 && self.second_collider == id)
    }

    pub(crate) fn is_on_material(&self) -> bool {
        (ActionKind::SurfaceVelocity as u32..=ActionKind::BeltVelocity as u32).contains(&self.kind)
    }

    pub(crate) fn is_on_solver(&self) -> bool {
        (ActionKind::Method as u32..=ActionKind::Stepper as u32).contains(&self.kind)
    }

    /// What an action that has been checked makes of the world's solver.
    pub(crate) fn on_solver(&self, mut solver: SolverDesc) -> Result<SolverDesc> {
        match self.kind {
            kind if kind == ActionKind::Method as u32 => solver.method = self.value as u32,
            kind if kind == ActionKind::Stepper as u32 => solver.stepper = self.value as u32,
            _ => return Ok(solver),
        }
        let refusal =
            |error| Error::invalid("value", format!("does not go with the world's solver: {error}"));
        solver.validate().map(|()| solver).map_err(refusal)
    }

    /// Checks what can be checked without a world.
    pub(crate) fn validate(&self) -> Result<ActionKind> {
        use ActionKind as Kind;
        const KINDS: [Kind; 25] = [
            Kind::MotorSpeed,
            Kind::Effort,
            Kind::ServoTarget,
            Kind::EnableMotor,
            Kind::EnableRange,
            Kind::EnableLock,
            Kind::EnableServo,
            Kind::EnableFriction,
            Kind::EnableJoint,
            Kind::Attach,
            Kind::Mass,
            Kind::CenterOfMass,
            Kind::Motion,
            Kind::MoveMachine,
            Kind::TimeStep,
            Kind::Wake,
            Kind::Height,
            Kind::CellSlot,
            Kind::EnablePair,
            Kind::SurfaceVelocity,
            Kind::BeltVelocity,
            Kind::Method,
            Kind::Stepper,
            Kind::Turns,
            Kind::MotorPosition,
        ];
        let kind = check::one_of("kind", self.kind, &KINDS, |kind| kind as u32)?;
        check::not_negative("time", self.time)?;
        check::reserved(self.reserved)?;
        Axis::from_number(self.axis)?;
        match kind {
            Kind::Turns if self.value.fract() != 0.0 => {
                Err(Error::invalid("value", format!("must be a whole number, but is {:?}", self.value)))
            }
            Kind::Turns => check::within("value", self.value, -1e12, 1e12),
            Kind::MotorSpeed | Kind::Effort | Kind::MotorPosition | Kind::ServoTarget => Ok(()),
            Kind::EnableMotor
            | Kind::EnableRange
            | Kind::EnableLock
            | Kind::EnableServo
            | Kind::EnableFriction
            | Kind::EnableJoint => check::whole("value", self.value, 1),
            Kind::Attach | Kind::Wake => Ok(()),
            Kind::Mass => check::mass("value", self.value),
            Kind::CenterOfMass => check::point("pose.position", self.pose.position),
            Kind::Motion => check::whole("value", self.value, 2),
            Kind::MoveMachine => check::pose("pose", self.pose),
            Kind::Method => check::whole("value", self.value, Method::ALL.len() as u32 - 1),
            Kind::Stepper => check::whole("value", self.value, Stepper::ALL.len() as u32 - 1),
            Kind::TimeStep => check::time_step("value", self.value),
            Kind::Height => check::within("value", self.value, -shape::LARGEST, shape::LARGEST),
            Kind::CellSlot => check::whole("value", self.value, HOLE.into()),
            Kind::EnablePair if self.collider == self.second_collider => {
                Err(Error::invalid("second_collider", "is the same as the first"))
            }
            Kind::EnablePair => check::whole("value", self.value, 1),
            Kind::SurfaceVelocity | Kind::BeltVelocity => {
                check::surface_velocity("pose.position", self.pose.position)
            }
        }?;
        check::finite("value", self.value).and(check::finite("speed", self.speed))?;
        check::vector("pose.position", self.pose.position)?;
        let parts: [f64; 4] = bytemuck::cast(self.pose.orientation);
        parts.into_iter().try_for_each(|part| check::finite("pose.orientation", part)).map(|()| kind)
    }
}
