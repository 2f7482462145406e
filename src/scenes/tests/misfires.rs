//! A press does what the player meant by it, and nothing else.

use super::driver::{Driver, launch};
use crate::engine::math::{Vec2, direction, vec2};
use crate::games::catalogue;
use crate::play::Launch;
use crate::run::{RecordedInput, Replay};
use crate::scenes::Route;
use macroquad::miniquad::TouchPhase::{Ended, Moved, Started};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};
use serde_json::json;
use std::path::Path;
use tempfile::tempdir;

const LEFT_THUMB: Vec2 = vec2(120.0, 420.0);
const MIDDLE_CARD: Vec2 = vec2(480.0, 324.0);

/// A second into a level, with a thumb on the stick or the bird in the air.
fn by_touch(folder: &Path, level: &str) -> Driver {
    let mut driver = Driver::play(folder, level);
    driver.touch(Started, 0, LEFT_THUMB);
    driver.touch(Moved, 0, LEFT_THUMB - vec2(30.0, 0.0));
    driver.wait(20);
    driver
}

/// One step of NeonShooter, as a replay has it.
struct ShipInput {
    aim: Vec2,
    fire: bool,
    bomb: bool,
}

impl ShipInput {
    fn from_bytes([_, aim, flags, _]: RecordedInput) -> Self {
        Self {
            aim: direction(aim.into(), 256),
            fire: flags & 1 != 0,
            bomb: flags & 4 != 0,
        }
    }
}

fn ship_inputs(driver: &mut Driver) -> Vec<ShipInput> {
    driver.manager.save(&mut driver.arcade);
    let saved = driver.arcade.store.all_unfinished_runs().remove(0);
    let inputs = Replay::parse(saved.replay.as_bytes()).unwrap().inputs;
    inputs
        .into_iter()
        .map(|step| ShipInput::from_bytes(step.seats[0]))
        .collect()
}

#[test]
fn a_thumb_anywhere_in_the_right_quarter_aims_and_only_the_button_bombs() {
    let folder = tempdir().unwrap();
    let mut driver = by_touch(folder.path(), "neon-shooter/1-first-light");
    for x in [725.0, 835.0, 950.0] {
        for y in [100.0, 270.0, 420.0, 530.0] {
            driver.touch(Started, 1, vec2(x, y));
            driver.touch(Moved, 1, vec2(x, y - 40.0));
            let input = ship_inputs(&mut driver).pop().unwrap();
            assert!(input.fire && input.aim == Vec2::NEG_Y, "{x}, {y}");
            driver.touch(Ended, 1, vec2(x, y - 40.0));
        }
    }
    assert!(ship_inputs(&mut driver).iter().all(|input| !input.bomb));
    driver.tap(vec2(655.0, 420.0));
    assert!(ship_inputs(&mut driver).iter().any(|input| input.bomb));
}

#[test]
fn a_mouse_shot_at_the_top_right_is_a_shot() {
    for label in ["Rewind", "Pause"] {
        let folder = tempdir().unwrap();
        let mut driver = Driver::play(folder.path(), "neon-shooter/1-first-light");
        let at = driver.place_of(label);
        driver.hold(KeyCode::A, KeyMods::default(), 30);
        driver.frame(|devices| devices.mouse_motion_event(at.x, at.y));
        driver.frame(|devices| devices.mouse_button_down_event(MouseButton::Left, at.x, at.y));
        driver.wait(60);
        driver.frame(|devices| devices.mouse_button_up_event(MouseButton::Left, at.x, at.y));
        for _ in 0..5 {
            driver.wait(12);
            driver.click(at);
        }
        assert_eq!(driver.status["scene"], "play", "{label}");
        assert_eq!(driver.status["assisted"], false, "{label}");
        assert!(ship_inputs(&mut driver).pop().unwrap().fire, "{label}");
    }
}

#[test]
fn a_mouse_that_aims_can_still_pause_by_resting_on_the_button() {
    let folder = tempdir().unwrap();
    let mut driver = Driver::play(folder.path(), "neon-shooter/1-first-light");
    driver.hold(KeyCode::A, KeyMods::default(), 30);
    let at = driver.place_of("Pause");
    driver.frame(|devices| devices.mouse_motion_event(at.x, at.y));
    driver.choose("Pause");
    assert_eq!(driver.status["scene"], "pause");
}

#[test]
fn a_thumb_that_lands_on_a_button_and_slides_is_a_stick() {
    for level in ["survivor", "neon-shooter/1-first-light"] {
        for label in ["Rewind", "Pause"] {
            let folder = tempdir().unwrap();
            let mut driver = by_touch(folder.path(), level);
            driver.touch(Ended, 0, LEFT_THUMB);
            let at = driver.place_of(label);
            let before = driver.status["player"][1].as_f64();
            driver.touch(Started, 1, at);
            driver.wait(4);
            driver.touch(Moved, 1, at + vec2(0.0, 24.0));
            driver.wait(30);
            if level == "survivor" {
                assert!(driver.status["player"][1].as_f64() > before, "{label}");
            } else {
                assert!(ship_inputs(&mut driver).pop().unwrap().fire, "{label}");
            }
            driver.touch(Ended, 1, at + vec2(0.0, 24.0));
            driver.wait(2);
            assert_eq!(driver.status["scene"], "play", "{level} {label}");
            assert_eq!(driver.status["assisted"], false, "{level} {label}");
        }
    }
}

#[test]
fn a_tap_on_rewind_flaps() {
    let folder = tempdir().unwrap();
    let mut driver = by_touch(folder.path(), "flappy");
    driver.touch(Ended, 0, LEFT_THUMB);
    driver.wait(10);
    let height = driver.status["player"][1].as_f64();
    driver.tap(driver.place_of("Rewind"));
    driver.wait(5);
    assert!(driver.status["player"][1].as_f64() < height);
    assert_eq!(driver.status["assisted"], false);
}

#[test]
fn a_thumb_that_stays_on_rewind_rewinds_and_a_tap_on_pause_pauses() {
    for game in ["survivor", "platformer", "flappy", "neon-shooter"] {
        let folder = tempdir().unwrap();
        let mut driver = by_touch(folder.path(), game);
        let tick = driver.tick();
        let rewind = driver.place_of("Rewind");
        driver.touch(Started, 1, rewind);
        driver.wait(40);
        assert!(driver.tick() < tick, "{game}");
        driver.touch(Ended, 1, rewind);
        let tick = driver.tick();
        driver.wait(5);
        assert!(driver.tick() > tick, "{game}");
        driver.tap(driver.place_of("Pause"));
        driver.wait(2);
        assert_eq!(driver.status["scene"], "pause", "{game}");
    }
}

#[test]
fn auto_fire_does_not_aim_at_the_thumb_that_flies() {
    let folder = tempdir().unwrap();
    let mut driver = Driver::open(folder.path(), Route::Settings("neon-shooter"));
    driver.choose("Auto-fire");
    let mut driver = Driver::play(folder.path(), "neon-shooter/1-first-light");
    driver.touch(Started, 0, LEFT_THUMB);
    driver.touch(Moved, 0, LEFT_THUMB + vec2(40.0, 0.0));
    driver.wait(30);
    let aim = ship_inputs(&mut driver).pop().unwrap().aim;
    assert!(aim.x > 0.9, "{aim:?}");
}

fn shows_cards(driver: &Driver) -> bool {
    driver.status["hold"] == "choice"
}

fn until_cards(driver: &mut Driver) {
    driver.until(|status| status["hold"] == "choice");
}

fn at_the_cards(folder: &Path) -> Driver {
    let mut driver = Driver::play(folder, "survivor");
    driver.press(KeyCode::Up);
    until_cards(&mut driver);
    driver
}

#[test]
fn a_key_or_a_thumb_that_is_held_through_a_level_up_takes_no_card() {
    let folder = tempdir().unwrap();
    let mut driver = Driver::play(folder.path(), "survivor");
    driver.touch(Started, 0, MIDDLE_CARD);
    let space = |devices: &mut crate::input::Devices| {
        devices.key_down_event(KeyCode::Space, KeyMods::default(), true);
    };
    driver.frame(space);
    until_cards(&mut driver);
    for _ in 0..200 {
        driver.frame(space);
    }
    driver.touch(Ended, 0, MIDDLE_CARD);
    driver.wait(2);
    assert!(shows_cards(&driver));
}

#[test]
fn a_key_that_is_being_hammered_takes_no_card_until_it_could_have_been_seen() {
    let folder = tempdir().unwrap();
    let mut driver = at_the_cards(folder.path());
    for _ in 0..6 {
        driver.press(KeyCode::Space);
        driver.wait(8);
    }
    assert!(shows_cards(&driver));
    driver.wait(20);
    driver.press(KeyCode::Space);
    assert!(!shows_cards(&driver));
}

#[test]
fn a_thumb_that_goes_on_steering_takes_no_card_and_a_tap_does() {
    let folder = tempdir().unwrap();
    let mut driver = at_the_cards(folder.path());
    driver.wait(18);
    driver.tap(MIDDLE_CARD);
    assert!(shows_cards(&driver), "too soon to have been read");
    driver.wait(60);
    driver.touch(Started, 0, MIDDLE_CARD);
    driver.touch(Moved, 0, MIDDLE_CARD + vec2(50.0, 0.0));
    driver.touch(Ended, 0, MIDDLE_CARD + vec2(50.0, 0.0));
    assert!(shows_cards(&driver), "a drag is not a tap");
    driver.tap(MIDDLE_CARD);
    assert!(!shows_cards(&driver));
}

#[test]
fn a_key_that_is_still_being_hammered_does_not_dismiss_the_results() {
    let folder = tempdir().unwrap();
    let mut driver = Driver::open(folder.path(), Route::Play(launch("flappy")));
    driver.press(KeyCode::Space);
    driver.until_scene("results");
    for _ in 0..6 {
        driver.press(KeyCode::Space);
        driver.wait(8);
        assert_eq!(driver.status["scene"], "results");
    }
    driver.wait(20);
    driver.press(KeyCode::Space);
    assert_eq!(driver.status["scene"], "play");
}

/// Swapping these two makes a match.
const SWORD: Vec2 = vec2(413.0, 85.0);
const NEIGHBOUR: Vec2 = vec2(480.0, 85.0);

fn at_a_board(folder: &Path) -> Driver {
    let level = catalogue()
        .variant("one", &json!({"mapNo": "map001"}))
        .unwrap();
    let launch = Launch {
        seed: Some(3),
        ..Launch::of(&level)
    };
    Driver::open(folder, Route::Play(launch))
}

fn has_swapped(driver: &mut Driver) -> bool {
    driver.wait(200);
    driver.status["score"] != 0
}

#[test]
fn a_second_tap_puts_a_sword_down() {
    let folder = tempdir().unwrap();
    let mut driver = at_a_board(folder.path());
    for at in [SWORD, SWORD, NEIGHBOUR] {
        driver.tap(at);
    }
    assert!(!has_swapped(&mut driver));
    driver.tap(SWORD);
    assert!(has_swapped(&mut driver));
}

#[test]
fn a_drag_that_is_taken_back_puts_a_sword_down() {
    let folder = tempdir().unwrap();
    let mut driver = at_a_board(folder.path());
    driver.touch(Started, 0, SWORD);
    driver.touch(Moved, 0, NEIGHBOUR);
    driver.touch(Ended, 0, SWORD);
    driver.tap(NEIGHBOUR);
    assert!(!has_swapped(&mut driver));
}

#[test]
fn a_pause_in_mid_drag_puts_a_sword_down() {
    let folder = tempdir().unwrap();
    let mut driver = at_a_board(folder.path());
    driver.touch(Started, 0, SWORD);
    driver.press(KeyCode::Escape);
    driver.press(KeyCode::Escape);
    driver.touch(Ended, 0, NEIGHBOUR);
    assert_eq!(driver.status["scene"], "play");
    assert!(!has_swapped(&mut driver));
}

#[test]
fn a_tap_on_rewind_takes_a_swap_back() {
    let folder = tempdir().unwrap();
    let mut driver = at_a_board(folder.path());
    driver.tap(SWORD);
    driver.tap(NEIGHBOUR);
    assert!(has_swapped(&mut driver));
    driver.tap(driver.place_of("Rewind"));
    assert!(!has_swapped(&mut driver));
}
