//! A collider and its ground, cut into pairs of convex parts.
//!
//! Positions are in world axes, from the origin of the collider that moves on the ground.

use super::Bounds;
use super::convex::Axis;
use super::form::Form;
use super::instance::Scaled;
use super::part::{Part, Sheet};
use super::passage::{Moving, Passage};
use super::sphere::nearest_surface;
use super::surface::{Facet, Surface};
use super::swept::{Swept, allowance};
use crate::math::{Rotation, Transform, Vector};
use crate::schema::NO_TRIANGLE;

#[derive(Clone, Debug)]
pub(super) enum Cut {
    /// A convex shape, or a mesh's hull.
    Whole,
    Triangle(Sheet, Vector),
    /// The part of a half-space that is near: a box, large enough that only its top is ever met.
    Slab(Form, Transform),
}

/// A part of the ground and a part of the mover.
#[derive(Clone, Debug)]
pub(super) struct Piece {
    pub cuts: [Cut; 2],
    pub slots: [u8; 2],
    pub triangles: [u32; 2],
}

impl Piece {
    const WHOLE: Self = Self { cuts: [Cut::Whole, Cut::Whole], slots: [0; 2], triangles: [NO_TRIANGLE; 2] };

    fn with(mut self, side: usize, cut: Cut, facet: &Facet) -> Self {
        (self.cuts[side], self.slots[side], self.triangles[side]) = (cut, facet.slot, facet.index);
        self
    }

    /// `sides` are the ground and the mover.
    pub fn passage<'a>(&'a self, sides: [&'a Swept; 2]) -> Passage<'a> {
        let origin = sides[1].pose.translation;
        let moving = |side: usize| -> Moving<'a> {
            let (part, pose) = match &self.cuts[side] {
                Cut::Whole => {
                    let hull = sides[side].shape.hull().expect("only a shape with a hull is taken whole");
                    (Part::Form(hull), sides[side].pose_from(origin))
                }
                Cut::Triangle(sheet, center) => (Part::Sheet(sheet), Transform::from_translation(*center)),
                Cut::Slab(form, pose) => (Part::Form(form), *pose),
            };
            sides[side].moving(part, pose, origin)
        };
        Passage { sides: [moving(0), moving(1)], reach: sides[0].reach + sides[1].reach }
    }

    /// The side that is a triangle, with its sheet and centroid.
    pub fn triangle(&self) -> Option<(usize, &Sheet, Vector)> {
        self.cuts.iter().enumerate().find_map(|(side, cut)| match cut {
            Cut::Triangle(sheet, center) => Some((side, sheet, *center)),
            _ => None,
        })
    }

    /// A cheap lower bound on the gap, unless it shows that the parts cannot meet.
    pub fn bound(&self, sides: [&Swept; 2]) -> Option<Axis> {
        let passage = self.passage(sides);
        let axis = match &self.cuts[0] {
            Cut::Triangle(sheet, center) => {
                let normal = sheet.face_toward(passage.sides[1].middle() - *center);
                Axis { normal, separation: passage.separation(normal, 0.0) }
            }
            _ => passage.best_face(),
        };
        (axis.separation <= allowance(sides, axis.normal)).then_some(axis)
    }
}

/// Visits the pieces that may be within reach. A mesh moves as its triangles, or as its hull on a surface.
pub(super) fn pieces(sides: [&Swept; 2], mut visit: impl FnMut(Piece)) {
    let [ground, mover] = sides;
    let origin = mover.pose.translation;
    let mut whole = Piece::WHOLE;
    match ground.shape.scaled() {
        Scaled::Convex(_) => {}
        Scaled::Plane { normal } => {
            whole.cuts[0] = slab(ground.pose.rotation * normal, ground.pose.translation - origin, sides);
        }
        Scaled::Surface(surface) => {
            let Some(hull) = mover.shape.hull() else { return };
            let middle = ground.pose.inv_mul(&mover.pose) * Part::Form(hull).middle();
            if let Some((facet, normal)) = roof(&surface, middle) {
                let point = ground.pose_from(origin) * surface.corners(&facet)[0];
                return visit(whole.with(0, slab(ground.pose.rotation * normal, point, sides), &facet));
            }
            return triangles(&surface, [ground, mover], origin, |cut, facet| {
                if !is_far(&cut, hull, sides) {
                    visit(Piece::WHOLE.with(0, cut, facet));
                }
            });
        }
    }
    match mover.shape.scaled() {
        Scaled::Convex(_) => visit(whole),
        Scaled::Surface(surface) => {
            triangles(&surface, [mover, ground], origin, |cut, facet| {
                visit(whole.clone().with(1, cut, facet))
            });
        }
        Scaled::Plane { .. } => {}
    }
}

/// Whether any part of one collider could meet the other within the step. Either may be the ground.
pub fn is_within_reach(sides: [&Swept; 2]) -> bool {
    let mut is_near = false;
    pieces(sides, |piece| {
        let touch = || piece.bound(sides).and_then(|_| piece.passage(sides).touch_at(0.0, None));
        is_near =
            is_near || touch().is_some_and(|touch| touch.least_gap() <= allowance(sides, touch.normal()));
    });
    is_near
}

/// The triangles of `own` that the `other` collider may reach.
fn triangles(
    surface: &Surface,
    [own, other]: [&Swept; 2],
    origin: Vector,
    mut visit: impl FnMut(Cut, &Facet),
) {
    let relative = own.pose.inv_mul(&other.pose);
    let [back, forth] = [-own.travel, other.travel].map(|travel| own.pose.inverse_transform_vector(travel));
    let margin = own.margin + other.margin;
    let near = other.shape.bounds(&relative).swept(back).swept(forth).grown(margin);
    // A plane's box says nothing, unless the plane is level in the mesh's frame.
    let plane = match other.shape.scaled() {
        Scaled::Plane { normal } => Some(relative.rotation * normal),
        _ => None,
    };
    let is_near = |bounds: Bounds| match plane {
        Some(normal) => {
            let height =
                normal.dot(bounds.center() - relative.translation) - normal.abs().dot(bounds.half_extents());
            height <= 2.0 * (own.reach + other.reach)
        }
        None => bounds.overlaps(&near),
    };
    let pose = own.pose_from(origin);
    let rank = |bounds: &Bounds| is_near(bounds.scaled(surface.scale)).then_some(0.0);
    surface.search(0.0, rank, |facet| {
        if let Some((sheet, center)) = Sheet::new(surface.corners(facet).map(|corner| pose * corner)) {
            visit(Cut::Triangle(sheet, center), facet);
        }
        0.0
    });
}

/// Whether a triangle is too far from the mover's `hull` for even the furthest point of a contact. Most of those under
/// a wheel are, though their planes are near.
fn is_far(cut: &Cut, hull: &Form, [ground, mover]: [&Swept; 2]) -> bool {
    let Cut::Triangle(sheet, center) = cut else { return false };
    let Some((outward, distance)) =
        nearest_surface(Part::Form(hull), mover.pose.inverse_transform_vector(*center))
    else {
        return false;
    };
    let outward = mover.pose.rotation * outward;
    // A part of the mover that has cut through the ground may be far from the triangle above it.
    let is_above = (mover.pose.rotation * Part::Form(hull).middle() - *center).dot(sheet.normal)
        * outward.dot(sheet.normal)
        < 0.0;
    is_above && distance - Part::Sheet(sheet).extent(-outward) > 2.0 * (ground.reach + mover.reach)
}

/// The triangle of a height field that is above `point`, with its upward normal, both in the field's frame.
fn roof(surface: &Surface, point: Vector) -> Option<(Facet, Vector)> {
    let (up, mut found) = (surface.up()?, None);
    let above = Bounds { low: point, high: point }.swept(up * f64::MAX);
    let rank = |bounds: &Bounds| bounds.scaled(surface.scale).overlaps(&above).then_some(0.0);
    surface.search(0.0, rank, |facet| {
        let corners = surface.corners(facet);
        let plan = Sheet::new(corners.map(|corner| corner.with_z(0.0)));
        if plan.is_some_and(|(plan, center)| plan.spans(point - center))
            && let Some((sheet, center)) = Sheet::new(corners)
            && sheet.face_toward(up).dot(point - center) <= 0.0
        {
            found.get_or_insert((*facet, sheet.face_toward(up)));
        }
        0.0
    });
    found
}

/// For the half-space behind the plane through `point`.
fn slab(normal: Vector, point: Vector, [ground, mover]: [&Swept; 2]) -> Cut {
    let middle = mover.bounds.center() - mover.pose.translation;
    let height = normal.dot(middle - point);
    let half_side = 4.0 * (mover.bounds.half_extents().length() + ground.reach + (-height).max(0.0));
    // Turning from the nearer pole keeps the top's normal exact.
    let rotation = Rotation::from_rotation_arc(Vector::Z * 1_f64.copysign(normal.z), normal);
    let pose = Transform::from_parts(middle - normal * (height + half_side), rotation);
    Cut::Slab(Form::Box { half_extents: Vector::splat(half_side) }, pose)
}
