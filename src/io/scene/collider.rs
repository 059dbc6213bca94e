//! A body's shapes as colliders, and the pairs of them that are switched off.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::file::Shape;
use super::loader::Loader;
use super::names::Names;
use super::shape::Prepared;
use super::{Locate, check_fields, or_automatic, pose};
use crate::schema::limits::SCENE_PAIRS;
use crate::schema::{
    BodyId, ColliderDesc, ColliderId, ColliderPair, Command, Error, Object, Reports, Result, ShapeKind,
    TireDesc,
};
use crate::world::World;

#[derive(Clone, Copy, Deserialize, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Report {
    /// The beginning and the end of its contacts.
    Contacts,
    /// Its impacts.
    Impacts,
}

/// A collider's own friction and slip.
#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a tyre")]
pub struct Tire {
    /// In the collider's frame. Default [0, 0, 1].
    pub axle: Option<[f64; 3]>,
    /// Coulomb's coefficient the way that the wheel rolls. Default the materials'.
    pub longitudinal_friction: Option<f64>,
    /// Coulomb's coefficient along the axle. Default the materials'.
    pub lateral_friction: Option<f64>,
    /// Slip speed per force the way that the wheel rolls, in m/(N s). Default 0.
    pub longitudinal_slip: Option<f64>,
    /// Slip speed per force along the axle, in m/(N s). Default 0.
    pub lateral_slip: Option<f64>,
}

/// Two colliders or two bodies.
#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a pair")]
pub struct Pair {
    /// The names of two colliders.
    pub colliders: Option<[String; 2]>,
    /// The names of two bodies, for each collider of one with each of the other.
    pub bodies: Option<[String; 2]>,
}

impl Shape {
    pub(super) fn collider_fields(&self) -> [(&'static str, bool); 16] {
        [
            ("shape", self.shared.is_some()),
            ("name", !self.name.is_empty()),
            ("anonymous", self.anonymous),
            ("material", self.material.is_some()),
            ("slot_materials", self.slot_materials.is_some()),
            ("position", self.position.is_some()),
            ("orientation", self.orientation.is_some()),
            ("scale", self.scale.is_some()),
            ("groups", self.groups.is_some()),
            ("mask", self.mask.is_some()),
            ("mask_without", self.mask_without.is_some()),
            ("is_sensor", self.is_sensor.is_some()),
            ("events", self.events.is_some()),
            ("impact_threshold", self.impact_threshold.is_some()),
            ("tire", self.tire.is_some()),
            ("user_data", self.user_data.is_some()),
        ]
    }

    pub(super) fn add<'a>(
        &'a self,
        loader: &mut Loader<'a>,
        body: BodyId,
        prepared: &Prepared,
    ) -> Result<()> {
        loader.unless_allowed(self.check_use(prepared))?;
        let desc = self.desc(&loader.names, body)?;
        let slot_materials =
            self.slot_materials.iter().flatten().enumerate().map(|(index, name)| {
                loader.names.material(&format!("slot_materials[{index}]"), name.as_deref())
            });
        let slot_materials = slot_materials.collect::<Result<Vec<_>>>()?;
        let mut colliders = Vec::new();
        for (index, part) in prepared.parts.iter().enumerate() {
            let name = match index {
                1.. if !self.name.is_empty() => &format!("{}.{index}", self.name),
                _ => &self.name,
            };
            let command = Command::CreateCollider(desc, Arc::clone(part));
            let collider =
                loader.create(command, Object::Collider, name, self.anonymous).renamed(&[("pose.", "")])?;
            if !slot_materials.is_empty() {
                let names = [("materials", "slot_materials")];
                loader.world.apply(Command::SetSlotMaterials(collider, &slot_materials)).renamed(&names)?;
            }
            if let Some(tire) = &self.tire {
                tire.add(loader.world, collider).under("tire")?;
            }
            colliders.push(collider);
        }
        loader.names.colliders.add(&self.name, colliders)
    }

    /// Refuses what would have no effect.
    fn check_use(&self, prepared: &Prepared) -> Result<()> {
        let kinds = [ShapeKind::Mesh as u32, ShapeKind::HeightField as u32];
        if !prepared.parts.iter().any(|part| kinds.contains(&part.desc().kind)) {
            check_fields(
                "a shape without triangles",
                &[("slot_materials", self.slot_materials.is_some())],
                &[],
                &[],
            )?;
        }
        if self.reports() & Reports::Impacts as u32 == 0 {
            let fields = [("impact_threshold", self.impact_threshold.is_some())];
            check_fields("a shape without \"impacts\" among its events", &fields, &[], &[])?;
        }
        if self.is_sensor == Some(true) {
            let fields = [("events", self.events.is_some()), ("tire", self.tire.is_some())];
            check_fields("a sensor, which has no contacts and always reports", &fields, &[], &[])?;
        }
        Ok(())
    }

    fn reports(&self) -> u32 {
        self.events.iter().flatten().fold(0, |bits, report| match report {
            Report::Contacts => bits | Reports::Contacts as u32,
            Report::Impacts => bits | Reports::Impacts as u32,
        })
    }

    fn desc(&self, names: &Names, body: BodyId) -> Result<ColliderDesc> {
        let default = ColliderDesc::default();
        Ok(ColliderDesc {
            is_sensor: self.is_sensor.unwrap_or_default().into(),
            body,
            material: names.material("material", self.material.as_deref())?,
            pose: pose(self.position, self.orientation),
            scale: self.scale.map_or(default.scale, bytemuck::cast),
            groups: group_bits("groups", self.groups.as_deref(), default.groups)?,
            mask: mask(self.mask.as_deref(), self.mask_without.as_deref())?,
            events: self.reports(),
            impact_threshold: self.impact_threshold.unwrap_or(default.impact_threshold),
            user_data: self.user_data.unwrap_or_default(),
            ..default
        })
    }
}

/// A file lists groups by their numbers, since JSON has no good way to write bits.
fn group_bits(field: &str, groups: Option<&[u32]>, default: u32) -> Result<u32> {
    let Some(groups) = groups else { return Ok(default) };
    groups.iter().enumerate().try_fold(0, |bits, (index, &group)| {
        let beyond =
            || Error::invalid(format!("{field}[{index}]"), format!("must be 0 to 31, but is {group}"));
        Ok(bits | 1_u32.checked_shl(group).ok_or_else(beyond)?)
    })
}

pub(super) fn mask(with: Option<&[u32]>, without: Option<&[u32]>) -> Result<u32> {
    Ok(group_bits("mask", with, u32::MAX)? & !group_bits("mask_without", without, 0)?)
}

impl Tire {
    fn add(&self, world: &mut World, collider: ColliderId) -> Result<()> {
        let default = TireDesc::default();
        let desc = TireDesc {
            collider,
            axle: self.axle.map_or(default.axle, bytemuck::cast),
            longitudinal_friction: or_automatic(
                "longitudinal_friction",
                self.longitudinal_friction,
                default.longitudinal_friction,
            )?,
            lateral_friction: or_automatic(
                "lateral_friction",
                self.lateral_friction,
                default.lateral_friction,
            )?,
            longitudinal_slip: self.longitudinal_slip.unwrap_or(default.longitudinal_slip),
            lateral_slip: self.lateral_slip.unwrap_or(default.lateral_slip),
            ..default
        };
        world.apply(Command::SetTires(&[desc])).map(drop).renamed(&[("tires[0].", "")])
    }
}

impl Pair {
    pub(super) fn disable(&self, loader: &mut Loader) -> Result<()> {
        let pairs = pairs(loader, self.colliders.as_ref(), self.bodies.as_ref())?;
        loader.world.apply(Command::SwitchPairs { pairs: &pairs, enabled: false }).map(drop)
    }
}

/// Each collider of one side with each of the other.
pub(super) fn pairs(
    loader: &Loader,
    colliders: Option<&[String; 2]>,
    bodies: Option<&[String; 2]>,
) -> Result<Vec<ColliderPair>> {
    let (field, names) = match (colliders, bodies) {
        (Some(names), None) => ("colliders", names),
        (None, Some(names)) => ("bodies", names),
        _ => return Err(Error::invalid("colliders", "or bodies must be given, and not both")),
    };
    if names[0] == names[1] {
        return Err(Error::invalid(field, format!("are both {:?}", names[0])));
    }
    let side = |index: usize| -> Result<Vec<ColliderId>> {
        let (field, name) = (format!("{field}[{index}]"), &names[index]);
        match bodies {
            Some(_) => Ok(loader.world.body_colliders(loader.names.body(&field, name)?)?.collect()),
            None => Ok(loader.names.colliders.find(&field, name)?.clone()),
        }
    };
    let (firsts, seconds) = (side(0)?, side(1)?);
    loader.pair_count.update(|count| count + firsts.len() * seconds.len());
    if loader.pair_count.get() > SCENE_PAIRS {
        let problem = format!("take the scene past {SCENE_PAIRS} pairs of colliders: use a group or masks");
        return Err(Error::invalid(field, problem));
    }
    Ok(firsts
        .iter()
        .flat_map(|&first| seconds.iter().map(move |&second| ColliderPair { first, second }))
        .collect())
}
