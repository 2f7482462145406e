//! How far each place is from the nearest target, going round walls and keeping near to footholds.
//! It only orders the bot's search: the real rules decide what can be reached.

use crate::engine::math::{IVec2, Vec2};
use crate::games::platformer::rules::map::{Map, TILE, Tile, tile_at, tile_box};
use crate::games::platformer::rules::{Kind, Level};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const NEIGHBOURS: [IVec2; 4] = [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y];
const FAR: u32 = u32::MAX;
/// What it costs, in tiles, to rise into or cross a tile that no jump seems to reach, or that has spikes.
const UNLIKELY: u32 = 25;

/// A number for each tile of the map, and of a row of open sky above it.
pub struct Field {
    size: IVec2,
    tiles: Vec<u32>,
}

impl Field {
    /// Dijkstra's algorithm. `cost` is that of going from a tile by a step, if that can be done.
    fn spread(
        map: &Map,
        seeds: impl Iterator<Item = IVec2>,
        cost: impl Fn(IVec2, IVec2) -> Option<u32>,
    ) -> Self {
        let size = map.size + IVec2::Y;
        let mut field = Self {
            size,
            tiles: vec![FAR; (size.x * size.y) as usize],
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
            if let Some(index) = field.index(at).filter(|&index| field.tiles[index] == FAR) {
                field.tiles[index] = distance;
                let fresh = NEIGHBOURS.into_iter().filter(|&step| {
                    field
                        .index(at + step)
                        .is_some_and(|next| field.tiles[next] == FAR)
                });
                queue.extend(fresh.filter_map(|step| {
                    Some(Reverse((
                        distance + cost(at, step)?,
                        (at + step).to_array(),
                    )))
                }));
            }
        }
        field
    }

    fn index(&self, at: IVec2) -> Option<usize> {
        let at = at + IVec2::Y;
        (at.cmpge(IVec2::ZERO).all() && at.cmplt(self.size).all())
            .then(|| (at.y * self.size.x + at.x) as usize)
    }

    pub fn get(&self, at: IVec2) -> Option<u32> {
        self.index(at)
            .map(|index| self.tiles[index])
            .filter(|&distance| distance != FAR)
    }

    /// In pixels, if there is a way. It falls smoothly across a tile, so that every step closer counts.
    pub fn from(&self, point: Vec2) -> Option<f32> {
        let here = tile_at(point).clamp(IVec2::NEG_Y, self.size - IVec2::new(1, 2));
        // A neighbour that is far better is one that cannot be stepped into so cheaply.
        let floor = self.get(here)?.saturating_sub(1);
        let by_way_of = |at: IVec2| {
            Some(self.get(at)?.max(floor) as f32 * TILE + tile_box(at).centre().distance(point))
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
    most_effort: u32,
}

/// Boxes break, crumbling platforms fall and doors open.
fn is_wall(tile: Tile) -> bool {
    tile.is_solid() && !matches!(tile, Tile::Box | Tile::Crumbling | Tile::Door(_))
}

impl Airspace {
    pub fn of(
        Level {
            map,
            things,
            tuning,
            ..
        }: &Level,
    ) -> Self {
        let is_wall_hold =
            |at: IVec2| map.contains(at) && map.tile(at).is_solid() && map.tile(at) != Tile::Ice;
        let is_foothold = |&at: &IVec2| match map.tile(at) {
            Tile::Spikes(_) => false,
            Tile::Ladder | Tile::Crystal => true,
            tile => {
                let by_wall = tuning.wall_jump
                    && (is_wall_hold(at + IVec2::X) || is_wall_hold(at - IVec2::X));
                !is_wall(tile)
                    && (map.tile(at + IVec2::Y).is_solid()
                        || map.is_ledge(at + IVec2::Y)
                        || map.has_draught(at)
                        || by_wall)
            }
        };
        let height_of = |speed: f32| speed * speed / (2.0 * tuning.gravity) / TILE;
        let spring_gain = (height_of(tuning.spring_speed) - height_of(tuning.jump_speed))
            .clamp(0.0, 60.0) as i32
            + 1;
        let springs = map.places().filter(|&at| map.tile(at) == Tile::Spring);
        let thrown = springs.flat_map(|at| {
            (0..=spring_gain)
                .map(move |up| at - IVec2::Y * up)
                .take_while(|&at| !is_wall(map.tile(at)))
        });
        let ridden = things
            .iter()
            .filter(|thing| thing.kind.is_solid() || Kind::STOMPABLE.contains(&thing.kind));
        let rides = ridden.flat_map(|thing| {
            thing
                .track
                .dots(TILE)
                .map(|at| tile_at(at - Vec2::Y * (thing.size.y / 2.0 + 8.0)))
        });
        let footholds = map.places().filter(is_foothold).chain(thrown).chain(rides);
        // A jump goes about twice as far across as up, and falling is free.
        let effort = |from: IVec2, step: IVec2| {
            (!is_wall(map.tile(from + step))).then_some((1 - step.y) as u32)
        };
        let dash = f32::from(tuning.dash) * tuning.dash_speed * tuning.dash_time / TILE * 1.2;
        let height = height_of(tuning.jump_speed)
            + f32::from(tuning.double_jump) * height_of(tuning.air_jump_speed)
            + dash;
        Self {
            effort: Field::spread(map, footholds, effort),
            most_effort: (height * 2.0) as u32 + 2,
        }
    }

    fn cost(&self, map: &Map, into: IVec2, step: IVec2) -> u32 {
        let is_out_of_reach = step.y <= 0
            && self
                .effort
                .get(into)
                .is_none_or(|effort| effort > self.most_effort);
        if is_out_of_reach || matches!(map.tile(into), Tile::Spikes(_)) {
            UNLIKELY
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
        // It spreads backward, against the way that the hero would go.
        let cost = |at, back: IVec2| {
            (!is_wall(map.tile(at + back)) && !is_locked(at + back))
                .then(|| self.cost(map, at, -back))
        };
        Field::spread(map, targets.iter().copied(), cost)
    }

    pub fn distances_from(&self, start: IVec2, map: &Map) -> Field {
        let cost =
            |at, step| (!is_wall(map.tile(at + step))).then(|| self.cost(map, at + step, step));
        Field::spread(map, [start].into_iter(), cost)
    }
}
