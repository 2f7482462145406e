//! A 64-bit FNV-1a hash. Unlike std's hashers it is the same on every platform and in every release,
//! which stored replays rely on. It detects accidents; it is no defence against forgery.

use super::math::Vec2;

const FNV_PRIME: u64 = 0x100_0000_01b3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Digest(u64);

impl Digest {
    pub const EMPTY: Self = Self(0xcbf2_9ce4_8422_2325);

    pub fn number(self, number: u64) -> Self {
        self.bytes(&number.to_le_bytes())
    }

    pub fn text(self, text: &str) -> Self {
        // 0xff is never part of UTF-8, so "ab" + "c" and "a" + "bc" differ.
        self.bytes(text.as_bytes()).bytes(&[0xff])
    }

    pub fn point(self, point: Vec2) -> Self {
        // Adding zero turns -0 into 0: `min` and `max` may return either, depending on the platform.
        self.bytes(&(point.x + 0.0).to_le_bytes())
            .bytes(&(point.y + 0.0).to_le_bytes())
    }

    pub fn value(self) -> u64 {
        self.0
    }

    pub fn bytes(self, bytes: &[u8]) -> Self {
        let mut hash = self.0;
        for &byte in bytes {
            hash = (hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME);
        }
        Self(hash)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_the_published_fnv_value() {
        assert_eq!(Digest::EMPTY.bytes(b"a").value(), 0xaf63_dc4c_8601_ec8c);
    }

    #[test]
    fn the_sign_of_zero_does_not_matter() {
        assert_eq!(
            Digest::EMPTY.point(Vec2::ZERO),
            Digest::EMPTY.point(-Vec2::ZERO)
        );
    }
}
