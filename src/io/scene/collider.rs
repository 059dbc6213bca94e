//! A body's shapes as colliders, and the pairs of them that are switched off.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;

use super::file::Shape;
use super::load::create;
use super::shape::Prepared;
use super::{Locate, check_fields, find_body, find_material, or_automatic, pose, unknown};
use crate::schema::{
    BodyId, ColliderDesc, ColliderId, ColliderPair, Command, Error, Object, Reports, Result, ShapeKind,
    TireDesc,
};
use crate::world::World;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Report {
    Contacts,
    Impacts,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a tyre")]
pub struct Tire {
    axle: Option<[f64; 3]>,
    longitudinal_friction: Option<f64>,
    lateral_friction: Option<f64>,
    longitudinal_slip: Option<f64>,
    lateral_slip: Option<f64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a pair")]
pub struct Pair {
    colliders: Option<[String; 2]>,
    bodies: Option<[String; 2]>,
}

/// The colliders that each of the bodies' shapes with a name became.
#[derive(Default)]
pub(super) struct Colliders<'a>(BTreeMap<&'a str, Vec<ColliderId>>);

impl Colliders<'_> {
    pub fn find(&self, field: &str, name: &str) -> Result<&[ColliderId]> {
        self.0.get(name).map(Vec::as_slice).ok_or_else(|| unknown(field, "collider", name))
    }
}

impl Shape {
    pub(super) fn collider_fields(&self) -> [(&'static str, bool); 15] {
        [
            ("shape", self.shared.is_some()),
            ("name", !self.name.is_empty()),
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

    /// The name of the collider for each part.
    pub(super) fn names(&self, prepared: &Prepared) -> impl Iterator<Item = String> {
        (0..prepared.parts.len()).map(|index| match index {
            1.. if !self.name.is_empty() => format!("{}.{index}", self.name),
            _ => self.name.clone(),
        })
    }

    pub(super) fn add<'a>(
        &'a self,
        world: &mut World,
        body: BodyId,
        prepared: &Prepared,
        named: &mut Colliders<'a>,
    ) -> Result<()> {
        self.check_use(prepared)?;
        let desc = self.desc(world, body)?;
        let slot_materials =
            self.slot_materials.iter().flatten().enumerate().map(|(index, name)| {
                find_material(world, &format!("slot_materials[{index}]"), name.as_deref())
            });
        let slot_materials = slot_materials.collect::<Result<Vec<_>>>()?;
        for (part, name) in prepared.parts.iter().zip(self.names(prepared)) {
            let collider =
                create(world, Command::CreateCollider(desc, Arc::clone(part)), Object::Collider, &name)
                    .renamed(&[("pose.", "")])?;
            if !slot_materials.is_empty() {
                let names = [("materials", "slot_materials")];
                world.apply(Command::SetSlotMaterials(collider, &slot_materials)).renamed(&names)?;
            }
            if let Some(tire) = &self.tire {
                tire.add(world, collider).under("tire")?;
            }
            if !self.name.is_empty() {
                named.0.entry(&self.name).or_default().push(collider);
            }
        }
        Ok(())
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

    fn desc(&self, world: &World, body: BodyId) -> Result<ColliderDesc> {
        let default = ColliderDesc::default();
        Ok(ColliderDesc {
            is_sensor: self.is_sensor.unwrap_or_default().into(),
            body,
            material: find_material(world, "material", self.material.as_deref())?,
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
    pub(super) fn disable(&self, world: &mut World, named: &Colliders) -> Result<()> {
        let pairs = pairs(world, named, self.colliders.as_ref(), self.bodies.as_ref())?;
        world.apply(Command::SwitchPairs { pairs: &pairs, enabled: false }).map(drop)
    }
}

/// Each collider of one side with each of the other.
pub(super) fn pairs(
    world: &World,
    named: &Colliders,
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
            Some(_) => Ok(world.body_colliders(find_body(world, &field, name)?)?.collect()),
            None => Ok(named.find(&field, name)?.to_vec()),
        }
    };
    let (firsts, seconds) = (side(0)?, side(1)?);
    Ok(firsts
        .iter()
        .flat_map(|&first| seconds.iter().map(move |&second| ColliderPair { first, second }))
        .collect())
}
