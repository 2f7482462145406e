//! A language for tests: English that is 40% longer, with an accent on every vowel. A word with a plain
//! vowel is then one that no language could have translated.

use super::language::Language;
use super::phrases::{PhraseBook, Phrases};
use super::{CURRENT, ENGLISH, IN_ENGLISH};
use crate::engine::embedded;
use crate::engine::message::Message;
use std::borrow::Cow;
use std::rc::Rc;

pub const PSEUDO: &str = "en-XA";
/// A phrase is changed only if this language has it too, as a real one's would be.
const REAL: &str = "zh-Hans";

pub fn lengthened(text: &str) -> Cow<'_, str> {
    let mut longer = String::new();
    // In fifths of a letter. Starting at a half rounds to the nearest.
    let mut owed = 2;
    for letter in text.chars() {
        let vowel = "aeiouyAEIOUY".find(letter);
        let accented = vowel.and_then(|index| "áéíóúýÁÉÍÓÚÝ".chars().nth(index));
        longer.push(accented.unwrap_or(letter));
        owed += 2;
        while owed >= 5 && letter.is_alphabetic() {
            longer.extend(accented.unwrap_or(letter).to_lowercase());
            owed -= 5;
        }
    }
    longer.into()
}

pub fn phrase(book: PhraseBook, english: &str) -> Option<String> {
    thread_local!(static PHRASES: Phrases = Phrases::default());
    let is_known = PHRASES.with(|phrases| phrases.get(REAL, book, english).is_some());
    is_known.then(|| lengthened(english).into())
}

pub fn set_pseudo_language() {
    let mut language = Language::built_in(ENGLISH, Some(IN_ENGLISH.with(Rc::clone)));
    language.tag = PSEUDO;
    language.bundle.set_transform(Some(lengthened));
    CURRENT.set(Rc::new(language));
}

/// What each message whose English is `english` is in the language in use.
pub fn ways_to_say(english: &str) -> Vec<String> {
    let files = embedded::under("assets/text/en/").iter();
    let lines = files.flat_map(|(_, bytes)| str::from_utf8(bytes).unwrap().lines());
    let keys = lines.filter_map(|line| line.strip_suffix(english)?.strip_suffix(" = "));
    let mut ways: Vec<String> = keys
        .filter(|key| !key.starts_with(' '))
        .map(|key| Message::new(key).to_string())
        .collect();
    ways.push(super::keyword(english));
    ways
}

/// Whether it has a word of three letters or more that has been through no language. What is in backticks
/// is a file's own.
pub fn has_english(text: &str) -> bool {
    let is_english =
        |word: &str| word.len() >= 3 && word.is_ascii() && word.contains(|c| "aeiouy".contains(c));
    let prose = text.split('`').step_by(2);
    prose
        .flat_map(|part| part.split(|c: char| !c.is_alphabetic()))
        .any(is_english)
}

#[test]
fn it_is_two_fifths_longer_and_has_no_english() {
    let english = "Choose a row and change it here";
    let longer = lengthened(english);
    assert_eq!(longer.chars().count(), english.len() * 7 / 5);
    assert!(has_english(english) && !has_english(&longer));
}
