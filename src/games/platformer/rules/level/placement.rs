//! Gives each thing its track: from its path if it is in the list, or from the ground about it if it
//! is a letter of the map.

use crate::engine::math::{IVec2, Rect, Vec2, vec2};
use crate::engine::message::msg;
use crate::engine::updater::{per_tick, ticks};
use crate::games::platformer::rules::map::{Map, TILE, Tile, tile_at, tile_box};
use crate::games::platformer::rules::track::Track;
use crate::games::platformer::rules::{Kind, Thing};
use crate::level::Diagnostics;
use schemars::JsonSchema;
use serde::Deserialize;

pub const MAX_THINGS: usize = 2000;
/// How many tiles each strays from its letter, at most.
const BEETLE_RANGE: i32 = 8;
const FROG_RANGE: i32 = 3;
const URCHIN_RANGE: usize = 80;
const FLAME_TILES: i32 = 3;
const PEA_TILES: i32 = 14;
const FROG_HOP: f32 = 84.0;

/// A column and a row of the map, counting from 0.
#[derive(Clone, Copy, Deserialize, JsonSchema)]
pub struct Place(#[schemars(inner(range(min = -50, max = 2050)))] [f32; 2]);

#[derive(Deserialize, JsonSchema)]
pub struct ThingFile {
    /// What it is.
    kind: Kind,
    /// The column and row of its top left tile, counting from 0.
    at: Place,
    /// The places that it goes on to, and then back through. A crusher has just one.
    #[serde(default)]
    #[schemars(length(max = 64))]
    path: Vec<Place>,
    /// Whether it goes from the last place straight to the first.
    #[serde(default, rename = "loop")]
    loops: bool,
    /// Along its path, or of a cannon's peas, in px/s. Each hit on an owl adds 0.2 times this.
    #[schemars(range(min = 5, max = 1200))]
    speed: Option<f32>,
    /// The time from one flame, shot or slam to the next, in seconds.
    #[schemars(range(min = 0.5, max = 60))]
    every: Option<f32>,
    /// Puts it this many seconds behind in its round.
    #[serde(default)]
    #[schemars(range(min = 0, max = 600))]
    delay: f32,
    /// Of a platform, in tiles. 3, if left out.
    #[schemars(range(min = 2, max = 16))]
    width: Option<u32>,
    /// The way that a jet or a cannon fires. Up for a jet and left for a cannon, if left out.
    facing: Option<Facing>,
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Facing {
    Left,
    Right,
    Up,
    Down,
}

impl Place {
    fn in_tiles(self) -> Vec2 {
        Vec2::from(self.0)
    }
}

impl Facing {
    fn direction(self) -> IVec2 {
        match self {
            Self::Left => IVec2::NEG_X,
            Self::Right => IVec2::X,
            Self::Up => IVec2::NEG_Y,
            Self::Down => IVec2::Y,
        }
    }
}

/// Reports the thing at `index` if it cannot work. A jet's tile becomes solid.
fn check_thing(files: &[ThingFile], index: usize, map: &mut Map, diagnostics: &mut Diagnostics) {
    let file = &files[index];
    let tile = file.tile();
    let path = |key: &str| format!("things/{index}/{key}");
    match file.kind {
        Kind::Crusher if file.path.len() != 1 => {
            diagnostics.error(&path("path"), msg!("platformer-crusher-path"));
            return;
        }
        Kind::Owl if files[..index].iter().any(|other| other.kind == Kind::Owl) => {
            diagnostics.error(&path("kind"), msg!("platformer-second-owl"));
            return;
        }
        Kind::Jet => {
            let has_room = map.contains(tile)
                && tile != map.start
                && matches!(map.tile(tile), Tile::Air | Tile::Solid);
            if !has_room {
                diagnostics.error(&path("at"), msg!("platformer-no-room-for-jet"));
                return;
            }
            map.set(tile, Tile::Solid);
        }
        _ => {}
    }
    let surroundings = map.bounds().grown(TILE * 4.0, TILE * 4.0);
    if !surroundings.contains(tile_box(tile).centre()) {
        diagnostics.warning(&path("at"), msg!("platformer-outside-map"));
    }
}

pub fn place_things(
    files: Vec<ThingFile>,
    map: &mut Map,
    diagnostics: &mut Diagnostics,
) -> Vec<Thing> {
    for index in 0..files.len() {
        check_thing(&files, index, map, diagnostics);
    }
    if map.creatures.len() > MAX_THINGS {
        diagnostics.error(
            "map",
            msg!("platformer-too-many-creatures", limit = MAX_THINGS),
        );
        return Vec::new();
    }
    let creatures = map
        .creatures
        .iter()
        .map(|&(kind, at)| ThingFile::plain(kind, at));
    files
        .into_iter()
        .chain(creatures)
        .map(|file| file.build(map))
        .collect()
}

impl ThingFile {
    fn plain(kind: Kind, at: IVec2) -> Self {
        let at = Place(at.as_vec2().into());
        Self {
            kind,
            at,
            path: Vec::new(),
            loops: false,
            speed: None,
            every: None,
            delay: 0.0,
            width: None,
            facing: None,
        }
    }

    fn tile(&self) -> IVec2 {
        tile_at((self.at.in_tiles() + 0.5) * TILE)
    }

    /// Its size, and the offset of its centre in its tile.
    fn shape(&self) -> (Vec2, Vec2) {
        let middle = Vec2::splat(TILE / 2.0);
        let width = self.width.unwrap_or(3) as f32 * TILE;
        match self.kind {
            Kind::Platform => (vec2(width, 16.0), vec2(width / 2.0, 8.0)),
            Kind::Crusher => (middle * 4.0, middle * 2.0),
            Kind::Saw => (Vec2::splat(44.0), middle),
            Kind::Jet => (middle * 2.0, middle),
            Kind::Cannon => (vec2(26.0, 24.0), middle + vec2(0.0, 4.0)),
            Kind::Beetle | Kind::Frog => (vec2(26.0, 22.0), middle + vec2(0.0, 5.0)),
            Kind::Bee => (vec2(28.0, 22.0), middle),
            Kind::Urchin => (Vec2::splat(24.0), middle),
            Kind::Owl => (vec2(68.0, 56.0), middle),
        }
    }

    /// In pixels a tick.
    fn speed_per_tick(&self) -> f32 {
        let default = match self.kind {
            Kind::Platform => 90.0,
            Kind::Crusher => 600.0,
            Kind::Saw => 120.0,
            Kind::Jet => 1.0,
            Kind::Cannon => 220.0,
            Kind::Beetle | Kind::Frog => 60.0,
            Kind::Bee => 80.0,
            Kind::Urchin => 70.0,
            Kind::Owl => 130.0,
        };
        per_tick(self.speed.unwrap_or(default))
    }

    fn every_ticks(&self) -> u32 {
        let default = match self.kind {
            Kind::Crusher => 3.0,
            Kind::Jet => 2.4,
            Kind::Cannon => 2.0,
            Kind::Owl => 2.6,
            _ => 1.0,
        };
        ticks(self.every.unwrap_or(default))
    }

    fn track(&self, map: &Map, offset: Vec2) -> Track {
        let speed = self.speed_per_tick();
        let stops: Vec<Vec2> = [self.at]
            .iter()
            .chain(&self.path)
            .map(|place| place.in_tiles() * TILE + offset)
            .collect();
        let centre_of = |tile: IVec2| tile_box(tile).min + offset;
        match self.kind {
            Kind::Crusher => {
                let round_ticks = self.every_ticks() as f32;
                Track::slamming(stops[0], stops[stops.len() - 1], speed, round_ticks)
            }
            Kind::Platform => Track::along(&stops, self.loops, speed, 24.0),
            Kind::Beetle if self.path.is_empty() => {
                let stops = patrol(map, self.tile(), BEETLE_RANGE).map(centre_of);
                Track::along(&stops, true, speed, 12.0)
            }
            Kind::Frog if self.path.is_empty() => {
                let stops = patrol(map, self.tile(), FROG_RANGE).map(centre_of);
                Track::hopping(&stops, FROG_HOP)
            }
            Kind::Frog => Track::hopping(&stops, FROG_HOP),
            Kind::Urchin if self.path.is_empty() => {
                let tiles = way_round(map, self.tile());
                let loops = tiles.len() < URCHIN_RANGE;
                let stops: Vec<Vec2> = tiles.into_iter().map(centre_of).collect();
                Track::along(&stops, loops, speed, 0.0)
            }
            Kind::Jet => Track::along(&stops[..1], true, speed, 0.0),
            _ => Track::along(&stops, self.loops, speed, 0.0),
        }
    }

    fn build(self, map: &Map) -> Thing {
        let (size, offset) = self.shape();
        let track = self.track(map, offset);
        let (default_facing, max_tiles) = match self.kind {
            Kind::Jet => (Facing::Up, FLAME_TILES),
            Kind::Cannon => (Facing::Left, PEA_TILES),
            _ => (Facing::Right, 0),
        };
        let facing = self.facing.unwrap_or(default_facing).direction();
        let clear_tiles = (1..=max_tiles)
            .take_while(|&step| !map.tile(self.tile() + facing * step).is_solid())
            .count();
        let reach = clear_tiles as f32 * TILE;
        let path = track.bounds().grown(size.x / 2.0, size.y / 2.0);
        let fired = path.moved(facing.as_vec2() * reach);
        let range = Rect {
            min: path.min.min(fired.min),
            max: path.max.max(fired.max),
        };
        Thing {
            kind: self.kind,
            track,
            size,
            facing: facing.as_vec2(),
            reach,
            speed: self.speed_per_tick(),
            every: self.every_ticks(),
            delay: ticks(self.delay),
            range,
        }
    }
}

/// Its own tile, then the furthest to the left and to the right that it can walk.
fn patrol(map: &Map, from: IVec2, range: i32) -> [IVec2; 3] {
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
fn way_round(map: &Map, from: IVec2) -> Vec<IVec2> {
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
