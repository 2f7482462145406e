//! `null` in a table, such as `weapons`, removes that entry of the preset or the shared map.

use super::node::Node;
use super::problem::Problem;
use super::source::Span;
use super::words::{quoted, same, suggest};
use crate::engine::message::msg;
use serde_json::Value;

/// Whether this is the schema of an object whose keys the designer chooses.
pub(super) fn is_table(schema: &Value) -> bool {
    schema["additionalProperties"].is_object()
}

/// The keys of a level that hold tables.
pub(super) fn tables(schema: &Value) -> impl Iterator<Item = &str> {
    let keys = schema["properties"].as_object().into_iter().flatten();
    keys.filter(|(_, property)| is_table(property))
        .map(|(key, _)| key.as_str())
}

/// An entry that the designer set to `null`.
pub(super) struct Removed {
    pub table: String,
    pub name: String,
    pub span: Span,
}

/// After `conform`, a table's entry is the only place where a `null` is left.
fn nulls(level: &Node) -> Vec<Removed> {
    let mut found = Vec::new();
    for table in level.members() {
        for entry in table.node.members() {
            if entry.node.is_null() {
                found.push(Removed {
                    table: table.key.clone(),
                    name: entry.key.clone(),
                    span: entry.key_span.clone(),
                });
            }
        }
    }
    found
}

pub(super) fn drop_nulls(level: &mut Node) {
    for null in nulls(level) {
        level.remove_at(&[&null.table, &null.name]);
    }
}

/// What `level` removes from the layers `below` it. A `null` that removes nothing is dropped, with a warning.
pub(super) fn find_removed(
    level: &mut Node,
    below: &[&Node],
    problems: &mut Vec<Problem>,
) -> Vec<Removed> {
    let mut removed = Vec::new();
    for null in nulls(level) {
        let tables = below.iter().filter_map(|layer| layer.get(&null.table));
        let known = tables
            .flat_map(Node::members)
            .map(|entry| entry.key.as_str());
        if known.clone().any(|name| same(name, &null.name)) {
            removed.push(null);
            continue;
        }
        let cause = msg!(
            "level-nothing-to-remove",
            table = &null.table,
            name = quoted(&null.name),
            suggestion = suggest(&null.name, known)
        );
        problems.push(Problem::warning(&null.span, cause));
        level.remove_at(&[&null.table, &null.name]);
    }
    removed
}

/// Makes a level whose tables are whole safe to lay over `preset`, by removing whatever that would add.
pub(super) fn mark_absent_entries(level: &mut Value, preset: &Node, schema: &Value) {
    for table in tables(schema) {
        for name in entry_names(preset, table) {
            let is_present = level[table]
                .as_object()
                .is_some_and(|entries| entries.keys().any(|key| same(key, &name)));
            if !is_present {
                level[table][&name] = Value::Null;
            }
        }
    }
}

fn entry_names(level: &Node, table: &str) -> Vec<String> {
    let Some(table) = level.get(table) else {
        return Vec::new();
    };
    table
        .members()
        .iter()
        .map(|entry| entry.key.clone())
        .collect()
}

/// A level from which entries have been removed, for `LevelFormat::remove_dependents`.
pub struct Pruning<'a> {
    pub(super) preset: &'a Node,
    pub(super) written: &'a Node,
    pub(super) merged: &'a mut Node,
}

impl Pruning<'_> {
    /// The entries that the preset has in a table, removed or not.
    pub fn preset_names(&self, table: &str) -> Vec<String> {
        entry_names(self.preset, table)
    }

    pub fn preset_text(&self, path: &[&str]) -> Option<String> {
        self.preset.at(path)?.text().map(String::from)
    }

    /// The entries that are left in a table.
    pub fn names(&self, table: &str) -> Vec<String> {
        entry_names(self.merged, table)
    }

    pub fn text(&self, path: &[&str]) -> Option<String> {
        self.merged.at(path)?.text().map(String::from)
    }

    pub fn has(&self, path: &[&str]) -> bool {
        self.merged.at(path).is_some()
    }

    /// What the designer wrote, even in part, is never removed for them.
    pub fn remove_inherited(&mut self, path: &[&str]) {
        if self.written.at(path).is_none() {
            self.merged.remove_at(path);
        }
    }
}
