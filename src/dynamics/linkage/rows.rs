//! The rows of joints and couplings, and their targets at a trial velocity.
//!
//! Each row asks for (g+ - g) / h + T lam = aim, where g+ is the row's true value after the step. About a
//! trial velocity w that is G v + T lam = aim - c(w), with the curvature c(w) = (g+(w) - g) / h - G w.

use super::{JointRows, Linkage};
use crate::dynamics::Context;
use crate::dynamics::controller_rows::{AxisStep, friction_limit};
use crate::dynamics::discretization::{Coefficients, Scheme};
use crate::dynamics::gauge::{Gauge, on_blocks};
use crate::math::{Spatial, Vector};
use crate::model::{Joint, Share};
use crate::problem::{Problem, Row};
use crate::schema::{Axis, JointKind};

/// How far the targets moved, times the time step: the gap that the last solve would have left.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mismatch {
    pub of_held_rows: f64,
    pub of_all: f64,
}

impl Mismatch {
    #[inline(always)]
    pub fn note(&mut self, gap: f64, is_held: bool) {
        self.of_all = if gap > self.of_all { gap } else { self.of_all };
        if is_held {
            self.of_held_rows = if gap > self.of_held_rows { gap } else { self.of_held_rows };
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct RowRecord {
    pub aim: f64,
    /// Of a held row: its e.
    pub direction: Vector,
    /// Of a free axis's row: its place in `Linkage::coordinates`, and whether its gap calls for the implicit method.
    pub coordinate: u32,
    pub share: Share,
    pub is_rigid: bool,
}

impl RowRecord {
    const UNUSED: Self =
        Self { aim: 0.0, direction: Vector::ZERO, coordinate: 0, share: Share::Joint, is_rigid: false };
}

impl JointRows {
    #[inline(always)]
    fn bounded(&self, row: Row, impulse: f64) -> Row {
        if self.broken.is_some() { row.within(impulse, impulse) } else { row }
    }

    #[inline(always)]
    fn add_held_rows(
        &mut self,
        joint: &Joint,
        gauge: &Gauge,
        scheme: Scheme,
        records: &mut Vec<RowRecord>,
        problem: &mut Problem,
    ) {
        let usual = Coefficients::new(joint.desc.compliance, joint.desc.damping_time, scheme);
        let (frames, earlier) = (&gauge.frames, gauge.deviation - gauge.drift);
        let directions = frames.directions();
        for (kind, axes) in [Axis::LINEAR, Axis::ANGULAR].into_iter().enumerate() {
            let part = |whole: Spatial| if kind == 0 { whole.linear } else { whole.angular };
            let (now, earlier, held) = (part(gauge.deviation), part(earlier), part(self.held));
            for (&axis, &direction) in axes.iter().zip(&directions[kind]) {
                if !frames.freedoms.is_held(axis) {
                    continue;
                }
                let coefficients = match joint.held_axis(axis) {
                    Some(desc) => Coefficients::of_axis(desc, &joint.desc, scheme),
                    None => usual,
                };
                let (row, impulse) =
                    (coefficients.row(direction.dot(now), direction.dot(earlier)), direction.dot(held));
                let jacobian = if kind == 0 {
                    frames.linear_jacobian(direction)
                } else {
                    frames.angular_jacobian(direction)
                };
                problem.add_row_between(self.bounded(row, impulse), impulse, gauge.blocks, &jacobian);
                records.push(RowRecord { aim: row.target, direction, ..RowRecord::UNUSED });
            }
            self.rows[kind + 1] = records.len();
        }
    }
}

impl Linkage {
    /// Replaces the problem's bounded rows. Their targets are not set until `retarget`.
    pub fn add_to(&mut self, problem: &mut Problem, context: &Context) {
        let Self { gauges, coordinates, terms, sways, rows, .. } = self;
        let scheme = context.scheme;
        problem.clear_rows();
        rows.clear();
        for own in &mut self.joints {
            let joint = &context.model.joints[own.slot];
            if let Some((gauge, sway)) = own.sway.filter(|_| own.broken.is_none()).map(|sway| &sways[sway]) {
                for (row, jacobian) in sway.rows(&gauges[*gauge]) {
                    problem.add_row_between(row, 0.0, gauges[*gauge].blocks, &jacobian);
                    rows.push(RowRecord::UNUSED);
                }
            }
            own.rows = [rows.len(); 4];
            let gauge = own.gauge.map(|gauge| &gauges[gauge]);
            if let Some(gauge) = gauge {
                own.add_held_rows(joint, gauge, scheme, rows, problem);
            }
            for (number, coordinate) in own.coordinates.clone().zip(&coordinates[own.coordinates.clone()]) {
                let (free, terms) = (&joint.axes[coordinate.place], &terms[coordinate.terms.clone()]);
                let Some(controls) = free.controls.as_deref() else { continue };
                let whole = gauge.map_or(Vector::ZERO, |gauge| gauge.load.linear);
                let bearing = coordinate.friction.map_or(0.0, |_| bearing(free.axis, own.held.linear, whole));
                let (now, earlier, strongest) = (coordinate.now, coordinate.earlier, coordinate.strongest);
                AxisStep { joint, axis: free.axis, controls, now, earlier, bearing, strongest, scheme }.rows(
                    |share, row| {
                        let impulse = row.bounded(coordinate.impulses[share]);
                        if let Some(gauge) = gauge {
                            problem.add_row_between(
                                own.bounded(row, impulse),
                                impulse,
                                gauge.blocks,
                                &terms[0].jacobian,
                            );
                        } else {
                            let jacobian = terms.iter().flat_map(|term| {
                                on_blocks(gauges[term.gauge].blocks, term.jacobian, term.ratio)
                            });
                            problem.add_row(own.bounded(row, impulse), impulse, jacobian);
                        }
                        let is_rigid = share == Share::Joint
                            && matches!(joint.kind, JointKind::Distance | JointKind::Rope);
                        rows.push(RowRecord {
                            aim: row.target,
                            coordinate: number as u32,
                            share,
                            is_rigid,
                            ..RowRecord::UNUSED
                        });
                    },
                );
            }
            own.rows[3] = rows.len();
            if context.has_pins {
                problem.row_pins.resize(rows.len(), context.model.joint_pin(own.slot));
            }
        }
        if scheme.is_post_stabilized {
            self.withhold_recovery(problem);
        }
    }

    /// Sets the targets for the curvature at the problem's velocities, and the limits of friction for its
    /// impulses. `linear` is the velocities' G w, by row.
    pub fn retarget(&mut self, problem: &mut Problem, linear: &[f64], time_step: f64) -> Mismatch {
        self.look_ahead(&problem.solution.velocities, time_step);
        let (mut mismatch, rate) = (Mismatch::default(), 1.0 / time_step);
        let (records, impulses, rows) =
            (&self.rows[..], &problem.solution.impulses[..], &mut problem.rows[..]);
        for joint in self.joints.iter().filter(|joint| joint.broken.is_none()) {
            let speeds = joint.gauge.map_or(Spatial::ZERO, |gauge| self.gauges[gauge].change * rate);
            let [first, angular, free, end] = joint.rows;
            for (range, speed) in [(first..angular, speeds.linear), (angular..free, speeds.angular)] {
                for index in range {
                    let target = records[index].aim - (records[index].direction.dot(speed) - linear[index]);
                    mismatch.note(
                        time_step * (target - std::mem::replace(&mut rows[index].target, target)).abs(),
                        true,
                    );
                }
            }
            for index in free..end {
                let RowRecord { aim, coordinate, share, is_rigid, .. } = records[index];
                let (row, coordinate) = (&mut rows[index], &self.coordinates[coordinate as usize]);
                if let (Share::Friction, Some(friction)) = (share, &coordinate.friction) {
                    // A limit that moves by a thousandth counts as a gap of a micrometre.
                    let limit = friction_limit(friction, self.bearing_of(joint, index, impulses), time_step);
                    mismatch.note(
                        1e-3 * (limit - row.upper).abs() / limit.max(row.upper).max(f64::MIN_POSITIVE),
                        false,
                    );
                    *row = row.within(-limit, limit);
                }
                let (speed, impulse) = (coordinate.change * rate, impulses[index]);
                let target = aim - (speed - linear[index]);
                // A row that is slack leaves no gap, however its target moves, until it is passed.
                let is_slack = (impulse <= row.lower && speed > aim) || (impulse >= row.upper && speed < aim);
                let moved = target - std::mem::replace(&mut row.target, target);
                if !is_slack {
                    mismatch.note(time_step * moved.abs(), is_rigid);
                }
            }
        }
        mismatch
    }

    /// The load on the friction of a joint's row. Linear axes come first, so the rows up to it are all that count.
    fn bearing_of(&self, joint: &JointRows, row: usize, impulses: &[f64]) -> f64 {
        let term = |row: usize| &self.terms[self.coordinates[self.rows[row].coordinate as usize].terms.start];
        let held = self.held_sum(joint.rows[0]..joint.rows[1], impulses);
        let free = (joint.rows[2]..=row).filter(|_| joint.gauge.is_some());
        bearing(
            term(row).axis,
            held,
            free.fold(held, |sum, row| sum + term(row).jacobian[1].linear * impulses[row]),
        )
    }
}

/// The load on an axis's friction. A wheel's axle also carries what its suspension does.
fn bearing(axis: Axis, held: Vector, whole: Vector) -> f64 {
    if axis >= Axis::AboutX { whole } else { held }.length()
}
