//! Impacts, each gathered from the step that closes the gap and the one that stops the bodies.

use serde::{Deserialize, Serialize};

use super::meeting::{Meeting, Pair, Step, side_by_side};
use crate::collision::{ContactPoint, Impact};
use crate::schema::{ContactEvent, EventKind, Reports};
use crate::world::solved::{Solved, TOUCHING_GAP};

/// A box that lands nearly flat may close its corners in two steps running, and a third stops the last of them.
const MOST_STEPS: u32 = 3;

/// An impact that is under way.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Blow {
    /// At the fastest point, like `impact`.
    meeting: Meeting,
    impact: Impact,
    /// Along the normal, so far.
    impulse: f64,
    /// The steps that added to it.
    steps: u32,
    /// The speed of parting in the last of them.
    parting: f64,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Impacts {
    /// Sorted by their colliders.
    under_way: Vec<Blow>,
    #[serde(skip)]
    earlier: Vec<Blow>,
}

impl Impacts {
    pub fn update(&mut self, step: &Step, events: &mut Vec<ContactEvent>) {
        std::mem::swap(&mut self.under_way, &mut self.earlier);
        let (earlier, pairs) = (self.earlier.drain(..), step.pairs(Reports::Impacts));
        for (old, pair) in side_by_side(step.model, earlier, pairs, |pair| pair.colliders) {
            let new = pair.and_then(|pair| Blow::start(step, pair, old.is_some()));
            let (finished, going_on) = match (old, new) {
                (Some(old), Some(new)) if old.steps + 1 < MOST_STEPS && old.leads_to(&new) => {
                    (None, Some(old.joined(new).after(pair)))
                }
                (old, Some(new)) => (old, Some(new.after(pair))),
                (old, None) => (old.map(|old| old.after(pair)), None),
            };
            self.under_way.extend(going_on);
            events.extend(finished.map(|blow| ContactEvent {
                speed: blow.impact.speed,
                impulse: blow.impulse * blow.share(),
                ..step.event(EventKind::Impact, &blow.meeting)
            }));
        }
    }
}

impl Blow {
    /// While another is being stopped, the points that it brought together belong to it.
    fn start(step: &Step, pair: Pair, follows_another: bool) -> Option<Self> {
        let (contact, point) = pair
            .points()
            .filter(|(contact, point)| {
                point.impact().speed > 0.0 && has_closed(contact, point, step.time_step)
            })
            .filter(|(_, point)| !follows_another || point.gap > TOUCHING_GAP)
            .max_by(|one, other| one.1.impact().speed.total_cmp(&other.1.impact().speed))?;
        let mut colliders = pair.colliders.iter().map(|&slot| &step.model.colliders[slot]);
        let speed = point.impact().speed;
        colliders
            .any(|collider| collider.reports(Reports::Impacts) && speed >= collider.impact_threshold)
            .then(|| Self {
                meeting: pair.meeting(contact, point),
                impact: point.impact(),
                impulse: 0.0,
                steps: 0,
                parting: 0.0,
            })
    }

    /// Whether it pushes more the same way than across: their normals are within 45 degrees.
    fn leads_to(&self, next: &Self) -> bool {
        self.meeting.normal.dot(next.meeting.normal) > std::f64::consts::FRAC_1_SQRT_2
    }

    fn joined(self, next: Self) -> Self {
        let Self { meeting, impact, .. } = if next.impact.speed > self.impact.speed { next } else { self };
        Self { meeting, impact, ..self }
    }

    /// With this step's impulse. Contacts that push across its normal, as a floor does beside a wall, add nothing.
    fn after(self, pair: Option<Pair>) -> Self {
        let (mut impulse, mut parting) = (0.0, 0.0);
        for (contact, point) in pair.into_iter().flat_map(Pair::points) {
            let normal = contact.contact.normal;
            let along = contact.pressure(point) * normal.dot(self.meeting.normal).max(0.0);
            impulse += along;
            parting += along * contact.velocity(point).dot(normal);
        }
        if impulse == 0.0 {
            return self;
        }
        Self { impulse: self.impulse + impulse, steps: self.steps + 1, parting: parting / impulse, ..self }
    }

    /// The part of the impulse that is the blow, while the rest carries the weight.
    ///
    /// Over n steps an effective mass m gets m (approach + n gain + parting). The blow is m (s + r), with s the
    /// speed of impact and r that of the rebound. `parting` is a mean over a step, so r is half a gain more.
    fn share(&self) -> f64 {
        let (Impact { speed, gain, approach, .. }, parting) = (self.impact, self.parting.max(0.0));
        let blow = speed + (parting + parting.min(gain / 2.0)).max(0.0);
        // Where the load pulls the bodies apart, it may all but stop them, and the impulse then tells little of m.
        blow / (approach + f64::from(self.steps) * gain + parting).max(blow / 2.0)
    }
}

/// A gap that closes at the very end of the step takes next to no impulse.
fn has_closed(contact: &Solved, point: &ContactPoint, time_step: f64) -> bool {
    let travel = contact.velocity(point).dot(contact.contact.normal) * time_step;
    contact.touches(point) || point.gap + travel <= TOUCHING_GAP
}

impl AsRef<Meeting> for Blow {
    fn as_ref(&self) -> &Meeting {
        &self.meeting
    }
}
