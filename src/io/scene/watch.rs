//! What `spook run` reads after each step. Loading only checks it, since a host can ask for anything at any time.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::Deserialize;

use super::collider::mask;
use super::file::{Motion, Scene};
use super::shape::Shapes;
use super::{Locate, check_fields, find_body, pose, vector};
use crate::schema::{Error, ProbeDesc, QueryFilter, Ray, Result, check};
use crate::world::World;

/// A point, for its specific force.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a sensor")]
pub struct Sensor {
    name: String,
    body: String,
    point: Option<[f64; 3]>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a contact total")]
pub struct Total {
    name: String,
    body: String,
    other: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a query")]
pub struct Query {
    name: String,
    #[serde(rename = "type")]
    kind: Kind,
    body: Option<String>,
    position: Option<[f64; 3]>,
    orientation: Option<[f64; 4]>,
    directions: Option<Vec<[f64; 3]>>,
    shape: Option<String>,
    scale: Option<[f64; 3]>,
    travel: Option<[f64; 3]>,
    reach: Option<f64>,
    #[serde(default)]
    filter: Filter,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Rays,
    Cast,
    Overlaps,
    Nearest,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a filter")]
struct Filter {
    mask: Option<Vec<u32>>,
    mask_without: Option<Vec<u32>>,
    motions: Option<Vec<Motion>>,
    sensors: bool,
    ignored_group: u32,
    ignored_body: Option<String>,
}

impl Scene {
    /// `world` holds the scene's objects, and no others.
    pub(super) fn check_watches(&self, world: &World, shapes: &Shapes) -> Result<()> {
        check_each(
            "sensors",
            &self.sensors,
            |sensor| &sensor.name,
            |sensor| {
                find_body(world, "body", &sensor.body)?;
                check::point("point", vector(sensor.point))
            },
        )?;
        check_each("contact_totals", &self.contact_totals, |total| &total.name, |total| total.check(world))?;
        check_each("queries", &self.queries, |query| &query.name, |query| query.check(world, shapes))
    }
}

fn check_each<T>(
    list: &str,
    items: &[T],
    name_of: fn(&T) -> &str,
    check: impl Fn(&T) -> Result<()>,
) -> Result<()> {
    let mut names = BTreeSet::from([""]);
    items.iter().enumerate().try_for_each(|(index, item)| {
        let checked = match names.insert(name_of(item)) {
            true => check(item),
            false => Err(Error::invalid("name", format!("is {:?}, but must be its own", name_of(item)))),
        };
        checked.under(format_args!("{list}[{index}]"))
    })
}

impl Total {
    fn check(&self, world: &World) -> Result<()> {
        find_body(world, "body", &self.body)?;
        match &self.other {
            Some(other) if *other == self.body => Err(Error::invalid("other", "is the body itself")),
            Some(other) => find_body(world, "other", other).map(drop),
            None => Ok(()),
        }
    }
}

impl Query {
    /// Asks it once, which makes every check that the library has.
    fn check(&self, world: &World, shapes: &Shapes) -> Result<()> {
        self.check_fields()?;
        self.body.as_ref().map(|name| find_body(world, "body", name)).transpose()?;
        let filter = self.filter.desc(world).under("filter")?;
        let shape = self.shape.as_ref().map(|name| match shapes.find(name)? {
            prepared if prepared.error.is_none() => Ok(Arc::clone(&prepared.parts[0])),
            _ => Err(Error::invalid("shape", "must be convex, but is a mesh")),
        });
        let default = ProbeDesc::default();
        let scale = self.scale.map_or(default.scale, bytemuck::cast);
        let probe = ProbeDesc { pose: pose(self.position, self.orientation), scale, ..default };
        let reach = self.reach.unwrap_or(f64::INFINITY);
        check::pose("pose", probe.pose).renamed(&[("pose.", "")])?;
        check::not_negative("reach", self.reach.unwrap_or_default())?;
        match (self.kind, shape.transpose()?) {
            (Kind::Cast, Some(shape)) => {
                world.cast_shape(shape, &probe, vector(self.travel), &filter).map(drop)
            }
            (Kind::Overlaps, Some(shape)) => world.overlaps(shape, &probe, &filter).map(drop),
            (Kind::Nearest, shape) => world.nearest(shape, &probe, reach, &filter).map(drop),
            _ => self.directions.iter().flatten().enumerate().try_for_each(|(index, &direction)| {
                let ray =
                    Ray { origin: probe.pose.position, direction: bytemuck::cast(direction), length: 0.0 };
                world.cast_rays(&[ray], &filter, |_, _| {}).map_field(|_| format!("directions[{index}]"))
            }),
        }
        .renamed(&[("probe.", "")])
    }

    fn check_fields(&self) -> Result<()> {
        let (owner, needs, may): (_, &[_], &[_]) = match self.kind {
            Kind::Rays => ("a query of rays", &["directions"], &["reach"]),
            Kind::Cast => ("a cast", &["shape", "travel"], &["scale"]),
            Kind::Overlaps => ("a query of overlaps", &["shape"], &["scale"]),
            Kind::Nearest if self.shape.is_some() => {
                ("a query of the nearest", &["shape"], &["scale", "reach"])
            }
            Kind::Nearest => ("a query of the nearest to a point", &[], &["reach"]),
        };
        let fields = [
            ("directions", self.directions.is_some()),
            ("shape", self.shape.is_some()),
            ("scale", self.scale.is_some()),
            ("travel", self.travel.is_some()),
            ("reach", self.reach.is_some()),
        ];
        check_fields(owner, &fields, needs, may)
    }
}

impl Filter {
    fn desc(&self, world: &World) -> Result<QueryFilter> {
        let default = QueryFilter::default();
        let bits = |motions: &Vec<Motion>| motions.iter().fold(0, |bits, motion| bits | 1 << motion.number());
        let ignored_body = self.ignored_body.as_ref().map(|name| find_body(world, "ignored_body", name));
        Ok(QueryFilter {
            mask: mask(self.mask.as_deref(), self.mask_without.as_deref())?,
            motions: self.motions.as_ref().map_or(default.motions, bits),
            sensors: self.sensors.into(),
            ignored_group: self.ignored_group,
            ignored_body: ignored_body.transpose()?.unwrap_or_default(),
            ..default
        })
    }
}
