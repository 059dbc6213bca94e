//! Contacts that throw bodies off their paths within a step, which free motion does not foresee.

use super::findings::Scene;
use super::proxy::{Proxies, Proxy};
use super::{Contact, ContactPoint};
use crate::math::{Spatial, Vector};
use crate::model::{Model, Slot};

/// A blow matters if it throws a collider off its path by this share of its thickness.
const LEAST_THROW: f64 = 0.5;

/// A body, and what a blow adds to its travel.
pub(super) type Throw = (Slot, Vector);

#[derive(Default)]
pub(super) struct Blows {
    /// Those of this step, sorted.
    thrown: Vec<Throw>,
    /// Those of the latest strike.
    latest: Vec<Throw>,
    /// The colliders of those bodies, sorted, and the same by slot.
    struck: Vec<Slot>,
    is_struck: Vec<bool>,
}

impl Blows {
    pub fn begin(&mut self, model: &Model) {
        self.thrown.clear();
        self.struck.drain(..).for_each(|slot| self.is_struck[slot as usize] = false);
        self.is_struck.resize(model.colliders.slot_count(), false);
    }

    /// Whether there has been a strike in this step, so that most contacts are known already.
    #[inline]
    pub fn has_struck(&self) -> bool {
        !self.thrown.is_empty()
    }

    pub fn struck(&self) -> &[Slot] {
        &self.struck
    }

    /// Whether a pair's contacts are to be found: every pair's at first, and after a strike those that it changed.
    #[inline]
    pub fn concerns(&self, [first, second]: [Slot; 2]) -> bool {
        !self.has_struck() || self.is_struck[first as usize] | self.is_struck[second as usize]
    }

    /// Widens the margins of the bodies that are thrown, each by its longest throw, and says if there are any.
    pub fn strike<'a>(
        &mut self,
        model: &Model,
        throws: impl Iterator<Item = &'a Throw>,
        proxies: &mut Proxies,
    ) -> bool {
        self.latest.clear();
        self.latest.extend(throws);
        if self.latest.is_empty() {
            return false;
        }
        self.latest.sort_unstable_by(|a, b| {
            a.0.cmp(&b.0).then(b.1.length_squared().total_cmp(&a.1.length_squared()))
        });
        self.latest.dedup_by_key(|(body, _)| *body);
        self.struck.drain(..).for_each(|slot| self.is_struck[slot as usize] = false);
        for &(body, throw) in &self.latest {
            proxies.of_body(model, body, |swept| swept.widen(Spatial::new(throw, Vector::ZERO)));
            self.struck.extend(&model.bodies[body].colliders);
        }
        self.struck.sort_unstable();
        self.struck.iter().for_each(|&slot| self.is_struck[slot as usize] = true);
        self.thrown.extend(&self.latest);
        self.thrown.sort_unstable_by_key(|(body, _)| *body);
        true
    }

    fn throw_of(&self, body: Slot) -> Option<Vector> {
        self.thrown.binary_search_by_key(&body, |(body, _)| *body).ok().map(|index| self.thrown[index].1)
    }
}

/// Whether two colliders move enough that one might throw the other.
#[inline]
pub(super) fn may_throw([first, second]: [&Proxy; 2]) -> bool {
    first.reach + second.reach >= LEAST_THROW * first.thickness.min(second.thickness)
}

/// Adds the bodies that a contact will throw off their paths, unless they have been thrown in this step.
pub(super) fn find_throws(contact: &Contact, points: &[ContactPoint], scene: Scene, throws: &mut Vec<Throw>) {
    let sides = scene.proxies.pair(contact.colliders);
    if !may_throw(sides) {
        return;
    }
    let least = |side: usize| (LEAST_THROW * sides[side].thickness).max(sides[side].resting_margin());
    let thrown = [scene.blows.throw_of(contact.bodies[0]), scene.blows.throw_of(contact.bodies[1])];
    let blows = points.iter().map(|point| {
        let travel =
            |side: usize| sides[side].expected_at(point.arms[side]) + thrown[side].unwrap_or_default();
        (travel(0) - travel(1)).dot(contact.normal) - point.gap.max(0.0)
    });
    let blow = blows.fold(0.0, f64::max);
    for (own, other, sign) in [(0, 1, -1.0), (1, 0, 1.0)] {
        let (body, striker) = (contact.bodies[own], contact.bodies[other]);
        if blow < least(own) || !sides[own].is_dynamic || thrown[own].is_some() {
            continue;
        }
        // A machine's part, or a body that is itself struck, may have any mass behind it.
        let is_backed = thrown[other].is_some() || !scene.model.bodies[striker].joints.is_empty();
        let [light, heavy] = [body, striker].map(|slot| scene.bodies[slot as usize].inverse_mass);
        let throw = contact.normal * (sign * blow * if is_backed { 1.0 } else { light / (light + heavy) });
        if sides[own].strays_by(throw) > least(own) {
            throws.push((body, throw));
        }
    }
}
