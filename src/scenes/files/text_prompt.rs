//! Asks for a line of text. A pad, which cannot type, gets letters to pick.

use crate::engine::math::{Rect, rect, vec2};
use crate::gfx::Gfx;
use crate::input::Device;
use crate::scenes::buttons::{ButtonList, Buttons};
use crate::scenes::layout::{GAP, RowButton, button_row, draw_dialog};
use crate::scenes::{Arcade, Frame};
use crate::text::tr;
use crate::ui::{MenuInput, TextBox, TextBoxEnd, Widget, draw_panel, theme};

const LETTERS: [&str; 4] = ["1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm,.-"];
const WIDTH: f32 = 620.0;
const MARGIN: f32 = 24.0;
const ROW: f32 = 48.0;
const KEY_ROW: f32 = 46.0;
/// The box has one line, so a break is typed as it is in JSON.
const LINE_BREAK: &str = "\\n";
/// About as many as the box shows at once.
const LETTERS_IN_SIGHT: usize = 50;

#[derive(Clone, Copy)]
enum Key {
    Letter(char),
    Capitals,
    Erase,
    Clear,
    End(TextBoxEnd),
}

pub struct TextPrompt {
    title: String,
    max_letters: usize,
    text: TextBox,
    uses_capitals: bool,
    age: f32,
    buttons: Buttons<Key>,
}

fn has_letters(frame: Frame) -> bool {
    frame.input.device == Device::Pad
}

/// At the top, clear of a tablet's keyboard.
fn panel(frame: Frame) -> Rect {
    let key_rows = if has_letters(frame) {
        LETTERS.len() + 1
    } else {
        0
    };
    let width = WIDTH.min(frame.screen.width() - 20.0);
    let height = 2.0 * MARGIN + 3.0 * (ROW + GAP) + key_rows as f32 * KEY_ROW;
    rect(frame.screen.centre().x - width / 2.0, 24.0, width, height)
}

fn text_area(frame: Frame) -> Rect {
    let mut body = panel(frame).grown(-MARGIN, -MARGIN);
    body.cut_top(ROW + GAP);
    body.cut_top(ROW)
}

impl TextPrompt {
    pub fn new(title: impl ToString, text: &str, max_letters: usize) -> Self {
        Self {
            title: title.to_string(),
            max_letters,
            text: TextBox::new(text.replace('\n', LINE_BREAK)),
            uses_capitals: false,
            age: 0.0,
            buttons: Buttons::default(),
        }
    }

    pub fn text(&self) -> String {
        let text = self.text.text().replace(LINE_BREAK, "\n");
        text.trim().chars().take(self.max_letters).collect()
    }

    fn widgets(&self, frame: Frame) -> Vec<Widget<Key>> {
        let mut body = panel(frame).grown(-MARGIN, -MARGIN);
        body.cut_top(2.0 * (ROW + GAP));
        let ends = [
            RowButton::new(
                tr!("my-levels-rename-done"),
                "icon-check",
                Key::End(TextBoxEnd::Confirmed),
            ),
            RowButton::new(
                tr!("file-cancel"),
                "icon-cross",
                Key::End(TextBoxEnd::Cancelled),
            ),
        ];
        let mut widgets = button_row(body.cut_bottom(ROW), &ends);
        if has_letters(frame) {
            widgets.extend(self.letter_keys(body));
        }
        widgets
    }

    fn letter_keys(&self, mut area: Rect) -> Vec<Widget<Key>> {
        let mut keys = Vec::new();
        for row in LETTERS {
            let strip = area.cut_top(KEY_ROW).grown(0.0, -2.0);
            for (index, mut letter) in row.chars().enumerate() {
                if self.uses_capitals {
                    letter.make_ascii_uppercase();
                }
                let place = strip.column(index, row.len(), 4.0);
                keys.push(Widget::button(place, letter, Key::Letter(letter)));
            }
        }
        let strip = area.cut_top(KEY_ROW).grown(0.0, -2.0);
        let others = [
            (tr!("my-levels-key-capitals"), Key::Capitals),
            (tr!("my-levels-key-space"), Key::Letter(' ')),
            (tr!("my-levels-key-erase"), Key::Erase),
            (tr!("my-levels-key-clear"), Key::Clear),
        ];
        for (index, (label, key)) in others.iter().enumerate() {
            keys.push(Widget::button(
                strip.column(index, others.len(), 4.0),
                label,
                *key,
            ));
        }
        keys
    }

    fn press(&mut self, key: Key) -> Option<TextBoxEnd> {
        let mut text = self.text.text().to_owned();
        match key {
            Key::End(end) => return Some(end),
            Key::Capitals => self.uses_capitals = !self.uses_capitals,
            Key::Letter(letter) => text.push(letter),
            Key::Erase => _ = text.pop(),
            Key::Clear => text.clear(),
        }
        let end = text.len();
        self.text = TextBox::new(text).selecting(end..end);
        None
    }

    pub fn update(&mut self, frame: Frame, arcade: &mut Arcade) -> Option<TextBoxEnd> {
        self.age += frame.seconds.max(0.0);
        self.buttons.widgets = self.widgets(frame);
        // This comes first, since the click on Done may be what ended an input method's last word.
        let end_by_key =
            self.text
                .update(text_area(frame), frame.text_box_input(), &mut arcade.host);
        let cancel = Some(Key::End(TextBoxEnd::Cancelled));
        for &input in &frame.input.menu {
            // Space and the arrows belong to the text, and so do the letters that steer a menu.
            let is_a_key = matches!(
                input,
                MenuInput::Move(_) | MenuInput::Confirm | MenuInput::Back
            );
            if (has_letters(frame) || !is_a_key)
                && let Some(key) = self.buttons.on_input(input, cancel, frame, arcade)
                && let Some(end) = self.press(key)
            {
                return Some(end);
            }
        }
        end_by_key
    }

    pub fn draw(&self, gfx: &mut Gfx, frame: Frame) {
        draw_dialog(gfx, frame, panel(frame), self.age, |gfx| {
            let title = panel(frame).grown(-MARGIN, -MARGIN).cut_top(ROW);
            gfx.text(&self.title, theme::TITLE, title);
            self.text.draw(gfx, frame.now);
            self.buttons.draw(gfx, frame);
        });
        let text = self.text();
        if text.chars().count() > LETTERS_IN_SIGHT && !has_letters(frame) {
            let whole = panel(frame).moved(vec2(0.0, panel(frame).height() + 2.0 * GAP));
            draw_panel(gfx, whole);
            gfx.text(&text, theme::BODY, whole.grown(-MARGIN, -MARGIN));
        }
    }

    pub fn buttons(&self) -> ButtonList {
        self.buttons.list()
    }
}
