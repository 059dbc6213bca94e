//! A semi-smooth Newton method on Alart and Curnier's residual.
//!
//! With z = lam - u / a, a box row is held where z is past a bound. A contact is open where z_n <= 0, sticks
//! where |z_t| <= mu z_n, and otherwise slips, with its friction along t = z_t / |z_t|.

use super::progress::{Progress, TOLERANCE};
use super::slip::{SlipSolver, Slipping};
use super::system::{HELD, Step, System};
use crate::math::{Matrix, Vector, outer};
use crate::problem::{Law, Problem};

/// Iterations that reuse a factorisation are cheap, but not free.
const MOST_ITERATIONS: usize = 12;
/// A contact's proximal term, as a share of its scale. It stops redundant contacts from trading load.
const PROXIMAL_SHARE: f64 = 1e-5;
/// An impulse over this speed, in m/s, is about the mass that a contact carries: gravity for one frame.
const CARRYING_SPEED: f64 = 0.16;
/// Folding a stiffer contact into its blocks would round their masses away.
const LEAST_PROXIMAL_SHARE: f64 = 1e-11;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mode {
    Open,
    Stick,
    /// The direction of the friction, and the weight of the row across it.
    Slip(Vector, f64),
}

#[derive(Default)]
pub(super) struct Newton {
    /// By group, as the system was factored. Empty if it was not, or not by this method.
    factored: Vec<Mode>,
    modes: Vec<Mode>,
    inputs: Vec<f64>,
    slips: SlipSolver,
    step: Step,
}

impl Newton {
    pub fn forget_factors(&mut self) {
        self.factored.clear();
    }

    /// Returns whether it converged. It takes at least one step, and so leaves the system factored.
    pub fn run(
        &mut self,
        problem: &Problem,
        system: &mut System,
        progress: &mut Progress,
        most_factorizations: u32,
    ) -> bool {
        let (mut factorizations, mut stalled) = (0, false);
        for _ in 0..MOST_ITERATIONS {
            if self.classify(problem, system, progress) || stalled {
                if factorizations == most_factorizations {
                    break;
                }
                self.factor(problem, system, progress);
                factorizations += 1;
            }
            let before = progress.residual;
            self.fill_inputs(problem, system, progress);
            self.slips.solve(problem, system, &progress.imbalances, &mut self.inputs, &mut self.step);
            progress.iterate.add_scaled(&self.step.change, 1.0);
            progress.offer(problem, &system.scales);
            if progress.is_solved() {
                break;
            }
            stalled = progress.residual > 0.1 * before;
        }
        progress.is_solved()
    }

    /// Finds the modes. Returns whether the factors no longer fit them.
    fn classify(&mut self, problem: &Problem, system: &System, progress: &Progress) -> bool {
        self.modes.clear();
        let mut changed = self.factored.is_empty();
        for group in &problem.groups {
            self.modes.push(match group.law {
                Law::Box => {
                    let is_held = |row: usize| held_at(problem, system, progress, row).is_some();
                    changed =
                        changed || group.rows.clone().any(|row| is_held(row) != (system.extras[row] == HELD));
                    Mode::Stick
                }
                Law::Cone { friction } => {
                    Contact::new(problem, system, progress, group.rows.start).mode(friction)
                }
            });
        }
        changed
            || self.modes.iter().zip(&self.factored).any(|modes| match modes {
                (Mode::Slip(direction, weight), Mode::Slip(old_direction, old_weight)) => {
                    direction.distance_squared(*old_direction) > 1e-4
                        || (weight - old_weight).abs() > 0.1 * old_weight
                }
                (new, old) => new != old,
            })
    }

    fn factor(&mut self, problem: &Problem, system: &mut System, progress: &Progress) {
        for (index, group) in problem.groups.iter().enumerate() {
            if group.law == Law::Box {
                for row in group.rows.clone() {
                    system.extras[row] =
                        if held_at(problem, system, progress, row).is_some() { HELD } else { 0.0 };
                }
            } else {
                system.weights[index] =
                    Contact::new(problem, system, progress, group.rows.start).weight(self.modes[index]);
            }
        }
        system.factor(problem);
        self.factored.clone_from(&self.modes);
    }

    fn fill_inputs(&mut self, problem: &Problem, system: &System, progress: &Progress) {
        self.inputs.clear();
        self.slips.contacts.clear();
        for ((group, &mode), weight) in problem.groups.iter().zip(&self.modes).zip(&system.weights) {
            let Law::Cone { friction } = group.law else {
                self.inputs.extend(group.rows.clone().map(|row| {
                    match held_at(problem, system, progress, row) {
                        Some(bound) => bound - progress.iterate.impulses[row],
                        None => -progress.velocities[row],
                    }
                }));
                continue;
            };
            let contact @ Contact { impulse, velocity, scale, .. } =
                Contact::new(problem, system, progress, group.rows.start);
            let input = match mode {
                Mode::Open => -impulse,
                Mode::Stick => *weight * -velocity,
                Mode::Slip(direction, across_weight) => {
                    if friction > 0.0 {
                        self.slips.contacts.push(Slipping {
                            row: group.rows.start,
                            friction: direction * friction,
                            scale,
                        });
                    }
                    // Across t the row is u_s + E lam_s = 0, and its weight is 1 / (T + E).
                    let across = Vector::X.cross(direction);
                    let (sideways, slip) = (impulse.dot(across), velocity.dot(across));
                    Vector::X * (-weight.x_axis.x * velocity.x)
                        + direction * (friction * impulse.x - impulse.dot(direction))
                        - across
                            * (sideways
                                + across_weight * (slip - contact.regularization_along(across) * sideways))
                }
            };
            self.inputs.extend(input.to_array());
        }
    }
}

/// The bound at which a box row is held, if any. On the edge it is free, so that a stop that just touches holds.
#[inline]
fn held_at(problem: &Problem, system: &System, progress: &Progress, index: usize) -> Option<f64> {
    let (row, scale) = (&problem.rows[index], system.scales[index]);
    let (impulse, velocity) = (progress.iterate.impulses[index], progress.velocities[index]);
    if row.lower == row.upper || scale * (impulse - row.lower) < velocity - 0.1 * TOLERANCE {
        Some(row.lower)
    } else if scale * (impulse - row.upper) > velocity + 0.1 * TOLERANCE {
        Some(row.upper)
    } else {
        None
    }
}

/// A cone group at the present iterate. The normal row is x.
#[derive(Clone, Copy)]
struct Contact {
    impulse: Vector,
    velocity: Vector,
    regularization: Vector,
    scale: f64,
}

impl Contact {
    fn new(problem: &Problem, system: &System, progress: &Progress, first_row: usize) -> Self {
        Self {
            impulse: Vector::from_slice(&progress.iterate.impulses[first_row..]),
            velocity: Vector::from_slice(&progress.velocities[first_row..]),
            regularization: problem.cone_regularization(first_row),
            scale: system.scales[first_row],
        }
    }

    fn mode(&self, friction: f64) -> Mode {
        // On the edge a contact is closed and sticks, as bodies that start just touching do.
        let edge = 0.1 * TOLERANCE / self.scale;
        let trial = self.impulse - self.velocity / self.scale;
        let (tangent, limit) = (trial.with_x(0.0), friction * trial.x.max(0.0));
        let length = tangent.length();
        if trial.x < -edge {
            Mode::Open
        } else if friction == 0.0 {
            Mode::Slip(Vector::Y, 0.0)
        } else if length <= limit + edge {
            Mode::Stick
        } else {
            // 1 / (T + E), with E = a (|z_t| - mu z_n) / (mu z_n).
            let direction = tangent / length;
            let softness = self.regularization_along(Vector::X.cross(direction)) + self.proximal();
            Mode::Slip(direction, limit / (softness * limit + self.scale * (length - limit)))
        }
    }

    fn regularization_along(&self, direction: Vector) -> f64 {
        self.regularization.dot(direction * direction)
    }

    fn proximal(&self) -> f64 {
        let carried = CARRYING_SPEED / self.impulse.x.abs();
        (PROXIMAL_SHARE * self.scale.min(carried)).max(LEAST_PROXIMAL_SHARE * self.scale)
    }

    fn weight(&self, mode: Mode) -> Matrix {
        match mode {
            Mode::Open => Matrix::ZERO,
            Mode::Stick => Matrix::from_diagonal((self.regularization + self.proximal()).recip()),
            Mode::Slip(direction, across_weight) => {
                let across = Vector::X.cross(direction);
                outer(Vector::X, Vector::X / (self.regularization.x + self.proximal()))
                    + outer(across, across * across_weight)
            }
        }
    }
}
