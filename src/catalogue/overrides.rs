//! A level as if it had other values: what `--set` and `--sweep` ask for.

use super::{Catalogue, Level};
use crate::engine::message::{Message, msg};
use crate::level::words::{quoted, same, suggest};
use crate::level::{Document, NoMaps, Problem, read_entries, tidy_json};
use serde_json::Value;

#[derive(Clone)]
pub struct Override {
    /// With dots, as in `tuning.gap` or `course.0.y`.
    pub key: String,
    pub value: Value,
}

impl Override {
    /// The value is JSON, or else it is text.
    pub fn new(key: &str, value: &str) -> Self {
        let value = value.trim();
        Self {
            key: key.trim().into(),
            value: serde_json::from_str(value).unwrap_or_else(|_| value.into()),
        }
    }

    /// The steps of its key as the schema spells them, or why the game has no such key.
    fn steps_in(&self, mut schema: &Value) -> Result<Vec<String>, Message> {
        let mut steps = Vec::new();
        for written in self.key.split('.') {
            schema = schema["anyOf"].get(0).unwrap_or(schema);
            let known = schema["properties"].as_object();
            let found = known.and_then(|keys| keys.iter().find(|(key, _)| same(key, written)));
            let (step, inner) = match (found, known) {
                (Some((key, inner)), _) => (key.as_str(), inner),
                (None, None) if written.parse::<usize>().is_ok() && schema["items"].is_object() => {
                    (written, &schema["items"])
                }
                (None, None) if schema["additionalProperties"].is_object() => {
                    (written, &schema["additionalProperties"])
                }
                (None, known) => return Err(self.unknown(written, known)),
            };
            steps.push(step.to_owned());
            schema = inner;
        }
        Ok(steps)
    }

    fn unknown(&self, step: &str, known: Option<&serde_json::Map<String, Value>>) -> Message {
        let known = known.into_iter().flatten();
        let holds_it = |group: &Value| {
            let mut inner = group["properties"].as_object().into_iter().flatten();
            inner.any(|(key, _)| same(key, step))
        };
        let suggestion = match known.clone().find(|(_, group)| holds_it(group)) {
            Some((group, _)) => msg!("suggest-nearest", word = quoted(&format!("{group}.{step}"))),
            None => suggest(step, known.map(|(key, _)| key.as_str())),
        };
        msg!(
            "override-unknown-key",
            key = quoted(&self.key),
            suggestion = suggestion
        )
    }

    fn write(
        &self,
        steps: &[String],
        resolved: &Value,
        document: &mut Document,
    ) -> Result<(), Message> {
        // A list replaces the preset's whole, so one that is inherited is copied in before it is changed.
        let mut inherited = resolved;
        for (depth, step) in steps.iter().enumerate() {
            let Some(items) = inherited.as_array() else {
                let mut keys = inherited.as_object().into_iter().flatten();
                inherited = keys
                    .find(|(key, _)| same(key, step))
                    .map_or(&Value::Null, |(_, inner)| inner);
                continue;
            };
            let list = steps[..depth].join("/");
            if document.count(&list).is_none() {
                document.set(&list, inherited.clone());
            }
            let index: usize = step.parse().unwrap_or(usize::MAX);
            if index > document.count(&list).unwrap_or(0) {
                return Err(msg!(
                    "override-past-the-end",
                    key = quoted(&self.key),
                    count = items.len()
                ));
            }
            inherited = &inherited[index];
        }
        document.set(&steps.join("/"), self.value.clone());
        Ok(())
    }
}

impl Catalogue {
    /// Each level takes those of `overrides` whose keys its game has. One that no level's game has is an
    /// error, since figures from a misspelled key would pass for evidence.
    pub fn overridden(
        &self,
        levels: &[Level],
        overrides: &[Override],
    ) -> Result<Vec<Level>, Message> {
        if overrides.is_empty() {
            return Ok(levels.to_vec());
        }
        let is_played =
            |game: &&super::Game| levels.iter().any(|level| level.info().game == game.id);
        let games = self.games.iter().filter(is_played);
        let schemas: Vec<_> = games.map(|game| (game.id, (game.schema)())).collect();
        for each in overrides {
            let mut refusals: Vec<Message> = schemas
                .iter()
                .filter_map(|(_, schema)| each.steps_in(schema).err())
                .collect();
            if refusals.len() == schemas.len() && !refusals.is_empty() {
                return Err(refusals.swap_remove(0));
            }
        }
        let mut changed = Vec::new();
        for level in levels {
            let schema = schemas.iter().find(|(game, _)| *game == level.info().game);
            let schema = schema.map_or(&Value::Null, |(_, schema)| schema);
            changed.push(self.level_with(level, overrides, schema)?);
        }
        Ok(changed)
    }

    /// With those of `overrides` whose keys its game has.
    pub fn with_known_overrides(
        &self,
        level: &Level,
        overrides: &[Override],
    ) -> Result<Level, Message> {
        if overrides.is_empty() {
            return Ok(level.clone());
        }
        self.level_with(level, overrides, &(self.game(level.info().game)?.schema)())
    }

    fn level_with(
        &self,
        level: &Level,
        overrides: &[Override],
        schema: &Value,
    ) -> Result<Level, Message> {
        let info = level.info();
        let refusal = |problem: &Problem| {
            msg!(
                "override-refused",
                id = quoted(&info.id),
                cause = problem.message()
            )
        };
        let text = tidy_json(&info.written);
        let mut document =
            Document::open("", text.as_bytes(), None).map_err(|cause| refusal(&cause))?;
        for each in overrides {
            if let Ok(steps) = each.steps_in(schema) {
                each.write(&steps, &info.resolved, &mut document)?;
            }
        }
        if document.text() == text {
            return Ok(level.clone());
        }
        let mut problems = Vec::new();
        let entry = read_entries("", document.text().as_bytes(), &mut problems).pop();
        let changed =
            entry.and_then(|entry| self.load(entry.renamed(&info.id), &NoMaps, &mut problems));
        // The written form has no unknown key, so any such is inside a value that was given.
        let is_fatal =
            |problem: &&Problem| problem.is_error() || problem.cause.key.starts_with("level-key-");
        match (problems.iter().find(is_fatal), changed) {
            (None, Some(changed)) => Ok(changed),
            (problem, _) => Err(problem.map_or(Message::verbatim(""), refusal)),
        }
    }
}
