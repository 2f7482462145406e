//! Putting swords on the board: the deal, the fall and the shuffle.

use super::board::{Board, Cell, Element};
use crate::engine::math::{IVec2, ivec2};
use crate::engine::rng::Rng;

const DEALS_BEFORE_PLANTING_A_MOVE: u32 = 20;

/// A sword that has fallen to `to`. New ones come from rows above the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fall {
    pub from_y: i32,
    pub to: IVec2,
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
    let planted = Element::ALL[rng.below(5) as usize];
    for at in board.room_for_a_move().into_iter().flatten() {
        board.set(at, Cell::Sword(planted));
    }
    fill_without_matches(board, rng);
}

pub fn shuffle(board: &mut Board, rng: &mut Rng) {
    clear_swords(board);
    deal(board, rng);
}

/// Swords fall past units, rocks and holes into the empty cells, and new ones follow.
/// With `calm`, the new ones make no match.
pub fn fall(board: &mut Board, calm: bool, rng: &mut Rng) -> Vec<Fall> {
    let mut falls = Vec::new();
    for x in 0..board.size().x {
        let slots: Vec<IVec2> = (0..board.size().y)
            .rev()
            .map(|y| ivec2(x, y))
            .filter(|&at| board.get(at).takes_a_sword())
            .collect();
        let swords: Vec<(i32, Element)> =
            slots.iter().filter_map(|&at| Some((at.y, board.sword(at)?))).collect();
        for (index, &to) in slots.iter().enumerate() {
            let (from_y, cell) = match swords.get(index) {
                Some(&(y, element)) => (y, Cell::Sword(element)),
                None if calm => (swords.len() as i32 - index as i32 - 1, Cell::Empty),
                None => {
                    (swords.len() as i32 - index as i32 - 1, Cell::Sword(Element::ALL[rng.below(5) as usize]))
                }
            };
            board.set(to, cell);
            falls.extend((from_y != to.y).then_some(Fall { from_y, to }));
        }
    }
    fill_without_matches(board, rng);
    falls
}

fn fill_without_matches(board: &mut Board, rng: &mut Rng) {
    for at in board.places() {
        if board.get(at) == Cell::Empty {
            // A cell has four neighbours and there are five elements, so one is always free.
            let free: Vec<Element> =
                Element::ALL.into_iter().filter(|&e| !board.would_match(at, e, at)).collect();
            board.set(at, Cell::Sword(rng.pick(&free).unwrap_or(Element::Metal)));
        }
    }
}

fn clear_swords(board: &mut Board) {
    for at in board.places() {
        if board.sword(at).is_some() {
            board.set(at, Cell::Empty);
        }
    }
}
