//! Contact and sensor events.

use serde::{Deserialize, Serialize};

use super::World;
use crate::schema::ContactEvent;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Events {
    latest: Vec<ContactEvent>,
}

impl World {
    pub fn events(&self) -> &[ContactEvent] {
        &self.state.events.latest
    }

    /// After a step.
    pub(super) fn raise_events(&mut self) {}
}
