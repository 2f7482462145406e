//! From a position in a file's text to the key that is written there.

use super::node::{Json, Node};
use super::problem::Problem;

/// Where a problem is, in the terms of the level and not of its text.
#[derive(Default)]
pub struct Location {
    /// The keys and indices that lead there, as they are spelled. Empty if the file is not JSON.
    pub keys: Vec<String>,
    /// The character of a string, if the problem is about just one.
    pub character: Option<usize>,
}

impl Node {
    /// The member or item that is written at this byte, and its key or index.
    pub(super) fn child_at(&self, offset: usize) -> Option<(String, &Self)> {
        if let Json::List(items) = &self.json {
            let is_there = |item: &Self| item.span.range.contains(&offset);
            let index = items.iter().position(is_there)?;
            return Some((index.to_string(), &items[index]));
        }
        let member = self.members().iter().find(|member| {
            (member.key_span.range.start..member.node.span.range.end).contains(&offset)
        })?;
        Some((member.key.clone(), &member.node))
    }
}

impl Problem {
    /// This parses the file again.
    pub fn location(&self) -> Location {
        let mut location = Location::default();
        let Ok(root) = Node::parse(&self.span.source) else {
            return location;
        };
        let offset = self.span.range.start;
        let mut node = &root;
        while let Some((key, child)) = node.child_at(offset) {
            location.keys.push(key);
            node = child;
        }
        let start = node.span.range.start;
        if node.text().is_some() && offset > start {
            let before = &self.span.source.text[start + 1..offset];
            location.character = Some(before.chars().count());
        }
        location
    }
}
