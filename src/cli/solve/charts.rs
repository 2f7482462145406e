//! Draws a level's runs as the kind of chart that its game asks for.

use super::level_runs::{LevelRuns, Plan};
use super::svg::{DATA_WIDTH, DataRange, Plot};
use super::trial::{Sample, Trial};
use crate::cli::output::counted;
use crate::engine::math::{Vec2, vec2};
use crate::engine::updater::{TICK, TICKS_PER_SECOND};
use crate::run::bot::attempt::Ending;
use crate::run::{Chart, MapOutline};

const WON: &str = "#0b8f7f";
const LOST: &str = "#d6336c";
const HEIGHT: f32 = 340.0;
const MAX_DEATHS_MARKED: usize = 2000;
/// Samples further apart than this are a teleport, so the route's line breaks between them.
const MAX_STEP_PIXELS: f32 = 150.0;
const MAX_MAP_HEIGHT: f32 = 900.0;
/// Room for jumps above the map, in the map's pixels.
const ROOM_ABOVE_MAP: f32 = 100.0;
/// Room for falls below the map, in the map's pixels.
const ROOM_BELOW_MAP: f32 = 60.0;

/// `generous` holds the runs of `generous_plan`, which only a `Chart::Allowance` needs.
pub fn draw(level_runs: &LevelRuns, generous: Option<&LevelRuns>, headline: &str) -> Plot {
    let title = &format!("{} ({headline})", level_runs.plan.level.info().name);
    match level_runs.plan.level.chart() {
        Chart::Route(map) => route(title, &map, &level_runs.trials()),
        Chart::Health => health(title, &level_runs.trials()),
        Chart::Survival => survival(title, &level_runs.sample()),
        Chart::Allowance => allowance(title, generous.unwrap_or(level_runs)),
    }
}

fn color(trial: &Trial) -> &'static str {
    if trial.ending == Ending::Won {
        WON
    } else {
        LOST
    }
}

/// Lines are fainter the more of them there are, so that overlaps stay readable.
fn opacity(trials: &[&Trial]) -> f32 {
    (3.0 / trials.len() as f32).clamp(0.25, 1.0)
}

fn route(title: &str, map: &MapOutline, trials: &[&Trial]) -> Plot {
    // Both axes have the same scale, so the map keeps its shape.
    let size = map.size + vec2(0.0, ROOM_ABOVE_MAP + ROOM_BELOW_MAP);
    let scale = (DATA_WIDTH / size.x).min(MAX_MAP_HEIGHT / size.y);
    let range = DataRange {
        bottom_left: vec2(0.0, size.y - ROOM_ABOVE_MAP),
        top_right: vec2(DATA_WIDTH / scale, -ROOM_ABOVE_MAP),
    };
    let mut plot = Plot::new(
        title,
        "Routes: green won, pink did not. × marks a death, and G the goal.",
        size.y * scale,
        range,
    );
    plot.boxes(&map.ground, "#cfc8e0");
    plot.boxes(&map.hazards, "#1a1033");
    for trial in trials {
        // A respawn is not part of the route.
        let is_a_death = |sample: &Sample| {
            trial
                .deaths
                .binary_search_by_key(&sample.tick, |death| death.tick)
                .is_ok()
        };
        for life in trial.path.split_inclusive(is_a_death) {
            let points: Vec<Vec2> = life.iter().filter_map(|sample| sample.at).collect();
            for part in points.chunk_by(|a, b| a.distance(*b) < MAX_STEP_PIXELS) {
                plot.line(part.iter().copied(), color(trial), opacity(trials));
            }
        }
    }
    let deaths = trials.iter().flat_map(|trial| &trial.deaths);
    for at in deaths.filter_map(|death| death.at).take(MAX_DEATHS_MARKED) {
        plot.mark(at, "×", LOST);
    }
    for &at in &map.goals {
        plot.mark(at, "G", WON);
    }
    plot
}

fn health(title: &str, trials: &[&Trial]) -> Plot {
    let last_tick = trials.iter().map(|trial| trial.last.tick).max();
    let longest = last_tick.unwrap_or(0).max(TICKS_PER_SECOND) as f32 * TICK;
    let mut plot = Plot::new(
        title,
        "A line for each run: green won, pink did not.",
        HEIGHT,
        DataRange::percent_over(longest),
    );
    plot.axes("seconds", "health");
    for trial in trials {
        let flat_stretches = trial.path.chunk_by(|a, b| a.life == b.life);
        let corners = flat_stretches.flat_map(|stretch| [stretch[0], stretch[stretch.len() - 1]]);
        plot.line(
            corners.map(|sample| vec2(sample.tick as f32 * TICK, sample.life * 100.0)),
            color(trial),
            opacity(trials),
        );
    }
    plot
}

/// Returns a step line over sorted `values`. It begins at `start` percent, and at each value moves
/// up (`direction` 1) or down (-1) by one run's share.
fn staircase(values: &[u32], runs: usize, start: f32, direction: f32, end: f32) -> Vec<Vec2> {
    let height = |index: usize| start + direction * 100.0 * index as f32 / runs.max(1) as f32;
    let mut points = vec![vec2(0.0, start)];
    for (index, &x) in values.iter().enumerate() {
        points.push(vec2(x as f32, height(index)));
        points.push(vec2(x as f32, height(index + 1)));
    }
    points.push(vec2(end, height(values.len())));
    points
}

fn sorted(values: impl Iterator<Item = u32>) -> Vec<u32> {
    let mut values: Vec<u32> = values.collect();
    values.sort_unstable();
    values
}

fn survival(title: &str, trials: &[&Trial]) -> Plot {
    let best_score = trials.iter().map(|trial| trial.score).max();
    let max_score = best_score.unwrap_or(0).max(1) as f32;
    let losses = sorted(
        trials
            .iter()
            .filter(|trial| trial.ending == Ending::Lost)
            .map(|trial| trial.score),
    );
    let mut plot = Plot::new(
        title,
        "The share of runs that got past each score.",
        HEIGHT,
        DataRange::percent_over(max_score),
    );
    plot.axes("score", "still going");
    if !trials.is_empty() {
        plot.line(
            staircase(&losses, trials.len(), 100.0, -1.0, max_score),
            WON,
            1.0,
        );
    }
    plot
}

/// Returns a turn limit of a little over twice the level's own, or 60 if the level has none.
fn generous_allowance(plan: &Plan) -> u32 {
    plan.level
        .turn_limit()
        .map_or(60, |limit| limit.target.min(500) * 2 + 4)
}

/// Plans the same seeds with a far higher turn limit, to see how many turns each run needs.
pub fn generous_plan(plan: &Plan, runs: u32) -> Plan {
    Plan {
        runs,
        stops_at_a_win: false,
        turns_allowed: Some(generous_allowance(plan)),
        ..plan.clone()
    }
}

fn allowance(title: &str, generous: &LevelRuns) -> Plot {
    let limit = generous.plan.level.turn_limit();
    let max_turns = generous_allowance(&generous.plan) as f32;
    let trials = generous.sample();
    let mut subtitle = if trials.is_empty() {
        "The budget ran out before any run with a larger allowance ended.".to_owned()
    } else {
        format!(
            "The win rate with each allowance, over {}.",
            counted(trials.len(), "run")
        )
    };
    if limit.is_some() {
        subtitle += " The pink line is the level's own.";
    }
    let mut plot = Plot::new(title, &subtitle, HEIGHT, DataRange::percent_over(max_turns));
    let unit = limit.map_or("turns".into(), |limit| {
        limit.label().to_string().to_lowercase()
    });
    plot.axes(&format!("{unit} allowed"), "win rate");
    if !trials.is_empty() {
        let needed = sorted(
            trials
                .iter()
                .filter(|trial| trial.is_won())
                .filter_map(|trial| trial.turns),
        );
        plot.line(
            staircase(&needed, trials.len(), 0.0, 1.0, max_turns),
            WON,
            1.0,
        );
    }
    if let Some(limit) = limit {
        plot.line(
            [0.0, 100.0].map(|y| vec2(limit.target as f32, y)),
            LOST,
            1.0,
        );
    }
    plot
}
