//! The arithmetic on one batch. This one source serves every instruction set.
//!
//! It has no closures, since they would not inherit the caller's target features.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::batch::{Batch, NEGLIGIBLE, PointLanes, ResistanceLanes, SharedLanes};
use super::{Change, Pass};
use crate::exec::SharedSlice;
use crate::math::lanes::{Floats, Vectors, WIDTH, larger};

/// The changes of velocity of one side's blocks.
#[derive(Clone, Copy)]
struct Side<S: Simd> {
    linear: Vectors<S>,
    angular: Vectors<S>,
}

/// A batch at work.
struct Lanes<'a, S: Simd> {
    simd: S,
    shared: &'a SharedLanes,
    normal: Vectors<S>,
    tangent: Vectors<S>,
    bitangent: Vectors<S>,
}

impl<'a, S: Simd> Lanes<'a, S> {
    #[inline(always)]
    fn new(simd: S, shared: &'a SharedLanes) -> Self {
        let [normal, tangent, bitangent] = &shared.axes;
        Self {
            simd,
            shared,
            normal: Vectors::load(simd, normal),
            tangent: Vectors::load(simd, tangent),
            bitangent: Vectors::load(simd, bitangent),
        }
    }

    #[inline(always)]
    fn arms(&self, point: &PointLanes) -> [Vectors<S>; 2] {
        [Vectors::load(self.simd, &point.arms[0]), Vectors::load(self.simd, &point.arms[1])]
    }

    #[inline(always)]
    fn inverse_mass(&self) -> Floats<S> {
        self.shared.inverse_masses[0].load(self.simd) + self.shared.inverse_masses[1].load(self.simd)
    }

    #[inline(always)]
    fn velocity(&self, [first, second]: &[Side<S>; 2], point: &PointLanes) -> Vectors<S> {
        let arms = self.arms(point);
        (second.linear + second.angular.cross(arms[1])) - (first.linear + first.angular.cross(arms[0]))
    }

    #[inline(always)]
    fn apply(&self, [first, second]: &mut [Side<S>; 2], point: &PointLanes, impulse: Vectors<S>) {
        let (simd, arms) = (self.simd, self.arms(point));
        let SharedLanes { inverse_masses, inverse_inertias, .. } = self.shared;
        first.linear = first.linear - impulse * inverse_masses[0].load(simd);
        first.angular = first.angular - arms[0].cross(impulse).times_symmetric(simd, &inverse_inertias[0]);
        second.linear = second.linear + impulse * inverse_masses[1].load(simd);
        second.angular = second.angular + arms[1].cross(impulse).times_symmetric(simd, &inverse_inertias[1]);
    }

    /// The point's velocity per impulse along `direction`.
    #[inline(always)]
    fn response(&self, point: &PointLanes, direction: Vectors<S>) -> Vectors<S> {
        let (arms, inertias) = (self.arms(point), &self.shared.inverse_inertias);
        direction * self.inverse_mass()
            + arms[0].cross(direction).times_symmetric(self.simd, &inertias[0]).cross(arms[0])
            + arms[1].cross(direction).times_symmetric(self.simd, &inertias[1]).cross(arms[1])
    }

    #[inline(always)]
    fn in_world(&self, rows: Vectors<S>) -> Vectors<S> {
        self.normal * rows.x + self.tangent * rows.y + self.bitangent * rows.z
    }

    /// The normal row, then both tangents projected on Coulomb's disc. Returns the size of the change.
    #[inline(always)]
    fn solve_velocity(&self, sides: &mut [Side<S>; 2], point: &mut PointLanes) -> Floats<S> {
        let simd = self.simd;
        let (velocity, old) = (self.velocity(sides, point), Vectors::load(simd, &point.impulse));
        let rest =
            Vectors::load(simd, &point.offset) + old.times_each(Vectors::load(simd, &point.regularization));
        let zero = Floats::splat(simd, 0.0);
        let normal =
            larger(old.x - point.normal_mass.load(simd) * (velocity.dot(self.normal) + rest.x), zero);
        let (pressed, mass) = (normal - old.x, point.tangent_mass.load(simd));
        let along =
            old.y - mass * (velocity.dot(self.tangent) + rest.y + point.cross_terms[0].load(simd) * pressed);
        let across = old.z
            - mass * (velocity.dot(self.bitangent) + rest.z + point.cross_terms[1].load(simd) * pressed);
        let (limit, length) =
            (self.shared.friction.load(simd) * normal, (along * along + across * across).sqrt());
        let kept = length.simd_gt(limit).select(limit / length, Floats::splat(simd, 1.0));
        let new = Vectors { x: normal, y: along * kept, z: across * kept };
        new.store(&mut point.impulse);
        let change = new - old;
        self.apply(sides, point, self.in_world(change));
        change.x.abs() + change.y.abs() + change.z.abs()
    }

    /// Applies an angular impulse.
    #[inline(always)]
    fn twist(&self, [first, second]: &mut [Side<S>; 2], impulse: Vectors<S>) {
        first.angular = first.angular - impulse.times_symmetric(self.simd, &self.shared.inverse_inertias[0]);
        second.angular =
            second.angular + impulse.times_symmetric(self.simd, &self.shared.inverse_inertias[1]);
    }

    /// The torques against rolling and spinning. Returns the change of spin that it made.
    #[inline(always)]
    fn resist(
        &self,
        sides: &mut [Side<S>; 2],
        lanes: &mut ResistanceLanes,
        points: &[PointLanes],
    ) -> Floats<S> {
        let (simd, normal) = (self.simd, self.normal);
        let mut pressure = Floats::splat(simd, 0.0);
        for point in points {
            pressure += point.impulse[0].load(simd);
        }
        let (old, before) = (Vectors::load(simd, &lanes.impulse), sides[1].angular - sides[0].angular);
        let spin = before + Vectors::load(simd, &lanes.offset);
        let rolling = old - spin * lanes.masses[0].load(simd);
        let rolling = rolling - normal * rolling.dot(normal);
        let spinning = normal * (old - spin * lanes.masses[1].load(simd)).dot(normal);
        let new = rolling.clamp_length(lanes.lengths[0].load(simd) * pressure)
            + spinning.clamp_length(lanes.lengths[1].load(simd) * pressure);
        new.store(&mut lanes.impulse);
        self.twist(sides, new - old);
        let change = sides[1].angular - sides[0].angular - before;
        change.dot(change).sqrt()
    }

    #[inline(always)]
    fn solve_position(&self, sides: &mut [Side<S>; 2], point: &mut PointLanes, slack: f32) -> Floats<S> {
        let (simd, old) = (self.simd, point.push.load(self.simd));
        let yielded = point.regularization[0].load(simd) * (point.impulse[0].load(simd) + old);
        let rest = point.offset[0].load(simd) + yielded - point.recovery.load(simd) + slack;
        let velocity = self.velocity(sides, point).dot(self.normal) + rest;
        let new = larger(old - point.normal_mass.load(simd) * velocity, Floats::splat(simd, 0.0));
        point.push.store(new);
        self.apply(sides, point, self.normal * (new - old));
        (new - old).abs()
    }
}

/// Completes what `Batch::pack` began.
pub(super) fn find_masses(level: Level, batches: &[Batch], points: &mut [PointLanes]) {
    dispatch!(level, simd => for batch in batches {
        find_masses_with(simd, batch, &mut points[batch.points()]);
    });
}

#[inline(always)]
fn find_masses_with<S: Simd>(simd: S, batch: &Batch, points: &mut [PointLanes]) {
    let (lanes, zero) = (Lanes::new(simd, &batch.shared), Floats::splat(simd, 0.0));
    for point in points {
        for packed in point.offset.iter_mut().chain(&mut point.impulse) {
            let value = packed.load(simd);
            packed.store(value.abs().simd_lt(NEGLIGIBLE).select(zero, value));
        }
        let (present, softness) = (point.normal_mass.load(simd), Vectors::load(simd, &point.regularization));
        let (pressed, along) = (lanes.response(point, lanes.normal), lanes.response(point, lanes.tangent));
        let (first, mixed) = (along.dot(lanes.tangent) + softness.y, along.dot(lanes.bitangent));
        let second = lanes.response(point, lanes.bitangent).dot(lanes.bitangent) + softness.z;
        let half_difference = (first - second) * 0.5;
        let largest_eigenvalue =
            (first + second) * 0.5 + (half_difference * half_difference + mixed * mixed).sqrt();
        point
            .normal_mass
            .store(present.simd_gt(zero).select(present / (pressed.dot(lanes.normal) + softness.x), zero));
        point.tangent_mass.store(present.simd_gt(zero).select(present / largest_eigenvalue, zero));
        point.cross_terms[0].store(pressed.dot(lanes.tangent));
        point.cross_terms[1].store(pressed.dot(lanes.bitangent));
    }
}

/// `points` and `resistances` are those of `batches`. Returns the largest change of a contact's velocity.
///
/// # Safety
/// The batches' places must be within `changes`, and nothing else may change them or use their targets meanwhile.
pub(super) unsafe fn sweep(
    level: Level,
    pass: Pass,
    slack: f32,
    batches: &[Batch],
    points: &mut [PointLanes],
    resistances: &mut [ResistanceLanes],
    changes: &SharedSlice<Change>,
) -> f32 {
    // SAFETY: by the caller's promise.
    dispatch!(level, simd => unsafe { sweep_with(simd, pass, slack, batches, points, resistances, changes) })
}

/// # Safety
/// As for `sweep`.
#[inline(always)]
unsafe fn sweep_with<S: Simd>(
    simd: S,
    pass: Pass,
    slack: f32,
    batches: &[Batch],
    points: &mut [PointLanes],
    resistances: &mut [ResistanceLanes],
    changes: &SharedSlice<Change>,
) -> f32 {
    let mut largest = Floats::splat(simd, 0.0);
    for (index, batch) in batches.iter().enumerate() {
        let own = &mut points[batch.points()];
        let lanes = Lanes::new(simd, &batch.shared);
        // SAFETY: by the caller's promise.
        let mut sides =
            unsafe { [gather(simd, &batch.sources[0], changes), gather(simd, &batch.sources[1], changes)] };
        for point in &mut *own {
            match pass {
                Pass::WarmStart => {
                    lanes.apply(&mut sides, point, lanes.in_world(Vectors::load(simd, &point.impulse)))
                }
                Pass::Velocity => {
                    largest = larger(lanes.solve_velocity(&mut sides, point) * lanes.inverse_mass(), largest)
                }
                Pass::Position => {
                    largest =
                        larger(lanes.solve_position(&mut sides, point, slack) * lanes.inverse_mass(), largest)
                }
            }
        }
        if let Some(resistance) = resistances.get_mut(index) {
            match pass {
                Pass::WarmStart => lanes.twist(&mut sides, Vectors::load(simd, &resistance.impulse)),
                Pass::Velocity => largest = larger(lanes.resist(&mut sides, resistance, own), largest),
                Pass::Position => {}
            }
        }
        // SAFETY: by the caller's promise.
        unsafe {
            scatter(sides[0], &batch.targets[0], changes);
            scatter(sides[1], &batch.targets[1], changes);
        }
    }
    largest.iter().copied().fold(0.0, f32::max)
}

/// # Safety
/// As for `sweep`.
#[inline(always)]
unsafe fn gather<S: Simd>(simd: S, places: &[u32; WIDTH], changes: &SharedSlice<Change>) -> Side<S> {
    let (mut linear, mut angular) = ([[0.0; 4]; WIDTH], [[0.0; 4]; WIDTH]);
    for lane in 0..WIDTH {
        // SAFETY: by the caller's promise.
        Change([linear[lane], angular[lane]]) = unsafe { changes.read(places[lane] as usize) };
    }
    Side { linear: Vectors::from_rows(simd, &linear), angular: Vectors::from_rows(simd, &angular) }
}

/// # Safety
/// As for `sweep`.
#[inline(always)]
unsafe fn scatter<S: Simd>(side: Side<S>, places: &[u32; WIDTH], changes: &SharedSlice<Change>) {
    let (linear, angular) = (side.linear.to_rows(), side.angular.to_rows());
    for lane in 0..WIDTH {
        // SAFETY: by the caller's promise.
        unsafe { changes.write(places[lane] as usize, Change([linear[lane], angular[lane]])) };
    }
}
