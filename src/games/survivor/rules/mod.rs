//! The survivor's rules: the state, and the order of a tick.

mod attacks;
mod bench;
mod bot;
mod build;
mod casting;
mod crowd;
mod effect;
mod events;
mod growth;
mod hazards;
mod horde;
mod input;
mod level;
mod loot;
mod spawner;
mod spells;
#[cfg(test)]
mod tests;
mod witch;
mod wounds;

pub use attacks::Stance;
pub use build::{Build, Card, Held};
pub use events::Event;
pub use growth::{Growth, Offer};
pub use hazards::HEX_RADIUS;
pub use horde::Enemy;
pub use input::{Choice, Input};
pub use level::{AttackKind, Behaviour, Bonus, Level, Scenery, Sky, Stats, Tint};
pub use loot::{LOOT_RADIUS, Loot};
pub use spells::{FLIGHT_TICKS, Spell};

use crate::engine::math::{Rect, SCREEN, Vec2};
use crate::engine::rng::Rng;
use crate::engine::updater::TICK;
use crate::run::{
    Bot, Chart, NamedEvent, Outcome, Rules, RunStatus, Setup, Skill, Tally, Workload,
};

/// An open sky is seen from further away, to make room for the horde.
pub const OPEN_ZOOM: f32 = 0.8;

#[derive(Clone, Debug, PartialEq)]
pub struct Survivor {
    pub witch: witch::Witch,
    pub build: Build,
    pub growth: growth::Growth,
    /// In no lasting order: each tick sorts them by place.
    pub enemies: Vec<Enemy>,
    pub spells: Vec<Spell>,
    pub hazards: hazards::Hazards,
    pub spoils: loot::Spoils,
    pub kills: u32,
    pub coins: u32,
    score: u32,
    tick: u32,
    /// How many enemies there have been.
    born: u32,
    /// The enemies that have found no room, with whoever is next in front.
    waiting: Vec<spawner::Waiting>,
}

impl Survivor {
    /// What is in sight.
    pub fn view(&self, level: &Level) -> Rect {
        match level.sky {
            Sky::Scrolling => Rect::sized(SCREEN),
            Sky::Open => Rect::centred(self.witch.at, SCREEN / OPEN_ZOOM),
        }
    }

    fn minutes(&self) -> f32 {
        self.tick as f32 * TICK / 60.0
    }

    fn in_sight(&self, level: &Level) -> impl Iterator<Item = (usize, Vec2)> + Clone {
        let (view, living) = (self.view(level), self.enemies.iter().enumerate());
        living
            .filter(move |(_, enemy)| enemy.is_alive() && view.contains(enemy.at))
            .map(|(index, enemy)| (index, enemy.at))
    }
}

impl Rules for Survivor {
    const REVISION: u32 = 1;
    const WORKLOADS: &'static [Workload] = &[bench::HORDE];
    type Level = Level;
    type Input = Input;
    type Event = Event;

    fn start(level: &Level, setup: &Setup, _: &mut Rng) -> Self {
        let build = Build::new(level, &setup.loadout);
        Self {
            witch: witch::Witch::new(level, &build, setup.no_damage),
            growth: growth::Growth::new(level, &build),
            build,
            enemies: Vec::new(),
            spells: Vec::new(),
            hazards: hazards::Hazards::default(),
            spoils: loot::Spoils::default(),
            kills: 0,
            coins: 0,
            score: 0,
            tick: 0,
            born: 0,
            waiting: Vec::new(),
        }
    }

    fn step(&mut self, level: &Level, input: Input, rng: &mut Rng, events: &mut Vec<Event>) {
        if self.growth.offer.is_some() {
            return self.choose(level, input.choice, rng, events);
        }
        self.tick += 1;
        self.witch.fly(level, &self.build, input.heading);
        self.spawn_waiting(level, rng, events);
        self.spawn_waves(level, rng, events);
        self.run_attacks(level, rng, events);
        self.move_enemies(level);
        let crowd = crowd::Crowd::separate(&mut self.enemies);
        self.move_spells(level, &crowd, events);
        self.cast(level, &crowd, rng, events);
        self.suffer(level, &crowd, events);
        self.gather(level, events);
        self.bury(level, rng, events);
        self.offer_next(level, rng, events);
    }

    fn status(&self, level: &Level) -> RunStatus {
        let life = self.witch.health / self.build.most_health(level);
        RunStatus {
            time_stopped: self.growth.offer.is_some(),
            ..RunStatus::new(self.score, self.witch.at, life)
        }
    }

    fn fact<'a>(event: &Event, level: &'a Level) -> NamedEvent<'a> {
        event.fact(level)
    }

    fn bot(skill: Skill, rng: Rng) -> Box<dyn Bot<Self>> {
        bot::new(skill, rng)
    }

    fn chart(_: &Level) -> Chart {
        Chart::Health
    }

    fn reward(&self, level: &Level, outcome: Outcome) -> u32 {
        let coins = self.coins.saturating_add(if outcome == Outcome::Won {
            level.tuning.win_coins
        } else {
            0
        });
        (coins as f32 * (1.0 + self.build.bonus.greed)).round() as u32
    }

    fn tallies(&self, level: &Level) -> Vec<Tally> {
        let tally = |weapon: &build::Held| Tally {
            name: level.weapons.names[weapon.index].clone(),
            amount: weapon.damage_done,
            ticks: weapon.ticks_held,
        };
        self.build
            .weapons
            .iter()
            .chain(&self.build.outgrown)
            .map(tally)
            .collect()
    }
}
