//! Triangle meshes and height fields.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

use super::limits::{RESOLUTION, TRIANGLES};
use super::shape::{LARGEST, check_each, check_points};
use super::{Error, Result, Vec3, check, size_field};

const MOST_HEIGHTS_ACROSS: u32 = 16_385;

/// As the material slot of a triangle or a cell: it is not there.
pub const HOLE: u8 = 255;
/// As the index of a triangle: the shape has none.
pub const NO_TRIANGLE: u32 = 0xFFFF_FFFF;

/// A grid of heights along z over the shape's xy plane. The height in column c and row r is at index
/// r * `columns` + c, and lies over (c * `column_spacing`, r * `row_spacing`). The cell from there to the next column
/// and row has the index r * (`columns` - 1) + c. Its diagonal from that corner cuts it into the triangles 2 * index,
/// on the side of the next column, and 2 * index + 1.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct HeightFieldDesc {
    /// Bytes in this struct, set by `spook_height_field_desc_init`.
    pub size: u32,
    /// Must be zero.
    pub reserved: u32,
    /// Heights along x: 2 to 16,385. Default 2.
    pub columns: u32,
    /// Heights along y: 2 to 16,385. Default 2.
    pub rows: u32,
    /// Along x, in m: 1e-6 to 1e6. Default 1.
    pub column_spacing: f64,
    /// Along y, likewise.
    pub row_spacing: f64,
}

impl Default for HeightFieldDesc {
    fn default() -> Self {
        Self {
            size: size_field::<Self>(),
            reserved: 0,
            columns: 2,
            rows: 2,
            column_spacing: 1.0,
            row_spacing: 1.0,
        }
    }
}

impl HeightFieldDesc {
    pub(crate) fn validate(&self) -> Result<()> {
        check::reserved(self.reserved)?;
        count_within("columns", self.columns as usize, 2, MOST_HEIGHTS_ACROSS as usize)?;
        count_within("rows", self.rows as usize, 2, MOST_HEIGHTS_ACROSS as usize)?;
        check::within("column_spacing", self.column_spacing, 1e-6, 1e6)?;
        check::within("row_spacing", self.row_spacing, 1e-6, 1e6)
    }
}

/// Some of a height field's heights or cells. Values for it are row by row. Its layout never changes.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable, Serialize, Deserialize)]
pub struct Region {
    /// The first column.
    pub column: u32,
    /// The first row.
    pub row: u32,
    /// How many columns: at least 1.
    pub columns: u32,
    /// How many rows: at least 1.
    pub rows: u32,
}

impl Region {
    /// For a grid of this size.
    pub(crate) fn validate(&self, columns: usize, rows: usize) -> Result<()> {
        count_within("region.column", self.column as usize, 0, columns - 1)?;
        count_within("region.row", self.row as usize, 0, rows - 1)?;
        count_within("region.columns", self.columns as usize, 1, columns - self.column as usize)?;
        count_within("region.rows", self.rows as usize, 1, rows - self.row as usize)
    }
}

/// How to cut a mesh into convex parts.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct DecompositionDesc {
    /// Bytes in this struct, set by `spook_decomposition_desc_init`.
    pub size: u32,
    /// 1 to 1024. Default 32.
    pub max_parts: u32,
    /// Voxels along the mesh's longest side: 8 to 256. Default 64.
    pub resolution: u32,
    /// Must be zero.
    pub reserved: u32,
    /// The share of the whole volume by which a part's hull may exceed the part: 0 to 1. Default 0.01.
    pub concavity: f64,
}

impl Default for DecompositionDesc {
    fn default() -> Self {
        Self { size: size_field::<Self>(), max_parts: 32, resolution: 64, reserved: 0, concavity: 0.01 }
    }
}

impl DecompositionDesc {
    pub(crate) fn validate(&self) -> Result<()> {
        count_within("max_parts", self.max_parts as usize, 1, 1024)?;
        count_within("resolution", self.resolution as usize, 8, RESOLUTION)?;
        check::reserved(self.reserved)?;
        check::within("concavity", self.concavity, 0.0, 1.0)
    }
}

pub(crate) fn check_mesh(vertices: &[Vec3], indices: &[u32], slots: &[u8]) -> Result<()> {
    let misfit = |name: &str, rule: &str, count: usize| {
        Err(Error::invalid(name, format!("must number {rule}, but there are {count}")))
    };
    if !(3..=3 * TRIANGLES).contains(&vertices.len()) {
        return misfit("vertices", &format!("3 to {}", 3 * TRIANGLES), vertices.len());
    }
    if !indices.len().is_multiple_of(3) || !(1..=TRIANGLES).contains(&(indices.len() / 3)) {
        return misfit("indices", &format!("three for each of 1 to {TRIANGLES} triangles"), indices.len());
    }
    if !slots.is_empty() {
        check_slots(slots, indices.len() / 3)?;
    }
    check_points("vertices", vertices)?;
    check_each("indices", indices, |&index| count_within("", index as usize, 0, vertices.len() - 1))
}

pub(crate) fn check_heights(heights: &[f64], count: usize) -> Result<()> {
    check_length("heights", heights.len(), count)?;
    check_each("heights", heights, |&height| check::within("", height, -LARGEST, LARGEST))
}

pub(crate) fn check_slots(slots: &[u8], count: usize) -> Result<()> {
    check_length("slots", slots.len(), count)
}

fn check_length(name: &str, length: usize, wanted: usize) -> Result<()> {
    if length == wanted {
        return Ok(());
    }
    Err(Error::invalid(name, format!("must number {wanted}, but there are {length}")))
}

fn count_within(field: &str, value: usize, low: usize, high: usize) -> Result<()> {
    if (low..=high).contains(&value) {
        return Ok(());
    }
    Err(Error::invalid(field, format!("must be between {low} and {high}, but is {value}")))
}
