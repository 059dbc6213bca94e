//! Events and contact points, as CSV with a row for each.

use std::path::Path;

use anyhow::Result;
use spook::schema::{ColliderDesc, ContactSide, EventKind, Reports};

use crate::engine::World;
use crate::labels::{Labels, Place};
use crate::table::Table;

const SIDES: &str = "first_body,first_collider,first_material,first_triangle,first_user_data,\
                     second_body,second_collider,second_material,second_triangle,second_user_data";

const EVENT_NAMES: [(EventKind, &str); 5] = [
    (EventKind::Begin, "begin"),
    (EventKind::End, "end"),
    (EventKind::Impact, "impact"),
    (EventKind::Enter, "enter"),
    (EventKind::Leave, "leave"),
];

pub struct Events(Table);

impl Events {
    pub fn create(path: &Path, world: &World) -> Result<Self> {
        let descs = world.colliders()?.into_iter().map(|collider| world.collider(collider));
        if descs.collect::<Result<Vec<_>, _>>()?.iter().all(|desc| desc.events == 0 && desc.is_sensor == 0) {
            eprintln!(
                "spook: no shape has \"events\", so there will be none: add some, or pass --all-events"
            );
        }
        Table::create(path, &format!("step,time,event,{SIDES},x,y,z,nx,ny,nz,speed,impulse")).map(Self)
    }

    pub fn ask_for_all(world: &mut World) -> Result<()> {
        let events = Reports::Contacts as u32 | Reports::Impacts as u32;
        for collider in world.colliders()? {
            world.set_collider(collider, &ColliderDesc { events, ..world.collider(collider)? })?;
        }
        Ok(())
    }

    pub fn add(&mut self, world: &World, labels: &Labels, step: u64, time: f64) -> Result<()> {
        for event in world.contact_events()? {
            let Some(&(kind, name)) = EVENT_NAMES.iter().find(|(kind, _)| *kind as u32 == event.kind) else {
                continue;
            };
            let touches = !matches!(kind, EventKind::Enter | EventKind::Leave);
            let place = bytemuck::cast::<_, [f64; 6]>([event.point, event.normal])
                .map(|value| touches.then_some(value));
            let blow = [event.speed, event.impulse].map(|value| (kind == EventKind::Impact).then_some(value));
            self.0.add((step, time, name, sides(labels, [event.first, event.second]), place, blow))?;
        }
        Ok(())
    }

    pub fn finish(self) -> Result<()> {
        self.0.finish()
    }
}

pub struct Contacts(Table);

impl Contacts {
    pub fn create(path: &Path) -> Result<Self> {
        let numbers = "x,y,z,nx,ny,nz,gap,fx,fy,fz,tx,ty,tz,slip_x,slip_y,slip_z";
        Table::create(path, &format!("step,time,{SIDES},{numbers}")).map(Self)
    }

    pub fn add(&mut self, world: &World, labels: &Labels, step: u64, time: f64) -> Result<()> {
        world.contacts()?.into_iter().try_for_each(|state| {
            let numbers = (state.point, state.normal, state.gap, state.force, state.torque, state.slip);
            self.0.add((step, time, sides(labels, [state.first, state.second]), numbers))
        })
    }

    pub fn finish(self) -> Result<()> {
        self.0.finish()
    }
}

fn sides(labels: &Labels, sides: [ContactSide; 2]) -> [(Place<'_>, u64); 2] {
    sides.map(|side| (labels.place(side.collider, side.material, side.triangle), side.user_data))
}
