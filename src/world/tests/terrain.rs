//! Ground of every kind, and shapes to put on it.

use std::f64::consts::FRAC_PI_2;
use std::sync::Arc;

use super::rig::{Rig, at, cuboid};
use crate::geometry::Shape;
use crate::math::{Spatial, Transform, Vector};
use crate::schema::{
    BodyDesc, BodyId, ColliderDesc, ColliderId, HeightFieldDesc, Motion, ShapeDesc, ShapeKind, Vec3,
};
use crate::world::Command;

/// Ways to make level ground whose top is z = 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paving {
    Plane,
    Boxes,
    Hulls,
    /// Closed meshes, which have hidden sides.
    Blocks,
    Mesh,
    Field,
    /// Each of the five above in turn.
    Mixed,
}

pub const CUT_UP: [Paving; 6] =
    [Paving::Boxes, Paving::Hulls, Paving::Blocks, Paving::Mesh, Paving::Field, Paving::Mixed];

pub fn round(kind: ShapeKind, radius: f64, half_length: f64) -> ShapeDesc {
    ShapeDesc { kind: kind as u32, radius, half_length, ..ShapeDesc::default() }
}

pub fn shape(desc: ShapeDesc) -> Shape {
    Shape::new(&desc, &[]).unwrap()
}

pub fn plane() -> Shape {
    shape(round(ShapeKind::Plane, 1.0, 1.0))
}

fn plain(points: impl IntoIterator<Item = Vector>) -> Vec<Vec3> {
    points.into_iter().map(Into::into).collect()
}

pub fn hull(points: impl IntoIterator<Item = Vector>) -> Shape {
    Shape::new(&round(ShapeKind::Convex, 1.0, 1.0), &plain(points)).unwrap()
}

/// No two triangles share a vertex by its index.
pub fn soup(triangles: impl IntoIterator<Item = [Vector; 3]>) -> Shape {
    let vertices = plain(triangles.into_iter().flatten());
    Shape::mesh(&vertices, &(0..vertices.len() as u32).collect::<Vec<_>>(), &[]).unwrap()
}

pub fn corners(center: Vector, half: Vector) -> [Vector; 8] {
    std::array::from_fn(|bits| {
        center + half * Vector::from_array([1, 2, 4].map(|bit| if bits & bit == 0 { -1.0 } else { 1.0 }))
    })
}

/// The ends along x come first, then those along y and z.
pub fn block(center: Vector, half: Vector) -> Vec<[Vector; 3]> {
    let faces = [[0, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]];
    let corners = corners(center, half);
    faces
        .iter()
        .flat_map(|&[a, b, c, d]| [[a, b, c], [a, c, d]])
        .map(|face| face.map(|index| corners[index]))
        .collect()
}

/// Heights over a square of `cells` each way, from the origin.
pub struct Grid<F> {
    pub cells: u32,
    pub spacing: f64,
    pub height: F,
}

impl<F: Fn(f64, f64) -> f64> Grid<F> {
    fn point(&self, column: u32, row: u32) -> Vector {
        let (x, y) = (f64::from(column) * self.spacing, f64::from(row) * self.spacing);
        at(x, y, (self.height)(x, y))
    }

    fn places(count: u32) -> impl Iterator<Item = (u32, u32)> {
        (0..count).flat_map(move |row| (0..count).map(move |column| (column, row)))
    }

    pub fn field(&self, slots: &[u8]) -> Shape {
        let (count, spacing) = (self.cells + 1, self.spacing);
        let desc = HeightFieldDesc {
            columns: count,
            rows: count,
            column_spacing: spacing,
            row_spacing: spacing,
            ..HeightFieldDesc::default()
        };
        let heights: Vec<f64> = Self::places(count).map(|(column, row)| self.point(column, row).z).collect();
        Shape::height_field(&desc, &heights, slots).unwrap()
    }

    pub fn mesh(&self) -> Shape {
        soup(Self::places(self.cells).flat_map(|(column, row)| {
            let [a, b, c, d] = [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(x, y)| self.point(column + x, row + y));
            [[a, b, c], [a, c, d]]
        }))
    }
}

pub fn level(cells: u32, spacing: f64) -> Grid<impl Fn(f64, f64) -> f64> {
    Grid { cells, spacing, height: |_, _| 0.0 }
}

/// Lays a shape's z axis along y.
pub fn lying(position: Vector) -> Transform {
    Transform::new(position, Vector::X * FRAC_PI_2)
}

impl Rig {
    pub fn attach(&mut self, body: BodyId, shape: impl Into<Arc<Shape>>, pose: Transform) -> ColliderId {
        let desc =
            ColliderDesc { body, material: self.material, pose: pose.into(), ..ColliderDesc::default() };
        self.make(Command::CreateCollider(desc, shape.into()))
    }

    /// On a static body of its own.
    pub fn fix(&mut self, shape: impl Into<Arc<Shape>>, pose: Transform) -> ColliderId {
        let desc = BodyDesc { motion: Motion::Static as u32, pose: pose.into(), ..BodyDesc::default() };
        let body = self.make(Command::CreateBody(desc));
        self.attach(body, shape, Transform::IDENTITY)
    }

    pub fn launch(&mut self, shape: Shape, mass: f64, pose: Transform, velocity: Spatial) -> BodyId {
        let (linear, angular) = (velocity.linear.into(), velocity.angular.into());
        let desc = BodyDesc {
            pose: pose.into(),
            mass,
            velocity: linear,
            angular_velocity: angular,
            ..BodyDesc::default()
        };
        let body = self.make(Command::CreateBody(desc));
        self.attach(body, shape, Transform::IDENTITY);
        body
    }

    /// Tiles of 1 m from (-2, -2) to (`length`, 2), in the frame `place`.
    pub fn pave(&mut self, paving: Paving, length: i32, place: Transform) {
        if paving == Paving::Plane {
            self.fix(plane(), place);
            return;
        }
        let (middle, half) = (at(0.5, 0.5, -0.2), at(0.5, 0.5, 0.2));
        let kinds = [
            shape(cuboid(0.5, 0.5, 0.2)),
            hull(corners(middle, half)),
            soup(block(middle, half)),
            level(3, 1.0 / 3.0).mesh(),
            level(8, 0.125).field(&[]),
        ]
        .map(Arc::new);
        for (x, y) in (-2..length).flat_map(|x| (-2..2).map(move |y| (x, y))) {
            let kind =
                if paving == Paving::Mixed { (x + 2 * y + 10) as usize % 5 } else { paving as usize - 1 };
            let corner = at(x.into(), y.into(), 0.0) + if kind == 0 { middle } else { Vector::ZERO };
            self.fix(Arc::clone(&kinds[kind]), place * Transform::from_translation(corner));
        }
    }
}

pub fn moving(linear: Vector) -> Spatial {
    Spatial::new(linear, Vector::ZERO)
}
