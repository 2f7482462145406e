//! Holds each other language against the English.

use super::{Names, definitions};
use crate::engine::embedded;
use crate::engine::words::Words;
use crate::games::catalogue;
use crate::text::{ENGLISH, PhraseBook, languages, set_language};
use serde_json::{Value, json};
use std::collections::BTreeMap;

fn other_languages() -> Vec<&'static str> {
    let tags = languages().iter().map(|language| language.tag);
    let others: Vec<_> = tags.filter(|&tag| tag != ENGLISH).collect();
    assert!(others.contains(&"zh-Hans") && others.contains(&"zh-Hant"));
    others
}

fn book(book: PhraseBook, tag: &str) -> BTreeMap<String, String> {
    serde_json::from_slice(embedded::get(&book.path(tag)).unwrap()).unwrap()
}

/// Calls `visit` with each value and the key that it is under.
fn walk(key: &str, value: &Value, visit: &mut impl FnMut(&str, &Value)) {
    visit(key, value);
    match value {
        Value::Array(items) => items.iter().for_each(|item| walk(key, item, visit)),
        Value::Object(fields) => fields.iter().for_each(|(key, item)| walk(key, item, visit)),
        _ => {}
    }
}

#[track_caller]
fn assert_all_translated(wanted: &Names, kind: PhraseBook) {
    let mut faults = Vec::new();
    for tag in other_languages() {
        let phrases = book(kind, tag);
        let is_translated =
            |english: &&String| phrases.get(*english).is_some_and(|words| !words.is_empty());
        let missing = wanted.iter().filter(|english| !is_translated(english));
        faults.extend(missing.map(|english| format!("{} lacks {english:?}", kind.path(tag))));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_language_has_every_key_with_the_same_arguments() {
    let english = definitions(ENGLISH);
    let mut faults = Vec::new();
    for tag in other_languages() {
        let mut own = definitions(tag);
        for (key, wanted) in &english {
            match own.remove(key) {
                None => faults.push(format!("{tag} lacks {key}")),
                Some(found) if found != *wanted => {
                    faults.push(format!("{tag}: {key} has {found:?}, not {wanted:?}"));
                }
                Some(_) => {}
            }
        }
        faults.extend(own.keys().map(|key| format!("{tag}: English has no {key}")));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_language_has_the_words_of_every_built_in_level() {
    let keys = definitions(ENGLISH);
    let mut wanted = Names::new();
    for (path, bytes) in embedded::under("levels/") {
        if !path.ends_with(".json") {
            continue;
        }
        let file: Value = serde_json::from_slice(bytes).unwrap();
        wanted.extend(file["name"].as_str().map(String::from));
        walk("", &file, &mut |key, value| {
            let is_shown = ["title", "describe", "helpinfo", "text"].contains(&key);
            let text = value
                .as_str()
                .filter(|text| is_shown && !keys.contains_key(*text));
            wanted.extend(text.map(String::from));
        });
    }
    assert_all_translated(&wanted, PhraseBook::Levels);
}

#[test]
fn no_language_keeps_words_that_no_level_has() {
    let files = [
        embedded::under("levels/"),
        embedded::under("assets/starter/"),
    ]
    .concat();
    let all: String = files
        .iter()
        .map(|(_, bytes)| String::from_utf8_lossy(bytes))
        .collect();
    for tag in other_languages() {
        let mut stale: Vec<String> = book(PhraseBook::Levels, tag).into_keys().collect();
        // An enemy with no title goes by its name.
        let spellings = |english: &str| [json!(english), json!(english.replace(' ', "-"))];
        stale.retain(|english| {
            !spellings(english)
                .iter()
                .any(|each| all.contains(&each.to_string()))
        });
        assert_eq!(stale, [""; 0], "{tag}");
    }
}

#[test]
fn every_language_has_the_editors_words_for_every_key_of_every_schema() {
    let mut schemas: Vec<Value> = catalogue()
        .games
        .iter()
        .map(|game| (game.schema)())
        .collect();
    schemas.push(crate::catalogue::campaign::schema());
    let mut keys = Names::new();
    let mut descriptions = Names::new();
    walk("", &schemas.into(), &mut |key, value| match (key, value) {
        ("properties", Value::Object(properties)) => {
            keys.extend(properties.keys().filter(|key| *key != "$schema").cloned());
            // The form has no row for a table.
            let rows = properties
                .values()
                .filter(|each| !each["additionalProperties"].is_object());
            let described = rows.filter_map(|each| each["description"].as_str());
            descriptions.extend(described.map(String::from));
        }
        ("enum" | "const", Value::String(word)) => _ = keys.insert(word.clone()),
        _ => {}
    });
    assert_all_translated(&keys, PhraseBook::Keys);
    assert_all_translated(&descriptions, PhraseBook::Descriptions);
}

#[test]
fn a_designers_words_are_shown_in_the_nearest_language_that_they_have() {
    let shown = |words: Value, tag| {
        set_language(tag);
        serde_json::from_value::<Words>(words).unwrap().to_string()
    };
    let all = json!({"en": "Moat", "zh-CN": "护城河", "zh_TW": "護城河"});
    assert_eq!(shown(all.clone(), "zh-Hans"), "护城河");
    assert_eq!(shown(all.clone(), "zh-Hant"), "護城河");
    assert_eq!(shown(all, "en"), "Moat");
    assert_eq!(
        shown(json!({"en": "Moat", "zh": "护城河"}), "zh-Hant"),
        "护城河"
    );
    assert_eq!(
        shown(json!({"de": "Graben", "en": "Moat"}), "zh-Hans"),
        "Moat"
    );
    assert_eq!(shown(json!({"en": " ", "fr": "Douve"}), "en"), "Douve");
    assert_eq!(shown(json!("Moat"), "zh-Hans"), "Moat");
}
