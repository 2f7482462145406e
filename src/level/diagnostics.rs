//! How a game's `compile` says what is wrong: by path, such as `waves/2/enemy`.

use super::map_rows::unseen_cell;
use super::node::Node;
use super::problem::Problem;
use super::removal::Removed;
use super::source::Span;
use super::words::{quoted, same, suggest};
use crate::engine::message::{Key, Message, msg};

pub struct Diagnostics<'a> {
    pub(super) root: &'a Node,
    pub(super) problems: &'a mut Vec<Problem>,
    /// Sources whose name starts with this are presets, which the designer did not write.
    pub(super) preset_folder: Option<&'a str>,
    /// Whether a value was rejected, and so is absent now.
    pub(super) has_holes: bool,
    pub(super) removed: &'a [Removed],
}

impl<'a> Diagnostics<'a> {
    /// For a file that has no preset.
    pub(super) fn of_file(root: &'a Node, problems: &'a mut Vec<Problem>) -> Self {
        Self {
            root,
            has_holes: problems.iter().any(Problem::is_error),
            problems,
            preset_folder: None,
            removed: &[],
        }
    }
}

impl Diagnostics<'_> {
    pub fn error(&mut self, path: &str, cause: Message) {
        // Do not complain that something is absent when it was there, but wrong, and has been reported.
        if self.has(path) || !self.has_holes {
            let span = self.locate(path);
            self.problems.push(Problem::error(&span, cause));
        }
    }

    pub fn warning(&mut self, path: &str, cause: Message) {
        let span = self.locate(path);
        self.problems.push(Problem::warning(&span, cause));
    }

    /// An error at one character of the level's `map`.
    pub fn map_error(&mut self, row: usize, column: usize, cause: Message) {
        self.cell_error("map", row, column, cause);
    }

    /// An error at one character of the rows that are written at `map`.
    pub fn cell_error(&mut self, map: &str, row: usize, column: usize, cause: Message) {
        let path = format!("{map}/{row}");
        let text = self.node_at(&path).and_then(Node::text).unwrap_or_default();
        let cause = text
            .chars()
            .nth(column)
            .and_then(unseen_cell)
            .unwrap_or(cause);
        let span = self.locate(&path).character(column);
        self.problems.push(Problem::error(&span, cause));
    }

    /// The index of `name` among `known`, or else the error `unknown`, with a `name` and a `suggestion`.
    pub fn look_up<'a>(
        &mut self,
        path: &str,
        unknown: Key,
        name: &str,
        known: impl Iterator<Item = &'a str> + Clone,
    ) -> Option<usize> {
        let index = known.clone().position(|other| same(other, name));
        if index.is_none() && !self.needs_removed(path, name) {
            let cause = Message::from(unknown)
                .with("name", quoted(name))
                .with("suggestion", suggest(name, known));
            self.error(path, cause);
        }
        index
    }

    /// Whether a value was rejected, and so is absent now.
    pub fn has_holes(&self) -> bool {
        self.has_holes
    }

    /// Whether the level or its preset gives a value at `path`.
    pub fn has(&self, path: &str) -> bool {
        self.node_at(path).is_some()
    }

    /// Whether the designer wrote a value at `path`.
    pub fn is_written(&self, path: &str) -> bool {
        self.node_at(path).is_some_and(|node| !self.is_preset(node))
    }

    /// Reports it, and returns true, if the `name` at `path` is of an entry that the level removes.
    pub fn needs_removed(&mut self, path: &str, name: &str) -> bool {
        let Some(removed) = self
            .removed
            .iter()
            .find(|removed| same(&removed.name, name))
        else {
            return false;
        };
        let is_inherited = !self.is_written(path);
        let name = quoted(name);
        let table = &removed.table;
        let problem = if is_inherited {
            let cause = msg!(
                "level-preset-needs-removed",
                name = name,
                table = table,
                path = quoted(path)
            );
            Problem::error(&removed.span, cause)
        } else {
            let cause = msg!(
                "level-needs-removed",
                name = name,
                table = table,
                path = quoted(path)
            );
            Problem::error(&self.locate(path), cause)
        };
        self.problems.push(problem);
        true
    }

    fn is_preset(&self, node: &Node) -> bool {
        self.preset_folder
            .is_some_and(|folder| node.span.source.name.starts_with(folder))
    }

    fn node_at(&self, path: &str) -> Option<&Node> {
        path.split('/')
            .try_fold(self.root, |node, key| node.get(key))
    }

    /// The nearest span to `path` that the designer wrote.
    fn locate(&self, path: &str) -> Span {
        let mut node = self.root;
        let mut span = &self.root.span;
        for key in path.split('/') {
            let Some(child) = node.get(key) else { break };
            node = child;
            if !self.is_preset(node) {
                span = &node.span;
            }
        }
        span.clone()
    }
}
