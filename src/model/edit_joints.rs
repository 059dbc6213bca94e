//! Changes to joints and couplings. Each checks everything first, and then cannot fail.

use std::f64::consts::TAU;

use super::edit::unchanged;
use super::listing::Listing;
use super::{Controls, Joint, Model, Slot, Term};
use crate::math::Transform;
use crate::schema::{
    Axis, AxisDesc, Controller, CouplingTerm, Error, JointDesc, JointId, JointKind, LockDesc, Result,
};

pub(super) const MOST_TERMS: usize = 64;

impl Model {
    pub fn create_joint(&mut self, desc: &JointDesc) -> Result<JointId> {
        let kind = desc.validate()?;
        if kind == JointKind::Coupling {
            return Err(Error::invalid("kind", "is a coupling, which is made from its terms"));
        }
        let bodies = self.joint_bodies(desc)?;
        let slot = self.joints.insert(Joint::new(desc, kind, bodies))?;
        self.joints[slot].listings = bodies.map(|body| {
            body.map_or_else(Listing::default, |body| Listing::add(&mut self.bodies[body].joints, slot))
        });
        self.tie_changed(bodies);
        self.wake_joint(slot);
        self.follow_turns(slot);
        Ok(self.joints.id(slot))
    }

    /// After the joint's bodies or frames were moved by less than half a turn.
    pub fn follow_turns(&mut self, slot: Slot) {
        let joint = &mut self.joints[slot];
        joint.follow_turns(&joint.present_frames(&self.bodies), &self.bodies, 0.0);
    }

    pub fn joint_bodies(&self, desc: &JointDesc) -> Result<[Option<Slot>; 2]> {
        let first = self.bodies.optional_slot(desc.first_body, "first_body")?;
        Ok([first, Some(self.bodies.slot(desc.second_body, "second_body")?)])
    }

    pub fn set_joint(&mut self, id: JointId, desc: &JointDesc) -> Result<()> {
        let slot = self.joints.locate(id)?;
        self.bodies.optional_slot(desc.first_body, "first_body")?;
        self.bodies.optional_slot(desc.second_body, "second_body")?;
        desc.validate()?;
        let joint = &mut self.joints[slot];
        unchanged("kind", desc.kind == joint.desc.kind)?;
        unchanged("free_axes", desc.free_axes == joint.desc.free_axes)?;
        unchanged("first_body", desc.first_body == joint.desc.first_body)?;
        unchanged("second_body", desc.second_body == joint.desc.second_body)?;
        let (old, bodies) = (std::mem::replace(&mut joint.desc, *desc), joint.bodies);
        if (old.collide, old.enabled) != (desc.collide, desc.enabled) {
            self.tie_changed(bodies);
        }
        self.changes.joints |= old.treatment != desc.treatment;
        if old != *desc {
            self.wake_joint(slot);
        }
        Ok(())
    }

    pub fn switch_joint(&mut self, slot: Slot, enabled: bool) {
        if std::mem::replace(&mut self.joints[slot].desc.enabled, enabled.into()) != u32::from(enabled) {
            self.tie_changed(self.joints[slot].bodies);
            self.wake_joint(slot);
            for index in 0..self.joints[slot].couplings.len() {
                self.wake_joint(self.joints[slot].couplings[index]);
            }
        }
    }

    /// Switches a joint on, so that it holds its bodies where they are.
    pub(super) fn attach(&mut self, slot: Slot) {
        let couplings = self.joints[slot].couplings.clone();
        self.keep_holds(&couplings, |model| {
            let joint = &mut model.joints[slot];
            if !joint.freedoms.is_free(Axis::Main) {
                let [first, second] =
                    joint.bodies.map(|body| body.map_or(Transform::IDENTITY, |body| model.bodies[body].pose));
                joint.desc.second_frame =
                    second.inv_mul(&(first * Transform::from(joint.desc.first_frame))).into();
                joint.axes.iter_mut().for_each(|axis| axis.turned = 0.0);
            } else if !joint.is_coupling() {
                let length = joint.present_frames(&model.bodies).coordinate(Axis::Main, 0.0);
                (joint.desc.rest_length, joint.last_length) = (length, length);
            }
            for place in 0..model.joints[slot].axes.len() {
                model.hold_here(slot, place);
                if let Some(controls) = &mut model.joints[slot].axes[place].controls {
                    controls.servo.iter_mut().for_each(|servo| servo.target = controls.held_at);
                }
            }
        });
        self.switch_joint(slot, true);
        self.wake_joint(slot);
    }

    pub(super) fn set_turns(&mut self, slot: Slot, place: usize, turns: f64) {
        let change = TAU * self.turns(slot, place).map_or(0.0, |counted| turns - counted);
        let (coordinate, couplings) = (self.coordinate(slot, place), self.joints[slot].couplings.clone());
        self.keep_holds(&couplings, |model| {
            let free = &mut model.joints[slot].axes[place];
            free.turned = coordinate + change;
            free.controls.iter_mut().for_each(|controls| controls.shift(change));
        });
        if change != 0.0 {
            self.wake_joint(slot);
        }
    }

    /// Makes a change that moves the zero of these couplings' coordinates, and moves their locks with it.
    fn keep_holds(&mut self, couplings: &[Slot], change: impl FnOnce(&mut Self)) {
        let before: Vec<f64> = couplings.iter().map(|&slot| self.coordinate(slot, 0)).collect();
        change(self);
        for (&slot, before) in couplings.iter().zip(before) {
            let change = self.coordinate(slot, 0) - before;
            self.controls_mut(slot, 0).shift(change);
        }
    }

    /// After a joint between these bodies was made, destroyed or switched.
    ///
    /// Every pair between two bodies has a collider of each, so it is enough to touch the smaller body.
    fn tie_changed(&mut self, bodies: [Option<Slot>; 2]) {
        self.changes.joints = true;
        if let [Some(first), Some(second)] = bodies {
            self.touch_colliders(std::cmp::min_by_key(first, second, |&body| {
                self.bodies[body].colliders.len()
            }));
        }
    }

    fn checked_terms(&self, terms: &[CouplingTerm]) -> Result<Vec<Term>> {
        if !(1..=MOST_TERMS).contains(&terms.len()) {
            return Err(Error::invalid(
                "terms",
                format!("must number 1 to {MOST_TERMS}, but there are {}", terms.len()),
            ));
        }
        let check = |term: &CouplingTerm| {
            let (joint, place) = self.free_axis(term.joint, term.axis)?;
            if self.joints[joint].is_coupling() {
                return Err(Error::invalid("joint", "is a coupling, which cannot be a term of another"));
            }
            term.validate().map(|()| Term { joint, place, ratio: term.ratio })
        };
        terms
            .iter()
            .enumerate()
            .map(|(index, term)| check(term).map_err(|error| error.in_item("terms", index)))
            .collect()
    }

    pub fn create_coupling(&mut self, terms: &[CouplingTerm]) -> Result<JointId> {
        let terms = self.checked_terms(terms)?;
        let desc = JointDesc { kind: JointKind::Coupling as u32, ..JointDesc::default() };
        let slot = self
            .joints
            .insert(Joint { terms: terms.clone(), ..Joint::new(&desc, JointKind::Coupling, [None; 2]) })?;
        for term in terms {
            let couplings = &mut self.joints[term.joint].couplings;
            if couplings.last() != Some(&slot) {
                couplings.push(slot);
            }
        }
        self.changes.joints = true;
        self.control(slot, 0, Controller::Lock(LockDesc::default()));
        Ok(self.joints.id(slot))
    }

    pub fn coupling(&self, id: JointId) -> Result<Slot> {
        let slot = self.joints.locate(id)?;
        if self.joints[slot].is_coupling() {
            Ok(slot)
        } else {
            Err(Error::invalid("joint", "is not a coupling"))
        }
    }

    pub fn terms_of(&self, coupling: &Joint) -> impl Iterator<Item = CouplingTerm> {
        coupling.terms.iter().map(|term| {
            let axis = self.joints[term.joint].axes[term.place].axis as u32;
            CouplingTerm { joint: self.joints.id(term.joint), axis, reserved: 0, ratio: term.ratio }
        })
    }

    pub fn set_coupling_terms(&mut self, id: JointId, terms: &[CouplingTerm]) -> Result<()> {
        let slot = self.coupling(id)?;
        let terms = self.checked_terms(terms)?;
        let axis = |term: &Term| (term.joint, term.place);
        if !terms.iter().map(axis).eq(self.joints[slot].terms.iter().map(axis)) {
            return Err(Error::invalid(
                "terms",
                "must keep their joints and axes: only the ratios can change",
            ));
        }
        if terms != self.joints[slot].terms {
            self.keep_holds(&[slot], |model| model.joints[slot].terms = terms);
            self.wake_joint(slot);
        }
        Ok(())
    }

    /// The joint's slot, and the axis's place in it.
    pub fn free_axis(&self, id: JointId, axis: u32) -> Result<(Slot, usize)> {
        let slot = self.joints.locate(id)?;
        Ok((slot, self.joints[slot].place_of(axis)?))
    }

    pub fn controls_mut(&mut self, joint: Slot, place: usize) -> &mut Controls {
        self.joints[joint].axes[place].controls.get_or_insert_default()
    }

    pub fn set_axis(&mut self, id: JointId, number: u32, desc: AxisDesc) -> Result<()> {
        let slot = self.joints.locate(id)?;
        let joint = &mut self.joints[slot];
        let axis = joint.freedoms.resolve(joint.kind, number)?;
        desc.validate(joint.freedoms.is_free(axis))?;
        if let Some(place) = joint.axes.iter().position(|free| free.axis == axis) {
            self.edit_controls(slot, place, |controls| controls.desc = desc);
        } else if joint.held_axis(axis) != Some(&desc) {
            joint.held_axes.retain(|(other, _)| *other != axis);
            joint.held_axes.push((axis, desc));
            self.wake_joint(slot);
        }
        Ok(())
    }

    pub fn set_controller(&mut self, id: JointId, axis: u32, controller: Controller) -> Result<()> {
        let (slot, place) = self.free_axis(id, axis)?;
        controller.validate()?;
        self.control(slot, place, controller);
        Ok(())
    }

    pub(super) fn control(&mut self, joint: Slot, place: usize, controller: Controller) {
        let coordinate = self.coordinate(joint, place);
        self.edit_controls(joint, place, |controls| controls.set(controller, coordinate));
    }

    /// Hosts set the same speeds in every frame, which must not keep a parked machine awake.
    pub(super) fn edit_controls(&mut self, joint: Slot, place: usize, edit: impl FnOnce(&mut Controls)) {
        let settings = |own: &Controls| (own.desc, own.motor, own.range, own.lock, own.servo, own.friction);
        let controls = self.controls_mut(joint, place);
        let before = settings(controls);
        edit(controls);
        if settings(controls) != before {
            self.wake_joint(joint);
        }
    }

    pub(super) fn remove_joint(&mut self, slot: Slot) {
        while let Some(&coupling) = self.joints[slot].couplings.last() {
            self.remove_joint(coupling);
        }
        self.wake_joint(slot);
        let id = self.joints.id(slot);
        self.schedule.forget(id.bits, |action| action.is_on_joint() && action.joint == id);
        for body in self.joints[slot].bodies.into_iter().flatten() {
            Listing::remove(&mut self.bodies[body].joints, slot, &mut self.joints, |own| {
                &mut own.listings[usize::from(own.bodies[1] == Some(body))]
            });
        }
        let Joint { bodies, terms, .. } = self.joints.remove(slot);
        terms.iter().for_each(|term| self.joints[term.joint].couplings.retain(|&other| other != slot));
        self.tie_changed(bodies);
    }
}
