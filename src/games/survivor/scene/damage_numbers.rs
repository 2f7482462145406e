//! The figures that fly off enemies. Hits that are near each other in place and time share one.

use super::text::floating_number;
use crate::engine::math::{Vec2, vec2};
use crate::engine::tween::{Ease, Tween};
use crate::gfx::{Font, Gfx};
use crate::ui::theme::{CREAM, INK};

const MERGE_DISTANCE: f32 = 120.0;
/// A number takes in hits for this long.
const GATHERING_SECONDS: f32 = 0.4;
const FADE: Tween<f32> = Tween::new(1.0, 0.0, 0.3, Ease::QuadIn).delayed(GATHERING_SECONDS);
const MAX_NUMBERS: usize = 10;
/// In px/s.
const RISE: f32 = 40.0;

struct Number {
    at: Vec2,
    total: f32,
    started_at: f32,
}

#[derive(Default)]
pub struct DamageNumbers(Vec<Number>);

impl DamageNumbers {
    pub fn add(&mut self, at: Vec2, damage: f32, now: f32) {
        let is_open = |number: &&mut Number| {
            now - number.started_at < GATHERING_SECONDS && number.at.distance(at) < MERGE_DISTANCE
        };
        if let Some(number) = self.0.iter_mut().find(is_open) {
            number.total += damage;
        } else if self.0.len() < MAX_NUMBERS {
            self.0.push(Number {
                at,
                total: damage,
                started_at: now,
            });
        }
    }

    pub fn forget_faded(&mut self, now: f32) {
        self.0.retain(|number| now - number.started_at < FADE.end());
    }

    pub fn draw(&self, gfx: &mut Gfx, now: f32) {
        for number in &self.0 {
            let age = now - number.started_at;
            let size = 16.0 + (number.total / 100.0).min(6.0);
            let at = number.at - vec2(0.0, 18.0 + RISE * age);
            gfx.fading(FADE.at(age) * 0.85, |gfx| {
                let font = Font::new(size, CREAM).outlined(INK);
                gfx.label(&floating_number(number.total), font, at);
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hits_merge_only_while_they_are_near_in_place_and_time() {
        let mut numbers = DamageNumbers::default();
        for (x, now) in [(0.0, 0.0), (50.0, 0.3), (500.0, 0.3), (0.0, 0.5)] {
            numbers.add(vec2(x, 0.0), 7.0, now);
        }
        let totals: Vec<f32> = numbers.0.iter().map(|number| number.total).collect();
        assert_eq!(totals, [14.0, 7.0, 7.0]);
    }
}
