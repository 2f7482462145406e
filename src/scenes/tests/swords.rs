//! Spirit Sword's lessons, puzzles, climb and home, as a player meets them.

use super::driver::{Driver, launch, store};
use crate::engine::math::{Vec2, vec2};
use crate::platform::PadButton;
use crate::play::{Launch, Session};
use crate::run::{Budget, Pilot, Replay, Skill};
use crate::scenes::Route;
use macroquad::miniquad::KeyCode;
use serde_json::{Value, json};
use std::fs;
use std::path::Path;
use tempfile::tempdir;

const GAME: &str = "sword-match";
const SECOND_CARD: Vec2 = vec2(480.0, 266.0);

/// Opens a run at the point where the expert has just caused `event` for the first time.
fn played_to(folder: &Path, level: &str, event: &str) -> Driver {
    let mut driver = Driver::open(folder, Route::Menu(None));
    let launch = Launch {
        seed: Some(3),
        ..launch(level)
    };
    let mut session = Session::new(launch, &mut driver.arcade.store);
    let setup = session.run().setup().clone();
    let mut autoplay = session
        .level
        .rules
        .autoplay(setup, Pilot::Bot(Skill::Expert));
    while !autoplay
        .run()
        .named_events()
        .iter()
        .any(|named| named.kind.name == event)
    {
        autoplay.advance(&mut Budget::slice());
    }
    session.play_recorded(autoplay.run().inputs());
    driver.go_to(Route::Resume(Box::new(session)));
    driver.choose("Resume");
    driver.until_scene("play");
    driver
}

#[test]
fn a_relic_is_chosen_by_keys_pad_mouse_or_finger_but_not_by_a_press_meant_for_the_board() {
    let ways: [fn(&mut Driver); 4] = [
        |driver| {
            driver.press(KeyCode::Down);
            driver.press(KeyCode::Space);
        },
        |driver| driver.press_pad(&[PadButton::Down, PadButton::A]),
        |driver| driver.click(SECOND_CARD),
        |driver| driver.tap(SECOND_CARD),
    ];
    let mut notes = Vec::new();
    for choose in ways {
        let folder = tempdir().unwrap();
        let mut driver = played_to(folder.path(), "sword-match/climb", "fight_won");
        driver.press(KeyCode::Space);
        driver.wait(40);
        assert!(driver.text().contains("Choose a relic"));
        choose(&mut driver);
        driver.wait(40);
        assert!(driver.text().contains("Choose your way up"));
        // Left from the first stop asks about the relic.
        let before = driver.text();
        driver.press(KeyCode::Left);
        driver.press(KeyCode::Left);
        driver.press(KeyCode::Left);
        assert_ne!(driver.text(), before);
        notes.push(driver.text().contains("Echo bell"));
    }
    assert_eq!(notes, [true; 4]);
}

#[test]
fn a_climb_that_is_left_at_a_choice_continues_there() {
    let folder = tempdir().unwrap();
    let mut driver = played_to(folder.path(), "sword-match/climb", "fight_won");
    driver.wait(40);
    driver.click(SECOND_CARD);
    driver.press(KeyCode::Escape);
    drop(driver);
    let mut driver = Driver::continue_run(folder.path());
    driver.choose("Resume");
    driver.wait(40);
    assert!(driver.text().contains("Choose your way up"));
}

#[test]
fn undoing_a_move_is_free_in_a_puzzle_and_an_assist_elsewhere() {
    for (level, is_assist) in [
        ("sword-match/puzzle-14", false),
        ("sword-match/classic", true),
    ] {
        let folder = tempdir().unwrap();
        let mut driver = played_to(folder.path(), level, "land");
        assert_ne!(driver.status["score"], 0);
        driver.press(KeyCode::Z);
        driver.wait(2);
        assert_eq!(driver.status["score"], 0);
        assert_eq!(driver.status["assisted"], is_assist);
    }
}

#[test]
fn the_first_level_shows_its_lesson_until_the_move_is_made() {
    let file: Value =
        serde_json::from_slice(&fs::read("levels/sword-match/1-first-stroke.json").unwrap())
            .unwrap();
    let lesson = |step: usize| file["guide"][step]["text"].as_str().unwrap();
    let folder = tempdir().unwrap();
    let driver = Driver::play(folder.path(), "sword-match/1-first-stroke");
    assert!(driver.text().contains(lesson(0)));
    let mut driver = played_to(folder.path(), "sword-match/1-first-stroke", "land");
    driver.wait(300);
    assert!(!driver.text().contains(lesson(0)));
}

#[test]
fn a_finger_can_ask_about_a_goal_a_booster_that_is_not_owned_and_the_moves() {
    let folder = tempdir().unwrap();
    let mut driver = Driver::play(folder.path(), "sword-match/10-white-tiger");
    driver.press(KeyCode::Enter);
    driver.wait(30);
    for (at, note) in [
        (vec2(120.0, 160.0), "Match along its row or column"),
        (vec2(770.0, 424.0), "Choose a cell to burn"),
        (vec2(838.0, 170.0), "Cascades and boosters are free"),
    ] {
        assert!(!driver.text().contains(note));
        driver.tap(at);
        driver.wait(2);
        assert!(driver.text().contains(note), "{note}");
    }
}

/// As version 1 wrote it, for a player who had won twelve levels.
fn version_1_profile() -> Value {
    let frozen = fs::read("tests/frozen/v1/data-folder/profile.json").unwrap();
    let mut profile: Value = serde_json::from_slice(&frozen).unwrap();
    for id in [
        "1-first-stroke",
        "2-crosswind",
        "3-lantern-light",
        "4-four-in-a-row",
        "5-seeker",
        "6-standing-stones",
        "7-iron-shells",
        "8-lotus-pond",
        "9-twin-blades",
        "10-white-tiger",
        "11-thin-ice",
        "12-stone-lions",
    ] {
        let score =
            json!({"score": 900, "ticks": 900, "won": true, "date": "2026-12-24", "seed": 1});
        let record = json!({"won": true, "stars": 2, "byTime": false, "scores": [score]});
        profile["levels"][format!("{GAME}/{id}")] = record;
    }
    profile["purses"][GAME]["money"] = 310.into();
    profile["purses"][GAME]["earned"] = 370.into();
    profile
}

#[test]
fn a_version_1_profile_keeps_its_stars_stones_boosters_and_place() {
    let folder = tempdir().unwrap();
    fs::write(
        folder.path().join("profile.json"),
        version_1_profile().to_string(),
    )
    .unwrap();
    let driver = Driver::open(folder.path(), Route::Journey(GAME));
    assert_eq!(driver.status["focus"], "Snow maiden");
    let profile = driver.arcade.profile();
    assert_eq!(profile.record("sword-match/12-stone-lions").stars, 2);
    assert_eq!(driver.money(GAME), 310);
    assert_eq!(profile.loadout(GAME), [("talisman".into(), 1)].into());
    assert!(driver.button("Mind the rabbit").is_none());
    assert!(driver.button("Two steps").is_some());
}

#[test]
fn stones_build_the_home_whose_buildings_join_the_defence_and_outlast_a_loss() {
    let folder = tempdir().unwrap();
    fs::write(
        folder.path().join("profile.json"),
        version_1_profile().to_string(),
    )
    .unwrap();
    let mut driver = Driver::open(folder.path(), Route::Journey(GAME));
    for label in [
        "Home",
        "Gatehouse",
        "Build",
        "Upgrade",
        "Sword tower",
        "Build",
    ] {
        driver.choose(label);
    }
    assert_eq!(driver.money(GAME), 310 - 40 - 150 - 60);
    assert_eq!(driver.button("Upgrade"), None);
    driver.choose("Hold the gate");
    driver.until_scene("play");
    assert!(driver.text().contains("6/6"));
    driver.let_bot_play(Skill::Novice);
    let profile = store(folder.path()).profile;
    assert!(profile.wallet(GAME).money() > 60);
    assert_eq!(profile.loadout(GAME)["gatehouse"], 2);
    assert_eq!(profile.loadout(GAME)["tower"], 1);
}

#[test]
fn a_won_climb_opens_its_first_tier() {
    let folder = tempdir().unwrap();
    let mut store = store(folder.path());
    let climb = launch("sword-match/climb");
    let win = Replay::parse(&fs::read("tests/wins/sword-match/climb.replay").unwrap()).unwrap();
    let mut session = Session::set_up(climb.clone(), win.setup, store.new_id());
    session.play_recorded(&win.inputs);
    assert_eq!(store.profile.top_open_tier(&climb.level), 0);
    session.settle(&mut store);
    assert_eq!(store.profile.top_open_tier(&climb.level), 1);
}
