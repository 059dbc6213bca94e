//! Contact and sensor events.

mod impacts;
mod lookout;
mod meeting;
mod path;
mod sensors;
mod touches;

use serde::{Deserialize, Serialize};

use impacts::Impacts;
use lookout::Lookout;
use meeting::{Askers, Meeting, Step};
use sensors::Sensors;
use touches::Touches;

use super::World;
use crate::dynamics::Report;
use crate::model::Model;
use crate::schema::{ColliderId, ContactEvent, Result, WarningKind};

/// The events of the latest step, and what those of the next depend on.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Events {
    latest: Vec<ContactEvent>,
    touches: Touches,
    impacts: Impacts,
    sensors: Sensors,
}

/// As a snapshot's portable part keeps them: the latest, and one for each touch and each visit that is yet to end.
#[derive(Serialize, Deserialize)]
pub(super) struct PortableEvents {
    latest: Vec<ContactEvent>,
    touching: Vec<ContactEvent>,
    inside: Vec<ContactEvent>,
}

impl Events {
    pub fn portable(&self) -> PortableEvents {
        PortableEvents {
            latest: self.latest.clone(),
            touching: self.touches.meetings().map(Meeting::event).collect(),
            inside: self.sensors.meetings().iter().map(Meeting::event).collect(),
        }
    }

    pub fn from_portable(PortableEvents { latest, touching, inside }: PortableEvents) -> Self {
        let [touching, inside] = [touching, inside].map(|events| {
            let mut meetings: Vec<Meeting> = events.iter().map(Meeting::of).collect();
            meetings.sort_by_key(|meeting| meeting.colliders);
            meetings
        });
        Self { latest, touches: Touches::of(touching), sensors: Sensors::of(inside), ..Self::default() }
    }

    pub fn show(&mut self, events: Vec<ContactEvent>) {
        self.latest = events;
    }
}

/// What spares a step the search for events. It follows from the model, and no result depends on its past.
#[derive(Default)]
pub(super) struct Watch {
    askers: Askers,
    lookout: Lookout,
}

impl Watch {
    /// Before a step, which clears the model's changes.
    pub fn note_step(&mut self, model: &Model) {
        self.askers.note_step(model);
        self.lookout.note_step(model);
    }
}

impl World {
    /// By kind, and then by the colliders' slots.
    pub fn events(&self) -> &[ContactEvent] {
        &self.state.events.latest
    }

    /// The colliders that are in a sensor.
    pub fn sensed_colliders(&self, sensor: ColliderId) -> Result<impl Iterator<Item = ColliderId>> {
        Ok(self.state.events.sensors.within(self.model(), self.model().sensor_slot(sensor)?))
    }

    /// After a step, and before islands fall asleep.
    pub(super) fn raise_events(&mut self, report: &mut Report) {
        let state = &mut self.state;
        let step = Step {
            model: &state.model,
            awake: self.dynamics.awake_bodies(),
            contacts: &state.contacts,
            askers: &self.watch.askers,
            count: state.step_count,
            time_step: state.desc.time_step,
        };
        let Events { latest, touches, impacts, sensors } = &mut state.events;
        latest.clear();
        touches.update(&step, latest);
        impacts.update(&step, latest);
        sensors.update(&step, &mut self.watch.lookout, &mut self.pool, latest);
        if let Some(collider) = self.watch.lookout.first_overlooked() {
            report.warn(WarningKind::Crowded, state.model.bodies.id(state.model.colliders[collider].body));
        }
    }
}
