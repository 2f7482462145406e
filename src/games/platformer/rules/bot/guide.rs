//! Tells the search which inputs are worth trying, and how promising each moment is.

use super::errands::{Errands, wants};
use crate::engine::collision::boxes_overlap;
use crate::engine::digest::Digest;
use crate::engine::math::{IVec2, ivec2};
use crate::engine::updater::{TICKS_PER_SECOND, per_tick, ticks};
use crate::games::platformer::rules::events::{DASH, JUMP};
use crate::games::platformer::rules::ground::Ground;
use crate::games::platformer::rules::map::{TILE, tile_at, tile_box};
use crate::games::platformer::rules::{Input, Level, Platformer, Stance};
use crate::level::{PLAYER_DIE, SECOND};
use crate::run::bot::search::{Guide, Verdict};
use crate::run::{BotView, Outcome, RunState};

/// What each thing still to be done adds to a route's cost, in ticks.
const ERRAND_TICKS: u32 = 4000;
/// Above 1 the search is quicker, and its route less short.
const GREED: f32 = 3.0;

/// Within this many pixels of a thing's range, when the hero is there matters too.
const TIMING_RANGE: f32 = 110.0;
/// The novice plans this far ahead, in pixels.
const STRETCH: f32 = 8.0 * TILE;

#[derive(Clone, Copy)]
pub struct Attempt {
    /// Ticks between changes of input.
    pub stride: u32,
    pub all_fruit: bool,
    pub most_nodes: usize,
}

pub struct Pathfinder {
    pub attempt: Attempt,
    /// With one, any safe place well on from this count of errands and distance will do.
    pub stretch_from: Option<(u32, f32)>,
    pub errands: Errands,
}

impl Guide<Platformer> for Pathfinder {
    const VISIT_COST: u32 = 2;

    fn moves(&self, sight: &BotView<Platformer>, from: &RunState<Platformer>) -> Vec<(Input, u32)> {
        let (level, state, idle) = (sight.level(), from.state(), Input::default());
        let (hero, tuning) = (&state.hero, &level.tuning);
        if state.respawn.is_running() {
            return vec![(idle, ticks(tuning.respawn_time))];
        }
        let is_on_foot = matches!(hero.stance, Stance::Standing | Stance::Climbing);
        let has_wall = || {
            hero.wall_side(&Ground {
                level,
                wear: &state.wear,
                movers: &[],
            })
            .is_some()
        };
        let can_press = is_on_foot
            || hero.coyote.is_running()
            || tuning.double_jump && hero.has_air_jump
            || has_wall();
        let can_jump = if hero.held.jump && !tuning.hold_to_jump {
            !is_on_foot && hero.velocity.y < 2000
        } else {
            can_press
        };
        let can_drop = is_on_foot
            && (hero.stance == Stance::Climbing || level.map.is_ledge(tile_at(hero.feet())));
        let verticals = [
            (idle, true),
            (Input { jump: true, ..idle }, can_jump),
            (Input { down: true, ..idle }, can_drop),
            (
                Input { up: true, ..idle },
                hero.is_at_ladder(&level.map, 0.0),
            ),
        ];
        let sideways = |(base, _): (Input, bool)| {
            [
                Input {
                    right: true,
                    ..base
                },
                Input { left: true, ..base },
                base,
            ]
        };
        let can_dash =
            tuning.dash && hero.has_dash && !hero.held.dash && !hero.dash_cooldown.is_running();
        let ways = (0..9)
            .map(|index| ivec2(index % 3 - 1, index / 3 - 1))
            .filter(|&way| can_dash && way != IVec2::ZERO);
        let dashes = ways.map(|way| Input {
            dash: true,
            ..Input::toward(way)
        });
        let inputs = verticals
            .into_iter()
            .filter(|vertical| vertical.1)
            .flat_map(sideways)
            .chain(dashes);
        let mut moves: Vec<_> = inputs.map(|input| (input, self.attempt.stride)).collect();
        if wants(sight, from, SECOND.name) || is_on_foot && is_timed(level, state) {
            moves.push((idle, TICKS_PER_SECOND / 3));
        }
        moves
    }

    fn judge(&mut self, sight: &BotView<Platformer>, moment: &RunState<Platformer>) -> Verdict {
        let (level, state) = (sight.level(), moment.state());
        let died = state.respawn.is_running() && !wants(sight, moment, PLAYER_DIE.name);
        let has_all =
            !self.attempt.all_fruit || state.fruit_count as usize == level.map.fruit.len();
        match moment.outcome() {
            Outcome::Won if has_all => return Verdict::Arrived,
            Outcome::Running if !died => {}
            _ => return Verdict::DeadEnd,
        }
        let outlook = self.errands.outlook(sight, moment, self.attempt.all_fruit);
        let is_safe = state.hero.stance == Stance::Standing
            && spent_nearby(state) == 0
            && !is_timed(level, state);
        if is_safe
            && self.stretch_from.is_some_and(|(count, distance)| {
                outlook.count < count || outlook.distance < distance - STRETCH
            })
        {
            return Verdict::Arrived;
        }
        // Where jumps or dashes are rationed, the same place with more of them left is a different place.
        let rationed = sight
            .limits(moment)
            .filter(|(goal, _)| [JUMP.name, DASH.name].contains(&goal.kind.name));
        let key = rationed.fold(
            self.situation(outlook.name, level, state),
            |key, (_, used)| key.number(used.into()),
        );

        let hero = &state.hero;
        let means = u64::from(hero.has_dash)
            | u64::from(hero.has_air_jump) << 1
            | u64::from(hero.velocity.y < 0) << 2
            | u64::from(hero.stance == Stance::Standing) << 3;
        let place = outlook
            .name
            .point(tile_at(hero.centre()).as_vec2())
            .number(means)
            .value();
        let ticks_to_go = outlook.distance / per_tick(level.tuning.run_speed).max(0.5);
        let spent =
            (moment.tick() - sight.tick()) as f32 * if level.chase.is_some() { 1.0 } else { 0.5 };
        let cost = ticks_to_go * GREED + spent;
        Verdict::Open {
            key: key.value(),
            place,
            cost: outlook
                .count
                .saturating_mul(ERRAND_TICKS)
                .saturating_add(cost as u32),
        }
    }
}

/// Tiles near the hero that are crumbling, broken or used.
fn spent_nearby(state: &Platformer) -> usize {
    let is_near = |at: IVec2| tile_box(at).centre().distance(state.hero.centre()) < TILE * 3.0;
    state
        .wear
        .spent
        .iter()
        .filter(|spent| is_near(spent.0))
        .count()
}

fn is_timed(level: &Level, state: &Platformer) -> bool {
    let surroundings = state.hero.hitbox().grown(TIMING_RANGE, TIMING_RANGE);
    level
        .things
        .iter()
        .any(|thing| boxes_overlap(thing.range, surroundings))
}

impl Pathfinder {
    /// The same for two moments that are too alike for both to be worth exploring.
    fn situation(&self, errand: Digest, level: &Level, state: &Platformer) -> Digest {
        let (hero, stride) = (&state.hero, self.attempt.stride);
        let flags = [
            hero.has_dash,
            hero.has_air_jump,
            hero.held.jump,
            hero.up_is_spent,
            hero.coyote.is_running(),
            hero.pushed_off.is_running(),
            hero.dash_cooldown.is_running(),
            state.respawn.is_running(),
        ];
        let flags = flags
            .into_iter()
            .fold(hero.stance as u64, |bits, flag| bits << 1 | u64::from(flag));
        let when = match level.chase {
            _ if is_timed(level, state) => state.clock / (stride * 2),
            Some(_) => state.clock / 40,
            None => 0,
        };

        let key = errand
            .point((hero.centre() / stride as f32).round())
            .point((hero.velocity / 1200).as_vec2());
        key.number(flags << 32 | u64::from(when) ^ (spent_nearby(state) as u64) << 24)
    }
}
