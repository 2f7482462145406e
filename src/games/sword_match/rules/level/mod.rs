//! Sword-match's level file, and its checked form.

mod climb;
mod guide;
mod map;
mod powers;
mod review;
mod roles;
mod siege;
mod stars;
mod subjects;
mod titles;

pub use climb::{ClimbPlan, Stage, StopKind, TIER, TierRules};
pub use guide::GuideStep;
pub use map::Battlefield;
pub use powers::{Building, Effect, Power, Rule, Trigger};
pub use roles::{Act, Look, Role, RoleKind};
pub use siege::Siege;
pub use stars::{allowance, moves_to_spare};

use super::events::{EVENTS, SUMMIT};
use super::{Cell, refill};
use crate::engine::message::msg;
use crate::engine::rng::Rng;
use crate::level::{Aims, Diagnostics, EventKind, Goals, LevelFormat, Subject};
use schemars::JsonSchema;
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct File {
    /// Names a file of `map` and `units`: `maps/<mapNo>.json` beside the level, or a built-in one.
    #[serde(rename = "mapNo")]
    _map_no: Option<String>,
    /// The board, a string a row: `.` any sword, `1` to `5` metal, wood, water, fire or earth, `#`
    /// rock, `_` no cell, `*` ice, `%` chains, `~` miasma, `@` urn, `+` `o` `^` `?` a cross, burst,
    /// seeker or taiji, `/` and a backtick mirrors, `(` `)` and `[` `]` pairs of portals, `x` a prism,
    /// `$` a pearl, and a capital letter for a unit.
    #[schemars(length(max = map::MAX_SIDE))]
    map: Option<Vec<String>>,
    /// The role that each capital letter of the map stands for.
    #[schemars(extend("maxProperties" = 26))]
    units: Option<BTreeMap<String, String>>,
    /// Defines or overrides kinds of unit, by name.
    #[schemars(extend("maxProperties" = 200))]
    roles: BTreeMap<String, roles::RoleFile>,
    /// The painting behind the board.
    scenery: Scenery,
    /// The spirit stones that a win of a built-in level pays.
    #[schemars(range(min = 0, max = 100_000))]
    reward: u32,
    /// Makes it a defence: units keep coming, and march down a cell after each unsheathing. One that
    /// steps off the board has reached the gate, which costs 1 `health`, or with none the level.
    siege: Option<Siege>,
    /// The player's health, which units `strike`. The level is lost at 0. None, if left out.
    #[schemars(range(min = 1, max = 1000))]
    health: Option<u32>,
    /// Makes it a puzzle: the board is the same in every run, no new swords come, and undoing a move
    /// is free. False if left out.
    puzzle: Option<bool>,
    /// A lesson for each of the first moves, with a hand that shows the swap. None, if left out.
    #[schemars(length(max = 16))]
    guide: Option<Vec<guide::StepFile>>,
    /// Makes it a climb, whose first fight is on `map`.
    climb: Option<climb::ClimbFile>,
    /// What a climb offers after each fight, and sells.
    #[schemars(length(max = 200))]
    relics: Option<Vec<powers::RelicFile>>,
    /// Where the buildings that the player owns stand, and what they do.
    #[schemars(length(max = 16))]
    home: Option<Vec<powers::BuildingFile>>,
    /// Overrides any number of the preset.
    tuning: Tuning,
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Scenery {
    Pass,
    Grove,
    River,
    Forge,
    Summit,
    Lake,
    Stars,
    Home,
}

impl Scenery {
    /// The folder of its painting. The pass is drawn in layers, and has none.
    pub fn folder(self) -> Option<&'static str> {
        match self {
            Self::Pass => None,
            Self::Grove => Some("grove"),
            Self::River => Some("river"),
            Self::Forge => Some("forge"),
            Self::Summit => Some("summit"),
            Self::Lake => Some("lake"),
            Self::Stars => Some("stars"),
            Self::Home => Some("home"),
        }
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Tuning {
    /// The damage of each sword of a match to each unit in its path. The total is doubled against an
    /// element that it overcomes, before `armour`.
    #[schemars(range(min = 1, max = 1000))]
    pub sword_damage: u32,
    /// Whether a square is a match, and larger matches forge special swords.
    pub specials: bool,
    /// A special sword's damage. It is doubled for two crosses, bursts or taiji, or a talisman, and again
    /// against an element that it overcomes.
    #[schemars(range(min = 1, max = 1000))]
    pub special_damage: u32,
    /// Whether boosters from the shop may be used.
    pub boosters: bool,
    /// Points for each matched sword, multiplied by its place in the cascade.
    #[schemars(range(min = 0, max = 1000))]
    pub sword_score: u32,
    /// Points for a kill.
    #[schemars(range(min = 0, max = 100_000))]
    pub kill_score: u32,
    /// Points for each unsheathing to spare. 0 leaves out the finale.
    #[schemars(range(min = 0, max = 100_000))]
    pub finale_score: u32,
    /// How long two swords take to change places, in seconds. It is doubled for a swap that is refused.
    #[schemars(range(min = 0.02, max = 2))]
    pub swap_time: f32,
    /// How long matched swords take to leave their sheaths, in seconds. Each step of a cascade takes off a
    /// tenth, down to 0.6 times.
    #[schemars(range(min = 0.02, max = 2))]
    pub rise_time: f32,
    /// How long a flying sword takes to cross a cell, in seconds. Each step of a cascade takes off a tenth,
    /// down to 0.6 times.
    #[schemars(range(min = 0.02, max = 1))]
    pub flight_time: f32,
    /// The time to refill, in seconds: a tenth less for each step of a cascade, down to 0.6 times. A
    /// shuffle takes twice this, and the units' turn 1.5 times.
    #[schemars(range(min = 0.02, max = 2))]
    pub fall_time: f32,
    /// In a siege, whether a unit that finds no room at the top waits for some. If not, it never comes.
    pub queue_spawns: bool,
    /// Whether a unit marks the cells of its act a move ahead, so that swords can parry it there.
    pub telegraph: bool,
}

pub struct Level {
    pub battlefield: Battlefield,
    pub roles: Vec<Role>,
    pub scenery: Scenery,
    pub reward: u32,
    pub health: Option<u32>,
    pub is_puzzle: bool,
    pub siege: Option<Siege>,
    pub climb: Option<ClimbPlan>,
    /// The relics, and then each rank of each building.
    pub powers: Vec<Power>,
    pub home: Vec<Building>,
    pub guide: Vec<GuideStep>,
    pub tuning: Tuning,
}

impl Level {
    pub fn has_boosters(&self) -> bool {
        self.tuning.boosters && !self.is_puzzle
    }

    /// The indices of the powers that are relics.
    pub fn relics(&self) -> impl Iterator<Item = usize> {
        (0..self.powers.len()).filter(|&index| self.powers[index].plot.is_none())
    }
}

/// A puzzle's board is the same in every run, so its `.` are dealt here, once.
fn fix_board(battlefield: &mut Battlefield, diagnostics: &mut Diagnostics) {
    let board = &mut battlefield.board;
    let written = board.clone();
    if board.cells().any(|at| board[at].cell == Cell::Empty) {
        refill::deal(board, &mut Rng::new(0));
    }
    // A deal that finds no move changes the swords that were there.
    let is_changed = |at| written[at].cell != Cell::Empty && written[at] != board[at];
    if board.moves().next().is_none() || board.cells().any(is_changed) {
        diagnostics.error("map", msg!("sword-match-puzzle-has-no-move"));
    }
}

impl LevelFormat for Level {
    const GAME: &'static str = "sword-match";
    const EVENTS: &'static [EventKind] = EVENTS;
    const MAP_KEY: Option<&'static str> = Some("mapNo");
    type File = File;

    fn compile(file: File, diagnostics: &mut Diagnostics) -> Option<Self> {
        let roles = roles::compile(&file.roles, diagnostics);
        let legend = map::Legend {
            letters: map::unit_letters(&file.units.unwrap_or_default(), &roles, diagnostics),
            roles: &roles,
            squares_match: file.tuning.specials,
        };
        let Some(rows) = file.map else {
            diagnostics.error("map", msg!("sword-match-no-board"));
            return None;
        };
        let mut battlefield = map::read("map", &rows, &legend, diagnostics)?;
        let is_puzzle = file.puzzle.unwrap_or(false);
        let modes = [is_puzzle, file.siege.is_some(), file.climb.is_some()];
        if modes.into_iter().filter(|&is_on| is_on).count() > 1 {
            let path = if is_puzzle { "puzzle" } else { "siege" };
            diagnostics.error(path, msg!("sword-match-two-modes"));
        }
        if is_puzzle {
            fix_board(&mut battlefield, diagnostics);
        }
        let standing = battlefield.units.iter().map(|&(_, role)| role);
        let siege = file
            .siege
            .map(|siege| siege.checked(&roles, standing, diagnostics));
        let climb = match file.climb {
            Some(climb) => Some(climb.compile(&battlefield, &legend, diagnostics)?),
            None => None,
        };
        let mut powers = powers::compile_relics(file.relics.unwrap_or_default(), diagnostics);
        let home = file.home.unwrap_or_default();
        let home = powers::compile_home(home, &battlefield.board, &mut powers, diagnostics);
        let guide = file.guide.unwrap_or_default();
        Some(Self {
            guide: guide::compile(guide, &battlefield.board, diagnostics),
            battlefield,
            roles,
            scenery: file.scenery,
            reward: file.reward,
            health: file.health,
            is_puzzle,
            siege,
            climb,
            powers,
            home,
            tuning: file.tuning,
        })
    }

    fn implied_goal(&self) -> Option<(&'static str, u32)> {
        self.climb.as_ref().map(|_| (SUMMIT.name, 1))
    }

    fn review(&self, aims: &Aims, diagnostics: &mut Diagnostics) {
        if !self.is_puzzle {
            stars::review(aims.goals, diagnostics);
        }
        review::review(self, aims.goals, diagnostics);
    }

    fn top_score(&self, _: &Goals) -> Option<u32> {
        let has_more_units = self.any_unit_does(Act::Summon);
        let kills_score_forever = has_more_units && self.tuning.kill_score > 0;
        if self.tuning.sword_score > 0 || kills_score_forever {
            return None;
        }
        let board = &self.battlefield.board;
        let pearls = board.cells_where(|tile| tile.cell == Cell::Pearl).len();
        Some((self.battlefield.units.len() + pearls) as u32 * self.tuning.kill_score)
    }

    fn subjects(&self, event: &str) -> Option<Vec<Subject>> {
        self.subjects_of(event)
    }
}
