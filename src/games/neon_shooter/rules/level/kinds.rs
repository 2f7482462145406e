//! Kinds of enemy.

use super::patterns::{AttackKind, BossLook, Phase};
use crate::engine::message::{key, msg};
use crate::level::Diagnostics;
use schemars::JsonSchema;
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Behaviour {
    /// Accelerates toward the ship.
    Seek,
    /// Drifts.
    Wander,
    /// Stands still, pulls the ship and enemies, and pushes bullets away.
    BlackHole,
    /// Seeks, and steps aside from bullets.
    Dodge,
    /// Seeks in a spiral. Give it `children` to split into.
    Split,
    /// Weaves toward the ship. Its tail stops bullets, and kills.
    Snake,
    /// Flies straight, and turns round at the walls.
    Rocket,
    /// Takes aim behind a shield, charges, and is open while it recovers.
    Charge,
    /// Seeks with little grip, so it overshoots.
    Swarm,
    /// Attacks as its `phases` say. With none, it fires rings and fans of shots, and sends out its
    /// `children`, 1.5 times as often from half health. A bomb only wounds it.
    Boss,
    /// A drifting line with deadly ends. Flying through it blows up all that is near.
    Gate,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct EnemyKind {
    #[serde(skip)]
    pub name: String,
    /// How it moves, and how it looks.
    pub behaviour: Behaviour,
    /// How hard it moves, or how hard a black hole pulls at its centre, in px/s². `tuning.enemyDrag` holds
    /// its speed down. It is 1.7 times this in a dodge, and 7 times in a charge.
    #[schemars(range(min = 0, max = 50_000))]
    pub acceleration: f32,
    /// The bullets that kill it. A gate's blast counts as 20. A bomb counts as 30 to a boss, and destroys
    /// any other but a gate. A black hole gains 1 for each enemy that it eats.
    #[schemars(range(min = 1, max = 10_000))]
    pub health: u32,
    /// The points for a kill, before the multiplier, which goes up to `tuning.topMultiplier`.
    #[schemars(range(min = 0, max = 100_000))]
    pub score: u32,
    /// The size of its hitbox, in px. Each enemy that a black hole eats adds 0.06 times this, up to twice
    /// the size.
    #[schemars(range(min = 4, max = 80))]
    pub radius: f32,
    /// It spawns with a chance of one in this many each tick. If left out, the odds shorten with time.
    #[schemars(range(min = 1, max = 1_000_000))]
    pub odds: Option<u32>,
    /// The most that spawn at a time. 0 keeps it out of the level.
    #[schemars(range(min = 0, max = 1000))]
    pub most: u32,
    /// It does not spawn by chance until this many seconds into the run. 0 if left out.
    #[schemars(range(min = 0, max = 36_000))]
    pub after: Option<f32>,
    /// How many spawn together. 1 if left out.
    #[schemars(range(min = 1, max = 100))]
    pub group: Option<u32>,
    /// The kind that it splits or bursts into, or that a boss sends out. None, if left out.
    pub children: Option<String>,
    /// How many children at a time. 3 if left out.
    #[schemars(range(min = 1, max = 24))]
    pub brood: Option<u32>,
    /// A boss's picture. The core, if left out.
    #[serde(default)]
    pub look: BossLook,
    /// A boss's attacks, which change as its health falls. Give the highest `below` first.
    #[serde(default)]
    #[schemars(length(max = 8))]
    pub phases: Vec<Phase>,
    #[serde(skip)]
    pub child_kind: Option<usize>,
}

pub fn compile(
    files: BTreeMap<String, EnemyKind>,
    diagnostics: &mut Diagnostics,
) -> Vec<EnemyKind> {
    let names: Vec<String> = files.keys().cloned().collect();
    let mut kinds = Vec::new();
    for (name, mut kind) in files {
        if let Some(child) = &kind.children {
            let path = format!("enemies/{name}/children");
            let known = names.iter().map(String::as_str);
            kind.child_kind = diagnostics.look_up(&path, key!("neon-unknown-enemy"), child, known);
        }
        kind.name = name;
        check_phases(&kind, diagnostics);
        if kind.behaviour != Behaviour::Boss {
            kind.phases.clear();
        }
        kinds.push(kind);
    }
    for (index, kind) in kinds.iter().enumerate() {
        if descends_from_itself(&kinds, index) {
            diagnostics.warning(
                &format!("enemies/{}/children", kind.name),
                msg!("neon-descends-from-itself"),
            );
        }
    }
    kinds
}

fn check_phases(kind: &EnemyKind, diagnostics: &mut Diagnostics) {
    let path = format!("enemies/{}/phases", kind.name);
    let Some((_, later)) = kind.phases.split_first() else {
        return;
    };
    if kind.behaviour != Behaviour::Boss && diagnostics.is_written(&path) {
        diagnostics.warning(&path, msg!("neon-phases-of-no-boss"));
    }
    let is_reached = |phase: &Phase| phase.below > 0.0;
    if !later.is_sorted_by(|a, b| a.below > b.below) || !later.iter().all(is_reached) {
        diagnostics.error(&path, msg!("neon-phases-out-of-order"));
    }
    let mut attacks = kind.phases.iter().flat_map(|phase| &phase.attacks);
    if kind.children.is_none() && attacks.any(|attack| attack.kind == AttackKind::Summon) {
        diagnostics.error(&path, msg!("neon-summons-nothing"));
    }
}

fn descends_from_itself(kinds: &[EnemyKind], index: usize) -> bool {
    let descendants =
        std::iter::successors(kinds[index].child_kind, |&child| kinds[child].child_kind);
    descendants
        .take(kinds.len())
        .any(|descendant| descendant == index)
}
