//! A joint or a coupling, and what it carried in the last step.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::listing::Listing;
use super::{Body, Deviation, FreeAxis, Freedoms, JointFrames, Placement, Slot, Store};
use crate::exec::prefetch;
use crate::math::{Rotation, Spatial, Transform, Vector};
use crate::schema::{Axis, AxisDesc, BodyId, Error, JointDesc, JointKind, Result};

/// In m/s. A faster change of length is a jump to a new one, not a winch.
const FASTEST_WINCH: f64 = 20.0;

/// Impulses on the second body: in world axes, about the second frame's origin.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct JointImpulse {
    /// Of the held axes. It warm-starts the next step.
    pub held: Spatial,
    /// With those of the free axes.
    pub total: Spatial,
    /// Of the second frame, when they acted.
    pub rotation: Rotation,
}

/// `ratio` times the coordinate of a joint's free axis.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Term {
    pub joint: Slot,
    /// In `Joint::axes`.
    pub place: usize,
    pub ratio: f64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Joint {
    pub kind: JointKind,
    pub freedoms: Freedoms,
    /// None is the world. A coupling has neither.
    pub bodies: [Option<Slot>; 2],
    pub desc: JointDesc,
    pub axes: SmallVec<[FreeAxis; 1]>,
    /// The held axes that do not give as the rest do.
    pub held_axes: Vec<(Axis, AxisDesc)>,
    /// A coupling's.
    pub terms: Vec<Term>,
    /// The couplings that have a term on this joint.
    pub couplings: Vec<Slot>,
    pub impulse: JointImpulse,
    /// The change of the deviation in the last step. Working it out from the velocities instead would turn
    /// those that the host sets into gaps, which redundant joints would fight over.
    pub drift: Deviation,
    /// The `rest_length` that the last step had.
    pub last_length: f64,
    /// By side.
    #[serde(skip)]
    pub(super) listings: [Listing; 2],
}

impl Joint {
    pub(super) fn new(desc: &JointDesc, kind: JointKind, bodies: [Option<Slot>; 2]) -> Self {
        let freedoms = Freedoms::new(kind, desc.free_axes);
        let axes = freedoms.free_axes().map(|axis| {
            let has_own_row = axis == Axis::Main || (kind, axis) == (JointKind::Wheel, Axis::Z);
            FreeAxis { axis, turned: 0.0, coupling_impulse: 0.0, controls: has_own_row.then(Box::default) }
        });
        Self {
            kind,
            freedoms,
            bodies,
            desc: *desc,
            axes: axes.collect(),
            held_axes: Vec::new(),
            terms: Vec::new(),
            couplings: Vec::new(),
            impulse: JointImpulse::default(),
            drift: Deviation::ZERO,
            last_length: desc.rest_length,
            listings: Default::default(),
        }
    }

    pub fn is_enabled(&self) -> bool {
        self.desc.enabled == 1
    }

    pub fn is_coupling(&self) -> bool {
        self.kind == JointKind::Coupling
    }

    #[inline(always)]
    pub fn prefetch_controls(&self) {
        self.axes.iter().flat_map(|axis| axis.controls.as_deref()).for_each(|controls| prefetch(controls));
    }

    /// The place in `axes` of the free axis that a host means by `number`.
    pub fn place_of(&self, number: u32) -> Result<usize> {
        let axis = self.freedoms.resolve(self.kind, number)?;
        let place = self.axes.iter().position(|free| free.axis == axis);
        place.ok_or_else(|| {
            Error::invalid("axis", format!("is {number}, which this joint holds: it is not free"))
        })
    }

    /// The change of a rod's or a rope's length that the next step is to follow, as it would a winch.
    #[inline]
    pub fn reeled(&self, time_step: f64) -> f64 {
        let change = self.desc.rest_length - self.last_length;
        let is_winch = matches!(self.kind, JointKind::Distance | JointKind::Rope)
            && change.abs() <= FASTEST_WINCH * time_step;
        if is_winch { change } else { 0.0 }
    }

    #[inline]
    pub fn held_axis(&self, axis: Axis) -> Option<&AxisDesc> {
        self.held_axes.iter().find(|(own, _)| *own == axis).map(|(_, desc)| desc)
    }

    /// Whether this joint keeps these two bodies from colliding.
    pub(super) fn parts(&self, first: Slot, second: Slot) -> bool {
        self.is_enabled()
            && !matches!(self.kind, JointKind::Spring | JointKind::Rope)
            && self.desc.collide == 0
            && self.bodies.contains(&Some(first))
            && self.bodies.contains(&Some(second))
    }

    /// The two frames, from their bodies' centres of mass, in body axes.
    #[inline(always)]
    pub fn mounts(&self, bodies: &Store<BodyId, Body>) -> [Transform; 2] {
        let offset = |side: usize| self.bodies[side].map_or(Vector::ZERO, |slot| -bodies[slot].solid.center);
        [
            Transform::from(self.desc.first_frame).append_translation(offset(0)),
            Transform::from(self.desc.second_frame).append_translation(offset(1)),
        ]
    }

    /// The joint at its bodies' present poses.
    #[inline]
    pub fn present_frames(&self, bodies: &Store<BodyId, Body>) -> JointFrames {
        let placement = |slot: Option<Slot>| slot.map_or(Placement::WORLD, |slot| bodies[slot].placement());
        JointFrames::new(
            self.freedoms,
            &self.mounts(bodies),
            [placement(self.bodies[0]), placement(self.bodies[1])],
        )
    }

    /// Of a free axis, from the bodies' velocities.
    #[inline(always)]
    pub fn speed(&self, frames: &JointFrames, axis: Axis, bodies: &Store<BodyId, Body>) -> f64 {
        let [first, second] = frames.coordinate_jacobian(axis);
        let velocity = |side: usize| self.bodies[side].map_or(Spatial::ZERO, |slot| bodies[slot].velocity);
        first.dot(velocity(0)) + second.dot(velocity(1))
    }

    /// Counts the whole turns up to `frames`, which the bodies reached by moving at their velocities for `time`.
    #[inline]
    pub fn follow_turns(&mut self, frames: &JointFrames, bodies: &Store<BodyId, Body>, time: f64) {
        for place in 0..self.axes.len() {
            let FreeAxis { axis, turned, .. } = self.axes[place];
            if frames.winds(axis) {
                self.axes[place].turned =
                    frames.coordinate(axis, turned + time * self.speed(frames, axis, bodies));
            }
        }
    }

    /// As `JointState` describes it.
    #[inline(always)]
    pub fn gap(&self, frames: &JointFrames) -> f64 {
        let stretch = || frames.coordinate(Axis::Main, 0.0) - self.desc.rest_length;
        match self.kind {
            JointKind::Distance => stretch().abs(),
            JointKind::Rope => stretch().max(0.0),
            _ => frames.deviation().linear.length(),
        }
    }

    /// Scaling by zero would keep a NaN, and every later solve would fail on it.
    pub fn forget_impulses(&mut self) {
        self.drift = Deviation::ZERO;
        self.impulse = JointImpulse { held: Spatial::ZERO, total: Spatial::ZERO, ..self.impulse };
        for axis in &mut self.axes {
            axis.coupling_impulse = 0.0;
            if let Some(controls) = &mut axis.controls {
                (controls.impulses, controls.travel) = Default::default();
            }
        }
    }

    /// With all else that is in proportion to the time step.
    pub fn scale_impulses(&mut self, ratio: f64) {
        self.drift = self.drift * ratio;
        self.impulse = JointImpulse {
            held: self.impulse.held * ratio,
            total: self.impulse.total * ratio,
            ..self.impulse
        };
        for axis in &mut self.axes {
            axis.coupling_impulse *= ratio;
            if let Some(controls) = &mut axis.controls {
                controls.impulses.scale(ratio);
                controls.travel = controls.travel.map(|travel| travel * ratio);
            }
        }
    }
}
