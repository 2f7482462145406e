//! Keeps rasterised sheets for reuse, within a budget.

use super::atlas::Sheet;
use super::gl::Gpu;
use std::rc::Rc;

/// 64 MB of texture. The sheets on screen are kept whatever they take.
const MAX_PIXELS: i32 = 16 << 20;

struct Kept {
    folder: String,
    scale: f32,
    sheet: Rc<Sheet>,
    last_used: u64,
}

#[derive(Default)]
pub struct Sheets {
    kept: Vec<Kept>,
    frame: u64,
}

impl Sheets {
    pub fn get(&mut self, gpu: Gpu, folder: &str, scale: f32) -> Rc<Sheet> {
        let index = self
            .kept
            .iter()
            .position(|kept| kept.folder == folder && kept.scale == scale)
            .unwrap_or_else(|| {
                self.kept.push(Kept {
                    folder: folder.into(),
                    scale,
                    sheet: Rc::new(Sheet::build(gpu, folder, scale)),
                    last_used: 0,
                });
                self.kept.len() - 1
            });
        self.kept[index].last_used = self.frame;
        self.kept[index].sheet.clone()
    }

    /// Frees the sheets that have gone unused for longest. Call it between frames.
    pub fn trim(&mut self, gpu: Gpu) {
        self.kept.sort_by_key(|kept| kept.last_used);
        while self
            .kept
            .iter()
            .map(|kept| kept.sheet.pixel_count)
            .sum::<i32>()
            > MAX_PIXELS
            && self.kept[0].last_used < self.frame
        {
            self.kept
                .remove(0)
                .sheet
                .pages
                .iter()
                .for_each(|&page| gpu.call(|gl| gl.delete_texture(page)));
        }
        self.frame += 1;
    }
}
