//! `campaign.json` as a list, in the order that a player meets it. It is read from the text, so that a
//! campaign with a mistake in it can still be mended.

use crate::engine::words::{Words, are_language_tags};
use crate::level::Document;
use crate::text::path_of_shown;
use serde_json::Value;

#[derive(Clone, Copy, PartialEq)]
pub enum ItemKind {
    /// The title screen.
    Front,
    Chapter,
    /// With its index among all the campaign's levels.
    Level(usize),
    Card,
    /// The headings of the lists that come last.
    Ending,
    Credits,
    Credit,
}

#[derive(Clone, PartialEq)]
pub struct Item {
    pub kind: ItemKind,
    /// Such as `chapters/0/levels/2/before/0`.
    pub path: String,
}

impl Item {
    /// The key that a text in its place stands for.
    pub fn shorthand(&self) -> Option<&'static str> {
        match self.kind {
            ItemKind::Level(_) => Some("file"),
            ItemKind::Card => Some("text"),
            ItemKind::Credit => Some("name"),
            _ => None,
        }
    }

    pub fn path_of(&self, key: &str) -> String {
        format!("{}/{key}", self.path)
            .trim_start_matches('/')
            .into()
    }

    /// Whether it is written as only the text of its `shorthand`.
    pub fn is_short(&self, document: &Document) -> bool {
        match document.get(&self.path) {
            Some(Value::Object(texts)) => {
                matches!(self.kind, ItemKind::Card | ItemKind::Credit)
                    && are_language_tags(texts.keys())
            }
            other => self.shorthand().is_some() && other.is_some_and(|value| value.is_string()),
        }
    }

    /// Of a text in several languages, that of the one that is shown.
    pub fn path_of_value(&self, key: &str, document: &Document) -> String {
        let path = if self.shorthand() == Some(key) && self.is_short(document) {
            self.path.clone()
        } else {
            self.path_of(key)
        };
        path_of_shown(&path, document.get(&path).as_ref())
    }

    pub fn get(&self, key: &str, document: &Document) -> Option<Value> {
        document.get(&self.path_of_value(key, document))
    }

    pub fn text(&self, key: &str, document: &Document) -> String {
        match self.get(key, document) {
            Some(Value::String(text)) => text,
            Some(other) => other.to_string(),
            None => String::new(),
        }
    }

    /// As players see it: the starter's texts are in each language.
    pub fn words(&self, key: &str, document: &Document) -> String {
        Words::Plain(self.text(key, document)).to_string()
    }

    /// The list that it is in, and its index there. `None` for what cannot be moved or removed.
    pub fn place(&self) -> Option<(&str, usize)> {
        let (list, index) = self.path.rsplit_once('/')?;
        Some((list, index.parse().ok()?))
    }

    /// The path of the chapter or the level that it is in, or is: the one with this many steps.
    pub fn ancestor(&self, steps: usize) -> Option<String> {
        let all: Vec<&str> = self.path.split('/').collect();
        (all[0] == "chapters").then_some(all.get(..steps)?.join("/"))
    }
}

pub const CHAPTER_STEPS: usize = 2;
pub const LEVEL_STEPS: usize = 4;

pub fn items_of(document: &Document) -> Vec<Item> {
    let paths_in = |list: String| {
        let count = document.count(&list).unwrap_or(0);
        (0..count).map(move |index| format!("{list}/{index}"))
    };
    let mut items = Vec::new();
    let mut add = |kind, path| items.push(Item { kind, path });
    add(ItemKind::Front, String::new());
    let mut level_count = 0;
    for chapter in paths_in("chapters".into()) {
        add(ItemKind::Chapter, chapter.clone());
        for level in paths_in(format!("{chapter}/levels")) {
            for card in paths_in(format!("{level}/before")) {
                add(ItemKind::Card, card);
            }
            add(ItemKind::Level(level_count), level.clone());
            level_count += 1;
            for card in paths_in(format!("{level}/after")) {
                add(ItemKind::Card, card);
            }
        }
    }
    add(ItemKind::Ending, "ending".into());
    for card in paths_in("ending".into()) {
        add(ItemKind::Card, card);
    }
    add(ItemKind::Credits, "credits".into());
    for credit in paths_in("credits".into()) {
        add(ItemKind::Credit, credit);
    }
    items
}
