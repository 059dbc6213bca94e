//! A joint's violations, coordinates and their Jacobians, at any pose of its bodies.
//!
//! Each held row is g = e . d, where d is a deviation (a world vector that is zero when the joint holds) and
//! e is an axis that stays fixed while d is evaluated at other poses. Axes that turned with a body would
//! make the rows of a fast wheel depend on its spin.
//!
//! Below, a and b are the axes of the first and the second frame, and w is the second body's spin less the
//! first's. Every angle's rate is t . w for some t, so its Jacobian is the torques -t and t.

use super::{Freedoms, Placement, Turning};
use crate::math::{Matrix, Rotation, Spatial, Transform, Vector, wrap_angle};
use crate::schema::Axis;

/// The two frames of a joint, in the world.
#[derive(Clone, Copy, Debug)]
pub struct JointFrames {
    pub freedoms: Freedoms,
    /// From each body's centre of mass to its frame's origin.
    pub arms: [Vector; 2],
    pub rotations: [Rotation; 2],
    /// From the first origin to the second.
    pub apart: Vector,
    /// The part of `apart` along the free linear axes.
    travel: Vector,
    /// Each frame's axis of turning, if there are one or two free angles. Otherwise zero.
    pub pins: [Vector; 2],
}

/// How far a joint is from holding.
pub type Deviation = Spatial;

#[inline(always)]
fn torques(torque: Vector) -> [Spatial; 2] {
    [Spatial::new(Vector::ZERO, -torque), Spatial::new(Vector::ZERO, torque)]
}

/// A column of the rotation's matrix.
#[inline(always)]
fn column(Rotation { x, y, z, w }: Rotation, index: usize) -> Vector {
    match index {
        0 => Vector::new(0.5 - (y * y + z * z), x * y + w * z, x * z - w * y) * 2.0,
        1 => Vector::new(x * y - w * z, 0.5 - (x * x + z * z), y * z + w * x) * 2.0,
        _ => Vector::new(x * z + w * y, y * z - w * x, 0.5 - (x * x + y * y)) * 2.0,
    }
}

/// `rotation * vector - vector`
#[inline(always)]
fn displacement(rotation: Rotation, vector: Vector) -> Vector {
    let twice = rotation.xyz().cross(vector + vector);
    twice * rotation.w + rotation.xyz().cross(twice)
}

impl JointFrames {
    #[inline(always)]
    pub fn new(freedoms: Freedoms, mounts: &[Transform; 2], [first, second]: [Placement; 2]) -> Self {
        let arms = [first.rotation * mounts[0].translation, second.rotation * mounts[1].translation];
        let rotations = [first.rotation * mounts[0].rotation, second.rotation * mounts[1].rotation];
        Self::of(freedoms, arms, rotations, (second.center - first.center) + (arms[1] - arms[0]))
    }

    /// After each body has turned about its centre, and the second's centre has moved by `shift` more than the first's.
    #[inline(always)]
    pub fn moved(&self, turns: [Rotation; 2], shift: Vector) -> Self {
        let (first, second) = (displacement(turns[0], self.arms[0]), displacement(turns[1], self.arms[1]));
        let rotations = [turns[0] * self.rotations[0], turns[1] * self.rotations[1]];
        Self::of(
            self.freedoms,
            [self.arms[0] + first, self.arms[1] + second],
            rotations,
            self.apart + (shift + (second - first)),
        )
    }

    #[inline(always)]
    fn of(freedoms: Freedoms, arms: [Vector; 2], rotations: [Rotation; 2], apart: Vector) -> Self {
        let mut travel = Vector::ZERO;
        for axis in Axis::LINEAR {
            if freedoms.is_free(axis) {
                travel += apart.project_onto_normalized(column(rotations[0], axis.index()));
            }
        }
        let pins = match freedoms.turning() {
            Turning::About(index) => [column(rotations[0], index), column(rotations[1], index)],
            Turning::Cross(first, second) => [column(rotations[0], first), column(rotations[1], second)],
            Turning::None | Turning::Any => [Vector::ZERO; 2],
        };
        Self { freedoms, arms, rotations, apart, travel, pins }
    }

    #[inline(always)]
    pub fn axis(&self, side: usize, index: usize) -> Vector {
        column(self.rotations[side], index)
    }

    /// The rotation from the first frame to the second, in world axes, the short way round.
    #[inline(always)]
    fn relative_rotation(&self) -> Rotation {
        let rotation = self.rotations[1] * self.rotations[0].conjugate();
        if rotation.w < 0.0 { -rotation } else { rotation }
    }

    #[inline(always)]
    pub fn deviation(&self) -> Deviation {
        if self.freedoms.is_free(Axis::Main) {
            return Spatial::ZERO;
        }
        let angular = match self.freedoms.turning() {
            Turning::None => self.relative_rotation().xyz() * 2.0,
            Turning::About(_) => self.pins[0].cross(self.pins[1]),
            Turning::Cross(first, second) => self.across(first, second) * -self.pins[0].dot(self.pins[1]),
            Turning::Any => Vector::ZERO,
        };
        Spatial::new(self.apart - self.travel, angular)
    }

    /// Like `deviation`, but it keeps growing past a right angle, so an axis that is upside down does not hold.
    pub fn large_deviation(&self) -> Deviation {
        let mut deviation = self.deviation();
        if let Turning::About(index) = self.freedoms.turning() {
            let angle = libm::atan2(deviation.angular.length(), self.pins[0].dot(self.pins[1]));
            deviation.angular = deviation.angular.normalize_or(self.axis(0, (index + 1) % 3)) * angle;
        }
        deviation
    }

    /// The axis about which a joint with two free angles cannot turn.
    fn across(&self, first: usize, second: usize) -> Vector {
        self.pins[0].cross(self.pins[1]).normalize_or(self.axis(0, 3 - first - second))
    }

    /// The e of the three linear axes and of the three angular ones, whether they are held or not.
    #[inline(always)]
    pub fn directions(&self) -> [[Vector; 3]; 2] {
        let Matrix { x_axis, y_axis, z_axis } = Matrix::from_quat(self.rotations[0]);
        match self.freedoms.turning() {
            Turning::Cross(first, second) => [[x_axis, y_axis, z_axis], [self.across(first, second); 3]],
            _ => [[x_axis, y_axis, z_axis]; 2],
        }
    }

    /// Each held axis with its e, which is purely linear or purely angular.
    pub fn held_axes(&self) -> impl Iterator<Item = (Axis, Spatial)> {
        let [linear, angular] = self.directions();
        let linear =
            Axis::LINEAR.into_iter().zip(linear.map(|direction| Spatial::new(direction, Vector::ZERO)));
        let angular =
            Axis::ANGULAR.into_iter().zip(angular.map(|direction| Spatial::new(Vector::ZERO, direction)));
        linear.chain(angular).filter(|&(axis, _)| self.freedoms.is_held(axis))
    }

    /// The derivative of `direction . deviation` by each body's velocity, for a combination of `held_axes`.
    #[inline(always)]
    pub fn held_jacobian(&self, direction: Spatial) -> [Spatial; 2] {
        let (linear, angular) =
            (self.linear_jacobian(direction.linear), self.angular_jacobian(direction.angular));
        [linear[0] + angular[0], linear[1] + angular[1]]
    }

    #[inline(always)]
    pub fn linear_jacobian(&self, direction: Vector) -> [Spatial; 2] {
        [Spatial::at(self.lever_on_first(), -direction), Spatial::at(self.arms[1], direction)]
    }

    #[inline(always)]
    pub fn angular_jacobian(&self, direction: Vector) -> [Spatial; 2] {
        let [a, b] = self.pins;
        let [first, second] = match self.freedoms.turning() {
            Turning::About(_) => {
                let straight = direction * a.dot(b);
                [b * a.dot(direction) - straight, straight - a * b.dot(direction)]
            }
            Turning::Cross(first, second) => {
                return torques(a.cross(b) * direction.dot(self.across(first, second)));
            }
            Turning::Any => [Vector::ZERO; 2],
            Turning::None => {
                let rotation = self.relative_rotation();
                let skew = rotation.xyz().cross(direction);
                [skew - direction * rotation.w, skew + direction * rotation.w]
            }
        };
        [Spatial::new(Vector::ZERO, first), Spatial::new(Vector::ZERO, second)]
    }

    /// From the first body's centre of mass to where the joint's force acts on it.
    #[inline(always)]
    pub fn lever_on_first(&self) -> Vector {
        self.arms[0] + self.travel
    }

    /// Whether a free axis's coordinate is an angle that counts whole turns.
    #[inline(always)]
    pub fn winds(&self, axis: Axis) -> bool {
        axis == Axis::AboutZ
            || (matches!(axis, Axis::AboutX | Axis::AboutY) && self.freedoms.turning() != Turning::Any)
    }

    /// Of a free axis, with the whole turns that bring an angle nearest to `near`.
    #[inline]
    pub fn coordinate(&self, axis: Axis, near: f64) -> f64 {
        if axis == Axis::Main {
            return self.apart.length();
        } else if axis.is_linear() {
            return self.apart.dot(self.axis(0, axis.index()));
        } else if !self.winds(axis) {
            let swing = self.swing();
            return if axis == Axis::Swing {
                swing.angle
            } else {
                swing.stretch * swing.cross.dot(self.axis(0, axis.index()))
            };
        }
        // The angle of a unit vector about the axis `index` of a frame, from that frame's axis `from`.
        let bearing = |side: usize, index: usize, from: usize, vector: Vector| {
            let start = self.axis(side, from);
            libm::atan2(vector.dot(self.axis(side, index).cross(start)), vector.dot(start))
        };
        let angle = match self.freedoms.turning() {
            Turning::Cross(first, second) if axis.index() == first => bearing(0, first, second, self.pins[1]),
            Turning::Cross(first, second) => -bearing(1, second, first, self.pins[0]),
            _ => {
                let twist = self.rotations[0].conjugate() * self.rotations[1];
                2.0 * libm::atan2(twist.xyz()[axis.index()], twist.w)
            }
        };
        near + wrap_angle(angle - near)
    }

    /// The derivative of `coordinate` by each body's velocity. The floors guard a joint that is bent double.
    #[inline(always)]
    pub fn coordinate_jacobian(&self, axis: Axis) -> [Spatial; 2] {
        let along =
            |axis: Vector| [-Spatial::at(self.arms[0] + self.apart, axis), Spatial::at(self.arms[1], axis)];
        if axis == Axis::Main {
            return along(self.apart.normalize_or(self.axis(0, 2)));
        } else if axis.is_linear() {
            return along(self.axis(0, axis.index()));
        } else if axis == Axis::Swing {
            return torques(self.swing().cross.normalize_or(self.axis(0, 0)));
        } else if !self.winds(axis) {
            let (swing, a) = (self.swing(), self.axis(0, axis.index()));
            let turned = self.axis(1, 2).cross(a.cross(self.axis(0, 2)));
            return torques(turned * swing.stretch + swing.cross * (swing.stretch_rate * swing.cross.dot(a)));
        }
        torques(if let Turning::Cross(first, _) = self.freedoms.turning() {
            let [a, b] = self.pins;
            let (own, other) = if axis.index() == first { (a, b) } else { (b, a) };
            (own - other * a.dot(b)) / (1.0 - a.dot(b) * a.dot(b)).max(0.01)
        } else {
            let (a, b) = (self.axis(0, axis.index()), self.axis(1, axis.index()));
            (a + b) * (1.0 / (1.0 + a.dot(b)).max(0.01))
        })
    }

    fn swing(&self) -> Swing {
        let (a, b) = (self.axis(0, 2), self.axis(1, 2));
        let (cross, cosine) = (a.cross(b), a.dot(b));
        let angle = libm::atan2(cross.length(), cosine);
        if angle < 1e-3 {
            return Swing { angle, cross, stretch: 1.0 + angle * angle / 6.0, stretch_rate: 1.0 / 3.0 };
        }
        let sine = cross.length().max(1e-3 * angle / 2.0);
        Swing {
            angle,
            cross,
            stretch: angle / sine,
            stretch_rate: (sine - angle * cosine) / (sine * sine * sine),
        }
    }
}

/// The shortest rotation from the first frame's z to the second's. As a rotation vector it is `stretch * cross`.
struct Swing {
    angle: f64,
    /// a_z x b_z
    cross: Vector,
    /// angle / sin(angle)
    stretch: f64,
    /// The derivative of `stretch` by the angle, over sin(angle).
    stretch_rate: f64,
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::math::strategies::{pose, vector};
    use crate::schema::JointKind;

    /// The 64 cases of the one joint, and a distance.
    fn freedoms() -> impl Strategy<Value = Freedoms> {
        (0..=64_u32).prop_map(|bits| match bits {
            64 => Freedoms::new(JointKind::Distance, 0),
            _ => Freedoms::new(JointKind::General, bits << 1),
        })
    }

    /// The second frame in the first, where each free angle is that part of `angles`.
    fn turned_by(freedoms: Freedoms, angles: Vector) -> Transform {
        let about = |index: usize| Transform::rotation(Vector::AXES[index] * angles[index]);
        match freedoms.turning() {
            Turning::None => Transform::IDENTITY,
            Turning::About(index) => about(index),
            Turning::Cross(first, second) => about(first) * about(second),
            Turning::Any => Transform::rotation(angles.with_z(0.0)) * about(2),
        }
    }

    fn placements(first: Transform, mounts: &[Transform; 2], relative: Transform) -> [Placement; 2] {
        [first, first * mounts[0] * relative * mounts[1].inverse()]
            .map(|pose| Placement { center: pose.translation, rotation: pose.rotation })
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(2000))]

        /// The joint is visibly open, so that terms which vanish on a closed one are checked too.
        #[test]
        fn jacobians_match_finite_differences(
            freedoms in freedoms(),
            first in pose(3.0, 3.0),
            mounts in [pose(2.0, 3.0), pose(2.0, 3.0)],
            error in pose(0.5, 0.3),
            angles in vector(1.6),
            velocities in [(vector(1.0), vector(1.0)), (vector(1.0), vector(1.0))],
        ) {
            let bodies = placements(first, &mounts, error * turned_by(freedoms, angles));
            let velocities = velocities.map(|(linear, angular)| Spatial::new(linear, angular));
            let at = |time: f64| JointFrames::new(freedoms, &mounts, [0, 1].map(|i| bodies[i].advanced(velocities[i], time)));
            let rate = |jacobian: [Spatial; 2]| jacobian[0].dot(velocities[0]) + jacobian[1].dot(velocities[1]);
            let (now, step) = (at(0.0), 1e-6);
            for (_, direction) in now.held_axes() {
                let difference = direction.dot(at(step).deviation() - at(-step).deviation()) / (2.0 * step);
                prop_assert!((difference - rate(now.held_jacobian(direction))).abs() < 1e-7);
            }
            let turns = velocities.map(|velocity| crate::math::turn(velocity.angular * 0.3));
            let error = now.moved(turns, (velocities[1].linear - velocities[0].linear) * 0.3).deviation() - at(0.3).deviation();
            prop_assert!(error.dot(error) < 1e-20);
            for axis in freedoms.free_axes() {
                let near = now.coordinate(axis, 0.0);
                let difference = (at(step).coordinate(axis, near) - at(-step).coordinate(axis, near)) / (2.0 * step);
                prop_assert!((difference - rate(now.coordinate_jacobian(axis))).abs() < 1e-6, "{axis:?}");
            }
        }

        #[test]
        fn free_angles_read_back_and_violate_nothing(
            freedoms in freedoms(),
            first in pose(3.0, 3.0),
            mounts in [pose(2.0, 3.0), pose(2.0, 3.0)],
            angles in vector(2.0),
        ) {
            let frames = JointFrames::new(freedoms, &mounts, placements(first, &mounts, turned_by(freedoms, angles)));
            prop_assert!(frames.deviation().dot(frames.deviation()) < 1e-24);
            for axis in freedoms.free_axes().filter(|axis| (Axis::AboutX..=Axis::AboutZ).contains(axis)) {
                prop_assert!((frames.coordinate(axis, 0.0) - angles[axis.index()]).abs() < 1e-9);
            }
        }
    }
}
