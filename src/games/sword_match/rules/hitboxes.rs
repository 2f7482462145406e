//! The board as `engine::collision` sees it: what a flying sword, a blast or the pointer touches.
//! Boxes are measured in cells, so their edges are whole numbers and every test is exact.

use super::{Board, Cell, Level, Unit};
use crate::engine::collision::{Axis, boxes_overlap, sweep_tiles, tiles_under};
use crate::engine::math::{IVec2, Rect, Vec2, vec2};

const TILE_SIZE: f32 = 1.0;

fn block_hitbox(corner: IVec2, size: IVec2) -> Rect {
    Rect {
        min: corner.as_vec2(),
        max: (corner + size).as_vec2(),
    }
}

/// The box of a cell, and of a sword that stands in it or flies through it.
pub fn cell_hitbox(at: IVec2) -> Rect {
    block_hitbox(at, IVec2::ONE)
}

/// The pointer as the smallest possible box, so that on the line between two cells it is in just
/// one: the one to the right, or below.
fn pointer_hitbox(at: Vec2) -> Rect {
    Rect {
        min: at,
        max: vec2(at.x.next_up(), at.y.next_up()),
    }
}

impl Unit {
    pub fn hitbox(&self, level: &Level) -> Rect {
        block_hitbox(self.at, level.roles[self.role].size)
    }
}

impl Board {
    pub fn hitbox(&self) -> Rect {
        block_hitbox(IVec2::ZERO, self.size())
    }

    /// How many cells a sword crosses from `from`, until the edge or a rock. One that `pierces`
    /// passes rock.
    pub fn flight_range(&self, from: IVec2, direction: IVec2, pierces: bool) -> u32 {
        let blocks = |at| !self.contains(at) || (self[at].cell == Cell::Rock && !pierces);
        if direction.x != 0 && direction.y != 0 {
            let open = (1..).take_while(|&steps| !blocks(from + direction * steps));
            return open.count() as u32;
        }
        let sword = cell_hitbox(from);
        let (axis, sign, start) = if direction.x == 0 {
            (Axis::Y, direction.y, sword.centre().y)
        } else {
            (Axis::X, direction.x, sword.centre().x)
        };
        let distance = (sign * self.size().max_element()) as f32;
        match sweep_tiles(sword, axis, distance, TILE_SIZE, blocks) {
            Some(face) => (face - start).abs() as u32,
            None => 0,
        }
    }

    /// The cells of the board that are exactly `steps` from `centre`, row by row.
    pub fn ring(&self, centre: IVec2, steps: u32) -> impl Iterator<Item = IVec2> + use<> {
        let blast = cell_hitbox(centre).grown(steps as f32, steps as f32);
        let board = self.hitbox();
        let on_board = Rect {
            min: blast.min.max(board.min),
            max: blast.max.min(board.max),
        };
        tiles_under(on_board, TILE_SIZE)
            .filter(move |&at| (at - centre).abs().element_sum() == steps as i32)
    }

    /// The cell that a pointer at `at` is over. None if it is over a hole, or off the board.
    pub fn cell_under_pointer(&self, at: Vec2) -> Option<IVec2> {
        let pointer = pointer_hitbox(at);
        self.cells().find(|&cell| {
            self[cell].cell != Cell::Hole && boxes_overlap(pointer, cell_hitbox(cell))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::math::ivec2;

    #[test]
    fn the_pointer_is_in_one_cell_even_on_a_line_and_never_in_a_hole() {
        let mut board = Board::of_holes(ivec2(3, 2));
        for at in board.cells() {
            board[at] = Cell::Empty.into();
        }
        board[ivec2(1, 1)] = Cell::Hole.into();
        let cell_at = |x, y| board.cell_under_pointer(vec2(x, y));
        assert_eq!(cell_at(0.0, 0.0), Some(ivec2(0, 0)));
        assert_eq!(cell_at(2.0, 1.0), Some(ivec2(2, 1)));
        assert_eq!(cell_at(2.0_f32.next_down(), 0.5), Some(ivec2(1, 0)));
        assert_eq!(cell_at(1.5, 1.5), None);
        assert_eq!(cell_at(-0.001, 0.5), None);
        assert_eq!(cell_at(3.0, 0.5), None);
    }

    #[test]
    fn a_ring_is_every_cell_at_that_distance_row_by_row() {
        let board = Board::of_holes(ivec2(5, 4));
        for centre in board.cells() {
            for steps in 0..10 {
                let is_on_ring = |&at: &IVec2| (at - centre).abs().element_sum() == steps as i32;
                let expected: Vec<_> = board.cells().filter(is_on_ring).collect();
                let found: Vec<_> = board.ring(centre, steps).collect();
                assert_eq!(found, expected, "{steps} from {centre}");
            }
        }
    }
}
