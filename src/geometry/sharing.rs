//! Writes what several owners share only once, and shares it again on reading.
//!
//! serde gives a `Serialize` no context, so the table of what has been seen belongs to the thread.

use std::any::Any;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A value is numbered once it is complete, and so after the values inside it.
#[derive(Default)]
struct Seen {
    numbers_by_address: BTreeMap<usize, usize>,
    read: Vec<Arc<dyn Any + Send + Sync>>,
}

thread_local! {
    static SEEN: RefCell<Option<Seen>> = const { RefCell::new(None) };
}

/// Outside this, every owner writes its own copy.
pub fn with_sharing<T>(write_or_read: impl FnOnce() -> T) -> T {
    struct Restore(Option<Seen>);
    impl Drop for Restore {
        fn drop(&mut self) {
            SEEN.set(self.0.take());
        }
    }
    let _restore = Restore(SEEN.replace(Some(Seen::default())));
    write_or_read()
}

fn seen<T>(action: impl FnOnce(&mut Seen) -> Option<T>) -> Option<T> {
    SEEN.with_borrow_mut(|seen| action(seen.as_mut()?))
}

pub(super) struct Shared<T>(pub Arc<T>);

#[derive(Serialize, Deserialize)]
enum Stored<T> {
    First(T),
    Again(usize),
}

impl<T: Serialize> Serialize for Shared<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let address = Arc::as_ptr(&self.0).addr();
        if let Some(number) = seen(|seen| seen.numbers_by_address.get(&address).copied()) {
            return Stored::<&T>::Again(number).serialize(serializer);
        }
        let written = Stored::First(&*self.0).serialize(serializer);
        seen(|Seen { numbers_by_address: numbers, .. }| numbers.insert(address, numbers.len()));
        written
    }
}

impl<'de, T: Deserialize<'de> + Any + Send + Sync> Deserialize<'de> for Shared<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Stored::<T>::deserialize(deserializer)? {
            Stored::First(value) => {
                let value = Arc::new(value);
                seen(|seen| {
                    seen.read.push(value.clone());
                    Some(())
                });
                Ok(Self(value))
            }
            Stored::Again(number) => seen(|seen| seen.read.get(number)?.clone().downcast().ok())
                .map(Self)
                .ok_or_else(|| D::Error::custom("it refers to a shape or a tile that it does not hold")),
        }
    }
}
