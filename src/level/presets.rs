//! What a level is laid over: today's presets, or the frozen data that stored files rest on.

use super::conform::{conform, items_of, without_null};
use super::encoding::decode;
use super::node::{Json, Node};
use super::problem::Problem;
use super::removal::{drop_nulls, tables};
use super::source::Span;
use crate::engine::digest::Digest;
use crate::engine::embedded::{self, stem};
use serde_json::Value;

/// A game's two presets. `modern` has been laid over `classic`.
pub(super) struct Presets {
    pub classic: Node,
    pub modern: Node,
}

impl Presets {
    /// The files of `data/classic/` and `data/modern/`, checked as a level's are.
    pub fn current(game: &str, schema: &Value, problems: &mut Vec<Problem>) -> Self {
        Self::read(&format!("levels/{game}/data"), |path, bytes| {
            read_layer(path, bytes, schema, problems)
        })
    }

    fn read(folder: &str, mut read_file: impl FnMut(&str, &[u8]) -> Option<Node>) -> Self {
        let mut lay_over = |mut merged: Node, preset: &str| {
            for (path, bytes) in embedded::under(&format!("{folder}/{preset}/")) {
                if let Some(layer) = read_file(path, bytes) {
                    merged.overlay(layer);
                }
            }
            drop_nulls(&mut merged);
            merged
        };
        let classic = lay_over(empty(folder), "classic");
        let modern = lay_over(classic.clone(), "modern");
        Self { classic, modern }
    }

    pub fn chosen_by(&self, level: &Node) -> &Node {
        let is_classic = level.get("preset").and_then(Node::text) == Some("classic");
        if is_classic {
            &self.classic
        } else {
            &self.modern
        }
    }
}

/// The files of `data/v1/`, which retuning never touches.
pub(super) struct Frozen {
    game: &'static str,
    /// As they were released.
    pub presets: Presets,
    /// Each key that has been added since, with the value that plays as the game did without it.
    pub added: Node,
}

impl Frozen {
    pub fn of(game: &'static str) -> Self {
        let folder = format!("levels/{game}/data/v1");
        let path = format!("{folder}/added.json");
        let added = embedded::get(&path).and_then(|bytes| parse(&path, bytes).ok());
        let presets = Presets::read(&folder, |path, bytes| parse(path, bytes).ok());
        Self {
            game,
            presets,
            added: added.unwrap_or_else(|| empty(&folder)),
        }
    }

    /// What a replay's level is laid over. Its tables are whole, so none gains an entry from here.
    pub fn replay_defaults(&self, schema: &Value) -> Node {
        let mut defaults = self.presets.classic.clone();
        for table in tables(schema) {
            if let Some(entries) = defaults.get_mut(table) {
                entries.json = Json::Object(Vec::new());
            }
        }
        defaults.overlay(self.added.clone());
        defaults
    }

    /// Empties each entry that `preset` has gained since the release if `level` defines a whole one of
    /// that name, so that a designer's own entry does not take on the keys of a later namesake. One that
    /// gives the namesake's `look`, which no released entry had, means the namesake.
    pub fn yield_names(&self, preset: &mut Node, level: &Node, schema: &Value) {
        let released = self.presets.chosen_by(level);
        for table in tables(schema) {
            let entry_schema = without_null(&schema["properties"][table]["additionalProperties"]);
            let required = items_of(&entry_schema["required"]);
            for own in level.get(table).map_or(&[][..], Node::members) {
                let mut keys = required.iter().filter_map(Value::as_str);
                let is_whole = !required.is_empty() && keys.all(|key| own.node.get(key).is_some());
                let is_new = released.at(&[table, &own.key]).is_none();
                let look = look_of(&own.node);
                let mut old_entries = released.get(table).map_or(&[][..], Node::members).iter();
                let has_new_look =
                    look.is_some() && old_entries.all(|old| look_of(&old.node) != look);
                let entries = preset.get_mut(table);
                let namesake = entries.and_then(|entries| entries.get_mut(&own.key));
                if let Some(namesake) = namesake
                    && is_whole
                    && is_new
                    && !(has_new_look && look_of(namesake) == look)
                {
                    namesake.json = Json::Object(Vec::new());
                }
            }
        }
    }

    /// Of a level as it is written, over the frozen presets, so that a number which is left out and
    /// the same number spelled out are one level. Stored records are filed under it.
    pub fn digest(&self, level: &Node) -> u64 {
        let mut merged = self.presets.chosen_by(level).clone();
        merged.overlay(level.clone());
        let mut json = merged.to_value();
        json["game"] = self.game.into();
        json["version"] = 1.into();
        // A game that is newer than version 1 has only this key to tell its presets apart.
        if !self.presets.classic.members().is_empty() {
            json["preset"] = "classic".into();
        }
        Digest::EMPTY.text(&json.to_string()).value()
    }
}

fn look_of(entry: &Node) -> Option<&str> {
    entry.get("look").and_then(Node::text)
}

/// A file that holds part of a level.
pub(super) fn read_layer(
    path: &str,
    bytes: &[u8],
    schema: &Value,
    problems: &mut Vec<Problem>,
) -> Option<Node> {
    let mut node = match parse(path, bytes) {
        Ok(node) => node,
        Err(problem) => {
            problems.push(problem);
            return None;
        }
    };
    conform(&mut node, schema, stem(path), problems);
    node.is_object().then_some(node)
}

fn parse(path: &str, bytes: &[u8]) -> Result<Node, Problem> {
    Node::parse(&decode(path, bytes)?)
}

fn empty(name: &str) -> Node {
    Node {
        span: Span::file(name),
        json: Json::Object(Vec::new()),
    }
}
