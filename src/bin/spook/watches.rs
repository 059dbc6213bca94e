//! What a scene or the command line asks to have read. The library checks a scene's requests, but keeps none.

use std::collections::BTreeMap;
use std::str::FromStr;

use anyhow::{Result, bail};
use clap::Args;
use serde::{Deserialize, Serialize};

#[derive(Args)]
#[group(skip)]
pub struct Options {
    /// Add to the readings a sensor at this point of a body, or at its origin; may be repeated
    #[arg(long, value_name = "BODY[@X,Y,Z]", requires = "readers")]
    sensor: Vec<Sensor>,
    /// Add to the readings the sum of the contacts on a body, from one other or from all; may be repeated
    #[arg(long, value_name = "BODY[@OTHER]", requires = "readers")]
    contact_total: Vec<Total>,
    /// Add to the readings the angle between the normal forces and the friction in a body's island; may be repeated
    #[arg(long, value_name = "BODY", requires = "readers")]
    subspace_angle: Vec<String>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Watches {
    pub sensors: Vec<Sensor>,
    pub contact_totals: Vec<Total>,
    /// Bodies. Only the command line asks for these.
    #[serde(skip)]
    pub subspace_angles: Vec<String>,
    pub queries: Vec<Query>,
    pub shapes: BTreeMap<String, SharedShape>,
}

impl Watches {
    /// Of a scene that the library has accepted. It reads the text as that does.
    pub fn of_scene(scene: &[u8]) -> Result<Self> {
        Ok(serde_json::from_str(&spook::plain_json(scene))?)
    }

    pub fn with(mut self, options: &Options) -> Self {
        self.sensors.extend_from_slice(&options.sensor);
        self.contact_totals.extend_from_slice(&options.contact_total);
        self.subspace_angles.clone_from(&options.subspace_angle);
        self
    }
}

/// A point of a body.
#[derive(Clone, Serialize, Deserialize)]
pub struct Sensor {
    pub name: String,
    pub body: String,
    pub point: Option<[f64; 3]>,
}

impl FromStr for Sensor {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let Some((body, numbers)) = text.rsplit_once('@') else {
            return Ok(Self { name: text.into(), body: text.into(), point: None });
        };
        let numbers: Result<Vec<f64>, _> = numbers.split(',').map(str::parse).collect();
        match numbers.as_deref() {
            Ok(&[x, y, z]) => Ok(Self { name: text.into(), body: body.into(), point: Some([x, y, z]) }),
            _ => bail!("the point after @ must be three numbers, as in cab@0.2,0,1.1"),
        }
    }
}

/// The contacts on a body, from one other or from all.
#[derive(Clone, Serialize, Deserialize)]
pub struct Total {
    pub name: String,
    pub body: String,
    pub other: Option<String>,
}

impl From<&str> for Total {
    fn from(text: &str) -> Self {
        let (body, other) = text.rsplit_once('@').map_or((text, None), |(body, other)| (body, Some(other)));
        Self { name: text.into(), body: body.into(), other: other.map(String::from) }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Query {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: QueryKind,
    pub body: Option<String>,
    pub position: Option<[f64; 3]>,
    pub orientation: Option<[f64; 4]>,
    pub directions: Option<Vec<[f64; 3]>>,
    pub shape: Option<String>,
    pub scale: Option<[f64; 3]>,
    pub travel: Option<[f64; 3]>,
    pub reach: Option<f64>,
    #[serde(default)]
    pub filter: Filter,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum QueryKind {
    Rays,
    Cast,
    Overlaps,
    Nearest,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Filter {
    pub mask: Option<Vec<u32>>,
    pub mask_without: Option<Vec<u32>>,
    pub motions: Option<Vec<Motion>>,
    pub sensors: bool,
    pub ignored_group: u32,
    pub ignored_body: Option<String>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[repr(u32)]
pub enum Motion {
    Dynamic = spook::schema::Motion::Dynamic as u32,
    Static = spook::schema::Motion::Static as u32,
    Kinematic = spook::schema::Motion::Kinematic as u32,
}

/// Only as much of one as a query can use.
#[derive(Serialize, Deserialize)]
pub struct SharedShape {
    #[serde(rename = "type")]
    pub kind: String,
    pub half_extents: Option<[f64; 3]>,
    pub radius: Option<f64>,
    pub half_length: Option<f64>,
    pub points: Option<Vec<[f64; 3]>>,
}
