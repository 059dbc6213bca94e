//! A host that builds a yard and meddles with it at random.

use std::sync::Arc;

use super::super::rig::{Rig, action, at, between, cuboid};
use super::dice::Dice;
use crate::geometry::Shape;
use crate::math::{Transform, Vector};
use crate::schema::{
    Action, ActionKind, BodyDesc, BodyId, BodyUpdate, ColliderDesc, ColliderPair, HOLE, HeightFieldDesc,
    JointKind, Load, MaterialDesc, MaterialId, MaterialPairDesc, Motion, Object, Region, Result, ShapeDesc,
    ShapeKind, TireDesc, Vec3, WorldDesc,
};
use crate::world::Command;

/// Heights along each side of the uneven ground, and the metres between them.
const GRID: (u32, f64) = (9, 0.75);
const MOST_BODIES: usize = 24;

/// What it does depends only on its seed and on what the world lists.
pub struct Host {
    dice: Dice,
    /// The middle of the yard.
    pub origin: Vector,
}

impl Host {
    pub fn new(seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let origin = if dice.chance(0.25) { at(4e6, -5e6, 300.0) } else { Vector::ZERO };
        Self { dice, origin }
    }

    /// A plane that stays, ground on it, and a few bodies.
    pub fn build(&mut self, rig: &mut Rig) {
        rig.wall(self.origin, ShapeDesc { kind: ShapeKind::Plane as u32, ..ShapeDesc::default() });
        let corner = self.origin + at(-3.0, -3.0, 0.1);
        let pose = Transform::from_translation(corner).into();
        let body = rig.make(Command::CreateBody(BodyDesc {
            motion: Motion::Static as u32,
            pose,
            ..BodyDesc::default()
        }));
        rig.change(Command::CreateCollider(ColliderDesc { body, ..ColliderDesc::default() }, self.ground()));
        (0..3).for_each(|_| rig.change(Command::CreateMaterial(self.material())));
        (0..10).for_each(|_| self.add_body(rig));
    }

    /// Makes one change, which the world may refuse.
    pub fn meddle(&mut self, rig: &mut Rig) {
        let _ = match self.dice.below(10) {
            0 if rig.bodies().count() < MOST_BODIES => return self.add_body(rig),
            0..4 => self.change_body(rig),
            4..8 => self.change_collider(rig),
            _ => self.change_world(rig),
        };
    }

    fn change_body(&mut self, rig: &mut Rig) -> Result<u64> {
        let (body, other) = (self.pick(rig.bodies().skip(1)), self.pick(rig.bodies()));
        let (place, still) = (rig.body(body)?.pose.position, BodyUpdate { body, ..BodyUpdate::default() });
        match self.dice.below(8) {
            0 => rig.apply(Command::Destroy(Object::Body(body))),
            1 => {
                rig.apply(Command::MoveBodies(&[BodyUpdate { position: Some(self.place().into()), ..still }]))
            }
            2 => {
                let [velocity, angular_velocity] = [(); 2].map(|()| Some(self.speed().into()));
                rig.apply(Command::MoveBodies(&[BodyUpdate { velocity, angular_velocity, ..still }]))
            }
            3 => {
                let position = Some((Vector::from(place) + self.dice.vector(0.1)).into());
                rig.apply(Command::SetTargets(&[BodyUpdate { position, ..still }]))
            }
            4 => rig
                .apply(Command::ApplyImpulse(body, Load { linear: self.speed().into(), ..Load::default() })),
            5 => rig.apply(Command::Act(&[Action {
                body,
                ..action(ActionKind::Motion, self.dice.below(3) as f64)
            }])),
            6 => {
                let desc = self.collider(rig, body);
                rig.apply(Command::CreateCollider(desc, self.shape()))
            }
            _ => {
                let mut desc = between(JointKind::Ball, other, body);
                rig.place_joint(&mut desc, [place; 2], Vector::Z.into(), None)?;
                rig.apply(Command::CreateJoint(desc))
            }
        }
    }

    fn change_collider(&mut self, rig: &mut Rig) -> Result<u64> {
        let [collider, second] = [(); 2].map(|()| self.pick(rig.colliders().skip(1)));
        let old = rig.collider(collider)?;
        let pairs = [ColliderPair { first: collider, second }];
        let materials = [(); 2].map(|()| self.pick(rig.materials()));
        let tires = [TireDesc { collider, lateral_slip: self.dice.scale(1e-6, 1e-2), ..TireDesc::default() }];
        let command = match self.dice.below(9) {
            0 => Command::Destroy(Object::Collider(collider)),
            1 => Command::SetColliderShape(collider, self.shape()),
            2 => Command::SetCollider(collider, self.collider(rig, old.body)),
            3 => Command::SetCollider(collider, ColliderDesc { events: self.dice.below(4) as u32, ..old }),
            4 => Command::SetCollider(collider, ColliderDesc { mask: 1 + self.dice.below(3) as u32, ..old }),
            5 => Command::SetCollider(collider, ColliderDesc { is_sensor: 1 - old.is_sensor, ..old }),
            6 => Command::SwitchPairs { pairs: &pairs, enabled: self.dice.chance(0.3) },
            7 => Command::SetSlotMaterials(collider, &materials),
            _ => Command::SetTires(&tires),
        };
        rig.apply(command)
    }

    fn change_world(&mut self, rig: &mut Rig) -> Result<u64> {
        let (material, ground) = (self.pick(rig.materials()), rig.colliders().nth(1).unwrap_or_default());
        let [column, row] = [(); 2].map(|()| self.dice.below(GRID.0 as usize - 2) as u32);
        let region = Region { column, row, columns: 2, rows: 2 };
        let heights = [(); 4].map(|()| self.dice.within(0.0, 0.3));
        let slots = [(); 4].map(|()| self.pick([0, 1, HOLE]));
        let command = match self.dice.below(8) {
            0 => Command::CreateMaterial(self.material()),
            1 => Command::Destroy(Object::Material(material)),
            2 => Command::SetMaterial(material, self.material()),
            3 => Command::SetMaterialPair(MaterialPairDesc {
                first_material: material,
                second_material: self.pick(rig.materials().chain([MaterialId::default()])),
                ..self.material().with_itself()
            }),
            4 => Command::SetHeights(ground, region, &heights),
            5 => Command::SetCellSlots(ground, region, &slots),
            6 => Command::Destroy(Object::Joint(self.pick(rig.joints()))),
            _ => Command::SetWorld(WorldDesc {
                time_step: self.pick([1.0 / 60.0, 1.0 / 40.0, 0.01]),
                ..rig.desc()
            }),
        };
        rig.apply(command)
    }

    /// The default if there are none.
    fn pick<T: Copy + Default>(&mut self, items: impl IntoIterator<Item = T>) -> T {
        let items: Vec<T> = items.into_iter().collect();
        items.get(self.dice.below(items.len())).copied().unwrap_or_default()
    }

    fn place(&mut self) -> Vector {
        self.origin + self.dice.vector(1.0) * at(1.5, 1.5, 0.7) + Vector::Z * 1.3
    }

    fn speed(&mut self) -> Vector {
        self.dice.vector(1.0) * self.dice.scale(0.1, 20.0)
    }

    fn add_body(&mut self, rig: &mut Rig) {
        let motion =
            if self.dice.chance(0.75) { Motion::Dynamic } else { Motion::ALL[1 + self.dice.below(2)] };
        let body = rig.make(Command::CreateBody(BodyDesc {
            motion: motion as u32,
            pose: Transform::from_parts(self.place(), self.dice.rotation()).into(),
            mass: self.dice.scale(1.0, 300.0),
            ..BodyDesc::default()
        }));
        for _ in 0..self.pick([1, 1, 2]) {
            rig.change(Command::CreateCollider(self.collider(rig, body), self.shape()));
        }
    }

    fn collider(&mut self, rig: &Rig, body: BodyId) -> ColliderDesc {
        let is_sensor = self.dice.chance(0.15);
        let stretch = Vector::from_array([(); 3].map(|()| self.pick([1.0, -1.0, 0.6, 1.5])));
        let scale = if self.dice.chance(0.3) { stretch } else { Vector::ONE };
        ColliderDesc {
            body,
            is_sensor: is_sensor.into(),
            material: self.pick(rig.materials()),
            pose: Transform::from_parts(self.dice.vector(0.2), self.dice.rotation()).into(),
            scale: (scale * if is_sensor { 3.0 } else { 1.0 }).into(),
            groups: self.pick([1, 1, 1, 2, 3]),
            events: self.pick([0, 1, 2, 3, 3]),
            user_data: self.dice.below(1000) as u64,
            ..ColliderDesc::default()
        }
    }

    fn material(&mut self) -> MaterialDesc {
        let mut desc = MaterialDesc {
            friction: self.dice.within(0.2, 1.2),
            restitution: self.pick([0.0, 0.0, 0.6]),
            compliance: self.pick([1e-9, 1e-9, 1e-6]),
            rolling_resistance: self.pick([0.0, 0.03, 0.1]),
            spinning_resistance: self.pick([0.0, 0.03]),
            ..MaterialDesc::default()
        };
        desc.cross_friction = self.pick([desc.cross_friction, desc.cross_friction, 0.3]);
        desc.surface_velocity.x = if self.dice.chance(0.1) { 0.3 } else { 0.0 };
        desc
    }

    pub fn convex_shape(&mut self) -> Arc<Shape> {
        use ShapeKind::{Box, Capsule, Cone, Convex, Cylinder, Sphere};
        let kind = [Box, Box, Sphere, Capsule, Cylinder, Cone, Convex][self.dice.below(7)];
        let [x, y, z] = [(); 3].map(|()| self.dice.scale(0.05, 0.4));
        let desc = ShapeDesc { kind: kind as u32, radius: x, half_length: z, ..cuboid(x, y, z) };
        let points: Vec<Vec3> =
            (0..if kind == Convex { 12 } else { 0 }).map(|_| self.dice.vector(0.3).into()).collect();
        Arc::new(Shape::new(&desc, &points).unwrap())
    }

    /// Now and then an open tray.
    fn shape(&mut self) -> Arc<Shape> {
        if self.dice.chance(0.88) {
            return self.convex_shape();
        }
        let corner = |index: u32| [1, 2, 4].map(|bit| if index & bit == 0 { -1.0 } else { 1.0 });
        let vertices: Vec<Vec3> =
            (0..8).map(|index| (Vector::from(corner(index)) * at(0.5, 0.4, 0.15)).into()).collect();
        let faces = [[0, 2, 3, 1], [0, 1, 5, 4], [1, 3, 7, 5], [3, 2, 6, 7], [2, 0, 4, 6]];
        let indices = faces.map(|[a, b, c, d]| [a, b, c, a, c, d]).concat();
        Arc::new(Shape::mesh(&vertices, &indices, &[0, 0, 1, 1, 1, 1, 1, 1, 1, 1]).unwrap())
    }

    fn ground(&mut self) -> Arc<Shape> {
        let (count, spacing) = GRID;
        let desc = HeightFieldDesc {
            columns: count,
            rows: count,
            column_spacing: spacing,
            row_spacing: spacing,
            ..HeightFieldDesc::default()
        };
        let roughness = self.pick([0.0, 0.05, 0.25]);
        let heights: Vec<f64> = (0..count * count).map(|_| self.dice.within(0.0, roughness)).collect();
        let slots: Vec<u8> = (0..(count - 1) * (count - 1)).map(|_| self.pick([0, 1])).collect();
        Arc::new(Shape::height_field(&desc, &heights, &slots).unwrap())
    }
}
