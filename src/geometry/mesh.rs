//! A triangle mesh, cleaned, with its neighbours and its tree.

use std::sync::{Arc, OnceLock};

use super::form::Form;
use super::hull::Hull;
use super::surface::Facet;
use super::{Bounds, Search, Solid, Tree, mesh_mass};
use crate::math::Vector;
use crate::schema::{Error, HOLE, Result, Vec3, check_mesh};

const NONE: u32 = u32::MAX;
/// A triangle has no area if its height is under this share of its longest side.
const THINNEST: f64 = 1e-10;
/// Of the triangles round one edge, each looks at only so many for its neighbour.
const MOST_ROUND_EDGE: usize = 16;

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
    faces: Tree<Face>,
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
        Ok(Self {
            vertices: vertices.to_vec(),
            indices: indices.to_vec(),
            slots: slots.to_vec(),
            faces: Tree::new(&faces, |face| Bounds::of(face.points(vertices))),
            solid,
            hull: OnceLock::new(),
        })
    }

    pub fn bounds(&self) -> Bounds {
        self.faces.bounds()
    }

    pub fn triangles(&self) -> impl Iterator<Item = [Vector; 3]> {
        self.faces.items().iter().map(|face| face.points(&self.vertices))
    }

    pub fn beyond(&self, place: u32) -> [Option<Vector>; 3] {
        self.faces.items()[place as usize]
            .beyond
            .map(|vertex| self.vertices.get(vertex as usize).map(|&at| at.into()))
    }

    pub fn search(&self, search: &mut Search<impl Fn(&Bounds) -> Option<f64>, impl FnMut(&Facet) -> f64>) {
        self.faces.search(search, |search, place| {
            let face = &self.faces.items()[place];
            let facet = Facet {
                corners: face.points(&self.vertices),
                index: face.index,
                slot: face.slot,
                place: place as u32,
            };
            search.offer(&Bounds::of(facet.corners), &facet);
        });
    }

    pub fn hull(&self) -> &Form {
        self.hull.get_or_init(|| {
            let mut used: Vec<u32> = self.faces.items().iter().flat_map(|face| face.corners).collect();
            used.sort_unstable();
            used.dedup();
            let points: Vec<Vector> =
                used.iter().map(|&vertex| self.vertices[vertex as usize].into()).collect();
            Form::Hull(Arc::new(Hull::at_least(&points)))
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
