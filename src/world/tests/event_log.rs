//! Gathers a world's events, and checks what must hold for any of them.

use super::rig::Rig;
use crate::schema::{BodyDesc, BodyId, ColliderDesc, ColliderId, ContactEvent, EventKind, Reports};
use crate::world::{Command, World};

pub const EVERYTHING: u32 = Reports::Contacts as u32 | Reports::Impacts as u32;

#[derive(Clone, Default)]
pub struct Log {
    pub events: Vec<ContactEvent>,
    /// The begins and enters that have yet to be matched.
    pub open: Vec<ContactEvent>,
}

pub fn kind(event: &ContactEvent) -> EventKind {
    use EventKind::{Begin, End, Enter, Impact, Leave};
    [Begin, End, Impact, Enter, Leave].into_iter().find(|&kind| kind as u32 == event.kind).unwrap()
}

pub fn colliders(event: &ContactEvent) -> [ColliderId; 2] {
    [event.first.collider, event.second.collider]
}

impl Log {
    /// After a step.
    pub fn note(&mut self, world: &World) {
        let order = |event: &ContactEvent| (event.kind, colliders(event).map(|id| id.bits % (1 << 24)));
        assert!(world.events().is_sorted_by(|one, next| order(one) < order(next)), "{:#?}", world.events());
        for event in world.events() {
            assert_eq!(event.step, world.stats().step_count);
            let opened_by = |opening: EventKind| {
                self.open.iter().position(|open| kind(open) == opening && colliders(open) == colliders(event))
            };
            match kind(event) {
                opening @ (EventKind::Begin | EventKind::Enter) => {
                    assert_eq!(opened_by(opening), None, "twice: {event:#?}");
                    self.open.push(*event);
                }
                closing @ (EventKind::End | EventKind::Leave) => {
                    let opening = if closing == EventKind::End { EventKind::Begin } else { EventKind::Enter };
                    let place = opened_by(opening).unwrap_or_else(|| panic!("out of nothing: {event:#?}"));
                    self.open.swap_remove(place);
                }
                EventKind::Impact => assert!(event.speed > 0.0 && event.impulse > 0.0, "{event:#?}"),
            }
            self.events.push(*event);
        }
    }

    /// Returns the kinds of the events that it raised.
    pub fn run(&mut self, rig: &mut Rig, seconds: f64) -> Vec<EventKind> {
        let start = self.events.len();
        rig.watch(seconds, |rig| self.note(rig));
        self.events[start..].iter().map(kind).collect()
    }

    pub fn step(&mut self, rig: &mut Rig) -> Vec<EventKind> {
        let time_step = rig.desc().time_step;
        self.run(rig, time_step)
    }

    pub fn of(&self, wanted: EventKind) -> Vec<ContactEvent> {
        self.events.iter().copied().filter(|event| kind(event) == wanted).collect()
    }
}

impl Rig {
    pub fn collider_of(&self, body: BodyId) -> ColliderId {
        self.body_colliders(body).unwrap().next().unwrap()
    }

    /// Edits the body's first collider.
    pub fn edit_collider_of(&mut self, body: BodyId, edit: impl FnOnce(&mut ColliderDesc)) {
        let collider = self.collider_of(body);
        let mut desc = self.collider(collider).unwrap();
        edit(&mut desc);
        self.change(Command::SetCollider(collider, desc));
    }

    pub fn redescribe(&mut self, body: BodyId, edit: impl FnOnce(&mut BodyDesc)) {
        let mut desc = self.body(body).unwrap();
        edit(&mut desc);
        self.change(Command::SetBody(body, desc));
    }

    /// Makes the body's first collider ask for every event.
    pub fn listen(&mut self, body: BodyId) {
        self.edit_collider_of(body, |desc| desc.events = EVERYTHING);
    }
}
