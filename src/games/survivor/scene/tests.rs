//! What the cards, the HUD and the pause say is what the rules do.

use super::stat_tables;
use super::text::{card_description, evolution_partner, weapon_summary};
use crate::games::survivor::rules::{Card, Input, Survivor};
use crate::run::Run;
use crate::run::testing::start;
use serde_json::{Value, json};

/// The full game, in which she starts with `weapon` and `gives`.
fn flying_with(weapon: &str, gives: Value, mut level: Value) -> Run<Survivor> {
    level["preset"] = "modern".into();
    level["witches"] = json!({"hazel": {"weapon": weapon, "gives": gives}});
    start(level)
}

fn card(run: &Run<Survivor>, name: &str) -> Card {
    let weapon = run.level().weapons.find(name).map(Card::Weapon);
    weapon
        .or(run.level().passives.find(name).map(Card::Passive))
        .unwrap()
}

fn card_text(run: &Run<Survivor>, name: &str, rank: u32) -> String {
    card_description(
        card(run, name),
        rank,
        &run.state().witches[0].build,
        run.level(),
    )
}

#[test]
fn a_card_gives_its_exact_change_and_its_evolution() {
    let run = flying_with("magic-bullet", json!({}), json!({}));
    assert_eq!(
        card_text(&run, "magic-bullet", 5),
        "Amount +1\nCooldown −0.1 s"
    );
    assert_eq!(card_text(&run, "quill", 0), "Cast rate +8%");
    let bullet = card(&run, "magic-bullet");
    let quill = card(&run, "quill");
    assert_eq!(
        evolution_partner(bullet, &run.state().witches[0].build, run.level()),
        Some((quill, false))
    );
    assert_eq!(
        evolution_partner(quill, &run.state().witches[0].build, run.level()),
        Some((bullet, true))
    );
    assert_eq!(
        evolution_partner(
            card(&run, "honey"),
            &run.state().witches[0].build,
            run.level()
        ),
        Some((card(&run, "candle"), false))
    );
}

#[test]
fn a_card_counts_her_bonuses_and_the_limits() {
    let run = flying_with(
        "magic-bullet",
        json!({"might": 0.5, "rate": 1, "amount": 24}),
        json!({}),
    );
    assert_eq!(card_text(&run, "magic-bullet", 2), "Damage +9\nSize +1");
    assert_eq!(card_text(&run, "magic-bullet", 5), "Cooldown −0.05 s");
    assert_eq!(card_text(&run, "magic-bullet", 1), "No effect for now");
}

#[test]
fn nothing_is_described_where_it_does_nothing() {
    let level = json!({
        "waves": [],
        "tuning": {"pullRadius": 0},
        "weapons": {"frost": {"levels": [{"amount": 2, "pierce": 1, "reach": 9, "damage": 4}]}},
    });
    let run = flying_with("frost", json!({"amount": 1, "armour": 2}), level);
    assert_eq!(card_text(&run, "frost", 1), "Damage +4");
    assert_eq!(card_text(&run, "mirror", 0), "No effect for now");
    assert_eq!(card_text(&run, "lodestone", 0), "No effect for now");
    assert_eq!(
        evolution_partner(
            card(&run, "frost"),
            &run.state().witches[0].build,
            run.level()
        ),
        None
    );
    let labels: Vec<String> = stat_tables::tables(&run)
        .remove(0)
        .rows
        .into_iter()
        .map(|row| row.label)
        .collect();
    assert_eq!(labels, ["Level", "Defeated", "Armour"]);
}

#[test]
fn the_pause_gives_what_a_cast_makes_and_its_damage() {
    for (weapon, expected) in [
        ("magic-bullet", "2 × 11.2 every 0.6 s"),
        ("frost", "17.92 every 3 s"),
        ("books", "3 × 26.88 every 6 s"),
        ("cat", "2 × 53.76/s every 12.2 s"),
    ] {
        let run = flying_with(weapon, json!({"might": 0.12, "amount": 1}), json!({}));
        assert_eq!(stat_tables::tables(&run)[1].rows[0].value, expected);
    }
}

#[test]
fn every_weapon_is_cast_as_often_as_the_pause_says() {
    let names = flying_with("frost", json!({}), json!({}))
        .level()
        .weapons
        .names
        .clone();
    assert!(names.len() >= 20);
    for name in names {
        let mut run = flying_with(&name, json!({"rate": 0.16}), json!({"waves": []}));
        run.hold_until(Input::default(), "shoot");
        let seconds = run.hold_until(Input::default(), "shoot") as f32 / 60.0;
        let summary = weapon_summary(&run.state().witches[0].build.weapons[0], run.level());
        let shown: f32 = summary.split(' ').rev().nth(1).unwrap().parse().unwrap();
        assert!(
            (shown - seconds).abs() < 0.006,
            "{name}: {summary}, but {seconds}"
        );
    }
}
