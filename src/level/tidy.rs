//! Writes JSON as a person would: a map's rows and a list's entries each on a line of their own.

use serde_json::Value;

const LONGEST_LINE: usize = 100;

pub fn tidy_json(value: &Value) -> String {
    laid_out(value, "", "\n") + "\n"
}

pub fn on_one_line(value: &Value) -> String {
    match value {
        Value::Array(items) => format!(
            "[{}]",
            items.iter().map(on_one_line).collect::<Vec<_>>().join(", ")
        ),
        Value::Object(members) if !members.is_empty() => {
            let members: Vec<_> = members
                .iter()
                .map(|(key, value)| {
                    format!("{}: {}", Value::from(key.as_str()), on_one_line(value))
                })
                .collect();
            format!("{{ {} }}", members.join(", "))
        }
        _ => value.to_string(),
    }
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
    let (line, inner) = (on_one_line(value), format!("{indent}  "));
    let (brackets, parts): (_, Vec<String>) = match value {
        _ if line.len() <= LONGEST_LINE && !is_a_table(value) => return line,
        Value::Array(items) => (
            ['[', ']'],
            items
                .iter()
                .map(|item| laid_out(item, &inner, newline))
                .collect(),
        ),
        Value::Object(members) => {
            let member = |(key, value): (&String, &Value)| {
                format!(
                    "{}: {}",
                    Value::from(key.as_str()),
                    laid_out(value, &inner, newline)
                )
            };
            (['{', '}'], members.iter().map(member).collect())
        }
        _ => return line,
    };
    format!(
        "{}{newline}{inner}{}{newline}{indent}{}",
        brackets[0],
        parts.join(&format!(",{newline}{inner}")),
        brackets[1]
    )
}
