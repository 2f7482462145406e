//! Firing a witch's weapons: cooldowns, aiming, and the spells that each behaviour makes.

use super::crowd::Crowd;
use super::effective_stats::MAX_LEAPS;
use super::level::Aim;
use super::{Behaviour, Event, FLIGHT_TICKS, Level, Power, Slot, Spell, Survivor};
use crate::engine::collision::Circle;
use crate::engine::math::{self, Vec2, fan};
use crate::engine::rng::Rng;
use crate::engine::updater::{per_tick, ticks};

pub const MAX_SPELLS: usize = 1500;
/// A lob, a meteor or a chain picks this many enemies at random, and targets the one nearest to the
/// witch.
const TARGETS_CONSIDERED: u32 = 2;
/// Only enemies within this many pixels are targeted, so that the horde gets onto the screen before
/// it is fought.
const TARGET_RANGE: f32 = 330.0;
/// The angle between the spells of one cast.
const BOLT_FAN_RADIANS: f32 = 0.1;
const BOOMERANG_FAN_RADIANS: f32 = 0.5;
const MINE_FAN_RADIANS: f32 = 0.8;
const MINE_DROP_DISTANCE: f32 = 60.0;

impl Survivor {
    pub(super) fn fire_weapons(
        &mut self,
        level: &Level,
        seat: usize,
        crowd: &Crowd,
        rng: &mut Rng,
        events: &mut Vec<Event>,
    ) {
        let is_focused = self.witches[seat].is_focused(level);
        for index in 0..self.witches[seat].build.weapons.len() {
            let witch = &mut self.witches[seat];
            let held = &mut witch.build.weapons[index];
            held.ticks_held += 1;
            held.cooldown.tick();
            if is_focused {
                held.cooldown.tick();
            }
            let period = level.weapons[held.index]
                .behaviour
                .ticks_between_casts(&held.stats);
            let heal = held.stats.heal;
            if self.spells.len() < MAX_SPELLS && held.cooldown.fire(period) {
                events.push(Event::Cast {
                    weapon: held.index,
                    at: witch.at,
                });
                witch.heal(level, heal);
                self.fire_weapon(level, Slot { seat, index }, crowd, rng, events);
            }
        }
    }

    fn fire_weapon(
        &mut self,
        level: &Level,
        slot: Slot,
        crowd: &Crowd,
        rng: &mut Rng,
        events: &mut Vec<Event>,
    ) {
        let held = self.weapon(slot);
        let at = self.caster(slot).at;
        let weapon = &level.weapons[held.index];
        let stats = held.stats;
        let count = held.stats.amount as u32;
        let spell = Spell {
            life: ticks(stats.duration),
            hits_left: stats.pierce + 1,
            ..Spell::new(slot, at)
        };
        let moving = |direction: Vec2| Spell {
            velocity: direction * per_tick(stats.speed),
            ..spell
        };
        let all_round =
            |first: Vec2| (0..count).map(move |index| math::direction(index, count).rotate(first));
        match weapon.behaviour {
            Behaviour::Bolt | Behaviour::Boomerang if weapon.aim == Aim::Around => {
                self.spells.extend(all_round(rng.direction()).map(moving));
            }
            Behaviour::Bolt => {
                let aim = self.aim(level, slot, weapon.aim);
                self.spells
                    .extend(fan(aim, count, BOLT_FAN_RADIANS).map(moving));
            }
            Behaviour::Boomerang => {
                let aim = self.aim(level, slot, weapon.aim);
                self.spells
                    .extend(fan(aim, count, BOOMERANG_FAN_RADIANS).map(moving));
            }
            Behaviour::Orbit | Behaviour::Hunter | Behaviour::Beam => {
                let aim = self.aim(level, slot, weapon.aim);
                for (spell, order) in all_round(aim).map(moving).zip(0..) {
                    self.spells.push(Spell { order, ..spell });
                }
            }
            Behaviour::Nova => {
                let life = ticks(stats.size / stats.speed).max(1);
                self.spells.push(Spell { life, ..spell });
            }
            Behaviour::Lob if weapon.power == Some(Power::Trail) => self.lay_trail(spell, &stats),
            Behaviour::Meteor if weapon.power == Some(Power::Barrage) => {
                if let Some(index) = self.random_target(level, slot, rng) {
                    self.call_barrage(spell, &stats, self.enemies[index].at);
                }
            }
            Behaviour::Lob | Behaviour::Meteor => {
                for _ in 0..count {
                    let Some(index) = self.random_target(level, slot, rng) else {
                        continue;
                    };
                    let target = self.enemies[index].at;
                    self.spells.push(Spell {
                        at: target,
                        previous_at: target,
                        velocity: target - at,
                        life: FLIGHT_TICKS + spell.life,
                        ..spell
                    });
                }
            }
            Behaviour::Mine => {
                for direction in fan(-self.caster(slot).ahead, count, MINE_FAN_RADIANS) {
                    let behind = at + direction * MINE_DROP_DISTANCE;
                    self.spells.push(Spell {
                        at: behind,
                        previous_at: behind,
                        ..spell
                    });
                }
            }
            Behaviour::Aura => {
                self.hit_enemies_in(slot, Circle::new(at, stats.size), crowd, events)
            }
            Behaviour::Chain => {
                for _ in 0..count {
                    self.fire_chain(level, slot, crowd, rng, events);
                }
            }
        }
    }

    /// The direction to fire in. With no enemy in sight, it is straight ahead.
    fn aim(&self, level: &Level, slot: Slot, aim: Aim) -> Vec2 {
        let witch = self.caster(slot);
        if aim != Aim::Nearest {
            return witch.ahead;
        }
        let offsets = self.visible_enemies(level).map(|(_, at)| at - witch.at);
        let nearest = offsets.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()));
        nearest.and_then(Vec2::try_normalize).unwrap_or(witch.ahead)
    }

    fn random_target(&self, level: &Level, slot: Slot, rng: &mut Rng) -> Option<usize> {
        let from = self.caster(slot).at;
        let in_range: Vec<usize> = self
            .visible_enemies(level)
            .filter(|(_, at)| at.distance(from) < TARGET_RANGE)
            .map(|(index, _)| index)
            .collect();
        let distance_to = |index: usize| self.enemies[index].at.distance(from);
        let candidates = (0..TARGETS_CONSIDERED).filter_map(|_| rng.pick(&in_range));
        candidates.min_by(|&a, &b| distance_to(a).total_cmp(&distance_to(b)))
    }

    fn fire_chain(
        &mut self,
        level: &Level,
        slot: Slot,
        crowd: &Crowd,
        rng: &mut Rng,
        events: &mut Vec<Event>,
    ) {
        let weapon = self.weapon(slot).index;
        let stats = self.weapon(slot).stats;
        let mut from = self.caster(slot).at;
        let mut next = self.random_target(level, slot, rng);
        let mut struck = Vec::new();
        let max_leaps = stats.pierce.min(MAX_LEAPS);
        while let Some(index) = next
            && struck.len() as i32 <= max_leaps
        {
            let to = self.enemies[index].at;
            events.push(Event::Arced { weapon, from, to });
            self.hit_enemy(slot, index, from, events);
            struck.push(index);
            let in_reach: Vec<usize> = crowd
                .touching(&self.enemies, Circle::new(to, stats.reach))
                .filter(|other| !struck.contains(other))
                .collect();
            from = to;
            next = rng.pick(&in_reach);
        }
    }
}
