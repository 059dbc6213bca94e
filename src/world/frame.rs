//! What a host saw of one step, and a world that shows it again without simulating.
//!
//! `Frame` is part of a recording's format, and changes only with its number.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::World;
use crate::math::Spatial;
use crate::model::{Slot, is_pose, is_velocity};
use crate::schema::{
    AxisState, BodyId, BodyPoint, BreakEvent, ContactEvent, ContactTotal, Contents, Error, InertialState,
    JointId, JointState, Motion, Pose, Result, Vec3,
};

#[derive(Default, Serialize, Deserialize)]
pub struct Frame {
    poses: Vec<(Slot, Pose)>,
    breaks: Vec<BreakEvent>,
    /// Without it the next three are empty.
    has_readings: bool,
    /// For each of `poses`.
    velocities: Vec<[Vec3; 2]>,
    bodies: Vec<(Slot, BodyReadings)>,
    joints: Vec<(Slot, JointReadings)>,
    events: Vec<ContactEvent>,
}

impl Frame {
    fn velocity(&self, index: usize) -> Spatial {
        let [linear, angular] = self.velocities.get(index).copied().unwrap_or_default();
        Spatial::new(linear.into(), angular.into())
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct BodyReadings {
    /// At the centre of mass.
    pub inertial: InertialState,
    pub contacts: ContactTotal,
}

#[derive(Serialize, Deserialize)]
pub(super) struct JointReadings {
    pub state: JointState,
    /// Of its free axes, in order.
    pub axes: Vec<AxisState>,
}

/// The latest recorded readings, by the bits of their object's id. They stand in for those of the model.
#[derive(Default)]
pub(super) struct Shown {
    bodies: BTreeMap<u64, BodyReadings>,
    joints: BTreeMap<u64, JointReadings>,
}

impl World {
    /// Of the bodies that took part in the step just taken. `contents` has `Contents` bits.
    pub fn frame_of_step(&self, contents: u32) -> Frame {
        Frame {
            breaks: self.report.breaks.clone(),
            events: if Contents::Events.is_in(contents) { self.events().to_vec() } else { Vec::new() },
            ..self.frame(self.dynamics.awake_bodies(), contents)
        }
    }

    pub fn frame_of_all(&self, contents: u32) -> Frame {
        self.frame(&self.model().bodies.iter().map(|(slot, _)| slot).collect::<Vec<_>>(), contents)
    }

    fn frame(&self, bodies: &[Slot], contents: u32) -> Frame {
        let model = self.model();
        let poses = bodies.iter().map(|&slot| (slot, model.bodies[slot].pose.into())).collect();
        if !Contents::Readings.is_in(contents) {
            return Frame { poses, ..Frame::default() };
        }
        let velocities = bodies.iter().map(|&slot| model.bodies[slot].velocity);
        let jointed = bodies.iter().filter(|&&slot| !model.bodies[slot].joints.is_empty());
        Frame {
            poses,
            has_readings: true,
            velocities: velocities.map(|own| [own.linear.into(), own.angular.into()]).collect(),
            bodies: jointed.filter_map(|&slot| Some((slot, self.body_readings(slot).ok()?))).collect(),
            joints: Vec::from_iter(
                self.joints_of(bodies)
                    .into_iter()
                    .filter_map(|slot| Some((slot, self.joint_readings(slot).ok()?))),
            ),
            ..Frame::default()
        }
    }

    /// With their couplings.
    fn joints_of(&self, bodies: &[Slot]) -> Vec<Slot> {
        let model = self.model();
        let joints = bodies.iter().flat_map(|&slot| &model.bodies[slot].joints);
        let mut joints: Vec<Slot> =
            joints.flat_map(|slot| model.joints[*slot].couplings.iter().chain([slot])).copied().collect();
        joints.sort_unstable();
        joints.dedup();
        joints
    }

    fn body_readings(&self, slot: Slot) -> Result<BodyReadings> {
        let (body, point) = (self.model().bodies.id(slot), self.model().bodies[slot].solid.center.into());
        Ok(BodyReadings {
            inertial: self.inertial_state(BodyPoint { body, point })?,
            contacts: self.contact_total(body, BodyId::default())?,
        })
    }

    fn joint_readings(&self, slot: Slot) -> Result<JointReadings> {
        let id = self.model().joints.id(slot);
        let axes = self.model().joints[slot].axes.iter().map(|own| self.axis_state(id, own.axis as u32));
        Ok(JointReadings { state: self.joint_state(id)?, axes: axes.collect::<Result<_>>()? })
    }

    pub(super) fn shown_body(&self, id: BodyId) -> Option<&BodyReadings> {
        self.history.shown.as_ref()?.bodies.get(&id.bits)
    }

    pub(super) fn shown_joint(&self, bits: u64) -> Option<&JointReadings> {
        self.history.shown.as_ref()?.joints.get(&bits)
    }

    /// In place of a step, of which only the scheduled actions and the clock are the world's own.
    pub fn show_step(&mut self, mut frame: Frame) -> Result<()> {
        self.start_showing(&frame)?;
        self.queries.note_any_change();
        self.report = self.begin_step();
        for event in &frame.breaks {
            if let Ok(slot) = self.state.model.joints.locate(event.joint) {
                self.state.model.switch_joint(slot, false);
            }
        }
        self.report.breaks = std::mem::take(&mut frame.breaks);
        self.state.events.show(std::mem::take(&mut frame.events));
        self.state.model.changes.edited.clear();
        self.show(frame)
    }

    pub fn show(&mut self, frame: Frame) -> Result<()> {
        self.start_showing(&frame)?;
        self.queries.note_any_change();
        let model = &mut self.state.model;
        let moved: Vec<Slot> = frame.poses.iter().map(|&(slot, _)| slot).collect();
        for (index, &(slot, pose)) in frame.poses.iter().enumerate() {
            let body = &mut model.bodies[slot];
            body.pose = pose.into();
            body.velocity = if body.motion == Motion::Static { Spatial::ZERO } else { frame.velocity(index) };
            body.set_orders(Spatial::ZERO, None);
            model.touch_colliders(slot);
        }
        self.joints_of(&moved).into_iter().for_each(|slot| self.state.model.follow_turns(slot));
        self.keep_readings(frame);
        Ok(())
    }

    fn keep_readings(&mut self, frame: Frame) {
        let (model, shown) = (&self.state.model, self.history.shown.get_or_insert_default());
        // No frame speaks of these again.
        let moves = |slot: Slot| model.bodies[slot].motion != Motion::Static;
        shown.bodies.retain(|&bits, _| {
            model
                .bodies
                .locate(BodyId { bits })
                .is_ok_and(|slot| moves(slot) && !model.bodies[slot].joints.is_empty())
        });
        shown.joints.retain(|&bits, _| {
            model.joints.resolve(JointId { bits }).is_ok_and(|joint| model.tied_bodies(joint).any(moves))
        });
        shown.bodies.extend(frame.bodies.into_iter().map(|(slot, own)| (model.bodies.id(slot).bits, own)));
        shown.joints.extend(frame.joints.into_iter().map(|(slot, own)| (model.joints.id(slot).bits, own)));
    }

    /// Checks `frame`. Before the first, it drops what only simulating could keep true.
    fn start_showing(&mut self, frame: &Frame) -> Result<()> {
        let model = self.model();
        let mut bodies = frame.poses.iter().map(|own| own.0).chain(frame.bodies.iter().map(|own| own.0));
        if !(bodies.all(|slot| model.bodies.get(slot).is_some())
            && frame.joints.iter().all(|&(slot, _)| model.joints.get(slot).is_some())
            && frame.poses.iter().all(|own| is_pose(&own.1.into()))
            && (0..frame.poses.len()).all(|index| is_velocity(frame.velocity(index))))
        {
            return Err(Error::invalid("a frame", "does not fit the world"));
        }
        if self.history.shown.is_some() {
            return Ok(());
        }
        // No frame has the readings of what sleeps now.
        self.keep_readings(self.frame_of_all(if frame.has_readings { Contents::Readings as u32 } else { 0 }));
        let super::State { model, contacts, sleepers, events, .. } = &mut self.state;
        sleepers.mark_all(model);
        sleepers.wake_marked(model, contacts);
        (*contacts, *events, self.contact_index) = Default::default();
        model.bodies.iter_mut().for_each(|(_, body)| body.sensed = None);
        model.joints.iter_mut().for_each(|(_, joint)| joint.forget_impulses());
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::io::scene;
    use crate::schema::WorldDesc;

    #[test]
    fn a_forged_frame_gives_no_body_a_velocity_that_it_cannot_have() {
        let mut world = World::new(WorldDesc::default()).unwrap();
        scene::load(&mut world, include_bytes!("../../tests/api/stage.json"), &Default::default()).unwrap();
        let spinning = |world: &World, x: f64| {
            let mut frame = world.frame_of_all(Contents::Readings as u32);
            frame.velocities.iter_mut().for_each(|own| own[1] = Vec3 { x, ..Vec3::default() });
            frame
        };
        assert!(world.show(spinning(&world, 1e300)).unwrap_err().to_string().contains("does not fit"));
        world.show(spinning(&world, 1.0)).unwrap();
        assert!(world.model().is_consistent());
    }
}
