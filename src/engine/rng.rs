//! The one random generator: seeded, cloneable and the same on every platform.
//!
//! Every stored replay rests on these exact draws, and a library may change its seeding or sampling
//! in any release. So all of it is here, and the tests pin it.

use super::math::{Rect, TAU, Vec2, unit_at};

/// The bits of an `f32`'s significand.
const FRACTION_BITS: u32 = 24;

/// Blackman and Vigna's xoshiro256++.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng {
    state: [u64; 4],
}

impl Rng {
    pub fn new(mut seed: u64) -> Self {
        Self {
            state: std::array::from_fn(|_| split_mix(&mut seed)),
        }
    }

    pub fn bits(&mut self) -> u64 {
        let [a, b, c, d] = &mut self.state;
        let result = a.wrapping_add(*d).rotate_left(23).wrapping_add(*a);
        let shifted = *b << 17;
        *c ^= *a;
        *d ^= *b;
        *b ^= *c;
        *a ^= *d;
        *c ^= shifted;
        *d = d.rotate_left(45);
        result
    }

    /// Draws 32 bits from the high half, since the lowest bits are the weakest.
    fn high_bits(&mut self) -> u64 {
        self.bits() >> 32
    }

    /// Draws an integer in `0..count`. Returns 0 if `count` is 0.
    pub fn below(&mut self, count: u32) -> u32 {
        // Canon's method: scale a 32-bit fraction, and draw 32 bits more only if they could carry.
        let count = u64::from(count.max(1));
        let mut scaled = self.high_bits() * count;
        if scaled % (1 << 32) + count > 1 << 32 {
            scaled += (self.high_bits() * count) >> 32;
        }
        (scaled >> 32) as u32
    }

    pub fn one_in(&mut self, count: u32) -> bool {
        self.below(count) == 0
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.between(0.0, 1.0) < probability
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        let fraction = (self.bits() >> (64 - FRACTION_BITS)) as f32 / (1 << FRACTION_BITS) as f32;
        low + (high - low) * fraction
    }

    pub fn direction(&mut self) -> Vec2 {
        unit_at(self.between(0.0, TAU))
    }

    pub fn point_in(&mut self, area: Rect) -> Vec2 {
        area.at(self.between(0.0, 1.0), self.between(0.0, 1.0))
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len() as u32) as usize).copied()
    }

    /// Draws in `u32`, because `usize` is narrower in the browser.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

/// SplitMix64, which spreads a seed over the state.
fn split_mix(counter: &mut u64) -> u64 {
    *counter = counter.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mut mixed = *counter;
    mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ (mixed >> 31)
}

/// The expected values are those of rand 0.10.5, with which the first replays were recorded.
#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::digest::Digest;

    fn digest_of_draws(draw: impl Fn(&mut Rng) -> u64) -> u64 {
        let mut rng = Rng::new(7);
        (0..10_000)
            .fold(Digest::EMPTY, |digest, _| digest.number(draw(&mut rng)))
            .value()
    }

    #[test]
    fn each_seed_gives_its_pinned_bits() {
        assert_eq!(
            [0, 1, u64::MAX].map(|seed| Rng::new(seed).bits()),
            [
                0x5317_5d61_490b_23df,
                0xcfc5_d07f_6f03_c29b,
                0x56cc_f8ce_948e_27b2
            ]
        );
        assert_eq!(digest_of_draws(Rng::bits), 0x11e5_e9ae_cc21_c910);
    }

    /// The large counts often take the second draw, which the small ones almost never do.
    #[test]
    fn ranges_give_their_pinned_values() {
        for (count, expected) in [
            (0, 0x9b85_a68c_7829_4d25),
            (6, 0xef37_f1b5_019c_30e3),
            (1_000_000, 0x7d74_810d_c679_3d89),
            (1 << 31, 0x2d39_e2df_0c59_3379),
            (3_000_000_000, 0x10a5_b474_c334_3f43),
            (u32::MAX, 0x6a53_39a1_08cc_37d9),
        ] {
            assert_eq!(
                digest_of_draws(|rng| rng.below(count).into()),
                expected,
                "below {count}"
            );
        }
    }

    #[test]
    fn fractions_give_their_pinned_values() {
        assert_eq!(
            digest_of_draws(|rng| rng.between(-3.0, 80.0).to_bits().into()),
            0xa48d_eff9_6b9c_51d2
        );
    }
}
