//! Which bodies are solved directly. The rest are loose, and are solved by iteration.
//!
//! A body is direct if
//! 1. it has a joint: it is part of a machine;
//! 2. it is in a sparse cluster that stands on faces and edges, as stacks, arches and pallets do, or that two
//!    parts of a machine hold. Such clusters are at rest or nearly, so they cost one factorisation, and any
//!    creep would show. Rocks touch at points and tumble, which suits the direct solver worst;
//! 3. a machine or a far heavier body presses on it with many times its weight, directly or through other
//!    such bodies. Iteration converges slowest there.

use super::STANDARD_GRAVITY;
use super::sets::Sets;
use crate::collision::{Contact, Contacts};
use crate::math::Vector;
use crate::model::{BodyState, Model, Slot};

/// Closed loops of contacts are what fills a factorisation in. A tower has none, however tall it is.
const MOST_DIRECT_LOOPS: u32 = 96;
/// In m. Points with a wider gap are only about to touch.
const TOUCHING_GAP: f64 = 1e-3;
/// In multiples of a body's weight, or of its mass.
const HEAVY: f64 = 30.0;
/// The most bodies that rule 3 makes direct for one machine or heavy body.
const MOST_CARRIERS: u32 = 24;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Tier {
    /// Static, kinematic or absent.
    Imposed,
    Loose,
    Direct,
}

/// A machine, or loose bodies that touch one another.
#[derive(Clone, Copy, Default)]
struct Cluster {
    bodies: u32,
    mass: f64,
    /// Contacts between two of its bodies.
    inner_contacts: u32,
    /// Contacts that touch at several points, and at one.
    flat_contacts: u32,
    point_contacts: u32,
    /// A part of a machine that touches it.
    holder: Option<Slot>,
    is_gripped: bool,
}

/// For rule 3.
#[derive(Clone, Copy, Default)]
struct Burden {
    /// The machine or heavy body that this one is, or carries.
    source: Option<Slot>,
    /// For a source: its mass, and how many bodies it has made direct.
    mass: f64,
    carriers: u32,
}

#[derive(Default)]
pub(super) struct Tiers {
    pub of_body: Vec<Tier>,
    sets: Sets,
    clusters: Vec<Cluster>,
    burdens: Vec<Burden>,
    /// Each body that may press hard on a second, with the force, or None if the contact is too new to tell.
    presses: Vec<([Slot; 2], Option<f64>)>,
}

impl Tiers {
    pub fn assign(
        &mut self,
        model: &Model,
        bodies: &[BodyState],
        contacts: &Contacts,
        gravity: Vector,
        time_step: f64,
    ) {
        self.of_body.clear();
        self.of_body
            .extend(bodies.iter().map(|body| if body.is_dynamic() { Tier::Loose } else { Tier::Imposed }));
        self.sets.reset(bodies.len());
        for (_, joint) in model.joints.iter() {
            let dynamic = model.tied_bodies(joint).filter(|&body| bodies[body as usize].is_dynamic());
            dynamic.clone().for_each(|body| self.of_body[body as usize] = Tier::Direct);
            self.sets.join_all(dynamic);
        }
        if !contacts.pairs.is_empty() {
            self.find_clusters(bodies, contacts);
            self.add_sparse_clusters(bodies);
            self.find_presses(bodies, contacts, gravity, time_step);
            self.add_carriers(bodies, gravity.length().max(STANDARD_GRAVITY));
        }
    }

    pub fn of_contact(&self, contact: &Contact) -> [Tier; 2] {
        contact.bodies.map(|slot| self.of_body[slot as usize])
    }

    fn find_clusters(&mut self, bodies: &[BodyState], contacts: &Contacts) {
        self.clusters.clear();
        self.clusters.resize(bodies.len(), Cluster::default());
        for contact in &contacts.pairs {
            if self.of_contact(contact) == [Tier::Loose; 2] {
                self.sets.join(contact.bodies);
                self.clusters[contact.bodies[0] as usize].inner_contacts += 1;
            }
        }
        for (slot, body) in (0..).zip(bodies).filter(|(_, body)| body.is_dynamic()) {
            let inner_contacts = std::mem::take(&mut self.clusters[slot as usize].inner_contacts);
            let cluster = &mut self.clusters[self.sets.root(slot) as usize];
            cluster.inner_contacts += inner_contacts;
            cluster.bodies += 1;
            cluster.mass += 1.0 / body.inverse_mass;
        }
        for contact in &contacts.pairs {
            let tiers = self.of_contact(contact);
            let Some(side) = tiers.iter().position(|&tier| tier == Tier::Loose) else { continue };
            let cluster = &mut self.clusters[self.sets.root(contact.bodies[side]) as usize];
            if cluster.inner_contacts >= cluster.bodies + MOST_DIRECT_LOOPS {
                continue;
            }
            match contacts.points[contact.points()].iter().filter(|point| point.gap < TOUCHING_GAP).count() {
                0 => continue,
                1 => cluster.point_contacts += 1,
                _ => cluster.flat_contacts += 1,
            }
            if tiers[1 - side] == Tier::Direct {
                let part = contact.bodies[1 - side];
                cluster.is_gripped |= *cluster.holder.get_or_insert(part) != part;
            }
        }
    }

    fn add_sparse_clusters(&mut self, bodies: &[BodyState]) {
        self.burdens.clear();
        self.burdens.resize(bodies.len(), Burden::default());
        for (slot, tier) in (0..).zip(&mut self.of_body) {
            let root = self.sets.root(slot);
            let cluster = &self.clusters[root as usize];
            if cluster.is_gripped || cluster.flat_contacts >= cluster.point_contacts.max(1) {
                *tier = Tier::Direct;
            }
            if *tier == Tier::Direct {
                self.burdens[slot as usize] = Burden { source: Some(root), mass: cluster.mass, carriers: 0 };
            }
        }
    }

    fn find_presses(&mut self, bodies: &[BodyState], contacts: &Contacts, gravity: Vector, time_step: f64) {
        self.presses.clear();
        let down = gravity.normalize_or_zero();
        for contact in &contacts.pairs {
            let tiers = self.of_contact(contact);
            if tiers.contains(&Tier::Imposed) || tiers == [Tier::Direct; 2] {
                continue;
            }
            let (points, [first, second]) = (&contacts.points[contact.points()], contact.bodies);
            if points.iter().all(|point| point.is_new) {
                let slope = contact.normal.dot(down);
                if slope.abs() > 0.5 && points.iter().any(|point| point.gap < TOUCHING_GAP) {
                    self.presses.push((if slope > 0.0 { [first, second] } else { [second, first] }, None));
                }
                continue;
            }
            let force = points.iter().map(|point| point.impulse.dot(contact.normal)).sum::<f64>() / time_step;
            for pair in [[first, second], [second, first]] {
                if force * bodies[pair[1] as usize].inverse_mass > HEAVY * STANDARD_GRAVITY {
                    self.presses.push((pair, Some(force)));
                }
            }
        }
    }

    /// Follows the loads outward from their sources. A new contact is taken to bear its source's whole weight.
    fn add_carriers(&mut self, bodies: &[BodyState], gravity: f64) {
        let mass = |slot: Slot| 1.0 / bodies[slot as usize].inverse_mass;
        for &([above, below], _) in &self.presses {
            if self.of_body[above as usize] == Tier::Loose && mass(above) > HEAVY * mass(below) {
                self.of_body[above as usize] = Tier::Direct;
                self.burdens[above as usize] = Burden { source: Some(above), mass: mass(above), carriers: 0 };
            }
        }
        let mut is_growing = true;
        while std::mem::take(&mut is_growing) {
            for &([above, below], force) in &self.presses {
                let Some(source) = self.burdens[above as usize].source else { continue };
                let burden = &mut self.burdens[source as usize];
                if self.of_body[below as usize] == Tier::Loose
                    && burden.carriers < MOST_CARRIERS
                    && force.unwrap_or(burden.mass * gravity) > HEAVY * mass(below) * gravity
                {
                    burden.carriers += 1;
                    self.burdens[below as usize].source = Some(source);
                    self.of_body[below as usize] = Tier::Direct;
                    is_growing = true;
                }
            }
        }
    }
}
