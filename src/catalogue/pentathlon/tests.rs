//! The days themselves, and the links to their results.

use super::recipe::Recipe;
use super::{EVENTS_A_DAY, EventReplay, SharedResult, Verifier, parse_day};
use crate::catalogue::Level;
use crate::engine::digest::Digest;
use crate::engine::embedded;
use crate::games::catalogue;
use crate::run::StepInput;
use crate::run::replay::link::{self, Shared};
use crate::run::{Autoplay, Outcome, Pilot, Setup, Skill};
use serde_json::{Value, json};
use std::collections::BTreeSet;

/// A multiple of seven, so that the week from it has every twist.
const FIRST_DAY: u32 = 20_818;

fn played(event: &Level, skill: Skill) -> Autoplay {
    let setup = Setup::seeded(event.as_event().seed);
    let mut autoplay = event.rules.autoplay(setup, Pilot::Bot(skill));
    autoplay.play_until(5 * 60 * 60);
    autoplay
}

/// Of all that decides how a day plays. Texts may be mended and translated.
fn digest_of_days(days: std::ops::Range<u32>) -> String {
    let catalogue = catalogue();
    let mut digest = Digest::EMPTY;
    for game in &catalogue.games {
        let path = format!("levels/pentathlon/data/{}.json", game.id);
        let recipe: Value = embedded::json(&path).unwrap();
        digest = digest.text(&recipe.to_string());
    }
    for day in days {
        for level in catalogue.events(day) {
            let event = level.as_event();
            // The first seconds of a run stand for the level, which may gain keys that change nothing.
            let mut run = level.rules.start(Setup::seeded(event.seed));
            for step in 0..600_u32 {
                let input = [(step / 20 % 3) as u8, 0, (step / 30 % 2) as u8, 0];
                run.step_recorded(StepInput::solo(input));
            }
            digest = digest
                .text(&event.twist)
                .text(&level.info().resolved["map"].to_string())
                .number(run.hash())
                .number(event.points(&*run).into());
        }
    }
    format!("{:016x}", digest.value())
}

/// If this fails, links and records of past days no longer hold. Never update it.
#[test]
fn past_days_never_change() {
    assert_eq!(
        digest_of_days(FIRST_DAY..FIRST_DAY + 60),
        "e92f04361525ce19"
    );
}

#[test]
fn a_year_of_days_each_has_five_sound_events_and_every_twist_comes_round() {
    let catalogue = catalogue();
    let mut twists = BTreeSet::new();
    let mut seeds = BTreeSet::new();
    for day in (FIRST_DAY..FIRST_DAY + 365).chain([0, parse_day("9999-12-31").unwrap()]) {
        let events = catalogue.events(day);
        assert_eq!(events.len(), EVENTS_A_DAY);
        for level in events {
            assert!(!level.info().helpinfo.is_blank());
            assert!(seeds.insert(level.as_event().seed));
            twists.insert(level.as_event().twist.clone());
        }
    }
    let all = catalogue
        .games
        .iter()
        .map(|game| Recipe::of(game.id).unwrap().twists.len());
    assert_eq!(twists.len(), all.sum::<usize>());
}

/// `scripts/pentathlon.js` does this for a year.
#[test]
fn under_every_twist_the_expert_finishes_and_the_novice_scores() {
    let catalogue = catalogue();
    for day in FIRST_DAY..FIRST_DAY + 7 {
        for level in catalogue.events(day) {
            let expert = played(&level, Skill::Expert);
            assert_eq!(expert.run().outcome(), Outcome::Won, "{}", level.key());
            let novice = played(&level, Skill::Novice);
            assert!(level.as_event().points(novice.run()) > 0, "{}", level.key());
        }
    }
}

fn contents_of(fragment: &str) -> Vec<u8> {
    let Some(Ok(Shared::Pentathlon(bytes))) = link::open(fragment) else {
        panic!("the link does not open");
    };
    bytes
}

fn verified_points(bytes: &[u8]) -> Result<Vec<u32>, String> {
    let mut verifier = Verifier::start(bytes, &catalogue()).map_err(|cause| cause.to_string())?;
    verifier.work(|| true).map_err(|cause| cause.to_string())?;
    Ok(verifier.runs().map(|(_, points)| points).collect())
}

#[test]
fn a_true_result_verifies_and_one_with_any_part_edited_is_refused() {
    let mut replays = Vec::new();
    for level in catalogue().events(FIRST_DAY) {
        replays.push(EventReplay::of(played(&level, Skill::Novice).run(), &level));
    }
    let points: Vec<u32> = replays.iter().map(|replay| replay.points).collect();
    let bytes = contents_of(&SharedResult::new(FIRST_DAY, replays).fragment());
    assert_eq!(verified_points(&bytes), Ok(points));

    let original: Value = serde_json::from_slice(&bytes).unwrap();
    let other = &original["events"][3];
    let edits = [
        ("/date", json!("2027-01-01")),
        ("/date", json!("soon")),
        ("/events", json!([])),
        ("/events/2/points", json!(999)),
        ("/events/2/score", json!(77)),
        ("/events/2/hash", json!("0000000000000000")),
        ("/events/2/steps", json!(u32::MAX)),
        ("/events/2/inputs", other["inputs"].clone()),
        ("/events/2/revision", json!(99)),
        ("/events/2/game", json!("platformer")),
        ("/events/2", other.clone()),
    ];
    for (pointer, value) in edits {
        let mut edited = original.clone();
        *edited.pointer_mut(pointer).unwrap() = value;
        assert!(
            verified_points(edited.to_string().as_bytes()).is_err(),
            "{pointer}"
        );
    }
    let mut with_purchases = original;
    with_purchases["events"][0]["loadout"] = json!({"might": 5});
    assert!(verified_points(with_purchases.to_string().as_bytes()).is_err());
}
