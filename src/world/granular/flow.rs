//! What inlets and outlets do before a step.

use std::collections::BTreeSet;

use super::scattered;
use crate::geometry::Ball;
use crate::math::{Dice, Transform, Vector};
use crate::model::{Flow, Pattern, Slot};
use crate::schema::{
    BodyId, BodyUpdate, ColliderId, CopyDesc, EventKind, FlowProgress, FlowState, InletDesc, Object,
    OutletDesc, Result, size_field,
};
use crate::world::census::Turnover;
use crate::world::{Command, World};

/// An inlet in which so many random places are taken counts as full until the next step.
const TRIES: usize = 64;

/// What is not used at once is not saved up, beyond the share of one body.
fn credit(left: f64, rate: f64, time_step: f64) -> f64 {
    if rate > 0.0 { left.min(1.0) + rate * time_step } else { 0.0 }
}

impl World {
    pub fn inlet(&self, sensor: ColliderId) -> Result<InletDesc> {
        let own = self.model().flow(sensor)?.and_then(|flow| flow.inlet);
        Ok(own.unwrap_or(InletDesc { enabled: 0, ..InletDesc::default() }))
    }

    pub fn outlet(&self, sensor: ColliderId) -> Result<OutletDesc> {
        let own = self.model().flow(sensor)?.and_then(|flow| flow.outlet);
        Ok(own.unwrap_or(OutletDesc { enabled: 0, ..OutletDesc::default() }))
    }

    pub fn flow_state(&self, sensor: ColliderId) -> Result<FlowState> {
        let progress = self.model().flow(sensor)?.map(|flow| flow.progress);
        let FlowProgress { made, received, taken, taken_mass, .. } = progress.unwrap_or_default();
        Ok(FlowState { size: size_field::<FlowState>(), reserved: 0, made, received, taken, taken_mass })
    }

    /// A command fails only if the world has run out of ids or an inlet out of range, which stops that sensor alone.
    pub(in crate::world) fn run_flows(&mut self) {
        let sensors: Vec<Slot> = self.model().flows.keys().copied().collect();
        let (mut turnover, mut moved, mut made) = (Turnover::default(), BTreeSet::new(), Vec::new());
        for &slot in &sensors {
            self.drain(slot, &mut moved, &mut turnover).ok();
        }
        for &slot in &sensors {
            self.feed(slot, &mut made).ok();
        }
        self.history.changes = turnover.changes(self.model(), &made);
    }

    fn advance_flow(&mut self, slot: Slot, advance: impl FnOnce(&mut FlowProgress)) -> Result<()> {
        let Some(&Flow { progress: old, .. }) = self.model().flows.get(&slot) else { return Ok(()) };
        let mut new = old;
        advance(&mut new);
        if new != old {
            self.apply(Command::SetFlowProgress(self.model().colliders.id(slot), new))?;
        }
        Ok(())
    }

    /// The slot keeps two sensors with one seed apart.
    fn dice_of(slot: Slot, seed: u64, progress: &FlowProgress) -> Dice {
        Dice { seed: seed ^ u64::from(slot).rotate_right(24), throws: progress.throws }
    }

    fn feed(&mut self, slot: Slot, made: &mut Vec<BodyId>) -> Result<()> {
        let Some(Flow { inlet: Some(desc), grain: Some(grain), progress, .. }) =
            self.model().flows.get(&slot).cloned()
        else {
            return Ok(());
        };
        let (mut dice, first) = (Self::dice_of(slot, desc.seed, &progress), made.len());
        let left = if desc.count == 0 { u64::MAX } else { desc.count.saturating_sub(progress.made) };
        let credit = credit(progress.inlet_credit, desc.rate, self.desc().time_step);
        for _ in 0..left.min(credit as u64) {
            let scale = 1.0 + dice.within(-desc.size_spread, desc.size_spread);
            let Some((_, copy)) = self.find_room(&[slot], &grain, scale, &mut dice) else { break };
            made.extend(self.create_copies(&grain, &[CopyDesc { user_data: grain.body.user_data, ..copy }])?);
        }
        let count = (made.len() - first) as u64;
        self.advance_flow(slot, |own| {
            (own.made, own.inlet_credit, own.throws) =
                (own.made.wrapping_add(count), credit - count as f64, dice.throws)
        })
    }

    fn drain(&mut self, slot: Slot, moved: &mut BTreeSet<Slot>, turnover: &mut Turnover) -> Result<()> {
        let Some(&Flow { outlet: Some(desc), progress, .. }) = self.model().flows.get(&slot) else {
            return Ok(());
        };
        let mut credit = credit(progress.outlet_credit, desc.rate, self.desc().time_step);
        let (mut dice, mut count, mut mass) = (Self::dice_of(slot, 0, &progress), 0, 0.0);
        // A body that finds no room tells that those of its groups after it would find none either.
        let mut blocked = BTreeSet::new();
        for body in if credit >= 1.0 { self.caught_by(slot)? } else { Vec::new() } {
            let (id, own_mass) = (self.model().bodies.id(body), self.model().bodies[body].solid.mass);
            if credit < 1.0 {
                break;
            } else if desc.destination == BodyId::default() {
                turnover.note_destruction(self.model(), body);
                self.apply(Command::Destroy(Object::Body(id)))?;
            } else if moved.contains(&body) || !self.send(body, desc.destination, &mut blocked, &mut dice)? {
                continue;
            }
            moved.insert(body);
            (credit, count, mass) = (credit - 1.0, count + 1, mass + own_mass);
        }
        self.advance_flow(slot, |own| {
            (own.taken, own.taken_mass) = (own.taken.wrapping_add(count), own.taken_mass + mass);
            (own.outlet_credit, own.throws) = (credit, dice.throws);
        })
    }

    /// The loose bodies that are in a sensor or have just passed through it, the nearest to its origin first.
    fn caught_by(&self, slot: Slot) -> Result<Vec<Slot>> {
        let (model, sensor) = (self.model(), self.model().colliders.id(slot));
        let entering = self
            .events()
            .iter()
            .filter(|own| own.kind == EventKind::Enter as u32 && own.first.collider == sensor);
        let colliders = self.sensed_colliders(sensor)?.chain(entering.map(|event| event.second.collider));
        let bodies = colliders.filter_map(|collider| Some(model.colliders.resolve(collider).ok()?.body));
        let loose =
            bodies.filter(|&body| model.bodies[body].is_dynamic() && model.bodies[body].joints.is_empty());
        let origin = self.pose_of_collider(slot).translation;
        let distance = |body: Slot| model.bodies[body].placement().center.distance_squared(origin);
        let mut ranked: Vec<(f64, Slot)> = loose.map(|body| (distance(body), body)).collect();
        ranked.sort_unstable_by(|one, other| one.0.total_cmp(&other.0).then(one.1.cmp(&other.1)));
        ranked.dedup_by_key(|&mut (_, body)| body);
        Ok(ranked.into_iter().map(|(_, body)| body).collect())
    }

    /// Returns whether one of the destination's inlets took the body.
    fn send(
        &mut self,
        body: Slot,
        destination: BodyId,
        blocked: &mut BTreeSet<u32>,
        dice: &mut Dice,
    ) -> Result<bool> {
        let (model, pattern) = (self.model(), Pattern::of(self.model(), body));
        let (groups, destination) = (pattern.groups(), model.bodies.locate(destination)?);
        let inlets = model.flows.iter().filter(|&(&slot, flow)| {
            flow.inlet.is_some()
                && model.colliders[slot].body == destination
                && model.colliders[slot].mask & groups != 0
        });
        let inlets: Vec<Slot> =
            inlets.map(|(&slot, _)| slot).filter(|_| !blocked.contains(&groups)).collect();
        let Some((inlet, copy)) = self.find_room(&inlets, &pattern, 1.0, dice) else {
            blocked.insert(groups);
            return Ok(false);
        };
        self.apply(Command::MoveBodies(&[BodyUpdate {
            body: model.bodies.id(body),
            position: Some(copy.pose.position),
            orientation: Some(copy.pose.orientation),
            velocity: Some(copy.velocity),
            angular_velocity: Some(copy.angular_velocity),
        }]))?;
        self.advance_flow(inlet, |own| own.received = own.received.wrapping_add(1)).map(|()| true)
    }

    /// A free place in one of the inlets, and which of them that is.
    fn find_room(
        &self,
        inlets: &[Slot],
        pattern: &Pattern,
        scale: f64,
        dice: &mut Dice,
    ) -> Option<(Slot, CopyDesc)> {
        let (model, ball) = (self.model(), pattern.ball()?);
        for _ in 0..TRIES {
            let &slot = inlets.get(dice.below(inlets.len()))?;
            let (collider, pose) = (&model.colliders[slot], self.pose_of_collider(slot));
            let bounds = collider.geometry.bounds(&Transform::IDENTITY);
            let point = bounds.center() + bounds.half_extents() * dice.vector(1.0);
            let center = pose * point;
            if collider.geometry.contains(point)
                && self.has_room(Ball { center, radius: ball.radius * scale }, pattern)
            {
                let carrier = &model.bodies[collider.body];
                let carried = carrier.velocity.of_point(center - carrier.placement().center);
                let velocity = carried + pose.rotation * Vector::from(model.flows[&slot].inlet?.velocity);
                return Some((slot, scattered(ball.center, center, scale, velocity, dice)));
            }
        }
        None
    }

    fn pose_of_collider(&self, slot: Slot) -> Transform {
        let collider = &self.model().colliders[slot];
        self.model().bodies[collider.body].pose * collider.pose
    }
}
