//! A phone plays everything, whichever way up it is.

use super::driver::{Driver, launch};
use crate::engine::math::{Vec2, vec2};
use crate::scenes::Route;
use macroquad::miniquad::TouchPhase::{Moved, Started};
use serde_json::json;
use std::path::Path;
use tempfile::tempdir;

pub const UPRIGHT: Vec2 = vec2(390.0, 844.0);
pub const ON_ITS_SIDE: Vec2 = vec2(844.0, 390.0);

pub fn phone(folder: &Path, window: Vec2, route: Route) -> Driver {
    let mut driver = Driver::open(folder, Route::Trophies("flappy"));
    driver.window = window;
    driver.tap(Vec2::ZERO);
    driver.wait(30);
    driver.manager.open(route, &mut driver.arcade);
    driver.wait(2);
    driver
}

fn hero_x(driver: &Driver) -> f64 {
    driver.status["player"][0].as_f64().unwrap()
}

#[test]
fn an_upright_phone_draws_the_wide_games_turned_and_the_rest_upright() {
    for (game, is_turned) in [
        ("survivor", true),
        ("platformer", true),
        ("flappy", false),
        ("neon-shooter", true),
        ("sword-match", false),
    ] {
        let folder = tempdir().unwrap();
        let mut driver = phone(folder.path(), UPRIGHT, Route::Play(launch(game)));
        assert_eq!(driver.status["turned"], is_turned, "{game}");
        driver.tap(UPRIGHT / 2.0);
        assert!(driver.tick() > 0, "{game}");
        driver.choose("Pause");
        driver.choose("Settings");
        assert_eq!(driver.status["turned"], is_turned, "{game}");
        driver.choose("Back");
        driver.choose("Menu");
        assert_eq!(driver.status["scene"], "menu", "{game}");
        assert_eq!(driver.status["canvas"], json!([540.0, 960.0]), "{game}");
    }
}

#[test]
fn the_pause_turns_the_picture_back_and_forth() {
    let folder = tempdir().unwrap();
    let mut driver = phone(folder.path(), UPRIGHT, Route::Play(launch("platformer")));
    driver.choose("Pause");
    for is_turned in [false, true] {
        driver.choose("Turn the picture");
        assert_eq!(driver.status["turned"], is_turned);
    }
}

#[test]
fn a_tall_window_with_a_keyboard_is_never_turned() {
    let folder = tempdir().unwrap();
    let mut driver = Driver::play(folder.path(), "platformer");
    driver.window = UPRIGHT;
    driver.wait(3);
    assert_eq!(driver.status["turned"], false);
}

#[test]
fn rotating_the_phone_at_the_briefing_does_not_pause() {
    let folder = tempdir().unwrap();
    let mut driver = phone(folder.path(), UPRIGHT, Route::Play(launch("platformer")));
    driver.window = ON_ITS_SIDE;
    driver.wait(3);
    assert_eq!(driver.status["scene"], "play");
    assert_eq!(driver.status["hold"], "briefing");
    assert_eq!(driver.status["turned"], false);
}

#[test]
fn a_drag_down_a_turned_phone_runs_right_and_rotating_pauses_and_frees_the_stick() {
    let folder = tempdir().unwrap();
    let mut driver = phone(folder.path(), UPRIGHT, Route::Play(launch("platformer")));
    let start = hero_x(&driver);
    driver.touch(Started, 0, vec2(100.0, 150.0));
    driver.touch(Moved, 0, vec2(100.0, 200.0));
    driver.wait(10);
    assert!(hero_x(&driver) > start);

    driver.window = ON_ITS_SIDE;
    driver.wait(3);
    assert_eq!(driver.status["scene"], "pause");
    assert_eq!(driver.status["turned"], false);
    driver.resume();
    driver.wait(20);
    let stopped = hero_x(&driver);
    driver.wait(20);
    assert_eq!(hero_x(&driver), stopped);
}
