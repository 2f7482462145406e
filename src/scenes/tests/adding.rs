//! What is said to be in My levels is there, once, and takes nothing's place unasked.

use super::driver::Driver;
use super::files::{file, floors, map, tileset};
use crate::catalogue::own_levels::{LevelFolder, file_name, level_files};
use crate::platform::{HostEvent, IncomingFile, Pick};
use crate::scenes::Route;
use serde_json::{Value, json};
use std::fs;
use tempfile::{TempDir, tempdir};

pub const BROKEN: &str = r#"{"game": "flappy", "name": "Mine" "tuning": {}}"#;
pub const MENDED: &str = r#"{"game": "flappy", "name": "Mine", "tuning": {}}"#;

pub fn text_file(name: &str, bytes: impl AsRef<[u8]>) -> HostEvent {
    HostEvent::File(IncomingFile {
        name: name.into(),
        bytes: bytes.as_ref().into(),
    })
}

pub fn my_levels() -> (TempDir, Driver) {
    let folder = tempdir().unwrap();
    let driver = Driver::open(folder.path(), Route::MyLevels);
    (folder, driver)
}

pub fn stored_names(driver: &Driver) -> Vec<String> {
    let files = level_files(&driver.arcade.store.levels());
    files
        .iter()
        .map(|file| file_name(&file.name()).into())
        .collect()
}

pub fn stored(driver: &Driver, name: &str) -> String {
    fs::read_to_string(driver.arcade.store.levels().child(name).0).unwrap()
}

/// The first row of each level's map in a file.
fn boards(driver: &Driver, name: &str) -> Vec<Value> {
    let folder = LevelFolder::new(&driver.arcade.store.levels().child(name));
    let levels = driver.arcade.catalogue.read(&folder).levels;
    levels
        .iter()
        .map(|level| level.info().written["map"][0].clone())
        .collect()
}

fn pack(name: &str) -> HostEvent {
    file(
        name,
        json!({"1": {"mapNo": "pond"}, "2": {"mapNo": "map001"}}),
    )
}

fn board(name: &str, width: usize) -> HostEvent {
    file(name, json!({"map": vec![".".repeat(width); 5]}))
}

#[test]
fn a_pack_gets_its_shared_maps_in_any_order_and_they_win_over_built_in_ones() {
    let make = |index: usize| match index {
        0 => pack("pack.json"),
        1 => board("pond.json", 5),
        _ => board("map001.json", 6),
    };
    for order in [
        [0, 1, 2],
        [0, 2, 1],
        [1, 0, 2],
        [1, 2, 0],
        [2, 0, 1],
        [2, 1, 0],
    ] {
        for batch_size in 1..=3 {
            let (_folder, mut driver) = my_levels();
            for batch in order.chunks(batch_size) {
                driver.hand_over(batch.iter().copied().map(make).collect());
            }
            let case = format!("{order:?} by {batch_size}");
            assert_eq!(boards(&driver, "pack.json"), [".....", "......"], "{case}");
            assert_eq!(stored_names(&driver), ["pack.json"], "{case}");
            assert_eq!(driver.status["scene"], "play", "{case}");
        }
    }
}

#[test]
fn in_a_folder_each_pack_takes_the_maps_that_are_beside_it() {
    let (_folder, mut driver) = my_levels();
    driver.hand_over(vec![
        board("all/b/maps/pond.json", 7),
        file("all/a/pack.json", json!({"mapNo": "pond", "name": "A"})),
        file("all/b/pack.json", json!({"mapNo": "pond", "name": "B"})),
        board("all/a/maps/pond.json", 5),
    ]);
    assert_eq!(boards(&driver, "pack.json"), ["....."]);
    assert_eq!(boards(&driver, "pack-2.json"), ["......."]);
    assert_eq!(driver.status["scene"], "my-levels");
}

#[test]
fn a_shared_map_does_not_change_an_older_level_that_plays_on_a_built_in_one() {
    let (_folder, mut driver) = my_levels();
    driver.hand_over(vec![file("old.json", json!({"mapNo": "map001"}))]);
    driver.hand_over(vec![text_file("other.json", MENDED)]);
    driver.hand_over(vec![board("map001.json", 6)]);
    assert_eq!(boards(&driver, "old.json"), ["113145A"]);
}

#[test]
fn a_file_that_is_picked_on_the_desktop_brings_its_parts_and_nothing_else() {
    let (folder, mut driver) = my_levels();
    let project = tempdir().unwrap();
    fs::create_dir(project.path().join("maps")).unwrap();
    fs::create_dir(project.path().join("art")).unwrap();
    for (path, event) in [
        ("maps/pond.json", board("", 5)),
        ("art/tiles.tsj", tileset("spike")),
    ] {
        let HostEvent::File(file) = event else {
            unreachable!()
        };
        fs::write(project.path().join(path), file.bytes).unwrap();
    }
    let at = |path: &str| project.path().join(path).display().to_string();
    driver.hand_over(vec![map(&at("maps/a.tmj"))]);
    assert_eq!(floors(&driver), ["###^##"]);
    driver.hand_over(vec![pack(&at("pack.json"))]);
    assert_eq!(boards(&driver, "pack.json"), [".....", "113145A"]);

    fs::write(at("art/tiles.tsj.txt"), "private").unwrap();
    let mut prying: Value = serde_json::from_str(&stored(&driver, "a.tmj")).unwrap();
    prying["tilesets"][0]["source"] = "art/tiles.tsj.txt".into();
    driver.hand_over(vec![file(&at("b.tmj"), prying)]);
    assert!(!folder.path().join("levels/.parts/b.tmj").exists());
}

#[test]
fn a_map_keeps_two_tilesets_of_one_name_apart() {
    let (_folder, mut driver) = my_levels();
    let mut map: Value =
        serde_json::from_slice(&fs::read("tests/maps/meadow.tmj").unwrap()).unwrap();
    map["tilesets"] = json!([
        {"firstgid": 1, "source": "a/tiles.tsj"},
        {"firstgid": 2, "source": "b/tiles.tsj"},
    ]);
    let tileset = |tiles: Value| json!({"tilecount": 1, "tiles": tiles});
    driver.hand_over(vec![
        file("p/m.tmj", map),
        file(
            "p/b/tiles.tsj",
            tileset(json!([{"id": 0, "type": "ladder"}])),
        ),
        file("p/a/tiles.tsj", tileset(json!([]))),
    ]);
    assert_eq!(floors(&driver), ["###H##"]);
}

#[test]
fn a_mended_file_replaces_the_broken_one_only_when_asked_and_that_can_be_undone() {
    for name in [
        "mine.json",
        "mine (1).json",
        "mine-fixed.json",
        "another.json",
    ] {
        let (_folder, mut driver) = my_levels();
        driver.hand_over(vec![text_file("mine.json", BROKEN)]);
        assert_eq!(driver.status["scene"], "waiting");
        driver.hand_over(vec![text_file(name, MENDED)]);
        assert_eq!(driver.status["focus"], "Replace", "{name}");
        assert_eq!(stored(&driver, "mine.json"), BROKEN);
        driver.choose("Replace");
        assert_eq!(driver.status["scene"], "play");
        assert_eq!(stored_names(&driver), ["mine.json"]);
        assert_eq!(stored(&driver, "mine.json"), MENDED);

        driver.manager.open(Route::MyLevels, &mut driver.arcade);
        driver.choose("Undo");
        assert_eq!(stored(&driver, "mine.json"), BROKEN);
    }
}

#[test]
fn a_sound_level_is_kept_unless_the_player_says_otherwise() {
    let (_folder, mut driver) = my_levels();
    let other = || {
        vec![file(
            "mine.json",
            json!({"game": "flappy", "name": "Other"}),
        )]
    };
    driver.hand_over(vec![text_file("mine.json", MENDED)]);
    driver.hand_over(other());
    assert_eq!(driver.status["focus"], "Keep both");
    driver.choose("Cancel");
    assert_eq!(stored_names(&driver), ["mine.json"]);
    driver.hand_over(other());
    driver.choose("Keep both");
    assert_eq!(stored_names(&driver), ["mine-2.json", "mine.json"]);
    assert_eq!(stored(&driver, "mine.json"), MENDED);
    driver.hand_over(other());
    assert_eq!(driver.status["scene"], "play");
    assert_eq!(stored_names(&driver).len(), 2);
}

#[test]
fn the_same_text_makes_no_second_copy_and_a_file_keeps_its_encoding() {
    let (folder, mut driver) = my_levels();
    let marked = format!("\u{feff}{MENDED}");
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    driver.hand_over(vec![text_file("mine.json", &utf16)]);
    driver.hand_over(vec![
        text_file("mine.json", MENDED),
        text_file("else.json", &marked),
    ]);
    assert_eq!(stored_names(&driver), ["mine.json"]);
    assert_eq!(
        fs::read(folder.path().join("levels/mine.json")).unwrap(),
        utf16
    );
    assert!(
        driver
            .notices()
            .contains("You have this already, as mine.json")
    );

    driver.hand_over(vec![map("a.tmj"), tileset("spike")]);
    driver.hand_over(vec![map("a (1).tmj"), tileset("spike")]);
    assert_eq!(stored_names(&driver), ["a.tmj", "mine.json"]);
}

#[test]
fn only_what_is_listed_is_said_to_be_in_my_levels() {
    for (name, text, listed) in [
        ("mine.txt", MENDED, Some("mine.json")),
        ("mine.json.txt", MENDED, Some("mine.json")),
        ("mine", MENDED, Some("mine.json")),
        (".mine.json", MENDED, Some("mine.json")),
        ("mine.schema.json", MENDED, Some("mine-schema.json")),
        ("broken.txt", BROKEN, Some("broken.json")),
        ("empty.json", "", Some("empty.json")),
        ("notes.txt", "Buy milk", None),
        ("picture.png", "\u{89}PNG\0{", None),
        ("cut.replay", "{\"form", None),
    ] {
        let (_folder, mut driver) = my_levels();
        driver.hand_over(vec![text_file(name, text)]);
        let notices = driver.notices();
        assert_eq!(stored_names(&driver), Vec::from_iter(listed), "{name}");
        match listed {
            Some(listed) => assert_eq!(notices, format!("{listed} is in My levels")),
            None => assert!(!notices.is_empty() && !notices.contains("is in My levels")),
        }
    }
}

#[test]
fn a_level_that_forgot_its_game_is_not_taken_for_a_shared_map() {
    let (_folder, mut driver) = my_levels();
    driver.hand_over(vec![file("hop.json", json!({"map": ["P..G", "####"]}))]);
    assert!(driver.text().contains("does not say which game"));
}

#[test]
fn a_level_that_cannot_be_kept_says_so_and_is_played() {
    let (folder, mut driver) = my_levels();
    fs::write(folder.path().join("levels"), "in the way").unwrap();
    driver.hand_over(vec![text_file("mine.json", MENDED)]);
    assert!(driver.notices().starts_with("mine.json could not be kept"));
    assert_eq!(driver.status["scene"], "play");
}

#[test]
fn with_no_file_dialog_the_notice_says_where_levels_go() {
    let (folder, mut driver) = my_levels();
    driver.arcade.host.pick(Pick::Levels);
    driver.wait(1);
    let levels = folder.path().join("levels");
    assert!(levels.is_dir());
    assert!(driver.notices().ends_with(&levels.display().to_string()));
}

#[test]
fn a_copy_that_the_editor_saves_keeps_the_shared_map() {
    let (folder, mut driver) = my_levels();
    let level = json!({"mapNo": "pond", "name": "Pond"});
    driver.hand_over(vec![file("mine.json", level), board("pond.json", 5)]);
    driver.manager.open(Route::MyLevels, &mut driver.arcade);
    driver.choose("Edit Pond");
    fs::write(folder.path().join("levels/mine.json"), "theirs").unwrap();
    driver.choose("Save");
    driver.choose("Save a copy");
    assert_eq!(boards(&driver, "mine-2.json"), ["....."]);
}
