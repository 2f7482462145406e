//! Putting swords on the board: the deal, the fall and the shuffle.

use super::{Board, Cell, Element};
use crate::engine::math::{IVec2, ivec2};
use crate::engine::rng::Rng;

const DEALS_BEFORE_PLANTING_A_MOVE: u32 = 20;

/// A sword that has fallen to `to`. New ones come from rows above the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fall {
    pub from_y: i32,
    pub to: IVec2,
}

/// What comes in from above.
#[derive(Clone, Copy, PartialEq)]
pub enum Refill {
    AnySwords,
    SwordsThatMakeNoMatch,
    Nothing,
}

/// Fills the empty cells so that there is no match and there is a move. If the swords already there
/// leave no hope of one, they are dealt again too.
pub fn deal(board: &mut Board, rng: &mut Rng) {
    for _ in 0..DEALS_BEFORE_PLANTING_A_MOVE {
        let mut dealt = board.clone();
        fill_without_matches(&mut dealt, rng);
        if dealt.moves().next().is_some() {
            *board = dealt;
            return;
        }
    }
    clear_swords(board);
    let planted = any_sword(rng);
    if let Some(cells) = board.room_for_a_move() {
        for at in cells {
            board[at].cell = planted;
        }
    }
    fill_without_matches(board, rng);
}

/// Deals new elements to every sword. Special swords, ice and chains stay where they are.
pub fn shuffle(board: &mut Board, rng: &mut Rng) {
    clear_swords(board);
    deal(board, rng);
}

/// Loose swords fall past all else into the empty cells, and new ones follow.
pub fn fall(board: &mut Board, refill: Refill, rng: &mut Rng) -> Vec<Fall> {
    let mut falls = Vec::new();
    for x in 0..board.size().x {
        // The row that the next sword comes from.
        let mut from_y = board.size().y;
        for to in (0..board.size().y).rev().map(|y| ivec2(x, y)) {
            if !board[to].is_loose() {
                continue;
            }
            from_y = (0..from_y)
                .rfind(|&y| board[ivec2(x, y)].can_be_picked_up())
                .unwrap_or(from_y.min(0) - 1);
            board[to] = if from_y >= 0 {
                board[ivec2(x, from_y)]
            } else if refill == Refill::AnySwords {
                any_sword(rng).into()
            } else {
                Cell::Empty.into()
            };
            if from_y != to.y {
                falls.push(Fall { from_y, to });
            }
        }
    }
    if refill == Refill::SwordsThatMakeNoMatch {
        fill_without_matches(board, rng);
    }
    falls
}

fn any_sword(rng: &mut Rng) -> Cell {
    Cell::Sword(Element::ALL[rng.below(Element::ALL.len() as u32) as usize])
}

fn fill_without_matches(board: &mut Board, rng: &mut Rng) {
    for at in board.cells_where(|tile| tile.cell == Cell::Empty) {
        // A cell has four neighbours and there are five elements, so one is always free.
        let free: Vec<Element> = Element::ALL
            .into_iter()
            .filter(|&element| !board.would_match(at, element, at))
            .collect();
        board[at].cell = Cell::Sword(rng.pick(&free).unwrap_or(Element::Metal));
    }
}

fn clear_swords(board: &mut Board) {
    for at in board.cells_where(|tile| tile.sword().is_some()) {
        board[at].cell = Cell::Empty;
    }
}
