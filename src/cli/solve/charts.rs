//! The picture of a set of trials that suits each game.

use super::series::{Plan, Series};
use super::svg::{Plot, WIDTH};
use super::trial::{Ending, Sample, Trial};
use crate::cli::output::counted;
use crate::engine::math::{Vec2, vec2};
use crate::engine::updater::TICK;
use crate::run::{Chart, MapOutline};

const WON: &str = "#0b8f7f";
const LOST: &str = "#d6336c";
const HEIGHT: f32 = 340.0;

/// `generous` holds the runs of `generous_plan`, for a level whose chart is of the allowance.
pub fn draw(series: &Series, generous: Option<&Series>, headline: &str) -> Plot {
    let title = &format!("{} ({headline})", series.plan.level.info().name);
    match series.plan.level.chart() {
        Chart::Route(sketch) => route(title, &sketch, &series.trials()),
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

fn route(title: &str, sketch: &MapOutline, trials: &[&Trial]) -> Plot {
    // Room above for jumps and below for falls, and the same scale both ways.
    let size = sketch.size + vec2(0.0, 160.0);
    let scale = ((WIDTH - 90.0) / size.x).min(900.0 / size.y);
    let corners = (
        vec2(0.0, size.y - 100.0),
        vec2((WIDTH - 90.0) / scale, -100.0),
    );
    let mut plot = Plot::new(
        title,
        "Routes: green won, pink did not. × marks a death, and G the goal.",
        size.y * scale,
        corners,
    );
    plot.boxes(&sketch.ground, "#cfc8e0");
    plot.boxes(&sketch.hazards, "#1a1033");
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
            points
                .chunk_by(|a, b| a.distance(*b) < 150.0)
                .for_each(|part| plot.line(part.iter().copied(), color(trial), opacity(trials)));
        }
    }
    trials
        .iter()
        .flat_map(|trial| &trial.deaths)
        .filter_map(|death| death.at)
        .take(2000)
        .for_each(|at| plot.mark(at, "×", LOST));
    sketch.goals.iter().for_each(|&at| plot.mark(at, "G", WON));
    plot
}

fn health(title: &str, trials: &[&Trial]) -> Plot {
    let longest = trials
        .iter()
        .map(|trial| trial.last.tick)
        .max()
        .unwrap_or(0)
        .max(60) as f32
        * TICK;
    let mut plot = Plot::new(
        title,
        "A line for each run: green won, pink did not.",
        HEIGHT,
        (Vec2::ZERO, vec2(longest, 100.0)),
    );
    plot.axes("seconds", "health");
    for trial in trials {
        let level_stretches = trial.path.chunk_by(|a, b| a.life == b.life);
        let corners = level_stretches.flat_map(|stretch| [stretch[0], stretch[stretch.len() - 1]]);
        plot.line(
            corners.map(|sample| vec2(sample.tick as f32 * TICK, sample.life * 100.0)),
            color(trial),
            opacity(trials),
        );
    }
    plot
}

/// A staircase through sorted `values`, moving by one run's share at each.
fn staircase(values: &[u32], runs: usize, start: f32, way: f32, end: f32) -> Vec<Vec2> {
    let height = |index: usize| start + way * 100.0 * index as f32 / runs.max(1) as f32;
    let steps = values.iter().enumerate().flat_map(|(index, &x)| {
        [
            vec2(x as f32, height(index)),
            vec2(x as f32, height(index + 1)),
        ]
    });
    [vec2(0.0, start)]
        .into_iter()
        .chain(steps)
        .chain([vec2(end, height(values.len()))])
        .collect()
}

fn sorted(values: impl Iterator<Item = u32>) -> Vec<u32> {
    let mut values: Vec<u32> = values.collect();
    values.sort_unstable();
    values
}

fn survival(title: &str, trials: &[&Trial]) -> Plot {
    let top = trials
        .iter()
        .map(|trial| trial.score)
        .max()
        .unwrap_or(0)
        .max(1) as f32;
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
        (Vec2::ZERO, vec2(top, 100.0)),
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
    let mut plot = Plot::new(
        title,
        &subtitle,
        HEIGHT,
        (Vec2::ZERO, vec2(max_turns, 100.0)),
    );
    let unit = limit.map_or("turns".into(), |limit| limit.label().to_lowercase());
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
