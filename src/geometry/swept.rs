//! A collider with its motion during one step, and the contact of two convex ones.

use arrayvec::ArrayVec;

use super::instance::Scaled;
use super::kernel::inner_radius;
use super::manifold::{MAX_POINTS, ManifoldPoint, manifold};
use super::part::{Part, nearest_on_line};
use super::passage::{Moving, Passage, View};
use super::{Ball, Bounds, Instance};
use crate::math::{Spatial, Transform, Vector};

/// The most that a collider's margin widens with speed, in m a step: 120 m/s at 60 Hz.
const LONGEST_TRAVEL: f64 = 2.0;
/// The margin of a collider at rest, which catches one that is nudged within the step: this share of its
/// size, up to a length in m.
const RESTING_MARGIN: (f64, f64) = (0.05, 0.01);
/// In m or rad a step. A longer motion is not followed.
const WILDEST: f64 = 1e4;
/// How far beneath its lowest point a height field is solid, in m.
const FIELD_DEPTH: f64 = 100.0;

/// What most pairs read comes first, since it is read at random.
#[repr(C)]
pub struct Swept {
    pub pose: Transform,
    /// The resting margin, plus how far turning and kicks can move the surface.
    pub margin: f64,
    /// Of the shape's origin, if nothing holds it.
    pub travel: Vector,
    /// From the body's centre of mass to the shape's origin.
    pub arm: Vector,
    pub size: f64,
    /// The margin, plus the length of the travel.
    pub reach: f64,
    /// The likeliest motion of the centre of mass. It chooses normals, and never whether there is a contact.
    expected: Spatial,
    /// How far that motion's turn takes the surface from a straight path.
    pub(super) turning: f64,
    /// The radius of a ball inside it, or zero if it is not convex.
    pub thickness: f64,
    /// That of a ball round its origin which holds it, or infinity if it is not convex.
    outer_radius: f64,
    /// Holds the collider, its margin, and its free motion during the step.
    pub bounds: Bounds,
    pub shape: Instance,
}

/// Where two colliders touch with one normal, or may within the step.
#[derive(Clone, Debug)]
pub struct Touch {
    pub(super) view: View,
    pub points: ArrayVec<TouchPoint, MAX_POINTS>,
}

#[derive(Clone, Copy, Debug)]
pub struct TouchPoint {
    /// On each surface, from an origin that the search names.
    pub positions: [Vector; 2],
    /// Negative where the colliders overlap.
    pub gap: f64,
}

impl Swept {
    /// It is nowhere until it is placed.
    pub fn new(shape: Instance) -> Self {
        let (thickness, outer_radius) = match shape.scaled() {
            Scaled::Convex(form) => (inner_radius(form), form.outer_radius()),
            _ => (0.0, f64::INFINITY),
        };
        Self {
            bounds: Bounds::default(),
            pose: Transform::IDENTITY,
            travel: Vector::ZERO,
            margin: 0.0,
            reach: 0.0,
            size: shape.size(),
            thickness,
            outer_radius,
            shape,
            arm: Vector::ZERO,
            expected: Spatial::ZERO,
            turning: 0.0,
        }
    }

    /// `free` is the motion of the body's `center` during the step, and `held` what its supports should add.
    #[inline]
    pub fn place(&mut self, pose: Transform, center: Vector, free: Spatial, held: Vector) {
        (self.pose, self.arm) = (pose, pose.translation - center);
        self.travel = free.of_point(self.arm).clamp_length_max(LONGEST_TRAVEL);
        self.expected = tamed(Spatial::new(free.linear + held, free.angular));
        self.turning = self.turning_by(free.angular);
        self.margin = self.resting_margin() + self.turning;
        self.reach = self.margin + self.travel.length();
        self.bounds = self.solid_bounds().swept(self.travel).grown(self.margin);
    }

    /// A `ball` that moves with this collider, at `offset` from its origin.
    pub(super) fn with_ball(&self, ball: Instance, offset: Vector) -> Self {
        let mut swept = Self::new(ball);
        let held = self.expected_at(self.arm) - self.travel;
        let free = Spatial::new(self.expected.linear - held, self.expected.angular);
        swept.place(self.pose.append_translation(offset), self.pose.translation - self.arm, free, held);
        swept
    }

    /// Holds the collider and its margin wherever it ends, if it is stopped or turned aside without a rebound. Such
    /// ends lie on the sphere that has the travel for a diameter.
    #[inline]
    pub fn ball(&self) -> Ball {
        let center = self.pose.translation + self.travel * 0.5;
        Ball { center, radius: self.outer_radius + (self.margin + self.reach) * 0.5 }
    }

    #[inline]
    pub(super) fn is_sphere(&self) -> bool {
        self.thickness == self.outer_radius
    }

    #[inline]
    pub fn resting_margin(&self) -> f64 {
        (RESTING_MARGIN.0 * self.size).min(RESTING_MARGIN.1)
    }

    /// Allows for any further motion of this size.
    pub fn widen(&mut self, motion: Spatial) {
        let added = motion.of_point(self.arm).length() + self.turning_by(motion.angular);
        let added = added.min(2.0 * LONGEST_TRAVEL - self.margin).max(0.0);
        self.margin += added;
        self.reach += added;
        self.bounds = self.bounds.grown(added);
    }

    /// Adds to the likeliest motion.
    pub fn expect(&mut self, motion: Spatial) {
        self.expected = tamed(self.expected + motion);
        self.turning = self.turning_by(self.expected.angular);
    }

    /// The likeliest travel of the point at `arm` from the centre of mass.
    #[inline]
    pub fn expected_at(&self, arm: Vector) -> Vector {
        self.expected.of_point(arm)
    }

    /// At least as far as a small `motion` about the centre of mass takes any point of a convex collider.
    #[inline]
    pub fn farthest(&self, motion: Spatial) -> f64 {
        let sum = |vector: Vector| vector.abs().element_sum();
        sum(motion.of_point(self.arm)) + sum(motion.angular) * self.outer_radius
    }

    /// The same for the likeliest motion. It is not finite unless the collider is convex.
    #[inline]
    pub fn farthest_expected(&self) -> f64 {
        self.farthest(self.expected)
    }

    /// How far from its free path the collider ends, if `throw` is added to its travel.
    pub fn strays_by(&self, throw: Vector) -> f64 {
        let end = self.travel + throw;
        nearest_on_line([Vector::ZERO, self.travel], end).distance(end)
    }

    /// A plane or a height field has no hull, and so is the ground in any pair.
    pub fn is_always_ground(&self) -> bool {
        self.rank().0 > 1
    }

    #[inline]
    fn rank(&self) -> (u8, f64) {
        match self.shape.scaled() {
            Scaled::Convex(_) => (0, 0.0),
            Scaled::Surface(surface) => (1 + u8::from(surface.up().is_some()), self.size),
            Scaled::Plane { .. } => (3, 0.0),
        }
    }

    #[inline]
    fn turning_by(&self, angle: Vector) -> f64 {
        // The origin follows an arc, which leaves its tangent by half of this.
        let sag = angle.cross(angle.cross(self.arm)).length() / 2.0;
        let sweep = if self.is_sphere() { 0.0 } else { self.shape.sweep_of_turn(&self.pose, angle) };
        (sweep + sag).min(LONGEST_TRAVEL)
    }

    #[inline]
    fn solid_bounds(&self) -> Bounds {
        if self.is_sphere() {
            return Bounds::around(self.pose.translation, Vector::splat(self.size));
        }
        let bounds = self.shape.bounds(&self.pose);
        match self.shape.scaled() {
            Scaled::Surface(surface) if let Some(up) = surface.up() => {
                bounds.swept(self.pose.rotation * up * -FIELD_DEPTH)
            }
            _ => bounds,
        }
    }

    /// A part of this collider at `pose`, in a frame with world axes whose origin is at `origin`.
    pub(super) fn moving<'a>(&self, part: Part<'a>, pose: Transform, origin: Vector) -> Moving<'a> {
        let pivot = self.pose.translation - origin - self.arm;
        Moving { part, pose, pivot, motion: self.expected, turning: self.turning }
    }

    pub(super) fn pose_from(&self, origin: Vector) -> Transform {
        self.pose.append_translation(-origin)
    }
}

/// Any load may act on a body, but the poses along its path must stay finite.
#[inline]
fn tamed(motion: Spatial) -> Spatial {
    if motion.dot(motion) < WILDEST * WILDEST { motion } else { Spatial::ZERO }
}

/// The side that is the ground by its shape alone, or None if both are taken as hulls. Of two meshes the smaller is
/// its hull, and of two equal ones both are.
#[inline]
pub fn ground_of(sides: [&Swept; 2]) -> Option<usize> {
    let [first, second] = sides.map(Swept::rank);
    (first != second).then_some(usize::from(second > first))
}

/// Whether the boxes round two colliders' motions meet. A tilted plane's box holds everything, so its own side counts.
#[inline]
pub fn may_meet(sides: [&Swept; 2]) -> bool {
    let is_clear_of = |own: &Swept, other: &Swept| {
        let Scaled::Plane { normal } = own.shape.scaled() else { return false };
        let (normal, bounds) = (own.pose.rotation * normal, other.bounds);
        normal.dot(bounds.center() - own.pose.translation) - normal.abs().dot(bounds.half_extents())
            > own.reach
    };
    sides[0].bounds.overlaps(&sides[1].bounds)
        && !is_clear_of(sides[0], sides[1])
        && !is_clear_of(sides[1], sides[0])
}

/// The widest gap along `normal` that could close within the step, even if something else stops one of the two.
#[inline]
pub(super) fn allowance([first, second]: [&Swept; 2], normal: Vector) -> f64 {
    first.margin + second.margin + first.travel.dot(normal).max(0.0) - second.travel.dot(normal).min(0.0)
}

/// The same for each point of a contact. A blow at the nearest one can throw the others forward by as much as it
/// takes from that one. None if the contact is out of reach.
#[inline]
pub(super) fn widest_kept(sides: [&Swept; 2], normal: Vector, least_gap: f64) -> Option<f64> {
    let allowance = allowance(sides, normal);
    let blow = (sides[0].travel - sides[1].travel).dot(normal) - least_gap.max(0.0);
    (least_gap <= allowance).then(|| allowance + blow.max(0.0))
}

/// The contact of two colliders' hulls, from the first one's origin.
#[inline]
pub fn touch(sides: [&Swept; 2]) -> Option<Touch> {
    let [first, second] = sides;
    let parts = [Part::Form(first.shape.hull()?), Part::Form(second.shape.hull()?)];
    let reach = first.reach + second.reach;
    let found = manifold(parts, [&first.pose, &second.pose], reach);
    let (manifold, origin) = (found.as_ref()?, first.pose.translation);
    let normal = manifold.normal;
    let mut touch = Touch { view: View::at_start(normal), points: ArrayVec::new() };
    for &ManifoldPoint { position, gap } in &manifold.points {
        touch.points.push(TouchPoint { positions: [position, position + normal * gap], gap });
    }
    let mut widest = widest_kept(sides, normal, touch.least_gap())?;
    if touch.is_open() {
        let moving = |side: usize| sides[side].moving(parts[side], sides[side].pose_from(origin), origin);
        if let Some(later) = (Passage { sides: [moving(0), moving(1)], reach }).where_nearest(&touch) {
            widest = widest_kept(sides, later.normal(), later.least_gap())?;
            touch = later;
        }
    }
    if !touch.points.iter().all(|point| point.gap <= widest) {
        touch.points.retain(|point| point.gap <= widest);
    }
    Some(touch)
}

impl Touch {
    /// From the first collider to the second.
    pub fn normal(&self) -> Vector {
        self.view.normal
    }

    #[inline]
    pub(super) fn least_gap(&self) -> f64 {
        self.points
            .iter()
            .fold(f64::INFINITY, |least, point| if point.gap < least { point.gap } else { least })
    }
}
