//! Where a creature that is a letter of the map goes, from the ground about it.

use crate::engine::math::IVec2;
use crate::games::platformer::rules::map::{Map, Tile};

/// The most tiles that an urchin crawls.
pub const URCHIN_RANGE: usize = 80;

/// Its own tile, then the furthest to the left and to the right that it can walk.
pub fn patrol(map: &Map, from: IVec2, range: i32) -> [IVec2; 3] {
    let is_walkable = |at: IVec2| {
        let is_clear = !map.tile(at).is_solid() && !matches!(map.tile(at), Tile::Spikes(_));
        is_clear && (map.tile(at + IVec2::Y).is_solid() || map.is_ledge(at + IVec2::Y))
    };
    let end = |way: IVec2| {
        (1..=range)
            .map(|step| from + way * step)
            .take_while(|&at| is_walkable(at))
            .last()
            .unwrap_or(from)
    };
    [from, end(IVec2::NEG_X), end(IVec2::X)]
}

/// The tiles round the block that `from` is beside, clockwise.
pub fn way_round(map: &Map, from: IVec2) -> Vec<IVec2> {
    let is_solid = |at| map.tile(at).is_solid();
    let sides = [IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y, IVec2::X];
    let Some(first_down) = sides.into_iter().find(|&side| is_solid(from + side)) else {
        return vec![from];
    };
    let mut at = from;
    let mut down = first_down;
    let mut tiles = vec![from];
    while tiles.len() < URCHIN_RANGE {
        let ahead = -down.perp();
        if is_solid(at + ahead) {
            down = ahead;
        } else if is_solid(at + ahead + down) {
            at += ahead;
        } else {
            tiles.push(at + ahead);
            at += ahead + down;
            down = -ahead;
        }
        if at == from && down == first_down {
            break;
        }
        tiles.push(at);
    }
    tiles
}
