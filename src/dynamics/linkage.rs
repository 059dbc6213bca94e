//! The rows of an island's joints and couplings, and their targets at a trial velocity.
//!
//! Each row asks for (g+ - g) / h + T lam = aim, where g+ is the row's true value after the step. About a
//! trial velocity w that is G v + T lam = aim - c(w), with the curvature c(w) = (g+(w) - g) / h - G w.

use std::ops::Range;

use super::Context;
use super::controller_rows::{AxisStep, friction_limit, saturation};
use super::discretization::Coefficients;
use super::gauge::{Gauge, on_blocks};
use super::sway::Sway;
use crate::math::{Spatial, Vector};
use crate::model::{Deviation, Share, Shares, Slot};
use crate::problem::{BoxBuilder, Problem, Row};
use crate::schema::{Axis, FrictionDesc, JointKind};

/// In m or rad. A joint that is this far open under an absurd force is in conflict.
const TORN: f64 = 1e-4;

/// How far the targets moved, times the time step: the gap that the last solve would have left.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Mismatch {
    pub of_held_rows: f64,
    pub of_all: f64,
}

impl Mismatch {
    pub fn note(&mut self, gap: f64, is_held: bool) {
        self.of_all = self.of_all.max(gap);
        if is_held {
            self.of_held_rows = self.of_held_rows.max(gap);
        }
    }
}

pub(super) struct JointRows {
    pub slot: Slot,
    /// On the second body, about the second frame's origin.
    pub held: Spatial,
    /// In `Linkage::coordinates`.
    pub coordinates: Range<usize>,
    /// The force and torque that holding would have taken. Its impulses are then fixed at what it could carry.
    pub broken: Option<(f64, f64)>,
    pub is_in_conflict: bool,
    /// None for a coupling.
    gauge: Option<usize>,
    earlier: Deviation,
    /// For a rod, a rope or a spring.
    sway: Option<Sway>,
    /// In `Linkage::rows`.
    rows: Range<usize>,
}

/// A free axis that has controls.
pub(super) struct Coordinate {
    /// In `Joint::axes`.
    pub place: usize,
    pub impulses: Shares,
    pub saturated: u32,
    /// In `Linkage::terms`.
    terms: Range<usize>,
    now: f64,
    earlier: f64,
    /// From the start of the step to where the gauges look.
    pub change: f64,
    /// The impulse that stands for an infinite effort.
    strongest: f64,
    friction: Option<FrictionDesc>,
}

struct Term {
    gauge: usize,
    axis: Axis,
    ratio: f64,
    start: f64,
    jacobian: [Spatial; 2],
}

#[derive(Clone, Copy)]
enum Source {
    /// Along this direction of the deviation.
    Held(Spatial),
    /// On one of `Linkage::coordinates`.
    Free(usize, Share),
}

struct RowRecord {
    source: Source,
    /// In the problem.
    index: usize,
    aim: f64,
    /// Whether its gap calls for the implicit method.
    is_rigid: bool,
}

#[derive(Default)]
pub(super) struct Linkage {
    /// One for each joint, and one for each term of a coupling.
    pub gauges: Vec<Gauge>,
    pub joints: Vec<JointRows>,
    pub coordinates: Vec<Coordinate>,
    terms: Vec<Term>,
    rows: Vec<RowRecord>,
    builder: BoxBuilder,
    /// The linear and the angular impulse that stand for infinite efforts.
    strongest: (f64, f64),
}

impl Linkage {
    pub fn start(&mut self, context: &Context, joints: &[Slot], strongest: (f64, f64)) {
        self.gauges.clear();
        self.joints.clear();
        self.coordinates.clear();
        self.terms.clear();
        self.strongest = strongest;
        for &slot in joints {
            let (joint, first) = (&context.model.joints[slot], self.coordinates.len());
            let gauge = (!joint.is_coupling()).then(|| self.add_gauge(context, slot));
            let earlier = gauge.map_or(Spatial::ZERO, |gauge| self.gauges[gauge].deviation - joint.drift);
            for place in 0..joint.axes.len() {
                self.add_coordinate(context, slot, place, gauge);
            }
            let (held, coordinates) = (joint.impulse.held, first..self.coordinates.len());
            self.joints.push(JointRows {
                slot,
                held,
                coordinates,
                broken: None,
                is_in_conflict: false,
                gauge,
                earlier,
                sway: None,
                rows: 0..0,
            });
        }
        self.sum_loads();
        for joint in &mut self.joints {
            let gauge = joint
                .gauge
                .map(|gauge| &self.gauges[gauge])
                .filter(|gauge| gauge.frames.freedoms.is_free(Axis::Main));
            joint.sway = gauge.map(|gauge| Sway::new(context, gauge));
        }
    }

    /// Whether all of its joints are between two blocks.
    pub fn is_free(&self) -> bool {
        self.gauges.iter().all(|gauge| !gauge.blocks.contains(&None))
    }

    /// The summed sizes of the impulses of the controllers that can drive a body into another.
    pub fn driving_impulse(&self) -> f64 {
        let shares = [Share::Spring, Share::Host, Share::Motor, Share::Servo];
        self.coordinates
            .iter()
            .flat_map(|coordinate| shares.map(|share| coordinate.impulses[share].abs()))
            .sum()
    }

    /// Each joint, with the impulses of its held axes on its two bodies.
    pub fn held_impulses(&self) -> impl Iterator<Item = (Slot, [Spatial; 2])> {
        self.joints.iter().filter_map(|joint| {
            let frames = &self.gauges[joint.gauge?].frames;
            let parts = [
                Spatial { angular: Vector::ZERO, ..joint.held },
                Spatial { linear: Vector::ZERO, ..joint.held },
            ];
            let [force, torque] = parts.map(|part| frames.held_jacobian(part));
            Some((joint.slot, [force[0] + torque[0], force[1] + torque[1]]))
        })
    }

    fn sways(&mut self) -> impl Iterator<Item = (&mut Sway, &Gauge)> {
        self.joints.iter_mut().filter_map(|joint| Some((joint.sway.as_mut()?, &self.gauges[joint.gauge?])))
    }

    pub fn is_overloaded(&mut self, time_step: f64) -> bool {
        self.sways().any(|(sway, gauge)| sway.is_overloaded(gauge, time_step))
    }

    pub fn is_relieved(&mut self, time_step: f64) -> bool {
        self.sways().any(|(sway, gauge)| sway.is_relieved(gauge, time_step))
    }

    pub fn allow_for_loads(&mut self, time_step: f64) {
        self.sways().for_each(|(sway, gauge)| sway.allow_for_load(gauge, time_step));
    }

    /// From the start of the step to where the gauges look.
    pub fn deviation_change(&self, joint: &JointRows) -> Deviation {
        joint.gauge.map_or(Spatial::ZERO, |gauge| self.gauges[gauge].deviation_change())
    }

    fn add_gauge(&mut self, context: &Context, slot: Slot) -> usize {
        self.gauges.push(Gauge::new(context, slot));
        self.gauges.len() - 1
    }

    fn add_coordinate(&mut self, context: &Context, slot: Slot, place: usize, own_gauge: Option<usize>) {
        let (joint, first) = (&context.model.joints[slot], self.terms.len());
        let Some(controls) = &joint.axes[place].controls else { return };
        let (mut now, mut speed) = (0.0, 0.0);
        for term in context.model.terms(slot, place) {
            let index = own_gauge.unwrap_or_else(|| self.add_gauge(context, term.joint));
            let (gauge, free) = (&self.gauges[index], &context.model.joints[term.joint].axes[term.place]);
            let (start, jacobian) = (
                gauge.frames.coordinate(free.axis, free.turned),
                gauge.frames.coordinate_jacobian(free.axis),
            );
            now += term.ratio * start;
            speed += term.ratio
                * jacobian
                    .iter()
                    .zip(context.ends(term.joint))
                    .map(|(part, body)| part.dot(body.velocity))
                    .sum::<f64>();
            self.terms.push(Term { gauge: index, axis: free.axis, ratio: term.ratio, start, jacobian });
        }
        // A coupling's effort reaches each term through its ratio.
        let strongest = self.terms[first..].iter().map(|term| {
            (if term.axis >= Axis::AboutX { self.strongest.1 } else { self.strongest.0 }) / term.ratio.abs()
        });
        self.coordinates.push(Coordinate {
            place,
            impulses: controls.impulses,
            saturated: 0,
            terms: first..self.terms.len(),
            now,
            earlier: now - controls.travel.unwrap_or(speed * context.time_step),
            change: 0.0,
            strongest: strongest.fold(0.0, f64::max),
            friction: controls.friction.filter(|friction| friction.load_factor > 0.0),
        });
    }

    /// Takes the Jacobians where the bodies would be after the step, for the implicit method.
    pub fn linearize_ahead(&mut self, problem: &Problem, time_step: f64) {
        for gauge in &mut self.gauges {
            gauge.look_ahead(&problem.solution.velocities, time_step);
            gauge.linearize_there();
        }
        self.terms
            .iter_mut()
            .for_each(|term| term.jacobian = self.gauges[term.gauge].frames.coordinate_jacobian(term.axis));
        self.sways()
            .for_each(|(sway, gauge)| sway.linearize_about(gauge, &problem.solution.velocities, time_step));
    }

    /// The rows' targets are not set until `retarget`.
    pub fn add_to(&mut self, problem: &mut Problem, context: &Context) {
        let Self { gauges, coordinates, terms, rows, builder, .. } = self;
        let time_step = context.time_step;
        rows.clear();
        for own in &mut self.joints {
            let (joint, first) = (&context.model.joints[own.slot], rows.len());
            let bounded = |row: Row, impulse: f64| {
                if own.broken.is_some() { row.within(impulse, impulse) } else { row }
            };
            if let Some(gauge) = own.gauge.map(|gauge| &gauges[gauge]) {
                for (row, jacobian) in
                    own.sway.iter().filter(|_| own.broken.is_none()).flat_map(|sway| sway.rows(gauge))
                {
                    builder.push(problem, row, 0.0, on_blocks(gauge.blocks, jacobian, 1.0));
                }
                let usual = Coefficients::new(joint.desc.compliance, joint.desc.damping_time, time_step);
                for (axis, direction) in gauge.frames.held_axes() {
                    let coefficients = joint
                        .held_axis(axis)
                        .map_or(usual, |desc| Coefficients::of_axis(desc, &joint.desc, time_step));
                    let (row, impulse) = (
                        coefficients.row(direction.dot(gauge.deviation), direction.dot(own.earlier)),
                        direction.dot(own.held),
                    );
                    let jacobian = on_blocks(gauge.blocks, gauge.frames.held_jacobian(direction), 1.0);
                    let index = builder.push(problem, bounded(row, impulse), impulse, jacobian);
                    rows.push(RowRecord {
                        source: Source::Held(direction),
                        index,
                        aim: row.target,
                        is_rigid: true,
                    });
                }
            }
            for (number, coordinate) in own.coordinates.clone().zip(&coordinates[own.coordinates.clone()]) {
                let free = &joint.axes[coordinate.place];
                let whole = own.gauge.map_or(Spatial::ZERO, |gauge| gauges[gauge].load);
                let bearing = bearing(free.axis, own.held.linear, whole.linear);
                let Some(controls) = free.controls.as_deref() else { continue };
                let Coordinate { now, earlier, strongest, .. } = *coordinate;
                AxisStep { joint, axis: free.axis, controls, now, earlier, bearing, strongest, time_step }
                    .rows(|share, row| {
                        let impulse = coordinate.impulses[share].clamp(row.lower, row.upper);
                        let jacobian = terms[coordinate.terms.clone()]
                            .iter()
                            .flat_map(|term| on_blocks(gauges[term.gauge].blocks, term.jacobian, term.ratio));
                        let index = builder.push(problem, bounded(row, impulse), impulse, jacobian);
                        let is_rigid = share == Share::Joint
                            && matches!(joint.kind, JointKind::Distance | JointKind::Rope);
                        rows.push(RowRecord {
                            source: Source::Free(number, share),
                            index,
                            aim: row.target,
                            is_rigid,
                        });
                    });
            }
            builder.finish(problem);
            own.rows = first..rows.len();
        }
    }

    /// Sets the targets for the curvature at the problem's velocities, and the limits of friction for its
    /// impulses. `linear` is the velocities' G w, by row.
    pub fn retarget(&mut self, problem: &mut Problem, linear: &[f64], time_step: f64) -> Mismatch {
        self.gauges.iter_mut().for_each(|gauge| gauge.look_ahead(&problem.solution.velocities, time_step));
        for coordinate in &mut self.coordinates {
            let change = |term: &Term| {
                term.ratio * self.gauges[term.gauge].coordinate_change(term.axis, term.start, term.jacobian)
            };
            coordinate.change = self.terms[coordinate.terms.clone()].iter().map(change).sum();
        }
        let mut mismatch = Mismatch::default();
        for joint in self.joints.iter().filter(|joint| joint.broken.is_none()) {
            let deviation = self.deviation_change(joint);
            // Linear axes come first, so these are complete by the time that an angle needs them.
            let (mut held, mut free) = (Vector::ZERO, Vector::ZERO);
            for &RowRecord { source, index, aim, is_rigid } in &self.rows[joint.rows.clone()] {
                let (row, impulse) = (&mut problem.rows[index], problem.solution.impulses[index]);
                let change = match source {
                    Source::Held(direction) => {
                        held += direction.linear * impulse;
                        direction.dot(deviation)
                    }
                    Source::Free(number, share) => {
                        let term = &self.terms[self.coordinates[number].terms.start];
                        if joint.gauge.is_some() {
                            free += term.jacobian[1].linear * impulse;
                        }
                        if let (Share::Friction, Some(friction)) = (share, &self.coordinates[number].friction)
                        {
                            // A limit that moves by a thousandth counts as a gap of a micrometre.
                            let limit =
                                friction_limit(friction, bearing(term.axis, held, held + free), time_step);
                            mismatch.note(
                                1e-3 * (limit - row.upper).abs()
                                    / limit.max(row.upper).max(f64::MIN_POSITIVE),
                                false,
                            );
                            *row = row.within(-limit, limit);
                        }
                        self.coordinates[number].change
                    }
                };
                let target = aim - (change / time_step - linear[index]);
                // A row that is slack leaves no gap, however its target moves, until it is passed.
                let is_slack = (impulse <= row.lower && change / time_step > aim)
                    || (impulse >= row.upper && change / time_step < aim);
                let moved = target - std::mem::replace(&mut row.target, target);
                if !is_slack {
                    mismatch.note(time_step * moved.abs(), is_rigid);
                }
            }
        }
        mismatch
    }

    pub fn read_impulses(&mut self, problem: &Problem) {
        self.coordinates
            .iter_mut()
            .for_each(|coordinate| (coordinate.impulses, coordinate.saturated) = (Shares::default(), 0));
        for joint in &mut self.joints {
            (joint.held, joint.is_in_conflict) = (Spatial::ZERO, false);
            for record in &self.rows[joint.rows.clone()] {
                let (row, impulse) = (&problem.rows[record.index], problem.solution.impulses[record.index]);
                match record.source {
                    Source::Held(direction) => joint.held += direction * impulse,
                    Source::Free(number, share) => {
                        let coordinate = &mut self.coordinates[number];
                        coordinate.impulses[share] = impulse.clamp(row.lower, row.upper);
                        coordinate.saturated |= saturation(share, row, coordinate.impulses[share]);
                        let limit = if impulse < 0.0 { -row.lower } else { row.upper };
                        let is_unlimited = limit == coordinate.strongest
                            || (record.is_rigid && (row.regularization * impulse).abs() > TORN);
                        joint.is_in_conflict |= is_unlimited && impulse.abs() >= 0.999 * coordinate.strongest;
                    }
                }
            }
            if let Some(Spatial { linear, angular }) = joint.gauge.map(|gauge| self.gauges[gauge].deviation) {
                joint.is_in_conflict |= (linear.length() > TORN
                    && joint.held.linear.length() > self.strongest.0)
                    || (angular.length() > TORN && joint.held.angular.length() > self.strongest.1);
            }
        }
        self.sum_loads();
    }

    fn sum_loads(&mut self) {
        self.gauges.iter_mut().for_each(|gauge| gauge.load = Spatial::ZERO);
        for joint in &self.joints {
            if let Some(gauge) = joint.gauge {
                self.gauges[gauge].load = joint.held;
            }
        }
        for coordinate in &self.coordinates {
            for term in &self.terms[coordinate.terms.clone()] {
                let (gauge, mut direction) = (&mut self.gauges[term.gauge], term.jacobian[1]);
                direction.angular -= gauge.frames.arms[1].cross(direction.linear);
                gauge.load += direction * (term.ratio * coordinate.impulses.total());
            }
        }
    }

    /// Breaks the joint that is furthest past its threshold. Returns false if none is.
    pub fn break_weakest(&mut self, context: &Context) -> bool {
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
}

/// The load on an axis's friction. A wheel's axle also carries what its suspension does.
fn bearing(axis: Axis, held: Vector, whole: Vector) -> f64 {
    if axis >= Axis::AboutX { whole } else { held }.length()
}
