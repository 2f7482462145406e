//! The map: rows of characters as a grid of tiles.

use crate::engine::math::{IVec2, Rect, Vec2, ivec2, rect};
use crate::level::Report;
use crate::level::words::quoted;

/// The side of a tile, in pixels.
pub const TILE: f32 = 32.0;
pub const MOST_ROWS: usize = 500;
const MOST_COLUMNS: usize = 2000;
const MOST_FRUIT: usize = 4000;
/// Enough to show what is wrong without burying the other problems.
const MOST_STRAY_SYMBOLS_REPORTED: usize = 10;
const LEGEND: &str = "use `#` solid, `=` one-way, `H` ladder, `^` spikes, `o` fruit, `C` checkpoint, `P` start, `G` goal, `.` air";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Air,
    Solid,
    OneWay,
    Ladder,
    Spikes,
    /// With its index in `Map::fruit`.
    Fruit(u16),
    Checkpoint,
    Goal,
}

pub struct Map {
    pub size: IVec2,
    tiles: Vec<Tile>,
    pub start: IVec2,
    pub fruit: Vec<IVec2>,
    pub checkpoints: Vec<IVec2>,
    pub goals: Vec<IVec2>,
}

pub fn tile_box(at: IVec2) -> Rect {
    rect(at.x as f32 * TILE, at.y as f32 * TILE, TILE, TILE)
}

pub fn tile_at(point: Vec2) -> IVec2 {
    (point / TILE).floor().as_ivec2()
}

/// Smaller than the spikes look, so that a near miss is a miss.
pub fn spikes_box(at: IVec2) -> Rect {
    rect(5.0, 20.0, 22.0, 12.0).moved(tile_box(at).min)
}

impl Map {
    pub fn read(rows: &[String], report: &mut Report) -> Option<Self> {
        let width = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
        if width > MOST_COLUMNS {
            report.error(
                "map",
                format!("the map is wider than the limit of {MOST_COLUMNS} tiles"),
                "split the level",
            );
            return None;
        }
        let (size, tiles) = (ivec2(width as i32, rows.len() as i32), vec![Tile::Air; width * rows.len()]);
        let mut map =
            Self { size, tiles, start: IVec2::ZERO, fruit: vec![], checkpoints: vec![], goals: vec![] };
        let (mut starts, mut strays) = (Vec::new(), Vec::new());
        for (y, row) in rows.iter().enumerate() {
            for (x, symbol) in row.chars().enumerate() {
                let at = ivec2(x as i32, y as i32);
                let (tile, list) = match symbol {
                    '.' | ' ' | '\u{a0}' => (Tile::Air, None),
                    '#' => (Tile::Solid, None),
                    '=' => (Tile::OneWay, None),
                    'H' => (Tile::Ladder, None),
                    '^' => (Tile::Spikes, None),
                    'o' => (Tile::Fruit(map.fruit.len() as u16), Some(&mut map.fruit)),
                    'C' => (Tile::Checkpoint, Some(&mut map.checkpoints)),
                    'G' => (Tile::Goal, Some(&mut map.goals)),
                    'P' => (Tile::Air, Some(&mut starts)),
                    _ => {
                        strays.push((y, x, symbol));
                        (Tile::Air, None)
                    }
                };
                list.into_iter().for_each(|list| list.push(at));
                map.tiles[y * width + x] = tile;
            }
        }
        for &(y, x, symbol) in strays.iter().take(MOST_STRAY_SYMBOLS_REPORTED) {
            report.map_error(y, x, format!("{} means nothing in a map", quoted(&symbol.to_string())), LEGEND);
        }
        if map.fruit.len() > MOST_FRUIT {
            report.error(
                "map",
                format!("the map has more than the limit of {MOST_FRUIT} fruit"),
                "remove some",
            );
        }
        match starts[..] {
            [] => report.error("map", "the map has no `P`", "put a `P` where the hero starts"),
            [start] => map.start = start,
            [_, extra, ..] => {
                report.map_error(
                    extra.y as usize,
                    extra.x as usize,
                    "the map has a second `P`",
                    "keep only one",
                );
            }
        }
        Some(map)
    }

    /// Beyond the sides is wall, however high. Above and below is air.
    pub fn tile(&self, at: IVec2) -> Tile {
        if at.x < 0 || at.x >= self.size.x {
            Tile::Solid
        } else if at.y < 0 || at.y >= self.size.y {
            Tile::Air
        } else {
            self.tiles[(at.y * self.size.x + at.x) as usize]
        }
    }

    /// A one-way platform, or the top of a ladder.
    pub fn is_ledge(&self, at: IVec2) -> bool {
        self.tile(at) == Tile::OneWay
            || self.tile(at) == Tile::Ladder && self.tile(at - IVec2::Y) != Tile::Ladder
    }

    pub fn bounds(&self) -> Rect {
        Rect::sized(self.size.as_vec2() * TILE)
    }

    pub fn places(&self) -> impl Iterator<Item = IVec2> {
        (0..self.size.y).flat_map(|y| (0..self.size.x).map(move |x| ivec2(x, y)))
    }
}
