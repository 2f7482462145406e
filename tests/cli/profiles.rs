//! `pentacade profile`, and the profiles that version 1 left behind.

use crate::Sandbox;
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
    match old.as_object() {
        Some(members) => members.iter().all(|(key, value)| holds(&new[key], value)),
        None => new == old,
    }
}

fn frozen_wallets() -> Value {
    json!({
        "flappy": {"money": 3, "owned": {"robin": 1}},
        "survivor": {"money": 40, "owned": {"might": 2}},
        "sword-match": {"money": 10, "owned": {"talisman": 1}},
    })
}

#[test]
fn the_frozen_export_opens_whole() {
    let sandbox = Sandbox::new().with("old.json", frozen("profile.json"));
    assert_eq!(sandbox.run("profile import old.json").code, 0);
    assert_eq!(sandbox.run("profile export new.json").code, 0);
    let old = parsed(&sandbox.read("old.json"));
    let new = parsed(&sandbox.read("new.json"));
    for part in ["settings", "levels", "achievements", "replays"] {
        assert!(
            !old[part].as_object().unwrap().is_empty() && holds(&new[part], &old[part]),
            "{part}"
        );
    }
    assert_eq!(new["heroes"], json!({"flappy": "robin", "survivor": "ivy"}));
    let shown = json!({"stars": 3, "trophies": 1, "purses": frozen_wallets(), "unfinished": []});
    assert_eq!(sandbox.json("profile show --json"), shown);
}

#[test]
fn the_frozen_data_folder_opens_whole_and_its_own_earlier_export_adds_nothing() {
    let mut sandbox = Sandbox::new()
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
        sandbox = sandbox.with(
            &format!("saved/replays/{}", file.file_name().display()),
            fs::read(file.path()).unwrap(),
        );
    }
    assert_eq!(
        sandbox.run("profile import earlier.json").out,
        "Profile imported. It had nothing new.\n"
    );
    let shown = sandbox.json("profile show --json");
    assert_eq!(shown["purses"], frozen_wallets());
    assert_eq!(shown["unfinished"], json!(["survivor"]));
    assert_eq!(sandbox.run("profile export earlier.json").code, 0);
    let new = parsed(&sandbox.read("earlier.json"));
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
    let sandbox = Sandbox::new();
    assert!(
        sandbox
            .run("profile show")
            .out
            .contains("flappy        0 coins\n")
    );
    assert!(!sandbox.path().join("saved").exists());
    let sandbox = sandbox.with("saved/profile.json", frozen("profile.json"));
    assert!(
        sandbox
            .run("profile show")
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
        let sandbox = Sandbox::new().with("backup.json", &content);
        let output = sandbox.run("profile export backup.json");
        assert!(
            output.code == 1 && output.err.contains(cause),
            "{}",
            output.err
        );
        assert_eq!(sandbox.read("backup.json"), content);
    }
    let sandbox = Sandbox::new()
        .with("backup.json", frozen("profile.json"))
        .with("saved/profile.json", frozen("profile.json"));
    assert_eq!(
        sandbox.run("profile export backup.json").code,
        1,
        "the backup has a replay"
    );
    assert_eq!(sandbox.run("profile import backup.json").code, 0);
    for _ in 0..2 {
        assert_eq!(sandbox.run("profile export backup.json").code, 0);
    }
}

#[test]
fn a_file_that_is_not_a_profile_is_refused_as_such() {
    let output = Sandbox::new()
        .with("level.json", r#"{"game": "flappy"}"#)
        .run("profile import level.json");
    assert!(
        output.code == 1
            && output
                .err
                .contains("level.json: That file is not a profile"),
        "{}",
        output.err
    );
}
