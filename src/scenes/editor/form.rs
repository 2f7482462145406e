//! The form: a row for each plain key of the game's schema, so a new key needs no editor code.

use super::Draft;
use crate::engine::message::{Key, key};
use crate::text::tr;
use serde_json::{Value, json};

/// Each list's key, its heading, and the button that adds to it.
const CONDITIONS: [(&str, Key, Key); 2] = [
    (
        "winCondition",
        key!("editor-won-when"),
        key!("editor-add-won-when"),
    ),
    (
        "loseCondition",
        key!("editor-lost-when"),
        key!("editor-add-lost-when"),
    ),
];
const FIRST_KEYS: [&str; 3] = ["name", "describe", "helpinfo"];
const NOT_FOR_EDITING: [&str; 3] = ["game", "version", "$schema"];

#[derive(Clone, PartialEq)]
pub enum FieldKind {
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
    pub kind: FieldKind,
    pub help: String,
}

/// `runSpeed` as "Run speed".
fn title(key: &str) -> String {
    let mut title = String::new();
    for letter in key.chars() {
        if letter.is_uppercase() {
            title.push(' ');
        }
        title.extend(letter.to_lowercase());
    }
    if let Some(first) = title.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    title
}

fn keywords(schema: &Value) -> Vec<Value> {
    let mut words = schema["enum"].as_array().cloned().unwrap_or_default();
    words.extend(schema.get("const").cloned());
    words.retain(|word| !word.is_null());
    for key in ["anyOf", "oneOf"] {
        if let Some(alternatives) = schema[key].as_array() {
            words.extend(alternatives.iter().flat_map(keywords));
        }
    }
    words
}

/// A heading or a button: a row with no value to show.
fn marker(label: &str, path: &str, kind: FieldKind) -> Field {
    Field {
        label: label.into(),
        path: path.into(),
        kind,
        help: String::new(),
    }
}

/// `None` for a list or an object. `names` are the key's values, if the level itself defines them.
fn kind_of(property: &Value, names: Option<&[String]>) -> Option<FieldKind> {
    let types = property["type"].to_string();
    let words = keywords(property);
    let mut choices = if let Some(names) = names {
        names.iter().map(|name| name.as_str().into()).collect()
    } else if !words.is_empty() {
        words
    } else if types.contains("boolean") {
        vec![true.into(), false.into()]
    } else if types.contains("number") || types.contains("integer") {
        return Some(FieldKind::Number);
    } else if types.contains("string") {
        return Some(FieldKind::Text);
    } else {
        return None;
    };
    let is_optional = property.get("default").is_some();
    if is_optional {
        choices.insert(0, Value::Null);
    }
    Some(FieldKind::Choice(choices))
}

fn help_of(property: &Value) -> String {
    let description = property["description"].as_str().unwrap_or_default();
    match property.get("maximum") {
        Some(maximum) => tr!(
            "editor-help-with-range",
            description = description,
            minimum = property["minimum"].to_string(),
            maximum = maximum.to_string()
        ),
        None => description.into(),
    }
}

/// The plain keys of one object. `choices` names a key whose values the level itself defines.
fn plain_fields(schema: &Value, prefix: &str, choices: Option<(&str, &[String])>) -> Vec<Field> {
    let Some(properties) = schema["properties"].as_object() else {
        return Vec::new();
    };
    let mut fields = Vec::new();
    for (key, property) in properties {
        if NOT_FOR_EDITING.contains(&key.as_str()) {
            continue;
        }
        let names = match choices {
            Some((choice_key, names)) if choice_key == key => Some(names),
            _ => None,
        };
        if let Some(kind) = kind_of(property, names) {
            fields.push(Field {
                label: title(key),
                path: format!("{prefix}{key}"),
                kind,
                help: help_of(property),
            });
        }
    }
    fields
}

pub fn of_entry(
    draft: &Draft,
    list: &str,
    index: usize,
    choices: Option<(&str, &[String])>,
) -> Vec<Field> {
    let path = format!("{list}/{index}");
    let schema = &draft.schema["properties"][list]["items"];
    let heading = tr!(
        "editor-entry-heading",
        list = title(list),
        number = index + 1
    );
    let mut fields = vec![marker(&heading, "", FieldKind::Heading)];
    fields.extend(plain_fields(schema, &format!("{path}/"), choices));
    fields.push(marker(
        &tr!("editor-remove"),
        &path,
        FieldKind::Put(Value::Null),
    ));
    fields
}

pub fn of_level(draft: &Draft) -> Vec<Field> {
    let mut fields = plain_fields(&draft.schema, "", None);
    fields.sort_by_key(|field| {
        let comes_first =
            field.kind == FieldKind::Text && FIRST_KEYS.contains(&field.path.as_str());
        !comes_first
    });
    for (list, heading, add) in CONDITIONS {
        for index in 0..draft.count(list) {
            let mut rows = of_entry(draft, list, index, None);
            rows[0].label = heading.to_string();
            fields.extend(rows);
        }
        let fresh = json!({"event": "second", "value": 60});
        fields.push(marker(
            &add.to_string(),
            &format!("{list}/{}", draft.count(list)),
            FieldKind::Put(fresh),
        ));
    }
    for (key, property) in draft.schema["properties"].as_object().into_iter().flatten() {
        let group = plain_fields(property, &format!("{key}/"), None);
        if !group.is_empty() && !draft.value(key).is_null() {
            fields.push(marker(&title(key), "", FieldKind::Heading));
            fields.extend(group);
        }
    }
    fields
}

impl Field {
    /// Whether the file itself gives the value, and not its preset.
    pub fn is_written(&self, draft: &Draft) -> bool {
        draft.document.get(&self.path).is_some()
    }

    /// Its value as text.
    pub fn text(&self, draft: &Draft) -> String {
        // The merged form always names `classic`.
        if self.path == "preset" && !self.is_written(draft) {
            return "modern".into();
        }
        match draft.value(&self.path) {
            Value::Null => String::new(),
            Value::String(text) => text,
            Value::Bool(true) => tr!("editor-on"),
            Value::Bool(false) => tr!("editor-off"),
            other => other.to_string(),
        }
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
        if text == self.text(draft) {
            return;
        }
        let value = if text.trim().is_empty() {
            Value::Null
        } else if self.kind == FieldKind::Number
            && let Ok(number) = text.trim().parse()
        {
            Value::Number(number)
        } else {
            text.into()
        };
        self.write(draft, value);
    }

    /// Goes on to the next choice that shows as something else.
    pub fn step(&self, draft: &mut Draft, choices: &[Value]) {
        let own = draft.document.get(&self.path).unwrap_or_default();
        let shown = draft.value(&self.path);
        let start = choices
            .iter()
            .position(|choice| *choice == own)
            .unwrap_or(0);
        let mut later = choices.iter().cycle().skip(start + 1).take(choices.len());
        let is_new = |choice: &&Value| !own.is_null() || self.path == "preset" || **choice != shown;
        if let Some(choice) = later.find(is_new) {
            self.write(draft, choice.clone());
        }
    }
}
