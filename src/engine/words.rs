//! Text that a designer wrote for players, in one language or several. Like a `Message`, it is not yet
//! in the player's language: printing it is up to `text`.

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Words {
    Plain(String),
    /// By language tag.
    ByLanguage(BTreeMap<String, String>),
}

fn primary_subtag(tag: &str) -> &str {
    tag.split(['-', '_']).next().unwrap_or_default()
}

/// Whether an object with these keys is a text in several languages.
pub fn are_language_tags<'a>(mut keys: impl ExactSizeIterator<Item = &'a String>) -> bool {
    keys.len() > 0 && keys.all(|key| (2..=3).contains(&primary_subtag(key).len()))
}

impl Default for Words {
    fn default() -> Self {
        Self::Plain(String::new())
    }
}

impl Words {
    /// In each language that it has.
    pub fn texts(&self) -> Vec<&str> {
        match self {
            Self::Plain(text) => vec![text],
            Self::ByLanguage(texts) => texts.values().map(String::as_str).collect(),
        }
    }

    /// The same whatever the player's language: its English if it has any, or else its first.
    pub fn as_written(&self) -> &str {
        match self {
            Self::Plain(text) => text,
            Self::ByLanguage(texts) => {
                let mut written = texts.iter().filter(|(_, text)| !text.trim().is_empty());
                let is_english = |tag: &str| primary_subtag(tag).eq_ignore_ascii_case("en");
                let english = written.clone().find(|(tag, _)| is_english(tag));
                english.or(written.next()).map_or("", |(_, text)| text)
            }
        }
    }

    pub fn is_blank(&self) -> bool {
        self.texts().iter().all(|text| text.trim().is_empty())
    }

    /// For a name, which must not be taken for a phrase of a built-in level and translated.
    pub fn untranslated(self) -> Self {
        match self {
            Self::Plain(text) if !text.is_empty() => Self::ByLanguage([("en".into(), text)].into()),
            other => other,
        }
    }

    /// `name` stands in if it is blank.
    pub fn or_name(self, name: &str) -> Self {
        if self.is_blank() { name.into() } else { self }
    }
}

impl From<&str> for Words {
    fn from(text: &str) -> Self {
        Self::Plain(text.into())
    }
}

impl JsonSchema for Words {
    fn schema_name() -> Cow<'static, str> {
        "Words".into()
    }

    fn inline_schema() -> bool {
        true
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "type": ["string", "object"],
            "patternProperties": {"": {"type": "string"}},
        })
    }
}
