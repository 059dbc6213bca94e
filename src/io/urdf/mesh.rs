//! A mesh file as a shape.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use super::{Place, collada, files};
use crate::geometry::Shape;
use crate::math::Vector;
use crate::schema::{Result, Vec3};

pub(super) type Triangle = [Vector; 3];

pub(super) struct Mesh {
    pub shape: Shape,
    /// The axis that the file has upward, if it was turned to bring that to z.
    pub turned_from: Option<&'static str>,
}

pub(super) fn read(path: &Path, ignore_up_axis: bool) -> Result<Mesh> {
    let file = Place::in_file(path);
    let unreadable = |error: io::Error| file.error(format!("cannot be read: {error}"));
    let bytes = files::read(path)?;
    let no_materials = |_: &Path| Err::<Vec<u8>, _>(io::ErrorKind::NotFound.into());
    let flat = |scene: io::Result<mesh_loader::Scene>| scene.map(|scene| (triangles_of(&scene), None));
    let (triangles, turned_from) = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("stl") => flat(mesh_loader::stl::from_slice(&tidy_stl(&bytes))).map_err(unreadable)?,
        Some("obj") => {
            flat(mesh_loader::obj::from_slice(&tidy_text(&bytes), None, no_materials)).map_err(unreadable)?
        }
        Some("dae") => collada::read(&bytes, &file, ignore_up_axis)?,
        _ => return Err(file.error("is not STL, OBJ or DAE")),
    };
    if triangles.is_empty() {
        return Err(file.error("has no triangle"));
    }
    let (vertices, indices) = welded(&triangles);
    let shape =
        Shape::mesh(&vertices, &indices, &[]).map_err(|error| file.error(format!("is no mesh: {error}")))?;
    Ok(Mesh { shape, turned_from })
}

/// The readers take only lower-case ASCII, and no comment after a value. Nothing else in these formats is geometry.
fn tidy_text(bytes: &[u8]) -> Vec<u8> {
    let text = encoding_rs::UTF_8.decode(bytes).0;
    let lines =
        text.lines().flat_map(|line| line.split('\r')).map(|line| line.split('#').next().unwrap_or_default());
    let letters = lines.flat_map(|line| line.bytes().filter(u8::is_ascii).chain([b'\n']));
    letters.map(|letter| letter.to_ascii_lowercase()).collect()
}

/// A binary file is 80 bytes, a count, and 50 bytes for each triangle, which some exporters pad. Text cannot pass for
/// one, since four of its letters count to over 150 million.
fn tidy_stl(bytes: &[u8]) -> Vec<u8> {
    let count = bytes.get(80..).and_then(<[u8]>::first_chunk).map(|count| u32::from_le_bytes(*count));
    let whole = count.filter(|&count| count > 0).and_then(|count| bytes.get(..84 + 50 * count as usize));
    match whole {
        Some(whole) if bytes.len() - whole.len() < 50 => whole.to_vec(),
        _ if encoding_rs::UTF_8.decode(bytes).0.contains('\0') => bytes.to_vec(),
        _ => tidy_text(bytes),
    }
}

fn triangles_of(scene: &mesh_loader::Scene) -> Vec<Triangle> {
    let corner =
        |mesh: &mesh_loader::Mesh, index: u32| Vector::from(mesh.vertices[index as usize].map(f64::from));
    let meshes = scene.meshes.iter();
    meshes.flat_map(|mesh| mesh.faces.iter().map(move |face| face.map(|index| corner(mesh, index)))).collect()
}

/// Each vertex once, with the fewest digits that give the same single-precision number, to keep the scene short.
fn welded(triangles: &[Triangle]) -> (Vec<Vec3>, Vec<u32>) {
    let (mut vertices, mut places) = (Vec::new(), BTreeMap::new());
    let short = |value: f32| value.to_string().parse::<f64>().expect("Rust reads the numbers that it writes");
    let index = |corner: &Vector| {
        // Adding zero makes -0 and 0 the same.
        let corner = corner.to_array().map(|value| value as f32 + 0.0);
        *places.entry(corner.map(f32::to_bits)).or_insert_with(|| {
            vertices.push(Vector::from(corner.map(short)).into());
            vertices.len() as u32 - 1
        })
    };
    let indices = triangles.as_flattened().iter().map(index).collect();
    (vertices, indices)
}
