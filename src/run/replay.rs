//! The replay file, and checking one by playing it again. `docs/replays.md` gives the format.

use super::playthrough::STEPS_A_HASH;
use super::{AnyLevel, AnyRun, Setup, Summary, input_log};
use crate::engine::digest::Digest;
use crate::engine::updater::TICKS_PER_SECOND;
use crate::level::{declared_format, decode};
use serde::{Deserialize, Serialize};
use serde_json::Value;

const FORMAT: &str = "pentacade-replay";
const VERSION: u64 = 1;
const MOST_HOURS: u32 = 4;
const MOST_STEPS: u32 = MOST_HOURS * 3600 * TICKS_PER_SECOND;

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub summary: Summary,
    pub revision: u32,
    pub setup: Setup,
    pub assisted: bool,
    /// A level file that depends on no other.
    pub level: Value,
    pub inputs: Vec<[u8; 4]>,
    hashes: Vec<u32>,
    /// The game stopped during the last step, so the summary and hashes are from before it.
    crashed: bool,
    /// False if the file's checksum is not that of its content.
    intact: bool,
}

#[derive(Serialize, Deserialize)]
struct File {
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
    level: Value,
}

impl Replay {
    pub fn of(run: &dyn AnyRun) -> Self {
        Self {
            summary: run.summary(),
            revision: run.revision(),
            setup: run.setup().clone(),
            assisted: run.is_assisted(),
            level: run.info().resolved.clone(),
            inputs: run.inputs().to_vec(),
            hashes: run.hashes().to_vec(),
            crashed: false,
            intact: true,
        }
    }

    /// With one more input, whose result is not known.
    pub fn followed_by(mut self, input: Option<[u8; 4]>) -> Self {
        self.crashed = input.is_some();
        self.inputs.extend(input);
        self.hashes.resize(self.inputs.len() / STEPS_A_HASH as usize, 0);
        self
    }

    /// JSON with one top-level key a line.
    pub fn to_text(&self) -> String {
        let mut json = serde_json::json!(File {
            format: FORMAT.into(),
            version: VERSION,
            summary: self.summary.clone(),
            revision: self.revision,
            setup: self.setup.clone(),
            assisted: self.assisted,
            crashed: self.crashed,
            steps: self.inputs.len() as u32,
            inputs: input_log::pack(&self.inputs),
            hashes: self.hashes.iter().map(|hash| format!("{hash:08x}")).collect(),
            level: self.level.clone(),
        });
        json["checksum"] = checksum(&json).into();
        let lines =
            json.as_object().into_iter().flatten().map(|(key, value)| format!("  \"{key}\": {value}"));
        format!("{{\n{}\n}}\n", lines.collect::<Vec<_>>().join(",\n"))
    }

    /// Whether a file is meant to be a replay, sound or not.
    pub fn is_one(bytes: &[u8]) -> bool {
        declared_format(bytes).as_deref() == Some(FORMAT)
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, String> {
        let source =
            decode("", bytes).map_err(|problem| format!("this is not a replay: {}", problem.cause))?;
        let mut json: Value = serde_json::from_str(&source.text).map_err(|error| match error.is_eof() {
            true => "the replay is truncated: the file ends too soon".into(),
            false => format!("this is not a replay, or it is damaged: {error}"),
        })?;
        if json["format"] != FORMAT {
            return Err(format!("this is not a replay: it lacks \"format\": \"{FORMAT}\""));
        }
        if let Some(version) = json["version"].as_u64().filter(|&version| version > VERSION) {
            return Err(format!(
                "the replay's format version {version} is newer than this game's {VERSION}; update Pentacade"
            ));
        }
        let stated_checksum = json.as_object_mut().and_then(|object| object.shift_remove("checksum"));
        let file = File::deserialize(&json).map_err(|error| format!("the replay is damaged: {error}"))?;
        if file.steps > MOST_STEPS {
            return Err(format!("the replay is longer than the limit of {MOST_HOURS} hours"));
        }
        let hash = |index: usize| u32::from_str_radix(file.hashes.get(index * 8..index * 8 + 8)?, 16).ok();
        let hashes: Option<Vec<u32>> = (0..(file.steps / STEPS_A_HASH) as usize).map(hash).collect();
        Ok(Self {
            inputs: input_log::unpack(&file.inputs, file.steps as usize)
                .ok_or("the replay is damaged: its inputs are truncated or altered")?,
            hashes: hashes.ok_or("the replay is damaged: its hashes are truncated or altered")?,
            intact: stated_checksum == Some(checksum(&json).into()),
            summary: file.summary,
            revision: file.revision,
            setup: file.setup,
            assisted: file.assisted,
            crashed: file.crashed,
            level: file.level,
        })
    }

    /// Plays it again on `level`, which is its own level, compiled.
    pub fn verify(&self, level: &dyn AnyLevel) -> Result<Summary, String> {
        let mut run = level.start(self.setup.clone());
        for &input in &self.inputs {
            run.step_recorded(input);
            self.check(&*run)?;
        }
        self.check(&*run).map(|()| run.summary())
    }

    /// Compares a run that is being fed this replay's inputs with what was recorded for its last step.
    pub fn check(&self, run: &dyn AnyRun) -> Result<(), String> {
        if self.revision > run.revision() {
            return Err(format!(
                "the replay needs newer rules (revision {}); update Pentacade",
                self.revision
            ));
        }
        let known_steps = self.inputs.len().saturating_sub(self.crashed.into());
        // Nothing was recorded of the step that crashed, so only the checksum can vouch for it.
        if self.intact && run.steps() as usize > known_steps {
            return Ok(());
        }
        let at_end = run.is_over() || run.steps() as usize >= known_steps;
        let strayed =
            run.hashes().last().is_some_and(|hash| self.hashes.get(run.hashes().len() - 1) != Some(hash));
        if strayed || at_end && run.summary().hash != self.summary.hash {
            let since = (run.steps().max(1) - 1) % STEPS_A_HASH + 1;
            return Err(format!(
                "the replay first differs from the rules at tick {} (it still matched {} ticks before): it has been altered",
                run.tick(),
                since.min(run.tick()),
            ));
        }
        if at_end && (!self.intact || run.summary() != self.summary) {
            return Err(
                "the replay has been altered: it plays the same, but its checksum or summary is wrong".into(),
            );
        }
        Ok(())
    }
}

/// Covers what the hashes cannot, such as `assisted`. Spacing and the order of keys do not count.
fn checksum(json: &Value) -> String {
    let mut sorted = json.clone();
    sorted.sort_all_objects();
    format!("{:016x}", Digest::EMPTY.text(&sorted.to_string()).value())
}
