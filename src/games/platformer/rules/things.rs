//! Devices and enemies that move or fire. Where each is follows from the clock alone, so they add
//! nothing to the state: a respawn sets the clock back, and every try at a stretch is the same.

use super::map::TILE;
use super::track::Track;
use crate::engine::collision::{Circle, boxes_overlap};
use crate::engine::math::{Rect, Vec2};
use schemars::JsonSchema;
use serde::Deserialize;

pub const PEA_RADIUS: f32 = 5.0;
/// The fraction of a jet's cycle at which it lights.
pub const IGNITION: f32 = 0.6;
const FLAME_WIDTH: f32 = 18.0;
/// The last pixels of a flame, which do not hurt.
const FLAME_TIP: f32 = 10.0;
const MUZZLE_OFFSET: f32 = 14.0;
/// A creature hurts only this far inside its body, so that a near miss is a miss.
const HURTBOX_INSET: Vec2 = Vec2::new(3.0, 2.0);

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    /// Solid. It carries the hero, and can crush.
    Platform,
    /// A solid block two tiles square, which slams to the end of its path.
    Crusher,
    /// Kills at a touch.
    Saw,
    /// A block that breathes three tiles of fire, now and then.
    Jet,
    /// Walks to and fro.
    Beetle,
    /// Squats, then hops.
    Frog,
    /// Flies along its path, and comes back soon after it is stomped.
    Bee,
    /// Fires peas.
    Cannon,
    /// Crawls all round a block. It cannot be stomped.
    Urchin,
    /// A boss, which flies along its path and throws things. Stomping it wins its key.
    Owl,
    /// A boss: the queen bee.
    Queen,
    /// A boss: the crystal bat.
    Bat,
    /// A boss: the storm ram.
    Ram,
    /// Shows its `text` to a hero who is near.
    Sign,
    /// A large `picture` behind the level.
    Landmark,
}

impl Kind {
    pub const STOMPABLE: [Self; 8] = [
        Self::Beetle,
        Self::Frog,
        Self::Bee,
        Self::Cannon,
        Self::Owl,
        Self::Queen,
        Self::Bat,
        Self::Ram,
    ];

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn is_solid(self) -> bool {
        matches!(self, Self::Platform | Self::Crusher)
    }

    pub fn is_boss(self) -> bool {
        matches!(self, Self::Owl | Self::Queen | Self::Bat | Self::Ram)
    }
}

/// How a boss throws.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Attack {
    /// In a fan at the hero.
    Aimed,
    /// In a fan straight down.
    Drop,
    /// Evenly all round.
    Ring,
}

pub struct Thing {
    pub kind: Kind,
    pub track: Track,
    pub size: Vec2,
    /// The direction in which it fires.
    pub facing: Vec2,
    /// How far its flame or its peas go, in pixels.
    pub reach: f32,
    /// Pixels a tick.
    pub speed: f32,
    /// The length of its firing cycle, in ticks.
    pub every: u32,
    /// How many ticks it runs behind the level's clock.
    pub delay: u32,
    /// The box round everything that it, or what it fires, can ever touch.
    pub range: Rect,
    /// If given, it is there only in this phase of the boss's fight.
    pub phase: Option<u32>,
    /// For a boss: the stomps that end this phase, how it throws, and how many at first.
    pub hits: u32,
    pub attack: Attack,
    pub shots: u32,
}

impl Thing {
    /// Converts the level's clock to this thing's own, which is `delay` behind.
    pub fn time(&self, clock: f32) -> f32 {
        clock - self.delay as f32
    }

    pub fn centre(&self, clock: f32) -> Vec2 {
        self.track.at(self.time(clock))
    }

    /// Its box, rounded to whole pixels so that the hero can rest exactly against it.
    pub fn body(&self, clock: u32) -> Rect {
        Rect::centred(self.centre(clock as f32).round(), self.size)
    }

    /// How many ticks it is into its firing cycle.
    pub fn cycle(&self, clock: f32) -> f32 {
        self.time(clock).rem_euclid(self.every as f32)
    }

    pub fn flame(&self, clock: u32) -> Option<Rect> {
        let is_lit =
            self.kind == Kind::Jet && self.cycle(clock as f32) >= self.every as f32 * IGNITION;
        if !is_lit {
            return None;
        }
        let length = (self.reach - FLAME_TIP).max(0.0);
        let size = self.facing.abs() * length + self.facing.perp().abs() * FLAME_WIDTH;
        let centre = self.centre(0.0) + self.facing * (TILE + length) / 2.0;
        Some(Rect::centred(centre, size))
    }

    pub fn peas(&self, clock: f32) -> impl Iterator<Item = Vec2> {
        let ages = (0..).map(move |earlier| self.cycle(clock) + (earlier * self.every) as f32);
        let in_flight =
            ages.take_while(|age| self.kind == Kind::Cannon && age * self.speed < self.reach);
        in_flight.map(move |age| {
            self.centre(clock - age) + self.facing * (age * self.speed + MUZZLE_OFFSET)
        })
    }

    /// Whether it, or what it has fired, hurts a hero who is not stomping it.
    pub fn hurts(&self, hero: Rect, clock: u32) -> bool {
        let by_touch = match self.kind {
            Kind::Jet => self
                .flame(clock)
                .is_some_and(|flame| boxes_overlap(flame, hero)),
            Kind::Saw | Kind::Urchin => {
                Circle::new(self.centre(clock as f32), self.size.x / 2.0).overlaps_box(hero)
            }
            Kind::Beetle | Kind::Frog | Kind::Bee | Kind::Cannon => boxes_overlap(
                self.body(clock).grown(-HURTBOX_INSET.x, -HURTBOX_INSET.y),
                hero,
            ),
            _ => false,
        };
        by_touch
            || self
                .peas(clock as f32)
                .any(|pea| Circle::new(pea, PEA_RADIUS).overlaps_box(hero))
    }
}
