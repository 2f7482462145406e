//! NeonShooter's level file, and its checked form.

mod arena;
mod drones;
mod kinds;
mod patterns;
mod review;
mod team;
mod tuning;
mod waves;

pub use arena::{Colors, Shape};
pub use drones::{DroneBehaviour, DroneKind};
pub use kinds::{Behaviour, EnemyKind};
pub use patterns::{Attack, AttackKind, BossLook};
pub use waves::{Formation, Group, Side};

use super::events::{EVENTS, WAVE_CLEARED};
use super::spawner::spawn_area;
use super::walls::Walls;
use crate::engine::math::{Rect, Vec2, vec2};
use crate::engine::message::{Message, msg};
use crate::engine::words::Words;
use crate::level::{Aims, Diagnostics, EventKind, Goals, LevelFormat, Pruning, Subject};
use schemars::JsonSchema;
use serde::Deserialize;
use std::collections::BTreeMap;
use team::TeamTuning;
use tuning::Tuning;

#[derive(Deserialize, JsonSchema)]
pub struct File {
    /// The walled space to fight in.
    arena: arena::ArenaFile,
    /// Walls inside it, which stop the ship, enemies and all shots.
    #[schemars(length(max = 24))]
    walls: Vec<arena::Wall>,
    /// Defines or overrides the drones that a player can choose from, by name.
    #[serde(default)]
    #[schemars(extend("maxProperties" = 20))]
    drones: BTreeMap<String, DroneKind>,
    /// Defines or overrides kinds of enemy, by name.
    #[schemars(extend("maxProperties" = 100))]
    enemies: BTreeMap<String, EnemyKind>,
    /// Scripted groups of enemies. With any, only gates spawn by chance, and clearing them all wins.
    #[schemars(length(max = 2000))]
    waves: Vec<waves::GroupFile>,
    /// Overrides any number of the preset.
    tuning: Tuning,
    /// How the level changes for several players.
    #[serde(default)]
    team: TeamTuning,
}

/// The arena is tried at this many points across and down, to find room for the ship and its enemies.
const SAMPLES: u32 = 24;
const MIN_SPAWN_SAMPLES: usize = 12;
const START_ROOM: f32 = 40.0;

pub struct Level {
    /// The box round the arena.
    pub arena: Rect,
    pub shape: Shape,
    pub colors: Colors,
    pub walls: Vec<arena::Wall>,
    /// Where a new ship appears.
    pub start: Vec2,
    pub drones: Vec<(String, DroneKind)>,
    pub enemies: Vec<EnemyKind>,
    pub waves: Vec<waves::Wave>,
    pub tuning: Tuning,
    pub team: TeamTuning,
}

impl Level {
    /// The free point that is nearest to the middle. `None` if the walls leave too little room.
    fn find_start(&self) -> Option<Vec2> {
        let walls = Walls::at(self, 0);
        let centre = self.arena.centre();
        if walls.is_plain() {
            return Some(centre);
        }
        let mut free = vec![centre];
        for index in 0..SAMPLES * SAMPLES {
            let cell = vec2((index % SAMPLES) as f32, (index / SAMPLES) as f32);
            free.push((cell + 0.5) / SAMPLES as f32 * self.arena.size());
        }
        free.retain(|&at| walls.has_room(at, START_ROOM));
        let start = *free
            .iter()
            .min_by(|a, b| a.distance(centre).total_cmp(&b.distance(centre)))?;
        free.retain(|at| at.distance(start) >= self.tuning.spawn_distance);
        (free.len() >= MIN_SPAWN_SAMPLES).then_some(start)
    }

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
        let arena = Rect::sized(vec2(file.arena.width, file.arena.height));
        let enemies = kinds::compile(file.enemies, diagnostics);
        let mut level = Self {
            arena,
            shape: file.arena.shape,
            colors: file.arena.colors,
            walls: file.walls,
            start: arena.centre(),
            drones: file.drones.into_iter().collect(),
            waves: waves::compile(file.waves, &enemies, diagnostics),
            enemies,
            tuning: file.tuning,
            team: file.team,
        };
        let distance = level.tuning.spawn_distance;
        // Spawning draws points until one is far enough, so a fair share of the arena must be.
        if spawn_area(arena).size().length() / 2.0 < distance * 1.1 {
            diagnostics.error("arena", msg!("neon-arena-too-small", distance = distance));
        } else if let Some(start) = level.find_start() {
            level.start = start;
        } else {
            let path = if level.walls.is_empty() {
                "arena"
            } else {
                "walls"
            };
            diagnostics.error(path, msg!("neon-walls-leave-no-room", distance = distance));
        }
        Some(level)
    }

    /// A boss of the preset whose phases summon a removed kind goes with that kind.
    fn remove_dependents(level: &mut Pruning) {
        for name in level.preset_names("enemies") {
            let child = level.text(&["enemies", &name, "children"]);
            let has_lost_its_children = child.is_some_and(|child| !level.has(&["enemies", &child]));
            if has_lost_its_children && level.has(&["enemies", &name, "phases"]) {
                level.remove_inherited(&["enemies", &name]);
            }
        }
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
                    let title = Message::from(&Words::Plain(kind.name.replace('-', " ")));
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
