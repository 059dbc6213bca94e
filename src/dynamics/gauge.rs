//! One joint's geometry during a step: now, and where given velocities would take it.

use super::Context;
use crate::linalg::Six;
use crate::math::{Spatial, Transform};
use crate::model::{BodyState, Deviation, JointFrames, Placement, Slot, Turning};
use crate::schema::Axis;

/// In rad a step. Beyond it the curvature of a spinning joint is mostly aliasing, which would brake it.
const FASTEST_CURVED_TURN: f64 = 1.5;

pub(super) struct Gauge {
    pub joint: Slot,
    pub blocks: [Option<u32>; 2],
    /// Where the Jacobians are taken.
    pub frames: JointFrames,
    /// At the start of the step.
    pub deviation: Deviation,
    /// The latest impulse on the second body, about the second frame's origin.
    pub load: Spatial,
    mounts: [Transform; 2],
    placements: [Placement; 2],
    /// Of each side that has no block.
    pub imposed: [Spatial; 2],
    /// The bodies' displacements that it looks at, and the frames after them, unless it is too fast for that.
    moves: [Spatial; 2],
    moved: Option<JointFrames>,
}

impl Gauge {
    pub fn new(context: &Context, slot: Slot) -> Self {
        let joint = &context.model.joints[slot];
        let bodies = context.ends(slot);
        let (mounts, placements) =
            (joint.mounts(&context.model.bodies), [bodies[0].placement, bodies[1].placement]);
        let frames = JointFrames::new(joint.freedoms, &mounts, placements);
        let turn = (bodies[1].velocity.angular - bodies[0].velocity.angular).length() * context.time_step;
        let is_spinning = matches!(joint.freedoms.turning(), Turning::About(_) | Turning::Cross(..))
            && turn > FASTEST_CURVED_TURN;
        Self {
            joint: slot,
            blocks: joint.bodies.map(|body| context.roles[body? as usize].block()),
            frames,
            deviation: frames.deviation(),
            load: Spatial::ZERO,
            mounts,
            placements,
            imposed: bodies.map(BodyState::imposed_velocity),
            moves: [Spatial::ZERO; 2],
            moved: (!is_spinning).then_some(frames),
        }
    }

    /// Its bodies' velocities, from those of the blocks.
    pub fn trial(&self, velocities: &[Six]) -> [Spatial; 2] {
        let velocity = |side: usize| {
            self.blocks[side].map_or(self.imposed[side], |block| velocities[block as usize].into())
        };
        [velocity(0), velocity(1)]
    }

    /// `velocities` is by block.
    pub fn look_ahead(&mut self, velocities: &[Six], time_step: f64) {
        let [first, second] = self.trial(velocities);
        self.moves = [first * time_step, second * time_step];
        if let Some(moved) = &mut self.moved {
            let placements = [
                self.placements[0].advanced(first, time_step),
                self.placements[1].advanced(second, time_step),
            ];
            *moved = JointFrames::new(moved.freedoms, &self.mounts, placements);
        }
    }

    /// Takes later Jacobians where it looks, for the implicit method.
    pub fn linearize_there(&mut self) {
        self.frames = self.moved.unwrap_or(self.frames);
    }

    fn first_order(&self, jacobian: [Spatial; 2]) -> f64 {
        jacobian[0].dot(self.moves[0]) + jacobian[1].dot(self.moves[1])
    }

    /// From the start of the step to where it looks.
    pub fn deviation_change(&self) -> Deviation {
        match &self.moved {
            Some(moved) => moved.deviation() - self.deviation,
            None => self.frames.held_axes().fold(Spatial::ZERO, |sum, (_, direction)| {
                sum + direction * self.first_order(self.frames.held_jacobian(direction))
            }),
        }
    }

    /// Likewise, for a free axis that starts at `start`.
    pub fn coordinate_change(&self, axis: Axis, start: f64, jacobian: [Spatial; 2]) -> f64 {
        let estimate = self.first_order(jacobian);
        self.moved.as_ref().map_or(estimate, |moved| moved.coordinate(axis, start + estimate) - start)
    }
}

/// The parts of a Jacobian that are on blocks.
pub(super) fn on_blocks(
    blocks: [Option<u32>; 2],
    jacobian: [Spatial; 2],
    ratio: f64,
) -> impl Iterator<Item = (u32, Six)> {
    (0..2).filter_map(move |side| Some((blocks[side]?, (jacobian[side] * ratio).into())))
}
