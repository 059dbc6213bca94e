//! From a scene to a world's commands.

use std::collections::{BTreeMap, BTreeSet};

use super::Locate;
use super::file::Scene;
use super::joint::Joint;
use super::loader::Loader;
use super::shape::Shapes;
use super::solver::Solver;
use super::text::check_length;
use crate::geometry::Shape;
use crate::schema::{
    BodyDesc, BodyId, ColliderDesc, Command, Device, Motion, Pose, Result, ShapeDesc, ShapeKind, SolverDesc,
    WorldDesc, check,
};
use crate::world::World;

/// The arguments of `spook_scene_load`.
#[derive(Clone, Copy, Default)]
pub struct Options<'a> {
    pub keep_settings: bool,
    pub keep_groups: bool,
    pub pose: Pose,
    pub prefix: &'a str,
    pub file_name: &'a str,
}

/// What a scene held.
#[derive(Clone, Debug)]
pub struct Loaded {
    /// In the order of the file.
    pub bodies: Vec<BodyId>,
    pub material_count: usize,
    pub collider_count: usize,
    pub joint_count: usize,
    pub action_count: usize,
    pub duration: Option<f64>,
    /// The largest among its colliders, in m before their scale.
    pub decomposition_error: f64,
}

/// Adds everything to `world`, or nothing.
pub fn load(world: &mut World, bytes: &[u8], options: &Options) -> Result<Loaded> {
    check::pose("pose", options.pose)?;
    check_length(bytes)?;
    let loaded = Scene::parse(bytes).and_then(|scene| Ok(scene.add_to(world, options)?));
    loaded.map_err(|fault| fault.placed(bytes, options.file_name))
}

fn add_ground_if_none(world: &mut World, pose: Pose) -> Result<()> {
    let model = world.model();
    if model.colliders.iter().any(|(_, own)| !own.is_sensor && !model.bodies[own.body].is_dynamic()) {
        return Ok(());
    }
    let plane = Shape::new(&ShapeDesc { kind: ShapeKind::Plane as u32, ..ShapeDesc::default() }, &[])?;
    let bits = world.apply(Command::CreateBody(BodyDesc {
        motion: Motion::Static as u32,
        pose,
        ..BodyDesc::default()
    }))?;
    let desc = ColliderDesc { body: BodyId { bits }, ..ColliderDesc::default() };
    world.apply(Command::CreateCollider(desc, plane.into())).map(drop)
}

impl Scene {
    pub(super) fn add_to(&self, world: &mut World, options: &Options) -> Result<Loaded> {
        // Shapes are costly, so the rehearsal and the load share them.
        let shapes = Shapes::prepare(self)?;
        self.rehearse(&shapes, world, options)?;

        let groups = if options.keep_groups { BTreeMap::new() } else { self.new_groups(world) };
        let add = |world: &mut World| {
            if !options.keep_settings {
                world.apply(Command::SetWorld(self.settings(world.desc())))?;
                world.apply(Command::SetSolver(self.solver_in(world, options)?))?;
            }
            let start = world.time();
            let mut loader =
                Loader { groups: groups.clone(), ..Loader::new(world, options, self.allow_unused) };
            self.add_objects(&mut loader, &shapes, start)?;
            if self.fallback_ground {
                add_ground_if_none(loader.world, options.pose)?;
            }
            self.start(&mut loader).map(|()| self.contents(&shapes, loader))
        };
        if self.assemble.is_empty() && self.settle.is_none() && self.fills.is_empty() {
            add(world)
        } else {
            // Whether these succeed depends on the world's own ground and settings, so they are tried on a copy.
            let mut copy = World::new(WorldDesc { device: Device::Cpu as u32, ..world.desc() })?;
            copy.adopt(world.rewind_point());
            let loaded = add(&mut copy)?;
            // A recording would take the copy for a rewind, so there the work is done again.
            if world.is_being_recorded() {
                return add(world);
            }
            world.adopt(copy.into_rewind_point());
            Ok(loaded)
        }
    }

    /// In an empty world, makes every check that the commands will make in `world`. Returns whether the scene has
    /// fields without effect.
    pub(super) fn rehearse(&self, shapes: &Shapes, world: &World, options: &Options) -> Result<bool> {
        if let Some(duration) = self.duration {
            check::within("duration", duration, 1e-6, 1e9)?;
        }
        let mut stage = World::new(self.settings(WorldDesc::default()))?;
        stage.apply(Command::SetSolver(self.solver_in(world, options)?))?;
        let mut loader =
            Loader { destination: Some(world), ..Loader::new(&mut stage, options, self.allow_unused) };
        self.add_objects(&mut loader, shapes, world.time())?;
        self.check_watches(&loader, shapes)?;
        self.check_start(&loader, world)?;
        let (made, model, ground) = (loader.world.model(), world.model(), usize::from(self.fallback_ground));
        model.materials.check_room(made.materials.slot_count())?;
        model.bodies.check_room(made.bodies.slot_count() + ground)?;
        model.colliders.check_room(made.colliders.slot_count() + ground)?;
        model.joints.check_room(made.joints.slot_count())?;
        Ok(loader.has_unused)
    }

    fn settings(&self, base: WorldDesc) -> WorldDesc {
        WorldDesc {
            gravity: self.gravity.map_or(base.gravity, bytemuck::cast),
            time_step: self.time_step.unwrap_or(base.time_step),
            sleep_speed: self.sleep_speed.unwrap_or(base.sleep_speed),
            work_budget: self.work_budget.unwrap_or(base.work_budget),
            ..base
        }
    }

    fn solver_in(&self, world: &World, options: &Options) -> Result<SolverDesc> {
        let own = self.solver.as_ref().map(Solver::desc).transpose().under("solver")?;
        Ok(own.filter(|_| !options.keep_settings).unwrap_or(world.solver()))
    }

    /// Two copies of a machine whose parts share a group would otherwise pass through each other.
    fn new_groups(&self, world: &World) -> BTreeMap<u32, u32> {
        let own: BTreeSet<u32> = self
            .bodies
            .iter()
            .chain(self.grains.0.iter().map(|(_, grain)| grain))
            .map(|body| body.group)
            .filter(|&group| group != 0)
            .collect();
        if own.is_empty() {
            return BTreeMap::new();
        }
        let taken: BTreeSet<u32> = world.model().bodies.iter().map(|(_, body)| body.group()).collect();
        let free = (1..).filter(|group| !own.contains(group) && !taken.contains(group));
        own.intersection(&taken).copied().zip(free).collect()
    }

    /// The joints are made in the scene's own frame, so that every copy has the same ones to the bit, wherever it goes.
    fn add_objects<'a>(&'a self, loader: &mut Loader<'a>, shapes: &Shapes, start: f64) -> Result<()> {
        for (name, material) in &self.materials.0 {
            material.add(loader, name).under(format_args!("materials.{name}"))?;
        }
        for (index, pair) in self.material_pairs.iter().enumerate() {
            pair.add(loader).under(format_args!("material_pairs[{index}]"))?;
        }
        for (index, (body, shapes)) in self.bodies.iter().zip(&shapes.of_bodies).enumerate() {
            let body = body.add(loader, shapes).under(format_args!("bodies[{index}]"))?;
            loader.bodies.push(body);
        }
        for (index, pair) in self.disabled_pairs.iter().enumerate() {
            pair.disable(loader).under(format_args!("disabled_pairs[{index}]"))?;
        }
        for (index, joint) in self.joints.iter().enumerate() {
            let joint = joint.add(loader).under(format_args!("joints[{index}]"))?;
            loader.joints.push(joint);
        }
        for (index, coupling) in self.couplings.iter().enumerate() {
            let coupling = coupling.add(loader).under(format_args!("couplings[{index}]"))?;
            loader.joints.push(coupling);
        }
        for (index, body) in self.bodies.iter().enumerate() {
            body.launch(loader, loader.bodies[index]).under(format_args!("bodies[{index}]"))?;
        }
        for index in 0..self.joints.len() {
            Joint::follow(loader, loader.joints[index]).under(format_args!("joints[{index}]"))?;
        }
        self.add_granular(loader, shapes)?;
        for (index, order) in self.commands.iter().enumerate() {
            order.add(loader, start).under(format_args!("commands[{index}]"))?;
        }
        Ok(())
    }

    /// Once all other bodies are where they belong, since fills keep clear of them.
    fn add_granular<'a>(&'a self, loader: &mut Loader<'a>, shapes: &Shapes) -> Result<()> {
        for ((name, grain), shapes) in self.grains.0.iter().zip(&shapes.of_grains) {
            grain.add_as_grain(loader, name, shapes).under(format_args!("grains.{name}"))?;
        }
        for (index, (fill, region)) in self.fills.iter().zip(&shapes.of_fills).enumerate() {
            fill.add(loader, region).under(format_args!("fills[{index}]"))?;
        }
        for (index, inlet) in self.inlets.iter().enumerate() {
            inlet.add(loader).under(format_args!("inlets[{index}]"))?;
        }
        for (index, outlet) in self.outlets.iter().enumerate() {
            outlet.add(loader).under(format_args!("outlets[{index}]"))?;
        }
        Ok(())
    }

    fn contents(&self, shapes: &Shapes, loader: Loader) -> Loaded {
        let prepared = || shapes.of_bodies.iter().flatten();
        Loaded {
            material_count: self.materials.0.len(),
            bodies: loader.bodies,
            collider_count: prepared().map(|shape| shape.parts.len()).sum::<usize>()
                + loader.filled_colliders,
            joint_count: self.joints.len() + self.couplings.len(),
            action_count: self.commands.len(),
            duration: self.duration,
            decomposition_error: prepared().filter_map(|shape| shape.error).fold(0.0, f64::max),
        }
    }
}
