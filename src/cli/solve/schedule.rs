//! Divides a budget of time between levels, or gives each its budget of work.

use super::level_runs::LevelRuns;
use super::workers;
use crate::level::words::printable;
use indicatif::{ProgressBar, ProgressStyle};
use std::time::{Duration, Instant};

/// A paused search can hold a hundred megabytes, so only this many levels keep theirs.
const MAX_PAUSED_RUNS: usize = 8;
/// The shortest time slice. With a shorter one, no level of a large pack would finish a run, and it
/// is better that the first few do.
const MIN_SLICE: Duration = Duration::from_millis(10);
/// How long a run has to notice that its time is up.
const GRACE_PERIOD: Duration = Duration::from_millis(200);
const REDRAW_INTERVAL: Duration = Duration::from_millis(120);

/// Plays the levels in rounds until all are done or `deadline` passes. Each round divides the
/// remaining time equally between the levels that still have runs to play.
pub fn play_until(mut waiting: Vec<&mut LevelRuns>, deadline: Instant) {
    let time_left = || deadline.saturating_duration_since(Instant::now());
    let bar = ProgressBar::no_length();
    bar.enable_steady_tick(REDRAW_INTERVAL);
    bar.set_message(format!("at most {:.0}s", time_left().as_secs_f64()));
    while !waiting.is_empty() && !time_left().is_zero() {
        let level_count = waiting.len();
        let equal_slice = time_left() / level_count as u32;
        let mut paused_runs = 0;
        for (index, level_runs) in waiting.iter_mut().enumerate() {
            // If a level overran its slice, the levels after it lose equal amounts of time.
            let levels_left = (level_count - index) as u32;
            let fair_slice = equal_slice.min(time_left() / levels_left);
            let slice = fair_slice.max(MIN_SLICE).min(time_left());
            if slice.is_zero() {
                break;
            }
            label_progress_bar(&bar, level_runs);
            let slice_end = Instant::now() + slice;
            // A late thread is normally abandoned. Once too many have been, wait for it instead.
            let give_up_at = if workers::are_piling_up() {
                deadline
            } else {
                slice_end
            };
            level_runs.play_until(slice_end, give_up_at + GRACE_PERIOD, &bar);
            if level_runs.has_paused_run() {
                paused_runs += 1;
            }
            if paused_runs > MAX_PAUSED_RUNS {
                level_runs.drop_paused_run();
            }
        }
        waiting.retain(|level_runs| !level_runs.is_done());
    }
    for level_runs in waiting {
        level_runs.drop_paused_run();
    }
    bar.finish_and_clear();
}

pub fn play_within_work(level_runs: &mut LevelRuns) {
    let bar = ProgressBar::no_length();
    bar.enable_steady_tick(REDRAW_INTERVAL);
    bar.set_message(format!("about {:.0}s", level_runs.plan.max_work));
    label_progress_bar(&bar, level_runs);
    level_runs.play_within_work(&bar);
    bar.finish_and_clear();
}

/// Names the level on the bar, which is drawn on standard error, and only on a terminal.
fn label_progress_bar(bar: &ProgressBar, level_runs: &LevelRuns) {
    let template = if level_runs.plan.stops_at_a_win {
        "{spinner} {prefix}: {pos} runs, {elapsed} of {msg}"
    } else {
        "{bar:30} {prefix}: {pos}/{len} runs, {elapsed} of {msg}"
    };
    bar.set_style(ProgressStyle::with_template(template).expect("the template is valid"));
    bar.set_prefix(printable(&level_runs.plan.level.info().id));
}
