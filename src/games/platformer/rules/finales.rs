//! The two things that do heed the hero: a pursuer, and the owl.

use super::level::{Chase, Pursuer};
use super::map::tile_at;
use super::things::PEA_RADIUS;
use super::{Event, Happening, Kind, Level, Platformer, Thing};
use crate::engine::collision::{Circle, boxes_overlap};
use crate::engine::math::{Rect, Vec2, fan};
use crate::engine::updater::{Timer, per_tick};

pub const OWL_HEALTH: u32 = 4;
const OWL_STUN_TICKS: u32 = 100;
/// How much faster it flies after each stomp, as a share.
const OWL_FURY: f32 = 0.2;
const OWL_SIGHT: f32 = 520.0;
pub const OWL_WIND_UP_TICKS: u32 = 30;
const THROW_SPEED: f32 = 2.6;
/// A pursuer waits this long after each start, so that the player can get their bearings.
const HEAD_START_TICKS: u32 = 50;

impl Chase {
    /// The way that it comes.
    pub fn way(self) -> Vec2 {
        if self.by == Pursuer::Boar {
            Vec2::X
        } else {
            Vec2::NEG_Y
        }
    }

    /// How far behind the hero it starts, and the furthest that it ever falls back.
    fn gaps(self) -> (f32, f32) {
        if self.by == Pursuer::Boar {
            (280.0, 480.0)
        } else {
            (170.0, 340.0)
        }
    }

    /// Where its front starts, measured along its way.
    pub(super) fn start(self, hero: Vec2) -> f32 {
        hero.dot(self.way()) - self.gaps().0
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Owl {
    pub health: u32,
    /// Ticks along its track, which it flies faster as it is hurt.
    pub flown: f32,
    pub was: Vec2,
    /// It can neither hurt nor be hurt while this runs.
    pub stun: Timer,
    pub ticks_to_throw: u32,
    /// The place and velocity of each.
    pub thrown: Vec<(Vec2, Vec2)>,
}

impl Owl {
    pub(super) fn new(thing: &Thing) -> Self {
        let (was, ticks_to_throw) = (thing.centre(0.0), thing.every);
        Self {
            health: OWL_HEALTH,
            flown: 0.0,
            was,
            stun: Timer::default(),
            ticks_to_throw,
            thrown: Vec::new(),
        }
    }

    fn fly(&mut self, thing: &Thing, level: &Level, hero: Vec2, events: &mut Vec<Event>) {
        let hits = OWL_HEALTH - self.health;
        self.was = thing.centre(self.flown);
        self.flown += 1.0 + OWL_FURY * hits as f32;
        self.stun.tick();
        self.thrown.retain_mut(|(at, velocity)| {
            *at += *velocity;
            !level.map.tile(tile_at(*at)).is_solid() && at.distance(hero) < OWL_SIGHT * 2.0
        });
        if self.stun.is_running() || self.was.distance(hero) > OWL_SIGHT {
            return;
        }
        self.ticks_to_throw -= 1;
        events.extend(
            (self.ticks_to_throw == OWL_WIND_UP_TICKS).then_some(Happening::Alarm.at(self.was)),
        );
        if self.ticks_to_throw == 0 {
            let ways = fan(
                (hero - self.was).normalize_or(Vec2::Y),
                1 + hits.div_ceil(2) * 2,
                0.55,
            );
            self.thrown
                .extend(ways.map(|way| (self.was, way * THROW_SPEED)));
            self.ticks_to_throw = thing.every;
            events.push(Happening::Shot.at(self.was));
        }
    }
}

impl Platformer {
    /// Returns whether the pursuer has caught the hero.
    pub(super) fn pursue(&mut self, level: &Level, events: &mut Vec<Event>) -> bool {
        let Some(chase) = level.chase.filter(|_| self.clock >= HEAD_START_TICKS) else {
            return false;
        };
        let hero = self.hero.centre();
        events.extend((self.clock == HEAD_START_TICKS).then_some(Happening::Alarm.at(hero)));
        // When it has fallen behind it hurries, but never leaps.
        let is_behind = hero.dot(chase.way()) - self.pursuit > chase.gaps().1;
        self.pursuit += per_tick(chase.speed) * if is_behind { 2.5 } else { 1.0 };
        self.pursuit > hero.dot(chase.way()) - 6.0
    }

    /// Returns whether the owl has hurt the hero.
    pub(super) fn fight_owl(&mut self, level: &Level, events: &mut Vec<Event>) -> bool {
        let Some((mut owl, thing)) = self.owl.take().and_then(|owl| Some((owl, level.owl()?)))
        else {
            return false;
        };
        let hero = self.hero.hitbox();
        owl.fly(thing, level, hero.centre(), events);
        let [body, was] =
            [thing.centre(owl.flown), owl.was].map(|at| Rect::centred(at, thing.size));
        if !owl.stun.is_running() && self.lands_on(body, was) {
            (owl.health, owl.stun, owl.ticks_to_throw) =
                (owl.health - 1, Timer::new(OWL_STUN_TICKS), thing.every);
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
            .any(|&(at, _)| Circle::new(at, PEA_RADIUS).overlaps_box(hero));
        let is_hurt =
            is_hit || !owl.stun.is_running() && boxes_overlap(body.grown(-8.0, -8.0), hero);
        self.owl = Some(owl);
        is_hurt
    }
}
