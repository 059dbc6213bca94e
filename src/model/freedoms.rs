//! Which axes of a joint are free.

use serde::{Deserialize, Serialize};

use crate::schema::{Axis, Error, JointKind, Result};

/// The free angles, by the index of their axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Turning {
    None,
    About(usize),
    /// About the first frame's axis, and then the second frame's.
    Cross(usize, usize),
    Any,
}

/// A bit for each free `Axis`. A joint without frames to hold together has only that of `Axis::Main`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Freedoms(u8);

impl Freedoms {
    /// `general` holds the bits of a general joint.
    pub fn new(kind: JointKind, general: u32) -> Self {
        use Axis::{AboutX, AboutY, AboutZ, Main, X, Y, Z};
        let free: &[Axis] = match kind {
            JointKind::Fixed | JointKind::General => &[],
            JointKind::Ball => &Axis::ANGULAR,
            JointKind::Hinge => &[AboutZ],
            JointKind::Slider => &[Z],
            JointKind::Cylindrical => &[Z, AboutZ],
            JointKind::Universal => &[AboutX, AboutY],
            JointKind::Planar => &[X, Y, AboutZ],
            JointKind::Wheel => &[Z, AboutY, AboutZ],
            JointKind::Distance | JointKind::Spring | JointKind::Rope | JointKind::Coupling => &[Main],
        };
        let freedoms = Self(free.iter().fold(general as u8, |bits, &axis| bits | 1 << axis as u8));
        if freedoms.turning() == Turning::Any { Self(freedoms.0 | 1 << Axis::Swing as u8) } else { freedoms }
    }

    #[inline(always)]
    pub fn is_free(self, axis: Axis) -> bool {
        self.0 >> axis as u8 & 1 == 1
    }

    #[inline(always)]
    pub fn is_held(self, axis: Axis) -> bool {
        !self.is_free(Axis::Main) && !self.is_free(axis) && !matches!(axis, Axis::Main | Axis::Swing)
    }

    pub fn free_axes(self) -> impl Iterator<Item = Axis> {
        Axis::ALL.into_iter().filter(move |&axis| self.is_free(axis))
    }

    #[inline(always)]
    pub fn turning(self) -> Turning {
        match [self.is_free(Axis::AboutX), self.is_free(Axis::AboutY), self.is_free(Axis::AboutZ)] {
            [false, false, false] => Turning::None,
            [true, false, false] => Turning::About(0),
            [false, true, false] => Turning::About(1),
            [false, false, true] => Turning::About(2),
            [true, true, false] => Turning::Cross(0, 1),
            [true, false, true] => Turning::Cross(2, 0),
            [false, true, true] => Turning::Cross(2, 1),
            [true, true, true] => Turning::Any,
        }
    }

    /// The axis, free or held, that a host means by `number`.
    pub fn resolve(self, kind: JointKind, number: u32) -> Result<Axis> {
        let axis = Axis::from_number(number)?;
        if self.is_free(axis) || self.is_held(axis) {
            Ok(axis)
        } else if axis != Axis::Main {
            Err(Error::invalid("axis", format!("is {number}, which this joint does not have")))
        } else if kind == JointKind::Wheel {
            Ok(Axis::AboutY)
        } else if self.0.count_ones() == 1 {
            Ok(Axis::ALL[self.0.trailing_zeros() as usize])
        } else {
            Err(Error::invalid("axis", "is the main one, but this joint has no single free axis"))
        }
    }
}

impl Axis {
    pub(crate) const LINEAR: [Self; 3] = [Self::X, Self::Y, Self::Z];
    pub(crate) const ANGULAR: [Self; 3] = [Self::AboutX, Self::AboutY, Self::AboutZ];

    /// For one of the six: 0, 1 or 2 for x, y or z.
    #[inline(always)]
    pub(crate) fn index(self) -> usize {
        (self as usize + 2) % 3
    }

    #[inline(always)]
    pub(crate) fn is_linear(self) -> bool {
        matches!(self, Self::X | Self::Y | Self::Z)
    }
}
