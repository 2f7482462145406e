//! Checks that files stored by the first release still play the same, even if presets are retuned.

use super::{noise, played, stored_replays};
use crate::catalogue::{Level, Opened};
use crate::engine::message::Message;
use crate::games::catalogue;
use crate::level::{Checked, Entry, LevelFormat, Loader, NoMaps, read_entries};
use crate::run::{Compiled, Replay, Rules, Setup};
use serde_json::{Value, json};
use std::fs;

const FOLDER: &str = "tests/frozen/v1";

/// Nudges every number that can take it, and gives each table one more entry.
fn retune(preset: &mut Value, schema: &Value) {
    if let (Some(number), Some(max)) = (preset.as_f64(), schema["maximum"].as_f64()) {
        let step = if schema["type"].to_string().contains("integer") {
            1.0
        } else {
            0.01
        };
        *preset = (number + step).min(max).into();
    }
    let Some(members) = preset.as_object_mut() else {
        return;
    };
    for (key, value) in members.iter_mut() {
        let property = schema["properties"]
            .get(key)
            .unwrap_or(&schema["additionalProperties"]);
        retune(value, property);
    }
    if schema.get("properties").is_none()
        && let Some(first) = members.values().next().cloned()
    {
        members.insert("a-newcomer".into(), first);
    }
}

fn load<L: LevelFormat>(loader: &Loader<L>, json: &Value) -> Checked<L> {
    let problems = &mut Vec::new();
    let entry = read_entries("level", json.to_string().as_bytes(), problems).remove(0);
    loader
        .load(entry, &NoMaps, problems)
        .unwrap_or_else(|| panic!("{:?}", problems[0].message()))
}

pub fn retuning_moves_no_replay_and_no_key<R: Rules>() {
    let today = Loader::<R::Level>::default();
    let schema = today.schema();
    let retuned = Loader::<R::Level>::retuned(|preset| retune(preset, &schema));
    let replays: Vec<Replay> = stored_replays(FOLDER)
        .into_iter()
        .map(|(_, bytes)| Replay::parse(&bytes).unwrap())
        .filter(|replay| replay.summary.game == R::Level::GAME)
        .collect();
    assert!(
        !replays.is_empty(),
        "{} has no frozen replay",
        R::Level::GAME
    );

    for replay in replays {
        let open = |loader: &Loader<R::Level>| {
            let entry = Entry::recorded(&replay.summary.level, &replay.level).unwrap();
            loader
                .load_recorded(entry, replay.level_digest, &mut Vec::new())
                .unwrap()
        };
        let checked = open(&retuned);
        assert_eq!(checked.info.resolved, open(&today).info.resolved);
        // Its export gains no entry either.
        let exported = load(&retuned, &checked.info.written).info.resolved;
        assert!(!exported.to_string().contains("a-newcomer"));
        assert_eq!(
            replay.verify(&Compiled::<R>(checked.into())),
            Ok(replay.summary.clone())
        );
    }

    let classic = catalogue().built_in(R::Level::GAME).unwrap();
    let mut level = classic.info().written.clone();
    for preset in ["classic", "modern"] {
        level["preset"] = preset.into();
        let before = load(&today, &level).info;
        let after = load(&retuned, &level).info;
        assert_ne!(
            before.resolved, after.resolved,
            "the retuning must reach ordinary levels"
        );
        assert_eq!(before.digest, after.digest);
    }
}

fn opened(result: Result<Opened, Message>) -> (Level, Option<Box<Replay>>) {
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
    for (game, expected) in summaries.as_object().unwrap() {
        let file = format!("levels/{game}.json");
        let link = |kind: &str| {
            let text = read(&format!("links/{game}-{kind}.link"));
            opened(catalogue.open_link(&text).unwrap())
        };
        let (recorded, replay) = link("replay");
        let replay = replay.unwrap();
        let (from_file, _) = opened(catalogue.open(&file, read(&file).as_bytes()));
        let (from_link, _) = link("level");
        for level in [from_file, from_link, recorded] {
            assert_eq!(expected["key"], level.key());
            assert_eq!(
                json!(played(&level, replay.setup.clone(), &replay.inputs).summary()),
                expected["replay"]
            );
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
        (
            r#"{"game": "neon-shooter"}"#,
            "neon-shooter/~a87b1843a447db41",
        ),
        (
            r###"{"game": "platformer", "map": ["PG", "##"]}"###,
            "platformer/~c9c7c168d47e9d55",
        ),
        (
            r#"{"mapNo": "lotus-pond"}"#,
            "sword-match/~6e3f6bd9e7898ef1",
        ),
        (untidy, "survivor/~d0419c7e176670bb"),
    ] {
        let (level, _) = opened(catalogue.open("mine.json", text.as_bytes()));
        assert_eq!(level.key(), key);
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
fn a_replay_from_before_a_key_was_added_is_still_of_its_built_in_level_also_once_it_is_saved_again()
{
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
