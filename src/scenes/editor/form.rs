//! The form: a row for each plain key of the game's schema, so a new key needs no editor code.

use super::draft::{CONDITION_LISTS, Draft};
use super::subjects::subject_choices;
use crate::engine::message::{Key, key};
use crate::engine::words::{Words, are_language_tags};
use crate::game::editor_palette::FormList;
use crate::level::words::same;
use crate::text::{PhraseBook, keyword, path_of_shown, phrase, tr};
use serde_json::{Map, Value, json};

/// For each list of conditions, its heading and the button that adds to it.
const CONDITION_LABELS: [(Key, Key); 2] = [
    (key!("editor-won-when"), key!("editor-add-won-when")),
    (key!("editor-lost-when"), key!("editor-add-lost-when")),
];
const FIRST_KEYS: [&str; 3] = ["name", "describe", "helpinfo"];
const NOT_FOR_EDITING: [&str; 3] = ["game", "version", "$schema"];

#[derive(Clone, PartialEq)]
pub struct Choice {
    /// Null stands for "left out".
    pub value: Value,
    pub label: String,
}

#[derive(Clone, PartialEq)]
pub enum FieldKind {
    Heading,
    Text,
    Number,
    /// A click changes it to the other of two values.
    Toggle([Value; 2]),
    Pick(Vec<Choice>),
    LevelOfPack(Vec<Choice>),
    /// A button that writes this at its path, or with null removes what is there.
    Put(Value),
    /// A button that goes back from an entry's form to the level's.
    Deselect,
}

#[derive(Clone)]
pub struct Field {
    pub label: String,
    pub path: String,
    pub kind: FieldKind,
    pub help: String,
    /// Its value as text.
    pub shown: String,
    /// Whether the file itself gives the value, and not its preset.
    pub is_written: bool,
}

/// `runSpeed` as "Run speed".
fn title(key: &str) -> String {
    if let Some(label) = phrase(PhraseBook::Keys, key) {
        return label;
    }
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

fn text_of(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Bool(true) => tr!("editor-on"),
        Value::Bool(false) => tr!("editor-off"),
        other => other.to_string(),
    }
}

/// Of one of a key's choices.
fn label_of(value: &Value) -> String {
    value.as_str().map_or_else(|| text_of(value), keyword)
}

/// Whether the checker takes what is written for this choice, as it takes `"True"` for `true`.
fn is_choice(written: &Value, choice: &Value) -> bool {
    let spelling = |value: &Value| value.as_str().map_or(value.to_string(), String::from);
    same(&spelling(written), &spelling(choice))
}

fn choices_of<T: Into<Value>>(values: impl IntoIterator<Item = T>) -> Vec<Choice> {
    let mut choices = Vec::new();
    for value in values {
        let value = value.into();
        let label = label_of(&value);
        choices.push(Choice { value, label });
    }
    choices
}

/// A heading or a button: a row with no value to show.
fn marker(label: &str, path: &str, kind: FieldKind) -> Field {
    Field {
        label: label.into(),
        path: path.into(),
        kind,
        help: String::new(),
        shown: String::new(),
        is_written: false,
    }
}

/// `None` for a list or an object.
fn kind_of(property: &Value) -> Option<FieldKind> {
    let types = property["type"].to_string();
    let words = keywords(property);
    let kind = if let [first, second] = &words[..] {
        FieldKind::Toggle([first.clone(), second.clone()])
    } else if !words.is_empty() {
        let mut choices = choices_of(words);
        let is_optional = property.get("default").is_some();
        if is_optional {
            choices.push(Choice {
                value: Value::Null,
                label: tr!("editor-default"),
            });
        }
        FieldKind::Pick(choices)
    } else if types.contains("boolean") {
        FieldKind::Toggle([true.into(), false.into()])
    } else if types.contains("number") || types.contains("integer") {
        FieldKind::Number
    } else if types.contains("string") {
        FieldKind::Text
    } else {
        return None;
    };
    Some(kind)
}

fn help_of(property: &Value) -> String {
    let english = property["description"].as_str().unwrap_or_default();
    let description = phrase(PhraseBook::Descriptions, english).unwrap_or(english.into());
    match property.get("maximum") {
        Some(maximum) => tr!(
            "editor-help-with-range",
            description = description,
            minimum = property["minimum"].to_string(),
            maximum = maximum.to_string()
        ),
        None => description,
    }
}

/// The plain keys of one object.
fn plain_fields(draft: &Draft, schema: &Value, prefix: &str) -> Vec<Field> {
    let Some(properties) = schema["properties"].as_object() else {
        return Vec::new();
    };
    let mut fields = Vec::new();
    for (key, property) in properties {
        if NOT_FOR_EDITING.contains(&key.as_str()) {
            continue;
        }
        let Some(kind) = kind_of(property) else {
            continue;
        };
        let path = format!("{prefix}{key}");
        let path = path_of_shown(&path, Some(&draft.value(&path)));
        let mut value = draft.value(&path);
        if value.is_null() && matches!(kind, FieldKind::Toggle(_)) {
            value = property["default"].clone();
        }
        let shown = match kind {
            FieldKind::Number => text_of(&value),
            // A starter's words are shown as its players see them.
            FieldKind::Text if !property["type"].to_string().contains("object") => label_of(&value),
            FieldKind::Text => Words::Plain(text_of(&value)).to_string(),
            _ => label_of(&value),
        };
        fields.push(Field {
            label: title(key),
            kind,
            help: help_of(property),
            shown,
            is_written: draft.document.get(&path).is_some(),
            path,
        });
    }
    fields
}

fn entry_heading(list: &str, index: usize) -> String {
    tr!(
        "editor-entry-heading",
        list = title(list),
        number = index + 1
    )
}

fn entry_fields(draft: &Draft, list: &str, index: usize, heading: &str) -> Vec<Field> {
    let path = format!("{list}/{index}");
    let schema = &draft.schema["properties"][list]["items"];
    let mut fields = vec![marker(heading, &path, FieldKind::Heading)];
    fields.extend(plain_fields(draft, schema, &format!("{path}/")));
    let remove = FieldKind::Put(Value::Null);
    fields.push(marker(&tr!("editor-remove"), &path, remove));
    fields
}

/// `names` are the values of one key, if the level itself defines them.
pub fn of_entry(
    draft: &Draft,
    list: &str,
    index: usize,
    names: Option<(&str, &[String])>,
) -> Vec<Field> {
    let heading = entry_heading(list, index);
    let mut fields = vec![marker(&tr!("editor-level"), "", FieldKind::Deselect)];
    fields.extend(entry_fields(draft, list, index, &heading));
    if let Some((key, names)) = names {
        let path = format!("{list}/{index}/{key}");
        if let Some(field) = fields.iter_mut().find(|field| field.path == path) {
            field.shown = keyword(&field.shown);
            field.kind = FieldKind::Pick(choices_of(names.iter().cloned()));
        }
    }
    fields
}

/// A condition's `name` is picked from what the level has, and has no row if there is nothing to pick.
fn offer_subjects(draft: &Draft, placed: &[&str], condition: &str, fields: &mut Vec<Field>) {
    let path = format!("{condition}/name");
    let Some(index) = fields.iter().position(|field| field.path == path) else {
        return;
    };
    fields[index].label = tr!("editor-which");
    if !draft.knows_subjects() {
        return;
    }
    let schema = &draft.schema["properties"][CONDITION_LISTS[0]]["items"];
    let written = draft.value(&format!("{condition}/event"));
    let events = keywords(&schema["properties"]["event"]);
    let event = events.iter().find(|event| is_choice(&written, event));
    let event = event.and_then(Value::as_str).unwrap_or_default();
    let choices = subject_choices(draft, placed, event);
    let name = draft.value(&path);
    if choices.len() == 1 && name.is_null() {
        fields.remove(index);
        return;
    }
    let field = &mut fields[index];
    if let Some(choice) = choices
        .iter()
        .find(|choice| is_choice(&name, &choice.value))
    {
        field.shown = choice.label.clone();
    }
    field.help = tr!("editor-which-help");
    field.kind = FieldKind::Pick(choices);
}

fn condition_fields(draft: &Draft, placed: &[&str]) -> Vec<Field> {
    let mut fields = Vec::new();
    for (list, (heading, add)) in CONDITION_LISTS.into_iter().zip(CONDITION_LABELS) {
        let count = draft.count(list);
        let limit = draft.schema["properties"][list]["maxItems"].as_u64();
        // One past the limit shows, to be removed.
        for index in 0..count.min(limit.unwrap_or(0) as usize + 1) {
            let mut rows = entry_fields(draft, list, index, &heading.to_string());
            offer_subjects(draft, placed, &format!("{list}/{index}"), &mut rows);
            fields.extend(rows);
        }
        let fresh = FieldKind::Put(json!({"event": "second", "value": 60}));
        fields.push(marker(&add.to_string(), &format!("{list}/{count}"), fresh));
    }
    fields
}

fn list_fields(draft: &Draft, list: &FormList) -> Vec<Field> {
    let count = draft.count(&list.key);
    let limit = draft.schema["properties"][&list.key]["maxItems"].as_u64();
    let mut fields = Vec::new();
    // One past the limit shows, to be removed.
    for index in 0..count.min(limit.unwrap_or(0) as usize + 1) {
        let heading = entry_heading(&list.key, index);
        fields.extend(entry_fields(draft, &list.key, index, &heading));
    }
    let path = format!("{}/{count}", list.key);
    let add = FieldKind::Put(list.fresh.clone());
    fields.push(marker(&list.text.to_string(), &path, add));
    fields
}

/// Which level of a pack is being edited, and which game a level is for if it does not say.
fn file_fields(draft: &Draft) -> Vec<Field> {
    let mut fields = Vec::new();
    if let Some(id) = &draft.document.id
        && !draft.pack.is_empty()
    {
        let kind = FieldKind::LevelOfPack(choices_of(draft.pack.iter().cloned()));
        fields.push(Field {
            shown: keyword(id),
            help: tr!("editor-pack-level-help"),
            ..marker(&tr!("editor-pack-level"), "", kind)
        });
    }
    if !draft.possible_games.is_empty() {
        let kind = FieldKind::Pick(choices_of(draft.possible_games.iter().copied()));
        fields.push(Field {
            shown: label_of(&draft.value("game")),
            help: tr!("editor-game-help"),
            ..marker(&tr!("editor-game"), "game", kind)
        });
    }
    fields
}

/// `placed` names the units that are on the board, or the enemies that are in the waves.
pub fn of_level(draft: &Draft, placed: &[&str], lists: &[FormList]) -> Vec<Field> {
    let mut fields = file_fields(draft);
    let Some(properties) = draft.schema["properties"].as_object() else {
        return fields;
    };
    let mut own = plain_fields(draft, &draft.schema, "");
    let is_first = |field: &Field| {
        FIRST_KEYS
            .iter()
            .any(|key| field.path.split('/').next() == Some(key))
    };
    own.sort_by_key(|field| !is_first(field));
    fields.extend(own);
    fields.extend(condition_fields(draft, placed));
    for (key, property) in properties {
        if let Some(list) = lists.iter().find(|list| list.key == *key) {
            fields.extend(list_fields(draft, list));
        }
        let group = plain_fields(draft, property, &format!("{key}/"));
        if !group.is_empty() && !draft.value(key).is_null() {
            fields.push(marker(&title(key), "", FieldKind::Heading));
            fields.extend(group);
        }
    }
    fields
}

impl Field {
    /// Whether these keys, however they are spelled, lead to it.
    pub fn is_at(&self, keys: &[String]) -> bool {
        !keys.is_empty() && same(&self.path, &keys.join("/"))
    }

    pub fn write(&self, draft: &mut Draft, value: Value) {
        if value.is_null() {
            // A text goes with its last language.
            let (text, tag) = self.path.rsplit_once('/').unwrap_or_default();
            let is_last = |texts: &Map<String, Value>| {
                texts.len() == 1 && texts.contains_key(tag) && are_language_tags(texts.keys())
            };
            let goes_whole =
                self.kind == FieldKind::Text && draft.value(text).as_object().is_some_and(is_last);
            draft.remove(if goes_whole { text } else { &self.path })
        } else {
            draft.set(&self.path, value)
        }
    }

    /// Nothing removes the key. What is not a number is written as it is, for `check` to explain.
    pub fn write_text(&self, draft: &mut Draft, text: &str) {
        if text == self.shown {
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

    /// Writes the value that is not showing.
    pub fn toggle(&self, draft: &mut Draft, [first, second]: &[Value; 2]) {
        let shows_first =
            self.shown == label_of(first) || is_choice(&draft.value(&self.path), first);
        let other = if shows_first { second } else { first };
        self.write(draft, other.clone());
    }

    pub fn pick(&self, draft: &mut Draft, value: Value) {
        if let FieldKind::LevelOfPack(_) = self.kind {
            draft.open_level(&text_of(&value));
            return;
        }
        // What one event is about means nothing to another.
        if let Some(condition) = self.path.strip_suffix("/event")
            && !is_choice(&draft.value(&self.path), &value)
        {
            draft.remove(&format!("{condition}/name"));
        }
        self.write(draft, value);
    }
}
