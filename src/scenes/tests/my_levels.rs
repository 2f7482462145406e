//! The rows of My levels can be shared, renamed and deleted, and the last two undone.

use super::adding::{BROKEN, MENDED, my_levels, stored, stored_names, text_file};
use super::driver::Driver;
use super::files::{file, floors, map, tileset};
use crate::catalogue::Opened;
use crate::platform::{HostEvent, PadButton};
use crate::scenes::Route;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods};
use serde_json::json;
use std::fs;
use tempfile::TempDir;

const PACK: &str = r#"{
  // The first.
  "a/b": {"game": "flappy", "name": "One"},
  "A/B": {"game": "flappy", "name": "Two"}
}"#;

fn listing(files: Vec<HostEvent>) -> (TempDir, Driver) {
    let (folder, mut driver) = my_levels();
    driver.hand_over(files);
    driver.manager.open(Route::MyLevels, &mut driver.arcade);
    driver.wait(3);
    (folder, driver)
}

fn rename(driver: &mut Driver, row: &str, name: &str) {
    driver.choose(&format!("More for {row}"));
    driver.choose("Rename");
    driver.frame(|devices| {
        for letter in name.chars() {
            devices.char_event(letter, KeyMods::default(), false);
        }
    });
    driver.press(KeyCode::Enter);
    driver.wait(2);
}

#[test]
fn a_deleted_map_takes_its_parts_and_undo_brings_both_back() {
    let (folder, mut driver) = listing(vec![map("a.tmj"), tileset("spike")]);
    driver.press(KeyCode::Delete);
    assert_eq!(stored_names(&driver), [""; 0]);
    assert!(!folder.path().join("levels/.parts/a.tmj/tiles.tsj").exists());
    assert!(driver.text().contains("There are none yet"));
    let control = KeyMods {
        ctrl: true,
        ..KeyMods::default()
    };
    driver.hold(KeyCode::Z, control, 0);
    assert_eq!(floors(&driver), ["###^##"]);
    assert_eq!(driver.button("Undo"), None);
}

#[test]
fn one_level_of_a_pack_is_renamed_or_deleted_and_the_rest_stays_as_written() {
    let (_folder, mut driver) = listing(vec![text_file("pack.json", PACK)]);
    rename(&mut driver, "Two", "二 \"2\"");
    assert_eq!(
        stored(&driver, "pack.json"),
        PACK.replace("Two", r#"二 \"2\""#)
    );
    driver.choose("Undo");
    driver.choose("More for Two");
    driver.choose("Delete this level");
    let left = stored(&driver, "pack.json");
    assert!(left.contains("// The first.") && left.contains("One") && !left.contains("Two"));
    driver.choose("Undo");
    assert_eq!(stored(&driver, "pack.json"), PACK);
    driver.choose("More for One");
    driver.choose("Delete all 2 levels");
    assert_eq!(stored_names(&driver), [""; 0]);
}

#[test]
fn a_map_is_renamed_without_being_written_to_and_a_broken_file_is_moved() {
    let cave = fs::read_to_string("tests/maps/cave.ldtk").unwrap();
    let (_folder, mut driver) = listing(vec![
        text_file("cave.ldtk", &cave),
        text_file("x.json", BROKEN),
    ]);
    rename(&mut driver, "Pit", "Deep");
    assert!(driver.button("Deep").is_some() && driver.button("Mouth").is_some());
    assert_eq!(stored(&driver, "cave.ldtk"), cave);
    rename(&mut driver, "x.json", "../to do");
    assert_eq!(stored_names(&driver), ["cave.ldtk", "to-do.json"]);
    driver.choose("Undo");
    driver.choose("Undo");
    assert_eq!(stored_names(&driver), ["cave.ldtk", "x.json"]);
    assert!(driver.button("Pit").is_some());
}

#[test]
fn undo_does_not_write_over_what_has_been_saved_since() {
    let (folder, mut driver) = listing(vec![text_file("mine.json", MENDED)]);
    driver.press(KeyCode::Delete);
    let path = folder.path().join("levels/mine.json");
    fs::write(&path, "newer").unwrap();
    driver.choose("Undo");
    assert_eq!(stored(&driver, "mine.json"), "newer");
    assert!(driver.notices().ends_with("mine.json has been saved since"));
    fs::remove_file(&path).unwrap();
    driver.choose("Undo");
    assert_eq!(stored(&driver, "mine.json"), MENDED);
}

#[test]
fn parts_are_not_listed_as_broken_and_can_be_deleted() {
    let (folder, mut driver) = listing(vec![tileset("spike")]);
    let levels = folder.path().join("levels");
    fs::write(levels.join("set.json"), r#"{"type": "tileset"}"#).unwrap();
    fs::write(levels.join("pond.json"), r#"{"map": ["....."]}"#).unwrap();
    driver.wait(20);
    assert_eq!(driver.text().matches("For levels to use").count(), 3);
    for name in ["tiles.tsj", "set.json", "pond.json"] {
        driver.choose(name);
        driver.choose("Delete");
    }
    assert!(driver.text().contains("There are none yet"));
}

#[test]
fn a_pad_alone_renames_and_deletes() {
    use PadButton::{A, Down, Right};
    let (_folder, mut driver) = listing(vec![text_file("mine.json", MENDED)]);
    driver.press_pad(&[Right, Right, A, Down, Right]);
    assert_eq!(driver.status["focus"], "Rename");
    driver.press_pad(&[A, PadButton::Up, PadButton::Up]);
    let letter = driver.status["focus"].as_str().unwrap().to_owned();
    driver.press_pad(&[A, Down, Down, A]);
    assert_eq!(
        stored(&driver, "mine.json"),
        MENDED.replace("Mine", &format!("Mine{letter}"))
    );
    driver.press_pad(&[A, Down, Down, A]);
    assert_eq!(stored_names(&driver), [""; 0]);
}

#[test]
fn a_row_s_link_holds_its_shared_map() {
    let (folder, mut driver) = listing(vec![
        file(
            "pack.json",
            json!({"1": {"mapNo": "pond", "name": "One"}, "2": {"mapNo": "pond"}}),
        ),
        file("pond.json", json!({"map": vec!["....."; 5]})),
    ]);
    driver.choose("More for One");
    driver.choose("Copy link to all");
    // With no clipboard, a link goes into a file.
    let link = fs::read_to_string(folder.path().join("exports/pentacade-link.txt")).unwrap();
    let Some(Ok(Opened::Levels(first, rest))) = driver.arcade.catalogue.open_link(&link) else {
        panic!("the link does not open");
    };
    assert_eq!(first.info().written["map"][0], ".....");
    assert_eq!(rest.len(), 1);
    driver.hand_over(vec![text_file("pentacade-link.txt", link)]);
    assert_eq!(driver.status["level"], "1");
}
