//! Results go to standard output, and problems to standard error.

pub use super::failure::Failure;
use crate::level::words::printable;
use crate::level::{Problem, Severity};
use crate::text::{self, tr};
use annotate_snippets::renderer::DecorStyle;
use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};
use std::fmt::Display;
use std::io::{self, Write};

/// After this many from one file, the rest are only counted.
const MAX_PROBLEMS_SHOWN: usize = 100;

pub type Done = Result<(), Failure>;

pub fn say(line: impl Display) -> Done {
    Ok(writeln!(io::stdout(), "{line}")?)
}

pub fn note(line: impl Display) {
    // With standard error gone there is nowhere left to complain.
    let _ = writeln!(anstream::stderr(), "{line}");
}

/// Call it first in a command that prints JSON, which does not depend on the language.
pub fn use_english_if(is_json: bool) {
    if is_json {
        text::set_language(text::ENGLISH);
    }
}

pub fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

/// Each with its source line and its suggestion.
pub fn show_problems(problems: &[Problem]) {
    let renderer = Renderer::styled().decor_style(DecorStyle::Ascii);
    for from_one_file in problems.chunk_by(|a, b| a.file() == b.file()) {
        for problem in from_one_file.iter().take(MAX_PROBLEMS_SHOWN) {
            note(render(problem, &renderer) + "\n");
        }
        let rest = from_one_file.len().saturating_sub(MAX_PROBLEMS_SHOWN);
        if rest > 0 {
            note(format!("… and {} more\n", counted(rest, "problem")));
        }
    }
}

fn render(problem: &Problem, renderer: &Renderer) -> String {
    let file = printable(problem.file());
    let (line, column) = problem.position();
    let level = if problem.severity == Severity::Error {
        Level::ERROR.with_name(tr!("check-error"))
    } else {
        Level::WARNING.with_name(tr!("check-warning"))
    };
    let title = level.primary_title(problem.cause.to_string());
    let source = &problem.span.source.text;
    let text = printable(source.lines().nth(line - 1).unwrap_or_default());
    let group = if text.is_empty() {
        title.element(Origin::path(&file).line(line).char_column(column))
    } else {
        // A value that runs over several lines is marked to the end of its first.
        let length = source[problem.span.range.clone()].chars().count();
        let start = byte_offset(&text, column - 1);
        let end = byte_offset(&text, column - 1 + length);
        let mark = AnnotationKind::Primary.span(start..end);
        title.element(
            Snippet::source(&text)
                .path(&file)
                .line_start(line)
                .annotation(mark),
        )
    };
    let help = problem
        .help()
        .map(|help| Level::HELP.with_name(tr!("check-help")).message(help));
    renderer.render(&[group.elements(help)])
}

/// Where `text` is after this many characters, or its end.
fn byte_offset(text: &str, chars: usize) -> usize {
    text.char_indices()
        .nth(chars)
        .map_or(text.len(), |(offset, _)| offset)
}
