//! The body of a file's report: what it lacks, its problems level by level, and what an import did.

use crate::catalogue::Contents;
use crate::catalogue::own_levels::file_name;
use crate::engine::color::Color;
use crate::engine::math::{Rect, vec2};
use crate::engine::message::{Message, msg};
use crate::gfx::{Font, Gfx};
use crate::level::Problem;
use crate::level::words::{printable, quoted};
use crate::text::tr;
use crate::ui::draw_icon;
use crate::ui::theme::{CREAM, GOLD, MUTED, PINK, TEAL};

const HEADING_SIZE: f32 = 19.0;
const TEXT_SIZE: f32 = 17.0;
const PLACE_SIZE: f32 = 14.0;
const LINE_HEIGHT: f32 = 1.3;
const INDENT: f32 = 32.0;
/// How many letters of the file's own line are shown on each side of a problem.
const EXCERPT_REACH: usize = 30;
const MAX_UNKNOWN_NAMES_SHOWN: usize = 12;

pub enum Line {
    Heading(String),
    Note(String),
    Marked {
        icon: &'static str,
        color: Color,
        text: String,
        /// To say where it is. That is worked out only when it is drawn, since it means counting lines.
        problem: Option<Problem>,
    },
}

pub fn import_summary(contents: &Contents) -> Message {
    let names = contents.names.iter();
    let guessed = names
        .filter(|name| name.role.is_some() && !name.is_given)
        .count();
    msg!(
        "report-import-summary",
        guessed = guessed,
        unknown = contents.unknown_names().count()
    )
}

pub fn lines_of(contents: &Contents) -> Vec<Line> {
    let mut lines = Vec::new();
    for name in &contents.missing {
        let text = tr!("report-needs", name = printable(name));
        lines.push(Line::marked("icon-open", TEAL, text));
    }
    add_problems(contents, &mut lines);
    add_import(contents, &mut lines);
    lines
}

fn add_problems(contents: &Contents, lines: &mut Vec<Line>) {
    let line_of = |problem: &Problem| Line::of_problem(problem, contents.is_map);
    let by_level = &contents.problems_by_level;
    let file_count = by_level
        .first()
        .map_or(contents.problems.len(), |(_, own)| own.start);
    lines.extend(contents.problems[..file_count].iter().map(line_of));
    for (id, own) in by_level.iter().filter(|(_, own)| !own.is_empty()) {
        if by_level.len() > 1 {
            lines.push(Line::Heading(tr!("report-level", id = quoted(id))));
        }
        lines.extend(contents.problems[own.clone()].iter().map(line_of));
    }
}

fn add_import(contents: &Contents, lines: &mut Vec<Line>) {
    let unknown: Vec<String> = contents.unknown_names().map(quoted).collect();
    if !unknown.is_empty() {
        let shown = unknown.len().min(MAX_UNKNOWN_NAMES_SHOWN);
        let names = unknown[..shown].join(", ");
        let text = tr!(
            "report-unknown-names",
            names = names,
            more = unknown.len() - shown
        );
        lines.push(Line::marked("icon-pick", GOLD, text));
    }
    // The notes on a level are indented under its heading.
    for note in &contents.notes {
        lines.push(match note.strip_prefix("  ") {
            Some(note) => Line::Note(printable(note)),
            None => Line::Heading(printable(note)),
        });
    }
}

/// A little more than the text is likely to take. If it takes more still, it is drawn smaller.
fn text_height(text: &str, size: f32, width: f32) -> f32 {
    let ems: f32 = text
        .chars()
        .map(|c| if c.is_ascii() { 0.53 } else { 1.05 })
        .sum();
    let lines = (ems * size / width).ceil().max(1.0);
    lines * size * LINE_HEIGHT
}

fn place_of(problem: &Problem) -> String {
    let (line, column) = problem.position();
    let source = &problem.span.source.text;
    let own_line = source.lines().nth(line - 1).unwrap_or_default();
    let skipped = column.saturating_sub(EXCERPT_REACH + 1);
    let excerpt: String = own_line
        .chars()
        .skip(skipped)
        .take(2 * EXCERPT_REACH)
        .collect();
    tr!(
        "report-place",
        file = printable(file_name(problem.file())),
        line = line,
        column = column,
        excerpt = printable(excerpt.trim())
    )
}

impl Line {
    fn marked(icon: &'static str, color: Color, text: String) -> Self {
        Self::Marked {
            icon,
            color,
            text,
            problem: None,
        }
    }

    /// A place in a converted map is in no file that the designer has.
    fn of_problem(problem: &Problem, is_map: bool) -> Self {
        let has_a_place = !is_map && !problem.span.source.text.is_empty();
        let place = has_a_place.then(|| problem.clone());
        let text = problem.message();
        if problem.is_error() {
            return Self::Marked {
                icon: "icon-cross",
                color: PINK,
                text: tr!("report-error", text = text),
                problem: place,
            };
        }
        Self::Marked {
            icon: "icon-warning",
            color: GOLD,
            text: tr!("report-warning", text = text),
            problem: place,
        }
    }

    pub fn height(&self, width: f32, text_scale: f32) -> f32 {
        let indented = width - INDENT;
        match self {
            Self::Heading(text) => text_height(text, HEADING_SIZE * text_scale, width) + 12.0,
            Self::Note(text) => text_height(text, TEXT_SIZE * text_scale, indented) + 2.0,
            Self::Marked { text, problem, .. } => {
                let place_lines = match problem {
                    Some(_) if width < 600.0 => 2.0,
                    Some(_) => 1.0,
                    None => 0.0,
                };
                let place = place_lines * PLACE_SIZE * text_scale * LINE_HEIGHT;
                text_height(text, TEXT_SIZE * text_scale, indented) + place + 12.0
            }
        }
    }

    pub fn draw(&self, gfx: &mut Gfx, mut area: Rect) {
        let font = Font::new(TEXT_SIZE, CREAM).left().top();
        match self {
            Self::Heading(text) => {
                area.cut_top(6.0);
                gfx.text(text, Font::new(HEADING_SIZE, GOLD).left().top(), area);
            }
            Self::Note(text) => {
                area.cut_left(INDENT);
                gfx.text(text, font, area);
            }
            Self::Marked {
                icon,
                color,
                text,
                problem,
            } => {
                let corner = area.cut_left(INDENT).min;
                draw_icon(gfx, icon, corner + vec2(11.0, 12.0), 20.0, *color);
                area.cut_top(3.0);
                let height = text_height(text, TEXT_SIZE * gfx.text_scale, area.width());
                gfx.text(text, font, area.cut_top(height));
                if let Some(problem) = problem {
                    let font = Font::new(PLACE_SIZE, MUTED).left().top();
                    gfx.text(&place_of(problem), font, area);
                }
            }
        }
    }
}
