//! What a kill is worth: points, the multiplier, lives, bombs and pickups.

use super::bullets::MAX_GUN_UPGRADES;
use super::{Behaviour, Event, Level, NeonShooter};
use crate::engine::math::Vec2;
use crate::engine::updater::{Timer, ticks};

const MAGNET_DISTANCE: f32 = 110.0;
const MAGNET_SPEED: f32 = 11.0;
const TOUCH_DISTANCE: f32 = 24.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PickupKind {
    /// Raises the multiplier.
    Geom,
    Upgrade,
}

impl PickupKind {
    fn lifetime_ticks(self) -> u32 {
        match self {
            Self::Geom => ticks(5.5),
            Self::Upgrade => ticks(12.0),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pickup {
    pub kind: PickupKind,
    pub at: Vec2,
    /// The position on the previous tick.
    pub was: Vec2,
    pub life: Timer,
}

impl Pickup {
    fn new(kind: PickupKind, at: Vec2) -> Self {
        Self {
            kind,
            at,
            was: at,
            life: Timer::new(kind.lifetime_ticks()),
        }
    }
}

/// How many extra lives or bombs a score has earned, if the first comes at `every`.
fn extras_by(score: u32, every: u32, growth: u32) -> u32 {
    let multiples = score.checked_div(every).unwrap_or(0);
    if growth == 1 || multiples == 0 {
        multiples
    } else {
        multiples.ilog(growth) + 1
    }
}

impl NeonShooter {
    /// Any points go to the ship in `seat`.
    pub(super) fn damage_enemy(
        &mut self,
        level: &Level,
        seat: usize,
        index: usize,
        damage: u32,
        events: &mut Vec<Event>,
    ) {
        let enemy = self.enemies[index];
        let kind = enemy.kind;
        let at = enemy.at;
        let tuning = &level.tuning;
        if enemy.health == 0 {
            return;
        }
        self.enemies[index].health = enemy.health.saturating_sub(damage);
        if enemy.health > damage {
            events.push(Event::Hit { kind, at });
            return;
        }
        let multiplier = self.team_of(seat).multiplier;
        let points = level.enemies[kind].score.saturating_mul(multiplier);
        events.push(Event::Killed { kind, at, points });
        self.add_score(level, seat, points, events);
        let team = self.team_of_mut(seat);
        team.kills += 1;

        if team.kills.is_multiple_of(tuning.upgrade_every) && team.gun < MAX_GUN_UPGRADES {
            self.pickups.push(Pickup::new(PickupKind::Upgrade, at));
        }
        if tuning.geoms {
            self.pickups.push(Pickup::new(PickupKind::Geom, at));
        } else {
            self.team_of_mut(seat).raise_multiplier(level);
        }
        if !matches!(
            enemy.behaviour(level),
            Behaviour::BlackHole | Behaviour::Boss
        ) {
            self.spawn_children(level, &enemy, events);
        }
    }

    /// Kills an enemy with no points, pickup or children.
    pub(super) fn destroy_enemy(&mut self, index: usize, events: &mut Vec<Event>) {
        let enemy = &mut self.enemies[index];
        enemy.health = 0;
        events.push(Event::Killed {
            kind: enemy.kind,
            at: enemy.at,
            points: 0,
        });
    }

    fn add_score(&mut self, level: &Level, seat: usize, points: u32, events: &mut Vec<Event>) {
        let ship = &mut self.ships[seat];
        ship.score = ship.score.saturating_add(points);
        let team = &mut self.teams[ship.team];
        let before = team.score;
        let after = team.score.saturating_add(points);
        let growth = level.tuning.extra_growth;
        let earned =
            |every: u32| extras_by(after, every, growth) - extras_by(before, every, growth);
        let extra_bombs = earned(level.tuning.extra_bomb_every);
        let extra_lives = earned(level.tuning.extra_life_every);
        team.score = after;
        team.bombs = team.bombs.saturating_add(extra_bombs);
        if extra_lives > 0
            && let Some(lives) = &mut team.lives
        {
            *lives = lives.saturating_add(extra_lives);
            events.push(Event::ExtraLife(ship.at));
        }
    }

    pub(super) fn update_pickups(&mut self, level: &Level, events: &mut Vec<Event>) {
        let mut pickups = std::mem::take(&mut self.pickups);
        // Gates can kill hundreds a tick, and every snapshot of the run keeps what they leave.
        if level.tuning.most_pickups > 0 {
            let excess = pickups
                .len()
                .saturating_sub(level.tuning.most_pickups as usize);
            pickups.drain(..excess);
        }
        pickups.retain_mut(|pickup| {
            let seat = self.nearest_seat(pickup.at);
            let to_ship = self.ships[seat].at - pickup.at;
            pickup.was = pickup.at;
            if to_ship.length() < MAGNET_DISTANCE {
                pickup.at += to_ship.clamp_length_max(MAGNET_SPEED);
            }
            if to_ship.length() >= TOUCH_DISTANCE {
                let has_expired = pickup.life.tick();
                return !has_expired;
            }
            let team = self.team_of_mut(seat);
            match pickup.kind {
                PickupKind::Geom => team.raise_multiplier(level),
                PickupKind::Upgrade => team.gun = (team.gun + 1).min(MAX_GUN_UPGRADES),
            }
            events.push(Event::Collected(pickup.kind, pickup.at));
            false
        });
        self.pickups = pickups;
    }
}
