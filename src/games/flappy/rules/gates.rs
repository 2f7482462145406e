//! Pairs of pipes, what lies on the way to each, and where the next one comes from.

use super::{BIRD_X, Level};
use crate::engine::math::{Rect, TAU, Vec2, rect, sin, vec2};
use crate::engine::rng::Rng;

const SWAY_TICKS: f32 = 190.0;
/// A closing pair starts to close this far from the bird, and is done at the second distance.
const CLOSING_DISTANCES: (f32, f32) = (420.0, 50.0);
/// A generated pair with something new gets this much more room before it, and this much more gap.
const HAZARD_ROOM: f32 = 1.45;
const HAZARD_GAP: f32 = 1.12;
const LONGEST_FLIP: u32 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gate {
    /// The middle of the gap as the bird passes it.
    pub at: Vec2,
    pub gap: f32,
    /// How far back the pair before is. Wind blows over all that stretch; a coin or a flip is halfway.
    pub run_up: f32,
    /// How far the gap swings up and down.
    pub sway: f32,
    /// How much wider the gap is before it closes.
    pub closes_by: f32,
    /// Pixels a tick², downward.
    pub wind: f32,
    /// Whether gravity turns over, until it has.
    pub flips: bool,
    /// The height of its coin, until that is taken.
    pub coin: Option<f32>,
    pub passed: bool,
    pub grazed: bool,
}

impl Gate {
    /// The top and the bottom of the opening, `lag` pixels ago.
    pub fn opening(&self, level: &Level, lag: f32) -> [f32; 2] {
        let ahead = self.at.x + lag - BIRD_X;
        let swing = if self.sway == 0.0 {
            0.0
        } else {
            self.sway * sin(ahead / level.scroll_speed / SWAY_TICKS * TAU)
        };
        let still_open = ((ahead - CLOSING_DISTANCES.1)
            / (CLOSING_DISTANCES.0 - CLOSING_DISTANCES.1))
            .clamp(0.0, 1.0);
        [-0.5, 0.5].map(|side| self.at.y + swing + side * (self.gap + self.closes_by * still_open))
    }

    /// The upper pipe and the lower.
    pub fn pipes(&self, level: &Level) -> [Rect; 2] {
        let (left, [top, bottom]) = (self.at.x - level.pipe_width / 2.0, self.opening(level, 0.0));
        [
            rect(left, 0.0, level.pipe_width, top),
            rect(left, bottom, level.pipe_width, level.ground_y - bottom),
        ]
    }

    pub fn halfway(&self) -> f32 {
        self.at.x - self.run_up / 2.0
    }

    pub fn coin_at(&self) -> Option<Vec2> {
        self.coin.map(|y| vec2(self.halfway(), y))
    }

    /// Pair number `index` of an endless level, after one whose gap was at `last_y`. Its x is left at 0.
    /// `flipped_for` counts the pairs since gravity was turned over, and is 0 while it is not.
    pub fn generated(
        level: &Level,
        index: u32,
        last_y: f32,
        flipped_for: &mut u32,
        rng: &mut Rng,
    ) -> Self {
        let mut gate = Self {
            gap: level.gap,
            run_up: level.pipe_spacing,
            ..Self::default()
        };
        let [coins, sways, closes, blows, flips] =
            level.mix.map(|from| from > 0 && index + 1 >= from);
        let mut happens = |has_begun: bool, odds| has_begun && rng.one_in(odds);
        let has_coin = happens(coins, 3);
        if *flipped_for >= LONGEST_FLIP || happens(flips && *flipped_for == 0, 9) {
            gate.flips = true;
        } else if happens(blows, 6) {
            gate.wind = level.gravity * if rng.one_in(2) { 0.35 } else { -0.4 };
        } else if happens(sways, 4) {
            gate.sway = level.gap * if rng.one_in(2) { 0.3 } else { -0.3 };
        } else if happens(closes, 4) {
            gate.closes_by = level.gap * 0.8;
        }
        *flipped_for = if gate.flips == (*flipped_for == 0) {
            *flipped_for + 1
        } else {
            0
        };
        let (mut shift, (highest, lowest)) = (level.gap_shift, level.gap_range);
        if gate.flips || gate.wind != 0.0 || gate.sway != 0.0 {
            (gate.run_up, gate.gap, shift) = (
                gate.run_up * HAZARD_ROOM,
                gate.gap * HAZARD_GAP,
                shift / 2.0,
            );
        }
        gate.at.y = rng.between(highest.max(last_y - shift), lowest.min(last_y + shift));
        gate.coin = has_coin.then_some((last_y + gate.at.y) / 2.0);
        gate
    }
}
