//! The numbers beside the pause and the results.

use super::wording;
use crate::game::{Stat, StatTable};
use crate::games::survivor::rules::{Held, Survivor};
use crate::run::{AnyRun, Run};

pub fn tables(run: &Run<Survivor>) -> Vec<StatTable> {
    let (state, level) = (run.state(), run.level());
    let weapon = |held: &Held, value: String| {
        let weapon = &level.weapons[held.index];
        Stat {
            picture: Some(format!("icons/{}", weapon.icon)),
            ..Stat::new(&weapon.title, value)
        }
    };
    let totals = [("Level", state.growth.level), ("Defeated", state.kills)]
        .map(|(name, count)| Stat::new(name, count));
    let bonuses = wording::bonuses(&state.build.working_bonus(level))
        .map(|(name, value)| Stat::new(name, value));
    let witch = StatTable {
        heading: "The witch",
        rows: totals.into_iter().chain(bonuses).collect(),
    };
    if !run.is_over() {
        let rows = state
            .build
            .weapons
            .iter()
            .map(|held| weapon(held, wording::weapon_figures(held, level)))
            .collect();
        return vec![
            witch,
            StatTable {
                heading: "Weapons",
                rows,
            },
        ];
    }
    let mut weapons: Vec<&Held> = state
        .build
        .weapons
        .iter()
        .chain(&state.build.outgrown)
        .collect();
    weapons.sort_by(|a, b| b.damage_done.total_cmp(&a.damage_done));
    let share = |held: &Held| (held.damage_done / weapons[0].damage_done.max(1.0)) as f32;
    let row = |held: &&Held| Stat {
        share: Some(share(held)),
        ..weapon(held, format!("{:.0}", held.damage_done))
    };
    vec![
        witch,
        StatTable {
            heading: "Damage",
            rows: weapons.iter().map(row).collect(),
        },
    ]
}
