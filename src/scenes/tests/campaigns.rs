//! A campaign from its title to its credits, and how it arrives, reloads and keeps its progress.

use super::adding::{my_levels, text_file};
use super::driver::Driver;
use crate::catalogue::campaign::tests::{File, SQUARE, STROLL, file, files_with, wav};
use crate::catalogue::campaign::{Campaign, Files};
use crate::games::catalogue;
use crate::platform::{PadButton, StoragePath};
use crate::run::Skill;
use crate::scenes::{CampaignRoute, Route};
use macroquad::miniquad::{KeyCode, KeyMods};
use serde_json::{Value, json};
use std::fs;
use std::path::Path;
use tempfile::{TempDir, tempdir};

const LONG_WALK: &str = r#"{"game": "platformer", "name": "Long", "map": ["P.............................................G", "==============================================="]}"#;

pub fn write(folder: &Path, files: &[File]) {
    for (path, bytes) in files {
        let path = folder.join("game").join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
}

pub fn route_to(folder: &Path, screen: CampaignRoute) -> Route {
    let files = Files::of_folder(&StoragePath(folder.join("game"))).unwrap();
    CampaignRoute::opening(Campaign::open(files, &catalogue()), screen)
}

pub fn open(files: &[File], screen: CampaignRoute) -> (TempDir, Driver) {
    let folder = tempdir().unwrap();
    write(folder.path(), files);
    let driver = Driver::open(folder.path(), route_to(folder.path(), screen));
    (folder, driver)
}

fn with_key(mut files: Vec<File>, key: &str, value: Value) -> Vec<File> {
    let mut outline: Value = serde_json::from_slice(&files[0].1).unwrap();
    outline[key] = value;
    files[0].1 = outline.to_string().into();
    files
}

fn win(driver: &mut Driver, id: &str) {
    driver.until_scene("play");
    assert_eq!(driver.status["level"], id);
    driver.let_bot_play(Skill::Expert);
    driver.choose("Continue");
}

fn reads(driver: &mut Driver, text: &str) {
    driver.until(|status| status["scene"] == "story" && status["message"] == text);
}

fn zip_of(files: Vec<File>) -> Vec<u8> {
    Files::in_memory("", files).to_zip().unwrap()
}

#[test]
fn it_runs_from_its_title_through_cards_and_levels_to_its_credits() {
    let levels =
        json!([{"file": "a.json", "before": ["Once", "Twice"], "after": ["Then"]}, "b.json"]);
    let files = with_key(files_with(levels, Vec::new()), "ending", json!(["At last"]));
    let files = with_key(files, "credits", json!([{"role": "Maps", "name": "Me"}]));
    let (_folder, mut driver) = open(&files, CampaignRoute::Title);
    assert_eq!(driver.status["campaign"], "Test");
    driver.press(KeyCode::Enter);
    reads(&mut driver, "Once");
    driver.press_pad(&[PadButton::A]);
    reads(&mut driver, "Twice");
    driver.choose("Next");
    win(&mut driver, "a");
    reads(&mut driver, "Then");
    driver.choose("Next");
    win(&mut driver, "b");
    reads(&mut driver, "At last");
    driver.choose("Next");
    driver.until_scene("credits");
    driver.wait(30);
    assert!(driver.text().contains("Maps\nMe"));
    driver.choose("Menu");
    driver.choose("Ending");
    reads(&mut driver, "At last");
    assert_eq!(driver.arcade.profile().records.stars(), 0);
    assert_eq!(driver.money("platformer"), 0);
}

#[test]
fn progress_survives_a_new_edition_and_is_not_another_campaigns() {
    let (folder, mut driver) = open(
        &files_with(json!(["a.json", "b.json"]), Vec::new()),
        CampaignRoute::Level(0),
    );
    win(&mut driver, "a");
    drop(driver);
    let edited = vec![file("moved.json", LONG_WALK)];
    let edition = files_with(
        json!([{"file": "moved.json", "id": "A"}, "c.json", "b.json"]),
        edited,
    );
    let edition = with_key(edition, "title", json!("Test, revised"));
    write(folder.path(), &edition);
    let mut driver = Driver::open(folder.path(), route_to(folder.path(), CampaignRoute::Title));
    driver.choose("Continue");
    driver.until(|status| status["level"] == "c");

    write(folder.path(), &with_key(edition, "id", json!("another")));
    driver.go_to(route_to(folder.path(), CampaignRoute::Title));
    driver.choose("Play");
    driver.until(|status| status["level"] == "A");
}

#[test]
fn an_unfinished_run_is_continued_from_its_own_title_alone() {
    let files = files_with(json!(["long.json"]), vec![file("long.json", LONG_WALK)]);
    let (folder, mut driver) = open(&files, CampaignRoute::Level(0));
    driver.hold(KeyCode::Right, KeyMods::default(), 60);
    driver.press(KeyCode::Escape);
    let tick = driver.tick();
    driver.choose("Menu");
    driver.until_scene("chapters");
    driver.go_to(Route::Menu(Some("platformer")));
    assert_eq!(driver.status["campaign"], Value::Null);
    assert!(driver.button("Continue").is_none());

    write(
        folder.path(),
        &with_key(files.clone(), "id", json!("another")),
    );
    driver.go_to(route_to(folder.path(), CampaignRoute::Title));
    assert!(driver.button("Continue").is_none());
    write(folder.path(), &files);
    driver.go_to(route_to(folder.path(), CampaignRoute::Title));
    driver.choose("Continue");
    driver.until_scene("pause");
    assert_eq!(driver.tick(), tick);
    driver.choose("Menu");
    driver.until_scene("chapters");
}

#[test]
fn a_shut_level_cannot_be_chosen_and_a_broken_one_spoils_no_other() {
    let levels = json!(["a.json", {"file": "broken.json", "needs": []}, {"file": "long.json", "needs": ["a"]}]);
    let others = vec![
        file("broken.json", r#"{"game": "flapy"}"#),
        file("long.json", LONG_WALK),
    ];
    let (_folder, mut driver) = open(&files_with(levels, others), CampaignRoute::Chapters(0));
    assert!(driver.button("Long").is_none());
    assert!(driver.text().contains("Win level 1 first"));
    driver.choose("broken");
    assert!(
        driver.notices().contains("broken.json:1:10"),
        "{}",
        driver.notices()
    );
    driver.choose("Stroll");
    driver.until_scene("play");
}

#[test]
fn the_list_of_two_hundred_levels_reads_only_those_on_its_page() {
    let paths: Vec<String> = (0..200)
        .map(|number| format!("levels/{number}.json"))
        .collect();
    let levels = paths.iter().map(|path| file(path, STROLL)).collect();
    let (_folder, driver) = open(
        &files_with(json!(paths), levels),
        CampaignRoute::Chapters(100),
    );
    assert!(driver.text().contains("13 of 25"));
    assert_eq!(
        driver
            .arcade
            .open_campaign()
            .unwrap()
            .files
            .used_paths()
            .len(),
        1 + 8
    );
}

#[test]
fn a_save_changes_art_on_the_spot_and_starts_a_changed_level_again() {
    let files = files_with(json!(["long.json"]), vec![file("long.json", LONG_WALK)]);
    let (folder, mut driver) = open(&files, CampaignRoute::Level(0));
    driver.hold(KeyCode::Right, KeyMods::default(), 30);
    write(folder.path(), &[file("art/fruit.svg", SQUARE)]);
    driver.wait(30);
    assert_eq!(driver.arcade.own_art().unwrap().sprites.len(), 1);
    assert!(driver.tick() > 50);

    for (path, mended) in [
        ("long.json", LONG_WALK.as_bytes()),
        ("campaign.json", &files[0].1),
    ] {
        write(folder.path(), &[file(path, "{")]);
        driver.until(|status| {
            status["message"]
                .as_str()
                .is_some_and(|text| text.contains(path))
        });
        assert_eq!(driver.status["scene"], "play");
        write(folder.path(), &[file(path, mended)]);
        driver.until(|status| status["message"].is_null());
    }
    write(
        folder.path(),
        &[file("long.json", LONG_WALK.replace("Long", "Longer"))],
    );
    driver.until(|status| status["hold"] == "briefing");
    assert!(driver.text().contains("Longer"));
}

#[test]
fn its_music_plays_on_its_screens_and_a_levels_in_that_level() {
    let tunes = [
        "title.wav",
        "level.wav",
        "sound/platformer/tunes/orchard.wav",
    ];
    let tunes = tunes.map(|path| file(path, wav(100, 8000, 16))).to_vec();
    let files = files_with(
        json!([{"file": "a.json", "music": "level.wav"}, "b.json"]),
        tunes,
    );
    let (_folder, mut driver) = open(
        &with_key(files, "music", json!("title.wav")),
        CampaignRoute::Title,
    );
    let mut tune_at = |route: Route| {
        driver.go_to(route);
        driver.manager.choose_own_sound(&mut driver.arcade);
        driver.wait(1);
        driver.status["tune"].clone()
    };
    assert_eq!(tune_at(CampaignRoute::Title.into()), "title.wav");
    assert_eq!(tune_at(CampaignRoute::Level(0).into()), "level.wav");
    assert_eq!(
        tune_at(CampaignRoute::Level(1).into()),
        "sound/platformer/tunes/orchard.wav"
    );
    assert_eq!(tune_at(Route::Menu(None)), "menu/arcade");
}

#[test]
fn a_dropped_zip_is_kept_once_and_another_edition_replaces_it_only_when_asked() {
    let (folder, mut driver) = my_levels();
    let first = files_with(json!(["a.json"]), vec![file("art/fruit.svg", SQUARE)]);
    let kept = folder.path().join("levels/Test");
    for _ in 0..2 {
        driver.hand_over(vec![text_file("game.zip", zip_of(first.clone()))]);
        driver.until_scene("title");
    }
    assert_eq!(
        fs::read_dir(folder.path().join("levels")).unwrap().count(),
        1
    );

    let second = zip_of(files_with(json!(["a.json", "b.json"]), Vec::new()));
    driver.hand_over(vec![text_file("game.zip", &second)]);
    driver.choose("Cancel");
    assert!(driver.text().contains("Campaign of one level"));
    driver.hand_over(vec![text_file("game.zip", &second)]);
    driver.choose("Replace");
    driver.choose("Back");
    assert!(driver.text().contains("Campaign of 2 levels") && !kept.join("art/fruit.svg").exists());
    driver.choose("Undo");
    assert!(kept.join("art/fruit.svg").exists());

    driver.choose("More for Test");
    driver.choose("Delete");
    driver.wait(20);
    assert!(driver.text().contains("There are none yet"));
}

#[test]
fn a_dropped_campaign_with_an_error_is_refused_with_its_cause() {
    let (folder, mut driver) = my_levels();
    let files = files_with(json!(["../../profile.json"]), Vec::new());
    driver.hand_over(vec![text_file("game.zip", zip_of(files))]);
    assert!(
        driver.notices().contains("leads out of the campaign"),
        "{}",
        driver.notices()
    );
    assert!(!folder.path().join("levels").exists());
}
