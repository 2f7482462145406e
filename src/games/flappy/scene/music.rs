//! Each biome has its tune, and a giant has another. The town's follows its sky, or how hard a course is.

use crate::audio::MusicCue;
use crate::games::flappy::rules::{Biome, Flappy, Level};
use crate::level::LevelFormat;
use crate::run::Run;

/// The pairs after which the town's sky is at dusk and in deep night.
const DUSK: u32 = 16;
const NIGHT: u32 = 32;
/// This many pairs, or near misses in a row, bring the layer in.
const STREAK: u32 = 8;
const COMBO: u32 = 2;

pub fn cue(run: &Run<Flappy>) -> MusicCue {
    let level = run.level();
    let state = run.state();
    let has_giant = level.giant.centre(state.ticks_flown as f32).is_some();
    let tune = match level.biome_at(state.pairs) {
        _ if has_giant => MusicCue::BOSS,
        Biome::Town => town_tune(run),
        Biome::Coast => "coast",
        Biome::Peaks => "peaks",
        Biome::Embers => "embers",
    };
    let is_in_flow = state.pairs >= STREAK || state.combo >= COMBO;
    MusicCue::new(Level::GAME, tune).intense(state.alive && is_in_flow)
}

fn town_tune(run: &Run<Flappy>) -> &'static str {
    let course = &run.level().course;
    let endless_pairs = if course.is_empty() {
        run.state().pairs
    } else {
        0
    };
    let has_weather = course.iter().any(|gate| gate.flips || gate.wind != 0.0);
    let has_moving_pipes = course
        .iter()
        .any(|gate| gate.sway != 0.0 || gate.closes_by != 0.0);
    if has_weather || endless_pairs >= NIGHT {
        "night"
    } else if has_moving_pipes || endless_pairs >= DUSK {
        "dusk"
    } else {
        "day"
    }
}
