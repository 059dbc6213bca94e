//! From a parsed scene to a world's commands.

use std::sync::Arc;

use super::file::{Material, Scene, Sensor};
use super::{Locate, damping_time, find_body, vector};
use crate::geometry::Shape;
use crate::io::snapshot;
use crate::schema::{
    Command, Error, Id, JointId, MaterialDesc, MaterialId, Object, Result, WorldDesc, check,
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
        self.check_start(&rehearsal, world)?;
        self.check_names_are_free(world)?;

        let add = |world: &mut World| {
            if !keep_settings {
                world.apply(Command::SetWorld(self.settings(world.desc())))?;
            }
            self.add_objects(world, &shapes, world.time())
        };
        if self.assemble.is_empty() && self.settle.is_none() {
            return add(world).map(drop);
        }
        // Whether these succeed depends on the world's own ground and settings, so they are tried on a copy.
        let mut copy = World::new(world.desc())?;
        snapshot::restore(&mut copy, &snapshot::save(world))?;
        let joints = add(&mut copy)?;
        self.start(&mut copy, &joints)?;
        snapshot::restore(world, &snapshot::save(&copy))
    }

    fn settings(&self, base: WorldDesc) -> WorldDesc {
        WorldDesc {
            gravity: self.gravity.map_or(base.gravity, bytemuck::cast),
            time_step: self.time_step.unwrap_or(base.time_step),
            sleep_speed: self.sleep_speed.unwrap_or(base.sleep_speed),
            ..base
        }
    }

    /// Hulls are costly, so the rehearsal and the load share them.
    fn prepare_shapes(&self) -> Result<Vec<Vec<Arc<Shape>>>> {
        let bodies = self.bodies.iter().enumerate();
        bodies.map(|(index, body)| body.prepare_shapes().under(format_args!("bodies[{index}]"))).collect()
    }

    /// Returns the joints, and after them the couplings.
    fn add_objects(&self, world: &mut World, shapes: &[Vec<Arc<Shape>>], start: f64) -> Result<Vec<JointId>> {
        for (name, material) in &self.materials {
            material.add(world, name).under(format_args!("materials.{name}"))?;
        }
        for (index, (body, shapes)) in self.bodies.iter().zip(shapes).enumerate() {
            body.add(world, shapes).under(format_args!("bodies[{index}]"))?;
        }
        let mut joints = Vec::new();
        for (index, joint) in self.joints.iter().enumerate() {
            joints.push(joint.add(world).under(format_args!("joints[{index}]"))?);
        }
        for (index, coupling) in self.couplings.iter().enumerate() {
            joints.push(coupling.add(world).under(format_args!("couplings[{index}]"))?);
        }
        for (index, sensor) in self.sensors.iter().enumerate() {
            sensor.check(world, &self.sensors[..index]).under(format_args!("sensors[{index}]"))?;
        }
        for (index, order) in self.commands.iter().enumerate() {
            order.add(world, start).under(format_args!("commands[{index}]"))?;
        }
        Ok(joints)
    }

    /// The path and the name of each joint, and then of each coupling.
    pub(super) fn joint_names(&self) -> impl Iterator<Item = (String, &str)> {
        let joints = self.joints.iter().enumerate().map(|(index, joint)| ("joints", index, &joint.name));
        let couplings =
            self.couplings.iter().enumerate().map(|(index, coupling)| ("couplings", index, &coupling.name));
        joints.chain(couplings).map(|(list, index, name)| (format!("{list}[{index}]"), name.as_str()))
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
        self.joint_names().try_for_each(|(path, name)| free(world.find_joint(name).is_ok(), name).under(path))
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

impl Sensor {
    fn check(&self, world: &World, earlier: &[Self]) -> Result<()> {
        if self.name.is_empty() || earlier.iter().any(|other| other.name == self.name) {
            return Err(Error::invalid("name", format!("is {:?}, but must be the sensor's own", self.name)));
        }
        find_body(world, "body", &self.body)?;
        check::point("point", vector(self.point))
    }
}
