//! What can happen, and its name in conditions, traces and sounds.

use super::{HazardKind, Hold};
use crate::engine::math::Vec2;
use crate::engine::message::key;
use crate::level::{EventKind, PLAYER_DIE};
use crate::run::NamedEvent;

const FLAP: EventKind = EventKind::counted("flap", key!("goal-flappy-flap"));
pub const PIPE_PASSED: EventKind =
    EventKind::counted("pipe_passed", key!("goal-flappy-pipe-passed"));
pub const COLLECT: EventKind = EventKind::counted("collect", key!("goal-flappy-collect"));
const GRAZE: EventKind = EventKind::cue("near_miss");
const COMBO: EventKind = EventKind::cue("combo");
const COMBO_LOST: EventKind = EventKind::cue("combo_lost");
const FLIP: EventKind = EventKind::cue("flip");
const GUST: EventKind = EventKind::cue("gust");
const MEDAL: EventKind = EventKind::cue("medal");
const FINISH: EventKind = EventKind::cue("finish");
const WARNING: EventKind = EventKind::cue("warning");
const DODGE: EventKind = EventKind::cue("dodge");
const ROAR: EventKind = EventKind::cue("roar");
const GLIDE: EventKind = EventKind::cue("glide");
const DIVE: EventKind = EventKind::cue("dive");
const REBIRTH: EventKind = EventKind::cue("rebirth");

pub const EVENTS: &[EventKind] = &[
    FLAP,
    PIPE_PASSED,
    COLLECT,
    GRAZE,
    COMBO,
    COMBO_LOST,
    FLIP,
    GUST,
    MEDAL,
    FINISH,
    WARNING,
    DODGE,
    ROAR,
    GLIDE,
    DIVE,
    REBIRTH,
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Flapped(Vec2),
    Passed(Vec2),
    Collected(Vec2),
    Grazed(Vec2),
    /// A graze that has made the combo this long, for this many points.
    Combo {
        at: Vec2,
        length: u32,
        points: u32,
    },
    ComboLost,
    Flipped(Vec2),
    Gusted,
    /// Holds an index into `MEDAL_PAIRS`.
    Medalled(usize),
    Finished(Vec2),
    Warned,
    Dodged(HazardKind, Vec2),
    Roared,
    /// A glide or a dive has begun.
    Held(Hold, Vec2),
    Reborn(Vec2),
    Crashed(Vec2),
}

impl Event {
    pub fn named(self) -> NamedEvent<'static> {
        match self {
            Self::Flapped(at) => NamedEvent::of_player(FLAP, at),
            Self::Passed(at) => NamedEvent::of_player(PIPE_PASSED, at),
            Self::Collected(at) => NamedEvent::about(COLLECT, "coin", at),
            Self::Grazed(at) => NamedEvent::of_player(GRAZE, at),
            Self::Combo { at, length, .. } => NamedEvent::of_player(COMBO, at).amount(length),
            Self::ComboLost => NamedEvent::new(COMBO_LOST),
            Self::Flipped(at) => NamedEvent::of_player(FLIP, at),
            Self::Gusted => NamedEvent::new(GUST),
            Self::Medalled(_) => NamedEvent::new(MEDAL),
            Self::Finished(at) => NamedEvent::of_player(FINISH, at),
            Self::Warned => NamedEvent::new(WARNING),
            Self::Dodged(kind, at) => NamedEvent::about(DODGE, kind.name(), at),
            Self::Roared => NamedEvent::new(ROAR),
            Self::Held(Hold::Glide, at) => NamedEvent::of_player(GLIDE, at),
            Self::Held(Hold::Dive, at) => NamedEvent::of_player(DIVE, at),
            Self::Reborn(at) => NamedEvent::of_player(REBIRTH, at),
            Self::Crashed(at) => NamedEvent::of_player(PLAYER_DIE, at),
        }
    }
}
