//! A body in world axes, as the stages of one step read it.

use crate::math::{Matrix, Rotation, Spatial, Vector, turned};

/// Where a body's centre of mass is, and how the body is turned.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub center: Vector,
    pub rotation: Rotation,
}

impl Placement {
    pub const WORLD: Self = Self { center: Vector::ZERO, rotation: Rotation::IDENTITY };

    /// q (+) h v: the placement after moving at `velocity` for `time`.
    #[inline(always)]
    pub fn advanced(self, velocity: Spatial, time: f64) -> Self {
        Self {
            center: self.center + velocity.linear * time,
            rotation: turned(self.rotation, velocity.angular * time),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct BodyState {
    pub placement: Placement,
    /// At the start of the step.
    pub velocity: Spatial,
    /// At the end of the step, if no joint or contact acted.
    pub free_velocity: Spatial,
    /// Zero unless the body is dynamic and awake, as is `inverse_inertia`.
    pub inverse_mass: f64,
    pub inverse_inertia: Matrix,
}

impl BodyState {
    pub const WORLD: Self = Self {
        placement: Placement::WORLD,
        velocity: Spatial::ZERO,
        free_velocity: Spatial::ZERO,
        inverse_mass: 0.0,
        inverse_inertia: Matrix::ZERO,
    };

    /// The velocity that no row can change: all of a kinematic body's, and none of a dynamic one's.
    #[inline(always)]
    pub fn imposed_velocity(&self) -> Spatial {
        if self.is_dynamic() { Spatial::ZERO } else { self.free_velocity }
    }

    pub fn is_dynamic(&self) -> bool {
        self.inverse_mass > 0.0
    }
}
