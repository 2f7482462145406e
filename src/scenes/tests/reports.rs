//! Opening a file says all that is wrong with it and all that an import did, and offers what will work.

use super::adding::{BROKEN, MENDED, my_levels, stored_names, text_file};
use super::driver::Driver;
use super::files::{file, floors, map, tileset};
use crate::catalogue::own_levels::LevelFolder;
use crate::catalogue::{LiveReload, Opened};
use crate::platform::StoragePath;
use crate::run::replay::link;
use crate::run::{Pilot, Replay, Setup, Skill};
use crate::scenes::Route;
use macroquad::miniquad::{EventHandler, KeyCode, TouchPhase};
use serde_json::{Map, Value, json};
use std::fs;
use std::path::Path;
use tempfile::tempdir;

/// A floor, a start, a goal, and one object for each of `names`.
pub fn map_with(names: &[&str]) -> Value {
    let object = |name: &str, column: usize| json!({"name": name, "x": column * 16, "y": 16, "width": 16, "height": 16});
    let mut objects = vec![object("start", 0), object("goal", 7)];
    for (index, name) in names.iter().enumerate() {
        objects.push(object(name, 3 + index));
    }
    let tiles = [[0; 8], [0; 8], [1; 8]].concat();
    json!({
        "width": 8, "height": 3, "tilewidth": 16, "tileheight": 16, "orientation": "orthogonal",
        "layers": [
            {"type": "tilelayer", "name": "ground", "width": 8, "height": 3, "data": tiles},
            {"type": "objectgroup", "name": "zzz", "objects": objects},
        ],
    })
}

fn play_file(folder: &Path, file: &Path) -> Driver {
    let live_reload = LiveReload::new(StoragePath(file.into()), None, None);
    Driver::open(folder, Route::LiveReload(live_reload))
}

fn pack_of_mistakes() -> Value {
    let mut pack = Map::new();
    for number in 1..=12 {
        let level =
            json!({"game": "flappy", "tuning": {"gravity": "x"}, format!("stray{number}x"): 1});
        pack.insert(number.to_string(), level);
    }
    pack.insert("sound".into(), json!({"game": "flappy"}));
    pack.into()
}

#[test]
fn every_problem_of_every_level_can_be_scrolled_to_by_keys_wheel_and_finger() {
    let by_key = |driver: &mut Driver| driver.press(KeyCode::Down);
    let by_wheel =
        |driver: &mut Driver| driver.frame(|devices| devices.mouse_wheel_event(0.0, -1.0));
    let by_finger = |driver: &mut Driver| {
        driver.frame(|devices| {
            devices.touch_event(TouchPhase::Started, 0, 400.0, 380.0);
            devices.touch_event(TouchPhase::Moved, 0, 400.0, 300.0);
            devices.touch_event(TouchPhase::Ended, 0, 400.0, 300.0);
        });
    };
    let ways: [&dyn Fn(&mut Driver); 3] = [&by_key, &by_wheel, &by_finger];
    for scroll in ways {
        let (_folder, mut driver) = my_levels();
        driver.hand_over(vec![file("pack.json", pack_of_mistakes())]);
        let mut seen = driver.text();
        assert!(seen.contains("12 errors and 12 warnings") && !seen.contains("stray12x`"));
        for _ in 0..10 {
            for _ in 0..4 {
                scroll(&mut driver);
            }
            seen += &driver.text();
        }
        for number in 1..=12 {
            assert!(seen.contains(&format!("Level `{number}`")), "{number}");
            assert!(seen.contains(&format!("`stray{number}x`")), "{number}");
        }
        driver.choose("Play");
        assert_eq!(driver.status["level"], "sound");
    }
}

#[test]
fn a_broken_copy_is_offered_the_editor_and_is_not_told_to_be_saved() {
    let (_folder, mut driver) = my_levels();
    driver.hand_over(vec![file(
        "mine.json",
        json!({"game": "platformer", "map": ["..G", "###"]}),
    )]);
    assert!(!driver.text().contains("save"));
    driver.choose("Edit");
    assert_eq!(driver.status["scene"], "editor");
    driver.choose("Back");
    driver.choose("Back");
    assert_eq!(driver.status["scene"], "my-levels");
}

#[test]
fn what_the_editor_cannot_mend_is_not_offered_it() {
    let cut_map = vec![text_file("cut.tmj", "{\"layers\": [")];
    let cut_shared_map = vec![
        file("mine.json", json!({"mapNo": "pond"})),
        text_file("pond.json", "{\"map\": ["),
    ];
    for files in [cut_map, cut_shared_map] {
        let (_folder, mut driver) = my_levels();
        driver.hand_over(files);
        assert_eq!(driver.status["focus"], "Add a file");
        assert!(!driver.text().contains("Edit"));
    }
}

#[test]
fn a_file_that_is_named_on_the_command_line_starts_once_it_is_mended() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("mine.json");
    fs::write(&path, BROKEN).unwrap();
    let mut driver = play_file(folder.path(), &path);
    assert!(driver.text().contains("and save it"));
    fs::write(&path, MENDED).unwrap();
    driver.until_scene("play");
}

#[test]
fn a_map_asks_for_its_tileset_by_name_and_opens_once_it_is_added() {
    let (_folder, mut driver) = my_levels();
    driver.hand_over(vec![map("a.tmj")]);
    assert!(driver.text().contains("It asks for the file tiles.tsj."));
    assert_eq!(driver.status["focus"], "Add a file");
    driver.choose("Back");
    assert!(driver.text().contains("Needs tiles.tsj"));
    driver.hand_over(vec![tileset("spike")]);
    driver.choose("Play");
    assert_eq!(driver.status["level"], "a");
}

#[test]
fn a_mended_tileset_is_offered_in_place_of_a_damaged_one() {
    let (_folder, mut driver) = my_levels();
    driver.hand_over(vec![map("a.tmj"), text_file("tiles.tsj", "{\"tilec")]);
    assert_eq!(driver.status["scene"], "waiting");
    driver.hand_over(vec![tileset("spike")]);
    driver.choose("Replace");
    assert_eq!(floors(&driver), ["###^##"]);
}

#[test]
fn a_pack_asks_for_each_shared_map_that_it_lacks() {
    let (_folder, mut driver) = my_levels();
    let pack = json!({"1": {"mapNo": "pond"}, "2": {"mapNo": "hill"}, "3": {"mapNo": "pond"}});
    driver.hand_over(vec![file("pack.json", pack)]);
    let text = driver.text();
    assert_eq!(text.matches("It asks for the file pond.json.").count(), 1);
    assert!(text.contains("It asks for the file hill.json."));
}

#[test]
fn a_role_is_remembered_and_holds_in_links_replays_and_the_editor() {
    let (folder, mut driver) = my_levels();
    driver.hand_over(vec![file("m.tmj", map_with(&["Blorp"]))]);
    let is_left_out = |line: &str| line.starts_with("Not understood") && line.contains("`Blorp`");
    assert!(driver.text().lines().any(is_left_out));
    for label in ["Give roles", "Blorp", "Hazard", "Back"] {
        driver.choose(label);
    }
    assert!(!driver.text().lines().any(is_left_out));

    let mut driver = Driver::open(folder.path(), Route::MyLevels);
    let catalogue = &driver.arcade.catalogue;
    let path = driver.arcade.store.levels().child("m.tmj");
    let level = catalogue.read(&LevelFolder::new(&path)).levels.remove(0);
    let row = "P..^...G";
    assert_eq!(level.info().written["map"][1], row);
    let Some(Ok(Opened::Levels(linked, _))) = catalogue.open_link(&link::of_level(level.info()))
    else {
        panic!("the link does not open");
    };
    assert_eq!(linked.info().written["map"][1], row);
    let mut autoplay = level
        .rules
        .autoplay(Setup::seeded(1), Pilot::Bot(Skill::Expert));
    autoplay.play_until(5);
    let replay = Replay::of(autoplay.run()).to_text();
    let (replayed, _) = catalogue.open_replay(replay.as_bytes()).unwrap();
    assert_eq!(replayed.info().written["map"][1], row);

    driver.choose("Edit m");
    assert_eq!(driver.status["focus"], "Edit a copy");
    driver.choose("Edit a copy");
    driver.choose("Save");
    assert_eq!(stored_names(&driver), ["m.json", "m.tmj"]);
    assert!(
        fs::read_to_string(folder.path().join("levels/m.json"))
            .unwrap()
            .contains(row)
    );
}

#[test]
fn a_watched_map_says_what_each_save_gave_and_asks_about_a_new_name() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("m.tmj");
    let save = |names: &[&str]| fs::write(&path, map_with(names).to_string()).unwrap();
    save(&["Blorp"]);
    let mut driver = play_file(folder.path(), &path);
    assert_eq!(driver.status["scene"], "report");
    driver.choose("Play");
    save(&["Blorp", "Blorp"]);
    driver.until(|status| status["notices"].to_string().contains("not understood"));
    assert_eq!(driver.status["scene"], "play");
    save(&["Blorp", "Quux"]);
    driver.until_scene("report");
    assert!(driver.text().contains("`Quux`"));
}
