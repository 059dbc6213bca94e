//! The states of the dynamic bodies, as CSV.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use glamx::{DQuat, DVec3};
use spook::schema::{BodyId, Motion, Vec3};

use crate::engine::{State, World};

const COLUMNS: [&str; 16] =
    ["step", "time", "body", "x", "y", "z", "qx", "qy", "qz", "qw", "vx", "vy", "vz", "wx", "wy", "wz"];

pub struct Record {
    path: PathBuf,
    writer: csv::Writer<File>,
    bodies: Vec<BodyId>,
    names: Vec<String>,
    centers_of_mass: Vec<DVec3>,
    states: Vec<State>,
}

impl Record {
    pub fn create(path: &Path, world: &World) -> Result<Self> {
        let (mut bodies, mut names, mut centers_of_mass) = (Vec::new(), Vec::new(), Vec::new());
        for body in world.bodies()? {
            if world.body(body)?.motion == Motion::Dynamic as u32 {
                let Vec3 { x, y, z } = world.mass_properties(body)?.center_of_mass;
                bodies.push(body);
                names.push(as_text(world.body_name(body)?));
                centers_of_mass.push(DVec3::new(x, y, z));
            }
        }
        let mut builder = csv::WriterBuilder::new();
        builder.has_headers(false).buffer_capacity(1 << 16);
        let mut writer = builder.from_path(path).with_context(|| cannot_write(path))?;
        writer.write_record(COLUMNS).with_context(|| cannot_write(path))?;
        Ok(Self { path: path.to_owned(), writer, bodies, names, centers_of_mass, states: Vec::new() })
    }

    pub fn add(&mut self, world: &World, step: u64, time: f64) -> Result<()> {
        world.read_states(&self.bodies, &mut self.states)?;
        for ((state, name), &center) in self.states.iter().zip(&self.names).zip(&self.centers_of_mass) {
            let row = (step, time, name, at_origin(*state, center));
            self.writer.serialize(row).with_context(|| cannot_write(&self.path))?;
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<()> {
        self.writer.flush().with_context(|| cannot_write(&self.path))
    }
}

pub fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// Changes the velocity from that of the centre of mass to that of the body's origin.
fn at_origin(mut state: State, center_of_mass: DVec3) -> State {
    let lever = DQuat::from_slice(&state[3..7]) * center_of_mass;
    let velocity = DVec3::from_slice(&state[7..10]) - DVec3::from_slice(&state[10..]).cross(lever);
    velocity.write_to_slice(&mut state[7..10]);
    state
}

/// A spreadsheet runs a cell that starts like a formula, even if it is quoted, unless an apostrophe leads.
fn as_text(name: String) -> String {
    if name.starts_with(['=', '+', '-', '@', '\t', '\r']) { format!("'{name}") } else { name }
}
