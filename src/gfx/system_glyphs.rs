//! The glyphs of East Asian scripts, which come from the system's fonts.

use super::glyphs::EM;
use crate::platform::{Coverage, SystemFont, SystemGlyph};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// Han, kana, Hangul, and the punctuation and full-width forms that go with them.
const BLOCKS: [RangeInclusive<char>; 6] = [
    '\u{2e80}'..='\u{9fff}',
    '\u{ac00}'..='\u{d7af}',
    '\u{f900}'..='\u{faff}',
    '\u{fe30}'..='\u{fe4f}',
    '\u{ff00}'..='\u{ffef}',
    '\u{20000}'..='\u{3ffff}',
];
/// Dashes, quotation marks, arrows and shapes. In Chinese they are as wide as a character.
const SHARED_MARKS: RangeInclusive<char> = '\u{2010}'..='\u{26ff}';
/// Each takes about 2 kB.
const MAX_KEPT: usize = 4000;

#[derive(Default)]
pub struct SystemGlyphs {
    font: Option<RefCell<SystemFont>>,
    has_wide_marks: bool,
    /// `None` for a character that the system lacks.
    known: RefCell<BTreeMap<char, Option<SystemGlyph>>>,
}

impl SystemGlyphs {
    pub fn new(tag: &str, families: &[String]) -> Self {
        Self {
            font: Some(SystemFont::new(tag, families).into()),
            has_wide_marks: matches!(tag.split('-').next(), Some("zh" | "ja")),
            known: RefCell::default(),
        }
    }

    fn look_at<T>(&self, c: char, look: impl FnOnce(&SystemGlyph) -> T) -> Option<T> {
        let is_a_wide_mark = self.has_wide_marks && SHARED_MARKS.contains(&c);
        if c.is_ascii() || !(is_a_wide_mark || BLOCKS.iter().any(|block| block.contains(&c))) {
            return None;
        }
        let font = self.font.as_ref()?;
        let mut known = self.known.borrow_mut();
        if known.len() > MAX_KEPT {
            known.clear();
        }
        let glyph = known
            .entry(c)
            .or_insert_with(|| font.borrow_mut().glyph(c, EM));
        glyph.as_ref().map(look)
    }

    /// In pixels at `EM`. `None` if the character is not the system's to draw.
    pub fn advance(&self, c: char) -> Option<f32> {
        self.look_at(c, |glyph| glyph.advance)
    }

    pub fn coverage(&self, c: char) -> Option<Coverage> {
        self.look_at(c, |glyph| glyph.coverage.clone())
    }
}
