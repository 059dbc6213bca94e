//! Finds a body's contacts without a search through the world's. It is built when a host first asks after a step.

use std::sync::{Arc, Mutex, PoisonError};

use super::World;
use super::solved::Solved;
use crate::collision::{Contact, Contacts};
use crate::model::Slot;

#[derive(Default)]
pub(super) struct ContactIndex {
    /// Those of settling too.
    steps: u64,
    awake: Mutex<Arc<Table>>,
    /// It lasts until an island falls asleep or wakes.
    asleep: Mutex<Arc<Table>>,
}

/// Where a contact is: in a sleeping island's list, or with none in that of the awake.
#[derive(Clone, Copy, Default)]
struct Place {
    island: Option<Slot>,
    index: u32,
}

#[derive(Clone, Default)]
struct Table {
    /// Of the contacts that it was built from.
    revision: Option<u64>,
    /// By body slot: where its `places` start. The next body's start is their end.
    starts: Vec<u32>,
    places: Vec<Place>,
}

impl ContactIndex {
    pub fn note_step(&mut self) {
        self.steps += 1;
    }
}

impl Table {
    /// A counting sort, so each body's contacts stay in the order of `lists`.
    fn build<'a>(
        &mut self,
        body_count: usize,
        lists: impl DoubleEndedIterator<Item = (Option<Slot>, &'a Contacts)> + Clone,
    ) {
        let sides = lists.rev().flat_map(|(island, contacts)| {
            contacts.pairs.iter().enumerate().rev().flat_map(move |(index, contact)| {
                contact.bodies.map(|body| (body as usize, Place { island, index: index as u32 }))
            })
        });
        let sides = sides.filter(|&(body, _)| body < body_count);
        self.starts.clear();
        self.starts.resize(body_count + 1, 0);
        sides.clone().for_each(|(body, _)| self.starts[body] += 1);
        (0..body_count).for_each(|body| self.starts[body + 1] += self.starts[body]);
        self.places.resize(self.starts[body_count] as usize, Place::default());
        sides.for_each(|(body, place)| {
            self.starts[body] -= 1;
            self.places[self.starts[body] as usize] = place;
        });
    }

    /// A body that was made since has none.
    fn of(&self, body: Slot) -> &[Place] {
        match self.starts.get(body as usize..) {
            Some(&[start, end, ..]) => &self.places[start as usize..end as usize],
            _ => &[],
        }
    }
}

fn up_to_date(table: &Mutex<Arc<Table>>, revision: u64, build: impl FnOnce(&mut Table)) -> Arc<Table> {
    let mut table = table.lock().unwrap_or_else(PoisonError::into_inner);
    if table.revision != Some(revision) {
        let table = Arc::make_mut(&mut table);
        build(table);
        table.revision = Some(revision);
    }
    Arc::clone(&table)
}

impl World {
    /// Those that are awake, and then those of each sleeping island.
    pub(super) fn all_contacts(&self) -> impl Iterator<Item = Solved<'_>> {
        let asleep = self.state.sleepers.islands().values().map(|island| &island.contacts);
        let lists = std::iter::once(&self.state.contacts).chain(asleep);
        lists.flat_map(|list| list.pairs.iter().filter_map(|contact| self.surviving(list, contact)))
    }

    /// In the same order.
    pub(super) fn contacts_of(&self, body: Slot) -> impl Iterator<Item = Solved<'_>> {
        let places =
            move |table: Arc<Table>| (0..table.of(body).len()).map(move |index| table.of(body)[index]);
        self.tables().into_iter().flat_map(places).filter_map(|Place { island, index }| {
            let islands = self.state.sleepers.islands();
            let list = island.map_or(&self.state.contacts, |name| &islands[&name].contacts);
            self.surviving(list, &list.pairs[index as usize])
        })
    }

    /// How long `contacts_of` has to look.
    pub(super) fn contact_count(&self, body: Slot) -> usize {
        self.tables().iter().map(|table| table.of(body).len()).sum()
    }

    fn tables(&self) -> [Arc<Table>; 2] {
        let (index, sleepers) = (&self.contact_index, &self.state.sleepers);
        let body_count = self.model().bodies.slot_count();
        let awake = std::iter::once((None, &self.state.contacts));
        let asleep = sleepers.islands().iter().map(|(&name, island)| (Some(name), &island.contacts));
        [
            up_to_date(&index.awake, index.steps, |table| table.build(body_count, awake)),
            up_to_date(&index.asleep, sleepers.revision(), |table| table.build(body_count, asleep)),
        ]
    }

    /// None if the host has destroyed one of its colliders since the step.
    fn surviving<'a>(&'a self, list: &'a Contacts, contact: &'a Contact) -> Option<Solved<'a>> {
        let model = self.model();
        let survives = |(slot, body): (Slot, Slot)| {
            model.colliders.get(slot).is_some_and(|collider| collider.body == body)
                && !model.changes.destroyed.contains(&slot)
        };
        let mut sides = contact.colliders.into_iter().zip(contact.bodies);
        sides.all(survives).then(|| Solved::new(model, list, contact))
    }
}
