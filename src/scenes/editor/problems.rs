//! Leads from a problem to where it can be mended: a cell, an entry, a field, or a line of the text.

use super::controls::DoubleClick;
use super::draft::Draft;
use super::popup::{Popup, Typing};
use super::surface::Surface;
use super::text_rows::{replaced, rest_of_line};
use super::{Editor, SidePanel};
use crate::catalogue::own_levels::file_name;
use crate::engine::math::ivec2;
use crate::engine::message::msg;
use crate::level::words::{quoted, same};
use crate::level::{Location, Problem};
use crate::scenes::Arcade;
use crate::text::tr;
use std::ops::Range;

/// The problem that the foot of the screen shows.
#[derive(Default)]
pub struct CurrentProblem {
    /// Among all of the draft's.
    pub index: usize,
    /// Within the level that is being edited.
    location: Location,
    /// What it points at, as far as the end of that line. `None` if it is in another file or level.
    pub bytes: Option<Range<usize>>,
    pub can_be_removed: bool,
    /// The form's row for it, once it has been gone to.
    pub marked_field: Option<usize>,
}

impl CurrentProblem {
    pub fn new(draft: &Draft, index: usize) -> Self {
        let mut current = Self {
            index,
            ..Self::default()
        };
        let Some(problem) = draft.problems.get(index) else {
            return current;
        };
        current.location = problem.location();
        if problem.file() != draft.name() {
            return current;
        }
        let (line, column) = problem.position();
        let rest = rest_of_line(draft.document.text(), line, column);
        let length = problem.span.range.len().min(rest.len());
        let keys = &mut current.location.keys;
        if keys.first() == draft.document.id.as_ref() && !keys.is_empty() {
            keys.remove(0);
        }
        current.can_be_removed = match keys.first() {
            // A wrong cell is no reason to lose its row.
            Some(key) => !same(key, "map"),
            // Such as a Markdown fence.
            None => !draft.document.is_json() && column == 1 && length == rest.len() && length > 1,
        };
        current.bytes = Some(rest.start..rest.start + length);
        current
    }
}

/// The part of what a problem points at that typing should replace.
fn to_retype(text: &str, bytes: Range<usize>) -> Range<usize> {
    let written = &text[bytes.clone()];
    if written.len() > 1 && written.starts_with('"') && written.ends_with('"') {
        bytes.start + 1..bytes.end - 1
    } else if written.starts_with(['{', '[', '"']) || written.trim().is_empty() {
        bytes.start..bytes.start
    } else {
        bytes
    }
}

impl Editor {
    /// A problem, and where it is.
    pub(super) fn problem_text(&self, index: usize) -> String {
        let Some(problem) = self.draft.problems.get(index) else {
            let (id, problem) = &self.draft.other_problems[index - self.draft.problems.len()];
            return tr!(
                "editor-problem-in-level",
                id = quoted(id),
                problem = problem.message()
            );
        };
        let (line, _) = problem.position();
        if problem.file() == self.draft.name() {
            tr!(
                "editor-problem-in-line",
                line = line,
                problem = problem.message()
            )
        } else {
            tr!(
                "editor-problem-in-file",
                file = file_name(problem.file()),
                line = line,
                problem = problem.message()
            )
        }
    }

    pub(super) fn go_to_problem(&mut self, mut index: usize, arcade: &mut Arcade) {
        if let Some(other) = index.checked_sub(self.draft.problems.len()) {
            let (id, wanted) = self.draft.other_problems[other].clone();
            self.draft.open_level(&id);
            self.surface.deselect();
            self.refresh(arcade);
            let is_wanted = |problem: &Problem| problem.cause == wanted.cause;
            index = self.draft.problems.iter().position(is_wanted).unwrap_or(0);
        }
        self.proof = None;
        self.problem = CurrentProblem::new(&self.draft, index);
        self.prefers_text = false;
        if self.show_problem_on_map() || self.show_problem_in_form(arcade) {
            return;
        }
        if self.problem.bytes.is_some() {
            self.prefers_text = true;
            self.lay_out_lists();
            self.reveal_problem_in_text();
        } else if let Some(problem) = self.draft.problems.get(index) {
            let notice = msg!("editor-mend-other-file", file = problem.file());
            arcade.notices.warn(notice);
        }
    }

    fn show_problem_on_map(&mut self) -> bool {
        let canvas = self.canvas();
        let Location { keys, character } = &self.problem.location;
        let Surface::Map(painter) = &mut self.surface else {
            return false;
        };
        painter.marked = None;
        match &keys[..] {
            [key] => same(key, "map") && self.draft.value("map").is_array(),
            [key, row] if same(key, "map") => {
                let (Ok(y), Some(x)) = (row.parse(), *character) else {
                    return false;
                };
                painter.mark(canvas, ivec2(x as i32, y));
                true
            }
            _ => false,
        }
    }

    fn show_problem_in_form(&mut self, arcade: &Arcade) -> bool {
        let keys = self.problem.location.keys.clone();
        self.surface.select_entry_at(&keys, self.canvas());
        self.refresh(arcade);
        let mut row = self.fields.iter().position(|field| field.is_at(&keys));
        if self.surface.selection().is_some() {
            row = row.or_else(|| self.fields.iter().position(|field| field.is_at(&keys[..2])));
        } else if self.game.is_none() && keys.is_empty() {
            row = self.fields.iter().position(|field| field.path == "game");
        }
        let Some(row) = row else {
            return false;
        };
        self.side_panel = SidePanel::Form;
        self.double_click = Some(DoubleClick::at(self.pointer));
        self.lists.form.reveal(row);
        self.problem.marked_field = Some(row);
        true
    }

    pub(super) fn reveal_problem_in_text(&mut self) {
        if let Some(bytes) = &self.problem.bytes {
            self.lists.text.reveal(self.text_rows.row_at(bytes.start));
        }
    }

    pub(super) fn edit_problem_line(&mut self) {
        let Some(bytes) = self.problem.bytes.clone() else {
            return;
        };
        let row = self.text_rows.row_at(bytes.start);
        let selection = to_retype(self.draft.document.text(), bytes);
        let mut typing = Typing::for_line(&self.draft, &self.text_rows, row, selection);
        typing.help = self.problem_text(self.problem.index);
        self.open_popup(Popup::Typing(typing));
    }

    pub(super) fn remove_problem(&mut self) {
        let Some(bytes) = self.problem.bytes.clone() else {
            return;
        };
        if self.draft.document.is_json() {
            self.draft.document.remove_at(bytes.start);
            self.surface.deselect();
        } else {
            let text = replaced(self.draft.document.text(), bytes, "");
            self.draft.set_text(text);
        }
    }
}
