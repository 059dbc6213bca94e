//! Writes a solved step into the bodies and contacts. Nothing that is not finite gets past here.

use std::sync::{Mutex, PoisonError};

use super::Dynamics;
use super::partition::Role;
use super::survey::{CONTACTS_PER_TASK, SharedContacts};
use crate::collision::Contacts;
use crate::exec::{Pool, prefetch};
use crate::math::{Spatial, Transform, Vector};
use crate::model::{Body, BodyState, Model, Sensed, Slot};
use crate::problem::PatchImpulses;
use crate::schema::{Warning, WarningKind, WorldDesc};

const BODIES_PER_TASK: usize = 256;
/// In m/s and rad/s.
const FASTEST: (f64, f64) = (1e3, 1e4);
/// In m/s. The solvers leave impulses worth less than this on open gaps, which must not pass for a touch.
const NEGLIGIBLE_SPEED: f64 = 1e-6;

impl Dynamics {
    pub(super) fn commit_bodies(
        &self,
        model: &mut Model,
        desc: &WorldDesc,
        pool: &mut Pool,
        warnings: &mut Vec<Warning>,
    ) {
        let problems = Mutex::new(Vec::new());
        let prepare = |slot: Slot, _: &Body| {
            prefetch(&self.bodies[slot as usize]);
            if let Role::Direct { island, block } = self.partition.roles[slot as usize] {
                prefetch(&self.islands.records[island as usize].bodies[block as usize]);
            }
        };
        model.bodies.change_each(&self.roll.bodies, BODIES_PER_TASK, pool, prepare, |slot, body| {
            if let Some(kind) = self.commit_body(slot, body, desc.gravity.into(), desc.time_step) {
                problems.lock().unwrap_or_else(PoisonError::into_inner).push((slot, kind as u32));
            }
        });
        let mut problems = problems.into_inner().unwrap_or_else(PoisonError::into_inner);
        problems.sort_unstable();
        let warning = |(slot, kind)| Warning { kind, body: model.bodies.id(slot), ..Warning::default() };
        warnings.extend(problems.into_iter().map(warning));
    }

    fn commit_body(
        &self,
        slot: Slot,
        body: &mut Body,
        gravity: Vector,
        time_step: f64,
    ) -> Option<WarningKind> {
        let state = &self.bodies[slot as usize];
        (body.angular_impulse, body.added_inertia) = (Vector::ZERO, 0.0);
        let target = body.target();
        body.set_orders(Spatial::ZERO, None);
        let problem = match self.partition.roles[slot as usize] {
            Role::Imposed => {
                move_kinematic(body, state, target, time_step);
                None
            }
            Role::Loose { .. } => move_dynamic(body, state, self.solution(slot), time_step),
            Role::Direct { island, block } => {
                let island = &self.islands.records[island as usize];
                let solved = &island.bodies[block as usize];
                let solution = self.solution(slot);
                if island.is_finite() {
                    (body.angular_impulse, body.added_inertia) =
                        (solved.angular_impulse, solved.added_inertia);
                    let of_solver = match (island.was_refused, island.has_converged) {
                        (true, _) => Some(WarningKind::TooLarge),
                        (false, converged) => (!converged).then_some(WarningKind::NotConverged),
                    };
                    move_dynamic(body, state, solution, time_step).or(of_solver.filter(|_| block == 0))
                } else {
                    body.velocity = Spatial::ZERO;
                    (block == 0).then_some(if island.is_tangled {
                        WarningKind::Tangled
                    } else {
                        WarningKind::NotFinite
                    })
                }
            }
        };
        body.sensed = Some(Sensed {
            acceleration: (body.velocity - state.velocity) * (1.0 / time_step)
                - Spatial::new(gravity, Vector::ZERO),
            spin: (body.velocity.angular + state.velocity.angular) / 2.0,
            rotation: state.placement.rotation,
            center: state.placement.center,
            velocity: body.velocity,
        });
        problem
    }

    /// A body's velocity after the step, and that at which it moves during it, which has the push out of overlap too.
    pub(super) fn solution(&self, slot: Slot) -> (Spatial, Spatial) {
        let free = self.bodies[slot as usize].free_velocity;
        let (velocity, motion) = match self.partition.roles[slot as usize] {
            Role::Imposed => (free, free),
            Role::Loose { block } if self.tiers.has_heap => {
                let velocity = free + self.heap.get().result(block);
                (velocity, velocity)
            }
            Role::Loose { block } => {
                let (velocity, motion) = self.iterative.result(block);
                (free + velocity, free + motion)
            }
            Role::Direct { island, block } => {
                let solved = &self.islands.records[island as usize].bodies[block as usize];
                (solved.velocity, solved.velocity + solved.push)
            }
        };
        let correction = self.impacts.corrections.get(slot as usize);
        correction.map_or((velocity, motion), |&correction| (velocity + correction, motion + correction))
    }

    pub(super) fn commit_contacts(&self, contacts: &mut Contacts, pool: &mut Pool) {
        let direct_contacts = contacts.pairs.len() - self.partition.loose_contacts.len();
        let contacts = SharedContacts::new(contacts);
        let store = |index: u32, impulses: &PatchImpulses, is_finite: bool| {
            let finite =
                |impulse: Vector| if is_finite && impulse.is_finite() { impulse } else { Vector::ZERO };
            // SAFETY: a contact is in one island or is one link, and each of those is visited once.
            let (contact, points) = unsafe { contacts.get(index as usize) };
            contact.resistance = finite(impulses.resistance);
            for (point, &impulse) in points.iter_mut().zip(&impulses.points) {
                let is_rounding = point.gap > 0.0 && impulse != Vector::ZERO && {
                    let [first, second] = contact.bodies.map(|slot| self.bodies[slot as usize].inverse_mass);
                    (impulse * (first + second)).length_squared() < NEGLIGIBLE_SPEED * NEGLIGIBLE_SPEED
                };
                point.impulse = if is_rounding { Vector::ZERO } else { finite(impulse) };
            }
        };
        let prefetch_link = |link: usize| {
            let index = self.partition.loose_contacts[link] as usize;
            contacts.prefetch(index, &self.survey.digests[index]);
        };
        let store_link =
            |link: usize, impulses: &_| store(self.partition.loose_contacts[link], impulses, true);
        if self.tiers.has_heap {
            self.heap.get().impulses(pool, prefetch_link, store_link);
        } else {
            self.iterative.impulses(pool, prefetch_link, store_link);
        }
        let length =
            (self.islands.records.len() * CONTACTS_PER_TASK / 4).div_ceil(direct_contacts.max(1)).max(1);
        pool.run(self.islands.records.len().div_ceil(length), |task| {
            let records = &self.islands.records;
            for (place, island) in records.iter().enumerate().skip(task * length).take(length) {
                if let Some(next) = records.get(place + 1) {
                    next.prefetch_contacts(&contacts, &self.survey.digests);
                }
                island
                    .contact_impulses()
                    .for_each(|(index, impulses)| store(index, impulses, island.is_finite()));
            }
        });
    }
}

pub(super) fn capped(velocity: Spatial) -> Spatial {
    Spatial::new(velocity.linear.clamp_length_max(FASTEST.0), velocity.angular.clamp_length_max(FASTEST.1))
}

fn advance(body: &mut Body, state: &BodyState, motion: Spatial, time_step: f64) {
    if motion != Spatial::ZERO {
        body.place(state.placement.advanced(motion, time_step));
    }
}

fn move_kinematic(body: &mut Body, state: &BodyState, target: Option<Transform>, time_step: f64) {
    (body.velocity, body.reached_target) = (state.free_velocity, target.is_some());
    match target {
        Some(target) => body.pose = target,
        None => advance(body, state, state.free_velocity, time_step),
    }
}

fn move_dynamic(
    body: &mut Body,
    state: &BodyState,
    (velocity, motion): (Spatial, Spatial),
    time_step: f64,
) -> Option<WarningKind> {
    if !(velocity.dot(velocity) + motion.dot(motion)).is_finite() {
        (body.velocity, body.angular_impulse) = (Spatial::ZERO, Vector::ZERO);
        return Some(WarningKind::NotFinite);
    }
    body.velocity = capped(velocity);
    advance(body, state, capped(motion), time_step);
    (body.velocity != velocity).then(|| {
        body.angular_impulse = Vector::ZERO;
        WarningKind::SpeedCapped
    })
}
