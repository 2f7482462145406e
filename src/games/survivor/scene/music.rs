//! Each land has its tune, and a boss has another.

use crate::audio::MusicCue;
use crate::games::survivor::rules::{Level, Survivor};
use crate::level::LevelFormat;
use crate::run::{AnyRun, Run};

const LOW_HEALTH: f32 = 0.4;
const HORDE: usize = 120;

pub fn cue(run: &Run<Survivor>) -> MusicCue {
    let level = run.level();
    let enemies = &run.state().enemies;
    let has_boss = enemies
        .iter()
        .any(|enemy| level.enemies[usize::from(enemy.kind)].boss);
    let tune = if has_boss {
        MusicCue::BOSS
    } else {
        level.scenery.name()
    };
    let is_in_danger = run.status().life < LOW_HEALTH || enemies.len() >= HORDE;
    MusicCue::new(Level::GAME, tune).intense(is_in_danger)
}
