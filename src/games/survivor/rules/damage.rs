//! Damage to enemies, and what their deaths bring: score, experience, drops and splits.

use super::coven::nearest_seat;
use super::crowd::Crowd;
use super::enemy::KNOCKBACK_DECAY;
use super::level::Experience;
use super::spawner::Placement;
use super::{Enemy, Event, Level, Power, Slot, Survivor};
use crate::engine::collision::Circle;
use crate::engine::math::{self, Rect, Vec2};
use crate::engine::rng::Rng;
use crate::engine::updater::ticks;

const FLINCH_TICKS: u8 = 6;
pub const ELITE_EXP: u32 = 10;
/// Hit events only drive effects and sounds, so past this many events on a tick they are dropped.
/// Every spell hitting every enemy would make millions.
const MAX_EVENTS_FOR_HITS: usize = 10_000;
const ELITE_KNOCKBACK_SCALE: f32 = 0.3;
/// What the dead drop lands at least this far from a wall or an obstacle.
const DROP_ROOM: f32 = 24.0;

impl Enemy {
    /// Damages the enemy, and returns the health that it lost, which is never more than it had.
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
        self.health -= lost;
        self.flinch_ticks = FLINCH_TICKS;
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
    /// Hits an enemy once with the weapon in `slot`, and knocks it away from `from`.
    pub(super) fn hit_enemy(
        &mut self,
        slot: Slot,
        index: usize,
        from: Vec2,
        events: &mut Vec<Event>,
    ) {
        let witch = &mut self.witches[slot.seat];
        let held = &mut witch.build.weapons[slot.index];
        let enemy = &mut self.enemies[index];
        let health_lost = enemy.take_damage(held.stats.damage, events);
        held.damage_done += f64::from(health_lost);
        if health_lost > 0.0 && !enemy.is_alive() {
            witch.kills += 1;
        }
        if enemy.is_boss {
            return;
        }
        let knockback_scale = if enemy.is_elite() {
            ELITE_KNOCKBACK_SCALE
        } else {
            1.0
        };
        let distance = held.stats.knockback * knockback_scale;
        let away = (enemy.at - from).normalize_or_zero();
        enemy.knockback += away * distance * (1.0 - KNOCKBACK_DECAY);
        let slow_ticks = ticks(held.stats.slow).min(u16::MAX.into()) as u16;
        if held.power == Some(Power::Freeze) {
            enemy.freeze(slow_ticks);
        } else {
            enemy.slow_ticks = enemy.slow_ticks.max(slow_ticks);
        }
    }

    pub(super) fn hit_enemies_where(
        &mut self,
        slot: Slot,
        area: Rect,
        is_hit: impl Fn(&Enemy) -> bool,
        crowd: &Crowd,
        events: &mut Vec<Event>,
    ) {
        let hit: Vec<usize> = crowd
            .near(&self.enemies, area)
            .filter(|&index| is_hit(&self.enemies[index]))
            .collect();
        for index in hit {
            self.hit_enemy(slot, index, area.centre(), events);
        }
    }

    pub(super) fn hit_enemies_in(
        &mut self,
        slot: Slot,
        circle: Circle,
        crowd: &Crowd,
        events: &mut Vec<Event>,
    ) {
        let is_inside = |enemy: &Enemy| enemy.hitbox().overlaps(circle);
        self.hit_enemies_where(slot, circle.bounds(), is_inside, crowd, events);
    }

    /// Removes the dead, so each dies only once however many hits it took.
    pub(super) fn remove_dead(&mut self, level: &Level, rng: &mut Rng, events: &mut Vec<Event>) {
        let dead: Vec<Enemy> = self
            .enemies
            .extract_if(.., |enemy| !enemy.is_alive())
            .collect();
        for enemy in dead {
            let kind = &level.enemies[enemy.kind()];
            let at = enemy.at;
            let exp = kind.exp * if enemy.is_elite() { ELITE_EXP } else { 1 };
            events.push(Event::Killed {
                kind: enemy.kind(),
                at,
                radius: enemy.radius,
            });
            self.kills += 1;
            self.score = self.score.saturating_add(exp);
            let drop_at = level.land.within_reach(Circle::new(at, DROP_ROOM));
            let seat = nearest_seat(&self.witches, at);
            let build = &self.witches[seat].build;
            match level.experience {
                Experience::Kill => self.progression.gain(level, build, exp, events),
                Experience::Gems => self.pickups.add_gem(drop_at, exp),
            }
            self.drop_loot(level, &enemy, drop_at, rng);
            self.fire_last_shots(level, &enemy, rng);
            for witch in &mut self.witches {
                witch.drink(level, at, events);
            }
            if let Some(split) = &kind.splits {
                for index in 0..split.count {
                    let direction = math::direction(index, split.count);
                    let placement = Placement {
                        at: at + direction * enemy.radius,
                        direction,
                    };
                    self.spawn_minion(level, split.into.index, placement, events);
                }
            }
        }
    }
}
