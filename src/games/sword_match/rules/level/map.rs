//! Reads a board from its rows of characters.

use super::Role;
use crate::engine::math::{IVec2, ivec2};
use crate::engine::message::{Message, key, msg};
use crate::games::sword_match::rules::board::cells_of;
use crate::games::sword_match::rules::matching::matches;
use crate::games::sword_match::rules::{Board, Cell, Element, Obstacle, Special, Tile};
use crate::level::Diagnostics;
use crate::level::words::{quoted, same};
use std::collections::BTreeMap;

pub const MAX_SIDE: usize = 16;

pub fn tile_of(symbol: char) -> Option<Tile> {
    let held = |obstacle| Tile {
        held_by: Some(obstacle),
        ..Cell::Empty.into()
    };
    let special = |special| Tile {
        special: Some(special),
        ..Cell::Empty.into()
    };
    Some(match symbol {
        '.' => Cell::Empty.into(),
        '1'..='5' => Cell::Sword(Element::ALL[symbol as usize - '1' as usize]).into(),
        '#' => Cell::Rock.into(),
        '_' => Cell::Hole.into(),
        '/' => Cell::Mirror { rising: true }.into(),
        // A backslash must be doubled in JSON, which puts its row out of line.
        '`' | '\\' => Cell::Mirror { rising: false }.into(),
        '(' | ')' => Cell::Portal { pair: 0 }.into(),
        '[' | ']' => Cell::Portal { pair: 1 }.into(),
        'x' => Cell::Prism.into(),
        '$' => Cell::Pearl.into(),
        '*' => held(Obstacle::Ice),
        '%' => held(Obstacle::Chains),
        '~' => Cell::Miasma.into(),
        '@' => Cell::Urn { cracked: false }.into(),
        '+' => special(Special::Cross),
        'o' => special(Special::Burst),
        '^' => special(Special::Seeker),
        '?' => special(Special::Taiji),
        _ => return None,
    })
}

/// The role of each letter, or `None` where that is wrong and has been reported.
pub fn unit_letters(
    units: &BTreeMap<String, String>,
    roles: &[Role],
    diagnostics: &mut Diagnostics,
) -> BTreeMap<char, Option<usize>> {
    let mut letters = BTreeMap::new();
    for (key, name) in units {
        let path = format!("units/{key}");
        let role = diagnostics.look_up(
            &path,
            key!("sword-match-unknown-role"),
            name,
            roles.iter().map(|role| role.name.as_str()),
        );
        match ('A'..='Z').find(|letter| same(&letter.to_string(), key)) {
            Some(letter) => {
                letters.insert(letter, role);
            }
            None => diagnostics.error(&path, msg!("sword-match-not-a-letter", name = quoted(key))),
        }
    }
    letters
}

/// What the rows of any of a level's maps are read with.
pub struct Legend<'a> {
    pub letters: BTreeMap<char, Option<usize>>,
    pub roles: &'a [Role],
    pub squares_match: bool,
}

pub struct Battlefield {
    /// With `Empty` where a random sword is dealt.
    pub board: Board,
    /// The top left cell and role of each unit.
    pub units: Vec<(IVec2, usize)>,
}

/// Reads and checks the map that is written at `path`.
pub fn read(
    path: &str,
    rows: &[String],
    legend: &Legend,
    diagnostics: &mut Diagnostics,
) -> Option<Battlefield> {
    let mut battlefield = read_cells(path, rows, legend, diagnostics)?;
    let board = &mut battlefield.board;
    board.squares_match = legend.squares_match;
    let mut refuse = |at: IVec2, cause| {
        diagnostics.cell_error(path, at.y as usize, at.x as usize, cause);
    };
    if let Some(shape) = matches(board).first() {
        refuse(shape.first, msg!("sword-match-starts-with-match"));
    }
    for pair in [0, 1] {
        let portals = board.cells_where(|tile| tile.cell == Cell::Portal { pair });
        if let Some(&last) = portals.last()
            && portals.len() != 2
        {
            refuse(
                last,
                msg!("sword-match-portal-not-paired", count = portals.len()),
            );
        }
    }
    if board.room_for_a_move().is_none() {
        diagnostics.error(path, msg!("sword-match-no-move"));
    }
    Some(battlefield)
}

fn read_cells(
    path: &str,
    rows: &[String],
    Legend { letters, roles, .. }: &Legend,
    diagnostics: &mut Diagnostics,
) -> Option<Battlefield> {
    let rows: Vec<Vec<char>> = rows
        .iter()
        .map(|row| row.trim_end().chars().collect())
        .collect();
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    if width > MAX_SIDE {
        diagnostics.error(path, msg!("sword-match-board-too-wide", limit = MAX_SIDE));
        return None;
    }
    let symbol_at = |at: IVec2| {
        *rows
            .get(at.y as usize)
            .and_then(|row| row.get(at.x as usize))
            .unwrap_or(&'_')
    };
    let mut board = Board::of_holes(ivec2(width as i32, rows.len() as i32));
    let mut units = Vec::new();
    let mut is_valid = true;
    for at in board.cells() {
        let symbol = symbol_at(at);
        let mut refuse = |cause: Message| {
            diagnostics.cell_error(path, at.y as usize, at.x as usize, cause);
            is_valid = false;
        };
        if let Some(tile) = tile_of(symbol) {
            board[at] = tile;
            continue;
        }
        match letters.get(&symbol) {
            // A large unit has already taken this cell.
            Some(_) if board[at].cell == Cell::Unit => {}
            Some(&Some(role)) => {
                let size = roles[role].size;
                let own: Vec<IVec2> = cells_of(at, size)
                    .filter(|&at| symbol_at(at) == symbol && board[at].cell != Cell::Unit)
                    .collect();
                if own.len() as i32 != size.x * size.y {
                    refuse(msg!(
                        "sword-match-unit-incomplete",
                        name = quoted(&roles[role].name),
                        width = size.x,
                        height = size.y,
                        letter = symbol.to_string()
                    ));
                }
                for cell in own {
                    board[cell] = Cell::Unit.into();
                }
                units.push((at, role));
            }
            Some(None) => is_valid = false,
            None if symbol.is_ascii_uppercase() => refuse(msg!(
                "sword-match-letter-not-named",
                letter = symbol.to_string()
            )),
            None => refuse(msg!(
                "sword-match-stray-symbol",
                symbol = quoted(&symbol.to_string())
            )),
        }
    }
    is_valid.then_some(Battlefield { board, units })
}
