//! What can happen in the arena, and its names.

use super::{Level, PickupKind};
use crate::engine::collision::Circle;
use crate::engine::math::Vec2;
use crate::engine::message::key;
use crate::level::{EventKind, PLAYER_DIE};
use crate::run::NamedEvent;

const SPAWN: EventKind = EventKind::counted("spawn", key!("goal-neon-shooter-spawn"));
pub const UNIT_DIE: EventKind = EventKind::counted("unit_die", key!("goal-neon-shooter-unit-die"));
pub const BOMB: EventKind = EventKind::counted("bomb", key!("goal-neon-shooter-bomb"));
const EXTRA_LIFE: EventKind =
    EventKind::counted("extra_life", key!("goal-neon-shooter-extra-life"));
const COLLECT: EventKind = EventKind::counted("collect", key!("goal-neon-shooter-collect"));
pub const WAVE_CLEARED: EventKind =
    EventKind::counted("wave_cleared", key!("goal-neon-shooter-wave-cleared"));
const SHOOT: EventKind = EventKind::cue("shoot");
const FIZZLE: EventKind = EventKind::cue("fizzle");
const HIT: EventKind = EventKind::cue("hit");
const BLOCK: EventKind = EventKind::cue("block");
const FEED: EventKind = EventKind::cue("feed");
const BURST: EventKind = EventKind::cue("burst");
const CHARGE: EventKind = EventKind::cue("charge");
const ENEMY_SHOT: EventKind = EventKind::cue("enemy_shot");
const LASER: EventKind = EventKind::cue("laser");
const BLAST: EventKind = EventKind::cue("blast");
const PHASE: EventKind = EventKind::cue("phase");
const SNIPE: EventKind = EventKind::cue("snipe");
const WAVE: EventKind = EventKind::cue("wave");
const ZONE: EventKind = EventKind::cue("zone");
const RESPAWN: EventKind = EventKind::cue("respawn");
pub const EVENTS: &[EventKind] = &[
    SPAWN,
    UNIT_DIE,
    BOMB,
    EXTRA_LIFE,
    COLLECT,
    WAVE_CLEARED,
    SHOOT,
    FIZZLE,
    HIT,
    BLOCK,
    FEED,
    BURST,
    CHARGE,
    ENEMY_SHOT,
    LASER,
    BLAST,
    PHASE,
    SNIPE,
    WAVE,
    ZONE,
    RESPAWN,
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Spawned {
        kind: usize,
        at: Vec2,
    },
    Shot(Vec2),
    /// A bullet met the wall.
    Fizzled(Vec2),
    /// A bullet met a shield or a tail.
    Blocked(Vec2),
    Hit {
        kind: usize,
        at: Vec2,
    },
    Killed {
        kind: usize,
        at: Vec2,
        points: u32,
    },
    Fed(Vec2),
    Burst(Vec2),
    WoundUp(Vec2),
    EnemyFired(Vec2),
    Lasered(Vec2),
    Blasted(Circle),
    NewPhase(Vec2),
    Sniped {
        from: Vec2,
        to: Vec2,
    },
    Bombed(Vec2),
    Collected(PickupKind, Vec2),
    EnteredZone(Vec2),
    /// Holds the wave's number, which starts at 1 and keeps rising when the waves repeat.
    WaveBegan(u32),
    WaveCleared,
    ExtraLife(Vec2),
    Died(Vec2),
    Respawned(Vec2),
}

impl Event {
    pub fn named(self, level: &Level) -> NamedEvent<'_> {
        let enemy =
            |event, kind: usize, at| NamedEvent::about(event, &level.enemies[kind].name, at);
        let located = |event, at| NamedEvent {
            at: Some(at),
            ..NamedEvent::new(event)
        };
        match self {
            Self::Spawned { kind, at } => enemy(SPAWN, kind, at),
            Self::Shot(at) => NamedEvent::of_player(SHOOT, at),
            Self::Fizzled(at) => located(FIZZLE, at),
            Self::Blocked(at) => located(BLOCK, at),
            Self::Hit { kind, at } => enemy(HIT, kind, at),
            Self::Killed { kind, at, .. } => enemy(UNIT_DIE, kind, at),
            Self::Fed(at) => located(FEED, at),
            Self::Burst(at) => located(BURST, at),
            Self::WoundUp(at) => located(CHARGE, at),
            Self::EnemyFired(at) => located(ENEMY_SHOT, at),
            Self::Lasered(at) => located(LASER, at),
            Self::Blasted(area) => located(BLAST, area.centre),
            Self::NewPhase(at) => located(PHASE, at),
            Self::Sniped { to, .. } => located(SNIPE, to),
            Self::Bombed(at) => NamedEvent::of_player(BOMB, at),
            Self::Collected(PickupKind::Geom, at) => NamedEvent::about(COLLECT, "geom", at),
            Self::Collected(PickupKind::Upgrade, at) => NamedEvent::about(COLLECT, "upgrade", at),
            Self::EnteredZone(at) => NamedEvent::of_player(ZONE, at),
            Self::WaveBegan(_) => NamedEvent::new(WAVE),
            Self::WaveCleared => NamedEvent::new(WAVE_CLEARED),
            Self::ExtraLife(at) => NamedEvent::of_player(EXTRA_LIFE, at),
            Self::Died(at) => NamedEvent::of_player(PLAYER_DIE, at),
            Self::Respawned(at) => NamedEvent::of_player(RESPAWN, at),
        }
    }
}
