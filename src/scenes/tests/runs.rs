//! A run in progress is never lost, and is settled once however it ends.

use super::driver::{Driver, expert_run, launch, leave_a_run, store};
use crate::engine::math::vec2;
use crate::games::catalogue;
use crate::play::{GhostRun, Launch, Racer, Session};
use crate::run::{Pilot, Replay, Setup, Skill};
use crate::scenes::Route;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods};
use serde_json::{Value, json};
use std::fs;
use tempfile::tempdir;

const FRAMES_PER_MINUTE: u32 = 60 * 60;

fn pause_and_leave(driver: &mut Driver) {
    driver.press(KeyCode::Escape);
    driver.choose("Menu");
    driver.until_scene("menu");
}

#[test]
fn each_game_keeps_its_own_run_and_one_with_no_input_is_not_saved() {
    let folder = tempdir().unwrap();
    let mut driver = Driver::play(folder.path(), "survivor");
    driver.hold(KeyCode::Up, KeyMods::default(), 100);
    pause_and_leave(&mut driver);
    for game in ["flappy", "neon-shooter", "sword-match"] {
        driver.go_to(Route::Play(launch(game)));
        driver.frame(|devices| devices.mouse_motion_event(100.0, 100.0));
        driver.wait(200);
        pause_and_leave(&mut driver);
        assert_eq!(driver.button("Continue"), None, "{game}");
    }
    driver.go_to(Route::Play(launch("platformer")));
    driver.hold(KeyCode::Left, KeyMods::default(), 70);
    pause_and_leave(&mut driver);
    assert_eq!(driver.unfinished(), ["platformer", "survivor"]);
    assert_eq!(
        driver.text().matches("0:01").count(),
        2,
        "both cabinets show their run"
    );

    driver.press(KeyCode::Left);
    driver.choose("Continue");
    driver.until_scene("pause");
    assert_eq!(driver.status["game"], "survivor");
    assert!(driver.status["tick"].as_u64() > Some(100));
}

#[test]
fn a_run_worth_keeping_is_replaced_only_when_the_player_says_so_and_then_it_pays() {
    let folder = tempdir().unwrap();
    let earned = leave_a_run(folder.path(), "flappy", 2000);
    assert!(earned > 0);
    let mut driver = Driver::play(folder.path(), "flappy");
    assert_eq!(driver.status["scene"], "confirm");
    driver.press(KeyCode::Enter);
    driver.until_scene("pause");
    assert_eq!(driver.status["tick"], 2000);

    let mut driver = Driver::play(folder.path(), "flappy");
    driver.press(KeyCode::Escape);
    assert_eq!(driver.unfinished().len(), 1);
    assert_eq!(driver.money("flappy"), 0);

    let mut driver = Driver::play(folder.path(), "flappy");
    driver.choose("New run");
    assert_eq!(driver.status["scene"], "play");
    assert_eq!(driver.unfinished().len(), 0);
    assert_eq!(driver.money("flappy"), earned);
    assert_eq!(
        driver.arcade.store.profile.record("flappy/classic").scores[0].ticks,
        2000
    );
}

#[test]
fn a_run_of_a_few_seconds_is_replaced_with_no_question() {
    let folder = tempdir().unwrap();
    leave_a_run(folder.path(), "platformer", 100);
    let mut driver = Driver::play(folder.path(), "platformer");
    driver.hold(KeyCode::Left, KeyMods::default(), 20);
    pause_and_leave(&mut driver);
    let runs = driver.arcade.store.all_unfinished_runs();
    assert!(runs.len() == 1 && runs[0].ticks < 100);
}

#[test]
fn restarting_a_short_run_is_one_press_and_pays_for_it() {
    let folder = tempdir().unwrap();
    let earned = leave_a_run(folder.path(), "flappy", 2000);
    let mut driver = Driver::continue_run(folder.path());
    driver.resume();
    driver.press(KeyCode::R);
    assert_eq!(driver.status["scene"], json!("play"));
    assert_eq!(driver.status["score"], json!(0));
    assert_eq!(driver.unfinished().len(), 0);
    assert_eq!(driver.money("flappy"), earned);
}

#[test]
fn restarting_a_long_run_asks_first_from_play_and_from_the_pause() {
    let folder = tempdir().unwrap();
    let earned = leave_a_run(folder.path(), "flappy", 4000);
    let mut driver = Driver::continue_run(folder.path());
    driver.choose("Restart");
    driver.choose("Keep playing");
    driver.resume();
    driver.press(KeyCode::R);
    assert_eq!(driver.status["scene"], json!("confirm"));
    assert_eq!(driver.money("flappy"), 0);
    driver.press(KeyCode::R);
    assert_eq!(driver.status["scene"], json!("play"));
    assert_eq!(driver.money("flappy"), earned);
}

#[test]
fn two_windows_that_continue_one_run_pay_for_it_once() {
    let folder = tempdir().unwrap();
    let earned = leave_a_run(folder.path(), "flappy", 2000);
    for mut window in [
        Driver::continue_run(folder.path()),
        Driver::continue_run(folder.path()),
    ] {
        window.resume();
        window.until_scene("results");
    }
    let store = store(folder.path());
    assert_eq!(store.profile.wallet("flappy").money(), earned);
    assert_eq!(store.profile.record("flappy/classic").scores.len(), 1);
    assert!(store.all_unfinished_runs().is_empty());
}

#[test]
fn a_stale_window_neither_saves_over_nor_ends_a_run_that_another_has_played_further() {
    let folder = tempdir().unwrap();
    leave_a_run(folder.path(), "platformer", 30);
    let mut stale = Driver::continue_run(folder.path());
    let mut other = Driver::continue_run(folder.path());
    other.resume();
    other.hold(KeyCode::Left, KeyMods::default(), 500);
    other.press(KeyCode::Escape);
    stale.resume();
    stale.wait(200);
    stale.press(KeyCode::R);
    assert_eq!(
        Driver::continue_run(folder.path()).status["tick"],
        other.status["tick"]
    );
}

#[test]
fn a_run_that_cannot_be_stored_still_pays() {
    let folder = tempdir().unwrap();
    fs::write(
        folder.path().join("unfinished"),
        "a file where the folder should be",
    )
    .unwrap();
    let earned = leave_a_run(folder.path(), "flappy", 2000);
    assert_eq!(
        store(folder.path()).profile.wallet("flappy").money(),
        earned
    );
}

#[test]
fn a_run_that_is_lost_rewound_and_continued_is_paid_once() {
    let folder = tempdir().unwrap();
    let earned = leave_a_run(folder.path(), "flappy", 2000);
    let mut driver = Driver::continue_run(folder.path());
    driver.resume();
    driver.until_scene("results");
    driver.hold(KeyCode::Z, KeyMods::default(), 5);
    pause_and_leave(&mut driver);
    let mut driver = Driver::continue_run(folder.path());
    driver.resume();
    driver.until_scene("results");
    assert_eq!(driver.money("flappy"), earned);
}

#[test]
fn a_run_that_was_saved_before_its_level_was_retuned_still_pays() {
    let folder = tempdir().unwrap();
    let built_in = launch("flappy");
    let mut written = built_in.level.info().written.clone();
    written["tuning"]["gap"] = 140.into();
    let as_it_was = catalogue().variant("classic", &written).unwrap();
    let mut autoplay = as_it_was
        .rules
        .autoplay(Setup::seeded(1), Pilot::Bot(Skill::Expert));
    autoplay.play_until(2000);
    let mut store = store(folder.path());
    let mut session = Session::new(
        Launch {
            level: as_it_was,
            seed: Some(1),
            ..built_in
        },
        &mut store,
    );
    session.play_recorded(autoplay.run().inputs());
    session.save(&mut store);

    let mut driver = Driver::continue_run(folder.path());
    driver.resume();
    driver.until_scene("results");
    assert!(driver.money("flappy") > 0);
    driver.choose("More");
    driver.choose("Watch");
    driver.until(|status| status["scene"] == "replay" && status["outcome"] == "lost");
    assert_eq!(driver.notices(), "Mission done: Pass 5 pipes in one flight");
}

#[test]
fn a_sword_move_is_saved_as_it_is_made_and_closing_saves_the_last_tick() {
    let folder = tempdir().unwrap();
    let file = json!({"mapNo": "map001", "winCondition": [{"event": "unit_die", "value": 2}]});
    let level = catalogue().variant("one", &file).unwrap();
    let mut driver = Driver::open(
        folder.path(),
        Route::Play(Launch {
            seed: Some(3),
            ..Launch::of(&level)
        }),
    );
    driver.click(vec2(413.0, 85.0));
    driver.click(vec2(480.0, 85.0));
    driver.until(|status| status["score"] != 0);
    let mut after_a_crash = Driver::continue_run(folder.path());
    after_a_crash.resume();
    after_a_crash.until(|status| status["score"] != 0);

    let mut driver = Driver::play(folder.path(), "platformer");
    driver.hold(KeyCode::Left, KeyMods::default(), 170);
    driver.manager.save(&mut driver.arcade);
    assert_eq!(
        Driver::continue_run(folder.path()).status["tick"],
        driver.status["tick"]
    );
}

#[test]
fn a_board_that_is_left_alone_pauses_after_ten_minutes() {
    let folder = tempdir().unwrap();
    let mut driver = Driver::play(folder.path(), "sword-match");
    driver.press(KeyCode::Right);
    driver.wait(9 * FRAMES_PER_MINUTE);
    assert_eq!(driver.status["scene"], "play");
    driver.until_scene("pause");
}

#[test]
fn a_link_that_arrives_in_mid_run_keeps_the_run() {
    let folder = tempdir().unwrap();
    let mut driver = Driver::play(folder.path(), "platformer");
    driver.hold(KeyCode::Left, KeyMods::default(), 50);
    let tick = driver.status["tick"].clone();
    driver.go_to(Route::Viewer(
        launch("flappy").level,
        Box::new(expert_run("flappy", 100)),
    ));
    assert_eq!(Driver::continue_run(folder.path()).status["tick"], tick);
}

#[test]
fn continue_keeps_the_ghost_and_restart_races_the_latest_best() {
    let folder = tempdir().unwrap();
    let mut store = store(folder.path());
    let mut set_best = |ticks| {
        let mut session = Session::new(
            Launch {
                seed: Some(1),
                ..launch("flappy")
            },
            &mut store,
        );
        session.play_recorded(&expert_run("flappy", ticks).inputs);
        session.settle(&mut store);
    };
    set_best(500);
    let mut driver = Driver::open(folder.path(), Route::LevelSelect("flappy"));
    driver.choose("Classic");
    driver.choose("Race ghost");
    driver.choose("Your best run");
    let ghost_ticks_once_saved = |driver: &mut Driver| {
        driver.press(KeyCode::Space);
        driver.manager.save(&mut driver.arcade);
        let ghost = driver
            .arcade
            .store
            .all_unfinished_runs()
            .remove(0)
            .ghost
            .unwrap();
        GhostRun::open(ghost.replay.as_bytes(), Racer::Unknown, &catalogue())
            .unwrap()
            .replay
            .summary
            .ticks
    };
    assert_eq!(ghost_ticks_once_saved(&mut driver), 500);
    let mut driver = Driver::continue_run(folder.path());
    driver.resume();
    assert_eq!(ghost_ticks_once_saved(&mut driver), 500);
    set_best(900);
    driver.press(KeyCode::R);
    assert_eq!(ghost_ticks_once_saved(&mut driver), 900);
}

fn frozen_run(game: &str) -> Value {
    serde_json::from_slice(&fs::read(format!("tests/frozen/v1/unfinished/{game}.json")).unwrap())
        .unwrap()
}

#[test]
fn each_games_version_1_run_continues_where_it_was_left() {
    for game in [
        "survivor",
        "platformer",
        "flappy",
        "neon-shooter",
        "sword-match",
    ] {
        let folder = tempdir().unwrap();
        let file = frozen_run(game);
        fs::write(folder.path().join("unfinished.json"), file.to_string()).unwrap();
        let summary = Replay::parse(file["replay"].as_str().unwrap().as_bytes())
            .unwrap()
            .summary;
        let mut driver = Driver::continue_run(folder.path());
        let status = &driver.status;
        let found = json!([status["game"], status["tick"], status["score"]]);
        assert_eq!(found, json!([game, summary.ticks, summary.score]));
        driver.resume();
        pause_and_leave(&mut driver);
        assert_eq!(driver.unfinished(), [game]);
        let mut driver = Driver::continue_run(folder.path());
        driver.choose("Restart");
        assert!(driver.unfinished().is_empty(), "{game}");
    }
}

#[test]
fn a_version_1_run_that_is_replaced_pays_what_it_was_still_owed() {
    let folder = tempdir().unwrap();
    let earned = leave_a_run(tempdir().unwrap().path(), "flappy", 2000);
    let mut file = frozen_run("flappy");
    file["replay"] = expert_run("flappy", 2000).to_text().into();
    file["settlement"]["paid"] = 2.into();
    fs::write(folder.path().join("unfinished.json"), file.to_string()).unwrap();
    let mut driver = Driver::play(folder.path(), "flappy");
    driver.choose("New run");
    assert_eq!(driver.unfinished().len(), 0);
    assert_eq!(driver.money("flappy"), earned - 2);
}
