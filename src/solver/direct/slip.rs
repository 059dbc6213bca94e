//! The part of a Newton step that is not symmetric.
//!
//! A slipping contact pushes along n + mu t, but constrains only along n. The factors leave the mu t out. The
//! changes x of those contacts' normal impulses then satisfy x = c + A x, where c is the solve without that
//! friction and A x is the solve for it alone. The generalised conjugate residual method finds x.

use super::progress::TOLERANCE;
use super::system::{Step, System};
use crate::linalg::Six;
use crate::math::Vector;
use crate::problem::Problem;

const MOST_ITERATIONS: usize = 12;

pub(super) struct Slipping {
    /// The normal row.
    pub row: usize,
    /// mu t
    pub friction: Vector,
    pub scale: f64,
}

#[derive(Default)]
pub(super) struct SlipSolver {
    pub contacts: Vec<Slipping>,
    answer: Vec<f64>,
    residual: Vec<f64>,
    /// The search directions p one after another, and their images (1 - A) p, which are orthonormal.
    directions: Vec<f64>,
    images: Vec<f64>,
    inputs: Vec<f64>,
}

impl SlipSolver {
    pub fn solve(
        &mut self,
        problem: &Problem,
        system: &mut System,
        imbalances: &[Six],
        inputs: &mut [f64],
        step: &mut Step,
    ) {
        system.solve(problem, imbalances, inputs, step);
        let count = self.contacts.len();
        self.residual.clear();
        self.residual.extend(self.contacts.iter().map(|contact| step.change.impulses[contact.row]));
        self.answer.clear();
        self.answer.resize(count, 0.0);
        self.directions.clear();
        self.images.clear();
        // An early Newton step is only approximate, so there is no use in solving it exactly.
        let enough = (0.1 * TOLERANCE).max(1e-5 * self.error());
        while self.error() > enough && self.images.len() < MOST_ITERATIONS * count {
            self.inputs.clear();
            self.inputs.resize(inputs.len(), 0.0);
            add_friction(&self.contacts, &self.residual, &mut self.inputs);
            system.solve(problem, &[], &self.inputs, step);
            let start = self.images.len();
            self.directions.extend_from_slice(&self.residual);
            self.images.extend(
                self.contacts
                    .iter()
                    .zip(&self.residual)
                    .map(|(contact, own)| own - step.change.impulses[contact.row]),
            );
            if !self.descend(start) {
                break;
            }
        }
        if !self.images.is_empty() {
            add_friction(&self.contacts, &self.answer, inputs);
            system.solve(problem, imbalances, inputs, step);
        }
    }

    /// The error that the residual leaves in the friction, as a velocity.
    fn error(&self) -> f64 {
        self.contacts
            .iter()
            .zip(&self.residual)
            .map(|(contact, value)| contact.scale * value.abs())
            .fold(0.0, f64::max)
    }

    /// Orthogonalises the direction at `start` and moves along it. Returns false if it adds nothing new.
    fn descend(&mut self, start: usize) -> bool {
        let (old_directions, direction) = self.directions.split_at_mut(start);
        let (old_images, image) = self.images.split_at_mut(start);
        for (old_direction, old_image) in
            old_directions.chunks(image.len()).zip(old_images.chunks(image.len()))
        {
            let overlap = inner(image, old_image);
            add_scaled(image, old_image, -overlap);
            add_scaled(direction, old_direction, -overlap);
        }
        let length = inner(image, image).sqrt();
        let is_new = length > 1e-9 * inner(&self.residual, &self.residual).sqrt();
        if is_new {
            image.iter_mut().chain(direction.iter_mut()).for_each(|value| *value /= length);
            let distance = inner(&self.residual, image);
            add_scaled(&mut self.answer, direction, distance);
            add_scaled(&mut self.residual, image, -distance);
        }
        is_new
    }
}

fn add_friction(contacts: &[Slipping], normals: &[f64], inputs: &mut [f64]) {
    for (contact, &normal) in contacts.iter().zip(normals) {
        add_scaled(&mut inputs[contact.row..], &contact.friction.to_array(), normal);
    }
}

fn inner(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn add_scaled(sum: &mut [f64], term: &[f64], factor: f64) {
    sum.iter_mut().zip(term).for_each(|(sum, term)| *sum += term * factor);
}
