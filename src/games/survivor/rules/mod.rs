//! The survivor's rules: the state, and the order of a tick.

mod attacks;
mod bench;
mod bot;
mod build;
mod coven;
mod crowd;
mod damage;
mod effective_stats;
mod elites;
mod enemy;
mod events;
mod hazards;
mod input;
mod land_hazard;
mod level;
mod loot;
mod offers;
mod powers;
mod progression;
mod sites;
mod spawner;
mod spells;
mod stars;
mod terrain;
#[cfg(test)]
mod tests;
mod weapons;
mod witch;
mod witch_rules;

pub use attacks::Stance;
pub use build::{Build, Card, HeldWeapon, Slot};
pub use coven::{REVIVE_RADIUS, nearest_seat};
pub use elites::CHILL_RADIUS;
pub use enemy::Enemy;
pub use events::Event;
pub use hazards::SHOT_RADIUS;
pub use input::{Choice, Input};
pub use land_hazard::{VORTEX_CORE_RADIUS, VORTEX_REACH};
pub use level::{
    AttackKind, Behaviour, Bonus, CURSE, EliteTrait, Hazard, Level, Power, Scenery, Sky, Stats,
    Tint, WitchRule,
};
pub use loot::{LOOT_RADIUS, Loot};
pub use offers::Offer;
pub use progression::Progression;
pub use sites::{SITE_RADIUS, Site, SiteKind, VISIT_TICKS};
pub use spells::{FLIGHT_TICKS, Spell};
pub use terrain::mires_in;
pub use witch::Witch;
pub use witch_rules::DRINKING_RADIUS;

use crate::engine::math::{Rect, SCREEN, Vec2};
use crate::engine::rng::Rng;
use crate::engine::updater::{TICK, TICKS_PER_SECOND};
use crate::run::{
    Bot, Chart, DamageDealt, NamedEvent, Outcome, Rules, Run, RunStatus, SeatStatus, Setup, Skill,
    StarGoal, Teamplay, Workload,
};

/// An open sky is seen from further away, to make room for the horde.
pub const OPEN_ZOOM: f32 = 0.8;
/// How much of a land's wall the camera shows.
const WALL_IN_VIEW: f32 = 60.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Survivor {
    /// One for each seat.
    pub witches: Vec<Witch>,
    team_focus: Vec2,
    /// What the screen followed on the previous tick.
    pub previous_focus: Vec2,
    pub progression: progression::Progression,
    /// The enemies. Their indices do not last: each tick sorts them by position.
    pub enemies: Vec<Enemy>,
    pub spells: Vec<Spell>,
    /// The shards that spells throw off, until the tick's spells have all moved.
    new_spells: Vec<Spell>,
    pub hazards: hazards::Hazards,
    pub land_hazard: land_hazard::LandHazard,
    pub sites: Vec<Site>,
    /// The chosen curse, with 0 for none, and all that it comes to.
    pub tier: usize,
    curse: level::CurseEffect,
    pub pickups: loot::Pickups,
    pub kills: u32,
    pub coins: u32,
    score: u32,
    tick: u32,
    /// How many enemies there have been.
    spawn_count: u32,
    /// The fraction of an enemy that a team's larger waves have carried over.
    horde_remainder: f32,
    /// Enemies waiting for room in the sky, next to spawn first.
    waiting: Vec<spawner::Waiting>,
}

/// The middle of the screen in an open sky. It follows the focus, and stops short at a wall.
pub fn camera(level: &Level, focus: Vec2) -> Vec2 {
    let land = &level.land;
    if land.width == 0.0 && land.height == 0.0 {
        return focus;
    }
    let shown = land.area().grown(WALL_IN_VIEW, WALL_IN_VIEW);
    let margin = (SCREEN / OPEN_ZOOM).min(shown.size()) / 2.0;
    shown.grown(-margin.x, -margin.y).nearest_to(focus)
}

impl Survivor {
    /// What the land, the elites and her own rule multiply her speed by.
    fn speed_scale(&self, level: &Level, witch: &Witch) -> f32 {
        self.footing(level, witch) * witch.chill() * witch.momentum(level)
    }

    fn fly_witches(&mut self, level: &Level, inputs: &[Input]) {
        let tether = coven::tether(level, self.witches.len(), self.focus());
        for (seat, input) in inputs.iter().enumerate() {
            if !self.witches[seat].is_flying() {
                self.witches[seat].move_by(level, Vec2::ZERO, tether);
                continue;
            }
            self.witches[seat].follow_rule(level, input.heading);
            let witch = &self.witches[seat];
            let velocity = witch::velocity(level, &witch.build, input.heading);
            let motion = velocity * self.speed_scale(level, witch) + self.drift(level, witch);
            self.witches[seat].move_by(level, motion, tether);
            self.witches[seat].fly(level, input.heading);
        }
        self.follow_team();
    }

    pub fn weapon(&self, slot: Slot) -> &HeldWeapon {
        &self.witches[slot.seat].build.weapons[slot.index]
    }

    /// The witch who holds the weapon in `slot`.
    fn caster(&self, slot: Slot) -> &Witch {
        &self.witches[slot.seat]
    }

    /// The part of the sky that is on the screen.
    pub fn visible_area(&self, level: &Level) -> Rect {
        match level.sky {
            Sky::Scrolling => Rect::sized(SCREEN),
            Sky::Open => Rect::centred(camera(level, self.focus()), SCREEN / OPEN_ZOOM),
        }
    }

    fn minutes(&self) -> f32 {
        self.tick as f32 * TICK / 60.0
    }

    /// The index and position of each living enemy on the screen.
    fn visible_enemies(&self, level: &Level) -> impl Iterator<Item = (usize, Vec2)> + Clone {
        let view = self.visible_area(level);
        self.enemies
            .iter()
            .enumerate()
            .filter(move |(_, enemy)| enemy.is_alive() && view.contains(enemy.at))
            .map(|(index, enemy)| (index, enemy.at))
    }
}

impl Rules for Survivor {
    const REVISION: u32 = 1;
    const WORKLOADS: &'static [Workload] = &[bench::HORDE];
    const TEAMPLAY: Teamplay = Teamplay::Shared { has_duel: false };
    type Level = Level;
    type Input = Input;
    type Event = Event;

    fn start(level: &Level, setup: &Setup, _: &mut Rng) -> Self {
        let new_witch = |seat| Witch::new(level, setup, seat);
        let witches: Vec<Witch> = (0..setup.players).map(new_witch).collect();
        let focus = witches[0].at.lerp(witches[setup.players - 1].at, 0.5);
        let chosen_tier = setup.loadout.get(CURSE).copied().unwrap_or(0);
        let curses = &level.curses[..level.curses.len().min(chosen_tier as usize)];
        Self {
            progression: progression::Progression::new(level, &witches[0].build, setup.players),
            witches,
            team_focus: focus,
            previous_focus: focus,
            enemies: Vec::new(),
            spells: Vec::new(),
            new_spells: Vec::new(),
            hazards: hazards::Hazards::default(),
            land_hazard: land_hazard::LandHazard::new(),
            sites: Vec::new(),
            tier: curses.len(),
            curse: curses.last().map(|curse| curse.total).unwrap_or_default(),
            pickups: loot::Pickups::default(),
            kills: 0,
            coins: 0,
            score: 0,
            tick: 0,
            spawn_count: 0,
            horde_remainder: 0.0,
            waiting: Vec::new(),
        }
    }

    fn step(&mut self, level: &Level, inputs: &[Input], rng: &mut Rng, events: &mut Vec<Event>) {
        if let Some(seat) = self.active_seat() {
            self.step_offer(level, inputs[seat].choice, rng, events);
            return;
        }
        self.tick += 1;
        self.fly_witches(level, inputs);
        self.update_land_hazard(level, rng, events);
        self.update_sites(level, rng, events);
        self.spawn_waiting(level, rng, events);
        self.spawn_waves(level, rng, events);
        self.run_attacks(level, rng, events);
        self.move_enemies(level);
        let crowd = crowd::Crowd::separate(&mut self.enemies, level.tuning.crowd_by_size);
        self.run_traits(level, &crowd, events);
        self.move_spells(level, &crowd, events);
        for seat in self.flying_seats() {
            self.fire_weapons(level, seat, &crowd, rng, events);
        }
        self.damage_witches(level, &crowd, events);
        self.revive_fallen(level, events);
        self.collect_pickups(level, events);
        self.remove_dead(level, rng, events);
        self.offer_next(level, rng, events);
    }

    fn status(&self, level: &Level) -> RunStatus {
        let lives = self.witches.iter().map(|witch| witch.life(level));
        let life = lives.sum::<f32>() / self.witches.len() as f32;
        RunStatus {
            time_stopped: self.progression.offer.is_some(),
            ..RunStatus::new(self.score, self.witches[0].at, life)
        }
    }

    fn seat_status(&self, seat: usize) -> SeatStatus {
        let witch = &self.witches[seat];
        SeatStatus {
            score: witch.kills,
            at: Some(witch.at),
            is_out: !witch.is_flying(),
            ..SeatStatus::default()
        }
    }

    fn active_seat(&self) -> Option<usize> {
        Some(self.progression.offer.as_ref()?.seat)
    }

    fn name_event<'a>(event: &Event, level: &'a Level) -> NamedEvent<'a> {
        event.named(level)
    }

    fn step_nanoseconds(&self) -> u32 {
        5000 + 150 * (self.enemies.len() + self.spells.len()) as u32
    }

    fn bot(skill: Skill, rng: Rng) -> Box<dyn Bot<Self>> {
        bot::new(skill, rng)
    }

    fn star_goals(run: &Run<Self>) -> Vec<StarGoal> {
        stars::goals(run)
    }

    fn chart(_: &Level) -> Chart {
        Chart::Health
    }

    fn reward(&self, level: &Level, outcome: Outcome) -> u32 {
        let seconds = u64::from(self.tick / TICKS_PER_SECOND);
        let for_time = seconds * u64::from(level.tuning.coins_per_minute) / 60;
        let mut coins = self.coins.saturating_add(for_time as u32);
        if outcome == Outcome::Won {
            coins = coins.saturating_add(level.tuning.win_coins);
        }
        let greeds = self.witches.iter().map(|witch| witch.build.bonus.greed);
        let greed = greeds.fold(f32::MIN, f32::max);
        (coins as f32 * (1.0 + greed) * (1.0 + self.curse.pay)).round() as u32
    }

    fn damage_dealt(&self, level: &Level) -> Vec<DamageDealt> {
        let dealt_by = |weapon: &build::HeldWeapon| DamageDealt {
            source: level.weapons.names[weapon.index].clone(),
            amount: weapon.damage_done,
            ticks: weapon.ticks_held,
        };
        let builds = self.witches.iter().map(|witch| &witch.build);
        builds
            .flat_map(|build| build.weapons.iter().chain(&build.retired_weapons))
            .map(dealt_by)
            .collect()
    }
}
