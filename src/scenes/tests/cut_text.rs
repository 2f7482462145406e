//! No text of ours is cut, on any screen, on a phone either way up, at either size of text.

use super::campaigns;
use super::driver::{Driver, expert_run, launch, leave_a_run};
use super::files::{file, map, tileset};
use super::pentathlon::{finish_the_day, novices_link};
use super::phones::{ON_ITS_SIDE, UPRIGHT, phone};
use super::reports::map_with;
use crate::catalogue::campaign::tests::{SQUARE, STROLL, file as campaign_file};
use crate::engine::math::{Rect, SCREEN, Vec2};
use crate::game::DrawOptions;
use crate::game::shop::Shop;
use crate::game::unlocks;
use crate::games::catalogue;
use crate::gfx::{Gfx, Gpu};
use crate::input::{Device, Intent, PointerPhase};
use crate::platform::today;
use crate::play::{Launch, Session};
use crate::profile::EntryId;
use crate::profile::KeymapOwner;
use crate::run::{Replay, Setup};
use crate::scenes::play::run_report::RunReport;
use crate::scenes::{CampaignRoute, Route};
use crate::ui::MenuInput;
use macroquad::miniquad::KeyCode;
use serde_json::json;
use std::collections::BTreeSet;
use std::fs;
use tempfile::{TempDir, tempdir};

struct Reader {
    driver: Driver,
    gfx: Gfx,
    cut: BTreeSet<String>,
    folder: TempDir,
}

impl Reader {
    fn open(&mut self, route: Route) {
        self.driver.manager.open(route, &mut self.driver.arcade);
        self.driver.wait(2);
    }

    fn read(&mut self) {
        for text_scale in [1.0, 1.25] {
            self.gfx.text_scale = text_scale;
            self.driver.draw(&mut self.gfx);
            assert!(!self.gfx.texts_drawn.is_empty());
            for text in &self.gfx.texts_cut {
                let scene = &self.driver.status["scene"];
                self.cut.insert(format!("{scene}: {text}"));
            }
        }
    }

    /// Lets a dialog pop in and count up first.
    fn read_settled(&mut self) {
        self.driver.wait(45);
        self.read();
    }

    /// With the focus on each button in turn, since a screen may say more about that one.
    fn read_each_button(&mut self) {
        let buttons = self.driver.status["buttons"].as_array().unwrap().clone();
        for button in buttons {
            let at = self.driver.place_of(button["label"].as_str().unwrap());
            self.driver
                .frame(|devices| devices.input.menu.push(MenuInput::Hover(at)));
            self.read();
        }
    }
}

#[track_caller]
fn assert_none_is_cut(read_screens: impl Fn(&mut Reader)) {
    let mut cut = Vec::new();
    for window in [UPRIGHT, ON_ITS_SIDE] {
        let folder = tempdir().unwrap();
        let profile = fs::read("tests/frozen/v1/profile.json").unwrap();
        fs::write(folder.path().join("profile.json"), profile).unwrap();
        let mut reader = Reader {
            driver: phone(folder.path(), window, Route::Settings("flappy")),
            gfx: Gfx::new(Gpu::Absent),
            cut: BTreeSet::new(),
            folder,
        };
        read_screens(&mut reader);
        cut.extend(reader.cut.iter().map(|text| format!("{window} {text}")));
    }
    assert!(cut.is_empty(), "{}", cut.join("\n"));
}

#[test]
fn in_the_menus() {
    assert_none_is_cut(|reader| {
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
                    title: game.levels()[0].info().name.clone(),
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
    assert_none_is_cut(|reader| {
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
            reader.driver.choose(button);
            reader.read_settled();
        }
    });
}

#[test]
fn in_the_lists_of_levels_and_on_the_map() {
    assert_none_is_cut(|reader| {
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
fn in_the_briefing_the_pause_and_the_results_of_every_level() {
    assert_none_is_cut(|reader| {
        for game in catalogue().games {
            for level in game.levels() {
                reader.open(Route::Retry(Launch::of(level)));
                reader.read();
                reader.driver.choose("Pause");
                reader.driver.wait(15);
                reader.read();

                let store = &mut reader.driver.arcade.store;
                let session = Session::new(Launch::of(level), store);
                let settled = session.settle(store);
                let report = RunReport::new(&session, settled);
                reader.open(Route::Results(Box::new(report)));
                reader.read_settled();
            }
        }
    });
}

#[test]
fn in_the_prompts_for_keys() {
    assert_none_is_cut(|reader| {
        for game in catalogue().games {
            reader.open(Route::Retry(launch(game.id)));
            reader.driver.press(KeyCode::Escape);
            reader.read_settled();
        }
    });
}

#[test]
fn in_the_notes_on_every_board() {
    let mut gfx = Gfx::new(Gpu::Absent);
    let mut cut = BTreeSet::new();
    for canvas in [Vec2::new(540.0, 960.0), Vec2::new(960.0, 540.0)] {
        let screen = Rect::sized(canvas);
        for level in catalogue().game("sword-match").unwrap().levels() {
            let mut scene = level.scene(Setup::seeded(1));
            let board_centre = screen.at(0.5, if canvas.y > canvas.x { 0.6 } else { 0.47 });
            for cell in 0..81 {
                let offset = Vec2::new((cell % 9 - 4) as f32, (cell / 9 - 4) as f32) * 50.0;
                scene.idle(&[Intent {
                    pointer_events: vec![(PointerPhase::Move, board_centre + offset)],
                    screen,
                    ..Intent::default()
                }]);
                let options = DrawOptions::watched(screen, 1.0);
                gfx.frame_of(canvas, canvas, None, |gfx| scene.draw(gfx, options));
                cut.extend(gfx.texts_cut.drain(..));
            }
        }
    }
    assert_eq!(cut, BTreeSet::new());
}

#[test]
fn on_the_offers_and_the_map_of_a_whole_climb() {
    let replay = Replay::parse(&fs::read("tests/wins/sword-match/climb.replay").unwrap()).unwrap();
    let mut scene = launch("sword-match/climb").level.scene(replay.setup);
    let mut gfx = Gfx::new(Gpu::Absent);
    let mut cut = BTreeSet::new();
    for (step, input) in replay.inputs.into_iter().enumerate() {
        scene.step(input);
        // A bot looks at each choice for longer than this.
        if step % 80 == 0 {
            for canvas in [SCREEN, Vec2::new(SCREEN.y, SCREEN.x)] {
                let options = DrawOptions::watched(Rect::sized(canvas), 1.0);
                gfx.frame_of(canvas, canvas, None, |gfx| scene.draw(gfx, options));
                cut.extend(gfx.texts_cut.drain(..));
            }
        }
    }
    assert_eq!(cut, BTreeSet::new());
}

#[test]
fn on_the_cards_and_in_the_tables_of_a_whole_flight() {
    let replay = Replay::parse(&fs::read("tests/wins/survivor/1-marsh.replay").unwrap()).unwrap();
    let launch = launch("survivor/1-marsh");
    let mut session = Session::set_up(launch, replay.setup.clone(), EntryId::default());
    let mut gfx = Gfx::new(Gpu::Absent);
    let mut cut = BTreeSet::new();
    let mut offers = 0;
    let screen = Rect::sized(SCREEN);
    for &input in &replay.inputs {
        let was_choosing = session.run().status().time_stopped;
        session.catch_up(input);
        if was_choosing || !session.run().status().time_stopped {
            continue;
        }
        offers += 1;
        session.scene.rebuild();
        let options = session.draw_options(screen, Device::Touch);
        gfx.frame_of(screen.size(), ON_ITS_SIDE, None, |gfx| {
            session.scene.draw(gfx, options)
        });
        cut.extend(gfx.texts_cut.drain(..));
    }
    assert!(offers > 20);
    assert_eq!(cut, BTreeSet::new());

    let folder = tempdir().unwrap();
    let mut driver = phone(folder.path(), ON_ITS_SIDE, Route::Resume(Box::new(session)));
    driver.until_scene("results");
    driver.wait(45);
    driver.draw(&mut gfx);
    assert_eq!(gfx.texts_cut, [""; 0]);
}

#[test]
fn in_my_levels_and_the_reports_on_its_files() {
    assert_none_is_cut(|reader| {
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
            "More for One",
            "Rename",
        ] {
            reader.driver.choose(label);
            reader.read_settled();
        }
    });
}

#[test]
fn in_the_collection_and_the_credits() {
    assert_none_is_cut(|reader| {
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
    assert_none_is_cut(|reader| {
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
            .until(|status| status["message"].to_string().contains("Verified"));
        for label in ["Watch", "Back", "Calendar"] {
            reader.read_settled();
            reader.driver.choose(label);
        }
        reader.read();
    });
}
