//! Messages and designers' words in the player's language, from the folders of `assets/text/`.

mod language;
mod locale;
mod phrases;
#[cfg(test)]
pub mod pseudo;
#[cfg(test)]
mod tests;

pub use locale::{ENGLISH, first_known, language_for, languages};
pub use phrases::PhraseBook;

use crate::engine::message::{Key, Message, msg};
use crate::engine::words::Words;
use language::Language;
use serde_json::{Map, Value};
use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;

thread_local! {
    static IN_ENGLISH: Rc<Language> = Rc::new(Language::built_in(ENGLISH, None));
    static CURRENT: RefCell<Rc<Language>> = RefCell::new(IN_ENGLISH.with(Rc::clone));
}

/// A message's words, ready to draw: `tr!("coins-left", count = 3)`.
macro_rules! tr {
    ($($message:tt)*) => {
        $crate::engine::message::msg!($($message)*).to_string()
    };
}
pub(crate) use tr;

fn current() -> Rc<Language> {
    CURRENT.with_borrow(Rc::clone)
}

/// The tag of the one in use.
pub fn language() -> &'static str {
    current().tag
}

/// For this thread. It reads the language's files again, so it also takes up any that the page has just fetched.
pub fn set_language(tag: &'static str) {
    let english = IN_ENGLISH.with(Rc::clone);
    CURRENT.set(match tag {
        ENGLISH => english,
        _ => Rc::new(Language::built_in(tag, Some(english))),
    });
}

/// The tag that `--lang` or `?lang=` means.
pub fn language_called(locale: &str) -> Result<&'static str, Message> {
    language_for(locale)
        .map(|language| language.tag)
        .ok_or_else(|| {
            let tags: Vec<String> = languages()
                .iter()
                .map(|each| format!("`{}`", each.tag))
                .collect();
            let suggestion = msg!("suggest-all", choices = tags.join(", "));
            let shown: String = locale
                .chars()
                .filter(|c| !c.is_control())
                .take(40)
                .collect();
            msg!(
                "language-unknown",
                tag = format!("`{shown}`"),
                suggestion = suggestion
            )
        })
}

/// For what is stored or given to a script, which must not depend on the player's language.
pub fn in_english(message: &Message) -> String {
    IN_ENGLISH.with(|english| english.format(message))
}

/// `None` if the language has nothing for it.
pub fn phrase(book: PhraseBook, english: &str) -> Option<String> {
    current().phrase(book, english)
}

/// Where the text that the player is shown is, in a file whose `value` at `path` may be in several languages.
/// An edit made there keeps the others.
pub fn path_of_shown(path: &str, value: Option<&Value>) -> String {
    let locales = value
        .and_then(Value::as_object)
        .into_iter()
        .flat_map(Map::keys);
    let tag = language();
    // The last of equals wins, so the first is put last.
    match locales
        .rev()
        .max_by_key(|locale| locale::suitability(locale, tag))
    {
        Some(locale) => format!("{path}/{locale}"),
        None => path.into(),
    }
}

/// A key or a keyword of a format, as the editor labels it.
pub fn keyword(word: &str) -> String {
    phrase(PhraseBook::Keys, word).unwrap_or_else(|| word.into())
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&current().format(self))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Message::from(*self).fmt(f)
    }
}

impl fmt::Display for Words {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&current().words(self))
    }
}

impl std::error::Error for Message {}
