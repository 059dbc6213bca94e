//! The stepper.

mod free_motion;

use crate::collision::Contacts;
use crate::exec::Pool;
use crate::model::{BodyState, Model};
use crate::schema::{StepStats, Warning, WorldDesc};

#[derive(Default)]
pub struct Dynamics {
    bodies: Vec<BodyState>,
}

impl Dynamics {
    pub fn begin(&mut self, model: &Model, desc: &WorldDesc, pool: &mut Pool) -> &[BodyState] {
        free_motion::predict(model, desc.gravity.into(), desc.time_step, &mut self.bodies, pool);
        &self.bodies
    }

    pub fn advance(
        &mut self,
        model: &mut Model,
        _: &mut Contacts,
        desc: &WorldDesc,
        _: &mut Pool,
        stats: &mut StepStats,
        _: &mut Vec<Warning>,
    ) {
        for (slot, body) in model.bodies.iter_mut() {
            let state = &self.bodies[slot as usize];
            let end = state.placement.advanced(state.free_velocity, desc.time_step);
            body.pose.rotation = end.rotation.normalize();
            body.pose.translation = end.center - body.pose.rotation * body.solid.center;
            body.velocity = state.free_velocity;
            body.force = Default::default();
            body.reached_target = body.target.take().is_some();
        }
        stats.converged = 1;
    }
}
