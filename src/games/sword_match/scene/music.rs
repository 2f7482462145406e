//! Each painting has its tune, and a boss has another.

use crate::audio::MusicCue;
use crate::games::sword_match::rules::{Level, SwordMatch, allowance};
use crate::level::LevelFormat;
use crate::run::{AnyRun, Run};

const FEW_MOVES: u32 = 5;
const LOW_LIFE: f32 = 0.3;
const LONG_CASCADE: u32 = 3;

pub fn cue(run: &Run<SwordMatch>) -> MusicCue {
    let level = run.level();
    let state = run.state();
    let has_boss = state.living().any(|unit| unit.cells(level).count() > 1);
    let tune = if has_boss {
        MusicCue::BOSS
    } else {
        state.scenery(level).folder().unwrap_or("grove")
    };
    let is_short_of_moves = allowance(&run.info().goals).is_some_and(|index| {
        let (limit, used) = run.limits()[index];
        limit.target - used <= FEW_MOVES
    });
    let is_in_danger = is_short_of_moves || run.status().life <= LOW_LIFE;
    MusicCue::new(Level::GAME, tune).intense(is_in_danger || state.cascade >= LONG_CASCADE)
}
