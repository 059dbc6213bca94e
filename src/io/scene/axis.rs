//! What a scene says of one axis: its elasticity and its controllers.

use serde::Deserialize;

use super::{Locate, find_joint, or_automatic};
use crate::schema::{
    AUTOMATIC, Axis, AxisDesc, Command, Controller, Error, FrictionDesc, JointId, LockDesc, MotorDesc,
    RangeDesc, Result, ServoDesc,
};
use crate::world::World;

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AxisName {
    #[default]
    Main,
    X,
    Y,
    Z,
    AboutX,
    AboutY,
    AboutZ,
    Swing,
}

/// In the order of `AxisName`.
const AXES: [(Axis, &str); 8] = [
    (Axis::Main, "main"),
    (Axis::X, "x"),
    (Axis::Y, "y"),
    (Axis::Z, "z"),
    (Axis::AboutX, "about_x"),
    (Axis::AboutY, "about_y"),
    (Axis::AboutZ, "about_z"),
    (Axis::Swing, "swing"),
];

impl AxisName {
    pub(super) fn axis(self) -> Axis {
        AXES[self as usize].0
    }

    pub(super) fn text(self) -> &'static str {
        AXES[self as usize].1
    }

    /// The joint of that name, and the number of this axis, which must be free on it.
    pub(super) fn on_joint(self, world: &World, name: &str) -> Result<(JointId, u32)> {
        let (joint, axis) = (find_joint(world, name)?, self.axis() as u32);
        if world.axis_state(joint, axis).is_ok() {
            return Ok((joint, axis));
        }
        Err(Error::invalid("axis", format!("is {:?}, but {name:?} has no such free axis", self.text())))
    }
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with settings for each axis")]
pub struct PerAxis {
    main: Option<Box<Settings>>,
    x: Option<Box<Settings>>,
    y: Option<Box<Settings>>,
    z: Option<Box<Settings>>,
    about_x: Option<Box<Settings>>,
    about_y: Option<Box<Settings>>,
    about_z: Option<Box<Settings>>,
    swing: Option<Box<Settings>>,
}

impl PerAxis {
    pub(super) fn iter(&self) -> impl Iterator<Item = (Axis, &'static str, &Settings)> {
        let Self { main, x, y, z, about_x, about_y, about_z, swing } = self;
        let entries = AXES.into_iter().zip([main, x, y, z, about_x, about_y, about_z, swing]);
        entries.filter_map(|((axis, name), settings)| Some((axis, name, settings.as_deref()?)))
    }
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "the settings of an axis")]
pub struct Settings {
    pub compliance: Option<f64>,
    pub damping_time: Option<f64>,
    pub stiffness: Option<f64>,
    pub damping: Option<f64>,
    pub rest: Option<f64>,
    pub effort: Option<f64>,
    pub motor: Option<Motor>,
    pub range: Option<Range>,
    pub lock: Option<Lock>,
    pub servo: Option<Servo>,
    pub friction: Option<Friction>,
}

impl Settings {
    pub(super) fn apply(&self, world: &mut World, joint: JointId, axis: Axis) -> Result<()> {
        let axis = axis as u32;
        if self.has_elasticity() {
            world.apply(Command::SetAxis { joint, axis, desc: self.desc()? })?;
        }
        for (field, controller) in self.controllers() {
            if world.axis_state(joint, axis).is_err() {
                return Err(Error::invalid(field, "is only for a free axis"));
            }
            let set = |controller| world.apply(Command::SetController { joint, axis, controller });
            controller.and_then(set).under(field)?;
        }
        Ok(())
    }

    /// What these settings replace, to find one that is given twice.
    pub(super) fn parts(&self) -> impl Iterator<Item = &'static str> {
        self.controllers().map(|(field, _)| field).chain(self.has_elasticity().then_some("elasticity"))
    }

    fn has_elasticity(&self) -> bool {
        let fields =
            [self.compliance, self.damping_time, self.stiffness, self.damping, self.rest, self.effort];
        fields.iter().any(Option::is_some)
    }

    fn desc(&self) -> Result<AxisDesc> {
        Ok(AxisDesc {
            compliance: or_automatic("compliance", self.compliance, AUTOMATIC)?,
            damping_time: or_automatic("damping_time", self.damping_time, AUTOMATIC)?,
            stiffness: self.stiffness.unwrap_or_default(),
            damping: self.damping.unwrap_or_default(),
            rest: self.rest.unwrap_or_default(),
            effort: self.effort.unwrap_or_default(),
            ..AxisDesc::default()
        })
    }

    fn controllers(&self) -> impl Iterator<Item = (&'static str, Result<Controller>)> {
        let controllers = [
            ("motor", self.motor.map(|motor| Ok(Controller::Motor(motor.desc())))),
            ("range", self.range.map(|range| range.desc().map(Controller::Range))),
            ("lock", self.lock.map(|lock| lock.desc().map(Controller::Lock))),
            ("servo", self.servo.map(|servo| Ok(Controller::Servo(servo.desc())))),
            ("friction", self.friction.map(|friction| Ok(Controller::Friction(friction.desc())))),
        ];
        controllers.into_iter().filter_map(|(field, controller)| Some((field, controller?)))
    }
}

/// What a file lists is on unless it says otherwise.
pub(super) fn enabled(switch: Option<bool>) -> u32 {
    switch.unwrap_or(true).into()
}

/// The least and the greatest effort. One number limits both ways.
fn efforts(min_effort: Option<f64>, max_effort: Option<f64>) -> (f64, f64) {
    let max_effort = max_effort.unwrap_or(f64::INFINITY);
    (min_effort.unwrap_or(-max_effort), max_effort)
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a motor")]
pub struct Motor {
    enabled: Option<bool>,
    speed: Option<f64>,
    max_effort: Option<f64>,
    min_effort: Option<f64>,
    compliance: Option<f64>,
    #[serde(default)]
    hold_position: bool,
    hold_compliance: Option<f64>,
}

impl Motor {
    fn desc(self) -> MotorDesc {
        let default = MotorDesc::default();
        let (min_effort, max_effort) = efforts(self.min_effort, self.max_effort);
        MotorDesc {
            enabled: enabled(self.enabled),
            speed: self.speed.unwrap_or(default.speed),
            min_effort,
            max_effort,
            compliance: self.compliance.unwrap_or(default.compliance),
            hold_position: self.hold_position.into(),
            hold_compliance: self.hold_compliance.unwrap_or(default.hold_compliance),
            ..default
        }
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a range")]
pub struct Range {
    pub enabled: Option<bool>,
    pub low: Option<f64>,
    pub high: Option<f64>,
    pub compliance: Option<f64>,
    pub damping_time: Option<f64>,
}

impl Range {
    fn desc(self) -> Result<RangeDesc> {
        let default = RangeDesc::default();
        Ok(RangeDesc {
            enabled: enabled(self.enabled),
            low: self.low.unwrap_or(default.low),
            high: self.high.unwrap_or(default.high),
            compliance: self.compliance.unwrap_or(default.compliance),
            damping_time: or_automatic("damping_time", self.damping_time, default.damping_time)?,
            ..default
        })
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a lock")]
pub struct Lock {
    enabled: Option<bool>,
    position: Option<f64>,
    backlash: Option<f64>,
    max_effort: Option<f64>,
    min_effort: Option<f64>,
    compliance: Option<f64>,
    damping_time: Option<f64>,
}

impl Lock {
    fn desc(self) -> Result<LockDesc> {
        let default = LockDesc::default();
        // JSON has no infinity, and a lock that held neither way would be none.
        let one_way = (self.max_effort == Some(0.0)).then_some(default.min_effort);
        let (min_effort, max_effort) = efforts(self.min_effort.or(one_way), self.max_effort);
        Ok(LockDesc {
            enabled: enabled(self.enabled),
            position: self.position.unwrap_or(default.position),
            at_present: self.position.is_none().into(),
            backlash: self.backlash.unwrap_or(default.backlash),
            min_effort,
            max_effort,
            compliance: self.compliance.unwrap_or(default.compliance),
            damping_time: or_automatic("damping_time", self.damping_time, default.damping_time)?,
            ..default
        })
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a servo")]
pub struct Servo {
    enabled: Option<bool>,
    target: Option<f64>,
    target_speed: Option<f64>,
    max_speed: Option<f64>,
    max_effort: Option<f64>,
    min_effort: Option<f64>,
    response_time: Option<f64>,
    compliance: Option<f64>,
}

impl Servo {
    fn desc(self) -> ServoDesc {
        let default = ServoDesc::default();
        let (min_effort, max_effort) = efforts(self.min_effort, self.max_effort);
        ServoDesc {
            enabled: enabled(self.enabled),
            target: self.target.unwrap_or(default.target),
            target_speed: self.target_speed.unwrap_or(default.target_speed),
            max_speed: self.max_speed.unwrap_or(default.max_speed),
            min_effort,
            max_effort,
            response_time: self.response_time.unwrap_or(default.response_time),
            compliance: self.compliance.unwrap_or(default.compliance),
            ..default
        }
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields, expecting = "friction")]
pub struct Friction {
    enabled: Option<bool>,
    #[serde(default)]
    effort: f64,
    #[serde(default)]
    load_factor: f64,
}

impl Friction {
    fn desc(self) -> FrictionDesc {
        let Self { effort, load_factor, .. } = self;
        FrictionDesc { enabled: enabled(self.enabled), effort, load_factor, ..FrictionDesc::default() }
    }
}
