//! The platformer's rules: the state, the order of a tick, and what the hero touches.

mod bot;
mod distances;
mod hero;
mod level;
pub mod map;
#[cfg(test)]
mod tests;

pub use hero::{Hero, Stance};
pub use level::Level;

use crate::engine::action::{Action, Actions};
use crate::engine::collision::{Circle, boxes_overlap, tiles_under};
use crate::engine::math::{IVec2, Vec2};
use crate::engine::rng::Rng;
use crate::engine::updater::Timer;
use crate::level::{EventKind, PLAYER_DIE};
use crate::run::{self, Bot, Chart, Fact, Rules, Setup, Sketch, Skill, Status};
use map::{TILE, Tile, spikes_box, tile_box};

pub const FRUIT_RADIUS: f32 = 14.0;

const JUMP: EventKind = EventKind::counted("jump", "Make", "a jump", "jumps");
const COLLECT: EventKind = EventKind::counted("collect", "Collect", "a fruit", "fruit");
const CHECKPOINT: EventKind = EventKind::counted("checkpoint", "Reach", "a checkpoint", "checkpoints");
const REACH_GOAL: EventKind = EventKind::counted("reach_goal", "Reach", "the goal", "goals");
const UNIT_DIE: EventKind = EventKind::counted("unit_die", "Defeat", "an enemy", "enemies");
const LAND: EventKind = EventKind::cue("land");
const RESPAWN: EventKind = EventKind::cue("respawn");
const EVENTS: &[EventKind] = &[JUMP, COLLECT, CHECKPOINT, REACH_GOAL, UNIT_DIE, LAND, RESPAWN];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    pub left: bool,
    pub right: bool,
    /// Climbs a ladder, and jumps where there is none.
    pub up: bool,
    /// Climbs down, and drops through one-way platforms.
    pub down: bool,
    pub jump: bool,
}

impl run::Input for Input {
    fn to_bytes(self) -> [u8; 4] {
        let pair = |low: bool, high: bool| u8::from(low) | u8::from(high) << 1;
        [pair(self.left, self.right), pair(self.up, self.down), self.jump.into(), 0]
    }

    fn from_bytes([x, y, buttons, _]: [u8; 4]) -> Self {
        Self { left: x & 1 != 0, right: x & 2 != 0, up: y & 1 != 0, down: y & 2 != 0, jump: buttons & 1 != 0 }
    }

    fn holding(actions: Actions) -> Self {
        let [left, right, up, down, jump] =
            [Action::Left, Action::Right, Action::Up, Action::Down, Action::Jump]
                .map(|action| actions.has(action));
        Self { left, right, up, down, jump }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Jumped(Vec2),
    /// `speed` is in pixels a tick.
    Landed {
        at: Vec2,
        speed: f32,
    },
    Collected {
        index: usize,
        at: Vec2,
    },
    Checkpoint(Vec2),
    ReachedGoal(Vec2),
    Died(Vec2),
    Respawned(Vec2),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Platformer {
    pub hero: Hero,
    /// A bit for each fruit that has been taken.
    taken: Vec<u64>,
    /// The tile that the hero comes back to.
    pub checkpoint: IVec2,
    pub deaths: u32,
    /// While it runs, the hero is dead.
    pub respawn: Timer,
    at_goal: bool,
    no_damage: bool,
}

impl Platformer {
    pub fn has_taken(&self, fruit: usize) -> bool {
        self.taken[fruit / 64] & 1 << (fruit % 64) != 0
    }

    pub fn fruit_count(&self) -> u32 {
        self.taken.iter().map(|bits| bits.count_ones()).sum()
    }

    fn touch_tiles(&mut self, level: &Level, events: &mut Vec<Event>) {
        let (body, map) = (self.hero.hitbox(), &level.map);
        let (mut spiked, was_at_goal) = (false, std::mem::take(&mut self.at_goal));
        for at in tiles_under(body, TILE) {
            let centre = tile_box(at).centre();
            match map.tile(at) {
                Tile::Spikes => spiked |= boxes_overlap(body, spikes_box(at)),
                Tile::Fruit(index) => {
                    let index = usize::from(index);
                    if !self.has_taken(index) && Circle::new(centre, FRUIT_RADIUS).overlaps_box(body) {
                        self.taken[index / 64] |= 1 << (index % 64);
                        events.push(Event::Collected { index, at: centre });
                    }
                }
                _ => {}
            }
            // Flags are drawn two tiles tall, so they can be touched from the tile above too.
            for flag in [at, at + IVec2::Y] {
                self.at_goal |= map.tile(flag) == Tile::Goal;
                if map.tile(flag) == Tile::Checkpoint && self.checkpoint != flag {
                    self.checkpoint = flag;
                    events.push(Event::Checkpoint(tile_box(flag).centre()));
                }
            }
        }
        if self.at_goal && !was_at_goal {
            events.push(Event::ReachedGoal(self.hero.centre()));
        }
        if spiked && !self.no_damage || body.min.y > map.bounds().max.y {
            self.deaths += u32::from(!self.no_damage);
            self.respawn = Timer::new(level.respawn_ticks);
            self.hero.was = self.hero.centre();
            events.extend((!self.no_damage).then_some(Event::Died(self.hero.centre())));
        }
    }
}

impl Rules for Platformer {
    const REVISION: u32 = 1;
    type Level = Level;
    type Input = Input;
    type Event = Event;

    fn start(level: &Level, setup: &Setup, _: &mut Rng) -> Self {
        Self {
            hero: Hero::new(&level.map, level.map.start),
            taken: vec![0; level.map.fruit.len().div_ceil(64)],
            checkpoint: level.map.start,
            deaths: 0,
            respawn: Timer::default(),
            at_goal: false,
            no_damage: setup.no_damage,
        }
    }

    fn step(&mut self, level: &Level, input: Input, _: &mut Rng, events: &mut Vec<Event>) {
        if !self.respawn.is_running() {
            self.hero.step(level, input, events);
            self.touch_tiles(level, events);
        } else if self.respawn.tick() {
            self.hero = Hero::new(&level.map, self.checkpoint);
            events.push(Event::Respawned(self.hero.centre()));
        }
    }

    fn status(&self, level: &Level) -> Status {
        let life = level.lives.map_or(1.0, |lives| lives.saturating_sub(self.deaths) as f32 / lives as f32);
        Status::new(self.fruit_count() * level.fruit_score, self.hero.centre(), life)
    }

    fn fact<'a>(event: &Event, _: &'a Level) -> Fact<'a> {
        match *event {
            Event::Jumped(at) => Fact::of_player(JUMP, at),
            Event::Landed { at, .. } => Fact::of_player(LAND, at),
            Event::Collected { at, .. } => Fact::about(COLLECT, "fruit", at),
            Event::Checkpoint(at) => Fact::of_player(CHECKPOINT, at),
            Event::ReachedGoal(at) => Fact::of_player(REACH_GOAL, at),
            Event::Died(at) => Fact::of_player(PLAYER_DIE, at),
            Event::Respawned(at) => Fact::of_player(RESPAWN, at),
        }
    }

    fn bot(skill: Skill, rng: Rng) -> Box<dyn Bot<Self>> {
        bot::new(skill, rng)
    }

    fn chart(Level { map, .. }: &Level) -> Chart {
        let all = |kinds: &'static [Tile]| map.places().filter(|&at| kinds.contains(&map.tile(at)));
        Chart::Route(Sketch {
            size: map.bounds().size(),
            ground: all(&[Tile::Solid, Tile::OneWay]).map(tile_box).collect(),
            hazards: all(&[Tile::Spikes]).map(spikes_box).collect(),
            goals: map.goals.iter().map(|&at| tile_box(at).centre()).collect(),
        })
    }
}
