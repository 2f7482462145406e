//! The witch: how she flies, and how she is hurt and healed.

use super::{Build, Event, Level, Sky};
use crate::engine::collision::Circle;
use crate::engine::heading::Heading;
use crate::engine::math::{Rect, SCREEN, Vec2, vec2};
use crate::engine::updater::{Timer, per_tick, ticks};

pub const RADIUS: f32 = 12.0;
/// sin(22.5°): in a scrolling sky, a stick leaning less than this along an axis does not move her along it.
const LEAN: f32 = 0.3827;
/// Further out than this, an `f32` is too coarse for smooth flight. It is half an hour away.
const OPEN_SKY: f32 = 600_000.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Witch {
    pub at: Vec2,
    pub was: Vec2,
    /// The way that she last flew.
    pub ahead: Vec2,
    pub health: f32,
    pub invulnerable: Timer,
    pub shield_charges: u32,
    recharge: Timer,
    no_damage: bool,
}

/// Where her centre can be.
pub fn bounds(level: &Level) -> Rect {
    match level.sky {
        Sky::Scrolling => Rect::sized(SCREEN).grown(-36.0, -32.0),
        Sky::Open => Rect::centred(Vec2::ZERO, Vec2::splat(OPEN_SKY)),
    }
}

/// Pixels a tick.
pub fn velocity(level: &Level, build: &Build, heading: Heading) -> Vec2 {
    let (way, tuning) = (heading.vector(), &level.tuning);
    let axis = |lean: f32| f32::from(lean > LEAN) - f32::from(lean < -LEAN);
    let across = if way.x > 0.0 {
        tuning.forward_speed
    } else {
        tuning.back_speed
    };
    let velocity = match level.sky {
        Sky::Scrolling => vec2(
            axis(way.x) * per_tick(across),
            axis(way.y) * per_tick(tuning.vertical_speed),
        ),
        Sky::Open => way * per_tick(tuning.open_speed),
    };
    velocity * (1.0 + build.bonus.speed).max(0.0)
}

impl Witch {
    pub fn new(level: &Level, build: &Build, no_damage: bool) -> Self {
        let at = SCREEN * vec2(0.25, 0.5);
        Self {
            at,
            was: at,
            ahead: Vec2::X,
            health: build.most_health(level),
            invulnerable: Timer::default(),
            shield_charges: build.bonus.shield,
            recharge: Timer::default(),
            no_damage,
        }
    }

    pub fn hitbox(&self) -> Circle {
        Circle::new(self.at, RADIUS)
    }

    pub fn fly(&mut self, level: &Level, build: &Build, heading: Heading) {
        self.was = self.at;
        self.at = bounds(level).nearest_to(self.at + velocity(level, build, heading));
        if heading != Heading::STILL {
            self.ahead = heading.vector();
        }
        self.invulnerable.tick();
        self.heal(level, build, per_tick(build.bonus.regen));
        if self.shield_charges < build.bonus.shield {
            self.recharge.fire(ticks(level.tuning.shield_recharge));
            self.shield_charges += u32::from(self.recharge.tick());
        }
    }

    /// However good her armour, a hit takes at least 1.
    pub fn hurt(&mut self, level: &Level, build: &Build, damage: f32, events: &mut Vec<Event>) {
        if self.no_damage
            || damage <= 0.0
            || !self
                .invulnerable
                .fire(ticks(level.tuning.invulnerable_time))
        {
            return;
        }
        if self.shield_charges > 0 {
            self.shield_charges -= 1;
            return events.push(Event::Blocked(self.at));
        }
        let damage = (damage - build.bonus.armour).max(damage.min(1.0));
        self.health = (self.health - damage).max(0.0);
        events.push(Event::Hurt {
            at: self.at,
            damage,
        });
        if self.health == 0.0 {
            events.push(Event::Died(self.at));
        }
    }

    /// Nothing raises the dead.
    pub fn heal(&mut self, level: &Level, build: &Build, health: f32) {
        if self.health > 0.0 {
            self.health = (self.health + health).min(build.most_health(level));
        }
    }
}
