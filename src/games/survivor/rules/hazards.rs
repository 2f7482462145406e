//! All that hurts her: hexes, slams, and the touch of an enemy.

use super::crowd::Crowd;
use super::{Event, Level, Survivor};
use crate::engine::collision::{Circle, sweep_circle};
use crate::engine::math::Vec2;
use crate::engine::updater::Timer;

pub const HEX_RADIUS: f32 = 6.0;
const MAX_HEXES: usize = 2000;
const MAX_SLAMS: usize = 200;

/// An enemy's shot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hex {
    pub at: Vec2,
    /// Pixels a tick.
    pub velocity: Vec2,
    pub damage: f32,
}

/// A marked circle, which is struck when its fuse runs out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slam {
    pub area: Circle,
    pub damage: f32,
    pub fuse: Timer,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hazards {
    pub hexes: Vec<Hex>,
    pub slams: Vec<Slam>,
}

impl Hazards {
    pub fn add_hexes(&mut self, hexes: impl Iterator<Item = Hex>) {
        self.hexes.extend(hexes.take(MAX_HEXES - self.hexes.len()));
    }

    pub fn add_slam(&mut self, slam: Slam) {
        self.slams
            .extend((self.slams.len() < MAX_SLAMS).then_some(slam));
    }
}

impl Survivor {
    /// Of all that reaches her on one tick, only the worst counts.
    pub(super) fn suffer(&mut self, level: &Level, crowd: &Crowd, events: &mut Vec<Event>) {
        let (body, range) = (self.witch.hitbox(), self.view(level).grown(20.0, 20.0));
        let touches = crowd
            .touching(&self.enemies, body)
            .map(|index| level.enemies[self.enemies[index].kind()].damage);
        let mut worst = touches.fold(0.0, f32::max);
        self.hazards.hexes.retain_mut(|hex| {
            let hit = sweep_circle(Circle::new(hex.at, HEX_RADIUS), hex.velocity, body).is_some();
            worst = worst.max(if hit { hex.damage } else { 0.0 });
            hex.at += hex.velocity;
            !hit && range.contains(hex.at)
        });
        for slam in self.hazards.slams.extract_if(.., |slam| slam.fuse.tick()) {
            worst = worst.max(if slam.area.overlaps(body) {
                slam.damage
            } else {
                0.0
            });
            events.push(Event::Slammed {
                at: slam.area.centre,
                radius: slam.area.radius,
            });
        }
        let damage = worst * (1.0 + level.tuning.damage_growth * self.minutes());
        self.witch.hurt(level, &self.build, damage, events);
    }
}
