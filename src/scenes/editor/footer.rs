//! The foot of the screen: the current problem with the ways to mend it, or the bot's verdict, and help.

use super::commands::Command;
use super::layout::FOOTER;
use super::painter::{TOOLS, Tool};
use super::problems_panel::color_of;
use super::toolbar::toolbar_name;
use super::{Editor, SidePanel, shortcuts};
use crate::engine::color::Color;
use crate::engine::message::{Key, Message, msg};
use crate::gfx::{Font, Gfx};
use crate::text::tr;
use crate::ui::Widget;
use crate::ui::theme::{CREAM, MUTED, TEAL};

const BUTTON_WIDTH: f32 = 112.0;
const SHOW_PROBLEMS: Command = Command::TogglePanel(SidePanel::Problems);

fn tool_name(tool: Tool) -> Option<Key> {
    let info = TOOLS.iter().find(|info| info.tool == tool)?;
    Some(info.name)
}

impl Editor {
    pub(super) fn footer_widgets(&self) -> Vec<Widget<Command>> {
        let count = self.draft.all_problems().count();
        if count == 0 {
            return Vec::new();
        }
        let mut bar = FOOTER;
        let area = bar.cut_left(BUTTON_WIDTH + 28.0);
        let mut widgets = vec![
            Widget::button(area, tr!("editor-problems"), SHOW_PROBLEMS)
                .captioned(tr!("editor-problem-count", count = count))
                .icon("icon-warning"),
        ];
        if self.proof.is_some() {
            return widgets;
        }
        if self.problem.can_be_removed {
            let area = bar.cut_right(BUTTON_WIDTH);
            let label = tr!("editor-remove-problem");
            widgets.push(Widget::button(area, label, Command::RemoveProblem));
        }
        if self.problem.bytes.is_some() {
            let area = bar.cut_right(BUTTON_WIDTH);
            let label = tr!("editor-edit-line");
            widgets.push(Widget::button(area, label, Command::EditProblemLine));
        }
        widgets
    }

    /// What a button or a tool does, and its keys.
    fn button_help(&self, name: Key, command: Command) -> Message {
        let help = Message::from(name).attribute("help");
        match shortcuts::caption(command) {
            Some(keys) if !self.is_pointer_a_finger => {
                msg!(
                    "editor-help-with-keys",
                    name = name,
                    keys = keys,
                    help = help
                )
            }
            _ => msg!("editor-help", name = name, help = help),
        }
    }

    /// A finger has no hover, so for one this is about what it touched last.
    fn help_under_pointer(&self) -> Option<String> {
        if self.popup.is_some() {
            return None;
        }
        let command = self.button_at(self.pointer)?;
        let name = match command {
            Command::Field(index) => return Some(self.fields[index].help.clone()),
            Command::Swatch(index) => {
                return Some(self.painter()?.palette.swatches[index].title.to_string());
            }
            Command::Tool(tool) => tool_name(tool)?,
            _ => toolbar_name(command)?,
        };
        Some(self.button_help(name, command).to_string())
    }

    fn canvas_help(&self) -> Message {
        if self.shows_text() {
            return msg!("editor-text-help");
        }
        let using = match self.painter() {
            Some(painter) => match tool_name(painter.tool) {
                Some(name) => self.button_help(name, Command::Tool(painter.tool)),
                None => Message::verbatim(""),
            },
            None => msg!("editor-timeline-help"),
        };
        if self.is_sized_for_fingers {
            msg!("editor-help-for-fingers", using = using)
        } else {
            msg!("editor-help-for-a-mouse", using = using)
        }
    }

    fn status_line(&self) -> (String, Color) {
        if self.is_choosing_start {
            return (tr!("editor-choose-start"), TEAL);
        }
        if let Some(proof) = &self.proof {
            return (proof.verdict(), CREAM);
        }
        match self.draft.all_problems().nth(self.problem.index) {
            Some(problem) => (self.problem_text(self.problem.index), color_of(problem)),
            None => (tr!("editor-no-problems-next"), TEAL),
        }
    }

    pub(super) fn draw_footer(&self, gfx: &mut Gfx) {
        let mut area = FOOTER;
        for widget in self.footer_widgets() {
            let is_list_button = widget.action == SHOW_PROBLEMS;
            let is_open = is_list_button && self.side_panel == SidePanel::Problems;
            widget.draw(gfx, is_open || self.is_hovered(widget.action), -1.0);
            if is_list_button {
                area.cut_left(widget.area.width());
            } else {
                area.cut_right(widget.area.width());
            }
        }
        let mut area = area.grown(-6.0, 0.0);
        let (status, color) = self.status_line();
        let font = Font::new(15.0, color).left();
        let help = self.help_under_pointer().filter(|help| !help.is_empty());
        // A long problem needs both lines more than the canvas needs its help.
        if help.is_none() && gfx.text_width(&status, 15.0) > area.width() {
            gfx.text(&status, font, area);
            return;
        }
        let help = help.unwrap_or_else(|| self.canvas_help().to_string());
        gfx.text(&help, Font::new(13.0, MUTED).left(), area.cut_bottom(19.0));
        gfx.text(&status, font, area);
    }
}
