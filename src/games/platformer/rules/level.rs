//! The platformer's level file, and its checked form.

use super::hero::SUBPIXELS;
use super::map::{MOST_ROWS, Map};
use super::{EVENTS, REACH_GOAL};
use crate::engine::updater::{per_tick, ticks};
use crate::level::{EventKind, Format, Report, Subject};
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Deserialize, JsonSchema)]
pub struct File {
    /// The level, a string a row: `#` solid, `=` one-way, `H` ladder, `^` spikes, `o` fruit, `C`
    /// checkpoint, `P` start, `G` goal, `.` air.
    #[schemars(length(max = MOST_ROWS))]
    map: Vec<String>,
    /// Overrides any number of the preset.
    tuning: Tuning,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Tuning {
    /// In px/s.
    #[schemars(range(min = 1, max = 3000))]
    run_speed: f32,
    /// Downward acceleration, in px/s².
    #[schemars(range(min = 50, max = 50_000))]
    gravity: f32,
    /// The upward speed that a jump starts at, in px/s.
    #[schemars(range(min = 0, max = 5000))]
    jump_speed: f32,
    /// Speed on a ladder, in px/s.
    #[schemars(range(min = 1, max = 1000))]
    climb_speed: f32,
    /// Lives at the start. 0 is no limit.
    #[schemars(range(min = 0, max = 999))]
    lives: u32,
    /// The pause after losing a life, in seconds.
    #[schemars(range(min = 0.1, max = 10))]
    respawn_time: f32,
    /// The points for a fruit.
    #[schemars(range(min = 0, max = 100_000))]
    fruit_score: u32,
}

/// Speeds are in subpixels a tick.
pub struct Level {
    pub map: Map,
    pub run_speed: i32,
    pub gravity: i32,
    pub jump_speed: i32,
    pub climb_speed: i32,
    pub lives: Option<u32>,
    pub respawn_ticks: u32,
    pub fruit_score: u32,
}

impl Format for Level {
    const GAME: &'static str = "platformer";
    const EVENTS: &'static [EventKind] = EVENTS;
    type File = File;

    fn compile(File { map, tuning }: File, report: &mut Report) -> Option<Self> {
        let speed = |pixels_a_second: f32| (per_tick(pixels_a_second) * SUBPIXELS).round() as i32;
        Some(Self {
            map: Map::read(&map, report)?,
            run_speed: speed(tuning.run_speed),
            gravity: speed(per_tick(tuning.gravity)),
            jump_speed: speed(tuning.jump_speed),
            climb_speed: speed(tuning.climb_speed),
            lives: Some(tuning.lives).filter(|&lives| lives > 0),
            respawn_ticks: ticks(tuning.respawn_time),
            fruit_score: tuning.fruit_score,
        })
    }

    fn subjects(&self, event: &str) -> Option<Vec<Subject>> {
        let fruit = Subject {
            name: "fruit".into(),
            title: "Fruit".into(),
            supply: Some(self.map.fruit.len() as u32),
        };
        match event {
            "collect" => Some(vec![fruit]),
            "reach_goal" if self.map.goals.is_empty() => Some(Vec::new()),
            "checkpoint" if self.map.checkpoints.is_empty() => Some(Vec::new()),
            "unit_die" => Some(Vec::new()),
            _ => None,
        }
    }

    fn implied_goal(&self) -> Option<(&'static str, u32)> {
        (!self.map.goals.is_empty()).then_some((REACH_GOAL.name, 1))
    }
}
