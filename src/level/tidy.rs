//! Writes JSON as a person would: a map's rows and a list's entries each on a line of their own.

use serde_json::Value;

const LONGEST_LINE: usize = 100;

pub fn tidy_json(value: &Value) -> String {
    laid_out(value, "", "\n") + "\n"
}

pub fn on_one_line(value: &Value) -> String {
    match value {
        Value::Array(items) => {
            let items: Vec<_> = items.iter().map(on_one_line).collect();
            format!("[{}]", items.join(", "))
        }
        Value::Object(members) if !members.is_empty() => {
            let members: Vec<_> = members
                .iter()
                .map(|(key, value)| member_text(key, &on_one_line(value)))
                .collect();
            format!("{{ {} }}", members.join(", "))
        }
        _ => value.to_string(),
    }
}

fn member_text(key: &str, value: &str) -> String {
    format!("{}: {value}", Value::from(key))
}

fn is_a_table(value: &Value) -> bool {
    match value {
        Value::Array(items) => {
            items.len() > 1
                && items
                    .iter()
                    .all(|item| item.is_string() || item.is_object())
        }
        Value::Object(members) => members.values().any(is_a_table),
        _ => false,
    }
}

/// For a value that starts on a line which is indented by `indent`.
pub fn laid_out(value: &Value, indent: &str, newline: &str) -> String {
    let line = on_one_line(value);
    if line.len() <= LONGEST_LINE && !is_a_table(value) {
        return line;
    }
    let inner = format!("{indent}  ");
    let block = |parts: Vec<String>| {
        let lines = parts.join(&format!(",{newline}{inner}"));
        format!("{newline}{inner}{lines}{newline}{indent}")
    };
    match value {
        Value::Array(items) => {
            let parts = items.iter().map(|item| laid_out(item, &inner, newline));
            format!("[{}]", block(parts.collect()))
        }
        Value::Object(members) => {
            let parts = members
                .iter()
                .map(|(key, value)| member_text(key, &laid_out(value, &inner, newline)));
            format!("{{{}}}", block(parts.collect()))
        }
        _ => line,
    }
}
