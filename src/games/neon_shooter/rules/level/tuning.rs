//! The numbers of a preset.

use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Tuning {
    /// The ship's speed, in px/s.
    #[schemars(range(min = 10, max = 3000))]
    pub ship_speed: f32,
    /// A bullet's speed, in px/s.
    #[schemars(range(min = 60, max = 20_000))]
    pub bullet_speed: f32,
    /// The time between pairs of bullets, in seconds. Each gun upgrade adds a bullet, up to 5 at a time.
    #[schemars(range(min = 0.02, max = 10))]
    pub fire_interval: f32,
    /// Lives at the start. 0 is no limit.
    #[schemars(range(min = 0, max = 99))]
    pub lives: u32,
    /// The points between extra lives. 0 gives none.
    #[schemars(range(min = 0, max = 100_000_000))]
    pub extra_life_every: u32,
    /// The pause after losing a life, in seconds.
    #[schemars(range(min = 0.02, max = 10))]
    pub respawn_time: f32,
    /// At first, each kind of enemy spawns with a chance of one in this many each tick.
    #[schemars(range(min = 1, max = 1_000_000))]
    pub first_odds: f64,
    /// The shortest that those odds get.
    #[schemars(range(min = 1, max = 1_000_000))]
    pub last_odds: f64,
    /// How much they shorten each second.
    #[schemars(range(min = 0, max = 1000))]
    pub odds_fall: f64,
    /// The least distance from the ship to a new enemy, in px. A `ring` comes at 1.1 times this, and at least 165.
    #[schemars(range(min = 0, max = 2000))]
    pub spawn_distance: f32,
    /// How long a new enemy is still and harmless, in seconds.
    #[schemars(range(min = 0, max = 30))]
    pub warm_up_time: f32,
    /// The share of its speed that an enemy keeps each tick. A `swarm` keeps 0.975, whatever this is.
    #[schemars(range(min = 0, max = 0.99))]
    pub enemy_drag: f32,
    /// How far a black hole reaches, in px.
    #[schemars(range(min = 1, max = 4000))]
    pub black_hole_reach: f32,
    /// How hard a black hole pushes bullets, in px/s².
    #[schemars(range(min = 0, max = 50_000))]
    pub black_hole_push: f32,
    /// The highest multiplier.
    #[schemars(range(min = 1, max = 100_000))]
    pub top_multiplier: u32,
    /// How long the multiplier lasts without being raised, in seconds.
    #[schemars(range(min = 0.02, max = 600))]
    pub multiplier_time: f32,
    /// Whether the multiplier is raised by what kills leave behind, and halves when it lapses.
    pub geoms: bool,
    /// Whether the ship can fire.
    pub gun: bool,
    /// The kills between gun upgrades. 0 gives none.
    #[schemars(range(min = 0, max = 100_000))]
    pub upgrade_every: u32,
    /// Beyond this many geoms and upgrades in the arena, the oldest are lost. 0 is no limit.
    #[schemars(range(min = 0, max = 20_000))]
    pub most_pickups: u32,
    /// Bombs at the start.
    #[schemars(range(min = 0, max = 99))]
    pub bombs: u32,
    /// The points between extra bombs. 0 gives none.
    #[schemars(range(min = 0, max = 100_000_000))]
    pub extra_bomb_every: u32,
    /// Each extra life or bomb comes at this many times the score of the one before. At 1, they are evenly spaced.
    #[schemars(range(min = 1, max = 10))]
    pub extra_growth: u32,
    /// How long the ship cannot be hurt after respawning, in seconds.
    #[schemars(range(min = 0, max = 60))]
    pub shield_time: f32,
    /// The enemies that a black hole eats before it bursts. With 0 it eats none.
    #[schemars(range(min = 0, max = 1000))]
    pub black_hole_appetite: u32,
    /// How far the blast of a gate reaches, in px.
    #[schemars(range(min = 0, max = 2000))]
    pub gate_reach: f32,
    /// How many zones there are. With any, the ship fires only inside one, and enemies stay out.
    #[schemars(range(min = 0, max = 12))]
    pub zones: u32,
    /// The size of a new zone, in px. It is gone once it has shrunk to 0.3 times this.
    #[schemars(range(min = 30, max = 400))]
    pub zone_radius: f32,
    /// How long a zone takes to shrink away once it is entered, in seconds.
    #[schemars(range(min = 0.5, max = 600))]
    pub zone_time: f32,
    /// Whether the waves start again once all are cleared. Each repeat adds 0.35 times each `count`.
    pub waves_repeat: bool,
    /// Whether an enemy of a wave or a brood that finds the arena full waits for room. If not, it never comes.
    pub queue_spawns: bool,
}
