//! The two enemies that react to the hero: a pursuer, and the owl.

use super::level::{Chase, Pursuer};
use super::map::tile_at;
use super::things::PEA_RADIUS;
use super::{Event, Happening, Kind, Level, Platformer, Thing};
use crate::engine::collision::{Circle, boxes_overlap};
use crate::engine::math::{Rect, Vec2, fan};
use crate::engine::updater::{Timer, per_tick};

pub const OWL_HEALTH: u32 = 4;
const OWL_STUN_TICKS: u32 = 100;
/// The fraction of its first speed that the owl gains with each stomp.
const OWL_FURY: f32 = 0.2;
const OWL_SIGHT: f32 = 520.0;
pub const OWL_WIND_UP_TICKS: u32 = 30;
const THROW_SPEED: f32 = 2.6;
/// A pursuer waits this long after each start, so that the player can get their bearings.
const HEAD_START_TICKS: u32 = 50;
const THROW_SPACING_RADIANS: f32 = 0.55;
/// The owl hurts only this far inside its body, so that a near miss is a miss.
const OWL_HURTBOX_INSET: f32 = 8.0;
const CATCH_UP_FACTOR: f32 = 2.5;
/// The pursuer catches the hero when its front is this near to the hero's centre.
const CATCH_DISTANCE: f32 = 6.0;

impl Chase {
    /// The direction in which the pursuer advances.
    pub fn way(self) -> Vec2 {
        match self.by {
            Pursuer::Boar => Vec2::X,
            Pursuer::Lava => Vec2::NEG_Y,
        }
    }

    /// How far behind the hero it starts.
    fn start_gap(self) -> f32 {
        match self.by {
            Pursuer::Boar => 280.0,
            Pursuer::Lava => 170.0,
        }
    }

    /// When the pursuer is further behind than this, it speeds up.
    fn max_gap(self) -> f32 {
        match self.by {
            Pursuer::Boar => 480.0,
            Pursuer::Lava => 340.0,
        }
    }

    /// Where the pursuer's front starts, measured along its direction.
    pub(super) fn start(self, hero: Vec2) -> f32 {
        hero.dot(self.way()) - self.start_gap()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Projectile {
    pub at: Vec2,
    pub velocity: Vec2,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Owl {
    pub health: u32,
    /// The owl's position on its track, in ticks. It advances faster as the owl is hurt.
    pub flown: f32,
    /// The centre on the previous tick.
    pub was: Vec2,
    /// It can neither hurt nor be hurt while this runs.
    pub stun: Timer,
    pub ticks_to_throw: u32,
    pub thrown: Vec<Projectile>,
}

impl Owl {
    pub(super) fn new(thing: &Thing) -> Self {
        Self {
            health: OWL_HEALTH,
            flown: 0.0,
            was: thing.centre(0.0),
            stun: Timer::default(),
            ticks_to_throw: thing.every,
            thrown: Vec::new(),
        }
    }

    fn fly(&mut self, thing: &Thing, level: &Level, hero: Vec2, events: &mut Vec<Event>) {
        let hits = OWL_HEALTH - self.health;
        self.was = thing.centre(self.flown);
        self.flown += 1.0 + OWL_FURY * hits as f32;
        self.stun.tick();
        self.thrown.retain_mut(|projectile| {
            projectile.at += projectile.velocity;
            let is_in_wall = level.map.tile(tile_at(projectile.at)).is_solid();
            !is_in_wall && projectile.at.distance(hero) < OWL_SIGHT * 2.0
        });
        if self.stun.is_running() || self.was.distance(hero) > OWL_SIGHT {
            return;
        }
        self.ticks_to_throw -= 1;
        if self.ticks_to_throw == OWL_WIND_UP_TICKS {
            events.push(Happening::Alarm.at(self.was));
        }
        if self.ticks_to_throw == 0 {
            let aim = (hero - self.was).normalize_or(Vec2::Y);
            let count = 1 + hits.div_ceil(2) * 2;
            for direction in fan(aim, count, THROW_SPACING_RADIANS) {
                self.thrown.push(Projectile {
                    at: self.was,
                    velocity: direction * THROW_SPEED,
                });
            }
            self.ticks_to_throw = thing.every;
            events.push(Happening::Shot.at(self.was));
        }
    }
}

impl Platformer {
    /// Returns whether the pursuer has caught the hero.
    pub(super) fn pursue(&mut self, level: &Level, events: &mut Vec<Event>) -> bool {
        let Some(chase) = level.chase else {
            return false;
        };
        if self.clock < HEAD_START_TICKS {
            return false;
        }
        if self.clock == HEAD_START_TICKS {
            events.push(Happening::Alarm.at(self.hero.centre()));
        }
        let hero_progress = self.hero.centre().dot(chase.way());
        // When it has fallen behind it hurries, but never leaps.
        let is_behind = hero_progress - self.pursuit > chase.max_gap();
        let hurry = if is_behind { CATCH_UP_FACTOR } else { 1.0 };
        self.pursuit += per_tick(chase.speed) * hurry;
        self.pursuit > hero_progress - CATCH_DISTANCE
    }

    /// Returns whether the owl has hurt the hero.
    pub(super) fn fight_owl(&mut self, level: &Level, events: &mut Vec<Event>) -> bool {
        let Some(mut owl) = self.owl.take() else {
            return false;
        };
        let Some(thing) = level.owl() else {
            return false;
        };
        let hero = self.hero.hitbox();
        owl.fly(thing, level, hero.centre(), events);
        let body = Rect::centred(thing.centre(owl.flown), thing.size);
        let previous_body = Rect::centred(owl.was, thing.size);
        if !owl.stun.is_running() && self.lands_on(body, previous_body) {
            owl.health -= 1;
            owl.stun = Timer::new(OWL_STUN_TICKS);
            owl.ticks_to_throw = thing.every;
            owl.thrown.clear();
            self.hero.bounce(level.tuning.stomp_speed);
            events.push(Happening::BossHit.at(body.centre()));
        }
        if owl.health == 0 {
            events.push(Happening::Stomped(Kind::Owl).at(body.centre()));
            self.gain_key(body.centre(), events);
            return false;
        }
        let is_hit = owl
            .thrown
            .iter()
            .any(|projectile| Circle::new(projectile.at, PEA_RADIUS).overlaps_box(hero));
        let is_hurt = is_hit
            || !owl.stun.is_running()
                && boxes_overlap(body.grown(-OWL_HURTBOX_INSET, -OWL_HURTBOX_INSET), hero);
        self.owl = Some(owl);
        is_hurt
    }
}
