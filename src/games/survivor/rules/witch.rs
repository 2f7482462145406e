//! A witch: how she flies, and how she is hurt and healed.

use super::terrain::START;
use super::witch_rules::RuleState;
use super::{Build, Event, Level, Sky};
use crate::engine::collision::Circle;
use crate::engine::heading::Heading;
use crate::engine::math::{Rect, SCREEN, Vec2, vec2};
use crate::engine::updater::{Timer, per_tick, ticks};
use crate::run::Setup;

pub const RADIUS: f32 = 12.0;
/// sin(22.5°): in a scrolling sky, a stick leaning less than this along an axis does not move her along it.
const STICK_THRESHOLD: f32 = 0.3827;
/// How near her centre can get to the edges of a scrolling sky.
const SCREEN_MARGIN: Vec2 = vec2(36.0, 32.0);
const WALL_MARGIN: f32 = 24.0;
/// From one seat's start to the next. The second row of a team is lower by the same.
const START_SPACING: f32 = 110.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Witch {
    pub build: Build,
    pub at: Vec2,
    pub previous_at: Vec2,
    /// The direction in which she last flew.
    pub ahead: Vec2,
    pub health: f32,
    pub invulnerable: Timer,
    pub shield_charges: u32,
    /// Whether a chilling elite is near.
    pub is_chilled: bool,
    /// The enemies that her weapons have finished off.
    pub kills: u32,
    /// While she has fallen, how long a friend has been by her.
    pub ticks_tended: u32,
    pub pending_chests: u32,
    pub(super) rule_state: RuleState,
    recharge: Timer,
    no_damage: bool,
}

/// Where her centre can be.
pub fn bounds(level: &Level) -> Rect {
    match level.sky {
        Sky::Scrolling => Rect::sized(SCREEN).grown(-SCREEN_MARGIN.x, -SCREEN_MARGIN.y),
        Sky::Open if level.land.is_empty() => level.land.area(),
        Sky::Open => level.land.area().grown(-WALL_MARGIN, -WALL_MARGIN),
    }
}

/// The witch's velocity on this heading, in pixels a tick.
pub fn velocity(level: &Level, build: &Build, heading: Heading) -> Vec2 {
    let direction = heading.vector();
    let tuning = &level.tuning;
    let axis = |tilt: f32| {
        if tilt > STICK_THRESHOLD {
            1.0
        } else if tilt < -STICK_THRESHOLD {
            -1.0
        } else {
            0.0
        }
    };
    let horizontal_speed = if direction.x > 0.0 {
        tuning.forward_speed
    } else {
        tuning.back_speed
    };
    let velocity = match level.sky {
        Sky::Scrolling => vec2(
            axis(direction.x) * per_tick(horizontal_speed),
            axis(direction.y) * per_tick(tuning.vertical_speed),
        ),
        Sky::Open => direction * per_tick(tuning.open_speed),
    };
    velocity * (1.0 + build.bonus.speed).max(0.0)
}

impl Witch {
    pub fn new(level: &Level, setup: &Setup, seat: usize) -> Self {
        let build = Build::new(level, setup.loadout_of(seat), setup.players);
        let place = vec2((seat % 2) as f32, (seat / 2) as f32);
        let at = START + place * START_SPACING;
        Self {
            at,
            previous_at: at,
            ahead: Vec2::X,
            health: build.max_health(level),
            invulnerable: Timer::default(),
            shield_charges: build.bonus.shield,
            is_chilled: false,
            kills: 0,
            ticks_tended: 0,
            pending_chests: 0,
            rule_state: RuleState::default(),
            recharge: Timer::default(),
            no_damage: setup.no_damage,
            build,
        }
    }

    /// False once she has fallen.
    pub fn is_flying(&self) -> bool {
        self.health > 0.0
    }

    /// From 1 down to 0.
    pub fn life(&self, level: &Level) -> f32 {
        self.health / self.build.max_health(level)
    }

    /// Her health and maximum health, rounded for display. While she flies, she shows at least 1.
    pub fn whole_health(&self, level: &Level) -> (u32, u32) {
        let max_health = (self.build.max_health(level).round() as u32).max(1);
        // Percentage bonuses leave a whole number a hair over, which must not be rounded up.
        let to_hundredths = (self.health * 100.0).round() / 100.0;
        let mut health = to_hundredths.ceil() as u32;
        if self.is_flying() {
            health = health.max(1);
        }
        (health.min(max_health), max_health)
    }

    pub fn hitbox(&self) -> Circle {
        Circle::new(self.at, RADIUS)
    }

    /// In pixels a tick.
    pub fn velocity(&self) -> Vec2 {
        self.at - self.previous_at
    }

    /// A team's tether holds her back, and drags her along if she has fallen.
    pub fn move_by(&mut self, level: &Level, motion: Vec2, tether: Option<Rect>) {
        self.previous_at = self.at;
        let mut wanted = self.at + motion;
        if let Some(tether) = tether {
            wanted = tether.nearest_to(wanted);
        }
        self.at = bounds(level).nearest_to(wanted);
        self.at = level.land.clear_of_obstacles(self.hitbox());
    }

    /// All of a tick's flight besides moving.
    pub fn fly(&mut self, level: &Level, heading: Heading) {
        if heading != Heading::STILL {
            self.ahead = heading.vector();
        }
        self.invulnerable.tick();
        self.heal(level, per_tick(self.build.bonus.regen));
        if self.shield_charges < self.build.bonus.shield {
            self.recharge.fire(ticks(level.tuning.shield_recharge));
            if self.recharge.tick() {
                self.shield_charges += 1;
            }
        }
    }

    /// Damages the witch, unless she is invulnerable or shielded. Armour cannot cut a hit below 1.
    pub fn hurt(&mut self, level: &Level, damage: f32, events: &mut Vec<Event>) {
        if self.no_damage || damage <= 0.0 {
            return;
        }
        let was_vulnerable = self
            .invulnerable
            .fire(ticks(level.tuning.invulnerable_time));
        if !was_vulnerable {
            return;
        }
        if self.shield_charges > 0 {
            self.shield_charges -= 1;
            events.push(Event::Blocked(self.at));
            return;
        }
        let damage = (damage - self.build.bonus.armour).max(damage.min(1.0));
        self.health = (self.health - damage).max(0.0);
        events.push(Event::Hurt {
            at: self.at,
            damage,
        });
        if self.health == 0.0 {
            events.push(Event::Died(self.at));
        }
    }

    /// Heals the witch up to her maximum, unless she has fallen.
    pub fn heal(&mut self, level: &Level, health: f32) {
        if self.health > 0.0 {
            self.health = (self.health + health).min(self.build.max_health(level));
        }
    }
}
