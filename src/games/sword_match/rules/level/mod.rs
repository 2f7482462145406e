//! Sword-match's level file, and its checked form.

mod map;
mod roles;
mod stars;
mod titles;

pub use roles::{Act, Look, Role, Siege};
pub use stars::{allowance, moves_to_spare};

use super::events::EVENTS;
use super::matching::matches;
use super::{Board, Element, Obstacle, Special};
use crate::engine::math::IVec2;
use crate::engine::message::{Message, msg};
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
    /// seeker or taiji, and a capital letter for a unit.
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
    /// steps off the board has reached the gate, and the level is lost.
    siege: Option<Siege>,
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
}

pub struct Level {
    /// The map, with `Empty` where a random sword is dealt.
    pub board: Board,
    /// The top left cell and role of each unit.
    pub units: Vec<(IVec2, usize)>,
    pub roles: Vec<Role>,
    pub scenery: Scenery,
    pub reward: u32,
    pub siege: Option<Siege>,
    pub tuning: Tuning,
}

impl Level {
    /// Whether any unit that can appear does this.
    fn any_unit_does(&self, act: Act) -> bool {
        if self.siege.is_some() {
            return true;
        }
        let does = |role: usize| self.roles[role].acts.contains(&act);
        self.units
            .iter()
            .any(|&(_, role)| does(role) || does(self.roles[role].summons))
    }

    fn role_subject(&self, index: usize) -> Subject {
        let has_no_end = self.siege.is_some() || self.any_unit_does(Act::Summon);
        let standing = self
            .units
            .iter()
            .filter(|&&(_, role)| role == index)
            .count() as u32;
        let Role { name, title, .. } = &self.roles[index];
        Subject {
            name: name.clone(),
            title: Message::verbatim(title),
            supply: (!has_no_end).then_some(standing),
        }
    }

    fn obstacle_subject(&self, obstacle: Obstacle) -> Subject {
        let standing = self
            .board
            .cells_where(|tile| tile.obstacle() == Some(obstacle))
            .len() as u32;
        let has_no_end = match obstacle {
            Obstacle::Ice => self.any_unit_does(Act::Freeze),
            Obstacle::Chains => self.any_unit_does(Act::Chain),
            Obstacle::Miasma => standing > 0 || self.any_unit_does(Act::Miasma),
            Obstacle::Urn => false,
        };
        Subject {
            name: obstacle.name().into(),
            title: titles::of_obstacle(obstacle),
            supply: (!has_no_end).then_some(standing),
        }
    }
}

impl LevelFormat for Level {
    const GAME: &'static str = "sword-match";
    const EVENTS: &'static [EventKind] = EVENTS;
    const MAP_KEY: Option<&'static str> = Some("mapNo");
    type File = File;

    fn compile(file: File, diagnostics: &mut Diagnostics) -> Option<Self> {
        let roles = roles::compile(&file.roles, diagnostics);
        let letters = map::unit_letters(&file.units.unwrap_or_default(), &roles, diagnostics);
        let Some(rows) = file.map else {
            diagnostics.error("map", msg!("sword-match-no-board"));
            return None;
        };
        let (mut board, units) = map::read(&rows, &letters, &roles, diagnostics)?;
        board.squares_match = file.tuning.specials;
        if let Some(shape) = matches(&board).first() {
            let row = shape.first.y as usize;
            let column = shape.first.x as usize;
            diagnostics.map_error(row, column, msg!("sword-match-starts-with-match"));
        }
        if board.room_for_a_move().is_none() {
            diagnostics.error("map", msg!("sword-match-no-move"));
        }
        let standing = units.iter().map(|&(_, role)| role);
        let siege = file
            .siege
            .map(|siege| siege.checked(&roles, standing, diagnostics));
        Some(Self {
            board,
            units,
            roles,
            scenery: file.scenery,
            reward: file.reward,
            siege,
            tuning: file.tuning,
        })
    }

    fn review(&self, aims: &Aims, diagnostics: &mut Diagnostics) {
        stars::review(aims.goals, diagnostics);
    }

    fn top_score(&self, _: &Goals) -> Option<u32> {
        let has_more_units = self.any_unit_does(Act::Summon);
        let kills_score_forever = has_more_units && self.tuning.kill_score > 0;
        if self.tuning.sword_score > 0 || kills_score_forever {
            return None;
        }
        Some(self.units.len() as u32 * self.tuning.kill_score)
    }

    fn subjects(&self, event: &str) -> Option<Vec<Subject>> {
        let endless = |name: &str, title: Message| Subject {
            name: name.into(),
            title,
            supply: None,
        };
        Some(match event {
            "unit_die" => (0..self.roles.len())
                .map(|role| self.role_subject(role))
                .collect(),
            "clear" => Obstacle::ALL
                .map(|obstacle| self.obstacle_subject(obstacle))
                .into(),
            "match" => Element::ALL
                .map(|element| endless(element.name(), titles::of_match(element)))
                .into(),
            "forge" => Special::ALL
                .map(|special| endless(special.name(), titles::of_special(special)))
                .into(),
            _ => return None,
        })
    }
}
