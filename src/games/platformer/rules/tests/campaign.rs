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
    assert!(campaign().len() >= 47);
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

/// Each try is five minutes long, with a rhythm of its own.
#[test]
fn no_level_after_the_second_is_won_by_holding_right_and_jumping_at_random() {
    let mut won = campaign();
    won.retain(|id| !id.starts_with("1-") && !id.starts_with("2-"));
    won.retain(|id| (1..=10).any(|seed| hops_to_a_win(id, seed)));
    assert_eq!(won, Vec::<&str>::new());
}

fn hops_to_a_win(id: &str, seed: u64) -> bool {
    let mut rng = Rng::new(seed);
    let mut run = fresh(id);
    let longest = 6 * seed as u32;
    let mut jump = false;
    while !run.is_over() && run.tick() < ticks(300.0) {
        jump = !jump;
        for _ in 0..=rng.below(longest) {
            run.step(Input { jump, ..RIGHT });
        }
    }
    run.outcome() == Outcome::Won
}

/// `scripts/record` stores them.
#[test]
fn every_secret_has_a_recorded_route_that_goes_on_to_win_with_no_life_lost() {
    let mut hiding = campaign();
    hiding.retain(|id| !fresh(id).level().map.secrets.is_empty());
    assert_eq!(hiding.len(), 12);
    for id in hiding {
        let path = format!("tests/secrets/platformer/{id}.replay");
        let route = Replay::parse(&std::fs::read(&path).expect(&path)).unwrap();
        let mut run = fresh(id);
        for input in route.inputs {
            run.step_recorded(input);
        }
        assert!(run.has_found_secret(), "{id}");
        assert_eq!(run.outcome(), Outcome::Won, "{id}");
        assert_eq!(run.state().deaths, 0, "{id}");
    }
}

#[test]
fn every_level_has_a_landmark_and_every_landmark_has_its_picture() {
    for id in campaign() {
        let run = fresh(id);
        let landmark = run.level().scenery.landmarks.first().expect(id);
        let path = format!(
            "assets/art/platformer/landmarks/{}/picture.svg",
            landmark.picture
        );
        assert!(embedded::get(&path).is_some(), "{id}");
    }
}
