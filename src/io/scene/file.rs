//! The JSON, as it is written. The parts of machines are beside the code that loads them.
//!
//! Shapes and joints are flat structs rather than tagged enums, inside which serde loses the path and the
//! line of an error.

use std::fmt;

use serde::de::{DeserializeOwned, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::coupling::Coupling;
use super::joint::Joint;
use super::order::Order;
use super::start::{Assembly, Settle};
use crate::schema::{Error, Result};

const FORMAT: u32 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a scene")]
pub struct Scene {
    #[serde(rename = "spook_scene")]
    _format: u32,
    pub time_step: Option<f64>,
    pub gravity: Option<[f64; 3]>,
    pub sleep_speed: Option<f64>,
    pub duration: Option<f64>,
    #[serde(default, deserialize_with = "entries")]
    pub materials: Vec<(String, Material)>,
    #[serde(default)]
    pub bodies: Vec<Body>,
    #[serde(default)]
    pub joints: Vec<Joint>,
    #[serde(default)]
    pub couplings: Vec<Coupling>,
    #[serde(default)]
    pub commands: Vec<Order>,
    #[serde(default)]
    pub sensors: Vec<Sensor>,
    #[serde(default)]
    pub assemble: Vec<Assembly>,
    pub settle: Option<Settle>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a material")]
pub struct Material {
    pub friction: Option<f64>,
    pub restitution: Option<f64>,
    pub density: Option<f64>,
    pub compliance: Option<f64>,
    pub damping_time: Option<f64>,
    #[serde(default)]
    pub user_data: u64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a body")]
pub struct Body {
    pub name: String,
    #[serde(default)]
    pub motion: Motion,
    pub position: Option<[f64; 3]>,
    pub orientation: Option<[f64; 4]>,
    pub velocity: Option<[f64; 3]>,
    pub angular_velocity: Option<[f64; 3]>,
    pub mass: Option<f64>,
    pub inertia: Option<[f64; 3]>,
    pub inertia_orientation: Option<[f64; 4]>,
    pub center_of_mass: Option<[f64; 3]>,
    #[serde(default)]
    pub group: u32,
    pub held_force: Option<HeldForce>,
    #[serde(default)]
    pub shapes: Vec<Collider>,
    #[serde(default)]
    pub user_data: u64,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Motion {
    #[default]
    Dynamic,
    Static,
    Kinematic,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a held force")]
pub struct HeldForce {
    #[serde(default)]
    pub frame: ForceFrame,
    pub force: Option<[f64; 3]>,
    pub torque: Option<[f64; 3]>,
    pub offset: Option<[f64; 3]>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ForceFrame {
    #[default]
    World,
    Body,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a shape")]
pub struct Collider {
    #[serde(rename = "type")]
    pub kind: ShapeKind,
    #[serde(default)]
    pub name: String,
    pub material: Option<String>,
    pub position: Option<[f64; 3]>,
    pub orientation: Option<[f64; 4]>,
    pub half_extents: Option<[f64; 3]>,
    pub radius: Option<f64>,
    pub half_length: Option<f64>,
    pub points: Option<Vec<[f64; 3]>>,
    #[serde(default)]
    pub user_data: u64,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ShapeKind {
    Box,
    Sphere,
    Capsule,
    Cylinder,
    Convex,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a frame")]
pub struct Frame {
    pub position: Option<[f64; 3]>,
    pub orientation: Option<[f64; 4]>,
}

/// A point whose specific force `spook run` records. Loading only checks it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a sensor")]
pub struct Sensor {
    pub name: String,
    pub body: String,
    pub point: Option<[f64; 3]>,
}

impl Scene {
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        #[derive(Deserialize)]
        #[serde(expecting = "a scene")]
        struct Head {
            spook_scene: u32,
        }

        let text = str::from_utf8(bytes)
            .map_err(|error| Error::invalid("the scene", format!("must be saved as UTF-8: {error}")))?;
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        // The format is read by itself first, so that a later one is not blamed for its new keys.
        match from_json::<Head>(text)?.spook_scene {
            FORMAT => from_json(text),
            0 => Err(Error::invalid("spook_scene", format!("must be {FORMAT}, but is 0"))),
            later => {
                Err(Error::Unsupported(format!("spook_scene is {later}, and this release reads {FORMAT}")))
            }
        }
    }
}

fn from_json<T: DeserializeOwned>(text: &str) -> Result<T> {
    let malformed = |path: &str, text: String| Error::invalid(path, format!("is malformed: {text}"));
    let mut parser = serde_json::Deserializer::from_str(text);
    let value = serde_path_to_error::deserialize(&mut parser).map_err(|error| {
        let path = error.path().to_string();
        let path = path.trim_end_matches(['.', '?']);
        // Short of the end of the text, that is the parser's way to say that an array should have ended.
        let text = error.inner().to_string().replace("trailing characters", "expected the array to end");
        malformed(if path.is_empty() { "the scene" } else { path }, text)
    })?;
    parser.end().map_err(|error| malformed("the scene", error.to_string()))?;
    Ok(value)
}

/// Keeps an object's entries in their order, and keeps a repeated key so that loading can refuse it.
fn entries<'de, D: Deserializer<'de>>(parser: D) -> std::result::Result<Vec<(String, Material)>, D::Error> {
    struct Entries;

    impl<'de> Visitor<'de> for Entries {
        type Value = Vec<(String, Material)>;

        fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
            formatter.write_str("an object with a material for each name")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> std::result::Result<Self::Value, A::Error> {
            std::iter::from_fn(|| map.next_entry().transpose()).collect()
        }
    }

    parser.deserialize_map(Entries)
}
