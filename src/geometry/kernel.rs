//! A small ball inside a collider, which is the last defence against passing through.
//!
//! A contact's rows take its points' paths as straight. A hard blow at one end of a thin body turns it so far within
//! the step that they are not, and its middle may then go on through the other collider. The ball does not care how
//! the body turns. It is too small to touch anything while the contact holds.

use std::sync::{Arc, LazyLock};

use super::form::Form;
use super::instance::Scaled;
use super::part::Part;
use super::swept::{Swept, Touch, TouchPoint, touch};
use super::{Instance, Shape};
use crate::math::Vector;
use crate::schema::{ShapeDesc, ShapeKind};

static UNIT_BALL: LazyLock<Option<Arc<Shape>>> = LazyLock::new(|| {
    let desc = ShapeDesc { kind: ShapeKind::Sphere as u32, radius: 1.0, ..ShapeDesc::default() };
    Shape::new(&desc, &[]).ok().map(Arc::new)
});

/// The radius of a ball round the form's middle that it holds.
pub(super) fn inner_radius(form: &Form) -> f64 {
    match *form {
        Form::Cone { radius, half_length } => {
            half_length * (1.5 * radius / libm::hypot(radius, 2.0 * half_length)).min(0.5)
        }
        Form::Hull(ref hull) => {
            let depths = hull.faces.iter().map(|face| face.offset - face.normal.dot(hull.solid.center));
            depths.fold(f64::INFINITY, f64::min)
        }
        Form::Stretched(ref stretched) => inner_radius(&stretched.base) * stretched.scale.abs().min_element(),
        _ => form.half_extents().min_element(),
    }
}

impl Swept {
    /// A mesh's ball may lie in a hollow, and so meets only what meets its hull or is too broad to enter.
    pub fn has_kernel_for(&self, ground: &Self) -> bool {
        let Scaled::Convex(form) = ground.shape.scaled() else { return true };
        self.shape.is_convex()
            || form.half_extents().cmpge(Vector::splat(self.size)).bitmask().count_ones() >= 2
    }

    /// Whether `other` comes on so fast, along a `normal` that points at this collider, that it may reach the ball.
    #[inline(always)]
    pub(super) fn may_need_kernel(&self, other: &Self, normal: Vector, gap: f64) -> bool {
        (other.travel - self.travel).dot(normal) - gap > self.thickness / 2.0
    }

    /// The ball in this collider's hull, if it would reach the plane of a contact with `other`. The `normal` points at
    /// this collider, and `position` is on it, from its origin.
    #[inline]
    pub fn kernel(&self, other: &Self, normal: Vector, position: Vector, gap: f64) -> Option<Self> {
        if !self.may_need_kernel(other, normal, gap) {
            return None;
        }
        let blow = (other.travel - self.travel).dot(normal) - gap;
        let hull = self.shape.hull().filter(|hull| !matches!(hull, Form::Sphere { .. }))?;
        let middle = self.pose.rotation * Part::Form(hull).middle();
        let radius = if self.shape.is_convex() { self.thickness } else { inner_radius(hull) } / 2.0;
        if blow <= normal.dot(middle - position) - radius {
            return None;
        }
        Some(self.with_ball(Instance::new(UNIT_BALL.clone()?, Vector::splat(radius)).ok()?, middle))
    }
}

impl Touch {
    /// A second contact for two hulls, with the smaller one's ball, and the origin of its positions.
    #[inline]
    pub fn of_kernel(&self, sides: [&Swept; 2]) -> Option<(Self, Vector)> {
        let [first, second] = sides;
        let TouchPoint { positions, gap } = *self.points.first()?;
        if second.size <= first.size {
            let on_second = positions[1] + (first.pose.translation - second.pose.translation);
            let ball = second.kernel(first, self.normal(), on_second, gap)?;
            Some((touch([first, &ball])?, first.pose.translation))
        } else {
            let ball = first.kernel(second, -self.normal(), positions[0], gap)?;
            Some((touch([&ball, second])?, ball.pose.translation))
        }
    }
}
