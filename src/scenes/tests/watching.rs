//! Replays and ghosts as others see them, and the settings for seeing clearly.

use super::driver::{Driver, expert_run, launch};
use crate::engine::math::SCREEN;
use crate::gfx::{Gfx, Gpu};
use crate::scenes::Route;
use macroquad::miniquad::KeyCode;
use std::fs;
use tempfile::tempdir;

fn viewer(level: &str) -> Route {
    Route::Viewer(launch(level).level, Box::new(expert_run(level, 3000)))
}

#[test]
fn the_viewer_gives_the_score_and_the_outcome_and_offers_again_at_the_end() {
    let folder = tempdir().unwrap();
    let mut driver = Driver::open(folder.path(), viewer("flappy/1-first-flight"));
    assert!(driver.text().contains("· Won · Score"));
    assert_eq!(driver.button("Again"), None);
    driver.until(|status| status["focus"] == "Again");
    assert_eq!(driver.status["outcome"], "won");
    driver.press(KeyCode::Enter);
    driver.wait(10);
    assert!((1..20).contains(&driver.tick()));
}

#[test]
fn a_gif_of_the_last_ten_seconds_is_saved() {
    let folder = tempdir().unwrap();
    let mut driver = Driver::open(folder.path(), viewer("flappy"));
    driver.choose("GIF");
    let mut gfx = Gfx::new(Gpu::Absent);
    while driver.status["scene"] == "gif" {
        gfx.frame_of(SCREEN, SCREEN, None, |gfx| {
            driver.manager.draw_offscreen(gfx)
        });
        driver.wait(1);
    }
    let mut files = fs::read_dir(folder.path().join("exports")).unwrap();
    let file = fs::File::open(files.next().unwrap().unwrap().path()).unwrap();
    let mut decoder = gif::DecodeOptions::new().read_info(file).unwrap();
    let mut centiseconds = 0;
    while let Some(frame) = decoder.next_frame_info().unwrap() {
        centiseconds += frame.delay;
    }
    assert!((1000..=1005).contains(&centiseconds), "{centiseconds}");
}

#[test]
fn a_rival_can_be_raced_on_a_level_that_has_never_been_played() {
    let folder = tempdir().unwrap();
    let mut driver = Driver::open(folder.path(), Route::LevelSelect("flappy"));
    driver.choose("Race ghost");
    assert!(driver.text().contains("The expert bot"));
    assert_eq!(driver.button("Your best run"), None);
    driver.choose("Vega");
    driver.until_scene("play");
    assert!(driver.text().contains("The ghost is Vega, a bot"));
}

#[test]
fn damage_numbers_can_be_turned_off() {
    let folder = tempdir().unwrap();
    let shows_a_number = |driver: &mut Driver| {
        driver.go_to(viewer("sword-match"));
        let mut gfx = Gfx::new(Gpu::Absent);
        (0..100).any(|_| {
            driver.wait(10);
            driver.draw(&mut gfx);
            let is_damage = |text: &String| text.starts_with('−') && !text.ends_with('s');
            gfx.texts_drawn.iter().any(is_damage)
        })
    };
    let mut driver = Driver::open(folder.path(), Route::Menu(None));
    assert!(shows_a_number(&mut driver));
    driver.go_to(Route::Settings("flappy"));
    driver.choose("Seeing clearly");
    driver.choose("Damage numbers");
    assert!(!shows_a_number(&mut driver));
}

#[test]
fn a_replay_that_was_verified_on_opening_has_nothing_left_to_play_ahead() {
    let folder = tempdir().unwrap();
    let level = launch("survivor").level;
    let replay = expert_run("survivor", 3000);
    let run = replay.verified_run(&*level.rules).unwrap();
    let last_tick = u64::from(run.tick());
    let route = Route::LoadedViewer(level, Box::new(replay), run);
    let mut driver = Driver::open(folder.path(), route);
    assert!(!driver.manager.is_busy());
    assert!(driver.tick() < 10);
    for _ in 0..12 {
        driver.choose("+5 s");
    }
    driver.until(|status| status["tick"] == last_tick);
    assert!(driver.button("Again").is_some());
    assert_eq!(driver.notices(), "");
}
