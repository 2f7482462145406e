//! Missions, birds on the records, the world map, secrets, medals, splits and a run through a world.

use super::driver::{Driver, launch, store};
use crate::game::missions;
use crate::games::catalogue;
use crate::play::{Launch, MedalTimes, Session, world_key};
use crate::profile::{Medal, Store};
use crate::run::StepInput;
use crate::run::{Replay, Skill};
use crate::scenes::Route;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods};
use std::collections::BTreeSet;
use tempfile::tempdir;

fn stored(path: &str) -> Replay {
    Replay::parse(&std::fs::read(format!("tests/{path}.replay")).expect(path)).unwrap()
}

fn played(launch: Launch, path: &str, store: &mut Store) -> Session {
    let replay = stored(path);
    let mut session = Session::set_up(launch, replay.setup, store.new_id());
    session.play_recorded(&replay.inputs);
    session.settle(store);
    session
}

fn win(level: &str, store: &mut Store) -> Session {
    played(launch(level), &format!("wins/{level}"), store)
}

#[test]
fn there_are_forty_missions_about_real_things() {
    let catalogue = catalogue();
    let game = catalogue.game("flappy").unwrap();
    let all = missions::of(game.id);
    let ids: BTreeSet<&String> = all.iter().map(|mission| &mission.id).collect();
    assert!(ids.len() == all.len() && all.len() >= 40);
    let heroes = game.levels()[1].options.heroes.as_ref().unwrap();
    let is_event = |name: &String| game.events.iter().any(|kind| kind.name == name);
    let is_level = |id: &String| game.levels().iter().any(|level| level.info().id == *id);
    for mission in &all {
        let is_real = is_event(&mission.event)
            && mission.until.as_ref().is_none_or(is_event)
            && mission.level.as_ref().is_none_or(is_level)
            && mission
                .hero
                .as_ref()
                .is_none_or(|hero| heroes.contains(hero));
        assert!(is_real, "{}", mission.id);
    }
}

#[test]
fn three_missions_are_offered_and_one_that_is_done_is_kept_and_makes_room_for_the_next() {
    let folder = tempdir().unwrap();
    let mut driver = Driver::play(folder.path(), "flappy/1-first-flight");
    driver.until_scene("play");
    let briefing = driver.text();
    assert_eq!(briefing.matches("Mission:").count(), 3);
    assert!(briefing.contains("Pass 5 pipes") && !briefing.contains("Finish a course"));
    driver.let_bot_play(Skill::Expert);
    assert!(driver.text().contains("Done!"));
    drop(driver);

    let mut driver = Driver::play(folder.path(), "flappy/1-first-flight");
    driver.until_scene("play");
    let briefing = driver.text();
    assert!(!briefing.contains("Pass 5 pipes") && briefing.contains("Finish a course"));
}

#[test]
fn a_mission_counts_only_with_its_bird_and_until_what_it_forbids() {
    let is_done = |id: &str, path: &str| {
        let mission = missions::of("flappy")
            .into_iter()
            .find(|mission| mission.id == id);
        let mut progress = missions::MissionProgress::new(mission.unwrap());
        let replay = stored(path);
        let mut run = launch("flappy/1-first-flight")
            .level
            .rules
            .start(replay.setup);
        for input in replay.inputs {
            run.step_recorded(input);
            progress.on_step(&*run);
        }
        progress.is_done
    };
    assert!(is_done(
        "pipes-as-robin-8",
        "heroes/flappy/1-first-flight-robin"
    ));
    assert!(!is_done(
        "pipes-as-robin-8",
        "heroes/flappy/1-first-flight-owl"
    ));
    assert!(!is_done("no-coins-6", "wins/flappy/1-first-flight"));
}

#[test]
fn three_missions_make_a_rank_which_opens_something() {
    let folder = tempdir().unwrap();
    let mut store = store(folder.path());
    for mission in store.profile.missions_on_offer("flappy") {
        assert!(store.profile.unannounced().is_empty());
        store.complete("flappy", &mission);
    }
    assert_eq!(store.profile.rank("flappy"), 2);
    assert_eq!(store.profile.unannounced()[0].key(), "flappy/paint/frost");
}

#[test]
fn the_top_ten_says_which_bird_set_each_score() {
    let folder = tempdir().unwrap();
    let key = "flappy/1-first-flight";
    let mut store = store(folder.path());
    win(key, &mut store);
    played(launch(key), "heroes/flappy/1-first-flight-owl", &mut store);
    let route = Route::TopTen {
        game: "flappy",
        title: String::new(),
        key: key.into(),
    };
    let text = Driver::open(folder.path(), route).text();
    assert!(text.contains("Pip") && text.contains("Owl") && !text.contains("Robin"));
}

#[test]
fn a_secret_opens_its_b_side_on_the_map_where_the_arrows_walk_to_it() {
    let folder = tempdir().unwrap();
    let first = "platformer/1-first-steps";
    let ticks = win(first, &mut store(folder.path())).run().tick();
    let driver = Driver::open(folder.path(), Route::Journey("platformer"));
    assert_eq!(driver.button("Windfall"), None);
    assert!(driver.text().contains(&crate::profile::time_text(ticks)));
    drop(driver);

    played(
        launch(first),
        &format!("secrets/{first}"),
        &mut store(folder.path()),
    );
    let mut driver = Driver::open(folder.path(), Route::Journey("platformer"));
    driver.wait(30);
    driver.press(KeyCode::Left);
    driver.press(KeyCode::Enter);
    driver.until_scene("play");
    assert_eq!(driver.status["level"], "b1-windfall");
}

#[test]
fn a_boss_opens_with_the_next_world_and_does_not_bar_it() {
    let folder = tempdir().unwrap();
    let mut store = store(folder.path());
    win("platformer/8-boar-run", &mut store);
    let catalogue = catalogue();
    let levels = catalogue.game("platformer").unwrap().levels();
    let mut open: Vec<&str> = Vec::new();
    for index in (0..levels.len()).filter(|&index| store.profile.is_unlocked(levels, index)) {
        open.push(&levels[index].info().id);
    }
    assert_eq!(
        open,
        [
            "classic",
            "1-first-steps",
            "8-boar-run",
            "8-the-queen-bee",
            "9-chimneys"
        ]
    );
}

#[test]
fn every_level_has_three_medals_of_which_the_stored_win_earns_one() {
    for level in catalogue().game("platformer").unwrap().levels() {
        let times = MedalTimes::of(level).unwrap_or_else(|| panic!("{}", level.key()));
        let [(_, gold), (_, silver), (_, bronze)] = times.all();
        assert!(gold < silver && silver < bronze, "{}", level.key());
        assert_eq!(times.earned_in(gold), Some(Medal::Gold));
        assert_eq!(times.earned_in(bronze + 1), None);
        let win = stored(&format!("wins/{}", level.key()));
        assert!(
            times.earned_in(win.summary.ticks).is_some(),
            "{}",
            level.key()
        );
    }
}

#[test]
fn each_checkpoint_gives_a_split_against_the_best_run() {
    let folder = tempdir().unwrap();
    let level = "platformer/1-first-steps";
    let mut store = store(folder.path());
    win(level, &mut store);
    let best = launch(level).personal_best(&store, &catalogue()).unwrap();
    let mut late = Session::new(launch(level), &mut store);
    late.splits.race(&best);
    late.play_recorded(&[StepInput::IDLE; 30]);
    late.play_recorded(&best.replay.inputs);
    assert!(late.splits.taken.len() >= 3);
    for &split in &late.splits.taken {
        assert_eq!(late.splits.lag(split), Some(30));
    }
}

#[test]
fn a_world_is_run_on_one_clock_which_survives_being_left_and_starts_over_on_a_restart() {
    let folder = tempdir().unwrap();
    let catalogue = catalogue();
    let mut store = store(folder.path());
    let mut next = Launch::of_world("platformer", 0, &catalogue);
    let mut times = Vec::new();
    while let Some(launch) = next {
        assert_eq!(
            store.profile.record(&world_key("platformer", 0)).best(),
            None
        );
        Session::new(launch, &mut store).save(&mut store);
        let launch = match store.unfinished_runs("platformer").first() {
            Some(saved) => {
                Session::continued(saved, &catalogue, &mut store)
                    .unwrap()
                    .0
                    .launch
            }
            None => Launch::of_world("platformer", 0, &catalogue).unwrap(),
        };
        assert_eq!(
            launch.clone().restarted(&catalogue).key,
            "platformer/1-first-steps"
        );
        let session = played(launch.clone(), &format!("wins/{}", launch.key), &mut store);
        times.push(session.run().tick());
        next = launch.next_in_world(session.run(), &catalogue);
    }
    assert_eq!(times.len(), 9);
    let record = store.profile.record(&world_key("platformer", 0));
    assert_eq!(record.best_time(), Some(times.iter().sum()));
}

#[test]
fn every_level_is_won_by_pressing_the_keys_of_its_recorded_win() {
    /// With the byte and the bit that each sets.
    const KEYS: [(KeyCode, usize, u8); 6] = [
        (KeyCode::Left, 0, 1),
        (KeyCode::Right, 0, 2),
        (KeyCode::Up, 1, 1),
        (KeyCode::Down, 1, 2),
        (KeyCode::Space, 2, 1),
        (KeyCode::X, 3, 1),
    ];
    let plain = KeyMods::default();
    for level in catalogue().game("platformer").unwrap().levels() {
        let folder = tempdir().unwrap();
        let mut driver = Driver::play(folder.path(), &level.key());
        driver.wait(30);
        let inputs = stored(&format!("wins/{}", level.key())).inputs;
        let mut held = [0; 4];
        // A heavy hit stops the game for a few frames, so the keys follow the tick.
        while let Some(step) = inputs.get(driver.tick() as usize) {
            let input = step.seats[0];
            let is_waiting = driver.status["hold"] == "briefing";
            driver.frame(|devices| {
                if is_waiting {
                    devices.key_down_event(KeyCode::Enter, plain, false);
                }
                for (key, byte, bit) in KEYS {
                    match (held[byte] & bit, input[byte] & bit) {
                        (0, 1..) => devices.key_down_event(key, plain, false),
                        (1.., 0) => devices.key_up_event(key, plain),
                        _ => {}
                    }
                }
            });
            held = input;
            assert_ne!(driver.status["outcome"], "lost", "{}", level.key());
        }
        assert_eq!(driver.status["outcome"], "won", "{}", level.key());
    }
}

#[test]
fn a_sign_names_the_players_own_key() {
    let folder = tempdir().unwrap();
    let level = launch("platformer/1-first-steps").level;
    let mut driver = Driver::play(folder.path(), &level.key());
    driver.until_scene("play");
    driver.wait(5);
    // It would be under the briefing.
    assert!(!driver.text().contains("Press [Space] to jump"));
    driver.press(macroquad::input::KeyCode::Enter);
    driver.wait(5);
    assert!(driver.text().contains("Press [Space] to jump"));
    driver.arcade.store.change_settings(|settings| {
        let action = crate::engine::action::Action::Jump;
        settings.rebind(
            "platformer",
            level.game_info,
            action,
            crate::input::KeyCode::J.into(),
        );
    });
    driver.wait(5);
    assert!(driver.text().contains("Press [J] to jump"));
}
