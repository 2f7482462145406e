//! Why a file is not JSON, in the terms of the person who typed it.

use super::problem::Problem;
use super::source::{Source, Span};
use super::words::quoted;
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
    Problem::error(&span(start..end), parser_cause(error.kind()))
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
        '！'..='～' => (
            key!("json-full-width-character"),
            char::from_u32(c as u32 - 0xfee0)?,
        ),
        _ => return None,
    };
    let cause = Message::from(cause)
        .with("found", quoted(&c.to_string()))
        .with("plain", plain.to_string());
    Some(cause)
}
