//! A full search of a puzzle's moves. Nothing new falls, so each can be followed to its end.

use crate::games::sword_match::rules::{Input, Swap, SwordMatch};
use crate::run::{BotView, Budget, Outcome, RunState};

/// A designer's puzzle may be far too deep to search, so a bot tries only this many moves in a turn.
const MAX_MOVES_TRIED: u32 = 20_000;
const MAX_DEPTH: u32 = 6;

/// The state once `swap` has played out.
pub fn after(
    view: &BotView<SwordMatch>,
    state: &RunState<SwordMatch>,
    swap: Swap,
    budget: &mut Budget,
) -> RunState<SwordMatch> {
    let mut future = state.clone();
    view.try_step(&mut future, Input::swapping(Some(swap)), budget);
    while !future.status().settled && future.outcome() == Outcome::Running {
        view.try_step(&mut future, Input::hurrying(), budget);
    }
    future
}

/// Every move. Which of two swords is picked up decides where a pair goes off, so a pair comes twice.
pub fn moves_of(state: &SwordMatch) -> Vec<Swap> {
    let mut moves = Vec::new();
    for swap in state.board.moves() {
        moves.push(swap);
        let is_special = |at| state.board[at].special.is_some();
        if is_special(swap.from) && is_special(swap.to) {
            moves.push(Swap {
                from: swap.to,
                to: swap.from,
            });
        }
    }
    moves
}

struct Search<'a, 'b> {
    view: &'a BotView<'b, SwordMatch>,
    budget: &'a mut Budget,
    moves_tried: u32,
}

impl Search<'_, '_> {
    fn first_winning_move(&mut self, state: &RunState<SwordMatch>, depth: u32) -> Option<Swap> {
        for swap in moves_of(state.state()) {
            if self.moves_tried >= MAX_MOVES_TRIED {
                return None;
            }
            self.moves_tried += 1;
            let future = after(self.view, state, swap, self.budget);
            let wins = match future.outcome() {
                Outcome::Won => true,
                Outcome::Lost => false,
                Outcome::Running => {
                    depth > 1 && self.first_winning_move(&future, depth - 1).is_some()
                }
            };
            if wins {
                return Some(swap);
            }
        }
        None
    }
}

/// The first move of a shortest win, if one is found.
pub fn solve(
    view: &BotView<SwordMatch>,
    state: &RunState<SwordMatch>,
    budget: &mut Budget,
) -> Option<Swap> {
    let mut search = Search {
        view,
        budget,
        moves_tried: 0,
    };
    (1..=MAX_DEPTH).find_map(|depth| search.first_winning_move(state, depth))
}
