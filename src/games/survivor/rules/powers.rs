//! What each power adds to the behaviour of its weapon's spells.

use super::crowd::Crowd;
use super::weapons::MAX_SPELLS;
use super::{Enemy, Event, FLIGHT_TICKS, Power, SHOT_RADIUS, Spell, Stats, Survivor};
use crate::engine::collision::Circle;
use crate::engine::math::{Vec2, direction, unit_at};
use crate::engine::updater::per_tick;

const RICOCHET_REACH: f32 = 220.0;
const RICOCHET_TICKS: u32 = 24;
const SPLINTER_RADIANS: f32 = 0.7;
/// In px/s.
const SHARD_SPEED: f32 = 420.0;
const SHARD_TICKS: u32 = 30;
const SHARD_HITS: i32 = 3;
/// A whirl pulls from this many times its size, by this many pixels a tick, once in so many ticks.
const WHIRL_REACH: f32 = 2.2;
const WHIRL_PULL: f32 = 4.5;
const TICKS_BETWEEN_PULLS: u32 = 5;
const STORM_TICKS: u32 = 40;
const STORM_REACH: f32 = 150.0;
const STORM_BOLTS: usize = 6;
const POUNCE_TICKS: u32 = 20;
const POUNCE_EVERY_TICKS: u32 = 36;
/// A leap is this many times as fast as a prowl.
const POUNCE_SPEED: f32 = 2.0;
const TURRET_TICKS: u32 = 24;
const TURRET_SHARDS: u32 = 5;
const TURRET_TURN: f32 = 0.02;
const FIREWORK_SPARKS: u32 = 10;
/// In sizes of the meteor.
const BARRAGE_SPACING: f32 = 0.7;
const TICKS_BETWEEN_METEORS: u32 = 5;
/// The cosine of the angle to each side within which a beam finds its target.
const LOCK_ON_ARC: f32 = 0.6;
const LOCK_ON_AGILITY: f32 = 0.2;
/// The patches of a trail lie this many sizes from her, if there are several.
const TRAIL_SPREAD: f32 = 0.6;

impl Survivor {
    fn throw_shard(&mut self, parent: &Spell, direction: Vec2) {
        if self.new_spells.len() < MAX_SPELLS {
            self.new_spells.push(Spell {
                previous_at: parent.at,
                velocity: direction * per_tick(SHARD_SPEED),
                // A spell past its first tick spares what it is already touching.
                age: 1,
                life: SHARD_TICKS,
                hits_left: SHARD_HITS,
                is_shard: true,
                ..*parent
            });
        }
    }

    fn throw_shards_all_round(&mut self, parent: &Spell, count: u32, first: Vec2) {
        for index in 0..count {
            self.throw_shard(parent, direction(index, count).rotate(first));
        }
    }

    fn toughest(&self, candidates: impl Iterator<Item = usize>) -> Option<&Enemy> {
        let enemies = candidates.map(|index| &self.enemies[index]);
        enemies.max_by(|a, b| a.health.total_cmp(&b.health).then(a.id.cmp(&b.id)))
    }

    /// For a bolt that has just hit.
    pub(super) fn after_hit(&mut self, spell: &mut Spell, stats: &Stats, crowd: &Crowd) {
        match self.weapon(spell.slot).power {
            Some(Power::Ricochet) => {
                let here = Circle::new(spell.at, stats.size + spell.velocity.length());
                let offsets = crowd
                    .touching(&self.enemies, Circle::new(spell.at, RICOCHET_REACH))
                    .filter(|&index| !self.enemies[index].hitbox().overlaps(here))
                    .map(|index| self.enemies[index].at - spell.at);
                if let Some(offset) = offsets.min_by(|a, b| a.length().total_cmp(&b.length())) {
                    spell.velocity = offset.normalize_or_zero() * per_tick(stats.speed);
                    spell.life = spell.age + RICOCHET_TICKS;
                }
            }
            Some(Power::Splinter) => {
                let ahead = spell.velocity.normalize_or(Vec2::X);
                for radians in [-SPLINTER_RADIANS, SPLINTER_RADIANS] {
                    self.throw_shard(spell, unit_at(radians).rotate(ahead));
                }
            }
            _ => {}
        }
    }

    pub(super) fn whirl(&mut self, spell: &Spell, stats: &Stats, crowd: &Crowd) {
        if !self.tick.is_multiple_of(TICKS_BETWEEN_PULLS) {
            return;
        }
        let reach = Circle::new(spell.at, stats.size * WHIRL_REACH);
        let caught: Vec<usize> = crowd.touching(&self.enemies, reach).collect();
        for index in caught {
            let enemy = &mut self.enemies[index];
            if !enemy.is_giant() {
                enemy.knockback += (spell.at - enemy.at).normalize_or_zero() * WHIRL_PULL;
            }
        }
    }

    pub(super) fn guard(&mut self, spell: &Spell, stats: &Stats, events: &mut Vec<Event>) {
        let book = Circle::new(spell.at, stats.size);
        self.hazards.shots.retain(|shot| {
            let is_stopped = book.overlaps(Circle::new(shot.at, SHOT_RADIUS));
            if is_stopped {
                events.push(Event::Parried(shot.at));
            }
            !is_stopped
        });
    }

    pub(super) fn storm(&mut self, spell: &Spell, crowd: &Crowd, events: &mut Vec<Event>) {
        if !spell.age.is_multiple_of(STORM_TICKS) {
            return;
        }
        let weapon = self.weapon(spell.slot).index;
        let below = Circle::new(spell.at, STORM_REACH);
        let mut struck: Vec<usize> = crowd.touching(&self.enemies, below).collect();
        // They come in order of position, which would favour one side.
        struck.sort_by_key(|&index| self.enemies[index].id);
        for index in struck.into_iter().take(STORM_BOLTS) {
            events.push(Event::Arced {
                weapon,
                from: spell.at,
                to: self.enemies[index].at,
            });
            self.hit_enemy(spell.slot, index, spell.at, events);
        }
    }

    /// Moves a hunter that leaps, and returns to her between leaps.
    pub(super) fn pounce(&mut self, spell: &mut Spell, stats: &Stats, crowd: &Crowd) {
        // Each of a pack leaps in its own time.
        let beat = (spell.age + spell.order * POUNCE_TICKS / 2) % POUNCE_EVERY_TICKS;
        let range = Circle::new(self.caster(spell.slot).at, stats.reach);
        if beat == 0
            && let Some(prey) = self.toughest(crowd.touching(&self.enemies, range))
        {
            let way = (prey.at - spell.at).normalize_or(Vec2::X);
            spell.velocity = way * per_tick(stats.speed) * POUNCE_SPEED;
        }
        let is_leaping = spell.velocity.length() > per_tick(stats.speed) * (POUNCE_SPEED - 0.1);
        if beat < POUNCE_TICKS && is_leaping {
            spell.at += spell.velocity;
        } else {
            spell.steer_toward(stats, self.caster(spell.slot).at);
        }
    }

    pub(super) fn spit(&mut self, spell: &Spell) {
        if spell.age.is_multiple_of(TURRET_TICKS) {
            let first = unit_at(spell.age as f32 * TURRET_TURN);
            self.throw_shards_all_round(spell, TURRET_SHARDS, first);
        }
    }

    pub(super) fn throw_sparks(&mut self, spell: &Spell) {
        self.throw_shards_all_round(spell, FIREWORK_SPARKS, Vec2::Y);
    }

    /// Turns a beam toward its target. Returns false if it has none.
    pub(super) fn lock_on(&self, spell: &mut Spell, stats: &Stats, crowd: &Crowd) -> bool {
        let from = self.caster(spell.slot).at;
        let pointing = spell.velocity.normalize_or(Vec2::X);
        let way_to = |enemy: &Enemy| (enemy.at - from).normalize_or_zero();
        let in_arc = crowd
            .touching(&self.enemies, Circle::new(from, stats.reach))
            .filter(|&index| way_to(&self.enemies[index]).dot(pointing) > LOCK_ON_ARC);
        let Some(target) = self.toughest(in_arc) else {
            return false;
        };
        spell.velocity = pointing.lerp(way_to(target), LOCK_ON_AGILITY);
        true
    }

    pub(super) fn lay_trail(&mut self, spell: Spell, stats: &Stats) {
        let count = stats.amount as u32;
        let spread = if count > 1 {
            stats.size * TRAIL_SPREAD
        } else {
            0.0
        };
        for index in 0..count {
            let at = spell.at
                + direction(index, count).rotate(self.caster(spell.slot).ahead.perp()) * spread;
            self.spells.push(Spell {
                at,
                previous_at: at,
                age: FLIGHT_TICKS - 1,
                life: FLIGHT_TICKS + spell.life,
                ..spell
            });
        }
    }

    pub(super) fn call_barrage(&mut self, spell: Spell, stats: &Stats, target: Vec2) {
        let step = (target - spell.at).normalize_or(Vec2::X) * stats.size * BARRAGE_SPACING;
        for index in 0..stats.amount as u32 {
            let at = spell.at + step * (index + 1) as f32;
            self.spells.push(Spell {
                at,
                previous_at: at,
                delay: index * TICKS_BETWEEN_METEORS,
                life: FLIGHT_TICKS + 1,
                ..spell
            });
        }
    }
}
