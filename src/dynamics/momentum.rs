//! Gives a free island back the momentum that stabilising it took.
//!
//! Added inertia and the implicit method act on bodies from outside. Where the ground holds a machine, it takes
//! up the difference. Where nothing does, the difference is made good by a motion of the whole island as one
//! rigid body, which its joints do not feel.

use super::Context;
use super::member::Member;
use crate::linalg::Six;
use crate::math::{Matrix, Spatial, Vector, point_inertia};
use crate::model::Slot;

/// The three slices are by block.
pub(super) fn restore_momentum(
    context: &Context,
    bodies: &[Slot],
    members: &[Member],
    velocities: &mut [Six],
) {
    let center = |slot: Slot| {
        context.bodies[slot as usize].placement.center - context.bodies[bodies[0] as usize].placement.center
    };
    let mass: f64 = members.iter().map(|member| member.mass).sum();
    let middle =
        bodies.iter().zip(members).map(|(&slot, member)| center(slot) * member.mass).sum::<Vector>() / mass;
    let (mut lost, mut inertia) = (Spatial::ZERO, Matrix::ZERO);
    for ((&slot, member), &velocity) in bodies.iter().zip(members).zip(&*velocities) {
        let (arm, own) = (center(slot) - middle, member.momentum_lost(velocity.into()));
        lost += Spatial::new(own.linear, own.angular + arm.cross(own.linear));
        inertia += member.inertia + point_inertia(arm) * member.mass;
    }
    let motion = Spatial::new(lost.linear / mass, inertia.inverse() * lost.angular);
    if motion.is_finite() {
        for (&slot, velocity) in bodies.iter().zip(velocities) {
            *velocity = (Spatial::from(*velocity)
                + Spatial::new(motion.of_point(center(slot) - middle), motion.angular))
            .into();
        }
    }
}
