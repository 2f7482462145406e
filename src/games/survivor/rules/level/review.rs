//! Warnings about weapons that hurt nothing, and stars that cannot be earned.

use super::{Behaviour, Bonus, Level, Stats, Weapon};
use crate::engine::message::{Message, msg};
use crate::engine::updater::{TICK, ticks};
use crate::games::survivor::rules::damage::ELITE_EXP;
use crate::games::survivor::rules::spells::PULSE_TICKS;
use crate::games::survivor::rules::witch::RADIUS;
use crate::level::words::quoted;
use crate::level::{Diagnostics, Goals, PLAYER_DIE};

pub fn review(level: &Level, goals: &Goals, diagnostics: &mut Diagnostics) {
    for (name, weapon) in level.weapons.entries() {
        review_weapon(name, weapon, diagnostics);
    }
    if goals.needed(PLAYER_DIE.name) > 0 {
        diagnostics.warning("winCondition", msg!("survivor-win-takes-life"));
    }
}

fn review_weapon(name: &str, weapon: &Weapon, diagnostics: &mut Diagnostics) {
    let amount = format!("weapons/{name}/stats/amount");
    if weapon.stats.amount < 1 && diagnostics.has(&amount) {
        diagnostics.warning(&amount, msg!("survivor-no-shots", weapon = quoted(name)));
    }
    for rank in 1..=weapon.levels.len() as u32 + 1 {
        let stats = weapon.stats_at(rank, &Bonus::default());
        let Some(Fault { key, cause }) = find_fault(name, weapon.behaviour, &stats) else {
            continue;
        };
        let path = match rank {
            1 => format!("weapons/{name}/stats/{key}"),
            _ => format!("weapons/{name}/levels/{}/{key}", rank - 2),
        };
        let cause = if weapon.levels.is_empty() {
            cause
        } else {
            let help = cause.attribute("help");
            msg!(
                "survivor-fault-at-level",
                level = rank,
                fault = cause,
                help = help
            )
        };
        diagnostics.warning(&path, cause);
        return;
    }
}

/// Why a weapon hurts nothing.
struct Fault {
    /// The stat that is to blame.
    key: &'static str,
    cause: Message,
}

fn find_fault(name: &str, behaviour: Behaviour, stats: &Stats) -> Option<Fault> {
    // A charm that heals her, or one that slows the horde, has a use of its own.
    if stats.heal > 0.0 {
        return None;
    }
    if stats.damage <= 0.0 && stats.slow <= 0.0 {
        return Some(Fault {
            key: "damage",
            cause: msg!("survivor-no-damage", weapon = quoted(name)),
        });
    }
    match behaviour {
        Behaviour::Hunter | Behaviour::Beam if ticks(stats.duration) < PULSE_TICKS => {
            let least = format!("{:.2}", PULSE_TICKS as f32 * TICK);
            Some(Fault {
                key: "duration",
                cause: msg!(
                    "survivor-gone-too-soon",
                    weapon = quoted(name),
                    least = least
                ),
            })
        }
        Behaviour::Aura | Behaviour::Nova if stats.size <= RADIUS => Some(Fault {
            key: "size",
            cause: msg!("survivor-too-small", weapon = quoted(name), least = RADIUS),
        }),
        Behaviour::Bolt if stats.speed * stats.duration + stats.size <= RADIUS => Some(Fault {
            key: "speed",
            cause: msg!("survivor-too-slow", weapon = quoted(name)),
        }),
        _ => None,
    }
}

/// The experience of every enemy that comes, if there is an end to them.
pub fn top_score(level: &Level) -> Option<u32> {
    let mut total = 0u32;
    for wave in &level.waves {
        let kind = &level.enemies[wave.kind];
        if kind.offspring().next().is_some() {
            return None;
        }
        let each = kind.exp * if wave.elite.is_some() { ELITE_EXP } else { 1 };
        if each > 0 {
            total = total.saturating_add(wave.supply()?.saturating_mul(each));
        }
    }
    Some(total)
}
