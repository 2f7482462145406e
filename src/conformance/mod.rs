//! Tests that every game and level in the catalogue must pass. New ones are covered automatically.

mod content;
mod drawing;
mod frozen;
mod mutations;
mod removals;
mod replays;
mod rules;
mod sessions;
mod teams;
mod unlocks;

pub use rules::typed_checks;

use crate::catalogue::Level;
use crate::engine::rng::Rng;
use crate::engine::updater::TICKS_PER_SECOND;
use crate::games::catalogue;
use crate::profile::is_on_the_road;
use crate::run::{AnyRun, Autoplay, Pilot, Replay, Setup, Skill, StepInput};

const TICKS_PER_MINUTE: u32 = 60 * TICKS_PER_SECOND;

fn all_levels() -> Vec<Level> {
    catalogue()
        .games
        .iter()
        .flat_map(|game| game.levels().to_vec())
        .collect()
}

/// Two levels of each game: `classic`, and the last, which uses the most features.
fn sample_levels() -> Vec<Level> {
    let mut samples = Vec::new();
    for game in catalogue().games {
        let (classic, rest) = game.levels().split_first().unwrap();
        samples.push(classic.clone());
        // A B-side is over too soon.
        let is_long = |level: &&Level| is_on_the_road(level) || level.info().goals.is_endless();
        if let Some(last) = rest.iter().rfind(is_long) {
            samples.push(last.clone());
        }
    }
    samples
}

/// Random inputs, each held for a few steps.
fn noise(seed: u64, steps: usize) -> Vec<StepInput> {
    let mut rng = Rng::new(seed);
    let mut inputs = Vec::new();
    while inputs.len() < steps {
        let input = StepInput::solo((rng.bits() as u32).to_le_bytes());
        let held_steps = 1 + rng.below(12) as usize;
        inputs.extend(std::iter::repeat_n(input, held_steps));
    }
    inputs.truncate(steps);
    inputs
}

/// Going back, straying by `detour`, going back again and giving the same inputs must give the same replay.
fn assert_rewinds(level: &Level, setup: &Setup, original: &dyn AnyRun, detour: &[StepInput]) {
    let inputs = original.inputs();
    let mut run = played(level, setup.clone(), inputs);
    for back in [1, 29, 600, inputs.len() / 2, inputs.len()] {
        let step = inputs.len().saturating_sub(back);
        run.back_to(step as u32);
        for &input in detour {
            run.step_recorded(input);
        }
        run.back_to(step as u32);
        for &input in &inputs[step..] {
            run.step_recorded(input);
        }
        assert_eq!(
            Replay::of(&*run),
            Replay::of(original),
            "{} for {}",
            level.key(),
            setup.players
        );
    }
}

fn played(level: &Level, setup: Setup, inputs: &[StepInput]) -> Box<dyn AnyRun> {
    let mut run = level.rules.start(setup);
    for &input in inputs {
        run.step_recorded(input);
    }
    run
}

fn by_bot(level: &Level, skill: Skill, seed: u64, ticks: u32) -> Autoplay {
    let mut autoplay = level.rules.autoplay(Setup::seeded(seed), Pilot::Bot(skill));
    autoplay.play_until(ticks);
    autoplay
}

/// The name and content of each replay in a folder.
fn stored_replays(folder: &str) -> Vec<(String, Vec<u8>)> {
    let mut replays = Vec::new();
    for file in std::fs::read_dir(folder).unwrap() {
        let path = file.unwrap().path();
        if path
            .extension()
            .is_some_and(|extension| extension == "replay")
        {
            replays.push((path.display().to_string(), std::fs::read(&path).unwrap()));
        }
    }
    replays
}
