//! Each collider in the world, with the space that it may pass through in this step.

use std::collections::BTreeSet;

use crate::exec::Pool;
use crate::geometry::{Bounds, Instance};
use crate::math::{Transform, Vector};
use crate::model::{BodyState, Collider, Model, Slot};
use crate::schema::Motion;

/// The most that a collider's margin widens with speed, in m a step: 120 m/s at 60 Hz.
const LONGEST_TRAVEL: f64 = 2.0;
/// The margin of a collider at rest, which catches one that is struck within the step: this share of its
/// size, up to a length in m.
const RESTING_MARGIN: (f64, f64) = (0.05, 0.01);

pub(super) struct Proxy {
    /// Holds the collider, its margin, and its free motion during the step.
    pub bounds: Bounds,
    pub pose: Transform,
    /// Of the shape's origin, during the step.
    pub travel: Vector,
    /// The resting margin, plus how far turning can move the surface.
    pub margin: f64,
    /// The resting margin, plus how far any motion can move the surface.
    pub reach: f64,
    pub size: f64,
    pub shape: Instance,
    pub body: Slot,
    pub mobility: Mobility,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mobility {
    Moving,
    Asleep,
    Static,
}

/// By collider slot.
#[derive(Default)]
pub(super) struct Proxies(Vec<Option<Proxy>>);

impl Proxies {
    pub fn update(
        &mut self,
        model: &Model,
        bodies: &[BodyState],
        touched: &BTreeSet<Slot>,
        time_step: f64,
        pool: &mut Pool,
    ) {
        self.0.resize_with(model.colliders.slot_count(), || None);
        for &slot in touched {
            self.0[slot as usize] = model.colliders.get(slot).map(|collider| {
                let mut proxy = Proxy {
                    bounds: Bounds::default(),
                    pose: Transform::IDENTITY,
                    travel: Vector::ZERO,
                    margin: 0.0,
                    reach: 0.0,
                    size: collider.geometry.size(),
                    shape: collider.geometry.clone(),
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
        pool.run_chunks(&mut self.0, 256, |start, chunk| {
            for (slot, proxy) in (start as Slot..).zip(chunk) {
                if let Some(proxy) = proxy.as_mut().filter(|proxy| proxy.mobility == Mobility::Moving) {
                    proxy.follow(model, &model.colliders[slot], bodies, time_step);
                }
            }
        });
    }

    pub fn slots(&self) -> &[Option<Proxy>] {
        &self.0
    }

    pub fn get(&self, slot: Slot) -> &Proxy {
        self.0[slot as usize].as_ref().expect("pairs go with their colliders")
    }
}

impl Proxy {
    fn follow(&mut self, model: &Model, collider: &Collider, bodies: &[BodyState], time_step: f64) {
        let state = &bodies[self.body as usize];
        self.pose = model.bodies[self.body].pose * collider.pose;
        let motion = state.free_velocity * time_step;
        self.travel =
            motion.of_point(self.pose.translation - state.placement.center).clamp_length_max(LONGEST_TRAVEL);
        let turning = self.shape.sweep_of_turn(&self.pose, motion.angular).min(LONGEST_TRAVEL);
        self.margin = (RESTING_MARGIN.0 * self.size).min(RESTING_MARGIN.1) + turning;
        self.reach = self.margin + self.travel.length();
        self.bounds = self.shape.bounds(&self.pose).swept(self.travel).grown(self.margin);
    }
}
