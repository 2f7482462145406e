//! The row of buttons along the top. Each is labelled, since a finger cannot hover to ask.

use super::commands::Command;
use super::layout::TOOLBAR;
use super::saving::Exit;
use super::{Editor, SidePanel};
use crate::engine::math::{Rect, vec2};
use crate::engine::message::{Key, key};
use crate::gfx::{Font, Gfx};
use crate::platform;
use crate::text::tr;
use crate::ui::theme::{CREAM, INK};
use crate::ui::{Widget, draw_icon};

const SMALL_WIDTH: f32 = 58.0;
const LARGE_WIDTH: f32 = 94.0;

#[derive(Clone, Copy)]
pub struct ToolbarButton {
    pub command: Command,
    /// Its `help` attribute says what it does.
    pub name: Key,
    icon: &'static str,
}

const fn button(command: Command, name: Key, icon: &'static str) -> ToolbarButton {
    ToolbarButton {
        command,
        name,
        icon,
    }
}

const SAVE_AS: Key = if platform::CAN_QUIT {
    key!("editor-save-as")
} else {
    key!("editor-download")
};
const FILE_BUTTONS: [ToolbarButton; 6] = [
    button(Command::Leave(Exit::Back), key!("editor-back"), "icon-left"),
    button(
        Command::Leave(Exit::Open),
        key!("editor-open"),
        "icon-folder",
    ),
    button(Command::Save, key!("editor-save"), "icon-save"),
    button(Command::SaveAs, SAVE_AS, "icon-down"),
    button(Command::Undo, key!("editor-undo"), "icon-undo"),
    button(Command::Redo, key!("editor-redo"), "icon-redo"),
];
const VIEW_BUTTONS: [ToolbarButton; 3] = [
    button(Command::ToggleText, key!("editor-text"), "icon-list"),
    button(
        Command::TogglePanel(SidePanel::Form),
        key!("editor-form"),
        "icon-form",
    ),
    button(Command::ChooseStart, key!("editor-play-from"), "icon-flag"),
];
const LARGE_BUTTONS: [ToolbarButton; 3] = [
    button(Command::Play, key!("editor-play"), "icon-play"),
    button(Command::Prove, key!("editor-prove"), "icon-bot"),
    button(Command::Share, key!("editor-share"), "icon-link"),
];

pub fn toolbar_name(command: Command) -> Option<Key> {
    let (buttons, _) = lay_out();
    let (button, _) = buttons
        .into_iter()
        .find(|(button, _)| button.command == command)?;
    Some(button.name)
}

/// Each button's area, and what is left between them for the title.
fn lay_out() -> (Vec<(ToolbarButton, Rect)>, Rect) {
    let mut bar = TOOLBAR;
    let mut right = bar.cut_right(3.0 * SMALL_WIDTH + 3.0 * LARGE_WIDTH);
    let mut buttons = Vec::new();
    for button in FILE_BUTTONS {
        buttons.push((button, bar.cut_left(SMALL_WIDTH)));
    }
    for button in VIEW_BUTTONS {
        buttons.push((button, right.cut_left(SMALL_WIDTH)));
    }
    for button in LARGE_BUTTONS {
        buttons.push((button, right.cut_left(LARGE_WIDTH)));
    }
    (buttons, bar)
}

impl Editor {
    fn is_enabled(&self, command: Command) -> bool {
        match command {
            Command::Undo => self.draft.document.can_undo(),
            Command::Redo => self.draft.document.can_redo(),
            Command::ToggleText => self.game.is_some(),
            Command::ChooseStart => !self.shows_text() && self.surface.can_start_elsewhere(),
            _ => true,
        }
    }

    fn is_switched_on(&self, command: Command) -> bool {
        match command {
            Command::ToggleText => self.shows_text(),
            Command::TogglePanel(panel) => self.side_panel == panel,
            Command::ChooseStart => self.is_choosing_start,
            _ => false,
        }
    }

    fn toolbar_widget(&self, button: ToolbarButton, area: Rect) -> Widget<Command> {
        Widget::button(area, button.name, button.command).enabled(self.is_enabled(button.command))
    }

    pub(super) fn toolbar_widgets(&self) -> Vec<Widget<Command>> {
        let (buttons, _) = lay_out();
        buttons
            .into_iter()
            .map(|(button, area)| self.toolbar_widget(button, area))
            .collect()
    }

    fn draw_toolbar_button(&self, gfx: &mut Gfx, button: ToolbarButton, area: Rect) {
        let widget = self.toolbar_widget(button, area);
        let is_active = self.is_hovered(button.command) || self.is_switched_on(button.command);
        let is_lit = widget.enabled && is_active;
        if area.width() > SMALL_WIDTH {
            widget.icon(button.icon).draw(gfx, is_lit, -1.0);
            return;
        }
        let mut color = if is_lit { INK } else { CREAM };
        if !widget.enabled {
            color = color.faded(0.6);
        }
        widget.captioned("").draw(gfx, is_lit, 0.0);
        let centre = area.centre();
        draw_icon(gfx, button.icon, centre - vec2(0.0, 9.0), 16.0, color);
        let label = button.name.to_string();
        let label_area = Rect::centred(centre + vec2(0.0, 6.0), vec2(SMALL_WIDTH + 4.0, 14.0));
        gfx.text(&label, Font::new(10.0, color), label_area);
    }

    pub(super) fn draw_toolbar(&self, gfx: &mut Gfx) {
        let (buttons, title_area) = lay_out();
        for (button, area) in buttons {
            self.draw_toolbar_button(gfx, button, area);
        }
        let title = if self.is_unsaved {
            tr!("editor-title-unsaved", file = self.draft.name())
        } else {
            self.draft.name().into()
        };
        gfx.text(&title, Font::new(15.0, CREAM), title_area.grown(-4.0, 0.0));
    }
}
