//! What can be set of each kind of item, and how each item and value is put in words.

use super::items::{Item, ItemKind};
use crate::catalogue::own_levels::file_name;
use crate::engine::message::{Key, key};
use crate::level::Document;
use crate::text::tr;
use serde_json::Value;

#[derive(Clone, Copy, PartialEq)]
pub enum FieldKind {
    /// With the most characters that the format allows.
    Text(usize),
    Picture,
    Tune,
    Switch,
    Count,
    Needs,
    /// These two open something, and have no value.
    EditLevel,
    Sprites,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Field {
    pub key: &'static str,
    pub label: Key,
    pub kind: FieldKind,
}

const fn field(key: &'static str, label: Key, kind: FieldKind) -> Field {
    Field { key, label, kind }
}

const TITLE: Field = field("title", key!("campaign-field-title"), FieldKind::Text(100));
const MUSIC: Field = field("music", key!("campaign-field-music"), FieldKind::Tune);
const FRONT: &[Field] = &[
    TITLE,
    field(
        "author",
        key!("campaign-field-author"),
        FieldKind::Text(100),
    ),
    field(
        "describe",
        key!("campaign-field-describe"),
        FieldKind::Text(300),
    ),
    field("cover", key!("campaign-field-cover"), FieldKind::Picture),
    field("logo", key!("campaign-field-logo"), FieldKind::Picture),
    MUSIC,
    field("", key!("campaign-field-sprites"), FieldKind::Sprites),
];
const LEVEL: &[Field] = &[
    field(
        "file",
        key!("campaign-field-edit-level"),
        FieldKind::EditLevel,
    ),
    field("needs", key!("campaign-field-needs"), FieldKind::Needs),
    field("stars", key!("campaign-field-stars"), FieldKind::Count),
    field("optional", key!("campaign-optional"), FieldKind::Switch),
    MUSIC,
];
const CARD: &[Field] = &[
    TITLE,
    field("text", key!("campaign-field-text"), FieldKind::Text(600)),
    field(
        "picture",
        key!("campaign-field-picture"),
        FieldKind::Picture,
    ),
];
const CREDIT: &[Field] = &[
    field("role", key!("campaign-field-role"), FieldKind::Text(100)),
    field("name", key!("campaign-field-name"), FieldKind::Text(300)),
];
/// A row has room for about this many characters.
const MAX_SHOWN: usize = 30;

pub fn fields_of(kind: ItemKind) -> &'static [Field] {
    match kind {
        ItemKind::Front => FRONT,
        ItemKind::Chapter => &[TITLE, MUSIC],
        ItemKind::Level(_) => LEVEL,
        ItemKind::Card => CARD,
        ItemKind::Credit => CREDIT,
        ItemKind::Ending | ItemKind::Credits => &[],
    }
}

pub fn shortened(text: &str) -> String {
    let line = text.lines().next().unwrap_or_default();
    let shown: String = line.chars().take(MAX_SHOWN).collect();
    if shown.len() < text.len() {
        format!("{}…", shown.trim_end())
    } else {
        shown
    }
}

impl Field {
    pub fn is_on(self, item: &Item, document: &Document) -> bool {
        item.text(self.key, document).eq_ignore_ascii_case("true")
    }

    pub fn count(self, item: &Item, document: &Document) -> u32 {
        item.text(self.key, document).parse().unwrap_or(0)
    }

    pub fn value_text(self, item: &Item, document: &Document) -> String {
        let text = item.text(self.key, document);
        match self.kind {
            FieldKind::Sprites => String::new(),
            FieldKind::Switch if self.is_on(item, document) => tr!("campaign-yes"),
            FieldKind::Switch => tr!("campaign-no"),
            FieldKind::Count => self.count(item, document).to_string(),
            FieldKind::Needs => match item.get(self.key, document) {
                Some(Value::Array(ids)) if ids.is_empty() => tr!("campaign-needs-nothing"),
                Some(Value::Array(ids)) => {
                    let ids: Vec<&str> = ids.iter().filter_map(Value::as_str).collect();
                    shortened(&ids.join(", "))
                }
                _ => tr!("campaign-needs-previous"),
            },
            _ if text.is_empty() => tr!("campaign-none"),
            FieldKind::Text(_) => shortened(&item.words(self.key, document)),
            _ => shortened(file_name(&text)),
        }
    }
}

/// An item's icon and words in the list. A level has its `name`, if that is known.
pub fn row_of(item: &Item, name: Option<&str>, document: &Document) -> (&'static str, String) {
    let first_of = |keys: &[&str]| {
        let mut texts = keys.iter().map(|key| item.words(key, document));
        texts
            .find(|text| !text.is_empty())
            .map(|text| shortened(&text))
    };
    match item.kind {
        ItemKind::Front => ("icon-home", tr!("campaign-front")),
        ItemKind::Chapter => (
            "icon-folder",
            first_of(&["title"]).unwrap_or(tr!("campaign-chapter")),
        ),
        ItemKind::Level(index) => {
            let name = name
                .map(shortened)
                .or(first_of(&["file"]))
                .unwrap_or_default();
            (
                "icon-play",
                tr!("campaign-numbered", number = index + 1, name = name),
            )
        }
        ItemKind::Card => (
            "icon-film",
            first_of(&["title", "text"]).unwrap_or(tr!("campaign-card")),
        ),
        ItemKind::Ending => ("icon-flag", tr!("campaign-ending")),
        ItemKind::Credits => ("icon-heart", tr!("credits-title")),
        ItemKind::Credit => (
            "icon-edit",
            first_of(&["name", "role"]).unwrap_or(tr!("campaign-credit")),
        ),
    }
}

/// The first few, for a notice.
pub fn shortened_list(paths: &[String]) -> String {
    const MAX_LISTED: usize = 3;
    let listed = paths[..paths.len().min(MAX_LISTED)].join(", ");
    if paths.len() > MAX_LISTED {
        format!("{listed}, …")
    } else {
        listed
    }
}
