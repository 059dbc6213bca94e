//! The world: it owns the model and the stages of a step.

mod census;
mod check;
mod contact_index;
mod device;
mod drawing;
mod events;
mod frame;
mod granular;
mod hash;
mod history;
mod measures;
mod portable;
mod queries;
mod read;
mod read_contacts;
mod read_joints;
mod rewind;
mod settle;
mod solved;
mod state;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::sync::atomic::{AtomicU16, Ordering};

pub use check::Remark;
pub use frame::Frame;
pub use history::{Deed, Journal, Place};
pub use portable::Portable;
pub use rewind::RewindPoint;

use state::State;

use crate::collision::Collision;
use crate::dynamics::{Dynamics, Report, assemble};
use crate::exec::{Placement, Pool};
use crate::geometry::Shape;
use crate::model::Model;
use crate::schema::{self, Action, ActionKind, AxisTarget, BodyId, JointId, Result, WarningKind, WorldDesc};

pub type Command<'a> = schema::Command<'a, Arc<Shape>>;

static NEXT_TAG: AtomicU16 = AtomicU16::new(1);

pub struct World {
    state: State,
    /// Of the latest step.
    report: Report,
    history: history::History,
    collision: Collision,
    dynamics: Dynamics,
    queries: queries::Index,
    watch: events::Watch,
    contact_index: contact_index::ContactIndex,
    pool: Pool,
    accelerator: device::Accelerator,
}

impl World {
    pub fn new(desc: WorldDesc) -> Result<Self> {
        desc.validate()?;
        Ok(Self {
            state: State::new(desc, Model::new(NEXT_TAG.fetch_add(1, Ordering::Relaxed))),
            report: Report::default(),
            history: history::History::default(),
            collision: Collision::default(),
            dynamics: Dynamics::default(),
            queries: queries::Index::default(),
            watch: events::Watch::default(),
            contact_index: contact_index::ContactIndex::default(),
            pool: Pool::new(desc.thread_count, Placement::of(&desc))?,
            accelerator: device::Accelerator::open(&desc)?,
        })
    }

    #[cfg(test)]
    pub fn pool(&mut self) -> &mut Pool {
        &mut self.pool
    }

    /// Checks first, and then cannot fail. Returns the bits of the id that it made, or zero.
    pub fn apply(&mut self, command: Command) -> Result<u64> {
        let matters = self.matters(&command);
        let made = self.carry_out(&command)?;
        if matters {
            self.note(Deed::Command(&command, made));
        }
        Ok(made)
    }

    fn carry_out(&mut self, command: &Command) -> Result<u64> {
        self.queries.note_command(command);
        let model = &mut self.state.model;
        match *command {
            Command::CreateMaterial(desc) => return model.create_material(desc).map(|id| id.bits),
            Command::CreateBody(desc) => return model.create_body(&desc).map(|id| id.bits),
            Command::CreateCollider(desc, ref shape) => {
                return model.create_collider(&desc, shape.clone()).map(|id| id.bits);
            }
            Command::CreateJoint(desc) => return model.create_joint(&desc).map(|id| id.bits),
            Command::CreateCoupling(terms) => return model.create_coupling(terms).map(|id| id.bits),
            Command::SetWorld(desc) => self.set_desc(desc)?,
            Command::SetSolver(desc) => self.state.solver = desc.validate().map(|()| desc)?,
            Command::SetMaterial(id, desc) => model.set_material(id, desc)?,
            Command::SetMaterialPair(desc) => model.set_material_pair(desc)?,
            Command::RemoveMaterialPair(first, second) => model.remove_material_pair(first, second)?,
            Command::Wake(id) => model.wake(model.bodies.locate(id)?),
            Command::SetSlotMaterials(id, materials) => model.set_slot_materials(id, materials)?,
            Command::SetHeights(id, region, heights) => {
                model.edit_ground(id, |ground| ground.set_heights(region, heights))?
            }
            Command::SetCellSlots(id, region, slots) => {
                model.edit_ground(id, |ground| ground.set_slots(region, slots))?
            }
            Command::SetTires(tires) => model.set_tires(tires)?,
            Command::SwitchPairs { pairs, enabled } => model.switch_pairs(pairs, enabled)?,
            Command::SetBody(id, desc) => model.set_body(id, &desc)?,
            Command::MoveBodies(updates) => model.move_bodies(updates)?,
            Command::SetTargets(updates) => model.set_targets(updates)?,
            Command::ApplyImpulse(id, load) => model.apply_impulse(id, &load)?,
            Command::AddForce(id, load) => model.add_force(id, &load)?,
            Command::SetHeldForce(id, desc) => model.set_held_force(id, desc)?,
            Command::SetCollider(id, desc) => model.set_collider(id, &desc)?,
            Command::SetColliderShape(id, ref shape) => model.set_collider_shape(id, shape.clone())?,
            Command::SetJoint(id, desc) => model.set_joint(id, &desc)?,
            Command::SetCouplingTerms(id, terms) => model.set_coupling_terms(id, terms)?,
            Command::SetAxis { joint, axis, desc } => model.set_axis(joint, axis, desc)?,
            Command::SetController { joint, axis, controller } => {
                model.set_controller(joint, axis, controller)?
            }
            Command::Act(actions) => {
                let mut solver = self.state.solver;
                for (index, action) in actions.iter().enumerate() {
                    let checked = model.check_action(action).and_then(|_| action.on_solver(solver));
                    solver = checked.map_err(|error| error.in_item("actions", index))?;
                }
                actions.iter().for_each(|action| self.perform(action));
            }
            Command::SetName(object, name) => model.set_name(object, name)?,
            Command::Destroy(object) => model.destroy(object)?,
            Command::Schedule(action) => {
                model.check_action(&action)?;
                // Behind other changes of solver, it can be judged only when it is due.
                if action.is_on_solver() && !model.schedule.iter().any(Action::is_on_solver) {
                    action.on_solver(self.state.solver)?;
                }
                model.schedule.add(action)
            }
            Command::ClearSchedule => model.schedule.clear(),
            Command::SetInlet(id, desc) => model.set_inlet(id, &desc)?,
            Command::SetOutlet(id, desc) => model.set_outlet(id, &desc)?,
            Command::SetGrain(id, desc) => model.set_grain(id, desc)?,
            Command::AddGrainPart(id, desc, ref shape) => model.add_grain_part(id, desc, shape.clone())?,
            Command::SetFlowProgress(id, progress) => model.set_flow_progress(id, progress)?,
        }
        Ok(0)
    }

    fn set_desc(&mut self, desc: WorldDesc) -> Result<()> {
        desc.validate()?;
        let own = &self.state.desc;
        let accelerator =
            (desc.device != own.device).then(|| device::Accelerator::open(&desc)).transpose()?;
        if desc.thread_count != own.thread_count || Placement::of(&desc) != Placement::of(own) {
            self.pool = Pool::new(desc.thread_count, Placement::of(&desc))?;
        }
        if let Some(accelerator) = accelerator {
            self.accelerator = accelerator;
        }
        self.state.set_desc(desc);
        Ok(())
    }

    /// Passes over a scheduled action that the host has since made impossible.
    fn perform(&mut self, action: &Action) {
        let Ok(checked) = self.state.model.check_action(action) else { return };
        self.state.solver = action.on_solver(self.state.solver).unwrap_or(self.state.solver);
        if checked.kind == ActionKind::TimeStep {
            self.state.set_desc(WorldDesc { time_step: action.value, ..self.state.desc });
        }
        self.state.model.perform(action, checked);
    }

    /// Returns the joints that conflict. If there are any, nothing has changed.
    pub fn assemble(&mut self, body: BodyId, hold: bool, targets: &[AxisTarget]) -> Result<Vec<JointId>> {
        self.queries.note_any_change();
        let conflicts = assemble(&mut self.state.model, body, hold, targets)?;
        self.note(Deed::Assemble { body, hold, targets });
        Ok(conflicts)
    }

    /// Carries out the actions that are due, and moves the clock.
    fn begin_step(&mut self) -> Report {
        let mut report = std::mem::take(&mut self.report);
        report.start();
        self.pool.take_shared_time();
        let due = self.time() + self.state.desc.time_step / 2.0;
        while let Some(action) = self.state.model.schedule.take_before(due) {
            self.perform(&action);
        }
        self.state.step_count += 1;
        (report.stats.step_count, report.stats.time) = (self.state.step_count, self.time());
        report
    }

    pub fn step(&mut self) {
        self.run_flows();
        self.step_as_recorded();
    }

    /// A recording has what the inlets and outlets did as commands before the step.
    pub fn step_as_recorded(&mut self) {
        self.history.shown = None;
        let mut report = self.begin_step();
        self.advance(&mut report);
        self.raise_events(&mut report);
        let State { desc, model, contacts, sleepers, .. } = &mut self.state;
        self.dynamics.put_to_sleep(model, contacts, sleepers, desc);
        report.lap(|times| &mut times.events);
        report.times.serial = (report.times.total - self.pool.take_shared_time()).max(0.0);
        self.report = report;
        self.note(Deed::Step);
    }

    /// Moves the bodies by one step, but not the clock.
    fn advance(&mut self, report: &mut Report) {
        let State { desc, solver, model, contacts, sleepers, .. } = &mut self.state;
        self.watch.note_step(model);
        self.contact_index.note_step();
        self.pool.enlist_during(|pool| {
            sleepers.mark_disturbed(model);
            contacts.expire(&model.changes.disturbed);
            // An island that wakes may reach another.
            loop {
                sleepers.wake_marked(model, contacts);
                self.queries.note_step(&model.changes);
                let bodies = self.dynamics.begin(model, desc, pool);
                self.collision.find_pairs(model, bodies, desc.time_step, sleepers, pool);
                if model.changes.waking.is_empty() {
                    self.collision.find_contacts(model, bodies, contacts, pool, &mut report.stats);
                }
                if model.changes.waking.is_empty() {
                    break;
                }
            }
            self.collision
                .crowded_bodies()
                .iter()
                .for_each(|&body| report.warn(WarningKind::Crowded, model.bodies.id(body)));
            report.stats.sleeping_bodies = sleepers.body_count();
            report.lap(|times| &mut times.collision);
            self.dynamics.advance(
                model,
                contacts,
                (desc, solver),
                (pool, self.accelerator.device.as_ref()),
                report,
            );
        });
        self.accelerator.end_step(desc, report);
    }
}
