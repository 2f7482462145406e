//! A line of text with a caret and a selection. The caret moves by grapheme, so it never parts a letter
//! from its accents, or one emoji into several.

use std::ops::Range;
use unicode_bidi::Direction;
use unicode_segmentation::UnicodeSegmentation;

/// More than any field of a level may hold. The rest of a longer paste would only slow the drawing.
const MAX_PASTED_CHARACTERS: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Left,
    Right,
    WordLeft,
    WordRight,
    Home,
    End,
}

impl Motion {
    fn mirrored(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::WordLeft => Self::WordRight,
            Self::WordRight => Self::WordLeft,
            Self::Home | Self::End => self,
        }
    }
}

/// Offsets are in bytes.
pub struct Line {
    pub text: String,
    pub caret: usize,
    /// The end of the selection that stays where it is.
    anchor: usize,
}

impl Line {
    pub fn all_selected(text: String) -> Self {
        Self {
            caret: text.len(),
            anchor: 0,
            text,
        }
    }

    pub fn selection(&self) -> Range<usize> {
        self.caret.min(self.anchor)..self.caret.max(self.anchor)
    }

    pub fn selected_text(&self) -> &str {
        &self.text[self.selection()]
    }

    pub fn select(&mut self, range: Range<usize>) {
        self.place_caret(range.start, false);
        self.place_caret(range.end, true);
    }

    pub fn select_word_at(&mut self, offset: usize) {
        let words = self.text.split_word_bound_indices();
        if let Some((start, word)) = words.take_while(|&(start, _)| start <= offset).last() {
            self.select(start..start + word.len());
        }
    }

    pub fn place_caret(&mut self, offset: usize, selects: bool) {
        self.caret = self.text.floor_char_boundary(offset);
        if !selects {
            self.anchor = self.caret;
        }
    }

    pub fn move_caret(&mut self, mut motion: Motion, selects: bool) {
        if unicode_bidi::get_base_direction(self.text.as_str()) == Direction::Rtl {
            motion = motion.mirrored();
        }
        let selection = self.selection();
        let drops_selection = !selects && !selection.is_empty();
        let offset = match motion {
            Motion::Left if drops_selection => selection.start,
            Motion::Right if drops_selection => selection.end,
            _ => self.destination(motion),
        };
        self.place_caret(offset, selects);
    }

    /// Here, left is towards the start of the text.
    fn destination(&self, motion: Motion) -> usize {
        let (before, after) = self.text.split_at(self.caret);
        match motion {
            Motion::Left => self.caret - before.graphemes(true).next_back().map_or(0, str::len),
            Motion::Right => self.caret + after.graphemes(true).next().map_or(0, str::len),
            Motion::WordLeft => {
                let word = before.unicode_word_indices().next_back();
                word.map_or(0, |(start, _)| start)
            }
            Motion::WordRight => {
                let word = after.unicode_word_indices().next();
                self.caret + word.map_or(after.len(), |(start, word)| start + word.len())
            }
            Motion::Home => 0,
            Motion::End => self.text.len(),
        }
    }

    pub fn replace_selection(&mut self, text: &str) {
        let selection = self.selection();
        self.text.replace_range(selection.clone(), text);
        self.place_caret(selection.start + text.len(), false);
    }

    /// Erases the selection, or with none, as far as `motion` leads.
    pub fn erase(&mut self, motion: Motion) {
        if self.selection().is_empty() {
            self.place_caret(self.destination(motion), true);
        }
        self.replace_selection("");
    }

    /// Several lines become one.
    pub fn paste(&mut self, text: &str) {
        let pieces = text
            .split(char::is_control)
            .filter(|piece| !piece.is_empty());
        let joined = pieces.collect::<Vec<_>>().join(" ");
        let kept: String = joined.chars().take(MAX_PASTED_CHARACTERS).collect();
        if !kept.is_empty() {
            self.replace_selection(&kept);
        }
    }
}
