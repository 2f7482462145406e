//! The witch: how she flies, and how she is hurt and healed.

use super::growth::{Growth, Upgrade};
use super::{Event, Level};
use crate::engine::collision::Circle;
use crate::engine::heading::Heading;
use crate::engine::math::{Rect, SCREEN, Vec2, vec2};
use crate::engine::updater::{Timer, per_tick, ticks};

pub const RADIUS: f32 = 12.0;
/// sin(22.5°): a stick leaning less than this along an axis does not move her along it.
const LEAN: f32 = 0.3827;

#[derive(Clone, Debug, PartialEq)]
pub struct Witch {
    pub at: Vec2,
    pub was: Vec2,
    pub health: f32,
    pub invulnerable: Timer,
    pub shield_charges: u32,
    recharge: Timer,
    no_damage: bool,
}

/// Where her centre can be, with all of her on the screen.
pub fn bounds() -> Rect {
    Rect::sized(SCREEN).grown(-36.0, -32.0)
}

/// Pixels a tick, in the nearest of eight directions.
pub fn velocity(level: &Level, growth: &Growth, heading: Heading) -> Vec2 {
    let (way, tuning) = (heading.vector(), &level.tuning);
    let axis = |lean: f32| f32::from(lean > LEAN) - f32::from(lean < -LEAN);
    let across = if way.x > 0.0 { tuning.forward_speed } else { tuning.back_speed };
    vec2(axis(way.x) * per_tick(across), axis(way.y) * per_tick(tuning.vertical_speed)) * growth.haste(level)
}

impl Witch {
    pub fn new(level: &Level, no_damage: bool) -> Self {
        let (at, health) = (SCREEN * vec2(0.25, 0.5), level.tuning.health);
        Self {
            at,
            was: at,
            health,
            invulnerable: Timer::default(),
            shield_charges: 0,
            recharge: Timer::default(),
            no_damage,
        }
    }

    pub fn hitbox(&self) -> Circle {
        Circle::new(self.at, RADIUS)
    }

    pub fn fly(&mut self, level: &Level, growth: &Growth, heading: Heading) {
        self.was = self.at;
        self.at = bounds().nearest_to(self.at + velocity(level, growth, heading));
        self.invulnerable.tick();
        if self.shield_charges < growth.rank(Upgrade::ArcaneShield) {
            self.recharge.fire(ticks(level.tuning.shield_recharge));
            self.shield_charges += u32::from(self.recharge.tick());
        }
    }

    pub fn hurt(&mut self, level: &Level, damage: f32, events: &mut Vec<Event>) {
        if self.no_damage || damage <= 0.0 || !self.invulnerable.fire(ticks(level.tuning.invulnerable_time)) {
            return;
        }
        if self.shield_charges > 0 {
            self.shield_charges -= 1;
            return events.push(Event::Blocked(self.at));
        }
        self.health = (self.health - damage).max(0.0);
        events.push(Event::Hurt { at: self.at, damage });
        if self.health == 0.0 {
            events.push(Event::Died(self.at));
        }
    }

    pub fn drink_potion(&mut self, level: &Level) {
        self.health = (self.health + level.tuning.health * level.tuning.potion_heal).min(level.tuning.health);
    }
}
