//! Gives each thing its track: from its path if it is in the list, or from the ground about it if it
//! is a letter of the map.

use crate::engine::math::{IVec2, Rect, Vec2, vec2};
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
    /// Along its path, or of a cannon's peas, in px/s.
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

pub fn place(files: Vec<ThingFile>, map: &mut Map, report: &mut Diagnostics) -> Vec<Thing> {
    for (index, file) in files.iter().enumerate() {
        let (tile, path) = (file.tile(), |key: &str| format!("things/{index}/{key}"));
        let fault = match file.kind {
            Kind::Crusher if file.path.len() != 1 => Some((
                "path",
                "a crusher needs a `path` of one place",
                "give the place that it slams to",
            )),
            Kind::Owl if files[..index].iter().any(|other| other.kind == Kind::Owl) => {
                Some(("kind", "this is a second owl", "keep only one"))
            }
            Kind::Jet
                if !map.contains(tile)
                    || tile == map.start
                    || !matches!(map.tile(tile), Tile::Air | Tile::Solid) =>
            {
                Some((
                    "at",
                    "a jet is a block, and there is no room for one here",
                    "put it on a `#` or a `.` of the map",
                ))
            }
            Kind::Jet => {
                map.set(tile, Tile::Solid);
                None
            }
            _ => None,
        };
        if let Some((key, cause, help)) = fault {
            report.error(&path(key), cause, help);
        } else if !map
            .bounds()
            .grown(TILE * 4.0, TILE * 4.0)
            .contains(tile_box(tile).centre())
        {
            report.warning(
                &path("at"),
                "this is outside the map",
                "write it as [column, row]",
            );
        }
    }
    if map.creatures.len() > MAX_THINGS {
        report.error(
            "map",
            format!("the map has more than the limit of {MAX_THINGS} creatures"),
            "remove some",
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
        tile_at((Vec2::from(self.at.0) + 0.5) * TILE)
    }

    fn build(self, map: &Map) -> Thing {
        // Its size, the offset of its centre in its tile, its usual speed and its usual `every`.
        let middle = Vec2::splat(TILE / 2.0);
        let width = self.width.unwrap_or(3) as f32 * TILE;
        let (size, offset, speed, every) = match self.kind {
            Kind::Platform => (vec2(width, 16.0), vec2(width / 2.0, 8.0), 90.0, 1.0),
            Kind::Crusher => (middle * 4.0, middle * 2.0, 600.0, 3.0),
            Kind::Saw => (Vec2::splat(44.0), middle, 120.0, 1.0),
            Kind::Jet => (middle * 2.0, middle, 1.0, 2.4),
            Kind::Cannon => (vec2(26.0, 24.0), middle + vec2(0.0, 4.0), 220.0, 2.0),
            Kind::Beetle | Kind::Frog => (vec2(26.0, 22.0), middle + vec2(0.0, 5.0), 60.0, 1.0),
            Kind::Bee => (vec2(28.0, 22.0), middle, 80.0, 1.0),
            Kind::Urchin => (Vec2::splat(24.0), middle, 70.0, 1.0),
            Kind::Owl => (vec2(68.0, 56.0), middle, 130.0, 2.6),
        };
        let (speed, every) = (
            per_tick(self.speed.unwrap_or(speed)),
            ticks(self.every.unwrap_or(every)),
        );
        let stops: Vec<Vec2> = [self.at]
            .iter()
            .chain(&self.path)
            .map(|place| Vec2::from(place.0) * TILE + offset)
            .collect();
        let centre_of = |tile: IVec2| tile_box(tile).min + offset;
        let track = match self.kind {
            Kind::Crusher => Track::slamming(stops[0], stops[stops.len() - 1], speed, every as f32),
            Kind::Platform => Track::along(&stops, self.loops, speed, 24.0),
            Kind::Beetle if self.path.is_empty() => Track::along(
                &patrol(map, self.tile(), BEETLE_RANGE).map(centre_of),
                true,
                speed,
                12.0,
            ),
            Kind::Frog if self.path.is_empty() => Track::hopping(
                &patrol(map, self.tile(), FROG_RANGE).map(centre_of),
                FROG_HOP,
            ),
            Kind::Frog => Track::hopping(&stops, FROG_HOP),
            Kind::Urchin if self.path.is_empty() => {
                let tiles = way_round(map, self.tile());
                Track::along(
                    &tiles
                        .iter()
                        .map(|&tile| centre_of(tile))
                        .collect::<Vec<_>>(),
                    tiles.len() < URCHIN_RANGE,
                    speed,
                    0.0,
                )
            }
            Kind::Jet => Track::along(&stops[..1], true, speed, 0.0),
            _ => Track::along(&stops, self.loops, speed, 0.0),
        };
        let (usual, most_tiles) = match self.kind {
            Kind::Jet => (Facing::Up, FLAME_TILES),
            Kind::Cannon => (Facing::Left, PEA_TILES),
            _ => (Facing::Right, 0),
        };
        let facing =
            [IVec2::NEG_X, IVec2::X, IVec2::NEG_Y, IVec2::Y][self.facing.unwrap_or(usual) as usize];
        let reach = (1..=most_tiles)
            .take_while(|&step| !map.tile(self.tile() + facing * step).is_solid())
            .count() as f32
            * TILE;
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
            speed,
            every,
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
    let (mut at, mut down, mut tiles) = (from, first_down, vec![from]);
    while tiles.len() < URCHIN_RANGE {
        let ahead = -down.perp();
        if is_solid(at + ahead) {
            down = ahead;
        } else if is_solid(at + ahead + down) {
            at += ahead;
        } else {
            tiles.push(at + ahead);
            (at, down) = (at + ahead + down, -ahead);
        }
        if (at, down) == (from, first_down) {
            break;
        }
        tiles.push(at);
    }
    tiles
}
