//! Importing a profile loses nothing, and adds nothing twice.

use super::{file_run, open};
use crate::engine::rng::Rng;
use crate::game::shop::Shop;
use crate::profile::{EntryId, LevelRecord, Profile, RunResult, Score, Store};
use serde_json::{Value, json};
use std::fs;
use tempfile::{TempDir, tempdir};

fn earn(store: &mut Store, game: &str, reward: u32) {
    let result = RunResult {
        id: store.new_id(),
        game: game.into(),
        reward,
        ..RunResult::default()
    };
    store.settle(&result, String::new);
}

fn flappy_coins(store: &Store) -> u64 {
    store.profile.wallet("flappy").money()
}

fn flappy_heroes(store: &Store) -> Vec<String> {
    store.profile.wallet("flappy").owned().into_keys().collect()
}

fn buy_robin(store: &mut Store) {
    store.choose_hero("flappy", &Shop::of("flappy").unwrap().heroes[1]);
}

fn send(from: &mut Store, to: &mut Store) {
    to.import(from.export().as_bytes()).unwrap();
}

#[test]
fn both_devices_coins_arrive_and_robin_stays() {
    let folders = [tempdir().unwrap(), tempdir().unwrap()];
    let [mut a, mut b] = folders.each_ref().map(open);
    earn(&mut a, "flappy", 32);
    let earlier = a.export();
    buy_robin(&mut a);
    earn(&mut b, "flappy", 40);
    for _ in 0..2 {
        send(&mut b, &mut a);
        a.import(earlier.as_bytes()).unwrap();
        assert_eq!(flappy_coins(&a), 47);
        assert_eq!(flappy_heroes(&a), ["robin"]);
        assert_eq!(a.profile.loadout("flappy"), [("robin".into(), 1)].into());
    }
    buy_robin(&mut b);
    send(&mut b, &mut a);
    send(&mut a, &mut b);
    for store in [&a, &b] {
        assert_eq!(flappy_coins(store), 47);
        assert_eq!(flappy_heroes(store), ["robin"]);
    }
}

#[test]
fn a_rank_bought_on_two_devices_is_paid_for_once_and_money_spent_twice_is_owed() {
    let folders = [tempdir().unwrap(), tempdir().unwrap()];
    let [mut a, mut b] = folders.each_ref().map(open);
    let items = Shop::of("survivor").unwrap().items;
    let first_price = |index: usize| u64::from(items[index].prices[0]);
    let earned = first_price(0) + first_price(1).max(first_price(2));
    earn(&mut a, "survivor", earned as u32);
    send(&mut a, &mut b);
    for (store, other_item) in [(&mut a, 1), (&mut b, 2)] {
        store.buy("survivor", &items[0]);
        store.buy("survivor", &items[other_item]);
    }
    send(&mut b, &mut a);
    let wallet = a.profile.wallet("survivor");
    assert_eq!(wallet.owned().into_values().collect::<Vec<_>>(), [1, 1, 1]);
    assert_eq!(wallet.money(), 0);
    assert_eq!(wallet.debt(), first_price(1).min(first_price(2)));
    a.refund("survivor");
    assert_eq!(a.profile.wallet("survivor").money(), earned);
}

#[test]
fn a_copied_data_folder_earns_apart_from_its_original() {
    let original = tempdir().unwrap();
    let copy = tempdir().unwrap();
    let mut a = open(&original);
    earn(&mut a, "flappy", 5);
    fs::copy(
        original.path().join("profile.json"),
        copy.path().join("profile.json"),
    )
    .unwrap();
    let mut b = open(&copy);
    earn(&mut a, "flappy", 7);
    earn(&mut b, "flappy", 9);
    send(&mut b, &mut a);
    assert_eq!(flappy_coins(&a), 21);
}

#[derive(PartialEq)]
enum Bird {
    Default,
    Robin,
}

/// A version 1 profile whose Flappy Bird runs have these scores and days of January.
fn version_1(earned: u32, bird: Bird, runs: &[(u32, u32)]) -> Value {
    let score = |&(score, day): &(u32, u32)| json!({"score": score, "ticks": score * 80, "won": false, "date": format!("2026-01-{day:02}"), "seed": day});
    let purse = if bird == Bird::Robin {
        json!({"money": earned - 25, "earned": earned, "hero": "robin", "unlocked": ["robin"]})
    } else {
        json!({"money": earned, "earned": earned})
    };
    let levels = json!({"flappy/classic": {"scores": runs.iter().map(score).collect::<Value>()}});
    json!({"format": "pentacade-profile", "version": 1, "levels": levels, "purses": {"flappy": purse}})
}

fn upgraded_from(profile: &Value) -> (TempDir, Store) {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("profile.json"), profile.to_string()).unwrap();
    let store = open(&folder);
    (folder, store)
}

#[test]
fn another_devices_version_1_file_counts_once_and_ones_own_earlier_export_not_at_all() {
    let top_ten: Vec<(u32, u32)> = (20..30).map(|score| (score, 5)).collect();
    let (_folder, mut store) = upgraded_from(&version_1(132, Bird::Robin, &top_ten));
    let mut money_after = |file: Value| {
        store.import(file.to_string().as_bytes()).unwrap();
        assert_eq!(flappy_heroes(&store), ["robin"]);
        flappy_coins(&store)
    };
    assert_eq!(
        money_after(version_1(132, Bird::Robin, &top_ten)),
        107,
        "the same"
    );
    assert_eq!(
        money_after(version_1(132, Bird::Default, &top_ten)),
        107,
        "before the shop"
    );
    assert_eq!(
        money_after(version_1(30, Bird::Default, &top_ten[..3])),
        107,
        "some runs ago"
    );
    assert_eq!(
        money_after(version_1(3, Bird::Default, &[(9, 2)])),
        107,
        "before all of the top ten"
    );
    assert_eq!(
        money_after(version_1(4, Bird::Default, &[(12, 9)])),
        111,
        "a newer device with worse runs"
    );
    assert_eq!(
        money_after(version_1(4, Bird::Default, &[(12, 9)])),
        111,
        "that file again"
    );
    assert_eq!(
        money_after(version_1(40, Bird::Default, &[(12, 9), (108, 10)])),
        147,
        "that device later"
    );
}

#[test]
fn a_stronger_players_version_1_file_takes_nothing_from_this_device() {
    let top_ten: Vec<(u32, u32)> = (20..30).map(|score| (score, 5)).collect();
    let (_folder, mut store) = upgraded_from(&version_1(3, Bird::Default, &[(9, 2)]));
    store
        .import(
            version_1(100, Bird::Default, &top_ten)
                .to_string()
                .as_bytes(),
        )
        .unwrap();
    assert_eq!(flappy_coins(&store), 103);
}

#[test]
fn a_version_1_export_from_before_a_refund_does_not_undo_it() {
    let with = |money: u32, bought: Value| {
        let mut profile = version_1(0, Bird::Default, &[(1, 1)]);
        profile["purses"] = json!({"survivor": {"money": money, "earned": 100, "bought": bought}});
        profile
    };
    let (_folder, mut store) = upgraded_from(&with(100, json!({})));
    store
        .import(with(40, json!({"might": [60]})).to_string().as_bytes())
        .unwrap();
    let wallet = store.profile.wallet("survivor");
    assert_eq!(wallet.money(), 100);
    assert_eq!(wallet.owned().len(), 0);
}

#[test]
fn settings_are_taken_only_by_a_profile_that_has_never_changed_any() {
    let folders = [tempdir().unwrap(), tempdir().unwrap(), tempdir().unwrap()];
    let [mut theirs, mut fresh, mut changed_back] = folders.each_ref().map(open);
    theirs.change_settings(|settings| settings.music_volume = 10);
    fresh.change_settings(|settings| settings.fullscreen = true);
    changed_back.change_settings(|settings| settings.hints = false);
    changed_back.change_settings(|settings| settings.hints = true);
    send(&mut theirs, &mut fresh);
    send(&mut theirs, &mut changed_back);
    assert_eq!(fresh.profile.settings.music_volume, 10);
    assert!(fresh.profile.settings.fullscreen);
    assert!(changed_back.profile.settings.are_default());
}

#[test]
fn an_import_keeps_the_better_replay_of_each_daily_challenge() {
    let folders = [tempdir().unwrap(), tempdir().unwrap()];
    let [mut ours, mut theirs] = folders.each_ref().map(open);
    let days = [
        "flappy/@2026-01-01",
        "flappy/@2026-01-02",
        "flappy/@2026-01-03",
    ];
    file_run(&mut theirs, days[0], 900);
    file_run(&mut theirs, days[1], 400);
    file_run(&mut ours, days[1], 600);
    file_run(&mut ours, days[2], 300);
    let wanted = [
        theirs.best_replay(days[0]),
        ours.best_replay(days[1]),
        ours.best_replay(days[2]),
    ];
    send(&mut theirs, &mut ours);
    assert!(wanted.iter().all(Option::is_some));
    assert_eq!(days.map(|day| ours.best_replay(day)), wanted);
}

#[test]
fn only_the_best_daily_replay_and_the_last_seven_are_kept() {
    let folder = tempdir().unwrap();
    let mut store = open(&folder);
    let key = |day: u32| format!("flappy/@2026-01-{day:02}");
    // A world's key looks like a daily's, and must not take the place of one.
    file_run(&mut store, "flappy/@world-1", 300);
    for day in 1..=12 {
        file_run(&mut store, &key(day), if day == 2 { 900 } else { 300 });
    }
    let kept: Vec<u32> = (1..=12)
        .filter(|&day| store.best_replay(&key(day)).is_some())
        .collect();
    assert_eq!(kept, [2, 6, 7, 8, 9, 10, 11, 12]);
}

/// Three devices that play, shop and now and then take in each other's profiles.
fn random_devices(seed: u64) -> [Profile; 3] {
    let mut rng = Rng::new(seed);
    let mut ids = ["a", "b", "c"].map(|writer| EntryId::first(writer.into()));
    let mut devices = [(); 3].map(|()| {
        let runs = [(rng.below(3), 1), (rng.below(3), 2)];
        let old = version_1(
            25 + rng.below(3),
            if rng.one_in(2) {
                Bird::Robin
            } else {
                Bird::Default
            },
            &runs[..rng.below(3) as usize],
        );
        Profile::parse(old.to_string().as_bytes()).unwrap().0
    });
    let shops = ["survivor", "flappy", "sword-match"].map(|game| (game, Shop::of(game).unwrap()));
    for _ in 0..120 {
        let device = rng.below(3) as usize;
        let other = devices[rng.below(3) as usize].clone();
        let (game, shop) = &shops[rng.below(3) as usize];
        let item = shop.items.get(rng.below(3) as usize);
        let id = ids[device].take();
        let profile = &mut devices[device];
        match (rng.below(8), item) {
            (0, _) => profile.merge(&other),
            (1, _) => profile.change_ledger(game, |ledger| ledger.refund()),
            (2 | 3, Some(item)) => profile.change_ledger(game, |ledger| ledger.buy(item, id)),
            (2 | 3, None) => {
                profile.change_ledger(game, |ledger| ledger.buy_hero(&shop.heroes[1], id));
            }
            (4, Some(item)) if item.consumable => {
                profile.change_ledger(game, |ledger| {
                    ledger.use_boosters(&id, &item.id, 1, &mut ids[device])
                });
            }
            _ => {
                profile.change_ledger(game, |ledger| ledger.pay(&id, rng.below(150)));
                let date = format!("2026-02-0{}", 1 + rng.below(3));
                let won = rng.one_in(3);
                let score = Score {
                    score: rng.below(4),
                    ticks: rng.below(3),
                    won,
                    date,
                    seed,
                    run: Some(id),
                    hero: None,
                };
                profile.records.award(game, &score.date);
                let record = LevelRecord {
                    won,
                    stars: rng.below(4) as u8,
                    by_time: false,
                    tier: rng.below(6),
                    secret_found: won,
                    scores: vec![score],
                };
                profile
                    .records
                    .levels
                    .entry("flappy/classic".into())
                    .or_default()
                    .merge(&record);
            }
        }
    }
    devices
}

fn merged(profiles: &[&Profile]) -> Profile {
    let mut all = Profile::default();
    for profile in profiles {
        all.merge(profile);
    }
    all
}

#[test]
fn merging_is_idempotent_commutative_and_associative_and_survives_the_file() {
    for seed in 0..200 {
        let [a, b, c] = random_devices(seed);
        let ab = merged(&[&a, &b]);
        assert_eq!(merged(&[&a, &b, &b, &a]), ab, "seed {seed}");
        assert_eq!(merged(&[&b, &a]), ab, "seed {seed}");
        assert_eq!(
            merged(&[&ab, &c]),
            merged(&[&a, &merged(&[&b, &c])]),
            "seed {seed}"
        );
        assert_eq!(
            Profile::parse(ab.to_json().to_string().as_bytes())
                .unwrap()
                .0,
            ab,
            "seed {seed}"
        );
    }
}
