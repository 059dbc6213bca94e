//! Joints' loads, axes' states and sensors' specific forces, as CSV with a row for each number.

use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, Result, bail};
use serde::Deserialize;
use spook::schema::{AxisState, BodyPoint, JointId, JointKind, Vec3};

use crate::engine::World;
use crate::table::{Table, as_text};

/// By the number of each `SpookAxis`.
const AXIS_NAMES: [&str; 8] = ["main", "x", "y", "z", "about_x", "about_y", "about_z", "swing"];

/// A point of a body, from the scene or the command line.
#[derive(Clone, Deserialize)]
pub struct Sensor {
    name: String,
    body: String,
    point: Option<[f64; 3]>,
}

impl Sensor {
    /// The library has checked the scene by now, but keeps no sensors.
    pub fn in_scene(text: &[u8]) -> Result<Vec<Self>> {
        #[derive(Deserialize)]
        struct Scene {
            #[serde(default)]
            sensors: Vec<Sensor>,
        }
        let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
        Ok(serde_json::from_slice::<Scene>(text)?.sensors)
    }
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

struct Joint {
    id: JointId,
    name: String,
    has_bodies: bool,
    free_axes: Vec<u32>,
}

pub struct Readings {
    table: Table,
    joints: Vec<Joint>,
    sensors: Vec<(String, BodyPoint)>,
}

impl Readings {
    pub fn create(path: &Path, world: &World, sensors: &[Sensor]) -> Result<Self> {
        let mut joints = Vec::new();
        for (id, place) in world.joint_places()? {
            let name = Some(world.joint_name(id)?).filter(|name| !name.is_empty()).unwrap_or(place);
            let has_bodies = world.joint(id)?.kind != JointKind::Coupling as u32;
            joints.push(Joint { id, name: as_text(name), has_bodies, free_axes: world.free_axes(id)? });
        }
        let find = |sensor: &Sensor| -> Result<_> {
            let [x, y, z] = sensor.point.unwrap_or_default();
            let point = BodyPoint { body: world.find_body(&sensor.body)?, point: Vec3 { x, y, z } };
            world.inertial_state(point)?;
            Ok((as_text(sensor.name.clone()), point))
        };
        let sensors =
            sensors.iter().map(|sensor| find(sensor).with_context(|| format!("sensor {}", sensor.name)));
        let sensors = sensors.collect::<Result<_>>()?;
        let table = Table::create(path, &["step", "time", "object", "reading", "value"])?;
        Ok(Self { table, joints, sensors })
    }

    pub fn add(&mut self, world: &World, step: u64, time: f64) -> Result<()> {
        let mut write =
            |object: &str, reading: String, value: f64| self.table.add((step, time, object, reading, value));
        for joint in &self.joints {
            if joint.has_bodies {
                let state = world.joint_state(joint.id)?;
                for (reading, value) in parts("force", state.force).chain(parts("torque", state.torque)) {
                    write(&joint.name, reading, value)?;
                }
            }
            for &axis in &joint.free_axes {
                for (reading, value) in axis_readings(world.axis_state(joint.id, axis)?) {
                    write(&joint.name, format!("{}.{reading}", AXIS_NAMES[axis as usize]), value)?;
                }
            }
        }
        for (name, point) in &self.sensors {
            for (reading, value) in parts("specific_force", world.inertial_state(*point)?.specific_force) {
                write(name, reading, value)?;
            }
        }
        Ok(())
    }

    pub fn finish(self) -> Result<()> {
        self.table.finish()
    }
}

fn parts(quantity: &str, Vec3 { x, y, z }: Vec3) -> impl Iterator<Item = (String, f64)> {
    [('x', x), ('y', y), ('z', z)].into_iter().map(move |(axis, value)| (format!("{quantity}_{axis}"), value))
}

/// Most axes have one controller or none, so the shares that are zero are left out.
fn axis_readings(state: AxisState) -> impl Iterator<Item = (&'static str, f64)> {
    let shares = [
        ("motor_effort", state.motor_effort),
        ("range_effort", state.range_effort),
        ("lock_effort", state.lock_effort),
        ("servo_effort", state.servo_effort),
        ("friction_effort", state.friction_effort),
        ("spring_effort", state.spring_effort),
        ("host_effort", state.host_effort),
        ("coupling_effort", state.coupling_effort),
        ("saturated", state.saturated.into()),
    ];
    let always = [("coordinate", state.coordinate), ("speed", state.speed), ("effort", state.effort)];
    always.into_iter().chain(shares.into_iter().filter(|&(_, value)| value != 0.0))
}
