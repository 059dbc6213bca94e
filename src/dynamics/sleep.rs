//! Puts to sleep the islands that have come to rest. An island here is all dynamic bodies that joints and
//! contacts tie together, whichever solver they have.

use super::contact_rows::surface;
use super::roll::Roll;
use super::sets::Sets;
use crate::collision::{Contacts, Sleepers};
use crate::math::{Spatial, Vector, trace};
use crate::model::{Body, BodyState, Controls, Model, Rest, Slot};
use crate::schema::WorldDesc;

/// In s.
const QUIET_TIME: f64 = 0.5;
/// In s. A body without contacts stays awake if it would gain the sleep speed in this time. A load on a long rope
/// is slow at the end of its swing, but it is not at rest.
const GATHERING_TIME: f64 = 5.0;
/// In m. Bodies without colliders, such as shafts, have no size to measure their turning by.
const LEAST_RADIUS: f64 = 0.1;
/// In m/s or rad/s. An axis that a motor or a servo lets move faster is meant to, as a leaking cylinder is.
const CREEPING_SPEED: f64 = 1e-6;

#[derive(Default)]
pub(super) struct Sleep {
    sets: Sets,
    /// By slot: first for the body, and then for the island that it names.
    is_restless: Vec<bool>,
    has_contact: Vec<bool>,
    falling_asleep: Vec<Slot>,
}

impl Sleep {
    /// After a step, which began with the states `bodies`.
    pub fn update(
        &mut self,
        model: &mut Model,
        roll: &Roll,
        bodies: &[BodyState],
        contacts: &mut Contacts,
        sleepers: &mut Sleepers,
        desc: &WorldDesc,
    ) {
        self.falling_asleep.clear();
        roll.reset(&mut self.is_restless, true);
        for &slot in roll.bodies.iter().filter(|&&slot| bodies[slot as usize].is_dynamic()) {
            if has_rested(&mut model.bodies[slot], desc) {
                self.is_restless[slot as usize] = false;
                self.falling_asleep.push(slot);
            }
        }
        if self.falling_asleep.is_empty() {
            return;
        }
        self.find_restless_islands(model, roll, bodies, contacts, desc);
        self.falling_asleep.retain(|&slot| !self.is_restless[self.sets.root(slot) as usize]);
        for &slot in &self.falling_asleep {
            model.bodies[slot].fall_asleep(self.sets.root(slot), desc.gravity.into());
        }
        if !self.falling_asleep.is_empty() {
            sleepers.admit(model, &self.falling_asleep, contacts);
        }
    }

    fn find_restless_islands(
        &mut self,
        model: &Model,
        roll: &Roll,
        bodies: &[BodyState],
        contacts: &Contacts,
        desc: &WorldDesc,
    ) {
        self.sets.reset_among(roll);
        roll.reset(&mut self.has_contact, false);
        for joint in roll.joints.iter().map(|&slot| &model.joints[slot]) {
            let mut controls = joint.axes.iter().flat_map(|axis| axis.controls.as_deref());
            let is_driven = controls.any(|controls| is_driven(controls, desc.time_step));
            self.tie(bodies, model.tied_bodies(joint), is_driven);
        }
        for contact in &contacts.pairs {
            contact.bodies.iter().for_each(|&body| self.has_contact[body as usize] = true);
            self.tie(bodies, contact.bodies.into_iter(), false);
        }
        for (slot, state) in roll
            .bodies
            .iter()
            .map(|&slot| (slot, &bodies[slot as usize]))
            .filter(|(_, state)| state.is_dynamic())
        {
            let body = &model.bodies[slot];
            let change = body.velocity - state.velocity;
            let gained = (change.linear.length() + change.angular.length() * radius(body)) / desc.time_step;
            let is_gathering = !self.has_contact[slot as usize] && gained * GATHERING_TIME > desc.sleep_speed;
            let root = self.sets.root(slot);
            self.is_restless[root as usize] |= self.is_restless[slot as usize] || is_gathering;
        }
        for contact in &contacts.pairs {
            let body = contact.bodies[usize::from(!bodies[contact.bodies[0] as usize].is_dynamic())];
            let is_restless = &mut self.is_restless[self.sets.root(body) as usize];
            *is_restless = *is_restless || surface(model, contact, desc.time_step).velocity != Vector::ZERO;
        }
    }

    /// Joins the dynamic ones of `tied`. A kinematic one that moves keeps them awake.
    fn tie(&mut self, bodies: &[BodyState], tied: impl Iterator<Item = Slot> + Clone, is_driven: bool) {
        let dynamic = tied.clone().filter(|&slot| bodies[slot as usize].is_dynamic());
        self.sets.join_all(dynamic.clone());
        if is_driven || tied.into_iter().any(|slot| bodies[slot as usize].imposed_velocity() != Spatial::ZERO)
        {
            dynamic.for_each(|slot| self.is_restless[slot as usize] = true);
        }
    }
}

/// About the distance from the centre of mass to the body's furthest point.
fn radius(body: &Body) -> f64 {
    (1.5 * trace(body.solid.inertia) / body.solid.mass).sqrt().max(LEAST_RADIUS)
}

/// It goes by the way travelled rather than by speed, which a heap's trembling would keep high.
fn has_rested(body: &mut Body, desc: &WorldDesc) -> bool {
    let (pose, radius) = (body.pose, radius(body));
    let is_near = |rest: &Rest| {
        let angle = 2.0 * (pose.rotation * rest.pose.rotation.conjugate()).xyz().length();
        pose.translation.distance(rest.pose.translation) + angle * radius < desc.sleep_speed * QUIET_TIME
    };
    let rest = body.rest.filter(is_near).map(|rest| Rest { time: rest.time + desc.time_step, ..rest });
    body.rest.insert(rest.unwrap_or(Rest { pose, time: 0.0 })).time >= QUIET_TIME && body.may_sleep()
}

fn is_driven(controls: &Controls, time_step: f64) -> bool {
    let is_moving = controls.travel.is_some_and(|travel| travel.abs() > CREEPING_SPEED * time_step);
    controls.motor.is_some_and(|motor| motor.enabled == 1 && (motor.speed != 0.0 || is_moving))
        || controls.servo.is_some_and(|servo| servo.enabled == 1 && (servo.target_speed != 0.0 || is_moving))
}
