//! The geometry of colliders.

use bytemuck::{Pod, Zeroable};

use super::{Error, Result, Vec3, check, code, size_field};

const SMALLEST: f64 = 1e-6;
pub(super) const LARGEST: f64 = 1e7;
const MOST_POINTS: usize = 100_000;

/// The kinds of shape. The box and the round ones are centred on their own origin.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShapeKind {
    /// Uses `half_extents`.
    Box = 0,
    /// Uses `radius`.
    Sphere = 1,
    /// Uses `radius` and `half_length`.
    Capsule = 2,
    /// Uses `radius` and `half_length`. It is truly round, not a prism.
    Cylinder = 3,
    /// The hull of 4 to 100,000 points that do not lie in one plane.
    Convex = 4,
    /// Everything at z <= 0, without end. It has no mass.
    Plane = 5,
    /// Uses `radius` and `half_length`. Its base is at z = -`half_length` and its apex at +`half_length`.
    Cone = 6,
    /// Triangles, which have two sides. It has its own function to create it.
    Mesh = 7,
    /// A grid of heights. It has no mass, and its own function to create it.
    HeightField = 8,
}

/// A shape. Fields that its kind does not use need only be finite. Sizes are from 1e-6 to 1e7 m.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct ShapeDesc {
    /// Bytes in this struct, set by `spook_shape_desc_init`.
    pub size: u32,
    /// Which shape, and so which fields it uses. Default `SPOOK_SHAPE_KIND_BOX`.
    pub kind: code::ShapeKind,
    /// Half of a box's sides, in m. Default 0.5 each.
    pub half_extents: Vec3,
    /// In m. Default 0.5.
    pub radius: f64,
    /// Half the length of the straight part, or half a cone's height, which lies along z, in m. Default 0.5. A
    /// capsule's may be 0.
    pub half_length: f64,
}

impl Default for ShapeDesc {
    fn default() -> Self {
        Self {
            size: size_field::<Self>(),
            kind: ShapeKind::Box as u32,
            half_extents: Vec3::new(0.5, 0.5, 0.5),
            radius: 0.5,
            half_length: 0.5,
        }
    }
}

impl ShapeDesc {
    pub(crate) fn validate(&self, points: &[Vec3]) -> Result<ShapeKind> {
        use ShapeKind::{Box, Capsule, Cone, Convex, Cylinder, HeightField, Mesh, Plane, Sphere};
        let known = [Box, Sphere, Capsule, Cylinder, Convex, Plane, Cone, Mesh, HeightField];
        let kind = check::one_of("kind", self.kind, &known, |kind| kind as u32)?;
        if kind != Convex && !points.is_empty() {
            return Err(Error::invalid("points", "are only for a convex shape"));
        }
        if matches!(kind, Sphere | Capsule | Cylinder | Cone) {
            check::within("radius", self.radius, SMALLEST, LARGEST)?;
        }
        match kind {
            Box => check::vector_within("half_extents", self.half_extents, SMALLEST, LARGEST)?,
            Sphere | Plane | Mesh | HeightField => {}
            Capsule => check::within("half_length", self.half_length, 0.0, LARGEST)?,
            Cylinder | Cone => check::within("half_length", self.half_length, SMALLEST, LARGEST)?,
            Convex => {
                if !(4..=MOST_POINTS).contains(&points.len()) {
                    let problem = format!("must number 4 to {MOST_POINTS}, but there are {}", points.len());
                    return Err(Error::invalid("points", problem));
                }
                check_points("points", points)?;
            }
        }
        check::vector("half_extents", self.half_extents)?;
        check::finite("radius", self.radius)?;
        check::finite("half_length", self.half_length).map(|()| kind)
    }
}

pub(super) fn check_points(name: &str, points: &[Vec3]) -> Result<()> {
    check_each(name, points, |&point| check::vector_within("", point, -LARGEST, LARGEST))
}

/// Names the item that fails by its index.
pub(super) fn check_each<T>(name: &str, items: &[T], check: impl Fn(&T) -> Result<()>) -> Result<()> {
    items.iter().enumerate().try_for_each(|(index, item)| {
        check(item).map_err(|error| error.map_field(|_| format!("{name}[{index}]")))
    })
}
