//! A ship's drone. Nothing hurts it, and walls do not stop it.

use super::bullets::{MAX_BULLETS, is_a_target};
use super::level::DroneKind;
use super::{Bullet, DroneBehaviour, Event, Level, NeonShooter, SHOT_RADIUS};
use crate::engine::collision::Circle;
use crate::engine::math::{Vec2, unit_at};
use crate::engine::updater::{Timer, per_tick, ticks};
use crate::run::Loadout;

const HALO_RADIUS: f32 = 22.0;
/// In pixels a tick.
const HALO_SHOVE: f32 = 30.0;
const GRASP: f32 = 16.0;
/// How far behind the ship a drone waits when it has nothing to do.
const RESTING_DISTANCE: f32 = 34.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drone {
    /// Its index among the level's drones.
    index: usize,
    pub at: Vec2,
    /// The position on the previous tick.
    pub was: Vec2,
    pub facing: Vec2,
    reload: Timer,
}

impl Drone {
    pub fn chosen(level: &Level, loadout: &Loadout, at: Vec2) -> Option<Self> {
        let mut drones = level.drones.iter();
        Some(Self {
            index: drones.position(|(name, _)| loadout.contains_key(name))?,
            at,
            was: at,
            facing: Vec2::X,
            reload: Timer::default(),
        })
    }

    pub fn kind<'a>(&self, level: &'a Level) -> &'a DroneKind {
        &level.drones[self.index].1
    }

    fn fly_toward(&mut self, goal: Vec2, kind: &DroneKind) {
        self.at += (goal - self.at).clamp_length_max(per_tick(kind.speed));
    }
}

impl NeonShooter {
    /// `aim` is where the ship is firing, if it is.
    pub(super) fn update_drone(
        &mut self,
        level: &Level,
        seat: usize,
        aim: Option<Vec2>,
        events: &mut Vec<Event>,
    ) {
        let ship = self.ships[seat];
        let Some(mut drone) = ship.drone else {
            return;
        };
        let kind = drone.kind(level);
        let resting_place = ship.at - ship.facing * RESTING_DISTANCE;
        drone.was = drone.at;
        drone.reload.tick();
        let is_armed = self.can_fire(level, seat) && !drone.reload.is_running();
        let has_acted = match kind.behaviour {
            DroneBehaviour::Wing => {
                drone.facing = aim.unwrap_or(drone.facing);
                drone.fly_toward(ship.at + drone.facing.perp() * kind.reach, kind);
                is_armed && aim.is_some() && self.fire_from_wing(level, seat, &drone)
            }
            DroneBehaviour::Magpie => {
                let goal = self
                    .pickup_to_fetch(seat, &drone, kind)
                    .unwrap_or(resting_place);
                drone.facing = (goal - drone.at).normalize_or(drone.facing);
                drone.fly_toward(goal, kind);
                !drone.reload.is_running() && self.fetch(seat, &drone)
            }
            DroneBehaviour::Halo => {
                let turn = unit_at(per_tick(kind.speed) / kind.reach);
                drone.facing = turn.rotate(drone.facing).normalize_or(Vec2::X);
                drone.at = ship.at + drone.facing * kind.reach;
                let blade = Circle::new(drone.at, HALO_RADIUS);
                self.shots
                    .retain(|shot| !blade.overlaps(Circle::new(shot.at, SHOT_RADIUS)));
                self.shove(level, seat, blade);
                is_armed && self.cut(level, seat, blade, kind, events)
            }
            DroneBehaviour::Lance => {
                drone.fly_toward(resting_place, kind);
                is_armed && self.snipe(level, seat, &mut drone, events)
            }
        };
        if has_acted {
            drone.reload = Timer::new(ticks(kind.interval));
        }
        self.ships[seat].drone = Some(drone);
    }

    /// Sends the ship a pickup that the drone has reached. Returns whether there was one.
    fn fetch(&mut self, seat: usize, drone: &Drone) -> bool {
        let mut pickups = self.pickups.iter_mut();
        let Some(pickup) = pickups.find(|pickup| pickup.at.distance(drone.at) < GRASP) else {
            return false;
        };
        pickup.at = self.ships[seat].at;
        true
    }

    fn pickup_to_fetch(&self, seat: usize, drone: &Drone, kind: &DroneKind) -> Option<Vec2> {
        self.pickups
            .iter()
            .map(|pickup| pickup.at)
            .filter(|at| at.distance(self.ships[seat].at) < kind.reach)
            .min_by(|a, b| a.distance(drone.at).total_cmp(&b.distance(drone.at)))
    }

    fn fire_from_wing(&mut self, level: &Level, seat: usize, drone: &Drone) -> bool {
        let can_fire =
            self.bullets.len() < MAX_BULLETS && self.walls.is_clear(self.ships[seat].at, drone.at);
        if can_fire {
            self.bullets.push(Bullet {
                seat,
                at: drone.at,
                velocity: drone.facing * per_tick(level.tuning.bullet_speed),
            });
        }
        can_fire
    }

    fn shove(&mut self, level: &Level, seat: usize, blade: Circle) {
        for enemy in &mut self.enemies {
            if enemy.is_pushable(level) && enemy.hitbox(level).overlaps(blade) {
                enemy.velocity = (enemy.at - self.ships[seat].at).normalize_or_zero() * HALO_SHOVE;
            }
        }
    }

    fn cut(
        &mut self,
        level: &Level,
        seat: usize,
        blade: Circle,
        kind: &DroneKind,
        events: &mut Vec<Event>,
    ) -> bool {
        let mut enemies = self.enemies.iter();
        let victim = enemies
            .position(|enemy| is_a_target(level, enemy) && enemy.hitbox(level).overlaps(blade));
        if let Some(index) = victim {
            self.damage_enemy(level, seat, index, kind.damage.unwrap_or(1), events);
        }
        victim.is_some()
    }

    fn snipe(
        &mut self,
        level: &Level,
        seat: usize,
        drone: &mut Drone,
        events: &mut Vec<Event>,
    ) -> bool {
        let kind = drone.kind(level);
        let targets = self.enemies.iter().enumerate().filter(|(_, enemy)| {
            is_a_target(level, enemy)
                && enemy.is_formed()
                && enemy.at.distance(drone.at) < kind.reach
                && self.walls.is_clear(self.ships[seat].at, enemy.at)
        });
        let best = targets.max_by_key(|(_, enemy)| level.enemies[enemy.kind].score);
        let Some((index, target)) = best else {
            return false;
        };
        drone.facing = (target.at - drone.at).normalize_or(drone.facing);
        events.push(Event::Sniped {
            from: drone.at,
            to: target.at,
        });
        let older_pickups = self.pickups.len();
        self.damage_enemy(level, seat, index, kind.damage.unwrap_or(1), events);
        // What it kills is far off, and its geom would be wasted.
        for pickup in &mut self.pickups[older_pickups..] {
            pickup.at = self.ships[seat].at;
        }
        true
    }
}
