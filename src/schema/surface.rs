//! Triangle meshes and height fields.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

use super::size_field;

/// As the material slot of a triangle or a cell: it is not there.
pub const HOLE: u8 = 255;
/// As the index of a triangle: the shape has none.
pub const NO_TRIANGLE: u32 = 0xFFFF_FFFF;

/// A grid of heights along z over the shape's xy plane. The height in column c and row r is at index
/// r * `columns` + c, and lies over (c * `column_spacing`, r * `row_spacing`). The cell from there to the next column
/// and row has the index r * (`columns` - 1) + c. Its diagonal from that corner cuts it into the triangles 2 * index,
/// on the side of the next column, and 2 * index + 1.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable, Serialize, Deserialize)]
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

/// Some of a height field's heights or cells. Values for it are row by row. Its layout never changes.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable, Serialize, Deserialize)]
pub struct Region {
    /// The first column.
    pub column: u32,
    /// The first row.
    pub row: u32,
    /// How many columns.
    pub columns: u32,
    /// How many rows.
    pub rows: u32,
}

/// How to cut a mesh into convex parts.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct DecompositionDesc {
    /// Bytes in this struct, set by `spook_decomposition_desc_init`.
    pub size: u32,
    /// 1 to 1024. Default 32.
    pub most_parts: u32,
    /// Voxels along the mesh's longest side: 8 to 256. Default 64.
    pub resolution: u32,
    /// Must be zero.
    pub reserved: u32,
    /// The share of the whole volume by which a part's hull may exceed the part: 0 to 1. Default 0.01.
    pub concavity: f64,
}

impl Default for DecompositionDesc {
    fn default() -> Self {
        Self { size: size_field::<Self>(), most_parts: 32, resolution: 64, reserved: 0, concavity: 0.01 }
    }
}
