//! The findings of every level together: what is printed, and the exit status.

use super::findings::Findings;
use crate::cli::output::{Done, Failure, counted, say};
use serde_json::{Value, json};

const NO_PROOF: &str = "A person, or a longer search, may still find one.";

pub struct Verdict {
    pub levels: Vec<Findings>,
    /// The time budget of the whole command.
    pub budget_seconds: f64,
}

impl Verdict {
    pub fn print(&self, as_json: bool) -> Done {
        let printed = if as_json {
            say(self.to_json())
        } else {
            say(self.to_text())
        };
        let unwon = self.unwon();
        if unwon.is_empty() {
            printed
        } else if as_json && self.levels.len() > 1 {
            Err(format!("no win was found for {}", unwon.join(", ")).into())
        } else {
            Err(Failure::Reported)
        }
    }

    fn unwon(&self) -> Vec<String> {
        self.levels
            .iter()
            .filter(|level| level.lacks_a_win())
            .map(Findings::name)
            .collect()
    }

    fn to_json(&self) -> Value {
        let total = |count: fn(&Findings) -> usize| self.levels.iter().map(count).sum::<usize>();
        let mut json = match &self.levels[..] {
            [only] => json!(only),
            levels => json!({
                "bot": levels[0].bot,
                "runs": total(|level| level.runs),
                "wins": total(|level| level.wins),
                "lost": total(|level| level.lost),
                "unfinished": total(|level| level.unfinished),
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
        json
    }

    fn to_text(&self) -> String {
        let mut lines: Vec<String> = self.levels.iter().map(Findings::to_string).collect();
        let unwon = self.unwon();
        if self.levels.len() > 1 {
            lines.push(self.tally());
            let out_of_time = self
                .levels
                .iter()
                .filter(|level| level.budget_spent)
                .count();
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
        let endless = self.levels.iter().filter(|level| level.endless).count();
        let can_end = self.levels.len() - endless;
        let won = can_end - self.unwon().len();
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
