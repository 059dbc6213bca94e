//! A scene's joints, with their motors and limits.

use super::body::WORLD;
use super::file::{self, Joint, Motor};
use super::load::create;
use super::{Locate, check_fields, damping_time, pose, unknown, vector};
use crate::schema::{
    BodyId, Command, Error, JointDesc, JointKind, MotorDesc, Object, RangeDesc, Result, check,
};
use crate::world::World;

impl Joint {
    pub(super) fn add(&self, world: &mut World) -> Result<()> {
        let joint = create(world, Command::CreateJoint(self.desc(world)?), Object::Joint, &self.name)
            .renamed(&[("first_frame", "frames[0]"), ("second_frame", "frames[1]")])?;
        if let Some(motor) = &self.motor {
            world.apply(Command::SetMotor { joint, axis: 0, motor: motor.desc() }).under("motor")?;
        }
        if let Some(limits) = self.limits {
            let names = [("low", "limits[0]"), ("high", "limits[1]"), ("compliance", "limit_compliance")];
            world.apply(Command::SetRange { joint, axis: 0, range: self.range(limits)? }).renamed(&names)?;
        }
        Ok(())
    }

    fn desc(&self, world: &World) -> Result<JointDesc> {
        let default = JointDesc::default();
        let kind = self.checked_kind()?;
        let [first_body, second_body] = self.find_bodies(world)?;
        let mut desc = JointDesc {
            kind: kind as u32,
            first_body,
            second_body,
            compliance: self.compliance.unwrap_or(default.compliance),
            damping_time: damping_time("damping_time", self.damping_time, default.damping_time)?,
            stiffness: self.stiffness.unwrap_or(default.stiffness),
            damping: self.damping.unwrap_or(default.damping),
            rest_length: self.rest_length.unwrap_or(default.rest_length),
            collide: self.collide.map_or(default.collide, u32::from),
            user_data: self.user_data,
            ..default
        };
        if let Some(frames) = &self.frames {
            [desc.first_frame, desc.second_frame] =
                frames.each_ref().map(|frame| pose(frame.position, frame.orientation));
        } else {
            let anchors = self.anchors.map_or([vector(self.anchor); 2], bytemuck::cast);
            let field = if self.anchors.is_some() { "anchors" } else { "anchor" };
            anchors.iter().try_for_each(|&anchor| check::point(field, anchor))?;
            world.place_joint(&mut desc, anchors, bytemuck::cast(self.axis.unwrap_or([0.0, 0.0, 1.0])))?;
        }
        Ok(desc)
    }

    /// The kind, once it is sure that the fields present are that kind's.
    fn checked_kind(&self) -> Result<JointKind> {
        const HELD: &[&str] = &["compliance", "damping_time", "collide"];
        const WITH_AXIS: &[&str] = &["compliance", "damping_time", "collide", "motor", "limits"];
        let (kind, owner, placing, may): (_, _, &[_], _) = match self.kind {
            file::JointKind::Fixed => (JointKind::Fixed, "a fixed joint", &["anchor"], HELD),
            file::JointKind::Ball => (JointKind::Ball, "a ball joint", &["anchor"], HELD),
            file::JointKind::Hinge => (JointKind::Hinge, "a hinge", &["anchor", "axis"], WITH_AXIS),
            file::JointKind::Slider => (JointKind::Slider, "a slider", &["anchor", "axis"], WITH_AXIS),
            file::JointKind::Spring => (JointKind::Spring, "a spring", &["anchors"], &["damping"][..]),
        };
        let fields = [
            ("compliance", self.compliance.is_some()),
            ("damping_time", self.damping_time.is_some()),
            ("collide", self.collide.is_some()),
            ("motor", self.motor.is_some()),
            ("limits", self.limits.is_some()),
            ("stiffness", self.stiffness.is_some()),
            ("damping", self.damping.is_some()),
            ("rest_length", self.rest_length.is_some()),
        ];
        let needs: &[_] = if kind == JointKind::Spring { &["stiffness", "rest_length"] } else { &[] };
        check_fields(owner, &fields, needs, may)?;

        let fields = [
            ("anchor", self.anchor.is_some()),
            ("anchors", self.anchors.is_some()),
            ("axis", self.axis.is_some()),
        ];
        match self.frames {
            Some(_) => check_fields("a joint that has frames", &fields, &[], &[])?,
            None => check_fields(owner, &fields, placing, &[])?,
        }
        if self.limits.is_none() {
            let fields = [
                ("limit_compliance", self.limit_compliance.is_some()),
                ("limit_damping_time", self.limit_damping_time.is_some()),
            ];
            check_fields("a joint without limits", &fields, &[], &[])?;
        }
        Ok(kind)
    }

    fn find_bodies(&self, world: &World) -> Result<[BodyId; 2]> {
        let [first, second] = &self.bodies;
        if second == WORLD {
            return Err(Error::invalid("bodies[1]", format!("is {WORLD:?}, which only the first may be")));
        }
        if first == second {
            return Err(Error::invalid("bodies", format!("are both {first:?}, but a joint needs two")));
        }
        let find = |field, name| world.find_body(name).map_err(|_| unknown(field, "body", name));
        let first = if first == WORLD { BodyId::default() } else { find("bodies[0]", first)? };
        Ok([first, find("bodies[1]", second)?])
    }

    fn range(&self, [low, high]: [Option<f64>; 2]) -> Result<RangeDesc> {
        let default = RangeDesc::default();
        Ok(RangeDesc {
            low: low.unwrap_or(default.low),
            high: high.unwrap_or(default.high),
            compliance: self.limit_compliance.unwrap_or(default.compliance),
            damping_time: damping_time("limit_damping_time", self.limit_damping_time, default.damping_time)?,
            ..default
        })
    }
}

impl Motor {
    fn desc(&self) -> MotorDesc {
        let default = MotorDesc::default();
        let max_effort = self.max_effort.unwrap_or(default.max_effort);
        MotorDesc {
            speed: self.speed.unwrap_or(default.speed),
            max_effort,
            min_effort: self.min_effort.unwrap_or(-max_effort),
            compliance: self.compliance.unwrap_or(default.compliance),
            ..default
        }
    }
}
