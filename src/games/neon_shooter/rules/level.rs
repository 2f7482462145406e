//! NeonShooter's level file, and its checked form.

use super::EVENTS;
use crate::engine::math::{Rect, vec2};
use crate::level::{EventKind, Format, Report, Subject};
use schemars::JsonSchema;
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Deserialize, JsonSchema)]
pub struct File {
    /// The walled space to fight in.
    arena: Arena,
    /// Defines or overrides kinds of enemy, by name.
    #[schemars(extend("maxProperties" = 100))]
    enemies: BTreeMap<String, EnemyKind>,
    /// Overrides any number of the preset.
    tuning: Tuning,
}

#[derive(Deserialize, JsonSchema)]
struct Arena {
    /// In px.
    #[schemars(range(min = 100, max = 4000))]
    width: f32,
    /// In px.
    #[schemars(range(min = 100, max = 4000))]
    height: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Behaviour {
    /// Accelerates toward the ship.
    Seek,
    /// Drifts.
    Wander,
    /// Stands still, pulls the ship and enemies, and pushes bullets away.
    BlackHole,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct EnemyKind {
    #[serde(skip)]
    pub name: String,
    /// How it moves, and how it looks.
    pub behaviour: Behaviour,
    /// How hard it moves, or how hard a black hole pulls at its centre, in px/s².
    #[schemars(range(min = 0, max = 50_000))]
    pub acceleration: f32,
    /// The bullets that kill it.
    #[schemars(range(min = 1, max = 10_000))]
    pub health: u32,
    /// The points for a kill, before the multiplier.
    #[schemars(range(min = 0, max = 100_000))]
    pub score: u32,
    /// The size of its hitbox, in px.
    #[schemars(range(min = 4, max = 48))]
    pub radius: f32,
    /// It spawns with a chance of one in this many each tick. If left out, the odds shorten with time.
    #[schemars(range(min = 1, max = 1_000_000))]
    pub odds: Option<u32>,
    /// The most that spawn at a time. 0 keeps it out of the level.
    #[schemars(range(min = 0, max = 1000))]
    pub most: u32,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Tuning {
    /// The ship's speed, in px/s.
    #[schemars(range(min = 10, max = 3000))]
    pub ship_speed: f32,
    /// A bullet's speed, in px/s.
    #[schemars(range(min = 60, max = 20_000))]
    pub bullet_speed: f32,
    /// The time between pairs of bullets, in seconds.
    #[schemars(range(min = 0.02, max = 10))]
    pub fire_interval: f32,
    /// Lives at the start.
    #[schemars(range(min = 1, max = 99))]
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
    /// The least distance from the ship to a new enemy, in px.
    #[schemars(range(min = 0, max = 2000))]
    pub spawn_distance: f32,
    /// How long a new enemy is still and harmless, in seconds.
    #[schemars(range(min = 0, max = 30))]
    pub warm_up_time: f32,
    /// The share of its speed that an enemy keeps each tick.
    #[schemars(range(min = 0, max = 0.99))]
    pub enemy_drag: f32,
    /// How far a black hole reaches, in px.
    #[schemars(range(min = 1, max = 4000))]
    pub black_hole_reach: f32,
    /// How hard a black hole pushes bullets, in px/s².
    #[schemars(range(min = 0, max = 50_000))]
    pub black_hole_push: f32,
    /// The highest multiplier.
    #[schemars(range(min = 1, max = 1000))]
    pub top_multiplier: u32,
    /// How long the multiplier lasts without a kill, in seconds.
    #[schemars(range(min = 0.02, max = 600))]
    pub multiplier_time: f32,
}

pub struct Level {
    pub arena: Rect,
    pub enemies: Vec<EnemyKind>,
    pub tuning: Tuning,
}

impl Format for Level {
    const GAME: &'static str = "neon-shooter";
    const EVENTS: &'static [EventKind] = EVENTS;
    type File = File;

    fn compile(File { arena, enemies, tuning }: File, report: &mut Report) -> Option<Self> {
        let arena = Rect::sized(vec2(arena.width, arena.height));
        // Spawning draws places until one is far enough, so a fair share of the arena must be.
        if super::spawner::spawn_area(arena).size().length() / 2.0 < tuning.spawn_distance * 1.1 {
            let cause =
                format!("the arena is too small to spawn enemies {} px from the ship", tuning.spawn_distance);
            report.error("arena", cause, "make it larger, or lower `spawnDistance` in `tuning`");
        }
        let enemies = enemies.into_iter().map(|(name, kind)| EnemyKind { name, ..kind }).collect();
        Some(Self { arena, enemies, tuning })
    }

    fn subjects(&self, event: &str) -> Option<Vec<Subject>> {
        let subject = |kind: &EnemyKind| Subject {
            name: kind.name.clone(),
            title: kind.name.replace('-', " "),
            supply: (kind.most == 0).then_some(0),
        };
        match event {
            "spawn" | "unit_die" => Some(self.enemies.iter().map(subject).collect()),
            "bomb" => Some(Vec::new()),
            _ => None,
        }
    }
}
