//! The replay file. `docs/replays.md` gives the format.

mod error;
pub mod input_log;
pub mod link;
mod playback;
#[cfg(test)]
mod tests;
mod verify;

pub use error::ReplayError;
pub use playback::Playback;

use super::playthrough::STEPS_PER_HASH;
use super::state::max_steps;
use super::{AnyRun, Setup, StepInput, Summary};
use crate::engine::MAX_PLAYERS;
use crate::engine::digest::Digest;
use crate::engine::message::Message;
use crate::level::{MAX_RESOLVED_BYTES, declared_format, text_of};
use error::Damage;
use serde::{Deserialize, Serialize};
use serde_json::Value;

const FORMAT: &str = "pentacade-replay";
/// Version 2 has several players. A run of one is still written as version 1, which holds all of it.
const VERSION: u64 = 2;
const SOLO_VERSION: u64 = 1;
const MEGABYTE: usize = 1024 * 1024;
/// The limit on everything but the inputs and hashes. It fits the largest level, with room to
/// spare.
const MAX_HEADER_BYTES: usize = MAX_RESOLVED_BYTES + MEGABYTE;
/// The limit on a whole file. It fits the largest level and the longest run, even if its inputs do
/// not compress.
pub const MAX_REPLAY_BYTES: usize = 40 * MEGABYTE;

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub summary: Summary,
    /// The run's setup, including the revision of the rules that it was played by.
    pub setup: Setup,
    pub assisted: bool,
    /// A level file that depends on no other.
    pub level: Value,
    /// The level's `digest` at the time of recording. The first release did not record it.
    pub level_digest: Option<u64>,
    pub inputs: Vec<StepInput>,
    pub(super) hashes: Vec<u32>,
    /// The game stopped during the last step, so the summary and hashes are from before it.
    pub(super) crashed: bool,
    /// False if the file's checksum is not that of its content.
    pub(super) intact: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct ReplayFile {
    format: String,
    version: u64,
    summary: Summary,
    revision: u32,
    setup: Setup,
    assisted: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    crashed: bool,
    steps: u32,
    inputs: String,
    hashes: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    level_digest: Option<String>,
    level: Value,
}

/// The parts of a file that grow with the run.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Logs {
    inputs: String,
    hashes: String,
}

impl Replay {
    pub fn of(run: &dyn AnyRun) -> Self {
        let revision = run.setup().revision.unwrap_or(run.revision());
        Self {
            summary: run.summary(),
            setup: Setup {
                revision: Some(revision),
                ..run.setup().clone()
            },
            assisted: run.is_assisted(),
            level: run.info().resolved.clone(),
            level_digest: Some(run.info().digest),
            inputs: run.inputs().to_vec(),
            hashes: run.hashes().to_vec(),
            crashed: false,
            intact: true,
        }
    }

    pub fn playback(&self) -> Playback<'_> {
        Playback::new(&self.inputs)
    }

    pub fn revision(&self) -> u32 {
        self.setup.revision.unwrap_or_default()
    }

    /// Appends the input of a step that crashed, whose result is therefore not known.
    pub fn followed_by(mut self, input: Option<StepInput>) -> Self {
        if self.inputs.len() >= max_steps(self.setup.players) as usize {
            return self;
        }
        self.crashed = input.is_some();
        self.inputs.extend(input);
        self.hashes
            .resize(self.inputs.len() / STEPS_PER_HASH as usize, 0);
        self
    }

    /// Writes the file: JSON, with one top-level key a line.
    pub fn to_text(&self) -> String {
        let players = self.setup.players;
        let mut json = serde_json::json!(ReplayFile {
            format: FORMAT.into(),
            version: if players > 1 { VERSION } else { SOLO_VERSION },
            summary: self.summary.clone(),
            revision: self.revision(),
            setup: self.setup.clone(),
            assisted: self.assisted,
            crashed: self.crashed,
            steps: self.inputs.len() as u32,
            inputs: input_log::pack(&self.inputs, players),
            hashes: pack_hashes(&self.hashes),
            level_digest: self.level_digest.map(|digest| format!("{digest:016x}")),
            level: self.level.clone(),
        });
        json["checksum"] = checksum(&json).into();
        let mut lines = Vec::new();
        if let Some(members) = json.as_object() {
            for (key, value) in members {
                lines.push(format!("  \"{key}\": {value}"));
            }
        }
        format!("{{\n{}\n}}\n", lines.join(",\n"))
    }

    /// Whether a file declares itself a replay, even if it is damaged.
    pub fn is_one(bytes: &[u8]) -> bool {
        declared_format(bytes).as_deref() == Some(FORMAT)
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, ReplayError> {
        let mut json = read_json(bytes)?;
        if json["format"] != FORMAT {
            return Err(ReplayError::NotAReplay);
        }
        if let Some(version) = json["version"].as_u64()
            && version > VERSION
        {
            return Err(ReplayError::NewerFormat { version });
        }
        let stated_checksum = json
            .as_object_mut()
            .and_then(|object| object.shift_remove("checksum"));
        let file = ReplayFile::deserialize(&json)
            .map_err(|error| ReplayError::Damaged(Damage::Field(Message::verbatim(error))))?;
        let players = file.setup.players;
        if !(1..=MAX_PLAYERS).contains(&players) {
            return Err(ReplayError::Damaged(Damage::Players));
        }
        if file.steps > max_steps(players) {
            return Err(ReplayError::TooLong);
        }
        let inputs = input_log::unpack(&file.inputs, file.steps as usize, players)
            .ok_or(ReplayError::Damaged(Damage::Inputs))?;
        let hashes = unpack_hashes(&file.hashes, (file.steps / STEPS_PER_HASH) as usize)
            .ok_or(ReplayError::Damaged(Damage::Hashes))?;
        Ok(Self {
            inputs,
            hashes,
            intact: stated_checksum == Some(checksum(&json).into()),
            summary: file.summary,
            setup: Setup {
                revision: Some(file.revision),
                ..file.setup
            },
            assisted: file.assisted,
            crashed: file.crashed,
            level_digest: file
                .level_digest
                .and_then(|text| u64::from_str_radix(&text, 16).ok()),
            level: file.level,
        })
    }
}

/// Writes each hash as eight hex digits.
fn pack_hashes(hashes: &[u32]) -> String {
    hashes.iter().map(|hash| format!("{hash:08x}")).collect()
}

/// `None` unless `text` begins with `count` hashes.
fn unpack_hashes(text: &str, count: usize) -> Option<Vec<u32>> {
    let mut hashes = Vec::new();
    for index in 0..count {
        let digits = text.get(index * 8..index * 8 + 8)?;
        hashes.push(u32::from_str_radix(digits, 16).ok()?);
    }
    Some(hashes)
}

fn read_json(bytes: &[u8]) -> Result<Value, ReplayError> {
    if bytes.len() > MAX_REPLAY_BYTES {
        return Err(ReplayError::TooLarge);
    }
    let (text, malformed) = text_of(bytes);
    let explain = |error: serde_json::Error| {
        if error.is_eof() {
            ReplayError::Truncated
        } else {
            ReplayError::NotJson(Message::verbatim(error))
        }
    };
    // Parsed JSON takes many times the room of its text, so this first pass only measures it.
    let logs = match serde_json::from_str::<Logs>(&text) {
        // Valid JSON of another shape may be a newer version, which the caller reports.
        Err(error) if error.is_data() => Logs::default(),
        result => result.map_err(explain)?,
    };
    if malformed {
        return Err(ReplayError::Damaged(Damage::Encoding));
    }
    if text.len() - logs.inputs.len() - logs.hashes.len() > MAX_HEADER_BYTES {
        return Err(ReplayError::HeaderTooLarge);
    }
    serde_json::from_str(&text).map_err(explain)
}

/// Covers what the hashes cannot, such as `assisted`. Spacing and the order of keys do not count.
fn checksum(json: &Value) -> String {
    let mut sorted = json.clone();
    sorted.sort_all_objects();
    format!("{:016x}", Digest::EMPTY.text(&sorted.to_string()).value())
}
