//! Holds the Fluent files against the keys that the code and the built-in tables use.

mod translations;

use crate::engine::embedded;
use crate::engine::message::{Message, msg};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

type Names = BTreeSet<String>;

#[derive(Debug, Default, PartialEq)]
struct Definition {
    variables: Names,
    attributes: Names,
    /// The other messages that it quotes.
    references: Names,
}

impl Definition {
    fn read_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.read_expression(expression);
            }
        }
    }

    fn read_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.read_inline(inline),
            Expression::Select { selector, variants } => {
                self.read_inline(selector);
                for variant in variants {
                    self.read_pattern(&variant.value);
                }
            }
        }
    }

    fn read_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.to_owned());
            }
            InlineExpression::MessageReference { id, .. } => {
                self.references.insert(id.name.to_owned());
            }
            InlineExpression::FunctionReference { arguments, .. } => {
                for argument in &arguments.positional {
                    self.read_inline(argument);
                }
            }
            InlineExpression::Placeable { expression } => self.read_expression(expression),
            _ => {}
        }
    }
}

fn definitions(tag: &str) -> BTreeMap<String, Definition> {
    let mut definitions = BTreeMap::new();
    let files = embedded::under(&format!("assets/text/{tag}/")).iter();
    for (path, bytes) in files.filter(|(path, _)| path.ends_with(".ftl")) {
        let resource = fluent_syntax::parser::parse(str::from_utf8(bytes).unwrap())
            .unwrap_or_else(|(_, errors)| panic!("{path}: {errors:?}"));
        for entry in resource.body {
            let Entry::Message(message) = entry else {
                continue;
            };
            let mut definition = Definition::default();
            if let Some(value) = &message.value {
                definition.read_pattern(value);
            }
            for attribute in &message.attributes {
                definition.attributes.insert(attribute.id.name.to_owned());
                definition.read_pattern(&attribute.value);
            }
            definitions.insert(message.id.name.to_owned(), definition);
        }
    }
    definitions
}

/// Every source file but the tests, without its comments.
fn sources(folder: &Path) -> Vec<String> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.file_stem().unwrap() == "tests" {
            continue;
        }
        if path.is_dir() {
            files.extend(sources(&path));
            continue;
        }
        let text = fs::read_to_string(path).unwrap();
        let lines = text.lines().filter(|line| !line.trim().starts_with("//"));
        files.push(lines.collect::<Vec<_>>().join("\n"));
    }
    files
}

struct Use {
    key: String,
    /// `None` if they are added later, as to a `key!` or a table's key.
    arguments: Option<Names>,
}

/// The `name` of each `, name = value` before the bracket that closes the macro.
fn argument_names(code: &str) -> Names {
    let mut names = Names::new();
    let mut depth = 0;
    let mut in_string = false;
    let mut letters = code.char_indices();
    while let Some((at, letter)) = letters.next() {
        match letter {
            '\\' => _ = letters.next(),
            '"' => in_string = !in_string,
            _ if in_string => {}
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                let name = code[at + 1..].split('=').next().unwrap().trim();
                if name.chars().all(|c| c.is_alphanumeric() || c == '_') {
                    names.insert(name.to_owned());
                }
            }
            _ => {}
        }
    }
    names
}

fn uses_in_code(code: &str, uses: &mut Vec<Use>) {
    for name in ["msg!(", "tr!(", "key!("] {
        for (at, _) in code.match_indices(name) {
            let is_another_macro = code[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_');
            let call = code[at + name.len()..].trim_start();
            if !is_another_macro && let Some(call) = call.strip_prefix('"') {
                let (key, rest) = call.split_once('"').unwrap();
                uses.push(Use {
                    key: key.to_owned(),
                    arguments: (name != "key!(").then(|| argument_names(rest)),
                });
            }
        }
    }
}

/// A built-in table gives a key as the value of `text`, or of a name that ends in `Text`.
fn uses_in_table(table: &Value, uses: &mut Vec<Use>) {
    match table {
        Value::Array(items) => {
            for item in items {
                uses_in_table(item, uses);
            }
        }
        Value::Object(fields) => {
            for (name, value) in fields {
                match value.as_str() {
                    Some(key) if name == "text" || name.ends_with("Text") => uses.push(Use {
                        key: key.to_owned(),
                        arguments: None,
                    }),
                    _ => uses_in_table(value, uses),
                }
            }
        }
        _ => {}
    }
}

fn uses() -> Vec<Use> {
    let mut uses = Vec::new();
    for code in sources(Path::new("src")) {
        uses_in_code(&code, &mut uses);
    }
    for (path, bytes) in embedded::under("levels/") {
        let folder = Path::new(path).parent().unwrap();
        if folder.ends_with("data") && path.ends_with(".json") {
            uses_in_table(&serde_json::from_slice(bytes).unwrap(), &mut uses);
        }
    }
    uses
}

#[test]
fn every_key_that_is_used_has_words_for_the_same_arguments() {
    let definitions = definitions("en");
    let mut faults = Vec::new();
    for Use { key, arguments } in uses() {
        let Some(definition) = definitions.get(&key) else {
            faults.push(format!("{key} is missing"));
            continue;
        };
        let mut wanted = definition.variables.clone();
        for reference in &definition.references {
            match definitions.get(reference) {
                Some(other) => wanted.extend(other.variables.iter().cloned()),
                None => faults.push(format!("{key} quotes {reference}, which is missing")),
            }
        }
        if let Some(given) = arguments
            && given != wanted
        {
            faults.push(format!("{key} takes {wanted:?}, and is given {given:?}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_key_and_attribute_is_used() {
    let definitions = definitions("en");
    let code = sources(Path::new("src")).concat();
    let mut used: Names = uses().into_iter().map(|found| found.key).collect();
    for definition in definitions.values() {
        used.extend(definition.references.iter().cloned());
    }
    let page_files = fs::read_dir("assets/web").unwrap();
    let page_files = page_files.chain(fs::read_dir("scripts").unwrap());
    let page: String = page_files
        .filter_map(|file| fs::read_to_string(file.unwrap().path()).ok())
        .collect();
    let mut unused = Vec::new();
    for (key, definition) in &definitions {
        if !used.contains(key) && !page.contains(&format!("\"{key}\"")) {
            unused.push(key.clone());
        }
        for attribute in &definition.attributes {
            if !code.contains(&format!(".attribute(\"{attribute}\")")) {
                unused.push(format!("{key}.{attribute}"));
            }
        }
    }
    assert!(unused.is_empty(), "nothing uses {unused:#?}");
}

#[test]
fn the_search_for_keys_sees_through_nested_calls_and_strings() {
    let code = r#"include_str!("no"); tr!("a", x = f(1, y == 2), z = msg!("b", w = ", v = )"),)"#;
    let mut uses = Vec::new();
    uses_in_code(code, &mut uses);
    let found: Vec<String> = uses
        .iter()
        .map(|found| format!("{} {:?}", found.key, found.arguments.as_ref().unwrap()))
        .collect();
    assert_eq!(found, [r#"b {"w"}"#, r#"a {"x", "z"}"#]);
}

#[test]
fn arguments_are_shown_as_they_were_written() {
    let users_text = "{ $count } \"城堡\"\n  -x";
    assert_eq!(Message::verbatim(users_text).to_string(), users_text);
    assert_eq!(msg!("verbatim", text = 0.1_f32).to_string(), "0.1");
    assert_eq!(
        msg!("verbatim", text = u64::MAX).to_string(),
        "18446744073709551615"
    );
}
