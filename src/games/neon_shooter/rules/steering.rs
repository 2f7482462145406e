//! How each behaviour steers. Angles are in radians, and times in ticks.

use super::{Behaviour, Bullet, Enemy, Event, Level, NeonShooter, Stance};
use crate::engine::math::{Vec2, angle_of, direction, fan, sin, unit_at};
use crate::engine::rng::Rng;
use crate::engine::updater::per_tick;

const WANDER_TURN: f32 = 0.1;
const GATE_TURN: f32 = 0.006;
const DODGE_DISTANCE: f32 = 130.0;
const DODGE_THRUST: f32 = 1.7;
const SNAKE_TURN: f32 = 0.06;
const CHARGER_TURN: f32 = 0.045;
const CHARGE_DISTANCE: f32 = 380.0;
const CHARGE_THRUST: f32 = 7.0;
/// The ticks between a boss's attacks, above half its health and below.
const CALM_BOSS_INTERVAL: u32 = 70;
const ANGRY_BOSS_INTERVAL: u32 = 46;
const SHOT_SPEED: f32 = 3.4;
/// A charger attacks when the cosine of its angle to the ship is above this.
const CHARGE_ALIGNMENT: f32 = 0.95;
/// A splitter heads this far to one side of the ship, and so spirals in.
const SPLITTER_VEER: f32 = 0.6;
const SNAKE_WEAVE_RATE: f32 = 0.07;
const SNAKE_WEAVE_ANGLE: f32 = 1.3;
/// A wanderer near a wall turns toward the centre, give or take this much.
const WALL_BOUNCE_SPREAD: f32 = 1.2;
/// The speed of a boss's aimed shots, as a multiple of `SHOT_SPEED`.
const BOSS_FAN_SPEED: f32 = 1.5;
const BOSS_FAN_SPACING: f32 = 0.22;

/// The steps of a charger's attack.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ChargePhase {
    Stalking,
    WindingUp,
    Charging,
    Recovering,
}

impl ChargePhase {
    /// How long it lasts. Stalking goes on after that, until the ship is lined up.
    fn ticks(self) -> u32 {
        match self {
            Self::Stalking => 50,
            Self::WindingUp => 36,
            Self::Charging => 34,
            Self::Recovering => 70,
        }
    }

    fn next(self) -> Self {
        match self {
            Self::Stalking => Self::WindingUp,
            Self::WindingUp => Self::Charging,
            Self::Charging => Self::Recovering,
            Self::Recovering => Self::Stalking,
        }
    }

    /// The thrust in this phase, as a multiple of the enemy's usual thrust.
    fn thrust(self) -> f32 {
        match self {
            Self::Stalking => 1.0,
            Self::WindingUp => -0.3,
            Self::Charging => CHARGE_THRUST,
            Self::Recovering => 0.0,
        }
    }
}

fn turned(facing: Vec2, radians: f32) -> Vec2 {
    unit_at(radians).rotate(facing).normalize_or_zero()
}

fn turned_toward(facing: Vec2, goal: Vec2, max_turn: f32) -> Vec2 {
    let angle = angle_of(Vec2::new(facing.dot(goal), facing.perp_dot(goal)));
    turned(facing, angle.clamp(-max_turn, max_turn))
}

fn update_charger(enemy: &mut Enemy, to_ship: Vec2, events: &mut Vec<Event>) {
    let is_lined_up = to_ship.length() < CHARGE_DISTANCE
        && enemy.facing.dot(to_ship.normalize_or_zero()) > CHARGE_ALIGNMENT;
    let is_done =
        enemy.age >= enemy.phase.ticks() && (enemy.phase != ChargePhase::Stalking || is_lined_up);
    if is_done {
        enemy.phase = enemy.phase.next();
        enemy.age = 0;
        if enemy.phase == ChargePhase::WindingUp {
            events.push(Event::WoundUp(enemy.at));
        }
    }
    if enemy.phase == ChargePhase::Stalking {
        enemy.facing = turned_toward(enemy.facing, to_ship, CHARGER_TURN);
    }
}

impl NeonShooter {
    /// Turns the enemy, and returns its thrust in pixels a tick².
    pub(super) fn steer(
        &mut self,
        level: &Level,
        enemy: &mut Enemy,
        rng: &mut Rng,
        events: &mut Vec<Event>,
    ) -> Vec2 {
        let kind = &level.enemies[enemy.kind];
        let seat = self.nearest_seat(enemy.at);
        let ship = self.ships[seat].at;
        let to_ship = ship - enemy.at;
        let toward = self.way_to_ship(seat, enemy.at);
        let thrust = per_tick(per_tick(kind.acceleration));
        enemy.facing = match kind.behaviour {
            Behaviour::BlackHole | Behaviour::Charge => enemy.facing,
            Behaviour::Seek | Behaviour::Dodge | Behaviour::Swarm | Behaviour::Boss => toward,
            Behaviour::Split => turned(toward, SPLITTER_VEER),
            Behaviour::Snake => {
                let weave = sin(enemy.age as f32 * SNAKE_WEAVE_RATE) * SNAKE_WEAVE_ANGLE;
                turned_toward(enemy.facing, turned(toward, weave), SNAKE_TURN)
            }
            Behaviour::Wander if self.walls.has_room(enemy.at, kind.radius * 2.0) => {
                turned(enemy.facing, rng.between(-WANDER_TURN, WANDER_TURN))
            }
            Behaviour::Wander => {
                let inward = self.walls.inward(enemy.at);
                turned(inward, rng.between(-WALL_BOUNCE_SPREAD, WALL_BOUNCE_SPREAD))
            }
            Behaviour::Gate => turned(enemy.facing, GATE_TURN),
            Behaviour::Rocket => {
                let nose = enemy.at + enemy.facing * (kind.radius + 2.0);
                if self.walls.has_room(nose, 0.0) {
                    enemy.facing
                } else {
                    -enemy.facing
                }
            }
        };
        match kind.behaviour {
            Behaviour::Charge => {
                // It thrusts the way that it faced before this tick's turn.
                let forward = enemy.facing * thrust;
                let is_in_sight = self.walls.is_clear(enemy.at, ship);
                let to_goal = if is_in_sight {
                    to_ship
                } else {
                    toward * CHARGE_DISTANCE * 2.0
                };
                update_charger(enemy, to_goal, events);
                forward * enemy.phase.thrust()
            }
            Behaviour::Dodge => match self.dodge(enemy.at) {
                Some(aside) => aside * DODGE_THRUST * thrust,
                None => toward * thrust,
            },
            Behaviour::Gate if !self.walls.has_room(enemy.at, kind.radius * 1.5) => {
                self.walls.inward(enemy.at) * thrust
            }
            Behaviour::Boss if kind.phases.is_empty() => {
                self.boss_attack(level, enemy, events);
                toward * thrust
            }
            Behaviour::Boss => {
                self.follow_pattern(level, enemy, rng, events);
                match enemy.pattern.stance {
                    Stance::Roaming => toward * thrust,
                    Stance::Warning | Stance::Striking => Vec2::ZERO,
                }
            }
            _ => enemy.facing * thrust,
        }
    }

    /// Straight at the ship, or else round whatever hides it.
    fn way_to_ship(&self, seat: usize, from: Vec2) -> Vec2 {
        let mut goal = self.ships[seat].at;
        if !self.walls.is_clear(from, goal) {
            goal = self.routes[seat]
                .next_point(from, &self.walls)
                .unwrap_or(goal);
        }
        (goal - from).normalize_or_zero()
    }

    /// The sideways direction out of the path of the first bullet that is closing in.
    fn dodge(&self, at: Vec2) -> Option<Vec2> {
        let is_closing = |bullet: &&Bullet| {
            bullet.at.distance(at) < DODGE_DISTANCE && bullet.velocity.dot(at - bullet.at) > 0.0
        };
        let bullet = self.bullets.iter().find(is_closing)?;
        let aside = bullet.velocity.perp().normalize_or_zero();
        Some(aside * aside.dot(at - bullet.at).signum())
    }

    /// Attacks in a cycle of five: a ring of shots, a fan, a ring, a fan, and then its children.
    fn boss_attack(&mut self, level: &Level, boss: &Enemy, events: &mut Vec<Event>) {
        let is_angry = boss.health * 2 <= boss.max_health;
        let interval = if is_angry {
            ANGRY_BOSS_INTERVAL
        } else {
            CALM_BOSS_INTERVAL
        };
        if !boss.age.is_multiple_of(interval) {
            return;
        }
        match boss.age / interval % 5 {
            0 => self.spawn_children(level, boss, events),
            1 | 3 => {
                let count = if is_angry { 22 } else { 16 };
                let ring = (0..count).map(|index| direction(index, count).rotate(boss.facing));
                self.fire_volley(level, boss, ring, SHOT_SPEED, events);
            }
            _ => {
                let count = if is_angry { 5 } else { 3 };
                self.fire_volley(
                    level,
                    boss,
                    fan(boss.facing * BOSS_FAN_SPEED, count, BOSS_FAN_SPACING),
                    SHOT_SPEED,
                    events,
                );
            }
        }
    }
}
