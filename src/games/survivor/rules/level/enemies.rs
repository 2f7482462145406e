//! Kinds of enemy. A boss is one with a health bar; phases and attacks are open to any.

use super::{Named, Table, title_or_name};
use crate::engine::embedded::sprite_names;
use crate::engine::message::{key, msg};
use crate::engine::words::Words;
use crate::level::Diagnostics;
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Deserialize, JsonSchema)]
pub struct EnemyKind {
    /// What the player sees it called. Its name, if left out.
    #[serde(default)]
    #[schemars(length(max = 60))]
    pub title: Words,
    /// Its picture.
    #[schemars(extend("enum" = sprite_names(&["survivor/enemies", "survivor/bosses"])))]
    pub look: String,
    /// The damage that kills it, at the start of a run. One that comes later, even a boss, has this times
    /// (1 + `tuning.healthGrowth`) for each minute gone, compounded. An elite's is also multiplied by
    /// `tuning.eliteHealth`.
    #[schemars(range(min = 1, max = 1_000_000))]
    pub health: f32,
    /// The health that its touch takes, at the start of a run. Each minute adds `tuning.damageGrowth` times
    /// this. Her armour is then taken off.
    #[schemars(range(min = 0, max = 10_000))]
    pub damage: f32,
    /// The experience, and the score, that its death gives. An elite gives 10 times as much, and her
    /// `growth` raises the experience.
    #[schemars(range(min = 0, max = 10_000))]
    pub exp: u32,
    /// In px/s. It is 0.35 times this while it is slowed, and half while it lurks. A weave adds a swing of up
    /// to 1.2 times this.
    #[schemars(range(min = 1, max = 2000))]
    pub speed: f32,
    /// The size of its hitbox, in px. An elite's is 1.8 times this.
    #[schemars(range(min = 4, max = 120))]
    pub radius: f32,
    /// How it moves. It chases, if left out.
    #[serde(default)]
    pub moves: Gait,
    /// The hits that its shield takes before it can be hurt.
    #[serde(default)]
    #[schemars(range(min = 0, max = 255))]
    pub shield: u8,
    /// What it breaks into when it dies.
    pub splits: Option<Split>,
    /// A boss has a health bar, and is neither pushed nor slowed.
    #[serde(default)]
    pub boss: bool,
    /// Whether it drops a chest, as an elite does.
    #[serde(default)]
    pub chest: bool,
    /// What it does, one after another, while it is in sight.
    #[serde(default)]
    #[schemars(length(max = 16))]
    attacks: Vec<Attack>,
    /// Other attacks, which take over as its health falls. Give the highest `below` first.
    #[serde(default)]
    #[schemars(length(max = 8))]
    pub phases: Vec<Phase>,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Gait {
    /// Straight at her.
    #[default]
    Chase,
    /// At her, swinging from side to side.
    Weave,
    /// Across the sky in a straight line, and away.
    Cross,
    /// Up to a distance, where it circles her.
    Lurk,
    /// At where she is going, to cut her off.
    Flank,
}

#[derive(Deserialize, JsonSchema)]
pub struct Split {
    /// The kind of enemy.
    pub into: Named,
    /// How many.
    #[schemars(range(min = 1, max = 20))]
    pub count: u32,
}

#[derive(Deserialize, JsonSchema)]
pub struct Phase {
    /// The share of its health at which this phase begins.
    #[schemars(range(min = 0, max = 1))]
    pub below: f32,
    /// What it does from then on.
    #[schemars(length(max = 16))]
    attacks: Vec<Attack>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum AttackKind {
    /// Fires `count` shots at her, fanning out.
    Fan,
    /// Fires `count` shots all round.
    Ring,
    /// Rushes `size` px at where she was.
    Charge,
    /// Marks `count` circles of radius `size`, one on her and the rest near her, then strikes them.
    Slam,
    /// Calls up `count` of `enemy`.
    Summon,
}

impl AttackKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Fan => "fan",
            Self::Ring => "ring",
            Self::Charge => "charge",
            Self::Slam => "slam",
            Self::Summon => "summon",
        }
    }
}

#[derive(Deserialize, JsonSchema)]
pub struct Attack {
    /// What it is.
    pub kind: AttackKind,
    /// The time before it, in seconds.
    #[schemars(range(min = 0.1, max = 60))]
    pub after: f32,
    /// How long the enemy then stands still and shows what is coming, in seconds.
    #[serde(default)]
    #[schemars(range(min = 0, max = 10))]
    pub warning: f32,
    /// Shots, circles or enemies. One, if left out.
    #[schemars(range(min = 1, max = 64))]
    count: Option<u32>,
    /// Of a shot or a charge, in px/s. 160, if left out.
    #[schemars(range(min = 10, max = 2000))]
    speed: Option<f32>,
    /// The health that a shot or a slam takes. That of its touch, if left out. Each minute adds
    /// `tuning.damageGrowth` times this.
    #[schemars(range(min = 0, max = 10_000))]
    pub damage: Option<f32>,
    /// The length of a charge or the radius of a slam, in px. 80, if left out.
    #[schemars(range(min = 10, max = 2000))]
    size: Option<f32>,
    /// Whether it aims at where she is going, and not where she is.
    #[serde(default)]
    pub leads: bool,
    /// The kind of enemy to summon.
    pub enemy: Option<Named>,
}

impl Attack {
    pub fn count(&self) -> u32 {
        self.count.unwrap_or(1)
    }

    pub fn speed(&self) -> f32 {
        self.speed.unwrap_or(160.0)
    }

    pub fn size(&self) -> f32 {
        self.size.unwrap_or(80.0)
    }
}

impl EnemyKind {
    pub fn crosses(&self) -> bool {
        self.moves == Gait::Cross
    }

    /// Phase 0 is the one that it starts in.
    pub fn attacks_in(&self, phase: u8) -> &[Attack] {
        match usize::from(phase) {
            0 => &self.attacks,
            later => &self.phases[later - 1].attacks,
        }
    }

    /// The kinds that it can split into or summon.
    pub(super) fn offspring(&self) -> impl Iterator<Item = usize> {
        let later_attacks = self.phases.iter().flat_map(|phase| &phase.attacks);
        let attacks = self.attacks.iter().chain(later_attacks);
        let summoned = attacks.filter_map(|attack| attack.enemy.as_ref());
        let split_into = self.splits.as_ref().map(|split| &split.into);
        summoned.chain(split_into).map(|named| named.index)
    }
}

pub fn check(enemies: &mut Table<EnemyKind>, diagnostics: &mut Diagnostics) {
    let Table { names, rows } = enemies;
    for (name, kind) in names.iter().zip(rows) {
        title_or_name(&mut kind.title, name);
        if let Some(split) = &mut kind.splits {
            split.into.resolve(
                &format!("enemies/{name}/splits/into"),
                key!("survivor-unknown-enemy"),
                names,
                diagnostics,
            );
        }
        if !kind.phases.is_sorted_by(|a, b| a.below > b.below) {
            diagnostics.error(
                &format!("enemies/{name}/phases"),
                msg!("survivor-phases-out-of-order"),
            );
        }
        check_attacks(
            &mut kind.attacks,
            &format!("enemies/{name}"),
            names,
            diagnostics,
        );
        for (index, phase) in kind.phases.iter_mut().enumerate() {
            check_attacks(
                &mut phase.attacks,
                &format!("enemies/{name}/phases/{index}"),
                names,
                diagnostics,
            );
        }
    }
}

fn check_attacks(
    attacks: &mut [Attack],
    owner: &str,
    names: &[String],
    diagnostics: &mut Diagnostics,
) {
    for (index, attack) in attacks.iter_mut().enumerate() {
        let path = format!("{owner}/attacks/{index}/enemy");
        match &mut attack.enemy {
            Some(enemy) => enemy.resolve(&path, key!("survivor-unknown-enemy"), names, diagnostics),
            None if attack.kind == AttackKind::Summon => {
                diagnostics.error(&path, msg!("survivor-summons-nothing"))
            }
            None => {}
        }
    }
}
