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
    let (inside, last) = (
        container.span.range.start + 1..container.span.range.end - 1,
        children(container).pop(),
    );
    let tail = inside.start + text[inside.clone()].trim_end().len();
    let (newline, key) = (
        newline(text),
        key.map(|key| format!("{}: ", Value::from(key)))
            .unwrap_or_default(),
    );
    let comma = last
        .as_ref()
        .and_then(|last| comma_after(container, last.end));
    let addition = if text[tail..inside.end].contains(['\n', '\r']) {
        let outer = format!("{}  ", indent_at(text, inside.start));
        let indent = last
            .as_ref()
            .filter(|last| line_start(text, last.start) > inside.start)
            .map_or(&*outer, |last| indent_at(text, last.start));
        format!(
            "{newline}{indent}{key}{}{}",
            laid_out(value, indent, newline),
            if comma.is_some() { "," } else { "" }
        )
    } else {
        format!(
            "{}{key}{}",
            if last.is_some() { " " } else { "" },
            on_one_line(value)
        )
    };
    text.insert_str(tail, &addition);
    if let Some(last) = last.filter(|_| comma.is_none()) {
        text.insert(last.end, ',');
    }
}

/// On a line of its own, if `item` begins one.
pub fn insert_before(text: &mut String, item: &Node, value: &Value) {
    let (at, indent) = (
        item.span.range.start,
        indent_at(text, item.span.range.start),
    );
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
    let (mut range, own_comma) = (all[index].clone(), comma_after(container, all[index].end));
    let earlier_comma = index
        .checked_sub(1)
        .and_then(|before| comma_after(container, all[before].end));
    own_comma
        .into_iter()
        .for_each(|at| text.replace_range(at..=at, ""));
    let (before, after) = (
        text[..range.start].trim_end_matches([' ', '\t']),
        text[range.end..].trim_start_matches([' ', '\t']),
    );
    if before.ends_with(['\n', '\r']) && after.starts_with(['\n', '\r']) {
        range =
            before.len()..text.len() - after.len() + if after.starts_with("\r\n") { 2 } else { 1 };
    } else if own_comma.is_some() {
        range.end = text.len() - after.len();
    } else if !before.ends_with(['\n', '\r']) {
        range.start = before.len();
    }
    text.replace_range(range, "");
    earlier_comma
        .into_iter()
        .filter(|_| own_comma.is_none())
        .for_each(|at| text.replace_range(at..=at, ""));
}
