//! The picture of a set of trials that suits each game.

use super::svg::{Plot, WIDTH};
use super::trials::{Ending, Plan, Trial};
use crate::engine::math::{Vec2, vec2};
use crate::engine::updater::TICK;
use crate::run::{Chart, Sketch};

const WON: &str = "#0b8f7f";
const LOST: &str = "#d6336c";
const HEIGHT: f32 = 340.0;

pub fn draw(chart: &Chart, plan: &Plan, trials: &[Trial], headline: &str) -> String {
    let title = &format!("{} ({headline})", plan.level.info().name);
    match chart {
        Chart::Route(sketch) => route(title, sketch, trials),
        Chart::Health => health(title, trials),
        Chart::Survival => survival(title, trials),
        Chart::Allowance => allowance(title, plan, trials),
    }
    .finish()
}

fn color(trial: &Trial) -> &'static str {
    if trial.ending == Ending::Won { WON } else { LOST }
}

fn opacity(trials: &[Trial]) -> f32 {
    (3.0 / trials.len() as f32).clamp(0.25, 1.0)
}

fn route(title: &str, sketch: &Sketch, trials: &[Trial]) -> Plot {
    // Room above for jumps and below for falls, and the same scale both ways.
    let size = sketch.size + vec2(0.0, 160.0);
    let scale = ((WIDTH - 90.0) / size.x).min(900.0 / size.y);
    let corners = (vec2(0.0, size.y - 100.0), vec2((WIDTH - 90.0) / scale, -100.0));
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
        for life in
            trial.path.split_inclusive(|sample| trial.deaths.iter().any(|death| death.tick == sample.tick))
        {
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

fn health(title: &str, trials: &[Trial]) -> Plot {
    let longest = trials.iter().map(|trial| trial.last.tick).max().unwrap_or(0).max(60) as f32 * TICK;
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
    let steps = values
        .iter()
        .enumerate()
        .flat_map(|(index, &x)| [vec2(x as f32, height(index)), vec2(x as f32, height(index + 1))]);
    [vec2(0.0, start)].into_iter().chain(steps).chain([vec2(end, height(values.len()))]).collect()
}

fn sorted(values: impl Iterator<Item = u32>) -> Vec<u32> {
    let mut values: Vec<u32> = values.collect();
    values.sort_unstable();
    values
}

fn survival(title: &str, trials: &[Trial]) -> Plot {
    let top = trials.iter().map(|trial| trial.score).max().unwrap_or(0).max(1) as f32;
    let losses = sorted(trials.iter().filter(|trial| trial.ending == Ending::Lost).map(|trial| trial.score));
    let mut plot = Plot::new(
        title,
        "The share of runs that got past each score.",
        HEIGHT,
        (Vec2::ZERO, vec2(top, 100.0)),
    );
    plot.axes("score", "still going");
    plot.line(staircase(&losses, trials.len(), 100.0, -1.0, top), WON, 1.0);
    plot
}

/// Plays the same seeds again with a far larger allowance, to see what each run would have needed.
fn allowance(title: &str, plan: &Plan, trials: &[Trial]) -> Plot {
    let limit = plan.level.info().goals.lose.first();
    let most = limit.map_or(60, |limit| limit.target.min(500) * 2 + 4);
    let again = Plan {
        runs: trials.len() as u32,
        stops_at_a_win: false,
        turns_allowed: Some(most),
        keeps_paths: false,
        ..*plan
    };
    let generous: Vec<Trial> =
        again.play().0.into_iter().filter(|trial| trial.ending != Ending::OutOfTime).collect();
    let needed =
        sorted(generous.iter().filter(|trial| trial.ending == Ending::Won).filter_map(|trial| trial.turns));
    let subtitle = format!(
        "The win rate with each allowance, over {} runs. The pink line is the level's own.",
        generous.len()
    );
    let mut plot = Plot::new(title, &subtitle, HEIGHT, (Vec2::ZERO, vec2(most as f32, 100.0)));
    plot.axes(
        &format!("{} allowed", limit.map_or("turns".into(), |limit| limit.label().to_lowercase())),
        "win rate",
    );
    plot.line(staircase(&needed, generous.len(), 0.0, 1.0, most as f32), WON, 1.0);
    limit.iter().for_each(|limit| plot.line([0.0, 100.0].map(|y| vec2(limit.target as f32, y)), LOST, 1.0));
    plot
}
