//! How many tiles each place is from the nearest target, going round walls but ignoring gravity.
//! It only orders the bot's search: the real rules decide what can be reached.

use super::map::{Map, TILE, Tile, tile_at, tile_box};
use crate::engine::math::{IVec2, Vec2};
use std::collections::VecDeque;

const NEIGHBOURS: [IVec2; 4] = [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y];

pub struct Distances {
    /// The map's size, and a row of open sky above it.
    size: IVec2,
    tiles: Vec<u16>,
}

impl Distances {
    pub fn to(targets: &[IVec2], map: &Map) -> Self {
        let size = map.size + IVec2::Y;
        let mut field = Self { size, tiles: vec![u16::MAX; (size.x * size.y) as usize] };
        let mut queue: VecDeque<(IVec2, u16)> = targets.iter().map(|&at| (at, 0)).collect();
        while let Some((at, distance)) = queue.pop_front() {
            let open =
                field.index(at).filter(|&index| field.tiles[index] > distance && map.tile(at) != Tile::Solid);
            if let Some(index) = open {
                field.tiles[index] = distance;
                queue.extend(NEIGHBOURS.map(|step| (at + step, distance.saturating_add(1))));
            }
        }
        field
    }

    /// In pixels. It falls smoothly across a tile, so that every step closer counts.
    pub fn from(&self, point: Vec2) -> f32 {
        let here = tile_at(point).clamp(IVec2::NEG_Y, self.size - IVec2::new(1, 2));
        let by_way_of = |at: IVec2| {
            Some(f32::from(self.tiles[self.index(at)?]) * TILE + tile_box(at).centre().distance(point))
        };
        NEIGHBOURS
            .iter()
            .map(|&step| here + step)
            .chain([here])
            .filter_map(by_way_of)
            .fold(f32::MAX, f32::min)
    }

    pub fn tile_count(&self) -> usize {
        self.tiles.len()
    }

    fn index(&self, at: IVec2) -> Option<usize> {
        let at = at + IVec2::Y;
        (at.cmpge(IVec2::ZERO).all() && at.cmplt(self.size).all())
            .then(|| (at.y * self.size.x + at.x) as usize)
    }
}
