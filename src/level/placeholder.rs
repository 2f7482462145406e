//! Text that an example or a template leaves for the reader to fill in, such as `<game>` or `TODO`.

use super::problem::Problem;
use super::words::quoted;
use crate::engine::message::{Message, key, msg};

const BRACKETS: [(&str, &str); 3] = [("<", ">"), ("{{", "}}"), ("${", "}")];
const ELLIPSES: [&str; 2] = ["...", "…"];
const MARKERS: [&str; 6] = [
    "TODO",
    "TBD",
    "FIXME",
    "CHANGEME",
    "REPLACE_ME",
    "PLACEHOLDER",
];
/// Between brackets, these address the reader. `<Boss>` may be a real title, and `<ooo>` a real row.
const PROMPTS: [&str; 9] = [
    "your",
    "here",
    "insert",
    "name",
    "title",
    "description",
    "hint",
    "map",
    "rows",
];

/// For text that is known to be wrong where it stands.
pub fn may_be_placeholder(text: &str) -> bool {
    let text = text.trim();
    is_placeholder(text) || ELLIPSES.contains(&text) || bracketed_words(text).is_some()
}

/// For text that could be anything, such as a title.
pub fn is_placeholder(text: &str) -> bool {
    let text = text.trim();
    if let Some(words) = bracketed_words(text) {
        let words = words.to_lowercase();
        let mut words = words.split(|c: char| !c.is_alphabetic());
        return words.any(|word| PROMPTS.contains(&word));
    }
    let is_one_upper_case_word = text.chars().all(|c| c.is_ascii_uppercase() || c == '_');
    let is_a_prompt = text.starts_with("YOUR_") || text.ends_with("_HERE");
    MARKERS.contains(&text) || (is_one_upper_case_word && is_a_prompt)
}

fn bracketed_words(text: &str) -> Option<&str> {
    let inner = BRACKETS
        .iter()
        .find_map(|(open, close)| text.strip_prefix(open)?.strip_suffix(close))?;
    let is_words = inner.chars().any(char::is_alphabetic)
        && inner
            .chars()
            .all(|c| c.is_alphanumeric() || " _-".contains(c));
    is_words.then_some(inner)
}

/// The placeholder that `text` starts with, where JSON wants a key or a value.
pub(super) fn leading_placeholder(text: &str) -> Option<&str> {
    const MAX_LENGTH: usize = 60;
    let is_in_a_word = |c: char| c.is_alphanumeric() || c == '_';
    for (at, c) in text.char_indices().take(MAX_LENGTH) {
        let (start, rest) = text.split_at(at + c.len_utf8());
        let is_mid_word = is_in_a_word(c) && rest.starts_with(is_in_a_word);
        if !is_mid_word && may_be_placeholder(start) {
            return Some(start);
        }
    }
    None
}

/// If `problem` is about a string that is a placeholder, says so first.
pub(super) fn blame_placeholder(problem: &mut Problem) {
    let written = &problem.span.source.text[problem.span.range.clone()];
    let text = written
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    let is_said_already = problem.cause.key == key!("level-placeholder").0;
    if text.is_some_and(may_be_placeholder) && !is_said_already {
        problem.cause = msg!(
            "level-placeholder-causes",
            cause = problem.cause.clone(),
            help = problem.cause.attribute("help")
        );
    }
}

pub fn unfilled(text: &str) -> Message {
    msg!("level-placeholder", text = quoted(text))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn real_titles_and_rows_are_not_placeholders() {
        for text in [
            "<Boss>",
            "<ooo>",
            "<3",
            "<<>>",
            "...",
            "Todo",
            "GAME",
            "YOUR TURN",
            "<b>name</b>",
            "",
        ] {
            assert!(!is_placeholder(text), "{text}");
        }
        for text in [
            "<your name>",
            "<Level Title>",
            "{{ title }}",
            "${NAME}",
            "TODO",
            "YOUR_NAME",
            "HINT_HERE",
        ] {
            assert!(is_placeholder(text), "{text}");
        }
    }

    #[test]
    fn a_leading_placeholder_is_a_whole_word() {
        assert_eq!(leading_placeholder("<gap in px>, 1"), Some("<gap in px>"));
        assert_eq!(leading_placeholder("YOUR_GAP}"), Some("YOUR_GAP"));
        assert_eq!(leading_placeholder("Narrow escape"), None);
    }
}
