//! Checks each game's unlocks, tunes and ending against what it really has.

use super::{TICKS_PER_MINUTE, all_levels};
use crate::audio::MENU;
use crate::audio::synth::TuneName;
use crate::catalogue::pentathlon::PENTATHLON;
use crate::engine::embedded;
use crate::game::shop::Shop;
use crate::game::unlocks::{self, Measure, UnlockKind};
use crate::game::{achievements, missions};
use crate::games::catalogue;
use crate::platform::Storage;
use crate::play::{Launch, Session};
use crate::profile::{Store, is_on_the_road};
use crate::run::{LOCKED, Pilot, Replay, Setup, Skill};
use std::collections::BTreeSet;
use tempfile::{TempDir, tempdir};

#[test]
fn every_unlock_opens_a_real_thing_by_a_deed_that_can_be_done() {
    let keys: BTreeSet<String> = unlocks::all().iter().map(|unlock| unlock.key()).collect();
    assert_eq!(keys.len(), unlocks::all().len());
    for game in catalogue().games {
        let levels = game.levels();
        let has_level = |id: &str| levels.iter().any(|level| level.info().id == id);
        for unlock in unlocks::of(game.id) {
            let key = unlock.key();
            let is_real = match unlock.kind {
                UnlockKind::Hero => {
                    let heroes = Shop::of(game.id).unwrap().heroes;
                    heroes.iter().any(|hero| hero.id == unlock.id)
                }
                UnlockKind::Item => levels.iter().any(|level| {
                    let mut tables = level.info().resolved.as_object().unwrap().values();
                    tables.any(|table| table.get(&unlock.id).is_some())
                }),
                UnlockKind::Level => has_level(&unlock.id) && unlock.id != "classic",
                UnlockKind::Paint => unlock.color.is_some(),
                UnlockKind::Tune => true,
                UnlockKind::Ending => {
                    embedded::get(&format!("assets/art/{}/ending/ending.svg", game.id)).is_some()
                }
            };
            assert!(is_real, "{key}");
            let Some(deed) = &unlock.deed else { continue };
            let needed = deed.at_least as usize;
            let is_possible = match &deed.measure {
                Measure::Event(event) => {
                    let mut counted = game.events.iter().filter(|kind| kind.is_counted());
                    counted.any(|kind| kind.name == event)
                }
                Measure::Stars => needed <= 3 * levels.len(),
                Measure::Trophies => needed <= achievements::of(game.id).len(),
                Measure::LevelsWon => {
                    needed <= levels.iter().filter(|level| is_on_the_road(level)).count()
                }
                Measure::Level(id) => has_level(id),
                Measure::Secret(id) => levels
                    .iter()
                    .any(|level| level.info().id == *id && level.options.has_secret),
                Measure::Rank => needed <= 1 + missions::of(game.id).len() / missions::AT_A_TIME,
                _ => false,
            };
            assert!(is_possible, "{key}");
        }
    }
}

#[test]
fn every_game_ends_after_the_last_level_of_its_campaign() {
    for game in catalogue().games {
        let last = game
            .levels()
            .iter()
            .rfind(|level| is_on_the_road(level))
            .unwrap();
        let ending = unlocks::find(game.id, UnlockKind::Ending, "ending").expect(game.id);
        let measure = &ending.deed.as_ref().unwrap().measure;
        assert_eq!(*measure, Measure::Level(last.info().id.clone()));
        assert!(!ending.text.attribute("describe").to_string().is_empty());
    }
}

#[test]
fn the_jukebox_has_every_tune_and_no_other() {
    let mut in_jukebox = BTreeSet::new();
    for unlock in unlocks::all()
        .iter()
        .filter(|unlock| unlock.kind == UnlockKind::Tune)
    {
        let set = if unlock.cabinet == PENTATHLON {
            MENU
        } else {
            unlock.cabinet
        };
        in_jukebox.insert((set, unlock.id.as_str()));
    }
    let tunes = TuneName::all()
        .into_iter()
        .map(|name| (name.set, name.tune));
    assert_eq!(in_jukebox, tunes.collect());
}

#[test]
fn every_tune_of_a_game_is_heard_in_some_level_and_no_level_asks_for_another() {
    let mut heard = BTreeSet::new();
    for level in all_levels() {
        let stored = std::fs::read(format!("tests/wins/{}.replay", level.key()));
        let win = stored.ok().map(|bytes| Replay::parse(&bytes).unwrap());
        let (setup, inputs) = win.map_or((Setup::seeded(1), Vec::new()), |win| {
            (win.setup, win.inputs)
        });
        let mut scene = level.scene(setup);
        let mut listen = |name: TuneName| heard.insert((name.set, name.tune));
        listen(scene.music().name);
        for input in inputs {
            scene.run_mut().step_recorded(input);
            if scene.run().steps().is_multiple_of(60) {
                listen(scene.music().name);
            }
        }
    }
    let of_games = TuneName::all().into_iter().filter(|name| name.set != MENU);
    assert_eq!(heard, of_games.map(|name| (name.set, name.tune)).collect());
}

#[test]
fn a_locked_item_is_never_dealt_and_an_open_one_is() {
    let level = catalogue().built_in("survivor/1-marsh").unwrap();
    let locked: Vec<&str> = unlocks::of("survivor")
        .filter(|unlock| unlock.kind == UnlockKind::Item)
        .map(|unlock| unlock.id.as_str())
        .collect();
    let has_taken_one = |are_locked: bool, seed: u64| {
        let mut setup = Setup::seeded(seed);
        if are_locked {
            setup.loadout = locked
                .iter()
                .map(|id| (format!("{LOCKED}{id}"), 1))
                .collect();
        }
        let mut autoplay = level.rules.autoplay(setup, Pilot::Bot(Skill::Novice));
        autoplay.play_until(2 * TICKS_PER_MINUTE);
        let damage = autoplay.run().damage_dealt();
        damage
            .iter()
            .any(|dealt| locked.contains(&dealt.source.as_str()))
    };
    assert!((1..=6).any(|seed| has_taken_one(false, seed)));
    assert!(!(1..=6).any(|seed| has_taken_one(true, seed)));
}

/// A person reads the screens between runs, and is slower than a bot.
const TICKS_BETWEEN_RUNS: u32 = TICKS_PER_MINUTE / 2;

fn empty_store(folder: &TempDir) -> Store {
    Store::open(Storage::new(Some(folder.path().into())))
}

#[test]
fn from_an_empty_profile_the_novice_unlocks_something_in_any_game_within_five_minutes() {
    for game in catalogue().games {
        let folder = tempdir().unwrap();
        let mut store = empty_store(&folder);
        let mut ticks = 0;
        while store.profile.unannounced().is_empty() {
            let level = store.profile.next_level(game.levels()).unwrap();
            let launch = Launch {
                seed: Some(ticks.into()),
                ..Launch::of(level)
            };
            let mut session = Session::new(launch, &mut store);
            let setup = session.run().setup().clone();
            let mut autoplay = level.rules.autoplay(setup, Pilot::Bot(Skill::Novice));
            autoplay.play_until(2 * TICKS_PER_MINUTE);
            session.play_recorded(autoplay.run().inputs());
            session.settle(&mut store);
            ticks += session.run().tick() + TICKS_BETWEEN_RUNS;
            assert!(ticks <= 5 * TICKS_PER_MINUTE, "{}", game.id);
        }
    }
}

/// Nobody runs out of goals sooner than one who wins every level at the first try.
#[test]
fn an_hour_of_wins_in_any_game_always_leaves_a_next_goal() {
    for game in catalogue().games {
        let folder = tempdir().unwrap();
        let mut store = empty_store(&folder);
        let mut ticks = 0;
        for level in game
            .levels()
            .iter()
            .filter(|level| is_on_the_road(level))
            .cycle()
        {
            let bytes = std::fs::read(format!("tests/wins/{}.replay", level.key())).unwrap();
            let win = Replay::parse(&bytes).unwrap();
            let mut session = Session::set_up(Launch::of(level), win.setup, store.new_id());
            session.play_recorded(&win.inputs);
            session.settle(&mut store);
            assert!(store.profile.next_unlock(game.id).is_some(), "{}", game.id);
            ticks += session.run().tick() + TICKS_BETWEEN_RUNS;
            if ticks > 60 * TICKS_PER_MINUTE {
                break;
            }
        }
    }
}
