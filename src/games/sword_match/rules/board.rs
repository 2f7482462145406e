//! The grid of tiles, and the moves on it.

use super::{Cell, Element, Special, Tile};
use crate::engine::math::{IVec2, ivec2};
use std::ops::{Index, IndexMut};

/// The four directions, clockwise from the right.
pub const DIRECTIONS: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

/// A sword, and the neighbouring cell that it is moved to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swap {
    pub from: IVec2,
    pub to: IVec2,
}

impl Swap {
    pub fn between(from: IVec2, to: IVec2) -> Option<Self> {
        DIRECTIONS
            .contains(&(to - from))
            .then_some(Self { from, to })
    }

    /// The other of its two cells, if `at` is one.
    pub fn partner(self, at: IVec2) -> Option<IVec2> {
        if at == self.from {
            Some(self.to)
        } else if at == self.to {
            Some(self.from)
        } else {
            None
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: IVec2,
    tiles: Vec<Tile>,
    /// Whether a 2 × 2 square is a match.
    pub squares_match: bool,
}

/// Everything outside the board is a hole.
impl Index<IVec2> for Board {
    type Output = Tile;

    fn index(&self, at: IVec2) -> &Tile {
        const OUTSIDE: &Tile = &Tile {
            cell: Cell::Hole,
            special: None,
            held_by: None,
        };
        if self.contains(at) {
            &self.tiles[(at.y * self.size.x + at.x) as usize]
        } else {
            OUTSIDE
        }
    }
}

impl IndexMut<IVec2> for Board {
    fn index_mut(&mut self, at: IVec2) -> &mut Tile {
        &mut self.tiles[(at.y * self.size.x + at.x) as usize]
    }
}

impl Board {
    pub fn of_holes(size: IVec2) -> Self {
        Self {
            size,
            tiles: vec![Cell::Hole.into(); (size.x * size.y) as usize],
            squares_match: false,
        }
    }

    pub fn size(&self) -> IVec2 {
        self.size
    }

    pub fn contains(&self, at: IVec2) -> bool {
        (at.x as u32) < self.size.x as u32 && (at.y as u32) < self.size.y as u32
    }

    pub fn cells(&self) -> impl Iterator<Item = IVec2> + use<> {
        cells_of(IVec2::ZERO, self.size)
    }

    pub fn cells_where(&self, wanted: impl Fn(Tile) -> bool) -> Vec<IVec2> {
        self.cells().filter(|&at| wanted(self[at])).collect()
    }

    pub fn swap(&mut self, Swap { from, to }: Swap) {
        let moved = self[from];
        self[from] = self[to];
        self[to] = moved;
    }

    /// Whether `element` at `at` would match with others, leaving aside the cell that it came from.
    pub fn would_match(&self, at: IVec2, element: Element, came_from: IVec2) -> bool {
        let alike = |offset: IVec2| {
            at + offset != came_from && self[at + offset].matches_as() == Some(element)
        };
        let near = DIRECTIONS.map(alike);
        (0..4).filter(|&side| near[side]).any(|side| {
            let next = (side + 1) % 4;
            let square =
                self.squares_match && near[next] && alike(DIRECTIONS[side] + DIRECTIONS[next]);
            let opposite = (side + 2) % 4;
            near[opposite] || alike(DIRECTIONS[side] * 2) || square
        })
    }

    /// Whether a swap is a special pair: two special swords, or a taiji and any sword. A pair goes
    /// off with no match.
    pub fn is_pair(&self, swap: Swap) -> bool {
        if self[swap.from].cell == Cell::Pearl || self[swap.to].cell == Cell::Pearl {
            return false;
        }
        let specials = [self[swap.from].special, self[swap.to].special];
        !specials.contains(&None) || specials.contains(&Some(Special::Taiji))
    }

    pub fn can_swap(&self, swap: Swap) -> bool {
        self[swap.from].can_be_picked_up() && self[swap.to].can_be_picked_up()
    }

    pub fn is_move(&self, swap: Swap) -> bool {
        let matches = |from, to| {
            self[from]
                .matches_as()
                .is_some_and(|element| self.would_match(to, element, from))
        };
        self.can_swap(swap)
            && (self.is_pair(swap) || matches(swap.from, swap.to) || matches(swap.to, swap.from))
    }

    pub fn moves(&self) -> impl Iterator<Item = Swap> {
        let swaps = self.cells().flat_map(|from| {
            [IVec2::X, IVec2::Y].map(|direction| Swap {
                from,
                to: from + direction,
            })
        });
        swaps.filter(|&swap| self.is_move(swap))
    }

    /// The first cell past `from`, going this `way`, that is not fixed. `None` at the board's edge.
    pub fn next_open_cell(&self, from: IVec2, way: IVec2) -> Option<IVec2> {
        let mut at = from + way;
        while self.contains(at) {
            if !self[at].cell.is_fixed() {
                return Some(at);
            }
            at += way;
        }
        None
    }

    /// Three cells that, holding one element, would be one swap from a match.
    pub fn room_for_a_move(&self) -> Option<[IVec2; 3]> {
        for at in self.cells() {
            for step in [IVec2::X, IVec2::Y] {
                let line = [at, at + step, at + step * 2];
                if let Some(cells) = self.room_to_complete(line) {
                    return Some(cells);
                }
            }
        }
        None
    }

    /// Two cells of `line`, and one from which a sword could be swapped into its third.
    fn room_to_complete(&self, line: [IVec2; 3]) -> Option<[IVec2; 3]> {
        if !line.iter().all(|&at| self[at].has_room_for_a_sword()) {
            return None;
        }
        for gap in 0..3 {
            for direction in DIRECTIONS {
                let donor = line[gap] + direction;
                if self[donor].has_room_for_a_sword() && !line.contains(&donor) {
                    return Some([line[(gap + 1) % 3], line[(gap + 2) % 3], donor]);
                }
            }
        }
        None
    }

    /// Makes a change unless it would leave no room for a move, so that no battle can lock up.
    pub fn try_change(&mut self, change: impl FnOnce(&mut Self)) -> bool {
        let mut changed = self.clone();
        change(&mut changed);
        if changed.room_for_a_move().is_none() {
            return false;
        }
        *self = changed;
        true
    }
}

/// The cells of a block, row by row.
pub fn cells_of(corner: IVec2, size: IVec2) -> impl Iterator<Item = IVec2> {
    (0..size.y).flat_map(move |y| (0..size.x).map(move |x| corner + ivec2(x, y)))
}
