//! `pentacade daily`

use super::Program;
use super::output::{Done, Failure, say, use_english_if};
use crate::catalogue::Level;
use crate::catalogue::pentathlon::{EventReplay, SharedResult, parse_day};
use crate::platform::{date_text, today};
use crate::play::{RIVALS, RivalRun};
use crate::run::{Outcome, Skill};
use serde::Serialize;

#[derive(clap::Args)]
pub struct Daily {
    /// The default is today, in UTC
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse_date)]
    date: Option<u32>,
    /// Have a bot play the five events, as the rival of that skill does
    #[arg(long, value_name = "SKILL")]
    bot: Option<Skill>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn parse_date(text: &str) -> Result<u32, Failure> {
    Ok(parse_day(text)?)
}

#[derive(Serialize)]
struct DayReport {
    date: String,
    events: Vec<EventReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    link: Option<String>,
}

#[derive(Serialize)]
struct EventReport {
    game: &'static str,
    target: String,
    seed: u64,
    twist: String,
    #[serde(flatten)]
    played: Option<Played>,
}

#[derive(Serialize)]
struct Played {
    outcome: Outcome,
    ticks: u32,
    score: u32,
    points: u32,
}

fn play(level: &Level, skill: Skill) -> Option<(Played, EventReplay)> {
    let rival = RIVALS.iter().find(|rival| rival.skill == skill)?;
    let mut rival_run = RivalRun::start(rival, level, level.as_event().seed);
    rival_run.work(f64::INFINITY);
    let run = rival_run.finished()?;
    let replay = EventReplay::of(run, level);
    let played = Played {
        outcome: run.outcome(),
        ticks: run.tick(),
        score: run.status().score,
        points: replay.points,
    };
    Some((played, replay))
}

impl Daily {
    pub fn run(self, program: &Program) -> Done {
        use_english_if(self.json);
        let day = self.date.unwrap_or_else(today);
        let levels = program.catalogue.events(day);
        let mut events = Vec::new();
        let mut replays = Vec::new();
        for level in &levels {
            let (played, replay) = self.bot.and_then(|skill| play(level, skill)).unzip();
            replays.extend(replay);
            events.push(EventReport {
                game: level.info().game,
                target: level.key(),
                seed: level.as_event().seed,
                twist: level.as_event().twist.clone(),
                played,
            });
        }
        let has_played = !replays.is_empty();
        let report = DayReport {
            date: date_text(day),
            events,
            link: has_played.then(|| SharedResult::new(day, replays).fragment()),
        };
        if self.json {
            return say(serde_json::json!(report));
        }
        print_report(&report, &levels)
    }
}

fn print_report(report: &DayReport, levels: &[Level]) -> Done {
    say(format!("The Pentathlon of {}", report.date))?;
    for (event, level) in report.events.iter().zip(levels) {
        let info = level.info();
        say(format!("{} --seed {}", event.target, event.seed))?;
        say(format!("  {}: {}", info.name, info.helpinfo))?;
        if let Some(played) = &event.played {
            say(format!(
                "  score {}, points {}",
                played.score, played.points
            ))?;
        }
    }
    match &report.link {
        Some(link) => say(link),
        None => Ok(()),
    }
}
