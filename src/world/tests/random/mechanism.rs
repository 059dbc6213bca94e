//! A random mechanism that starts on its joints, with velocities that they allow.

use std::fmt;

use nalgebra::{DMatrix, DVector};

use super::super::joint_kinds::{FREEDOMS, SIX_AXES, direction};
use super::super::rig::{GRAVITY, at};
use super::dice::Dice;
use crate::math::{Rotation, Transform, Vector};
use crate::schema::{Axis, JointKind};

const LIGHTEST: f64 = 1e-3;
const HEAVIEST: f64 = 1e6;

#[derive(Clone, Copy, Debug)]
enum Topology {
    Tree,
    Loops,
    /// Loops of parallel hinges, each with three rows too many.
    PlanarLoops,
    /// A tree in which some joints are there twice.
    Doubled,
}

pub struct Part {
    pub pose: Transform,
    pub mass: f64,
    pub inertia: Vector,
    /// Linear and angular.
    pub velocity: [Vector; 2],
}

#[derive(Clone)]
pub struct Link {
    pub kind: JointKind,
    pub free: Vec<Axis>,
    /// None is the world.
    pub first: Option<usize>,
    pub second: usize,
    /// In the world, at the start. They coincide, but for a rod, a spring or a rope.
    pub frames: [Transform; 2],
    /// Of a spring or a wheel, which starts without force.
    pub stiffness: f64,
    /// An axis, and how far it may go each way.
    pub range: Option<(Axis, f64)>,
    /// An axis, a speed and an effort.
    pub motor: Option<(Axis, f64, f64)>,
}

pub struct Mechanism {
    topology: Topology,
    pub gravity: Vector,
    pub parts: Vec<Part>,
    pub links: Vec<Link>,
}

impl Link {
    pub fn span(&self) -> Vector {
        self.frames[1].translation - self.frames[0].translation
    }

    /// The relative motions that the joint forbids at the start, as linear and angular parts.
    fn held(&self) -> Vec<[Vector; 2]> {
        match self.kind {
            JointKind::Spring => Vec::new(),
            JointKind::Distance | JointKind::Rope => vec![[self.span().normalize(), Vector::ZERO]],
            _ => SIX_AXES
                .into_iter()
                .filter(|axis| !self.free.contains(axis))
                .map(|axis| direction(self.frames[0].rotation, axis))
                .collect(),
        }
    }
}

impl Mechanism {
    pub fn new(seed: u64) -> Self {
        let dice = &mut Dice::new(seed);
        let topology =
            [Topology::Tree, Topology::Loops, Topology::PlanarLoops, Topology::Doubled][seed as usize % 4];
        let mut mechanism = Self { topology, gravity: Vector::ZERO, parts: Vec::new(), links: Vec::new() };
        let plane = matches!(topology, Topology::PlanarLoops).then(|| dice.rotation());
        mechanism.grow_tree(dice, plane);
        let count = mechanism.parts.len();
        for _ in 0..1 + dice.below(2) {
            match topology {
                Topology::Tree => {}
                Topology::Loops | Topology::PlanarLoops => {
                    let second = 2 + dice.below(count - 2);
                    let first = dice.below(second - 1);
                    mechanism.link(dice, Some(first), second, plane);
                }
                Topology::Doubled => mechanism.links.push(mechanism.links[dice.below(count - 1)].clone()),
            }
        }
        if dice.chance(0.4) {
            mechanism.link(dice, None, 0, plane);
            // Most need weak gravity to stay slow.
            mechanism.gravity = dice.rotation() * Vector::Z * dice.scale(0.01, 3.0 * GRAVITY).min(GRAVITY);
        }
        if dice.chance(0.2) {
            mechanism.add_motors(dice);
        }
        mechanism.set_moving(dice);
        mechanism
    }

    fn grow_tree(&mut self, dice: &mut Dice, plane: Option<Rotation>) {
        let ratio = if dice.chance(0.5) { 1e3 } else { HEAVIEST / LIGHTEST };
        let lightest = dice.scale(LIGHTEST, HEAVIEST / ratio);
        for index in 0..3 + dice.below(6) {
            // Half hang on the latest part, which makes long chains, and so loops that can move.
            let parent = (index > 0).then(|| if dice.chance(0.5) { index - 1 } else { dice.below(index) });
            let near = parent.map_or(Vector::ZERO, |parent| self.parts[parent].pose.translation);
            let pose = Transform::from_parts(
                near + dice.rotation() * Vector::X * dice.within(0.5, 2.0),
                dice.rotation(),
            );
            let mass = dice.scale(lightest, lightest * ratio);
            let [x, y, z] = [(); 3].map(|()| dice.within(0.1, 1.0).powi(2));
            let inertia = mass / 3.0 * at(y + z, x + z, x + y);
            self.parts.push(Part { pose, mass, inertia, velocity: [Vector::ZERO; 2] });
            if parent.is_some() {
                self.link(dice, parent, index, plane);
            }
        }
    }

    fn lighter_mass(&self, first: Option<usize>, second: usize) -> f64 {
        self.parts[first.unwrap_or(second)].mass.min(self.parts[second].mass)
    }

    fn link(&mut self, dice: &mut Dice, first: Option<usize>, second: usize, plane: Option<Rotation>) {
        let (kind, free) = match dice.below(12) {
            _ if plane.is_some() => (JointKind::Hinge, vec![Axis::AboutZ]),
            index @ 0..8 => (FREEDOMS[index].0, FREEDOMS[index].1.to_vec()),
            8 => (JointKind::General, SIX_AXES.into_iter().filter(|_| dice.chance(0.5)).collect()),
            index => ([JointKind::Distance, JointKind::Spring, JointKind::Rope][index - 9], Vec::new()),
        };
        let far = self.parts[second].pose.translation;
        let near = first.map_or(far + Vector::Z, |first| self.parts[first].pose.translation);
        let origins = match kind {
            JointKind::Distance | JointKind::Spring | JointKind::Rope => {
                [near, far].map(|center| center + dice.vector(0.2))
            }
            _ => [near.midpoint(far) + dice.vector(0.3); 2],
        };
        let rotation = plane.unwrap_or_else(|| dice.rotation());
        let frames = origins.map(|origin| Transform::from_parts(origin, rotation));
        let is_sprung = matches!(kind, JointKind::Spring | JointKind::Wheel);
        let stiffness = f64::from(is_sprung) * self.lighter_mass(first, second) * dice.scale(0.3, 30.0);
        let range = match kind {
            _ if free.is_empty() || dice.chance(0.8) => None,
            JointKind::Ball => Some((Axis::Swing, dice.within(0.3, 1.5))),
            _ => Some((free[0], dice.within(0.3, 1.5))),
        };
        self.links.push(Link { kind, free, first, second, frames, stiffness, range, motor: None });
    }

    fn add_motors(&mut self, dice: &mut Dice) {
        for index in 0..self.links.len() {
            let link = &self.links[index];
            if !link.free.is_empty() && link.kind != JointKind::Ball && dice.chance(0.5) {
                let effort = self.lighter_mass(link.first, link.second) * dice.scale(0.1, 10.0);
                self.links[index].motor = Some((link.free[0], dice.within(-0.5, 0.5), effort));
            }
        }
    }

    /// Velocities that broke the joints would lose energy in the first step, and so hide a later gain.
    fn set_moving(&mut self, dice: &mut Dice) {
        let size = 6 * self.parts.len();
        let mut normal = DMatrix::<f64>::zeros(size, size);
        for link in &self.links {
            for [linear, angular] in link.held() {
                let mut row = DVector::<f64>::zeros(size);
                for (part, frame, sign) in
                    [(link.first, link.frames[0], -1.0), (Some(link.second), link.frames[1], 1.0)]
                {
                    let Some(part) = part else { continue };
                    let turning =
                        angular + (frame.translation - self.parts[part].pose.translation).cross(linear);
                    row.rows_mut(6 * part, 3).copy_from_slice(&(sign * linear).to_array());
                    row.rows_mut(6 * part + 3, 3).copy_from_slice(&(sign * turning).to_array());
                }
                normal += &row * row.transpose();
            }
        }
        let (modes, speed) = (normal.symmetric_eigen(), dice.scale(0.1, 1.5));
        let mut velocities = DVector::from_fn(size, |_, _| dice.within(-speed, speed));
        for (mode, _) in
            modes.eigenvectors.column_iter().zip(&modes.eigenvalues).filter(|(_, value)| **value > 1e-10)
        {
            velocities -= mode * mode.dot(&velocities);
        }
        for (part, velocity) in self.parts.iter_mut().zip(velocities.as_slice().chunks(6)) {
            part.velocity = [Vector::from_slice(velocity), Vector::from_slice(&velocity[3..])];
        }
    }

    pub fn is_free(&self) -> bool {
        self.links.iter().all(|link| link.first.is_some())
    }

    pub fn has_motors(&self) -> bool {
        self.links.iter().any(|link| link.motor.is_some())
    }

    pub fn mass_ratio(&self) -> f64 {
        let masses = || self.parts.iter().map(|part| part.mass);
        masses().fold(0.0, f64::max) / masses().fold(f64::INFINITY, f64::min)
    }
}

impl fmt::Display for Mechanism {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "  {:?} in {:.2} m/s^2, kg:", self.topology, self.gravity.length())?;
        self.parts.iter().try_for_each(|part| write!(out, " {:.1e}", part.mass))?;
        write!(out, "\n ")?;
        for link in &self.links {
            let first = link.first.map_or("world".into(), |first| first.to_string());
            write!(out, " {first}-{} {:?}", link.second, link.kind)?;
            if link.kind == JointKind::General {
                write!(out, "{:?}", link.free)?;
            }
            link.range.iter().try_for_each(|(axis, _)| write!(out, "+range({axis:?})"))?;
            link.motor.iter().try_for_each(|(axis, ..)| write!(out, "+motor({axis:?})"))?;
        }
        Ok(())
    }
}
