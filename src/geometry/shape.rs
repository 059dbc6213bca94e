//! A prepared, immutable convex shape.

use serde::{Deserialize, Serialize};

use super::hull::Hull;
use super::{Bounds, Solid};
use crate::math::{Matrix, Transform, Vector};
use crate::schema::{Error, Result, ShapeDesc, ShapeKind, Vec3};

#[derive(Clone, Debug)]
pub(super) enum Form {
    Sphere { radius: f64 },
    Capsule { radius: f64, half_length: f64 },
    Cylinder { radius: f64, half_length: f64 },
    Box { half_extents: Vector },
    Hull(Box<Hull>),
}

/// What a shape was made from, which is also how it is stored.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Source {
    desc: ShapeDesc,
    points: Vec<Vec3>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Source", into = "Source")]
pub struct Shape {
    pub(super) form: Form,
    source: Source,
}

impl Shape {
    pub fn new(desc: &ShapeDesc, points: &[Vec3]) -> Result<Self> {
        let ShapeDesc { radius, half_length, .. } = *desc;
        let form = match desc.validate(points)? {
            ShapeKind::Sphere => Form::Sphere { radius },
            ShapeKind::Capsule => Form::Capsule { radius, half_length },
            ShapeKind::Cylinder => Form::Cylinder { radius, half_length },
            ShapeKind::Box => Form::Box { half_extents: desc.half_extents.into() },
            ShapeKind::Convex => Form::Hull(Box::new(Hull::new(points)?)),
        };
        Ok(Self { form, source: Source { desc: *desc, points: points.to_vec() } })
    }

    pub fn desc(&self) -> ShapeDesc {
        self.source.desc
    }

    pub fn points(&self) -> &[Vec3] {
        &self.source.points
    }

    /// The shape filled at a density of 1 kg/m^3.
    pub fn solid(&self) -> Solid {
        match self.form {
            Form::Sphere { radius } => Solid::capsule(radius, 0.0),
            Form::Capsule { radius, half_length } => Solid::capsule(radius, half_length),
            Form::Cylinder { radius, half_length } => Solid::cylinder(radius, half_length),
            Form::Box { half_extents } => Solid::cuboid(half_extents),
            Form::Hull(ref hull) => hull.solid,
        }
    }

    pub fn bounds(&self, pose: &Transform) -> Bounds {
        let axis = || pose.rotation * Vector::Z;
        let turned = |half_extents: Vector| Matrix::from_quat(pose.rotation).abs() * half_extents;
        let half_extents = match self.form {
            Form::Sphere { radius } => Vector::splat(radius),
            Form::Capsule { radius, half_length } => axis().abs() * half_length + radius,
            Form::Cylinder { radius, half_length } => {
                let axis = axis();
                axis.abs() * half_length + (1.0 - axis * axis).max(Vector::ZERO).map(f64::sqrt) * radius
            }
            Form::Box { half_extents } => turned(half_extents),
            Form::Hull(ref hull) => {
                return Bounds::around(pose * hull.box_center, turned(hull.box_half_extents));
            }
        };
        Bounds::around(pose.translation, half_extents)
    }

    /// The radius of a ball about as large as the shape.
    pub fn size(&self) -> f64 {
        match self.form {
            Form::Sphere { radius } => radius,
            Form::Capsule { radius, half_length } => radius + half_length,
            Form::Cylinder { radius, half_length } => libm::hypot(radius, half_length),
            Form::Box { half_extents } => half_extents.length(),
            Form::Hull(ref hull) => hull.box_half_extents.length(),
        }
    }

    /// How far the surface can move when the shape turns by the small rotation vector `angle` about its
    /// origin. A turn about an axis of symmetry counts for nothing, so a fast wheel needs no wide margin.
    pub fn sweep_of_turn(&self, pose: &Transform, angle: Vector) -> f64 {
        let tilt = || angle.cross(pose.rotation * Vector::Z).length();
        match self.form {
            Form::Sphere { .. } => 0.0,
            Form::Capsule { half_length, .. } => half_length * tilt().min(1.0),
            Form::Cylinder { radius, half_length } => (radius + half_length) * tilt().min(1.0),
            Form::Box { half_extents } => half_extents.length() * angle.length().min(1.0),
            Form::Hull(ref hull) => hull.reach * angle.length().min(1.0),
        }
    }
}

impl Form {
    /// The furthest point along `direction`, of the shape without its rounding.
    pub(super) fn core_support(&self, direction: Vector) -> Vector {
        match *self {
            Self::Sphere { .. } => Vector::ZERO,
            Self::Capsule { half_length, .. } => Vector::Z * half_length.copysign(direction.z),
            Self::Cylinder { radius, half_length } => {
                (direction.truncate().normalize_or_zero() * radius).extend(half_length.copysign(direction.z))
            }
            Self::Box { half_extents } => half_extents.copysign(direction),
            Self::Hull(ref hull) => hull.support(direction),
        }
    }

    /// A sphere is a rounded point, and a capsule a rounded segment.
    pub(super) fn rounding(&self) -> f64 {
        match *self {
            Self::Sphere { radius } | Self::Capsule { radius, .. } => radius,
            _ => 0.0,
        }
    }

    /// How far the shape reaches along a unit vector.
    pub(super) fn extent(&self, direction: Vector) -> f64 {
        self.core_support(direction).dot(direction) + self.rounding()
    }
}

impl TryFrom<Source> for Shape {
    type Error = Error;

    fn try_from(source: Source) -> Result<Self> {
        Self::new(&source.desc, &source.points)
    }
}

impl From<Shape> for Source {
    fn from(shape: Shape) -> Self {
        shape.source
    }
}
