//! The text of cards, stat tables and floating numbers. It is all worked out from the numbers that the
//! rules act on, so it is true of any designer's too.

use crate::engine::updater::{TICK, ticks};
use crate::games::survivor::rules::{Bonus, Build, Card, HeldWeapon, Level, Stats, Survivor};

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

/// What going up from `rank` changes, for her as she is.
pub fn card_description(card: Card, rank: u32, build: &Build, level: &Level) -> String {
    let lines = match card {
        Card::Weapon(index) if rank == 0 => return level.weapons[index].describe.clone(),
        Card::Weapon(index) => {
            let before = level.effective_stats(index, rank, &build.bonus);
            stat_lines(
                &before,
                &level.effective_stats(index, rank + 1, &build.bonus),
            )
        }
        Card::Passive(index) => {
            let gain = build.gain_from(level, index, rank);
            let mut lines: Vec<String> = bonuses(&gain)
                .map(|(name, value)| format!("{name} {value}"))
                .collect();
            if gain.shield > 0 {
                lines.push(format!("Recharges in {} s", level.tuning.shield_recharge));
            }
            lines
        }
        Card::Heal => {
            return format!(
                "Heals {}%",
                round_to_hundredths(level.tuning.card_heal * 100.0)
            );
        }
        Card::Coins => return format!("{} coins", level.tuning.card_coins),
    };
    if lines.is_empty() {
        "No effect for now".into()
    } else {
        lines.join("\n")
    }
}

/// Such as "2 × 24 every 6 s": what a cast makes, the damage of each, and how often it is cast.
pub fn weapon_summary(held: &HeldWeapon, level: &Level) -> String {
    let behaviour = level.weapons[held.index].behaviour;
    let stats = behaviour.effective(held.stats);
    let amount = if stats.amount > 0 {
        format!("{} × ", stats.amount)
    } else {
        String::new()
    };
    let damage = match behaviour.ticks_between_hits() {
        Some(pulse) => format!(
            "{}/s",
            round_to_hundredths(stats.damage / (pulse as f32 * TICK))
        ),
        None => round_to_hundredths(stats.damage).to_string(),
    };
    let period = behaviour.ticks_between_casts(&stats) as f32 * TICK;
    format!("{amount}{damage} every {} s", round_to_hundredths(period))
}

/// Her health and the most that it can be, as they are shown. While she lives, she has at least 1.
pub fn health(state: &Survivor, level: &Level) -> (u32, u32) {
    let max_health = (state.build.max_health(level).round() as u32).max(1);
    // Shares leave a whole number a hair over, which must not be rounded up.
    let mut health = round_to_hundredths(state.witch.health).ceil() as u32;
    if state.witch.health > 0.0 {
        health = health.max(1);
    }
    (health.min(max_health), max_health)
}

/// A floating number: whole, unless that would make a little look like nothing.
pub fn floating_number(value: f32) -> String {
    if value < 1.0 {
        round_to_hundredths(value).to_string()
    } else {
        format!("{value:.0}")
    }
}

/// The other half of an evolution, and whether she holds it. A passive names only a weapon that she does.
pub fn evolution_partner(card: Card, build: &Build, level: &Level) -> Option<(Card, bool)> {
    if !level.has_chests() {
        return None;
    }
    let passive_for = |weapon: usize| {
        level.weapons[weapon]
            .evolves
            .as_ref()
            .map(|evolves| Card::Passive(evolves.with.index))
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

fn round_to_hundredths(value: f32) -> f32 {
    (value * 100.0).round() / 100.0
}

fn signed(value: f32) -> String {
    let sign = if value < 0.0 { '−' } else { '+' };
    format!("{sign}{}", round_to_hundredths(value.abs()))
}

fn stat_lines(before: &Stats, after: &Stats) -> Vec<String> {
    let in_whole_ticks = |seconds: f32| ticks(seconds) as f32 * TICK;
    let stats = [
        ("Amount", (after.amount - before.amount) as f32, ""),
        ("Damage", after.damage - before.damage, ""),
        (
            "Cooldown",
            in_whole_ticks(after.cooldown) - in_whole_ticks(before.cooldown),
            " s",
        ),
        ("Size", after.size - before.size, ""),
        ("Reach", after.reach - before.reach, ""),
        ("Speed", after.speed - before.speed, ""),
        ("Duration", after.duration - before.duration, " s"),
        ("Enemies hit", (after.pierce - before.pierce) as f32, ""),
        ("Knockback", after.knockback - before.knockback, ""),
        ("Slowing", after.slow - before.slow, " s"),
        ("Healing", after.heal - before.heal, ""),
    ];
    let mut lines = Vec::new();
    for (name, change, unit) in stats {
        if round_to_hundredths(change) != 0.0 {
            lines.push(format!("{name} {}{unit}", signed(change)));
        }
    }
    lines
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
    all.into_iter()
        .filter(|&(_, value, _)| value != 0.0)
        .map(|(name, value, unit)| (name, signed(value) + unit))
}
