//! Locks, the moment that one opens, the Collection and the endings.

use super::driver::{Driver, launch, store};
use crate::game::shop::Shop;
use crate::game::unlocks::{self, UnlockKind};
use crate::play::{Launch, Session};
use crate::run::Skill;
use crate::scenes::Route;
use macroquad::miniquad::KeyCode;
use std::fs;
use tempfile::tempdir;

fn message(driver: &Driver) -> String {
    driver.status["message"].as_str().unwrap_or_default().into()
}

#[test]
fn results_show_the_next_unlock_and_an_unlock_has_its_moment_once() {
    let folder = tempdir().unwrap();
    let mut driver = Driver::play(folder.path(), "flappy/1-first-flight");
    driver.press(KeyCode::Space);
    driver.until_scene("results");
    assert_eq!(
        message(&driver),
        "Next: Robin. Pass 10 pairs of pipes in Flappy Bird"
    );
    driver.until(|status| status["buttons"][0]["enabled"] == true);
    let buttons = driver.status["buttons"].as_array().unwrap();
    let labels: Vec<_> = buttons.iter().map(|button| &button["label"]).collect();
    assert_eq!(labels, ["Retry", "More"]);

    let mut moments = Vec::new();
    for _ in 0..3 {
        driver.press(KeyCode::R);
        driver.let_bot_play(Skill::Expert);
        for _ in 0..20 {
            driver.wait(30);
            moments.push(message(&driver));
        }
        moments.push(String::new());
    }
    moments.dedup();
    let robins = moments.iter().filter(|text| *text == "Unlocked: Robin");
    assert_eq!(robins.count(), 1);

    let money = driver.money("flappy");
    driver.go_to(Route::Collection("flappy"));
    driver.choose("Robin");
    driver.wait(30);
    driver.choose("Robin");
    assert_eq!(driver.arcade.store.profile.hero("flappy").unwrap(), "robin");
    assert_eq!(driver.money("flappy"), money);
}

#[test]
fn a_press_on_an_unlock_ends_its_moment() {
    let folder = tempdir().unwrap();
    let mut driver = Driver::play(folder.path(), "flappy/1-first-flight");
    driver.let_bot_play(Skill::Expert);
    driver.until(|status| status["message"] == "Unlocked: Robin");
    driver.click(driver.window * 0.45);
    driver.wait(2);
    assert_ne!(message(&driver), "Unlocked: Robin");
    assert_eq!(driver.status["scene"], "results");
}

#[test]
fn what_can_be_bought_or_unlocked_says_what_it_does() {
    let folder = tempdir().unwrap();
    let driver = Driver::open(folder.path(), Route::Heroes("flappy"));
    for hero in Shop::of("flappy").unwrap().heroes {
        assert!(driver.text().contains(&hero.description().to_string()));
    }
    for unlock in unlocks::all() {
        let description = unlock.text.attribute("describe").to_string();
        assert!(unlock.kind != UnlockKind::Item || !description.is_empty());
    }
}

#[test]
fn a_locked_mode_says_how_to_open_it_and_one_setting_opens_all_until_it_is_turned_off() {
    let folder = tempdir().unwrap();
    let mut driver = Driver::open(folder.path(), Route::Collection("neon-shooter"));
    assert_eq!(driver.button("Deadline"), None);
    assert!(driver.text().contains("Defeat 40 enemies in NeonShooter"));

    driver.go_to(Route::Settings("flappy"));
    driver.choose("Unlock everything");
    let profile = &driver.arcade.store.profile;
    assert!(unlocks::all().iter().all(|unlock| profile.is_open(unlock)));
    for game in &driver.arcade.catalogue.games {
        let levels = game.levels();
        assert!((0..levels.len()).all(|index| profile.is_unlocked(levels, index)));
    }
    assert!(profile.unannounced().is_empty());
    driver.go_to(Route::Collection("survivor"));
    driver.choose("Ivy");
    assert_eq!(driver.status["scene"], "shop");
    driver.wait(30);
    driver.choose("Ivy");
    assert_eq!(driver.arcade.store.profile.loadout("survivor").len(), 1);

    driver.go_to(Route::Settings("flappy"));
    driver.choose("Unlock everything");
    assert!(driver.arcade.store.profile.loadout("survivor").is_empty());
}

#[test]
fn a_version_1_profile_keeps_every_mode_witch_and_weapon_even_by_import() {
    let old = r#"{"format": "pentacade-profile", "version": 1}"#;
    let in_place = tempdir().unwrap();
    fs::write(in_place.path().join("profile.json"), old).unwrap();
    store(in_place.path()).change_settings(|settings| settings.hints = false);
    let imported = tempdir().unwrap();
    store(imported.path()).import(old.as_bytes()).unwrap();
    for folder in [in_place, imported] {
        let profile = store(folder.path()).profile;
        for unlock in unlocks::all() {
            let was_usable = match unlock.kind {
                UnlockKind::Item => true,
                UnlockKind::Level if unlock.cabinet == "sword-match" => unlock.id == "defence",
                UnlockKind::Level => unlock.cabinet != "platformer",
                UnlockKind::Hero => ["ivy", "ember"].contains(&unlock.id.as_str()),
                _ => unlock.deed.is_none(),
            };
            assert_eq!(profile.is_open(unlock), was_usable, "{}", unlock.key());
        }
        assert!(profile.unannounced().is_empty());
    }
}

#[test]
fn half_the_cards_start_locked_except_in_classic_or_a_level_that_a_command_names() {
    let folder = tempdir().unwrap();
    let mut store = store(folder.path());
    let from_menu = launch("survivor/1-marsh");
    let named = Launch {
        ignores_locks: true,
        ..from_menu.clone()
    };
    let locks = [from_menu, named, launch("survivor/classic")]
        .map(|launch| Session::new(launch, &mut store).run().setup().loadout.len());
    assert_eq!(locks, [12, 0, 0]);
}

#[test]
fn the_jukebox_plays_an_open_tune_and_a_paint_goes_on_and_off() {
    let folder = tempdir().unwrap();
    let mut driver = Driver::open(folder.path(), Route::Collection("pentathlon"));
    driver.choose("Jukebox");
    assert_eq!(driver.button("Thin Air"), None);
    driver.choose("Broomstick Waltz");
    assert_eq!(driver.status["tune"], "survivor/night");
    driver.choose("Broomstick Waltz");
    assert!(driver.manager.music().is_intense);

    driver.go_to(Route::Play(launch("platformer/1-first-steps")));
    driver.let_bot_play(Skill::Expert);
    driver.go_to(Route::Collection("platformer"));
    assert_eq!(driver.status["tune"], "menu/arcade");
    driver.choose("Ruby");
    assert_eq!(
        store(folder.path()).profile.paint("platformer").unwrap().id,
        "ruby"
    );
    driver.choose("Ruby");
    assert!(store(folder.path()).profile.paint("platformer").is_none());
}

#[test]
fn the_last_level_leads_to_the_ending_the_credits_and_then_the_results() {
    let folder = tempdir().unwrap();
    let mut driver = Driver::play(folder.path(), "flappy/24-the-dragon");
    driver.let_bot_play(Skill::Expert);
    assert_eq!(driver.status["scene"], "ending");
    assert!(driver.text().contains("1/24\nLevels won\n3/78\nStars"));
    driver.choose("Credits");
    assert!(driver.text().contains("Thank you for playing"));
    driver.choose("Back");
    driver.choose("Continue");
    assert_eq!(driver.status["scene"], "results");
}

#[test]
fn the_briefing_says_where_purchases_do_not_apply() {
    let folder = tempdir().unwrap();
    for (level, do_apply) in [
        ("survivor", false),
        ("sword-match", false),
        ("survivor/1-marsh", true),
        ("sword-match/1-first-stroke", true),
    ] {
        let text = Driver::play(folder.path(), level).text();
        assert_eq!(text.contains("do not apply"), !do_apply, "{level}");
    }
}
