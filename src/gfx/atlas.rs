//! Packs drawings into atlas pages, at the scale that the screen needs.

use super::Gpu;
use super::drawing::{Drawing, built_in_drawings};
use super::paint::repaint;
use super::sprite::Sprite;
use crate::engine::color::Color;
use crate::engine::math::{IVec2, Rect, ivec2};
use macroquad::miniquad::TextureId;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

/// The largest texture that every WebGL 1 device takes.
pub const PAGE_SIZE: i32 = 2048;
/// A larger drawing would hold up a frame, and may never be shown.
const MOST_PIXELS_AHEAD: i32 = 256 * 256;

/// Packs rectangles into rows, left to right.
#[derive(Default)]
pub struct ShelfPacker {
    cursor: IVec2,
    bottom: i32,
}

impl ShelfPacker {
    pub fn from_row(y: i32) -> Self {
        Self {
            cursor: ivec2(0, y),
            bottom: y,
        }
    }

    /// `None` when the page is full.
    pub fn place(&mut self, size: IVec2) -> Option<IVec2> {
        let at = if self.cursor.x + size.x > PAGE_SIZE {
            ivec2(0, self.bottom)
        } else {
            self.cursor
        };
        if at.y + size.y > PAGE_SIZE {
            return None;
        }
        self.cursor = at + ivec2(size.x, 0);
        self.bottom = self.bottom.max(at.y + size.y);
        Some(at)
    }

    pub fn bottom(&self) -> i32 {
        self.bottom
    }
}

fn tallest_first(mut drawings: Vec<Drawing>, scale: f32) -> Vec<Drawing> {
    drawings.sort_by_key(|drawing| -drawing.pixels(scale).y);
    drawings
}

/// A sprite's place on its page.
struct Slot {
    sprite: Sprite,
    corner: IVec2,
    /// Until it has been rasterised.
    drawing: RefCell<Option<Drawing>>,
}

/// The sprites of one folder. `name-0`, `name-1` and so on are the frames of `name`.
/// Each is rasterised when it is first wanted, so that a screen waits only for what it shows.
#[derive(Default)]
pub struct Sheet {
    sprites: BTreeMap<String, BTreeMap<usize, Slot>>,
    gpu: Gpu,
    /// Whether `rasterise_ahead` has done all that it will.
    is_ahead: Cell<bool>,
    pub(super) pages: Vec<TextureId>,
    pub(super) pixel_count: i32,
    /// The colour that every sprite is repainted in.
    pub(super) paint: Option<Color>,
    /// Whether it may have costumes.
    pub(super) is_dressed: bool,
    scale: f32,
}

impl Sheet {
    pub(super) fn build(
        gpu: Gpu,
        drawings: Vec<Drawing>,
        scale: f32,
        paint: Option<Color>,
    ) -> Self {
        let mut sheet = Self {
            gpu,
            paint,
            scale,
            ..Self::default()
        };
        let mut waiting = tallest_first(drawings, scale);
        while !waiting.is_empty() {
            let mut packer = ShelfPacker::default();
            let mut placed = Vec::new();
            for drawing in std::mem::take(&mut waiting) {
                match packer.place(drawing.pixels(scale)) {
                    Some(at) => placed.push((drawing, at)),
                    None => waiting.push(drawing),
                }
            }
            let mut size = IVec2::ONE;
            for (drawing, at) in &placed {
                size = size.max(*at + drawing.pixels(scale));
            }
            let page = gpu.new_texture(size);
            for (drawing, at) in placed {
                sheet.add(drawing, page, size, at);
            }
            sheet.pages.push(page);
            sheet.pixel_count += size.x * size.y;
        }
        sheet
    }

    /// Draws a small folder into the top of an existing page. Returns the first row that is still free.
    pub(super) fn build_into(gpu: Gpu, folder: &str, scale: f32, page: TextureId) -> (Self, i32) {
        let mut sheet = Self {
            gpu,
            scale,
            ..Self::default()
        };
        let mut packer = ShelfPacker::default();
        for drawing in tallest_first(built_in_drawings(folder), scale) {
            let at = packer
                .place(drawing.pixels(scale))
                .expect("the interface fits on one page");
            sheet.add(drawing, page, IVec2::splat(PAGE_SIZE), at);
        }
        (sheet, packer.bottom())
    }

    fn add(&mut self, drawing: Drawing, page: TextureId, page_size: IVec2, at: IVec2) {
        let size = drawing.pixels(self.scale);
        let uv = |pixel: IVec2| pixel.as_vec2() / page_size.as_vec2();
        let sprite = Sprite {
            page,
            uv: Rect {
                min: uv(at + 1),
                max: uv(at + size - 1),
            },
            size: drawing.size,
        };
        let frames = self.sprites.entry(drawing.name.clone()).or_default();
        let frame = drawing.frame;
        let slot = Slot {
            sprite,
            corner: at,
            drawing: RefCell::new(Some(drawing)),
        };
        frames.insert(frame, slot);
    }

    fn rasterise(&self, slot: &Slot) {
        let Some(drawing) = slot.drawing.take() else {
            return;
        };
        let size = drawing.pixels(self.scale);
        self.gpu.upload(slot.sprite.page, slot.corner, size, || {
            let mut pixels = drawing.rasterise(self.scale);
            if let Some(paint) = self.paint {
                repaint(&mut pixels, paint);
            }
            pixels
        });
    }

    /// Rasterises one small sprite that has not been wanted yet. Returns false if there is none.
    pub(super) fn rasterise_ahead(&self) -> bool {
        if self.is_ahead.get() {
            return false;
        }
        let is_small =
            |drawing: &Drawing| drawing.pixels(self.scale).element_product() <= MOST_PIXELS_AHEAD;
        let mut slots = self.sprites.values().flat_map(BTreeMap::values);
        match slots.find(|slot| slot.drawing.borrow().as_ref().is_some_and(is_small)) {
            Some(slot) => self.rasterise(slot),
            None => self.is_ahead.set(true),
        }
        !self.is_ahead.get()
    }

    /// A name comes from the code, or has been checked with its level, so a missing one is a bug.
    pub fn get(&self, name: &str) -> Sprite {
        self.frame(name, 0)
    }

    pub fn has(&self, name: &str) -> bool {
        self.sprites.contains_key(name)
    }

    /// Counts round and round.
    pub fn frame(&self, name: &str, index: usize) -> Sprite {
        let frames = self
            .sprites
            .get(name)
            .unwrap_or_else(|| panic!("there is no sprite called {name}"));
        let slot = &frames[&(index % frames.len())];
        if slot.drawing.borrow().is_some() {
            self.rasterise(slot);
        }
        slot.sprite
    }

    pub fn animated(&self, name: &str, seconds: f32, frames_per_second: f32) -> Sprite {
        self.frame(name, (seconds * frames_per_second) as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn waiting(sheet: &Sheet) -> Vec<&str> {
        let mut names = Vec::new();
        for (name, frames) in &sheet.sprites {
            if frames[&0].drawing.borrow().is_some() {
                names.push(name.as_str());
            }
        }
        names
    }

    #[test]
    fn a_small_sprite_is_rasterised_ahead_and_a_large_one_only_when_it_is_wanted() {
        let sheet = Sheet::build(Gpu::Absent, built_in_drawings("menu"), 1.0, None);
        assert_eq!(waiting(&sheet), ["logo", "room", "room-tall"]);
        assert!(sheet.rasterise_ahead());
        assert!(!sheet.rasterise_ahead());
        sheet.get("room");
        assert_eq!(waiting(&sheet), ["room-tall"]);
    }
}
