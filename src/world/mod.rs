//! The world: it owns the model and the stages of a step.

mod hash;
mod read;
mod saved;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::sync::atomic::{AtomicU16, Ordering};

pub use saved::{Cache, Portable};

use crate::collision::Collision;
use crate::dynamics::Dynamics;
use crate::exec::Pool;
use crate::geometry::Shape;
use crate::model::Model;
use crate::schema::{self, Result, StepStats, Warning, WorldDesc, size_field};

pub type Command<'a> = schema::Command<'a, Arc<Shape>>;

static NEXT_TAG: AtomicU16 = AtomicU16::new(1);

pub struct World {
    state: Portable,
    cache: Cache,
    collision: Collision,
    dynamics: Dynamics,
    pool: Pool,
}

impl World {
    pub fn new(desc: WorldDesc) -> Result<Self> {
        desc.validate()?;
        Ok(Self {
            state: Portable::new(desc, Model::new(NEXT_TAG.fetch_add(1, Ordering::Relaxed))),
            cache: Cache::default(),
            collision: Collision::default(),
            dynamics: Dynamics::default(),
            pool: Pool::new(desc.thread_count)?,
        })
    }

    /// Checks first, and then cannot fail. Returns the bits of the id that it made, or zero.
    pub fn apply(&mut self, command: Command) -> Result<u64> {
        let model = &mut self.state.model;
        match command {
            Command::CreateMaterial(desc) => return model.create_material(desc).map(|id| id.bits),
            Command::CreateBody(desc) => return model.create_body(&desc).map(|id| id.bits),
            Command::CreateCollider(desc, shape) => {
                return model.create_collider(&desc, shape).map(|id| id.bits);
            }
            Command::CreateJoint(desc) => return model.create_joint(&desc).map(|id| id.bits),
            Command::SetWorld(desc) => self.set_desc(desc)?,
            Command::SetMaterial(id, desc) => model.set_material(id, desc)?,
            Command::SetBody(id, desc) => model.set_body(id, &desc)?,
            Command::MoveBodies(updates) => model.move_bodies(updates)?,
            Command::SetTargets(updates) => model.set_targets(updates)?,
            Command::ApplyImpulse(id, load) => model.apply_impulse(id, &load)?,
            Command::AddForce(id, load) => model.add_force(id, &load)?,
            Command::SetHeldForce(id, desc) => model.set_held_force(id, desc)?,
            Command::SetCollider(id, desc) => model.set_collider(id, &desc)?,
            Command::SetColliderShape(id, shape) => model.set_collider_shape(id, shape)?,
            Command::SetJoint(id, desc) => model.set_joint(id, &desc)?,
            Command::SetMotor { joint, axis, motor } => model.set_motor(joint, axis, motor)?,
            Command::SetMotorSpeed { joint, axis, speed } => model.set_motor_speed(joint, axis, speed)?,
            Command::SetRange { joint, axis, range } => model.set_range(joint, axis, range)?,
            Command::SetName(object, name) => model.set_name(object, name)?,
            Command::Destroy(object) => model.destroy(object)?,
            Command::Schedule(command) => model.schedule(command)?,
            Command::ClearSchedule => model.schedule.clear(),
        }
        Ok(0)
    }

    fn set_desc(&mut self, desc: WorldDesc) -> Result<()> {
        desc.validate()?;
        if desc.thread_count != self.state.desc.thread_count {
            self.pool = Pool::new(desc.thread_count)?;
        }
        self.state.set_desc(desc);
        Ok(())
    }

    pub fn step(&mut self) {
        let (start, state) = (self.time(), &mut self.state);
        let Portable { desc, model, contacts, .. } = state;
        model.run_schedule(start + desc.time_step / 2.0);
        let mut stats = StepStats { size: size_field::<StepStats>(), ..StepStats::default() };
        let warnings: &mut Vec<Warning> = &mut self.cache.warnings;
        warnings.clear();
        self.pool.enlist_during(|pool| {
            let bodies = self.dynamics.begin(model, desc, pool);
            self.collision.update(model, bodies, desc.time_step, contacts, pool, &mut stats);
            self.dynamics.advance(model, contacts, desc, pool, &mut stats, warnings);
        });
        state.step_count += 1;
        self.cache.stats = StepStats { step_count: state.step_count, time: state.time(), ..stats };
    }
}
