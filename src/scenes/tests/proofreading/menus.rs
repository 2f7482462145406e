//! The screens between runs.

use super::proofread;
use crate::engine::math::Vec2;
use crate::game::shop::Shop;
use crate::game::unlocks;
use crate::games::catalogue;
use crate::platform::today;
use crate::profile::KeymapOwner;
use crate::scenes::Route;
use crate::scenes::tests::driver::{expert_run, launch, leave_a_run, store};
use crate::scenes::tests::pentathlon::{finish_the_day, novices_link, store_old_dailies};
use crate::ui::MenuInput;
use std::collections::BTreeSet;

use crate::catalogue::pentathlon::PARTY;
use crate::scenes::tests::driver::find_button;

#[test]
fn in_the_menus() {
    proofread(|reader| {
        reader.read_each_button();
        for game in catalogue().games {
            leave_a_run(reader.folder.path(), game.id, 400);
            let mut routes = vec![
                Route::Menu(Some(game.id)),
                Route::Trophies(game.id),
                Route::Bindings(game.id, KeymapOwner::Solo),
                Route::Heroes(game.id),
                Route::Modes(game.id),
                Route::Home(game.id),
                Route::Ending(game.id),
                Route::TopTen {
                    game: game.id,
                    title: game.levels()[0].info().name.to_string(),
                    key: game.levels()[0].key(),
                },
                Route::Play(launch(game.id)),
                Route::Viewer(launch(game.id).level, Box::new(expert_run(game.id, 100))),
            ];
            routes.extend(Shop::of(game.id).map(|shop| Route::Shop(game.id, shop)));
            for route in routes {
                reader.open(route);
                reader.driver.wait(15);
                reader.read();
            }
        }
    });
}

#[test]
fn in_the_lists_of_levels_and_on_the_map() {
    proofread(|reader| {
        for game in catalogue().games {
            reader.open(Route::LevelSelect(game.id));
            for notch in [-1, 1] {
                for _ in 0..=game.levels().len() {
                    let scroll = MenuInput::Scroll(notch);
                    reader
                        .driver
                        .frame(|devices| devices.input.menu.push(scroll));
                    reader.read();
                }
            }
        }
        let game = catalogue().games.remove(4);
        reader.driver.arcade.store.update(|profile| {
            for level in game.levels() {
                profile.records.levels.entry(level.key()).or_default().won = true;
            }
        });
        reader.open(Route::Journey(game.id));
        assert_eq!(reader.driver.status["scene"], "journey");
        let mut stops_read = BTreeSet::new();
        loop {
            let buttons = reader.driver.status["buttons"].clone();
            if !stops_read.insert(buttons[0]["label"].to_string()) {
                break;
            }
            reader.read_each_button();
            reader.driver.choose("Chapter");
        }
        assert!(stops_read.len() > 1);
    });
}

#[test]
fn in_the_collection_and_the_credits() {
    proofread(|reader| {
        for route in [Route::Credits, Route::SeeingSettings("flappy")] {
            reader.open(route);
            reader.read_each_button();
        }
        for is_all_open in [false, true] {
            let store = &mut reader.driver.arcade.store;
            store.change_settings(|settings| settings.unlock_everything = is_all_open);
            reader.open(Route::Collection("pentathlon"));
            for _ in 0..unlocks::all().len() / 5 {
                reader.read();
                let next_page = MenuInput::Move(Vec2::X);
                reader
                    .driver
                    .frame(|devices| devices.input.menu.push(next_page));
            }
        }
    });
}

#[test]
fn in_the_pentathlon_under_every_twist() {
    let link = novices_link(today());
    proofread(|reader| {
        let week = today() / 7 * 7;
        for day in week..week + 7 {
            reader.open(Route::Pentathlon(day));
            for _ in 0..5 {
                reader.read();
                let next_event = MenuInput::Move(Vec2::Y);
                reader
                    .driver
                    .frame(|devices| devices.input.menu.push(next_event));
            }
        }
        reader.open(Route::Pentathlon(today()));
        finish_the_day(&mut reader.driver);
        reader.read();
        reader.driver.paste(&link);
        reader
            .driver
            .until(|status| find_button(status, "Watch").is_some());
        for label in ["Watch", "Back", "Calendar"] {
            reader.read_settled();
            reader.driver.choose(label);
        }
        reader.read();
    });
}

#[test]
fn in_the_old_dailies() {
    proofread(|reader| {
        store_old_dailies(reader.folder.path());
        reader.driver.arcade.store = store(reader.folder.path());
        for route in [Route::Calendar(today()), Route::OldDailies] {
            reader.open(route);
            reader.read_settled();
        }
    });
}

#[test]
fn in_every_lobby_and_through_a_party() {
    proofread(|reader| {
        let store = &mut reader.driver.arcade.store;
        store.change_settings(|settings| settings.unlock_everything = true);
        let games = catalogue().games;
        for cabinet in games.iter().map(|game| game.id).chain([PARTY]) {
            reader.open(Route::Lobby(cabinet));
            for label in ["Join", "Add a bot"] {
                if reader.driver.button(label).is_some() {
                    reader.driver.choose(label);
                }
                reader.read();
            }
        }
        for label in [
            "Start",
            "Next event",
            "Next event",
            "Next event",
            "Next event",
        ] {
            reader.driver.choose(label);
            reader.driver.until_scene("play");
            reader.read();
            reader.driver.let_party_be_played();
            reader.read_settled();
        }
        reader.driver.choose("To the podium");
        reader.driver.wait(120);
        reader.read();
    });
}
