//! Checks JSON against a game's schema, and tidies what people write into what serde expects.
//!
//! Serde alone stops at the first mistake and knows no positions. This walk reports every mistake
//! where it stands, marks the value as rejected, and goes on.

use super::map_rows::unreadable_map;
use super::node::{Json, Member, Node};
use super::problem::Problem;
use super::removal::is_table;
use super::words::{fold, quoted, same, suggest};
use crate::engine::message::{Argument, Key, Message, key, msg};
use crate::engine::words::are_language_tags;
use serde_json::{Map, Value};
use std::collections::BTreeSet;

const MAX_LANGUAGES: u64 = 40;

/// Respells keys and keywords, converts `"2"` to 2, and drops unknown keys, and each `null` that is not
/// the entry of a table. `name` is for messages.
pub fn conform(node: &mut Node, schema: &Value, name: &str, problems: &mut Vec<Problem>) {
    let schema = variant_for(node, without_null(schema));
    expand_shorthand(node, schema);
    let result = match type_of(schema) {
        "object" => conform_object(node, schema, problems),
        "array" => conform_list(node, schema, name, problems),
        "integer" | "number" => conform_number(node, schema),
        "boolean" => conform_boolean(node),
        _ if node.is_object() && schema["patternProperties"].is_object() => {
            conform_words(node, schema, name, problems)
        }
        _ => conform_text(node, schema, name),
    };
    let problem = match result {
        Ok(()) => return,
        Err(Mistake::Mismatch(cause)) => mismatch(node, schema, name, cause),
        Err(Mistake::Other(problem)) => problem,
    };
    problems.push(problem);
    node.json = Json::Rejected;
}

/// Of an enum that is a keyword or an object, such as a tone's `wave`, the object's schema if `node` is one.
fn variant_for<'a>(node: &Node, schema: &'a Value) -> &'a Value {
    let mut variants = items_of(&schema["oneOf"]).iter();
    let object = variants.find(|variant| node.is_object() && variant["type"] == "object");
    object.unwrap_or(schema)
}

/// Where a schema names a key as its `x-shorthand`, text stands for an object with only that key.
fn expand_shorthand(node: &mut Node, schema: &Value) {
    let Some(key) = schema["x-shorthand"].as_str() else {
        return;
    };
    let takes_languages = schema["properties"][key].get("patternProperties").is_some();
    let is_text = match &node.json {
        Json::Object(members) => {
            takes_languages && are_language_tags(members.iter().map(|member| &member.key))
        }
        _ => node.text().is_some(),
    };
    if is_text {
        node.json = Json::Object(vec![Member {
            key: key.into(),
            key_span: node.span.clone(),
            node: node.clone(),
        }]);
    }
}

/// Adds the arguments that every mismatch takes.
fn mismatch(node: &Node, schema: &Value, name: &str, cause: Message) -> Problem {
    let found = match &node.json {
        Json::List(_) => msg!("level-found-list"),
        Json::Object(_) => msg!("level-found-object"),
        _ => Message::verbatim(quoted(node.as_written())),
    };
    let mut cause = cause.with("name", quoted(name)).with("found", found);
    if let Some(meaning) = description(schema) {
        cause = msg!("level-mismatch-explained", cause = cause, meaning = meaning);
    }
    Problem::error(&node.span, cause)
}

/// Reports missing keys, once all layers are merged, and removes whatever was rejected.
/// Returns whether the node can still be deserialised.
pub fn complete(node: &mut Node, schema: &Value, problems: &mut Vec<Problem>) -> bool {
    let schema = variant_for(node, without_null(schema));
    match &mut node.json {
        Json::Rejected => false,
        Json::List(items) => {
            items.retain_mut(|item| complete(item, &schema["items"], problems));
            items.len() as u64 >= schema["minItems"].as_u64().unwrap_or(0)
        }
        Json::Object(members) => {
            let required = || {
                items_of(&schema["required"])
                    .iter()
                    .filter_map(Value::as_str)
            };
            for key in required() {
                if members.iter().any(|member| member.key == key) {
                    continue;
                }
                let cause = match description(&schema["properties"][key]) {
                    Some(meaning) => {
                        msg!("level-key-missing-explained", key = key, meaning = meaning)
                    }
                    None => msg!("level-key-missing", key = key),
                };
                problems.push(Problem::error(&node.span, cause));
            }
            members.retain_mut(|member| {
                complete(
                    &mut member.node,
                    member_schema(schema, &member.key),
                    problems,
                )
            });
            required().all(|key| members.iter().any(|member| member.key == key))
        }
        _ => true,
    }
}

/// Drops, with an error, each key that repeats an earlier one.
pub fn drop_repeats(
    members: &mut Vec<Member>,
    spelling: impl Fn(&str) -> String,
    problems: &mut Vec<Problem>,
) {
    let mut seen = BTreeSet::new();
    members.retain(|member| {
        let first = seen.insert(spelling(&member.key));
        if !first {
            let cause = msg!("level-key-repeated", key = quoted(&member.key));
            problems.push(Problem::error(&member.key_span, cause));
        }
        first
    });
}

enum Mistake {
    /// The value is not of the type or size that the schema asks for.
    Mismatch(Message),
    Other(Problem),
}

fn expected(cause: Key) -> Mistake {
    Mistake::Mismatch(cause.into())
}

fn conform_object(
    node: &mut Node,
    schema: &Value,
    problems: &mut Vec<Problem>,
) -> Result<(), Mistake> {
    let Json::Object(members) = &mut node.json else {
        return Err(expected(key!("level-expected-object")));
    };
    within_count(
        members.len(),
        &schema["maxProperties"],
        key!("level-too-many-entries"),
    )?;
    drop_repeats(members, |key| fold(key).collect(), problems);
    members.retain_mut(|member| conform_member(member, schema, problems));
    Ok(())
}

/// `schema` is of the object that holds the member. Returns whether to keep it.
fn conform_member(member: &mut Member, schema: &Value, problems: &mut Vec<Problem>) -> bool {
    // With no fixed keys it is a table, and the designer chooses the names.
    if let Some(known) = schema["properties"].as_object() {
        let Some(key) = known.keys().find(|key| same(key, &member.key)) else {
            problems.push(unknown_key(member, known));
            return false;
        };
        member.key.clone_from(key);
    }
    if member.key == "map"
        && let Some(problem) = unreadable_map(&member.node)
    {
        problems.push(problem);
        member.node.json = Json::Rejected;
        return true;
    }
    if !member.node.is_null() {
        let schema = member_schema(schema, &member.key);
        conform(&mut member.node, schema, &member.key, problems);
        return true;
    }
    if is_table(schema) {
        return true;
    }
    let cause = msg!("level-null-unused", key = quoted(&member.key));
    problems.push(Problem::warning(&member.node.span, cause));
    false
}

fn unknown_key(member: &Member, known: &Map<String, Value>) -> Problem {
    let holds_it = |group: &Value| {
        group["properties"]
            .as_object()
            .is_some_and(|inner| inner.keys().any(|key| same(key, &member.key)))
    };
    let key = quoted(&member.key);
    let cause = match known.iter().find(|(_, group)| holds_it(group)) {
        Some((group, _)) => msg!("level-key-misplaced", key = key, group = quoted(group)),
        None => {
            let suggestion = suggest(&member.key, known.keys().map(String::as_str));
            msg!("level-key-unknown", key = key, suggestion = suggestion)
        }
    };
    Problem::warning(&member.key_span, cause)
}

fn conform_list(
    node: &mut Node,
    schema: &Value,
    name: &str,
    problems: &mut Vec<Problem>,
) -> Result<(), Mistake> {
    let Json::List(items) = &mut node.json else {
        return Err(expected(key!("level-expected-list")));
    };
    within_count(
        items.len(),
        &schema["maxItems"],
        key!("level-too-many-items"),
    )?;
    let count = items.len() as u64;
    if let Some(least) = schema["minItems"].as_u64()
        && count < least
    {
        let cause = Message::from(key!("level-too-few-items"))
            .with("least", least)
            .with("count", count);
        return Err(Mistake::Mismatch(cause));
    }
    for (index, item) in items.iter_mut().enumerate() {
        conform(
            item,
            &schema["items"],
            &format!("{name}[{index}]"),
            problems,
        );
    }
    Ok(())
}

fn conform_number(node: &mut Node, schema: &Value) -> Result<(), Mistake> {
    let value = match &node.json {
        Json::Number(value) => *value,
        Json::Text(text) => text.trim().parse().unwrap_or(f64::NAN),
        _ => f64::NAN,
    };
    let whole = type_of(schema) == "integer";
    let min = schema["minimum"].as_f64().unwrap_or(f64::MIN);
    let max = schema["maximum"].as_f64().unwrap_or(f64::MAX);
    if !(min..=max).contains(&value) || whole && value.fract() != 0.0 {
        let cause = if whole {
            key!("level-expected-whole-number")
        } else {
            key!("level-expected-number")
        };
        let cause = Message::from(cause).with("min", min).with("max", max);
        return Err(Mistake::Mismatch(cause));
    }
    node.json = Json::Number(value);
    Ok(())
}

fn conform_boolean(node: &mut Node) -> Result<(), Mistake> {
    node.json = match &node.json {
        Json::Bool(flag) => Json::Bool(*flag),
        Json::Text(text) if same(text, "true") => Json::Bool(true),
        Json::Text(text) if same(text, "false") => Json::Bool(false),
        _ => return Err(expected(key!("level-expected-boolean"))),
    };
    Ok(())
}

fn conform_text(node: &mut Node, schema: &Value, name: &str) -> Result<(), Mistake> {
    let text = match &node.json {
        Json::Text(text) => text.as_str(),
        Json::Number(_) => node.as_written(),
        _ => return Err(expected(key!("level-expected-text"))),
    };
    let keywords = keywords(schema);
    let tidy = if keywords.is_empty() {
        within_count(
            text.chars().count(),
            &schema["maxLength"],
            key!("level-too-many-characters"),
        )?;
        text
    } else if let Some(&keyword) = keywords.iter().find(|keyword| same(keyword, text)) {
        keyword
    } else {
        let cause = msg!(
            "level-value-unknown",
            value = quoted(text),
            name = quoted(name),
            suggestion = suggest(text, keywords.iter().copied())
        );
        return Err(Mistake::Other(Problem::error(&node.span, cause)));
    };
    node.json = Json::Text(tidy.into());
    Ok(())
}

/// A text in several languages, each under its tag.
fn conform_words(
    node: &mut Node,
    schema: &Value,
    name: &str,
    problems: &mut Vec<Problem>,
) -> Result<(), Mistake> {
    let Json::Object(members) = &mut node.json else {
        return Ok(());
    };
    within_count(
        members.len(),
        &MAX_LANGUAGES.into(),
        key!("level-too-many-entries"),
    )?;
    drop_repeats(members, |tag| fold(tag).collect(), problems);
    let one_text = serde_json::json!({"maxLength": schema["maxLength"]});
    for member in members.iter_mut() {
        if !is_language_tag(&member.key) {
            let cause = msg!("level-words-bad-tag", tag = quoted(&member.key));
            problems.push(Problem::error(&member.key_span, cause));
        }
        conform(&mut member.node, &one_text, name, problems);
    }
    if members.is_empty() {
        return Err(Mistake::Other(Problem::error(
            &node.span,
            msg!("level-words-empty"),
        )));
    }
    Ok(())
}

/// Two or three letters, and then any subtags.
fn is_language_tag(tag: &str) -> bool {
    let mut subtags = tag.split(['-', '_']);
    let language = subtags.next().unwrap_or_default();
    let is_subtag = |subtag: &str| {
        (2..=8).contains(&subtag.len()) && subtag.chars().all(|c| c.is_ascii_alphanumeric())
    };
    (2..=3).contains(&language.len())
        && language.chars().all(|c| c.is_ascii_alphabetic())
        && subtags.all(is_subtag)
}

fn within_count(count: usize, limit: &Value, too_many: Key) -> Result<(), Mistake> {
    match limit.as_u64() {
        Some(limit) if count as u64 > limit => {
            let cause = Message::from(too_many)
                .with("limit", limit)
                .with("count", count);
            Err(Mistake::Mismatch(cause))
        }
        _ => Ok(()),
    }
}

fn member_schema<'a>(schema: &'a Value, key: &str) -> &'a Value {
    schema["properties"]
        .get(key)
        .unwrap_or(&schema["additionalProperties"])
}

/// An `Option` of an enum is "that enum, or null".
pub(super) fn without_null(schema: &Value) -> &Value {
    schema["anyOf"].get(0).unwrap_or(schema)
}

/// An `Option` of anything else has the types `[that, "null"]`.
fn type_of(schema: &Value) -> &str {
    schema["type"]
        .get(0)
        .unwrap_or(&schema["type"])
        .as_str()
        .unwrap_or("string")
}

fn keywords(schema: &Value) -> Vec<&str> {
    let listed = items_of(&schema["enum"]).iter().chain([&schema["const"]]);
    let described = items_of(&schema["oneOf"]).iter().flat_map(keywords);
    listed.filter_map(Value::as_str).chain(described).collect()
}

/// Empty if `list` is not a list.
pub(super) fn items_of(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn description(schema: &Value) -> Option<Argument> {
    let text = schema["description"].as_str()?;
    Some(Argument::Description(text.replace('\n', " ")))
}
