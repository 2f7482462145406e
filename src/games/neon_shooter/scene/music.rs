//! The tune goes by the kind of level, and a boss has its own.

use crate::audio::MusicCue;
use crate::games::neon_shooter::rules::{Behaviour, Level, NeonShooter};
use crate::level::{LevelFormat, SECOND};
use crate::run::{AnyRun, Run};

const HIGH_MULTIPLIER: u32 = 15;
const SWARM: usize = 50;

pub fn cue(run: &Run<NeonShooter>) -> MusicCue {
    let level = run.level();
    let state = run.state();
    let goals = &run.info().goals;
    let mut conditions = goals.win.iter().chain(&goals.lose);
    let is_timed = conditions.any(|goal| goal.kind.name == SECOND.name);
    let mut enemies = state.enemies.iter();
    let tune = if enemies.any(|enemy| enemy.behaviour(level) == Behaviour::Boss) {
        MusicCue::BOSS
    } else if !level.tuning.gun || level.tuning.zones > 0 {
        "drift"
    } else if is_timed || level.tuning.waves_repeat {
        "rush"
    } else {
        "grid"
    };
    let is_on_a_roll = state
        .teams
        .iter()
        .any(|team| team.multiplier >= HIGH_MULTIPLIER);
    let is_intense = is_on_a_roll || state.enemies.len() >= SWARM;
    MusicCue::new(Level::GAME, tune).intense(is_intense)
}
