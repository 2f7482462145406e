//! Finds the levels in a file, which holds either one level or a pack keyed by id.

use super::conform::drop_repeats;
use super::encoding::decode;
use super::header::VERSION;
use super::node::{Member, Node};
use super::placeholder::blame_placeholder;
use super::problem::Problem;
use super::source::{Source, Span};
use super::words::{nearest, quoted, same, suggest};
use crate::engine::embedded::stem;
use crate::engine::message::msg;
use crate::engine::words::Words;
use serde_json::Value;
use std::sync::Arc;

const MAX_LEVELS_IN_A_PACK: usize = 2000;
const LEVEL_KEYS: [&str; 5] = ["game", "name", "map", "tuning", "winCondition"];

/// One level as it was written, not yet checked.
#[derive(Clone)]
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

    /// The title that it gives itself, if any.
    pub fn name(&self) -> Option<Words> {
        let name: Words = serde_json::from_value(self.node.get("name")?.to_value()).ok()?;
        (!name.is_blank()).then_some(name)
    }

    pub fn renamed(self, id: &str) -> Self {
        Self {
            id: id.into(),
            ..self
        }
    }

    /// Which of `games` the level is for. Each is an id, and the key that stands in for `game`, if any.
    pub fn game_among(&self, games: &[(&str, Option<&str>)]) -> Result<usize, Problem> {
        let ids = games.iter().map(|&(id, _)| id);
        if let Some(node) = self.node.get("game")
            && !node.is_null()
        {
            let name = node.text().unwrap_or(node.as_written());
            if let Some(index) = ids.clone().position(|id| same(id, name)) {
                return Ok(index);
            }
            let cause = msg!(
                "level-unknown-game",
                name = quoted(name),
                suggestion = suggest(name, ids)
            );
            let mut problem = Problem::error(&node.span, cause);
            blame_placeholder(&mut problem);
            return Err(problem);
        }
        for (index, &(_, map_key)) in games.iter().enumerate() {
            if map_key.is_some_and(|key| self.node.get(key).is_some()) {
                return Ok(index);
            }
        }
        Err(self.missing_game(games))
    }

    /// The error for a level that names no game. It points at a misspelled key, if there is one.
    fn missing_game(&self, games: &[(&str, Option<&str>)]) -> Problem {
        let keys = games.iter().filter_map(|&(_, key)| key).chain(["game"]);
        let misspelled = self.node.members().iter().find_map(|member| {
            let key = nearest(&member.key, keys.clone())?;
            Some((member, key))
        });
        if let Some((member, key)) = misspelled
            && member.key != "name"
            && member.key != "map"
        {
            return Problem::error(
                &member.key_span,
                msg!("level-game-key-misspelled", key = key),
            );
        }
        let choices = suggest("", games.iter().map(|&(id, _)| id));
        Problem::error(
            &self.node.span,
            msg!("level-game-missing", choices = choices),
        )
    }
}

/// The levels of a file in the order that it has them. One that cannot be read does not hide the others.
pub fn read_entries(name: &str, bytes: &[u8], problems: &mut Vec<Problem>) -> Vec<Entry> {
    let root = decode(name, bytes)
        .and_then(|source| Node::parse(&source))
        .and_then(readable);
    let root = match root {
        Ok(root) => root,
        Err(problem) => {
            problems.push(problem);
            return Vec::new();
        }
    };
    if !is_pack(&root) {
        return vec![Entry {
            id: stem(name).into(),
            node: root,
        }];
    }
    let mut members = root.members().to_vec();
    members.retain(|member| !is_about_the_file(member));
    if members.len() > MAX_LEVELS_IN_A_PACK {
        let cause = msg!("level-pack-too-large", limit = MAX_LEVELS_IN_A_PACK);
        problems.push(Problem::error(&root.span, cause));
        return Vec::new();
    }
    drop_repeats(&mut members, str::to_owned, problems);
    let mut entries = Vec::new();
    for member in members {
        match readable(member.node) {
            Ok(node) => entries.push(Entry {
                id: member.key,
                node,
            }),
            Err(problem) => problems.push(problem),
        }
    }
    entries
}

/// A pack may have these keys beside its levels. With an object for a value, they are ids like any other.
fn is_about_the_file(member: &Member) -> bool {
    let is_reserved = same(&member.key, "$schema") || same(&member.key, "version");
    is_reserved && !member.node.is_object()
}

/// A level has plain values of its own. A pack has only levels, which are objects.
pub(super) fn is_pack(root: &Node) -> bool {
    let is_level_key = |key: &str| LEVEL_KEYS.iter().any(|known| same(known, key));
    let mut own = root
        .members()
        .iter()
        .filter(|member| !is_about_the_file(member));
    let looks_like_level = |node: &Node| {
        node.members()
            .iter()
            .any(|member| is_level_key(&member.key))
    };
    let has_level_keys = own
        .clone()
        .any(|member| is_level_key(&member.key) && !looks_like_level(&member.node));
    let objects = own.clone().filter(|member| member.node.is_object()).count();
    if has_level_keys || objects == 0 {
        return false;
    }
    let has_only_objects = objects == own.clone().count();
    has_only_objects || own.any(|member| member.node.get("game").is_some())
}

/// A newer format may mean something else by the same keys, so nothing more is said about it.
fn readable(node: Node) -> Result<Node, Problem> {
    if !node.is_object() {
        return Err(Problem::error(&node.span, msg!("level-not-an-object")));
    }
    if let Some((span, version)) = newer_version(&node, VERSION) {
        let cause = msg!("level-version-too-new", version = version, known = VERSION);
        return Err(Problem::error(span, cause));
    }
    Ok(node)
}

/// The file's `version` and where it is written, if that is past `known`.
pub(super) fn newer_version(root: &Node, known: u32) -> Option<(&Span, f64)> {
    let is_version = |member: &&Member| same(&member.key, "version");
    for member in root.members().iter().filter(is_version) {
        let version = &member.node;
        let written = version.text().unwrap_or(version.as_written());
        if let Ok(number) = written.trim().parse::<f64>()
            && number >= f64::from(known + 1)
        {
            return Some((&version.span, number));
        }
    }
    None
}
