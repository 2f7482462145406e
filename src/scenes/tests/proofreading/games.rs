//! What is read during a run, and at its ends.

use super::{in_every_language, proofread};
use crate::engine::math::{Rect, SCREEN, Vec2};
use crate::game::DrawOptions;
use crate::games::catalogue;
use crate::input::{Device, Intent, PointerPhase};
use crate::play::{Launch, Session};
use crate::profile::EntryId;
use crate::run::{Replay, Setup};
use crate::scenes::Route;
use crate::scenes::play::run_report::RunReport;
use crate::scenes::tests::driver::launch;
use crate::scenes::tests::phones::{ON_ITS_SIDE, phone};
use macroquad::miniquad::KeyCode;
use std::fs;
use tempfile::tempdir;

#[test]
fn in_the_briefing_the_pause_and_the_results_of_every_level() {
    proofread(|reader| {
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
    proofread(|reader| {
        for game in catalogue().games {
            reader.open(Route::Retry(launch(game.id)));
            reader.driver.press(KeyCode::Escape);
            reader.read_settled();
        }
    });
}

#[test]
fn in_the_notes_on_every_board() {
    in_every_language(|proofreader| {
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
                    proofreader
                        .gfx
                        .frame_of(canvas, canvas, None, |gfx| scene.draw(gfx, options));
                    proofreader.read_words("play");
                }
            }
        }
    });
}

#[test]
fn on_the_offers_and_the_map_of_a_whole_climb() {
    in_every_language(|proofreader| {
        let replay =
            Replay::parse(&fs::read("tests/wins/sword-match/climb.replay").unwrap()).unwrap();
        let mut scene = launch("sword-match/climb").level.scene(replay.setup);
        for (step, input) in replay.inputs.into_iter().enumerate() {
            scene.step(input);
            // A bot looks at each choice for longer than this.
            if step % 80 == 0 {
                for canvas in [SCREEN, Vec2::new(SCREEN.y, SCREEN.x)] {
                    let options = DrawOptions::watched(Rect::sized(canvas), 1.0);
                    proofreader
                        .gfx
                        .frame_of(canvas, canvas, None, |gfx| scene.draw(gfx, options));
                    proofreader.read_words("play");
                }
            }
        }
    });
}

#[test]
fn on_the_cards_and_in_the_tables_of_a_whole_flight() {
    in_every_language(|proofreader| {
        let replay =
            Replay::parse(&fs::read("tests/wins/survivor/1-marsh.replay").unwrap()).unwrap();
        let launch = launch("survivor/1-marsh");
        let mut session = Session::set_up(launch, replay.setup.clone(), EntryId::default());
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
            proofreader
                .gfx
                .frame_of(screen.size(), ON_ITS_SIDE, None, |gfx| {
                    session.scene.draw(gfx, options)
                });
            proofreader.read_words("play");
        }
        assert!(offers > 20);

        let folder = tempdir().unwrap();
        let mut driver = phone(folder.path(), ON_ITS_SIDE, Route::Resume(Box::new(session)));
        driver.until_scene("results");
        driver.wait(45);
        driver.draw(&mut proofreader.gfx);
        proofreader.read_page("results");
    });
}

#[test]
fn in_play_up_to_each_games_last_boss() {
    in_every_language(|proofreader| {
        for id in [
            "flappy/24-the-dragon",
            "platformer/24-the-owl",
            "neon-shooter/30-the-maw",
            "sword-match/60-black-serpent",
        ] {
            let bytes = fs::read(format!("tests/wins/{id}.replay")).unwrap();
            let replay = Replay::parse(&bytes).unwrap();
            let mut scene = launch(id).level.scene(replay.setup);
            for (step, input) in replay.inputs.into_iter().enumerate() {
                scene.step(input);
                if step % 40 == 0 {
                    let options = DrawOptions::watched(Rect::sized(SCREEN), 1.0);
                    proofreader
                        .gfx
                        .frame_of(SCREEN, SCREEN, None, |gfx| scene.draw(gfx, options));
                    proofreader.read_words(id);
                }
            }
        }
    });
}
