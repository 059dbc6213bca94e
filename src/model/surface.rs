//! What two colliders' materials and tyres make of a contact.

use super::edit_materials::pair_key;
use super::{Collider, Model, Slot};
use crate::math::Vector;
use crate::schema::{AUTOMATIC, MaterialDesc, MaterialId, MaterialPairDesc, TireDesc, Vec3};

/// An axis this close to the normal, as a sine, says nothing about the surface.
const LEAST_SINE: f64 = 1e-3;

/// In world axes.
#[derive(Clone, Copy, Debug)]
pub struct Surface {
    /// Along the surface. None where every direction is alike.
    pub axis: Option<Vector>,
    /// Along the axis and across it.
    pub friction: [f64; 2],
    /// Likewise: slip speed per force.
    pub slip: [f64; 2],
    pub restitution: f64,
    pub compliance: f64,
    pub damping_time: f64,
    /// Against rolling and against spinning.
    pub resistance: [f64; 2],
    /// Of the second collider's surface over its body, less that of the first's.
    pub velocity: Vector,
}

/// Coulomb's ellipse in a contact's plane.
#[derive(Clone, Copy)]
struct Ellipse {
    axis: Option<Vector>,
    friction: [f64; 2],
}

struct Side<'a> {
    model: &'a Model,
    collider: &'a Collider,
    slot: Option<Slot>,
    material: &'a MaterialDesc,
    /// Out of the collider.
    normal: Vector,
}

impl Model {
    pub fn material(&self, slot: Option<Slot>) -> &MaterialDesc {
        slot.map_or(&MaterialDesc::DEFAULT, |slot| &self.materials[slot])
    }

    /// Whether the surface of these materials, without a tyre, is the same for all colliders and normals.
    pub fn is_uniform(&self, materials: [Option<Slot>; 2]) -> bool {
        let is_plain = |&slot: &Option<Slot>| {
            let material = self.material(slot);
            material.cross_friction == AUTOMATIC && !is_moving(material)
        };
        materials.iter().all(is_plain)
            && self
                .material_pairs
                .get(&pair_key(materials))
                .is_none_or(|pair| pair.cross_friction == AUTOMATIC)
    }

    /// `normal` points from the first collider to the second. `automatic` is the damping time that `AUTOMATIC`
    /// stands for.
    pub fn surface(
        &self,
        colliders: [Slot; 2],
        material_slots: [u8; 2],
        normal: Vector,
        automatic: f64,
    ) -> Surface {
        let side = |index: usize, normal: Vector| {
            let collider = &self.colliders[colliders[index]];
            let slot = collider.material_in(material_slots[index]);
            Side { model: self, collider, slot, material: self.material(slot), normal }
        };
        let (first, second) = (side(0, normal), side(1, -normal));
        let time = |given: f64| if given == AUTOMATIC { automatic } else { given };
        let (a, b) = (first.material, second.material);
        let mut surface = Surface {
            axis: None,
            friction: [mean(a.friction, b.friction); 2],
            slip: [0.0; 2],
            restitution: mean(a.restitution, b.restitution),
            compliance: (a.compliance + b.compliance) / 2.0,
            damping_time: time(a.damping_time).max(time(b.damping_time)),
            resistance: [
                a.rolling_resistance.max(b.rolling_resistance),
                a.spinning_resistance.max(b.spinning_resistance),
            ],
            velocity: second.surface_velocity() - first.surface_velocity(),
        };
        // Where either side could decide, the smaller collider does, whatever the order that they were made in.
        let by_size = || {
            let is_first = first.collider.geometry.size() <= second.collider.geometry.size();
            if is_first { [&first, &second] } else { [&second, &first] }
        };
        if let Some(pair) = self.material_pairs.get(&pair_key([first.slot, second.slot])) {
            let [smaller, larger] = by_size();
            let owner = if smaller.has(pair.first_material) { smaller } else { larger };
            Ellipse { axis: surface.axis, friction: surface.friction } = owner.ellipse(pair);
            (surface.restitution, surface.compliance) = (pair.restitution, pair.compliance);
            surface.damping_time = time(pair.damping_time);
            surface.resistance = [pair.rolling_resistance, pair.spinning_resistance];
        } else if a.cross_friction != AUTOMATIC || b.cross_friction != AUTOMATIC {
            let [own, other] = by_size().map(|side| side.ellipse(&side.material.with_itself()));
            surface.axis = own.axis.or(other.axis);
            let [own, other] = [own, other].map(|ellipse| ellipse.about(surface.axis));
            surface.friction = [0, 1].map(|index| mean(own[index], other[index]));
        }
        if first.collider.tire.is_some() || second.collider.tire.is_some() {
            surface.put_tires_on(by_size());
        }
        surface
    }
}

impl Surface {
    fn put_tires_on(&mut self, sides: [&Side; 2]) {
        let mut tires =
            sides.into_iter().filter_map(|side| Some((side, side.collider.tire.as_deref()?))).peekable();
        let Some(&(side, tire)) = tires.peek() else { return };
        let axle = side.along_surface(side.collider.pose.rotation * Vector::from(tire.axle));
        let of_materials = Ellipse { axis: self.axis, friction: self.friction }.about(axle);
        (self.axis, self.friction) = (axle, [f64::INFINITY; 2]);
        for (_, &TireDesc { lateral_friction, longitudinal_friction, lateral_slip, longitudinal_slip, .. }) in
            tires
        {
            let along_and_across =
                [(lateral_friction, lateral_slip), (longitudinal_friction, longitudinal_slip)];
            for index in 0..2 {
                // A wheel that lies on its side has only directions across its axle.
                let (friction, slip) = along_and_across[if axle.is_some() { index } else { 1 }];
                let friction = if friction == AUTOMATIC { of_materials[index] } else { friction };
                self.friction[index] = self.friction[index].min(friction);
                self.slip[index] += slip;
            }
        }
    }
}

impl Side<'_> {
    fn has(&self, material: MaterialId) -> bool {
        self.model.materials.optional_id(self.slot) == material
    }

    fn in_world(&self, vector: Vector) -> Vector {
        self.model.bodies[self.collider.body].pose.rotation * vector
    }

    /// `axis` is in the body's frame.
    fn along_surface(&self, axis: Vector) -> Option<Vector> {
        let (direction, sine) =
            self.in_world(axis.normalize()).reject_from_normalized(self.normal).normalize_and_length();
        (sine > LEAST_SINE).then_some(direction)
    }

    fn ellipse(&self, desc: &MaterialPairDesc) -> Ellipse {
        if desc.cross_friction == AUTOMATIC {
            return Ellipse { axis: None, friction: [desc.friction; 2] };
        }
        let axis = self.along_surface(desc.friction_axis.into());
        Ellipse { axis, friction: [axis.map_or(desc.cross_friction, |_| desc.friction), desc.cross_friction] }
    }

    fn surface_velocity(&self) -> Vector {
        if !is_moving(self.material) {
            return Vector::ZERO;
        }
        let MaterialDesc { surface_velocity, belt_velocity, .. } = *self.material;
        self.in_world(surface_velocity.into()).reject_from_normalized(self.normal)
            + self.in_world(belt_velocity.into()).cross(self.normal)
    }
}

impl Ellipse {
    /// The coefficients against sliding along `axis` and across it.
    fn about(self, axis: Option<Vector>) -> [f64; 2] {
        let ([along, across], Some(own)) = (self.friction, self.axis) else { return self.friction };
        let share = axis.map_or(0.5, |axis| (axis.dot(own) * axis.dot(own)).min(1.0));
        [share, 1.0 - share].map(|share| (along * along * share + across * across * (1.0 - share)).sqrt())
    }
}

fn is_moving(material: &MaterialDesc) -> bool {
    material.surface_velocity != Vec3::default() || material.belt_velocity != Vec3::default()
}

fn mean(a: f64, b: f64) -> f64 {
    if a == b { a } else { (a * b).sqrt() }
}
