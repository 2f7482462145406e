//! A sprite on its way into an atlas: an image, and the size that it is to have.

use super::atlas::PAGE_SIZE;
use super::image::Image;
use crate::engine::embedded::{self, stem};
use crate::engine::math::{IVec2, Rect, Vec2};
use resvg::tiny_skia::Pixmap;
use std::rc::Rc;

/// Stands in for scenery that the page has yet to fetch.
const BLANK: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" width="96" height="54"/>"#;

#[derive(Clone)]
pub(super) struct Drawing {
    pub name: String,
    pub frame: usize,
    pub image: Rc<Image>,
    /// The part of the image that is shown.
    pub crop: Rect,
    /// In logical pixels.
    pub size: Vec2,
}

/// `bat-2` is frame 2 of `bat`.
pub fn split_frame_number(name: &str) -> (&str, Option<usize>) {
    match name.rsplit_once('-') {
        Some((sprite, frame)) if frame.parse::<usize>().is_ok() => (sprite, frame.parse().ok()),
        _ => (name, None),
    }
}

pub(super) fn built_in_image(svg: &'static [u8]) -> Image {
    let text = str::from_utf8(svg).expect("built-in art is UTF-8");
    Image::built_in(if text.is_empty() { BLANK } else { text })
}

/// The SVG files directly in `assets/art/<folder>/`.
pub(super) fn built_in_drawings(folder: &str) -> Vec<Drawing> {
    let prefix = format!("assets/art/{folder}/");
    let mut all = Vec::new();
    for &(path, bytes) in embedded::under(&prefix) {
        let is_in_subfolder = path[prefix.len()..].contains('/');
        if !is_in_subfolder {
            let (name, frame) = split_frame_number(stem(path));
            let image = Rc::new(built_in_image(bytes));
            all.push(Drawing::of(name, frame.unwrap_or(0), &image, image.size()));
        }
    }
    all
}

/// A language's `art` folder has its own drawing of each sprite that shows words.
pub(super) fn translate(drawings: &mut [Drawing], folder: &str, language: &str) {
    for drawing in drawings {
        let path = format!("assets/text/{language}/art/{folder}/{}.svg", drawing.name);
        if let Some(svg) = embedded::get(&path) {
            let image = Rc::new(built_in_image(svg));
            *drawing = Drawing::of(&drawing.name, drawing.frame, &image, drawing.size);
        }
    }
}

impl Drawing {
    pub fn of(name: &str, frame: usize, image: &Rc<Image>, size: Vec2) -> Self {
        Self {
            name: name.into(),
            frame,
            image: image.clone(),
            crop: Rect::sized(image.size()),
            size,
        }
    }

    /// With a border of one pixel all round.
    pub fn pixels(&self, scale: f32) -> IVec2 {
        let scale = scale.min((PAGE_SIZE - 2) as f32 / self.size.max_element());
        (self.size * scale).as_ivec2().max(IVec2::ONE) + 2
    }

    /// Repeats the edge into the border, so that filtering neither fades it nor bleeds a neighbour in.
    pub fn rasterise(&self, scale: f32) -> Vec<u8> {
        let size = self.pixels(scale);
        let mut pixmap = Pixmap::new(size.x as u32, size.y as u32).expect("sizes are at least 3");
        self.image.draw(self.crop, &mut pixmap, Vec2::ONE, size - 2);
        let width = size.x as usize;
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

/// The program's icon, as a square of RGBA with this many bytes.
pub fn icon<const BYTES: usize>() -> [u8; BYTES] {
    let side = (BYTES as u32 / 4).isqrt();
    let path = "assets/web/icon.svg";
    let image = built_in_image(embedded::get(path).unwrap_or_default());
    let mut pixmap = Pixmap::new(side, side).expect("an icon has a size");
    let size = IVec2::splat(side as i32);
    image.draw(Rect::sized(image.size()), &mut pixmap, Vec2::ZERO, size);
    pixmap
        .take_demultiplied()
        .try_into()
        .expect("the bytes make a square")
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
        for drawing in folders.iter().flat_map(|folder| built_in_drawings(folder)) {
            assert!(
                drawing.rasterise(0.5).chunks(4).any(|pixel| pixel[3] > 0),
                "{} is blank",
                drawing.name
            );
        }
    }

    #[test]
    fn every_drawing_parses_and_has_the_size_that_it_gives_first() {
        for &(path, bytes) in embedded::under("assets/") {
            if path.ends_with(".svg") {
                let parsed = Image::from_svg(str::from_utf8(bytes).unwrap()).expect(path);
                assert_eq!(built_in_image(bytes).size(), parsed.size(), "{path}");
            }
        }
    }

    /// The page's first wasm leaves out the code for them.
    #[test]
    fn no_drawing_uses_a_filter() {
        for (path, bytes) in embedded::under("assets/") {
            let text = String::from_utf8_lossy(bytes);
            assert!(
                !(path.ends_with(".svg") && text.contains("filter")),
                "{path}"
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
