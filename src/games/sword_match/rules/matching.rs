//! Finds the matches on a board, and the special swords that they forge.

use super::board::cells_of;
use super::{Board, Element, Special, Swap};
use crate::engine::math::{IVec2, ivec2};

const SQUARE: IVec2 = ivec2(2, 2);

/// Three or more swords of one element in a row or a column, or four in a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Match {
    pub first: IVec2,
    pub size: IVec2,
    pub element: Element,
}

impl Match {
    pub fn cells(self) -> impl Iterator<Item = IVec2> {
        cells_of(self.first, self.size)
    }

    pub fn count(self) -> u32 {
        (self.size.x * self.size.y) as u32
    }

    fn covers(self, at: IVec2) -> bool {
        at.cmpge(self.first).all() && at.cmplt(self.first + self.size).all()
    }

    /// The cell at each end, and the direction in which swords fly from it. A square has no ends.
    pub fn ends(self) -> impl Iterator<Item = (IVec2, IVec2)> {
        let direction = (self.size - 1).signum();
        let last = self.first + self.size - 1;
        let count = if self.size == SQUARE { 0 } else { 2 };
        [(self.first, -direction), (last, direction)]
            .into_iter()
            .take(count)
    }
}

pub fn matches(board: &Board) -> Vec<Match> {
    let mut found = Vec::new();
    for first in board.cells() {
        let Some(element) = board[first].matches_as() else {
            continue;
        };
        let alike = |offset: IVec2| board[first + offset].matches_as() == Some(element);
        for direction in [IVec2::X, IVec2::Y] {
            if alike(direction) && alike(direction * 2) && !alike(-direction) {
                let length = 3 + (3..).take_while(|&index| alike(direction * index)).count() as i32;
                found.push(Match {
                    first,
                    size: direction * (length - 1) + 1,
                    element,
                });
            }
        }
        if board.squares_match && alike(IVec2::X) && alike(IVec2::Y) && alike(IVec2::ONE) {
            found.push(Match {
                first,
                size: SQUARE,
                element,
            });
        }
    }
    found
}

/// A special sword that a match is about to leave on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forging {
    pub at: IVec2,
    pub special: Special,
    pub element: Element,
}

/// The special swords that these matches make. Matches that share a sword make only the best one.
/// It appears where two lines cross, or else where the swapped sword landed.
pub fn forgings(found: &[Match], swap: Option<Swap>) -> Vec<Forging> {
    let mut forged = Vec::new();
    let mut used_matches = Vec::<Match>::new();
    for special in [
        Special::Taiji,
        Special::Burst,
        Special::Cross,
        Special::Seeker,
    ] {
        for &shape in found {
            let touches = |other: &Match| shape.cells().any(|at| other.covers(at));
            let crossing = found.iter().find(|other| {
                let both_are_lines = shape.size != SQUARE && other.size != SQUARE;
                both_are_lines && **other != shape && touches(other)
            });
            let earns = match special {
                Special::Taiji => shape.count() >= 5,
                Special::Burst => crossing.is_some(),
                Special::Cross => shape.size.max_element() == 4,
                Special::Seeker => shape.size == SQUARE,
            };
            if earns && !used_matches.iter().any(touches) {
                let corner = crossing.and_then(|other| shape.cells().find(|&at| other.covers(at)));
                let swapped = match swap {
                    Some(swap) if shape.covers(swap.to) => Some(swap.to),
                    Some(swap) if shape.covers(swap.from) => Some(swap.from),
                    _ => None,
                };
                let at = corner.or(swapped).unwrap_or(shape.first + shape.size / 2);
                forged.push(Forging {
                    at,
                    special,
                    element: shape.element,
                });
                used_matches.push(shape);
                if let Some(&other) = crossing {
                    used_matches.push(other);
                }
            }
        }
    }
    forged
}
