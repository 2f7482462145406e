//! Movement as it is recorded: standing still, or one of 32 directions.

use super::math::{Vec2, direction, quantise_direction};

const DIRECTIONS: u32 = 32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Heading(u8);

impl Heading {
    pub const STILL: Self = Self(0);

    pub fn toward(way: Vec2) -> Self {
        if way == Vec2::ZERO {
            Self::STILL
        } else {
            Self(quantise_direction(way, DIRECTIONS) as u8 + 1)
        }
    }

    /// Standing still, and `count` equally spaced directions.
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
