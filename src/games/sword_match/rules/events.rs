//! What can happen in a battle, and its names.

use super::{
    Act, Booster, Element, Forging, Level, Mark, Match, Obstacle, Projectile, Special, Swap,
    cell_centre,
};
use crate::engine::math::IVec2;
use crate::engine::message::key;
use crate::level::{EventKind, PLAYER, PLAYER_DIE};
use crate::run::NamedEvent;

pub const CHU_QIAO: EventKind = EventKind::counted("chu_qiao", key!("goal-sword-match-chu-qiao"));
pub const UNIT_DIE: EventKind = EventKind::counted("unit_die", key!("goal-sword-match-unit-die"));
const MATCH: EventKind = EventKind::counted("match", key!("goal-sword-match-match"));
const FORGE: EventKind = EventKind::counted("forge", key!("goal-sword-match-forge"));
pub const PAIR: EventKind = EventKind::counted("pair", key!("goal-sword-match-pair"));
const CLEAR: EventKind = EventKind::counted("clear", key!("goal-sword-match-clear"));
pub const BEND: EventKind = EventKind::counted("bend", key!("goal-sword-match-bend"));
pub const PARRY: EventKind = EventKind::counted("parry", key!("goal-sword-match-parry"));
pub const UNSEAL: EventKind = EventKind::counted("unseal", key!("goal-sword-match-unseal"));
pub const ARRIVE: EventKind = EventKind::counted("arrive", key!("goal-sword-match-arrive"));
pub const DELIVER: EventKind = EventKind::counted("deliver", key!("goal-sword-match-deliver"));
pub const SURVIVE: EventKind = EventKind::counted("survive", key!("goal-sword-match-survive"));
pub const WAVE: EventKind = EventKind::counted("wave", key!("goal-sword-match-wave"));
pub const FIGHT_WON: EventKind =
    EventKind::counted("fight_won", key!("goal-sword-match-fight-won"));
pub const SUMMIT: EventKind = EventKind::counted("summit", key!("goal-sword-match-summit"));
const HURT: EventKind = EventKind::cue("hurt");
const MEND: EventKind = EventKind::cue("mend");
const FRIEND_HIT: EventKind = EventKind::cue("friend_hit");
const POWER: EventKind = EventKind::cue("power");
const RELIC: EventKind = EventKind::cue("relic");
const CHOOSE: EventKind = EventKind::cue("choose");
const FIGHT: EventKind = EventKind::cue("fight");
const SWAP: EventKind = EventKind::cue("swap");
const SWAP_REFUSED: EventKind = EventKind::cue("swap_refused");
const SPECIAL: EventKind = EventKind::cue("special");
const FLY: EventKind = EventKind::cue("fly");
const SPENT: EventKind = EventKind::cue("spent");
const CUT: EventKind = EventKind::cue("cut");
const HIT: EventKind = EventKind::cue("hit");
const BLOCK: EventKind = EventKind::cue("block");
const ACT: EventKind = EventKind::cue("act");
const SPAWN: EventKind = EventKind::cue("spawn");
const BOOSTER: EventKind = EventKind::cue("booster");
const FINALE: EventKind = EventKind::cue("finale");
const LAND: EventKind = EventKind::cue("land");
const SHUFFLE: EventKind = EventKind::cue("shuffle");
pub const EVENTS: &[EventKind] = &[
    CHU_QIAO,
    UNIT_DIE,
    MATCH,
    FORGE,
    PAIR,
    CLEAR,
    BEND,
    PARRY,
    UNSEAL,
    ARRIVE,
    DELIVER,
    SURVIVE,
    WAVE,
    FIGHT_WON,
    SUMMIT,
    HURT,
    MEND,
    FRIEND_HIT,
    POWER,
    RELIC,
    CHOOSE,
    FIGHT,
    SWAP,
    SWAP_REFUSED,
    SPECIAL,
    FLY,
    SPENT,
    CUT,
    HIT,
    BLOCK,
    ACT,
    SPAWN,
    BOOSTER,
    FINALE,
    LAND,
    SHUFFLE,
];

/// `unit` is an index into the state's units, `role` into the level's roles, and `power` into its
/// powers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Swapped(Swap),
    Refused(Swap),
    /// A swap has been accepted, and uses up a move. The game calls a move an unsheathing
    /// (`chu_qiao`).
    Unsheathed(Swap),
    Matched {
        shape: Match,
        cascade: u32,
        points: u32,
    },
    /// A match has made a special sword.
    Forged(Forging),
    Fired(IVec2, Special),
    Paired(IVec2),
    Flew,
    /// A projectile has gone as far as it will.
    Spent(Projectile),
    /// A special sword has removed the sword in this cell.
    Cut(IVec2, Element),
    /// `damage` is what the unit lost, and so no more than it had.
    Hit {
        unit: usize,
        role: usize,
        at: IVec2,
        element: Element,
        damage: u32,
        doubled: bool,
        /// Whether it was the swords of a match that struck.
        by_flight: bool,
    },
    /// A flight has met a mirror, a portal or a prism.
    Bent(IVec2),
    /// Swords have reached a cell that an enemy had marked, and spared it.
    Parried(Mark),
    FriendHit {
        unit: usize,
        at: IVec2,
        has_fallen: bool,
    },
    Unsealed {
        role: usize,
        at: IVec2,
    },
    /// A friend has walked off the board, to safety.
    Arrived {
        role: usize,
        at: IVec2,
    },
    /// A pearl has reached the bottom.
    Delivered(IVec2),
    /// The player was struck through this cell. `damage` is what got past the guard.
    Hurt {
        at: IVec2,
        damage: u32,
    },
    Mended(u32),
    /// The player has health, and has lived through the enemies' turn.
    Survived,
    /// The wave of this number has all come.
    WaveEnded(u32),
    /// A relic or a building has done its work.
    Powered {
        power: usize,
        at: IVec2,
    },
    FightBegan,
    FightWon,
    RelicTaken(usize),
    Chose,
    /// The last fight of a climb has been won.
    Summited,
    /// A hit was absorbed by a shield, a ward or a seal, or by an urn that only cracked.
    Blocked(IVec2),
    Killed {
        role: usize,
        at: IVec2,
    },
    Cleared(IVec2, Obstacle),
    /// A unit has acted. With no `unit`, miasma has spread by itself.
    Acted {
        unit: Option<usize>,
        act: Act,
        from: IVec2,
        to: IVec2,
    },
    Spawned {
        unit: usize,
        role: usize,
        at: IVec2,
    },
    /// In a siege, a unit has reached the gate.
    Breached(IVec2),
    Boosted(Booster, IVec2),
    /// The finale has set off a sword.
    Celebrated(IVec2),
    Landed,
    Shuffled,
}

impl Event {
    pub fn named(self, level: &Level) -> NamedEvent<'_> {
        let about = |kind, name, at| NamedEvent::about(kind, name, cell_centre(at));
        match self {
            Self::Swapped(swap) => about(SWAP, PLAYER, swap.from),
            Self::Refused(swap) => about(SWAP_REFUSED, PLAYER, swap.from),
            Self::Unsheathed(swap) => about(CHU_QIAO, PLAYER, swap.from),
            Self::Matched { shape, .. } => about(MATCH, shape.element.name(), shape.first),
            Self::Forged(forging) => about(FORGE, forging.special.name(), forging.at),
            Self::Fired(at, special) => about(SPECIAL, special.name(), at),
            Self::Paired(at) => about(PAIR, PLAYER, at),
            Self::Flew => NamedEvent::new(FLY),
            Self::Spent(_) => NamedEvent::new(SPENT),
            Self::Cut(at, element) => about(CUT, element.name(), at),
            Self::Hit {
                at, role, damage, ..
            } => about(HIT, &level.roles[role].name, at).amount(damage),
            Self::Bent(at) => about(BEND, PLAYER, at),
            Self::Parried(mark) => about(PARRY, mark.act.name(), mark.at),
            Self::FriendHit { at, .. } => about(FRIEND_HIT, PLAYER, at),
            Self::Unsealed { role, at } => about(UNSEAL, &level.roles[role].name, at),
            Self::Arrived { role, at } => about(ARRIVE, &level.roles[role].name, at),
            Self::Delivered(at) => about(DELIVER, "pearl", at),
            Self::Hurt { at, damage } => about(HURT, PLAYER, at).amount(damage),
            Self::Mended(amount) => NamedEvent::new(MEND).amount(amount),
            Self::Survived => NamedEvent::new(SURVIVE),
            Self::WaveEnded(_) => NamedEvent::new(WAVE),
            Self::Powered { power, at } => about(POWER, &level.powers[power].name, at),
            Self::FightBegan => NamedEvent::new(FIGHT),
            Self::FightWon => NamedEvent::new(FIGHT_WON),
            Self::RelicTaken(power) => about(RELIC, &level.powers[power].name, IVec2::ZERO),
            Self::Chose => NamedEvent::new(CHOOSE),
            Self::Summited => NamedEvent::new(SUMMIT),
            Self::Blocked(at) => about(BLOCK, PLAYER, at),
            Self::Killed { at, role } => about(UNIT_DIE, &level.roles[role].name, at),
            Self::Cleared(at, obstacle) => about(CLEAR, obstacle.name(), at),
            Self::Acted { act, to, .. } => about(ACT, act.name(), to),
            Self::Spawned { role, at, .. } => about(SPAWN, &level.roles[role].name, at),
            Self::Breached(at) => about(PLAYER_DIE, PLAYER, at),
            Self::Boosted(booster, at) => about(BOOSTER, booster.name(), at),
            Self::Celebrated(at) => about(FINALE, PLAYER, at),
            Self::Landed => NamedEvent::new(LAND),
            Self::Shuffled => NamedEvent::new(SHUFFLE),
        }
    }
}
