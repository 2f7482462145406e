//! What comes along when a level is copied from a chat or a web page.

use crate::engine::message::{Message, msg};
use jsonc_parser::{CollectOptions, ParseOptions, ast};
use std::ops::Range;

/// Why the parser stopped at `error_at`, if that is outside the level itself, and what to point at.
pub(super) fn text_round_the_level(text: &str, error_at: usize) -> Option<(Range<usize>, Message)> {
    // A chat's words may start as JSON does, as `[12:01] Here it is` does.
    let starts_as_a_level = text.trim_start().starts_with(['{', '/']);
    if !starts_as_a_level && let Some(at) = find_fence(text) {
        return Some(fence_at(text, at));
    }
    let (before, rest) = text.split_at(error_at);
    // Inside the level, what came before has a bracket open, and so does not parse.
    let parsed =
        jsonc_parser::parse_to_ast(before, &CollectOptions::default(), &ParseOptions::default())
            .ok()?;
    // The parser may point at the start of what is never closed, or at the colon of a level with no first brace.
    let is_in_the_level = match parsed.value {
        None => rest.starts_with(['{', '[', '"', '｛']) || rest.starts_with("/*"),
        Some(_) => rest.starts_with(':'),
    };
    if is_in_the_level {
        return None;
    }
    if let Some(at) = find_fence(rest) {
        return Some(fence_at(text, error_at + at));
    }
    if let Some(ast::Value::Object(_)) = parsed.value {
        // More JSON means that a bracket closed the level too soon.
        let is_prose = !rest.starts_with(['{', '}', '[', ']', ',', '"', '，']);
        return is_prose.then(|| (to_line_end(text, error_at), msg!("json-text-after")));
    }
    let brace = rest.find('{')?;
    let starts_a_level = rest[..brace].ends_with('\n') || rest[brace..].contains("\"game\"");
    if !starts_a_level {
        return None;
    }
    let line_start = before.rfind('\n').map_or(0, |at| at + 1);
    Some((to_line_end(text, line_start), msg!("json-text-before")))
}

fn fence_at(text: &str, at: usize) -> (Range<usize>, Message) {
    (to_line_end(text, at), msg!("json-markdown-fence"))
}

fn find_fence(text: &str) -> Option<usize> {
    // Tildes are also cells of a map, but a row starts with a quotation mark.
    let tildes = || {
        if text.starts_with("~~~") {
            return Some(0);
        }
        text.find("\n~~~").map(|at| at + 1)
    };
    text.find("```").or_else(tildes)
}

fn to_line_end(text: &str, start: usize) -> Range<usize> {
    let length = text[start..].find('\n').unwrap_or(text.len() - start);
    start..start + length
}
