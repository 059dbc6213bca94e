//! Each collider in the world, with the space that it may pass through in this step.

use std::collections::BTreeSet;
use std::ops::Deref;

use crate::exec::Pool;
use crate::geometry::Swept;
use crate::math::{Rotation, Spatial, Vector, turned};
use crate::model::{Body, BodyState, Collider, Model, Slot};
use crate::schema::Motion;

pub(super) struct Proxy {
    swept: Swept,
    pub body: Slot,
    pub mobility: Mobility,
    pub is_dynamic: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mobility {
    Moving,
    Asleep,
    Static,
}

#[derive(Default)]
pub(super) struct Proxies {
    slots: Vec<Option<Proxy>>,
    /// Sorted.
    moving: Vec<Slot>,
}

impl Proxies {
    pub fn update(
        &mut self,
        model: &Model,
        bodies: &[BodyState],
        touched: &BTreeSet<Slot>,
        time_step: f64,
        pool: &mut Pool,
    ) {
        self.slots.resize_with(model.colliders.slot_count(), || None);
        for &slot in touched {
            self.slots[slot as usize] = model.colliders.get(slot).map(|collider| {
                let mut proxy = Proxy {
                    swept: Swept::new(collider.geometry.clone()),
                    is_dynamic: model.bodies[collider.body].is_dynamic(),
                    body: collider.body,
                    mobility: match &model.bodies[collider.body] {
                        body if body.motion == Motion::Static => Mobility::Static,
                        body if body.sleeps_in.is_some() => Mobility::Asleep,
                        _ => Mobility::Moving,
                    },
                };
                proxy.follow(model, collider, bodies, time_step);
                proxy
            });
        }
        if !touched.is_empty() {
            let is_moving = |slot: &Slot| {
                self.slots[*slot as usize].as_ref().is_some_and(|proxy| proxy.mobility == Mobility::Moving)
            };
            self.moving.retain(|slot| !touched.contains(slot));
            self.moving.extend(touched.iter().copied().filter(is_moving));
            self.moving.sort();
        }
        pool.run_each(&mut self.slots, &self.moving, 256, |slot, proxy| {
            proxy.iter_mut().for_each(|proxy| proxy.follow(model, &model.colliders[slot], bodies, time_step));
        });
    }

    pub fn moving(&self) -> &[Slot] {
        &self.moving
    }

    pub fn find(&self, slot: Slot) -> Option<&Proxy> {
        self.slots.get(slot as usize)?.as_ref()
    }

    pub fn get(&self, slot: Slot) -> &Proxy {
        self.slots[slot as usize].as_ref().expect("pairs go with their colliders")
    }

    /// Changes the body's colliders for this step, unless it sleeps.
    pub fn of_body(&mut self, model: &Model, body: Slot, mut change: impl FnMut(&mut Swept)) {
        for &slot in &model.bodies[body].colliders {
            if let Some(proxy) =
                self.slots[slot as usize].as_mut().filter(|proxy| proxy.mobility == Mobility::Moving)
            {
                change(&mut proxy.swept);
            }
        }
    }
}

impl Proxy {
    fn follow(&mut self, model: &Model, collider: &Collider, bodies: &[BodyState], time_step: f64) {
        let (body, state) = (&model.bodies[self.body], &bodies[self.body as usize]);
        let held = support(body, state, time_step) * time_step;
        self.swept.place(
            body.pose * collider.pose,
            state.placement.center,
            state.free_velocity * time_step,
            held,
        );
    }
}

/// What joints and contacts are likely to add to a body's free velocity: as much as in the last step, but no more than
/// would carry its loads and keep it on its arc, since a blow does not go on.
fn support(body: &Body, state: &BodyState, time_step: f64) -> Vector {
    if !state.is_dynamic() {
        return Vector::ZERO;
    }
    let Spatial { linear: velocity, angular: spin } = state.velocity;
    let gain = state.free_velocity.linear - velocity;
    let Some(sensed) = &body.sensed else { return if body.joints.is_empty() { Vector::ZERO } else { -gain } };
    let last = (sensed.acceleration.linear - body.applied_force().linear * state.inverse_mass) * time_step;
    if body.joints.is_empty() {
        return last.clamp_length_max(gain.length());
    }
    // On an arc the velocity turns with the body. The last step tells how much of it does.
    let turn = turned(Rotation::IDENTITY, spin * time_step);
    let (bent, bending) = (velocity - turn.conjugate() * velocity, turn * velocity - velocity);
    let share = (last + gain).dot(bent) / bent.length_squared();
    let share = if share > 0.0 { share.min(1.0) } else { 0.0 };
    bending * share + (last - bent * share).clamp_length_max(gain.length())
}

impl Deref for Proxy {
    type Target = Swept;

    fn deref(&self) -> &Swept {
        &self.swept
    }
}
