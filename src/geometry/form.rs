//! A convex shape at its final size.

use std::sync::Arc;

use super::hull::Hull;
use super::{Bounds, Solid};
use crate::math::{Matrix, Transform, Vector};

#[derive(Clone, Debug)]
pub(super) enum Form {
    Sphere { radius: f64 },
    Capsule { radius: f64, half_length: f64 },
    Cylinder { radius: f64, half_length: f64 },
    // The apex is at +z.
    Cone { radius: f64, half_length: f64 },
    Box { half_extents: Vector },
    Hull(Arc<Hull>),
    Stretched(Arc<Stretched>),
}

/// A sphere, capsule, cylinder or cone at a scale that makes it none of those.
#[derive(Debug)]
pub(super) struct Stretched {
    pub base: Form,
    pub scale: Vector,
}

impl Form {
    pub fn scaled(&self, scale: Vector) -> Self {
        let size = scale.abs();
        let is_round = size.x == size.y;
        match *self {
            _ if scale == Vector::ONE => self.clone(),
            Self::Sphere { radius } if is_round && size.x == size.z => {
                Self::Sphere { radius: radius * size.x }
            }
            Self::Capsule { radius, half_length } if is_round && size.x == size.z => {
                Self::Capsule { radius: radius * size.x, half_length: half_length * size.z }
            }
            Self::Cylinder { radius, half_length } if is_round => {
                Self::Cylinder { radius: radius * size.x, half_length: half_length * size.z }
            }
            Self::Cone { radius, half_length } if is_round && scale.z > 0.0 => {
                Self::Cone { radius: radius * size.x, half_length: half_length * size.z }
            }
            Self::Box { half_extents } => Self::Box { half_extents: half_extents * size },
            Self::Hull(ref hull) => Self::Hull(Arc::new(hull.scaled(scale))),
            Self::Stretched(ref stretched) => stretched.base.scaled(stretched.scale * scale),
            _ => Self::Stretched(Arc::new(Stretched { base: self.clone(), scale })),
        }
    }

    /// The furthest point along `direction`, of the shape without its rounding.
    pub fn core_support(&self, direction: Vector) -> Vector {
        let rim = |radius: f64| direction.truncate().normalize_or_zero() * radius;
        match *self {
            Self::Sphere { .. } => Vector::ZERO,
            Self::Capsule { half_length, .. } => Vector::Z * half_length.copysign(direction.z),
            Self::Cylinder { radius, half_length } => rim(radius).extend(half_length.copysign(direction.z)),
            Self::Cone { radius, half_length } => {
                let (apex, rim) = (Vector::Z * half_length, rim(radius).extend(-half_length));
                if direction.dot(apex - rim) > 0.0 { apex } else { rim }
            }
            Self::Box { half_extents } => half_extents.copysign(direction),
            Self::Hull(ref hull) => hull.support(direction),
            Self::Stretched(ref stretched) => {
                stretched.scale * stretched.base.support(stretched.scale * direction)
            }
        }
    }

    /// The furthest point along `direction`.
    pub fn support(&self, direction: Vector) -> Vector {
        self.core_support(direction) + direction.normalize_or_zero() * self.rounding()
    }

    /// A sphere is a rounded point, and a capsule a rounded segment.
    pub fn rounding(&self) -> f64 {
        match *self {
            Self::Sphere { radius } | Self::Capsule { radius, .. } => radius,
            _ => 0.0,
        }
    }

    /// How far the shape reaches along a unit vector.
    #[inline]
    pub fn extent(&self, direction: Vector) -> f64 {
        match *self {
            Self::Sphere { radius } => radius,
            Self::Capsule { radius, half_length } => half_length * direction.z.abs() + radius,
            Self::Cylinder { radius, half_length } => {
                radius * direction.truncate().length() + half_length * direction.z.abs()
            }
            Self::Box { half_extents } => half_extents.dot(direction.abs()),
            Self::Hull(ref hull) => hull.extent(direction),
            Self::Cone { .. } | Self::Stretched(_) => self.core_support(direction).dot(direction),
        }
    }

    /// Filled at a density of 1 kg/m^3.
    pub fn solid(&self) -> Solid {
        match *self {
            Self::Sphere { radius } => Solid::capsule(radius, 0.0),
            Self::Capsule { radius, half_length } => Solid::capsule(radius, half_length),
            Self::Cylinder { radius, half_length } => Solid::cylinder(radius, half_length),
            Self::Cone { radius, half_length } => Solid::cone(radius, half_length),
            Self::Box { half_extents } => Solid::cuboid(half_extents),
            Self::Hull(ref hull) => hull.solid,
            Self::Stretched(ref stretched) => stretched.base.solid().scaled(stretched.scale),
        }
    }

    /// Of the box round the shape, in its own frame.
    pub fn half_extents(&self) -> Vector {
        match *self {
            Self::Sphere { radius } => Vector::splat(radius),
            Self::Capsule { radius, half_length } => Vector::new(radius, radius, radius + half_length),
            Self::Cylinder { radius, half_length } | Self::Cone { radius, half_length } => {
                Vector::new(radius, radius, half_length)
            }
            Self::Box { half_extents } => half_extents,
            Self::Hull(ref hull) => hull.box_half_extents,
            Self::Stretched(ref stretched) => stretched.base.half_extents() * stretched.scale.abs(),
        }
    }

    pub fn bounds(&self, pose: &Transform) -> Bounds {
        let axis = || pose.rotation * Vector::Z;
        let turned = |half_extents: Vector| Matrix::from_quat(pose.rotation).abs() * half_extents;
        let half_extents = match *self {
            Self::Sphere { radius } => Vector::splat(radius),
            Self::Capsule { radius, half_length } => axis().abs() * half_length + radius,
            Self::Cylinder { radius, half_length } => {
                // The sine of the axis's angle to each world axis, in a form that is exact near zero.
                let (axis, squares) = (axis(), axis() * axis());
                let sines = Vector::new(squares.y + squares.z, squares.z + squares.x, squares.x + squares.y);
                axis.abs() * half_length + sines.map(f64::sqrt) * radius
            }
            Self::Box { half_extents } => turned(half_extents),
            Self::Hull(ref hull) => {
                return Bounds::around(pose * hull.box_center, turned(hull.box_half_extents));
            }
            Self::Cone { .. } | Self::Stretched(_) => {
                let axes = Vector::AXES.map(|axis| pose.inverse_transform_vector(axis));
                let reach = |sign: f64| Vector::from_array(axes.map(|axis| self.extent(axis * sign)));
                return Bounds { low: pose.translation - reach(-1.0), high: pose.translation + reach(1.0) };
            }
        };
        Bounds::around(pose.translation, half_extents)
    }

    /// The radius of a ball about as large as the shape.
    pub fn size(&self) -> f64 {
        match *self {
            Self::Sphere { radius } => radius,
            Self::Capsule { radius, half_length } => radius + half_length,
            Self::Cylinder { radius, half_length } | Self::Cone { radius, half_length } => {
                libm::hypot(radius, half_length)
            }
            Self::Box { .. } | Self::Hull(_) | Self::Stretched(_) => self.half_extents().length(),
        }
    }

    /// The radius of a ball round its origin that holds it.
    pub fn outer_radius(&self) -> f64 {
        if let Self::Hull(hull) = self { hull.reach } else { self.size() }
    }

    /// How far the surface can move when the shape turns by the small rotation vector `angle` about its
    /// origin. A turn about an axis of symmetry counts for nothing, so a fast wheel needs no wide margin.
    #[inline]
    pub fn sweep_of_turn(&self, pose: &Transform, angle: Vector) -> f64 {
        let tilt = || angle.cross(pose.rotation * Vector::Z).length();
        match *self {
            Self::Sphere { .. } => 0.0,
            Self::Capsule { half_length, .. } => half_length * tilt().min(1.0),
            Self::Cylinder { radius, half_length } | Self::Cone { radius, half_length } => {
                (radius + half_length) * tilt().min(1.0)
            }
            Self::Stretched(ref stretched) if stretched.scale.x.abs() == stretched.scale.y.abs() => {
                self.size() * tilt().min(1.0)
            }
            Self::Box { .. } | Self::Stretched(_) => self.size() * angle.length().min(1.0),
            Self::Hull(ref hull) => hull.reach * angle.length().min(1.0),
        }
    }
}
