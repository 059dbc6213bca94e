//! Scene files, which `docs/scene-format.md` describes.

mod axis;
mod body;
mod collider;
#[cfg(test)]
pub mod comparison;
mod controller;
mod coupling;
mod entries;
mod fault;
mod file;
mod granular;
mod joint;
mod joint_kind;
mod load;
mod loader;
mod material;
mod names;
mod order;
mod save;
mod shape;
mod solver;
mod spelling;
mod start;
mod strict;
#[cfg(test)]
mod tests;
mod text;
mod watch;

#[cfg(test)]
pub use file::Scene;
pub use load::{Loaded, Options, load};
pub use save::save;
pub use text::plain_json;

use crate::schema::{Error, Pose, Quat, Result, Vec3, check};

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn vector(numbers: Option<[f64; 3]>) -> Vec3 {
    numbers.map(bytemuck::cast).unwrap_or_default()
}

fn rotation(numbers: Option<[f64; 4]>) -> Quat {
    numbers.map(bytemuck::cast).unwrap_or_default()
}

fn pose(position: Option<[f64; 3]>, orientation: Option<[f64; 4]>) -> Pose {
    Pose { position: vector(position), orientation: rotation(orientation) }
}

/// A file asks for the automatic value by leaving the field out, so its number must not slip through.
fn or_automatic(field: &str, value: Option<f64>, default: f64) -> Result<f64> {
    value.map_or(Ok(default), |value| check::not_negative(field, value).map(|()| value))
}

/// Checks which of an object's optional `fields` are present against what its `owner`, such as "a hinge",
/// `needs` and `may` have. A field that would be ignored is most likely a mistake.
fn check_fields(owner: &str, fields: &[(&str, bool)], needs: &[&str], may: &[&str]) -> Result<()> {
    let stray =
        fields.iter().find(|(field, present)| *present && !needs.contains(field) && !may.contains(field));
    if let Some((field, _)) = stray {
        return Err(Error::invalid(*field, format!("does not belong to {owner}")));
    }
    match fields.iter().find(|(field, present)| !present && needs.contains(field)) {
        Some((field, _)) => Err(Error::invalid(*field, format!("is missing, and {owner} needs it"))),
        None => Ok(()),
    }
}

/// Turns the C API's names for fields into paths in the file.
trait Locate: Sized {
    fn map_field(self, change: impl FnOnce(&str) -> String) -> Self;

    fn under(self, parent: impl std::fmt::Display) -> Self {
        self.map_field(|field| format!("{parent}.{field}"))
    }

    /// Each pair is the start of a name in the C API, and what the file has in its place.
    fn renamed(self, pairs: &[(&str, &str)]) -> Self {
        self.map_field(|field| {
            let renamed =
                pairs.iter().find_map(|(from, to)| Some(format!("{to}{}", field.strip_prefix(from)?)));
            renamed.unwrap_or_else(|| field.to_owned())
        })
    }
}

impl<T> Locate for Result<T> {
    fn map_field(self, change: impl FnOnce(&str) -> String) -> Self {
        self.map_err(|error| error.map_field(change))
    }
}
