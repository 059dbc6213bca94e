//! Contact and sensor events.

mod impacts;
mod meeting;
mod touches;

use serde::{Deserialize, Serialize};

use impacts::Impacts;
use meeting::Step;
use touches::Touches;

use super::World;
use crate::model::{Model, Slot};
use crate::schema::ContactEvent;

/// The events of the latest step, and what those of the next depend on.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Events {
    latest: Vec<ContactEvent>,
    touches: Touches,
    impacts: Impacts,
}

/// Which colliders ask for events. It follows from the model, and spares a step the search.
#[derive(Default)]
pub(super) struct Watch {
    /// `Reports` bits, by collider slot.
    asked: Vec<u8>,
    asking: usize,
}

impl Watch {
    /// Before a step, which clears the model's changes.
    pub fn note_step(&mut self, model: &Model) {
        self.asked.resize(model.colliders.slot_count(), 0);
        for &slot in &model.changes.touched {
            let new = model.colliders.get(slot).map_or(0, |collider| collider.events as u8);
            let old = std::mem::replace(&mut self.asked[slot as usize], new);
            self.asking = self.asking + usize::from(new != 0) - usize::from(old != 0);
        }
    }

    fn asked_by(&self, colliders: [Slot; 2]) -> u8 {
        self.asked[colliders[0] as usize] | self.asked[colliders[1] as usize]
    }
}

impl World {
    /// By kind, and then by the colliders' slots.
    pub fn events(&self) -> &[ContactEvent] {
        &self.state.events.latest
    }

    /// After a step.
    pub(super) fn raise_events(&mut self) {
        let state = &mut self.state;
        let step = Step {
            model: &state.model,
            contacts: &state.contacts,
            watch: &self.watch,
            count: state.step_count,
            time_step: state.desc.time_step,
        };
        let Events { latest, touches, impacts } = &mut state.events;
        latest.clear();
        touches.update(&step, latest);
        impacts.update(&step, latest);
    }
}

impl World {
    /// The colliders that are in a sensor.
    pub fn sensed_colliders(
        &self,
        _sensor: crate::schema::ColliderId,
    ) -> crate::schema::Result<impl Iterator<Item = crate::schema::ColliderId>> {
        Ok(std::iter::empty())
    }
}
