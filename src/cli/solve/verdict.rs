//! The findings of every level together: what is printed, and the exit status.

use super::findings::Findings;
use super::svg::Plot;
use super::table::{Line, curve, table};
use super::tuning::{Expected, Sweep, value_text};
use crate::cli::output::{Done, Failure, counted, say};
use serde_json::{Value, json};

const NO_PROOF: &str = "A person, or a longer search, may still find one.";

pub struct Verdict {
    /// In a sweep, every level with the first value, and then with each of the others.
    pub levels: Vec<Findings>,
    /// The time budget of the whole command.
    pub budget_seconds: f64,
    /// Present if the levels are a folder's: a campaign's title, or the folder's name.
    pub title: Option<String>,
    pub sweep: Option<Sweep>,
    pub expected: Option<Expected>,
}

fn total(levels: &[Findings], count: fn(&Findings) -> usize) -> usize {
    levels.iter().map(count).sum()
}

impl Verdict {
    pub fn print(&self, as_json: bool) -> Done {
        let printed = if as_json {
            say(self.to_json())
        } else {
            say(self.to_text())
        };
        if let Some(expected) = self.expected {
            return self.check(expected).and(printed);
        }
        let unwon = self.unwon();
        if unwon.is_empty() {
            printed
        } else if as_json && self.levels.len() > 1 {
            Err(format!("no win was found for {}", unwon.join(", ")).into())
        } else {
            Err(Failure::Reported)
        }
    }

    fn check(&self, expected: Expected) -> Done {
        let missed = self
            .levels
            .iter()
            .filter(|level| expected.is_missed_by(level));
        let missed: Vec<String> = missed
            .map(|level| format!("{} won {} of {}", level.name(), level.wins, level.runs))
            .collect();
        if missed.is_empty() {
            return Ok(());
        }
        let Expected { low, high } = expected;
        Err(format!(
            "a win rate is outside {low}% to {high}%: {}",
            missed.join(", ")
        )
        .into())
    }

    fn level_count(&self) -> usize {
        let values = self.sweep.as_ref().map_or(1, |sweep| sweep.values.len());
        self.levels.len() / values
    }

    /// One level's findings with each value of the sweep, or else its only ones.
    fn findings_of(&self, index: usize) -> impl Iterator<Item = &Findings> {
        self.levels[index..].iter().step_by(self.level_count())
    }

    /// A sweep is meant to reach values that cannot be won, so a win with any of them will do.
    fn unwon(&self) -> Vec<String> {
        let is_unwon = |index: &usize| self.findings_of(*index).all(Findings::lacks_a_win);
        let indices = (0..self.level_count()).filter(is_unwon);
        indices
            .map(|index| self.levels[index].plain_name())
            .collect()
    }

    fn to_json(&self) -> Value {
        let mut json = match &self.levels[..] {
            [only] => json!(only),
            levels => json!({
                "bot": levels[0].bot,
                "runs": total(levels, |level| level.runs),
                "wins": total(levels, |level| level.wins),
                "lost": total(levels, |level| level.lost),
                "unfinished": total(levels, |level| level.unfinished),
                "shortSample": levels.iter().any(|level| level.short_sample),
                "budgetSeconds": self.budget_seconds,
                "budgetSpent": levels.iter().any(|level| level.budget_spent),
            }),
        };
        let mut rows = Vec::new();
        for level in &self.levels {
            let mut row = json!(level);
            row["id"] = json!(level.level);
            rows.push(row);
        }
        json["levels"] = rows.into();
        if self.sweep.is_some() {
            let row = |levels: &[Findings]| {
                json!({
                    "value": levels[0].value,
                    "runs": total(levels, |level| level.runs),
                    "wins": total(levels, |level| level.wins),
                })
            };
            json["sweep"] = self.levels.chunks(self.level_count()).map(row).collect();
        }
        json
    }

    fn level_lines(&self) -> Vec<Line<'_>> {
        let mut lines = Vec::new();
        for findings in &self.levels {
            // Ids can repeat across a folder's files.
            let namesakes = self
                .levels
                .iter()
                .filter(|other| other.level == findings.level);
            let name = if namesakes.count() > 1 {
                findings.name()
            } else {
                findings.level.clone()
            };
            lines.push(Line { name, findings });
        }
        lines
    }

    fn sweep_lines(&self, index: usize) -> Vec<Line<'_>> {
        let mut lines = Vec::new();
        for findings in self.findings_of(index) {
            let name = findings.value.as_ref().map(value_text).unwrap_or_default();
            lines.push(Line { name, findings });
        }
        lines
    }

    /// A sweep's curve for each level, or a folder's across its levels.
    pub fn curves(&self) -> Vec<Plot> {
        if let Some(sweep) = &self.sweep {
            let of_level = |index: usize| {
                let title = self.levels[index].plain_name();
                curve(&title, &sweep.key, &self.sweep_lines(index), self.expected)
            };
            return (0..self.level_count()).map(of_level).collect();
        }
        let of_folder = |title: &String| curve(title, "level", &self.level_lines(), self.expected);
        self.title.iter().map(of_folder).collect()
    }

    fn findings_text(&self) -> Vec<String> {
        if let Some(sweep) = &self.sweep {
            let of_level = |index: usize| {
                let name = self.levels[index].plain_name();
                format!("{name}\n{}", table(&sweep.key, &self.sweep_lines(index)))
            };
            return (0..self.level_count()).map(of_level).collect();
        }
        if self.title.is_none() {
            return self.levels.iter().map(Findings::to_string).collect();
        }
        // How far the bot got is what a designer needs to know of a level that was not won.
        let unwon = self.levels.iter().filter(|level| level.lacks_a_win());
        let details = unwon.map(Findings::to_string);
        details
            .chain([table("level", &self.level_lines())])
            .collect()
    }

    fn to_text(&self) -> String {
        let mut lines = self.findings_text();
        let unwon = self.unwon();
        if self.level_count() > 1 {
            lines.push(self.tally());
            let out_of_time = total(&self.levels, |level| level.budget_spent.into());
            if out_of_time > 0 {
                lines.push(format!(
                    "The budget ran out on {}.",
                    counted(out_of_time, "level")
                ));
            }
            if !unwon.is_empty() {
                lines.push(format!(
                    "No win was found for {}. {NO_PROOF}",
                    unwon.join(", ")
                ));
            }
        } else if !unwon.is_empty() {
            lines.push(format!("No win was found. {NO_PROOF}"));
        }
        lines.join("\n")
    }

    fn tally(&self) -> String {
        let levels = &self.levels[..self.level_count()];
        let endless = total(levels, |level| level.endless.into());
        let can_end = levels.len() - endless;
        let won = can_end.saturating_sub(self.unwon().len());
        if can_end == 0 {
            format!("All {endless} levels are endless.")
        } else if endless == 0 {
            format!("The bot won {won} of {can_end} levels.")
        } else {
            format!(
                "The bot won {won} of {}, not counting {endless} endless.",
                counted(can_end, "level")
            )
        }
    }
}
