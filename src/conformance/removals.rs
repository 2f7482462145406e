//! `null` removes an entry from any table of any game.

use super::{noise, played};
use crate::catalogue::{Catalogue, Level, Opened};
use crate::fuzz_checks::open_and_play;
use crate::games::catalogue;
use crate::gfx::{Gfx, Gpu};
use crate::run::replay::link;
use crate::run::{Replay, Setup};
use serde_json::{Value, json};

/// Checks that a level comes back the same from its link, export, replay and replay's export.
fn assert_travels_whole(catalogue: &Catalogue, level: &Level) {
    let replay = Replay::of(&*played(level, Setup::seeded(1), &noise(1, 5)));
    let (recorded, _) = catalogue.open_replay(replay.to_text().as_bytes()).unwrap();
    let linked = catalogue
        .open_link(&link::of_level(level.info()))
        .unwrap()
        .unwrap();
    let (Opened::Levels(linked, ..) | Opened::Replay(linked, _)) = linked;
    let exported = |level: &Level| {
        catalogue
            .variant("mine", &serde_json::from_str(&level.text()).unwrap())
            .unwrap()
    };
    for copy in [linked, exported(level), exported(&recorded), recorded] {
        assert_eq!(copy.info().resolved, level.info().resolved);
    }
}

#[test]
fn each_entry_and_each_whole_table_can_be_removed_unless_something_is_said_to_need_it() {
    let catalogue = catalogue();
    let mut gfx = Gfx::new(Gpu::Absent);
    let mut removed = 0;
    let mut refused = 0;
    for game in &catalogue.games {
        let mut base = game.levels()[0].info().written.clone();
        base["preset"] = "modern".into();
        let whole = catalogue.variant("mine", &base).unwrap();
        let schema = (game.schema)();
        for (table, property) in schema["properties"].as_object().unwrap() {
            if !property["additionalProperties"].is_object() {
                continue;
            }
            assert_eq!(
                property["additionalProperties"]["type"][1], "null",
                "{table}"
            );
            // An entry that the level itself writes cannot be removed by it too.
            if base.get(table).is_some() {
                continue;
            }
            let names: Vec<&String> = whole.info().resolved[table]
                .as_object()
                .unwrap()
                .keys()
                .collect();
            for removed_names in names.chunks(1).chain([&names[..]]) {
                let mut json = base.clone();
                json[table] = removed_names
                    .iter()
                    .map(|name| (name.as_str(), Value::Null))
                    .collect();
                if let Err(cause) =
                    open_and_play(&catalogue, json.to_string().as_bytes(), Some(&mut gfx))
                {
                    assert!(
                        cause
                            .to_string()
                            .contains(&format!("is removed from `{table}`, but")),
                        "{cause}"
                    );
                    refused += 1;
                    continue;
                }
                let level = catalogue.variant("mine", &json).unwrap();
                assert!(
                    removed_names
                        .iter()
                        .all(|name| level.info().resolved[table].get(name).is_none())
                );
                assert_ne!(level.key(), whole.key());
                assert_travels_whole(&catalogue, &level);
                removed += 1;
            }
        }
    }
    assert!(
        removed > 50 && refused > 5,
        "{removed} removed, {refused} refused"
    );
}

#[test]
fn an_entry_of_a_shared_map_can_be_removed() {
    let catalogue = catalogue();
    let whole = catalogue
        .variant("mine", &json!({"mapNo": "map001"}))
        .unwrap();
    let units = whole.info().resolved["units"].clone();
    let mut json = json!({"mapNo": "map001", "map": ["....", "....", "...."]});
    json["units"] = units
        .as_object()
        .unwrap()
        .keys()
        .map(|letter| (letter.as_str(), Value::Null))
        .collect();
    let level = catalogue.variant("mine", &json).unwrap();
    assert_ne!(units, json!({}));
    assert_eq!(level.info().written["units"], json!({}));
    assert_travels_whole(&catalogue, &level);
}
