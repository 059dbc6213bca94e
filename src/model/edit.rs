//! Changes to materials, bodies and colliders. Each checks everything first, and then cannot fail.

use std::sync::Arc;

use super::{Body, Collider, Model, Slot};
use crate::geometry::{Shape, Solid};
use crate::math::{Spatial, Transform};
use crate::schema::{
    BodyDesc, BodyId, BodyUpdate, ColliderDesc, ColliderId, Error, HeldForceDesc, Load, MaterialDesc,
    MaterialId, Motion, Object, Result,
};

impl Model {
    pub fn create_material(&mut self, desc: MaterialDesc) -> Result<MaterialId> {
        desc.validate()?;
        self.materials.insert(desc).map(|slot| self.materials.id(slot))
    }

    pub fn set_material(&mut self, id: MaterialId, desc: MaterialDesc) -> Result<()> {
        let slot = self.materials.locate(id)?;
        desc.validate()?;
        if std::mem::replace(&mut self.materials[slot], desc).density != desc.density {
            self.reassign_material(slot, Some(slot));
        }
        Ok(())
    }

    /// Also updates the mass of the bodies concerned.
    fn reassign_material(&mut self, from: Slot, to: Option<Slot>) {
        let mut bodies = Vec::new();
        for (_, collider) in self.colliders.iter_mut().filter(|(_, collider)| collider.material == Some(from))
        {
            collider.material = to;
            bodies.push(collider.body);
        }
        bodies.dedup();
        bodies.into_iter().for_each(|body| self.update_mass(body));
    }

    pub fn create_body(&mut self, desc: &BodyDesc) -> Result<BodyId> {
        let motion = desc.validate()?;
        self.bodies.insert(Body::new(desc, motion)).map(|slot| self.bodies.id(slot))
    }

    pub fn set_body(&mut self, id: BodyId, desc: &BodyDesc) -> Result<()> {
        let slot = self.bodies.locate(id)?;
        let motion = desc.validate()?;
        self.redescribe(slot, desc, motion);
        Ok(())
    }

    pub(super) fn redescribe(&mut self, slot: Slot, desc: &BodyDesc, motion: Motion) {
        self.bodies[slot].set(desc, motion);
        self.update_mass(slot);
        self.touch_colliders(slot);
    }

    fn check_updates(
        &self,
        updates: &[BodyUpdate],
        check: impl Fn(&Body, &BodyUpdate) -> Result<()>,
    ) -> Result<()> {
        updates.iter().try_for_each(|update| {
            let body = self.bodies.resolve(update.body)?;
            update.validate()?;
            check(body, update)
        })
    }

    pub fn move_bodies(&mut self, updates: &[BodyUpdate]) -> Result<()> {
        self.check_updates(updates, |_, _| Ok(()))?;
        for update in updates {
            let slot = self.bodies.locate(update.body)?;
            let body = &mut self.bodies[slot];
            body.pose = updated_pose(body.pose, update);
            body.set_velocity(Spatial::new(
                update.velocity.map_or(body.velocity.linear, Into::into),
                update.angular_velocity.map_or(body.velocity.angular, Into::into),
            ));
            if body.motion == Motion::Static {
                self.touch_colliders(slot);
            }
        }
        Ok(())
    }

    pub fn set_targets(&mut self, updates: &[BodyUpdate]) -> Result<()> {
        self.check_updates(updates, |body, update| {
            if body.motion != Motion::Kinematic {
                Err(Error::invalid("body", "is not kinematic, so it takes no target"))
            } else if update.velocity.or(update.angular_velocity).is_some() {
                Err(Error::invalid("velocity", "cannot be part of a target"))
            } else {
                Ok(())
            }
        })?;
        for update in updates {
            let body = self.bodies.resolve_mut(update.body)?;
            body.target = Some(updated_pose(body.target.unwrap_or(body.pose), update));
        }
        Ok(())
    }

    pub fn apply_impulse(&mut self, id: BodyId, load: &Load) -> Result<()> {
        let body = self.bodies.resolve_mut(id)?;
        load.validate("impulse", "angular_impulse")?;
        if body.is_dynamic() {
            body.apply_impulse(body.about_center(load));
        }
        Ok(())
    }

    pub fn add_force(&mut self, id: BodyId, load: &Load) -> Result<()> {
        let body = self.bodies.resolve_mut(id)?;
        load.validate("force", "torque")?;
        if body.is_dynamic() {
            body.force += body.about_center(load);
        }
        Ok(())
    }

    pub fn set_held_force(&mut self, id: BodyId, desc: HeldForceDesc) -> Result<()> {
        let body = self.bodies.resolve_mut(id)?;
        desc.validate()?;
        body.held_force = desc;
        Ok(())
    }

    /// All of a body's colliders together.
    pub(super) fn solid_of_colliders(&self, body: &Body) -> Option<Solid> {
        let solids = body.colliders.iter().map(|&collider| {
            let collider = &self.colliders[collider];
            let solid = collider.shape.solid();
            solid.with_mass(solid.mass * self.material_of(collider).density).placed(&collider.pose)
        });
        solids.reduce(Solid::plus)
    }

    fn update_mass(&mut self, slot: Slot) {
        let body = &self.bodies[slot];
        let sum = if body.takes_mass_from_colliders() { self.solid_of_colliders(body) } else { None };
        self.bodies[slot].update_mass(sum);
    }

    pub(super) fn touch_colliders(&mut self, body: Slot) {
        self.changes.touched.extend(&self.bodies[body].colliders);
    }

    pub fn create_collider(&mut self, desc: &ColliderDesc, shape: Arc<Shape>) -> Result<ColliderId> {
        let body = self.bodies.slot(desc.body, "body")?;
        let material = self.materials.optional_slot(desc.material, "material")?;
        desc.validate()?;
        let collider = Collider { body, material, pose: desc.pose.into(), shape, user_data: desc.user_data };
        let slot = self.colliders.insert(collider)?;
        self.bodies[body].colliders.push(slot);
        self.collider_changed(slot, body);
        Ok(self.colliders.id(slot))
    }

    pub fn set_collider(&mut self, id: ColliderId, desc: &ColliderDesc) -> Result<()> {
        let slot = self.colliders.locate(id)?;
        let body = self.bodies.slot(desc.body, "body")?;
        let material = self.materials.optional_slot(desc.material, "material")?;
        desc.validate()?;
        let collider = &mut self.colliders[slot];
        unchanged("body", body == collider.body)?;
        (collider.material, collider.pose, collider.user_data) = (material, desc.pose.into(), desc.user_data);
        self.collider_changed(slot, body);
        Ok(())
    }

    pub fn set_collider_shape(&mut self, id: ColliderId, shape: Arc<Shape>) -> Result<()> {
        let slot = self.colliders.locate(id)?;
        self.colliders[slot].shape = shape;
        self.collider_changed(slot, self.colliders[slot].body);
        Ok(())
    }

    fn collider_changed(&mut self, slot: Slot, body: Slot) {
        self.changes.touched.insert(slot);
        self.update_mass(body);
    }

    pub fn set_name(&mut self, object: Object, name: &str) -> Result<()> {
        match object {
            Object::Material(id) => self.materials.set_name(id, name),
            Object::Body(id) => self.bodies.set_name(id, name),
            Object::Collider(id) => self.colliders.set_name(id, name),
            Object::Joint(id) => self.joints.set_name(id, name),
        }
    }

    pub fn destroy(&mut self, object: Object) -> Result<()> {
        match object {
            Object::Material(id) => {
                let slot = self.materials.locate(id)?;
                self.reassign_material(slot, None);
                self.materials.remove(slot);
            }
            Object::Body(id) => {
                let slot = self.bodies.locate(id)?;
                self.schedule.forget(|action| action.is_on_body() && action.body == id);
                while let Some(&joint) = self.bodies[slot].joints.last() {
                    self.remove_joint(joint);
                }
                for collider in self.bodies.remove(slot).colliders {
                    self.remove_collider(collider);
                }
            }
            Object::Collider(id) => {
                let slot = self.colliders.locate(id)?;
                let body = self.remove_collider(slot).body;
                self.bodies[body].colliders.retain(|&other| other != slot);
                self.update_mass(body);
            }
            Object::Joint(id) => self.remove_joint(self.joints.locate(id)?),
        }
        Ok(())
    }

    fn remove_collider(&mut self, slot: Slot) -> Collider {
        self.changes.touched.insert(slot);
        self.changes.destroyed.insert(slot);
        self.colliders.remove(slot)
    }
}

fn updated_pose(pose: Transform, update: &BodyUpdate) -> Transform {
    Transform::from_parts(
        update.position.map_or(pose.translation, Into::into),
        update.orientation.map_or(pose.rotation, Into::into),
    )
}

pub(super) fn unchanged(field: &str, same: bool) -> Result<()> {
    if same {
        Ok(())
    } else {
        Err(Error::invalid(field, "cannot be changed: destroy the object and make another"))
    }
}
