//! Warnings about a ship that can hurt nothing, and stars that cannot be earned.

use super::{Behaviour, EnemyKind, Level};
use crate::engine::message::msg;
use crate::games::neon_shooter::rules::events::{BOMB, UNIT_DIE, WAVE_CLEARED};
use crate::level::{Diagnostics, Goals, PLAYER_DIE};

/// The kinds that can be in the arena, with all that they can split into.
fn kinds_in_play(level: &Level) -> Vec<&EnemyKind> {
    let groups = || level.waves.iter().flat_map(|wave| &wave.groups);
    let mut in_play = vec![false; level.enemies.len()];
    for (index, kind) in level.enemies.iter().enumerate() {
        if !level.spawns_by_chance(kind) && !groups().any(|group| group.kind == index) {
            continue;
        }
        let mut next = Some(index);
        while let Some(index) = next
            && !in_play[index]
        {
            in_play[index] = true;
            next = level.enemies[index].child_kind;
        }
    }
    let mut kinds = Vec::new();
    for (index, kind) in level.enemies.iter().enumerate() {
        if in_play[index] {
            kinds.push(kind);
        }
    }
    kinds
}

/// Whether an enemy can die with no bomb: to the gun, a gate or a black hole.
fn kills_without_bombs(level: &Level) -> bool {
    let kills = |kind: &&EnemyKind| match kind.behaviour {
        Behaviour::Gate => true,
        Behaviour::BlackHole => level.tuning.black_hole_appetite > 0,
        _ => false,
    };
    level.tuning.gun || kinds_in_play(level).iter().any(kills)
}

pub fn can_score(level: &Level) -> bool {
    let kinds = kinds_in_play(level);
    // A bomb earns points only by finishing a boss.
    let bombs_a_boss =
        level.tuning.bombs > 0 && kinds.iter().any(|kind| kind.behaviour == Behaviour::Boss);
    kinds.iter().any(|kind| kind.score > 0) && (kills_without_bombs(level) || bombs_a_boss)
}

pub fn review(level: &Level, goals: &Goals, diagnostics: &mut Diagnostics) {
    if goals.needed(PLAYER_DIE.name) > 0 || goals.needed(BOMB.name) > 0 {
        diagnostics.warning("winCondition", msg!("neon-win-takes-bomb-or-life"));
    }
    let takes_kills = goals.needed(UNIT_DIE.name) > 0 || goals.needed(WAVE_CLEARED.name) > 0;
    if takes_kills && !kills_without_bombs(level) {
        let cause = if level.tuning.bombs > 0 {
            msg!("neon-only-bombs-kill")
        } else {
            msg!("neon-nothing-kills")
        };
        diagnostics.warning("tuning/gun", cause);
    }
}
