//! Actions that wait for their time.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::schema::Action;

/// An action's time, and then its arrival. The bits of times that are not negative sort as the times do.
type Turn = (u64, u64);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Schedule {
    waiting: BTreeMap<Turn, Action>,
    arrivals: u64,
    /// The bits of each id that a waiting action names. It is made when an object is first destroyed.
    #[serde(skip)]
    mentions: Option<BTreeSet<(u64, Turn)>>,
}

fn mentions(turn: Turn, action: &Action) -> impl Iterator<Item = (u64, Turn)> {
    let Action { joint, body, collider, second_collider, material, .. } = action;
    let ids = [joint.bits, body.bits, collider.bits, second_collider.bits, material.bits];
    ids.into_iter().filter(|&id| id != 0).map(move |id| (id, turn))
}

impl Schedule {
    pub fn add(&mut self, action: Action) {
        let turn = (action.time.abs().to_bits(), self.arrivals);
        self.mentions.iter_mut().for_each(|all| all.extend(mentions(turn, &action)));
        self.waiting.insert(turn, action);
        self.arrivals = self.arrivals.wrapping_add(1);
    }

    pub fn take_before(&mut self, time: f64) -> Option<Action> {
        let (&turn, _) = self.waiting.first_key_value().filter(|(_, action)| action.time < time)?;
        self.take(turn)
    }

    fn take(&mut self, turn: Turn) -> Option<Action> {
        let action = self.waiting.remove(&turn)?;
        if let Some(all) = &mut self.mentions {
            mentions(turn, &action).for_each(|mention| _ = all.remove(&mention));
        }
        Some(action)
    }

    pub fn clear(&mut self) {
        self.waiting.clear();
        self.mentions = None;
    }

    /// Of the actions that name the id with these bits. An action may name one that its kind makes no use of.
    pub fn forget(&mut self, id: u64, is_forgotten: impl Fn(&Action) -> bool) {
        let of_waiting = || self.waiting.iter().flat_map(|(&turn, action)| mentions(turn, action)).collect();
        let own =
            self.mentions.get_or_insert_with(of_waiting).range((id, (0, 0))..=(id, (u64::MAX, u64::MAX)));
        let turns: Vec<Turn> =
            own.map(|&(_, turn)| turn).filter(|turn| is_forgotten(&self.waiting[turn])).collect();
        turns.into_iter().for_each(|turn| _ = self.take(turn));
    }

    pub(super) fn is_consistent(&self) -> bool {
        self.iter().all(|action| action.validate().is_ok())
    }

    pub fn iter(&self) -> impl Iterator<Item = &Action> {
        self.waiting.values()
    }
}
