//! What a scene asks to have done once it is loaded: assembly, and then settling.

use serde::Deserialize;

use super::axis::AxisName;
use super::file::Scene;
use super::{Locate, find_body};
use crate::schema::{AxisTarget, BodyId, Error, JointId, Motion, Object, Result};
use crate::world::World;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a machine to assemble")]
pub struct Assembly {
    body: String,
    #[serde(default)]
    hold: bool,
    #[serde(default)]
    targets: Vec<Target>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a target")]
struct Target {
    joint: String,
    #[serde(default)]
    axis: AxisName,
    coordinate: f64,
}

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "an object, which may be empty")]
pub struct Settle {
    tolerance: f64,
    most_steps: u64,
}

impl Default for Settle {
    fn default() -> Self {
        Self { tolerance: 1e-4, most_steps: 10_000 }
    }
}

impl Scene {
    /// Makes sure that only the scene's own objects, which are in `rehearsal`, would move in `world`.
    pub(super) fn check_start(&self, rehearsal: &World, world: &World) -> Result<()> {
        for (index, assembly) in self.assemble.iter().enumerate() {
            assembly.find(rehearsal).under(format_args!("assemble[{index}]"))?;
        }
        let is_dynamic = |body| world.body(body).is_ok_and(|desc| desc.motion == Motion::Dynamic as u32);
        if self.settle.is_some() && world.bodies().any(is_dynamic) {
            let problem = "would also stop and move the dynamic bodies that the world has already";
            return Err(Error::invalid("settle", problem));
        }
        Ok(())
    }

    /// `joints` are the scene's, in the order of `joint_names`.
    pub(super) fn start(&self, world: &mut World, joints: &[JointId]) -> Result<()> {
        for (index, assembly) in self.assemble.iter().enumerate() {
            let path = format!("assemble[{index}]");
            let (body, targets) = assembly.find(world).under(&path)?;
            let conflicts = world.assemble(body, assembly.hold, &targets).under(&path)?;
            if !conflicts.is_empty() {
                let named = self.joint_names().zip(joints).filter(|(_, joint)| conflicts.contains(joint));
                let names: Vec<String> = named
                    .map(|((path, name), _)| if name.is_empty() { path } else { format!("{name:?}") })
                    .collect();
                return Err(Error::invalid(
                    path,
                    format!("fails, as these joints conflict: {}", names.join(", ")),
                ));
            }
        }
        self.settle.as_ref().map_or(Ok(()), |settle| settle.run(world))
    }
}

impl Assembly {
    fn find(&self, world: &World) -> Result<(BodyId, Vec<AxisTarget>)> {
        let targets = self.targets.iter().enumerate().map(|(index, target)| {
            let (joint, axis) =
                target.axis.on_joint(world, &target.joint).under(format_args!("targets[{index}]"))?;
            Ok(AxisTarget { joint, axis, reserved: 0, coordinate: target.coordinate })
        });
        Ok((find_body(world, "body", &self.body)?, targets.collect::<Result<_>>()?))
    }
}

impl Settle {
    fn run(&self, world: &mut World) -> Result<()> {
        let settling = world.settle(self.tolerance, self.most_steps).under("settle")?;
        if settling.settled == 1 {
            return Ok(());
        }
        let restless = world.name(Object::Body(settling.restless_body));
        let cause = restless.map(|name| format!(", and {name:?} moves fastest")).unwrap_or_default();
        Err(Error::invalid(
            "settle",
            format!("fails: the world is not at rest after {} steps{cause}", settling.steps),
        ))
    }
}
