//! Comparing words as people type them, and suggesting the one they meant.

use crate::engine::message::{Message, msg};
use std::cmp::Ordering;

/// Lower case without separators, so that `winCondition`, `win_condition` and `WIN-CONDITION` agree.
pub fn fold(word: &str) -> impl Iterator<Item = char> + '_ {
    word.chars()
        .filter(|&c| !(c == '_' || c == '-' || c.is_whitespace()))
        .flat_map(char::to_lowercase)
}

pub fn same(a: &str, b: &str) -> bool {
    fold(a).eq(fold(b))
}

/// The known word that `word` is probably a slip for.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = fold(word).take(64).collect();
    let distance =
        |other: &str| strsim::osa_distance(&word, &fold(other).take(64).collect::<String>());
    let (slips, best) = known
        .into_iter()
        .map(|other| (distance(other), other))
        .min_by_key(|&(slips, _)| slips)?;
    let allowed_slips = word.chars().count().max(best.len()).div_ceil(3);
    (slips <= allowed_slips).then_some(best)
}

/// "did you mean …?" if one of `known` is close, or else the choices.
pub fn suggest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Message {
    const MAX_LISTED: usize = 24;
    let known: Vec<&str> = known.into_iter().collect();
    if let Some(best) = nearest(word, known.iter().copied()) {
        return msg!("suggest-nearest", word = quoted(best));
    }
    let narrowed: String = word.chars().map(|c| half_width(c).unwrap_or(c)).collect();
    if let Some(best) = nearest(&narrowed, known.iter().copied()) {
        return msg!("suggest-half-width", word = quoted(best));
    }
    let listed: Vec<String> = known
        .iter()
        .take(MAX_LISTED)
        .map(|choice| quoted(choice))
        .collect();
    match known.len() {
        0 => msg!("suggest-nothing"),
        1..=MAX_LISTED => msg!("suggest-all", choices = listed.join(", ")),
        _ => msg!("suggest-some", choices = listed.join(", ")),
    }
}

/// The ASCII character, if this is the full-width one that an input method types in its place.
pub fn half_width(c: char) -> Option<char> {
    match c {
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0),
        _ => None,
    }
}

/// A user's word in backticks, cut short if it is long.
pub fn quoted(word: &str) -> String {
    let shown: String = word.chars().take(40).collect();
    let ellipsis = if shown.len() < word.len() { "…" } else { "" };
    format!("`{}{ellipsis}`", printable(&shown))
}

/// Without the control characters that could move a terminal's cursor or reverse a line.
pub fn printable(text: &str) -> String {
    let replace = |c: char| match c {
        '\t' | '\n' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(replace).collect()
}

/// Whether it shows as nothing, or as a plain space that it is not.
pub fn is_invisible(c: char) -> bool {
    let has_no_width = matches!(
        c,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}'
    );
    has_no_width || (c.is_whitespace() && c != ' ')
}

/// Such as `U+200B`.
pub fn code_point(c: char) -> String {
    format!("U+{:04X}", u32::from(c))
}

/// The order of built-in levels, and of a folder's files: `classic` first, then 2 before 10.
pub fn level_order(a: &str, b: &str) -> Ordering {
    let key = |id: &str| (id != "classic", with_padded_numbers(id));
    key(a).cmp(&key(b))
}

/// In lower case, and with zeros before each number, so that numbers sort by their value.
fn with_padded_numbers(id: &str) -> String {
    let chars: Vec<char> = id.to_lowercase().chars().collect();
    let mut padded = String::new();
    for chunk in chars.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        let text: String = chunk.iter().collect();
        if chunk[0].is_ascii_digit() {
            padded += &format!("{text:0>20}");
        } else {
            padded += &text;
        }
    }
    padded
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn classic_is_listed_first_and_two_before_ten() {
        let mut ids = ["10", "cave-10", "2", "classic", "cave-2", "Bonus"];
        ids.sort_by(|a, b| level_order(a, b));
        assert_eq!(ids, ["classic", "2", "10", "Bonus", "cave-2", "cave-10"]);
    }

    #[test]
    fn a_slip_gets_a_suggestion_and_a_wild_guess_gets_the_list() {
        assert_eq!(
            suggest("gravty", ["gap", "gravity"]).to_string(),
            "did you mean `gravity`?"
        );
        assert_eq!(
            suggest("weather", ["gap", "gravity"]).to_string(),
            "the choices are `gap`, `gravity`"
        );
    }

    #[test]
    fn full_width_letters_are_named() {
        assert_eq!(
            suggest("ｇａｐ", ["gap", "gravity"]).to_string(),
            "it has full-width letters; did you mean `gap`?"
        );
    }

    #[test]
    fn terminal_escapes_are_not_printed() {
        assert_eq!(quoted("a\u{1b}[2J"), "`a\u{fffd}[2J`");
    }
}
