//! SPOOK's coefficients: what a compliance and a damping time become at a given time step.
//!
//! A holonomic row is (Lacoursiere and Linde, equations 52 and 56)
//!
//! ```text
//! (g+ - g) / h + T lam = -(4 phi / h) g + phi (g - g-) / h,    phi = 1 / (1 + 4 tau / h),    T = 4 eps phi / h^2
//! ```
//!
//! with g-, g and g+ the violations one step ago, now and after the step.

use crate::problem::Row;
use crate::schema::{AUTOMATIC, AxisDesc, JointDesc};

/// In m/s or rad/s. Faster than this, overlap at the start would throw a body into the air.
const RECOVERY_SPEED: f64 = 0.3;

/// Two steps damp a stiff row critically.
pub(super) fn automatic_damping_time(time_step: f64) -> f64 {
    2.0 * time_step
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Coefficients {
    /// T
    pub regularization: f64,
    /// phi / h
    rate: f64,
    time_step: f64,
}

impl Coefficients {
    #[inline]
    pub fn new(compliance: f64, damping_time: f64, time_step: f64) -> Self {
        let damping_time =
            if damping_time == AUTOMATIC { automatic_damping_time(time_step) } else { damping_time };
        let rate = 1.0 / (time_step + 4.0 * damping_time);
        Self { regularization: 4.0 * compliance * rate / time_step, rate, time_step }
    }

    pub fn critical(compliance: f64, time_step: f64) -> Self {
        Self::new(compliance, AUTOMATIC, time_step)
    }

    /// For a held axis that has a descriptor of its own.
    pub fn of_axis(axis: &AxisDesc, joint: &JointDesc, time_step: f64) -> Self {
        let or_joints = |own: f64, joints: f64| if own == AUTOMATIC { joints } else { own };
        Self::spring(axis.stiffness, axis.damping, time_step).unwrap_or_else(|| {
            Self::new(
                or_joints(axis.compliance, joint.compliance),
                or_joints(axis.damping_time, joint.damping_time),
                time_step,
            )
        })
    }

    /// For a row that only pushes. With less damping than a quarter step, a resting body would chatter.
    pub fn one_sided(compliance: f64, damping_time: f64, time_step: f64) -> Self {
        let damping_time =
            if damping_time == AUTOMATIC { AUTOMATIC } else { damping_time.max(time_step / 4.0) };
        Self::new(compliance, damping_time, time_step)
    }

    /// The same with eps = 1 / k and tau = b / k, in a form that allows k = 0. None if there is no force.
    pub fn spring(stiffness: f64, damping: f64, time_step: f64) -> Option<Self> {
        let resistance = time_step * stiffness + 4.0 * damping;
        (resistance > 1e-30).then(|| Self {
            regularization: 4.0 / (time_step * resistance),
            rate: stiffness / resistance,
            time_step,
        })
    }

    #[inline]
    fn aimed_at(&self, target: f64) -> Row {
        Row { target, regularization: self.regularization, ..Row::EQUALITY }
    }

    /// A two-sided row.
    #[inline]
    pub fn row(&self, violation: f64, earlier: f64) -> Row {
        self.aimed_at(self.rate * (violation - earlier - 4.0 * violation))
    }

    /// A two-sided row that may be switched on at any moment, and so takes after the one-sided ones: it does
    /// not throw a moving axis back, and it recovers slowly.
    pub fn holding_row(&self, violation: f64, impulse: f64) -> Row {
        self.aimed_at(-violation.signum() * self.one_sided_target(-violation.abs(), impulse.abs()))
    }

    /// A row that pushes its coordinate up, from `gap` below it.
    pub fn floor_row(&self, gap: f64, impulse: f64) -> Row {
        self.aimed_at(self.one_sided_target(gap, impulse)).within(0.0, f64::INFINITY)
    }

    /// A row that pushes its coordinate down, from `gap` above it.
    pub fn ceiling_row(&self, gap: f64, impulse: f64) -> Row {
        self.aimed_at(-self.one_sided_target(gap, -impulse)).within(f64::NEG_INFINITY, 0.0)
    }

    /// The right side of a one-sided row that carried `impulse` in the last step.
    ///
    /// An open gap may just close: SPOOK's own right side would brake the body early. The cap on recovery
    /// leaves room for the overlap that is the row's spring force.
    pub fn one_sided_target(&self, gap: f64, impulse: f64) -> f64 {
        if gap > 0.0 {
            -gap / self.time_step
        } else {
            (-4.0 * self.rate * gap).min(RECOVERY_SPEED + self.regularization * impulse)
        }
    }
}
