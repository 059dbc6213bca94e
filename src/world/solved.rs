//! A contact as the latest step left it, which is what events and readings are made from.

use crate::collision::{Contact, ContactPoint, Contacts};
use crate::math::{Spatial, Vector};
use crate::model::{Model, Slot};
use crate::schema::{ContactSide, NO_TRIANGLE};

/// In m. A point that carries no load touches if its gap is at most this.
pub(super) const TOUCHING_GAP: f64 = 1e-4;
/// In m/s: the solvers' tolerance. They may leave an impulse that does less than this on a gap that stays open.
const NEGLIGIBLE_SPEED: f64 = 1e-6;

/// Its colliders must exist.
#[derive(Clone, Copy)]
pub(super) struct Solved<'a> {
    pub model: &'a Model,
    pub contact: &'a Contact,
    pub points: &'a [ContactPoint],
}

impl<'a> Solved<'a> {
    pub fn new(model: &'a Model, contacts: &'a Contacts, contact: &'a Contact) -> Self {
        Self { model, contact, points: &contacts.points[contact.points()] }
    }

    /// The impulse along the normal.
    pub fn pressure(&self, point: &ContactPoint) -> f64 {
        point.impulse.dot(self.contact.normal).max(0.0)
    }

    pub fn whole_pressure(&self) -> f64 {
        self.points.iter().map(|point| self.pressure(point)).sum()
    }

    pub fn touches(&self, point: &ContactPoint) -> bool {
        let pressure = self.pressure(point);
        point.gap <= TOUCHING_GAP || pressure > 0.0 && pressure > NEGLIGIBLE_SPEED * self.lighter_mass()
    }

    /// Zero if the host has since left neither body dynamic.
    fn lighter_mass(&self) -> f64 {
        let bodies = self.contact.bodies.map(|slot| &self.model.bodies[slot]);
        let masses = bodies.into_iter().filter(|body| body.is_dynamic()).map(|body| body.solid.mass);
        masses.reduce(f64::min).unwrap_or(0.0)
    }

    pub fn sides(&self, point: &ContactPoint) -> [ContactSide; 2] {
        let Contact { colliders, material_slots, .. } = *self.contact;
        [0, 1].map(|index| ContactSide {
            triangle: point.triangle(index),
            ..side(self.model, colliders[index], Some(material_slots[index]))
        })
    }

    /// One side's centre of mass at the start of the step, and its velocity during it. None if it was static.
    fn motion(&self, side: usize) -> Option<(Vector, Spatial)> {
        self.model.bodies[self.contact.bodies[side]].sensed.map(|sensed| (sensed.center, sensed.velocity))
    }

    fn motion_or_rest(&self, side: usize) -> (Vector, Spatial) {
        let center = || self.model.bodies[self.contact.bodies[side]].placement().center;
        self.motion(side).unwrap_or_else(|| (center(), Spatial::ZERO))
    }

    /// Of the second body's point, less that of the first's.
    pub fn velocity(&self, point: &ContactPoint) -> Vector {
        let of =
            |side| self.motion(side).map_or(Vector::ZERO, |(_, motion)| motion.of_point(point.arms[side]));
        of(1) - of(0)
    }

    /// Midway between the surfaces at the start of the step, wherever the host has put the bodies since.
    pub fn position(&self, point: &ContactPoint) -> Vector {
        let (side, towards) = if self.motion(0).is_some() { (0, 0.5) } else { (1, -0.5) };
        self.motion_or_rest(side).0 + point.arms[side] + self.contact.normal * (point.gap * towards)
    }

    /// The middle of the load, on the smaller collider. Where the step closes a gap, it is taken at the step's end.
    pub fn meeting_place(&self, nearest: &ContactPoint, time_step: f64) -> Vector {
        let [first, second] = self.contact.colliders.map(|slot| self.model.colliders[slot].geometry.size());
        let (side, whole) = (usize::from(second < first), self.whole_pressure());
        let arm = if whole > 0.0 {
            self.points.iter().map(|point| point.arms[side] * (self.pressure(point) / whole)).sum()
        } else {
            nearest.arms[side]
        };
        let (center, velocity) = self.motion_or_rest(side);
        if nearest.gap <= TOUCHING_GAP {
            return center + arm;
        }
        let turning = velocity.angular.cross(arm).project_onto_normalized(self.contact.normal);
        center + arm + (velocity.linear + turning) * time_step
    }
}

/// Without a material slot, it has the collider's own material.
pub(super) fn side(model: &Model, slot: Slot, material_slot: Option<u8>) -> ContactSide {
    let collider = &model.colliders[slot];
    let material = material_slot.map_or(collider.material, |slot| collider.material_in(slot));
    ContactSide {
        collider: model.colliders.id(slot),
        body: model.bodies.id(collider.body),
        material: model.materials.optional_id(material),
        user_data: collider.user_data,
        triangle: NO_TRIANGLE,
        reserved: 0,
    }
}
