//! The nearest point of a convex set, by the method of Gilbert, Johnson and Keerthi.
//!
//! parry's has tolerances in metres, which fail small shapes, and reports a miss when it runs out of iterations.
//! This one has relative tolerances, and calls two shapes apart only when it holds a plane that parts them.

use crate::math::Vector;

/// The bounds on the distance count as equal within this share of the coordinates' size.
const PRECISION: f64 = 1e-12;
const MOST_ITERATIONS: usize = 200;
/// It gives up after so many iterations in a row that better neither bound.
const MOST_IDLE: usize = 4;

/// A point of the set of differences between two shapes.
#[derive(Clone, Copy, Default)]
pub(super) struct Vertex {
    /// The first shape's point, less the second's.
    pub difference: Vector,
    pub on_first: Vector,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Closest {
    /// Between a point of each shape, and so an upper bound.
    pub distance: f64,
    /// The first of those points.
    pub point: Vector,
    /// The gap along `normal`, and so a lower bound.
    pub separation: f64,
    /// From the first shape to the second.
    pub normal: Vector,
    /// A length that rounding may hide.
    pub tolerance: f64,
}

/// Of the shapes whose differences have this `support`, with the second moved by `offset`. It starts along the unit
/// vector `guess`, and stops early once the separation is over `reach`.
pub(super) fn closest(
    support: impl Fn(Vector) -> Vertex,
    offset: Vector,
    guess: Vector,
    reach: f64,
) -> Closest {
    let mut best = Closest {
        distance: f64::INFINITY,
        point: Vector::ZERO,
        separation: f64::NEG_INFINITY,
        normal: guess,
        tolerance: 0.0,
    };
    let (mut simplex, mut count, mut direction, mut idle) = ([Vertex::default(); 4], 0, guess, 0);
    for _ in 0..MOST_ITERATIONS {
        let mut vertex = support(direction);
        let size = vertex.difference.abs().max(vertex.on_first.abs()).max(offset.abs()).max_element();
        best.tolerance = best.tolerance.max(PRECISION * size);
        vertex.difference -= offset;
        idle += 1;
        let separation = -direction.dot(vertex.difference);
        if separation > best.separation {
            (best.separation, best.normal, idle) = (separation, direction, 0);
        }
        if best.separation > reach || best.distance - best.separation <= best.tolerance {
            break;
        }
        simplex.copy_within(..3, 1);
        simplex[0] = vertex;
        let points = simplex.map(|vertex| vertex.difference);
        let nearest = match count {
            0 => Nearest::vertex(&points, 0),
            1 => Nearest::on_edge(&points, 1),
            2 => Nearest::on_triangle(&points, 1, 2),
            _ => Nearest::in_tetrahedron(&points),
        };
        let distance = nearest.point.length();
        if distance < best.distance {
            let point =
                simplex.iter().zip(nearest.weights).map(|(vertex, weight)| vertex.on_first * weight).sum();
            (best.distance, best.point, idle) = (distance, point, 0);
        }
        if distance <= best.tolerance || idle >= MOST_IDLE {
            break;
        }
        count = 0;
        for index in (0..4).filter(|&index| nearest.weights[index] > 0.0) {
            simplex[count] = simplex[index];
            count += 1;
        }
        direction = nearest.point / -distance;
    }
    best
}

/// The point of a simplex that is nearest to the origin. Vertex 0 is the newest, and the nearest face always has it.
#[derive(Clone, Copy)]
struct Nearest {
    /// Made from cross products, so that it is square to its face even when it is very short.
    point: Vector,
    weights: [f64; 4],
}

impl Nearest {
    fn new<const COUNT: usize>(point: Vector, shares: [(usize, f64); COUNT]) -> Self {
        let (mut weights, total) = ([0.0; 4], shares.iter().map(|(_, share)| share).sum::<f64>());
        shares.iter().for_each(|&(index, share)| weights[index] = share / total);
        Self { point, weights }
    }

    fn or_nearer(self, other: Self) -> Self {
        if other.point.length_squared() < self.point.length_squared() { other } else { self }
    }

    fn vertex(points: &[Vector; 4], index: usize) -> Self {
        Self::new(points[index], [(index, 1.0)])
    }

    fn on_edge(points: &[Vector; 4], other: usize) -> Self {
        let (a, b) = (points[0], points[other]);
        let along = b - a;
        match (b.dot(along), -a.dot(along)) {
            (_, ..=0.0) => Self::vertex(points, 0),
            (..=0.0, _) => Self::vertex(points, other),
            (own, others) => {
                Self::new(along.cross(a.cross(along)) / along.length_squared(), [(0, own), (other, others)])
            }
        }
    }

    fn on_triangle(points: &[Vector; 4], second: usize, third: usize) -> Self {
        let (a, b, c) = (points[0], points[second], points[third]);
        // A thin triangle's normal is most exact from its shortest side and one other.
        let sides = [c - b, a - c, b - a];
        let shortest = Vector::from_array(sides.map(Vector::length_squared)).min_position();
        let (short, long) = (sides[shortest], sides[(shortest + 1) % 3]);
        let normal = short.cross(long);
        let shares = [(0, b.cross(sides[0])), (second, c.cross(sides[1])), (third, a.cross(sides[2]))];
        let shares = shares.map(|(index, area)| (index, area.dot(normal)));
        let has_area = normal.length_squared() > 1e-28 * short.length_squared() * long.length_squared();
        if has_area && shares.iter().all(|&(_, share)| share > 0.0) {
            return Self::new(normal * (normal.dot(a) / normal.length_squared()), shares);
        }
        match (has_area, shares[1].1 > 0.0, shares[2].1 > 0.0) {
            (true, true, false) => Self::on_edge(points, second),
            (true, false, true) => Self::on_edge(points, third),
            _ => Self::on_edge(points, second).or_nearer(Self::on_edge(points, third)),
        }
    }

    fn in_tetrahedron(points: &[Vector; 4]) -> Self {
        const FACES: [(usize, usize); 3] = [(2, 3), (3, 1), (1, 2)];
        let edges = points.map(|point| point - points[0]);
        let normals = FACES.map(|(second, third)| edges[second].cross(edges[third]));
        let volume = normals[0].dot(edges[1]);
        let has_volume = volume.abs() > 1e-15 * edges[1].length() * edges[2].length() * edges[3].length();
        let shares = normals.map(|normal| -normal.dot(points[0]) / volume);
        let face = |index: usize| Self::on_triangle(points, FACES[index].0, FACES[index].1);
        let facing = (0..3).filter(|&index| !has_volume || shares[index] <= 0.0).map(face);
        let own = 1.0 - shares[0] - shares[1] - shares[2];
        facing.reduce(Self::or_nearer).unwrap_or_else(|| match own {
            0.0.. => Self::new(Vector::ZERO, [(0, own), (1, shares[0]), (2, shares[1]), (3, shares[2])]),
            _ => face(0).or_nearer(face(1)).or_nearer(face(2)),
        })
    }
}
