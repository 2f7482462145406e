//! A player's ship: how it flies, and how it is lost and comes back.

use super::drone::Drone;
use super::{Event, Level, NeonShooter, Walls};
use crate::engine::collision::Circle;
use crate::engine::heading::Heading;
use crate::engine::math::{Rect, Vec2};
use crate::engine::updater::{Timer, per_tick, ticks};
use crate::run::{Setup, nearest_seat_of};

pub const SHIP_RADIUS: f32 = 10.0;
/// How near the ship's centre can get to a wall.
pub const WALL_MARGIN: f32 = SHIP_RADIUS * 1.6;
const START_SPACING: f32 = 64.0;
/// A ship that comes back into a fight that has gone on without it is shielded for at least this long.
const TEAM_SHIELD_SECONDS: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ship {
    /// The index of its team.
    pub team: usize,
    pub at: Vec2,
    /// The position on the previous tick.
    pub was: Vec2,
    /// Where it starts, and comes back.
    pub home: Vec2,
    pub facing: Vec2,
    /// While it runs, nothing hurts the ship.
    pub shield: Timer,
    /// While it runs, the ship waits at its home.
    pub respawn: Timer,
    /// Whether its team has no life left to bring it back with.
    pub is_out: bool,
    pub drone: Option<Drone>,
    /// The part of its team's score that it has made.
    pub score: u32,
    pub(super) reload: Timer,
    pub(super) bomb_was_down: bool,
}

impl Ship {
    pub(super) fn new(level: &Level, walls: &Walls, setup: &Setup, seat: usize) -> Self {
        let mut home = level.start;
        if setup.players > 1 {
            let from_middle = seat as f32 - (setup.players - 1) as f32 / 2.0;
            let wanted = home + Vec2::X * from_middle * START_SPACING;
            home = walls.free_spot(Self::bounds(level).nearest_to(wanted), WALL_MARGIN);
            if !walls.is_clear(level.start, home) {
                home = level.start;
            }
        }
        Self {
            team: if setup.duel { seat } else { 0 },
            at: home,
            was: home,
            home,
            facing: Vec2::X,
            shield: Timer::default(),
            respawn: Timer::default(),
            is_out: false,
            drone: Drone::chosen(level, setup.loadout_of(seat), home),
            score: 0,
            reload: Timer::default(),
            bomb_was_down: false,
        }
    }

    pub(super) fn bounds(level: &Level) -> Rect {
        level.arena.grown(-WALL_MARGIN, -WALL_MARGIN)
    }

    pub fn hitbox(&self) -> Circle {
        Circle::new(self.at, SHIP_RADIUS)
    }

    pub fn is_flying(&self) -> bool {
        !self.is_out && !self.respawn.is_running()
    }

    pub(super) fn fly(&mut self, level: &Level, walls: &Walls, heading: Heading, pull: Vec2) {
        self.was = self.at;
        let motion = heading.vector() * per_tick(level.tuning.ship_speed);
        self.at = walls.slide(self.at, self.at + motion + pull, WALL_MARGIN);
        if heading != Heading::STILL {
            self.facing = heading.vector();
        }
        self.reload.tick();
        self.shield.tick();
    }

    fn return_home(&mut self, level: &Level, shield_seconds: f32) {
        self.at = self.home;
        self.was = self.home;
        self.facing = Vec2::X;
        self.reload = Timer::default();
        self.shield = Timer::new(ticks(shield_seconds));
        self.respawn = Timer::new(ticks(level.tuning.respawn_time));
        if let Some(drone) = &mut self.drone {
            drone.at = self.home;
            drone.was = self.home;
        }
    }
}

impl NeonShooter {
    pub fn flying_seats(&self) -> Vec<usize> {
        let seats = 0..self.ships.len();
        seats.filter(|&seat| self.ships[seat].is_flying()).collect()
    }

    /// The seat of the nearest ship that is flying, or the first if none is.
    pub(super) fn nearest_seat(&self, to: Vec2) -> usize {
        let flying = |ship: &Ship| ship.is_flying().then_some(ship.at);
        nearest_seat_of(self.ships.iter().map(flying), to)
    }

    pub(super) fn nearest_ship(&self, to: Vec2) -> Vec2 {
        self.ships[self.nearest_seat(to)].at
    }

    /// A team's lives count the ships that it has in play. This is how many it has besides.
    fn spare_lives(&self, team: usize) -> i64 {
        let Some(lives) = self.teams[team].lives else {
            return i64::MAX;
        };
        let ships = self.ships.iter();
        let in_play = ships.filter(|ship| ship.team == team && !ship.is_out);
        i64::from(lives) - in_play.count() as i64
    }

    pub(super) fn lose_ship(&mut self, level: &Level, seat: usize, events: &mut Vec<Event>) {
        events.push(Event::Died(self.ships[seat].at));
        self.deaths += 1;
        let team = self.ships[seat].team;
        self.teams[team].lose_a_life();
        let mut shield_seconds = level.tuning.shield_time;
        if self.ships.len() > 1 {
            shield_seconds = shield_seconds.max(TEAM_SHIELD_SECONDS);
        }
        self.ships[seat].return_home(level, shield_seconds);
        self.ships[seat].is_out = self.spare_lives(team) < 0;
    }

    /// An extra life brings back a ship that was out.
    pub(super) fn respawn_ships(&mut self, events: &mut Vec<Event>) {
        for seat in 0..self.ships.len() {
            if self.ships[seat].is_out && self.spare_lives(self.ships[seat].team) > 0 {
                self.ships[seat].is_out = false;
            }
            let ship = &mut self.ships[seat];
            if !ship.is_out && ship.respawn.tick() {
                events.push(Event::Respawned(ship.at));
            }
        }
    }
}
