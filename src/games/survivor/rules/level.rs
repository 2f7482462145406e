//! The survivor's level file, and its checked form.

use super::EVENTS;
use super::growth::Upgrade;
use crate::engine::updater::ticks;
use crate::level::{EventKind, Format, Report, Subject};
use schemars::JsonSchema;
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Deserialize, JsonSchema)]
pub struct File {
    /// When enemies come, and how many.
    #[schemars(length(max = 2000))]
    waves: Vec<WaveFile>,
    /// Defines or overrides kinds of enemy, by name.
    #[schemars(extend("maxProperties" = 200))]
    enemies: BTreeMap<String, EnemyKind>,
    /// Overrides any number of the preset.
    tuning: Tuning,
}

#[derive(Deserialize, JsonSchema)]
struct WaveFile {
    /// When the first group comes, in seconds.
    #[schemars(range(min = 0, max = 36_000))]
    at: f32,
    /// The kind of enemy.
    enemy: String,
    /// How many are in a group. One, if left out.
    #[schemars(range(min = 1, max = 1000))]
    count: Option<u32>,
    /// The time between groups, in seconds. If left out, there is one group.
    #[schemars(range(min = 0.02, max = 3600))]
    every: Option<f32>,
    /// When the groups stop, in seconds. If left out, they never do.
    #[schemars(range(min = 0, max = 36_000))]
    until: Option<f32>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct EnemyKind {
    #[serde(skip)]
    pub name: String,
    /// What the player sees it called. Its name, if left out.
    #[serde(default)]
    #[schemars(length(max = 60))]
    pub title: String,
    /// Its picture.
    pub look: Look,
    /// The damage that kills it.
    #[schemars(range(min = 1, max = 1_000_000))]
    pub health: f32,
    /// The health that its touch takes.
    #[schemars(range(min = 0, max = 10_000))]
    pub damage: f32,
    /// The experience, and the score, that its death gives.
    #[schemars(range(min = 0, max = 10_000))]
    pub exp: u32,
    /// How fast it homes in, in px/s.
    #[schemars(range(min = 1, max = 2000))]
    pub speed: f32,
    /// The size of its hitbox, in px.
    #[schemars(range(min = 4, max = 120))]
    pub radius: f32,
    /// A boss has a health bar, and is not pushed about.
    #[serde(default)]
    pub boss: bool,
    /// What it fires at the witch, if anything.
    pub shoots: Option<Gun>,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Look {
    Bat,
    Ghost,
    Pumpkin,
    Crow,
    Eye,
    OwlKing,
}

#[derive(Deserialize, JsonSchema)]
pub struct Gun {
    /// The time between volleys, in seconds.
    #[schemars(range(min = 0.1, max = 60))]
    pub every: f32,
    /// Shots in a volley, which fan out.
    #[schemars(range(min = 1, max = 64))]
    pub count: u32,
    /// The speed of a shot, in px/s.
    #[schemars(range(min = 10, max = 2000))]
    pub speed: f32,
    /// The health that a shot takes.
    #[schemars(range(min = 0, max = 10_000))]
    pub damage: f32,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Tuning {
    /// The witch's health.
    #[schemars(range(min = 1, max = 100_000))]
    pub health: f32,
    /// Her speed up and down, in px/s.
    #[schemars(range(min = 0, max = 2000))]
    pub vertical_speed: f32,
    /// Her speed to the right, in px/s.
    #[schemars(range(min = 0, max = 2000))]
    pub forward_speed: f32,
    /// Her speed to the left, in px/s.
    #[schemars(range(min = 0, max = 2000))]
    pub back_speed: f32,
    /// How long nothing can hurt her after a hit, in seconds.
    #[schemars(range(min = 0.02, max = 30))]
    pub invulnerable_time: f32,
    /// The time between her volleys, in seconds.
    #[schemars(range(min = 0.02, max = 30))]
    pub fire_interval: f32,
    /// The speed of a magic bullet, in px/s.
    #[schemars(range(min = 50, max = 5000))]
    pub bullet_speed: f32,
    /// The damage of a magic bullet.
    #[schemars(range(min = 0, max = 100_000))]
    pub bullet_damage: f32,
    /// The experience that level 1 needs. Each level needs this much more than the last.
    #[schemars(range(min = 1, max = 100_000))]
    pub exp_step: u32,
    /// What each "attack up" adds, as a share of the first damage.
    #[schemars(range(min = 0, max = 10))]
    pub attack_up: f32,
    /// What each "speed up" adds, as a share of the first speed and rate of fire.
    #[schemars(range(min = 0, max = 10))]
    pub speed_up: f32,
    /// The time for the arcane shield to regain a charge, in seconds.
    #[schemars(range(min = 0.1, max = 600))]
    pub shield_recharge: f32,
    /// The chance that a kill drops a potion, from 0 to 1.
    #[schemars(range(min = 0, max = 1))]
    pub potion_chance: f32,
    /// The share of her health that a potion heals, from 0 to 1.
    #[schemars(range(min = 0, max = 1))]
    pub potion_heal: f32,
    /// How fast the sky, and potions with it, drift left, in px/s.
    #[schemars(range(min = 1, max = 2000))]
    pub scroll_speed: f32,
}

pub struct Wave {
    pub kind: usize,
    pub count: u32,
    first_tick: u32,
    last_tick: u32,
    every_ticks: u32,
}

impl Wave {
    pub fn is_due(&self, tick: u32) -> bool {
        (self.first_tick..=self.last_tick).contains(&tick)
            && (tick - self.first_tick).is_multiple_of(self.every_ticks)
    }

    /// How many it sends in all, if it ends.
    fn supply(&self) -> Option<u32> {
        let groups = self.last_tick.saturating_sub(self.first_tick) / self.every_ticks + 1;
        (self.last_tick != u32::MAX).then(|| groups.saturating_mul(self.count))
    }
}

pub struct Level {
    pub waves: Vec<Wave>,
    pub enemies: Vec<EnemyKind>,
    pub tuning: Tuning,
}

impl Format for Level {
    const GAME: &'static str = "survivor";
    const EVENTS: &'static [EventKind] = EVENTS;
    type File = File;

    fn compile(file: File, report: &mut Report) -> Option<Self> {
        let named = |(name, kind): (String, EnemyKind)| EnemyKind {
            title: if kind.title.is_empty() { name.clone() } else { kind.title },
            name,
            ..kind
        };
        let enemies: Vec<EnemyKind> = file.enemies.into_iter().map(named).collect();
        let mut waves = Vec::new();
        for (index, wave) in file.waves.iter().enumerate() {
            let names = enemies.iter().map(|kind| kind.name.as_str());
            let kind = report.look_up(&format!("waves/{index}/enemy"), "enemy", &wave.enemy, names);
            if wave.until.is_some_and(|until| until < wave.at) {
                report.error(
                    &format!("waves/{index}/until"),
                    "this wave ends before it starts",
                    "raise `until`",
                );
            }
            // The first step of a run is tick 1.
            let first_tick = ticks(wave.at).max(1);
            let last_tick =
                wave.every.map_or(first_tick, |_| wave.until.map_or(u32::MAX, ticks).max(first_tick));
            let (count, every_ticks) = (wave.count.unwrap_or(1), wave.every.map_or(1, ticks));
            waves.extend(kind.map(|kind| Wave { kind, count, first_tick, last_tick, every_ticks }));
        }
        Some(Self { waves, enemies, tuning: file.tuning })
    }

    fn subjects(&self, event: &str) -> Option<Vec<Subject>> {
        let endless =
            |name: &str, title: &str| Subject { name: name.into(), title: title.into(), supply: None };
        let enemy = |(index, kind): (usize, &EnemyKind)| {
            let mut waves = self.waves.iter().filter(|wave| wave.kind == index);
            let supply = waves.try_fold(0u32, |sum, wave| Some(sum.saturating_add(wave.supply()?)));
            Subject { supply, ..endless(&kind.name, &kind.title) }
        };
        match event {
            "spawn" | "unit_die" => Some(self.enemies.iter().enumerate().map(enemy).collect()),
            "upgrade_picked" => {
                Some(Upgrade::ALL.map(|upgrade| endless(upgrade.name(), upgrade.title())).into())
            }
            "collect" => Some(vec![endless("potion", "Potion")]),
            _ => None,
        }
    }
}
