//! A level waits until the player is ready for it.

use super::driver::Driver;
use crate::engine::math::vec2;
use crate::scenes::Route;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods};
use tempfile::tempdir;

const REAL_TIME: [&str; 4] = ["survivor", "platformer", "flappy", "neon-shooter"];

#[test]
fn every_level_waits_under_its_briefing_until_the_first_input() {
    for game in REAL_TIME.into_iter().chain(["sword-match"]) {
        let folder = tempdir().unwrap();
        let mut driver = Driver::open(folder.path(), Route::Settings("flappy"));
        driver.choose("Auto-fire");
        let mut driver = Driver::play(folder.path(), game);
        driver.frame(|devices| devices.mouse_motion_event(300.0, 300.0));
        driver.press(KeyCode::Z);
        driver.press(KeyCode::Z);
        driver.press(KeyCode::Escape);
        driver.choose("Resume");
        driver.wait(600);
        assert_eq!(driver.tick(), 0, "{game}");
        assert_eq!(driver.status["hold"], "briefing", "{game}");
        driver.tap(vec2(200.0, 400.0));
        driver.wait(8);
        assert_eq!(driver.tick(), 10, "{game}");
        assert_eq!(driver.status["assisted"], false, "{game}");
    }
}

#[test]
fn the_first_input_is_played() {
    let folder = tempdir().unwrap();
    for game in ["flappy", "platformer"] {
        let mut driver = Driver::play(folder.path(), game);
        let height = driver.status["player"][1].as_f64();
        driver.wait(60);
        driver.hold(KeyCode::Space, KeyMods::default(), 8);
        assert!(driver.status["player"][1].as_f64() < height, "{game}");
    }
}

fn resumed(driver: &mut Driver) -> u64 {
    driver.press(KeyCode::Space);
    driver.wait(10);
    driver.press(KeyCode::Escape);
    let tick = driver.tick();
    driver.choose("Resume");
    tick
}

#[test]
fn a_game_in_real_time_counts_down_after_a_pause() {
    for game in REAL_TIME {
        let folder = tempdir().unwrap();
        let mut driver = Driver::play(folder.path(), game);
        let tick = resumed(&mut driver);
        for number in ["3", "2", "1"] {
            driver.wait(10);
            assert_eq!(driver.tick(), tick, "{game}");
            assert_eq!(driver.text().lines().last(), Some(number), "{game}");
            driver.wait(20);
        }
        driver.wait(5);
        assert!(driver.tick() > tick, "{game}");
    }
}

#[test]
fn a_board_goes_on_at_once() {
    let folder = tempdir().unwrap();
    let mut driver = Driver::play(folder.path(), "sword-match");
    let tick = resumed(&mut driver);
    assert!(driver.tick() > tick);
}

#[test]
fn a_direction_that_goes_down_in_the_countdown_steers_after_it_and_a_tap_is_not_kept() {
    let folder = tempdir().unwrap();
    let mut driver = Driver::play(folder.path(), "platformer");
    driver.hold(KeyCode::Left, KeyMods::default(), 30);
    driver.press(KeyCode::Escape);
    driver.choose("Resume");
    let tick = driver.tick();
    let start = driver.status["player"].clone();
    driver.press(KeyCode::Space);
    driver.frame(|devices| devices.key_down_event(KeyCode::Right, KeyMods::default(), false));
    while driver.tick() < tick + 10 {
        driver.wait(1);
    }
    assert!(driver.status["player"][0].as_f64() > start[0].as_f64());
    assert_eq!(driver.status["player"][1], start[1]);
}
