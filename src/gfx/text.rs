//! Drawing text.

use super::Gfx;
use super::batch::ShaderOptions;
use super::glyphs::{EM, SPREAD};
use super::layout::{LINE_HEIGHT, Layout, fit};
use crate::engine::color::Color;
use crate::engine::math::{Rect, Vec2, vec2};

/// In the pixels that glyphs are rasterised at.
const OUTLINE_WIDTH: f32 = 5.5;
/// From the middle of a line down to its baseline, in ems.
const BASELINE: f32 = 0.36;

#[derive(Clone, Copy)]
pub struct Font {
    size: f32,
    color: Color,
    outline: Option<Color>,
    /// Where in its box the text sits, from 0 (left, top) to 1.
    anchor: Vec2,
    is_title: bool,
}

impl Font {
    /// Centred, until told otherwise.
    pub const fn new(size: f32, color: Color) -> Self {
        Self {
            size,
            color,
            outline: None,
            anchor: vec2(0.5, 0.5),
            is_title: false,
        }
    }

    pub const fn outlined(self, outline: Color) -> Self {
        Self {
            outline: Some(outline),
            ..self
        }
    }

    /// Notices keep clear of a title.
    pub const fn title(self) -> Self {
        Self {
            is_title: true,
            ..self
        }
    }

    pub const fn left(self) -> Self {
        Self {
            anchor: vec2(0.0, self.anchor.y),
            ..self
        }
    }

    pub const fn right(self) -> Self {
        Self {
            anchor: vec2(1.0, self.anchor.y),
            ..self
        }
    }

    pub const fn top(self) -> Self {
        Self {
            anchor: vec2(self.anchor.x, 0.0),
            ..self
        }
    }
}

impl Gfx {
    /// Wraps and shrinks the text to fit `area`.
    pub fn text(&mut self, text: &str, font: Font, area: Rect) {
        #[cfg(test)]
        self.texts_drawn.push(text.into());
        let layout = fit(text, font.size * self.text_scale, area.size(), |c| {
            self.glyphs.advance(c)
        });
        #[cfg(test)]
        if layout.is_cut {
            self.texts_cut.push(text.into());
        }
        #[cfg(test)]
        self.note_text_area(text, &layout, font, area);
        if font.is_title {
            let size = self.size_of(&layout);
            let min = area.min + (area.size() - size) * font.anchor;
            self.keep_clear(Rect::sized(size).moved(min));
        }
        // All outlines go first, so that none covers the letter before it.
        if let Some(outline) = font.outline {
            self.draw_lines(&layout, area, font.anchor, outline, OUTLINE_WIDTH);
        }
        self.draw_lines(&layout, area, font.anchor, font.color, 0.0);
    }

    #[cfg(test)]
    fn note_text_area(&mut self, text: &str, layout: &Layout, font: Font, area: Rect) {
        let size = self.size_of(layout);
        let min = area.min + (area.size() - size) * font.anchor;
        let view = self.viewport;
        let ink = Rect::sized(size * view.scale).moved(min * view.scale + view.offset);
        let is_seen = view.clip.contains(ink.centre()) && !text.trim().is_empty();
        if is_seen && !view.is_inset {
            self.text_areas.push((text.into(), ink));
        }
    }

    /// For a card that hides what is under it.
    #[cfg(test)]
    pub fn forget_texts_under(&mut self, card: Rect) {
        let view = self.viewport;
        let card = Rect::sized(card.size() * view.scale).moved(card.min * view.scale + view.offset);
        self.text_areas
            .retain(|(_, area)| !crate::engine::collision::boxes_overlap(*area, card));
    }

    /// One line, centred on a point.
    pub fn label(&mut self, text: &str, font: Font, centre: Vec2) {
        self.text(
            text,
            font,
            Rect::centred(centre, vec2(2000.0, font.size * 1.5)),
        );
    }

    pub fn text_width(&self, text: &str, size: f32) -> f32 {
        self.width_in_ems(text) * size * self.text_scale
    }

    /// The room that the text needs at its full size, when it is wrapped to `max_width`.
    pub fn text_size(&self, text: &str, font: Font, max_width: f32) -> Vec2 {
        let room = vec2(max_width, f32::MAX);
        let layout = fit(text, font.size * self.text_scale, room, |c| {
            self.glyphs.advance(c)
        });
        // The spare pixel keeps rounding from wrapping it differently in a box of this size.
        self.size_of(&layout) + 1.0
    }

    fn size_of(&self, layout: &Layout) -> Vec2 {
        let widths = layout.lines.iter().map(|line| self.width_in_ems(line));
        let width = widths.fold(0.0, f32::max) * layout.size * layout.narrowing;
        vec2(width, layout.height())
    }

    fn width_in_ems(&self, text: &str) -> f32 {
        text.chars().map(|c| self.glyphs.advance(c)).sum()
    }

    fn draw_lines(
        &mut self,
        layout: &Layout,
        area: Rect,
        anchor: Vec2,
        color: Color,
        grown_by: f32,
    ) {
        let top = area.min.y + (area.height() - layout.height()) * anchor.y;
        for (index, line) in layout.lines.iter().enumerate() {
            let width = self.width_in_ems(line) * layout.size * layout.narrowing;
            let x = area.min.x + (area.width() - width) * anchor.x;
            let y = top + (index as f32 * LINE_HEIGHT + 0.5 + BASELINE) * layout.size;
            self.draw_glyphs(line, vec2(x, y), layout, color, grown_by);
        }
    }

    fn draw_glyphs(
        &mut self,
        line: &str,
        mut pen: Vec2,
        layout: &Layout,
        color: Color,
        grown_by: f32,
    ) {
        let Layout {
            size, narrowing, ..
        } = *layout;
        let scale = size / EM;
        let field_per_pixel = 255.0 / (2 * SPREAD) as f32;
        let edge = (127.5 - grown_by * field_per_pixel) as u8;
        // The edge fades over one pixel of the screen.
        let softness = (field_per_pixel / (scale * self.viewport.scale)).clamp(1.0, 80.0) as u8;
        for c in line.chars() {
            if let Some(glyph) = self.glyphs.get(c) {
                let centre = pen + glyph.offset * vec2(scale * narrowing, scale);
                let quad = glyph.sprite.at(centre).stretched(scale * narrowing, scale);
                self.push(quad.tinted(color), ShaderOptions::glyph(edge, softness));
            }
            pen.x += self.glyphs.advance(c) * size * narrowing;
        }
    }
}
