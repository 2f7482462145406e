//! What every game in the catalogue must do. A new game or level is covered by being there.

mod content;
mod drawing;
mod frozen;
mod mutations;
mod removals;
mod replays;
mod rules;
mod sessions;

pub use rules::typed_checks;

use crate::catalogue::Level;
use crate::engine::rng::Rng;
use crate::games::catalogue;
use crate::run::{AnyRun, Autoplay, Pilot, RecordedInput, Setup, Skill};

fn all_levels() -> Vec<Level> {
    catalogue()
        .games
        .iter()
        .flat_map(|game| game.levels().to_vec())
        .collect()
}

/// Of each game, `classic` and the last level, which uses the most of the full game.
fn sample_levels() -> Vec<Level> {
    let ends =
        |levels: &[Level]| [levels.first(), levels[1..].last()].map(Option::<&Level>::cloned);
    catalogue()
        .games
        .iter()
        .flat_map(|game| ends(game.levels()))
        .flatten()
        .collect()
}

/// Any bytes at all, each held for a few steps.
fn noise(seed: u64, steps: usize) -> Vec<RecordedInput> {
    let mut rng = Rng::new(seed);
    let bursts = std::iter::repeat_with(|| {
        vec![(rng.bits() as u32).to_le_bytes(); 1 + rng.below(12) as usize]
    });
    bursts.flatten().take(steps).collect()
}

fn played(level: &Level, setup: Setup, inputs: &[RecordedInput]) -> Box<dyn AnyRun> {
    let mut run = level.rules.start(setup);
    inputs.iter().for_each(|&input| run.step_recorded(input));
    run
}

fn by_bot(level: &Level, skill: Skill, seed: u64, ticks: u32) -> Box<dyn Autoplay> {
    let mut autoplay = level.rules.autoplay(Setup::seeded(seed), Pilot::Bot(skill));
    autoplay.play_until(ticks);
    autoplay
}

/// The name and content of each replay in a folder.
fn stored_replays(folder: &str) -> Vec<(String, Vec<u8>)> {
    let paths = std::fs::read_dir(folder)
        .unwrap()
        .map(|file| file.unwrap().path());
    let replays = paths.filter(|path| {
        path.extension()
            .is_some_and(|extension| extension == "replay")
    });
    replays
        .map(|path| (path.display().to_string(), std::fs::read(&path).unwrap()))
        .collect()
}
