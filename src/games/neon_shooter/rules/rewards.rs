//! What a kill is worth: points, the multiplier, lives, bombs and pickups.

use super::bullets::TOP_GUN;
use super::{Behaviour, Event, Level, NeonShooter};
use crate::engine::math::Vec2;
use crate::engine::updater::{Timer, ticks};

const MAGNET_DISTANCE: f32 = 110.0;
const MAGNET_SPEED: f32 = 11.0;
const TOUCH_DISTANCE: f32 = 24.0;
/// How long a geom and an upgrade last.
const LIFE_TICKS: [u32; 2] = [330, 720];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prize {
    /// Raises the multiplier.
    Geom,
    Upgrade,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pickup {
    pub prize: Prize,
    pub at: Vec2,
    pub was: Vec2,
    pub life: Timer,
}

impl NeonShooter {
    pub(super) fn wound(
        &mut self,
        level: &Level,
        index: usize,
        damage: u32,
        events: &mut Vec<Event>,
    ) {
        let enemy = self.enemies[index];
        let (kind, at, tuning) = (enemy.kind, enemy.at, &level.tuning);
        self.enemies[index].health = enemy.health.saturating_sub(damage);
        if enemy.health > damage {
            return events.push(Event::Hit { kind, at });
        } else if enemy.health == 0 {
            return;
        }
        let points = level.enemies[kind].score * self.multiplier;
        events.push(Event::Killed { kind, at, points });
        self.add_score(level, points, events);
        self.kills += 1;
        let mut drop = |prize| {
            self.pickups.push(Pickup {
                prize,
                at,
                was: at,
                life: Timer::new(LIFE_TICKS[prize as usize]),
            })
        };
        if self.kills.is_multiple_of(tuning.upgrade_every) && self.gun < TOP_GUN {
            drop(Prize::Upgrade);
        }
        if tuning.geoms {
            drop(Prize::Geom);
        } else {
            self.raise_multiplier(level);
        }
        if !matches!(
            enemy.behaviour(level),
            Behaviour::BlackHole | Behaviour::Boss
        ) {
            self.spawn_children(level, &enemy, events);
        }
    }

    /// A death that earns nothing and leaves nothing.
    pub(super) fn wipe_out(&mut self, index: usize, events: &mut Vec<Event>) {
        let enemy = &mut self.enemies[index];
        enemy.health = 0;
        events.push(Event::Killed {
            kind: enemy.kind,
            at: enemy.at,
            points: 0,
        });
    }

    fn add_score(&mut self, level: &Level, points: u32, events: &mut Vec<Event>) {
        let (before, after) = (self.score, self.score.saturating_add(points));
        let earned = |every: u32| {
            after.checked_div(every).unwrap_or(0) - before.checked_div(every).unwrap_or(0)
        };
        (self.score, self.bombs) = (
            after,
            self.bombs
                .saturating_add(earned(level.tuning.extra_bomb_every)),
        );
        if let (Some(lives), more @ 1..) = (&mut self.lives, earned(level.tuning.extra_life_every))
        {
            *lives = lives.saturating_add(more);
            events.push(Event::ExtraLife(self.ship.at));
        }
    }

    fn raise_multiplier(&mut self, level: &Level) {
        self.multiplier = (self.multiplier + 1).min(level.tuning.top_multiplier);
        self.multiplier_timer = Timer::new(ticks(level.tuning.multiplier_time));
    }

    pub(super) fn lapse_multiplier(&mut self, level: &Level) {
        if self.multiplier_timer.tick() {
            self.multiplier = if level.tuning.geoms {
                self.multiplier.div_ceil(2)
            } else {
                1
            };
            self.multiplier_timer = Timer::new(if self.multiplier > 1 {
                ticks(level.tuning.multiplier_time)
            } else {
                0
            });
        }
    }

    pub(super) fn gather(&mut self, level: &Level, events: &mut Vec<Event>) {
        let mut pickups = std::mem::take(&mut self.pickups);
        // Gates can kill hundreds a tick, and every snapshot of the run keeps what they leave.
        if level.tuning.most_pickups > 0 {
            pickups.drain(
                ..pickups
                    .len()
                    .saturating_sub(level.tuning.most_pickups as usize),
            );
        }
        pickups.retain_mut(|pickup| {
            let to_ship = self.ship.at - pickup.at;
            pickup.was = pickup.at;
            if to_ship.length() < MAGNET_DISTANCE {
                pickup.at += to_ship.clamp_length_max(MAGNET_SPEED);
            }
            if to_ship.length() >= TOUCH_DISTANCE {
                return !pickup.life.tick();
            }
            match pickup.prize {
                Prize::Geom => self.raise_multiplier(level),
                Prize::Upgrade => self.gun = (self.gun + 1).min(TOP_GUN),
            }
            events.push(Event::Collected(pickup.prize, pickup.at));
            false
        });
        self.pickups = pickups;
    }
}
