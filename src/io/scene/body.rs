//! A scene's bodies and their shapes.

use std::sync::Arc;

use super::file::{self, Body, Collider, HeldForce};
use super::load::create;
use super::{Locate, check_fields, pose, rotation, unknown, vector};
use crate::geometry::Shape;
use crate::math::{Rotation, Vector};
use crate::schema::{
    BodyDesc, BodyId, BodyUpdate, ColliderDesc, ColliderId, Command, Error, ForceFrame, HeldForceDesc,
    Motion, Object, Result, ShapeDesc, ShapeKind,
};
use crate::world::World;

/// What a joint calls the body that is not there.
pub(super) const WORLD: &str = "world";

impl Body {
    pub(super) fn prepare_shapes(&self) -> Result<Vec<Arc<Shape>>> {
        let colliders = self.shapes.iter().enumerate();
        colliders.map(|(index, collider)| collider.shape().under(format_args!("shapes[{index}]"))).collect()
    }

    pub(super) fn add(&self, world: &mut World, shapes: &[Arc<Shape>]) -> Result<()> {
        let body = create(world, Command::CreateBody(self.desc()?), Object::Body, &self.name)
            .renamed(&[("pose.", "")])?;
        for (index, (collider, shape)) in self.shapes.iter().zip(shapes).enumerate() {
            collider.add(world, body, shape).under(format_args!("shapes[{index}]"))?;
        }
        if let Some(held) = &self.held_force {
            world.apply(Command::SetHeldForce(body, held.desc())).under("held_force")?;
        }
        self.set_velocities(world, body)
    }

    fn desc(&self) -> Result<BodyDesc> {
        if self.name.is_empty() || self.name == WORLD {
            return Err(Error::invalid("name", format!("cannot be {:?}", self.name)));
        }
        // To the C API a zero means "from the shapes", which a file says by leaving the field out.
        for (field, zero) in [("mass", self.mass == Some(0.0)), ("inertia", self.inertia == Some([0.0; 3]))] {
            if zero {
                return Err(Error::invalid(field, "is zero: leave it out to take it from the shapes"));
            }
        }
        if self.inertia.is_none() {
            let fields = [
                ("inertia_orientation", self.inertia_orientation.is_some()),
                ("center_of_mass", self.center_of_mass.is_some() && !self.shapes.is_empty()),
            ];
            check_fields("a body that takes its inertia from its shapes", &fields, &[], &[])?;
        }
        let (motion, owner, may): (_, _, &[_]) = match self.motion {
            file::Motion::Dynamic => (Motion::Dynamic, "", &["velocity", "angular_velocity", "held_force"]),
            file::Motion::Kinematic => {
                (Motion::Kinematic, "a kinematic body", &["velocity", "angular_velocity"])
            }
            file::Motion::Static => (Motion::Static, "a static body", &[]),
        };
        let moves = |velocity: Option<[f64; 3]>| velocity.is_some_and(|velocity| velocity != [0.0; 3]);
        let fields = [
            ("velocity", moves(self.velocity)),
            ("angular_velocity", moves(self.angular_velocity)),
            ("held_force", self.held_force.is_some()),
        ];
        check_fields(owner, &fields, &[], may)?;
        Ok(BodyDesc {
            motion: motion as u32,
            pose: pose(self.position, self.orientation),
            mass: self.mass.unwrap_or(0.0),
            inertia: vector(self.inertia),
            inertia_orientation: rotation(self.inertia_orientation),
            center_of_mass: vector(self.center_of_mass),
            group: self.group,
            user_data: self.user_data,
            ..BodyDesc::default()
        })
    }

    /// A file gives the velocity of the body's origin. That of the centre of mass is known only once the
    /// colliders are on.
    fn set_velocities(&self, world: &mut World, body: BodyId) -> Result<()> {
        if self.velocity.is_none() && self.angular_velocity.is_none() {
            return Ok(());
        }
        let (velocity, spin) = (vector(self.velocity), vector(self.angular_velocity));
        let given =
            BodyUpdate { body, velocity: Some(velocity), angular_velocity: Some(spin), ..Default::default() };
        given.validate()?;
        let orientation = Rotation::from(world.body_state(body)?.0.orientation);
        let lever = orientation * Vector::from(world.mass_properties(body)?.center_of_mass);
        let velocity = Some((Vector::from(velocity) + Vector::from(spin).cross(lever)).into());
        world.apply(Command::MoveBodies(&[BodyUpdate { velocity, ..given }])).map(drop)
    }
}

impl HeldForce {
    fn desc(&self) -> HeldForceDesc {
        let frame = match self.frame {
            file::ForceFrame::World => ForceFrame::World,
            file::ForceFrame::Body => ForceFrame::Body,
        };
        HeldForceDesc {
            frame: frame as u32,
            force: vector(self.force),
            torque: vector(self.torque),
            offset: vector(self.offset),
            ..HeldForceDesc::default()
        }
    }
}

impl Collider {
    fn shape(&self) -> Result<Arc<Shape>> {
        let (kind, owner, needs): (_, _, &[_]) = match self.kind {
            file::ShapeKind::Box => (ShapeKind::Box, "a box", &["half_extents"]),
            file::ShapeKind::Sphere => (ShapeKind::Sphere, "a sphere", &["radius"]),
            file::ShapeKind::Capsule => (ShapeKind::Capsule, "a capsule", &["radius", "half_length"]),
            file::ShapeKind::Cylinder => (ShapeKind::Cylinder, "a cylinder", &["radius", "half_length"]),
            file::ShapeKind::Convex => (ShapeKind::Convex, "a convex shape", &["points"]),
        };
        let fields = [
            ("half_extents", self.half_extents.is_some()),
            ("radius", self.radius.is_some()),
            ("half_length", self.half_length.is_some()),
            ("points", self.points.is_some()),
        ];
        check_fields(owner, &fields, needs, &[])?;
        let default = ShapeDesc::default();
        let desc = ShapeDesc {
            kind: kind as u32,
            half_extents: self.half_extents.map_or(default.half_extents, bytemuck::cast),
            radius: self.radius.unwrap_or(default.radius),
            half_length: self.half_length.unwrap_or(default.half_length),
            ..default
        };
        Shape::new(&desc, bytemuck::cast_slice(self.points.as_deref().unwrap_or_default())).map(Arc::new)
    }

    fn add(&self, world: &mut World, body: BodyId, shape: &Arc<Shape>) -> Result<ColliderId> {
        let find = |name| world.find_material(name).map_err(|_| unknown("material", "material", name));
        let desc = ColliderDesc {
            body,
            material: self.material.as_deref().map(find).transpose()?.unwrap_or_default(),
            pose: pose(self.position, self.orientation),
            user_data: self.user_data,
            ..ColliderDesc::default()
        };
        create(world, Command::CreateCollider(desc, Arc::clone(shape)), Object::Collider, &self.name)
            .renamed(&[("pose.", "")])
    }
}
