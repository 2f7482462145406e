//! Each world has its tune, and a boss or a chase has another.

use crate::audio::MusicCue;
use crate::games::platformer::rules::{Level, Platformer, World};
use crate::level::LevelFormat;
use crate::run::Run;

/// An enemy or a trap that is this near brings the layer in.
const DANGER_DISTANCE: f32 = 90.0;

pub fn cue(run: &Run<Platformer>) -> MusicCue {
    let level = run.level();
    let state = run.state();
    let is_hunted = level.chase.is_some() || state.boss.is_some();
    let tune = match level.world {
        _ if is_hunted => MusicCue::BOSS,
        World::Orchard => "orchard",
        World::Caves => "caves",
        World::Tower => "tower",
        World::Skies => "skies",
    };
    let surroundings = state.hero.hitbox().grown(DANGER_DISTANCE, DANGER_DISTANCE);
    let mut things = level.things.iter();
    let is_in_danger = things
        .any(|thing| state.is_in_play(level, thing) && thing.hurts(surroundings, state.clock));
    MusicCue::new(Level::GAME, tune).intense(is_in_danger)
}
