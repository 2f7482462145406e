//! Movement as it is recorded: standing still, or one of 32 directions.

use super::math::{Vec2, direction, quantise_direction};

const DIRECTIONS: u32 = 32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Heading(u8);

impl Heading {
    pub const STILL: Self = Self(0);

    pub fn toward(vector: Vec2) -> Self {
        if vector == Vec2::ZERO {
            Self::STILL
        } else {
            Self(quantise_direction(vector, DIRECTIONS) as u8 + 1)
        }
    }

    /// Lists `STILL`, then `count` equally spaced headings.
    pub fn choices(count: u32) -> impl Iterator<Item = Self> {
        [Self::STILL]
            .into_iter()
            .chain((0..count).map(move |index| Self::toward(direction(index, count))))
    }

    pub fn from_byte(byte: u8) -> Self {
        Self(byte % (DIRECTIONS as u8 + 1))
    }

    pub fn byte(self) -> u8 {
        self.0
    }

    /// A unit vector, or zero.
    pub fn vector(self) -> Vec2 {
        if self.0 == 0 {
            Vec2::ZERO
        } else {
            direction(u32::from(self.0) - 1, DIRECTIONS)
        }
    }
}
