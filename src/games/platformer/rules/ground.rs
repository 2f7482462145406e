//! The map as it stands now: without what has been taken or broken, and with the solids that move.

use super::Level;
use super::map::{TILE, Tile, Turn, tile_box};
use crate::engine::collision::{Axis, boxes_overlap, sweep_box, sweep_tiles, tiles_under};
use crate::engine::math::{IVec2, Rect};
use crate::engine::updater::ticks;

/// What has been done to the map.
#[derive(Clone, Debug, PartialEq)]
pub struct TileState {
    /// A bit for each item that has been taken or opened. A death does not undo these.
    taken: Vec<u64>,
    pub spent: Vec<SpentTile>,
    pub turn: Turn,
}

/// A box, a crystal or a crumbling platform that has been touched, or a block that is waiting
/// for the hero to leave its place.
#[derive(Clone, Debug, PartialEq)]
pub struct SpentTile {
    pub at: IVec2,
    /// Ticks since it was touched.
    age: u32,
}

impl TileState {
    pub fn new(level: &Level) -> Self {
        Self {
            taken: vec![0; level.map.item_count.div_ceil(64)],
            spent: Vec::new(),
            turn: Turn::Sun,
        }
    }

    /// Puts back all that a death restores.
    pub fn restore(&mut self) {
        self.spent.clear();
        self.turn = Turn::Sun;
    }

    pub fn swap_blocks(&mut self, level: &Level, hero: Rect) {
        self.turn = match self.turn {
            Turn::Sun => Turn::Moon,
            Turn::Moon => Turn::Sun,
        };
        for at in tiles_under(hero, TILE) {
            if level.map.tile(at) == Tile::Block(self.turn) {
                self.spend(at);
            }
        }
    }

    pub fn take(&mut self, item: u16) {
        self.taken[usize::from(item / 64)] |= 1 << (item % 64);
    }

    fn is_taken(&self, item: u16) -> bool {
        self.taken[usize::from(item / 64)] & (1 << (item % 64)) != 0
    }

    /// Whether the same tiles are solid in both, and will be.
    pub fn is_like(&self, other: &Self, level: &Level) -> bool {
        let is_solid_kind = |spent: &&SpentTile| level.map.tile(spent.at) != Tile::Crystal;
        let own = self.spent.iter().filter(is_solid_kind);
        self.turn == other.turn && own.eq(other.spent.iter().filter(is_solid_kind))
    }

    pub fn age_of(&self, at: IVec2) -> Option<u32> {
        self.spent
            .iter()
            .find(|spent| spent.at == at)
            .map(|spent| spent.age)
    }

    /// Marks a tile as touched. Returns false if it already was.
    pub fn spend(&mut self, at: IVec2) -> bool {
        let is_fresh = self.age_of(at).is_none();
        if is_fresh {
            self.spent.push(SpentTile { at, age: 0 });
        }
        is_fresh
    }

    /// Ages the spent tiles, and restores those that are due. None comes back on top of the hero,
    /// and a box never does.
    pub fn tick(&mut self, level: &Level, hero: Rect) {
        let tuning = &level.tuning;
        self.spent.retain_mut(|spent| {
            spent.age += 1;
            let seconds_gone = match level.map.tile(spent.at) {
                Tile::Box => return true,
                Tile::Block(_) => return boxes_overlap(hero, tile_box(spent.at)),
                Tile::Crumbling => tuning.return_time + tuning.crumble_time,
                _ => tuning.return_time,
            };
            spent.age < ticks(seconds_gone) || boxes_overlap(hero, tile_box(spent.at))
        });
    }

    pub fn tile(&self, level: &Level, at: IVec2) -> Tile {
        let tile = level.map.tile(at);
        let is_gone = match tile {
            Tile::Fruit(item) | Tile::Key(item) | Tile::Door(item) | Tile::Secret(item) => {
                self.is_taken(item)
            }
            Tile::Box | Tile::Crystal => self.age_of(at).is_some(),
            Tile::Block(turn) => turn != self.turn || self.age_of(at).is_some(),
            Tile::Crumbling => self
                .age_of(at)
                .is_some_and(|age| age >= ticks(level.tuning.crumble_time)),
            _ => false,
        };
        if is_gone { Tile::Air } else { tile }
    }
}

/// All that can stop the hero on one tick.
pub struct Ground<'a> {
    pub level: &'a Level,
    pub tile_state: &'a TileState,
    pub movers: &'a [Rect],
}

impl Ground<'_> {
    pub fn tile(&self, at: IVec2) -> Tile {
        self.tile_state.tile(self.level, at)
    }

    /// The coordinate of the first face that stops `body`. With `ledges`, one-way platforms count.
    pub fn sweep(&self, body: Rect, axis: Axis, distance: f32, ledges: bool) -> Option<f32> {
        let blocks = |at| self.tile(at).is_solid() || ledges && self.level.map.is_ledge(at);
        let movers = self
            .movers
            .iter()
            .filter_map(|&mover| sweep_box(body, axis, distance, mover));
        let faces = movers.chain(sweep_tiles(body, axis, distance, TILE, blocks));
        faces.reduce(if distance > 0.0 { f32::min } else { f32::max })
    }

    /// Whether there is a wall to grip within `distance` to the side. Ice and the map's sides give no grip.
    pub fn has_wall(&self, body: Rect, distance: f32) -> bool {
        let grips = |at| {
            self.level.map.contains(at) && self.tile(at).is_solid() && self.tile(at) != Tile::Ice
        };
        sweep_tiles(body, Axis::X, distance, TILE, grips).is_some()
    }
}
