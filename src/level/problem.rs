//! Something wrong with a file: where it is, why, and what to do about it.

use super::source::Span;
use super::words::printable;
use crate::engine::message::{Message, msg};
use serde::Serialize;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug)]
pub struct Problem {
    pub span: Span,
    pub severity: Severity,
    /// The cause. Its `help` attribute, if it has one, says what to do.
    pub cause: Message,
}

impl Problem {
    pub fn error(span: &Span, cause: impl Into<Message>) -> Self {
        Self {
            span: span.clone(),
            severity: Severity::Error,
            cause: cause.into(),
        }
    }

    pub fn warning(span: &Span, cause: impl Into<Message>) -> Self {
        Self {
            severity: Severity::Warning,
            ..Self::error(span, cause)
        }
    }

    /// An error about a file that could not be read at all.
    pub fn in_file(name: &str, cause: impl Into<Message>) -> Self {
        Self::error(&Span::file(name), cause)
    }

    pub fn warning_in_file(name: &str, cause: impl Into<Message>) -> Self {
        Self::warning(&Span::file(name), cause)
    }

    pub fn help(&self) -> Option<String> {
        let help = self.cause.attribute("help").to_string();
        (!help.is_empty()).then_some(help)
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    pub fn file(&self) -> &str {
        &self.span.source.name
    }

    /// Line and column, counting characters from 1.
    pub fn position(&self) -> (usize, usize) {
        let before = &self.span.source.text[..self.span.range.start];
        let line_start = before.rfind('\n').map_or(0, |at| at + 1);
        let line = before.matches('\n').count() + 1;
        let column = before[line_start..].chars().count() + 1;
        (line, column)
    }

    /// The cause and the suggestion on one line.
    pub fn message(&self) -> String {
        match self.help() {
            Some(help) => msg!(
                "common-cause-and-help",
                cause = self.cause.clone(),
                help = help
            )
            .to_string(),
            None => self.cause.to_string(),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (line, column) = self.position();
        write!(
            f,
            "{}:{line}:{column}: {}",
            printable(self.file()),
            self.message()
        )
    }
}
