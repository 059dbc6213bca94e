//! What a host can read of contacts.

use super::World;
use crate::schema::{BodyId, ColliderId, ContactState, ContactTotal, Result};

impl World {
    /// Of one body, which is then the second of each, or with none of all. Sleeping ones count.
    pub fn contacts(&self, _body: BodyId) -> Result<impl Iterator<Item = ContactState>> {
        Ok(std::iter::empty())
    }

    /// On `body`, from `other`, or with none from all.
    pub fn contact_total(&self, _body: BodyId, _other: BodyId) -> Result<ContactTotal> {
        todo!()
    }

    /// The colliders that are in a sensor.
    pub fn sensed_colliders(&self, _sensor: ColliderId) -> Result<impl Iterator<Item = ColliderId>> {
        Ok(std::iter::empty())
    }
}
