//! A level narrows what is offered by setting entries to `null`.

use super::*;
use crate::run::testing::complaints;

const OTHER_WEAPONS: [&str; 11] = [
    "books",
    "lightning",
    "candle",
    "broom",
    "flask",
    "cat",
    "frost",
    "meteor",
    "beam",
    "lantern",
    "needles",
];

fn weapons_on_offer(run: &Run<Survivor>) -> Vec<&str> {
    let name = |card| match card {
        Card::Weapon(index) => Some(run.level().weapons.names[index].as_str()),
        _ => None,
    };
    run.state().witches[0]
        .build
        .candidates(run.level())
        .into_iter()
        .filter_map(name)
        .collect()
}

#[test]
fn removed_weapons_go_with_their_evolutions_and_their_witches() {
    let weapons: Value = OTHER_WEAPONS
        .into_iter()
        .map(|name| (name, Value::Null))
        .collect();
    assert_eq!(complaints::<Level>(json!({"weapons": weapons})), "");
    let run = start::<Survivor>(json!({"preset": "modern", "weapons": weapons}));
    assert_eq!(weapons_on_offer(&run), ["magic-bullet"]);
    assert_eq!(run.level().weapons.names, ["magic-bullet", "starstorm"]);
    assert_eq!(run.level().witches.names, ["hazel"]);
}

#[test]
fn without_its_passive_or_its_evolved_form_a_weapon_stays_and_does_not_evolve() {
    for (table, name) in [("passives", "quill"), ("weapons", "starstorm")] {
        let run = start::<Survivor>(json!({"preset": "modern", table: {name: null}}));
        let weapons = &run.level().weapons;
        assert!(
            weapons[weapons.find("magic-bullet").unwrap()]
                .evolves
                .is_none()
        );
        assert_eq!(weapons.find("starstorm"), None);
    }
}

#[test]
fn an_evolved_form_that_the_designer_names_stays_as_an_ordinary_weapon() {
    let run =
        start::<Survivor>(json!({"preset": "modern", "weapons": {"books": null, "library": {}}}));
    assert!(weapons_on_offer(&run).contains(&"library"));
    assert!(!weapons_on_offer(&run).contains(&"books"));
}

#[test]
fn the_starting_weapon_can_go_only_if_another_witch_flies() {
    let complaint = complaints::<Level>(json!({"weapons": {"magic-bullet": null}}));
    assert!(
        complaint.contains("the preset's `witches/hazel/weapon` still needs it"),
        "{complaint}"
    );
    assert_eq!(
        complaints::<Level>(json!({"weapons": {"magic-bullet": null}, "witch": "ivy"})),
        ""
    );
}
