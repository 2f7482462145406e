//! The platformer's rules: the state, and the order of a tick.

mod body;
mod bosses;
mod bot;
mod dashing;
mod entity_contacts;
mod events;
mod ground;
mod hero;
mod input;
mod level;
pub mod map;
mod pursuer;
mod stars;
#[cfg(test)]
mod tests;
mod things;
mod tile_contacts;
mod track;

pub use bosses::{Boss, WIND_UP_TICKS};
pub use events::{Event, Happening};
pub use hero::{Hero, Stance};
pub use input::Input;
pub use level::{Haze, Level, Pursuer, Tuning, World};
pub use things::{IGNITION, Kind, Thing};
pub use tile_contacts::FRUIT_RADIUS;
pub use track::POISED;

use crate::engine::math::{IVec2, Rect, Vec2};
use crate::engine::rng::Rng;
use crate::engine::updater::{Timer, ticks};
use crate::run::{
    Bot, Chart, MapOutline, NamedEvent, Rules, Run, RunStatus, Setup, Skill, StarGoal,
};
use entity_contacts::Stomp;
use ground::{Ground, TileState};
use map::{Tile, spikes_box, tile_box};

/// The most dots that a chart uses for the things' paths. Longer paths get wider spacing.
const MAX_CHART_DOTS: f32 = 20_000.0;
const MIN_CHART_DOT_SPACING: f32 = 16.0;
const CHART_DOT_SIZE: f32 = 7.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Platformer {
    pub hero: Hero,
    pub tile_state: TileState,
    /// Ticks since the hero last spawned. Every thing's position follows from this.
    pub clock: u32,
    /// The things that have been stomped and have not come back.
    stomped: Vec<Stomp>,
    /// The boss, if the level has one and it is not yet beaten.
    pub boss: Option<Boss>,
    /// The front of the pursuer, measured along its direction.
    pub pursuit: f32,
    pub fruit_count: u32,
    pub keys: u32,
    pub secrets_found: u32,
    /// The tile that the hero comes back to.
    pub checkpoint: IVec2,
    pub deaths: u32,
    /// While it runs, the hero is dead.
    pub respawn: Timer,
    at_goal: bool,
    no_damage: bool,
}

impl Platformer {
    /// Whether all that can stop or hurt the hero is as it is for the hero of `other`.
    pub fn has_same_world(&self, other: &Self, level: &Level) -> bool {
        let has_same_things = self.clock == other.clock && self.stomped == other.stomped;
        (level.things.is_empty() || has_same_things)
            && self.tile_state.is_like(&other.tile_state, level)
            && self.keys == other.keys
            && self.boss == other.boss
            && self.pursuit == other.pursuit
    }

    fn step_alive(&mut self, level: &Level, input: Input, events: &mut Vec<Event>) {
        self.clock += 1;
        self.hero.was = self.hero.centre();
        self.tile_state.tick(level, self.hero.hitbox());
        let Some(movers) = self.move_solids(level) else {
            self.die(level, events);
            return;
        };
        let ground = Ground {
            level,
            tile_state: &self.tile_state,
            movers: &movers,
        };
        self.hero.step(&ground, input, events);
        if level.map.has_blocks {
            self.swap_blocks(level, events);
        }
        self.bump_tiles(level, events);
        if !level.map.pods.is_empty() {
            self.touch_pods(level, &movers, events);
        }
        // Each of these runs, even if an earlier one has hurt the hero.
        let mut is_hurt = self.touch_tiles(level, events);
        is_hurt |= self.touch_things(level, events);
        is_hurt |= self.fight_boss(level, events);
        is_hurt |= self.pursue(level, events);
        let has_fallen_out = self.hero.hitbox().min.y > level.map.bounds().max.y;
        if is_hurt && !self.no_damage || has_fallen_out {
            self.die(level, events);
        }
    }

    /// With the assist, a fall or a crush still sends the hero back, but costs nothing.
    fn die(&mut self, level: &Level, events: &mut Vec<Event>) {
        self.respawn = Timer::new(ticks(level.tuning.respawn_time));
        self.hero.was = self.hero.centre();
        if !self.no_damage {
            self.deaths += 1;
            events.push(Happening::Died.at(self.hero.centre()));
        }
    }

    /// Puts the hero at the checkpoint, and all back as it was but fruit, keys, doors, secrets and the boss's phase.
    fn spawn(&mut self, level: &Level) {
        self.hero = Hero::new(&level.map, self.checkpoint);
        self.clock = 0;
        self.tile_state.restore();
        self.stomped.clear();
        if let Some(boss) = &self.boss {
            self.boss = Boss::in_phase(level, boss.phase);
        }
        self.pursuit = level
            .chase
            .map_or(0.0, |chase| chase.start(self.hero.centre()));
    }
}

impl Rules for Platformer {
    const REVISION: u32 = 1;
    type Level = Level;
    type Input = Input;
    type Event = Event;

    fn start(level: &Level, setup: &Setup, _: &mut Rng) -> Self {
        let mut state = Self {
            hero: Hero::new(&level.map, level.map.start),
            tile_state: TileState::new(level),
            clock: 0,
            stomped: Vec::new(),
            boss: Boss::in_phase(level, 0),
            pursuit: 0.0,
            fruit_count: 0,
            keys: 0,
            secrets_found: 0,
            checkpoint: level.map.start,
            deaths: 0,
            respawn: Timer::default(),
            at_goal: false,
            no_damage: setup.no_damage,
        };
        state.spawn(level);
        state
    }

    fn step(&mut self, level: &Level, inputs: &[Input], _: &mut Rng, events: &mut Vec<Event>) {
        let input = inputs[0];
        if !self.respawn.is_running() {
            self.step_alive(level, input, events);
        } else if self.respawn.tick() {
            self.spawn(level);
            // A key that is still down from the last life is not a new press.
            self.hero.held = input;
            events.push(Happening::Respawned.at(self.hero.centre()));
        }
    }

    fn status(&self, level: &Level) -> RunStatus {
        let lives = level.tuning.lives;
        let life = if lives == 0 {
            1.0
        } else {
            lives.saturating_sub(self.deaths) as f32 / lives as f32
        };
        RunStatus::new(
            self.fruit_count * level.tuning.fruit_score,
            self.hero.centre(),
            life,
        )
    }

    fn name_event<'a>(event: &Event, _: &'a Level) -> NamedEvent<'a> {
        event.named()
    }

    fn bot(skill: Skill, rng: Rng) -> Box<dyn Bot<Self>> {
        bot::new(skill, rng)
    }

    fn star_goals(run: &Run<Self>) -> Vec<StarGoal> {
        stars::goals(run)
    }

    fn has_found_secret(&self) -> bool {
        self.secrets_found > 0
    }

    fn chart(level: &Level) -> Chart {
        let Level { map, things, .. } = level;
        let spikes = map.positions().filter_map(|at| {
            if let Tile::Spikes(pointing) = map.tile(at) {
                Some(spikes_box(at, pointing))
            } else {
                None
            }
        });
        let length: f32 = things.iter().map(|thing| thing.track.length()).sum();
        let spacing = (length / MAX_CHART_DOTS).max(MIN_CHART_DOT_SPACING);
        let mut solid_dots = Vec::new();
        let mut hazard_dots = Vec::new();
        for thing in things {
            let centres = thing.track.dots(spacing);
            let dots = centres.map(|at| Rect::centred(at, Vec2::splat(CHART_DOT_SIZE)));
            if thing.kind.is_solid() {
                solid_dots.extend(dots);
            } else {
                hazard_dots.extend(dots);
            }
        }
        let ground = map
            .positions()
            .filter(|&at| map.tile(at).is_solid() || map.is_ledge(at));
        Chart::Route(MapOutline {
            size: map.bounds().size(),
            ground: ground.map(tile_box).chain(solid_dots).collect(),
            hazards: spikes.chain(hazard_dots).collect(),
            goals: map.goals.iter().map(|&at| tile_box(at).centre()).collect(),
            landmark: level
                .scenery
                .landmarks
                .first()
                .map(|landmark| landmark.foot),
        })
    }
}
