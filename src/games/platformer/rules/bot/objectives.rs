//! What is still to be done in a level, and how far away the next of it is.

use super::distances::{Airspace, Field};
use crate::engine::digest::Digest;
use crate::engine::math::{IVec2, Vec2};
use crate::games::platformer::rules::events::{
    CHECKPOINT, COLLECT, KEY, REACH_GOAL, SECRET, UNIT_DIE,
};
use crate::games::platformer::rules::map::{TILE, Tile, tile_at};
use crate::games::platformer::rules::{Boss, Kind, Level, Platformer, Thing};
use crate::level::SCORE;
use crate::run::{BotView, RunState};
use std::collections::BTreeMap;

const MAX_CACHED_TILES: usize = 10_000_000;
/// More than the tiles that a path can cross, so a longer list of targets has repeats.
const MAX_TARGETS: usize = 6_000_000;
/// What waiting out a boss's stun counts as, in pixels.
const STUN_DISTANCE: f32 = 500.0;
const UNREACHABLE_DISTANCE: f32 = 1e5;

pub struct Objectives {
    airspace: Airspace,
    /// The fruit, in the order in which the route from the start to the goal passes it.
    tour: Vec<IVec2>,
    /// Cached distance fields, by a digest of their targets and of the doors that are locked.
    fields: BTreeMap<u64, Field>,
}

pub struct Remaining {
    /// How many things are still to be done.
    pub count: u32,
    /// The distance to the next objective, in pixels.
    pub distance: f32,
    /// Tells this objective from any other.
    pub id: Digest,
}

pub fn wants(view: &BotView<Platformer>, run_state: &RunState<Platformer>, event: &str) -> bool {
    view.wants(run_state)
        .any(|(goal, _)| goal.kind.name == event)
}

/// Whether the fruit, key or door in this tile is still there.
fn is_present(level: &Level, state: &Platformer, at: IVec2) -> bool {
    state.tile_state.tile(level, at) != Tile::Air
}

/// How many events the level's goals still need, counting a score as the fruit that would earn it.
fn events_needed(view: &BotView<Platformer>, run_state: &RunState<Platformer>) -> u32 {
    let fruit_score = view.level().tuning.fruit_score.max(1);
    let mut total: u32 = 0;
    for (goal, needed) in view.wants(run_state) {
        let events = if goal.kind.name == SCORE.name {
            needed.div_ceil(fruit_score)
        } else {
            needed
        };
        total = total.saturating_add(events);
    }
    total
}

/// The tiles from which a thing can be stomped.
fn stomp_tiles(thing: &Thing) -> impl Iterator<Item = IVec2> {
    thing
        .track
        .dots(TILE)
        .map(|at| tile_at(at - Vec2::Y * thing.size.y))
}

/// Being on a boss's path is not enough: the hero must be over it, once it has recovered.
fn distance_to_stomp(boss: &Boss, state: &Platformer) -> f32 {
    let overhead = boss.at - Vec2::Y * TILE * 2.0;
    let mut distance = overhead.distance(state.hero.centre()) / 2.0;
    if boss.stun.is_running() {
        distance += (1.0 - boss.stun.progress(0.0)) * STUN_DISTANCE;
    }
    distance
}

impl Objectives {
    pub fn new(level: &Level) -> Self {
        let map = &level.map;
        let airspace = Airspace::of(level);
        let from_start = airspace.distances_from(map.start, map);
        let to_goal = airspace.distances_to(&map.goals, map, |_| false);
        let mut tour = map.fruit.clone();
        // The length of a side route is in both distances, and so drops out.
        tour.sort_by_key(|&at| {
            i64::from(from_start.get(at).unwrap_or(u32::MAX))
                - i64::from(to_goal.get(at).unwrap_or(0))
        });
        Self {
            airspace,
            tour,
            fields: BTreeMap::new(),
        }
    }

    /// With `all_fruit`, it gathers that first, whatever the level asks for.
    pub fn remaining(
        &mut self,
        view: &BotView<Platformer>,
        run_state: &RunState<Platformer>,
        all_fruit: bool,
    ) -> Remaining {
        let level = view.level();
        let state = run_state.state();
        let is_there = |at: &&IVec2| is_present(level, state, **at);
        let keys = level.map.keys.iter().filter(is_there);
        let doors = level.map.doors.iter().filter(is_there);
        let boss_health = state.boss.as_ref().map_or(0, |boss| boss.health(level));
        let obstacles = (keys.clone().count() + doors.count()) as u32 + boss_health;
        let (targets, count) = self.targets(view, run_state, all_fruit);
        let count = count.saturating_add(obstacles);

        let (mut id, mut distance) = self.look_up(&targets, level, state);
        if distance.is_none() || wants(view, run_state, KEY.name) && state.boss.is_none() {
            let mut key_targets: Vec<IVec2> = keys.copied().collect();
            if let Some(boss) = &state.boss {
                key_targets.extend(stomp_tiles(boss.thing(level)));
            }
            let (key_id, key_distance) = self.look_up(&key_targets, level, state);
            id = key_id;
            distance = key_distance;
            if let Some(boss) = &state.boss {
                distance = distance.map(|to_path| to_path + distance_to_stomp(boss, state));
            }
        }
        Remaining {
            count,
            distance: distance
                .unwrap_or(UNREACHABLE_DISTANCE)
                .min(UNREACHABLE_DISTANCE),
            id: id.number(count.into()),
        }
    }

    /// The id of the field that leads to these targets, and the hero's distance in it.
    fn look_up(
        &mut self,
        targets: &[IVec2],
        level: &Level,
        state: &Platformer,
    ) -> (Digest, Option<f32>) {
        let is_locked = |at: IVec2| {
            // The sky over the map would look like a way round a boss's door.
            let is_over_arena = at.y < 0 && state.boss.is_some();
            let is_door = matches!(state.tile_state.tile(level, at), Tile::Door(_));
            state.keys == 0 && (is_door || is_over_arena)
        };
        let locked = level.map.doors.iter().filter(|&&at| is_locked(at));
        let id = targets
            .iter()
            .chain(locked)
            .fold(Digest::EMPTY, |digest, at| digest.point(at.as_vec2()));
        if let Some(field) = self.fields.values().next()
            && field.tile_count() * self.fields.len() > MAX_CACHED_TILES
        {
            self.fields.clear();
        }
        let field = self
            .fields
            .entry(id.value())
            .or_insert_with(|| self.airspace.distances_to(targets, &level.map, is_locked));
        (id, field.distance_from(state.hero.centre()))
    }

    /// Where to head for, and how much is left: fruit, enemies and checkpoints first, and the goal last.
    fn targets(
        &self,
        view: &BotView<Platformer>,
        run_state: &RunState<Platformer>,
        all_fruit: bool,
    ) -> (Vec<IVec2>, u32) {
        let level = view.level();
        let state = run_state.state();
        let is_there = |at: &IVec2| is_present(level, state, *at);
        let count = events_needed(view, run_state);
        // Taking a later fruit first earns nothing, since it may be past a drop with no way back.
        if all_fruit && let Some(next) = self.tour.iter().position(is_there) {
            let fruit_left = (self.tour.len() - next) as u32;
            return (vec![self.tour[next]], count.saturating_add(fruit_left));
        }
        let is_endless = count == 0;
        let mut targets = Vec::new();
        if is_endless || wants(view, run_state, COLLECT.name) || wants(view, run_state, SCORE.name)
        {
            targets.extend(level.map.fruit.iter().copied().filter(is_there));
        }
        if wants(view, run_state, SECRET.name) {
            targets.extend(level.map.secrets.iter().copied().filter(is_there));
        }
        if wants(view, run_state, CHECKPOINT.name) {
            let checkpoints = level.map.checkpoints.iter();
            targets.extend(checkpoints.filter(|&&at| at != state.checkpoint));
        }
        if wants(view, run_state, UNIT_DIE.name) {
            add_enemy_targets(view, run_state, &mut targets);
        }
        if targets.is_empty() && wants(view, run_state, REACH_GOAL.name) {
            targets.clone_from(&level.map.goals);
        }
        let count = if is_endless {
            targets.len() as u32
        } else {
            count
        };
        (targets, count)
    }
}

fn add_enemy_targets(
    view: &BotView<Platformer>,
    run_state: &RunState<Platformer>,
    targets: &mut Vec<IVec2>,
) {
    for (index, thing) in view.level().things.iter().enumerate() {
        let is_wanted = view
            .wants(run_state)
            .any(|(goal, _)| goal.counts(UNIT_DIE.name, Some(thing.kind.name())));
        if is_wanted
            && Kind::STOMPABLE.contains(&thing.kind)
            && !run_state.state().is_stomped(index)
            && run_state.state().is_in_play(view.level(), thing)
        {
            targets.extend(stomp_tiles(thing));
            if targets.len() > MAX_TARGETS {
                targets.sort_unstable_by_key(IVec2::to_array);
                targets.dedup();
            }
        }
    }
}
