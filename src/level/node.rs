//! JSON that remembers where each key and value was written.

use super::problem::Problem;
use super::source::{Source, Span};
use super::syntax::syntax_problem;
use super::words::same;
use crate::engine::message::msg;
use jsonc_parser::common::Ranged;
use jsonc_parser::{CollectOptions, ParseOptions, ast};
use serde_json::Value;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct Node {
    pub span: Span,
    pub json: Json,
}

#[derive(Clone, Debug)]
pub enum Json {
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    List(Vec<Node>),
    Object(Vec<Member>),
    /// A value whose problem has been reported. Checking goes on as if it were not there.
    Rejected,
}

#[derive(Clone, Debug)]
pub struct Member {
    pub key: String,
    pub key_span: Span,
    pub node: Node,
}

impl Node {
    pub fn parse(source: &Arc<Source>) -> Result<Self, Problem> {
        // A missing comma between two rows of a map is more likely a lost line than a style.
        let options = ParseOptions {
            allow_missing_commas: false,
            ..ParseOptions::default()
        };
        let parsed = jsonc_parser::parse_to_ast(&source.text, &CollectOptions::default(), &options)
            .map_err(|error| syntax_problem(source, &error))?;
        let Some(value) = parsed.value else {
            let start = Span {
                source: source.clone(),
                range: 0..0,
            };
            return Err(Problem::error(&start, msg!("level-file-empty")));
        };
        Ok(Self::from_ast(value, source))
    }

    fn from_ast(value: ast::Value, source: &Arc<Source>) -> Self {
        let span_of = |item: &dyn Ranged| Span {
            source: source.clone(),
            range: item.start()..item.end(),
        };
        let span = span_of(&value);
        let member = |property: ast::ObjectProp| Member {
            key_span: span_of(&property.name),
            key: property.name.into_string(),
            node: Self::from_ast(property.value, source),
        };
        let json = match value {
            ast::Value::NullKeyword(_) => Json::Null,
            ast::Value::BooleanLit(flag) => Json::Bool(flag.value),
            ast::Value::NumberLit(number) => Json::Number(number.value.parse().unwrap_or(f64::NAN)),
            ast::Value::StringLit(text) => Json::Text(text.value.into_owned()),
            ast::Value::Array(list) => Json::List(
                list.elements
                    .into_iter()
                    .map(|item| Self::from_ast(item, source))
                    .collect(),
            ),
            ast::Value::Object(object) => {
                Json::Object(object.properties.into_iter().map(member).collect())
            }
        };
        Self { span, json }
    }

    /// The text of the file at this node.
    pub fn as_written(&self) -> &str {
        &self.span.source.text[self.span.range.clone()]
    }

    pub fn members(&self) -> &[Member] {
        if let Json::Object(members) = &self.json {
            members
        } else {
            &[]
        }
    }

    pub fn is_object(&self) -> bool {
        matches!(self.json, Json::Object(_))
    }

    pub fn is_null(&self) -> bool {
        matches!(self.json, Json::Null)
    }

    pub fn text(&self) -> Option<&str> {
        if let Json::Text(text) = &self.json {
            Some(text)
        } else {
            None
        }
    }

    /// The value of a key, however it is spelled, or the item at an index.
    pub fn get(&self, key: &str) -> Option<&Self> {
        match &self.json {
            Json::List(items) => items.get(key.parse::<usize>().ok()?),
            _ => self
                .members()
                .iter()
                .find(|member| same(&member.key, key))
                .map(|member| &member.node),
        }
    }

    pub fn get_mut(&mut self, key: &str) -> Option<&mut Self> {
        let Json::Object(members) = &mut self.json else {
            return None;
        };
        members
            .iter_mut()
            .find(|member| same(&member.key, key))
            .map(|member| &mut member.node)
    }

    pub fn at(&self, path: &[&str]) -> Option<&Self> {
        path.iter().try_fold(self, |node, key| node.get(key))
    }

    pub fn remove_at(&mut self, path: &[&str]) {
        let Some((last, parents)) = path.split_last() else {
            return;
        };
        if let Some(parent) = parents.iter().try_fold(self, |node, key| node.get_mut(key)) {
            parent.take(last);
        }
    }

    pub fn take(&mut self, key: &str) -> Option<Self> {
        let Json::Object(members) = &mut self.json else {
            return None;
        };
        let index = members.iter().position(|member| same(&member.key, key))?;
        Some(members.remove(index).node)
    }

    /// Lays `upper` over this node: objects merge key by key, and anything else is replaced.
    pub fn overlay(&mut self, upper: Self) {
        match (&mut self.json, upper.json) {
            (_, Json::Rejected) => return,
            (Json::Object(members), Json::Object(upper_members)) => {
                let lower_count = members.len();
                for member in upper_members {
                    let mut lower_members = members[..lower_count].iter_mut();
                    match lower_members.find(|lower| same(&lower.key, &member.key)) {
                        Some(lower) => lower.node.overlay(member.node),
                        None => members.push(member),
                    }
                }
            }
            (lower, json) => *lower = json,
        }
        self.span = upper.span;
    }

    pub fn to_value(&self) -> Value {
        match &self.json {
            Json::Null | Json::Rejected => Value::Null,
            Json::Bool(flag) => Value::from(*flag),
            Json::Number(number) if number.fract() == 0.0 => Value::from(*number as i64),
            Json::Number(number) => Value::from(*number),
            Json::Text(text) => Value::from(text.as_str()),
            Json::List(items) => items.iter().map(Self::to_value).collect(),
            Json::Object(members) => members
                .iter()
                .map(|member| (member.key.clone(), member.node.to_value()))
                .collect(),
        }
    }
}
