//! Gives each thing its track: from its path if it is in the list, or from the ground about it if it
//! is a letter of the map.

use super::scenery::{Landmark, Picture, Scenery, Sign};
use super::walks::{URCHIN_RANGE, patrol, way_round};
use crate::engine::math::{IVec2, Rect, Vec2, vec2};
use crate::engine::message::msg;
use crate::engine::updater::{per_tick, ticks};
use crate::engine::words::Words;
use crate::games::platformer::rules::map::{Map, TILE, Tile, tile_at, tile_box};
use crate::games::platformer::rules::things::Attack;
use crate::games::platformer::rules::track::Track;
use crate::games::platformer::rules::{Kind, Thing};
use crate::level::Diagnostics;
use schemars::JsonSchema;
use serde::Deserialize;

pub const MAX_THINGS: usize = 2000;
/// How many tiles each strays from its letter, at most.
const BEETLE_RANGE: i32 = 8;
const FROG_RANGE: i32 = 3;
const FLAME_TILES: i32 = 3;
const PEA_TILES: i32 = 14;
const FROG_HOP: f32 = 84.0;
/// For a boss that has only one phase.
const BOSS_HITS: u32 = 4;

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
    /// Along its path, or of a cannon's peas, in px/s. Each hit on a boss adds 0.2 times this.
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
    /// Of the boss's fight, in which alone it is there. A boss has one entry for each. Always, if left out.
    #[schemars(range(min = 1, max = 20))]
    phase: Option<u32>,
    /// The stomps that end a boss's phase. If left out, 1 with a `phase` and 4 without.
    #[schemars(range(min = 1, max = 20))]
    hits: Option<u32>,
    /// How a boss throws. Aimed, if left out.
    attack: Option<Attack>,
    /// How many things a boss throws. It throws two more after every odd hit of a phase. 1, if left out.
    #[schemars(range(min = 1, max = 24))]
    shots: Option<u32>,
    /// Of a sign. {jump}, {dash}, {left}, {right}, {up} and {down} become the player's own buttons.
    #[schemars(length(max = 200))]
    text: Option<Words>,
    /// Of a landmark, whose foot is at the bottom of its tile. The lookout, if left out.
    picture: Option<Picture>,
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
    // One with no phase is in them all.
    let shares_its_phase = |other: &ThingFile| {
        let is_apart = other.phase.zip(file.phase).is_some_and(|(a, b)| a != b);
        other.kind.is_boss() && !is_apart
    };
    let has_its_phase = |other: &ThingFile| other.kind.is_boss() && other.phase == file.phase;
    if file.phase.is_some() && !files.iter().any(has_its_phase) {
        diagnostics.warning(&path("phase"), msg!("platformer-no-such-phase"));
    }
    match file.kind {
        Kind::Crusher if file.path.len() != 1 => {
            diagnostics.error(&path("path"), msg!("platformer-crusher-path"));
            return;
        }
        kind if kind.is_boss() && files[..index].iter().any(shares_its_phase) => {
            diagnostics.error(&path("kind"), msg!("platformer-second-boss"));
            return;
        }
        Kind::Sign if file.text.is_none() => {
            diagnostics.warning(&path("kind"), msg!("platformer-blank-sign"));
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

pub fn place_scenery(files: &[ThingFile]) -> Scenery {
    let mut scenery = Scenery::default();
    for file in files {
        let foot = (file.at.in_tiles() + vec2(0.5, 1.0)) * TILE;
        match file.kind {
            Kind::Sign => scenery.signs.push(Sign {
                foot,
                text: file.text.clone().unwrap_or_default(),
            }),
            Kind::Landmark => scenery.landmarks.push(Landmark {
                foot,
                picture: file.picture.unwrap_or_default(),
            }),
            _ => {}
        }
    }
    scenery
}

/// All but the scenery.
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
        .filter(|file| !matches!(file.kind, Kind::Sign | Kind::Landmark))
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
            phase: None,
            hits: None,
            attack: None,
            shots: None,
            text: None,
            picture: None,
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
            Kind::Jet | Kind::Sign | Kind::Landmark => (middle * 2.0, middle),
            Kind::Cannon => (vec2(26.0, 24.0), middle + vec2(0.0, 4.0)),
            Kind::Beetle | Kind::Frog => (vec2(26.0, 22.0), middle + vec2(0.0, 5.0)),
            Kind::Bee => (vec2(28.0, 22.0), middle),
            Kind::Urchin => (Vec2::splat(24.0), middle),
            Kind::Owl | Kind::Queen | Kind::Bat | Kind::Ram => (vec2(68.0, 56.0), middle),
        }
    }

    /// In pixels a tick.
    fn speed_per_tick(&self) -> f32 {
        let default = match self.kind {
            Kind::Platform => 90.0,
            Kind::Crusher => 600.0,
            Kind::Saw => 120.0,
            Kind::Jet | Kind::Sign | Kind::Landmark => 1.0,
            Kind::Cannon => 220.0,
            Kind::Beetle | Kind::Frog => 60.0,
            Kind::Bee => 80.0,
            Kind::Urchin => 70.0,
            Kind::Owl | Kind::Queen | Kind::Bat | Kind::Ram => 130.0,
        };
        per_tick(self.speed.unwrap_or(default))
    }

    fn every_ticks(&self) -> u32 {
        let default = match self.kind {
            Kind::Crusher => 3.0,
            Kind::Jet => 2.4,
            Kind::Cannon => 2.0,
            kind if kind.is_boss() => 2.6,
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
        let usual_hits = if self.phase.is_some() { 1 } else { BOSS_HITS };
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
            phase: self.phase,
            hits: self.hits.unwrap_or(usual_hits),
            attack: self.attack.unwrap_or(Attack::Aimed),
            shots: self.shots.unwrap_or(1),
        }
    }
}
