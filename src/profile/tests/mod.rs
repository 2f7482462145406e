mod merging;
mod sequences;

use super::*;
use crate::catalogue::Opened;
use crate::engine::action::Action;
use crate::games::catalogue;
use crate::input::{KeyCode, PadButton};
use crate::platform::Storage;
use crate::play::{Launch, Session};
use crate::run::{Pilot, Replay, Setup, Skill};
use std::fs;
use tempfile::{TempDir, tempdir};

const KEY: &str = "flappy/classic";

fn open(folder: &TempDir) -> Store {
    Store::open(Storage::new(Some(folder.path().into())))
}

/// Settles a real run of Flappy Bird that lasts this long. A longer one scores more.
fn file_run(store: &mut Store, key: &str, ticks: u32) -> Option<usize> {
    let level = catalogue().built_in(KEY).unwrap();
    let mut autoplay = level
        .rules
        .autoplay(Setup::seeded(1), Pilot::Bot(Skill::Expert));
    autoplay.play_until(ticks);
    let mut session = Session::new(
        Launch {
            key: key.into(),
            seed: Some(1),
            ..Launch::of(&level)
        },
        store,
    );
    session.play_recorded(autoplay.run().inputs());
    session.settle(store).place
}

fn play(store: &mut Store, ticks: u32) -> Option<usize> {
    file_run(store, KEY, ticks)
}

fn top_run_ticks(store: &Store) -> Vec<u32> {
    store
        .profile
        .record(KEY)
        .scores
        .iter()
        .map(|run| run.ticks)
        .collect()
}

#[test]
fn the_top_ten_and_the_best_replay_survive_closing() {
    let folder = tempdir().unwrap();
    let mut store = open(&folder);
    let places: Vec<_> = [12, 3, 4, 5, 6, 7, 8, 9, 10, 11, 2]
        .map(|length| play(&mut store, length * 100))
        .into();
    assert_eq!(places[0], Some(0));
    assert_eq!(places[9], Some(1));
    assert_eq!(places[10], None);
    let store = open(&folder);
    assert_eq!(
        top_run_ticks(&store),
        [1200, 1100, 1000, 900, 800, 700, 600, 500, 400, 300]
    );
    assert_eq!(
        Replay::parse(&store.best_replay(KEY).unwrap())
            .unwrap()
            .summary
            .ticks,
        1200
    );
}

#[test]
fn a_damaged_profile_is_set_aside_and_the_last_good_copy_is_used() {
    let folder = tempdir().unwrap();
    play(&mut open(&folder), 500);
    fs::write(folder.path().join("profile.json"), "{\"format\": \"penta").unwrap();
    let store = open(&folder);
    assert_eq!(top_run_ticks(&store), vec![500]);
    assert_eq!(store.notices.len(), 1);
    let mut files = fs::read_dir(folder.path())
        .unwrap()
        .map(|file| file.unwrap().path());
    let aside = files
        .find(|path| path.to_string_lossy().contains("damaged"))
        .unwrap();
    assert_eq!(fs::read_to_string(aside).unwrap(), "{\"format\": \"penta");
    assert!(open(&folder).notices.is_empty());
}

#[test]
fn a_profile_from_a_newer_version_is_left_untouched() {
    let folder = tempdir().unwrap();
    let newer = r#"{"format": "pentacade-profile", "version": 99, "levels": 7}"#;
    fs::write(folder.path().join("profile.json"), newer).unwrap();
    let mut store = open(&folder);
    assert_eq!(play(&mut store, 500), Some(0));
    assert!(store.notices.len() == 1 && store.notices[0].to_string().contains("newer"));
    assert_eq!(
        fs::read_to_string(folder.path().join("profile.json")).unwrap(),
        newer
    );
}

#[test]
fn storage_that_cannot_be_written_gives_one_notice_and_the_game_goes_on() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut store = Store::open(Storage::new(Some(file.path().join("below-a-file"))));
    play(&mut store, 500);
    play(&mut store, 700);
    assert_eq!(top_run_ticks(&store), vec![700, 500]);
    assert_eq!(store.notices.len(), 1);
}

#[test]
fn two_windows_keep_each_others_records_and_settings() {
    let folder = tempdir().unwrap();
    let mut first = open(&folder);
    let mut second = open(&folder);
    play(&mut first, 900);
    first.change_settings(|settings| settings.larger_text = true);
    play(&mut second, 500);
    let store = open(&folder);
    assert_eq!(top_run_ticks(&store), vec![900, 500]);
    assert!(store.profile.settings.larger_text);
    assert!(store.best_replay(KEY).is_some());
}

#[test]
fn an_import_merges_records_and_brings_the_best_replay() {
    let here = tempdir().unwrap();
    let there = tempdir().unwrap();
    let mut ours = open(&here);
    let mut theirs = open(&there);
    play(&mut ours, 500);
    play(&mut theirs, 900);
    assert!(ours.import(b"[1, 2]").is_err());
    ours.import(format!("\u{feff}{}", theirs.export()).as_bytes())
        .unwrap();
    assert_eq!(top_run_ticks(&open(&here)), vec![900, 500]);
    assert_eq!(ours.best_replay(KEY), theirs.best_replay(KEY));
}

#[test]
fn winning_a_level_unlocks_the_next_and_play_starts_it() {
    let level = serde_json::json!({"game": "platformer", "map": ["PG", "##"]}).to_string();
    let pack = format!(r#"{{"1": {level}, "2": {}}}"#, level.replace("PG", "GP"));
    let Ok(Opened::Levels(first, rest)) = catalogue().open("pack.json", pack.as_bytes()) else {
        panic!()
    };
    let levels = [vec![first], rest].concat();
    let mut profile = Profile::default();
    assert!(!profile.is_unlocked(&levels, 1));
    assert_eq!(profile.next_level(&levels).unwrap().info().id, "1");
    profile.records.levels.insert(
        levels[0].key(),
        LevelRecord {
            won: true,
            ..LevelRecord::default()
        },
    );
    assert!(profile.is_unlocked(&levels, 1));
    assert_eq!(profile.next_level(&levels).unwrap().info().id, "2");
}

#[test]
fn a_key_that_a_stored_profile_gives_to_one_action_is_no_other_actions_default() {
    let stored = std::fs::read("tests/frozen/v1/data-folder/profile.json").unwrap();
    let (profile, _) = Profile::parse(&stored).unwrap();
    let game_info = catalogue().game("platformer").unwrap().game_info;
    let has_x = |control: &&crate::input::Control| {
        let buttons = profile.settings.buttons("platformer", control);
        assert!(buttons.iter().any(|button| button.key().is_some()));
        buttons.contains(&KeyCode::X.into())
    };
    let on_x: Vec<Action> = game_info
        .all_controls()
        .filter(has_x)
        .map(|control| control.action)
        .collect();
    assert_eq!(on_x, [Action::Jump]);
}

#[test]
fn taking_another_actions_only_button_swaps_the_two() {
    let game_info = catalogue().game("sword-match").unwrap().game_info;
    let mut settings = Settings::default();
    settings.rebind("sword-match", game_info, Action::Retry, KeyCode::B.into());
    let buttons = |action| {
        settings.buttons(
            "sword-match",
            game_info
                .all_controls()
                .find(|c| c.action == action)
                .unwrap(),
        )
    };
    assert_eq!(
        buttons(Action::Retry),
        [KeyCode::B.button(), PadButton::Back.button()]
    );
    assert!(
        buttons(Action::Bomb).contains(&KeyCode::R.into())
            && !buttons(Action::Bomb).contains(&KeyCode::B.into())
    );
}
