//! The form: a row for each plain key of the game's schema, so a new key needs no editor code.

use super::Draft;
use serde_json::{Value, json};

const CONDITIONS: [(&str, &str); 2] =
    [("winCondition", "Won when"), ("loseCondition", "Lost when")];
const NOT_FOR_EDITING: [&str; 3] = ["game", "version", "$schema"];

#[derive(Clone, PartialEq)]
pub enum Kind {
    Heading,
    Text,
    Number,
    /// Null among them stands for "left out".
    Choice(Vec<Value>),
    /// A button that writes this at its path, or with null removes what is there.
    Put(Value),
}

#[derive(Clone)]
pub struct Field {
    pub label: String,
    pub path: String,
    pub kind: Kind,
    pub help: String,
}

/// `runSpeed` as "Run speed".
fn title(key: &str) -> String {
    let spaced = key.chars().flat_map(|letter| {
        letter
            .is_uppercase()
            .then_some(' ')
            .into_iter()
            .chain(letter.to_lowercase())
    });
    spaced
        .enumerate()
        .map(|(index, letter)| {
            if index == 0 {
                letter.to_ascii_uppercase()
            } else {
                letter
            }
        })
        .collect()
}

fn keywords(schema: &Value) -> Vec<Value> {
    let inner = ["anyOf", "oneOf"]
        .into_iter()
        .filter_map(|key| schema[key].as_array())
        .flatten()
        .flat_map(keywords);
    schema["enum"]
        .as_array()
        .into_iter()
        .flatten()
        .chain(schema.get("const"))
        .filter(|word| !word.is_null())
        .cloned()
        .chain(inner)
        .collect()
}

fn marker(label: &str, path: &str, kind: Kind) -> Field {
    Field {
        label: label.into(),
        path: path.into(),
        kind,
        help: String::new(),
    }
}

/// The plain keys of one object. `choices` names a key whose values the level itself defines.
fn plain_fields(schema: &Value, prefix: &str, choices: Option<(&str, &[String])>) -> Vec<Field> {
    let field = |(key, property): (&String, &Value)| {
        let (types, is_optional) = (
            property["type"].to_string(),
            property.get("default").is_some(),
        );
        let choice = |values: Vec<Value>| {
            Kind::Choice(
                is_optional
                    .then_some(Value::Null)
                    .into_iter()
                    .chain(values)
                    .collect(),
            )
        };
        let kind = match (
            keywords(property),
            choices.filter(|choices| choices.0 == key),
        ) {
            (_, Some((_, names))) => {
                choice(names.iter().map(|name| name.as_str().into()).collect())
            }
            (words, _) if !words.is_empty() => choice(words),
            _ if types.contains("boolean") => choice(vec![true.into(), false.into()]),
            _ if types.contains("number") || types.contains("integer") => Kind::Number,
            _ if types.contains("string") => Kind::Text,
            _ => return None,
        };
        let range = property
            .get("maximum")
            .map(|most| format!(" From {} to {most}.", property["minimum"]))
            .unwrap_or_default();
        let help = format!(
            "{}{range}",
            property["description"].as_str().unwrap_or_default()
        );
        Some(Field {
            label: title(key),
            path: format!("{prefix}{key}"),
            kind,
            help,
        })
    };
    schema["properties"]
        .as_object()
        .into_iter()
        .flatten()
        .filter(|(key, _)| !NOT_FOR_EDITING.contains(&key.as_str()))
        .filter_map(field)
        .collect()
}

pub fn of_entry(
    draft: &Draft,
    list: &str,
    index: usize,
    choices: Option<(&str, &[String])>,
) -> Vec<Field> {
    let path = format!("{list}/{index}");
    let own = plain_fields(
        &draft.schema["properties"][list]["items"],
        &format!("{path}/"),
        choices,
    );
    [
        vec![marker(
            &format!("{} {}", title(list), index + 1),
            "",
            Kind::Heading,
        )],
        own,
        vec![marker("Remove", &path, Kind::Put(Value::Null))],
    ]
    .concat()
}

pub fn of_level(draft: &Draft) -> Vec<Field> {
    let mut fields = plain_fields(&draft.schema, "", None);
    fields.sort_by_key(|field| {
        field.kind != Kind::Text || !["name", "describe", "helpinfo"].contains(&&*field.path)
    });
    for (list, heading) in CONDITIONS {
        for index in 0..draft.count(list) {
            let mut rows = of_entry(draft, list, index, None);
            rows[0].label = heading.into();
            fields.extend(rows);
        }
        let fresh = json!({"event": "second", "value": 60});
        fields.push(marker(
            &format!("Add: {}", heading.to_lowercase()),
            &format!("{list}/{}", draft.count(list)),
            Kind::Put(fresh),
        ));
    }
    for (key, property) in draft.schema["properties"].as_object().into_iter().flatten() {
        let group = plain_fields(property, &format!("{key}/"), None);
        if !group.is_empty() && !draft.value(key).is_null() {
            fields.push(marker(&title(key), "", Kind::Heading));
            fields.extend(group);
        }
    }
    fields
}

impl Field {
    /// Its value as text, and whether the file itself says so.
    pub fn shown(&self, draft: &Draft) -> (String, bool) {
        let text = match draft.value(&self.path) {
            // The merged form always names `classic`.
            _ if self.path == "preset" && draft.document.get("preset").is_none() => "modern".into(),
            Value::Null => String::new(),
            Value::String(text) => text,
            Value::Bool(flag) => if flag { "on" } else { "off" }.into(),
            other => other.to_string(),
        };
        (text, draft.document.get(&self.path).is_some())
    }

    pub fn write(&self, draft: &mut Draft, value: Value) {
        if value.is_null() {
            draft.remove(&self.path)
        } else {
            draft.set(&self.path, value)
        }
    }

    /// Nothing removes the key. What is not a number is written as it is, for `check` to explain.
    pub fn write_text(&self, draft: &mut Draft, text: &str) {
        let number = text
            .trim()
            .parse()
            .ok()
            .filter(|_| self.kind == Kind::Number)
            .map(Value::Number);
        if text != self.shown(draft).0 {
            self.write(
                draft,
                if text.trim().is_empty() {
                    Value::Null
                } else {
                    number.unwrap_or(text.into())
                },
            );
        }
    }

    /// Goes on to the next choice that shows as something else.
    pub fn step(&self, draft: &mut Draft, choices: &[Value]) {
        let (own, shown) = (
            draft.document.get(&self.path).unwrap_or_default(),
            draft.value(&self.path),
        );
        let start = choices
            .iter()
            .position(|choice| *choice == own)
            .unwrap_or(0);
        let mut later = choices.iter().cycle().skip(start + 1).take(choices.len());
        let is_new = |choice: &&Value| !own.is_null() || self.path == "preset" || **choice != shown;
        later
            .find(is_new)
            .into_iter()
            .for_each(|choice| self.write(draft, choice.clone()));
    }
}
