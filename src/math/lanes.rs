//! Eight f32 lanes, whatever the processor.
//!
//! Only operations that IEEE 754 defines exactly are used, so every instruction set gives the same bits:
//! no fused multiply-add, and no native min or max, which treat -0 differently on SSE and NEON.
//! Everything is `inline(always)`, since it must be compiled with its caller's target features.

use std::ops::{Add, Mul, Sub};

use fearless_simd::prelude::*;
use fearless_simd::{f32x4, f32x8};

pub const WIDTH: usize = 8;

/// One number for each lane, in registers.
pub type Floats<S> = f32x8<S>;

/// One number for each lane, in memory.
#[repr(align(32))]
#[derive(Clone, Copy, Debug, Default)]
pub struct Packed(pub [f32; WIDTH]);

impl Packed {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> Floats<S> {
        Floats::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub fn store<S: Simd>(&mut self, value: Floats<S>) {
        value.store_array(&mut self.0);
    }
}

#[inline(always)]
pub fn larger<S: Simd>(a: Floats<S>, b: Floats<S>) -> Floats<S> {
    a.simd_gt(b).select(a, b)
}

/// One 3-vector for each lane.
#[derive(Clone, Copy)]
pub struct Vectors<S: Simd> {
    pub x: Floats<S>,
    pub y: Floats<S>,
    pub z: Floats<S>,
}

impl<S: Simd> Vectors<S> {
    #[inline(always)]
    pub fn load(simd: S, [x, y, z]: &[Packed; 3]) -> Self {
        Self { x: x.load(simd), y: y.load(simd), z: z.load(simd) }
    }

    #[inline(always)]
    pub fn store(self, [x, y, z]: &mut [Packed; 3]) {
        x.store(self.x);
        y.store(self.y);
        z.store(self.z);
    }

    #[inline(always)]
    pub fn times_each(self, other: Self) -> Self {
        Self { x: self.x * other.x, y: self.y * other.y, z: self.z * other.z }
    }

    #[inline(always)]
    pub fn clamp_length(self, longest: Floats<S>) -> Self {
        let length = self.dot(self).sqrt();
        self * length.simd_gt(longest).select(longest / length, Floats::splat(length.simd, 1.0))
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> Floats<S> {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    #[inline(always)]
    pub fn cross(self, other: Self) -> Self {
        Self {
            x: self.y * other.z - self.z * other.y,
            y: self.z * other.x - self.x * other.z,
            z: self.x * other.y - self.y * other.x,
        }
    }

    /// The product with a symmetric matrix, stored as xx, xy, xz, yy, yz, zz.
    #[inline(always)]
    pub fn times_symmetric(self, simd: S, [xx, xy, xz, yy, yz, zz]: &[Packed; 6]) -> Self {
        let (xy, xz, yz) = (xy.load(simd), xz.load(simd), yz.load(simd));
        Self {
            x: xx.load(simd) * self.x + xy * self.y + xz * self.z,
            y: xy * self.x + yy.load(simd) * self.y + yz * self.z,
            z: xz * self.x + yz * self.y + zz.load(simd) * self.z,
        }
    }

    /// From one padded vector for each lane.
    #[inline(always)]
    pub fn from_rows(simd: S, rows: &[[f32; 4]; WIDTH]) -> Self {
        let [x, y, z, _] = transpose_halves([
            join(simd, &rows[0], &rows[4]),
            join(simd, &rows[1], &rows[5]),
            join(simd, &rows[2], &rows[6]),
            join(simd, &rows[3], &rows[7]),
        ]);
        Self { x, y, z }
    }

    /// The inverse of `from_rows`. The padding is arbitrary.
    #[inline(always)]
    pub fn to_rows(self) -> [[f32; 4]; WIDTH] {
        let [a, b, c, d] = transpose_halves([self.x, self.y, self.z, self.z]);
        let (a, b, c, d) = (a.split(), b.split(), c.split(), d.split());
        [*a.0, *b.0, *c.0, *d.0, *a.1, *b.1, *c.1, *d.1]
    }
}

#[inline(always)]
fn join<S: Simd>(simd: S, low: &[f32; 4], high: &[f32; 4]) -> Floats<S> {
    f32x4::load_array_ref(simd, low).combine(f32x4::load_array_ref(simd, high))
}

/// Two 4 x 4 transposes side by side, which needs no shuffle across the halves of a register.
#[inline(always)]
fn transpose_halves<S: Simd>([a, b, c, d]: [Floats<S>; 4]) -> [Floats<S>; 4] {
    let ((low_ac, high_ac), (low_bd, high_bd)) = (zip_halves(a, c), zip_halves(b, d));
    let ((x, y), (z, w)) = (zip_halves(low_ac, low_bd), zip_halves(high_ac, high_bd));
    [x, y, z, w]
}

#[inline(always)]
fn zip_halves<S: Simd>(a: Floats<S>, b: Floats<S>) -> (Floats<S>, Floats<S>) {
    // The compiler does not see that each of the two results is one instruction.
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = a.simd.level().as_avx2() {
        let (low, high) = unpack(avx2, (*a).simd_into(avx2), (*b).simd_into(avx2));
        return ((*low).simd_into(a.simd), (*high).simd_into(a.simd));
    }
    let (a, b) = (a.split(), b.split());
    (a.0.zip_low(b.0).combine(a.1.zip_low(b.1)), a.0.zip_high(b.0).combine(a.1.zip_high(b.1)))
}

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    #[inline(always)]
    fn unpack(
        avx2: Avx2,
        a: Floats<fearless_simd::Avx2>,
        b: Floats<fearless_simd::Avx2>,
    ) -> (Floats<fearless_simd::Avx2>, Floats<fearless_simd::Avx2>) {
        use std::arch::x86_64::{_mm256_unpackhi_ps, _mm256_unpacklo_ps};
        let (a, b) = (a.into(), b.into());
        (_mm256_unpacklo_ps(a, b).simd_into(avx2), _mm256_unpackhi_ps(a, b).simd_into(avx2))
    }
);

impl<S: Simd> Add for Vectors<S> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y, z: self.z + other.z }
    }
}

impl<S: Simd> Sub for Vectors<S> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y, z: self.z - other.z }
    }
}

impl<S: Simd> Mul<Floats<S>> for Vectors<S> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: Floats<S>) -> Self {
        Self { x: self.x * factor, y: self.y * factor, z: self.z * factor }
    }
}
