//! Proves that no built-in level needs finely timed presses. Each has a winning route in `tests/leeway/` on
//! which every press of jump or dash can be shifted later, and the hero still keeps to the route.
//! Finding such a route is slow, so that is done only for a level whose stored one no longer holds.

use super::guide::{Attempt, Pathfinder};
use super::objectives::Objectives;
use crate::engine::math::IVec2;
use crate::engine::rng::Rng;
use crate::games::catalogue;
use crate::games::platformer::rules::map::{TILE, tile_at};
use crate::games::platformer::rules::{Input, Level, Platformer, Stance};
use crate::run::bot::search::{Guide, Verdict};
use crate::run::testing::start;
use crate::run::{BotView, Budget, Input as _, Outcome, Replay, Run, RunState};
use serde_json::{Value, json};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, VecDeque};

const ATTEMPT: Attempt = Attempt {
    stride: 4,
    all_fruit: false,
    long_jumps: true,
    max_nodes: 1_000_000,
};
/// A shifted hero must keep this near to the route, until it has a footing or a player would have put the slip right.
const MAX_DRIFT: f32 = 2.0 * TILE;
const RECOVERY_TICKS: usize = 60;
/// It may win this much later than the route does.
const WIN_SLACK_TICKS: usize = 16;

type State = RunState<Platformer>;

fn step(state: &mut State, input: Input, view: &BotView<Platformer>) {
    view.try_step(state, input, &mut Budget::of(u32::MAX));
}

fn has_footing(state: &State) -> bool {
    let stance = state.state().hero.stance;
    !matches!(stance, Stance::Airborne | Stance::Dashing)
}

fn has_same_progress(a: &State, b: &State, level: &Level) -> bool {
    let progress = |state: &Platformer| {
        let boss_health = state.boss.as_ref().map(|boss| boss.health(level));
        (state.keys, state.tile_state.turn, boss_health)
    };
    progress(a.state()) == progress(b.state())
}

/// The run as it goes if one press comes late.
#[derive(Clone)]
struct Shadow {
    state: State,
    /// What is played before the route's next input.
    queue: VecDeque<Input>,
    /// Whether all that follows the press is as late, or keeps its time.
    stays_late: bool,
}

impl Shadow {
    fn step(&mut self, input: Input, view: &BotView<Platformer>) {
        if self.stays_late {
            self.queue.push_back(input);
        }
        let input = self.queue.pop_front().unwrap_or(input);
        step(&mut self.state, input, view);
    }

    fn keeps_to(&self, route: &State) -> bool {
        let state = self.state.state();
        let drift = state.hero.centre().distance(route.state().hero.centre());
        !state.respawn.is_running() && drift <= MAX_DRIFT
    }
}

/// One press that is late by some ticks. It is enough that one of its shadows recovers.
#[derive(Clone)]
struct Slip {
    late: usize,
    age: usize,
    shadows: Vec<Shadow>,
}

impl Slip {
    fn new(state: &State, late: usize) -> Self {
        let shadow = |stays_late| Shadow {
            state: state.clone(),
            queue: vec![state.state().hero.held; late].into(),
            stays_late,
        };
        let shadows = vec![shadow(false), shadow(true)];
        Self {
            late,
            age: 0,
            shadows,
        }
    }

    fn has_recovered(&self, route: &State, level: &Level) -> bool {
        let is_settled = |shadow: &Shadow| {
            let has_landed =
                self.age > self.late && has_footing(route) && has_footing(&shadow.state);
            (has_landed || self.age >= RECOVERY_TICKS)
                && has_same_progress(&shadow.state, route, level)
        };
        self.shadows.iter().any(is_settled)
    }
}

/// A route so far, with the slips that are still to be put right.
#[derive(Clone)]
struct Trial {
    state: State,
    slips: Vec<Slip>,
}

impl Trial {
    fn new(view: &BotView<Platformer>) -> Self {
        Self {
            state: view.imagine(&mut Rng::new(1)),
            slips: Vec::new(),
        }
    }

    /// Returns whether every press so far works on `window` ticks in a row.
    fn step(&mut self, input: Input, window: usize, view: &BotView<Platformer>) -> bool {
        let held = self.state.state().hero.held;
        if input.jump && !held.jump || input.dash && !held.dash {
            self.slips
                .extend((1..window).map(|late| Slip::new(&self.state, late)));
        }
        step(&mut self.state, input, view);
        let is_won = self.state.outcome() == Outcome::Won;
        for slip in &mut self.slips {
            slip.age += 1;
            slip.shadows.retain_mut(|shadow| {
                shadow.step(input, view);
                if !is_won {
                    let may_catch_up = slip.age < RECOVERY_TICKS
                        || has_same_progress(&shadow.state, &self.state, view.level());
                    return may_catch_up && shadow.keeps_to(&self.state);
                }
                for _ in 0..WIN_SLACK_TICKS {
                    shadow.step(input, view);
                }
                shadow.state.outcome() == Outcome::Won
            });
        }
        self.slips
            .retain(|slip| !slip.has_recovered(&self.state, view.level()));
        self.slips.iter().all(|slip| !slip.shadows.is_empty())
    }
}

fn wins_with_leeway(run: &Run<Platformer>, route: &[Input], window: usize) -> bool {
    let view = BotView::of(run);
    let mut trial = Trial::new(&view);
    route.iter().all(|&input| trial.step(input, window, &view))
        && trial.state.outcome() == Outcome::Won
}

struct Node {
    parent: usize,
    inputs: Vec<Input>,
    /// Dropped once the node is explored.
    trial: Option<Box<Trial>>,
}

fn route_to(nodes: &[Node], mut index: usize) -> Vec<Input> {
    let mut route = Vec::new();
    while index != 0 {
        route.extend(&nodes[index].inputs);
        index = nodes[index].parent;
    }
    route.reverse();
    route
}

/// If there is none, the error is the tile at which the search got stuck.
fn find_route(run: &Run<Platformer>, window: usize) -> Result<Vec<Input>, IVec2> {
    let view = BotView::of(run);
    let mut guide = Pathfinder {
        attempt: ATTEMPT,
        stretch_from: None,
        objectives: Objectives::new(run.level()),
    };
    let mut nodes = vec![Node {
        parent: 0,
        inputs: Vec::new(),
        trial: Some(Box::new(Trial::new(&view))),
    }];
    let mut frontier = BinaryHeap::from([Reverse((0, 0_usize))]);
    let mut seen = BTreeSet::new();
    let mut visits: BTreeMap<u64, u32> = BTreeMap::new();
    let mut checkpoints = BTreeSet::new();
    let mut max_nodes = ATTEMPT.max_nodes;
    let mut furthest = (u32::MAX, IVec2::ZERO);
    while let Some(Reverse((_, parent))) = frontier.pop()
        && nodes.len() < max_nodes
    {
        let from = nodes[parent].trial.take().unwrap();
        // Each checkpoint starts the search afresh, or the stretches before it would use up the nodes.
        let is_settled =
            from.slips.is_empty() && from.state.state().hero.stance == Stance::Standing;
        if is_settled && checkpoints.insert(from.state.state().checkpoint.to_array()) {
            for Reverse((_, index)) in frontier.drain() {
                nodes[index].trial = None;
            }
            max_nodes = nodes.len() + ATTEMPT.max_nodes;
        }
        for (input, ticks) in guide.moves(&view, &from.state) {
            let mut trial = from.clone();
            let inputs = vec![input; ticks as usize];
            if !inputs.iter().all(|&input| trial.step(input, window, &view)) {
                continue;
            }
            match guide.judge(&view, &trial.state) {
                Verdict::Arrived => return Ok([route_to(&nodes, parent), inputs].concat()),
                Verdict::Open { key, region, cost } if seen.insert((key, trial.slips.len())) => {
                    if cost < furthest.0 && has_footing(&trial.state) {
                        furthest = (cost, tile_at(trial.state.state().hero.centre()));
                    }
                    let visits = visits.entry(region).or_default();
                    *visits += Pathfinder::VISIT_COST;
                    frontier.push(Reverse((cost.saturating_add(*visits), nodes.len())));
                    let trial = Some(trial);
                    nodes.push(Node {
                        parent,
                        inputs,
                        trial,
                    });
                }
                _ => {}
            }
        }
    }
    Err(furthest.1)
}

fn stored_route(path: &str) -> Vec<Input> {
    let Ok(bytes) = std::fs::read(path) else {
        return Vec::new();
    };
    let inputs = Replay::parse(&bytes).unwrap().inputs;
    inputs
        .into_iter()
        .map(|step| Input::from_bytes(step.seats[0]))
        .collect()
}

/// What is wrong, if anything.
fn check_level(id: &str, window: usize) -> Option<String> {
    let bytes = std::fs::read(format!("levels/platformer/{id}.json")).unwrap();
    let mut level: Value = serde_json::from_slice(&bytes).unwrap();
    level["preset"] = level["preset"].as_str().unwrap_or("modern").into();
    let mut run = start(level);
    let path = format!("tests/leeway/{id}.replay");
    if wins_with_leeway(&run, &stored_route(&path), window) {
        return None;
    }
    eprintln!("{id}: looking for a new route");
    let route = match find_route(&run, window) {
        Ok(route) => route,
        Err(tile) => return Some(format!("{id} is too tight after {tile}")),
    };
    for input in route {
        run.step(input);
    }
    std::fs::write(&path, Replay::of(&run).to_text()).unwrap();
    Some(format!("{id} has a new route: commit {path}"))
}

/// Returns how many levels have an id that is wanted.
fn check_levels(is_wanted: fn(&str) -> bool, window: usize) -> usize {
    let catalogue = catalogue();
    let levels = catalogue.game("platformer").unwrap().levels().iter();
    let mut ids: Vec<&str> = levels.map(|level| level.info().id.as_str()).collect();
    ids.retain(|id| is_wanted(id));
    let faults = ids.iter().filter_map(|id| check_level(id, window));
    let faults = faults.inspect(|fault| eprintln!("{fault}"));
    assert_eq!(faults.collect::<Vec<_>>(), Vec::<String>::new());
    ids.len()
}

#[test]
fn no_level_needs_a_press_timed_finer_than_three_ticks() {
    assert_eq!(check_levels(|id| !id.starts_with('b'), 3), 36);
}

#[test]
fn no_b_side_needs_a_press_timed_finer_than_two_ticks() {
    assert_eq!(check_levels(|id| id.starts_with('b'), 2), 12);
}

#[test]
fn of_the_ticks_on_which_a_jump_works_the_last_two_have_no_leeway() {
    let map = ["P.......^^^^....G", "#################"];
    let run = start(json!({"preset": "modern", "map": map}));
    let jumping_at = |from: usize| -> Vec<Input> {
        let input_at = |tick| Input {
            right: true,
            jump: tick >= from,
            ..Input::default()
        };
        (0..200).map(input_at).collect()
    };
    let working = |window| -> Vec<usize> {
        let works = |&tick: &usize| wins_with_leeway(&run, &jumping_at(tick), window);
        (0..60).filter(works).collect()
    };
    let exact = working(1);
    assert!(exact.len() > 3);
    assert_eq!(working(3), exact[..exact.len() - 2]);
}
