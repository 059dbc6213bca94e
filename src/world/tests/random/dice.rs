//! Random values that depend on the seed alone, on any platform.

use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::math::{Rotation, Vector};

pub struct Dice {
    seed: u64,
    throws: u64,
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self { seed, throws: 0 }
    }

    pub fn within(&mut self, low: f64, high: f64) -> f64 {
        self.throws += 1;
        let bits = xxh3_64_with_seed(&self.throws.to_le_bytes(), self.seed) >> 11;
        low + (high - low) * bits as f64 / (1_u64 << 53) as f64
    }

    /// Every decade between the two is as likely.
    pub fn scale(&mut self, low: f64, high: f64) -> f64 {
        libm::exp(self.within(libm::log(low), libm::log(high)))
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.within(0.0, count as f64) as usize
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.within(0.0, 1.0) < probability
    }

    pub fn vector(&mut self, reach: f64) -> Vector {
        Vector::from_array([(); 3].map(|()| self.within(-reach, reach)))
    }

    pub fn rotation(&mut self) -> Rotation {
        Rotation::from_array([(); 4].map(|()| self.within(-1.0, 1.0))).normalize()
    }
}
