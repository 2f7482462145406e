//! Glyphs as distance fields in the common page. Each is rasterised once, at one size, and is then
//! sharp at any size and can be outlined.

use super::Gpu;
use super::atlas::{PAGE_SIZE, ShelfPacker};
use super::sprite::Sprite;
use super::system_glyphs::SystemGlyphs;
use crate::engine::math::{IVec2, Rect, Vec2, ivec2, vec2};
use crate::platform::Coverage;
use fontdue::{Font, FontSettings};
use macroquad::miniquad::TextureId;
use std::borrow::Cow;
use std::collections::BTreeMap;

/// The size that glyphs are rasterised at, in pixels.
pub const EM: f32 = 48.0;
/// How far the field reaches either side of an edge, in those pixels.
pub const SPREAD: i32 = 8;
/// The layout that `build.rs` gives the fallback font: a width, then 16 rows of 16 bits.
const FALLBACK_RECORD: usize = 33;
const FALLBACK_GLYPHS: usize = 0x10000;
const FALLBACK_ZOOM: i32 = EM as i32 / 16;

#[derive(Clone, Copy)]
pub struct Glyph {
    pub sprite: Sprite,
    /// From the pen, on the baseline, to the sprite's centre.
    pub offset: Vec2,
}

/// From 0 to 1, at a pixel of the distance field, which is larger by `SPREAD` on each side.
fn covered_at(coverage: &Coverage, pixel: IVec2) -> f32 {
    let at = pixel - SPREAD;
    let inside = at.cmpge(IVec2::ZERO).all() && at.cmplt(coverage.size).all();
    if inside {
        f32::from(coverage.pixels[(at.y * coverage.size.x + at.x) as usize]) / 255.0
    } else {
        0.0
    }
}

pub struct Glyphs {
    gpu: Gpu,
    font: Font,
    system: SystemGlyphs,
    /// Unifont, for what neither Noto Sans nor the system has, and then the whole of Noto Sans.
    /// The web page fetches it only when it is wanted.
    fallback: Option<Cow<'static, [u8]>>,
    pub wants_fallback: bool,
    page: TextureId,
    first_row: i32,
    packer: ShelfPacker,
    cache: BTreeMap<char, Glyph>,
    full: bool,
}

fn load_font(bytes: &[u8]) -> Option<Font> {
    let settings = FontSettings {
        scale: EM,
        load_substitutions: false,
        ..FontSettings::default()
    };
    Font::from_bytes(bytes, settings).ok()
}

impl Glyphs {
    pub fn new(gpu: Gpu, page: TextureId) -> Self {
        let font = load_font(include_bytes!(concat!(env!("OUT_DIR"), "/latin.ttf")))
            .expect("the build made a valid font");
        let packer = ShelfPacker::default();
        Self {
            gpu,
            font,
            system: SystemGlyphs::default(),
            fallback: None,
            wants_fallback: false,
            page,
            first_row: 0,
            packer,
            cache: BTreeMap::new(),
            full: false,
        }
    }

    pub fn set_fallback(&mut self, bytes: Cow<'static, [u8]>) {
        let after_bitmaps = bytes.get(FALLBACK_GLYPHS * FALLBACK_RECORD..);
        if let Some(whole_font) = after_bitmaps.and_then(load_font) {
            self.font = whole_font;
        }
        self.fallback = Some(bytes);
        self.wants_fallback = false;
    }

    pub fn set_system_font(&mut self, tag: &str, families: &[String]) {
        self.system = SystemGlyphs::new(tag, families);
        self.restart_at(self.first_row);
    }

    /// Forgets every glyph, and uses the page from this row down.
    pub fn restart_at(&mut self, first_row: i32) {
        self.first_row = first_row;
        self.packer = ShelfPacker::from_row(first_row);
        self.full = false;
        self.cache.clear();
    }

    /// Makes room if the page ran out. Call it between frames, when no quad points at a glyph.
    pub fn trim(&mut self) {
        if self.full {
            self.restart_at(self.first_row);
        }
    }

    /// In ems.
    pub fn advance(&self, c: char) -> f32 {
        if is_invisible(c) {
            return 0.0;
        }
        if let Some(advance) = self.system.advance(c) {
            return advance / EM;
        }
        match self.fallback_record(c) {
            Some(record) => {
                let width = record[0];
                let spacing = if width > 8 { 0.06 } else { 0.0 };
                f32::from(width) / 16.0 + spacing
            }
            None => self.font.metrics(c, EM).advance_width / EM,
        }
    }

    pub fn get(&mut self, c: char) -> Option<Glyph> {
        if c.is_whitespace() || is_invisible(c) {
            return None;
        }
        if self.fallback.is_none() && !self.font.has_glyph(c) && self.system.advance(c).is_none() {
            self.wants_fallback = true;
            return None;
        }
        if !self.cache.contains_key(&c) && !self.full {
            self.add(c);
        }
        self.cache.get(&c).copied()
    }

    fn add(&mut self, c: char) {
        let coverage = match (self.system.coverage(c), self.fallback_record(c)) {
            (Some(coverage), _) => coverage,
            (None, Some(record)) => bitmap_coverage(record),
            (None, None) => self.outline_coverage(c),
        };
        let size = coverage.size + 2 * SPREAD;
        let Some(at) = self.packer.place(size) else {
            self.full = true;
            return;
        };
        self.gpu
            .upload(self.page, at, size, || distance_field(&coverage));
        // Half a pixel in, so that filtering never reaches a neighbour.
        let uv = Rect {
            min: (at.as_vec2() + 0.5) / PAGE_SIZE as f32,
            max: ((at + size).as_vec2() - 0.5) / PAGE_SIZE as f32,
        };
        let sprite = Sprite {
            page: self.page,
            uv,
            size: size.as_vec2() - 1.0,
        };
        let offset = coverage.corner.as_vec2() + coverage.size.as_vec2() / 2.0;
        self.cache.insert(c, Glyph { sprite, offset });
    }

    fn fallback_record(&self, c: char) -> Option<&[u8]> {
        let bytes = self.fallback.as_ref()?;
        if self.font.has_glyph(c) {
            return None;
        }
        bytes
            .chunks_exact(FALLBACK_RECORD)
            .take(FALLBACK_GLYPHS)
            .nth(c as usize)
            .filter(|record| record[0] > 0)
    }

    fn outline_coverage(&self, c: char) -> Coverage {
        let (metrics, pixels) = self.font.rasterize(c, EM);
        let size = ivec2(metrics.width as i32, metrics.height as i32);
        Coverage {
            size,
            corner: ivec2(metrics.xmin, -metrics.ymin - size.y),
            pixels,
        }
    }
}

/// Joiners, direction marks and variation selectors.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200b}'..='\u{200f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// Enlarges a 16 px bitmap by joining its dots with round strokes, which reads far better than squares.
fn bitmap_coverage(record: &[u8]) -> Coverage {
    let size = ivec2(record[0].into(), 16) * FALLBACK_ZOOM + 2;
    let mut pixels = Vec::with_capacity((size.x * size.y) as usize);
    for y in 0..size.y {
        for x in 0..size.x {
            let point = (ivec2(x, y).as_vec2() - 0.5) / FALLBACK_ZOOM as f32 - 0.5;
            let depth = (0.62 - distance_to_strokes(record, point)) * FALLBACK_ZOOM as f32;
            pixels.push(((depth + 0.5).clamp(0.0, 1.0) * 255.0) as u8);
        }
    }
    Coverage {
        size,
        corner: ivec2(0, -14 * FALLBACK_ZOOM),
        pixels,
    }
}

fn has_dot(record: &[u8], at: IVec2) -> bool {
    if !(0..16).contains(&at.x) || !(0..16).contains(&at.y) {
        return false;
    }
    let bits = record[(1 + at.y * 2 + at.x / 8) as usize];
    bits & (0x80 >> (at.x % 8)) != 0
}

/// From `point` to the nearest line that joins two dots of a bitmap, in the bitmap's pixels.
fn distance_to_strokes(record: &[u8], point: Vec2) -> f32 {
    let dot = |at: IVec2| has_dot(record, at);
    let mut nearest = f32::MAX;
    for neighbour in 0..9 {
        let from = point.round().as_ivec2() + ivec2(neighbour % 3 - 1, neighbour / 3 - 1);
        if !dot(from) {
            continue;
        }
        for step in [IVec2::ZERO, IVec2::X, IVec2::Y, ivec2(1, 1), ivec2(-1, 1)] {
            let is_diagonal = step.x != 0 && step.y != 0;
            let cuts_a_corner =
                is_diagonal && (dot(from + ivec2(step.x, 0)) || dot(from + IVec2::Y));
            if dot(from + step) && !cuts_a_corner {
                let way = step.as_vec2();
                let offset = point - from.as_vec2();
                let along = (offset.dot(way) / way.length_squared().max(1.0)).clamp(0.0, 1.0);
                nearest = nearest.min(offset.distance(way * along));
            }
        }
    }
    nearest
}

/// RGBA in which a half is the edge, and each `2 * SPREAD` pixels inward add one.
fn distance_field(coverage: &Coverage) -> Vec<u8> {
    let size = coverage.size + 2 * SPREAD;
    let squared_distances = squared_edge_distances(coverage, size);
    let mut rgba = Vec::with_capacity(squared_distances.len() * 4);
    for (index, squared) in (0..).zip(squared_distances) {
        let covered = covered_at(coverage, ivec2(index % size.x, index / size.x));
        let distance = if covered > 0.0 && covered < 1.0 {
            covered - 0.5
        } else {
            squared.sqrt().copysign(covered - 0.5)
        };
        let value = ((0.5 + distance / (2 * SPREAD) as f32) * 255.0).round() as u8;
        rgba.extend([value; 4]);
    }
    rgba
}

/// Each pixel on the edge gives a point of the true outline, which then claims the pixels around it.
fn squared_edge_distances(coverage: &Coverage, size: IVec2) -> Vec<f32> {
    let mut squared = vec![(SPREAD * SPREAD) as f32; (size.x * size.y) as usize];
    for index in 0..size.x * size.y {
        let at = ivec2(index % size.x, index / size.x);
        let here = covered_at(coverage, at);
        if here < 0.5 {
            continue;
        }
        for step in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
            let neighbour = covered_at(coverage, at + step);
            if neighbour >= 0.5 {
                continue;
            }
            let edge = at.as_vec2() + step.as_vec2() * (here + neighbour - 0.5);
            for y in at.y - SPREAD..=at.y + SPREAD {
                for x in at.x - SPREAD..=at.x + SPREAD {
                    let nearest = &mut squared[(y * size.x + x) as usize];
                    *nearest = nearest.min(edge.distance_squared(vec2(x as f32, y as f32)));
                }
            }
        }
    }
    squared
}
