//! The witches' spells in flight: how each behaviour moves, and which enemies it hits.
//!
//! No spell remembers whom it has hit. One that passes through enemies hits each as they meet, and
//! one that lingers hits all that it covers on a steady pulse.

use super::crowd::Crowd;
use super::weapons::MAX_SPELLS;
use super::{Behaviour, Enemy, Event, Level, Power, Sky, Slot, Stats, Survivor};
use crate::engine::collision::{Circle, sweep_circle};
use crate::engine::math::{Rect, Vec2, unit_at};
use crate::engine::updater::per_tick;

/// How long a lob or a meteor takes to land.
pub const FLIGHT_TICKS: u32 = 32;
/// The ticks between the hits of a hunter or a beam, and of a lob's pool.
pub const PULSE_TICKS: u32 = 15;
pub const POOL_PULSE_TICKS: u32 = 30;
const MINE_TRIGGER_RADIUS: f32 = 16.0;
/// The fraction of its speed by which a hunter can change course each tick.
const HUNTER_AGILITY: f32 = 0.12;
/// How long an orbit takes to spiral out to its reach.
const ORBIT_OPENING_TICKS: f32 = 12.0;
const BOOMERANG_CATCH_RADIUS: f32 = 16.0;
/// A boomerang never quite stops, so that its velocity keeps a direction.
const BOOMERANG_MIN_SPEED: f32 = 0.01;
const BOLT_OFFSCREEN_MARGIN: f32 = 20.0;
const SHARD_RADIUS: f32 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spell {
    /// The slot of the weapon that cast this spell.
    pub slot: Slot,
    pub at: Vec2,
    pub previous_at: Vec2,
    /// Pixels a tick. An orbit or a beam points along it, and for a lob or a meteor it is the whole throw.
    pub velocity: Vec2,
    pub age: u32,
    pub life: u32,
    pub hits_left: i32,
    /// The ticks until it appears.
    pub delay: u32,
    /// Its place among the spells of one cast.
    pub order: u32,
    /// A shard is thrown off by another spell, and flies as a bolt whatever its weapon.
    pub is_shard: bool,
}

impl Spell {
    pub fn new(slot: Slot, at: Vec2) -> Self {
        Self {
            slot,
            at,
            previous_at: at,
            velocity: Vec2::ZERO,
            age: 0,
            life: 0,
            hits_left: 0,
            delay: 0,
            order: 0,
            is_shard: false,
        }
    }

    pub fn radius(&self, stats: &Stats) -> f32 {
        if self.is_shard {
            SHARD_RADIUS
        } else {
            stats.size
        }
    }

    /// The radius of a nova at this age.
    pub fn radius_at(&self, stats: &Stats, age: f32) -> f32 {
        stats.size * age / self.life as f32
    }

    /// The far end of a beam, or the position of an orbit, about `centre`.
    pub fn tip(&self, stats: &Stats, centre: Vec2) -> Vec2 {
        centre + self.velocity.normalize_or(Vec2::X) * stats.reach
    }

    fn turn(&mut self, stats: &Stats) {
        self.velocity = unit_at(per_tick(stats.speed) / stats.reach).rotate(self.velocity);
    }

    fn is_pulsing(&self) -> bool {
        self.age.is_multiple_of(PULSE_TICKS)
    }

    fn hitbox(&self, stats: &Stats) -> Circle {
        Circle::new(self.at, stats.size)
    }

    /// Slows to a stop at its reach, then speeds back to the witch, and ends when she catches it.
    fn move_boomerang(&mut self, stats: &Stats, witch_at: Vec2) {
        let speed = per_tick(stats.speed);
        let braking = speed * speed / (2.0 * stats.reach);
        let turning_age = 2.0 * stats.reach / speed;
        let past_the_turn = self.age as f32 - turning_age;
        let direction = if past_the_turn < 0.0 {
            self.velocity
        } else {
            witch_at - self.at
        };
        self.velocity = direction.normalize_or_zero()
            * (braking * past_the_turn.abs()).max(BOOMERANG_MIN_SPEED);
        self.at += self.velocity;
        let is_caught = past_the_turn > 0.0
            && self.at.distance(witch_at) < BOOMERANG_CATCH_RADIUS + self.velocity.length();
        self.life = if is_caught { 0 } else { u32::MAX };
    }

    pub(super) fn steer_toward(&mut self, stats: &Stats, target: Vec2) {
        let speed = per_tick(stats.speed);
        let steering = (target - self.at).normalize_or_zero() * speed * HUNTER_AGILITY;
        self.velocity = (self.velocity + steering).clamp_length_max(speed);
        self.at += self.velocity;
    }
}

/// An enemy that a moving spell runs into.
struct Contact {
    /// How far along the spell's move, from 0 to 1.
    time: f32,
    index: usize,
}

impl Survivor {
    pub(super) fn move_spells(&mut self, level: &Level, crowd: &Crowd, events: &mut Vec<Event>) {
        let mut spells = std::mem::take(&mut self.spells);
        spells.retain_mut(|spell| {
            if spell.delay > 0 {
                spell.delay -= 1;
                return true;
            }
            spell.previous_at = spell.at;
            spell.age += 1;
            self.move_spell(level, spell, crowd, events);
            spell.age < spell.life
        });
        let room = MAX_SPELLS.saturating_sub(spells.len());
        spells.extend(self.new_spells.drain(..).take(room));
        self.spells = spells;
    }

    fn move_spell(
        &mut self,
        level: &Level,
        spell: &mut Spell,
        crowd: &Crowd,
        events: &mut Vec<Event>,
    ) {
        let held = self.weapon(spell.slot);
        let weapon = held.index;
        let stats = held.stats;
        let power = held.power;
        let witch_at = self.caster(spell.slot).at;
        let burst = Event::Burst {
            weapon,
            at: spell.at,
            radius: stats.size,
        };
        match level.weapons[weapon].behaviour {
            _ if spell.is_shard => self.move_bolt(level, spell, &stats, crowd, events),
            Behaviour::Bolt if power == Some(Power::Whirl) => {
                spell.at += spell.velocity;
                self.whirl(spell, &stats, crowd);
                if spell.is_pulsing() {
                    self.hit_enemies_in(spell.slot, spell.hitbox(&stats), crowd, events);
                }
            }
            Behaviour::Bolt => self.move_bolt(level, spell, &stats, crowd, events),
            Behaviour::Orbit => {
                spell.turn(&stats);
                // Orbits spiral out from the witch, so that whatever is close is hit too.
                let spread = (spell.age as f32 / ORBIT_OPENING_TICKS).min(1.0);
                spell.at = witch_at.lerp(spell.tip(&stats, witch_at), spread);
                self.hit_along_path(spell, i32::MAX, crowd, events);
                if power == Some(Power::Guard) {
                    self.guard(spell, &stats, events);
                }
            }
            Behaviour::Boomerang => {
                spell.move_boomerang(&stats, witch_at);
                self.hit_along_path(spell, i32::MAX, crowd, events);
            }
            Behaviour::Hunter if power == Some(Power::Pounce) => {
                self.pounce(spell, &stats, crowd);
                self.hit_along_path(spell, i32::MAX, crowd, events);
            }
            Behaviour::Hunter => {
                let range = Circle::new(witch_at, stats.reach);
                let target = self.nearest_enemy_in(range, spell.at, crowd);
                spell.steer_toward(&stats, target.unwrap_or(witch_at));
                if spell.is_pulsing() {
                    self.hit_enemies_in(spell.slot, spell.hitbox(&stats), crowd, events);
                }
                if power == Some(Power::Storm) {
                    self.storm(spell, crowd, events);
                }
            }
            Behaviour::Beam => {
                let is_locked = power == Some(Power::LockOn) && self.lock_on(spell, &stats, crowd);
                if !is_locked {
                    spell.turn(&stats);
                }
                spell.at = witch_at;
                if spell.is_pulsing() {
                    self.hit_with_beam(spell, &stats, crowd, events);
                }
            }
            Behaviour::Nova => self.hit_with_nova(spell, &stats, crowd, events),
            Behaviour::Lob => {
                let Some(pool_age) = spell.age.checked_sub(FLIGHT_TICKS) else {
                    return;
                };
                if pool_age == 0 && power != Some(Power::Trail) {
                    events.push(burst);
                }
                if pool_age.is_multiple_of(POOL_PULSE_TICKS) {
                    self.hit_enemies_in(spell.slot, spell.hitbox(&stats), crowd, events);
                }
            }
            Behaviour::Meteor => {
                if spell.age == FLIGHT_TICKS {
                    events.push(burst);
                    self.explode(spell, &stats, crowd, events);
                }
            }
            Behaviour::Mine if power == Some(Power::Turret) => self.spit(spell),
            Behaviour::Mine => {
                let trigger = Circle::new(spell.at, MINE_TRIGGER_RADIUS);
                let is_triggered = crowd.touching(&self.enemies, trigger).next().is_some();
                let is_a_firework = power == Some(Power::Fireworks);
                if is_triggered || (is_a_firework && spell.age == spell.life) {
                    if is_a_firework {
                        self.throw_sparks(spell);
                    }
                    events.push(burst);
                    self.explode(spell, &stats, crowd, events);
                }
            }
            // These hit as they are cast, and leave no spell.
            Behaviour::Aura | Behaviour::Chain => {}
        }
    }

    fn move_bolt(
        &mut self,
        level: &Level,
        spell: &mut Spell,
        stats: &Stats,
        crowd: &Crowd,
        events: &mut Vec<Event>,
    ) {
        spell.at += spell.velocity;
        let hits = self.hit_along_path(spell, spell.hits_left, crowd, events);
        spell.hits_left -= hits;
        if hits > 0 && !spell.is_shard {
            self.after_hit(spell, stats, crowd);
        }
        if spell.hits_left <= 0 || !self.bolt_bounds(level).contains(spell.at) {
            spell.life = 0;
        }
    }

    /// The position of the enemy in `range` that is nearest to `point`.
    fn nearest_enemy_in(&self, range: Circle, point: Vec2, crowd: &Crowd) -> Option<Vec2> {
        crowd
            .touching(&self.enemies, range)
            .map(|index| self.enemies[index].at)
            .min_by(|a, b| {
                a.distance_squared(point)
                    .total_cmp(&b.distance_squared(point))
            })
    }

    fn hit_with_beam(
        &mut self,
        spell: &Spell,
        stats: &Stats,
        crowd: &Crowd,
        events: &mut Vec<Event>,
    ) {
        let start = spell.hitbox(stats);
        let ray = spell.tip(stats, spell.at) - spell.at;
        let is_in_beam = |enemy: &Enemy| sweep_circle(start, ray, enemy.hitbox()).is_some();
        self.hit_enemies_where(
            spell.slot,
            start.swept_bounds(ray),
            is_in_beam,
            crowd,
            events,
        );
    }

    /// Hits the enemies that the ring has reached on this tick.
    fn hit_with_nova(
        &mut self,
        spell: &Spell,
        stats: &Stats,
        crowd: &Crowd,
        events: &mut Vec<Event>,
    ) {
        let ring_at = |age: u32| Circle::new(spell.at, spell.radius_at(stats, age as f32));
        let previous_ring = ring_at(spell.age - 1);
        let ring = ring_at(spell.age);
        let was_inside =
            |enemy: &Enemy| spell.age != 1 && previous_ring.overlaps(enemy.previous_hitbox());
        let is_reached = |enemy: &Enemy| ring.overlaps(enemy.hitbox()) && !was_inside(enemy);
        self.hit_enemies_where(spell.slot, ring.bounds(), is_reached, crowd, events);
    }

    fn explode(
        &mut self,
        spell: &mut Spell,
        stats: &Stats,
        crowd: &Crowd,
        events: &mut Vec<Event>,
    ) {
        spell.life = 0;
        self.hit_enemies_in(spell.slot, spell.hitbox(stats), crowd, events);
    }

    /// The area outside which a bolt is removed. In a scrolling sky, bolts cannot reach beyond the
    /// screen.
    fn bolt_bounds(&self, level: &Level) -> Rect {
        let margin = if level.sky == Sky::Open {
            level.tuning.leash
        } else {
            BOLT_OFFSCREEN_MARGIN
        };
        self.visible_area(level).grown(margin, margin)
    }

    /// Hits the first `max_hits` enemies that it has run into on this tick. Returns how many it did.
    fn hit_along_path(
        &mut self,
        spell: &Spell,
        max_hits: i32,
        crowd: &Crowd,
        events: &mut Vec<Event>,
    ) -> i32 {
        let radius = spell.radius(&self.weapon(spell.slot).stats);
        let start = Circle::new(spell.previous_at, radius);
        let motion = spell.at - spell.previous_at;
        let new_contact = |index: usize| {
            let enemy = &self.enemies[index];
            let was_touching = spell.age > 1 && start.overlaps(enemy.previous_hitbox());
            if was_touching {
                return None;
            }
            let time = sweep_circle(start, motion, enemy.hitbox())?;
            Some(Contact { time, index })
        };
        let mut contacts = Vec::new();
        crowd.for_each_near(&self.enemies, start.swept_bounds(motion), |index| {
            contacts.extend(new_contact(index))
        });
        contacts.sort_by(|a, b| a.time.total_cmp(&b.time));
        contacts.truncate(max_hits as usize);
        for contact in &contacts {
            self.hit_enemy(
                spell.slot,
                contact.index,
                self.caster(spell.slot).at,
                events,
            );
        }
        contacts.len() as i32
    }
}
