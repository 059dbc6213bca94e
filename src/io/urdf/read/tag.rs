//! The attributes of an element, as names and numbers.

use std::ops::RangeInclusive;

use crate::io::urdf::xml::Node;
use crate::io::urdf::{Place, Warnings};
use crate::math::{Transform, Vector, turn};
use crate::schema::{Error, Result};

type Range = RangeInclusive<f64>;

/// These are within what a scene may hold.
pub(super) const LENGTHS: Range = -1e7..=1e7;
pub(super) const SIZES: Range = 0.0..=1e7;
pub(super) const AMOUNTS: Range = 0.0..=1e15;
pub(super) const ANY: Range = f64::NEG_INFINITY..=f64::INFINITY;

/// An element, and the link or the joint that it is part of.
#[derive(Clone, Copy)]
pub(super) struct Tag<'a> {
    pub node: Node<'a>,
    pub owner: &'a Place,
}

impl<'a> Tag<'a> {
    pub fn place(self) -> Place {
        self.owner.at(self.node.line())
    }

    pub fn all(self, name: &'static str) -> impl Iterator<Item = Self> {
        self.node.all(name).map(move |node| Self { node, ..self })
    }

    pub fn child(self, name: &'static str) -> Option<Self> {
        self.all(name).next()
    }

    pub fn needed_child(self, name: &'static str) -> Result<Self> {
        self.child(name).ok_or_else(|| self.lacks(&format!("<{name}>")))
    }

    pub fn lacks(self, what: &str) -> Error {
        self.place().error(format!("has no {what} in its <{}>", self.node.name()))
    }

    pub fn bad(self, attribute: &str, problem: &str) -> Error {
        self.place().error(format!("has {}, {problem}", self.quoted(attribute)))
    }

    fn quoted(self, attribute: &str) -> String {
        format!("<{} {attribute}={:?}>", self.node.name(), self.node.attribute(attribute).unwrap_or_default())
    }

    pub fn text(self, attribute: &str) -> Result<&'a str> {
        match self.node.attribute(attribute).filter(|text| !text.is_empty()) {
            None => Err(self.lacks(attribute)),
            Some(text) if text.contains([char::REPLACEMENT_CHARACTER, '\0']) => {
                Err(self.bad(attribute, "which is not in the file's encoding: save the file as UTF-8"))
            }
            Some(text) => Ok(text),
        }
    }

    /// None if the attribute is absent or empty.
    pub fn numbers<const COUNT: usize>(self, attribute: &str, range: Range) -> Result<Option<[f64; COUNT]>> {
        let text = self.node.attribute(attribute).unwrap_or_default();
        let text = default_of_variable(text).unwrap_or(text);
        let number = |word: &str| match word.trim_end_matches(',').replace(['−', '–'], "-").parse::<f64>()
        {
            Ok(number) if range.contains(&number) => Ok(number),
            Ok(_) => Err(format!("which must be between {:e} and {:e}", range.start(), range.end())),
            Err(_) if word.contains('$') => {
                Err("which is left over from xacro: import the xacro file".into())
            }
            Err(_) if word.contains(',') => {
                Err("but a number has a decimal point and no comma, and spaces come between numbers".into())
            }
            Err(_) => Err(format!("in which {word:?} is not a number")),
        };
        let numbers: std::result::Result<Vec<f64>, String> = text.split_whitespace().map(number).collect();
        let numbers = numbers.map_err(|problem| self.bad(attribute, &problem))?;
        let miscounted = |found: Vec<f64>| {
            self.bad(attribute, &format!("but the count of its numbers must be {COUNT}, not {}", found.len()))
        };
        (!numbers.is_empty()).then(|| numbers.try_into().map_err(miscounted)).transpose()
    }

    pub fn number(self, attribute: &str, range: Range) -> Result<Option<f64>> {
        Ok(self.numbers(attribute, range)?.map(|[number]| number))
    }

    pub fn needed_number(self, attribute: &str, range: Range) -> Result<f64> {
        self.number(attribute, range)?.ok_or_else(|| self.lacks(attribute))
    }

    pub fn vector(self, attribute: &str, range: Range) -> Result<Option<Vector>> {
        Ok(self.numbers(attribute, range)?.map(Vector::from))
    }

    /// Roll, pitch and yaw are about the fixed x, y and z, in that order.
    pub fn origin(self) -> Result<Transform> {
        let Some(origin) = self.child("origin") else { return Ok(Transform::IDENTITY) };
        let angles = origin.vector("rpy", LENGTHS)?.unwrap_or_default();
        let [roll, pitch, yaw] = Vector::AXES.map(|axis| turn(axis * angles));
        Ok(Transform::from_parts(origin.vector("xyz", LENGTHS)?.unwrap_or_default(), yaw * pitch * roll))
    }

    /// Tells of what is read otherwise than it may have been meant, in the children. `known` has the name of each that
    /// may be there, with its attributes, or `None` for any.
    pub fn warn_of_strays(self, known: &[(&str, Option<&[&str]>)], warnings: &mut Warnings) {
        // A prefix marks another program's own.
        let is_plain = |name: &str| !name.contains(':');
        for node in self.node.children().filter(|node| is_plain(node.name())) {
            let (child, name) = (Self { node, ..self }, node.name());
            let Some((_, attributes)) = known.iter().find(|(known, _)| *known == name) else {
                warnings
                    .add(&child.place(), format!("has a <{name}>, which is unknown there and is ignored."));
                continue;
            };
            for (key, value) in node.attributes().filter(|(key, _)| is_plain(key)) {
                let what_was_done = match attributes {
                    Some(attributes) if !attributes.contains(&key) => "which is unknown and is ignored",
                    _ if default_of_variable(value.trim()).is_some() => "of which the default is taken",
                    _ => continue,
                };
                warnings.add(&child.place(), format!("has {}, {what_was_done}.", child.quoted(key)));
            }
        }
    }
}

/// Old releases of xacro left `$(optenv NAME DEFAULT)` in the files that they wrote.
fn default_of_variable(text: &str) -> Option<&str> {
    let rest = text.strip_prefix("$(optenv ")?.strip_suffix(')')?;
    rest.trim_start().split_once(' ').map(|(_name, default)| default)
}
