//! How each behaviour steers. Angles are in radians, and times in ticks.

use super::{Behaviour, Bullet, Enemy, Event, Level, NeonShooter};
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
/// How long a charger stalks at least, winds up, charges and recovers.
const STAGE_TICKS: [u32; 4] = [50, 36, 34, 70];
/// Between a boss's attacks, above half its health and below.
const BOSS_BEATS: [u32; 2] = [70, 46];
const SHOT_SPEED: f32 = 3.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Stalking,
    WindingUp,
    Charging,
    Recovering,
}

fn turned(way: Vec2, radians: f32) -> Vec2 {
    unit_at(radians).rotate(way).normalize_or_zero()
}

fn turned_toward(way: Vec2, goal: Vec2, most: f32) -> Vec2 {
    turned(
        way,
        angle_of(Vec2::new(way.dot(goal), way.perp_dot(goal))).clamp(-most, most),
    )
}

/// Returns its share of full thrust.
fn charge(enemy: &mut Enemy, to_ship: Vec2, events: &mut Vec<Event>) -> f32 {
    let is_lined_up =
        to_ship.length() < CHARGE_DISTANCE && enemy.facing.dot(to_ship.normalize_or_zero()) > 0.95;
    if enemy.age >= STAGE_TICKS[enemy.stage as usize]
        && (enemy.stage != Stage::Stalking || is_lined_up)
    {
        let next = [
            Stage::WindingUp,
            Stage::Charging,
            Stage::Recovering,
            Stage::Stalking,
        ][enemy.stage as usize];
        (enemy.stage, enemy.age) = (next, 0);
        events.extend((next == Stage::WindingUp).then_some(Event::WoundUp(enemy.at)));
    }
    if enemy.stage == Stage::Stalking {
        enemy.facing = turned_toward(enemy.facing, to_ship, CHARGER_TURN);
    }
    [1.0, -0.3, CHARGE_THRUST, 0.0][enemy.stage as usize]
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
        let (kind, to_ship) = (&level.enemies[enemy.kind], self.ship.at - enemy.at);
        let (toward, inward) = (
            to_ship.normalize_or_zero(),
            (level.arena.centre() - enemy.at).normalize_or_zero(),
        );
        let has_room = |margin: f32| level.arena.grown(-margin, -margin).contains(enemy.at);
        let thrust = per_tick(per_tick(kind.acceleration));
        enemy.facing = match kind.behaviour {
            Behaviour::BlackHole | Behaviour::Charge => enemy.facing,
            Behaviour::Seek | Behaviour::Dodge | Behaviour::Swarm | Behaviour::Boss => toward,
            Behaviour::Split => turned(toward, 0.6),
            Behaviour::Snake => turned_toward(
                enemy.facing,
                turned(toward, sin(enemy.age as f32 * 0.07) * 1.3),
                SNAKE_TURN,
            ),
            Behaviour::Wander if has_room(kind.radius * 2.0) => {
                turned(enemy.facing, rng.between(-WANDER_TURN, WANDER_TURN))
            }
            Behaviour::Wander => turned(inward, rng.between(-1.2, 1.2)),
            Behaviour::Gate => turned(enemy.facing, GATE_TURN),
            Behaviour::Rocket
                if level
                    .arena
                    .contains(enemy.at + enemy.facing * (kind.radius + 2.0)) =>
            {
                enemy.facing
            }
            Behaviour::Rocket => -enemy.facing,
        };
        match kind.behaviour {
            Behaviour::Charge => enemy.facing * thrust * charge(enemy, to_ship, events),
            Behaviour::Dodge => {
                self.dodge(enemy.at)
                    .map_or(toward, |aside| aside * DODGE_THRUST)
                    * thrust
            }
            Behaviour::Gate if !has_room(kind.radius * 1.5) => inward * thrust,
            Behaviour::Boss => {
                self.attack(level, enemy, events);
                toward * thrust
            }
            _ => enemy.facing * thrust,
        }
    }

    /// The way out of the path of the first bullet that is closing in.
    fn dodge(&self, at: Vec2) -> Option<Vec2> {
        let is_closing = |bullet: &&Bullet| {
            bullet.at.distance(at) < DODGE_DISTANCE && bullet.velocity.dot(at - bullet.at) > 0.0
        };
        let bullet = self.bullets.iter().find(is_closing)?;
        let aside = bullet.velocity.perp().normalize_or_zero();
        Some(aside * aside.dot(at - bullet.at).signum())
    }

    /// A ring, a fan, a ring, a fan, and then its children.
    fn attack(&mut self, level: &Level, boss: &Enemy, events: &mut Vec<Event>) {
        let is_angry = boss.health * 2 <= level.enemies[boss.kind].health;
        let beat = BOSS_BEATS[usize::from(is_angry)];
        let ways: Vec<Vec2> = match boss.age / beat % 5 {
            _ if !boss.age.is_multiple_of(beat) => return,
            0 => return self.spawn_children(level, boss, events),
            1 | 3 => {
                let count = if is_angry { 22 } else { 16 };
                (0..count)
                    .map(|index| direction(index, count).rotate(boss.facing))
                    .collect()
            }
            _ => fan(boss.facing * 1.5, if is_angry { 5 } else { 3 }, 0.22).collect(),
        };
        let radius = level.enemies[boss.kind].radius;
        let room = super::bullets::MAX_BULLETS.saturating_sub(self.shots.len());
        self.shots
            .extend(ways.into_iter().take(room).map(|way| Bullet {
                at: boss.at + way.normalize_or_zero() * radius,
                velocity: way * SHOT_SPEED,
            }));
        events.push(Event::EnemyFired(boss.at));
    }
}
