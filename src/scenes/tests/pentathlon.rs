//! A day's Pentathlon, from the menu to the link that a friend opens.

use super::driver::{Driver, leave_a_run};
use crate::catalogue::pentathlon::{EventReplay, SharedResult};
use crate::games::catalogue;
use crate::platform::{date_text, today};
use crate::play::{RIVALS, RivalRun};
use crate::profile::{EntryId, EventResult, History, Medal};
use crate::run::Skill;
use crate::scenes::Route;
use macroquad::miniquad::{KeyCode, KeyMods};
use serde_json::Value;
use std::fs;
use std::path::Path;
use tempfile::tempdir;

fn history(driver: &Driver) -> &History {
    &driver.arcade.store.profile.pentathlon
}

fn start(driver: &mut Driver, game: &str, button: &str) {
    driver.until_scene("pentathlon");
    driver.choose(game);
    driver.choose(button);
    driver.until_scene("play");
}

/// Plays all five events as the novice would.
pub fn finish_the_day(driver: &mut Driver) {
    for _ in 0..5 {
        driver.choose("Start event");
        driver.let_bot_play(Skill::Novice);
        driver.choose("Continue");
    }
}

pub fn novices_link(day: u32) -> String {
    let mut replays = Vec::new();
    for level in catalogue().events(day) {
        let mut novice = RivalRun::start(&RIVALS[1], &level, level.as_event().seed);
        novice.work(f64::INFINITY);
        replays.push(EventReplay::of(novice.finished().unwrap(), &level));
    }
    SharedResult::new(day, replays).fragment()
}

#[test]
fn a_day_is_first_on_the_menu_and_ends_in_a_result_that_a_friend_verifies_and_races() {
    let folder = tempdir().unwrap();
    let mut driver = Driver::open(folder.path(), Route::Menu(None));
    assert_eq!(driver.status["focus"], "Play Pentathlon");
    driver.press(KeyCode::Enter);
    driver.until_scene("pentathlon");
    assert!(
        driver
            .text()
            .contains("same five events today, with no purchases")
    );
    assert_eq!(driver.button("Copy result"), None);
    finish_the_day(&mut driver);

    // Playing as the novice does matches that rival's mark exactly.
    for result in history(&driver).results_on(today()) {
        assert_eq!(result.points, result.marks[1]);
    }
    assert!(history(&driver).medal(today()) >= Some(Medal::Silver));
    assert_eq!(history(&driver).streak(today()), 1);
    let points = history(&driver).points(today());
    driver.choose("Copy result");
    // With no clipboard, it goes in a file.
    let text = fs::read_to_string(folder.path().join("exports/pentacade-link.txt")).unwrap();
    assert_eq!(text.trim().lines().count(), 8);
    assert!(text.contains(&date_text(today())) && text.contains(&format!("{points} points")));

    let elsewhere = tempdir().unwrap();
    let mut friend = Driver::open(elsewhere.path(), Route::Menu(None));
    friend.paste(&text);
    let verified = format!("Verified: your friend scored {points} points");
    friend.until(|status| status["message"].to_string().contains(&verified));
    assert_eq!(history(&friend).results_on(today()).count(), 0);
    start(&mut friend, "Flappy Bird", "Start event");
    assert!(friend.text().contains("The ghost is your friend"));
}

#[test]
fn the_first_try_counts_even_if_it_is_restarted_and_a_better_one_is_practice() {
    let folder = tempdir().unwrap();
    let mut driver = Driver::open(folder.path(), Route::Pentathlon(today()));
    start(&mut driver, "Orchard Hop", "Start event");
    assert!(driver.text().contains("This try counts"));
    assert!(driver.text().contains("The ghost is Scout, a bot"));
    driver.hold(KeyCode::Right, KeyMods::default(), 70);
    driver.press(KeyCode::R);
    assert!(
        driver.status["message"]
            .to_string()
            .contains("try that counts")
    );
    driver.choose("Restart");
    let counted = history(&driver)
        .result(today(), "platformer")
        .unwrap()
        .clone();
    assert!(counted.points > 0);

    assert!(driver.text().contains("This try is practice"));
    driver.let_bot_play(Skill::Expert);
    assert_eq!(driver.status["outcome"], "won");
    assert_eq!(
        history(&driver).result(today(), "platformer"),
        Some(&counted)
    );
    assert_eq!(driver.arcade.store.profile.records.stars(), 0);
}

#[test]
fn a_try_that_counts_has_no_purchases_locks_or_assists() {
    let folder = tempdir().unwrap();
    fs::copy(
        "tests/frozen/v1/profile.json",
        folder.path().join("profile.json"),
    )
    .unwrap();
    let mut driver = Driver::open(folder.path(), Route::Pentathlon(today()));
    driver.arcade.store.change_settings(|settings| {
        settings.no_damage = true;
        settings.game_speed = 50;
    });
    driver.choose("Start event");
    driver.until_scene("play");
    driver.hold(KeyCode::Left, KeyMods::default(), 60);
    driver.hold(KeyCode::Z, KeyMods::default(), 30);
    assert!(driver.tick() >= 90);
    assert_eq!(driver.status["assisted"], false);
    assert_eq!(driver.button("Rewind"), None);
    driver.press(KeyCode::Escape);
    let saved = driver.arcade.store.all_unfinished_runs().remove(0);
    assert!(!saved.replay.contains("loadout"));
}

#[test]
fn an_event_is_left_and_continued_and_takes_the_place_of_no_other_run() {
    let folder = tempdir().unwrap();
    leave_a_run(folder.path(), "platformer", 500);
    let mut driver = Driver::open(folder.path(), Route::Pentathlon(today()));
    start(&mut driver, "Orchard Hop", "Start event");
    driver.hold(KeyCode::Right, KeyMods::default(), 70);
    driver.press(KeyCode::Escape);
    let tick = driver.tick();
    driver.choose("Menu");
    assert_eq!(driver.status["scene"], "pentathlon");
    assert_eq!(driver.unfinished(), ["pentathlon", "platformer"]);

    let mut driver = Driver::open(folder.path(), Route::Pentathlon(today()));
    driver.choose("Orchard Hop");
    driver.choose("Continue");
    driver.until_scene("pause");
    assert_eq!(driver.tick(), tick);
    driver.resume();
    driver.until_scene("results");
    assert!(history(&driver).result(today(), "platformer").is_some());
    assert_eq!(driver.unfinished(), ["platformer"]);
}

#[test]
fn a_past_day_from_the_calendar_is_practice() {
    let folder = tempdir().unwrap();
    let day = today() - 40;
    let mut driver = Driver::open(folder.path(), Route::Calendar(day));
    driver.choose(&date_text(day));
    start(&mut driver, "Flappy Bird", "Practise");
    driver.let_bot_play(Skill::Novice);
    assert_eq!(history(&driver).all_results().count(), 0);
    driver.choose("More");
    driver.choose("Menu");
    assert!(driver.text().contains(&date_text(day)));
}

/// Version 1's data folder, whose one daily challenge is the latest of fifteen.
pub fn store_old_dailies(folder: &Path) {
    let frozen = Path::new("tests/frozen/v1/data-folder");
    fs::create_dir_all(folder.join("replays")).unwrap();
    for replay in fs::read_dir(frozen.join("replays")).unwrap().flatten() {
        fs::copy(
            replay.path(),
            folder.join("replays").join(replay.file_name()),
        )
        .unwrap();
    }
    let stored = fs::read(frozen.join("profile.json")).unwrap();
    let mut profile: Value = serde_json::from_slice(&stored).unwrap();
    for day in 1..=14 {
        let record = profile["levels"]["flappy/@2026-12-29"].clone();
        profile["levels"][format!("sword-match/@2026-12-{day:02}")] = record;
    }
    fs::write(folder.join("profile.json"), profile.to_string()).unwrap();
}

#[test]
fn the_calendar_has_the_daily_challenges_of_version_1() {
    let empty = tempdir().unwrap();
    let driver = Driver::open(empty.path(), Route::Calendar(today()));
    assert!(driver.button("Old dailies").is_none());

    let folder = tempdir().unwrap();
    store_old_dailies(folder.path());
    let mut driver = Driver::open(folder.path(), Route::Calendar(today()));
    driver.choose("Old dailies");
    driver.choose("2026-12-29 Flappy Bird");
    driver.until(|status| status["focus"] == "Again");
    assert_eq!(driver.tick(), 78);
    driver.press(KeyCode::Escape);
    driver.until_scene("old-dailies");
    assert!(!driver.text().contains("2026-12-01 Spirit Sword"));
    driver.choose("Page");
    driver.wait(2);
    assert!(driver.text().contains("2026-12-01 Spirit Sword"));
}

#[test]
fn an_edited_link_is_refused_and_shows_no_score() {
    let folder = tempdir().unwrap();
    let link = novices_link(today());
    let middle = link.len() / 2;
    let other = if &link[middle..=middle] == "A" {
        "B"
    } else {
        "A"
    };
    let mut driver = Driver::open(folder.path(), Route::Menu(None));
    driver.paste(&format!(
        "{}{other}{}",
        &link[..middle],
        &link[middle + 1..]
    ));
    assert_eq!(driver.status["scene"], "menu");
    assert!(driver.notices().contains("damaged"));

    let mut replays = Vec::new();
    for level in catalogue().events(today()) {
        let mut replay = EventReplay::of(&*level.rules.start(Default::default()), &level);
        replay.points = 1000;
        replays.push(replay);
    }
    driver.paste(&SharedResult::new(today(), replays).fragment());
    driver.until(|status| status["message"].to_string().contains("refused"));
    assert!(!driver.text().contains("Friend"));
}

fn result(writer: &str, points: u32) -> EventResult {
    EventResult {
        run: EntryId::first(writer.into()),
        steps: 1,
        points,
        marks: [10, 400, 800],
        replay: None,
    }
}

fn finished_on(days: &[u32]) -> History {
    let mut history = History::default();
    for &day in days {
        for game in catalogue().games {
            history.enter(day, game.id, &result("a", 500));
        }
    }
    history
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let history = finished_on(&[1, 2, 3, 4, 7, 8]);
    assert_eq!([8, 9, 10].map(|today| history.streak(today)), [2, 2, 0]);
    assert_eq!(history.longest_streak(), 4);
    assert_eq!(history.medal(8), Some(Medal::Silver));
}

#[test]
fn a_day_that_was_begun_before_midnight_can_be_finished_after_it() {
    let mut history = History::default();
    assert!(!history.would_count(5, "flappy", 6));
    history.enter(5, "survivor", &result("a", 1));
    assert!(history.would_count(5, "flappy", 6));
    assert!(!history.would_count(5, "flappy", 7));
    assert!(!history.would_count(7, "flappy", 6));
}

#[test]
fn of_two_devices_first_tries_the_earlier_stands_whichever_way_they_merge() {
    let mut early = History::default();
    early.enter(5, "flappy", &result("a", 100));
    let mut late = History::default();
    late.enter(5, "flappy", &result("b", 900));
    let mut other_way = late.clone();
    other_way.merge(&early);
    early.merge(&late);
    assert_eq!(early, other_way);
    assert_eq!(early.points(5), 100);
}
