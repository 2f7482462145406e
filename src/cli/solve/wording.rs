//! One level's findings in words.

use super::findings::{Findings, Spread};
use crate::cli::output::counted;
use crate::level::words::printable;
use std::fmt::{self, Display, Formatter};

impl Display for Spread {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{} to {}, median {}", self.min, self.max, self.median)
    }
}

impl Findings {
    pub fn name(&self) -> String {
        match &self.file {
            Some(file) => printable(&format!("{file}#{}", self.level)),
            None => printable(&format!("{}/{}", self.game, self.level)),
        }
    }

    pub fn headline(&self) -> String {
        let runs = counted(self.runs, "run");
        let result = if self.runs == 0 && self.first_winning_seed.is_some() {
            "won, but the budget ran out before its first seed ended".to_owned()
        } else if self.runs == 0 {
            "finished no run before the budget ran out".to_owned()
        } else if self.endless {
            format!("played {runs} of an endless level")
        } else {
            format!("won {} of {runs}", self.wins)
        };
        let bot = format!("{:?}", self.bot).to_lowercase();
        let caveat = if self.short_sample && self.runs > 0 {
            ", a short sample"
        } else {
            ""
        };
        format!("{}: the {bot} bot {result}{caveat}", self.name())
    }

    fn write_sample(&self, f: &mut Formatter) -> fmt::Result {
        if self.short_sample
            && let Some(wanted) = self.runs_wanted
        {
            let finished = self.runs - self.cut_short;
            row(
                f,
                "sample",
                format!("short: the budget allowed {finished} of the {wanted} wanted"),
            )?;
        }
        if self.cut_short > 0 {
            row(
                f,
                "cut short",
                format!("{}, with the score so far", counted(self.cut_short, "run")),
            )?;
        }
        // Stopping at the first win says nothing fair about how often the bot wins.
        let stopped_at_a_win = self.runs_wanted.is_none() && self.wins > 0;
        if let Some(rate) = self.win_rate
            && self.runs > 1
            && !self.endless
            && !stopped_at_a_win
        {
            let [low, high] = self.interval.map(|rate| rate * 100.0);
            let range = format!("{low:.0}% to {high:.0}% at 95% confidence");
            row(
                f,
                "win rate",
                format!(
                    "{:.0}% ± {:.0} ({range})",
                    rate * 100.0,
                    self.margin * 100.0
                ),
            )?;
        }
        if let Some(seed) = self.first_winning_seed {
            let place = if self.wins == 0 {
                ", beyond the sample"
            } else {
                ""
            };
            row(f, "first win", format!("seed {seed}{place}"))?;
        }
        Ok(())
    }

    fn write_stars(&self, f: &mut Formatter) -> fmt::Result {
        let stars = &self.stars;
        let Some(seed) = stars.stars_seed else {
            return Ok(());
        };
        row(
            f,
            "stars",
            format!("{} at best, on seed {seed}", stars.stars),
        )?;
        for feat in &stars.missed_feats {
            row(f, "missed", printable(feat))?;
        }
        for feat in &stars.star_goals {
            if self.wins > 1 {
                row(
                    f,
                    "feat",
                    format!(
                        "{}, in {} of {} wins",
                        printable(&feat.name),
                        feat.wins,
                        self.wins
                    ),
                )?;
            } else if !stars.missed_feats.contains(&feat.name) {
                row(f, "achieved", printable(&feat.name))?;
            }
        }
        Ok(())
    }

    fn write_losses(&self, f: &mut Formatter) -> fmt::Result {
        if let Some(when) = &self.lost_at_seconds {
            row(
                f,
                "lost",
                format!("{}, at seconds {when}", counted(self.lost, "run")),
            )?;
        }
        if let (Some(x), Some(y)) = (&self.lost_at_x, &self.lost_at_y) {
            row(f, "lost where", format!("x {x}; y {y}"))?;
        }
        if self.unfinished > self.cut_short {
            row(
                f,
                "unfinished",
                counted(self.unfinished - self.cut_short, "run"),
            )?;
        }
        if let Some(furthest) = &self.furthest {
            row(f, "furthest", furthest)?;
        }
        Ok(())
    }
}

impl Display for Findings {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{}", self.headline())?;
        self.write_sample(f)?;
        self.write_stars(f)?;
        for (name, spread) in [
            ("score", &self.score),
            ("seconds", &self.seconds),
            ("turns", &self.turns),
        ] {
            if let Some(spread) = spread {
                row(f, name, spread)?;
            }
        }
        self.write_losses(f)?;
        let spent = if self.budget_spent { ", all spent" } else { "" };
        row(f, "budget", format!("{} s{spent}", self.budget_seconds))?;
        for (name, damage) in &self.damage {
            let runs = counted(damage.runs, "run");
            row(
                f,
                "damage",
                format!(
                    "{:<14} {:>6} a second, in {runs}",
                    printable(name),
                    damage.per_second
                ),
            )?;
        }
        Ok(())
    }
}

fn row(f: &mut Formatter, name: &str, value: impl Display) -> fmt::Result {
    write!(f, "\n  {name:<11} {value}")
}
