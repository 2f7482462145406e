//! What the first release stored rests on frozen data alone.

use super::{noise, played};
use crate::games::catalogue;
use crate::run::{Replay, Setup};
use crate::shell::{Level, Opened};
use serde_json::{Value, json};
use std::fs;

const FOLDER: &str = "tests/frozen/v1";

fn opened(result: Result<Opened, String>) -> (Level, Option<Box<Replay>>) {
    match result.unwrap() {
        Opened::Replay(level, replay) => (level, Some(replay)),
        Opened::Levels(level, ..) => (level, None),
    }
}

#[test]
fn a_frozen_level_its_link_and_its_replay_keep_their_key_and_play_alike() {
    let catalogue = catalogue();
    let read = |name: &str| fs::read_to_string(format!("{FOLDER}/{name}")).unwrap();
    let summaries: Value = serde_json::from_str(&read("summaries.json")).unwrap();
    assert_eq!(summaries.as_object().unwrap().len(), 5);
    for (game, then) in summaries.as_object().unwrap() {
        let file = format!("levels/{game}.json");
        let link =
            |kind: &str| opened(catalogue.open_link(&read(&format!("links/{game}-{kind}.link"))).unwrap());
        let (recorded, replay) = link("replay");
        let replay = replay.unwrap();
        for level in [opened(catalogue.open(&file, read(&file).as_bytes())).0, link("level").0, recorded] {
            assert_eq!(then["key"], level.key());
            assert_eq!(json!(played(&level, replay.setup.clone(), &replay.inputs).summary()), then["replay"]);
        }
    }
}

#[test]
fn levels_on_the_modern_preset_have_the_keys_that_the_first_release_gave_them() {
    let catalogue = catalogue();
    let untidy = r#"{"Version": 1, "tuning": {"most_enemies": "50", "leash": null},
        "enemies": {"BAT": {"speed": 9.5}, "none": null}, "game": "survivor"}"#;
    for (text, key) in [
        (r#"{"game": "flappy"}"#, "flappy/~9ce079cb87c35ce7"),
        (r#"{"game": "survivor"}"#, "survivor/~1db4ff906ae667af"),
        (r#"{"game": "neon-shooter"}"#, "neon-shooter/~a87b1843a447db41"),
        (r###"{"game": "platformer", "map": ["PG", "##"]}"###, "platformer/~c9c7c168d47e9d55"),
        (r#"{"mapNo": "lotus-pond"}"#, "sword-match/~6e3f6bd9e7898ef1"),
        (untidy, "survivor/~d0419c7e176670bb"),
    ] {
        assert_eq!(opened(catalogue.open("mine.json", text.as_bytes())).0.key(), key);
    }
}

fn remove_keys(level: &mut Value, keys: &Value) {
    for (key, inner) in keys.as_object().unwrap() {
        if inner.is_object() {
            remove_keys(&mut level[key], inner);
        } else {
            level.as_object_mut().unwrap().shift_remove(key).expect(key);
        }
    }
}

#[test]
fn a_replay_from_before_a_key_was_added_is_still_of_its_built_in_level_also_once_it_is_saved_again() {
    let catalogue = catalogue();
    for game in &catalogue.games {
        let built_in = &game.levels()[1];
        let mut old = Replay::of(&*played(built_in, Setup::seeded(1), &noise(1, 70)));
        old.level_digest = None;
        remove_keys(&mut old.level, &(game.added_keys)());
        let (level, old) = catalogue.open_replay(old.to_text().as_bytes()).unwrap();
        assert_eq!(level.key(), built_in.key());
        assert_ne!(level.info().resolved["tuning"]["queueSpawns"], true);

        let again = Replay::of(&*played(&level, old.setup, &old.inputs)).to_text();
        let (reopened, again) = catalogue.open_replay(again.as_bytes()).unwrap();
        assert_eq!(reopened.key(), built_in.key());
        assert_eq!(reopened.info().resolved, level.info().resolved);
        assert_eq!(again.verify(&*reopened.rules), Ok(old.summary));
    }
}
