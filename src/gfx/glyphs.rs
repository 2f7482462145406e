//! Glyphs as distance fields in the common page. Each is rasterised once, at one size, and is then
//! sharp at any size and can be outlined.

use super::Gpu;
use super::atlas::{PAGE, Shelves};
use super::sprite::Sprite;
use crate::engine::math::{IVec2, Rect, Vec2, ivec2, vec2};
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

struct Coverage {
    size: IVec2,
    /// From the pen to the top left corner.
    corner: IVec2,
    pixels: Vec<u8>,
}

pub struct Glyphs {
    gpu: Gpu,
    font: Font,
    /// Unifont, for every script that Noto Sans lacks, and then the whole of Noto Sans. The web page fetches it only when it is wanted.
    fallback: Option<Cow<'static, [u8]>>,
    pub wants_fallback: bool,
    page: TextureId,
    first_row: i32,
    shelves: Shelves,
    ready: BTreeMap<char, Glyph>,
    full: bool,
}

fn outlines(font: &[u8]) -> Option<Font> {
    Font::from_bytes(
        font,
        FontSettings {
            scale: EM,
            load_substitutions: false,
            ..FontSettings::default()
        },
    )
    .ok()
}

impl Glyphs {
    pub fn new(gpu: Gpu, page: TextureId) -> Self {
        let font = outlines(include_bytes!(concat!(env!("OUT_DIR"), "/latin.ttf")))
            .expect("the build made a valid font");
        let shelves = Shelves::default();
        Self {
            gpu,
            font,
            fallback: None,
            wants_fallback: false,
            page,
            first_row: 0,
            shelves,
            ready: BTreeMap::new(),
            full: false,
        }
    }

    pub fn set_fallback(&mut self, bytes: Cow<'static, [u8]>) {
        if let Some(whole) = bytes
            .get(FALLBACK_GLYPHS * FALLBACK_RECORD..)
            .and_then(outlines)
        {
            self.font = whole;
        }
        (self.fallback, self.wants_fallback) = (Some(bytes), false);
    }

    /// Forgets every glyph, and uses the page from this row down.
    pub fn restart_at(&mut self, first_row: i32) {
        (self.first_row, self.shelves, self.full) =
            (first_row, Shelves::from_row(first_row), false);
        self.ready.clear();
    }

    /// Makes room if the page ran out. Call it between frames, when no quad points at a glyph.
    pub fn trim(&mut self) {
        if self.full {
            self.restart_at(self.first_row);
        }
    }

    /// In ems.
    pub fn advance(&self, c: char) -> f32 {
        match self.fallback_record(c) {
            _ if is_invisible(c) => 0.0,
            Some(record) => f32::from(record[0]) / 16.0 + if record[0] > 8 { 0.06 } else { 0.0 },
            None => self.font.metrics(c, EM).advance_width / EM,
        }
    }

    pub fn get(&mut self, c: char) -> Option<Glyph> {
        if c.is_whitespace() || is_invisible(c) {
            return None;
        }
        if self.fallback.is_none() && !self.font.has_glyph(c) {
            self.wants_fallback = true;
            return None;
        }
        if !self.ready.contains_key(&c) && !self.full {
            self.add(c);
        }
        self.ready.get(&c).copied()
    }

    fn add(&mut self, c: char) {
        let coverage = self
            .fallback_record(c)
            .map_or_else(|| self.outline_coverage(c), bitmap_coverage);
        let size = coverage.size + 2 * SPREAD;
        let Some(at) = self.shelves.place(size) else {
            return self.full = true;
        };
        self.gpu
            .upload(self.page, at, size, || distance_field(&coverage));
        // Half a pixel in, so that filtering never reaches a neighbour.
        let uv = Rect {
            min: (at.as_vec2() + 0.5) / PAGE as f32,
            max: ((at + size).as_vec2() - 0.5) / PAGE as f32,
        };
        let sprite = Sprite {
            page: self.page,
            uv,
            size: size.as_vec2() - 1.0,
        };
        self.ready.insert(
            c,
            Glyph {
                sprite,
                offset: coverage.corner.as_vec2() + coverage.size.as_vec2() / 2.0,
            },
        );
    }

    fn fallback_record(&self, c: char) -> Option<&[u8]> {
        let bytes = self.fallback.as_ref().filter(|_| !self.font.has_glyph(c))?;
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
    let dot = |at: IVec2| {
        (0..16).contains(&at.x)
            && (0..16).contains(&at.y)
            && record[(1 + at.y * 2 + at.x / 8) as usize] & 0x80 >> (at.x % 8) != 0
    };
    let size = ivec2(record[0].into(), 16) * FALLBACK_ZOOM + 2;
    let coverage = |pixel: IVec2| {
        let point = (pixel.as_vec2() - 0.5) / FALLBACK_ZOOM as f32 - 0.5;
        let mut nearest = f32::MAX;
        for from in (0..9)
            .map(|index| point.round().as_ivec2() + ivec2(index % 3 - 1, index / 3 - 1))
            .filter(|&at| dot(at))
        {
            for step in [IVec2::ZERO, IVec2::X, IVec2::Y, ivec2(1, 1), ivec2(-1, 1)] {
                let cuts_a_corner = step.x != 0
                    && step.y != 0
                    && (dot(from + ivec2(step.x, 0)) || dot(from + IVec2::Y));
                if dot(from + step) && !cuts_a_corner {
                    let (way, offset) = (step.as_vec2(), point - from.as_vec2());
                    let along = (offset.dot(way) / way.length_squared().max(1.0)).clamp(0.0, 1.0);
                    nearest = nearest.min(offset.distance(way * along));
                }
            }
        }
        (((0.62 - nearest) * FALLBACK_ZOOM as f32 + 0.5).clamp(0.0, 1.0) * 255.0) as u8
    };
    let pixels = (0..size.x * size.y)
        .map(|index| coverage(ivec2(index % size.x, index / size.x)))
        .collect();
    Coverage {
        size,
        corner: ivec2(0, -14 * FALLBACK_ZOOM),
        pixels,
    }
}

/// RGBA in which a half is the edge, and each `2 * SPREAD` pixels inward add one.
fn distance_field(coverage: &Coverage) -> Vec<u8> {
    let size = coverage.size + 2 * SPREAD;
    let place = |index: i32| ivec2(index % size.x, index / size.x);
    let cover = |at: IVec2| {
        let at = at - SPREAD;
        let inside = at.cmpge(IVec2::ZERO).all() && at.cmplt(coverage.size).all();
        if inside {
            f32::from(coverage.pixels[(at.y * coverage.size.x + at.x) as usize]) / 255.0
        } else {
            0.0
        }
    };
    // Each pixel on the edge gives a point of the true outline, which then claims the pixels around it.
    let mut squared = vec![(SPREAD * SPREAD) as f32; (size.x * size.y) as usize];
    for at in (0..size.x * size.y)
        .map(place)
        .filter(|&at| cover(at) >= 0.5)
    {
        for step in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y]
            .into_iter()
            .filter(|&step| cover(at + step) < 0.5)
        {
            let edge = at.as_vec2() + step.as_vec2() * (cover(at) + cover(at + step) - 0.5);
            for y in at.y - SPREAD..=at.y + SPREAD {
                for x in at.x - SPREAD..=at.x + SPREAD {
                    let nearest = &mut squared[(y * size.x + x) as usize];
                    *nearest = nearest.min(edge.distance_squared(vec2(x as f32, y as f32)));
                }
            }
        }
    }
    let value = |(index, squared): (usize, &f32)| {
        let here = cover(place(index as i32));
        let distance = if here > 0.0 && here < 1.0 {
            here - 0.5
        } else {
            squared.sqrt().copysign(here - 0.5)
        };
        [((0.5 + distance / (2 * SPREAD) as f32) * 255.0).round() as u8; 4]
    };
    squared.iter().enumerate().flat_map(value).collect()
}
