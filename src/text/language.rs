//! One language's files, and the words that they give a message.

use super::locale::suitability;
use super::phrases::{PhraseBook, Phrases};
use crate::engine::embedded;
use crate::engine::message::{Argument, Message};
use crate::engine::words::Words;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use unic_langid::LanguageIdentifier;

/// The Pentathlon writes the English of this file's messages into its levels, and so into their replays.
const WRITTEN_INTO_LEVELS: &str = "assets/text/en/twists.ftl";

pub struct Language {
    pub tag: &'static str,
    pub(super) bundle: FluentBundle<FluentResource>,
    phrases: Phrases,
    twists: OnceCell<BTreeMap<String, String>>,
    /// For what it lacks. `None` in English itself.
    english: Option<Rc<Language>>,
}

impl Language {
    /// Tests read every file, so one that does not parse is a bug.
    pub fn built_in(tag: &'static str, english: Option<Rc<Self>>) -> Self {
        let id: LanguageIdentifier = tag.parse().expect("the folder is named for a language");
        let mut bundle = FluentBundle::new(vec![id]);
        // The marks that isolate an argument would end up in terminals and in JSON.
        bundle.set_use_isolating(false);
        bundle
            .add_function("CAPITALIZE", capitalize)
            .expect("it is added once");
        let files = embedded::under(&format!("assets/text/{tag}/")).iter();
        for (path, bytes) in files.filter(|(path, _)| path.ends_with(".ftl")) {
            let source = String::from_utf8_lossy(bytes).into_owned();
            let resource = FluentResource::try_new(source)
                .unwrap_or_else(|(_, errors)| panic!("{path}: {errors:?}"));
            if let Err(errors) = bundle.add_resource(resource) {
                panic!("{path}: {errors:?}");
            }
        }
        Self {
            tag,
            bundle,
            phrases: Phrases::default(),
            twists: OnceCell::new(),
            english,
        }
    }

    pub fn format(&self, message: &Message) -> String {
        let mut sources = std::iter::once(self).chain(self.english.as_deref());
        let found = sources
            .find_map(|source| Some((&source.bundle, source.bundle.get_message(&message.key)?)));
        let Some((bundle, entry)) = found else {
            debug_assert!(false, "assets/text has no `{}`", message.key);
            return message.key.to_string();
        };
        let pattern = match message.attribute {
            Some(name) => entry.get_attribute(name).map(|found| found.value()),
            None => entry.value(),
        };
        let Some(pattern) = pattern else {
            return String::new();
        };

        let mut arguments = FluentArgs::new();
        for (name, argument) in &message.arguments {
            match argument {
                Argument::Text(text) => arguments.set(*name, text.as_str()),
                Argument::Number(number) => arguments.set(*name, *number),
                Argument::Message(inner) => arguments.set(*name, self.format(inner)),
                Argument::Words(words) => arguments.set(*name, self.words(words)),
                Argument::Description(english) => {
                    let phrase = self.phrase(PhraseBook::Descriptions, english);
                    arguments.set(*name, phrase.unwrap_or(english.clone()));
                }
            }
        }
        let mut errors = Vec::new();
        let words = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "`{}`: {errors:?}", message.key);
        words.into_owned()
    }

    pub fn phrase(&self, book: PhraseBook, english: &str) -> Option<String> {
        #[cfg(test)]
        if self.tag == super::pseudo::PSEUDO {
            return super::pseudo::phrase(book, english);
        }
        self.phrases.get(self.tag, book, english).map(String::from)
    }

    /// A plain text is shown as it is, unless it is one of the built-in levels' own.
    pub fn words(&self, words: &Words) -> String {
        match words {
            Words::Plain(text) => self
                .phrase(PhraseBook::Levels, text)
                .or_else(|| self.twists().get(text).cloned())
                .unwrap_or_else(|| text.clone()),
            Words::ByLanguage(texts) => {
                // The last of equals wins, so the first is put last.
                let written = texts
                    .iter()
                    .rev()
                    .filter(|(_, text)| !text.trim().is_empty());
                let best = written.max_by_key(|(locale, _)| suitability(locale, self.tag));
                best.map(|(_, text)| text.clone()).unwrap_or_default()
            }
        }
    }

    /// From the English of each message that is written into levels, to its words in this language.
    fn twists(&self) -> &BTreeMap<String, String> {
        self.twists.get_or_init(|| {
            let mut twists = BTreeMap::new();
            let Some(english) = &self.english else {
                return twists;
            };
            let source = embedded::get(WRITTEN_INTO_LEVELS).unwrap_or_default();
            let lines = str::from_utf8(source).unwrap_or_default().lines();
            let keys = lines.filter_map(|line| Some(line.split_once(" =")?.0));
            for key in keys.filter(|key| english.bundle.has_message(key)) {
                let title = Message::new(key);
                for message in [title.attribute("describe"), title] {
                    twists.insert(english.format(&message), self.format(&message));
                }
            }
            twists
        })
    }
}

/// For a name from a level file that starts a line, in the languages that want it so.
fn capitalize<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(text)] = arguments else {
        return FluentValue::Error;
    };
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect::<String>().into()
}
