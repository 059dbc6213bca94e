//! A free axis, and what acts on it.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::schema::{Axis, AxisDesc, Controller, FrictionDesc, LockDesc, MotorDesc, RangeDesc, ServoDesc};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FreeAxis {
    pub axis: Axis,
    /// After the last step, if it is an angle that counts its whole turns from there.
    pub turned: f64,
    /// From couplings, in the last step.
    pub coupling_impulse: f64,
    /// Most axes have none.
    pub controls: Option<Box<Controls>>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Controls {
    pub desc: AxisDesc,
    pub motor: Option<MotorDesc>,
    pub range: Option<RangeDesc>,
    pub lock: Option<LockDesc>,
    pub servo: Option<ServoDesc>,
    pub friction: Option<FrictionDesc>,
    /// Where the motor would hold the axis if it had no load. It follows the axis while the motor runs or slips.
    pub held_at: f64,
    /// In the last step. They warm-start the next.
    pub impulses: Shares,
    /// The change of the coordinate in the last step, if it was solved in that step.
    pub travel: Option<f64>,
    /// `Saturated` bits.
    pub saturated: u32,
}

/// One row on a free axis.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Share {
    /// The rod, rope or spring of the joint's descriptor.
    Joint,
    Spring,
    Host,
    Motor,
    LowStop,
    HighStop,
    /// A lock without play has only the first.
    LowLock,
    HighLock,
    Servo,
    Friction,
}

/// The impulse of each row, along the axis.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Shares(pub [f64; 10]);

impl Shares {
    pub fn total(&self) -> f64 {
        self.0.iter().sum()
    }

    pub fn scale(&mut self, ratio: f64) {
        self.0 = self.0.map(|impulse| impulse * ratio);
    }
}

impl Index<Share> for Shares {
    type Output = f64;

    fn index(&self, share: Share) -> &f64 {
        &self.0[share as usize]
    }
}

impl IndexMut<Share> for Shares {
    fn index_mut(&mut self, share: Share) -> &mut f64 {
        &mut self.0[share as usize]
    }
}

impl Controls {
    /// The axis is at `coordinate`.
    pub(super) fn set(&mut self, controller: Controller, coordinate: f64) {
        match controller {
            Controller::Motor(motor) => {
                if self.motor.replace(motor).is_none_or(|old| old.hold_position == 0) {
                    self.held_at = coordinate;
                }
            }
            Controller::Range(range) => self.range = Some(range),
            Controller::Lock(lock) => {
                let position = if lock.at_present == 1 { coordinate } else { lock.position };
                self.lock = Some(LockDesc { position, at_present: 0, ..lock });
            }
            Controller::Servo(servo) => self.servo = Some(servo),
            Controller::Friction(friction) => self.friction = Some(friction),
        }
    }

    /// Keeps what is held where it is, when the coordinate's zero moves.
    pub(super) fn shift(&mut self, change: f64) {
        self.held_at += change;
        if let Some(lock) = &mut self.lock {
            lock.position += change;
        }
    }

    pub fn holding_motor(&self) -> Option<&MotorDesc> {
        self.motor
            .as_ref()
            .filter(|motor| motor.enabled == 1 && motor.hold_position == 1 && motor.speed == 0.0)
    }
}
