//! The one random generator: seeded, cloneable and the same on every platform.

use super::math::{Rect, TAU, Vec2, unit_at};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn bits(&mut self) -> u64 {
        self.0.random()
    }

    /// From 0 up to but not including `count`; 0 if `count` is.
    pub fn below(&mut self, count: u32) -> u32 {
        self.0.random_range(0..count.max(1))
    }

    pub fn one_in(&mut self, count: u32) -> bool {
        self.below(count) == 0
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.between(0.0, 1.0) < probability
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.random::<f32>()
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
