//! What the tables call bodies, colliders and materials. A run makes and destroys none, so they are found once.

use std::collections::HashMap;

use anyhow::Result;
use spook::schema::{ColliderId, MaterialId, NO_TRIANGLE};

use crate::engine::World;
use crate::table::as_text;

/// A body, a collider, a material and a triangle, of which the last two may be empty.
pub type Place<'a> = (&'a str, &'a str, &'a str, Option<u32>);

pub struct Labels {
    /// The collider's body, and the collider itself.
    colliders: HashMap<u64, [String; 2]>,
    materials: HashMap<u64, String>,
}

impl Labels {
    pub fn new(world: &World) -> Result<Self> {
        let mut labels = Self { colliders: HashMap::new(), materials: HashMap::new() };
        for material in world.materials()? {
            labels.materials.insert(material.bits, as_text(world.material_name(material)?));
        }
        for body in world.bodies()? {
            let body_name = world.body_name(body)?;
            for (index, collider) in world.body_colliders(body)?.into_iter().enumerate() {
                let name = Some(world.collider_name(collider)?).filter(|name| !name.is_empty());
                let name = name.unwrap_or_else(|| format!("{body_name}[{index}]"));
                labels.colliders.insert(collider.bits, [body_name.clone(), name].map(as_text));
            }
        }
        Ok(labels)
    }

    /// The names of its body and of itself. They are empty for none.
    pub fn collider(&self, collider: ColliderId) -> [&str; 2] {
        self.colliders.get(&collider.bits).map_or([""; 2], |names| names.each_ref().map(String::as_str))
    }

    pub fn place(&self, collider: ColliderId, material: MaterialId, triangle: u32) -> Place<'_> {
        let [body, collider] = self.collider(collider);
        let material = self.materials.get(&material.bits).map_or("", String::as_str);
        (body, collider, material, (triangle != NO_TRIANGLE).then_some(triangle))
    }
}
