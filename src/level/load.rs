//! Lays a level over its preset and shared map, and has the game compile the result.

use super::condition::{EventKind, Goals};
use super::conform::{complete, conform};
use super::header::{Header, VERSION};
use super::node::{Json, Node};
use super::source::{Spot, decode};
use super::words::{quoted, same, suggest};
use super::{Entry, Format, MapFolder, NoMaps, Problem, Report, read_entries};
use crate::engine::embedded::{self, stem};
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde::Deserialize;
use serde_json::Value;
use std::marker::PhantomData;

/// What can be said of a level without knowing its game.
#[derive(Debug)]
pub struct LevelInfo {
    pub game: &'static str,
    pub id: String,
    pub name: String,
    pub describe: String,
    pub helpinfo: String,
    pub goals: Goals,
    pub star_scores: Vec<u32>,
    /// The level with its map merged in: all that a link needs.
    pub written: Value,
    /// The level with its preset merged in too: what a replay keeps, so that retuning cannot change it.
    pub resolved: Value,
}

pub struct Checked<L> {
    pub info: LevelInfo,
    pub level: L,
}

/// Checks the levels of one game.
pub struct Loader<L> {
    schema: Value,
    format: PhantomData<fn() -> L>,
}

impl<L: Format> Default for Loader<L> {
    fn default() -> Self {
        let (mut schema, own) = (schema_of::<Header>(), schema_of::<L::File>());
        schema["required"] = own["required"].clone();
        for (key, property) in own["properties"].as_object().into_iter().flatten() {
            schema["properties"][key] = property.clone();
        }
        schema["properties"]["game"]["enum"] = [L::GAME].into_iter().collect();
        for key in ["winCondition", "loseCondition"] {
            let events = EventKind::countable::<L>().map(|kind| kind.name);
            schema["properties"][key]["items"]["properties"]["event"]["enum"] = events.collect();
        }
        Self { schema, format: PhantomData }
    }
}

fn schema_of<T: JsonSchema>() -> Value {
    let settings = SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true);
    settings.into_generator().into_root_schema_for::<T>().to_value()
}

impl<L: Format> Loader<L> {
    /// The JSON Schema of a file as a designer writes it.
    pub fn schema(&self) -> Value {
        let level = Node { spot: Spot::file(L::GAME), json: Json::Null };
        super::schema::publish(self.schema.clone(), &self.preset(&level, &mut Vec::new()).to_value(), L::GAME)
    }

    /// For a level that is written in the code, and so is known to be sound.
    pub fn sound(text: &str) -> Checked<L> {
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
        let mut problems = Vec::new();
        let checked =
            self.check(entry, maps, &mut problems).filter(|_| !problems.iter().any(Problem::is_error));
        problems.sort_by(|a, b| (a.file(), a.spot.range.start).cmp(&(b.file(), b.spot.range.start)));
        all_problems.append(&mut problems);
        checked
    }

    fn check(&self, entry: Entry, maps: &dyn MapFolder, problems: &mut Vec<Problem>) -> Option<Checked<L>> {
        let Entry { id, node: mut own } = entry;
        conform(&mut own, &self.schema, "the level", problems);
        own.take("$schema");
        if let Some(reference) = L::MAP_KEY.and_then(|key| own.take(key))
            && let Some(mut map) = self.shared_map(&reference, maps, problems)
        {
            map.overlay(own);
            own = map;
        }
        let mut written = own.to_value();
        let mut merged = self.preset(&own, problems);
        merged.overlay(own);
        let usable = complete(&mut merged, &self.schema, problems);
        let mut resolved = usable.then(|| merged.to_value())?;

        let parts =
            Header::deserialize(&resolved).and_then(|header| Ok((header, L::File::deserialize(&resolved)?)));
        let (header, file) =
            parts.map_err(|error| problems.push(Problem::error(&merged.spot, error.to_string()))).ok()?;
        let has_holes = problems.iter().any(Problem::is_error);
        let preset_folder = &format!("levels/{}/data/", L::GAME);
        let report = &mut Report { root: &merged, problems, preset_folder, has_holes };
        let level = L::compile(file, report)?;
        let goals = Goals::compile(&header, &level, report);

        for form in [&mut written, &mut resolved] {
            (form["game"], form["version"]) = (L::GAME.into(), VERSION.into());
        }
        // Keys that later releases add are then taken from `classic`, where every new feature is off.
        resolved["preset"] = "classic".into();
        let name = header.name.filter(|name| !name.trim().is_empty()).unwrap_or_else(|| id.clone());
        let (describe, helpinfo) = (header.describe.unwrap_or_default(), header.helpinfo.unwrap_or_default());
        let star_scores = header.star_scores.unwrap_or_default();
        let info =
            LevelInfo { game: L::GAME, id, name, describe, helpinfo, goals, star_scores, written, resolved };
        Some(Checked { info, level })
    }

    /// The files of `data/classic/`, and over them those of `data/modern/` unless the level says not.
    fn preset(&self, level: &Node, problems: &mut Vec<Problem>) -> Node {
        let classic = level.get("preset").and_then(Node::text) == Some("classic");
        let mut merged = Node { spot: Spot::file(L::GAME), json: Json::Object(Vec::new()) };
        for preset in if classic { &["classic"][..] } else { &["classic", "modern"] } {
            for (path, bytes) in embedded::under(&format!("levels/{}/data/{preset}/", L::GAME)) {
                if let Some(layer) = self.layer(path, bytes, problems) {
                    merged.overlay(layer);
                }
            }
        }
        merged
    }

    fn shared_map(
        &self,
        reference: &Node,
        maps: &dyn MapFolder,
        problems: &mut Vec<Problem>,
    ) -> Option<Node> {
        let name = reference.text()?;
        let (beside, built_in) = (maps.list(), embedded::under(&format!("levels/{}/data/maps/", L::GAME)));
        let exact = beside.iter().find(|path| stem(path) == name);
        if let Some(path) = exact.or_else(|| beside.iter().find(|path| same(stem(path), name))) {
            let unreadable = |cause| problems.push(Problem::error(&reference.spot, cause));
            return self.layer(path, &maps.read(path).map_err(unreadable).ok()?, problems);
        }
        if let Some((path, bytes)) = built_in.iter().find(|(path, _)| same(stem(path), name)) {
            return self.layer(path, bytes, problems);
        }
        let known = beside.iter().map(|path| stem(path)).chain(built_in.iter().map(|(path, _)| stem(path)));
        let cause =
            format!("there is no map called {}, built in or in `maps` beside the level", quoted(name));
        problems.push(Problem::error(&reference.spot, cause).help(suggest(name, known)));
        None
    }

    /// A file that holds part of a level.
    fn layer(&self, path: &str, bytes: &[u8], problems: &mut Vec<Problem>) -> Option<Node> {
        let parsed = decode(path, bytes).and_then(|source| Node::parse(&source));
        let mut node = parsed.map_err(|problem| problems.push(problem)).ok()?;
        conform(&mut node, &self.schema, stem(path), problems);
        node.is_object().then_some(node)
    }
}
