//! A language's words for English that is not in Fluent, since it lives in level files and their schemas.

use crate::engine::embedded;
use std::cell::OnceCell;
use std::collections::BTreeMap;

#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum PhraseBook {
    /// The built-in levels' names, hints and titles.
    Levels,
    /// The formats' keys and keywords, as the editor labels them.
    Keys,
    /// What the schemas say of each key.
    Descriptions,
}

/// Each book is read when it is first wanted.
#[derive(Default)]
pub struct Phrases([OnceCell<BTreeMap<String, String>>; 3]);

impl PhraseBook {
    pub fn path(self, tag: &str) -> String {
        let name: &str = self.into();
        match self {
            Self::Levels => format!("assets/text/{tag}/{name}.json"),
            Self::Keys | Self::Descriptions => format!("assets/text/{tag}/editor/{name}.json"),
        }
    }
}

impl Phrases {
    pub fn get(&self, tag: &str, book: PhraseBook, english: &str) -> Option<&str> {
        let phrases = self.0[book as usize].get_or_init(|| {
            // English has only a few keys' labels, and the page may not have fetched another's yet.
            let path = book.path(tag);
            let is_there = embedded::get(&path).is_some_and(|bytes| !bytes.is_empty());
            is_there
                .then(|| embedded::json(&path))
                .flatten()
                .unwrap_or_default()
        });
        phrases.get(english).map(String::as_str)
    }
}
