//! What goes with a weapon or a passive when a level removes it.

use crate::level::Pruning;
use crate::level::words::same;

pub fn remove_dependents(level: &mut Pruning) {
    for weapon in level.preset_names("weapons") {
        remove_broken_evolution(level, &weapon);
    }
    // The level's own witch stays, so that the designer is told that she has no weapon.
    let default_witch = level.text(&["witch"]).unwrap_or_default();
    for witch in level.names("witches") {
        if !same(&witch, &default_witch)
            && is_missing(level, "weapons", &["witches", &witch, "weapon"])
        {
            level.remove_inherited(&["witches", &witch]);
        }
    }
}

/// An evolved form that nothing evolves into would be dealt as an ordinary card, so it goes too.
fn remove_broken_evolution(level: &mut Pruning, weapon: &str) {
    let into = ["weapons", weapon, "evolves", "into"];
    let Some(evolved) = level.preset_text(&into) else {
        return;
    };
    if is_missing(level, "weapons", &into)
        || is_missing(level, "passives", &["weapons", weapon, "evolves", "with"])
    {
        level.remove_inherited(&["weapons", weapon, "evolves"]);
    }
    if !level.has(&into) && !is_needed(level, &evolved) {
        level.remove_inherited(&["weapons", &evolved]);
    }
}

/// Whether `path` names an entry that `table` lacks.
fn is_missing(level: &Pruning, table: &str, path: &[&str]) -> bool {
    level
        .text(path)
        .is_some_and(|name| !level.has(&[table, &name]))
}

/// Whether a weapon evolves into it, or a witch starts with it.
fn is_needed(level: &Pruning, weapon: &str) -> bool {
    let names_it = |path: &[&str]| level.text(path).is_some_and(|name| same(&name, weapon));
    let evolves_into_it = |other: &String| names_it(&["weapons", other, "evolves", "into"]);
    let starts_with_it = |witch: &String| names_it(&["witches", witch, "weapon"]);
    level.names("weapons").iter().any(evolves_into_it)
        || level.names("witches").iter().any(starts_with_it)
}
