//! A triangle mesh, cleaned, with its neighbours and its tree.

use std::panic::catch_unwind;
use std::sync::{Arc, OnceLock};

use super::form::Form;
use super::hull::Hull;
use super::surface::{Facet, Search};
use super::{Bounds, Solid, mesh_mass};
use crate::math::Vector;
use crate::schema::{Error, HOLE, Result, Vec3, check_mesh};

const LEAF_FACES: usize = 4;
const NONE: u32 = u32::MAX;
/// A triangle has no area if its height is under this share of its longest side.
const THINNEST: f64 = 1e-10;
/// Of the triangles round one edge, each looks at only so many for its neighbour.
const MOST_ROUND_EDGE: usize = 16;
/// A flat mesh's hull reaches this share of the mesh's diagonal to each side.
const FLAT_HULL_DEPTH: f64 = 1e-5;

#[derive(Clone, Copy, Debug)]
pub(super) struct Face {
    /// Of vertices at one place, always the first.
    pub corners: [u32; 3],
    /// The far corner of the neighbour across each edge, or `NONE`.
    beyond: [u32; 3],
    index: u32,
    slot: u8,
}

/// One face's part in an edge. Sorting brings those of an edge together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Side {
    /// The lower first.
    pub ends: [u32; 2],
    pub face: u32,
    pub edge: u8,
}

#[derive(Debug)]
pub(super) struct Mesh {
    /// These three are as the host gave them.
    pub vertices: Vec<Vec3>,
    pub indices: Vec<u32>,
    pub slots: Vec<u8>,
    /// In the tree's order.
    faces: Vec<Face>,
    /// A binary heap. The root holds all the faces, and each node gives half of its own to each child.
    tree: Vec<Bounds>,
    pub solid: Solid,
    hull: OnceLock<Form>,
}

impl Mesh {
    pub fn new(vertices: &[Vec3], indices: &[u32], slots: &[u8]) -> Result<Self> {
        check_mesh(vertices, indices, slots)?;
        let mut faces = cleaned(vertices, indices, slots);
        if faces.is_empty() {
            return Err(Error::invalid("indices", "leave no triangle: each has no area, or is a hole"));
        }
        let sides = sides_of(&faces);
        link(vertices, &mut faces, &sides);
        let solid = mesh_mass::solid(vertices, &faces, &sides);
        let mut tree = vec![Bounds::default(); 2 * faces.len().div_ceil(LEAF_FACES).next_power_of_two() - 1];
        let mut placed: Vec<_> =
            faces.iter().map(|face| (face.points(vertices).iter().sum(), *face)).collect();
        build(vertices, &mut placed, &mut tree, 0);
        Ok(Self {
            vertices: vertices.to_vec(),
            indices: indices.to_vec(),
            slots: slots.to_vec(),
            faces: placed.iter().map(|&(_, face)| face).collect(),
            tree,
            solid,
            hull: OnceLock::new(),
        })
    }

    pub fn bounds(&self) -> Bounds {
        self.tree[0]
    }

    pub fn triangles(&self) -> impl Iterator<Item = [Vector; 3]> {
        self.faces.iter().map(|face| face.points(&self.vertices))
    }

    pub fn beyond(&self, place: u32) -> [Option<Vector>; 3] {
        self.faces[place as usize]
            .beyond
            .map(|vertex| self.vertices.get(vertex as usize).map(|&at| at.into()))
    }

    pub fn search(&self, search: &mut Search<impl Fn(&Bounds) -> Option<f64>, impl FnMut(&Facet) -> f64>) {
        self.descend(search, 0, 0, self.faces.len());
    }

    fn descend(
        &self,
        search: &mut Search<impl Fn(&Bounds) -> Option<f64>, impl FnMut(&Facet) -> f64>,
        node: usize,
        start: usize,
        end: usize,
    ) {
        if end - start <= LEAF_FACES {
            for (place, face) in (start as u32..).zip(&self.faces[start..end]) {
                let corners = face.points(&self.vertices);
                search.offer(&Facet { corners, index: face.index, slot: face.slot, place });
            }
            return;
        }
        let (first, cuts) = (2 * node + 1, [start, start.midpoint(end), end]);
        search.branch::<2>(
            |child| Some(self.tree[first + child]),
            |search, child| self.descend(search, first + child, cuts[child], cuts[child + 1]),
        );
    }

    pub fn hull(&self) -> &Form {
        self.hull.get_or_init(|| {
            let mut used: Vec<u32> = self.faces.iter().flat_map(|face| face.corners).collect();
            used.sort_unstable();
            used.dedup();
            let points: Vec<Vector> =
                used.iter().map(|&vertex| self.vertices[vertex as usize].into()).collect();
            let hull = |points: &[Vector]| catch_unwind(|| Hull::around(points)).ok()?.ok();
            let (bounds, area) = (self.bounds(), |[a, b, c]: [Vector; 3]| (b - a).cross(c - a));
            let depth = (2.0 * FLAT_HULL_DEPTH * bounds.half_extents().length()).max(1e-6);
            let thickened = || {
                let widest = self.triangles().map(area).max_by(|a, b| a.length().total_cmp(&b.length()))?;
                let offset = widest.normalize() * depth;
                hull(&points.iter().flat_map(|point| [point - offset, point + offset]).collect::<Vec<_>>())
            };
            let found = hull(&points).or_else(thickened);
            Form::Hull(Arc::new(found.unwrap_or_else(|| Hull::cuboid(bounds.grown(depth)))))
        })
    }
}

impl Face {
    pub fn points(&self, vertices: &[Vec3]) -> [Vector; 3] {
        self.corners.map(|vertex| vertices[vertex as usize].into())
    }
}

/// The triangles that count, in the host's order.
fn cleaned(vertices: &[Vec3], indices: &[u32], slots: &[u8]) -> Vec<Face> {
    // Adding zero makes -0 and 0 the same.
    let key = |&Vec3 { x, y, z }: &Vec3| [x, y, z].map(|value| (value + 0.0).to_bits());
    let mut sorted: Vec<([u64; 3], u32)> = vertices.iter().map(key).zip(0..).collect();
    sorted.sort_unstable();
    let mut welded = vec![0; vertices.len()];
    for same in sorted.chunk_by(|a, b| a.0 == b.0) {
        same.iter().for_each(|&(_, vertex)| welded[vertex as usize] = same[0].1);
    }

    let face = |(corners, index): (&[u32; 3], u32)| Face {
        corners: corners.map(|vertex| welded[vertex as usize]),
        beyond: [NONE; 3],
        index,
        slot: slots.get(index as usize).copied().unwrap_or(0),
    };
    let has_area = |face: &Face| {
        let [a, b, c] = face.points(vertices);
        let longest = a.distance_squared(b).max(b.distance_squared(c)).max(c.distance_squared(a));
        (b - a).cross(c - a).length() > (THINNEST * longest).max(THINNEST * THINNEST)
    };
    let all = indices.as_chunks().0.iter().zip(0..).map(face);
    let mut faces: Vec<Face> = all.filter(|face| face.slot != HOLE && has_area(face)).collect();
    let corner_set = |face: &Face| {
        let mut corners = face.corners;
        corners.sort_unstable();
        corners
    };
    faces.sort_by_cached_key(corner_set);
    faces.dedup_by_key(|face| corner_set(face));
    faces.sort_unstable_by_key(|face| face.index);
    faces
}

fn sides_of(faces: &[Face]) -> Vec<Side> {
    let mut sides = Vec::with_capacity(3 * faces.len());
    for (face, &Face { corners: [a, b, c], .. }) in (0..).zip(faces) {
        for (edge, (from, to)) in (0..).zip([(a, b), (b, c), (c, a)]) {
            sides.push(Side { ends: [from.min(to), from.max(to)], face, edge });
        }
    }
    sides.sort_unstable();
    sides
}

/// Where more than two triangles share an edge, each one's neighbour is that which best continues it.
fn link(vertices: &[Vec3], faces: &mut [Face], sides: &[Side]) {
    let at = |vertex: u32| Vector::from(vertices[vertex as usize]);
    for round_edge in sides.chunk_by(|a, b| a.ends == b.ends) {
        for side in round_edge {
            let far = |side: &Side| faces[side.face as usize].corners[(usize::from(side.edge) + 2) % 3];
            let [from, to] = side.ends.map(at);
            let heading = |vertex: u32| (to - from).cross(at(vertex) - from).normalize_or_zero();
            let fold = |vertex: u32| heading(vertex).dot(heading(far(side)));
            let others = round_edge.iter().filter(|other| other.face != side.face).take(MOST_ROUND_EDGE);
            let best = others.map(far).min_by(|&a, &b| fold(a).total_cmp(&fold(b)));
            faces[side.face as usize].beyond[usize::from(side.edge)] = best.unwrap_or(NONE);
        }
    }
}

/// Each face comes with the sum of its corners. Ties go by index, so the order owes nothing to the sorting method.
fn build(vertices: &[Vec3], faces: &mut [(Vector, Face)], tree: &mut [Bounds], node: usize) {
    if faces.len() <= LEAF_FACES {
        faces.sort_unstable_by_key(|(_, face)| face.index);
        tree[node] = Bounds::of(faces.iter().flat_map(|(_, face)| face.points(vertices)));
        return;
    }
    let axis = Bounds::of(faces.iter().map(|&(sum, _)| sum)).half_extents().max_position();
    let (first, middle) = (2 * node + 1, faces.len() / 2);
    faces.select_nth_unstable_by(middle, |a, b| {
        a.0[axis].total_cmp(&b.0[axis]).then(a.1.index.cmp(&b.1.index))
    });
    let (lower, upper) = faces.split_at_mut(middle);
    build(vertices, lower, tree, first);
    build(vertices, upper, tree, first + 1);
    tree[node] = tree[first].joined(tree[first + 1]);
}
