//! Distance fields: how far each tile is from the nearest target, going round walls and keeping
//! near to footholds. They only guide the bot's search: the real rules decide what can be reached.

use crate::engine::math::{IVec2, Vec2};
use crate::games::platformer::rules::map::{Map, TILE, Tile, tile_at, tile_box};
use crate::games::platformer::rules::{Kind, Level, Tuning};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const NEIGHBOURS: [IVec2; 4] = [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y];
const UNREACHED: u32 = u32::MAX;
/// What it costs, in tiles, to rise into or cross a tile that no jump seems to reach, or that has spikes.
const UNLIKELY_TILE_COST: u32 = 25;
const FALL_COST_BEFORE_A_RISE: u32 = 4;

/// A number for each tile of the map, and of a row of open sky above it.
pub struct Field {
    size: IVec2,
    tiles: Vec<u32>,
}

impl Field {
    /// Fills a field outward from `seeds` by Dijkstra's algorithm. `cost` gives the cost of a step
    /// from a tile, or `None` if it is blocked.
    fn spread(
        map: &Map,
        seeds: impl Iterator<Item = IVec2>,
        cost: impl Fn(IVec2, IVec2) -> Option<u32>,
    ) -> Self {
        let size = map.size + IVec2::Y;
        let mut field = Self {
            size,
            tiles: vec![UNREACHED; (size.x * size.y) as usize],
        };
        // Long paths name the same tiles millions of times, so each is queued only once.
        let mut is_seeded = vec![false; field.tiles.len()];
        let mut queue = BinaryHeap::new();
        for at in seeds {
            if let Some(index) = field.index(at)
                && !is_seeded[index]
            {
                is_seeded[index] = true;
                queue.push(Reverse((0, at.to_array())));
            }
        }
        while let Some(Reverse((distance, at))) = queue.pop() {
            let at = IVec2::from(at);
            let Some(index) = field.unvisited_index(at) else {
                continue;
            };
            field.tiles[index] = distance;
            for step in NEIGHBOURS {
                let next = at + step;
                if field.unvisited_index(next).is_some()
                    && let Some(step_cost) = cost(at, step)
                {
                    queue.push(Reverse((distance + step_cost, next.to_array())));
                }
            }
        }
        field
    }

    fn unvisited_index(&self, at: IVec2) -> Option<usize> {
        self.index(at)
            .filter(|&index| self.tiles[index] == UNREACHED)
    }

    fn index(&self, at: IVec2) -> Option<usize> {
        let at = at + IVec2::Y;
        (at.cmpge(IVec2::ZERO).all() && at.cmplt(self.size).all())
            .then(|| (at.y * self.size.x + at.x) as usize)
    }

    pub fn get(&self, at: IVec2) -> Option<u32> {
        self.index(at)
            .map(|index| self.tiles[index])
            .filter(|&distance| distance != UNREACHED)
    }

    /// The distance in pixels, or `None` if there is no route. It falls smoothly across a tile, so
    /// that every step closer counts.
    pub fn distance_from(&self, point: Vec2) -> Option<f32> {
        let here = tile_at(point).clamp(IVec2::NEG_Y, self.size - IVec2::new(1, 2));
        // A neighbour counts as at most one tile nearer. If it is nearer than that, the step into
        // it is a costly one.
        let min_tiles = self.get(here)?.saturating_sub(1);
        let by_way_of = |at: IVec2| {
            Some(self.get(at)?.max(min_tiles) as f32 * TILE + tile_box(at).centre().distance(point))
        };
        NEIGHBOURS
            .iter()
            .map(|&step| here + step)
            .chain([here])
            .filter_map(by_way_of)
            .reduce(f32::min)
    }

    pub fn tile_count(&self) -> usize {
        self.tiles.len()
    }
}

/// How much of a jump it takes to get to each tile from the nearest foothold.
pub struct Airspace {
    effort: Field,
    /// The same for a tile that is risen into. That it can be fallen through says little about that.
    rising_effort: Field,
    max_effort: u32,
}

/// Whether the hero can start a jump from this tile.
fn is_foothold(level: &Level, at: IVec2) -> bool {
    let map = &level.map;
    let has_grip =
        |at: IVec2| map.contains(at) && map.tile(at).is_solid() && map.tile(at) != Tile::Ice;
    match map.tile(at) {
        Tile::Spikes(_) => false,
        Tile::Ladder | Tile::Crystal | Tile::Pod => true,
        tile if tile.is_wall() => false,
        _ => {
            let has_floor = map.tile(at + IVec2::Y).is_solid() || map.is_ledge(at + IVec2::Y);
            let is_by_wall =
                level.tuning.wall_jump && (has_grip(at + IVec2::X) || has_grip(at - IVec2::X));
            has_floor || is_by_wall || map.has_draught(at)
        }
    }
}

/// How many tiles the hero rises from a launch at this many px/s.
fn jump_height(tuning: &Tuning, speed: f32) -> f32 {
    speed * speed / (2.0 * tuning.gravity) / TILE
}

/// The tiles that a trampoline throws the hero through, up to where a jump would do the rest.
fn tiles_above_springs(level: &Level) -> impl Iterator<Item = IVec2> {
    let Level { map, tuning, .. } = level;
    let gain = jump_height(tuning, tuning.spring_speed) - jump_height(tuning, tuning.jump_speed);
    let gain = gain.clamp(0.0, 60.0) as i32 + 1;
    let springs = map.positions().filter(|&at| map.tile(at) == Tile::Spring);
    springs.flat_map(move |at| tiles_above(map, at, gain))
}

/// The tiles that a pod fires the hero up through, as far as where a jump would do the rest.
fn tiles_above_pods(level: &Level) -> impl Iterator<Item = IVec2> {
    let Level { map, tuning, .. } = level;
    let flight = tuning.pod_speed * tuning.pod_time / TILE;
    let gain = (flight - jump_height(tuning, tuning.jump_speed)).clamp(0.0, 60.0) as i32 + 1;
    map.pods
        .iter()
        .flat_map(move |&at| tiles_above(map, at, gain))
}

/// `from`, and up to `count` tiles over it, as far as a wall.
fn tiles_above(map: &Map, from: IVec2, count: i32) -> impl Iterator<Item = IVec2> {
    (0..=count)
        .map(move |up| from - IVec2::Y * up)
        .take_while(|&at| !map.tile(at).is_wall())
}

/// The tiles in which the hero can ride a thing, or bounce off one.
fn tiles_above_things(level: &Level) -> impl Iterator<Item = IVec2> {
    let supports = level
        .things
        .iter()
        .filter(|thing| thing.kind.is_solid() || Kind::STOMPABLE.contains(&thing.kind));
    supports.flat_map(|thing| {
        let lift = Vec2::Y * (thing.size.y / 2.0 + 8.0);
        thing.track.dots(TILE).map(move |at| tile_at(at - lift))
    })
}

impl Airspace {
    pub fn of(level: &Level) -> Self {
        let Level { map, tuning, .. } = level;
        let footholds = || {
            map.positions()
                .filter(|&at| is_foothold(level, at))
                .chain(tiles_above_springs(level))
                .chain(tiles_above_things(level))
                .chain(tiles_above_pods(level))
        };
        let effort_with = |fall_cost: u32| {
            Field::spread(map, footholds(), |from, step| {
                // A jump goes about twice as far across as up.
                let cost = match step.y {
                    -1 => 2,
                    0 => 1,
                    _ => fall_cost,
                };
                (!map.tile(from + step).is_wall()).then_some(cost)
            })
        };
        let mut height = jump_height(tuning, tuning.jump_speed);
        if tuning.double_jump {
            height += jump_height(tuning, tuning.air_jump_speed);
        }
        if tuning.dash {
            height += tuning.dash_speed * tuning.dash_time / TILE * 1.2;
        }
        Self {
            effort: effort_with(0),
            rising_effort: effort_with(FALL_COST_BEFORE_A_RISE),
            max_effort: (height * 2.0) as u32 + 2,
        }
    }

    fn cost(&self, map: &Map, into: IVec2, step: IVec2) -> u32 {
        let field = if step.y < 0 {
            &self.rising_effort
        } else {
            &self.effort
        };
        let is_out_of_reach = step.y <= 0
            && field
                .get(into)
                .is_none_or(|effort| effort > self.max_effort);
        if is_out_of_reach || matches!(map.tile(into), Tile::Spikes(_)) {
            UNLIKELY_TILE_COST
        } else {
            1
        }
    }

    pub fn distances_to(
        &self,
        targets: &[IVec2],
        map: &Map,
        is_locked: impl Fn(IVec2) -> bool,
    ) -> Field {
        // The field spreads from the targets, so each step is the reverse of the hero's.
        let cost = |at, back: IVec2| {
            (!map.tile(at + back).is_wall() && !is_locked(at + back))
                .then(|| self.cost(map, at, -back))
        };
        Field::spread(map, targets.iter().copied(), cost)
    }

    pub fn distances_from(&self, start: IVec2, map: &Map) -> Field {
        let cost =
            |at, step| (!map.tile(at + step).is_wall()).then(|| self.cost(map, at + step, step));
        Field::spread(map, [start].into_iter(), cost)
    }
}
