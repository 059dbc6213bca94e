//! From a parsed scene to a world's commands.

use std::sync::Arc;

use super::file::{Material, Order, Scene};
use super::{Locate, damping_time, unknown};
use crate::geometry::Shape;
use crate::schema::{
    Command, Error, Id, MaterialDesc, MaterialId, Object, Result, TimedCommand, WorldDesc, check,
};
use crate::world::World;

impl Scene {
    /// Adds everything to `world`, or nothing.
    pub fn load(&self, world: &mut World, keep_settings: bool) -> Result<()> {
        if let Some(duration) = self.duration {
            check::within("duration", duration, 1e-6, 1e9)?;
        }
        let shapes = self.prepare_shapes()?;
        // A rehearsal in an empty world makes every check that the commands will, apart from clashes with
        // what is there already. It also confines references to the scene's own objects.
        let mut rehearsal = World::new(self.settings(WorldDesc::default()))?;
        self.add_objects(&mut rehearsal, &shapes, world.time())?;
        self.check_names_are_free(world)?;

        if !keep_settings {
            world.apply(Command::SetWorld(self.settings(world.desc())))?;
        }
        self.add_objects(world, &shapes, world.time())
    }

    fn settings(&self, base: WorldDesc) -> WorldDesc {
        WorldDesc {
            gravity: self.gravity.map_or(base.gravity, bytemuck::cast),
            time_step: self.time_step.unwrap_or(base.time_step),
            ..base
        }
    }

    /// Hulls are costly, so the rehearsal and the load share them.
    fn prepare_shapes(&self) -> Result<Vec<Vec<Arc<Shape>>>> {
        let bodies = self.bodies.iter().enumerate();
        bodies.map(|(index, body)| body.prepare_shapes().under(format_args!("bodies[{index}]"))).collect()
    }

    fn add_objects(&self, world: &mut World, shapes: &[Vec<Arc<Shape>>], start: f64) -> Result<()> {
        for (name, material) in &self.materials {
            material.add(world, name).under(format_args!("materials.{name}"))?;
        }
        for (index, (body, shapes)) in self.bodies.iter().zip(shapes).enumerate() {
            body.add(world, shapes).under(format_args!("bodies[{index}]"))?;
        }
        for (index, joint) in self.joints.iter().enumerate() {
            joint.add(world).under(format_args!("joints[{index}]"))?;
        }
        for (index, order) in self.commands.iter().enumerate() {
            order.add(world, start).under(format_args!("commands[{index}]"))?;
        }
        Ok(())
    }

    fn check_names_are_free(&self, world: &World) -> Result<()> {
        let free = |taken: bool, name: &str| match taken {
            true => Err(Error::invalid("name", format!("is {name:?}, which is in use in the world already"))),
            false => Ok(()),
        };
        for (name, _) in &self.materials {
            free(world.find_material(name).is_ok(), name).under(format_args!("materials.{name}"))?;
        }
        for (index, body) in self.bodies.iter().enumerate() {
            free(world.find_body(&body.name).is_ok(), &body.name).under(format_args!("bodies[{index}]"))?;
            for (shape, collider) in body.shapes.iter().enumerate() {
                free(world.find_collider(&collider.name).is_ok(), &collider.name)
                    .under(format_args!("bodies[{index}].shapes[{shape}]"))?;
            }
        }
        for (index, joint) in self.joints.iter().enumerate() {
            free(world.find_joint(&joint.name).is_ok(), &joint.name)
                .under(format_args!("joints[{index}]"))?;
        }
        Ok(())
    }
}

/// Makes an object and names it.
pub(super) fn create<Made: Id>(
    world: &mut World,
    command: crate::world::Command,
    object: fn(Made) -> Object,
    name: &str,
) -> Result<Made> {
    let id = Made::from_bits(world.apply(command)?);
    world.apply(Command::SetName(object(id), name))?;
    Ok(id)
}

impl Material {
    fn add(&self, world: &mut World, name: &str) -> Result<MaterialId> {
        if name.is_empty() {
            return Err(Error::invalid("name", "is empty"));
        }
        let default = MaterialDesc::default();
        let desc = MaterialDesc {
            friction: self.friction.unwrap_or(default.friction),
            restitution: self.restitution.unwrap_or(default.restitution),
            density: self.density.unwrap_or(default.density),
            compliance: self.compliance.unwrap_or(default.compliance),
            damping_time: damping_time("damping_time", self.damping_time, default.damping_time)?,
            user_data: self.user_data,
            ..default
        };
        create(world, Command::CreateMaterial(desc), Object::Material, name)
    }
}

impl Order {
    fn add(&self, world: &mut World, start: f64) -> Result<()> {
        check::not_negative("time", self.time)?;
        let joint = world.find_joint(&self.joint).map_err(|_| unknown("joint", "joint", &self.joint))?;
        if !world.motor(joint, 0).is_ok_and(|motor| motor.enabled == 1) {
            return Err(Error::invalid("joint", format!("is {:?}, which has no motor", self.joint)));
        }
        let command =
            TimedCommand { time: start + self.time, joint, value: self.motor_speed, ..Default::default() };
        world.apply(Command::Schedule(command)).map(drop).renamed(&[("value", "motor_speed")])
    }
}
