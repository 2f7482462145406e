//! Many levels' findings, or a sweep's, as one table and one curve.

use super::findings::Findings;
use super::svg::{DataRange, Plot};
use super::tuning::Expected;
use crate::engine::math::vec2;
use crate::level::words::printable;

const BAR_WIDTH: f64 = 20.0;
const PLOT_HEIGHT: f32 = 300.0;
/// With more points than this, they are numbered and not named.
const MAX_NAMED_POINTS: usize = 14;
const RATE: &str = "#0b8f7f";
const INTERVAL: &str = "#8fd3ca";
const BOUND: &str = "#d6336c";

/// A row of the table, and a point of the curve.
pub struct Line<'a> {
    pub name: String,
    pub findings: &'a Findings,
}

fn cells(line: &Line) -> [String; 7] {
    let level = line.findings;
    let is_a_sample = level.runs_wanted.is_some();
    let wins = match level.first_winning_seed {
        _ if level.endless => "endless".into(),
        _ if is_a_sample && level.short_sample => {
            format!("{} of {} (short)", level.wins, level.runs)
        }
        _ if is_a_sample => format!("{} of {}", level.wins, level.runs),
        Some(seed) => format!("on seed {seed}"),
        None => "no".into(),
    };
    // Stopping at the first win says nothing fair about how often the bot wins.
    let rate = level.win_rate.filter(|_| is_a_sample && !level.endless);
    let [low, high] = level.interval.map(|bound| bound * 100.0);
    let median = |spread: &Option<super::findings::Spread>| {
        spread
            .as_ref()
            .map_or(String::new(), |spread| spread.median.to_string())
    };
    [
        printable(&line.name),
        level.game.into(),
        wins,
        median(&level.seconds),
        median(&level.score),
        rate.map_or(String::new(), |rate| {
            format!("{:.0}% ({low:.0} to {high:.0})", rate * 100.0)
        }),
        rate.map_or(String::new(), |rate| {
            "#".repeat((rate * BAR_WIDTH).round() as usize)
        }),
    ]
}

/// `first_heading` says what the lines' names are.
pub fn table(first_heading: &str, lines: &[Line]) -> String {
    let has_rates = lines
        .iter()
        .any(|line| line.findings.runs_wanted.is_some() && !line.findings.endless);
    let rate_heading = if has_rates { "win rate (95%)" } else { "" };
    let headings = [
        first_heading,
        "game",
        "won",
        "seconds",
        "score",
        rate_heading,
        "",
    ]
    .map(printable);
    let rows: Vec<[String; 7]> = std::iter::once(headings)
        .chain(lines.iter().map(cells))
        .collect();
    let width_of = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let widths: Vec<usize> = (0..7).filter_map(width_of).collect();
    let mut text = Vec::new();
    for row in &rows {
        let padded = row
            .iter()
            .zip(&widths)
            .map(|(cell, &width)| format!("{cell:<width$}"));
        text.push(padded.collect::<Vec<_>>().join("  ").trim_end().to_owned());
    }
    text.join("\n")
}

/// Each line's win rate in order, with its 95% interval. An endless level leaves a gap.
pub fn curve(title: &str, x_name: &str, lines: &[Line], expected: Option<Expected>) -> Plot {
    let end = lines.len() as f32 + 0.5;
    let mut subtitle = "The bot's win rate, with its 95% interval.".to_owned();
    if expected.is_some() {
        subtitle += " The pink lines are the range that was expected.";
    }
    let range = DataRange {
        bottom_left: vec2(0.5, 0.0),
        top_right: vec2(end, 100.0),
    };
    let mut plot = Plot::new(title, &subtitle, PLOT_HEIGHT, range);
    let stride = lines.len().div_ceil(MAX_NAMED_POINTS);
    let name_of = |(index, line): (usize, &Line)| match stride {
        1 => line.name.chars().take(130 / lines.len().max(4)).collect(),
        _ => (index + 1).to_string(),
    };
    let ticks = lines.iter().enumerate().step_by(stride);
    let ticks: Vec<(f32, String)> = ticks
        .map(|each| (each.0 as f32 + 1.0, name_of(each)))
        .collect();
    plot.labelled_axes(&ticks, x_name, "win rate");
    for bound in expected.iter().flat_map(|range| [range.low, range.high]) {
        plot.line([0.5, end].map(|x| vec2(x, bound as f32)), BOUND, 1.0);
    }
    let mut points = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let level = line.findings;
        let Some(rate) = level.win_rate.filter(|_| !level.endless) else {
            continue;
        };
        let at_height = |rate: f64| vec2(index as f32 + 1.0, rate as f32 * 100.0);
        plot.line(level.interval.map(at_height), INTERVAL, 1.0);
        plot.mark(at_height(rate), "●", RATE);
        points.push(at_height(rate));
    }
    plot.line(points, RATE, 1.0);
    plot
}
