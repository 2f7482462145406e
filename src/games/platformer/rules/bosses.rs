//! A boss's fight. Each phase is one of the level's things, with a path and an attack of its own.

use super::map::tile_at;
use super::things::{Attack, PEA_RADIUS};
use super::{Event, Happening, Level, Platformer, Thing};
use crate::engine::collision::{Circle, boxes_overlap};
use crate::engine::math::{Rect, TAU, Vec2, fan};
use crate::engine::tween::{Ease, Lerp};
use crate::engine::updater::Timer;

const STUN_TICKS: u32 = 100;
/// The fraction of its first speed that a boss gains with each stomp of a phase.
const FURY: f32 = 0.2;
const SIGHT: f32 = 520.0;
pub const WIND_UP_TICKS: u32 = 30;
const THROW_SPEED: f32 = 2.6;
const THROW_SPACING_RADIANS: f32 = 0.55;
/// A boss hurts only this far inside its body, so that a near miss is a miss.
const HURTBOX_INSET: f32 = 8.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Projectile {
    pub at: Vec2,
    pub velocity: Vec2,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Boss {
    /// An index into the level's `boss_phases`.
    pub phase: usize,
    /// The stomps that it has taken in this phase.
    hits: u32,
    /// Its position on its track, in ticks. It advances faster as the boss is hurt.
    flown: f32,
    pub at: Vec2,
    /// The centre on the previous tick.
    pub was: Vec2,
    /// Where the last phase ended, while it is on its way from there to this one's path.
    pub fled_from: Option<Vec2>,
    /// It can neither hurt nor be hurt while this runs.
    pub stun: Timer,
    pub ticks_to_throw: u32,
    pub thrown: Vec<Projectile>,
}

impl Boss {
    /// `None` if the level has no such phase.
    pub(super) fn in_phase(level: &Level, phase: usize) -> Option<Self> {
        let thing = &level.things[*level.boss_phases.get(phase)?];
        Some(Self {
            phase,
            hits: 0,
            flown: 0.0,
            at: thing.centre(0.0),
            was: thing.centre(0.0),
            fled_from: None,
            stun: Timer::default(),
            ticks_to_throw: thing.every,
            thrown: Vec::new(),
        })
    }

    pub fn thing<'a>(&self, level: &'a Level) -> &'a Thing {
        &level.things[level.boss_phases[self.phase]]
    }

    /// The stomps that are left, over all phases.
    pub fn health(&self, level: &Level) -> u32 {
        level.boss_health_from(self.phase) - self.hits
    }

    fn fly(&mut self, thing: &Thing) {
        self.was = self.at;
        let has_recovered = self.stun.tick();
        if has_recovered {
            self.fled_from = None;
        }
        if let Some(from) = self.fled_from {
            let fraction = Ease::SineInOut.at(self.stun.progress(0.0));
            self.at = from.lerp_to(thing.centre(0.0), fraction);
        } else {
            self.flown += 1.0 + FURY * self.hits as f32;
            self.at = thing.centre(self.flown);
        }
    }

    fn attack(&mut self, thing: &Thing, level: &Level, hero: Vec2, events: &mut Vec<Event>) {
        self.thrown.retain_mut(|projectile| {
            projectile.at += projectile.velocity;
            let is_in_wall = level.map.tile(tile_at(projectile.at)).is_solid();
            !is_in_wall && projectile.at.distance(hero) < SIGHT * 2.0
        });
        if self.stun.is_running() || self.was.distance(hero) > SIGHT {
            return;
        }
        self.ticks_to_throw -= 1;
        if self.ticks_to_throw == WIND_UP_TICKS {
            events.push(Happening::Alarm.at(self.was));
        }
        if self.ticks_to_throw > 0 {
            return;
        }
        let count = thing.shots + self.hits.div_ceil(2) * 2;
        let aim = match thing.attack {
            Attack::Aimed => (hero - self.was).normalize_or(Vec2::Y),
            Attack::Drop | Attack::Ring => Vec2::Y,
        };
        let spacing = match thing.attack {
            Attack::Aimed | Attack::Drop => THROW_SPACING_RADIANS,
            Attack::Ring => TAU / count as f32,
        };
        for direction in fan(aim, count, spacing) {
            self.thrown.push(Projectile {
                at: self.was,
                velocity: direction * THROW_SPEED,
            });
        }
        self.ticks_to_throw = thing.every;
        events.push(Happening::Shot.at(self.was));
    }

    fn hurts(&self, thing: &Thing, hero: Rect) -> bool {
        let is_hit = |shot: &Projectile| Circle::new(shot.at, PEA_RADIUS).overlaps_box(hero);
        let hurtbox = Rect::centred(self.at, thing.size).grown(-HURTBOX_INSET, -HURTBOX_INSET);
        self.thrown.iter().any(is_hit) || !self.stun.is_running() && boxes_overlap(hurtbox, hero)
    }
}

impl Platformer {
    /// A thing that belongs to a phase comes once the boss has reached that phase's path.
    pub fn is_in_play(&self, level: &Level, thing: &Thing) -> bool {
        let has_come =
            |boss: &Boss| boss.fled_from.is_none() && boss.thing(level).phase == thing.phase;
        thing.phase.is_none() || self.boss.as_ref().is_some_and(has_come)
    }

    /// Returns whether the boss has hurt the hero.
    pub(super) fn fight_boss(&mut self, level: &Level, events: &mut Vec<Event>) -> bool {
        let Some(mut boss) = self.boss.take() else {
            return false;
        };
        let thing = boss.thing(level);
        let hero = self.hero.hitbox();
        boss.fly(thing);
        boss.attack(thing, level, hero.centre(), events);
        let body = Rect::centred(boss.at, thing.size);
        let previous_body = Rect::centred(boss.was, thing.size);
        if !boss.stun.is_running() && self.lands_on(body, previous_body) {
            boss.hits += 1;
            boss.stun = Timer::new(STUN_TICKS);
            boss.ticks_to_throw = thing.every;
            boss.thrown.clear();
            self.hero.bounce(level.tuning.stomp_speed);
            events.push(Happening::BossHit(thing.kind).at(body.centre()));
        }
        if boss.hits < thing.hits {
            let is_hurt = boss.hurts(thing, hero);
            self.boss = Some(boss);
            return is_hurt;
        }
        if let Some(next) = Boss::in_phase(level, boss.phase + 1) {
            events.push(Happening::BossPhase.at(boss.at));
            self.boss = Some(Boss {
                at: boss.at,
                was: boss.was,
                fled_from: Some(boss.at),
                stun: boss.stun,
                ..next
            });
        } else {
            events.push(Happening::Stomped(thing.kind).at(body.centre()));
            self.gain_key(body.centre(), events);
        }
        false
    }
}
