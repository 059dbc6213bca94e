//! Double-precision vector registers: four lanes of one number, or one six-vector as four and two.
//!
//! Every operation is one that IEEE 754 defines exactly, and every sum has one order, so all processors give the
//! same bits. Everything is `inline(always)`, and kernels use no closures, since a function that is not inlined
//! is compiled without its caller's target features.

use std::ops::{Add, Mul, Sub};

use bytemuck::{Pod, Zeroable};
use fearless_simd::prelude::*;
use fearless_simd::{Level, f64x2, f64x4, mask64x4};

use super::Six;
use crate::math::{Matrix, Vector};

/// The instructions that kernels may use. The default is all that the processor has.
#[derive(Clone, Copy)]
pub struct Instructions(pub Level);

impl Default for Instructions {
    fn default() -> Self {
        Self(Level::new())
    }
}

/// Like `fearless_simd::dispatch!`, but with only two copies of the kernel: four lanes gain nothing from AVX-512.
macro_rules! run_kernel {
    ($instructions:expr, $simd:ident => $kernel:expr) => {{
        #[cfg(target_arch = "x86_64")]
        let token = $instructions.0.as_avx2();
        #[cfg(target_arch = "aarch64")]
        let token = $instructions.0.as_neon();
        #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
        let token = None::<fearless_simd::Fallback>;
        match token {
            Some($simd) => fearless_simd::Simd::vectorize(
                $simd,
                #[inline(always)]
                || $kernel,
            ),
            None => {
                let $simd = fearless_simd::Fallback::new();
                fearless_simd::Simd::vectorize(
                    $simd,
                    #[inline(never)]
                    || $kernel,
                )
            }
        }
    }};
}
pub(crate) use run_kernel;

/// One number for each lane, in memory.
#[repr(C, align(32))]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct Quad(pub [f64; 4]);

impl Quad {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> f64x4<S> {
        f64x4::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub fn of<S: Simd>(value: f64x4<S>) -> Self {
        Self(value.to_array())
    }
}

/// One 3-vector for each lane, in memory.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct Quads(pub [Quad; 3]);

impl Quads {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> Triple<S> {
        Triple { x: self.0[0].load(simd), y: self.0[1].load(simd), z: self.0[2].load(simd) }
    }

    #[inline(always)]
    pub fn lane(&self, lane: usize) -> Vector {
        Vector::new(self.0[0].0[lane], self.0[1].0[lane], self.0[2].0[lane])
    }

    #[inline(always)]
    pub fn set_lane(&mut self, lane: usize, value: Vector) {
        (self.0[0].0[lane], self.0[1].0[lane], self.0[2].0[lane]) = (value.x, value.y, value.z);
    }
}

#[inline(always)]
pub fn splat<S: Simd>(simd: S, value: f64) -> f64x4<S> {
    f64x4::splat(simd, value)
}

/// `b` where either is not a number, as for `smaller`.
#[inline(always)]
pub fn larger<S: Simd>(a: f64x4<S>, b: f64x4<S>) -> f64x4<S> {
    a.simd_gt(b).select(a, b)
}

#[inline(always)]
pub fn smaller<S: Simd>(a: f64x4<S>, b: f64x4<S>) -> f64x4<S> {
    a.simd_lt(b).select(a, b)
}

#[inline(always)]
pub fn only_where<S: Simd>(mask: mask64x4<S>, value: f64x4<S>) -> f64x4<S> {
    mask.select(value, splat(value.simd, 0.0))
}

#[inline(always)]
pub fn sum<S: Simd>(lanes: f64x4<S>) -> f64 {
    let (low, high) = lanes.split();
    let [even, odd] = (low + high).to_array();
    even + odd
}

#[inline(always)]
pub fn largest<S: Simd>(lanes: f64x4<S>) -> f64 {
    let [a, b, c, d] = lanes.to_array();
    let (low, high) = (if a > b { a } else { b }, if c > d { c } else { d });
    if low > high { low } else { high }
}

/// One 3-vector for each lane.
#[derive(Clone, Copy)]
pub struct Triple<S: Simd> {
    pub x: f64x4<S>,
    pub y: f64x4<S>,
    pub z: f64x4<S>,
}

impl<S: Simd> Triple<S> {
    #[inline(always)]
    pub fn new(x: f64x4<S>, y: f64x4<S>, z: f64x4<S>) -> Self {
        Self { x, y, z }
    }

    #[inline(always)]
    pub fn splat(simd: S, vector: Vector) -> Self {
        Self::new(splat(simd, vector.x), splat(simd, vector.y), splat(simd, vector.z))
    }

    #[inline(always)]
    pub fn stored(self) -> Quads {
        Quads([Quad::of(self.x), Quad::of(self.y), Quad::of(self.z)])
    }

    #[inline(always)]
    pub fn sum(self) -> Vector {
        Vector::new(sum(self.x), sum(self.y), sum(self.z))
    }

    #[inline(always)]
    pub fn times_each(self, other: Self) -> Self {
        Self::new(self.x * other.x, self.y * other.y, self.z * other.z)
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> f64x4<S> {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    #[inline(always)]
    pub fn along(self, axis: Vector) -> f64x4<S> {
        self.x * axis.x + self.y * axis.y + self.z * axis.z
    }

    #[inline(always)]
    pub fn cross(self, other: Self) -> Self {
        Self::new(
            self.y * other.z - self.z * other.y,
            self.z * other.x - self.x * other.z,
            self.x * other.y - self.y * other.x,
        )
    }

    /// A' x
    #[inline(always)]
    pub fn onto_axes(self, axes: &Matrix) -> Self {
        Self::new(self.along(axes.x_axis), self.along(axes.y_axis), self.along(axes.z_axis))
    }

    /// A x
    #[inline(always)]
    pub fn out_of_axes(self, axes: &Matrix) -> Self {
        self.onto_axes(&axes.transpose())
    }

    #[inline(always)]
    pub fn select(mask: mask64x4<S>, set: Self, unset: Self) -> Self {
        Self::new(mask.select(set.x, unset.x), mask.select(set.y, unset.y), mask.select(set.z, unset.z))
    }
}

impl<S: Simd> Add for Triple<S> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y, self.z + other.z)
    }
}

impl<S: Simd> Sub for Triple<S> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y, self.z - other.z)
    }
}

impl<S: Simd> Mul<f64x4<S>> for Triple<S> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f64x4<S>) -> Self {
        Self::new(self.x * factor, self.y * factor, self.z * factor)
    }
}

/// One symmetric 3 x 3 matrix for each lane, in memory.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SymmetricQuads {
    pub diagonal: Quads,
    /// xy, xz and yz.
    pub off_diagonal: Quads,
}

impl SymmetricQuads {
    pub fn set_lane(&mut self, lane: usize, matrix: Matrix) {
        let (x, y, z) = (matrix.x_axis, matrix.y_axis, matrix.z_axis);
        self.diagonal.set_lane(lane, Vector::new(x.x, y.y, z.z));
        self.off_diagonal.set_lane(lane, Vector::new(x.y, x.z, y.z));
    }

    #[inline(always)]
    pub fn columns<S: Simd>(&self, simd: S) -> [Triple<S>; 3] {
        let (diagonal, Triple { x: xy, y: xz, z: yz }) =
            (self.diagonal.load(simd), self.off_diagonal.load(simd));
        [Triple::new(diagonal.x, xy, xz), Triple::new(xy, diagonal.y, yz), Triple::new(xz, yz, diagonal.z)]
    }

    #[inline(always)]
    pub fn times<S: Simd>(&self, vector: Triple<S>) -> Triple<S> {
        let [x, y, z] = self.columns(vector.x.simd);
        Triple::new(x.dot(vector), y.dot(vector), z.dot(vector))
    }
}

/// A `Six` in registers.
#[derive(Clone, Copy)]
pub struct Column<S: Simd> {
    pub head: f64x4<S>,
    pub tail: f64x2<S>,
}

impl<S: Simd> Column<S> {
    #[inline(always)]
    pub fn zero(simd: S) -> Self {
        Self { head: splat(simd, 0.0), tail: f64x2::splat(simd, 0.0) }
    }

    #[inline(always)]
    pub fn load(simd: S, six: &Six) -> Self {
        Self { head: f64x4::from_slice(simd, &six[..4]), tail: f64x2::from_slice(simd, &six[4..]) }
    }

    #[inline(always)]
    pub fn store(self, six: &mut Six) {
        self.head.store_slice(&mut six[..4]);
        self.tail.store_slice(&mut six[4..]);
    }

    #[inline(always)]
    pub fn times_each(self, other: Self) -> Self {
        Self { head: self.head * other.head, tail: self.tail * other.tail }
    }

    #[inline(always)]
    pub fn sum(self) -> f64 {
        let (low, high) = self.head.split();
        let [even, odd] = (low + self.tail + high).to_array();
        even + odd
    }
}

impl<S: Simd> Add for Column<S> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { head: self.head + other.head, tail: self.tail + other.tail }
    }
}

impl<S: Simd> Sub for Column<S> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { head: self.head - other.head, tail: self.tail - other.tail }
    }
}

impl<S: Simd> Mul<f64> for Column<S> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f64) -> Self {
        let factor = splat(self.head.simd, factor);
        Self { head: self.head * factor, tail: self.tail * factor.split().0 }
    }
}
