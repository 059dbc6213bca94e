//! A shared shape at one collider's scale.

use std::sync::{Arc, LazyLock, OnceLock};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::field::Field;
use super::form::Form;
use super::shape::Prepared;
use super::sharing::Shared;
use super::surface::{Source, Surface};
use super::{Bounds, Shape, Solid, overlap};
use crate::math::{Transform, Vector};
use crate::schema::{Error, Region, Result, ShapeKind, check};

/// How far a plane's box reaches, in m. No two positions that a host may give are further apart.
const PLANE_REACH: f64 = 4e9;
/// The least and the most that scaling may make of half a shape's side, in m.
const SCALED_SIZES: (f64, f64) = (1e-9, 1e9);

/// A sphere without a radius, to measure distances from.
pub static POINT: LazyLock<Instance> = LazyLock::new(|| {
    let form = Form::Sphere { radius: 0.0 };
    Instance {
        shape: Arc::new(Shape::bare(ShapeKind::Sphere, Prepared::Convex(form.clone()))),
        scale: Vector::ONE,
        derived: Derived::Form(form),
    }
});

#[derive(Clone, Debug)]
pub struct Instance {
    shape: Arc<Shape>,
    scale: Vector,
    derived: Derived,
}

#[derive(Clone, Debug)]
enum Derived {
    Form(Form),
    /// Few meshes ever need their hull.
    MeshHull(Arc<OnceLock<Form>>),
    Nothing,
}

/// What an instance is, in its own frame.
#[derive(Clone, Copy)]
pub(super) enum Scaled<'a> {
    Convex(&'a Form),
    /// Everything behind the plane through the origin with this normal, which is z or its opposite.
    Plane {
        normal: Vector,
    },
    Surface(Surface<'a>),
}

impl Instance {
    pub fn new(shape: Arc<Shape>, scale: Vector) -> Result<Self> {
        check::scale("scale", scale.into())?;
        let derived = match &shape.prepared {
            Prepared::Convex(form) => Derived::Form(form.scaled(scale)),
            Prepared::Mesh(_) => Derived::MeshHull(Arc::default()),
            Prepared::Plane | Prepared::Field(_) => Derived::Nothing,
        };
        if let Derived::Form(form) = &derived
            && scale != Vector::ONE
        {
            let (sizes, (least, most)) = (form.half_extents(), SCALED_SIZES);
            if sizes.min_element() < least || sizes.max_element() > most {
                let problem =
                    format!("must leave the shape {least:e} to {most:e} m in size, but makes it {sizes}");
                return Err(Error::invalid("scale", problem));
            }
        }
        Ok(Self { shape, scale, derived })
    }

    pub fn shape(&self) -> &Arc<Shape> {
        &self.shape
    }

    pub fn scale(&self) -> Vector {
        self.scale
    }

    #[inline]
    pub(super) fn scaled(&self) -> Scaled<'_> {
        if let Derived::Form(form) = &self.derived {
            return Scaled::Convex(form);
        }
        let surface = |source| Scaled::Surface(Surface { source, scale: self.scale });
        match &self.shape.prepared {
            Prepared::Mesh(mesh) => surface(Source::Mesh(mesh)),
            Prepared::Field(field) => surface(Source::Field(field)),
            Prepared::Plane | Prepared::Convex(_) => {
                Scaled::Plane { normal: Vector::Z * self.scale.z.signum() }
            }
        }
    }

    #[inline]
    pub fn is_convex(&self) -> bool {
        matches!(self.derived, Derived::Form(_))
    }

    /// `field` names it in an error.
    pub fn check_convex(&self, field: &str) -> Result<()> {
        let refusal = || Error::invalid(field, "must be convex, and not a plane, a mesh or a height field");
        self.is_convex().then_some(()).ok_or_else(refusal)
    }

    /// A convex shape itself, or a mesh's hull, which is made on first use.
    #[inline]
    pub(super) fn hull(&self) -> Option<&Form> {
        match &self.derived {
            Derived::Form(form) => Some(form),
            Derived::MeshHull(hull) => {
                self.shape.as_mesh().map(|mesh| hull.get_or_init(|| mesh.hull().scaled(self.scale)))
            }
            Derived::Nothing => None,
        }
    }

    /// Filled at a density of 1 kg/m^3. None for a plane or a height field.
    pub fn solid(&self) -> Option<Solid> {
        match self.scaled() {
            Scaled::Convex(form) => Some(form.solid()),
            _ => Some(self.shape.as_mesh()?.solid.scaled(self.scale)),
        }
    }

    pub fn bounds(&self, pose: &Transform) -> Bounds {
        match self.scaled() {
            Scaled::Convex(form) => form.bounds(pose),
            // The margin covers the rounding of such large numbers.
            Scaled::Plane { normal } => Bounds::around(normal * -PLANE_REACH, Vector::splat(PLANE_REACH))
                .placed(pose)
                .grown(1e-14 * PLANE_REACH),
            Scaled::Surface(surface) => surface.bounds().placed(pose),
        }
    }

    /// The radius of a ball about as large as the shape. A plane's is huge, but finite.
    pub fn size(&self) -> f64 {
        match self.scaled() {
            Scaled::Convex(form) => form.size(),
            Scaled::Plane { .. } => PLANE_REACH,
            Scaled::Surface(surface) => surface.bounds().half_extents().length(),
        }
    }

    /// The radius of a ball round its origin that holds it.
    pub fn outer_radius(&self) -> f64 {
        let Scaled::Convex(form) = self.scaled() else {
            let Bounds { low, high } = self.bounds(&Transform::IDENTITY);
            return high.max(-low).length();
        };
        form.outer_radius()
    }

    /// For a point in its own frame.
    pub fn contains(&self, point: Vector) -> bool {
        overlap([self, &POINT], [&Transform::IDENTITY, &Transform::from_translation(point)])
    }

    /// How far the surface can move when the shape turns by the small rotation vector `angle` about its origin.
    pub fn sweep_of_turn(&self, pose: &Transform, angle: Vector) -> f64 {
        match self.scaled() {
            Scaled::Convex(form) => form.sweep_of_turn(pose, angle),
            Scaled::Plane { normal } => PLANE_REACH * angle.cross(pose.rotation * normal).length().min(1.0),
            Scaled::Surface(surface) => {
                let Bounds { low, high } = surface.bounds();
                high.max(-low).length() * angle.length().min(1.0)
            }
        }
    }

    /// Changes a height field, or nothing if it fails. Returns the box, in the collider's frame, that holds the
    /// changed ground before and after.
    pub fn set_heights(&mut self, region: Region, heights: &[f64]) -> Result<Bounds> {
        self.edit(|field| field.set_heights(region, heights))
    }

    /// Likewise for the material slots of its cells.
    pub fn set_slots(&mut self, region: Region, slots: &[u8]) -> Result<Bounds> {
        self.edit(|field| field.set_slots(region, slots))
    }

    fn edit(&mut self, change: impl FnOnce(&mut Field) -> Result<Bounds>) -> Result<Bounds> {
        let mut field = self.shape.as_field("the collider's shape")?.clone();
        let changed = change(&mut field)?;
        self.shape = Arc::new(Shape::from_field(field));
        Ok(changed.scaled(self.scale))
    }
}

impl Serialize for Instance {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        (Shared(Arc::clone(&self.shape)), self.scale).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Instance {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        let (Shared(shape), scale) = Deserialize::deserialize(deserializer)?;
        Self::new(shape, scale).map_err(serde::de::Error::custom)
    }
}
