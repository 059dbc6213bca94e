//! Objects of one kind, with their ids and names.
//!
//! An id is 24 bits of slot, 20 of generation, 4 of kind and 16 of the world's tag.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::marker::PhantomData;
use std::mem::offset_of;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::Slot;
use crate::exec::{Pool, prefetch_bytes};
use crate::schema::limits::OBJECTS;
use crate::schema::{Error, Id, Result};

const LAST_GENERATION: u32 = (1 << 20) - 1;
const LONGEST_NAME: usize = 1024;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Store<I, T> {
    tag: u16,
    entries: Vec<Option<Entry<T>>>,
    free: Vec<Slot>,
    /// The last generation given out for each slot. After a rewind it may be longer than `entries`.
    issued: Vec<u32>,
    /// Rewind points share them until one changes.
    names: Arc<Names>,
    /// The generation that a recording gives the next object.
    #[serde(skip)]
    recorded: Option<u32>,
    #[serde(skip)]
    kind: PhantomData<I>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Names {
    by_slot: BTreeMap<Slot, Arc<str>>,
    slots: BTreeMap<Arc<str>, Slot>,
}

impl Names {
    pub fn of(&self, slot: Slot) -> &str {
        self.by_slot.get(&slot).map_or("", |name| name)
    }
}

/// What decides the ids that a store gives out. It is part of a snapshot's portable format.
#[derive(Serialize, Deserialize)]
pub(super) struct Ledger {
    tag: u16,
    slot_count: usize,
    free: Vec<Slot>,
    issued: Vec<u32>,
}

impl Ledger {
    pub fn vacant_store<I: Id, T>(&self) -> Result<Store<I, T>> {
        if self.slot_count > self.issued.len() || self.issued.len() > OBJECTS {
            return Err(Error::invalid("a list of ids", "is too short, or too long"));
        }
        let entries = std::iter::repeat_with(|| None).take(self.slot_count).collect();
        Ok(Store { entries, issued: self.issued.clone(), ..Store::new(self.tag) })
    }
}

fn is_name(name: &str) -> bool {
    name.len() <= LONGEST_NAME && !name.contains('\0')
}

/// An accent may be part of its letter or follow it, and macOS prefers the second.
fn composed(name: &str) -> Cow<'_, str> {
    if name.is_ascii() { name.into() } else { name.nfc().collect() }
}

fn generation_of(id: u64) -> u32 {
    (id >> 24) as u32 & LAST_GENERATION
}

/// The same for all ids that have had one slot of one store.
pub fn place_of_id(id: u64) -> u64 {
    id & !(u64::from(LAST_GENERATION) << 24)
}

pub fn slot_of(id: u64) -> Slot {
    (id % (1 << 24)) as Slot
}

/// In this order, so that checking an id touches the same cache line as reading the object's first fields.
#[repr(C)]
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Entry<T> {
    generation: u32,
    object: T,
}

impl<I: Id, T> Store<I, T> {
    pub fn new(tag: u16) -> Self {
        Self {
            tag,
            entries: Vec::new(),
            free: Vec::new(),
            issued: Vec::new(),
            names: Arc::default(),
            recorded: None,
            kind: PhantomData,
        }
    }

    /// One more than the highest slot ever used.
    pub fn slot_count(&self) -> usize {
        self.entries.len()
    }

    pub fn insert(&mut self, object: T) -> Result<Slot> {
        loop {
            let slot = self.free.pop().map_or_else(|| self.grow(), Ok)?;
            let issued = &mut self.issued[slot as usize];
            let generation = self.recorded.take().unwrap_or(issued.saturating_add(1));
            // A slot whose generations have run out is never used again.
            if generation <= LAST_GENERATION {
                *issued = generation.max(*issued);
                self.entries[slot as usize] = Some(Entry { generation, object });
                return Ok(slot);
            }
        }
    }

    /// Has the next `insert` give out the id with these bits.
    pub fn issue_next(&mut self, bits: u64) -> Result<()> {
        let (slot, generation) = (slot_of(bits), generation_of(bits));
        let is_vacant = slot as usize <= self.entries.len() && self.get(slot).is_none();
        if !(is_vacant && generation > 0 && bits >> 44 == I::KIND | u64::from(self.tag) << 4) {
            return Err(Error::invalid(format!("the id of a new {}", I::NOUN), "is not free in this world"));
        }
        if slot as usize == self.entries.len() {
            self.grow()?;
        }
        if let Some(place) = self.free.iter().rposition(|&own| own == slot) {
            self.free.remove(place);
        }
        self.free.push(slot);
        self.recorded = Some(generation);
        Ok(())
    }

    /// Does nothing for an id of another kind.
    pub(super) fn retire(&mut self, bits: u64) {
        let slot = slot_of(bits) as usize;
        if bits >> 44 & 15 == I::KIND && slot < OBJECTS {
            self.issued.resize(self.issued.len().max(slot + 1), 0);
            self.issued[slot] = self.issued[slot].max(generation_of(bits));
        }
    }

    /// How many slots must be added for so many more objects, if the limit on their number allows that.
    pub fn check_room(&self, count: usize) -> Result<usize> {
        let usable = self.free.iter().rev().filter(|&&slot| self.issued[slot as usize] < LAST_GENERATION);
        let more = count - usable.take(count).count();
        if more <= OBJECTS - self.entries.len() { Ok(more) } else { Err(Self::no_room(count)) }
    }

    fn no_room(count: usize) -> Error {
        let amount = if count == 1 { "another".into() } else { format!("{count} more of the kind") };
        let limit = format!("a world has at most {OBJECTS}, if memory allows");
        Error::OutOfResources(format!("there is no room for {amount} {}: {limit}", I::NOUN))
    }

    /// Makes sure that so many more can be inserted.
    pub fn reserve(&mut self, count: usize) -> Result<()> {
        self.make_room(self.check_room(count)?)
    }

    fn make_room(&mut self, more: usize) -> Result<()> {
        // The objects are large, so the room for them grows by a quarter rather than doubles.
        let count = self.entries.len();
        let wanted = if more <= self.entries.capacity() - count { 0 } else { more.max(count / 4 + 4) };
        let has_room = more <= OBJECTS - count && self.entries.try_reserve_exact(wanted).is_ok();
        if has_room { Ok(()) } else { Err(Self::no_room(more)) }
    }

    fn grow(&mut self) -> Result<Slot> {
        self.make_room(1)?;
        self.entries.push(None);
        self.issued.resize(self.issued.len().max(self.entries.len()), 0);
        Ok(self.entries.len() as Slot - 1)
    }

    pub fn remove(&mut self, slot: Slot) -> T {
        self.forget_name(slot);
        self.free.push(slot);
        self.entries[slot as usize].take().expect("the slot was checked").object
    }

    pub fn id(&self, slot: Slot) -> I {
        let generation = self.entries[slot as usize].as_ref().expect("the slot is in use").generation;
        I::from_bits(
            u64::from(slot) | u64::from(generation) << 24 | I::KIND << 44 | u64::from(self.tag) << 48,
        )
    }

    pub fn optional_id(&self, slot: Option<Slot>) -> I {
        slot.map_or(I::from_bits(0), |slot| self.id(slot))
    }

    /// `field` names the id in an error.
    #[inline]
    pub fn slot(&self, id: I, field: &str) -> Result<Slot> {
        let slot = slot_of(id.bits());
        let is_valid = self.get(slot).is_some() && self.id(slot).bits() == id.bits();
        if is_valid { Ok(slot) } else { Err(self.fault(id, field)) }
    }

    #[cold]
    fn fault(&self, id: I, field: &str) -> Error {
        if id.is_none() {
            Error::invalid(field, format!("is none, but must be a {}", I::NOUN))
        } else if id.bits() >> 44 & 15 != I::KIND {
            Error::invalid(field, format!("is not the id of a {}", I::NOUN))
        } else if id.bits() >> 48 != u64::from(self.tag) {
            Error::WrongWorld { field: field.into() }
        } else {
            Error::StaleId { field: field.into() }
        }
    }

    pub fn optional_slot(&self, id: I, field: &str) -> Result<Option<Slot>> {
        if id.is_none() { Ok(None) } else { self.slot(id, field).map(Some) }
    }

    /// The slot of an id that is a call's subject, and so is named after its kind.
    #[inline]
    pub fn locate(&self, id: I) -> Result<Slot> {
        self.slot(id, I::NOUN)
    }

    #[inline]
    pub fn resolve(&self, id: I) -> Result<&T> {
        Ok(&self[self.locate(id)?])
    }

    pub fn resolve_mut(&mut self, id: I) -> Result<&mut T> {
        let slot = self.locate(id)?;
        Ok(&mut self[slot])
    }

    pub fn get(&self, slot: Slot) -> Option<&T> {
        self.entries.get(slot as usize)?.as_ref().map(|entry| &entry.object)
    }

    pub fn get_mut(&mut self, slot: Slot) -> Option<&mut T> {
        self.entries.get_mut(slot as usize)?.as_mut().map(|entry| &mut entry.object)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Slot, &T)> {
        (0..).zip(&self.entries).filter_map(|(slot, entry)| Some((slot, &entry.as_ref()?.object)))
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (Slot, &mut T)> {
        (0..).zip(&mut self.entries).filter_map(|(slot, entry)| Some((slot, &mut entry.as_mut()?.object)))
    }

    /// Changes the objects in `slots`, which must rise, `length` of them in a task.
    pub fn change_each(
        &mut self,
        slots: &[Slot],
        length: usize,
        pool: &mut Pool,
        prepare: impl Fn(Slot, &T) + Sync,
        change: impl Fn(Slot, &mut T) + Sync,
    ) where
        T: Send + Sync,
    {
        pool.run_each(
            &mut self.entries,
            slots,
            length,
            |slot, entry| entry.iter().for_each(|entry| prepare(slot, &entry.object)),
            |slot, entry| change(slot, &mut entry.as_mut().expect("the slot is in use").object),
        );
    }

    /// Starts to load the first `length` bytes of an object. The slot need not be in use.
    #[inline(always)]
    pub fn prefetch(&self, slot: Slot, length: usize) {
        prefetch_bytes(
            self.entries.as_ptr().wrapping_add(slot as usize),
            offset_of!(Entry<T>, object) + length,
        );
    }

    pub fn ids(&self) -> impl Iterator<Item = I> {
        self.iter().map(|(slot, _)| self.id(slot))
    }

    pub fn name(&self, id: I) -> Result<&str> {
        Ok(self.names.of(self.locate(id)?))
    }

    pub fn shared_names(&self) -> Arc<Names> {
        self.names.clone()
    }

    pub fn names(&self) -> impl Iterator<Item = (I, &str)> {
        self.names.by_slot.iter().map(|(&slot, name)| (self.id(slot), &**name))
    }

    pub fn set_name(&mut self, id: I, name: &str) -> Result<()> {
        let (slot, name) = (self.locate(id)?, &*composed(name));
        if !is_name(name) {
            return Err(Error::invalid(
                "name",
                format!("must have at most {LONGEST_NAME} bytes, none of them NUL"),
            ));
        }
        if self.names.slots.get(name).is_some_and(|&owner| owner != slot) {
            return Err(Error::invalid("name", format!("{name:?} belongs to another {}", I::NOUN)));
        }
        self.forget_name(slot);
        if !name.is_empty() {
            let (names, name) = (Arc::make_mut(&mut self.names), Arc::<str>::from(name));
            names.by_slot.insert(slot, name.clone());
            names.slots.insert(name, slot);
        }
        Ok(())
    }

    fn forget_name(&mut self, slot: Slot) {
        if let Some(name) = self.names.by_slot.get(&slot).cloned() {
            let names = Arc::make_mut(&mut self.names);
            names.by_slot.remove(&slot);
            names.slots.remove(&name);
        }
    }

    pub fn find(&self, name: &str) -> Result<I> {
        let slot = self.names.slots.get(&*composed(name));
        slot.map(|&slot| self.id(slot))
            .ok_or_else(|| Error::NotFound(format!("no {} is named {name:?}", I::NOUN)))
    }

    pub(super) fn is_consistent(&self) -> bool {
        let (Names { by_slot, slots }, mut free) = (&*self.names, self.free.clone());
        free.sort_unstable();
        let is_issued = |(entry, &issued): (&Option<Entry<T>>, &u32)| {
            entry.as_ref().is_none_or(|entry| (1..=issued).contains(&entry.generation))
        };
        let is_named = |(&slot, name): (&Slot, &Arc<str>)| {
            self.get(slot).is_some() && slots.get(name) == Some(&slot) && is_name(name)
        };
        (self.entries.len()..=OBJECTS).contains(&self.issued.len())
            && self.issued.iter().all(|&generation| generation <= LAST_GENERATION)
            && self.entries.iter().zip(&self.issued).all(is_issued)
            && free.is_sorted_by(|one, next| one < next)
            && free.iter().all(|&slot| matches!(self.entries.get(slot as usize), Some(None)))
            && by_slot.len() == slots.len()
            && by_slot.iter().all(is_named)
    }

    pub(super) fn ledger(&self) -> Ledger {
        Ledger {
            tag: self.tag,
            slot_count: self.slot_count(),
            free: self.free.clone(),
            issued: self.issued.clone(),
        }
    }

    pub(super) fn take_ledger(&mut self, ledger: Ledger) {
        (self.free, self.issued) = (ledger.free, ledger.issued);
    }

    pub(super) fn inherit_issued_ids(&mut self, earlier: &Self) {
        self.issued.resize(self.issued.len().max(earlier.issued.len()), 0);
        self.issued.iter_mut().zip(&earlier.issued).for_each(|(own, &other)| *own = other.max(*own));
    }
}

impl<I, T> Index<Slot> for Store<I, T> {
    type Output = T;

    fn index(&self, slot: Slot) -> &T {
        &self.entries[slot as usize].as_ref().expect("the slot is in use").object
    }
}

impl<I, T> IndexMut<Slot> for Store<I, T> {
    fn index_mut(&mut self, slot: Slot) -> &mut T {
        &mut self.entries[slot as usize].as_mut().expect("the slot is in use").object
    }
}
