//! The survivor's rules: the state, and the order of a tick.

mod bot;
mod growth;
mod horde;
mod level;
pub mod shots;
#[cfg(test)]
mod tests;
mod witch;

pub use growth::{Offer, Upgrade};
pub use horde::Enemy;
pub use level::{Level, Look};

use crate::engine::action::Actions;
use crate::engine::collision::Circle;
use crate::engine::heading::Heading;
use crate::engine::math::Vec2;
use crate::engine::rng::Rng;
use crate::engine::updater::{Timer, per_tick};
use crate::level::{EventKind, PLAYER_DIE};
use crate::run::{self, Bot, Chart, Fact, Rules, Setup, Skill, Status};

pub const POTION_RADIUS: f32 = 24.0;

const SPAWN: EventKind = EventKind::counted("spawn", "Face", "an enemy", "enemies");
const UNIT_DIE: EventKind = EventKind::counted("unit_die", "Defeat", "an enemy", "enemies");
const GAIN_EXP: EventKind = EventKind::counted("gain_exp", "Gain", "experience", "experience");
const LEVEL_UP: EventKind = EventKind::counted("level_up", "Gain", "a level", "levels");
const UPGRADE_PICKED: EventKind = EventKind::counted("upgrade_picked", "Pick", "an upgrade", "upgrades");
const COLLECT: EventKind = EventKind::counted("collect", "Collect", "a potion", "potions");
const HURT: EventKind = EventKind::counted("hurt", "Take", "a hit", "hits");
const BLOCK: EventKind = EventKind::cue("block");
const SHOOT: EventKind = EventKind::cue("shoot");
const HIT: EventKind = EventKind::cue("hit");
const ENEMY_SHOOT: EventKind = EventKind::cue("enemy_shoot");
const EVENTS: &[EventKind] =
    &[SPAWN, UNIT_DIE, GAIN_EXP, LEVEL_UP, UPGRADE_PICKED, COLLECT, HURT, BLOCK, SHOOT, HIT, ENEMY_SHOOT];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    pub heading: Heading,
    /// The card to take, counting from 0.
    pub pick: Option<u8>,
}

impl run::Input for Input {
    fn to_bytes(self) -> [u8; 4] {
        [self.heading.byte(), self.pick.map_or(0, |card| card + 1), 0, 0]
    }

    fn from_bytes(bytes: [u8; 4]) -> Self {
        Self { heading: Heading::from_byte(bytes[0]), pick: (bytes[1] % 4).checked_sub(1) }
    }

    fn holding(actions: Actions) -> Self {
        Self { heading: Heading::toward(actions.movement()), pick: Some(0) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Spawned { kind: usize, at: Vec2 },
    Shot(Vec2),
    Hit { kind: usize, at: Vec2, damage: f32 },
    Killed { kind: usize, at: Vec2 },
    GainedExp(u32),
    LevelledUp,
    Picked(Upgrade),
    Drank(Vec2),
    EnemyShot { kind: usize, at: Vec2 },
    Blocked(Vec2),
    Hurt { at: Vec2, damage: f32 },
    Died(Vec2),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Survivor {
    pub witch: witch::Witch,
    pub growth: growth::Growth,
    pub enemies: Vec<Enemy>,
    pub bullets: Vec<shots::Shot>,
    pub hexes: Vec<shots::Shot>,
    pub potions: Vec<Vec2>,
    pub kills: u32,
    score: u32,
    tick: u32,
    reload: Timer,
}

impl Survivor {
    fn move_potions(&mut self, level: &Level, events: &mut Vec<Event>) {
        self.potions.retain_mut(|at| {
            at.x -= per_tick(level.tuning.scroll_speed);
            let reached = self.witch.hitbox().overlaps(Circle::new(*at, POTION_RADIUS));
            if reached {
                self.witch.drink_potion(level);
                events.push(Event::Drank(*at));
            }
            !reached && at.x > -POTION_RADIUS
        });
    }

    fn touch_enemies(&mut self, level: &Level, events: &mut Vec<Event>) {
        let touching = self.enemies.iter().filter(|enemy| enemy.hitbox(level).overlaps(self.witch.hitbox()));
        let damage = touching.map(|enemy| level.enemies[enemy.kind].damage).fold(0.0, f32::max);
        self.witch.hurt(level, damage, events);
    }
}

impl Rules for Survivor {
    const REVISION: u32 = 1;
    type Level = Level;
    type Input = Input;
    type Event = Event;

    fn start(level: &Level, setup: &Setup, _: &mut Rng) -> Self {
        Self {
            witch: witch::Witch::new(level, setup.no_damage),
            growth: growth::Growth::new(),
            enemies: Vec::new(),
            bullets: Vec::new(),
            hexes: Vec::new(),
            potions: Vec::new(),
            kills: 0,
            score: 0,
            tick: 0,
            reload: Timer::default(),
        }
    }

    fn step(&mut self, level: &Level, input: Input, rng: &mut Rng, events: &mut Vec<Event>) {
        if self.growth.offer.is_some() {
            if let Some(upgrade) = self.growth.choose(input.pick, rng) {
                self.witch.shield_charges += u32::from(upgrade == Upgrade::ArcaneShield);
                events.push(Event::Picked(upgrade));
            }
            return;
        }
        self.tick += 1;
        self.witch.fly(level, &self.growth, input.heading);
        self.spawn_waves(level, rng, events);
        self.move_enemies(level, events);
        let grid = self.separate_enemies(level);
        self.move_bullets(level, &grid, rng, events);
        self.fire(level, events);
        self.move_potions(level, events);
        self.move_hexes(level, events);
        self.touch_enemies(level, events);
        self.growth.offer_next(rng);
    }

    fn status(&self, level: &Level) -> Status {
        let life = self.witch.health / level.tuning.health;
        Status { time_stopped: self.growth.offer.is_some(), ..Status::new(self.score, self.witch.at, life) }
    }

    fn fact<'a>(event: &Event, level: &'a Level) -> Fact<'a> {
        let enemy = |event, kind: usize, at| Fact::about(event, &level.enemies[kind].name, at);
        match *event {
            Event::Spawned { kind, at } => enemy(SPAWN, kind, at),
            Event::Shot(at) => Fact::of_player(SHOOT, at),
            Event::Hit { kind, at, damage } => enemy(HIT, kind, at).amount(damage as u32),
            Event::Killed { kind, at } => enemy(UNIT_DIE, kind, at),
            Event::GainedExp(exp) => Fact::new(GAIN_EXP).amount(exp),
            Event::LevelledUp => Fact::new(LEVEL_UP),
            Event::Picked(upgrade) => Fact { name: Some(upgrade.name()), ..Fact::new(UPGRADE_PICKED) },
            Event::Drank(at) => Fact::about(COLLECT, "potion", at),
            Event::EnemyShot { kind, at } => enemy(ENEMY_SHOOT, kind, at),
            Event::Blocked(at) => Fact::of_player(BLOCK, at),
            Event::Hurt { at, .. } => Fact::of_player(HURT, at),
            Event::Died(at) => Fact::of_player(PLAYER_DIE, at),
        }
    }

    fn bot(skill: Skill, rng: Rng) -> Box<dyn Bot<Self>> {
        bot::new(skill, rng)
    }

    fn chart(_: &Level) -> Chart {
        Chart::Health
    }
}
