//! The browser's own text drawing, through `assets/web/glyphs.js`.

use super::{Request, get};
use crate::engine::math::ivec2;
use crate::platform::{Coverage, SystemGlyph};

pub struct SystemFont {
    tag: String,
    /// As CSS lists them.
    families: String,
}

impl SystemFont {
    /// The best family comes first. If none is installed, the browser chooses one by the language's tag.
    pub fn new(tag: &str, families: &[String]) -> Self {
        Self {
            tag: tag.into(),
            families: families.iter().map(|name| format!("\"{name}\",")).collect(),
        }
    }

    /// `em` is in pixels. `None` if no font has it.
    pub fn glyph(&mut self, c: char, em: f32) -> Option<SystemGlyph> {
        let question = format!("{}\nbold {em}px {}sans-serif\n{c}", self.tag, self.families);
        let answer = get(Request::Glyph, &question)?;
        let (header, pixels) = answer.split_at_checked(5 * size_of::<f32>())?;
        let (numbers, _) = header.as_chunks();
        let [advance, left, top, width, height] =
            std::array::from_fn(|index| f32::from_le_bytes(numbers[index]));
        let coverage = Coverage {
            size: ivec2(width as i32, height as i32),
            corner: ivec2(left as i32, top as i32),
            pixels: pixels.into(),
        };
        Some(SystemGlyph { advance, coverage })
    }
}
