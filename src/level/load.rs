//! Lays a level over its preset and shared map, and has the game compile the result.

use super::LevelFormat;
use super::conform::{complete, conform};
use super::diagnostics::Diagnostics;
use super::encoding::MAX_FILE_BYTES;
use super::event_kind::EventKind;
use super::folder::{MapFolder, NoMaps};
use super::goals::Goals;
use super::header::{Header, VERSION};
use super::node::Node;
use super::pack::{Entry, read_entries};
use super::placeholder::blame_placeholder;
use super::presets::{Frozen, Presets, read_layer};
use super::problem::Problem;
use super::removal::{Pruning, Removed, drop_nulls, find_removed, mark_absent_entries, tables};
use super::schema::schema_of;
use super::words::{quoted, same, suggest};
use crate::engine::MAX_PLAYERS;
use crate::engine::embedded::{self, stem};
use crate::engine::message::{Message, msg};
use crate::engine::words::Words;
use serde::Deserialize;
use serde_json::Value;
use std::marker::PhantomData;

/// A level's id and resolved form must fit in a replay. This is room for a level file and its map's.
pub const MAX_RESOLVED_BYTES: usize = 2 * MAX_FILE_BYTES;
/// A replay's tables hold the preset's entries besides the designer's. With the 200 kinds of enemy that
/// a designer may add, this makes the 256 that a byte can tell apart.
const MAX_PRESET_ENTRIES: u64 = 56;

/// What can be said of a level without knowing its game.
#[derive(Debug)]
pub struct LevelInfo {
    pub game: &'static str,
    pub id: String,
    pub name: Words,
    pub describe: Words,
    pub helpinfo: Words,
    pub goals: Goals,
    pub star_scores: Vec<u32>,
    pub max_players: usize,
    /// The level with its map merged in: all that a link needs.
    pub written: Value,
    /// The level with its preset merged in too: what a replay keeps, so that retuning cannot change it.
    pub resolved: Value,
    /// Stands for what the designer wrote. Retuning a preset does not change it.
    pub digest: u64,
}

pub struct Checked<L> {
    pub info: LevelInfo,
    pub level: L,
}

/// A level laid over all that lies below it, and not yet compiled.
struct Merged {
    id: String,
    node: Node,
    removed: Vec<Removed>,
    written: Value,
    digest: u64,
}

/// Checks the levels of one game.
pub struct Loader<L> {
    schema: Value,
    presets: Presets,
    preset_problems: Vec<Problem>,
    frozen: Frozen,
    format: PhantomData<fn() -> L>,
}

impl<L: LevelFormat> Default for Loader<L> {
    fn default() -> Self {
        let mut schema = schema_of::<Header>();
        let own = schema_of::<L::File>();
        schema["required"] = own["required"].clone();
        if let Some(properties) = own["properties"].as_object() {
            for (key, property) in properties {
                schema["properties"][key] = property.clone();
            }
        }
        schema["properties"]["game"]["enum"] = [L::GAME].into_iter().collect();
        for key in ["winCondition", "loseCondition"] {
            let events = EventKind::countable::<L>().map(|kind| kind.name);
            schema["properties"][key]["items"]["properties"]["event"]["enum"] = events.collect();
        }
        let mut preset_problems = Vec::new();
        let presets = Presets::current(L::GAME, &schema, &mut preset_problems);
        Self {
            schema,
            presets,
            preset_problems,
            frozen: Frozen::of(L::GAME),
            format: PhantomData,
        }
    }
}

impl<L: LevelFormat> Loader<L> {
    /// The JSON Schema of a file as a designer writes it.
    pub fn schema(&self) -> Value {
        super::schema::publish(self.schema.clone(), &self.presets, L::GAME)
    }

    /// With both of today's presets changed, as a later release might change them.
    #[cfg(test)]
    pub fn retuned(change: impl Fn(&mut Value)) -> Self {
        let mut loader = Self::default();
        for preset in [&mut loader.presets.classic, &mut loader.presets.modern] {
            let mut json = preset.to_value();
            change(&mut json);
            *preset = Entry::recorded("", &json).unwrap().node;
        }
        loader
    }

    /// For a level that is written in the code, and so is known to be sound.
    pub fn load_valid(text: &str) -> Checked<L> {
        let problems = &mut Vec::new();
        let entry = read_entries("level", text.as_bytes(), problems).pop();
        entry
            .and_then(|entry| Self::default().load(entry, &NoMaps, problems))
            .unwrap_or_else(|| panic!("{problems:?}"))
    }

    /// Adds the level's problems in the order of the file. Returns it unless one is an error.
    pub fn load(
        &self,
        entry: Entry,
        maps: &dyn MapFolder,
        all_problems: &mut Vec<Problem>,
    ) -> Option<Checked<L>> {
        let mut problems = self.preset_problems.clone();
        let merged = self.merge(entry, maps, &mut problems);
        let checked = self.compile(merged, &mut problems);
        for problem in &mut problems {
            blame_placeholder(problem);
        }
        problems
            .sort_by(|a, b| (a.file(), a.span.range.start).cmp(&(b.file(), b.span.range.start)));
        all_problems.append(&mut problems);
        checked
    }

    /// The level inside a replay, which takes nothing from today's presets or maps. A replay that
    /// does not give the `digest` of what the designer wrote is from when the presets were the frozen ones.
    pub fn load_recorded(
        &self,
        entry: Entry,
        digest: Option<u64>,
        problems: &mut Vec<Problem>,
    ) -> Option<Checked<L>> {
        let mut own = entry.node;
        conform(&mut own, &self.recorded_schema(), "the level", problems);
        drop_nulls(&mut own);
        let digest = digest.unwrap_or_else(|| self.frozen.digest(&own));
        // Its `written` form is a level like any other, which is laid over today's `classic`.
        let mut written = Self::standalone(&own);
        written["preset"] = "classic".into();
        mark_absent_entries(&mut written, &self.presets.classic, &self.schema);
        let mut merged = self.frozen.replay_defaults(&self.schema);
        merged.overlay(own);
        let merged = Merged {
            id: entry.id,
            node: merged,
            removed: Vec::new(),
            written,
            digest,
        };
        self.compile(merged, problems)
    }

    fn recorded_schema(&self) -> Value {
        let mut schema = self.schema.clone();
        for table in tables(&self.schema) {
            let limit = &mut schema["properties"][table]["maxProperties"];
            *limit = limit
                .as_u64()
                .map(|limit| limit + MAX_PRESET_ENTRIES)
                .into();
        }
        schema
    }

    /// The keys that are newer than version 1, each with the value that an older replay takes.
    pub fn added_keys() -> Value {
        Frozen::of(L::GAME).added.to_value()
    }

    /// The `modern` preset as it was first released, for levels that must never change.
    pub fn frozen_preset() -> Value {
        Frozen::of(L::GAME).presets.modern.to_value()
    }

    /// The level over its preset and map, even if it has errors. A wrong value is left out, or is `null`.
    pub fn merged(&self, entry: Entry, maps: &dyn MapFolder) -> Value {
        Self::standalone(&self.merge(entry, maps, &mut Vec::new()).node)
    }

    fn merge(&self, entry: Entry, maps: &dyn MapFolder, problems: &mut Vec<Problem>) -> Merged {
        let mut own = entry.node;
        conform(&mut own, &self.schema, "the level", problems);
        own.take("$schema");
        let reference = L::MAP_KEY.and_then(|key| own.take(key));
        let map = reference.and_then(|reference| self.shared_map(&reference, maps, problems));
        let mut removed = Vec::new();
        if let Some(mut map) = map {
            let preset = self.presets.chosen_by(&own);
            removed = find_removed(&mut own, &[preset, &map], problems);
            map.overlay(own);
            own = map;
            // Once the map is merged in, only what the preset has is still there to be removed.
            for entry in &removed {
                let path = [entry.table.as_str(), entry.name.as_str()];
                if preset.at(&path).is_none() {
                    own.remove_at(&path);
                }
            }
        }
        let preset = self.presets.chosen_by(&own);
        removed.extend(find_removed(&mut own, &[preset], problems));

        let mut merged = preset.clone();
        self.frozen.yield_names(&mut merged, &own, &self.schema);
        merged.overlay(own.clone());
        drop_nulls(&mut merged);
        if !removed.is_empty() {
            L::remove_dependents(&mut Pruning {
                preset,
                written: &own,
                merged: &mut merged,
            });
        }
        Merged {
            id: entry.id,
            node: merged,
            removed,
            written: Self::standalone(&own),
            digest: self.frozen.digest(&own),
        }
    }

    fn compile(&self, merged: Merged, problems: &mut Vec<Problem>) -> Option<Checked<L>> {
        let Merged {
            id,
            mut node,
            removed,
            written,
            digest,
        } = merged;
        if !complete(&mut node, &self.schema, problems) {
            return None;
        }
        let mut resolved = Self::standalone(&node);
        resolved["preset"] = "classic".into();
        let size = resolved.to_string().len() + Value::from(id.as_str()).to_string().len();
        if size > MAX_RESOLVED_BYTES {
            let cause = msg!("level-too-large", megabytes = MAX_RESOLVED_BYTES >> 20);
            problems.push(Problem::error(&node.span, cause));
            return None;
        }

        let (header, file) = match Self::deserialize(&resolved) {
            Ok(parts) => parts,
            Err(error) => {
                problems.push(Problem::error(&node.span, Message::verbatim(error)));
                return None;
            }
        };
        let has_holes = problems.iter().any(Problem::is_error);
        let preset_folder = &format!("levels/{}/data/", L::GAME);
        let diagnostics = &mut Diagnostics {
            root: &node,
            problems,
            preset_folder: Some(preset_folder),
            has_holes,
            removed: &removed,
        };
        let level = L::compile(file, diagnostics)?;
        header.warn_of_placeholders(diagnostics);
        let goals = header.compile_goals(&level, diagnostics);
        if diagnostics.problems.iter().any(Problem::is_error) {
            return None;
        }

        let info = LevelInfo {
            game: L::GAME,
            name: header
                .name
                .filter(|name| !name.is_blank())
                .unwrap_or(Words::from(id.as_str()).untranslated()),
            id,
            describe: header.describe.unwrap_or_default(),
            helpinfo: header.helpinfo.unwrap_or_default(),
            goals,
            star_scores: header.star_scores.unwrap_or_default(),
            max_players: header.max_players.unwrap_or(MAX_PLAYERS),
            written,
            resolved,
            digest,
        };
        super::stars::review(&level, &info.goals, &info.star_scores, diagnostics);
        Some(Checked { info, level })
    }

    fn deserialize(resolved: &Value) -> serde_json::Result<(Header, L::File)> {
        let header = Header::deserialize(resolved)?;
        let file = L::File::deserialize(resolved)?;
        Ok((header, file))
    }

    /// As a file that needs no other beside it.
    fn standalone(level: &Node) -> Value {
        let mut json = level.to_value();
        json["game"] = L::GAME.into();
        json["version"] = VERSION.into();
        if let (Some(keys), Some(map_key)) = (json.as_object_mut(), L::MAP_KEY) {
            keys.shift_remove(map_key);
        }
        json
    }

    fn shared_map(
        &self,
        reference: &Node,
        maps: &dyn MapFolder,
        problems: &mut Vec<Problem>,
    ) -> Option<Node> {
        let name = reference.text()?;
        let in_folder = maps.list();
        let built_in = embedded::under(&format!("levels/{}/data/maps/", L::GAME));
        let exact = in_folder.iter().find(|path| stem(path) == name);
        let found = exact.or_else(|| in_folder.iter().find(|path| same(stem(path), name)));
        if let Some(path) = found {
            return match maps.read(path) {
                Ok(bytes) => read_layer(path, &bytes, &self.schema, problems),
                Err(cause) => {
                    problems.push(Problem::error(&reference.span, cause));
                    None
                }
            };
        }
        if let Some((path, bytes)) = built_in.iter().find(|(path, _)| same(stem(path), name)) {
            return read_layer(path, bytes, &self.schema, problems);
        }
        let known = in_folder
            .iter()
            .map(|path| stem(path))
            .chain(built_in.iter().map(|(path, _)| stem(path)));
        let cause = msg!(
            "level-unknown-map",
            name = quoted(name),
            suggestion = suggest(name, known)
        );
        problems.push(Problem::error(&reference.span, cause));
        None
    }
}
