//! What can happen, and its name in conditions, traces and sounds.

use super::{Kind, Pursuer};
use crate::engine::math::Vec2;
use crate::engine::message::key;
use crate::level::{EventKind, PLAYER, PLAYER_DIE};
use crate::run::NamedEvent;

pub const JUMP: EventKind = EventKind::counted("jump", key!("goal-platformer-jump"));
pub const COLLECT: EventKind = EventKind::counted("collect", key!("goal-platformer-collect"));
pub const CHECKPOINT: EventKind =
    EventKind::counted("checkpoint", key!("goal-platformer-checkpoint"));
pub const REACH_GOAL: EventKind =
    EventKind::counted("reach_goal", key!("goal-platformer-reach-goal"));
pub const UNIT_DIE: EventKind = EventKind::counted("unit_die", key!("goal-platformer-unit-die"));
pub const KEY: EventKind = EventKind::counted("key", key!("goal-platformer-key"));
pub const DASH: EventKind = EventKind::counted("dash", key!("goal-platformer-dash"));
pub const SECRET: EventKind = EventKind::counted("secret", key!("goal-platformer-secret"));
const LONG_JUMP: EventKind = EventKind::cue("long_jump");
const SWAP: EventKind = EventKind::cue("swap");
const POD_CATCH: EventKind = EventKind::cue("pod_catch");
const POD_LAUNCH: EventKind = EventKind::cue("pod_launch");
const AIR_JUMP: EventKind = EventKind::cue("air_jump");
const WALL_JUMP: EventKind = EventKind::cue("wall_jump");
const LAND: EventKind = EventKind::cue("land");
const RESPAWN: EventKind = EventKind::cue("respawn");
const SPRING: EventKind = EventKind::cue("spring");
const CRUMBLE: EventKind = EventKind::cue("crumble");
const SMASH: EventKind = EventKind::cue("smash");
const UNLOCK: EventKind = EventKind::cue("unlock");
const REFILL: EventKind = EventKind::cue("refill");
const SLAM: EventKind = EventKind::cue("slam");
const SHOT: EventKind = EventKind::cue("shot");
const IGNITE: EventKind = EventKind::cue("ignite");
const BOSS_HIT: EventKind = EventKind::cue("boss_hit");
const BOSS_PHASE: EventKind = EventKind::cue("boss_phase");
const RUMBLE: EventKind = EventKind::cue("rumble");
const ALARM: EventKind = EventKind::cue("alarm");

pub const EVENTS: &[EventKind] = &[
    JUMP, COLLECT, CHECKPOINT, REACH_GOAL, UNIT_DIE, KEY, DASH, AIR_JUMP, WALL_JUMP, LAND, RESPAWN,
    SPRING, CRUMBLE, SMASH, UNLOCK, REFILL, SLAM, SHOT, IGNITE, BOSS_HIT, BOSS_PHASE, ALARM,
    RUMBLE, SECRET, LONG_JUMP, SWAP, POD_CATCH, POD_LAUNCH,
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Happening {
    Jumped,
    /// Each of these four also gives a `Jumped`.
    AirJumped,
    WallJumped,
    LongJumped,
    Launched,
    Caught,
    Swapped,
    Dashed,
    /// `speed` is the fall's, in pixels a tick.
    Landed {
        speed: f32,
    },
    Fruit(usize),
    Key,
    Secret,
    Unlocked,
    Sprung,
    Crumbled,
    Smashed,
    Refilled,
    Slammed,
    Shot,
    Ignited,
    Stomped(Kind),
    BossHit(Kind),
    BossPhase,
    Alarm,
    Rumbled(Pursuer),
    Checkpoint,
    ReachedGoal,
    Died,
    Respawned,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    pub what: Happening,
    pub at: Vec2,
}

impl Happening {
    pub fn at(self, at: Vec2) -> Event {
        Event { what: self, at }
    }
}

impl Event {
    pub fn named(&self) -> NamedEvent<'static> {
        let (kind, name) = match self.what {
            Happening::Jumped => (JUMP, PLAYER),
            Happening::AirJumped => (AIR_JUMP, PLAYER),
            Happening::WallJumped => (WALL_JUMP, PLAYER),
            Happening::LongJumped => (LONG_JUMP, PLAYER),
            Happening::Launched => (POD_LAUNCH, PLAYER),
            Happening::Caught => (POD_CATCH, PLAYER),
            Happening::Swapped => (SWAP, PLAYER),
            Happening::Secret => (SECRET, "acorn"),
            Happening::Dashed => (DASH, PLAYER),
            Happening::Landed { .. } => (LAND, PLAYER),
            Happening::Fruit(_) => (COLLECT, "fruit"),
            Happening::Key => (KEY, "key"),
            Happening::Unlocked => (UNLOCK, "door"),
            Happening::Sprung => (SPRING, PLAYER),
            Happening::Crumbled => (CRUMBLE, "platform"),
            Happening::Smashed => (SMASH, "box"),
            Happening::Refilled => (REFILL, PLAYER),
            Happening::Slammed => (SLAM, "crusher"),
            Happening::Shot => (SHOT, "pea"),
            Happening::Ignited => (IGNITE, "jet"),
            Happening::Stomped(kind) => (UNIT_DIE, kind.name()),
            Happening::BossHit(kind) => (BOSS_HIT, kind.name()),
            Happening::BossPhase => (BOSS_PHASE, PLAYER),
            Happening::Rumbled(Pursuer::Boar) => (RUMBLE, "boar"),
            Happening::Rumbled(Pursuer::Lava) => (RUMBLE, "lava"),
            Happening::Alarm => (ALARM, PLAYER),
            Happening::Checkpoint => (CHECKPOINT, PLAYER),
            Happening::ReachedGoal => (REACH_GOAL, PLAYER),
            Happening::Died => (PLAYER_DIE, PLAYER),
            Happening::Respawned => (RESPAWN, PLAYER),
        };
        NamedEvent::about(kind, name, self.at)
    }
}
