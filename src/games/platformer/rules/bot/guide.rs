//! Tells the search which inputs are worth trying, and how promising each state is.

use super::objectives::{Objectives, Remaining, wants};
use crate::engine::collision::boxes_overlap;
use crate::engine::digest::Digest;
use crate::engine::math::{IVec2, ivec2};
use crate::engine::updater::{TICKS_PER_SECOND, per_tick, ticks};
use crate::games::platformer::rules::events::{DASH, JUMP};
use crate::games::platformer::rules::ground::Ground;
use crate::games::platformer::rules::map::{TILE, Turn, tile_at, tile_box};
use crate::games::platformer::rules::{Input, Level, Platformer, Stance};
use crate::level::{PLAYER_DIE, SECOND};
use crate::run::bot::search::{Guide, Verdict};
use crate::run::{BotView, Outcome, RunState};

/// What each thing still to be done adds to a route's cost, in ticks.
const OBJECTIVE_TICKS: u32 = 4000;
/// The weight of the heuristic, as in weighted A*. Above 1 the search is quicker, but its route may
/// be longer.
const GREED: f32 = 3.0;

/// Within this many pixels of a moving thing's range, the time matters as well as the position.
const TIMING_RANGE: f32 = 110.0;
/// The novice plans this far ahead, in pixels.
const STRETCH: f32 = 8.0 * TILE;
const DASH_DIRECTIONS: [IVec2; 8] = [
    ivec2(-1, -1),
    ivec2(0, -1),
    ivec2(1, -1),
    ivec2(-1, 0),
    ivec2(1, 0),
    ivec2(-1, 1),
    ivec2(0, 1),
    ivec2(1, 1),
];
/// In subpixels a tick. Once the hero falls faster, keeping jump held is not worth trying.
const MAX_FALL_SPEED_TO_HOLD_JUMP: i32 = 2000;
/// States whose clocks in a chase, or whose velocities, fall in the same bucket count as the same.
const CHASE_BUCKET_TICKS: u32 = 40;
const VELOCITY_BUCKET_SUBPIXELS: i32 = 1200;

#[derive(Clone, Copy)]
pub struct Attempt {
    /// Ticks between changes of input.
    pub stride: u32,
    pub all_fruit: bool,
    /// Whether it knows to chain a dash into a jump.
    pub long_jumps: bool,
    pub max_nodes: usize,
}

pub struct Pathfinder {
    pub attempt: Attempt,
    /// Set for the novice, which plans a stretch at a time: any safe place well past this one ends
    /// the search.
    pub stretch_from: Option<Remaining>,
    pub objectives: Objectives,
}

impl Guide<Platformer> for Pathfinder {
    const VISIT_COST: u32 = 2;

    fn moves(&self, view: &BotView<Platformer>, from: &RunState<Platformer>) -> Vec<(Input, u32)> {
        let level = view.level();
        let tuning = &level.tuning;
        let state = from.state();
        let hero = &state.hero;
        let idle = Input::default();
        if state.respawn.is_running() {
            return vec![(idle, ticks(tuning.respawn_time))];
        }
        if hero.stance == Stance::InPod {
            return moves_in_pod(hero.held, self.attempt.stride);
        }
        let is_on_foot = matches!(hero.stance, Stance::Standing | Stance::Climbing);
        let ground = Ground {
            level,
            tile_state: &state.tile_state,
            movers: &[],
        };
        let can_press = is_on_foot
            || hero.coyote.is_running()
            || tuning.double_jump && hero.has_air_jump
            || hero.wall_side(&ground).is_some();
        let can_jump = if hero.held.jump && !tuning.hold_to_jump {
            !is_on_foot && hero.velocity.y < MAX_FALL_SPEED_TO_HOLD_JUMP
        } else {
            can_press
        };
        let would_chain = hero.stance == Stance::Dashing && hero.has_momentum(tuning);
        let can_jump = can_jump && (self.attempt.long_jumps || !would_chain);
        let can_drop = is_on_foot
            && (hero.stance == Stance::Climbing || level.map.is_ledge(tile_at(hero.feet())));
        let can_climb = hero.is_at_ladder(&level.map, 0.0);
        let can_dash =
            tuning.dash && hero.has_dash && !hero.held.dash && !hero.dash_cooldown.is_running();

        let stride = self.attempt.stride;
        let mut moves = Vec::new();
        let mut add_left_right_and_still = |base: Input| {
            moves.push((
                Input {
                    right: true,
                    ..base
                },
                stride,
            ));
            moves.push((Input { left: true, ..base }, stride));
            moves.push((base, stride));
        };
        add_left_right_and_still(idle);
        if can_jump {
            add_left_right_and_still(Input { jump: true, ..idle });
        }
        if can_drop {
            add_left_right_and_still(Input { down: true, ..idle });
        }
        if can_climb {
            add_left_right_and_still(Input { up: true, ..idle });
        }
        if can_dash {
            for direction in DASH_DIRECTIONS {
                let dash = Input {
                    dash: true,
                    ..Input::toward(direction)
                };
                moves.push((dash, stride));
            }
        }
        if wants(view, from, SECOND.name) || is_on_foot && is_timed(level, state) {
            moves.push((idle, TICKS_PER_SECOND / 3));
        }
        moves
    }

    fn judge(&mut self, view: &BotView<Platformer>, run_state: &RunState<Platformer>) -> Verdict {
        let level = view.level();
        let state = run_state.state();
        let died = state.respawn.is_running() && !wants(view, run_state, PLAYER_DIE.name);
        let has_all =
            !self.attempt.all_fruit || state.fruit_count as usize == level.map.fruit.len();
        match run_state.outcome() {
            Outcome::Won if has_all => return Verdict::Arrived,
            Outcome::Running if !died => {}
            _ => return Verdict::DeadEnd,
        }
        let remaining = self
            .objectives
            .remaining(view, run_state, self.attempt.all_fruit);
        let is_safe = matches!(state.hero.stance, Stance::Standing | Stance::InPod)
            && spent_nearby(state) == 0
            && !is_timed(level, state);
        if is_safe
            && let Some(start) = &self.stretch_from
            && (remaining.count < start.count || remaining.distance < start.distance - STRETCH)
        {
            return Verdict::Arrived;
        }
        // Where jumps or dashes are rationed, the same place with more of them left is a different place.
        let mut key = self.state_key(remaining.id, level, state);
        for (goal, used) in view.limits(run_state) {
            if goal.kind.name == JUMP.name || goal.kind.name == DASH.name {
                key = key.number(used.into());
            }
        }

        let hero = &state.hero;
        // One bit each, packed for hashing.
        let abilities = u64::from(hero.has_dash)
            | u64::from(hero.has_air_jump) << 1
            | u64::from(hero.velocity.y < 0) << 2
            | u64::from(hero.stance == Stance::Standing) << 3
            | u64::from(state.tile_state.turn == Turn::Moon) << 4
            | u64::from(hero.has_momentum(&level.tuning)) << 5;
        let region = remaining
            .id
            .point(tile_at(hero.centre()).as_vec2())
            .number(abilities)
            .value();
        let ticks_to_go = remaining.distance / per_tick(level.tuning.run_speed).max(0.5);
        let time_weight = if level.chase.is_some() { 1.0 } else { 0.5 };
        let ticks_spent = (run_state.tick() - view.tick()) as f32;
        let cost = ticks_to_go * GREED + ticks_spent * time_weight;
        Verdict::Open {
            key: key.value(),
            region,
            cost: remaining
                .count
                .saturating_mul(OBJECTIVE_TICKS)
                .saturating_add(cost as u32),
        }
    }
}

fn moves_in_pod(held: Input, stride: u32) -> Vec<(Input, u32)> {
    let mut moves = vec![(Input::default(), stride)];
    if !held.jump {
        for direction in DASH_DIRECTIONS {
            let fire = Input {
                jump: true,
                ..Input::toward(direction)
            };
            moves.push((fire, stride));
        }
    }
    moves
}

/// Counts the tiles near the hero that are crumbling, broken or used.
fn spent_nearby(state: &Platformer) -> usize {
    let is_near = |at: IVec2| tile_box(at).centre().distance(state.hero.centre()) < TILE * 3.0;
    state
        .tile_state
        .spent
        .iter()
        .filter(|spent| is_near(spent.at))
        .count()
}

/// Whether the hero is near a moving thing, so that timing matters.
fn is_timed(level: &Level, state: &Platformer) -> bool {
    let surroundings = state.hero.hitbox().grown(TIMING_RANGE, TIMING_RANGE);
    level
        .things
        .iter()
        .any(|thing| boxes_overlap(thing.range, surroundings))
}

impl Pathfinder {
    /// Hashes a state coarsely, so that two states too alike to both be worth exploring get the
    /// same key.
    fn state_key(&self, objective: Digest, level: &Level, state: &Platformer) -> Digest {
        let hero = &state.hero;
        let stride = self.attempt.stride;
        let flags = [
            hero.has_dash,
            hero.has_air_jump,
            hero.held.jump,
            hero.up_is_spent,
            hero.coyote.is_running(),
            hero.pushed_off.is_running(),
            hero.dash_cooldown.is_running(),
            state.respawn.is_running(),
            state.tile_state.turn == Turn::Moon,
        ];
        let flags = flags
            .into_iter()
            .fold(hero.stance as u64, |bits, flag| bits << 1 | u64::from(flag));
        let when = if is_timed(level, state) {
            state.clock / (stride * 2)
        } else if level.chase.is_some() {
            state.clock / CHASE_BUCKET_TICKS
        } else {
            0
        };

        let key = objective
            .point((hero.centre() / stride as f32).round())
            .point((hero.velocity / VELOCITY_BUCKET_SUBPIXELS).as_vec2());
        // The shifts only keep the three values in separate bits of one number to hash.
        let surroundings = u64::from(when) ^ ((spent_nearby(state) as u64) << 24);
        key.number((flags << 32) | surroundings)
    }
}
