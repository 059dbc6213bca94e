//! Joints' loads, axes' states, sensors' readings and contact totals, as CSV with a row for each number.

use std::path::Path;

use anyhow::{Context, Result};
use spook::schema::{AxisState, BodyId, BodyPoint, ColliderId, JointId, JointKind, Vec3};

use crate::engine::World;
use crate::labels::Labels;
use crate::table::{Table, as_text};
use crate::watches::{Sensor, Total, Watches};

/// By the number of each `SpookAxis`.
const AXIS_NAMES: [&str; 8] = ["main", "x", "y", "z", "about_x", "about_y", "about_z", "swing"];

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
    totals: Vec<(String, [BodyId; 2])>,
    volumes: Vec<ColliderId>,
}

impl Readings {
    pub fn create(path: &Path, world: &World, watches: &Watches) -> Result<Self> {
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
        let sensors = watches
            .sensors
            .iter()
            .map(|sensor| find(sensor).with_context(|| format!("sensor {}", sensor.name)));
        let sensors = sensors.collect::<Result<_>>()?;
        let find = |total: &Total| -> Result<_> {
            let other = total.other.as_ref().map(|name| world.find_body(name)).transpose()?;
            Ok((as_text(total.name.clone()), [world.find_body(&total.body)?, other.unwrap_or_default()]))
        };
        let totals = watches.contact_totals.iter();
        let totals = totals.map(|total| find(total).with_context(|| format!("contact total {}", total.name)));
        let totals = totals.collect::<Result<_>>()?;
        let mut volumes = Vec::new();
        for collider in world.colliders()? {
            volumes.extend((world.collider(collider)?.is_sensor == 1).then_some(collider));
        }
        let table = Table::create(path, "step,time,object,reading,value")?;
        Ok(Self { table, joints, sensors, totals, volumes })
    }

    pub fn add(&mut self, world: &World, labels: &Labels, step: u64, time: f64) -> Result<()> {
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
        for (name, [body, other]) in &self.totals {
            let total = world.contact_total(*body, *other)?;
            for (reading, value) in
                parts("contact_force", total.force).chain(parts("contact_torque", total.torque))
            {
                write(name, reading, value)?;
            }
            write(name, "normal_force".into(), total.normal_force)?;
            write(name, "contact_points".into(), total.point_count.into())?;
        }
        for &volume in &self.volumes {
            let [_, name] = labels.collider(volume);
            write(name, "colliders_inside".into(), world.sensed(volume)?.len() as f64)?;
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
