//! One level's findings in words.

use super::findings::{Findings, Spread};
use super::tuning::value_text;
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
        match &self.value {
            Some(value) => format!(
                "{} with {}",
                self.plain_name(),
                printable(&value_text(value))
            ),
            None => self.plain_name(),
        }
    }

    /// Without a sweep's value.
    pub fn plain_name(&self) -> String {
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
            let text = format!("short: the budget allowed {finished} of the {wanted} wanted");
            row(f, "sample", text)?;
        }
        if self.cut_short > 0 {
            let runs = counted(self.cut_short, "run");
            row(f, "cut short", format!("{runs}, with the score so far"))?;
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
            let percent = rate * 100.0;
            let margin = self.margin * 100.0;
            row(
                f,
                "win rate",
                format!("{percent:.0}% ± {margin:.0} ({range})"),
            )?;
        }
        if let Some(seed) = self.first_winning_seed {
            let caveat = if self.wins == 0 {
                ", beyond the sample"
            } else {
                ""
            };
            row(f, "first win", format!("seed {seed}{caveat}"))?;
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
        for star_goal in &stars.missed_star_goals {
            row(f, "missed", printable(star_goal))?;
        }
        for star_goal in &stars.star_goals {
            let name = printable(&star_goal.name);
            if self.wins > 1 {
                let text = format!("{name}, in {} of {} wins", star_goal.wins, self.wins);
                row(f, "feat", text)?;
            } else if !stars.missed_star_goals.contains(&star_goal.name) {
                row(f, "achieved", name)?;
            }
        }
        Ok(())
    }

    fn write_losses(&self, f: &mut Formatter) -> fmt::Result {
        if let Some(when) = &self.lost_at_seconds {
            let runs = counted(self.lost, "run");
            row(f, "lost", format!("{runs}, at seconds {when}"))?;
        }
        if let (Some(x), Some(y)) = (&self.lost_at_x, &self.lost_at_y) {
            row(f, "lost where", format!("x {x}; y {y}"))?;
        }
        if self.unfinished > self.cut_short {
            let runs = counted(self.unfinished - self.cut_short, "run");
            row(f, "unfinished", runs)?;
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
            let name = printable(name);
            let text = format!("{name:<14} {:>6} a second, in {runs}", damage.per_second);
            row(f, "damage", text)?;
        }
        Ok(())
    }
}

fn row(f: &mut Formatter, name: &str, value: impl Display) -> fmt::Result {
    write!(f, "\n  {name:<11} {value}")
}
