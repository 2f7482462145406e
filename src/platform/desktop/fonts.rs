//! The fonts that are installed, for scripts whose own would be too large to carry.

use crate::engine::math::{IVec2, ivec2};
use crate::platform::{Coverage, SystemGlyph};
use ab_glyph::{Font, FontVec, ScaleFont, VariableFont};
use fontdb::{Database, Family, Query, Weight};
use std::sync::LazyLock;

/// Listing them takes a moment, so it waits until one is wanted.
static INSTALLED: LazyLock<Database> = LazyLock::new(|| {
    let mut database = Database::new();
    database.load_system_fonts();
    database
});

pub struct SystemFont {
    /// Those that have not been tried yet, the best last.
    untried: Vec<String>,
    /// A file can be 20 MB, so another is read only for a character that these lack.
    loaded: Vec<FontVec>,
}

fn load(family: &str) -> Option<FontVec> {
    let id = INSTALLED.query(&Query {
        families: &[Family::Name(family)],
        weight: Weight::BOLD,
        ..Query::default()
    })?;
    let read = |bytes: &[u8], index| FontVec::try_from_vec_and_index(bytes.into(), index).ok();
    let mut font = INSTALLED.with_face_data(id, read)??;
    // A variable font is listed once, at its default weight, which may be a hairline.
    font.set_variation(b"wght", Weight::BOLD.0.into());
    Some(font)
}

fn draw(font: &FontVec, c: char, em: f32) -> Option<SystemGlyph> {
    let id = Some(font.glyph_id(c)).filter(|id| id.0 != 0)?;
    // ab_glyph's scale is the height of a line, and not of the em.
    let scale = em * font.height_unscaled() / font.units_per_em()?;
    let mut coverage = Coverage {
        size: IVec2::ZERO,
        corner: IVec2::ZERO,
        pixels: Vec::new(),
    };
    match font.outline_glyph(id.with_scale(scale)) {
        Some(outline) => {
            let bounds = outline.px_bounds();
            let width = bounds.width() as u32;
            coverage.size = ivec2(width as i32, bounds.height() as i32);
            coverage.corner = ivec2(bounds.min.x as i32, bounds.min.y as i32);
            coverage.pixels = vec![0; coverage.size.element_product() as usize];
            outline.draw(|x, y, share| {
                coverage.pixels[(y * width + x) as usize] = (share * 255.0) as u8
            });
        }
        None if c.is_whitespace() => {}
        // Its outlines are of a kind that cannot be read, so the next font must do.
        None => return None,
    }
    let advance = font.as_scaled(scale).h_advance(id);
    Some(SystemGlyph { advance, coverage })
}

impl SystemFont {
    /// The best family comes first. Each has one region's forms, so the language's tag is not needed here.
    pub fn new(_tag: &str, families: &[String]) -> Self {
        Self {
            untried: families.iter().rev().cloned().collect(),
            loaded: Vec::new(),
        }
    }

    /// `em` is in pixels. `None` if no font has it.
    pub fn glyph(&mut self, c: char, em: f32) -> Option<SystemGlyph> {
        loop {
            if let Some(glyph) = self.loaded.iter().find_map(|font| draw(font, c, em)) {
                return Some(glyph);
            }
            let family = self.untried.pop()?;
            self.loaded.extend(load(&family));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn glyph(family: &str, c: char) -> Option<SystemGlyph> {
        SystemFont::new("", &["No Such Font".into(), family.into()]).glyph(c, 48.0)
    }

    /// `scripts/test` installs the font.
    #[test]
    fn each_region_has_its_own_forms_an_em_wide() {
        let [simplified, traditional] =
            ["Noto Sans CJK SC", "Noto Sans CJK TC"].map(|family| glyph(family, '骨').unwrap());
        assert!((simplified.advance - 48.0).abs() < 0.1);
        assert!(
            (40..=48).contains(&simplified.coverage.size.y) && simplified.coverage.corner.y < -36
        );
        assert_ne!(simplified.coverage.pixels, traditional.coverage.pixels);
        assert!(glyph("Noto Sans CJK SC", 'א').is_none());
    }
}
