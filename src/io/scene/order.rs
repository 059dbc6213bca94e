//! A scene's commands, each of which is one scheduled action.

use serde::Deserialize;

use super::axis::AxisName;
use super::file::{self, Frame};
use super::{Locate, check_fields, find_body, find_joint, pose};
use crate::schema::{Action, ActionKind, Command, Error, Result, check};
use crate::world::World;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a command")]
pub struct Order {
    time: f64,
    joint: Option<String>,
    axis: Option<AxisName>,
    body: Option<String>,
    motor_speed: Option<f64>,
    effort: Option<f64>,
    servo_target: Option<f64>,
    target_speed: Option<f64>,
    enable_motor: Option<bool>,
    enable_range: Option<bool>,
    enable_lock: Option<bool>,
    enable_servo: Option<bool>,
    enable_friction: Option<bool>,
    enable: Option<bool>,
    attach: Option<bool>,
    mass: Option<f64>,
    center_of_mass: Option<[f64; 3]>,
    motion: Option<file::Motion>,
    move_machine: Option<Frame>,
    time_step: Option<f64>,
}

/// What an action is done to.
#[derive(Clone, Copy)]
enum Subject {
    Axis,
    Joint,
    Body,
    World,
}

impl Order {
    pub(super) fn add(&self, world: &mut World, start: f64) -> Result<()> {
        check::not_negative("time", self.time)?;
        let (field, kind, subject, value) = self.deed()?;
        self.check_fields(field, subject)?;
        let mut action = Action {
            kind: kind as u32,
            time: start + self.time,
            value,
            speed: self.target_speed.unwrap_or_default(),
            pose: match &self.move_machine {
                Some(frame) => pose(frame.position, frame.orientation),
                None => pose(self.center_of_mass, None),
            },
            ..Action::default()
        };
        let name = self.joint.as_deref().or(self.body.as_deref()).unwrap_or_default();
        match subject {
            Subject::Axis => {
                (action.joint, action.axis) = self.axis.unwrap_or_default().on_joint(world, name)?
            }
            Subject::Joint => action.joint = find_joint(world, name)?,
            Subject::Body => action.body = find_body(world, "body", name)?,
            Subject::World => {}
        }
        let pose = if self.center_of_mass.is_some() { "pose.position" } else { "pose" };
        let names = [("value", field), ("speed", "target_speed"), (pose, field)];
        world.apply(Command::Schedule(action)).map(drop).renamed(&names)
    }

    /// The one field that says what to do, with the action's kind, subject and value.
    fn deed(&self) -> Result<(&'static str, ActionKind, Subject, f64)> {
        use ActionKind as Kind;
        if self.attach == Some(false) {
            return Err(Error::invalid("attach", "must be true: \"enable\": false releases a joint"));
        }
        let switch = |on: Option<bool>| on.map(f64::from);
        let deeds = [
            ("motor_speed", Kind::MotorSpeed, Subject::Axis, self.motor_speed),
            ("effort", Kind::Effort, Subject::Axis, self.effort),
            ("servo_target", Kind::ServoTarget, Subject::Axis, self.servo_target),
            ("enable_motor", Kind::EnableMotor, Subject::Axis, switch(self.enable_motor)),
            ("enable_range", Kind::EnableRange, Subject::Axis, switch(self.enable_range)),
            ("enable_lock", Kind::EnableLock, Subject::Axis, switch(self.enable_lock)),
            ("enable_servo", Kind::EnableServo, Subject::Axis, switch(self.enable_servo)),
            ("enable_friction", Kind::EnableFriction, Subject::Axis, switch(self.enable_friction)),
            ("enable", Kind::EnableJoint, Subject::Joint, switch(self.enable)),
            ("attach", Kind::Attach, Subject::Joint, self.attach.map(|_| 0.0)),
            ("mass", Kind::Mass, Subject::Body, self.mass),
            ("center_of_mass", Kind::CenterOfMass, Subject::Body, self.center_of_mass.map(|_| 0.0)),
            ("motion", Kind::Motion, Subject::Body, self.motion.map(|motion| motion.number().into())),
            ("move_machine", Kind::MoveMachine, Subject::Body, self.move_machine.as_ref().map(|_| 0.0)),
            ("time_step", Kind::TimeStep, Subject::World, self.time_step),
        ];
        let mut given =
            deeds.iter().filter_map(|&(field, kind, subject, value)| Some((field, kind, subject, value?)));
        match (given.next(), given.next()) {
            (Some(deed), None) => Ok(deed),
            (Some((first, ..)), Some((second, ..))) => {
                Err(Error::invalid(second, format!("is beside {first}, but a command does one thing")))
            }
            (None, _) => {
                let fields = deeds.map(|(field, ..)| field).join(", ");
                Err(Error::invalid("time", format!("has nothing to do: add one of {fields}")))
            }
        }
    }

    fn check_fields(&self, deed: &str, subject: Subject) -> Result<()> {
        let (needs, may): (&[_], &[_]) = match subject {
            Subject::Axis if self.servo_target.is_some() => (&["joint"], &["axis", "target_speed"]),
            Subject::Axis => (&["joint"], &["axis"]),
            Subject::Joint => (&["joint"], &[]),
            Subject::Body => (&["body"], &[]),
            Subject::World => (&[], &[]),
        };
        let fields = [
            ("joint", self.joint.is_some()),
            ("axis", self.axis.is_some()),
            ("body", self.body.is_some()),
            ("target_speed", self.target_speed.is_some()),
        ];
        check_fields(&format!("a command with {deed}"), &fields, needs, may)
    }
}
