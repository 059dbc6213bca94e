//! From a world to a scene.

mod axis;
mod body;
mod granular;
mod joint;
mod labels;
mod material;
mod order;
mod shape;

use bytemuck::Pod;

use super::Options;
use super::entries::Entries;
use super::file::{FORMAT, Frame, Scene};
use super::shape::{Prepared, Shapes};
use super::solver::Solver;
use super::text::{Text, check_length};
use crate::geometry::Instance;
use crate::io::layout;
use crate::model::{Model, Pattern};
use crate::schema::{Pose, Result, SolverDesc, WorldDesc};
use crate::world::World;
use labels::Labels;

/// The text of a scene that makes this world again, and asks to be run for `duration`.
pub fn save(world: &World, duration: Option<f64>) -> Result<String> {
    let (model, desc) = (world.model(), world.desc());
    let mut labels = Labels::new(model);
    // What refers to an object comes before it here, since only that shows whether the object needs a label.
    let commands = order::orders(world, &mut labels)?;
    let couplings = joint::couplings(model, &mut labels);
    let joints = joint::joints(model, &mut labels);
    let disabled_pairs = body::disabled_pairs(model, &mut labels);
    let (outlets, (inlets, patterns)) =
        (granular::outlets(model, &mut labels)?, granular::inlets(model, &mut labels));
    let shared = shape::Shared::new(model);
    let grains = Entries(granular::grains(&patterns, &shared, &mut labels)?);
    let bodies = model.bodies.iter().map(|(slot, _)| body::body(model, slot, &shared, &mut labels));
    let mut scene = Scene {
        spook_scene: FORMAT,
        allow_unused: true,
        // These are written even at their defaults, since a scene without them leaves the world's own.
        time_step: Some(desc.time_step),
        gravity: Some(bytemuck::cast(desc.gravity)),
        sleep_speed: Some(desc.sleep_speed),
        work_budget: Some(desc.work_budget),
        solver: Some(solver(world.solver())),
        duration,
        bodies: bodies.collect::<Result<_>>()?,
        shapes: shared.entries()?,
        material_pairs: material::pairs(model, &mut labels)?,
        materials: Entries(material::materials(model, &mut labels)),
        grains,
        inlets,
        outlets,
        disabled_pairs,
        joints,
        couplings,
        commands,
        ..Scene::default()
    };
    // A world can run out of the range that inputs must keep to, and a file that does not load is of no use.
    let empty = World::new(WorldDesc::default())?;
    scene.allow_unused = scene.rehearse(&shapes_of(model, &patterns), &empty, &Options::default())?;
    let text = layout::to_text(&scene);
    check_length(text.as_bytes())?;
    Text::new(text.as_bytes()).check().map_err(|fault| fault.error)?;
    Ok(text)
}

fn shapes_of(model: &Model, grains: &[&Pattern]) -> Shapes<'static> {
    let prepared = |instance: &Instance| Prepared { parts: vec![instance.shape().clone()], error: None };
    let of_collider = |&slot| prepared(&model.colliders[slot].geometry);
    Shapes::without_names(
        model.bodies.iter().map(|(_, body)| body.colliders.iter().map(of_collider).collect()).collect(),
        grains.iter().map(|grain| grain.parts.iter().map(|(_, own)| prepared(own)).collect()).collect(),
    )
}

fn solver(desc: SolverDesc) -> Solver {
    let default = SolverDesc::default();
    Solver {
        method: (desc.method != default.method).then(|| desc.method()),
        stepper: (desc.stepper != default.stepper).then(|| desc.stepper()),
        iterations: changed(desc.iterations, default.iterations),
        rounds: changed(desc.rounds, default.rounds),
        stabilization_iterations: changed(desc.stabilization_iterations, default.stabilization_iterations),
        friction_directions: changed(desc.friction_directions, default.friction_directions),
        friction_update: (desc.friction_update != default.friction_update).then(|| desc.friction_update()),
        warm_start: switched(desc.warm_start, default.warm_start),
        record_iterations: switched(desc.record_iterations, default.record_iterations),
        record_subspace_angles: switched(desc.record_subspace_angles, default.record_subspace_angles),
        tolerance: changed(desc.tolerance, default.tolerance),
        relaxation: changed(desc.relaxation, default.relaxation),
        smoothing: changed(desc.smoothing, default.smoothing),
        recovery_speed: changed(desc.recovery_speed, default.recovery_speed),
    }
}

/// A number, a vector or a quaternion as a file has it, or none if leaving it out says the same.
fn changed<Own: Pod + PartialEq, Written: Pod>(value: Own, default: Own) -> Option<Written> {
    (value != default).then(|| bytemuck::cast(value))
}

/// Likewise, where the default is zero or no rotation.
fn given<Own: Pod + PartialEq + Default, Written: Pod>(value: Own) -> Option<Written> {
    changed(value, Own::default())
}

/// Likewise for a flag.
fn switched(value: u32, default: u32) -> Option<bool> {
    (value != default).then_some(value == 1)
}

fn frame(pose: Pose) -> Frame {
    Frame { position: given(pose.position), orientation: given(pose.orientation) }
}
