//! What a card says. It is all worked out from the level's numbers, so it is true of any designer's too.

use crate::games::survivor::rules::{Bonus, Build, Card, Level, Stats};

pub fn title(card: Card, level: &Level) -> &str {
    match card {
        Card::Weapon(index) => &level.weapons[index].title,
        Card::Passive(index) => &level.passives[index].title,
        Card::Heal => "Warm pie",
        Card::Coins => "Purse",
    }
}

pub fn icon(card: Card, level: &Level) -> &str {
    match card {
        Card::Weapon(index) => &level.weapons[index].icon,
        Card::Passive(index) => &level.passives[index].icon,
        Card::Heal => "pie",
        Card::Coins => "purse",
    }
}

/// What going up from `rank` changes.
pub fn change(card: Card, rank: u32, level: &Level) -> String {
    match card {
        Card::Weapon(index) => match level.weapons[index].step_from(rank) {
            Some(step) => stat_lines(step).join("\n"),
            None => level.weapons[index].describe.clone(),
        },
        Card::Passive(index) => {
            let gives = &level.passives[index].gives;
            let recharge =
                (gives.shield > 0).then(|| format!("Recharges in {} s", level.tuning.shield_recharge));
            bonuses(gives)
                .map(|(name, value)| format!("{name} {value}"))
                .chain(recharge)
                .collect::<Vec<_>>()
                .join("\n")
        }
        Card::Heal => format!("Heals {:.0}%", level.tuning.card_heal * 100.0),
        Card::Coins => format!("{} coins", level.tuning.card_coins),
    }
}

/// The other half of an evolution, and whether she holds it. A passive names only a weapon that she does.
pub fn partner(card: Card, build: &Build, level: &Level) -> Option<(Card, bool)> {
    let passive_for = |weapon: usize| {
        level.weapons[weapon].evolves.as_ref().map(|evolves| Card::Passive(evolves.with.index))
    };
    let partner = match card {
        Card::Weapon(index) => passive_for(index),
        _ => build
            .weapons
            .iter()
            .find(|held| passive_for(held.index) == Some(card))
            .map(|held| Card::Weapon(held.index)),
    };
    partner.map(|partner| (partner, build.rank(partner) > 0))
}

fn signed(value: f32) -> String {
    format!("{}{}", if value < 0.0 { '−' } else { '+' }, (value.abs() * 100.0).round() / 100.0)
}

fn stat_lines(step: &Stats) -> Vec<String> {
    let stats = [
        ("Amount", step.amount as f32, ""),
        ("Damage", step.damage, ""),
        ("Cooldown", step.cooldown, " s"),
        ("Size", step.size, ""),
        ("Reach", step.reach, ""),
        ("Speed", step.speed, ""),
        ("Duration", step.duration, " s"),
        ("Enemies hit", step.pierce as f32, ""),
        ("Knockback", step.knockback, ""),
        ("Slowing", step.slow, " s"),
        ("Healing", step.heal, ""),
    ];
    let changed = stats.into_iter().filter(|stat| stat.1 != 0.0);
    changed.map(|(name, value, unit)| format!("{name} {}{unit}", signed(value))).collect()
}

/// Each bonus that is not zero, as its name and its value.
pub fn bonuses(bonus: &Bonus) -> impl Iterator<Item = (&'static str, String)> + use<> {
    let all = [
        ("Damage", bonus.might * 100.0, "%"),
        ("Flight speed", bonus.speed * 100.0, "%"),
        ("Cast rate", bonus.rate * 100.0, "%"),
        ("Spell size", bonus.area * 100.0, "%"),
        ("Duration", bonus.duration * 100.0, "%"),
        ("Amount", bonus.amount as f32, ""),
        ("Health", bonus.health * 100.0, "%"),
        ("Healing", bonus.regen, "/s"),
        ("Armour", bonus.armour, ""),
        ("Hits blocked", bonus.shield as f32, ""),
        ("Gem pull", bonus.pull * 100.0, "%"),
        ("Experience", bonus.growth * 100.0, "%"),
        ("Coins", bonus.greed * 100.0, "%"),
    ];
    all.into_iter().filter(|line| line.1 != 0.0).map(|(name, value, unit)| (name, signed(value) + unit))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::testing::level;

    #[test]
    fn a_card_gives_its_exact_change_and_its_evolution() {
        let level = &level::<Level>(serde_json::json!({"preset": "modern"})).level;
        let bullet = Card::Weapon(level.weapons.find("magic-bullet").unwrap());
        let quill = Card::Passive(level.passives.find("quill").unwrap());
        assert_eq!(change(bullet, 5, level), "Amount +1\nCooldown −0.1 s");
        assert_eq!(change(quill, 0, level), "Cast rate +8%");
        let build = Build::new(level, &Default::default());
        assert_eq!(
            [bullet, quill].map(|card| partner(card, &build, level)),
            [Some((quill, false)), Some((bullet, true))]
        );
    }
}
