//! The campaign's editor, by its buttons.

use super::adding::{my_levels, text_file};
use super::campaigns::{open, write};
use super::driver::Driver;
use super::files::{map, tileset};
use crate::catalogue::campaign::tests::{SQUARE, STROLL, file, files_with, png, wav};
use crate::level::Document;
use crate::scenes::CampaignRoute;
use macroquad::miniquad::KeyCode;
use serde_json::{Value, json};
use std::fs;
use tempfile::TempDir;

const BY_HAND: &str = r#"// My game
{
  "title": "Mine",
  "chapters": [
    { "title": "One", "levels": ["a.json", { "file": "b.json" /* the hard one */, "before": ["Two\nlines"] }] },
    { "title": "Two", "levels": ["c.json"] }
  ]
}
"#;

fn editor() -> (TempDir, Driver) {
    let mut files = files_with(json!([]), Vec::new());
    files[0] = file("campaign.json", BY_HAND);
    open(&files, CampaignRoute::Editor)
}

fn text(folder: &TempDir) -> String {
    fs::read_to_string(folder.path().join("game/campaign.json")).unwrap()
}

fn written(folder: &TempDir, path: &str) -> Value {
    let document = Document::open("", text(folder).as_bytes(), None).unwrap();
    document.get(path).unwrap_or_default()
}

fn type_in(driver: &mut Driver, field: &str, words: &str) {
    driver.choose(field);
    driver.paste(words);
    driver.choose("Done");
}

#[test]
fn a_level_moves_into_another_chapter_with_its_cards_and_comments_and_undo_restores_the_bytes() {
    let (folder, mut driver) = editor();
    driver.choose("2. Stroll");
    driver.choose("Move down");
    assert_eq!(written(&folder, "chapters/0/levels"), json!(["a.json"]));
    assert_eq!(
        written(&folder, "chapters/1/levels/0/before"),
        json!(["Two\nlines"])
    );
    driver.choose("Move down");
    assert_eq!(written(&folder, "chapters/1/levels/0"), "c.json");
    assert!(
        text(&folder).contains("\"b.json\" /* the hard one */")
            && text(&folder).starts_with("// My game")
    );
    driver.choose("Move down");
    driver.choose("Undo");
    driver.choose("Undo");
    assert_eq!(text(&folder), BY_HAND);
}

#[test]
fn a_card_is_written_given_a_picture_and_played() {
    let (folder, mut driver) = editor();
    driver.choose("1. Stroll");
    driver.choose("Add");
    driver.choose("Card before it");
    type_in(&mut driver, "Text", "你好 \"all\"");
    driver.choose("Picture");
    driver.choose("Add a file");
    driver.hand_over(vec![text_file("/home/me/Moon.png", png(4, 4))]);
    let card = json!({"text": "你好 \"all\"", "picture": "pictures/Moon.png"});
    assert_eq!(
        written(&folder, "chapters/0/levels/0"),
        json!({"file": "a.json", "before": [card]})
    );
    driver.choose("Play");
    driver.until(|status| status["scene"] == "story" && status["message"] == "你好 \"all\"");
    driver.choose("Next");
    driver.until_scene("play");
    driver.press(KeyCode::Escape);
    driver.choose("Menu");
    driver.until_scene("campaign-editor");
    driver.choose("Undo");
    assert!(!folder.path().join("game/pictures/Moon.png").exists());
}

#[test]
fn a_text_that_is_opened_and_kept_keeps_its_line_breaks() {
    let (folder, mut driver) = editor();
    driver.choose("Two…");
    driver.choose("Text");
    driver.choose("Done");
    assert_eq!(text(&folder), BY_HAND);
}

#[test]
fn what_opens_a_level_is_set_from_its_fields_and_a_mistake_is_shown() {
    let (folder, mut driver) = editor();
    driver.choose("1. Stroll");
    driver.choose("Opens after");
    driver.choose("2. b");
    assert!(
        driver.status["message"]
            .as_str()
            .unwrap()
            .contains("can never be opened")
    );
    driver.choose("Opens after");
    driver.choose("Open at the start");
    driver.choose("Optional");
    assert_eq!(
        written(&folder, "chapters/0/levels/0"),
        json!({"file": "a.json", "needs": [], "optional": true})
    );
    assert_eq!(driver.status["message"], Value::Null);
}

#[test]
fn dropped_files_go_where_their_kind_belongs_and_one_that_is_refused_adds_none() {
    let (folder, mut driver) = editor();
    let good = || {
        let pack = format!(r#"{{"a": {STROLL}, "new": {STROLL}}}"#);
        vec![
            text_file("pack.json", pack),
            text_file("fruit.svg", SQUARE),
            text_file("theme.wav", wav(99, 8000, 16)),
        ]
    };
    let mut with_a_bad_one = good();
    with_a_bad_one.push(text_file("photo.jpg", "x"));
    driver.hand_over(with_a_bad_one);
    assert!(
        driver.notices().contains("photo.jpg was not added"),
        "{}",
        driver.notices()
    );
    assert_eq!(text(&folder), BY_HAND);
    assert!(!folder.path().join("game/levels").exists());

    driver.hand_over(good());
    let levels =
        json!(["c.json", {"file": "levels/pack.json#a", "id": "a-2"}, "levels/pack.json#new"]);
    assert_eq!(written(&folder, "chapters/1/levels"), levels);
    for path in ["art/fruit.svg", "music/theme.wav"] {
        assert!(folder.path().join("game").join(path).is_file(), "{path}");
    }
    assert_eq!(driver.status["message"], Value::Null);
}

#[test]
fn a_map_that_is_dropped_leaves_another_maps_tileset_of_the_same_name() {
    let (folder, mut driver) = editor();
    driver.hand_over(vec![map("one.tmj"), tileset("spike")]);
    driver.hand_over(vec![map("two.tmj"), tileset("ladder")]);
    let read =
        |path: &str| fs::read_to_string(folder.path().join("game/levels").join(path)).unwrap();
    assert!(read("tiles.tsj").contains("spike"));
    assert!(read(".parts/two.tmj/tiles.tsj").contains("ladder"));
    assert_eq!(driver.status["message"], Value::Null);
}

#[test]
fn a_new_title_keeps_the_id_that_progress_is_filed_under() {
    let (folder, mut driver) = editor();
    let id = |driver: &Driver| driver.arcade.open_campaign().unwrap().outline.id.clone();
    let before = id(&driver);
    type_in(&mut driver, "Title", "Yours");
    driver.wait(60);
    assert!(
        written(&folder, "title")
            .as_str()
            .unwrap()
            .contains("Yours")
    );
    assert_eq!(id(&driver), before);
}

#[test]
fn a_sprite_is_chosen_from_the_games_art_and_replaced() {
    let (folder, mut driver) = editor();
    write(folder.path(), &[file("art/flappy/coin-0.svg", SQUARE)]);
    driver.wait(20);
    for button in ["Replace a sprite", "flappy", "coin"] {
        driver.choose(button);
    }
    driver.hand_over(vec![text_file("gem.png", png(8, 8))]);
    let sprites = &driver.arcade.own_art().unwrap().sprites;
    assert_eq!(
        sprites
            .iter()
            .map(|sprite| &sprite.path)
            .collect::<Vec<_>>(),
        ["art/flappy/coin.png"]
    );
}

#[test]
fn an_edit_never_loses_what_another_program_has_saved() {
    let (folder, mut driver) = editor();
    driver.choose("Author");
    let theirs = BY_HAND.replace("Mine", "Theirs");
    write(folder.path(), &[file("campaign.json", &theirs)]);
    driver.paste("Me");
    driver.choose("Done");
    assert_eq!(text(&folder), theirs);
    assert!(driver.notices().contains("has been saved since"));
}

#[test]
fn my_levels_starts_a_campaign_whose_levels_open_in_the_level_editor() {
    let (folder, mut driver) = my_levels();
    for button in [
        "New campaign",
        "Add",
        "Level",
        "New NeonShooter",
        "Edit level",
    ] {
        driver.choose(button);
    }
    driver.until_scene("editor");
    assert!(
        folder
            .path()
            .join("levels/My-game/levels/neon-shooter.jsonc")
            .is_file()
    );
    for button in ["Back", "Back", "Back"] {
        driver.choose(button);
    }
    driver.until_scene("my-levels");
    assert!(driver.text().contains("Campaign of 4 levels"));
}
