//! `pentacade simulate`

use super::output::{Done, Failure, say};
use super::output_file::{OutputFile, REPLAY};
use super::players::Players;
use super::set::Set;
use super::with::With;
use super::{DEFAULT_TICKS, Program, target};
use crate::engine::MAX_PLAYERS;
use crate::engine::action::Action;
use crate::engine::math::Vec2;
use crate::level::words::suggest;
use crate::run::{AnyRun, Budget, Hold, NamedEvent, Pilot, Replay, Setup, Skill};
use serde::Serialize;
use serde_json::{Value, json};
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

const HOLDABLE: [(&str, Action); 9] = [
    ("left", Action::Left),
    ("right", Action::Right),
    ("up", Action::Up),
    ("down", Action::Down),
    ("jump", Action::Jump),
    ("dash", Action::Dash),
    ("flap", Action::Flap),
    ("fire", Action::Fire),
    ("bomb", Action::Bomb),
];

#[derive(clap::Args)]
pub struct Simulate {
    target: String,
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Stop after this many ticks, at 60 a second
    #[arg(long, value_name = "N", default_value_t = DEFAULT_TICKS)]
    ticks: u32,
    /// Hold left, right, up, down, jump, dash, flap, fire or bomb over these ticks, counting from 1.
    /// With a seat before it, as in 2/left:1-60, it is that player's
    #[arg(long, value_name = "ACTION:FROM-TO", value_parser = parse_hold, conflicts_with = "bot")]
    hold: Vec<Hold>,
    /// Have a bot play
    #[arg(long, value_name = "SKILL")]
    bot: Option<Skill>,
    /// First print a line of JSON for each tick
    #[arg(long)]
    trace: bool,
    /// Write the run as a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    with: With,
    #[command(flatten)]
    set: Set,
    #[command(flatten)]
    players: Players,
}

fn parse_hold(text: &str) -> Result<Hold, Failure> {
    let (name, range) = text
        .split_once(':')
        .ok_or("write it as ACTION:FROM-TO, such as jump:11-41")?;
    let (seat, name) = name.split_once('/').unwrap_or(("1", name));
    let Ok(seat @ 1..=MAX_PLAYERS) = seat.parse() else {
        return Err(
            format!("a seat is a number from 1 to {MAX_PLAYERS}, as in 2/left:1-60").into(),
        );
    };
    let known = HOLDABLE
        .iter()
        .find(|(known, _)| known.eq_ignore_ascii_case(name));
    let Some(&(_, action)) = known else {
        let suggestion = suggest(name, HOLDABLE.map(|(known, _)| known));
        return Err(format!("that is not an action; {suggestion}").into());
    };
    let (from, to) = range.split_once('-').unwrap_or((range, range));
    match (from.parse(), to.parse()) {
        (Ok(from @ 1..), Ok(to)) if from <= to => Ok(Hold {
            seat: seat - 1,
            action,
            ticks: from..=to,
        }),
        _ => Err("FROM and TO are ticks counting from 1, and FROM is not after TO".into()),
    }
}

/// Goes through the shortest text of the `f32`, so that 280.8 does not print as 280.79998779296875.
fn point(at: Vec2) -> Value {
    let number = |value: f32| value.to_string().parse::<Value>().unwrap_or_default();
    // Adding zero turns -0 into 0.
    json!({"x": number(at.x + 0.0), "y": number(at.y + 0.0)})
}

#[derive(Serialize)]
struct TracedEvent {
    event: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(flatten)]
    at: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    amount: Option<u32>,
}

#[derive(Serialize)]
struct TracedTick {
    tick: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<Value>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    players: Vec<Value>,
    events: Vec<TracedEvent>,
}

fn traced(event: &NamedEvent) -> TracedEvent {
    TracedEvent {
        event: event.kind.name,
        name: event.name.map(Into::into),
        at: event.at.map(point),
        amount: event.amount,
    }
}

/// Of a team's players. A trace of one player has only `player`.
fn positions(run: &dyn AnyRun) -> Vec<Value> {
    if run.setup().players == 1 {
        return Vec::new();
    }
    let seats = run.seats().into_iter();
    seats.filter_map(|seat| seat.at).map(point).collect()
}

impl Simulate {
    pub fn run(self, program: &Program) -> Done {
        if let Some(hold) = self
            .hold
            .iter()
            .find(|hold| hold.seat >= self.players.count)
        {
            let seat = hold.seat + 1;
            return Err(
                format!("--hold names seat {seat}, which is empty; add --players {seat}").into(),
            );
        }
        let level = target::level(&self.target, &program.catalogue)?;
        let level = self.set.applied_to(level, &program.catalogue)?;
        let input = target::path(&self.target);
        let record = self
            .record
            .map(|path| OutputFile::new(&path, &REPLAY, input.as_deref()))
            .transpose()?;
        let setup = Setup {
            loadout: self.with.loadout(&level)?,
            ..self.players.setup(&level, self.seed)?
        };
        let pilot = self.bot.map_or(Pilot::Holds(self.hold), Pilot::Bot);
        let mut autoplay = level.rules.autoplay(setup, pilot);
        let mut out = BufWriter::new(io::stdout());
        let mut events = Vec::new();
        while !autoplay.run().is_over() && autoplay.run().tick() < self.ticks {
            let tick_before = autoplay.run().tick();
            let has_stepped = autoplay.advance(&mut Budget::slice());
            if !has_stepped || !self.trace {
                continue;
            }
            // Steps that take no time, such as picking a card, are told with the tick that follows.
            let run = autoplay.run();
            events.extend(run.named_events().iter().map(traced));
            if run.tick() > tick_before || run.is_over() {
                let line = TracedTick {
                    tick: run.tick(),
                    player: run.status().player.map(point),
                    players: positions(run),
                    events: std::mem::take(&mut events),
                };
                writeln!(out, "{}", json!(line))?;
            }
        }
        out.flush()?;
        if let Some(record) = record {
            record.write(Replay::of(autoplay.run()).to_text().as_bytes())?;
        }
        say(json!(autoplay.run().summary()))
    }
}
