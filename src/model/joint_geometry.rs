//! A joint's violation and Jacobian, at any pose of its bodies.
//!
//! Each held row is g = e . d, where d is a deviation (a world vector that is zero when the joint holds) and
//! e is an axis that stays fixed while d is evaluated at other poses. Axes that turned with a body would
//! make the rows of a fast wheel depend on its spin.

use arrayvec::ArrayVec;

use super::Placement;
use crate::math::{Rotation, Spatial, Transform, Vector, wrap_angle};
use crate::schema::JointKind;

/// The two frames of a joint, in the world.
#[derive(Clone, Copy, Debug)]
pub struct JointFrames {
    kind: JointKind,
    /// From each body's centre of mass to its frame's origin.
    pub arms: [Vector; 2],
    rotations: [Rotation; 2],
    /// Each frame's z.
    pub axes: [Vector; 2],
    /// From the first origin to the second.
    apart: Vector,
}

/// How far a joint is from holding.
pub type Deviation = Spatial;

impl JointFrames {
    pub fn new(kind: JointKind, mounts: &[Transform; 2], bodies: [Placement; 2]) -> Self {
        let arms = [0, 1].map(|side| bodies[side].rotation * mounts[side].translation);
        let rotations = [0, 1].map(|side| bodies[side].rotation * mounts[side].rotation);
        let apart = (bodies[1].center - bodies[0].center) + (arms[1] - arms[0]);
        Self { kind, arms, rotations, axes: rotations.map(|rotation| rotation * Vector::Z), apart }
    }

    /// The rotation from the first frame to the second, in world axes, the short way round.
    fn relative_rotation(&self) -> Rotation {
        let rotation = self.rotations[1] * self.rotations[0].conjugate();
        if rotation.w < 0.0 { -rotation } else { rotation }
    }

    pub fn deviation(&self) -> Deviation {
        let turn = || self.relative_rotation().xyz() * 2.0;
        match self.kind {
            JointKind::Fixed => Spatial::new(self.apart, turn()),
            JointKind::Ball => Spatial::new(self.apart, Vector::ZERO),
            JointKind::Hinge => Spatial::new(self.apart, self.axes[0].cross(self.axes[1])),
            JointKind::Slider => Spatial::new(self.apart.reject_from_normalized(self.axes[0]), turn()),
            JointKind::Spring => Spatial::ZERO,
        }
    }

    /// The axis e of each held row, as a purely linear or purely angular vector.
    pub fn held_axes(&self) -> ArrayVec<Spatial, 6> {
        let (linear, angular) = match self.kind {
            JointKind::Fixed => (3, 3),
            JointKind::Ball => (3, 0),
            JointKind::Hinge => (3, 2),
            JointKind::Slider => (2, 3),
            JointKind::Spring => (0, 0),
        };
        let x = self.rotations[0] * Vector::X;
        let axes = [x, self.axes[0].cross(x), self.axes[0]];
        let linear = axes[..linear].iter().map(|&axis| Spatial::new(axis, Vector::ZERO));
        linear.chain(axes[..angular].iter().map(|&axis| Spatial::new(Vector::ZERO, axis))).collect()
    }

    /// The derivative of `axis . deviation` by each body's velocity, for one of `held_axes`.
    pub fn held_jacobian(&self, axis: Spatial) -> [Spatial; 2] {
        if axis.linear != Vector::ZERO {
            return [
                -Spatial::at(self.lever_on_first(), axis.linear),
                Spatial::at(self.arms[1], axis.linear),
            ];
        }
        let (axis, [first, second]) = (axis.angular, self.axes);
        let torques = if self.kind == JointKind::Hinge {
            [first.cross(second.cross(axis)), second.cross(axis.cross(first))]
        } else {
            let rotation = self.relative_rotation();
            let skew = rotation.xyz().cross(axis);
            [skew - axis * rotation.w, skew + axis * rotation.w]
        };
        torques.map(|torque| Spatial::new(Vector::ZERO, torque))
    }

    /// From the first body's centre of mass to where the held axes' force acts on it.
    pub fn lever_on_first(&self) -> Vector {
        match self.kind {
            JointKind::Slider => self.arms[0] + self.apart.project_onto_normalized(self.axes[0]),
            _ => self.arms[0],
        }
    }

    /// A slider's travel, a spring's length, or a hinge's angle, with the whole turns that bring it
    /// nearest to `near`. Zero for other joints.
    pub fn coordinate(&self, near: f64) -> f64 {
        match self.kind {
            JointKind::Hinge => {
                let twist = self.rotations[0].conjugate() * self.rotations[1];
                near + wrap_angle(2.0 * libm::atan2(twist.z, twist.w) - near)
            }
            JointKind::Slider => self.apart.dot(self.axes[0]),
            JointKind::Spring => self.apart.length(),
            JointKind::Fixed | JointKind::Ball => 0.0,
        }
    }

    /// The derivative of `coordinate` by each body's velocity.
    pub fn coordinate_jacobian(&self) -> [Spatial; 2] {
        let along =
            |axis: Vector| [-Spatial::at(self.arms[0] + self.apart, axis), Spatial::at(self.arms[1], axis)];
        match self.kind {
            JointKind::Hinge => {
                // The twist's rate is (z1 + z2) . (w2 - w1) / (1 + z1 . z2). The floor guards a joint bent double.
                let [first, second] = self.axes;
                let torque =
                    Spatial::new(Vector::ZERO, (first + second) / (1.0 + first.dot(second)).max(0.5));
                [-torque, torque]
            }
            JointKind::Slider => along(self.axes[0]),
            JointKind::Spring => along(self.apart.normalize_or(self.axes[0])),
            JointKind::Fixed | JointKind::Ball => [Spatial::ZERO; 2],
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::math::strategies::{pose, vector};

    proptest! {
        /// The joint is visibly open, so that terms which vanish on a closed one are checked too.
        #[test]
        fn jacobians_match_finite_differences(
            kind in prop::sample::select(&[
                JointKind::Fixed, JointKind::Ball, JointKind::Hinge, JointKind::Slider, JointKind::Spring,
            ][..]),
            first in pose(3.0, 3.0),
            mounts in [pose(2.0, 3.0), pose(2.0, 3.0)],
            error in pose(0.5, 0.3),
            twist in -2.0..2.0,
            velocities in [(vector(1.0), vector(1.0)), (vector(1.0), vector(1.0))],
        ) {
            let twist = Transform::rotation(Vector::Z * if kind == JointKind::Hinge { twist } else { 0.0 });
            let second = first * mounts[0] * error * twist * mounts[1].inverse();
            let bodies = [first, second].map(|pose| Placement { center: pose.translation, rotation: pose.rotation });
            let velocities = velocities.map(|(linear, angular)| Spatial::new(linear, angular));
            let at = |time: f64| JointFrames::new(kind, &mounts, [0, 1].map(|i| bodies[i].advanced(velocities[i], time)));
            let rate = |jacobian: [Spatial; 2]| jacobian[0].dot(velocities[0]) + jacobian[1].dot(velocities[1]);
            let (now, step) = (at(0.0), 1e-6);
            for axis in now.held_axes() {
                let difference = axis.dot(at(step).deviation() - at(-step).deviation()) / (2.0 * step);
                prop_assert!((difference - rate(now.held_jacobian(axis))).abs() < 1e-7);
            }
            let near = now.coordinate(0.0);
            let difference = (at(step).coordinate(near) - at(-step).coordinate(near)) / (2.0 * step);
            prop_assert!((difference - rate(now.coordinate_jacobian())).abs() < 1e-6);
        }
    }
}
