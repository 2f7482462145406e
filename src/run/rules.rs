//! What a game must supply to be played, recorded, rewound and solved.

use super::{
    Bot, DamageDealt, NamedEvent, Outcome, Run, RunStatus, SeatStatus, Skill, StarGoal, Teamplay,
    Workload,
};
use crate::engine::action::Actions;
use crate::engine::math::{Rect, Vec2};
use crate::engine::rng::Rng;
use crate::level::LevelFormat;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fmt::Debug;

/// A game's whole state, and how it changes. The same level, setup and inputs give the same bits.
///
/// The random generator is lent to `start` and `step`, not kept in the state, so that nothing which
/// can read the state (a scene or a bot) can know what will be drawn next.
pub trait Rules: Clone + PartialEq + Debug + Send + 'static {
    /// Raise this when a change would make an old replay play differently and no key of the level can
    /// say so. `start` then keeps the old way if `Setup::revision` is an older one.
    const REVISION: u32;
    /// In a game of turns, the event that starts one. Rewinding then undoes a turn.
    const TURN: Option<&'static str> = None;
    const TEAMPLAY: Teamplay = Teamplay::Race { starting_gun: None };
    const WORKLOADS: &'static [Workload] = &[];

    type Level: LevelFormat;
    type Input: Input;
    /// What happened, with all that the scene needs to show it.
    type Event: Debug + Send;

    fn start(level: &Self::Level, setup: &Setup, rng: &mut Rng) -> Self;
    /// `inputs` has one for each seat. Nothing says which device it came from, or which seat is local.
    fn step(
        &mut self,
        level: &Self::Level,
        inputs: &[Self::Input],
        rng: &mut Rng,
        events: &mut Vec<Self::Event>,
    );
    fn status(&self, level: &Self::Level) -> RunStatus;
    /// Names an event in the form that conditions, traces and sounds share.
    fn name_event<'a>(event: &Self::Event, level: &'a Self::Level) -> NamedEvent<'a>;
    /// `rng` is the bot's own, for its mistakes and its guesses at the future.
    fn bot(skill: Skill, rng: Rng) -> Box<dyn Bot<Self>>;
    /// How `solve --plot` shows runs of this level.
    fn chart(level: &Self::Level) -> Chart;

    /// About how long a step from here takes with a bot's thinking, on a quiet machine. `solve` counts
    /// its budget in these, so that no verdict depends on a clock.
    fn step_nanoseconds(&self) -> u32 {
        1000
    }

    /// Asked only of a game whose players share a world.
    fn seat_status(&self, _seat: usize) -> SeatStatus {
        SeatStatus::default()
    }

    /// Whose turn it is, while only one seat's input counts.
    fn active_seat(&self) -> Option<usize> {
        None
    }

    /// The goals for a win's second and third stars. If there are fewer than two, the other stars
    /// come with the win.
    fn star_goals(_run: &Run<Self>) -> Vec<StarGoal> {
        Vec::new()
    }

    /// The money that a run with this outcome pays, to spend in the game's shop.
    fn reward(&self, _level: &Self::Level, _outcome: Outcome) -> u32 {
        0
    }

    /// Whether rewinding is part of playing this level, and so is no assist.
    fn has_free_undo(_level: &Self::Level) -> bool {
        false
    }

    fn has_found_secret(&self) -> bool {
        false
    }

    /// The boosters of the loadout that the run has used up.
    fn used_up(&self) -> Loadout {
        Loadout::new()
    }

    /// The run counts the goals, and tells the rules here when they are met. The rules can then play
    /// an ending: the win waits until the status is settled, and this is called again when it is.
    fn on_goals_met(&mut self, _level: &Self::Level, _spare_turns: u32) {}

    /// The damage dealt by each source, in a game that counts it. `solve` reports it, to help with
    /// balancing.
    fn damage_dealt(&self, _level: &Self::Level) -> Vec<DamageDealt> {
        Vec::new()
    }
}

/// One seat's input for one step, as a replay stores it. All zeros is doing nothing.
pub type RecordedInput = [u8; 4];

/// The player's input for one step. The default is to do nothing.
pub trait Input: Copy + Default + PartialEq + Debug + Send + 'static {
    /// The recorded form. Give each thing that changes on its own a byte of its own: it packs better.
    fn to_bytes(self) -> RecordedInput;
    /// Any four bytes are some input, so that no replay can crash the game.
    fn from_bytes(bytes: RecordedInput) -> Self;
    /// What `simulate --hold` gives while these actions are held.
    fn holding(actions: Actions) -> Self;
}

/// What the player has chosen and bought, by name, each with its rank. The level says what they do.
pub type Loadout = BTreeMap<String, u32>;

/// Before a name in a loadout, this means that the player has yet to unlock that item.
pub const LOCKED: &str = "locked:";

/// Everything besides the level and the inputs that decides a run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Setup {
    pub seed: u64,
    /// An assist: nothing hurts the player, and a game of turns has no limit on them.
    #[serde(default)]
    pub no_damage: bool,
    #[serde(default, skip_serializing_if = "Loadout::is_empty")]
    pub loadout: Loadout,
    /// From 1 to `MAX_PLAYERS`.
    #[serde(default = "one", skip_serializing_if = "is_one")]
    pub players: usize,
    /// Whether players who share a world play against each other.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub duel: bool,
    /// The loadouts of the seats after the first. A seat that has none here has the first's.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub guests: Vec<Loadout>,
    /// The revision of the rules to play by, which a replay gives. `None` is today's.
    #[serde(skip)]
    pub revision: Option<u32>,
}

fn one() -> usize {
    1
}

fn is_one(players: &usize) -> bool {
    *players == 1
}

impl Setup {
    pub fn seeded(seed: u64) -> Self {
        Self {
            seed,
            no_damage: false,
            loadout: Loadout::new(),
            players: 1,
            duel: false,
            guests: Vec::new(),
            revision: None,
        }
    }

    pub fn loadout_of(&self, seat: usize) -> &Loadout {
        let guest = seat.checked_sub(1).and_then(|guest| self.guests.get(guest));
        guest.unwrap_or(&self.loadout)
    }

    /// The same run for one seat alone.
    pub fn of_seat(&self, seat: usize) -> Self {
        Self {
            no_damage: self.no_damage,
            loadout: self.loadout_of(seat).clone(),
            revision: self.revision,
            ..Self::seeded(self.seed)
        }
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self::seeded(0)
    }
}

pub enum Chart {
    /// Routes and deaths on the map.
    Route(MapOutline),
    /// Health over time.
    Health,
    /// The share of runs still alive at each score.
    Survival,
    /// Win rate against the number of turns allowed.
    Allowance,
}

/// A map as plain shapes.
#[derive(Default)]
pub struct MapOutline {
    pub size: Vec2,
    pub ground: Vec<Rect>,
    pub hazards: Vec<Rect>,
    pub goals: Vec<Vec2>,
    /// What a picture of the level should show.
    pub landmark: Option<Vec2>,
}
