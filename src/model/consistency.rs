//! Whether a model that was read from outside is one that commands and steps could have made.
//!
//! A checksum tells only that nothing was changed by accident. The step indexes by these references without a second
//! look, and its threads rely on their being distinct.

use std::sync::Arc;

use super::edit_joints::MOST_TERMS;
use super::edit_materials::pair_key;
use super::{Body, Collider, Flow, Joint, Model, Pattern, Slot, Slots};
use crate::geometry::Shape;
use crate::math::{Spatial, Transform, trace};
use crate::schema::{Command, HOLE, JointKind, MaterialId, Motion, Result};

/// More than calls and steps can lead to, and little enough to multiply.
const FAR: f64 = 1e30;

/// Whether the rotation is of unit length, and the translation far from overflowing.
pub fn is_pose(pose: &Transform) -> bool {
    pose.translation.length() < FAR && (pose.rotation.length_squared() - 1.0).abs() < 1e-6
}

pub fn is_velocity(velocity: Spatial) -> bool {
    velocity.linear.length() + velocity.angular.length() < FAR
}

/// Whether both sides of a relation list the same pairs, and each only once.
fn agree(one: impl Iterator<Item = [Slot; 2]>, other: impl Iterator<Item = [Slot; 2]>) -> bool {
    let (mut one, mut other): (Vec<_>, Vec<_>) = (one.collect(), other.collect());
    one.sort_unstable();
    other.sort_unstable();
    one == other && one.is_sorted_by(|pair, next| pair < next)
}

impl Model {
    /// Each part may rely on those before it.
    pub fn is_consistent(&self) -> bool {
        self.materials.is_consistent()
            && self.bodies.is_consistent()
            && self.colliders.is_consistent()
            && self.joints.is_consistent()
            && self.are_lists_mutual()
            && self.material_pairs.iter().all(|(&key, desc)| {
                let slots = [desc.first_material, desc.second_material].map(|id| self.material_slot(id));
                matches!(slots, [Ok(first), Ok(second)] if pair_key([first, second]) == key)
            })
            && self.bodies.iter().all(|(_, body)| is_body(body))
            && self.colliders.iter().all(|(slot, collider)| self.is_collider(slot, collider))
            && self.joints.iter().all(|(_, joint)| self.is_joint(joint))
            && self.flows.iter().all(|(&slot, flow)| self.is_flow(slot, flow))
            && self.schedule.is_consistent()
            && self.are_descriptors_valid()
    }

    fn material_slot(&self, id: MaterialId) -> Result<Option<Slot>> {
        self.materials.optional_slot(id, "")
    }

    fn are_lists_mutual(&self) -> bool {
        let listed = |list: fn(&Body) -> &Slots| {
            self.bodies.iter().flat_map(move |(slot, body)| list(body).iter().map(move |&own| [slot, own]))
        };
        let joints = || self.joints.iter();
        let ends =
            joints().flat_map(|(slot, own)| own.bodies.into_iter().flatten().map(move |body| [body, slot]));
        let ignored = || {
            self.colliders.iter().flat_map(|(slot, own)| own.ignored.iter().map(move |&other| [slot, other]))
        };
        let couplings =
            joints().flat_map(|(slot, own)| own.couplings.iter().map(move |&other| [slot, other]));
        // A coupling may have several terms on one joint.
        let mut terms: Vec<_> =
            joints().flat_map(|(slot, own)| own.terms.iter().map(move |term| [term.joint, slot])).collect();
        terms.sort_unstable();
        terms.dedup();
        agree(listed(|body| &body.colliders), self.colliders.iter().map(|(slot, own)| [own.body, slot]))
            && agree(listed(|body| &body.joints), ends)
            && agree(ignored(), ignored().map(|[slot, other]| [other, slot]))
            && agree(couplings, terms.into_iter())
    }

    fn is_collider(&self, slot: Slot, collider: &Collider) -> bool {
        let mut materials = collider.slot_materials.iter().chain([&collider.material]).flatten();
        materials.all(|&material| self.materials.get(material).is_some())
            && collider.slot_materials.len() <= HOLE.into()
            && collider.ignored.is_sorted()
            && !collider.ignored.contains(&slot)
            && collider.tire.as_ref().is_none_or(|tire| tire.collider == self.colliders.id(slot))
            && is_pose(&collider.pose)
    }

    fn is_joint(&self, joint: &Joint) -> bool {
        let desc = joint.desc_in_range();
        if desc.validate() != Ok(joint.kind) {
            return false;
        }
        let fresh = Joint::new(&desc, joint.kind, joint.bodies);
        let has_its_axes = joint.axes.len() == fresh.axes.len()
            && joint.axes.iter().zip(&fresh.axes).all(|(own, fresh)| {
                own.axis == fresh.axis && own.controls.is_some() >= fresh.controls.is_some()
            });
        let has_its_parts = if joint.kind == JointKind::Coupling {
            joint.bodies == [None; 2]
                && [desc.first_body.bits, desc.second_body.bits] == [0; 2]
                && (1..=MOST_TERMS).contains(&joint.terms.len())
        } else {
            self.joint_bodies(&desc) == Ok(joint.bodies) && joint.terms.is_empty()
        };
        has_its_axes
            && has_its_parts
            && joint.freedoms == fresh.freedoms
            && joint
                .held_axes
                .iter()
                .all(|(axis, desc)| joint.freedoms.is_held(*axis) && desc.validate(false).is_ok())
            && joint.axes.iter().flat_map(|axis| &axis.controls).all(|own| own.desc.validate(true).is_ok())
            && joint.terms.iter().all(|term| {
                let other = &self.joints[term.joint];
                !other.is_coupling() && term.place < other.axes.len()
            })
    }

    fn is_flow(&self, slot: Slot, flow: &Flow) -> bool {
        let Some(sensor) = self.colliders.get(slot).filter(|collider| collider.is_sensor) else {
            return false;
        };
        let mut parts = flow.grain.iter().flat_map(|grain| &grain.parts);
        (flow.inlet.is_none() && flow.grain.is_none() || sensor.geometry.is_convex())
            && flow.inlet.is_none_or(|inlet| {
                let is_fit = |grain: &Arc<Pattern>| grain.check_as_grain(inlet.size_spread).is_ok();
                inlet.pattern.bits == 0 && flow.grain.as_ref().map_or(inlet.rate == 0.0, is_fit)
            })
            && flow.outlet.is_none_or(|outlet| self.bodies.optional_slot(outlet.destination, "").is_ok())
            && parts.all(|(desc, _)| self.material_slot(desc.material).is_ok())
    }

    fn are_descriptors_valid(&self) -> bool {
        let mut are_valid = true;
        self.emit_commands(&mut |command, _| are_valid &= validate(&command).is_ok());
        are_valid
    }
}

fn is_body(body: &Body) -> bool {
    is_pose(&body.pose)
        && body.target().is_none_or(|target| is_pose(&target))
        && is_velocity(body.velocity)
        && (body.motion != Motion::Static || body.velocity == Default::default())
        && (body.is_dynamic() || body.sleeps_in.is_none())
        && body.solid.center.length() < FAR
        && body.solid.mass > 0.0
        && (body.solid.mass + trace(body.solid.inertia)).is_finite()
}

fn validate(command: &Command<Arc<Shape>>) -> Result<()> {
    match command {
        Command::CreateMaterial(desc) => desc.validate(),
        Command::SetMaterialPair(desc) => desc.validate(),
        Command::CreateBody(desc) | Command::SetGrain(_, desc) => desc.validate().map(drop),
        Command::SetHeldForce(_, desc) => desc.validate(),
        Command::CreateCollider(desc, _) | Command::AddGrainPart(_, desc, _) => desc.validate(),
        Command::SetTires(tires) => tires.iter().try_for_each(|tire| tire.validate()),
        Command::CreateCoupling(terms) => terms.iter().try_for_each(|term| term.validate()),
        Command::SetController { controller, .. } => controller.validate(),
        Command::SetInlet(_, desc) => desc.validate(),
        Command::SetOutlet(_, desc) => desc.validate(),
        Command::SetFlowProgress(_, progress) => progress.validate(),
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::io::scene;
    use crate::schema::WorldDesc;
    use crate::world::World;

    #[test]
    fn a_forged_model_is_told_from_a_true_one() {
        let mut world = World::new(WorldDesc::default()).unwrap();
        scene::load(&mut world, include_bytes!("../../tests/api/stage.json"), &Default::default()).unwrap();
        world.step();
        let (model, paddle, gear) =
            (world.model(), world.find_body("paddle").unwrap(), world.find_joint("gear").unwrap());
        assert!(model.is_consistent());
        fn flow(model: &mut Model) -> &mut Flow {
            model.flows.values_mut().next().unwrap()
        }
        let forgeries: [&dyn Fn(&mut Model); _] = [
            &|model| model.bodies.resolve_mut(paddle).unwrap().velocity.angular.x = 1e300,
            &|model| model.bodies.resolve_mut(paddle).unwrap().pose.rotation.w = 2.0,
            &|model| model.bodies.resolve_mut(paddle).unwrap().colliders.push(0),
            &|model| model.joints.resolve_mut(gear).unwrap().desc.first_body.bits = 1,
            &|model| model.joints.resolve_mut(gear).unwrap().terms[0].place = 9,
            &|model| flow(model).inlet.as_mut().unwrap().pattern.bits = 1,
            &|model| flow(model).grain = None,
        ];
        for (index, forge) in forgeries.into_iter().enumerate() {
            let mut forged = model.clone();
            forge(&mut forged);
            assert!(!forged.is_consistent(), "{index}");
        }
    }
}
