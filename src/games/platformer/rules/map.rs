//! The map: rows of characters as a grid of tiles.

use super::Kind;
use crate::engine::math::{IVec2, Rect, Vec2, ivec2, rect};
use crate::engine::message::msg;
use crate::level::Diagnostics;
use crate::level::words::quoted;

/// The side of a tile, in pixels.
pub const TILE: f32 = 32.0;
pub const MAX_ROWS: usize = 500;
pub const MAX_COLUMNS: usize = 2000;
/// Fruit, keys, doors and secrets together.
pub const MAX_ITEMS: usize = 4000;
/// Enough to show what is wrong without burying the other problems.
const MAX_STRAY_SYMBOLS_REPORTED: usize = 10;
/// How far the spikes' hitbox is from the middle of their tile, toward their base.
const SPIKES_SETBACK: f32 = 10.0;
const SPIKES_LENGTH: f32 = 12.0;
const SPIKES_WIDTH: f32 = 22.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Air,
    Solid,
    Ice,
    /// A conveyor belt: -1 carries left, and 1 right.
    Conveyor(i8),
    Crumbling,
    Box,
    Fan,
    /// Solid only while it is this one's turn.
    Block(Turn),
    /// A door, which is a whole column of `D`. Like `Fruit` and `Key`, it holds its index among the
    /// map's items.
    Door(u16),
    OneWay,
    Ladder,
    /// Spikes, with the direction in which they point.
    Spikes([i8; 2]),
    Spring,
    Crystal,
    Fruit(u16),
    Key(u16),
    Secret(u16),
    /// Air that is drawn as ground.
    FalseWall,
    Pod,
    Checkpoint,
    Goal,
}

/// Whose blocks are solid. Every jump gives the other its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Sun,
    Moon,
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
                | Self::Block(_)
                | Self::Door(_)
        )
    }

    /// Whether it blocks for good. Boxes break, platforms crumble, doors open and blocks take turns.
    pub fn is_wall(self) -> bool {
        matches!(
            self,
            Self::Solid | Self::Ice | Self::Conveyor(_) | Self::Fan
        )
    }
}

/// Each symbol and its tile. A start or a creature stands in air.
pub const LEGEND: [(char, Tile); 30] = [
    ('.', Tile::Air),
    ('#', Tile::Solid),
    ('=', Tile::OneWay),
    ('H', Tile::Ladder),
    ('o', Tile::Fruit(0)),
    ('C', Tile::Checkpoint),
    ('P', Tile::Air),
    ('G', Tile::Goal),
    ('^', Tile::Spikes([0, -1])),
    ('v', Tile::Spikes([0, 1])),
    ('[', Tile::Spikes([-1, 0])),
    (']', Tile::Spikes([1, 0])),
    ('I', Tile::Ice),
    ('<', Tile::Conveyor(-1)),
    ('>', Tile::Conveyor(1)),
    ('%', Tile::Crumbling),
    ('B', Tile::Box),
    ('T', Tile::Spring),
    ('F', Tile::Fan),
    ('K', Tile::Key(0)),
    ('D', Tile::Door(0)),
    ('*', Tile::Crystal),
    ('S', Tile::Block(Turn::Sun)),
    ('M', Tile::Block(Turn::Moon)),
    ('@', Tile::Pod),
    ('$', Tile::Secret(0)),
    ('~', Tile::FalseWall),
    ('b', Tile::Air),
    ('f', Tile::Air),
    ('u', Tile::Air),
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
    pub secrets: Vec<IVec2>,
    pub pods: Vec<IVec2>,
    pub has_blocks: bool,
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

/// The hitbox of spikes. It is smaller than they look, so that a near miss is a miss.
pub fn spikes_box(at: IVec2, pointing: [i8; 2]) -> Rect {
    let direction = Vec2::from(pointing.map(f32::from));
    Rect::centred(
        tile_box(at).centre() - direction * SPIKES_SETBACK,
        direction.abs() * SPIKES_LENGTH + direction.perp().abs() * SPIKES_WIDTH,
    )
}

fn tile_of(symbol: char) -> Option<Tile> {
    let (_, tile) = LEGEND.iter().find(|(known, _)| *known == symbol)?;
    Some(*tile)
}

fn creature_of(symbol: char) -> Option<Kind> {
    match symbol {
        'b' => Some(Kind::Beetle),
        'f' => Some(Kind::Frog),
        'u' => Some(Kind::Urchin),
        _ => None,
    }
}

fn report_stray_symbol(row: usize, column: usize, symbol: char, diagnostics: &mut Diagnostics) {
    diagnostics.map_error(
        row,
        column,
        msg!(
            "platformer-stray-symbol",
            symbol = quoted(&symbol.to_string())
        ),
    );
}

impl Map {
    pub fn read(rows: &[String], diagnostics: &mut Diagnostics) -> Option<Self> {
        let width = rows
            .iter()
            .map(|row| row.chars().count())
            .max()
            .unwrap_or(0);
        if width > MAX_COLUMNS {
            diagnostics.error("map", msg!("platformer-map-too-wide", limit = MAX_COLUMNS));
            return None;
        }
        let mut map = Self {
            size: ivec2(width as i32, rows.len() as i32),
            tiles: vec![Tile::Air; width * rows.len()],
            ..Self::default()
        };
        let mut starts = Vec::new();
        let mut stray_count = 0;
        for (y, row) in rows.iter().enumerate() {
            for (x, symbol) in row.chars().enumerate() {
                if matches!(symbol, ' ' | '\u{a0}') {
                    continue;
                }
                let at = ivec2(x as i32, y as i32);
                if symbol == 'P' {
                    starts.push(at);
                }
                if let Some(tile) = tile_of(symbol) {
                    map.add(at, symbol, tile);
                } else if stray_count < MAX_STRAY_SYMBOLS_REPORTED {
                    stray_count += 1;
                    report_stray_symbol(y, x, symbol, diagnostics);
                }
            }
        }
        if map.item_count > MAX_ITEMS {
            diagnostics.error("map", msg!("platformer-too-many-items", limit = MAX_ITEMS));
        }
        match starts[..] {
            [] => diagnostics.error("map", msg!("platformer-no-start")),
            [start] => map.start = start,
            [_, extra, ..] => diagnostics.map_error(
                extra.y as usize,
                extra.x as usize,
                msg!("platformer-second-start"),
            ),
        }
        Some(map)
    }

    fn add(&mut self, at: IVec2, symbol: char, tile: Tile) {
        let tile = match tile {
            Tile::Door(_) => match self.tile(at - IVec2::Y) {
                door_above @ Tile::Door(_) => door_above,
                _ => {
                    self.doors.push(at);
                    Tile::Door(self.next_item())
                }
            },
            Tile::Fruit(_) => {
                self.fruit.push(at);
                Tile::Fruit(self.next_item())
            }
            Tile::Key(_) => {
                self.keys.push(at);
                Tile::Key(self.next_item())
            }
            Tile::Secret(_) => {
                self.secrets.push(at);
                Tile::Secret(self.next_item())
            }
            Tile::Pod => {
                self.pods.push(at);
                tile
            }
            Tile::Block(_) => {
                self.has_blocks = true;
                tile
            }
            Tile::Checkpoint => {
                self.checkpoints.push(at);
                tile
            }
            Tile::Goal => {
                self.goals.push(at);
                tile
            }
            _ => tile,
        };
        self.set(at, tile);
        if let Some(kind) = creature_of(symbol) {
            self.creatures.push((kind, at));
        }
    }

    fn next_item(&mut self) -> u16 {
        let item = self.item_count as u16;
        self.item_count += 1;
        item
    }

    pub fn blow_draughts(&mut self, reach: u32) {
        let mut draughts = vec![false; self.tiles.len()];
        for fan in self.positions().filter(|&at| self.tile(at) == Tile::Fan) {
            for height in 1..=reach as i32 {
                let at = fan - IVec2::Y * height;
                if at.y < 0 || self.tile(at).is_solid() {
                    break;
                }
                draughts[self.index(at)] = true;
            }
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

    /// The tile at `at`. Outside the map, the sides are solid at any height, and above and below is
    /// air.
    pub fn tile(&self, at: IVec2) -> Tile {
        if at.x < 0 || at.x >= self.size.x {
            Tile::Solid
        } else if at.y < 0 || at.y >= self.size.y {
            Tile::Air
        } else {
            self.tiles[self.index(at)]
        }
    }

    /// Whether this is a one-way platform, or the top of a ladder, which acts as one.
    pub fn is_ledge(&self, at: IVec2) -> bool {
        self.tile(at) == Tile::OneWay
            || self.tile(at) == Tile::Ladder && self.tile(at - IVec2::Y) != Tile::Ladder
    }

    pub fn bounds(&self) -> Rect {
        Rect::sized(self.size.as_vec2() * TILE)
    }

    pub fn positions(&self) -> impl Iterator<Item = IVec2> {
        (0..self.size.y).flat_map(|y| (0..self.size.x).map(move |x| ivec2(x, y)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_help_for_a_stray_symbol_lists_every_symbol() {
        let problem = msg!("platformer-stray-symbol", symbol = "`z`");
        let help = problem.attribute("help").to_string();
        let listed: Vec<&str> = help.split('`').skip(1).step_by(2).collect();
        assert_eq!(listed, LEGEND.map(|(symbol, _)| symbol.to_string()));
    }
}
