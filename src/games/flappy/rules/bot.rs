//! Flappy Bird's bots.

use super::{BIRD_X, Flappy, Gate, Input, Level};
use crate::engine::digest::Digest;
use crate::engine::math::vec2;
use crate::engine::rng::Rng;
use crate::run::bot::search::{Guide, Search, Verdict};
use crate::run::{Bot, BotView, Budget, ButtonMasher, Delayed, Outcome, RunState, Skill};
use std::collections::VecDeque;

/// The expert plans this many ticks ahead, and flies a third of the plan before it plans again.
const HORIZON_TICKS: u32 = 180;
const MAX_NODES: usize = 30_000;
/// How far the novice misjudges where to flap, in pixels.
const NOVICE_ERROR: f32 = 15.0;
/// The novice cannot tap again until the bird's climb has slowed to this fraction of a flap's
/// speed.
const NOVICE_REFLAP_FRACTION: f32 = 0.65;
const TICKS_PER_MOVE: u32 = 2;
/// A coin that is up to this far behind the bird has just been missed.
const MISSED_COIN_PIXELS: f32 = 20.0;
/// How far ahead a hazard or the giant is looked for, how often, and how wide a berth it is given.
const LOOKOUT_TICKS: u32 = 80;
const LOOKOUT_STEP: usize = 8;
const BERTH: f32 = 62.0;

pub fn new(skill: Skill, rng: Rng) -> Box<dyn Bot<Flappy>> {
    match skill {
        Skill::Random => Box::new(ButtonMasher::new(rng)),
        Skill::Novice => Box::new(Novice {
            rng,
            decided: Delayed::default(),
            error: 0.0,
        }),
        Skill::Expert => Box::new(Expert {
            rng,
            search: None,
            plan: VecDeque::new(),
            wants_coins: true,
        }),
    }
}

/// Moves `target_y` over or under the first danger that crosses it within `ticks`.
fn steer_clear(state: &Flappy, level: &Level, target_y: f32, ticks: u32) -> f32 {
    for ahead in (0..ticks.min(LOOKOUT_TICKS)).step_by(LOOKOUT_STEP) {
        for danger in state.dangers(level, (state.ticks_flown + ahead) as f32) {
            if danger.clearance(vec2(BIRD_X, target_y)) > BERTH {
                continue;
            }
            let [one_end, other_end] = danger.ends;
            let over = one_end.y.min(other_end.y) - danger.radius - BERTH;
            let under = one_end.y.max(other_end.y) + danger.radius + BERTH;
            let is_over_nearer = state.bird_y < (over + under) / 2.0;
            let goes_over = under > level.ground_y - BERTH || is_over_nearer && over > BERTH;
            return if goes_over { over } else { under };
        }
    }
    target_y
}

/// Returns how far the bird has fallen past the height at which it should flap, for its arc to be
/// centred on the next gap or coin. It is negative while a flap would be too early.
pub fn pixels_past_flap_height(state: &Flappy, level: &Level, wants_coins: bool) -> f32 {
    let cleared_x = BIRD_X - (level.pipe_width + state.bird.size.x) / 2.0;
    let Some(gate) = state.gates.iter().find(|gate| gate.at.x > cleared_x) else {
        return 0.0;
    };
    // From afar it aims for where the gap will be as the bird goes in.
    let lag = (2.0 * BIRD_X - cleared_x - gate.at.x).min(0.0);
    let [top, bottom] = gate.opening(level, lag);
    let target_y = match gate.coin {
        Some(coin_y) if wants_coins && gate.halfway() > BIRD_X => coin_y,
        _ => (top + bottom) / 2.0,
    };
    let ticks_to_clear = (gate.at.x - cleared_x) / level.scroll_speed;
    let target_y = steer_clear(state, level, target_y, ticks_to_clear as u32);
    let acceleration = (level.gravity + state.wind() * state.down).max(level.gravity / 4.0);
    let arc_height = state.bird.flap_speed * state.bird.flap_speed / (2.0 * acceleration);
    let half_arc = arc_height.min(gate.gap - state.bird.size.y) / 2.0;
    (state.bird_y - target_y) * state.down - half_arc
}

struct Novice {
    rng: Rng,
    decided: Delayed<Input>,
    error: f32,
}

impl Bot<Flappy> for Novice {
    fn decide(&mut self, view: &BotView<Flappy>, budget: &mut Budget) -> Option<Input> {
        // Like a person, it commits to each flap a reaction time ahead, from where it expects to be.
        let mut expected = view.imagine(&mut self.rng);
        for &input in self.decided.waiting() {
            view.try_step(&mut expected, input, budget);
        }
        let state = expected.state();
        let wants_coins = false;
        let too_low = pixels_past_flap_height(state, view.level(), wants_coins) > self.error;
        let can_tap_again =
            state.fall_speed * state.down > -state.bird.flap_speed * NOVICE_REFLAP_FRACTION;
        let flap = state.ticks_flown == 0 || (too_low && can_tap_again);
        if flap {
            self.error = (self.rng.between(-1.0, 1.0) + self.rng.between(-1.0, 1.0)) * NOVICE_ERROR;
        }
        Some(self.decided.pass(Input { flap }).unwrap_or_default())
    }
}

struct Expert {
    rng: Rng,
    search: Option<Search<Flappy>>,
    plan: VecDeque<Input>,
    /// It gives up a coin only when no way has been found that takes it.
    wants_coins: bool,
}

impl Bot<Flappy> for Expert {
    fn decide(&mut self, view: &BotView<Flappy>, budget: &mut Budget) -> Option<Input> {
        // There are no pipes to plan for until the first flap.
        if view.state().ticks_flown == 0 {
            return Some(Input { flap: true });
        }
        while self.plan.is_empty() {
            let search = self
                .search
                .get_or_insert_with(|| Search::new(view.imagine(&mut self.rng), MAX_NODES));
            let mut guide = StayAlive {
                wants_coins: self.wants_coins,
            };
            let route = search.run(&mut guide, view, budget)?;
            self.search = None;
            // If the search for coins failed, search again without them. Otherwise fly the route.
            self.wants_coins = route.arrives || !self.wants_coins;
            if self.wants_coins {
                self.plan = route.inputs;
                self.plan
                    .resize(HORIZON_TICKS as usize / 3, Input::default());
            }
        }
        Some(self.plan.pop_front().unwrap_or_default())
    }
}

struct StayAlive {
    wants_coins: bool,
}

impl Guide<Flappy> for StayAlive {
    fn moves(&self, view: &BotView<Flappy>, from: &RunState<Flappy>) -> Vec<(Input, u32)> {
        // The search takes the first of equal moves, so it follows the simple rule until that
        // fails.
        let flap = pixels_past_flap_height(from.state(), view.level(), self.wants_coins) > 0.0
            && !from.state().flap_was_down;
        vec![
            (Input { flap }, TICKS_PER_MOVE),
            (Input { flap: !flap }, TICKS_PER_MOVE),
        ]
    }

    fn judge(&mut self, view: &BotView<Flappy>, state: &RunState<Flappy>) -> Verdict {
        let flappy = state.state();
        let ticks_left = (view.tick() + HORIZON_TICKS).saturating_sub(state.tick());
        let has_missed_coin = |gate: &Gate| {
            let behind = BIRD_X - flappy.bird.size.x - gate.halfway();
            gate.coin.is_some() && (0.0..MISSED_COIN_PIXELS).contains(&behind)
        };
        if self.wants_coins && flappy.gates.iter().any(has_missed_coin) {
            return Verdict::DeadEnd;
        }
        let has_crashed = flappy.bird.rebirths < view.state().bird.rebirths;
        match state.outcome() {
            Outcome::Lost => Verdict::DeadEnd,
            _ if has_crashed => Verdict::DeadEnd,
            Outcome::Running if ticks_left > 0 => {
                let motion = vec2((flappy.bird_y / 2.0).round(), flappy.fall_speed);
                let can_hold = flappy.bird.hold.is_some() && flappy.flap_was_down;
                let mut key = Digest::EMPTY
                    .number(ticks_left.into())
                    .number(flappy.coins.into())
                    .number(can_hold.into())
                    .point(motion);
                for hazard in flappy.hazards.iter().filter(|hazard| !hazard.aims) {
                    key = key.number((hazard.y / BERTH) as u64);
                }
                Verdict::Open {
                    key: key.value(),
                    region: 0,
                    cost: ticks_left,
                }
            }
            _ => Verdict::Arrived,
        }
    }
}
