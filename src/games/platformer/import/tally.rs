//! Counts what became what, for the notes.

use super::assignment::Assignment;
use super::roles::Role;
use crate::engine::message::{Message, msg};
use crate::level::words::quoted;
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Tally<'a> {
    counts: BTreeMap<(Role, Source<'a>), usize>,
}

impl<'a> Tally<'a> {
    pub fn add(&mut self, assignment: &Assignment<'a>, used: usize, ignored: usize) {
        let source = Source::of(assignment);
        *self.counts.entry((assignment.role, source)).or_default() += used;
        *self.counts.entry((Role::Decor, source)).or_default() += ignored;
    }

    pub fn notes(self) -> Vec<Message> {
        let mut notes = Vec::new();
        for ((role, source), count) in self.counts.into_iter().rev() {
            if count > 0 {
                notes.push(source.note(role, count));
            }
        }
        notes
    }
}

/// What the notes count by.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Source<'a> {
    Named { name: &'a str, layer: &'a str },
    Layer(&'a str),
}

impl<'a> Source<'a> {
    fn of(assignment: &Assignment<'a>) -> Self {
        let layer = &assignment.layer.name;
        match assignment.name {
            Some(name) => Self::Named { name, layer },
            None => Self::Layer(layer),
        }
    }

    fn note(self, role: Role, count: usize) -> Message {
        match (self, role) {
            (Self::Named { name, layer }, Role::Decor) => msg!(
                "maps-ignored-name",
                count = count,
                name = quoted(name),
                layer = quoted(layer)
            ),
            (Self::Named { name, layer }, _) => msg!(
                "maps-used-name",
                role = role.name(),
                count = count,
                name = quoted(name),
                layer = quoted(layer)
            ),
            (Self::Layer(layer), Role::Decor) => {
                msg!("maps-ignored-layer", count = count, layer = quoted(layer))
            }
            (Self::Layer(layer), _) => msg!(
                "maps-used-layer",
                role = role.name(),
                count = count,
                layer = quoted(layer)
            ),
        }
    }
}
