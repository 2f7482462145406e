//! Keeps rasterised sheets for reuse, within a budget.

use super::atlas::Sheet;
use super::gl::Gpu;
use crate::engine::color::Color;
use std::rc::Rc;

/// 64 MB of texture. The sheets on screen are kept whatever they take.
const MAX_PIXELS: i32 = 16 << 20;

struct Entry {
    folder: String,
    scale: f32,
    sheet: Rc<Sheet>,
    last_used: u64,
}

#[derive(Default)]
pub struct SheetCache {
    entries: Vec<Entry>,
    frame: u64,
}

impl SheetCache {
    pub fn get(&mut self, gpu: Gpu, folder: &str, scale: f32, paint: Option<Color>) -> Rc<Sheet> {
        for entry in &mut self.entries {
            if entry.folder == folder && entry.scale == scale && entry.sheet.paint == paint {
                entry.last_used = self.frame;
                return entry.sheet.clone();
            }
        }
        let sheet = Rc::new(Sheet::build(gpu, folder, scale, paint));
        self.entries.push(Entry {
            folder: folder.into(),
            scale,
            sheet: sheet.clone(),
            last_used: self.frame,
        });
        sheet
    }

    /// Frees the sheets that have gone unused for longest. Call it between frames.
    pub fn trim(&mut self, gpu: Gpu) {
        self.entries.sort_by_key(|entry| entry.last_used);
        while self.pixel_count() > MAX_PIXELS && self.entries[0].last_used < self.frame {
            let oldest = self.entries.remove(0);
            for &page in &oldest.sheet.pages {
                gpu.call(|gl| gl.delete_texture(page));
            }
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
