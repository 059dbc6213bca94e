//! Filling a region, on a lattice that is too loose and too uneven to leave any order in the pile that it falls into.

use std::sync::Arc;

use super::scattered;
use crate::geometry::{Ball, Instance, Shape};
use crate::math::{Dice, Transform, Vector};
use crate::model::Pattern;
use crate::schema::{BodyId, CopyDesc, Error, FillDesc, Result, limits};
use crate::world::World;

/// The side of a cell, over the diameter of the largest body. Equal spheres then fill 39 % of the region.
const PITCH: f64 = 1.1;

impl World {
    /// All of them, or none. `pattern` stands for the descriptor's.
    pub fn fill(&mut self, pattern: &Pattern, region: Arc<Shape>, desc: &FillDesc) -> Result<Vec<BodyId>> {
        let copies = self.plan_fill(pattern, &Self::check_fill(pattern, region, desc)?, desc)?;
        if (copies.len() as u64) < desc.count.max(1) {
            let fitting =
                if copies.is_empty() { "none fits".into() } else { format!("only {} fit", copies.len()) };
            return Err(match desc.count {
                0 => Error::invalid("region", "has no room for a single body"),
                count => Error::invalid("count", format!("is {count}, but {fitting} in the region")),
            });
        }
        self.create_copies(pattern, &copies)
    }

    /// All that does not depend on what is in the way.
    pub fn check_fill(pattern: &Pattern, region: Arc<Shape>, desc: &FillDesc) -> Result<Instance> {
        desc.validate()?;
        pattern.check_as_grain(desc.size_spread)?;
        let region = Instance::new(region, desc.scale.into())?;
        region.check_convex("region").map(|()| region)
    }

    /// Layer by layer, from the region's lowest side.
    fn plan_fill(&self, pattern: &Pattern, region: &Instance, desc: &FillDesc) -> Result<Vec<CopyDesc>> {
        let (pose, ball) = (Transform::from(desc.pose), pattern.ball().unwrap_or_default());
        let largest = ball.radius * (1.0 + desc.size_spread);
        let (bounds, pitch) = (region.bounds(&Transform::IDENTITY), 2.0 * largest * PITCH);
        let counts = (2.0 * bounds.half_extents() / pitch).floor().max(Vector::ONE);
        let cells = counts.element_product();
        if cells > if desc.count == 0 { limits::OBJECTS } else { limits::FILL_CELLS } as f64 {
            let problem = format!("has room for some {cells:.0e} bodies, which is too many");
            return Err(Error::invalid("region", problem));
        } else if desc.count > limits::OBJECTS as u64 {
            let problem = format!("is {}, but a world has at most {} bodies", desc.count, limits::OBJECTS);
            return Err(Error::invalid("count", problem));
        }
        let gravity = pose.inverse_transform_vector(self.desc().gravity.into());
        let upward = if gravity == Vector::ZERO { 2 } else { gravity.abs().max_position() };
        let axes = [1, 2, 0].map(|offset| (upward + offset) % 3);
        let [columns, rows, layers] = axes.map(|axis| counts[axis] as u64);
        let [along, across, up] = axes.map(|axis| Vector::AXES[axis] * pitch);
        let up = if gravity[upward] > 0.0 { -up } else { up };
        let from_middle = |index: u64, count: u64| index as f64 - (count - 1) as f64 / 2.0;

        let (mut copies, mut dice) = (Vec::new(), Dice::new(desc.seed));
        let velocity = pose.rotation * Vector::from(desc.velocity);
        for layer in 0..layers {
            // Without the shift, bodies would land on each other in columns.
            let mut shift = |count: u64| if count > 1 { dice.within(-0.5, 0.5) } else { 0.0 };
            let middle = bounds.center()
                + up * from_middle(layer, layers)
                + along * shift(columns)
                + across * shift(rows);
            for cell in 0..rows * columns {
                let offset =
                    along * from_middle(cell % columns, columns) + across * from_middle(cell / columns, rows);
                let scale = 1.0 + dice.within(-desc.size_spread, desc.size_spread);
                let radius = ball.radius * scale;
                let point = middle + offset + dice.vector(pitch / 2.0 - radius);
                let center = pose * point;
                if region.contains(point) && self.has_room(Ball { center, radius }, pattern) {
                    let refusal = |_| Error::OutOfResources("there is no room for that many bodies".into());
                    copies.try_reserve(1).map_err(refusal)?;
                    let copy = scattered(ball.center, center, scale, velocity, &mut dice);
                    copies.push(CopyDesc { user_data: pattern.body.user_data, ..copy });
                    if copies.len() as u64 == desc.count {
                        return Ok(copies);
                    }
                }
            }
        }
        Ok(copies)
    }
}
