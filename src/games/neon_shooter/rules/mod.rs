//! NeonShooter's rules: the state, the ship, and the order of a tick.

mod bot;
mod bullets;
mod enemies;
mod level;
mod spawner;
#[cfg(test)]
mod tests;

pub use bullets::BULLET_RADIUS;
pub use enemies::Enemy;
pub use level::{Behaviour, Level};

use crate::engine::action::{Action, Actions};
use crate::engine::collision::Circle;
use crate::engine::heading::Heading;
use crate::engine::math::{Rect, Vec2, direction, quantise_direction};
use crate::engine::rng::Rng;
use crate::engine::updater::{Timer, per_tick, ticks};
use crate::level::{EventKind, PLAYER_DIE};
use crate::run::{self, Bot, Chart, Fact, Rules, Setup, Skill, Status};

const SHIP_RADIUS: f32 = 10.0;
const AIM_DIRECTIONS: u32 = 256;

const SPAWN: EventKind = EventKind::counted("spawn", "Face", "an enemy", "enemies");
const UNIT_DIE: EventKind = EventKind::counted("unit_die", "Destroy", "an enemy", "enemies");
const BOMB: EventKind = EventKind::counted("bomb", "Set off", "a bomb", "bombs");
const EXTRA_LIFE: EventKind = EventKind::counted("extra_life", "Earn", "an extra life", "extra lives");
const SHOOT: EventKind = EventKind::cue("shoot");
const HIT: EventKind = EventKind::cue("hit");
const FIZZLE: EventKind = EventKind::cue("fizzle");
const RESPAWN: EventKind = EventKind::cue("respawn");
const EVENTS: &[EventKind] = &[SPAWN, UNIT_DIE, BOMB, EXTRA_LIFE, SHOOT, HIT, FIZZLE, RESPAWN];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    pub heading: Heading,
    /// One of 256 directions. With none, the ship fires the way it faces.
    pub aim: Option<u8>,
    pub fire: bool,
}

impl Input {
    /// Flying one way and firing another. A zero `aim` holds fire.
    pub fn new(heading: Heading, aim: Vec2) -> Self {
        let fire = aim != Vec2::ZERO;
        Self { heading, aim: fire.then(|| quantise_direction(aim, AIM_DIRECTIONS) as u8), fire }
    }
}

impl run::Input for Input {
    fn to_bytes(self) -> [u8; 4] {
        [
            self.heading.byte(),
            self.aim.unwrap_or(0),
            u8::from(self.fire) | u8::from(self.aim.is_some()) << 1,
            0,
        ]
    }

    fn from_bytes([heading, aim, flags, _]: [u8; 4]) -> Self {
        Self {
            heading: Heading::from_byte(heading),
            aim: (flags & 2 != 0).then_some(aim),
            fire: flags & 1 != 0,
        }
    }

    fn holding(actions: Actions) -> Self {
        Self { heading: Heading::toward(actions.movement()), aim: None, fire: actions.has(Action::Fire) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Spawned {
        kind: usize,
        at: Vec2,
    },
    Shot {
        at: Vec2,
        way: Vec2,
    },
    /// A bullet met the wall.
    Fizzled(Vec2),
    Hit {
        kind: usize,
        at: Vec2,
    },
    Killed {
        kind: usize,
        at: Vec2,
        points: u32,
    },
    ExtraLife(Vec2),
    Died(Vec2),
    Respawned(Vec2),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ship {
    pub at: Vec2,
    pub was: Vec2,
    pub facing: Vec2,
    reload: Timer,
}

impl Ship {
    fn new(level: &Level) -> Self {
        Self {
            at: level.arena.centre(),
            was: level.arena.centre(),
            facing: Vec2::X,
            reload: Timer::default(),
        }
    }

    fn bounds(level: &Level) -> Rect {
        level.arena.grown(-SHIP_RADIUS * 1.6, -SHIP_RADIUS * 1.6)
    }

    pub fn hitbox(&self) -> Circle {
        Circle::new(self.at, SHIP_RADIUS)
    }

    fn fly(&mut self, level: &Level, heading: Heading, pull: Vec2) {
        self.was = self.at;
        self.at = Self::bounds(level)
            .nearest_to(self.at + heading.vector() * per_tick(level.tuning.ship_speed) + pull);
        if heading != Heading::STILL {
            self.facing = heading.vector();
        }
        self.reload.tick();
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct NeonShooter {
    pub ship: Ship,
    pub enemies: Vec<Enemy>,
    pub bullets: Vec<bullets::Bullet>,
    pub lives: u32,
    pub score: u32,
    pub multiplier: u32,
    pub multiplier_timer: Timer,
    /// While it runs the arena is empty, and the ship waits in the centre.
    pub respawn: Timer,
    ticks_alive: u32,
    no_damage: bool,
}

impl NeonShooter {
    fn is_touched(&self, level: &Level) -> bool {
        self.enemies
            .iter()
            .any(|enemy| !enemy.warm_up.is_running() && enemy.hitbox(level).overlaps(self.ship.hitbox()))
    }

    fn lose_a_life(&mut self, level: &Level, events: &mut Vec<Event>) {
        events.push(Event::Died(self.ship.at));
        self.enemies.clear();
        self.bullets.clear();
        self.ship = Ship::new(level);
        self.lives -= 1;
        (self.multiplier, self.multiplier_timer, self.ticks_alive) = (1, Timer::default(), 0);
        self.respawn = Timer::new(ticks(level.tuning.respawn_time));
    }
}

impl Rules for NeonShooter {
    const REVISION: u32 = 1;
    type Level = Level;
    type Input = Input;
    type Event = Event;

    fn start(level: &Level, setup: &Setup, _: &mut Rng) -> Self {
        Self {
            ship: Ship::new(level),
            enemies: Vec::new(),
            bullets: Vec::new(),
            lives: level.tuning.lives,
            score: 0,
            multiplier: 1,
            multiplier_timer: Timer::default(),
            respawn: Timer::default(),
            ticks_alive: 0,
            no_damage: setup.no_damage,
        }
    }

    fn step(&mut self, level: &Level, input: Input, rng: &mut Rng, events: &mut Vec<Event>) {
        if self.respawn.is_running() {
            return events.extend(self.respawn.tick().then_some(Event::Respawned(self.ship.at)));
        }
        if self.multiplier_timer.tick() {
            self.multiplier = 1;
        }
        let wells = self.wells(level);
        self.ship.fly(level, input.heading, enemies::pull(level, &wells, self.ship.at));
        self.move_enemies(level, &wells, rng);
        self.move_bullets(level, &wells, events);
        // Firing comes after bullets move, so each is on screen for a frame before it can hit.
        if input.fire {
            let aim = input.aim.map_or(self.ship.facing, |aim| direction(aim.into(), AIM_DIRECTIONS));
            self.fire(level, aim, rng, events);
        }
        if self.is_touched(level) && !self.no_damage {
            self.lose_a_life(level, events);
        } else {
            self.spawn(level, rng, events);
        }
    }

    fn status(&self, level: &Level) -> Status {
        Status::new(self.score, self.ship.at, (self.lives as f32 / level.tuning.lives as f32).min(1.0))
    }

    fn fact<'a>(event: &Event, level: &'a Level) -> Fact<'a> {
        let enemy = |event, kind: usize, at| Fact::about(event, &level.enemies[kind].name, at);
        match *event {
            Event::Spawned { kind, at } => enemy(SPAWN, kind, at),
            Event::Shot { at, .. } => Fact::of_player(SHOOT, at),
            Event::Fizzled(at) => Fact::about(FIZZLE, "bullet", at),
            Event::Hit { kind, at } => enemy(HIT, kind, at),
            Event::Killed { kind, at, .. } => enemy(UNIT_DIE, kind, at),
            Event::ExtraLife(at) => Fact::of_player(EXTRA_LIFE, at),
            Event::Died(at) => Fact::of_player(PLAYER_DIE, at),
            Event::Respawned(at) => Fact::of_player(RESPAWN, at),
        }
    }

    fn bot(skill: Skill, rng: Rng) -> Box<dyn Bot<Self>> {
        bot::new(skill, rng)
    }

    fn chart(_: &Level) -> Chart {
        Chart::Health
    }
}
