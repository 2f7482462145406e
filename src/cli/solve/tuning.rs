//! `--sweep` and `--expect`.

use super::findings::Findings;
use crate::catalogue::Override;
use crate::cli::output::Failure;
use crate::cli::set::key_and_rest;
use serde_json::Value;

const MAX_VALUES: usize = 50;

/// One key, with each of the values to try.
#[derive(Clone)]
pub struct Sweep {
    pub key: String,
    pub values: Vec<Override>,
}

pub fn parse_sweep(text: &str) -> Result<Sweep, Failure> {
    let (key, list) =
        key_and_rest(text).ok_or("write it as KEY=A,B,C, such as tuning.gap=90,120,150")?;
    // As a JSON list, a value may hold commas of its own.
    let values: Vec<Override> = match serde_json::from_str::<Vec<Value>>(&format!("[{list}]")) {
        Ok(values) => values
            .iter()
            .map(|value| Override::new(key, &value.to_string()))
            .collect(),
        Err(_) => list
            .split(',')
            .map(|value| Override::new(key, value))
            .collect(),
    };
    if values.iter().any(|each| each.value == "") {
        return Err("one of its values is empty".into());
    }
    if values.len() > MAX_VALUES {
        return Err(format!("it has more than the limit of {MAX_VALUES} values").into());
    }
    Ok(Sweep {
        key: key.trim().into(),
        values,
    })
}

/// A value as it was typed.
pub fn value_text(value: &Value) -> String {
    value.as_str().map_or(value.to_string(), String::from)
}

/// Win rates in per cent, both included.
#[derive(Clone, Copy)]
pub struct Expected {
    pub low: f64,
    pub high: f64,
}

pub fn parse_expected(text: &str) -> Result<Expected, Failure> {
    let percent = |text: &str| {
        let number: f64 = text.trim().trim_end_matches('%').parse().ok()?;
        (0.0..=100.0).contains(&number).then_some(number)
    };
    if let Some((low, high)) = text.split_once("..")
        && let (Some(low), Some(high)) = (percent(low), percent(high))
        && low <= high
    {
        return Ok(Expected { low, high });
    }
    Err(
        "write it as LOW..HIGH, in per cent from 0 to 100 and the lower first, such as 30..70"
            .into(),
    )
}

impl Expected {
    /// A level with no finished run has no rate, and fails.
    pub fn is_missed_by(self, level: &Findings) -> bool {
        let percent = 100.0 * level.wins as f64 / level.runs as f64;
        !level.endless && !(self.low..=self.high).contains(&percent)
    }
}
