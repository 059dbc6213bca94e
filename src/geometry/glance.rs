//! The commonest contacts, in straight-line code. Whatever is unusual about a pair leaves it to `touch`.

use super::box_face::BoxFace;
use super::form::Form;
use super::manifold::ManifoldPoint;
use super::part::Part;
use super::passage::MEETING_GAP;
use super::sphere::{between_spheres, with_sphere};
use super::swept::{Swept, TouchPoint, allowance};
use crate::math::Vector;

/// What can be told of a pair without a manifold.
pub enum Glance<const POINTS: usize> {
    Apart,
    /// With the normal. They stand for all that `touch` and `Touch::of_kernel` would give.
    Points(Vector, [TouchPoint; POINTS]),
    Unknown,
}

/// Settles most pairs whose smaller side is a sphere.
#[inline(always)]
pub fn glance_at_sphere(sides: [&Swept; 2]) -> Glance<1> {
    let [first, second] = sides;
    let apart = second.pose.translation - first.pose.translation;
    let (normal, position, gap) = if first.is_sphere() && second.is_sphere() {
        between_spheres(apart, [first.size, second.size])
    } else if sides[usize::from(second.size <= first.size)].is_sphere()
        && let (Some(own), Some(other)) = (first.shape.hull(), second.shape.hull())
        && let Some(nearest) = with_sphere([Part::Form(own), Part::Form(other)], [&first.pose, &second.pose])
    {
        nearest
    } else {
        return Glance::Unknown;
    };
    let point = TouchPoint { positions: [position, position + normal * gap], gap };
    if gap <= allowance(sides, normal) {
        if stays_open_or_shut(sides, normal, &point) {
            Glance::Points(normal, [point])
        } else {
            Glance::Unknown
        }
    } else {
        Glance::Apart
    }
}

/// Whether the point is shut already, or is not going to close. Either way there is no passage to follow.
#[inline(always)]
fn stays_open_or_shut([first, second]: [&Swept; 2], normal: Vector, point: &TouchPoint) -> bool {
    let on_second = point.positions[1] + (first.pose.translation - second.pose.translation);
    let closing =
        first.expected_at(first.arm + point.positions[0]) - second.expected_at(second.arm + on_second);
    let stays_open = (closing.dot(normal) <= point.gap) & (first.turning + second.turning <= point.gap / 2.0);
    stays_open | (point.gap <= 2.0 * MEETING_GAP)
}

/// Settles most pairs of a box and a smaller one that lies flat on it.
#[inline(always)]
pub fn glance_at_box(sides: [&Swept; 2]) -> Glance<4> {
    let Some((pair, &Form::Box { half_extents })) = OnBox::new(sides) else { return Glance::Unknown };
    let face = pair.face();
    pair.judge(&face, face.under_box(half_extents, &pair.smaller.pose))
}

/// Likewise for a cylinder on its side.
#[inline(always)]
pub fn glance_at_wheel(sides: [&Swept; 2]) -> Glance<2> {
    let Some((pair, &Form::Cylinder { radius, half_length })) = OnBox::new(sides) else {
        return Glance::Unknown;
    };
    let face = pair.face();
    pair.judge(&face, face.under_cylinder(radius, half_length, &pair.smaller.pose))
}

/// A pair whose larger side is a box.
#[derive(Clone, Copy)]
struct OnBox<'a> {
    larger: &'a Swept,
    smaller: &'a Swept,
    half_extents: Vector,
    is_larger_second: bool,
}

impl<'a> OnBox<'a> {
    /// With the smaller side's form.
    #[inline(always)]
    fn new([first, second]: [&'a Swept; 2]) -> Option<(Self, &'a Form)> {
        let is_larger_second = second.size > first.size;
        let [larger, smaller] = if is_larger_second { [second, first] } else { [first, second] };
        let &Form::Box { half_extents } = larger.shape.hull()? else { return None };
        Some((Self { larger, smaller, half_extents, is_larger_second }, smaller.shape.hull()?))
    }

    #[inline(always)]
    fn face(&self) -> BoxFace {
        BoxFace::new(self.half_extents, &self.larger.pose, self.smaller.pose.translation)
    }

    /// The points will do if the contact is shut, so that there is no passage to follow, and all are within reach.
    #[inline(always)]
    fn judge<const POINTS: usize>(
        &self,
        face: &BoxFace,
        (separation, found): (f64, Option<[ManifoldPoint; POINTS]>),
    ) -> Glance<POINTS> {
        let (Self { larger, smaller, is_larger_second, .. }, normal) = (*self, face.normal());
        let allowance = allowance([larger, smaller], normal);
        if separation > allowance {
            return Glance::Apart;
        }
        let Some(found) = found else { return Glance::Unknown };
        let is_shut = found.iter().any(|point| point.gap <= 2.0 * MEETING_GAP);
        if !is_shut
            || found.iter().any(|point| point.gap > allowance)
            || smaller.may_need_kernel(larger, normal, separation)
        {
            return Glance::Unknown;
        }
        let origin = larger.pose.translation - smaller.pose.translation;
        let mut points = [TouchPoint { positions: [Vector::ZERO; 2], gap: 0.0 }; POINTS];
        for (point, ManifoldPoint { position, gap }) in points.iter_mut().zip(found) {
            let beyond = position + normal * gap;
            let positions =
                if is_larger_second { [origin + beyond, origin + position] } else { [position, beyond] };
            *point = TouchPoint { positions, gap };
        }
        Glance::Points(if is_larger_second { -normal } else { normal }, points)
    }
}
