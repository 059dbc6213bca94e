//! Actions on colliders and materials, each of which stands for one edit.

use super::Model;
use crate::schema::{Action, ActionKind, ColliderPair, Error, MaterialDesc, Result};

impl Model {
    /// Makes the checks that the edit would.
    pub(super) fn check_collider_action(&self, action: &Action, kind: ActionKind) -> Result<()> {
        if action.is_on_material() {
            return self.materials.locate(action.material).map(drop);
        }
        let collider = self.colliders.resolve(action.collider)?;
        if kind == ActionKind::EnablePair {
            return self.colliders.slot(action.second_collider, "second_collider").map(drop);
        }
        let field = collider.geometry.shape().field_desc();
        let field = field.map_err(|_| Error::invalid("collider", "is not a height field"))?;
        let fewer = usize::from(kind == ActionKind::CellSlot);
        action.region.validate(field.columns as usize - fewer, field.rows as usize - fewer)
    }

    pub(super) fn perform_on_colliders(&mut self, action: &Action, kind: ActionKind) -> Result<()> {
        let Action { collider, second_collider, material, region, value, pose, .. } = *action;
        let count = region.columns as usize * region.rows as usize;
        match kind {
            ActionKind::Height => {
                self.edit_ground(collider, |ground| ground.set_heights(region, &vec![value; count]))
            }
            ActionKind::CellSlot => {
                self.edit_ground(collider, |ground| ground.set_slots(region, &vec![value as u8; count]))
            }
            ActionKind::EnablePair => {
                self.switch_pairs(&[ColliderPair { first: collider, second: second_collider }], value == 1.0)
            }
            _ => {
                let mut desc: MaterialDesc = *self.materials.resolve(material)?;
                match kind {
                    ActionKind::SurfaceVelocity => desc.surface_velocity = pose.position,
                    _ => desc.belt_velocity = pose.position,
                }
                self.set_material(material, desc)
            }
        }
    }
}
