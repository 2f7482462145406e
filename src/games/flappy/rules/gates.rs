//! Gates: each is a pair of pipes, with any coin, wind or flip before it. Endless levels generate them.

use super::{BIRD_X, Level};
use crate::engine::math::{Rect, TAU, Vec2, rect, sin, vec2};
use crate::engine::rng::Rng;

const SWAY_TICKS: f32 = 190.0;
/// How far from the bird a closing pair starts to close, and how far it is when it has closed.
const CLOSING_STARTS_AT: f32 = 420.0;
const CLOSING_ENDS_AT: f32 = 50.0;
/// A generated pair with a twist has its run-up and its gap multiplied by these.
const TWIST_ROOM: f32 = 1.45;
const TWIST_GAP: f32 = 1.12;
/// And one with a hazard before it has its run-up multiplied by this.
const HAZARD_ROOM: f32 = 2.1;
/// How far a generated coin lies from the hazard beside it.
const COIN_BESIDE_HAZARD: f32 = 100.0;
/// Gravity turns back after this many generated pairs.
const MAX_FLIPPED_PAIRS: u32 = 4;
const WARM_UP_PAIRS: u32 = 30;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gate {
    /// The middle of the gap as the bird passes it.
    pub at: Vec2,
    pub gap: f32,
    /// The distance from the previous pair. Wind blows over all of it, and a coin or a flip is
    /// halfway.
    pub run_up: f32,
    /// How far the gap swings up and down.
    pub sway: f32,
    /// How much wider the gap is before it closes.
    pub closes_by: f32,
    /// The wind's downward acceleration, in pixels a tick².
    pub wind: f32,
    /// Whether gravity flips halfway to this pair. It is cleared once that has happened.
    pub flips: bool,
    /// The y of the coin before this pair. It is cleared once the coin is taken.
    pub coin: Option<f32>,
    /// In a generated pair, whether its biome's hazard is halfway to it.
    pub has_hazard: bool,
    /// Whether the bird is past its middle, and past all of it.
    pub passed: bool,
    pub cleared: bool,
    pub grazed: bool,
}

impl Gate {
    /// The top and the bottom of the gap, as they were when the pair was `lag` pixels further
    /// right.
    pub fn opening(&self, level: &Level, lag: f32) -> [f32; 2] {
        let ahead = self.at.x + lag - BIRD_X;
        let swing = if self.sway == 0.0 {
            0.0
        } else {
            self.sway * sin(ahead / level.scroll_speed / SWAY_TICKS * TAU)
        };
        let closing_distance = CLOSING_STARTS_AT - CLOSING_ENDS_AT;
        let still_open = ((ahead - CLOSING_ENDS_AT) / closing_distance).clamp(0.0, 1.0);
        let middle = self.at.y + swing;
        let gap = self.gap + self.closes_by * still_open;
        [middle - 0.5 * gap, middle + 0.5 * gap]
    }

    /// The upper pipe and the lower.
    pub fn pipes(&self, level: &Level) -> [Rect; 2] {
        let left = self.at.x - level.pipe_width / 2.0;
        let [top, bottom] = self.opening(level, 0.0);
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
        let has_coin = has_begun(level.mix.coins_from, index) && rng.one_in(3);
        gate.add_twist(level, index, *flipped_for, rng);

        let was_flipped = *flipped_for > 0;
        let is_flipped = was_flipped != gate.flips;
        if is_flipped {
            *flipped_for += 1;
        } else {
            *flipped_for = 0;
        }

        let mut max_shift = level.gap_shift;
        if gate.flips || gate.wind != 0.0 || gate.sway != 0.0 {
            gate.run_up *= TWIST_ROOM;
            gate.gap *= TWIST_GAP;
            max_shift /= 2.0;
        } else if gate.has_hazard {
            gate.run_up *= HAZARD_ROOM;
        }
        let pairs_to_go = WARM_UP_PAIRS.saturating_sub(index);
        gate.gap += level.warm_up * pairs_to_go as f32 / WARM_UP_PAIRS as f32;
        let min_y = level.min_gap_y.max(last_y - max_shift);
        let max_y = level.max_gap_y.min(last_y + max_shift);
        gate.at.y = rng.between(min_y, max_y);
        if has_coin {
            let mut coin_y = (last_y + gate.at.y) / 2.0;
            if gate.has_hazard {
                coin_y += COIN_BESIDE_HAZARD.copysign(level.ground_y / 2.0 - coin_y);
            }
            gate.coin = Some(coin_y);
        }
        gate
    }

    /// Rolls for at most one twist. Replays depend on the order of the rolls.
    fn add_twist(&mut self, level: &Level, index: u32, flipped_for: u32, rng: &mut Rng) {
        let mix = &level.mix;
        let must_flip_back = flipped_for >= MAX_FLIPPED_PAIRS;
        let may_flip = flipped_for == 0 && has_begun(mix.flip_from, index);
        if must_flip_back || (may_flip && rng.one_in(9)) {
            self.flips = true;
        } else if index > 0 && has_begun(mix.hazards_from, index) && rng.one_in(4) {
            self.has_hazard = true;
        } else if has_begun(mix.wind_from, index) && rng.one_in(6) {
            let fraction_of_gravity = if rng.one_in(2) { 0.35 } else { -0.4 };
            self.wind = level.gravity * fraction_of_gravity;
        } else if has_begun(mix.sway_from, index) && rng.one_in(4) {
            let fraction_of_gap = if rng.one_in(2) { 0.3 } else { -0.3 };
            self.sway = level.gap * fraction_of_gap;
        } else if has_begun(mix.close_from, index) && rng.one_in(4) {
            self.closes_by = level.gap * 0.8;
        }
    }
}

/// `first_pair` counts from 1, with 0 for never. `index` counts from 0.
fn has_begun(first_pair: u32, index: u32) -> bool {
    first_pair > 0 && index + 1 >= first_pair
}
