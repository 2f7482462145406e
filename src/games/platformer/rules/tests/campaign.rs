//! What is promised of every level of the campaign.

use super::*;
use crate::engine::embedded::{self, stem};
use crate::run::testing::built_in;
use crate::run::{BotView, Budget, Replay};

fn campaign() -> Vec<&'static str> {
    embedded::under("levels/platformer/")
        .iter()
        .filter(|(path, _)| !path.contains("/data/"))
        .map(|(path, _)| stem(path))
        .filter(|&id| id != "classic")
        .collect()
}

fn fresh(id: &str) -> Run<Platformer> {
    Run::new(built_in(id), Setup::seeded(1))
}

/// The stored win if that still wins, or else the expert's run.
fn best_run(id: &str) -> Run<Platformer> {
    let mut run = fresh(id);
    if let Ok(stored) = std::fs::read(format!("tests/wins/platformer/{id}.replay")) {
        for input in Replay::parse(&stored).unwrap().inputs {
            run.step_recorded(input);
        }
    }
    if run.outcome() != Outcome::Won {
        let mut expert = Platformer::bot(Skill::Expert, Rng::new(1));
        run = fresh(id);
        while !run.is_over() && !expert.has_given_up() {
            let input = expert.decide(&BotView::of(&run), &mut Budget::of(u32::MAX));
            run.step(input.unwrap());
        }
    }
    run
}

#[test]
fn one_run_with_inputs_4_ticks_apart_takes_all_the_fruit_within_par() {
    assert!(campaign().len() >= 24);
    for id in campaign() {
        let run = best_run(id);
        assert_eq!(run.outcome(), Outcome::Won, "{id}");
        assert_eq!(
            run.state().fruit_count as usize,
            run.level().map.fruit.len(),
            "{id}"
        );
        assert!(
            run.level()
                .par_time
                .is_none_or(|par| run.tick() <= ticks(par)),
            "{id}"
        );
        assert!(
            run.inputs()
                .chunks(4)
                .all(|beat| beat.iter().all(|input| *input == beat[0])),
            "{id}"
        );
    }
}

#[test]
fn no_level_is_won_by_only_holding_right() {
    for id in campaign() {
        let mut run = fresh(id);
        run.hold(RIGHT, 10_000);
        assert_ne!(run.outcome(), Outcome::Won, "{id}");
    }
}
