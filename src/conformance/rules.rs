//! The rules are deterministic, cannot crash, and give bots nothing that a player lacks.

use super::{all_levels, by_bot, noise, played, sample_levels};
use crate::engine::rng::Rng;
use crate::games::catalogue;
use crate::level::Loader;
use crate::run::testing::classic_level;
use crate::run::{AnyRun, BotView, Budget, Pilot, Replay, Rules, Run, Setup, Skill};
use serde_json::Value;

/// The checks that need a game's own types. The catalogue holds this for each game.
pub fn typed_checks<R: Rules>() {
    a_cloned_state_continues_identically::<R>();
    a_bot_cannot_see_future_draws::<R>();
    super::frozen::retuning_moves_no_replay_and_no_key::<R>();
    every_key_is_described_and_every_number_bounded(&Loader::<R::Level>::default().schema(), "");
}

fn a_cloned_state_continues_identically<R: Rules>() {
    let setup = Setup {
        no_damage: true,
        ..Setup::seeded(4)
    };
    let mut run = Run::<R>::new(classic_level(), setup);
    for input in noise(1, 400) {
        run.step_recorded(input);
    }
    let mut clone = run.fork(None);
    for input in noise(2, 1200) {
        run.step_recorded(input);
        clone.step_recorded(input);
    }
    assert!(run.steps() > 400);
    assert_eq!(run.now(), clone.now());
}

/// Two bots are shown the same states, but in one's the generator has been swapped.
fn a_bot_cannot_see_future_draws<R: Rules>() {
    for skill in [Skill::Novice, Skill::Expert] {
        let mut run = Run::<R>::new(classic_level(), Setup::seeded(4));
        let mut bot = R::bot(skill, Rng::new(9));
        let mut other_bot = R::bot(skill, Rng::new(9));
        while run.steps() < 600 && !run.is_over() {
            let reseeded = run.fork(Some(run.steps().into()));
            let input = bot.decide(&BotView::of(&run), &mut Budget::of(u32::MAX));
            let other_input = other_bot.decide(&BotView::of(&reseeded), &mut Budget::of(u32::MAX));
            assert_eq!(input, other_input);
            run.step(input.unwrap());
        }
    }
}

fn every_key_is_described_and_every_number_bounded(schema: &Value, path: &str) {
    let kind = schema["type"].to_string();
    if kind.contains("number") || kind.contains("integer") {
        assert!(
            schema["minimum"].is_number() && schema["maximum"].is_number(),
            "{path} has no range"
        );
    }
    if let Some(properties) = schema["properties"].as_object() {
        for (key, property) in properties {
            assert!(
                property["description"].is_string(),
                "{path}/{key} has no description"
            );
            let is_required = schema["required"]
                .as_array()
                .is_some_and(|keys| keys.contains(&key.as_str().into()));
            assert!(
                is_required || property.get("default").is_some(),
                "{path}/{key} has no default"
            );
            every_key_is_described_and_every_number_bounded(property, &format!("{path}/{key}"));
        }
    }
    for inner in [&schema["items"], &schema["additionalProperties"]] {
        if inner.is_object() {
            every_key_is_described_and_every_number_bounded(inner, path);
        }
    }
}

#[test]
fn clones_continue_bots_play_fair_retuning_is_safe_and_schemas_are_whole() {
    for game in catalogue().games {
        (game.typed_checks)();
    }
}

#[test]
fn the_same_inputs_give_the_same_hash_on_the_level_in_the_replay_and_other_inputs_another() {
    let catalogue = catalogue();
    for level in all_levels() {
        let run = played(&level, Setup::seeded(3), &noise(1, 9000));
        // Under another id, it is compiled from the replay alone.
        let mut replay = Replay::of(&*run);
        replay.summary.level = "copy".into();
        let (copy, _) = catalogue.open_replay(replay.to_text().as_bytes()).unwrap();
        assert!(!copy.is_built_in);
        assert_eq!(
            played(&copy, replay.setup, &replay.inputs).hash(),
            run.hash(),
            "{}",
            level.key()
        );
        assert_ne!(
            played(&level, Setup::seeded(3), &noise(2, 9000)).hash(),
            run.hash(),
            "{}",
            level.key()
        );
    }
}

#[test]
fn random_input_never_panics_the_rules_or_the_scene() {
    for level in all_levels() {
        for seed in 0..4 {
            let mut scene = level.scene(Setup {
                no_damage: seed % 2 == 1,
                ..Setup::seeded(seed)
            });
            for input in noise(seed, 2000) {
                scene.step(input);
                let status = scene.run().status();
                assert!(
                    status.life.is_finite() && status.player.is_none_or(|at| at.is_finite()),
                    "{}",
                    level.key()
                );
            }
        }
    }
}

#[test]
fn a_run_ends_once() {
    for game in catalogue().games {
        let classic = &game.levels()[0];
        let mut run = (1..=20)
            .map(|seed| played(classic, Setup::seeded(seed), &noise(seed, 20_000)))
            .find(|run| run.is_over())
            .expect(game.id);
        let ending = run.summary();
        for input in noise(2, 100) {
            run.step_recorded(input);
        }
        assert_eq!(run.summary(), ending);
    }
}

#[test]
fn a_bot_plays_the_same_however_its_thinking_is_sliced() {
    for level in sample_levels() {
        let mut sliced = level
            .rules
            .autoplay(Setup::seeded(2), Pilot::Bot(Skill::Expert));
        while sliced.run().tick() < 400 && !sliced.run().is_over() {
            sliced.advance(&mut Budget::of(7));
        }
        assert_eq!(
            sliced.run().inputs(),
            by_bot(&level, Skill::Expert, 2, 400).run().inputs(),
            "{}",
            level.key()
        );
    }
}
