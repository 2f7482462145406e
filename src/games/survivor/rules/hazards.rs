//! Everything that hurts a witch: enemy shots, slams, the land, and contact with enemies.

use super::crowd::Crowd;
use super::{Event, Level, Stance, Survivor};
use crate::engine::MAX_PLAYERS;
use crate::engine::collision::{Circle, sweep_circle};
use crate::engine::math::Vec2;
use crate::engine::updater::Timer;

pub const SHOT_RADIUS: f32 = 6.0;
const MAX_SHOTS: usize = 2000;
const MAX_SLAMS: usize = 200;
const SHOT_OFFSCREEN_MARGIN: f32 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EnemyShot {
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
    pub shots: Vec<EnemyShot>,
    pub slams: Vec<Slam>,
}

impl Hazards {
    pub fn add_shots(&mut self, shots: impl Iterator<Item = EnemyShot>) {
        self.shots.extend(shots.take(MAX_SHOTS - self.shots.len()));
    }

    pub fn add_slam(&mut self, slam: Slam) {
        if self.slams.len() < MAX_SLAMS {
            self.slams.push(slam);
        }
    }
}

impl Survivor {
    /// The worst that the enemies and the land at a witch do to her.
    fn contact_damage(
        &mut self,
        level: &Level,
        seat: usize,
        crowd: &Crowd,
        events: &mut Vec<Event>,
    ) -> f32 {
        let is_ramming = self.ram(level, seat, crowd, events);
        let witch = &self.witches[seat];
        let touches = crowd
            .touching(&self.enemies, witch.hitbox())
            .map(|index| &self.enemies[index])
            .filter(|enemy| enemy.stance != Stance::Frozen && (enemy.is_giant() || !is_ramming))
            .map(|enemy| level.enemies[enemy.kind()].damage);
        let worst = touches.fold(0.0, f32::max);
        if self.is_in_land_hazard(level, witch) {
            worst.max(level.land.hazard_damage)
        } else {
            worst
        }
    }

    /// Moves shots and slams, and hurts the witches. Of all that hits one on a tick, only the most
    /// damaging counts.
    pub(super) fn damage_witches(&mut self, level: &Level, crowd: &Crowd, events: &mut Vec<Event>) {
        let seats = self.flying_seats();
        let range = self
            .visible_area(level)
            .grown(SHOT_OFFSCREEN_MARGIN, SHOT_OFFSCREEN_MARGIN);
        let mut worst = [0.0f32; MAX_PLAYERS];
        for &seat in &seats {
            worst[seat] = self.contact_damage(level, seat, crowd, events);
        }
        self.hazards.shots.retain_mut(|shot| {
            let body = Circle::new(shot.at, SHOT_RADIUS);
            let is_hit = |seat: &usize| {
                sweep_circle(body, shot.velocity, self.witches[*seat].hitbox()).is_some()
            };
            if let Some(seat) = seats.iter().copied().find(is_hit) {
                worst[seat] = worst[seat].max(shot.damage);
                return false;
            }
            shot.at += shot.velocity;
            let cover = level.land.obstacle_near(shot.at);
            let is_stopped = cover.is_some_and(|cover| cover.overlaps(Circle::new(shot.at, 0.0)));
            !is_stopped && range.contains(shot.at)
        });
        for slam in self.hazards.slams.extract_if(.., |slam| slam.fuse.tick()) {
            for &seat in &seats {
                if slam.area.overlaps(self.witches[seat].hitbox()) {
                    worst[seat] = worst[seat].max(slam.damage);
                }
            }
            events.push(Event::Slammed {
                at: slam.area.centre,
                radius: slam.area.radius,
            });
        }
        let growth = 1.0 + level.tuning.damage_growth * self.minutes();
        for seat in seats {
            self.witches[seat].hurt(level, worst[seat] * growth, events);
        }
    }
}
