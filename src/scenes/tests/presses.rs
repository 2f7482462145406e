//! A press acts on the screen that it was meant for, and a shortcut is not a move.

use super::driver::{Driver, launch};
use crate::engine::action::Action;
use crate::engine::math::vec2;
use crate::games::catalogue;
use crate::input;
use crate::scenes::{Draft, Route};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods};
use std::fs;
use tempfile::tempdir;

const CTRL: KeyMods = KeyMods {
    ctrl: true,
    shift: false,
    alt: false,
    logo: false,
};

#[test]
fn the_second_half_of_a_double_click_buys_nothing_but_a_later_click_does() {
    let folder = tempdir().unwrap();
    let rich =
        r#"{"format": "pentacade-profile", "version": 1, "purses": {"survivor": {"money": 900}}}"#;
    fs::write(folder.path().join("profile.json"), rich).unwrap();
    let mut driver = Driver::play(folder.path(), "survivor");
    while driver.status["scene"] != "results" {
        // Takes any card that comes up.
        driver.press(KeyCode::Space);
    }
    driver.wait(60);
    driver.choose("More");
    driver.wait(60);
    let shop = driver.button("Shop").unwrap();
    let money = driver.money("survivor");
    driver.click(shop);
    driver.wait(8);
    driver.click(shop);
    assert_eq!(driver.status["scene"].as_str(), Some("shop"));
    assert_eq!(driver.money("survivor"), money);
    driver.wait(30);
    driver.click(shop);
    assert!(driver.money("survivor") < money);
}

#[test]
fn a_double_click_on_the_editors_dialog_paints_nothing_beneath_it() {
    let folder = tempdir().unwrap();
    let catalogue = catalogue();
    let draft = Draft::starter(catalogue.game("platformer").unwrap(), &catalogue).unwrap();
    let mut driver = Driver::open(folder.path(), Route::Editor(Box::new(draft)));
    driver.choose("Spikes");
    driver.click(vec2(400.0, 220.0));
    driver.choose("Back");
    let cancel = driver.button("Cancel").unwrap();
    driver.click(cancel);
    driver.wait(8);
    driver.click(cancel);
    driver.choose("Undo");
    assert_eq!(driver.button("Undo"), None);
}

#[test]
fn a_tap_just_after_resume_flaps() {
    let folder = tempdir().unwrap();
    let mut driver = Driver::play(folder.path(), "flappy");
    driver.press(KeyCode::Space);
    driver.wait(25);
    driver.press(KeyCode::Escape);
    let resume = driver.button("Resume").unwrap();
    driver.resume();
    let height = driver.status["player"][1].as_f64();
    driver.click(resume);
    driver.wait(5);
    assert!(driver.status["player"][1].as_f64() < height);
}

#[test]
fn a_key_that_went_down_while_a_screen_was_being_made_does_not_act_on_it() {
    let folder = tempdir().unwrap();
    let mut driver = Driver::open(folder.path(), Route::Settings("flappy"));
    driver
        .manager
        .open(Route::Play(launch("flappy")), &mut driver.arcade);
    driver.wait(1);
    driver.frame(|devices| devices.key_down_event(KeyCode::Space, KeyMods::default(), false));
    driver.wait(300);
    assert_eq!(driver.status["outcome"], "running");
}

#[test]
fn ctrl_z_and_ctrl_r_do_nothing_in_a_game_unless_ctrl_is_one_of_its_keys() {
    let folder = tempdir().unwrap();
    let mut driver = Driver::play(folder.path(), "platformer");
    driver.hold(KeyCode::Left, KeyMods::default(), 100);
    driver.hold(KeyCode::Z, CTRL, 10);
    driver.hold(KeyCode::R, CTRL, 0);
    assert!(driver.status["tick"].as_u64() > Some(110) && driver.status["assisted"] == false);

    let game_info = launch("platformer").level.game_info;
    driver.arcade.store.change_settings(|settings| {
        settings.rebind(
            "platformer",
            game_info,
            Action::Dash,
            input::KeyCode::LeftControl.into(),
        )
    });
    let mut driver = Driver::play(folder.path(), "platformer");
    let start = driver.status["player"][0].as_f64();
    driver.hold(KeyCode::D, CTRL, 10);
    assert!(driver.status["player"][0].as_f64() > start);
}
