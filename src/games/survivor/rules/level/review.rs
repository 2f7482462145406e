//! Warnings about weapons that hurt nothing, and stars that cannot be earned.

use super::{Behaviour, Bonus, Level, Stats, Weapon};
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
        let cause = "a win takes her life, so the stars for health left cannot be earned";
        diagnostics.old_warning("winCondition", cause, "count something else");
    }
}

fn review_weapon(name: &str, weapon: &Weapon, diagnostics: &mut Diagnostics) {
    let amount = format!("weapons/{name}/stats/amount");
    if weapon.stats.amount < 1 && diagnostics.has(&amount) {
        let cause = format!(
            "{} asks for no shots, but every cast makes at least one",
            quoted(name)
        );
        diagnostics.old_warning(&amount, cause, "make `amount` 1 or more");
    }
    for rank in 1..=weapon.levels.len() as u32 + 1 {
        let stats = weapon.stats_at(rank, &Bonus::default());
        let Some(Fault { key, problem, help }) = find_fault(weapon.behaviour, &stats) else {
            continue;
        };
        let path = match rank {
            1 => format!("weapons/{name}/stats/{key}"),
            _ => format!("weapons/{name}/levels/{}/{key}", rank - 2),
        };
        let when = if weapon.levels.is_empty() {
            String::new()
        } else {
            format!("at level {rank}, ")
        };
        diagnostics.old_warning(&path, format!("{when}{} {problem}", quoted(name)), help);
        return;
    }
}

/// Why a weapon hurts nothing.
struct Fault {
    /// The stat that is to blame.
    key: &'static str,
    problem: &'static str,
    help: String,
}

fn find_fault(behaviour: Behaviour, stats: &Stats) -> Option<Fault> {
    // A charm that heals her, or one that slows the horde, has a use of its own.
    if stats.heal > 0.0 {
        return None;
    }
    if stats.damage <= 0.0 && stats.slow <= 0.0 {
        return Some(Fault {
            key: "damage",
            problem: "does no damage",
            help: "give it a `damage` above 0".into(),
        });
    }
    let too_short = "does no damage to anything that is not already touching her";
    match behaviour {
        Behaviour::Hunter | Behaviour::Beam if ticks(stats.duration) < PULSE_TICKS => {
            let help = format!(
                "give it a `duration` of at least {:.2}",
                PULSE_TICKS as f32 * TICK
            );
            Some(Fault {
                key: "duration",
                problem: "does no damage, because it is gone before its first hit",
                help,
            })
        }
        Behaviour::Aura | Behaviour::Nova if stats.size <= RADIUS => Some(Fault {
            key: "size",
            problem: too_short,
            help: format!("give it a `size` well above {RADIUS}"),
        }),
        Behaviour::Bolt if stats.speed * stats.duration + stats.size <= RADIUS => Some(Fault {
            key: "speed",
            problem: too_short,
            help: "give it a `speed` and a `duration`".into(),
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
        let each = kind.exp * if wave.elite { ELITE_EXP } else { 1 };
        if each > 0 {
            total = total.saturating_add(wave.supply()?.saturating_mul(each));
        }
    }
    Some(total)
}
