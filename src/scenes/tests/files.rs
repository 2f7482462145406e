//! Files that are handed over become what they were meant as, and change nothing else.

use super::driver::Driver;
use crate::catalogue::own_levels::{LevelFolder, level_files};
use crate::catalogue::{LEVELS_AT_HAND, LiveReload};
use crate::platform::{HostEvent, IncomingFile, StoragePath};
use crate::scenes::Route;
use macroquad::miniquad::KeyCode;
use serde_json::{Value, json};
use std::fs;
use tempfile::tempdir;

pub fn file(name: &str, content: Value) -> HostEvent {
    HostEvent::File(IncomingFile {
        name: name.into(),
        bytes: content.to_string().into(),
    })
}

/// Its floor has one tile that is whatever the tileset says.
pub fn map(name: &str) -> HostEvent {
    let mut map: Value =
        serde_json::from_slice(&fs::read("tests/maps/meadow.tmj").unwrap()).unwrap();
    map["tilesets"] = json!([{"firstgid": 1, "source": "../art/tiles.tsj"}]);
    file(name, map)
}

pub fn tileset(role: &str) -> HostEvent {
    file(
        "tiles.tsj",
        json!({"tilecount": 2, "tiles": [{"id": 1, "type": role}]}),
    )
}

/// The floor of each map in My levels that opens.
pub fn floors(driver: &Driver) -> Vec<String> {
    let files = level_files(&driver.arcade.store.levels());
    let levels = files
        .iter()
        .flat_map(|file| driver.arcade.catalogue.read(&LevelFolder::new(file)).levels);
    let last_row = |written: &Value| {
        written["map"]
            .as_array()?
            .last()?
            .as_str()
            .map(String::from)
    };
    levels
        .map(|level| last_row(&level.info().written).unwrap())
        .collect()
}

#[test]
fn two_maps_keep_their_own_tilesets_of_one_name_in_whatever_order_they_come() {
    let a = || map("a.tmj");
    let b = || map("b.tmj");
    let spikes = || tileset("spike");
    let ladders = || tileset("ladder");
    for batches in [
        vec![vec![a(), spikes()], vec![b(), ladders()]],
        vec![vec![spikes(), a()], vec![ladders(), b()]],
        vec![vec![a()], vec![spikes()], vec![b()], vec![ladders()]],
        vec![vec![spikes()], vec![a()], vec![ladders()], vec![b()]],
        vec![vec![b()], vec![a(), spikes()], vec![ladders()]],
    ] {
        let folder = tempdir().unwrap();
        let mut driver = Driver::open(folder.path(), Route::MyLevels);
        for batch in batches {
            driver.hand_over(batch);
        }
        assert_eq!(floors(&driver), ["###^##", "###H##"]);
    }
}

#[test]
fn a_tileset_changes_a_map_that_has_one_only_when_the_two_are_added_together() {
    let folder = tempdir().unwrap();
    let mut driver = Driver::open(folder.path(), Route::MyLevels);
    driver.hand_over(vec![map("a.tmj"), map("b.tmj"), tileset("spike")]);
    driver.hand_over(vec![tileset("ladder")]);
    driver.hand_over(vec![map("a.tmj")]);
    assert_eq!(floors(&driver), ["###^##", "###^##"]);
    assert!(driver.notices().contains("No level here has changed"));
    driver.hand_over(vec![map("b.tmj"), tileset("ladder")]);
    assert_eq!(floors(&driver), ["###^##", "###^##"]);
    driver.choose("Replace");
    assert_eq!(floors(&driver), ["###^##", "###H##"]);
}

#[test]
fn a_level_that_is_picked_as_a_profile_is_refused_and_not_kept() {
    let folder = tempdir().unwrap();
    let mut driver = Driver::open(folder.path(), Route::Settings("flappy"));
    fs::create_dir(folder.path().join("exports")).unwrap();
    fs::write(
        folder.path().join("exports/pentacade-profile.json"),
        r#"{"game": "flappy"}"#,
    )
    .unwrap();
    driver.choose("Import profile");
    assert_eq!(
        driver.notices(),
        "That file is not a profile. Nothing was changed."
    );
    assert_eq!(driver.status["scene"].as_str(), Some("settings"));
    assert_eq!(floors(&driver).len(), 0);
}

#[test]
fn a_level_that_is_named_as_a_profile_is_a_level() {
    let folder = tempdir().unwrap();
    let mut driver = Driver::open(folder.path(), Route::MyLevels);
    driver.hand_over(vec![file(
        "mine.json",
        json!({"game": "flappy", "name": "pentacade-profile"}),
    )]);
    assert_eq!(driver.status["scene"], "play");
}

#[test]
fn an_import_says_what_arrived() {
    let folder = tempdir().unwrap();
    let mut driver = Driver::open(folder.path(), Route::Settings("flappy"));
    let export = || {
        vec![HostEvent::Profile(
            fs::read("tests/frozen/v1/profile.json").unwrap(),
        )]
    };
    driver.hand_over(export());
    let arrived = "Profile imported: 2 levels' records, 3 stars, 1 trophy, 1 replay, +3 coins in Flappy Bird, \
        +40 coins in Little Witch, +10 spirit stones in Spirit Sword, Robin, Sharp wand, Fire talisman, its settings.";
    assert_eq!(driver.notices(), arrived);
    driver.hand_over(export());
    assert!(driver.notices().ends_with("It had nothing new."));
}

#[test]
fn a_long_pack_is_loaded_a_part_at_a_time_and_played_on_past_that_part() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("pack.json");
    let level = json!({"game": "flappy", "winCondition": [{"event": "flap", "value": 1}]});
    let pack: serde_json::Map<_, _> = (1..=60).map(|id| (id.to_string(), level.clone())).collect();
    fs::write(&path, Value::from(pack).to_string()).unwrap();
    let live_reload = LiveReload::new(StoragePath(path), Some("3".into()), None);
    let mut driver = Driver::open(folder.path(), Route::LiveReload(live_reload));
    for last in ["52", "53"] {
        driver.until_scene("play");
        let following = &driver.manager.launch().unwrap().following;
        assert_eq!(following.len(), LEVELS_AT_HAND - 1);
        assert_eq!(following.last().unwrap().info().id, last);
        driver.wait(30);
        driver.press(KeyCode::Space);
        driver.choose("Next level");
    }
}
