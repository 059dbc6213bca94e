//! Rule 3: the loose bodies that carry a machine or a far heavier body, which is their source.
//!
//! A source gets only so many, so its loads are followed outward with the heaviest first.

use std::collections::BinaryHeap;

use super::Tier;
use crate::collision::Contacts;
use crate::dynamics::STANDARD_GRAVITY;
use crate::dynamics::roll::Roll;
use crate::dynamics::survey::Digest;
use crate::math::Vector;
use crate::model::{BodyState, Slot};
use crate::schema::WorldDesc;

/// What makes a body a carrier.
struct Limits {
    /// In multiples of its weight.
    least_load: f64,
    /// For one source.
    most_carriers: u32,
}

const MOVING: Limits = Limits { least_load: 30.0, most_carriers: 24 };
/// Bodies at rest cost the direct solver one factorisation, and their creep would show.
const AT_REST: Limits = Limits { least_load: 10.0, most_carriers: 48 };
/// In m/s.
const RESTING_SPEED: f64 = 0.1;
/// A loose body is a source if it presses on one of this many times less mass.
const MASS_RATIO: f64 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::dynamics) enum Bearing {
    /// It is no carrier.
    None,
    /// Neither it nor what presses on it moves.
    AtRest,
    Moving,
}

#[derive(Clone, Copy, Default)]
struct Burden {
    /// The source that this body is part of, or carries.
    source: Option<Slot>,
    /// For a source: its mass, and how many bodies it has made direct.
    mass: f64,
    carriers: u32,
}

/// One body that may press hard on another.
#[derive(Clone, Copy)]
struct Press {
    above: Slot,
    below: Slot,
    /// None if the contact is too new to tell.
    force: Option<f64>,
}

/// A press from a direct body. The greatest comes first, and any that is measured before a guess.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    is_measured: bool,
    /// The force per mass of the body below, as bits: those of floats that are not negative sort as they do.
    load: u64,
    below: Slot,
    above: Slot,
}

#[derive(Default)]
pub(super) struct Carriers {
    /// By body slot, like `burdens`.
    pub bearings: Vec<Bearing>,
    burdens: Vec<Burden>,
    presses: Vec<Press>,
    candidates: BinaryHeap<Candidate>,
}

impl Press {
    /// A new contact is taken to bear all that the body above does.
    fn candidate(&self, bodies: &[BodyState], force_above: f64) -> Candidate {
        let load = self.force.unwrap_or(force_above) * bodies[self.below as usize].inverse_mass;
        Candidate {
            is_measured: self.force.is_some(),
            load: load.to_bits(),
            below: self.below,
            above: self.above,
        }
    }
}

fn is_at_rest(bodies: &[BodyState], pair: [Slot; 2]) -> bool {
    pair.iter()
        .all(|&slot| bodies[slot as usize].velocity.linear.length_squared() < RESTING_SPEED * RESTING_SPEED)
}

impl Carriers {
    pub fn reset(&mut self, roll: &Roll) {
        roll.reset(&mut self.bearings, Bearing::None);
        roll.reset(&mut self.burdens, Burden::default());
    }

    /// Makes a direct body part of `source`, whose whole mass is given.
    pub fn add_source(&mut self, body: Slot, source: Slot, mass: f64) {
        self.burdens[body as usize] = Burden { source: Some(source), mass, carriers: 0 };
    }

    pub fn add_to(
        &mut self,
        tiers: &mut [Tier],
        bodies: &[BodyState],
        contacts: &Contacts,
        digests: &[Digest],
        desc: &WorldDesc,
    ) {
        let gravity = Vector::from(desc.gravity);
        self.find_presses(tiers, bodies, contacts, digests, gravity.normalize_or_zero(), desc.time_step);
        self.add_heavy_bodies(tiers, bodies);
        self.follow_loads(tiers, bodies, gravity.length().max(STANDARD_GRAVITY));
    }

    fn find_presses(
        &mut self,
        tiers: &[Tier],
        bodies: &[BodyState],
        contacts: &Contacts,
        digests: &[Digest],
        down: Vector,
        time_step: f64,
    ) {
        self.presses.clear();
        for (digest, contact) in digests.iter().zip(&contacts.pairs) {
            let tiers = digest.bodies.map(|slot| tiers[slot as usize]);
            if tiers.contains(&Tier::Imposed) || tiers == [Tier::Direct; 2] {
                continue;
            }
            let [first, second] = digest.bodies;
            if digest.is_new {
                let slope = if digest.touching_points > 0 { contact.normal.dot(down) } else { 0.0 };
                if slope.abs() > 0.5 {
                    let (above, below) = if slope > 0.0 { (first, second) } else { (second, first) };
                    self.presses.push(Press { above, below, force: None });
                }
                continue;
            }
            let force = f64::from(digest.pressure) / time_step;
            for (above, below) in [(first, second), (second, first)] {
                if force * bodies[below as usize].inverse_mass > AT_REST.least_load * STANDARD_GRAVITY {
                    self.presses.push(Press { above, below, force: Some(force) });
                }
            }
        }
    }

    fn add_heavy_bodies(&mut self, tiers: &mut [Tier], bodies: &[BodyState]) {
        for &Press { above, below, force } in &self.presses {
            let [upper, lower] = [above, below].map(|slot| bodies[slot as usize].inverse_mass);
            if lower > MASS_RATIO * upper
                && tiers[above as usize] == Tier::Loose
                && force.is_none_or(|force| force * lower > MOVING.least_load * STANDARD_GRAVITY)
            {
                tiers[above as usize] = Tier::Direct;
                self.burdens[above as usize] = Burden { source: Some(above), mass: 1.0 / upper, carriers: 0 };
            }
        }
    }

    fn follow_loads(&mut self, tiers: &mut [Tier], bodies: &[BodyState], gravity: f64) {
        let Self { bearings, burdens, presses, candidates } = self;
        candidates.extend(presses.iter().filter_map(|press| {
            let source = burdens[press.above as usize].source?;
            Some(press.candidate(bodies, burdens[source as usize].mass * gravity))
        }));
        let mut is_sorted = false;
        while let Some(Candidate { is_measured, load, below, above }) = candidates.pop() {
            let Some(source) = burdens[above as usize].source else { continue };
            let (load, count) = (f64::from_bits(load), &mut burdens[source as usize].carriers);
            let is_at_rest = is_at_rest(bodies, [above, below]);
            // Only a heavy load begins a chain, or a light touch on a deep heap would follow the heap's own.
            let least_load =
                if is_at_rest && is_measured && *count > 0 { AT_REST } else { MOVING }.least_load;
            if tiers[below as usize] != Tier::Loose
                || load <= least_load * gravity
                || *count >= if is_at_rest { AT_REST } else { MOVING }.most_carriers
            {
                continue;
            }
            *count += 1;
            tiers[below as usize] = Tier::Direct;
            bearings[below as usize] = if is_at_rest { Bearing::AtRest } else { Bearing::Moving };
            burdens[below as usize].source = Some(source);

            if !std::mem::replace(&mut is_sorted, true) {
                presses.sort_unstable_by_key(|press| press.above);
            }
            let onward = &presses[presses.partition_point(|press| press.above < below)..];
            let force = load / bodies[below as usize].inverse_mass;
            candidates.extend(
                onward
                    .iter()
                    .take_while(|press| press.above == below)
                    .map(|press| press.candidate(bodies, force)),
            );
        }
    }
}
