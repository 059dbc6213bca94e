//! All that a world's results depend on.
//!
//! Broad-phase trees and elimination orders are pure functions of it as far as results go, so they are rebuilt after a
//! restore rather than stored.

use serde::{Deserialize, Serialize};

use super::events::Events;
use crate::collision::{Contacts, Sleepers};
use crate::model::Model;
use crate::schema::{Error, Result, SolverDesc, WorldDesc};

#[derive(Clone, Serialize, Deserialize)]
pub struct State {
    pub(super) desc: WorldDesc,
    pub(super) solver: SolverDesc,
    pub(super) model: Model,
    pub(super) contacts: Contacts,
    pub(super) sleepers: Sleepers,
    pub(super) events: Events,
    pub(super) step_count: u64,
    /// The step count and the time when the time step last changed. Summing steps would gather rounding.
    pub(super) epoch: (u64, f64),
}

impl State {
    pub(super) fn new(desc: WorldDesc, model: Model) -> Self {
        Self {
            desc,
            solver: SolverDesc::default(),
            model,
            contacts: Contacts::default(),
            sleepers: Sleepers::default(),
            events: Events::default(),
            step_count: 0,
            epoch: (0, 0.0),
        }
    }

    pub(super) fn time(&self) -> f64 {
        self.epoch.1 + (self.step_count - self.epoch.0) as f64 * self.desc.time_step
    }

    pub(super) fn set_desc(&mut self, desc: WorldDesc) {
        if desc.time_step != self.desc.time_step {
            self.epoch = (self.step_count, self.time());
            // Stored impulses stand for forces, which a new time step must not change.
            self.contacts.scale_impulses(desc.time_step / self.desc.time_step);
            self.sleepers.scale_impulses(desc.time_step / self.desc.time_step);
            let lag = self.solver.stepper().lag();
            self.model.change_time_step(self.desc.time_step, desc.time_step, lag, self.desc.gravity.into());
        }
        if desc.gravity != self.desc.gravity || desc.sleep_speed < self.desc.sleep_speed {
            self.sleepers.mark_all(&mut self.model);
        }
        self.desc = desc;
    }

    /// For one that was read from outside.
    pub(super) fn check(&self) -> Result<()> {
        self.desc.validate()?;
        self.solver.validate()?;
        let is_consistent = self.model.is_consistent()
            && self.contacts.is_consistent(&self.model)
            && self.sleepers.is_consistent(&self.model)
            && (self.epoch.0..1 << 62).contains(&self.step_count)
            && (0.0..1e30).contains(&self.epoch.1);
        if is_consistent {
            Ok(())
        } else {
            Err(Error::invalid("its state", "is not one that a world can have"))
        }
    }
}
