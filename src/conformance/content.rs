//! Checks the built-in content: levels, their wins, demos, achievements and sounds.

use super::{TICKS_PER_MINUTE, all_levels, by_bot, played, stored_replays};
use crate::audio::synth;
use crate::game::achievements::{self, Tracker};
use crate::game::shop::Shop;
use crate::games::catalogue;
use crate::run::{Outcome, Replay, Setup, Skill};
use serde_json::{Value, json};

#[test]
fn the_built_in_levels_have_no_problems_and_classic_comes_first() {
    for game in catalogue().games {
        let problems: Vec<String> = game.problems().iter().map(ToString::to_string).collect();
        assert!(problems.is_empty(), "{problems:?}");
        assert_eq!(game.level_count(), game.levels().len());
        assert_eq!(game.levels()[0].info().id, "classic");
    }
}

#[test]
fn every_stored_win_gives_its_own_summary_and_hashes_on_its_own_level() {
    let catalogue = catalogue();
    for game in &catalogue.games {
        let wins = stored_replays(&format!("tests/wins/{}", game.id));
        assert!(!wins.is_empty(), "{}", game.id);
        for (name, bytes) in wins {
            let (level, replay) = catalogue.open_replay(&bytes).expect(&name);
            let run = played(&level, replay.setup.clone(), &replay.inputs);
            let stored: Value = serde_json::from_slice(&bytes).unwrap();
            let hashes: String = run
                .hashes()
                .iter()
                .map(|hash| format!("{hash:08x}"))
                .collect();
            assert_eq!(json!(run.summary()), stored["summary"], "{name}");
            assert_eq!(stored["hashes"], hashes, "{name}");
            assert_eq!(replay.check(&*run), Ok(()), "{name}");
            assert_eq!(run.outcome(), Outcome::Won, "{name}");
        }
    }
}

/// The stored inputs are tried on the level as it is now. `scripts/record` stores them again.
#[test]
fn every_level_with_a_goal_can_be_won() {
    for level in all_levels()
        .iter()
        .filter(|level| !level.info().goals.is_endless())
    {
        let stored = std::fs::read(format!("tests/wins/{}.replay", level.key())).ok();
        let stored = stored.map(|bytes| Replay::parse(&bytes).unwrap());
        let still_wins = stored.is_some_and(|win| {
            let setup = Setup {
                revision: None,
                ..win.setup
            };
            played(level, setup, &win.inputs).outcome() == Outcome::Won
        });
        let expert_wins = |seed| {
            by_bot(level, Skill::Expert, seed, 20 * TICKS_PER_MINUTE)
                .run()
                .outcome()
                == Outcome::Won
        };
        assert!(
            still_wins || (1..=20).any(expert_wins),
            "no win was found for {}",
            level.key()
        );
    }
}

/// The stored inputs are tried on the level as it is now.
#[test]
fn every_tier_of_every_level_with_a_goal_has_a_win() {
    let mut count = 0;
    for level in all_levels() {
        let Some(tiers) = &level.options.tiers else {
            continue;
        };
        if level.info().goals.is_endless() {
            continue;
        }
        for tier in 1..=level.options.top_tier() {
            let path = format!("tests/tiers/{}-{}-{tier}.replay", level.key(), tiers.key);
            let win = Replay::parse(&std::fs::read(&path).expect(&path)).unwrap();
            assert_eq!(win.setup.loadout[tiers.key], tier);
            let run = played(&level, win.setup, &win.inputs);
            assert_eq!(run.outcome(), Outcome::Won, "{path}");
            count += 1;
        }
    }
    assert!(count >= 30);
}

#[test]
fn every_cabinet_has_a_demo_that_verifies() {
    let catalogue = catalogue();
    for game in &catalogue.games {
        let (level, replay) = catalogue.demo(game).expect(game.id);
        assert!(replay.verify(&*level.rules).unwrap().ticks > 600);
    }
}

#[test]
fn every_game_has_five_achievements_about_real_things_and_its_expert_earns_one() {
    for game in catalogue().games {
        let all = achievements::of(game.id);
        assert!(all.len() >= 5, "{}", game.id);
        for achievement in all {
            let mut counted = game.events.iter().filter(|kind| kind.is_counted());
            assert!(
                achievement
                    .event
                    .is_none_or(|event| counted.any(|kind| kind.name == event)),
                "{}",
                achievement.id
            );
            assert!(
                achievement
                    .level
                    .is_none_or(|id| game.levels().iter().any(|level| level.info().id == id))
            );
        }
        let classic = &game.levels()[0];
        let expert = by_bot(classic, Skill::Expert, 1, 2 * TICKS_PER_MINUTE);
        let mut run = classic.rules.start(expert.run().setup().clone());
        let mut tracker = Tracker::new(game.id, "classic");
        let mut has_earned_one = false;
        for &input in expert.run().inputs() {
            run.step_recorded(input);
            if !tracker.on_step(&*run).is_empty() {
                has_earned_one = true;
                break;
            }
        }
        assert!(has_earned_one, "{}", game.id);
    }
}

/// A missing attribute prints as nothing, so the search for keys would not see it.
#[test]
fn every_achievement_and_shop_item_has_a_description() {
    for game in catalogue().games {
        for achievement in achievements::of(game.id) {
            let description = achievement.description().to_string();
            assert!(!description.is_empty(), "{}", achievement.id);
        }
        let shop = Shop::of(game.id).unwrap_or_default();
        for item in shop.heroes.iter().chain(&shop.items) {
            assert!(!item.description().to_string().is_empty(), "{}", item.id);
        }
    }
}

#[test]
fn every_event_has_a_sound() {
    // These only count time and totals, and come with an event that is heard.
    let silent = ["second", "score", "gain_exp"];
    for game in catalogue().games {
        let sounds = synth::effects(game.id).unwrap();
        // A game of turns is lost by its limit, and nobody dies.
        let deathless = played(&game.levels()[0], Default::default(), &[])
            .turns()
            .is_some();
        for kind in game.events.iter() {
            let name = kind.name;
            if silent.contains(&name) || (deathless && name == "player_die") {
                continue;
            }
            assert!(
                sounds.iter().any(|(sound, _)| sound == name),
                "{} has no sound for {name}",
                game.id
            );
        }
    }
}
