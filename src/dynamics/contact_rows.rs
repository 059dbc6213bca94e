//! The rows of a contact. Both solvers get the same ones, so a contact can move between them without a jolt.

use super::discretization::{Coefficients, automatic_damping_time};
use super::{Context, STANDARD_GRAVITY};
use crate::collision::{Contact, ContactPoint, Impact};
use crate::math::{Spatial, Vector};
use crate::model::{BodyState, Model, Surface};
use crate::problem::{Patch, PatchPoint};

/// In m/s. Slower impacts do not rebound, so that bouncing comes to an end.
const SLOWEST_IMPACT: f64 = 0.2;
/// A contact is soft where T is this share of its bodies' inverse mass: it then sinks visibly under them.
const SOFTNESS: f64 = 0.01;
/// In m. Stepping leaves less than this, so more comes from how the bodies were placed or struck.
const DEEP_OVERLAP: f64 = 1e-3;
/// In m/s.
const CLOSING_SPEED: f64 = 0.01;
/// The push out of deep overlap, over the loads that it has to overcome. It allows for some leverage.
const RECOVERY_MARGIN: f64 = 5.0;

fn surface(model: &Model, contact: &Contact, time_step: f64) -> Surface {
    model.surface(
        contact.colliders,
        contact.material_slots,
        contact.normal,
        automatic_damping_time(time_step),
    )
}

fn relative_velocity(velocities: [Spatial; 2], point: &ContactPoint) -> Vector {
    velocities[1].of_point(point.arms[1]) - velocities[0].of_point(point.arms[0])
}

/// `blocks` has a block for each of the contact's bodies that is dynamic.
#[inline]
pub(super) fn patch(context: &Context, contact: &Contact, blocks: [Option<u32>; 2]) -> Patch {
    let (normal, time_step) = (contact.normal, context.time_step);
    let surface = surface(context.model, contact, time_step);
    let coefficients = Coefficients::one_sided(surface.compliance, surface.damping_time, time_step);
    let regularization = coefficients.regularization;
    let bodies = contact.bodies.map(|slot| &context.bodies[slot as usize]);
    let is_soft = regularization > SOFTNESS * (bodies[0].inverse_mass + bodies[1].inverse_mass);
    let imposed = bodies.map(BodyState::imposed_velocity);
    let points = context.contacts.points[contact.points()].iter().map(|point| {
        let pressure = point.impulse.dot(normal).max(0.0);
        let grip = point.impulse.reject_from_normalized(normal);
        let whole = coefficients.one_sided_target(point.gap, pressure);
        // Overlap that the last impulse accounts for is a spring force. The rest is error, to be pushed out.
        let mut elastic = if is_soft { whole } else { whole.min(regularization * pressure) };
        let rebound = surface.restitution * point.impact.speed - point.impact.gain / 2.0;
        if surface.restitution > 0.0 && point.impact.speed > SLOWEST_IMPACT && rebound > 0.0 {
            elastic = elastic.max(rebound);
        }
        PatchPoint {
            arms: point.arms,
            // The tangent rows are u + T (lam - last lam) = 0: they give once under a new load, and do not creep.
            target: normal * elastic + grip * regularization - relative_velocity(imposed, point),
            recovery: (whole - elastic).max(0.0),
            regularization,
            impulse: normal * pressure + grip,
        }
    });
    Patch { blocks, normal, friction: surface.friction[0], points: points.collect() }
}

/// The impulse with which a direct island may push out of deep overlap: enough to lift its `mass`, and to drive
/// back controllers whose impulses sum to `driving`.
pub(super) fn strongest_recovery(mass: f64, driving: f64, time_step: f64) -> f64 {
    RECOVERY_MARGIN * (mass * STANDARD_GRAVITY * time_step + driving)
}

/// Bounds the force with which a direct contact pushes out of deep overlap.
///
/// Joints or other contacts may leave no way out. The push would then grow until it tore the joints open, and
/// fling the bodies as soon as one slipped free. So it gains only a limited impulse in each step, and fades as
/// it nears `strongest`. That makes the contact soft, so one that is still closing first just stops.
pub(super) fn limit_recovery(context: &Context, contact: &Contact, strongest: f64, patch: &mut Patch) {
    let velocities = contact.bodies.map(|slot| context.bodies[slot as usize].velocity);
    for (point, found) in patch.points.iter_mut().zip(&context.contacts.points[contact.points()]) {
        if found.gap >= -DEEP_OVERLAP {
            continue;
        }
        let is_closing =
            found.is_new || relative_velocity(velocities, found).dot(patch.normal) < -CLOSING_SPEED;
        point.recovery *=
            if is_closing { 0.0 } else { (1.0 - point.impulse.dot(patch.normal) / strongest).max(0.0) };
        let softness = point.recovery / strongest;
        point.regularization += softness;
        point.target += point.impulse * softness;
    }
}

/// After the solve: notes the rebound that each point which closed in this step owes in the next.
///
/// The step that closes a gap hides the impact speed, so it is worked out from the approach. With u0 and u1
/// the normal speeds at the start and after free motion, s^2 = ((u0 + u1) / 2)^2 + 2 g (u0 - u1) / h. The next
/// step's velocity is a mean over that step, so it is e s less half a step of the free acceleration.
pub(super) fn note_impacts(
    bodies: &[BodyState],
    time_step: f64,
    contact: &Contact,
    points: &mut [ContactPoint],
) {
    let bodies = contact.bodies.map(|slot| &bodies[slot as usize]);
    for point in points {
        let before = relative_velocity(bodies.map(|body| body.velocity), point).dot(contact.normal);
        let is_impact =
            point.impact.speed == 0.0 && before < -CLOSING_SPEED && point.impulse.dot(contact.normal) > 0.0;
        point.impact = Impact::default();
        if is_impact {
            let free = relative_velocity(bodies.map(|body| body.free_velocity), point).dot(contact.normal);
            let (mean, gain) = ((before + free) / 2.0, before - free);
            let speed = (mean * mean + 2.0 * point.gap.max(0.0) * gain / time_step).max(0.0).sqrt();
            point.impact = Impact { speed, gain, approach: -before };
        }
    }
}
