//! The picture of a set of trials that suits each game.

use super::series::{Plan, Series};
use super::svg::{DataRange, Plot, WIDTH};
use super::trial::{Sample, Trial};
use crate::cli::output::counted;
use crate::engine::math::{Vec2, vec2};
use crate::engine::updater::TICK;
use crate::run::bot::attempt::Ending;
use crate::run::{Chart, MapOutline};

const WON: &str = "#0b8f7f";
const LOST: &str = "#d6336c";
const HEIGHT: f32 = 340.0;
const MAX_DEATHS_MARKED: usize = 2000;

/// `generous` holds the runs of `generous_plan`, for a level whose chart is of the allowance.
pub fn draw(series: &Series, generous: Option<&Series>, headline: &str) -> Plot {
    let title = &format!("{} ({headline})", series.plan.level.info().name);
    match series.plan.level.chart() {
        Chart::Route(map) => route(title, &map, &series.trials()),
        Chart::Health => health(title, &series.trials()),
        Chart::Survival => survival(title, &series.sample()),
        Chart::Allowance => allowance(title, generous.unwrap_or(series)),
    }
}

fn color(trial: &Trial) -> &'static str {
    if trial.ending == Ending::Won {
        WON
    } else {
        LOST
    }
}

fn opacity(trials: &[&Trial]) -> f32 {
    (3.0 / trials.len() as f32).clamp(0.25, 1.0)
}

fn route(title: &str, map: &MapOutline, trials: &[&Trial]) -> Plot {
    // Room above for jumps and below for falls, and the same scale both ways.
    let size = map.size + vec2(0.0, 160.0);
    let scale = ((WIDTH - 90.0) / size.x).min(900.0 / size.y);
    let range = DataRange {
        bottom_left: vec2(0.0, size.y - 100.0),
        top_right: vec2((WIDTH - 90.0) / scale, -100.0),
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
            for part in points.chunk_by(|a, b| a.distance(*b) < 150.0) {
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
    let longest = last_tick.unwrap_or(0).max(60) as f32 * TICK;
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

/// A staircase through sorted `values`, moving by one run's share at each.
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
    let top = best_score.unwrap_or(0).max(1) as f32;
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
        DataRange::percent_over(top),
    );
    plot.axes("score", "still going");
    if !trials.is_empty() {
        plot.line(staircase(&losses, trials.len(), 100.0, -1.0, top), WON, 1.0);
    }
    plot
}

fn generous_allowance(plan: &Plan) -> u32 {
    plan.level
        .turn_limit()
        .map_or(60, |limit| limit.target.min(500) * 2 + 4)
}

/// The same seeds with a far larger allowance, to see what each run would have needed.
pub fn generous_plan(plan: &Plan, runs: u32) -> Plan {
    Plan {
        runs,
        stops_at_a_win: false,
        turns_allowed: Some(generous_allowance(plan)),
        ..plan.clone()
    }
}

fn allowance(title: &str, generous: &Series) -> Plot {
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
