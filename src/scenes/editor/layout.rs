//! Where the editor's panels are, and which of them scroll.

use super::popup::Popup;
use super::scroll_list::ScrollList;
use super::{Editor, SidePanel};
use crate::engine::color::Color;
use crate::engine::math::{Rect, SCREEN, Vec2, rect};

/// The least size of anything that a finger must hit.
pub const FINGER: f32 = 44.0;
pub const PALETTE_COLUMNS: usize = 4;

pub const TOOLBAR: Rect = rect(4.0, 2.0, SCREEN.x - 8.0, FINGER);
const BODY: Rect = rect(6.0, 48.0, SCREEN.x - 12.0, 442.0);
pub const TOOL_GRID: Rect = rect(4.0, 48.0, FINGER * 4.0, FINGER * 2.0);
const SWATCHES: Rect = rect(4.0, 138.0, FINGER * 4.0, FINGER * 8.0);
pub const SIDE: Rect = rect(SCREEN.x - 246.0, 48.0, 240.0, 442.0);
/// At the top of the side panel.
pub const PREVIEW: Rect = rect(SCREEN.x - 242.0, 52.0, 232.0, 130.0);
pub const FOOTER: Rect = rect(4.0, 493.0, SCREEN.x - 8.0, FINGER);
/// High up, clear of a tablet's keyboard.
pub const TEXT_BOX: Rect = rect(110.0, 96.0, 740.0, FINGER);

pub const PANEL_COLOR: Color = Color::hex(0x2a1d52);
pub const CANVAS_COLOR: Color = Color::hex(0x120b26);

const FIELD_HEIGHT: f32 = 26.0;
const TEXT_ROW_HEIGHT: f32 = 22.0;
const PROBLEM_HEIGHT: f32 = 84.0;

#[derive(Default)]
pub struct Lists {
    pub swatches: ScrollList,
    pub form: ScrollList,
    pub problems: ScrollList,
    pub text: ScrollList,
}

impl Editor {
    pub(super) fn canvas(&self) -> Rect {
        let mut canvas = BODY;
        if self.painter().is_some() {
            canvas.min.x = SWATCHES.max.x + 6.0;
        }
        if self.side_panel != SidePanel::Hidden {
            canvas.max.x = SIDE.min.x - 6.0;
        }
        canvas
    }

    fn row_height(&self, for_a_mouse: f32) -> f32 {
        if self.is_sized_for_fingers {
            FINGER
        } else {
            for_a_mouse
        }
    }

    pub(super) fn lay_out_lists(&mut self) {
        let swatches = self
            .painter()
            .map_or(0, |painter| painter.palette.swatches.len());
        let problems = self.draft.all_problems().count();
        let text_rows = self.text_rows.rows.len();
        let field_height = self.row_height(FIELD_HEIGHT);
        let text_height = self.row_height(TEXT_ROW_HEIGHT);
        let canvas = self.canvas();
        let mut form_area = SIDE;
        if self.surface.has_preview() {
            form_area.min.y = PREVIEW.max.y + 4.0;
        }
        let lists = &mut self.lists;
        lists
            .swatches
            .lay_out(SWATCHES, swatches, PALETTE_COLUMNS, FINGER);
        lists
            .form
            .lay_out(form_area, self.fields.len(), 1, field_height);
        lists.problems.lay_out(SIDE, problems, 1, PROBLEM_HEIGHT);
        lists.text.lay_out(canvas, text_rows, 1, text_height);
        if self.is_sized_for_fingers {
            self.surface.size_for_fingers();
        }
    }

    fn side_list(&mut self) -> Option<&mut ScrollList> {
        match self.side_panel {
            SidePanel::Hidden => None,
            SidePanel::Form => Some(&mut self.lists.form),
            SidePanel::Problems => Some(&mut self.lists.problems),
        }
    }

    /// The list that the wheel or a drag scrolls at this point.
    pub(super) fn list_at(&mut self, at: Vec2) -> Option<&mut ScrollList> {
        if self.popup.is_some() {
            let Some(Popup::Picker(picker)) = &mut self.popup else {
                return None;
            };
            Some(&mut picker.list)
        } else if self.shows_text() && self.canvas().contains(at) {
            Some(&mut self.lists.text)
        } else if self.painter().is_some() && SWATCHES.contains(at) {
            Some(&mut self.lists.swatches)
        } else if SIDE.contains(at) {
            self.side_list()
        } else {
            None
        }
    }

    /// The list that Page Up and Page Down scroll.
    pub(super) fn paged_list(&mut self) -> Option<&mut ScrollList> {
        if self.shows_text() {
            Some(&mut self.lists.text)
        } else {
            self.side_list()
        }
    }
}
