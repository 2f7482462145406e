//! Why a file is not JSON, in the terms of the person who typed it.

use super::pasted::text_round_the_level;
use super::placeholder::{leading_placeholder, unfilled};
use super::problem::Problem;
use super::source::{Source, Span};
use super::words::{code_point, half_width, is_invisible, quoted};
use crate::engine::message::{Message, key, msg};
use jsonc_parser::errors::{ParseError, ParseErrorKind};
use std::sync::Arc;

pub(super) fn syntax_problem(source: &Arc<Source>, error: &ParseError) -> Problem {
    let text = &source.text;
    let start = text.floor_char_boundary(error.range().start);
    let span = |range| Span {
        source: source.clone(),
        range,
    };
    if let Some((range, cause)) = text_round_the_level(text, start) {
        return Problem::error(&span(range), cause);
    }
    if let Some((at, placeholder)) = placeholder_at(text, start) {
        return Problem::error(&span(at..at + placeholder.len()), unfilled(placeholder));
    }
    // An input method or a word processor types these in place of ASCII. The parser stops at one, or
    // at the word that holds it.
    let near = text[start..]
        .char_indices()
        .take_while(|&(_, c)| c != '\n' && c != '"')
        .take(40);
    for (offset, c) in near {
        if let Some(cause) = look_alike(c) {
            let at = start + offset;
            return Problem::error(&span(at..at + c.len_utf8()), cause);
        }
    }
    let end = text.ceil_char_boundary(start + 1);
    let cause = match text[start..].chars().next() {
        Some(c) if is_invisible(c) && !c.is_ascii() => msg!("json-invisible", code = code_point(c)),
        _ => parser_cause(error.kind()),
    };
    Problem::error(&span(start..end), cause)
}

/// The parser takes the first brace of `{{gap}}` for an object, and stops at the second.
fn placeholder_at(text: &str, start: usize) -> Option<(usize, &str)> {
    let from = |at: usize| Some((at, leading_placeholder(&text[at..])?));
    if text[..start].ends_with('{') && text[start..].starts_with('{') {
        return from(start - 1);
    }
    from(start)
}

fn parser_cause(kind: &ParseErrorKind) -> Message {
    // The parser has words for its rarer errors in English only.
    let reason = kind.to_string().to_lowercase();
    match kind {
        ParseErrorKind::ExpectedComma => msg!("json-expected-comma"),
        ParseErrorKind::UnterminatedObject => msg!("json-unterminated-object"),
        ParseErrorKind::UnterminatedArray => msg!("json-unterminated-array"),
        ParseErrorKind::UnexpectedWord => msg!("json-unexpected-word"),
        ParseErrorKind::String(_) => msg!("json-bad-string", reason = reason),
        ParseErrorKind::NestingDepthExceeded => msg!("json-too-deep", reason = reason),
        _ => msg!("json-invalid", reason = reason),
    }
}

/// The error for a character that looks like JSON's punctuation.
fn look_alike(c: char) -> Option<Message> {
    let (cause, plain) = match c {
        '，' => (key!("json-full-width-comma"), ','),
        '、' => (key!("json-list-comma"), ','),
        '：' => (key!("json-full-width-colon"), ':'),
        '“' | '”' | '„' | '‘' | '’' | '＂' => (key!("json-typographic-quote"), '"'),
        '−' | '–' => (key!("json-typographic-dash"), '-'),
        '【' => (key!("json-full-width-bracket"), '['),
        '】' => (key!("json-full-width-bracket"), ']'),
        _ => (key!("json-full-width-character"), half_width(c)?),
    };
    let cause = Message::from(cause)
        .with("found", quoted(&c.to_string()))
        .with("plain", plain.to_string());
    Some(cause)
}
