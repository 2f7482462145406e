//! The tables of stats on the pause and results screens.

use super::text;
use crate::engine::message::key;
use crate::game::{Stat, StatTable};
use crate::games::survivor::rules::{Build, HeldWeapon, Level, Survivor};
use crate::run::{AnyRun, Run};

pub fn tables(run: &Run<Survivor>) -> Vec<StatTable> {
    let state = run.state();
    let level = run.level();
    // A team's builds are all in the HUD.
    let [witch] = &state.witches[..] else {
        return Vec::new();
    };
    let weapons = if run.is_over() {
        damage_table(&witch.build, level)
    } else {
        weapons_table(&witch.build, level)
    };
    vec![witch_table(state, &witch.build, level), weapons]
}

fn witch_table(state: &Survivor, build: &Build, level: &Level) -> StatTable {
    let mut rows = vec![
        Stat::new(key!("survivor-stat-level"), state.progression.level),
        Stat::new(key!("survivor-stat-defeated"), state.kills),
    ];
    for change in text::bonuses(&build.effective_bonus(level)) {
        rows.push(Stat::new(change.stat, change.value()));
    }
    StatTable {
        heading: key!("survivor-table-witch"),
        rows,
    }
}

fn weapons_table(build: &Build, level: &Level) -> StatTable {
    let row = |held| weapon_row(held, level, text::weapon_summary(held, level));
    StatTable {
        heading: key!("survivor-table-weapons"),
        rows: build.weapons.iter().map(row).collect(),
    }
}

/// Every weapon that she has held, with the one that did most damage first.
fn damage_table(build: &Build, level: &Level) -> StatTable {
    let mut weapons: Vec<&HeldWeapon> =
        build.weapons.iter().chain(&build.retired_weapons).collect();
    weapons.sort_by(|a, b| b.damage_done.total_cmp(&a.damage_done));
    let mut rows = Vec::new();
    for held in &weapons {
        let share = held.damage_done / weapons[0].damage_done.max(1.0);
        rows.push(Stat {
            share: Some(share as f32),
            ..weapon_row(held, level, format!("{:.0}", held.damage_done))
        });
    }
    StatTable {
        heading: key!("survivor-table-damage"),
        rows,
    }
}

fn weapon_row(held: &HeldWeapon, level: &Level, value: String) -> Stat {
    let weapon = &level.weapons[held.index];
    Stat {
        picture: Some(format!("icons/{}", weapon.icon)),
        ..Stat::new(&weapon.title, value)
    }
}
