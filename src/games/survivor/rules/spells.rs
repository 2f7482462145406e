//! Her spells in the sky: how each behaviour moves, and whom it hits.
//!
//! No spell remembers whom it has hit. One that passes through enemies hits each as they meet, and
//! one that lingers hits all that it covers on a steady pulse.

use super::crowd::Crowd;
use super::{Behaviour, Enemy, Event, Level, Stats, Survivor};
use crate::engine::collision::{Circle, sweep_circle};
use crate::engine::math::{Rect, Vec2, unit_at};
use crate::engine::updater::per_tick;

/// How long a lob or a meteor takes to land.
pub const FLIGHT_TICKS: u32 = 32;
/// Between the hits of a hunter or a beam, and of a pool.
pub const PULSE_TICKS: u32 = 15;
pub const POOL_PULSE_TICKS: u32 = 30;
const MINE_TRIGGER_RADIUS: f32 = 16.0;
/// The share of its speed by which a hunter can change course each tick.
const HUNTER_AGILITY: f32 = 0.12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spell {
    /// Of the weapon that cast it.
    pub slot: usize,
    pub at: Vec2,
    pub was: Vec2,
    /// Pixels a tick. An orbit or a beam points along it, and for a lob or a meteor it is the whole throw.
    pub velocity: Vec2,
    pub age: u32,
    pub life: u32,
    pub hits_left: i32,
}

impl Spell {
    /// A nova's, at this age.
    pub fn radius_at(&self, stats: &Stats, age: f32) -> f32 {
        stats.size * age / self.life as f32
    }

    /// The far end of a beam, or the place of an orbit, about `centre`.
    pub fn tip(&self, stats: &Stats, centre: Vec2) -> Vec2 {
        centre + self.velocity.normalize_or(Vec2::X) * stats.reach
    }

    fn turn(&mut self, stats: &Stats) {
        self.velocity = unit_at(per_tick(stats.speed) / stats.reach).rotate(self.velocity);
    }

    fn is_pulsing(&self) -> bool {
        self.age.is_multiple_of(PULSE_TICKS)
    }
}

impl Survivor {
    pub(super) fn move_spells(&mut self, level: &Level, crowd: &Crowd, events: &mut Vec<Event>) {
        let mut spells = std::mem::take(&mut self.spells);
        spells.retain_mut(|spell| {
            (spell.was, spell.age) = (spell.at, spell.age + 1);
            self.move_spell(level, spell, crowd, events);
            spell.age < spell.life
        });
        self.spells = spells;
    }

    fn move_spell(
        &mut self,
        level: &Level,
        spell: &mut Spell,
        crowd: &Crowd,
        events: &mut Vec<Event>,
    ) {
        let (held, witch) = (&self.build.weapons[spell.slot], self.witch.at);
        let (weapon, stats, speed) = (held.index, held.stats, per_tick(held.stats.speed));
        let body = |spell: &Spell| Circle::new(spell.at, stats.size);
        let burst = Event::Burst {
            weapon,
            at: spell.at,
            radius: stats.size,
        };
        match level.weapons[weapon].behaviour {
            Behaviour::Bolt => {
                spell.at += spell.velocity;
                spell.hits_left -= self.hit_those_met(spell, spell.hits_left, crowd, events);
                if spell.hits_left <= 0 || !self.range_of_bolts(level).contains(spell.at) {
                    spell.life = 0;
                }
            }
            Behaviour::Orbit => {
                spell.turn(&stats);
                // They spiral out from her, so that whatever is close is hit too.
                spell.at = witch.lerp(spell.tip(&stats, witch), (spell.age as f32 / 12.0).min(1.0));
                self.hit_those_met(spell, i32::MAX, crowd, events);
            }
            Behaviour::Boomerang => {
                let (braking, turning_age) = (
                    speed * speed / (2.0 * stats.reach),
                    2.0 * stats.reach / speed,
                );
                let past_the_turn = spell.age as f32 - turning_age;
                let way = if past_the_turn < 0.0 {
                    spell.velocity
                } else {
                    witch - spell.at
                };
                spell.velocity =
                    way.normalize_or_zero() * (braking * past_the_turn.abs()).max(0.01);
                spell.at += spell.velocity;
                let is_caught = past_the_turn > 0.0
                    && spell.at.distance(witch) < 16.0 + spell.velocity.length();
                spell.life = if is_caught { 0 } else { u32::MAX };
                self.hit_those_met(spell, i32::MAX, crowd, events);
            }
            Behaviour::Hunter => {
                let prey = crowd
                    .touching(&self.enemies, Circle::new(witch, stats.reach))
                    .map(|index| self.enemies[index].at);
                let target = prey.min_by(|a, b| {
                    a.distance_squared(spell.at)
                        .total_cmp(&b.distance_squared(spell.at))
                });
                let pull = (target.unwrap_or(witch) - spell.at).normalize_or_zero()
                    * speed
                    * HUNTER_AGILITY;
                spell.velocity = (spell.velocity + pull).clamp_length_max(speed);
                spell.at += spell.velocity;
                if spell.is_pulsing() {
                    self.wound_all_in(spell.slot, body(spell), crowd, events);
                }
            }
            Behaviour::Beam => {
                spell.turn(&stats);
                spell.at = witch;
                let ray = spell.tip(&stats, witch) - witch;
                let is_lit =
                    |enemy: &Enemy| sweep_circle(body(spell), ray, enemy.hitbox()).is_some();
                if spell.is_pulsing() {
                    self.wound_each(
                        spell.slot,
                        body(spell).swept_bounds(ray),
                        is_lit,
                        crowd,
                        events,
                    );
                }
            }
            Behaviour::Nova => {
                let [before, now] = [spell.age - 1, spell.age]
                    .map(|age| Circle::new(spell.at, spell.radius_at(&stats, age as f32)));
                let is_reached = |enemy: &Enemy| {
                    now.overlaps(enemy.hitbox())
                        && (spell.age == 1
                            || !before.overlaps(Circle::new(enemy.was, enemy.radius)))
                };
                self.wound_each(spell.slot, now.bounds(), is_reached, crowd, events);
            }
            Behaviour::Lob
                if spell.age >= FLIGHT_TICKS
                    && (spell.age - FLIGHT_TICKS).is_multiple_of(POOL_PULSE_TICKS) =>
            {
                events.extend((spell.age == FLIGHT_TICKS).then_some(burst));
                self.wound_all_in(spell.slot, body(spell), crowd, events);
            }
            behaviour @ (Behaviour::Meteor | Behaviour::Mine) => {
                let goes_off = match behaviour {
                    Behaviour::Meteor => spell.age == FLIGHT_TICKS,
                    _ => crowd
                        .touching(&self.enemies, Circle::new(spell.at, MINE_TRIGGER_RADIUS))
                        .next()
                        .is_some(),
                };
                if goes_off {
                    spell.life = 0;
                    events.push(burst);
                    self.wound_all_in(spell.slot, body(spell), crowd, events);
                }
            }
            Behaviour::Lob | Behaviour::Aura | Behaviour::Chain => {}
        }
    }

    /// In a scrolling sky, what is beyond the screen is out of reach.
    fn range_of_bolts(&self, level: &Level) -> Rect {
        let margin = if level.sky == super::Sky::Open {
            level.tuning.leash
        } else {
            20.0
        };
        self.view(level).grown(margin, margin)
    }

    /// Hits the first `most` enemies that it has run into on this tick. Returns how many it did.
    fn hit_those_met(
        &mut self,
        spell: &Spell,
        most: i32,
        crowd: &Crowd,
        events: &mut Vec<Event>,
    ) -> i32 {
        let (start, motion) = (
            Circle::new(spell.was, self.build.weapons[spell.slot].stats.size),
            spell.at - spell.was,
        );
        let meeting = |index: usize| {
            let enemy = &self.enemies[index];
            let had_met = spell.age > 1 && start.overlaps(Circle::new(enemy.was, enemy.radius));
            Some((
                sweep_circle(start, motion, enemy.hitbox()).filter(|_| !had_met)?,
                index,
            ))
        };
        let mut met: Vec<(f32, usize)> = crowd
            .near(&self.enemies, start.swept_bounds(motion))
            .filter_map(meeting)
            .collect();
        met.sort_by(|a, b| a.0.total_cmp(&b.0));
        met.truncate(most as usize);
        met.iter()
            .for_each(|&(_, index)| self.wound(spell.slot, index, self.witch.at, events));
        met.len() as i32
    }
}
