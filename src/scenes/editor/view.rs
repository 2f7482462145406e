//! Puts the editor's panels together, as one list of buttons and one picture.

use super::commands::Command;
use super::layout::{CANVAS_COLOR, PANEL_COLOR, PREVIEW, SIDE};
use super::painter::Painter;
use super::surface::Surface;
use super::{Editor, SidePanel};
use crate::engine::math::{Rect, Vec2};
use crate::gfx::Gfx;
use crate::scenes::Frame;
use crate::scenes::thumbnail::draw_thumbnail;
use crate::ui::Widget;
use crate::ui::theme::INK;

impl Editor {
    /// The painter, if it is showing.
    pub(super) fn painter(&self) -> Option<&Painter> {
        match &self.surface {
            Surface::Map(painter) if !self.shows_text() => Some(painter),
            _ => None,
        }
    }

    /// A popup's buttons are the only ones while it is open.
    pub(super) fn widgets(&self) -> Vec<Widget<Command>> {
        if let Some(popup) = &self.popup {
            return popup.widgets();
        }
        let mut widgets = self.toolbar_widgets();
        widgets.extend(self.footer_widgets());
        widgets.extend(self.palette_widgets());
        match self.side_panel {
            SidePanel::Hidden => {}
            SidePanel::Form => widgets.extend(self.form_widgets()),
            SidePanel::Problems => widgets.extend(self.problem_widgets()),
        }
        if self.shows_text() {
            widgets.extend(self.text_widgets());
        }
        widgets
    }

    /// Where the mouse is, or a finger while it is down.
    fn cursor(&self) -> Option<Vec2> {
        let has_lifted = self.is_pointer_a_finger && !self.gestures.is_editing();
        if has_lifted || self.popup.is_some() {
            return None;
        }
        Some(self.pointer)
    }

    pub(super) fn is_hovered(&self, command: Command) -> bool {
        self.cursor().and_then(|at| self.button_at(at)) == Some(command)
    }

    fn draw_surface(&self, gfx: &mut Gfx, game: &str, canvas: Rect) {
        match &self.surface {
            Surface::Map(painter) => {
                let route = self.proof.as_ref().map_or(&[][..], |proof| &proof.route);
                painter.draw(gfx, game, canvas, self.cursor(), route);
            }
            Surface::Timeline(timeline) => {
                timeline.draw(gfx, game, &self.draft, canvas, self.cursor());
            }
            Surface::Blank => {}
        }
    }

    fn draw_preview(&self, gfx: &mut Gfx) {
        if self.surface.has_preview()
            && let Some(level) = &self.draft.level
        {
            draw_thumbnail(gfx, level, PREVIEW);
        }
    }

    pub(super) fn draw_all(&self, gfx: &mut Gfx, frame: Frame) {
        let canvas = self.canvas();
        gfx.fill(frame.screen, INK);
        gfx.fill(canvas, CANVAS_COLOR);
        if self.shows_text() {
            self.draw_text(gfx);
        } else if let Some(game) = self.game {
            gfx.clipped(canvas, |gfx| self.draw_surface(gfx, game, canvas));
            self.draw_palette(gfx, game);
        }
        if self.side_panel != SidePanel::Hidden {
            gfx.rounded(SIDE, 8.0, PANEL_COLOR);
        }
        match self.side_panel {
            SidePanel::Hidden => {}
            SidePanel::Form => {
                self.draw_preview(gfx);
                self.draw_form(gfx);
            }
            SidePanel::Problems => self.draw_problems(gfx),
        }
        self.draw_toolbar(gfx);
        self.draw_footer(gfx);
        if let Some(popup) = &self.popup {
            popup.draw(gfx, frame, &self.buttons);
        }
    }
}
