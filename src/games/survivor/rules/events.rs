//! What can happen, and its name in conditions, traces and sounds.

use super::{AttackKind, Card, Level, Loot, SiteKind};
use crate::engine::math::Vec2;
use crate::engine::message::key;
use crate::level::{EventKind, PLAYER_DIE};
use crate::run::NamedEvent;

const SPAWN: EventKind = EventKind::counted("spawn", key!("goal-survivor-spawn"));
const UNIT_DIE: EventKind = EventKind::counted("unit_die", key!("goal-survivor-unit-die"));
const GAIN_EXP: EventKind = EventKind::counted("gain_exp", key!("goal-survivor-gain-exp"));
const LEVEL_UP: EventKind = EventKind::counted("level_up", key!("goal-survivor-level-up"));
const UPGRADE_PICKED: EventKind =
    EventKind::counted("upgrade_picked", key!("goal-survivor-upgrade-picked"));
const EVOLVE: EventKind = EventKind::counted("evolve", key!("goal-survivor-evolve"));
const COLLECT: EventKind = EventKind::counted("collect", key!("goal-survivor-collect"));
const HURT: EventKind = EventKind::counted("hurt", key!("goal-survivor-hurt"));

const BLOCK: EventKind = EventKind::cue("block");
const SHOOT: EventKind = EventKind::cue("shoot");
const HIT: EventKind = EventKind::cue("hit");
const PARRY: EventKind = EventKind::cue("parry");
const ARC: EventKind = EventKind::cue("arc");
const BLAST: EventKind = EventKind::cue("blast");
const WARNING: EventKind = EventKind::cue("warning");
const ATTACK: EventKind = EventKind::cue("attack");
const SLAM: EventKind = EventKind::cue("slam");
const PHASE: EventKind = EventKind::cue("phase");
const DEAL: EventKind = EventKind::cue("deal");
const HAZARD: EventKind = EventKind::cue("hazard");
const DRINK: EventKind = EventKind::cue("drink");
const REVIVE: EventKind = EventKind::cue("revive");

pub const EVENTS: &[EventKind] = &[
    SPAWN,
    UNIT_DIE,
    GAIN_EXP,
    LEVEL_UP,
    UPGRADE_PICKED,
    EVOLVE,
    COLLECT,
    HURT,
    BLOCK,
    SHOOT,
    HIT,
    PARRY,
    ARC,
    BLAST,
    WARNING,
    ATTACK,
    SLAM,
    PHASE,
    DEAL,
    HAZARD,
    DRINK,
    REVIVE,
];

/// `kind` is an index into the level's enemies, and `weapon` into its weapons.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Spawned {
        kind: usize,
        at: Vec2,
    },
    Warned {
        kind: usize,
        at: Vec2,
    },
    Attacked {
        attack: AttackKind,
        at: Vec2,
    },
    Slammed {
        at: Vec2,
        radius: f32,
    },
    NewPhase {
        kind: usize,
        at: Vec2,
    },
    Cast {
        weapon: usize,
        at: Vec2,
    },
    Arced {
        weapon: usize,
        from: Vec2,
        to: Vec2,
    },
    Burst {
        weapon: usize,
        at: Vec2,
        radius: f32,
    },
    Hit {
        kind: usize,
        at: Vec2,
        damage: f32,
    },
    Parried(Vec2),
    Killed {
        kind: usize,
        at: Vec2,
        radius: f32,
    },

    Collected {
        loot: Loot,
        at: Vec2,
    },
    Visited {
        kind: SiteKind,
        at: Vec2,
    },
    HazardAnnounced {
        is_first: bool,
    },
    /// Holds where the kill was.
    Drank(Vec2),
    GainedExp(u32),
    LevelledUp,
    Picked {
        seat: usize,
        card: Card,
    },
    /// Cards are dealt, or a chest is opened.
    Offered,
    Evolved {
        seat: usize,
        weapon: usize,
    },
    Blocked(Vec2),
    Hurt {
        at: Vec2,
        damage: f32,
    },
    Died(Vec2),
    Revived(Vec2),
}

impl Event {
    pub fn named<'a>(&self, level: &'a Level) -> NamedEvent<'a> {
        let enemy =
            |event, kind: usize, at| NamedEvent::about(event, &level.enemies.names[kind], at);
        let named = |event, name| NamedEvent {
            name: Some(name),
            ..NamedEvent::new(event)
        };
        match *self {
            Self::Spawned { kind, at } => enemy(SPAWN, kind, at),
            Self::Warned { kind, at } => enemy(WARNING, kind, at),
            Self::Attacked { attack, at } => NamedEvent::about(ATTACK, attack.name(), at),
            Self::Slammed { at, .. } => NamedEvent {
                at: Some(at),
                ..NamedEvent::new(SLAM)
            },
            Self::NewPhase { kind, at } => enemy(PHASE, kind, at),
            Self::Cast { weapon, at } => {
                NamedEvent::about(SHOOT, &level.weapons[weapon].picture, at)
            }
            Self::Arced { weapon, to, .. } => {
                NamedEvent::about(ARC, &level.weapons.names[weapon], to)
            }
            Self::Burst { weapon, at, .. } => {
                NamedEvent::about(BLAST, &level.weapons[weapon].picture, at)
            }
            Self::Hit { kind, at, damage } => enemy(HIT, kind, at).amount(damage as u32),
            Self::Parried(at) => NamedEvent {
                at: Some(at),
                ..NamedEvent::new(PARRY)
            },
            Self::Killed { kind, at, .. } => enemy(UNIT_DIE, kind, at),

            Self::Collected { loot, at } => NamedEvent::about(COLLECT, loot.name(), at),
            Self::Visited { kind, at } => NamedEvent::about(COLLECT, kind.name(), at),
            Self::HazardAnnounced { .. } => NamedEvent::new(HAZARD),
            Self::Drank(at) => NamedEvent::of_player(DRINK, at),
            Self::GainedExp(exp) => NamedEvent::new(GAIN_EXP).amount(exp),
            Self::LevelledUp => NamedEvent::new(LEVEL_UP),
            Self::Picked { card, .. } => named(UPGRADE_PICKED, card.name(level)),
            Self::Offered => NamedEvent::new(DEAL),
            Self::Evolved { weapon, .. } => named(EVOLVE, &level.weapons.names[weapon]),
            Self::Blocked(at) => NamedEvent::of_player(BLOCK, at),
            Self::Hurt { at, .. } => NamedEvent::of_player(HURT, at),
            Self::Revived(at) => NamedEvent::of_player(REVIVE, at),
            Self::Died(at) => NamedEvent::of_player(PLAYER_DIE, at),
        }
    }
}
