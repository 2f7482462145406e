//! Campaigns, My levels and the editor.

use super::proofread;
use crate::catalogue::campaign::tests::{SQUARE, STROLL, file as campaign_file};
use crate::games::catalogue;
use crate::gfx::built_in_sprites;
use crate::scenes::tests::campaigns;
use crate::scenes::tests::files::{file, map, tileset};
use crate::scenes::tests::reports::map_with;
use crate::scenes::{CampaignRoute, Route};
use crate::ui::MenuInput;
use serde_json::json;

use crate::engine::math::vec2;
use crate::scenes::editor::Draft;
use crate::text::tr;

#[test]
fn in_a_campaign_with_the_longest_texts_that_it_may_have() {
    let words = |length: usize| "many long words ".repeat(40)[..length].to_owned();
    let card = json!({"title": words(100), "text": words(600), "picture": "moon.svg"});
    let level = |id: u32| json!({"file": "a.json", "id": id, "before": [card]});
    let outline = json!({
        "title": words(100), "author": words(100), "describe": words(300),
        "chapters": [{"title": words(40), "levels": Vec::from_iter((0..9).map(level))}],
        "credits": [{"role": words(60), "name": words(120)}],
    });
    let files = [
        campaign_file("campaign.json", outline.to_string()),
        campaign_file("a.json", STROLL),
        campaign_file("moon.svg", SQUARE),
    ];
    proofread(|reader| {
        reader.allow(&[
            "many",
            "long",
            "words",
            "word",
            "wor",
            "lon",
            "man",
            "Stroll",
            "cover.svg",
            "sword-match",
        ]);
        campaigns::write(reader.folder.path(), &files);
        for screen in [
            CampaignRoute::Title,
            CampaignRoute::Chapters(0),
            CampaignRoute::Level(0),
            CampaignRoute::Credits,
        ] {
            reader.open(campaigns::route_to(reader.folder.path(), screen));
            reader.read_settled();
        }
        reader.open(Route::MyLevels);
        for button in [
            "New campaign",
            "Add",
            "Level",
            "Cancel",
            "Replace a sprite",
            "flappy",
        ] {
            if button == "Replace a sprite" {
                // Sprites go by their files' names.
                for sprite in built_in_sprites() {
                    reader.allow(
                        &sprite
                            .folder
                            .split('/')
                            .chain([sprite.name])
                            .collect::<Vec<_>>(),
                    );
                }
            }
            reader.driver.choose(button);
            reader.read_settled();
        }
    });
}

#[test]
fn in_my_levels_and_the_reports_on_its_files() {
    proofread(|reader| {
        // The files' own names, and the roles' ids as `--as` takes them.
        let roles = ["goal", "start", "ground", "solid", "hazard", "oneway"];
        reader.allow(&[
            "One",
            "Blorp",
            ".json",
            "pack",
            "pond",
            "mapNo",
            "wincondtion",
            "Tiled",
            "tiles",
            "art/",
            "levels/",
        ]);
        reader.allow(&roles);
        reader.allow(&[reader.folder.path().to_str().unwrap().to_owned()]);
        let level = json!({"game": "flappy", "name": "One"});
        for files in [
            vec![tileset("spike")],
            vec![tileset("ladder")],
            vec![file("x.json", json!({"mapNo": "pond", "wincondtion": 1}))],
            vec![file("x.json", level.clone())],
            vec![file("pack.json", json!({"1": level, "2": level}))],
            vec![map("a.tmj")],
            vec![map("b.tmj")],
            vec![file("m.json", map_with(&["Blorp"]))],
        ] {
            reader.driver.hand_over(files);
            reader.read_settled();
        }
        for label in [
            "Give roles",
            "Blorp",
            "Hazard",
            "Blorp",
            "Cancel",
            "Back",
            "Back",
            &tr!("my-levels-more-for", name = "One"),
            "Rename",
        ] {
            reader.driver.choose(label);
            reader.read_settled();
        }
    });
}

#[test]
fn in_the_editor_of_each_game() {
    proofread(|reader| {
        let catalogue = catalogue();
        for game in &catalogue.games {
            reader.allow(&[format!("my-{}.jsonc", game.id)]);
            let draft = Draft::starter(game, &catalogue).unwrap();
            reader.open(Route::Editor(Box::new(draft)));
            reader.read_each_button();
            if reader.driver.button("Form").is_some() {
                reader.driver.choose("Form");
            }
            let form = reader.driver.manager.canvas(&reader.driver.arcade).size * vec2(0.9, 0.5);
            for _ in 0..30 {
                reader.read();
                reader.driver.frame(|devices| {
                    devices
                        .input
                        .menu
                        .extend([MenuInput::Hover(form), MenuInput::Scroll(3)]);
                });
            }
        }
    });
}
