//! 128 bits handled at once: a wasm SIMD register, or two words anywhere else.

#[cfg(target_feature = "simd128")]
use core::arch::wasm32::{self as simd, v128};

/// Two 64-bit words side by side.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct Lanes(#[cfg(target_feature = "simd128")] v128, #[cfg(not(target_feature = "simd128"))] [u64; 2]);

#[cfg(target_feature = "simd128")]
impl Lanes {
    pub const fn new([low, high]: [u64; 2]) -> Self {
        Self(simd::u64x2(low, high))
    }

    pub fn words(self) -> [u64; 2] {
        [simd::u64x2_extract_lane::<0>(self.0), simd::u64x2_extract_lane::<1>(self.0)]
    }

    pub fn and(self, other: Self) -> Self {
        Self(simd::v128_and(self.0, other.0))
    }

    pub fn xor(self, other: Self) -> Self {
        Self(simd::v128_xor(self.0, other.0))
    }

    pub fn up(self, places: u32) -> Self {
        Self(simd::u64x2_shl(self.0, places))
    }

    pub fn down(self, places: u32) -> Self {
        Self(simd::u64x2_shr(self.0, places))
    }
}

#[cfg(not(target_feature = "simd128"))]
impl Lanes {
    pub const fn new(words: [u64; 2]) -> Self {
        Self(words)
    }

    pub const fn words(self) -> [u64; 2] {
        self.0
    }

    pub const fn and(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }

    pub const fn xor(self, other: Self) -> Self {
        Self([self.0[0] ^ other.0[0], self.0[1] ^ other.0[1]])
    }

    pub const fn up(self, places: u32) -> Self {
        Self([self.0[0] << places, self.0[1] << places])
    }

    pub const fn down(self, places: u32) -> Self {
        Self([self.0[0] >> places, self.0[1] >> places])
    }
}

impl Lanes {
    pub const ZERO: Self = Self::new([0, 0]);

    /// Adds two more bits in each of the 128 places. The sums stay here, and the carries are returned.
    pub fn add(&mut self, [a, b]: [Self; 2]) -> Self {
        let either = a.xor(b);
        let carries = a.and(b).xor(self.and(either));
        *self = self.xor(either);
        carries
    }

    pub fn count_ones(self) -> u64 {
        let [low, high] = self.words();
        u64::from(low.count_ones()) + u64::from(high.count_ones())
    }
}

/// Transposes two 64 × 64 bit matrices, one in each word, by swapping ever smaller blocks.
pub fn transpose(rows: &mut [Lanes; 64]) {
    swap_blocks::<32>(rows);
    swap_blocks::<16>(rows);
    swap_blocks::<8>(rows);
    swap_blocks::<4>(rows);
    swap_blocks::<2>(rows);
    swap_blocks::<1>(rows);
}

fn swap_blocks<const SIDE: usize>(rows: &mut [Lanes; 64]) {
    let low_blocks = Lanes::new([u64::MAX / ((1 << SIDE) + 1); 2]);
    for i in 0..32 {
        let upper = (i + i / SIDE * SIDE) % 64;
        let lower = (upper + SIDE) % 64;
        let change = rows[upper].down(SIDE as u32).xor(rows[lower]).and(low_blocks);
        rows[upper] = rows[upper].xor(change.up(SIDE as u32));
        rows[lower] = rows[lower].xor(change);
    }
}
