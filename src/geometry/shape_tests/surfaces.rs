//! Meshes and height fields: their cleaning, edits and mass.

use std::collections::BTreeMap;
use std::f64::consts::{PI, TAU};

use super::specimens::{box_triangles, instance, primitive, soup, terrain};
use crate::geometry::instance::Scaled;
use crate::geometry::{Bounds, Instance, Shape, Solid};
use crate::math::{Matrix, Transform, Vector};
use crate::schema::{HOLE, HeightFieldDesc, Region, Result, ShapeDesc, ShapeKind, Vec3};

const MIRRORED: Vector = Vector::new(-2.0, 0.5, 3.0);

#[derive(Debug)]
struct Triangle {
    corners: [Vector; 3],
    slot: u8,
}

fn triangles_in(instance: &Instance, bounds: Bounds) -> BTreeMap<u32, Triangle> {
    let (Scaled::Surface(surface), mut found) = (instance.scaled(), BTreeMap::new()) else {
        panic!("no surface")
    };
    surface.search(
        0.0,
        |other| other.scaled(surface.scale).overlaps(&bounds).then_some(0.0),
        |facet| {
            assert!(
                found
                    .insert(facet.index, Triangle { corners: surface.corners(facet), slot: facet.slot })
                    .is_none()
            );
            0.0
        },
    );
    found
}

fn all_triangles(instance: &Instance) -> BTreeMap<u32, Triangle> {
    triangles_in(instance, instance.bounds(&Transform::IDENTITY).grown(1e-9))
}

fn hills(column: u32, row: u32) -> f64 {
    libm::sin(0.7 * f64::from(column)) * libm::cos(0.4 * f64::from(row))
}

#[track_caller]
fn assert_same_solid(found: Solid, expected: Solid, share: f64) {
    assert!((found.mass / expected.mass - 1.0).abs() < share, "{found:?} is not {expected:?}");
    assert!(found.center.distance(expected.center) < share, "{found:?} is not {expected:?}");
    assert!(
        (found.inertia * expected.inertia.inverse()).abs_diff_eq(Matrix::IDENTITY, 2.0 * share),
        "{found:?} {expected:?}"
    );
}

#[test]
fn a_box_finds_the_triangles_that_brute_force_does() {
    let slots: Vec<u8> =
        (0..34 * 19).map(|cell| if cell % 11 == 4 { HOLE } else { (cell % 7) as u8 }).collect();
    let (field, triangles) = terrain([35, 20], hills, &slots);
    let slots: Vec<u8> = slots.iter().flat_map(|&slot| [slot; 2]).collect();
    for (shape, scale) in
        [field, soup(&triangles, &slots)].iter().flat_map(|shape| [(shape, Vector::ONE), (shape, MIRRORED)])
    {
        let present = (0..).zip(&triangles).filter(|&(index, _)| slots[index as usize] != HOLE);
        let present: Vec<(u32, [Vector; 3])> =
            present.map(|(index, corners)| (index, corners.map(|corner| corner * scale))).collect();
        for (center, reach) in [(Vector::new(4.0, 6.0, 0.0), 0.6), (Vector::ZERO, 0.3), (Vector::ZERO, 99.0)]
        {
            let bounds = Bounds::around(center, Vector::splat(reach)).scaled(scale);
            let found = triangles_in(&instance(shape.clone(), scale), bounds);
            let expected: Vec<_> =
                present.iter().filter(|(_, corners)| Bounds::of(*corners).overlaps(&bounds)).collect();
            assert!(!found.is_empty() && found.keys().eq(expected.iter().map(|(index, _)| index)));
            for (triangle, &&(index, corners)) in found.values().zip(&expected) {
                let [a, b, c] = triangle.corners;
                assert!(
                    corners.iter().all(|corner| triangle.corners.contains(corner))
                        && (b - a).cross(c - a).z > 0.0
                );
                assert_eq!(triangle.slot, slots[index as usize]);
            }
        }
    }
}

#[test]
fn an_exported_mesh_is_cleaned_and_keeps_its_indices() {
    let (a, b, c, d) = (Vector::ZERO, Vector::X, Vector::Y, Vector::new(1.0, 1.0, 0.0));
    let rib = [b, c, Vector::Z];
    let shape = soup(
        &[[a, a, b], [a, b, c], [a, b, b * 2.0], [c, b, -a], rib, [c, d, b], [a, b, Vector::Z]],
        &[0, 1, 2, 3, 4, 5, HOLE],
    );
    assert_eq!((shape.points().len(), shape.indices().len(), shape.triangle_slots().len()), (21, 21, 7));
    let found = all_triangles(&instance(shape, Vector::ONE));
    assert!(found.iter().map(|(&index, triangle)| (index, triangle.slot)).eq([(1, 1), (4, 4), (5, 5)]));
}

#[test]
fn bad_surfaces_are_refused_by_name() {
    let refusal = |made: Result<Shape>| made.unwrap_err().to_string();
    let mut vertices = [Vector::ZERO, Vector::X, Vector::Y].map(Vec3::from);
    assert_eq!(
        refusal(Shape::mesh(&vertices, &[0, 1, 3], &[])),
        "indices[2] must be between 0 and 2, but is 3"
    );
    assert!(refusal(Shape::mesh(&vertices, &[0, 1], &[])).starts_with("indices must number three"));
    assert!(refusal(Shape::mesh(&vertices, &[0, 1, 2], &[0, 0])).starts_with("slots must number 1"));
    assert!(refusal(Shape::mesh(&vertices, &[0, 1, 1], &[])).starts_with("indices leave no triangle"));
    assert!(refusal(Shape::mesh(&vertices, &[0, 1, 2], &[HOLE])).starts_with("indices leave no triangle"));
    vertices[1].y = f64::NAN;
    assert!(refusal(Shape::mesh(&vertices, &[0, 1, 2], &[])).starts_with("vertices[1] must be"));
    let desc = HeightFieldDesc::default();
    assert!(
        refusal(Shape::height_field(&desc, &[0.0, 0.0, f64::NAN, 0.0], &[]))
            .starts_with("heights[2] must be")
    );
    assert!(refusal(Shape::height_field(&desc, &[0.0; 3], &[])).starts_with("heights must number 4"));
    assert!(refusal(Shape::height_field(&desc, &[0.0; 4], &[0; 2])).starts_with("slots must number 1"));
    assert!(
        refusal(Shape::height_field(&HeightFieldDesc { rows: 1, ..desc }, &[0.0; 2], &[]))
            .starts_with("rows must")
    );
    assert!(
        refusal(Shape::new(&ShapeDesc { kind: ShapeKind::Mesh as u32, ..ShapeDesc::default() }, &[]))
            .starts_with("kind")
    );
}

#[test]
fn an_edited_field_is_the_field_made_afresh_and_its_twin_is_unchanged() {
    let describe = |instance: &Instance| {
        format!("{:?} {:?}", all_triangles(instance), instance.bounds(&Transform::IDENTITY))
    };
    let twin = instance(terrain([33, 20], hills, &[]).0, MIRRORED);
    let before = describe(&twin);
    for [column, row, columns, rows] in [[16, 16, 1, 1], [0, 0, 32, 19], [14, 3, 5, 14], [31, 18, 1, 1]] {
        let (cells, mut edited) = (Region { column, row, columns, rows }, twin.clone());
        let points = Region { columns: columns + column % 2, ..cells };
        let within = |region: Region, x, y| {
            (column..column + region.columns).contains(&x) && (row..row + rows).contains(&y)
        };
        let height = |x, y| if within(points, x, y) { -5.0 - f64::from(x + 40 * y) } else { hills(x, y) };
        let slot = |x: u32, y: u32| if within(cells, x, y) { (254 + x + 3 * y) as u8 } else { 0 };
        let grid = |region: Region| {
            (0..region.columns * region.rows).map(move |index| {
                (region.column + index % region.columns, region.row + index / region.columns)
            })
        };
        let heights: Vec<f64> = grid(points).map(|(x, y)| height(x, y)).collect();
        let slots: Vec<u8> = grid(cells).map(|(x, y)| slot(x, y)).collect();
        let changed = edited.set_heights(points, &heights).unwrap();
        let (old, new) = (all_triangles(&twin), all_triangles(&edited));
        for (old, new) in old.values().zip(new.values()).filter(|(old, new)| old.corners != new.corners) {
            assert!(changed.contains(&Bounds::of(old.corners)) && changed.contains(&Bounds::of(new.corners)));
        }
        edited.set_slots(cells, &slots).unwrap();
        let all_slots: Vec<u8> =
            grid(Region { column: 0, row: 0, columns: 32, rows: 19 }).map(|(x, y)| slot(x, y)).collect();
        assert!(describe(&edited) == describe(&instance(terrain([33, 20], height, &all_slots).0, MIRRORED)));
        assert_eq!(
            (edited.shape().heights(points), edited.shape().cell_slots(cells)),
            (Ok(heights), Ok(slots))
        );
    }
    let (mut refused, corner) = (twin.clone(), Region { column: 32, row: 19, columns: 1, rows: 1 });
    let name = |edit: Result<Bounds>| edit.unwrap_err().to_string().split(' ').next().unwrap().to_owned();
    assert_eq!(name(refused.set_heights(corner, &[f64::NAN])), "heights[0]");
    assert_eq!(name(refused.set_heights(Region { rows: u32::MAX, ..corner }, &[0.0])), "region.rows");
    assert_eq!(name(refused.set_slots(corner, &[0])), "region.column");
    assert!(describe(&twin) == before && describe(&refused) == before);
}

#[test]
fn a_closed_mesh_weighs_what_it_encloses_however_it_is_wound() {
    let (center, size) = (Vector::new(5.0, -1.0, 2.0), Vector::new(1.0, 2.0, 3.0));
    let weigh = |triangles: &[[Vector; 3]], scale| instance(soup(triangles, &[]), scale).solid().unwrap();
    let block = |center, size| Solid::cuboid(size).placed(&Transform::from_translation(center));
    let flipped =
        |triangles: &[[Vector; 3]]| triangles.iter().map(|&[a, b, c]| [a, c, b]).collect::<Vec<_>>();
    let plain = box_triangles(center, size);
    let [a, b, c] = plain[0];
    let with_t_junction = [&[[a, a.midpoint(b), c], [a.midpoint(b), b, c]], &plain[1..]].concat();
    for triangles in
        [flipped(&plain), [&flipped(&plain[..5]), &plain[5..]].concat(), with_t_junction, plain.clone()]
    {
        assert_same_solid(
            weigh(&triangles, MIRRORED),
            block(center * MIRRORED, size * MIRRORED.abs()),
            1e-12,
        );
    }
    let apart = [plain.clone(), flipped(&box_triangles(Vector::ZERO, Vector::ONE))].concat();
    assert_same_solid(
        weigh(&apart, Vector::ONE),
        block(center, size).plus(block(Vector::ZERO, Vector::ONE)),
        1e-12,
    );
    let hollow = [plain.clone(), flipped(&box_triangles(center, size / 2.0))].concat();
    assert_same_solid(
        weigh(&hollow, Vector::ONE),
        block(center, size).plus(block(center, size / 2.0).with_mass(-6.0)),
        1e-12,
    );
}

#[test]
fn an_open_mesh_weighs_as_a_sheet_and_a_flat_one_has_a_hull() {
    let plain = box_triangles(Vector::ZERO, Vector::new(1.0, 2.0, 3.0));
    let plate = instance(soup(&plain[..2], &[]), Vector::ONE);
    let expected = Solid::cuboid(Vector::new(0.03, 2.0, 3.0)).placed(&Transform::from_translation(Vector::X));
    assert_same_solid(plate.solid().unwrap(), expected, 1e-12);
    assert!(plate.hull().unwrap().half_extents().distance(Vector::new(0.0, 2.0, 3.0)) < 1e-4);
    // A tube's normals sum to zero, as a closed surface's do.
    let tube = instance(soup(&plain[..8], &[]), MIRRORED);
    assert!((tube.solid().unwrap().mass - 3.0 * 0.06 * 72.0).abs() < 1e-12);
    assert!((tube.hull().unwrap().solid().mass - 3.0 * 48.0).abs() < 1e-12);
}

#[test]
fn scaled_solids_agree_with_closed_forms_and_a_fine_hull() {
    let egg = instance(primitive(ShapeKind::Sphere, Vector::ONE), MIRRORED).solid().unwrap();
    let inertia = Matrix::from_diagonal(Vector::new(9.25, 13.0, 4.25) * (4.0 * PI / 5.0));
    assert_same_solid(egg, Solid { mass: 4.0 * PI, center: Vector::ZERO, inertia }, 1e-12);
    let rim =
        (0..300).map(|index| (glamx::DVec2::from_angle(TAU * f64::from(index) / 300.0) * 0.3).extend(-0.5));
    for scale in [Vector::splat(2.0), -MIRRORED] {
        let points: Vec<Vec3> =
            rim.clone().chain([Vector::Z * 0.5]).map(|point| (point * scale).into()).collect();
        let fine = Shape::new(&ShapeDesc { kind: ShapeKind::Convex as u32, ..ShapeDesc::default() }, &points)
            .unwrap();
        let cone = instance(primitive(ShapeKind::Cone, Vector::new(0.3, 0.5, 1.0)), scale);
        assert_same_solid(cone.solid().unwrap(), instance(fine, Vector::ONE).solid().unwrap(), 2e-4);
    }
}
