//! The sensors that are inlets or outlets, and changes to them. Each checks everything first, and then cannot fail.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Model, Pattern, Slot};
use crate::geometry::{Instance, Shape};
use crate::schema::{
    BodyDesc, BodyId, ColliderDesc, ColliderId, Command, Error, FlowProgress, InletDesc, MaterialId,
    OutletDesc, Result,
};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Flow {
    /// Each only if it is enabled. The inlet's pattern is in `grain`.
    pub inlet: Option<InletDesc>,
    pub outlet: Option<OutletDesc>,
    pub grain: Option<Arc<Pattern>>,
    pub progress: FlowProgress,
}

impl Pattern {
    /// Those that make it an inlet's grain.
    pub fn commands(&self, sensor: ColliderId) -> impl Iterator<Item = Command<'static, Arc<Shape>>> {
        let parts = self
            .parts
            .iter()
            .map(move |(desc, own)| Command::AddGrainPart(sensor, *desc, own.shape().clone()));
        [Command::SetGrain(sensor, self.body)].into_iter().chain(parts)
    }
}

impl Model {
    pub fn sensor_slot(&self, id: ColliderId) -> Result<Slot> {
        let slot = self.colliders.slot(id, "sensor")?;
        let refusal = || Error::invalid("sensor", "is a collider that is no sensor");
        self.colliders[slot].is_sensor.then_some(slot).ok_or_else(refusal)
    }

    fn inlet_slot(&self, id: ColliderId) -> Result<Slot> {
        let slot = self.sensor_slot(id)?;
        self.colliders[slot].geometry.check_convex("sensor").map(|()| slot)
    }

    pub fn flow(&self, sensor: ColliderId) -> Result<Option<&Flow>> {
        Ok(self.flows.get(&self.colliders.slot(sensor, "sensor")?))
    }

    pub fn set_inlet(&mut self, id: ColliderId, desc: &InletDesc) -> Result<()> {
        let slot = if desc.enabled == 0 { self.sensor_slot(id) } else { self.inlet_slot(id) }?;
        desc.validate()?;
        let given =
            self.bodies.optional_slot(desc.pattern, "pattern")?.map(|body| Arc::new(Pattern::of(self, body)));
        let grain = given.or_else(|| self.flows.get(&slot)?.grain.clone()).filter(|_| desc.enabled == 1);
        match &grain {
            Some(grain) => grain.check_as_grain(desc.size_spread)?,
            None if desc.enabled == 1 && desc.rate > 0.0 => {
                return Err(Error::invalid("pattern", "is missing, and an inlet with a rate needs it"));
            }
            None => {}
        }
        let inlet = (desc.enabled == 1).then_some(InletDesc { pattern: BodyId::default(), ..*desc });
        self.edit_flow(slot, |flow| (flow.inlet, flow.grain) = (inlet, grain));
        Ok(())
    }

    pub fn set_outlet(&mut self, id: ColliderId, desc: &OutletDesc) -> Result<()> {
        let slot = self.sensor_slot(id)?;
        self.bodies.optional_slot(desc.destination, "destination")?;
        desc.validate()?;
        self.edit_flow(slot, |flow| flow.outlet = (desc.enabled == 1).then_some(*desc));
        Ok(())
    }

    pub fn set_grain(&mut self, id: ColliderId, body: BodyDesc) -> Result<()> {
        let slot = self.inlet_slot(id)?;
        body.validate()?;
        self.edit_flow(slot, |flow| flow.grain = Some(Arc::new(Pattern { body, parts: Vec::new() })));
        Ok(())
    }

    pub fn add_grain_part(&mut self, id: ColliderId, desc: ColliderDesc, shape: Arc<Shape>) -> Result<()> {
        let slot = self.inlet_slot(id)?;
        self.materials.optional_slot(desc.material, "material")?;
        let part = desc.validate().and(Instance::new(shape, desc.scale.into()))?;
        let grain = self.flows.get_mut(&slot).and_then(|flow| flow.grain.as_mut());
        Arc::make_mut(grain.ok_or_else(|| Error::invalid("sensor", "has no grain"))?)
            .parts
            .push((desc, part));
        Ok(())
    }

    pub fn set_flow_progress(&mut self, id: ColliderId, progress: FlowProgress) -> Result<()> {
        let slot = self.sensor_slot(id)?;
        progress.validate()?;
        self.edit_flow(slot, |flow| flow.progress = progress);
        Ok(())
    }

    fn edit_flow(&mut self, slot: Slot, edit: impl FnOnce(&mut Flow)) {
        let flow = self.flows.entry(slot).or_default();
        edit(flow);
        if flow.inlet.is_none() && flow.outlet.is_none() && flow.grain.is_none() {
            self.flows.remove(&slot);
        }
    }

    /// After a change to a collider, which may leave it unfit.
    pub(super) fn review_flow(&mut self, slot: Slot) {
        if !self.colliders[slot].is_sensor {
            self.flows.remove(&slot);
        } else if !self.colliders[slot].geometry.is_convex() {
            self.edit_flow(slot, |flow| (flow.inlet, flow.grain) = (None, None));
        }
    }

    pub(super) fn close_outlets_to(&mut self, body: BodyId) {
        self.flows.retain(|_, flow| {
            flow.outlet.take_if(|outlet| outlet.destination == body).is_none() || flow.inlet.is_some()
        });
    }

    pub(super) fn drop_material_of_grains(&mut self, material: MaterialId) {
        for grain in self.flows.values_mut().filter_map(|flow| flow.grain.as_mut()) {
            let parts = Arc::make_mut(grain).parts.iter_mut().filter(|(desc, _)| desc.material == material);
            parts.for_each(|(desc, _)| desc.material = MaterialId::default());
        }
    }

    pub(super) fn flow_commands(&self) -> impl Iterator<Item = Command<'static, Arc<Shape>>> {
        self.flows.iter().flat_map(|(&slot, flow)| {
            let sensor = self.colliders.id(slot);
            (flow.grain.iter().flat_map(move |grain| grain.commands(sensor)))
                .chain(flow.inlet.map(|desc| Command::SetInlet(sensor, desc)))
                .chain(flow.outlet.map(|desc| Command::SetOutlet(sensor, desc)))
                .chain([Command::SetFlowProgress(sensor, flow.progress)])
        })
    }
}
