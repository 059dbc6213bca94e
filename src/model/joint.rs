//! A joint, its controllers, and what it carried in the last step.

use serde::{Deserialize, Serialize};

use super::{Body, JointFrames, Placement, Slot, Store};
use crate::math::{Spatial, Transform, Vector};
use crate::schema::{BodyId, Error, JointDesc, JointKind, MotorDesc, RangeDesc, Result};

/// Impulses on the second body. They warm-start the next step.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct JointImpulse {
    /// Of the held axes or the spring: in world axes, about the second frame's origin.
    pub held: Spatial,
    pub motor: f64,
    /// Of the low and the high stop. Neither is negative.
    pub stops: [f64; 2],
    /// All of these together, in the terms of `held`.
    pub total: Spatial,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Joint {
    pub kind: JointKind,
    /// None is the world.
    pub bodies: [Option<Slot>; 2],
    /// In the bodies' frames.
    pub frames: [Transform; 2],
    pub desc: JointDesc,
    pub motor: MotorDesc,
    pub range: RangeDesc,
    /// The free axis's coordinate after the last step, from which a hinge counts its whole turns.
    pub coordinate: f64,
    pub impulse: JointImpulse,
}

impl Joint {
    pub(super) fn new(desc: &JointDesc, kind: JointKind, bodies: [Option<Slot>; 2]) -> Self {
        Self {
            kind,
            bodies,
            frames: [desc.first_frame.into(), desc.second_frame.into()],
            desc: *desc,
            motor: MotorDesc { enabled: 0, ..MotorDesc::default() },
            range: RangeDesc { enabled: 0, ..RangeDesc::default() },
            coordinate: 0.0,
            impulse: JointImpulse::default(),
        }
    }

    pub fn has_free_axis(&self) -> bool {
        matches!(self.kind, JointKind::Hinge | JointKind::Slider)
    }

    pub fn check_axis(&self, axis: u32) -> Result<()> {
        if !self.has_free_axis() {
            Err(Error::invalid("axis", "does not exist: only a hinge or a slider has a free axis"))
        } else if axis != 0 {
            Err(Error::invalid("axis", format!("is {axis}, but this joint has only axis 0")))
        } else {
            Ok(())
        }
    }

    /// Whether this joint keeps these two bodies from colliding.
    pub(super) fn parts(&self, first: Slot, second: Slot) -> bool {
        self.kind != JointKind::Spring
            && self.desc.collide == 0
            && self.bodies.contains(&Some(first))
            && self.bodies.contains(&Some(second))
    }

    /// The two frames, from their bodies' centres of mass, in body axes.
    pub fn mounts(&self, bodies: &Store<BodyId, Body>) -> [Transform; 2] {
        [0, 1].map(|side| {
            let center = self.bodies[side].map_or(Vector::ZERO, |slot| bodies[slot].solid.center);
            self.frames[side].append_translation(-center)
        })
    }

    /// The joint at its bodies' present poses.
    pub fn present_frames(&self, bodies: &Store<BodyId, Body>) -> JointFrames {
        let placements =
            self.bodies.map(|slot| slot.map_or(Placement::WORLD, |slot| bodies[slot].placement()));
        JointFrames::new(self.kind, &self.mounts(bodies), placements)
    }
}
