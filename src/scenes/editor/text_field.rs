//! One line of text being typed.

use crate::input::FrameInput;
use crate::level::words::printable;

pub struct TextField {
    /// On each side of the caret.
    before: String,
    after: String,
    /// Until the caret moves, typing replaces everything.
    pub all_selected: bool,
}

impl TextField {
    pub fn new(text: String) -> Self {
        Self {
            before: text,
            after: String::new(),
            all_selected: true,
        }
    }

    pub fn text(&self) -> String {
        format!("{}{}", self.before, self.after)
    }

    pub fn with_caret(&self) -> String {
        format!("{}|{}", self.before, self.after)
    }

    pub fn on_input(&mut self, input: &FrameInput) {
        for key in input.presses() {
            match key {
                "Left" => self
                    .before
                    .pop()
                    .into_iter()
                    .for_each(|letter| self.after.insert(0, letter)),
                "Right" | "Delete" if !self.after.is_empty() => self
                    .before
                    .extend(Some(self.after.remove(0)).filter(|_| key == "Right")),
                "Delete" if self.all_selected => self.before.clear(),
                "Home" => self.after.insert_str(0, &std::mem::take(&mut self.before)),
                "End" | "Right" => self.before += &std::mem::take(&mut self.after),
                _ => continue,
            }
            self.all_selected = false;
        }
        let pasted = printable(
            input
                .pasted
                .as_deref()
                .unwrap_or_default()
                .replace('\r', "")
                .trim(),
        );
        for letter in input.typed.chars().chain(pasted.chars()) {
            if std::mem::take(&mut self.all_selected) {
                self.before.clear();
            }
            if letter == FrameInput::BACKSPACE {
                self.before.pop();
            } else {
                self.before.push(letter);
            }
        }
    }
}
