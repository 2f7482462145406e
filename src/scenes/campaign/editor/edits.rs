//! Changes to `campaign.json`. Each is spliced into the text, so the designer's comments stay.

use super::items::{Item, ItemKind, items_of};
use crate::catalogue::campaign::default_id;
use crate::engine::words::Words;
use crate::level::Document;
use serde_json::{Value, json};

/// Writes `"levels/a.json"` as `{"file": "levels/a.json"}`, so that it can take another key.
pub fn expand(item: &Item, document: &mut Document) {
    if let Some(key) = item.shorthand()
        && item.is_short(document)
        && let Some(text) = document.get(&item.path)
    {
        document.set(&item.path, json!({key: text}));
    }
}

/// With no value, the key is removed.
pub fn set(item: &Item, key: &str, value: Option<Value>, document: &mut Document) {
    let is_as_shown = value
        .as_ref()
        .is_some_and(|value| *value == item.words(key, document));
    if is_as_shown || item.get(key, document) == value {
        return;
    }
    if item.kind == ItemKind::Front && ["title", "author"].contains(&key) {
        pin_id(item, document);
    }
    expand(item, document);
    let path = item.path_of_value(key, document);
    match value {
        Some(value) => document.set(&path, value),
        None => document.remove(&path),
    }
    // A text goes with its last language.
    if document.get(&item.path_of(key)) == Some(json!({})) {
        document.remove(&item.path_of(key));
    }
}

/// Progress is filed under the title and the author if there is no `id`, and must outlast a change to them.
fn pin_id(front: &Item, document: &mut Document) {
    let words = |key| -> Words {
        let written = serde_json::from_value(document.get(key).unwrap_or_default());
        written.unwrap_or_else(|_| front.text(key, document).as_str().into())
    };
    if front.text("id", document).trim().is_empty() {
        let id = default_id(&words("title"), &words("author"));
        document.set("id", id.into());
    }
}

/// Puts `value` at `index` of a list, or at its end. Returns its path.
pub fn insert(list: &str, index: usize, value: Value, document: &mut Document) -> String {
    let count = document.count(list).unwrap_or(0);
    let index = index.min(count);
    document.set(&format!("{list}/{count}"), value);
    for later in (index..count).rev() {
        document.swap(&format!("{list}/{later}"), &format!("{list}/{}", later + 1));
    }
    format!("{list}/{index}")
}

/// Every list that such an item can be in, in order, and the item whose key each is.
fn lists_for(kind: ItemKind, document: &Document) -> Vec<(Item, String)> {
    let mut lists = Vec::new();
    for owner in items_of(document) {
        let paths = match (kind, owner.kind) {
            (ItemKind::Level(_), ItemKind::Chapter) => vec![owner.path_of("levels")],
            (ItemKind::Card, ItemKind::Level(_)) => {
                vec![owner.path_of("before"), owner.path_of("after")]
            }
            (ItemKind::Card, ItemKind::Ending) => vec![owner.path.clone()],
            _ => Vec::new(),
        };
        lists.extend(paths.into_iter().map(|path| (owner.clone(), path)));
    }
    lists
}

/// Moves it one place, which may be into the list before or after its own. Returns its new path.
pub fn move_by(item: &Item, step: isize, document: &mut Document) -> Option<String> {
    let (list, index) = item.place()?;
    let count = document.count(list)?;
    if let Some(other) = index
        .checked_add_signed(step)
        .filter(|&other| other < count)
    {
        let path = format!("{list}/{other}");
        document.swap(&item.path, &path);
        return Some(path);
    }
    let lists = lists_for(item.kind, document);
    let own = lists.iter().position(|(_, path)| path == list)?;
    let (owner, other_list) = lists.get(own.checked_add_signed(step)?)?;
    expand(owner, document);
    let end = if step < 0 { usize::MAX } else { 0 };
    // A stand-in changes places with it, so that it moves as it is written.
    let path = insert(other_list, end, "".into(), document);
    document.swap(&item.path, &path);
    remove(item, document);
    Some(path)
}

/// A list of cards goes with its last card.
pub fn remove(item: &Item, document: &mut Document) {
    let Some((list, _)) = item.place() else {
        return;
    };
    document.remove(&item.path);
    if item.kind == ItemKind::Card && document.count(list) == Some(0) {
        document.remove(list);
    }
}
