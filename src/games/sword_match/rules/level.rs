//! Sword-match's level file, and its checked form.

use super::EVENTS;
use super::board::{Board, Cell, Element};
use crate::engine::math::{IVec2, ivec2};
use crate::engine::updater::ticks;
use crate::level::words::{quoted, same};
use crate::level::{EventKind, Format, Report, Subject};
use schemars::JsonSchema;
use serde::Deserialize;
use std::collections::BTreeMap;

const LONGEST_SIDE: usize = 16;
const LEGEND: &str = "use `.` for any sword, `1` to `5` for an element, `#` for rock, `_` for no cell, or a capital letter from `units`";

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct File {
    /// Names a file of `map` and `units`: `maps/<mapNo>.json` beside the level, or a built-in one.
    #[serde(rename = "mapNo")]
    _map_no: Option<String>,
    /// The board, a string a row: `.` any sword, `1` to `5` metal, wood, water, fire or earth, `#`
    /// rock, `_` no cell, and a capital letter for a unit.
    #[schemars(length(max = LONGEST_SIDE))]
    map: Option<Vec<String>>,
    /// The role that each capital letter of the map stands for.
    #[schemars(extend("maxProperties" = 26))]
    units: Option<BTreeMap<String, String>>,
    /// Defines or overrides kinds of unit, by name.
    #[schemars(extend("maxProperties" = 200))]
    roles: BTreeMap<String, RoleFile>,
    /// Overrides any number of the preset.
    tuning: Tuning,
}

#[derive(Deserialize, JsonSchema)]
struct RoleFile {
    /// What the player sees it called. Its name, if left out.
    #[schemars(length(max = 60))]
    title: Option<String>,
    /// The damage that kills it.
    #[schemars(range(min = 1, max = 10_000))]
    health: u32,
    /// Its picture. An imp, if left out.
    look: Option<Look>,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Look {
    Imp,
    Lantern,
    Fox,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Tuning {
    /// The damage that each sword of a match does to each unit in its path.
    #[schemars(range(min = 1, max = 1000))]
    sword_damage: u32,
    /// Points for each matched sword, multiplied by its place in the cascade.
    #[schemars(range(min = 0, max = 1000))]
    sword_score: u32,
    /// Points for a kill.
    #[schemars(range(min = 0, max = 100_000))]
    kill_score: u32,
    /// How long two swords take to change places, in seconds.
    #[schemars(range(min = 0.02, max = 2))]
    swap_time: f32,
    /// How long matched swords take to leave their sheaths, in seconds.
    #[schemars(range(min = 0.02, max = 2))]
    rise_time: f32,
    /// How long a flying sword takes to cross a cell, in seconds.
    #[schemars(range(min = 0.02, max = 1))]
    flight_time: f32,
    /// How long the board takes to refill, in seconds.
    #[schemars(range(min = 0.02, max = 2))]
    fall_time: f32,
}

pub struct Role {
    pub name: String,
    pub title: String,
    pub health: u32,
    pub look: Look,
}

pub struct Level {
    /// The map, with `Empty` where a random sword is dealt.
    pub board: Board,
    /// The place and role of each unit.
    pub units: Vec<(IVec2, usize)>,
    pub roles: Vec<Role>,
    pub sword_damage: u32,
    pub sword_score: u32,
    pub kill_score: u32,
    pub swap_ticks: u32,
    pub rise_ticks: u32,
    pub flight_ticks: u32,
    pub fall_ticks: u32,
}

impl Format for Level {
    const GAME: &'static str = "sword-match";
    const EVENTS: &'static [EventKind] = EVENTS;
    const MAP_KEY: Option<&'static str> = Some("mapNo");
    type File = File;

    fn compile(file: File, report: &mut Report) -> Option<Self> {
        let role = |(name, role): (String, RoleFile)| Role {
            title: role.title.unwrap_or_else(|| name.clone()),
            name,
            health: role.health,
            look: role.look.unwrap_or(Look::Imp),
        };
        let roles: Vec<Role> = file.roles.into_iter().map(role).collect();
        let letters = unit_letters(&file.units.unwrap_or_default(), &roles, report);
        let Some(rows) = file.map else {
            report.error("map", "the level has no board", "add a `map`, or name one with `mapNo`");
            return None;
        };
        let (board, units) = read_map(&rows, &letters, report)?;
        if let Some(line) = board.lines().first() {
            let (row, column) = (line.first.y as usize, line.first.x as usize);
            report.map_error(row, column, "the board starts with a match here", "change one of these swords");
        }
        if board.room_for_a_move().is_none() {
            let help = "it needs three sword cells in a line, and a fourth beside one of them";
            report.error("map", "this board can never have a move", help);
        }
        let tuning = file.tuning;
        Some(Self {
            board,
            units,
            roles,
            sword_damage: tuning.sword_damage,
            sword_score: tuning.sword_score,
            kill_score: tuning.kill_score,
            swap_ticks: ticks(tuning.swap_time),
            rise_ticks: ticks(tuning.rise_time),
            flight_ticks: ticks(tuning.flight_time),
            fall_ticks: ticks(tuning.fall_time),
        })
    }

    fn subjects(&self, event: &str) -> Option<Vec<Subject>> {
        let subject = |(index, role): (usize, &Role)| Subject {
            name: role.name.clone(),
            title: role.title.clone(),
            supply: Some(self.units.iter().filter(|unit| unit.1 == index).count() as u32),
        };
        let element =
            |name: &str| Subject { name: name.into(), title: format!("{name} match"), supply: None };
        match event {
            "unit_die" => Some(self.roles.iter().enumerate().map(subject).collect()),
            "match" => Some(Element::ALL.map(Element::name).map(element).into()),
            _ => None,
        }
    }
}

/// The role of each letter, or `None` where that is wrong and has been reported.
fn unit_letters(
    units: &BTreeMap<String, String>,
    roles: &[Role],
    report: &mut Report,
) -> BTreeMap<char, Option<usize>> {
    let mut letters = BTreeMap::new();
    for (key, name) in units {
        let path = format!("units/{key}");
        let role = report.look_up(&path, "role", name, roles.iter().map(|role| role.name.as_str()));
        match ('A'..='Z').find(|letter| same(&letter.to_string(), key)) {
            Some(letter) => drop(letters.insert(letter, role)),
            None => report.error(
                &path,
                format!("{} cannot stand on the map", quoted(key)),
                "use one letter, A to Z",
            ),
        }
    }
    letters
}

fn read_map(
    rows: &[String],
    letters: &BTreeMap<char, Option<usize>>,
    report: &mut Report,
) -> Option<(Board, Vec<(IVec2, usize)>)> {
    let width = rows.iter().map(|row| row.trim_end().chars().count()).max().unwrap_or(0);
    if width > LONGEST_SIDE {
        report.error(
            "map",
            format!("the board is wider than the limit of {LONGEST_SIDE} cells"),
            "shorten its rows",
        );
        return None;
    }
    let (mut board, mut units, mut sound) =
        (Board::of_holes(ivec2(width as i32, rows.len() as i32)), Vec::new(), true);
    for (y, row) in rows.iter().enumerate() {
        for (x, symbol) in row.trim_end().chars().enumerate() {
            let at = ivec2(x as i32, y as i32);
            let cell = match (symbol, letters.get(&symbol)) {
                ('.', _) => Some(Cell::Empty),
                ('#', _) => Some(Cell::Rock),
                ('_', _) => Some(Cell::Hole),
                ('1'..='5', _) => Some(Cell::Sword(Element::ALL[symbol as usize - '1' as usize])),
                (_, Some(role)) => role.map(|role| {
                    units.push((at, role));
                    Cell::Unit
                }),
                ('A'..='Z', None) => {
                    let help = format!(r#"add it, as in "units": {{"{symbol}": "role001"}}"#);
                    report.map_error(y, x, format!("`{symbol}` is not named in `units`"), help);
                    None
                }
                _ => {
                    report.map_error(
                        y,
                        x,
                        format!("{} means nothing on a board", quoted(&symbol.to_string())),
                        LEGEND,
                    );
                    None
                }
            };
            sound &= cell.is_some();
            board.set(at, cell.unwrap_or(Cell::Hole));
        }
    }
    sound.then_some((board, units))
}
