//! The hero and the things: being carried, crushed or hurt by them, and stomping them.

use super::ground::Ground;
use super::things::IGNITION;
use super::{Event, Happening, Kind, Level, Platformer, Stance, Thing};
use crate::engine::collision::boxes_overlap;
use crate::engine::math::{Rect, Vec2, vec2};
use crate::engine::updater::ticks;

/// Solids within this many pixels above or below the hero are checked. It is further than the hero
/// can go in a tick, at any tuning.
const NEAR_Y: f32 = 900.0;
/// About what is on the screen. A thing beyond it is not heard.
const EARSHOT: Vec2 = vec2(460.0, 260.0);
/// Feet that were no further than this below an enemy's top, in pixels, have come down on it.
const STOMP_SLACK: f32 = 10.0;
/// Solids within this many pixels to either side are checked.
const NEAR_X: f32 = 100.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Stomp {
    /// Its index among the level's things.
    thing: usize,
    /// When it was stomped.
    clock: u32,
}

fn things_near(level: &Level, area: Rect) -> impl Iterator<Item = (usize, &Thing)> {
    level
        .things
        .iter()
        .enumerate()
        .filter(move |(_, thing)| boxes_overlap(thing.range, area))
}

impl Platformer {
    pub fn is_stomped(&self, thing: usize) -> bool {
        self.stomped.iter().any(|stomp| stomp.thing == thing)
    }

    /// Moves the solids, and the hero with them. Returns where they now are, or `None` if the hero is crushed.
    pub(super) fn move_solids(&mut self, level: &Level) -> Option<Vec<Rect>> {
        let near = things_near(level, self.hero.hitbox().grown(NEAR_X, NEAR_Y));
        let solids = near
            .map(|(_, thing)| thing)
            .filter(|thing| thing.kind.is_solid() && self.is_in_play(level, thing));
        let (mut movers, moved): (Vec<Rect>, Vec<Rect>) = solids
            .map(|thing| (thing.body(self.clock - 1), thing.body(self.clock)))
            .unzip();
        for current_body in moved {
            let previous_body = movers.remove(0);
            let ground = Ground {
                level,
                tile_state: &self.tile_state,
                movers: &movers,
            };
            let is_standing = self.hero.stance == Stance::Standing;
            if !self
                .hero
                .body
                .yield_to(&ground, previous_body, current_body, is_standing)
            {
                return None;
            }
            movers.push(current_body);
        }
        Some(movers)
    }

    /// Whether the hero has just come down on top of `body`, which was at `previous_body` a tick ago.
    pub(super) fn lands_on(&self, body: Rect, previous_body: Rect) -> bool {
        let hero = self.hero.hitbox();
        let drop = self.hero.centre().y - self.hero.was.y;
        boxes_overlap(hero, body)
            && drop > body.min.y - previous_body.min.y
            && hero.max.y - drop <= previous_body.min.y + STOMP_SLACK
    }

    /// Stomps the things that the hero lands on, and sounds those nearby. Returns whether any hurts
    /// the hero.
    pub(super) fn touch_things(&mut self, level: &Level, events: &mut Vec<Event>) -> bool {
        let clock = self.clock;
        let hero = self.hero.hitbox();
        // Only bees come back.
        self.stomped.retain(|stomp| {
            level.things[stomp.thing].kind != Kind::Bee
                || clock - stomp.clock < ticks(level.tuning.return_time)
        });
        let mut is_hurt = false;
        for (index, thing) in things_near(level, hero.grown(EARSHOT.x, EARSHOT.y)) {
            if self.is_stomped(index) || thing.kind.is_boss() || !self.is_in_play(level, thing) {
                continue;
            }
            if let Some(noise) = noise_of(thing, clock) {
                events.push(noise.at(thing.body(clock).centre()));
            }
            if !boxes_overlap(thing.range.grown(20.0, 20.0), hero) {
                continue;
            }
            if Kind::STOMPABLE.contains(&thing.kind)
                && self.lands_on(thing.body(clock), thing.body(clock - 1))
            {
                self.stomped.push(Stomp {
                    thing: index,
                    clock,
                });
                self.hero.bounce(level.tuning.stomp_speed);
                events.push(Happening::Stomped(thing.kind).at(thing.body(clock).centre()));
            } else {
                is_hurt |= thing.hurts(hero, clock);
            }
        }
        is_hurt
    }
}

fn noise_of(thing: &Thing, clock: u32) -> Option<Happening> {
    let now = clock as f32;
    match thing.kind {
        Kind::Cannon => (thing.cycle(now) == 0.0).then_some(Happening::Shot),
        Kind::Jet => {
            let ignites = thing.cycle(now) == (thing.every as f32 * IGNITION).ceil();
            ignites.then_some(Happening::Ignited)
        }
        Kind::Crusher => {
            let before = thing.centre(now - 1.0);
            let here = thing.centre(now);
            let next = thing.centre(now + 1.0);
            let has_just_stopped = before != here && here == next;
            let is_home = here == thing.track.at(0.0);
            (has_just_stopped && !is_home).then_some(Happening::Slammed)
        }
        _ => None,
    }
}
