//! Boxes against a map of square tiles.

use crate::engine::math::{IVec2, Rect, Vec2};

/// Overlaps thinner than this are rounding, not contact. It lets a box rest exactly on a tile, slide
/// along seams, and reach a ledge at exactly the height of its jump.
const SKIN: f32 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    X,
    Y,
}

impl Axis {
    /// A vector's index for this axis, and its index for the other one.
    fn indices(self) -> (usize, usize) {
        match self {
            Self::X => (0, 1),
            Self::Y => (1, 0),
        }
    }
}

/// The first and last tile that `area` covers.
fn tile_range(area: Rect, tile_size: f32) -> (IVec2, IVec2) {
    let tile = |point: Vec2| (point / tile_size).floor().as_ivec2();
    (tile(area.min + SKIN), tile(area.max - SKIN))
}

pub fn tiles_under(area: Rect, tile_size: f32) -> impl Iterator<Item = IVec2> {
    let (first, last) = tile_range(area, tile_size);
    (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| IVec2::new(x, y)))
}

/// Moves `body` by `distance` along `axis`, through every tile on the way. If one `blocks`, returns
/// the coordinate of the face that the body stops against.
///
/// Tiles that the body is already in are never asked about, which is all that a one-way platform needs.
pub fn sweep_tiles(
    body: Rect,
    axis: Axis,
    distance: f32,
    tile_size: f32,
    blocks: impl Fn(IVec2) -> bool,
) -> Option<f32> {
    let (along, across) = axis.indices();
    let (first, last) = tile_range(body, tile_size);
    let tile_at = |line: i32, side: i32| match axis {
        Axis::X => IVec2::new(line, side),
        Axis::Y => IVec2::new(side, line),
    };
    let line_blocks =
        |line: i32| (first[across]..=last[across]).any(|side| blocks(tile_at(line, side)));
    if distance > 0.0 {
        let end = ((body.max[along] + distance + SKIN) / tile_size).floor() as i32;
        (last[along] + 1..=end)
            .find(|&line| line_blocks(line))
            .map(|line| line as f32 * tile_size)
    } else if distance < 0.0 {
        let end = ((body.min[along] + distance - SKIN) / tile_size).floor() as i32;
        (end..first[along])
            .rfind(|&line| line_blocks(line))
            .map(|line| (line + 1) as f32 * tile_size)
    } else {
        None
    }
}

/// Does what `sweep_tiles` does, against a single box that need not be on the grid.
pub fn sweep_box(body: Rect, axis: Axis, distance: f32, obstacle: Rect) -> Option<f32> {
    let (along, across) = axis.indices();
    let is_in_line = body.min[across] + SKIN < obstacle.max[across]
        && obstacle.min[across] < body.max[across] - SKIN;
    if !is_in_line || distance == 0.0 {
        return None;
    }
    let (face, gap) = if distance > 0.0 {
        (obstacle.min[along], obstacle.min[along] - body.max[along])
    } else {
        (obstacle.max[along], body.min[along] - obstacle.max[along])
    };
    let is_in_reach = (-SKIN..=distance.abs() + SKIN).contains(&gap);
    is_in_reach.then_some(face)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::math::{ivec2, rect};

    #[test]
    fn a_fast_box_stops_at_the_first_wall_in_either_direction() {
        let body = rect(100.0, 4.0, 10.0, 10.0);
        let walls = |tile: IVec2| [0, 1, 9, 12].contains(&tile.x);
        assert_eq!(sweep_tiles(body, Axis::X, 900.0, 32.0, walls), Some(288.0));
        assert_eq!(sweep_tiles(body, Axis::X, -900.0, 32.0, walls), Some(64.0));
        assert_eq!(sweep_tiles(body, Axis::X, 20.0, 32.0, walls), None);
    }

    #[test]
    fn a_box_on_the_floor_slides_over_its_seams() {
        let body = rect(0.0, 22.001, 10.0, 10.0);
        assert_eq!(
            sweep_tiles(body, Axis::X, 200.0, 32.0, |tile| tile.y == 1),
            None
        );
        assert_eq!(
            sweep_tiles(body, Axis::Y, 0.5, 32.0, |tile| tile.y == 1),
            Some(32.0)
        );
        assert_eq!(tiles_under(body, 32.0).collect::<Vec<_>>(), [ivec2(0, 0)]);
    }
}
