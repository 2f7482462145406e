//! Reads a board from its rows of characters.

use super::Role;
use crate::engine::math::{IVec2, ivec2};
use crate::games::sword_match::rules::board::cells_of;
use crate::games::sword_match::rules::{Board, Cell, Element, Obstacle, Special, Tile};
use crate::level::Diagnostics;
use crate::level::words::{quoted, same};
use std::collections::BTreeMap;

pub const MAX_SIDE: usize = 16;
const LEGEND: &str = "use `.` for any sword, `1` to `5` for an element, `#` for rock, `_` for no cell, one of `*%~@` for an obstacle, one of `+o^?` for a special sword, or a capital letter from `units`";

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
        let role = diagnostics.old_look_up(
            &path,
            "role",
            name,
            roles.iter().map(|role| role.name.as_str()),
        );
        match ('A'..='Z').find(|letter| same(&letter.to_string(), key)) {
            Some(letter) => {
                letters.insert(letter, role);
            }
            None => diagnostics.old_error(
                &path,
                format!("{} cannot stand on the map", quoted(key)),
                "use one letter, A to Z",
            ),
        }
    }
    letters
}

/// The board, and the top left cell and role of each unit.
pub fn read(
    rows: &[String],
    letters: &BTreeMap<char, Option<usize>>,
    roles: &[Role],
    diagnostics: &mut Diagnostics,
) -> Option<(Board, Vec<(IVec2, usize)>)> {
    let rows: Vec<Vec<char>> = rows
        .iter()
        .map(|row| row.trim_end().chars().collect())
        .collect();
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    if width > MAX_SIDE {
        diagnostics.old_error(
            "map",
            format!("the board is wider than the limit of {MAX_SIDE} cells"),
            "shorten its rows",
        );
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
        let mut refuse = |cause: String, help: String| {
            diagnostics.old_map_error(at.y as usize, at.x as usize, cause, help);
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
                    let cause = format!(
                        "{} covers {} × {} cells",
                        quoted(&roles[role].name),
                        size.x,
                        size.y
                    );
                    refuse(cause, format!("write `{symbol}` in each of them"));
                }
                for cell in own {
                    board[cell] = Cell::Unit.into();
                }
                units.push((at, role));
            }
            Some(None) => is_valid = false,
            None if symbol.is_ascii_uppercase() => refuse(
                format!("`{symbol}` is not named in `units`"),
                format!(r#"add it, as in "units": {{"{symbol}": "role001"}}"#),
            ),
            None => refuse(
                format!("{} means nothing on a board", quoted(&symbol.to_string())),
                LEGEND.into(),
            ),
        }
    }
    is_valid.then_some((board, units))
}
