//! Puts any game's run on the Pentathlon's common scale. It is all in whole numbers.

use crate::engine::updater::TICKS_PER_SECOND;
use crate::run::{AnyRun, Outcome};
use serde::Deserialize;

pub const MAX_POINTS: u32 = 1000;

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Scoring {
    /// Pairs of a score and its points.
    score: Vec<(u32, u32)>,
    /// Pairs of the seconds that a win took and the points that it adds.
    win_within: Vec<(u32, u32)>,
}

impl Scoring {
    /// `par` is the size of a usual score, in per cent of what the table expects.
    pub fn points(&self, run: &dyn AnyRun, par: u32) -> u32 {
        let score = u64::from(run.status().score);
        let mut points = interpolate(&self.score, par.into(), score * 100);
        if run.outcome() == Outcome::Won {
            points += interpolate(&self.win_within, TICKS_PER_SECOND.into(), run.tick().into());
        }
        points.min(MAX_POINTS)
    }
}

/// Reads between the table's rows, rounding up, and holds its ends. `x` is in steps of `unit`.
fn interpolate(table: &[(u32, u32)], unit: u64, x: u64) -> u32 {
    let mut from: Option<(u64, u32)> = None;
    for &(to_x, to_y) in table {
        let to_x = u64::from(to_x) * unit;
        if x <= to_x {
            let Some((from_x, from_y)) = from else {
                return to_y;
            };
            let weighted = u64::from(from_y) * (to_x - x) + u64::from(to_y) * (x - from_x);
            return weighted.div_ceil(to_x - from_x) as u32;
        }
        from = Some((to_x, to_y));
    }
    from.map_or(0, |(_, y)| y)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_least_score_earns_a_point_and_a_table_holds_its_ends() {
        let rising = [(0, 0), (10_000, 400), (20_000, 500)];
        let points = [0, 1, 5000, 15_000, 99_999].map(|x| interpolate(&rising, 1, x));
        assert_eq!(points, [0, 1, 200, 450, 500]);
        let falling = [(30, 600), (90, 0)];
        let points = [0, 3600, 9000].map(|x| interpolate(&falling, 60, x));
        assert_eq!(points, [600, 300, 0]);
        assert_eq!(interpolate(&[], 1, 5), 0);
    }
}
