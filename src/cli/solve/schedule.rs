//! Shares the time between levels.

use super::series::Series;
use super::workers;
use crate::level::words::printable;
use indicatif::{ProgressBar, ProgressStyle};
use std::time::{Duration, Instant};

/// A paused search can hold a hundred megabytes.
const MAX_PAUSED_RUNS: usize = 8;
/// With less, no level of a large pack would finish a run. It is better that the first ones do.
const MIN_SHARE: Duration = Duration::from_millis(10);
/// How long a run has to notice that its time is up.
const GRACE: Duration = Duration::from_millis(200);

/// Gives each an equal share of the time, and then shares what is left among those that want more.
pub fn play_until(mut waiting: Vec<&mut Series>, deadline: Instant) {
    let time_left = || deadline.saturating_duration_since(Instant::now());
    let bar = ProgressBar::no_length();
    bar.enable_steady_tick(Duration::from_millis(120));
    bar.set_message(format!("at most {:.0}s", time_left().as_secs_f64()));
    while !waiting.is_empty() && !time_left().is_zero() {
        let count = waiting.len();
        let share = time_left() / count as u32;
        let mut paused_runs = 0;
        for (index, series) in waiting.iter_mut().enumerate() {
            // If a level ran over, all that follow it bear the cost alike.
            let share = share.min(time_left() / (count - index) as u32);
            let share = share.max(MIN_SHARE).min(time_left());
            if share.is_zero() {
                break;
            }
            label(&bar, series);
            let share_ends = Instant::now() + share;
            let give_up_at = if workers::are_piling_up() {
                deadline
            } else {
                share_ends
            };
            series.play_until(share_ends, give_up_at + GRACE, &bar);
            paused_runs += usize::from(series.has_paused_run());
            if paused_runs > MAX_PAUSED_RUNS {
                series.drop_paused_run();
            }
        }
        waiting.retain(|series| !series.is_done());
    }
    for series in waiting {
        series.drop_paused_run();
    }
    bar.finish_and_clear();
}

/// The bar is drawn on standard error, and only on a terminal.
fn label(bar: &ProgressBar, series: &Series) {
    let template = if series.plan.stops_at_a_win {
        "{spinner} {prefix}: {pos} runs, {elapsed} of {msg}"
    } else {
        "{bar:30} {prefix}: {pos}/{len} runs, {elapsed} of {msg}"
    };
    bar.set_style(ProgressStyle::with_template(template).expect("the template is valid"));
    bar.set_prefix(printable(&series.plan.level.info().id));
}
