//! Changes JSON text in place, touching nothing but the value concerned and a comma beside it.

use super::node::{Json, Node};
use super::tidy::{laid_out, on_one_line};
use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};
use serde_json::Value;
use std::ops::Range;

/// Where each member or item of a container is, with its key.
fn children(container: &Node) -> Vec<Range<usize>> {
    match &container.json {
        Json::List(items) => items.iter().map(|item| item.span.range.clone()).collect(),
        _ => container
            .members()
            .iter()
            .map(|member| member.key_span.range.start..member.node.span.range.end)
            .collect(),
    }
}

fn line_start(text: &str, at: usize) -> usize {
    text[..at].rfind(['\n', '\r']).map_or(0, |end| end + 1)
}

fn indent_at(text: &str, at: usize) -> &str {
    let line = &text[line_start(text, at)..at];
    &line[..line.len() - line.trim_start().len()]
}

fn newline(text: &str) -> &'static str {
    ["\r\n", "\n", "\r"]
        .into_iter()
        .find(|end| text.contains(end))
        .unwrap_or("\n")
}

/// The comma that follows a value of `container`, past any comments.
fn comma_after(container: &Node, end: usize) -> Option<usize> {
    let mut scanner = Scanner::new(
        &container.span.source.text[end..],
        &ScannerOptions::default(),
    );
    loop {
        match scanner.scan().ok()?? {
            Token::Comma => return Some(end + scanner.token_start()),
            Token::CommentLine(_) | Token::CommentBlock(_) => {}
            _ => return None,
        }
    }
}

pub fn replace(text: &mut String, node: &Node, value: &Value) {
    let written = laid_out(value, indent_at(text, node.span.range.start), newline(text));
    text.replace_range(node.span.range.clone(), &written);
}

/// Adds a last member, or with no key a last item, in the style of the one before it.
pub fn append(text: &mut String, container: &Node, key: Option<&str>, value: &Value) {
    let inside = container.span.range.start + 1..container.span.range.end - 1;
    let last = children(container).pop();
    let tail = inside.start + text[inside.clone()].trim_end().len();
    let key = match key {
        Some(key) => format!("{}: ", Value::from(key)),
        None => String::new(),
    };
    let has_trailing_comma = last
        .as_ref()
        .is_some_and(|last| comma_after(container, last.end).is_some());
    let closes_on_a_later_line = text[tail..inside.end].contains(['\n', '\r']);
    let addition = if closes_on_a_later_line {
        let newline = newline(text);
        let indent = match &last {
            Some(last) if line_start(text, last.start) > inside.start => {
                indent_at(text, last.start).to_owned()
            }
            _ => format!("{}  ", indent_at(text, inside.start)),
        };
        let value = laid_out(value, &indent, newline);
        let comma = if has_trailing_comma { "," } else { "" };
        format!("{newline}{indent}{key}{value}{comma}")
    } else {
        let space = if last.is_some() { " " } else { "" };
        format!("{space}{key}{}", on_one_line(value))
    };
    text.insert_str(tail, &addition);
    if let Some(last) = last
        && !has_trailing_comma
    {
        text.insert(last.end, ',');
    }
}

/// On a line of its own, if `item` begins one.
pub fn insert_before(text: &mut String, item: &Node, value: &Value) {
    let at = item.span.range.start;
    let indent = indent_at(text, at);
    let gap = if line_start(text, at) + indent.len() == at {
        format!("{}{indent}", newline(text))
    } else {
        " ".into()
    };
    text.insert_str(at, &format!("{},{gap}", on_one_line(value)));
}

/// Comments beside it stay. Its line goes if nothing else is on it.
pub fn remove(text: &mut String, container: &Node, child: &Node) {
    let all = children(container);
    let Some(index) = all
        .iter()
        .position(|range| range.end == child.span.range.end)
    else {
        return;
    };
    let mut range = all[index].clone();
    let own_comma = comma_after(container, range.end);
    let earlier_comma = index
        .checked_sub(1)
        .and_then(|before| comma_after(container, all[before].end));

    // The text is cut from back to front, so that the earlier positions stay true.
    if let Some(at) = own_comma {
        text.remove(at);
    }
    let before = text[..range.start].trim_end_matches([' ', '\t']);
    let after = text[range.end..].trim_start_matches([' ', '\t']);
    let after_start = text.len() - after.len();
    let starts_line = before.ends_with(['\n', '\r']);
    let ends_line = after.starts_with(['\n', '\r']);
    if starts_line && ends_line {
        let newline_length = if after.starts_with("\r\n") { 2 } else { 1 };
        range = before.len()..after_start + newline_length;
    } else if own_comma.is_some() {
        range.end = after_start;
    } else if !starts_line {
        range.start = before.len();
    }
    text.replace_range(range, "");
    if own_comma.is_none()
        && let Some(at) = earlier_comma
    {
        text.remove(at);
    }
}

/// Removes the innermost member or item that is written at `offset`.
pub fn remove_at(text: &mut String, root: &Node, offset: usize) {
    let mut container = root;
    let Some((_, mut child)) = root.child_at(offset) else {
        return;
    };
    while let Some((_, inner)) = child.child_at(offset) {
        container = child;
        child = inner;
    }
    remove(text, container, child);
}
