//! An endless flight's tune follows its sky, and a course's goes by how hard it is.

use crate::audio::MusicCue;
use crate::games::flappy::rules::{Flappy, Level};
use crate::level::LevelFormat;
use crate::run::Run;

/// The scores at which the sky is at dusk and in deep night.
const DUSK: u32 = 16;
const NIGHT: u32 = 32;
/// This many pairs in a row bring the layer in.
const STREAK: u32 = 8;

pub fn cue(run: &Run<Flappy>) -> MusicCue {
    let course = &run.level().course;
    let state = run.state();
    let endless_score = if course.is_empty() { state.score } else { 0 };
    let has_weather = course.iter().any(|gate| gate.flips || gate.wind != 0.0);
    let has_moving_pipes = course
        .iter()
        .any(|gate| gate.sway != 0.0 || gate.closes_by != 0.0);
    let tune = if has_weather || endless_score >= NIGHT {
        "night"
    } else if has_moving_pipes || endless_score >= DUSK {
        "dusk"
    } else {
        "day"
    };
    MusicCue::new(Level::GAME, tune).intense(state.alive && state.score >= STREAK)
}
