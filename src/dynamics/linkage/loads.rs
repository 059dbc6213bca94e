//! What the joints carry, what breaks under it, and what is kept of it.

use std::ops::Range;

use super::{Coordinate, Linkage};
use crate::dynamics::Context;
use crate::dynamics::controller_rows::saturation;
use crate::dynamics::solved_joints::{Failure, SolvedCoordinate, SolvedJoint, SolvedJoints};
use crate::math::{Spatial, Vector};
use crate::model::{JointImpulse, Share, Shares};
use crate::problem::Problem;

/// In m or rad. A joint that is this far open under an absurd force is in conflict.
const TORN: f64 = 1e-4;

impl Linkage {
    pub fn read_impulses(&mut self, problem: &Problem) {
        let impulses = &problem.solution.impulses[..];
        for index in 0..self.joints.len() {
            // A broken one keeps what it could carry.
            if self.joints[index].broken.is_some() {
                continue;
            }
            for coordinate in &mut self.coordinates[self.joints[index].coordinates.clone()] {
                (coordinate.impulses, coordinate.saturated) = (Shares::default(), 0);
            }
            let [first, angular, free, end] = self.joints[index].rows;
            let held =
                Spatial::new(self.held_sum(first..angular, impulses), self.held_sum(angular..free, impulses));
            let joint = &mut self.joints[index];
            let is_torn = |gap: Vector, impulse: Vector, strongest: f64| {
                gap.length_squared() > TORN * TORN && impulse.length() > strongest
            };
            joint.held = held;
            joint.is_in_conflict =
                joint.gauge.map(|gauge| &self.gauges[gauge].deviation).is_some_and(|gap| {
                    is_torn(gap.linear, held.linear, self.strongest.0)
                        || is_torn(gap.angular, held.angular, self.strongest.1)
                });
            for ((record, row), &impulse) in
                self.rows[free..end].iter().zip(&problem.rows[free..]).zip(&impulses[free..])
            {
                let (coordinate, share) = (&mut self.coordinates[record.coordinate as usize], record.share);
                coordinate.impulses[share] = row.bounded(impulse);
                coordinate.saturated |= saturation(share, row, coordinate.impulses[share]);
                let limit = if impulse < 0.0 { -row.lower } else { row.upper };
                let is_unlimited = limit == coordinate.strongest
                    || (record.is_rigid && (row.regularization * impulse).abs() > TORN);
                joint.is_in_conflict |= is_unlimited && impulse.abs() >= 0.999 * coordinate.strongest;
            }
        }
        self.sum_loads();
    }

    /// The impulse of these held rows together.
    #[inline(always)]
    pub(super) fn held_sum(&self, rows: Range<usize>, impulses: &[f64]) -> Vector {
        let pairs = self.rows[rows.clone()].iter().zip(&impulses[rows]);
        pairs.fold(Vector::ZERO, |sum, (record, &impulse)| sum + record.direction * impulse)
    }

    pub(super) fn sum_loads(&mut self) {
        self.gauges.iter_mut().for_each(|gauge| gauge.load = Spatial::ZERO);
        for joint in &self.joints {
            if let Some(gauge) = joint.gauge {
                self.gauges[gauge].load = joint.held;
            }
        }
        for coordinate in &self.coordinates {
            let impulse = coordinate.impulses.total();
            for term in &self.terms[coordinate.terms.clone()] {
                let (gauge, mut direction) = (&mut self.gauges[term.gauge], term.jacobian[1]);
                direction.angular -= gauge.frames.arms[1].cross(direction.linear);
                gauge.load += direction * (term.ratio * impulse);
            }
        }
    }

    /// The summed sizes of the impulses of the controllers that can drive a body into another.
    pub fn driving_impulse(&self) -> f64 {
        let shares = [Share::Spring, Share::Host, Share::Motor, Share::Servo];
        self.coordinates
            .iter()
            .flat_map(|coordinate| shares.map(|share| coordinate.impulses[share].abs()))
            .sum()
    }

    pub fn is_overloaded(&self, time_step: f64) -> bool {
        self.sways.iter().any(|(gauge, sway)| sway.is_overloaded(&self.gauges[*gauge], time_step))
    }

    pub fn is_relieved(&self, time_step: f64) -> bool {
        self.sways.iter().any(|(gauge, sway)| sway.is_relieved(&self.gauges[*gauge], time_step))
    }

    pub fn allow_for_loads(&mut self, time_step: f64) {
        self.sways.iter_mut().for_each(|(gauge, sway)| sway.allow_for_load(&self.gauges[*gauge], time_step));
    }

    /// Breaks the joint that is furthest past its threshold. Returns false if none is.
    pub fn break_weakest(&mut self, context: &Context) -> bool {
        if !self.can_break {
            return false;
        }
        let (mut weakest, mut overload) = (None, 1.0);
        for (index, own) in self.joints.iter().enumerate().filter(|(_, own)| own.broken.is_none()) {
            let desc = &context.model.joints[own.slot].desc;
            if desc.break_force.min(desc.break_torque).is_infinite() {
                continue;
            }
            let gauges = self.gauges.iter().filter(|gauge| gauge.joint == own.slot);
            let load = gauges.fold(Spatial::ZERO, |sum, gauge| sum + gauge.load) * (1.0 / context.time_step);
            let (force, torque) = match own.gauge {
                Some(_) => (load.linear.length(), load.angular.length()),
                None => {
                    (self.coordinates[own.coordinates.start].impulses.total().abs() / context.time_step, 0.0)
                }
            };
            let ratio = (force / desc.break_force).max(torque / desc.break_torque);
            if ratio > overload {
                (weakest, overload) = (Some((index, force, torque)), ratio);
            }
        }
        let Some((index, force, torque)) = weakest else { return false };
        let joint = &mut self.joints[index];
        (joint.broken, joint.held) = (Some((force, torque)), joint.held * (1.0 / overload));
        self.coordinates[joint.coordinates.clone()]
            .iter_mut()
            .for_each(|coordinate| coordinate.impulses.scale(1.0 / overload));
        self.sum_loads();
        true
    }

    pub fn report(&self, solved: &mut SolvedJoints) {
        solved.joints.clear();
        solved.joints.extend(self.joints.iter().map(|joint| {
            let (held, coordinates) = (joint.held, joint.coordinates.clone());
            let Some(gauge) = joint.gauge.map(|gauge| &self.gauges[gauge]) else {
                return SolvedJoint { coordinates, ..SolvedJoint::default() };
            };
            let [first, second] = gauge.frames.held_jacobian(held);
            let (moments, rotation) = ([first.angular, second.angular], gauge.frames.rotations[1]);
            SolvedJoint {
                impulse: JointImpulse { held, total: gauge.load, rotation },
                drift: gauge.change,
                moments,
                coordinates,
            }
        }));
        solved.coordinates.clear();
        solved.coordinates.extend(self.coordinates.iter().map(
            |&Coordinate { place, impulses, saturated, change, .. }| SolvedCoordinate {
                place,
                impulses,
                saturated,
                change,
            },
        ));
        solved.coupling_loads.clear();
        solved.failures.clear();
        for joint in &self.joints {
            if joint.gauge.is_none() {
                let terms = &self.terms[self.coordinates[joint.coordinates.start].terms.clone()];
                let gauges = terms.iter().map(|term| &self.gauges[term.gauge]);
                solved
                    .coupling_loads
                    .extend(gauges.map(|gauge| (gauge.joint, gauge.load, gauge.frames.rotations[1])));
            }
            if let Some((force, torque)) = joint.broken {
                solved.failures.push((joint.slot, Failure::Broken { force, torque }));
            } else if joint.is_in_conflict {
                solved.failures.push((joint.slot, Failure::Conflict));
            }
        }
    }
}
