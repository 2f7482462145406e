//! Hurting enemies, and what their deaths bring.

use super::crowd::Crowd;
use super::horde::RECOIL;
use super::level::Experience;
use super::{Enemy, Event, Level, Survivor};
use crate::engine::collision::Circle;
use crate::engine::math::{Rect, Vec2, direction};
use crate::engine::rng::Rng;
use crate::engine::updater::ticks;

const FLINCH_TICKS: u8 = 6;
pub const ELITE_EXP: u32 = 10;
/// A hit is only seen and heard, so past this many events on a tick it goes unreported. Every spell
/// hitting every enemy would make millions.
const MAX_EVENTS_FOR_HITS: usize = 10_000;

impl Enemy {
    /// Returns the health that it lost, which is never more than it had.
    pub(super) fn take_damage(&mut self, damage: f32, events: &mut Vec<Event>) -> f32 {
        let is_reported = events.len() < MAX_EVENTS_FOR_HITS;
        if self.shield > 0 {
            self.shield -= 1;
            if is_reported {
                events.push(Event::Parried(self.at));
            }
            return 0.0;
        }
        let lost = damage.min(self.health);
        (self.health, self.flinch_ticks) = (self.health - lost, FLINCH_TICKS);
        if is_reported {
            events.push(Event::Hit {
                kind: self.kind(),
                at: self.at,
                damage,
            });
        }
        lost
    }
}

impl Survivor {
    /// One hit by the weapon in `slot`, which knocks the enemy away from `from`.
    pub(super) fn wound(&mut self, slot: usize, index: usize, from: Vec2, events: &mut Vec<Event>) {
        let (held, enemy) = (&mut self.build.weapons[slot], &mut self.enemies[index]);
        held.damage_done += f64::from(enemy.take_damage(held.stats.damage, events));
        if !enemy.is_boss {
            let knockback = held.stats.knockback * if enemy.is_elite { 0.3 } else { 1.0 };
            enemy.recoil += (enemy.at - from).normalize_or_zero() * knockback * (1.0 - RECOIL);
            enemy.slow_ticks = enemy
                .slow_ticks
                .max(ticks(held.stats.slow).min(u16::MAX.into()) as u16);
        }
    }

    pub(super) fn wound_each(
        &mut self,
        slot: usize,
        area: Rect,
        is_hit: impl Fn(&Enemy) -> bool,
        crowd: &Crowd,
        events: &mut Vec<Event>,
    ) {
        let hit: Vec<usize> = crowd
            .near(&self.enemies, area)
            .filter(|&index| is_hit(&self.enemies[index]))
            .collect();
        hit.into_iter()
            .for_each(|index| self.wound(slot, index, area.centre(), events));
    }

    pub(super) fn wound_all_in(
        &mut self,
        slot: usize,
        circle: Circle,
        crowd: &Crowd,
        events: &mut Vec<Event>,
    ) {
        self.wound_each(
            slot,
            circle.bounds(),
            |enemy| enemy.hitbox().overlaps(circle),
            crowd,
            events,
        );
    }

    /// Removes the dead, so each dies only once however many hits it took.
    pub(super) fn bury(&mut self, level: &Level, rng: &mut Rng, events: &mut Vec<Event>) {
        let dead: Vec<Enemy> = self
            .enemies
            .extract_if(.., |enemy| !enemy.is_alive())
            .collect();
        for enemy in dead {
            let (kind, at) = (&level.enemies[enemy.kind()], enemy.at);
            let exp = kind.exp * if enemy.is_elite { ELITE_EXP } else { 1 };
            events.push(Event::Killed {
                kind: enemy.kind(),
                at,
                radius: enemy.radius,
            });
            (self.kills, self.score) = (self.kills + 1, self.score.saturating_add(exp));
            match level.experience {
                Experience::Kill => self.growth.gain(level, &self.build, exp, events),
                Experience::Gems => self.spoils.add_gem(at, exp),
            }
            self.spoils.drop_loot(level, &enemy, self.tick, rng);
            if let Some(split) = &kind.splits {
                for way in (0..split.count).map(|index| direction(index, split.count)) {
                    self.spawn(
                        level,
                        split.into.index,
                        false,
                        (at + way * enemy.radius, way),
                        events,
                    );
                }
            }
        }
    }
}
