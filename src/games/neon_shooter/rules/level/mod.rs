//! NeonShooter's level file, and its checked form.

mod kinds;
mod review;
mod tuning;
mod waves;

pub use kinds::{Behaviour, EnemyKind};
pub use waves::{Formation, Group, Side};

use super::events::{EVENTS, WAVE_CLEARED};
use super::spawner::spawn_area;
use crate::engine::math::{Rect, vec2};
use crate::engine::message::{Message, msg};
use crate::level::{Aims, Diagnostics, EventKind, Goals, LevelFormat, Subject};
use schemars::JsonSchema;
use serde::Deserialize;
use std::collections::BTreeMap;
use tuning::Tuning;

#[derive(Deserialize, JsonSchema)]
pub struct File {
    /// The walled space to fight in.
    arena: Arena,
    /// Defines or overrides kinds of enemy, by name.
    #[schemars(extend("maxProperties" = 100))]
    enemies: BTreeMap<String, EnemyKind>,
    /// Scripted groups of enemies. With any, only gates spawn by chance, and clearing them all wins.
    #[schemars(length(max = 2000))]
    waves: Vec<waves::GroupFile>,
    /// Overrides any number of the preset.
    tuning: Tuning,
}

#[derive(Deserialize, JsonSchema)]
struct Arena {
    /// In px.
    #[schemars(range(min = 100, max = 4000))]
    width: f32,
    /// In px.
    #[schemars(range(min = 100, max = 4000))]
    height: f32,
}

pub struct Level {
    pub arena: Rect,
    pub enemies: Vec<EnemyKind>,
    pub waves: Vec<waves::Wave>,
    pub tuning: Tuning,
}

impl Level {
    pub fn spawns_by_chance(&self, kind: &EnemyKind) -> bool {
        kind.most > 0 && (self.waves.is_empty() || kind.behaviour == Behaviour::Gate)
    }

    /// How many of a kind a run with no death brings. `None` if there is no telling.
    fn supply(&self, index: usize) -> Option<u32> {
        let groups = self.waves.iter().flat_map(|wave| &wave.groups);
        let scripted = groups
            .filter(|group| group.kind == index)
            .map(|group| group.count)
            .sum();
        let is_a_child = self
            .enemies
            .iter()
            .any(|kind| kind.child_kind == Some(index));
        let repeats = scripted > 0 && self.tuning.waves_repeat;
        let has_no_end = self.spawns_by_chance(&self.enemies[index]) || is_a_child || repeats;
        (!has_no_end).then_some(scripted)
    }
}

impl LevelFormat for Level {
    const GAME: &'static str = "neon-shooter";
    const EVENTS: &'static [EventKind] = EVENTS;
    type File = File;

    fn compile(file: File, diagnostics: &mut Diagnostics) -> Option<Self> {
        let File {
            arena,
            enemies,
            waves,
            tuning,
        } = file;
        let arena = Rect::sized(vec2(arena.width, arena.height));
        // Spawning draws points until one is far enough, so a fair share of the arena must be.
        if spawn_area(arena).size().length() / 2.0 < tuning.spawn_distance * 1.1 {
            diagnostics.error(
                "arena",
                msg!("neon-arena-too-small", distance = tuning.spawn_distance),
            );
        }
        let enemies = kinds::compile(enemies, diagnostics);
        Some(Self {
            arena,
            waves: waves::compile(waves, &enemies, diagnostics),
            enemies,
            tuning,
        })
    }

    fn subjects(&self, event: &str) -> Option<Vec<Subject>> {
        let subject = |name: &str, title: Message, supply| Subject {
            name: name.into(),
            title,
            supply,
        };
        match event {
            "spawn" | "unit_die" => {
                let mut subjects = Vec::new();
                for (index, kind) in self.enemies.iter().enumerate() {
                    let title = Message::verbatim(kind.name.replace('-', " "));
                    subjects.push(subject(&kind.name, title, self.supply(index)));
                }
                Some(subjects)
            }
            "collect" => Some(vec![
                subject(
                    "geom",
                    msg!("neon-subject-geom"),
                    (!self.tuning.geoms).then_some(0),
                ),
                subject(
                    "upgrade",
                    msg!("neon-subject-upgrade"),
                    (self.tuning.upgrade_every == 0).then_some(0),
                ),
            ]),
            _ => None,
        }
    }

    fn review(&self, aims: &Aims, diagnostics: &mut Diagnostics) {
        review::review(self, aims.goals, diagnostics);
    }

    fn top_score(&self, _: &Goals) -> Option<u32> {
        (!review::can_score(self)).then_some(0)
    }

    fn implied_goal(&self) -> Option<(&'static str, u32)> {
        if self.waves.is_empty() || self.tuning.waves_repeat {
            return None;
        }
        Some((WAVE_CLEARED.name, self.waves.len() as u32))
    }
}
