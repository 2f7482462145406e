//! Something to tell a player, not yet in any language: a key of `assets/text`, and its arguments.
//!
//! Rules and readers make messages, and never look at their words. Printing one is up to `text`.

use super::words::Words;
use serde::{Deserialize, Deserializer};
use std::borrow::Cow;

/// A message with its arguments: `msg!("coins-left", count = 3)`.
macro_rules! msg {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::engine::message::Message::new($key)$(.with(stringify!($name), $value))*
    };
}
pub(crate) use msg;

/// A message that takes no arguments, for a constant table: `key!("control-jump")`.
macro_rules! key {
    ($key:literal) => {
        $crate::engine::message::Key($key)
    };
}
pub(crate) use key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(pub &'static str);

/// A Fluent key with its arguments. A built-in JSON table gives only the key.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub key: Cow<'static, str>,
    pub attribute: Option<&'static str>,
    pub arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// Shown as it is: a name, a path, or anything else that a user wrote.
    Text(String),
    /// A number, which can select a plural form.
    Number(f64),
    /// A nested message, shown in the same language as the outer one.
    Message(Message),
    /// A designer's, in whichever of their languages suits the player.
    Words(Words),
    /// What a schema says of a key, in English. Each language has its own words for that.
    Description(String),
}

impl Message {
    /// Use `msg!`, so that the tests can find the key.
    pub fn new(key: &'static str) -> Self {
        Self {
            key: Cow::Borrowed(key),
            attribute: None,
            arguments: Vec::new(),
        }
    }

    /// Words that have no translation, such as a designer's title or the system's own error.
    pub fn verbatim(text: impl ToString) -> Self {
        msg!("verbatim", text = text.to_string())
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }

    /// Selects one of the message's Fluent attributes, with the same arguments. A missing attribute
    /// prints as nothing.
    pub fn attribute(&self, name: &'static str) -> Self {
        Self {
            attribute: Some(name),
            ..self.clone()
        }
    }
}

impl<'de> Deserialize<'de> for Message {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self {
            key: Cow::Owned(String::deserialize(deserializer)?),
            attribute: None,
            arguments: Vec::new(),
        })
    }
}

impl From<Key> for Message {
    fn from(Key(key): Key) -> Self {
        Self::new(key)
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl From<&Words> for Argument {
    fn from(words: &Words) -> Self {
        Self::Words(words.clone())
    }
}

impl From<&Words> for Message {
    fn from(words: &Words) -> Self {
        msg!("verbatim", text = words)
    }
}

impl From<Key> for Argument {
    fn from(key: Key) -> Self {
        Self::Message(key.into())
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&String> for Argument {
    fn from(text: &String) -> Self {
        Self::Text(text.clone())
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<f32> for Argument {
    /// Converts through decimal text, since a cast would print 0.1 as 0.10000000149011612.
    fn from(number: f32) -> Self {
        Self::Number(number.to_string().parse().expect("a float reads back"))
    }
}

impl From<f64> for Argument {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

/// Just under 2^53, past which an `f64` cannot hold every integer.
const MAX_EXACT_INTEGER: f64 = 9e15;

macro_rules! whole_number_arguments {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Argument {
            fn from(number: $integer) -> Self {
                // Fluent's numbers are floats, which would round a large seed.
                if (number as f64).abs() >= MAX_EXACT_INTEGER {
                    return Self::Text(number.to_string());
                }
                Self::Number(number as f64)
            }
        }
    )*};
}
whole_number_arguments!(u8, u16, u32, u64, usize, i32, i64);
