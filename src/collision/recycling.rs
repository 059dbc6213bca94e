//! A contact of two convex colliders lasts while they hardly move. Only its gaps follow them.
//!
//! What decides that is in the model and in the contact, so a restored world makes the same choice.

use glamx::Vec3;

use super::proxy::Proxy;
use super::{Contact, Contacts};
use crate::geometry::Swept;
use crate::math::{Spatial, Vector};
use crate::model::{Body, BodyState};

/// How far the two surfaces may move in all, as a share of the smaller resting margin: at most 20 micrometres.
const LEEWAY: f64 = 2e-3;

/// How a collider's body moved in the last step, about its centre of mass.
#[derive(Clone, Copy)]
pub(super) struct Shift {
    linear: Vec3,
    angular: Vec3,
    /// The farthest that its surface went then, or is expected to go now.
    distance: f32,
}

impl Shift {
    pub const NONE: Self = Self { linear: Vec3::ZERO, angular: Vec3::ZERO, distance: 0.0 };
    pub const LARGE: Self = Self { distance: f32::INFINITY, ..Self::NONE };

    /// `swept` has been placed for this step.
    #[inline]
    pub fn of(swept: &Swept, body: &Body, state: &BodyState) -> Self {
        let expected = swept.farthest_expected();
        let Some(before) = body.sensed.as_ref().filter(|_| expected < LEEWAY * swept.resting_margin()) else {
            return Self::LARGE;
        };
        let turn = state.placement.rotation * before.rotation.conjugate();
        let motion = Spatial::new(state.placement.center - before.center, turn.xyz() * 2f64.copysign(turn.w));
        let distance = swept.farthest(motion).max(expected) as f32;
        Self { linear: motion.linear.as_vec3(), angular: motion.angular.as_vec3(), distance }
    }

    #[inline]
    fn of_point(&self, arm: Vector) -> Vector {
        Spatial::new(self.linear.as_dvec3(), self.angular.as_dvec3()).of_point(arm)
    }
}

/// That of a contact which has just been found.
#[inline]
pub(super) fn leeway([first, second]: [&Proxy; 2]) -> f32 {
    let whole = (LEEWAY * first.resting_margin().min(second.resting_margin())) as f32;
    if first.shift.distance + second.shift.distance < whole { whole } else { 0.0 }
}

/// Adds the `old` contact to `found`, unless it is out of date. Returns whether it did.
#[inline]
pub(super) fn recycle(old: &Contact, sides: [&Proxy; 2], earlier: &Contacts, found: &mut Contacts) -> bool {
    let [first, second] = [&sides[0].shift, &sides[1].shift];
    let leeway = old.leeway - first.distance - second.distance;
    if leeway > 0.0 {
        let points = earlier.points[old.points()].iter().copied().map(|mut point| {
            point.gap += (second.of_point(point.arms[1]) - first.of_point(point.arms[0])).dot(old.normal);
            point.is_new = false;
            point
        });
        found.add(&old.with_leeway(leeway), points);
    }
    leeway > 0.0
}
