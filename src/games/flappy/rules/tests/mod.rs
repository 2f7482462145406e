//! Tests of Flappy Bird's rules, and what they share.

mod birds;
mod classic;
mod courses;
mod leeway;

use super::*;
use crate::engine::embedded::{self, stem};
use crate::level::Checked;
use crate::run::testing::{assert_near, built_in, complaints, level, start, times};
use crate::run::{AnyRun, BotView, Budget, Replay, Run};
use serde_json::{Value, json};
use std::sync::Arc;

const FLAPPING: Input = Input { flap: true };
const BIRDS: [&str; 5] = ["bird", "robin", "puffin", "owl", "phoenix"];

fn setup_of(bird: &str, seed: u64) -> Setup {
    Setup {
        loadout: [(bird.to_owned(), 1)].into(),
        ..Setup::seeded(seed)
    }
}

fn courses() -> Vec<&'static str> {
    let files = embedded::under("levels/flappy/").iter();
    let ids = files.map(|file| stem(file.0));
    ids.filter(|id| id.starts_with(char::is_numeric)).collect()
}

fn by_expert(level: Arc<Checked<Level>>, setup: Setup, pipes: u32) -> Run<Flappy> {
    let mut run = Run::<Flappy>::new(level, setup);
    let mut expert = Flappy::bot(Skill::Expert, Rng::new(0));
    while !run.is_over() && run.state().pairs < pipes {
        let input = expert.decide(&BotView::of(&run), &mut Budget::of(u32::MAX));
        run.step(input.unwrap());
    }
    run
}
