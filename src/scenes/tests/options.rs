//! Choosing a curse, a drone and a mode.

use super::driver::{Driver, launch, store};
use crate::play::{Launch, Session};
use crate::run::{Pilot, Replay, Skill};
use crate::scenes::Route;
use macroquad::miniquad::KeyCode;
use std::path::Path;
use tempfile::tempdir;

fn win(folder: &Path, replay_path: &str) {
    let mut store = store(folder);
    let win = Replay::parse(&std::fs::read(replay_path).unwrap()).unwrap();
    let mut session = Session::set_up(launch("survivor/1-marsh"), win.setup, store.new_id());
    session.play_recorded(&win.inputs);
    session.settle(&mut store);
}

#[test]
fn a_win_opens_the_next_curse_which_a_restart_and_a_continued_run_keep() {
    let folder = tempdir().unwrap();
    let top_tier = || {
        store(folder.path())
            .profile
            .top_open_tier(&launch("survivor/1-marsh").level)
    };
    assert_eq!(top_tier(), 0);
    let driver = Driver::open(folder.path(), Route::LevelSelect("survivor"));
    assert!(driver.text().contains("Earn a star"));
    drop(driver);
    win(folder.path(), "tests/wins/survivor/1-marsh.replay");
    assert_eq!(top_tier(), 1);
    win(folder.path(), "tests/tiers/survivor/1-marsh-curse-1.replay");
    assert_eq!(top_tier(), 2);

    let mut driver = Driver::open(folder.path(), Route::LevelSelect("survivor"));
    assert_eq!(driver.button("Curse"), None);
    driver.choose("Mistwater Marsh");
    // A click on its middle steps back, and so round to the highest that is open.
    driver.choose("Curse");
    assert!(driver.text().contains("Curse 2 adds Spite"));
    driver.choose("Play");
    driver.until_scene("play");
    assert!(driver.text().contains("Haste: Enemies fly"));
    driver.hold(KeyCode::Right, Default::default(), 60);
    driver.press(KeyCode::Escape);
    drop(driver);

    let mut driver = Driver::continue_run(folder.path());
    driver.choose("Restart");
    driver.until_scene("play");
    assert!(driver.text().contains("Curse 2"));
}

#[test]
fn a_run_with_a_commands_loadout_has_just_that_and_earns_nothing() {
    let folder = tempdir().unwrap();
    let mut store = store(folder.path());
    let given = Launch {
        loadout: Some([("might".into(), 5)].into()),
        ..launch("survivor/1-marsh")
    };
    let mut session = Session::new(given.clone(), &mut store);
    let setup = session.run().setup().clone();
    assert_eq!(Some(&setup.loadout), given.loadout.as_ref());
    let mut autoplay = given.level.rules.autoplay(setup, Pilot::Bot(Skill::Expert));
    autoplay.play_until(3600);
    session.play_recorded(autoplay.run().inputs());
    session.settle(&mut store);
    assert!(session.run().reward() > 0);
    assert_eq!(store.profile.wallet("survivor").money(), 0);
    assert!(store.profile.records.levels.is_empty());
}

#[test]
fn the_modes_show_each_best_and_a_drone_is_chosen_once_it_is_open() {
    let folder = tempdir().unwrap();
    let mut driver = Driver::open(folder.path(), Route::Menu(Some("neon-shooter")));
    driver.choose("Drones");
    assert_eq!(driver.button("Wing"), None);
    driver.press(KeyCode::Escape);
    driver.wait(30);
    driver.choose("Modes");
    driver.choose("King");
    assert_eq!(driver.status["scene"], "modes");
    driver.choose("Evolved");
    driver.let_bot_play(Skill::Random);
    let best = format!("Best: {}", driver.status["score"]);
    driver.go_to(Route::Modes("neon-shooter"));
    assert!(driver.text().contains(&best));

    let store = &mut driver.arcade.store;
    store.change_settings(|settings| settings.unlock_everything = true);
    driver.go_to(Route::Heroes("neon-shooter"));
    driver.choose("Wing");
    let session = Session::new(launch("neon-shooter/evolved"), &mut driver.arcade.store);
    assert!(session.run().setup().loadout.contains_key("wing"));
}
