//! `pentacade profile`, and the profiles that version 1 left behind.

use crate::Desk;
use serde_json::{Value, json};
use std::fs;

fn frozen(name: &str) -> String {
    fs::read_to_string(format!("tests/frozen/v1/{name}")).unwrap()
}

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// Whether all that `old` says is still said by `new`, which may say more.
fn holds(new: &Value, old: &Value) -> bool {
    old.as_object().map_or(new == old, |old| {
        old.iter().all(|(key, value)| holds(&new[key], value))
    })
}

fn frozen_purses() -> Value {
    json!({
        "flappy": {"money": 3, "owned": {"robin": 1}},
        "survivor": {"money": 40, "owned": {"might": 2}},
        "sword-match": {"money": 10, "owned": {"talisman": 1}},
    })
}

#[test]
fn the_frozen_export_opens_whole() {
    let desk = Desk::new().with("old.json", frozen("profile.json"));
    assert_eq!(desk.run("profile import old.json").code, 0);
    assert_eq!(desk.run("profile export new.json").code, 0);
    let old = parsed(&desk.read("old.json"));
    let new = parsed(&desk.read("new.json"));
    for part in ["settings", "levels", "achievements", "replays"] {
        assert!(
            !old[part].as_object().unwrap().is_empty() && holds(&new[part], &old[part]),
            "{part}"
        );
    }
    assert_eq!(new["heroes"], json!({"flappy": "robin", "survivor": "ivy"}));
    let shown = json!({"stars": 3, "trophies": 1, "purses": frozen_purses(), "unfinished": []});
    assert_eq!(desk.json("profile show --json"), shown);
}

#[test]
fn the_frozen_data_folder_opens_whole_and_its_own_earlier_export_adds_nothing() {
    let mut desk = Desk::new()
        .with("saved/profile.json", frozen("data-folder/profile.json"))
        .with("saved/unfinished.json", frozen("unfinished/survivor.json"))
        .with(
            "earlier.json",
            frozen("data-folder/exports/pentacade-profile.json"),
        );
    for file in fs::read_dir("tests/frozen/v1/data-folder/replays")
        .unwrap()
        .flatten()
    {
        desk = desk.with(
            &format!("saved/replays/{}", file.file_name().display()),
            fs::read(file.path()).unwrap(),
        );
    }
    assert_eq!(
        desk.run("profile import earlier.json").out,
        "Profile imported. It had nothing new.\n"
    );
    let shown = desk.json("profile show --json");
    assert_eq!(
        (&shown["purses"], &shown["unfinished"]),
        (&frozen_purses(), &json!(["survivor"]))
    );
    assert_eq!(desk.run("profile export earlier.json").code, 0);
    let new = parsed(&desk.read("earlier.json"));
    assert!(holds(
        &new["levels"],
        &parsed(&frozen("data-folder/profile.json"))["levels"]
    ));
    let replays = new["replays"].as_object().unwrap();
    for kind in ["flappy/classic", "flappy/~", "flappy/@"] {
        assert!(replays.keys().any(|key| key.starts_with(kind)), "{kind}");
    }
}

#[test]
fn show_names_each_figure_and_writes_nothing() {
    let desk = Desk::new();
    assert!(
        desk.run("profile show")
            .out
            .contains("flappy        0 coins\n")
    );
    assert!(!desk.path().join("saved").exists());
    let desk = desk.with("saved/profile.json", frozen("profile.json"));
    assert!(
        desk.run("profile show")
            .out
            .contains("survivor      40 coins, might ×2\n")
    );
}

#[test]
fn an_export_replaces_only_a_backup_that_it_has_all_of() {
    let mut money_only = parsed(&frozen("profile.json"));
    money_only["levels"] = json!({});
    money_only["achievements"] = json!({});
    for (content, cause) in [
        (r#"{"game": "flappy"}"#.into(), "not a profile"),
        (
            frozen("profile.json"),
            "holds records that this profile lacks",
        ),
        (
            money_only.to_string(),
            "holds records that this profile lacks",
        ),
        (frozen("profile.json")[..200].into(), "damaged"),
        (
            r#"{"format": "pentacade-profile", "version": 99}"#.into(),
            "newer",
        ),
    ] {
        let desk = Desk::new().with("backup.json", &content);
        let ran = desk.run("profile export backup.json");
        assert!(ran.code == 1 && ran.err.contains(cause), "{}", ran.err);
        assert_eq!(desk.read("backup.json"), content);
    }
    let desk = Desk::new()
        .with("backup.json", frozen("profile.json"))
        .with("saved/profile.json", frozen("profile.json"));
    assert_eq!(
        desk.run("profile export backup.json").code,
        1,
        "the backup has a replay"
    );
    assert_eq!(desk.run("profile import backup.json").code, 0);
    for _ in 0..2 {
        assert_eq!(desk.run("profile export backup.json").code, 0);
    }
}

#[test]
fn a_file_that_is_not_a_profile_is_refused_as_such() {
    let ran = Desk::new()
        .with("level.json", r#"{"game": "flappy"}"#)
        .run("profile import level.json");
    assert!(
        ran.code == 1 && ran.err.contains("level.json: That file is not a profile"),
        "{}",
        ran.err
    );
}
