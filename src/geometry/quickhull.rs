//! Quickhull (Barber, Dobkin and Huhdanpaa) on a fine grid of integers, where every test of a side is exact.
//!
//! parry's hull rounds those tests, and so goes wrong where many points lie nearly in one plane, as a mesh's do.

use std::collections::BTreeMap;

use crate::math::Vector;

/// Steps of the grid in a unit. The volume of any tetrahedron then fits in an i128.
const STEPS: f64 = (1_u64 << 40) as f64;

struct Grid(Vec<[i64; 3]>);

struct Facet {
    corners: [u32; 3],
    /// The points outside it that no earlier facet has.
    outside: Vec<u32>,
    is_live: bool,
}

impl Grid {
    fn arm(&self, from: u32, to: u32) -> [i128; 3] {
        [0, 1, 2].map(|axis| i128::from(self.0[to as usize][axis] - self.0[from as usize][axis]))
    }

    fn normal(&self, [a, b, c]: [u32; 3]) -> [i128; 3] {
        let (u, v) = (self.arm(a, b), self.arm(a, c));
        [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]]
    }

    /// A measure of how far a point is outside a triangle.
    fn height_over(&self, corners: [u32; 3]) -> impl Fn(u32) -> i128 {
        let normal = self.normal(corners);
        move |point| self.arm(corners[0], point).iter().zip(normal).map(|(arm, normal)| arm * normal).sum()
    }

    fn first_facets(&self) -> Option<[[u32; 3]; 4]> {
        let greatest =
            |score: &dyn Fn(u32) -> i128| (0..self.0.len() as u32).max_by_key(|&point| score(point));
        let size = |vector: [i128; 3]| vector.iter().map(|part| part.abs()).sum();
        let a = greatest(&|point| size(self.arm(0, point)))?;
        let b = greatest(&|point| size(self.arm(a, point)))?;
        let c = greatest(&|point| size(self.normal([a, b, point])))?;
        let height = self.height_over([a, b, c]);
        let d = greatest(&|point| height(point).abs())?;
        let (b, c) = if height(d) > 0 { (c, b) } else { (b, c) };
        (height(d) != 0).then_some([[a, b, c], [b, a, d], [c, b, d], [a, c, d]])
    }
}

pub(super) fn edges([a, b, c]: [u32; 3]) -> [(u32, u32); 3] {
    [(a, b), (b, c), (c, a)]
}

/// The hull's triangles, wound outward, of points that fit in a unit cube near the origin. None if they are flat.
pub(super) fn quickhull(points: impl Iterator<Item = Vector>) -> Option<Vec<[u32; 3]>> {
    let grid = Grid(points.map(|point| (point * STEPS).to_array().map(|value| value as i64)).collect());
    let (mut facets, mut owners) = (Vec::<Facet>::new(), BTreeMap::new());
    let mut new = grid.first_facets()?.to_vec();
    let (mut loose, mut next): (Vec<u32>, _) = ((0..grid.0.len() as u32).collect(), 0);
    loop {
        for corners in new.drain(..) {
            let height = grid.height_over(corners);
            owners.extend(edges(corners).map(|edge| (edge, facets.len())));
            let outside = loose.extract_if(.., |point| height(*point) > 0).collect();
            facets.push(Facet { corners, outside, is_live: true });
        }
        loose.clear();
        let Some(ahead) = facets[next..].iter().position(|facet| !facet.outside.is_empty()) else {
            return Some(facets.iter().filter(|facet| facet.is_live).map(|facet| facet.corners).collect());
        };
        next += ahead;
        let height = grid.height_over(facets[next].corners);
        let apex = facets[next].outside.iter().copied().max_by_key(|&point| height(point))?;
        // The facets that the apex sees give way to a cone from it to their rim.
        let mut seen = vec![next];
        facets[next].is_live = false;
        while let Some(index) = seen.pop() {
            loose.append(&mut std::mem::take(&mut facets[index].outside));
            for (from, to) in edges(facets[index].corners) {
                let neighbour = *owners.get(&(to, from))?;
                let Facet { corners, is_live, .. } = &mut facets[neighbour];
                if *is_live && grid.height_over(*corners)(apex) > 0 {
                    *is_live = false;
                    seen.push(neighbour);
                } else if *is_live {
                    new.push([from, to, apex]);
                }
            }
        }
    }
}
