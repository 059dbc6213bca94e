//! Rays, casts, overlaps and distances. Any number of threads may ask at once.

mod index;

use std::sync::Arc;

use super::World;
use crate::geometry::{self, Ball, Beam, Bounds, Found, Instance, POINT, Shape};
use crate::math::{Transform, Vector};
use crate::model::{Collider, Model, Pattern, Slot};
use crate::schema::{ColliderId, Hit, ProbeDesc, QueryFilter, Ray, Result, Vec3, check};
use index::Forest;
pub(super) use index::Index;

impl World {
    /// Checks every ray first, and then gives the nearest hit of each, with its index.
    pub fn cast_rays(
        &self,
        rays: &[Ray],
        filter: &QueryFilter,
        mut found: impl FnMut(usize, Hit),
    ) -> Result<()> {
        for (index, ray) in rays.iter().enumerate() {
            ray.validate().map_err(|error| error.in_item("rays", index))?;
        }
        let view = self.view(filter)?;
        for (index, ray) in rays.iter().enumerate() {
            let (origin, direction) = (Vector::from(ray.origin), Vector::from(ray.direction).normalize());
            let beam = Beam::new(Bounds::of([origin]), direction);
            let meet = |instance: &Instance, pose: &Transform, limit| {
                geometry::cast_ray(instance, pose, origin, direction, limit)
            };
            found(index, view.least(ray.length, |bounds| beam.entry(bounds), meet));
        }
        Ok(())
    }

    /// The first hit of a convex shape that moves by `travel` without turning.
    pub fn cast_shape(
        &self,
        shape: Arc<Shape>,
        probe: &ProbeDesc,
        travel: Vec3,
        filter: &QueryFilter,
    ) -> Result<Hit> {
        let probe = Probe::new(Some(shape), probe)?;
        check::point("travel", travel)?;
        let (direction, length) = geometry::direction_and_length(travel.into());
        let beam = Beam::new(probe.bounds, direction);
        Ok(self.view(filter)?.least(
            length,
            |bounds| beam.entry(bounds),
            |instance, pose, limit| {
                geometry::cast_along([instance, &probe.instance], [pose, &probe.pose], direction, limit)
            },
        ))
    }

    /// The colliders that a convex shape overlaps, in the order of their list.
    pub fn overlaps(
        &self,
        shape: Arc<Shape>,
        probe: &ProbeDesc,
        filter: &QueryFilter,
    ) -> Result<Vec<ColliderId>> {
        let (probe, view, mut slots) = (Probe::new(Some(shape), probe)?, self.view(filter)?, Vec::new());
        let rank = |bounds: &Bounds| bounds.overlaps(&probe.bounds).then_some(0.0);
        view.forest.search(0.0, rank, |&(slot, _)| {
            if let Some((collider, pose)) = view.collider(slot)
                && geometry::overlap([&collider.geometry, &probe.instance], [&pose, &probe.pose])
            {
                slots.push(slot);
            }
            0.0
        });
        slots.sort_unstable();
        Ok(slots.into_iter().map(|slot| view.model.colliders.id(slot)).collect())
    }

    /// The nearest collider within `reach` of a convex shape, or without one of the probe's position.
    pub fn nearest(
        &self,
        shape: Option<Arc<Shape>>,
        probe: &ProbeDesc,
        reach: f64,
        filter: &QueryFilter,
    ) -> Result<Hit> {
        let probe = Probe::new(shape, probe)?;
        check::within("reach", reach, 0.0, f64::INFINITY)?;
        Ok(self.view(filter)?.least(
            reach,
            |bounds| Some(bounds.distance(&probe.bounds)),
            |instance, pose, limit| {
                geometry::distance([instance, &probe.instance], [pose, &probe.pose], limit)
            },
        ))
    }

    /// Whether a ball is clear of all that would stop a copy of the pattern.
    pub(super) fn has_room(&self, ball: Ball, pattern: &Pattern) -> bool {
        let (model, place, mut is_clear) = (self.model(), Transform::from_translation(ball.center), true);
        self.queries.forest(model).search(
            0.0,
            |bounds| ball.reaches(bounds).then_some(0.0),
            |&(slot, _)| {
                if let Some(other) =
                    model.colliders.get(slot).filter(|other| pattern.is_stopped_by(other, model))
                {
                    let pose = model.bodies[other.body].pose * other.pose;
                    is_clear &=
                        geometry::distance([&other.geometry, &POINT], [&pose, &place], ball.radius).is_none();
                }
                // No rank is below zero, so that ends the search.
                if is_clear { 0.0 } else { -1.0 }
            },
        );
        is_clear
    }

    fn view<'a>(&'a self, filter: &'a QueryFilter) -> Result<View<'a>> {
        let model = &self.state.model;
        filter.validate()?;
        let ignored = model.bodies.optional_slot(filter.ignored_body, "filter.ignored_body")?;
        Ok(View { model, forest: self.queries.forest(model), filter, ignored })
    }
}

struct Probe {
    instance: Instance,
    pose: Transform,
    bounds: Bounds,
}

impl Probe {
    fn new(shape: Option<Arc<Shape>>, desc: &ProbeDesc) -> Result<Self> {
        desc.validate()?;
        let instance =
            shape.map_or_else(|| Ok(POINT.clone()), |shape| Instance::new(shape, desc.scale.into()));
        let instance = instance.map_err(|error| error.map_field(|field| format!("probe.{field}")))?;
        instance.check_convex("shape")?;
        let pose = desc.pose.into();
        let bounds = instance.bounds(&pose);
        Ok(Self { instance, pose, bounds: bounds.grown(bounds.rounding()) })
    }
}

/// The colliders that a filter lets through.
struct View<'a> {
    model: &'a Model,
    forest: &'a Forest,
    filter: &'a QueryFilter,
    ignored: Option<Slot>,
}

impl View<'_> {
    /// With its pose in the world.
    fn collider(&self, slot: Slot) -> Option<(&Collider, Transform)> {
        let collider = self.model.colliders.get(slot)?;
        let (body, filter) = (&self.model.bodies[collider.body], self.filter);
        let is_seen = collider.groups & filter.mask != 0
            && filter.motions & (1 << body.motion as u32) != 0
            && (filter.sensors == 1 || !collider.is_sensor)
            && (filter.ignored_group == 0 || filter.ignored_group != body.group())
            && self.ignored != Some(collider.body);
        is_seen.then(|| (collider, body.pose * collider.pose))
    }

    /// The least of what `meet` finds within the limit that it is given, and on a tie the lowest slot's.
    fn least(
        &self,
        limit: f64,
        rank: impl Fn(&Bounds) -> Option<f64>,
        meet: impl Fn(&Instance, &Transform, f64) -> Option<Found>,
    ) -> Hit {
        let (mut least, mut best) = ((limit, Slot::MAX), None);
        self.forest.search(limit, &rank, |&(slot, bounds)| {
            if let Some((collider, pose)) = self.collider(slot)
                && let Some(found) = meet(&collider.geometry, &pose, least.0)
            {
                // Nothing counts as nearer than its own box, or rounding would let the order of the search show.
                let key = (rank(&bounds).map_or(found.distance, |cost| cost.max(found.distance)), slot);
                if key < least {
                    (least, best) = (key, Some((collider, found)));
                }
            }
            least.0
        });
        let Some((collider, found)) = best else { return Hit::miss() };
        Hit {
            collider: self.model.colliders.id(least.1),
            body: self.model.bodies.id(collider.body),
            material: self.model.materials.optional_id(collider.material_in(found.slot)),
            user_data: collider.user_data,
            triangle: found.triangle,
            reserved: 0,
            distance: found.distance,
            point: found.point.into(),
            normal: found.normal.into(),
        }
    }
}
