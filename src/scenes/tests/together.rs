//! Taking seats, playing as a team, and a party, on real input events.

use super::driver::{Driver, launch};
use crate::catalogue::pentathlon::PARTY;
use crate::engine::action::Action;
use crate::engine::math::{Vec2, vec2};
use crate::game::team::{Player, Team};
use crate::gfx::{Gfx, Gpu};
use crate::input::{KeyboardHalf, Source};
use crate::platform::{PadButton, PadState};
use crate::play::Launch;
use crate::profile::{Keymap, KeymapOwner, team_key};
use crate::run::Skill;
use crate::scenes::Route;
use macroquad::miniquad::{KeyCode, KeyMods, TouchPhase};
use std::path::Path;
use tempfile::tempdir;

fn pad(id: u32) -> PadState {
    PadState {
        id,
        ..PadState::default()
    }
}

fn press_on_pad(driver: &mut Driver, index: usize, button: PadButton, frames: u32) {
    driver.pads[index].buttons = button.bit();
    driver.wait(frames);
    driver.pads[index].buttons = 0;
    driver.wait(2);
}

/// Both halves of the keyboard, and then pads 0 and 1.
fn four_in_the_lobby(folder: &Path, cabinet: &'static str) -> Driver {
    let mut driver = Driver::open(folder, Route::Lobby(cabinet));
    driver.pads = vec![pad(0), pad(1)];
    driver.press(KeyCode::W);
    driver.press(KeyCode::Enter);
    press_on_pad(&mut driver, 0, PadButton::A, 1);
    press_on_pad(&mut driver, 1, PadButton::A, 1);
    driver
}

fn begin(driver: &mut Driver) {
    driver.until_scene("play");
    driver.press(KeyCode::Enter);
    driver.until(|status| status["hold"].is_null());
}

fn positions(driver: &Driver) -> Vec<Vec2> {
    let players = driver.status["players"].as_array().unwrap().iter();
    let position = |player: &serde_json::Value| {
        let [x, y]: [f32; 2] = serde_json::from_value(player["at"].clone()).unwrap();
        vec2(x, y)
    };
    players.map(position).collect()
}

/// The seats that `act` moves sideways.
fn moved_by(driver: &mut Driver, act: impl FnOnce(&mut Driver)) -> Vec<usize> {
    let before = positions(driver);
    act(driver);
    driver.wait(20);
    let after = positions(driver);
    (0..before.len())
        .filter(|&seat| before[seat].x != after[seat].x)
        .collect()
}

fn play_as(folder: &Path, level: &str, players: &[Player]) -> Driver {
    let team = Team {
        seats: players.iter().map(|&player| player.into()).collect(),
        is_duel: false,
    };
    let launch = Launch {
        team: Some(team),
        seed: Some(1),
        ..launch(level)
    };
    Driver::open(folder, Route::Play(launch))
}

const LEFT_KEYS: Player = Player::Person(Source::Keys(KeyboardHalf::Left));
const RIGHT_KEYS: Player = Player::Person(Source::Keys(KeyboardHalf::Right));

#[test]
fn four_join_by_pressing_and_each_moves_only_their_own_character() {
    for game in ["survivor", "platformer", "neon-shooter"] {
        let folder = tempdir().unwrap();
        let mut driver = four_in_the_lobby(folder.path(), game);
        assert_eq!(driver.status["scene"], "lobby");
        driver.press(KeyCode::Enter);
        begin(&mut driver);
        for (seat, key) in [KeyCode::D, KeyCode::Right].into_iter().enumerate() {
            let moved = moved_by(&mut driver, |driver| {
                driver.hold(key, KeyMods::default(), 5)
            });
            assert_eq!(moved, [seat], "{game}");
        }
        for index in 0..2 {
            let moved = moved_by(&mut driver, |driver| {
                press_on_pad(driver, index, PadButton::Right, 5)
            });
            assert_eq!(moved, [2 + index], "{game}");
        }
    }
}

#[test]
fn a_pad_that_drops_out_holds_the_game_and_takes_its_seat_back_under_any_number() {
    let folder = tempdir().unwrap();
    let mut driver = four_in_the_lobby(folder.path(), "neon-shooter");
    driver.choose("Start");
    begin(&mut driver);
    driver.pads.remove(0);
    driver.until_scene("rejoin");
    let tick = driver.tick();
    assert!(driver.text().contains("Player 3 has no pad"));
    assert_eq!(driver.status["paused"], true);
    press_on_pad(&mut driver, 0, PadButton::A, 1);
    driver.pads.push(pad(7));
    driver.wait(90);
    assert_eq!(driver.status["scene"], "rejoin");
    press_on_pad(&mut driver, 1, PadButton::A, 1);
    driver.until(|status| status["hold"] == "countdown");
    assert_eq!(driver.tick(), tick);
    driver.until(|status| status["hold"].is_null());
    assert_eq!(
        moved_by(&mut driver, |driver| press_on_pad(
            driver,
            1,
            PadButton::Left,
            5
        )),
        [2]
    );
}

#[test]
fn a_bot_takes_over_from_a_lost_pad_in_mid_race_and_then_no_record_is_kept() {
    let folder = tempdir().unwrap();
    let level = "flappy/12-migration";
    let mut driver = play_as(
        folder.path(),
        level,
        &[LEFT_KEYS, Player::Person(Source::Pad(0))],
    );
    begin(&mut driver);
    driver.wait(5);
    driver.pads.clear();
    driver.choose("Let a bot play");
    driver.until_scene("results");
    assert!(driver.text().contains("Player 2 wins!"));
    assert!(driver.arcade.profile().records.levels.is_empty());
}

#[test]
fn fingers_join_and_each_corner_flaps_its_own_bird() {
    let folder = tempdir().unwrap();
    let mut driver = Driver::open(folder.path(), Route::Lobby("flappy"));
    driver.tap(vec2(5.0, 5.0));
    for _ in 0..4 {
        driver.choose("Join");
    }
    driver.choose("Start");
    driver.until_scene("play");
    driver.wait(30);
    driver.tap(vec2(100.0, 400.0));
    driver.until(|status| status["hold"].is_null() && status["tick"] == 20);
    driver.touch(TouchPhase::Started, 1, vec2(800.0, 400.0));
    driver.touch(TouchPhase::Started, 2, vec2(100.0, 150.0));
    driver.wait(10);
    let birds = positions(&driver);
    assert_eq!(birds[0], birds[3]);
    assert!(birds[1].y < birds[0].y && birds[2].y < birds[0].y);
}

/// Clicks on each sword and its neighbours.
fn swap_until_the_second_scores(driver: &mut Driver) {
    for swap in 0..1000 {
        let at = vec2(
            280.0 + (swap / 2 % 8) as f32 * 57.0,
            54.0 + (swap / 16 % 8) as f32 * 57.0,
        );
        driver.click(at);
        driver.click(at + if swap % 2 == 0 { Vec2::X } else { Vec2::Y } * 57.0);
        driver.wait(30);
        if driver.status["players"][1]["score"] != 0 {
            break;
        }
    }
}

#[test]
fn the_mouse_moves_the_swords_for_whoever_has_the_turn() {
    let folder = tempdir().unwrap();
    let mut driver = play_as(folder.path(), "sword-match", &[LEFT_KEYS, RIGHT_KEYS]);
    begin(&mut driver);
    swap_until_the_second_scores(&mut driver);
    assert_ne!(driver.status["players"][0]["score"], 0);
    assert_ne!(driver.status["players"][1]["score"], 0);
}

#[test]
fn undoing_a_move_goes_back_past_the_bots_to_a_persons_turn() {
    let folder = tempdir().unwrap();
    let mut driver = play_as(
        folder.path(),
        "sword-match",
        &[LEFT_KEYS, Player::Bot(Skill::Expert)],
    );
    begin(&mut driver);
    swap_until_the_second_scores(&mut driver);
    driver.wait(600);
    driver.press(KeyCode::Z);
    driver.wait(600);
    assert_eq!(driver.status["score"], 0);
}

#[test]
fn a_teams_record_stands_apart_from_the_solo_one_and_from_other_sizes() {
    let folder = tempdir().unwrap();
    let level = "neon-shooter/1-first-light";
    let mut driver = play_as(folder.path(), level, &[LEFT_KEYS, RIGHT_KEYS]);
    driver.let_bot_play(Skill::Expert);
    let profile = driver.arcade.profile();
    assert_eq!(
        Vec::from_iter(profile.records.levels.keys()),
        [&team_key(level, 2, false)]
    );
    assert_eq!(profile.records.stars(), 0);
    assert!(profile.records.achievements.is_empty());
    driver.choose("Next level");
    driver.until_scene("play");
    assert_eq!(positions(&driver).len(), 2);
    driver.go_to(Route::Lobby("neon-shooter"));
    assert!(driver.text().contains("Crossfire"), "{}", driver.text());
}

#[test]
fn a_teams_unfinished_run_and_a_solo_one_are_both_kept() {
    let folder = tempdir().unwrap();
    super::driver::leave_a_run(folder.path(), "neon-shooter/waves", 600);
    let mut driver = play_as(
        folder.path(),
        "neon-shooter/waves",
        &[LEFT_KEYS, RIGHT_KEYS],
    );
    begin(&mut driver);
    driver.hold(KeyCode::D, KeyMods::default(), 30);
    driver.press(KeyCode::Escape);
    driver.choose("Menu");
    assert_eq!(driver.unfinished(), ["neon-shooter", "neon-shooter"]);
    driver.choose("Continue");
    driver.until_scene("pause");
    assert_eq!(positions(&driver).len(), 2);
    driver.go_to(Route::Menu(None));
    driver.choose("Continue");
    driver.until_scene("pause");
    assert_eq!(driver.tick(), 600);
}

#[test]
fn whoever_is_left_with_a_bot_keeps_their_keys_and_what_the_team_had_earned() {
    let folder = tempdir().unwrap();
    let players = [RIGHT_KEYS, Player::Person(Source::Pad(0))];
    let mut driver = play_as(folder.path(), "survivor/1-marsh", &players);
    begin(&mut driver);
    driver.wait(300);
    let money = |driver: &Driver| driver.arcade.profile().wallet("survivor").money();
    assert_eq!(money(&driver), 0);
    driver.pads.clear();
    driver.choose("Let a bot play");
    assert!(money(&driver) > 0);

    let mut driver = play_as(folder.path(), "neon-shooter", &players);
    begin(&mut driver);
    driver.pads.clear();
    driver.choose("Let a bot play");
    driver.until(|status| status["scene"] == "play" && status["hold"].is_null());
    let moved = moved_by(&mut driver, |driver| {
        driver.hold(KeyCode::Left, KeyMods::default(), 5)
    });
    assert!(moved.contains(&0));
}

#[test]
fn a_partys_event_cannot_be_started_again() {
    let folder = tempdir().unwrap();
    let mut driver = four_in_the_lobby(folder.path(), PARTY);
    driver.choose("Start");
    begin(&mut driver);
    driver.wait(30);
    driver.press(KeyCode::Escape);
    driver.until_scene("pause");
    driver.press(KeyCode::R);
    assert_eq!(driver.status["scene"], "pause");
    assert!(driver.button("Restart").is_none());
}

#[test]
fn a_key_that_one_half_takes_no_longer_moves_the_other() {
    let folder = tempdir().unwrap();
    let mut driver = play_as(folder.path(), "platformer", &[LEFT_KEYS, RIGHT_KEYS]);
    let level = launch("platformer").level;
    let keymap = Keymap {
        game: "platformer",
        owner: KeymapOwner::Keys(KeyboardHalf::Right),
    };
    let key = crate::input::KeyCode::D.into();
    let store = &mut driver.arcade.store;
    store.change_settings(|settings| settings.rebind(keymap, level.game_info, Action::Right, key));
    let restart = driver.manager.launch().unwrap().clone();
    driver.go_to(Route::Play(restart));
    begin(&mut driver);
    let moved = moved_by(&mut driver, |driver| {
        driver.hold(KeyCode::D, KeyMods::default(), 5)
    });
    assert_eq!(moved, [1]);
}

fn assert_nothing_is_cut(driver: &Driver) {
    let mut gfx = Gfx::new(Gpu::Absent);
    driver.draw(&mut gfx);
    assert_eq!(
        gfx.texts_cut,
        Vec::<String>::new(),
        "{}",
        driver.status["scene"]
    );
}

#[test]
fn a_party_goes_through_five_events_to_its_podium_and_survives_being_closed() {
    let folder = tempdir().unwrap();
    let mut driver = four_in_the_lobby(folder.path(), PARTY);
    assert_nothing_is_cut(&driver);
    driver.choose("Start");
    let mut games = Vec::new();
    for played in 1..=5 {
        driver.until_scene("play");
        assert_nothing_is_cut(&driver);
        assert!(driver.button("Rewind").is_none());
        games.push(driver.status["game"].clone());
        driver.let_party_be_played();
        assert_eq!(driver.status["scene"], "party");
        assert!(driver.text().contains(&format!("After {played} of 5")));
        assert_nothing_is_cut(&driver);
        if played == 2 {
            driver = Driver::open(folder.path(), Route::Lobby(PARTY));
            driver.pads = vec![pad(0), pad(1)];
            driver.choose("Continue");
        } else if played < 5 {
            driver.choose("Next event");
        }
    }
    assert_eq!(
        games,
        [
            "survivor",
            "platformer",
            "flappy",
            "neon-shooter",
            "sword-match"
        ]
    );
    driver.choose("To the podium");
    driver.wait(120);
    assert_eq!(driver.status["scene"], "podium");
    assert!(driver.text().contains("1st"));
    assert_nothing_is_cut(&driver);
    assert!(driver.unfinished().is_empty());
    assert!(driver.arcade.profile().records.levels.is_empty());
}

#[test]
fn every_lobby_fits_its_text_on_a_wide_screen_and_an_upright_one() {
    for cabinet in [
        "survivor",
        "platformer",
        "flappy",
        "neon-shooter",
        "sword-match",
        PARTY,
    ] {
        for window in [vec2(960.0, 540.0), vec2(540.0, 960.0)] {
            let folder = tempdir().unwrap();
            let mut driver = Driver::open(folder.path(), Route::Menu(None));
            driver
                .arcade
                .store
                .change_settings(|settings| settings.unlock_everything = true);
            driver.window = window;
            driver.go_to(Route::Lobby(cabinet));
            assert!(driver.button("Start").is_none());
            driver.choose("Join");
            driver.choose("Add a bot");
            assert!(driver.button("Start").is_some());
            assert_nothing_is_cut(&driver);
        }
    }
}
