//! The triangles of a convex hull, and the flat faces that they make up.

use std::collections::BTreeMap;

use glamx::DVec2;

use super::Bounds;
use super::hull::greatest;
use super::quickhull::{edges, quickhull};
use crate::math::{Matrix, Vector};

/// Lengths under this share of the hull's are noise, as they are in single precision.
const NOISE: f64 = 1e-6;
/// Triangles make one face if they differ by less than this angle, in rad.
const LEVEL: f64 = 1e-4;
/// Neither of those moves a point by more than this share of the hull's thickness.
const MOST_OF_THICKNESS: f64 = 1e-3;

pub(super) struct HullMesh {
    pub vertices: Vec<Vector>,
    /// Wound outward. Some may have no area.
    pub triangles: Vec<[u32; 3]>,
    length: f64,
    thickness: f64,
}

pub(super) struct Outline {
    pub normal: Vector,
    /// Anticlockwise from outside.
    pub corners: Vec<u32>,
    /// Every vertex on the face.
    pub members: Vec<u32>,
}

/// Right-handed axes along the points' length, width and thickness.
pub(super) fn axes(points: &[Vector]) -> Matrix {
    let furthest = |part: &dyn Fn(Vector) -> Vector| {
        part(greatest(points, |point| part(point - points[0]).length_squared()) - points[0])
    };
    let along = furthest(&|arm| arm).normalize_or(Vector::X);
    let normal = furthest(&|arm| along.cross(arm)).try_normalize().unwrap_or(along.any_orthonormal_vector());
    Matrix::from_cols(along, normal.cross(along), normal)
}

impl HullMesh {
    /// None if the points are flat.
    pub fn new(points: &[Vector]) -> Option<Self> {
        let turn = axes(points).transpose();
        let turned = |point: &Vector| turn * (point - points[0]);
        let sizes = 2.0 * Bounds::of(points.iter().map(turned)).half_extents();
        let (length, thickness) = (sizes.max_element(), sizes.min_element());
        if thickness <= NOISE * length {
            return None;
        }
        // Stretched to fill a cube, a thin shape has as fine a grid across it as along it.
        let mut triangles = quickhull(points.iter().map(|point| turned(point) / sizes))?;
        let mut used = triangles.as_flattened().to_vec();
        used.sort_unstable();
        used.dedup();
        for vertex in triangles.as_flattened_mut() {
            *vertex = used.partition_point(|other| other < vertex) as u32;
        }
        Some(Self {
            vertices: used.iter().map(|&point| points[point as usize]).collect(),
            triangles,
            length,
            thickness,
        })
    }

    pub fn corners(&self, triangle: &[u32; 3]) -> [Vector; 3] {
        triangle.map(|vertex| self.vertices[vertex as usize])
    }

    /// Each face grows from its largest triangle. parry's own merging gives false faces, and loses true ones, where
    /// points lie along an edge.
    pub fn outlines(&self) -> Vec<Outline> {
        let numbered = || self.triangles.iter().enumerate();
        let owners: BTreeMap<_, _> =
            numbered().flat_map(|(index, own)| edges(*own).map(|edge| (edge, index))).collect();
        let area = |[a, b, c]: [Vector; 3]| (b - a).cross(c - a).normalize_and_length();
        let mut seeds: Vec<_> = numbered().map(|(index, own)| (index, area(self.corners(own)))).collect();
        seeds.sort_by(|(_, a), (_, b)| b.1.total_cmp(&a.1));
        let (mut reached_from, mut outlines) = (vec![None; seeds.len()], Vec::new());
        let (furthest, noise) = (MOST_OF_THICKNESS * self.thickness, NOISE * self.length);
        for (seed, (normal, twice_area)) in seeds {
            let [a, b, c] = self.corners(&self.triangles[seed]);
            let height = twice_area / a.distance(b).max(b.distance(c)).max(c.distance(a));
            if reached_from[seed].is_some() || height < NOISE * self.thickness || !normal.is_normalized() {
                continue;
            }
            let is_level = |point: &Vector| {
                let arm = point - (a + b + c) / 3.0;
                arm.dot(normal).abs() <= furthest.min(LEVEL * arm.length() + noise)
            };
            let (mut members, mut waiting) = (Vec::new(), vec![seed]);
            while let Some(index) = waiting.pop() {
                let triangle = &self.triangles[index];
                if reached_from[index] != Some(seed)
                    && (index == seed || self.corners(triangle).iter().all(is_level))
                {
                    reached_from[index] = Some(seed);
                    members.extend(triangle);
                    waiting.extend(edges(*triangle).iter().filter_map(|&(from, to)| owners.get(&(to, from))));
                }
            }
            members.sort_unstable();
            members.dedup();
            let corners = self.rim(&members, normal, noise.min(furthest));
            if corners.len() >= 3 {
                outlines.push(Outline { normal, corners, members });
            }
        }
        outlines
    }

    /// By Andrew's monotone chain, less the corners that stand out by no more than `noise`.
    fn rim(&self, members: &[u32], normal: Vector, noise: f64) -> Vec<u32> {
        let along = normal.any_orthonormal_vector();
        let flattened = |&vertex: &u32| {
            let arm = self.vertices[vertex as usize] - self.vertices[members[0] as usize];
            (DVec2::new(arm.dot(along), arm.dot(normal.cross(along))), vertex)
        };
        let mut points: Vec<(DVec2, u32)> = members.iter().map(flattened).collect();
        points.sort_by(|(a, _), (b, _)| (a.x + 0.0).total_cmp(&(b.x + 0.0)).then(a.y.total_cmp(&b.y)));
        let mut rim: Vec<(DVec2, u32)> = Vec::new();
        for _ in 0..2 {
            let start = rim.len();
            for &point in &points {
                while let [.., (a, _), (b, _)] = rim[start..]
                    && (b - a).perp_dot(point.0 - b) <= 0.0
                {
                    rim.pop();
                }
                rim.push(point);
            }
            rim.pop();
            points.reverse();
        }
        let mut kept: Vec<(DVec2, u32)> = Vec::new();
        for (index, &(point, vertex)) in rim.iter().enumerate() {
            let before = kept.last().unwrap_or(&rim[rim.len() - 1]).0;
            let chord = rim.get(index + 1).or(kept.first()).unwrap_or(&rim[0]).0 - before;
            let share = ((point - before).dot(chord) / chord.length_squared()).clamp(0.0, 1.0);
            if point.distance(before + chord * share) > noise {
                kept.push((point, vertex));
            }
        }
        kept.into_iter().map(|(_, vertex)| vertex).collect()
    }
}
