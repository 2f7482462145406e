//! Mistakes in the rows of a `map` that are the same in every game, and are hard to see.

use super::node::{Json, Node};
use super::placeholder::{is_placeholder, unfilled};
use super::problem::Problem;
use super::words::{code_point, is_invisible};
use crate::engine::message::{Message, msg};

/// What makes the whole map unreadable. Its other errors would only follow from this one.
pub(super) fn unreadable_map(map: &Node) -> Option<Problem> {
    let Json::List(rows) = &map.json else {
        return None;
    };
    for row in rows {
        let text = row.text().unwrap_or_default();
        // A row may be all capital letters, which are units.
        if is_placeholder(text) && !text.starts_with(char::is_alphabetic) {
            return Some(Problem::error(&row.span, unfilled(text)));
        }
        // A tab at the end moves no cell, so it is for the game to judge.
        if let Some(column) = text.trim_end().chars().position(|c| c == '\t') {
            return Some(Problem::error(
                &row.span.character(column),
                msg!("level-map-tab"),
            ));
        }
    }
    None
}

/// The error for a character that would not show if a message quoted it.
pub(super) fn unseen_cell(symbol: char) -> Option<Message> {
    match symbol {
        '\t' => Some(msg!("level-map-tab")),
        '\n' | '\r' => Some(msg!("level-map-line-break")),
        _ if is_invisible(symbol) => Some(msg!("level-map-invisible", code = code_point(symbol))),
        _ => None,
    }
}
