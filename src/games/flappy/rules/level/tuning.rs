//! The numbers that make the feel, in the designer's units.

use schemars::JsonSchema;
use serde::Deserialize;

/// Seconds between taps, at the fastest that generated pipes may ask for.
const QUICKEST_FLAPS: f32 = 0.15;

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Tuning {
    /// Downward acceleration, in px/s². Random wind adds 0.35 times this, or takes off 0.4 times.
    #[schemars(range(min = 1, max = 20_000))]
    pub gravity: f32,
    /// The upward speed that a flap sets, in px/s.
    #[schemars(range(min = 1, max = 3000))]
    pub flap_speed: f32,
    /// How fast the pipes approach, in px/s.
    #[schemars(range(min = 10, max = 2000))]
    pub scroll_speed: f32,
    /// The height of a pair's opening, in px. A random pair has 1.12 times this with sway, wind or a flip,
    /// sways by 0.3 times, and closes from 1.8 times.
    #[schemars(range(min = 1, max = 540))]
    pub gap: f32,
    /// How much wider than `gap` the first random pair is, in px. That shrinks to nothing by the 31st.
    #[schemars(range(min = 0, max = 200))]
    pub warm_up: f32,
    /// The least distance from a gap to the top and to the ground, in px.
    #[schemars(range(min = 0, max = 250))]
    pub gap_margin: f32,
    /// The most that a gap lies above or below the one before, in px. It is halved for a pair with sway,
    /// wind or a flip.
    #[schemars(range(min = 0, max = 540))]
    pub gap_shift: f32,
    /// The time from one pair to the next, in seconds. It is 1.45 times this before a random pair with
    /// sway, wind or a flip.
    #[schemars(range(min = 0.1, max = 30))]
    pub pipe_interval: f32,
    /// The time from the first flap to the first pair, in seconds.
    #[schemars(range(min = 0.5, max = 30))]
    pub first_pipe_after: f32,
    /// The width of a pipe, in px.
    #[schemars(range(min = 10, max = 300))]
    pub pipe_width: f32,
    /// The width of the bird's hitbox, in px.
    #[schemars(range(min = 4, max = 120))]
    pub bird_width: f32,
    /// The height of the bird's hitbox, in px.
    #[schemars(range(min = 4, max = 120))]
    pub bird_height: f32,
    /// Where the ground begins, in px from the top.
    #[schemars(range(min = 200, max = 540))]
    pub ground_y: f32,
    /// The pair from which an endless level mixes in coins. 0 is never.
    #[schemars(range(min = 0, max = 100_000))]
    pub coins_from: u32,
    /// The pair from which an endless level mixes in moving pipes. 0 is never.
    #[schemars(range(min = 0, max = 100_000))]
    pub sway_from: u32,
    /// The pair from which an endless level mixes in closing pipes. 0 is never.
    #[schemars(range(min = 0, max = 100_000))]
    pub close_from: u32,
    /// The pair from which an endless level mixes in wind. 0 is never.
    #[schemars(range(min = 0, max = 100_000))]
    pub wind_from: u32,
    /// The pair from which an endless level mixes in gravity flips. 0 is never.
    #[schemars(range(min = 0, max = 100_000))]
    pub flip_from: u32,
    /// The pair from which an endless level mixes in its biome's hazard. 0 is never.
    #[schemars(range(min = 0, max = 100_000))]
    pub hazards_from: u32,
    /// After how many pairs the flight enters the next biome. 0 is never.
    #[schemars(range(min = 0, max = 100_000))]
    pub biome_every: u32,
    /// Passing a pipe closer than this is a near miss, in px.
    #[schemars(range(min = 0, max = 100))]
    pub near_miss: f32,
    /// Near misses in a row score 1, 2, 3 and so on, up to this many points each. 0 is no combo.
    #[schemars(range(min = 0, max = 100))]
    pub combo_limit: u32,
}

impl Tuning {
    /// The furthest that the bird can surely climb or drop between two pairs.
    pub fn reach(&self) -> f32 {
        let seconds =
            (self.pipe_interval - (self.pipe_width + self.bird_width) / self.scroll_speed).max(0.0);
        let climb_speed = self.flap_speed - self.gravity * QUICKEST_FLAPS / 2.0;
        (climb_speed * seconds)
            .min(self.gravity * seconds * seconds * 0.4)
            .max(0.0)
    }

    /// The least that the bird must rise and fall while it is inside a pair.
    pub fn least_arc(&self) -> f32 {
        let seconds = (self.pipe_width + self.bird_width) / self.scroll_speed;
        (self.flap_speed * self.flap_speed / (2.0 * self.gravity))
            .min(self.gravity * seconds * seconds / 8.0)
    }
}
