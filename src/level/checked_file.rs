//! Reads a file that is not a level, such as a campaign or a tune, as forgivingly as a level is read.

use super::conform::{complete, conform};
use super::diagnostics::Diagnostics;
use super::encoding::decode;
use super::node::{Json, Node};
use super::pack::newer_version;
use super::placeholder::blame_placeholder;
use super::problem::Problem;
use super::schema::{publish_plain, schema_of};
use crate::engine::embedded::stem;
use crate::engine::message::{Message, msg};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// The JSON Schema of such a file, for text editors.
pub fn file_schema<T: JsonSchema>() -> Value {
    publish_plain(schema_of::<T>())
}

/// Checks the file against the schema of `T`, and gives it to `compile`, which reports what a schema
/// cannot. Adds the problems in the order of the file, and returns `None` if one is an error.
pub fn read_checked<T: DeserializeOwned + JsonSchema, R>(
    name: &str,
    bytes: &[u8],
    all_problems: &mut Vec<Problem>,
    compile: impl FnOnce(T, &mut Diagnostics) -> Option<R>,
) -> Option<R> {
    let mut problems = Vec::new();
    let mut compiled = None;
    if let Some((node, json)) = conformed(name, bytes, &schema_of::<T>(), &mut problems) {
        match serde_json::from_value(json) {
            Ok(file) => compiled = compile(file, &mut Diagnostics::of_file(&node, &mut problems)),
            Err(error) => problems.push(Problem::error(&node.span, Message::verbatim(error))),
        }
    }
    for problem in &mut problems {
        blame_placeholder(problem);
    }
    problems.sort_by_key(|problem| problem.span.range.start);
    let has_errors = problems.iter().any(Problem::is_error);
    all_problems.append(&mut problems);
    compiled.filter(|_| !has_errors)
}

fn conformed(
    name: &str,
    bytes: &[u8],
    schema: &Value,
    problems: &mut Vec<Problem>,
) -> Option<(Node, Value)> {
    let mut node = match decode(name, bytes).and_then(|source| Node::parse(&source)) {
        Ok(node) => node,
        Err(mut problem) => {
            // The advice for an empty level would mislead.
            if problem.cause.key == "level-file-empty" {
                problem.cause = msg!("file-is-empty");
            }
            problems.push(problem);
            return None;
        }
    };
    if let Some(known) = schema["properties"]["version"]["maximum"].as_u64()
        && let Some((span, version)) = newer_version(&node, known as u32)
    {
        let cause = msg!("file-version-too-new", version = version, known = known);
        problems.push(Problem::error(span, cause));
        return None;
    }
    conform(&mut node, schema, stem(name), problems);
    if !complete(&mut node, schema, problems) {
        return None;
    }
    let json = without_removals(&node);
    Some((node, json))
}

/// These files have no preset for a table's `null` to remove an entry from.
fn without_removals(node: &Node) -> Value {
    match &node.json {
        Json::List(items) => items.iter().map(without_removals).collect(),
        Json::Object(members) => members
            .iter()
            .filter(|member| !member.node.is_null())
            .map(|member| (member.key.clone(), without_removals(&member.node)))
            .collect(),
        _ => node.to_value(),
    }
}
