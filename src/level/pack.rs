//! Finds the levels in a file, which holds either one level or a pack keyed by id.

use super::conform::drop_repeats;
use super::header::VERSION;
use super::node::{Json, Node};
use super::problem::Problem;
use super::source::{Source, decode};
use super::words::{level_order, nearest, quoted, same, suggest};
use crate::engine::embedded::stem;
use serde_json::Value;
use std::sync::Arc;

const MAX_LEVELS_IN_A_PACK: usize = 2000;
const LEVEL_KEYS: [&str; 5] = ["game", "name", "map", "tuning", "winCondition"];

/// One level as it was written, not yet checked.
pub struct Entry {
    pub id: String,
    pub(super) node: Node,
}

impl Entry {
    /// The level inside a replay. With its preset and map merged in, it may be larger than a file may.
    pub fn recorded(id: &str, level: &Value) -> Result<Self, Problem> {
        let source = Arc::new(Source {
            name: String::new(),
            text: level.to_string(),
        });
        Ok(Self {
            id: id.into(),
            node: readable(Node::parse(&source)?)?,
        })
    }

    pub fn renamed(self, id: &str) -> Self {
        Self {
            id: id.into(),
            ..self
        }
    }

    /// Which of `games` the level is for. Each is an id, and the key that stands in for `game`, if any.
    pub fn game_among(&self, games: &[(&str, Option<&str>)]) -> Result<usize, Problem> {
        let ids = || games.iter().map(|game| game.0);
        if let Some(node) = self
            .node
            .get("game")
            .filter(|node| !matches!(node.json, Json::Null))
        {
            let name = node.text().unwrap_or(node.as_written());
            return ids().position(|id| same(id, name)).ok_or_else(|| {
                Problem::error(
                    &node.span,
                    format!("there is no game called {}", quoted(name)),
                )
                .help(suggest(name, ids()))
            });
        }
        let claims =
            |game: &(&str, Option<&str>)| game.1.is_some_and(|key| self.node.get(key).is_some());
        games.iter().position(claims).ok_or_else(|| {
            let cause = "the level does not say which game it is for";
            let keys = || games.iter().filter_map(|game| game.1).chain(["game"]);
            match self
                .node
                .members()
                .iter()
                .find_map(|member| Some((member, nearest(&member.key, keys())?)))
            {
                Some((member, key)) if member.key != "name" && member.key != "map" => {
                    Problem::error(&member.key_span, cause).help(format!("did you mean `{key}`?"))
                }
                _ => Problem::error(&self.node.span, cause)
                    .help(format!("add a `game` key; {}", suggest("", ids()))),
            }
        })
    }
}

/// The levels of a file in their listed order. One that cannot be read does not hide the others.
pub fn read_entries(name: &str, bytes: &[u8], problems: &mut Vec<Problem>) -> Vec<Entry> {
    let root = decode(name, bytes)
        .and_then(|source| Node::parse(&source))
        .and_then(readable);
    let Ok(mut root) = root.map_err(|problem| problems.push(problem)) else {
        return Vec::new();
    };
    if !is_pack(&root) {
        return vec![Entry {
            id: stem(name).into(),
            node: root,
        }];
    }
    root.take("$schema");
    root.take("version");
    let mut members = root.members().to_vec();
    if members.len() > MAX_LEVELS_IN_A_PACK {
        let cause = format!("this pack has more than the limit of {MAX_LEVELS_IN_A_PACK} levels");
        problems.push(Problem::error(&root.span, cause).help("split it into several files"));
        return Vec::new();
    }
    drop_repeats(&mut members, str::to_owned, problems);
    members.sort_by(|a, b| level_order(&a.key, &b.key));
    let entries = members.into_iter().map(|member| {
        Ok(Entry {
            id: member.key,
            node: readable(member.node)?,
        })
    });
    entries
        .filter_map(|entry| entry.map_err(|problem| problems.push(problem)).ok())
        .collect()
}

/// A level has plain values of its own. A pack has only levels, which are objects.
pub(super) fn is_pack(root: &Node) -> bool {
    let is_level_key = |key: &str| LEVEL_KEYS.iter().any(|known| same(known, key));
    let mut own = root
        .members()
        .iter()
        .filter(|member| !same(&member.key, "$schema") && !same(&member.key, "version"));
    let looks_like_level = |node: &Node| {
        node.members()
            .iter()
            .any(|member| is_level_key(&member.key))
    };
    let has_level_keys = own
        .clone()
        .any(|member| is_level_key(&member.key) && !looks_like_level(&member.node));
    let objects = own.clone().filter(|member| member.node.is_object()).count();
    !has_level_keys
        && objects > 0
        && (objects == own.clone().count() || own.any(|m| m.node.get("game").is_some()))
}

/// A newer format may mean something else by the same keys, so nothing more is said about it.
fn readable(node: Node) -> Result<Node, Problem> {
    if !node.is_object() {
        return Err(
            Problem::error(&node.span, "a level must be an object in { }")
                .help("a file holds one level, or an object of levels keyed by id"),
        );
    }
    if let Some(version) = node.get("version") {
        let number = version
            .text()
            .unwrap_or(version.as_written())
            .trim()
            .parse::<f64>();
        if let Some(number) = number
            .ok()
            .filter(|&number| number >= f64::from(VERSION + 1))
        {
            let cause = format!(
                "this level is in format version {number}, newer than this game's {VERSION}"
            );
            return Err(Problem::error(&version.span, cause).help("update Pentacade to open it"));
        }
    }
    Ok(node)
}
