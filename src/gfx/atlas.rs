//! Rasterises a folder of SVG files into atlas pages, at the scale that the screen needs.

use super::Gpu;
use super::paint::repaint;
use super::sprite::Sprite;
use crate::engine::color::Color;
use crate::engine::embedded::{self, stem};
use crate::engine::math::{IVec2, Rect, Vec2, ivec2, vec2};
use macroquad::miniquad::TextureId;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};
use std::collections::BTreeMap;

/// The largest texture that every WebGL 1 device takes.
pub const PAGE_SIZE: i32 = 2048;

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

struct Drawing {
    name: &'static str,
    tree: Tree,
    size: Vec2,
    /// With a border of one pixel all round.
    pixels: IVec2,
}

impl Drawing {
    fn parse(path: &'static str, svg: &[u8], scale: f32) -> Self {
        let tree = Tree::from_data(svg, &Options::default(), &Resolvers::default())
            .unwrap_or_else(|error| panic!("{path}: {error}"));
        let size = vec2(tree.size().width(), tree.size().height());
        let scale = scale.min((PAGE_SIZE - 2) as f32 / size.max_element());
        Self {
            name: stem(path),
            tree,
            size,
            pixels: (size * scale).as_ivec2().max(IVec2::ONE) + 2,
        }
    }

    /// Repeats the edge into the border, so that filtering neither fades it nor bleeds a neighbour in.
    fn rasterise(&self) -> Vec<u8> {
        let scale = (self.pixels - 2).as_vec2() / self.size;
        let mut pixmap =
            Pixmap::new(self.pixels.x as u32, self.pixels.y as u32).expect("sizes are at least 3");
        resvg::render(
            &self.tree,
            Transform::from_row(scale.x, 0.0, 0.0, scale.y, 1.0, 1.0),
            &mut pixmap.as_mut(),
        );
        let width = self.pixels.x as usize;
        let pixels = pixmap.pixels_mut();
        for row in pixels.chunks_mut(width) {
            row[0] = row[1];
            row[width - 1] = row[width - 2];
        }
        let last_row = pixels.len() - width;
        pixels.copy_within(width..2 * width, 0);
        pixels.copy_within(last_row - width..last_row, last_row);
        pixmap.take()
    }
}

/// Stands in for scenery that the page has yet to fetch.
const BLANK: &[u8] = br#"<svg xmlns="http://www.w3.org/2000/svg" width="96" height="54"/>"#;

/// The SVG files directly in `assets/art/<folder>/`, tallest first.
fn drawings(folder: &str, scale: f32) -> Vec<Drawing> {
    let prefix = format!("assets/art/{folder}/");
    let mut all = Vec::new();
    for &(path, bytes) in embedded::under(&prefix) {
        let is_in_subfolder = path[prefix.len()..].contains('/');
        if !is_in_subfolder {
            let svg = if bytes.is_empty() { BLANK } else { bytes };
            all.push(Drawing::parse(path, svg, scale));
        }
    }
    all.sort_by_key(|drawing| -drawing.pixels.y);
    all
}

/// The program's icon, as a square of RGBA with this many bytes.
pub fn icon<const BYTES: usize>() -> [u8; BYTES] {
    let side = (BYTES as u32 / 4).isqrt();
    let svg = embedded::get("assets/web/icon.svg").unwrap_or_default();
    let tree = Tree::from_data(svg, &Options::default(), &Resolvers::default())
        .expect("the icon is valid SVG");
    let mut pixmap = Pixmap::new(side, side).expect("an icon has a size");
    let scale = side as f32 / tree.size().width();
    resvg::render(
        &tree,
        Transform::from_scale(scale, scale),
        &mut pixmap.as_mut(),
    );
    pixmap
        .take_demultiplied()
        .try_into()
        .expect("the bytes make a square")
}

/// `bat-2` is frame 2 of `bat`.
fn split_frame_number(name: &str) -> Option<(&str, usize)> {
    let (name, frame) = name.rsplit_once('-')?;
    Some((name, frame.parse().ok()?))
}

/// The sprites of one folder. `name-0`, `name-1` and so on are the frames of `name`.
#[derive(Default)]
pub struct Sheet {
    sprites: BTreeMap<&'static str, BTreeMap<usize, Sprite>>,
    pub(super) pages: Vec<TextureId>,
    pub(super) pixel_count: i32,
    /// The colour that every sprite is repainted in.
    pub(super) paint: Option<Color>,
}

impl Sheet {
    pub(super) fn build(gpu: Gpu, folder: &str, scale: f32, paint: Option<Color>) -> Self {
        let mut sheet = Self {
            paint,
            ..Self::default()
        };
        let mut waiting = drawings(folder, scale);
        while !waiting.is_empty() {
            let mut packer = ShelfPacker::default();
            let mut placed = Vec::new();
            for drawing in std::mem::take(&mut waiting) {
                match packer.place(drawing.pixels) {
                    Some(at) => placed.push((drawing, at)),
                    None => waiting.push(drawing),
                }
            }
            let mut size = IVec2::ONE;
            for (drawing, at) in &placed {
                size = size.max(*at + drawing.pixels);
            }
            let page = gpu.new_texture(size);
            for (drawing, at) in &placed {
                sheet.add(gpu, drawing, page, size, *at);
            }
            sheet.pages.push(page);
            sheet.pixel_count += size.x * size.y;
        }
        sheet
    }

    /// Draws a small folder into the top of an existing page. Returns the first row that is still free.
    pub(super) fn build_into(gpu: Gpu, folder: &str, scale: f32, page: TextureId) -> (Self, i32) {
        let mut sheet = Self::default();
        let mut packer = ShelfPacker::default();
        for drawing in drawings(folder, scale) {
            let at = packer
                .place(drawing.pixels)
                .expect("the interface fits on one page");
            sheet.add(gpu, &drawing, page, IVec2::splat(PAGE_SIZE), at);
        }
        (sheet, packer.bottom())
    }

    fn add(&mut self, gpu: Gpu, drawing: &Drawing, page: TextureId, page_size: IVec2, at: IVec2) {
        gpu.upload(page, at, drawing.pixels, || {
            let mut pixels = drawing.rasterise();
            if let Some(paint) = self.paint {
                repaint(&mut pixels, paint);
            }
            pixels
        });
        let uv = |pixel: IVec2| pixel.as_vec2() / page_size.as_vec2();
        let sprite = Sprite {
            page,
            uv: Rect {
                min: uv(at + 1),
                max: uv(at + drawing.pixels - 1),
            },
            size: drawing.size,
        };
        let (name, frame) = split_frame_number(drawing.name).unwrap_or((drawing.name, 0));
        self.sprites.entry(name).or_default().insert(frame, sprite);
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
        frames[&(index % frames.len())]
    }

    pub fn animated(&self, name: &str, seconds: f32, frames_per_second: f32) -> Sprite {
        self.frame(name, (seconds * frames_per_second) as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    #[test]
    fn every_drawing_rasterises_to_something_visible() {
        let folder = |path: &'static str| path["assets/art/".len()..].rsplit_once('/').unwrap().0;
        let folders: BTreeSet<&str> = embedded::under("assets/art/")
            .iter()
            .map(|&(path, _)| folder(path))
            .collect();
        assert!(folders.len() > 5);
        for drawing in folders.iter().flat_map(|folder| drawings(folder, 0.5)) {
            assert!(
                drawing.rasterise().chunks(4).any(|pixel| pixel[3] > 0),
                "{} is blank",
                drawing.name
            );
        }
    }

    /// resvg drops a fill whose gradient shares its id with a group, though other renderers do not.
    #[test]
    fn no_drawing_uses_an_id_twice() {
        for (path, bytes) in embedded::under("assets/art/") {
            let mut seen = BTreeSet::new();
            let svg = str::from_utf8(bytes).unwrap();
            for rest in svg.split(" id=\"").skip(1) {
                let id = rest.split('"').next();
                assert!(seen.insert(id), "{path} repeats {id:?}");
            }
        }
    }
}
