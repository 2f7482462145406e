//! Keeps rasterised sheets for reuse, within a budget.

use super::atlas::Sheet;
use super::gl::Gpu;
use crate::engine::color::Color;
use crate::engine::embedded;
use std::rc::Rc;

/// 64 MB of texture. The sheets on screen are kept whatever they take.
const MAX_PIXELS: i32 = 16 << 20;

struct Entry {
    /// Its folder, and on further lines whatever else sets it apart.
    key: String,
    scale: f32,
    sheet: Rc<Sheet>,
    last_used: u64,
    /// Whether it was built before its scenery had come.
    has_blanks: bool,
}

impl Entry {
    fn free(self, gpu: Gpu) {
        for &page in &self.sheet.pages {
            gpu.call(|gl| gl.delete_texture(page));
        }
    }
}

fn is_directly_in(path: &str, folder: &str) -> bool {
    path.rsplit_once('/')
        .is_some_and(|(parent, _)| parent.ends_with(folder))
}

#[derive(Default)]
pub struct SheetCache {
    entries: Vec<Entry>,
    frame: u64,
}

impl SheetCache {
    /// Calls `build` unless it has the sheet.
    pub fn get(
        &mut self,
        key: &str,
        scale: f32,
        paint: Option<Color>,
        build: impl FnOnce() -> Sheet,
    ) -> Rc<Sheet> {
        for entry in &mut self.entries {
            if entry.key == key && entry.scale == scale && entry.sheet.paint == paint {
                entry.last_used = self.frame;
                return entry.sheet.clone();
            }
        }
        let sheet = Rc::new(build());
        let folder = key.lines().next().unwrap_or_default();
        self.entries.push(Entry {
            key: key.into(),
            scale,
            sheet: sheet.clone(),
            last_used: self.frame,
            has_blanks: embedded::under(&format!("assets/art/{folder}/"))
                .iter()
                .any(|(path, bytes)| bytes.is_empty() && is_directly_in(path, folder)),
        });
        sheet
    }

    /// One sprite, of a sheet that the last frame drew from. Returns false if there is none left.
    pub fn rasterise_ahead(&self) -> bool {
        let mut in_use = self
            .entries
            .iter()
            .filter(|entry| entry.last_used + 1 == self.frame);
        in_use.any(|entry| entry.sheet.rasterise_ahead())
    }

    pub fn clear(&mut self, gpu: Gpu) {
        for entry in self.entries.drain(..) {
            entry.free(gpu);
        }
    }

    /// Frees the sheets that lack their scenery, so that they are built again.
    pub fn forget_blanks(&mut self, gpu: Gpu) {
        for entry in self.entries.extract_if(.., |entry| entry.has_blanks) {
            entry.free(gpu);
        }
    }

    /// Frees the sheets that have gone unused for longest. Call it between frames.
    pub fn trim(&mut self, gpu: Gpu) {
        self.entries.sort_by_key(|entry| entry.last_used);
        while self.pixel_count() > MAX_PIXELS && self.entries[0].last_used < self.frame {
            self.entries.remove(0).free(gpu);
        }
        self.frame += 1;
    }

    fn pixel_count(&self) -> i32 {
        self.entries
            .iter()
            .map(|entry| entry.sheet.pixel_count)
            .sum()
    }
}
