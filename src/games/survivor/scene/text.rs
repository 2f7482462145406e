//! The text of cards, stat tables and floating numbers. It is all worked out from the numbers that the
//! rules act on, so it is true of any designer's too.

use crate::engine::message::{Key, Message, key, msg};
use crate::engine::updater::{TICK, ticks};
use crate::games::survivor::rules::{Bonus, Build, Card, HeldWeapon, Level, Stats};
use crate::text::tr;

pub fn title(card: Card, level: &Level) -> String {
    match card {
        Card::Weapon(index) => level.weapons[index].title.to_string(),
        Card::Passive(index) => level.passives[index].title.to_string(),
        Card::Heal => tr!("survivor-card-pie"),
        Card::Coins => tr!("survivor-card-purse"),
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
        Card::Weapon(index) if rank == 0 => return level.weapons[index].describe.to_string(),
        Card::Weapon(index) => {
            let before = level.effective_stats(index, rank, &build.bonus);
            stat_lines(
                &before,
                &level.effective_stats(index, rank + 1, &build.bonus),
            )
        }
        Card::Passive(index) => {
            let gain = build.gain_from(level, index, rank);
            let mut lines: Vec<String> = bonuses(&gain).map(Change::line).collect();
            if gain.shield > 0 {
                lines.push(tr!(
                    "survivor-card-recharges",
                    seconds = level.tuning.shield_recharge
                ));
            }
            lines
        }
        Card::Heal => {
            return tr!(
                "survivor-card-heals",
                percent = round_to_hundredths(level.tuning.card_heal * 100.0)
            );
        }
        Card::Coins => return tr!("survivor-card-coins", count = level.tuning.card_coins),
    };
    if lines.is_empty() {
        tr!("survivor-card-no-effect")
    } else {
        lines.join("\n")
    }
}

/// Such as "2 × 24 every 6 s": what a cast makes, the damage of each, and how often it is cast.
pub fn weapon_summary(held: &HeldWeapon, level: &Level) -> String {
    let behaviour = level.weapons[held.index].behaviour;
    let stats = behaviour.effective(held.stats);
    let amount = stats.amount;
    let period = round_to_hundredths(behaviour.ticks_between_casts(&stats) as f32 * TICK);
    if let Some(pulse) = level.weapons[held.index].ticks_between_hits() {
        let damage = round_to_hundredths(stats.damage / (pulse as f32 * TICK));
        return tr!(
            "survivor-weapon-damage-per-second",
            amount = amount,
            damage = damage,
            seconds = period
        );
    }
    let damage = round_to_hundredths(stats.damage);
    tr!(
        "survivor-weapon-damage",
        amount = amount,
        damage = damage,
        seconds = period
    )
}

/// A floating number: whole, unless that would make a little look like nothing.
pub fn floating_number(value: f32) -> String {
    if value < 1.0 {
        round_to_hundredths(value).to_string()
    } else {
        format!("{value:.0}")
    }
}

/// The other half of an evolution, and whether she holds it. A passive names a held weapon before another.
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
        _ => {
            let held = build.weapons.iter().map(|held| held.index);
            held.chain(0..level.weapons.rows.len())
                .find(|&weapon| passive_for(weapon) == Some(card))
                .map(Card::Weapon)
        }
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

#[derive(Clone, Copy)]
enum Unit {
    Plain,
    Seconds,
    Percent,
    PerSecond,
}

/// How much a stat goes up or down.
#[derive(Clone, Copy)]
pub struct Change {
    pub stat: Key,
    amount: f32,
    unit: Unit,
}

impl Change {
    fn new(stat: Key, amount: f32, unit: Unit) -> Self {
        Self { stat, amount, unit }
    }

    pub fn is_a_loss(self) -> bool {
        self.amount < 0.0
    }

    /// "+8%".
    pub fn value(self) -> Message {
        let amount = signed(self.amount);
        match self.unit {
            Unit::Plain => Message::verbatim(amount),
            Unit::Seconds => msg!("survivor-change-seconds", amount = amount),
            Unit::Percent => msg!("survivor-change-percent", amount = amount),
            Unit::PerSecond => msg!("survivor-change-per-second", amount = amount),
        }
    }

    /// "Cast rate +8%".
    pub fn line(self) -> String {
        tr!(
            "survivor-card-change",
            stat = self.stat,
            change = self.value()
        )
    }
}

fn stat_lines(before: &Stats, after: &Stats) -> Vec<String> {
    let in_whole_ticks = |seconds: f32| ticks(seconds) as f32 * TICK;
    let stats = [
        Change::new(
            key!("survivor-stat-amount"),
            (after.amount - before.amount) as f32,
            Unit::Plain,
        ),
        Change::new(
            key!("survivor-stat-damage"),
            after.damage - before.damage,
            Unit::Plain,
        ),
        Change::new(
            key!("survivor-stat-cooldown"),
            in_whole_ticks(after.cooldown) - in_whole_ticks(before.cooldown),
            Unit::Seconds,
        ),
        Change::new(
            key!("survivor-stat-size"),
            after.size - before.size,
            Unit::Plain,
        ),
        Change::new(
            key!("survivor-stat-reach"),
            after.reach - before.reach,
            Unit::Plain,
        ),
        Change::new(
            key!("survivor-stat-speed"),
            after.speed - before.speed,
            Unit::Plain,
        ),
        Change::new(
            key!("survivor-stat-duration"),
            after.duration - before.duration,
            Unit::Seconds,
        ),
        Change::new(
            key!("survivor-stat-enemies-hit"),
            (after.pierce - before.pierce) as f32,
            Unit::Plain,
        ),
        Change::new(
            key!("survivor-stat-knockback"),
            after.knockback - before.knockback,
            Unit::Plain,
        ),
        Change::new(
            key!("survivor-stat-slowing"),
            after.slow - before.slow,
            Unit::Seconds,
        ),
        Change::new(
            key!("survivor-stat-healing"),
            after.heal - before.heal,
            Unit::Plain,
        ),
    ];
    let mut lines = Vec::new();
    for change in stats {
        if round_to_hundredths(change.amount) != 0.0 {
            lines.push(change.line());
        }
    }
    lines
}

/// Each bonus that is not zero.
pub fn bonuses(bonus: &Bonus) -> impl Iterator<Item = Change> + use<> {
    let all = [
        Change::new(
            key!("survivor-stat-damage"),
            bonus.might * 100.0,
            Unit::Percent,
        ),
        Change::new(
            key!("survivor-stat-flight-speed"),
            bonus.speed * 100.0,
            Unit::Percent,
        ),
        Change::new(
            key!("survivor-stat-cast-rate"),
            bonus.rate * 100.0,
            Unit::Percent,
        ),
        Change::new(
            key!("survivor-stat-spell-size"),
            bonus.area * 100.0,
            Unit::Percent,
        ),
        Change::new(
            key!("survivor-stat-duration"),
            bonus.duration * 100.0,
            Unit::Percent,
        ),
        Change::new(
            key!("survivor-stat-amount"),
            bonus.amount as f32,
            Unit::Plain,
        ),
        Change::new(
            key!("survivor-stat-health"),
            bonus.health * 100.0,
            Unit::Percent,
        ),
        Change::new(key!("survivor-stat-healing"), bonus.regen, Unit::PerSecond),
        Change::new(key!("survivor-stat-armour"), bonus.armour, Unit::Plain),
        Change::new(
            key!("survivor-stat-hits-blocked"),
            bonus.shield as f32,
            Unit::Plain,
        ),
        Change::new(
            key!("survivor-stat-gem-pull"),
            bonus.pull * 100.0,
            Unit::Percent,
        ),
        Change::new(
            key!("survivor-stat-experience"),
            bonus.growth * 100.0,
            Unit::Percent,
        ),
        Change::new(
            key!("survivor-stat-coins"),
            bonus.greed * 100.0,
            Unit::Percent,
        ),
    ];
    all.into_iter().filter(|change| change.amount != 0.0)
}
