//! The mass of a triangle mesh: what it encloses, or else a thin sheet.

use super::mesh::Face;
use super::{Bounds, Solid};
use crate::math::{Matrix, Vector, outer, positive_part, trace};
use crate::schema::Vec3;

/// An open mesh weighs as a sheet whose thickness is this share of the longest side of its box.
const SHEET_THICKNESS: f64 = 0.01;
/// A surface counts as closed if cracks leave its volume uncertain by no more than this share.
const CRACKS: f64 = 1e-3;

pub(super) fn solid(vertices: &[Vec3], faces: &[Face]) -> Solid {
    let bounds = Bounds::of(faces.iter().flat_map(|face| face.points(vertices)));
    let corners = |face: &Face| face.points(vertices).map(|corner| corner - bounds.center());
    let enclosed = enclosed(&patches(faces, corners));
    let mut solid = enclosed.unwrap_or_else(|| {
        sheet(faces.iter().map(corners), 2.0 * SHEET_THICKNESS * bounds.half_extents().max_element())
    });
    solid.center += bounds.center();
    solid
}

/// Integrals over the tetrahedra between the origin and some triangles, signed by their winding.
#[derive(Clone, Copy)]
struct Patch {
    volume: f64,
    first_moment: Vector,
    second_moment: Matrix,
    /// The integral of the normal n.
    area: Vector,
    /// The integral of x n'.
    flux: Matrix,
    bounds: Bounds,
}

impl Patch {
    fn of(corners @ [a, b, c]: [Vector; 3]) -> Self {
        let (area, sum) = ((b - a).cross(c - a) / 2.0, a + b + c);
        let volume = area.dot(a) / 3.0;
        Self {
            volume,
            first_moment: sum * (volume / 4.0),
            second_moment: squares(corners) * (volume / 20.0),
            area,
            flux: outer(sum / 3.0, area),
            bounds: Bounds::of(corners),
        }
    }

    fn plus(self, other: Self) -> Self {
        Self {
            volume: self.volume + other.volume,
            first_moment: self.first_moment + other.first_moment,
            second_moment: self.second_moment + other.second_moment,
            area: self.area + other.area,
            flux: self.flux + other.flux,
            bounds: self.bounds.joined(other.bounds),
        }
    }

    fn times(self, sign: f64) -> Self {
        Self {
            volume: self.volume * sign,
            first_moment: self.first_moment * sign,
            second_moment: self.second_moment * sign,
            area: self.area * sign,
            flux: self.flux * sign,
            bounds: self.bounds,
        }
    }

    /// Over a closed surface, n integrates to zero and x n' to the volume times the identity. Unlike a count of
    /// the triangles at each edge, this passes a surface with T-junctions.
    fn is_closed(&self) -> bool {
        let size = self.bounds.half_extents().length();
        let allowed = CRACKS * self.volume.abs();
        self.volume.abs() > 1e-10 * size * size * size
            && self.area.length() * size <= allowed
            && self.flux.abs_diff_eq(Matrix::IDENTITY * self.volume, allowed)
    }
}

fn squares([a, b, c]: [Vector; 3]) -> Matrix {
    outer(a, a) + outer(b, b) + outer(c, c) + outer(a + b + c, a + b + c)
}

/// One face's part in an edge. Sorting brings those of an edge together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Side {
    /// The lower first.
    ends: [u32; 2],
    face: u32,
    edge: u8,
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

/// The sets of faces that are joined by edges with just two, each wound as most of its faces are.
fn patches(faces: &[Face], corners: impl Fn(&Face) -> [Vector; 3]) -> Vec<Patch> {
    let mut neighbours = vec![[None; 3]; faces.len()];
    for round_edge in sides_of(faces).chunk_by(|a, b| a.ends == b.ends) {
        if let &[a, b] = round_edge {
            let start = |side: Side| faces[side.face as usize].corners[usize::from(side.edge)];
            let disagree = start(a) == start(b);
            neighbours[a.face as usize][usize::from(a.edge)] = Some((b.face, disagree));
            neighbours[b.face as usize][usize::from(b.edge)] = Some((a.face, disagree));
        }
    }
    let (mut patches, mut seen, mut waiting) = (Vec::new(), vec![false; faces.len()], Vec::new());
    for seed in 0..faces.len() {
        let (mut patch, mut votes) = (None::<Patch>, 0.0_f64);
        waiting.push((seed, 1.0));
        while let Some((face, sign)) = waiting.pop() {
            if std::mem::replace(&mut seen[face], true) {
                continue;
            }
            let own = Patch::of(corners(&faces[face])).times(sign);
            patch = Some(patch.map_or(own, |patch| patch.plus(own)));
            votes += sign;
            let across = neighbours[face].iter().flatten();
            waiting.extend(
                across.map(|&(other, disagree)| (other as usize, if disagree { -sign } else { sign })),
            );
        }
        patches.extend(patch.map(|patch| patch.times(votes.signum())));
    }
    patches
}

fn enclosed(patches: &[Patch]) -> Option<Solid> {
    let largest = patches.iter().max_by(|a, b| a.volume.abs().total_cmp(&b.volume.abs()))?;
    let outward = |patch: &Patch| {
        // A shell within the largest, and wound the other way, is a cavity.
        let within = largest.bounds.contains(&patch.bounds);
        patch.times(if within { largest.volume } else { patch.volume }.signum())
    };
    let whole = if patches.iter().all(Patch::is_closed) {
        patches.iter().map(outward).reduce(Patch::plus)?
    } else {
        patches.iter().copied().reduce(Patch::plus).filter(Patch::is_closed)?
    };
    let Patch { volume, first_moment, second_moment, .. } = whole.times(whole.volume.signum());
    // A surface that passes through itself can enclose negative volume, and so give moments that no body has.
    let spread = second_moment - outer(first_moment, first_moment) / volume;
    let is_possible = volume > 0.0 && spread.abs_diff_eq(positive_part(spread), 1e-6 * trace(spread));
    is_possible.then(|| Solid::from_moments(volume, first_moment, second_moment))
}

fn sheet(triangles: impl Iterator<Item = [Vector; 3]>, thickness: f64) -> Solid {
    let (mut mass, mut first_moment, mut second_moment) = (0.0, Vector::ZERO, Matrix::ZERO);
    for corners @ [a, b, c] in triangles {
        let (normal, twice_area) = (b - a).cross(c - a).normalize_and_length();
        let (volume, across) = (twice_area / 2.0 * thickness, normal * thickness);
        mass += volume;
        first_moment += (a + b + c) * (volume / 3.0);
        second_moment += (squares(corners) + outer(across, across)) * (volume / 12.0);
    }
    Solid::from_moments(mass, first_moment, second_moment)
}
