//! The map: rows of characters as a grid of tiles.

use super::Kind;
use crate::engine::math::{IVec2, Rect, Vec2, ivec2, rect};
use crate::level::Diagnostics;
use crate::level::words::quoted;

/// The side of a tile, in pixels.
pub const TILE: f32 = 32.0;
pub const MAX_ROWS: usize = 500;
pub const MAX_COLUMNS: usize = 2000;
/// Fruit, keys and doors together.
pub const MAX_ITEMS: usize = 4000;
/// Enough to show what is wrong without burying the other problems.
const MAX_STRAY_SYMBOLS_REPORTED: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Air,
    Solid,
    Ice,
    /// -1 carries left, and 1 right.
    Conveyor(i8),
    Crumbling,
    Box,
    Fan,
    /// This, `Fruit` and `Key` each have a number of their own, among the map's items. A door is a
    /// whole column of `D`.
    Door(u16),
    OneWay,
    Ladder,
    /// Pointing this way.
    Spikes([i8; 2]),
    Spring,
    Crystal,
    Fruit(u16),
    Key(u16),
    Checkpoint,
    Goal,
}

impl Tile {
    pub fn is_solid(self) -> bool {
        matches!(
            self,
            Self::Solid
                | Self::Ice
                | Self::Conveyor(_)
                | Self::Crumbling
                | Self::Box
                | Self::Fan
                | Self::Door(_)
        )
    }

    pub fn item(self) -> Option<u16> {
        if let Self::Fruit(item) | Self::Key(item) | Self::Door(item) = self {
            Some(item)
        } else {
            None
        }
    }
}

/// Each symbol, what it is called, and its tile. A start or a creature stands in air.
pub const LEGEND: [(char, &str, Tile); 25] = [
    ('.', "air", Tile::Air),
    ('#', "solid", Tile::Solid),
    ('=', "one-way", Tile::OneWay),
    ('H', "ladder", Tile::Ladder),
    ('o', "fruit", Tile::Fruit(0)),
    ('C', "checkpoint", Tile::Checkpoint),
    ('P', "start", Tile::Air),
    ('G', "goal", Tile::Goal),
    ('^', "spikes", Tile::Spikes([0, -1])),
    ('v', "spikes down", Tile::Spikes([0, 1])),
    ('[', "spikes left", Tile::Spikes([-1, 0])),
    (']', "spikes right", Tile::Spikes([1, 0])),
    ('I', "ice", Tile::Ice),
    ('<', "conveyor left", Tile::Conveyor(-1)),
    ('>', "conveyor right", Tile::Conveyor(1)),
    ('%', "crumbling", Tile::Crumbling),
    ('B', "box", Tile::Box),
    ('T', "trampoline", Tile::Spring),
    ('F', "fan", Tile::Fan),
    ('K', "key", Tile::Key(0)),
    ('D', "door", Tile::Door(0)),
    ('*', "crystal", Tile::Crystal),
    ('b', "beetle", Tile::Air),
    ('f', "frog", Tile::Air),
    ('u', "urchin", Tile::Air),
];

#[derive(Default)]
pub struct Map {
    pub size: IVec2,
    tiles: Vec<Tile>,
    /// Whether each tile is in the draught of a fan.
    draughts: Vec<bool>,
    pub start: IVec2,
    pub item_count: usize,
    pub fruit: Vec<IVec2>,
    pub keys: Vec<IVec2>,
    pub doors: Vec<IVec2>,
    pub checkpoints: Vec<IVec2>,
    pub goals: Vec<IVec2>,
    pub creatures: Vec<(Kind, IVec2)>,
}

pub fn tile_box(at: IVec2) -> Rect {
    rect(at.x as f32 * TILE, at.y as f32 * TILE, TILE, TILE)
}

pub fn tile_at(point: Vec2) -> IVec2 {
    (point / TILE).floor().as_ivec2()
}

/// Smaller than the spikes look, so that a near miss is a miss.
pub fn spikes_box(at: IVec2, pointing: [i8; 2]) -> Rect {
    let way = Vec2::from(pointing.map(f32::from));
    Rect::centred(
        tile_box(at).centre() - way * 10.0,
        way.abs() * 12.0 + way.perp().abs() * 22.0,
    )
}

impl Map {
    pub fn read(rows: &[String], report: &mut Diagnostics) -> Option<Self> {
        let width = rows
            .iter()
            .map(|row| row.chars().count())
            .max()
            .unwrap_or(0);
        if width > MAX_COLUMNS {
            report.error(
                "map",
                format!("the map is wider than the limit of {MAX_COLUMNS} tiles"),
                "split the level",
            );
            return None;
        }
        let (size, tiles) = (
            ivec2(width as i32, rows.len() as i32),
            vec![Tile::Air; width * rows.len()],
        );
        let (mut map, mut starts, mut strays) = (
            Self {
                size,
                tiles,
                ..Self::default()
            },
            Vec::new(),
            Vec::new(),
        );
        for (y, row) in rows.iter().enumerate() {
            for (x, symbol) in row
                .chars()
                .enumerate()
                .filter(|(_, symbol)| !matches!(symbol, ' ' | '\u{a0}'))
            {
                let at = ivec2(x as i32, y as i32);
                starts.extend((symbol == 'P').then_some(at));
                match LEGEND.iter().find(|entry| entry.0 == symbol) {
                    Some(&(.., tile)) => map.add(at, symbol, tile),
                    None => strays.push((y, x, symbol)),
                }
            }
        }
        for &(y, x, symbol) in strays.iter().take(MAX_STRAY_SYMBOLS_REPORTED) {
            let legend = LEGEND
                .map(|(symbol, name, _)| format!("`{symbol}` {name}"))
                .join(", ");
            report.map_error(
                y,
                x,
                format!("{} means nothing in a map", quoted(&symbol.to_string())),
                format!("use {legend}"),
            );
        }
        if map.item_count > MAX_ITEMS {
            report.error(
                "map",
                format!("the map has more than the limit of {MAX_ITEMS} fruit, keys and doors"),
                "remove some",
            );
        }
        match starts[..] {
            [] => report.error(
                "map",
                "the map has no `P`",
                "put a `P` where the hero starts",
            ),
            [start] => map.start = start,
            [_, extra, ..] => report.map_error(
                extra.y as usize,
                extra.x as usize,
                "the map has a second `P`",
                "keep only one",
            ),
        }
        Some(map)
    }

    fn add(&mut self, at: IVec2, symbol: char, tile: Tile) {
        let item = self.item_count as u16;
        let (tile, list) = match (tile, self.tile(at - IVec2::Y)) {
            (Tile::Door(_), door @ Tile::Door(_)) => (door, None),
            (Tile::Door(_), _) => (Tile::Door(item), Some(&mut self.doors)),
            (Tile::Fruit(_), _) => (Tile::Fruit(item), Some(&mut self.fruit)),
            (Tile::Key(_), _) => (Tile::Key(item), Some(&mut self.keys)),
            (Tile::Checkpoint, _) => (tile, Some(&mut self.checkpoints)),
            (Tile::Goal, _) => (tile, Some(&mut self.goals)),
            _ => (tile, None),
        };
        self.item_count += usize::from(list.is_some() && tile.item().is_some());
        list.into_iter().for_each(|list| list.push(at));
        let creature = [('b', Kind::Beetle), ('f', Kind::Frog), ('u', Kind::Urchin)]
            .into_iter()
            .find(|entry| entry.0 == symbol);
        self.creatures.extend(creature.map(|(_, kind)| (kind, at)));
        self.set(at, tile);
    }

    pub fn blow_draughts(&mut self, reach: u32) {
        let mut draughts = vec![false; self.tiles.len()];
        for fan in self.places().filter(|&at| self.tile(at) == Tile::Fan) {
            let above = (1..=reach as i32).map(|height| fan - IVec2::Y * height);
            above
                .take_while(|&at| at.y >= 0 && !self.tile(at).is_solid())
                .for_each(|at| draughts[self.index(at)] = true);
        }
        self.draughts = draughts;
    }

    pub fn has_draught(&self, at: IVec2) -> bool {
        self.contains(at) && self.draughts[self.index(at)]
    }

    pub fn set(&mut self, at: IVec2, tile: Tile) {
        let index = self.index(at);
        self.tiles[index] = tile;
    }

    fn index(&self, at: IVec2) -> usize {
        (at.y * self.size.x + at.x) as usize
    }

    pub fn contains(&self, at: IVec2) -> bool {
        at.cmpge(IVec2::ZERO).all() && at.cmplt(self.size).all()
    }

    /// Beyond the sides is wall, however high. Above and below is air.
    pub fn tile(&self, at: IVec2) -> Tile {
        if at.x < 0 || at.x >= self.size.x {
            Tile::Solid
        } else if at.y < 0 || at.y >= self.size.y {
            Tile::Air
        } else {
            self.tiles[self.index(at)]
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
