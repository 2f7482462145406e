//! What is still to be done in a level, and how far away the next of it is.

use super::distances::{Airspace, Field};
use crate::engine::digest::Digest;
use crate::engine::math::{IVec2, Vec2};
use crate::games::platformer::rules::events::{CHECKPOINT, COLLECT, KEY, REACH_GOAL, UNIT_DIE};
use crate::games::platformer::rules::map::{TILE, Tile, tile_at};
use crate::games::platformer::rules::{Kind, Level, Platformer, Thing};
use crate::level::SCORE;
use crate::run::{BotView, RunState};
use std::collections::BTreeMap;

const MAX_CACHED_TILES: usize = 10_000_000;
/// More than the tiles that a path can cross, so a longer list of targets has repeats.
const MAX_TARGETS: usize = 6_000_000;
const NO_WAY: f32 = 1e5;

pub struct Errands {
    airspace: Airspace,
    /// The fruit, in the order in which the way from the start to the goal passes it.
    tour: Vec<IVec2>,
    /// By a digest of their targets and of the doors that are locked.
    fields: BTreeMap<u64, Field>,
}

pub struct Outlook {
    /// How many things are still to be done.
    pub count: u32,
    /// To the next, in pixels.
    pub distance: f32,
    /// Tells this errand from any other.
    pub name: Digest,
}

pub fn wants(sight: &BotView<Platformer>, moment: &RunState<Platformer>, event: &str) -> bool {
    sight.wants(moment).any(|(goal, _)| goal.kind.name == event)
}

fn haunts(thing: &Thing) -> impl Iterator<Item = IVec2> {
    thing
        .track
        .dots(TILE)
        .map(|at| tile_at(at - Vec2::Y * thing.size.y))
}

impl Errands {
    pub fn new(level: &Level) -> Self {
        let (airspace, map) = (Airspace::of(level), &level.map);
        let (from_start, to_goal) = (
            airspace.distances_from(map.start, map),
            airspace.distances_to(&map.goals, map, |_| false),
        );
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
    pub fn outlook(
        &mut self,
        sight: &BotView<Platformer>,
        moment: &RunState<Platformer>,
        all_fruit: bool,
    ) -> Outlook {
        let (level, state) = (sight.level(), moment.state());
        let is_there = |at: &IVec2| state.wear.tile(level, *at) != Tile::Air;
        let (mut targets, mut count) = self.targets(sight, moment, all_fruit);
        let (keys, doors) = (
            level.map.keys.iter().filter(|at| is_there(at)),
            level.map.doors.iter().filter(|at| is_there(at)),
        );
        count = count.saturating_add(
            (keys.clone().count() + doors.count()) as u32
                + state.owl.as_ref().map_or(0, |owl| owl.health),
        );
        let mut found = self.look_up(&targets, level, state);
        if found.1.is_none() || wants(sight, moment, KEY.name) && state.owl.is_none() {
            targets = keys
                .copied()
                .chain(
                    state
                        .owl
                        .as_ref()
                        .and(level.owl())
                        .into_iter()
                        .flat_map(haunts),
                )
                .collect();
            found = self.look_up(&targets, level, state);
        }
        Outlook {
            count,
            distance: found.1.unwrap_or(NO_WAY).min(NO_WAY),
            name: found.0.number(count.into()),
        }
    }

    fn look_up(
        &mut self,
        targets: &[IVec2],
        level: &Level,
        state: &Platformer,
    ) -> (Digest, Option<f32>) {
        let is_locked =
            |at: IVec2| state.keys == 0 && matches!(state.wear.tile(level, at), Tile::Door(_));
        let locked = level.map.doors.iter().filter(|&&at| is_locked(at));
        let name = targets
            .iter()
            .chain(locked)
            .fold(Digest::EMPTY, |digest, at| digest.point(at.as_vec2()));
        if self
            .fields
            .values()
            .next()
            .is_some_and(|field| field.tile_count() * self.fields.len() > MAX_CACHED_TILES)
        {
            self.fields.clear();
        }
        let field = self
            .fields
            .entry(name.value())
            .or_insert_with(|| self.airspace.distances_to(targets, &level.map, is_locked));
        (name, field.from(state.hero.centre()))
    }

    /// Where to head for, and how much is left: fruit, enemies and checkpoints first, and the goal last.
    fn targets(
        &self,
        sight: &BotView<Platformer>,
        moment: &RunState<Platformer>,
        all_fruit: bool,
    ) -> (Vec<IVec2>, u32) {
        let (level, state) = (sight.level(), moment.state());
        let is_there = |at: &IVec2| state.wear.tile(level, *at) != Tile::Air;
        let needs = sight
            .wants(moment)
            .map(|(goal, needed)| match goal.kind.name == SCORE.name {
                true => needed.div_ceil(level.tuning.fruit_score.max(1)),
                false => needed,
            });
        let count = needs.fold(0, u32::saturating_add);
        // Taking a later fruit first earns nothing, since it may be past a drop with no way back.
        if let Some(next) = self.tour.iter().position(is_there).filter(|_| all_fruit) {
            return (
                vec![self.tour[next]],
                count.saturating_add((self.tour.len() - next) as u32),
            );
        }
        let (mut targets, is_endless) = (Vec::new(), count == 0);
        if is_endless || wants(sight, moment, COLLECT.name) || wants(sight, moment, SCORE.name) {
            targets.extend(level.map.fruit.iter().copied().filter(is_there));
        }
        if wants(sight, moment, CHECKPOINT.name) {
            targets.extend(
                level
                    .map
                    .checkpoints
                    .iter()
                    .filter(|&&at| at != state.checkpoint),
            );
        }
        for (index, thing) in level
            .things
            .iter()
            .enumerate()
            .filter(|_| wants(sight, moment, UNIT_DIE.name))
        {
            let is_wanted = sight
                .wants(moment)
                .any(|(goal, _)| goal.counts(UNIT_DIE.name, Some(thing.kind.name())));
            if is_wanted && Kind::STOMPABLE.contains(&thing.kind) && !state.is_stomped(index) {
                targets.extend(haunts(thing));
                if targets.len() > MAX_TARGETS {
                    targets.sort_unstable_by_key(IVec2::to_array);
                    targets.dedup();
                }
            }
        }
        if targets.is_empty() && wants(sight, moment, REACH_GOAL.name) {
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
