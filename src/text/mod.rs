//! Messages in the player's language, from the Fluent files in `assets/text/<language>/`.

mod language;
#[cfg(test)]
mod tests;

use crate::engine::message::{Key, Message};
use language::Language;
use std::fmt;
use std::sync::LazyLock;

static ENGLISH: LazyLock<Language> = LazyLock::new(|| Language::built_in("en"));

/// A message's words, ready to draw: `tr!("coins-left", count = 3)`.
macro_rules! tr {
    ($($message:tt)*) => {
        $crate::engine::message::msg!($($message)*).to_string()
    };
}
pub(crate) use tr;

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&ENGLISH.format(self))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Message::from(*self).fmt(f)
    }
}

impl std::error::Error for Message {}
