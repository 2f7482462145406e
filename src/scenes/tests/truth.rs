//! What the screens say is so.

use super::driver::{Driver, expert_run, launch};
use crate::catalogue::LiveReload;
use crate::games::catalogue;
use crate::platform::StoragePath;
use crate::play::Launch;
use crate::profile::KeymapOwner;
use crate::scenes::Route;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};
use serde_json::json;
use std::fs;
use std::path::Path;
use tempfile::tempdir;

/// Runs right over one fruit into the goal.
fn win_a_stroll(folder: &Path, seed: u64, frames_of_waiting: u32) -> Driver {
    let level = catalogue()
        .variant(
            "stroll",
            &json!({"game": "platformer", "map": ["P.o.G", "#####"]}),
        )
        .unwrap();
    let mut driver = Driver::open(
        folder,
        Route::Play(Launch {
            seed: Some(seed),
            ..Launch::of(&level)
        }),
    );
    driver.press(KeyCode::Enter);
    driver.wait(frames_of_waiting);
    driver.hold(KeyCode::Right, KeyMods::default(), 80);
    driver.until_scene("results");
    driver
}

#[test]
fn a_tie_is_not_a_new_best() {
    let folder = tempdir().unwrap();
    let is_new_best = |seed, wait| {
        win_a_stroll(folder.path(), seed, wait)
            .text()
            .contains("New best!")
    };
    assert_eq!(
        [is_new_best(5, 10), is_new_best(5, 10), is_new_best(1, 10)],
        [true, false, false]
    );
    assert!(is_new_best(9, 0));
}

#[test]
fn a_link_that_could_not_be_copied_is_not_said_to_be_and_comes_as_a_file() {
    let folder = tempdir().unwrap();
    let mut driver = win_a_stroll(folder.path(), 1, 0);
    driver.choose("More");
    driver.choose("Copy link");
    assert!(
        driver.notices().starts_with("The clipboard cannot be used"),
        "{}",
        driver.notices()
    );
    let link = fs::read_to_string(folder.path().join("exports/pentacade-link.txt")).unwrap();
    assert!(catalogue().open_link(&link).unwrap().is_ok());
}

#[test]
fn a_level_that_was_won_with_an_assist_is_not_called_unplayed() {
    let folder = tempdir().unwrap();
    let levels = json!({"platformer/classic": {"won": true, "stars": 1}});
    let profile = json!({"format": "pentacade-profile", "version": 1, "levels": levels});
    fs::write(folder.path().join("profile.json"), profile.to_string()).unwrap();
    let mut driver = Driver::open(folder.path(), Route::LevelSelect("platformer"));
    assert!(driver.text().contains("Not played yet"));
    driver.choose("Classic");
    assert!(
        driver.text().contains("Won with an assist") && !driver.text().contains("Not played yet")
    );
}

#[test]
fn a_race_on_a_locked_level_files_nothing_and_one_on_an_open_level_does() {
    for (level, is_filed) in [
        ("flappy/12-migration", false),
        ("flappy/1-first-flight", true),
    ] {
        let folder = tempdir().unwrap();
        let route = Route::Viewer(launch(level).level, Box::new(expert_run(level, 300)));
        let mut driver = Driver::open(folder.path(), route);
        driver.choose("Race");
        driver.press(KeyCode::Space);
        driver.until_scene("results");
        assert_eq!(
            driver
                .arcade
                .store
                .profile
                .records
                .levels
                .contains_key(level),
            is_filed
        );
        assert_eq!(driver.text().contains("still locked"), !is_filed);
    }
}

#[test]
fn a_run_that_began_at_a_live_reload_can_be_watched() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("mine.json");
    let save = |name: &str| {
        let level = json!({"game": "platformer", "name": name, "map": ["P.............G", "###############"]});
        fs::write(&file, level.to_string()).unwrap();
    };
    save("Mine");
    let mut driver = Driver::open(
        folder.path(),
        Route::LiveReload(LiveReload::new(StoragePath(file.clone()), None, None)),
    );
    driver.hold(KeyCode::Right, KeyMods::default(), 40);
    save("Mine again");
    driver.until(|status| status["assisted"] == true);
    driver.wait(2);
    driver.hold(KeyCode::Right, KeyMods::default(), 200);
    driver.choose("More");
    driver.choose("Watch");
    driver.until(|status| status["scene"] == "replay" && status["outcome"] == "won");
    assert_eq!(driver.notices(), "Reloaded");
}

#[test]
fn rebinding_says_which_action_lost_its_key_and_names_buttons_plainly() {
    let folder = tempdir().unwrap();
    let mut driver = Driver::open(folder.path(), Route::Bindings("flappy", KeymapOwner::Solo));
    driver.choose("Restart");
    driver.press(KeyCode::Z);
    assert_eq!(
        driver.notices(),
        "Z was taken from Rewind, which is now on Backspace"
    );
    driver.choose("Restart");
    driver.frame(|devices| devices.mouse_button_down_event(MouseButton::Middle, 0.0, 0.0));
    assert!(driver.text().contains("Middle click") && !driver.text().contains("Mouse"));
}

#[test]
fn the_address_for_links_must_be_the_address_of_a_page() {
    let folder = tempdir().unwrap();
    let mut driver = Driver::open(folder.path(), Route::Settings("flappy"));
    driver.paste(" https://example.org/arcade/#level=1.x\n");
    for wrong in [
        "httpfoo bar",
        "http://",
        "https://a b",
        "https:///x",
        "ftp://example.org",
        "http:example.org",
    ] {
        driver.paste(wrong);
        assert_eq!(
            driver.arcade.store.profile.settings.share_base, "https://example.org/arcade/",
            "{wrong}"
        );
    }
    assert!(driver.notices().starts_with("Copy the address of a page"));
}
