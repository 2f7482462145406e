//! Begins and ends a frame: in the window, at a lowered resolution, or as a still.

use super::batch::Surface;
use super::{Canvas, Gfx, Pace, Sheet, Target, Viewport};
use crate::engine::math::{Rect, Vec2, rect};

/// Art is rasterised again once the window has kept its new size for this many frames.
const FRAMES_TO_SETTLE: u32 = 12;
const MAX_ART_SCALE: f32 = 4.0;
const MAX_UI_SCALE: f32 = 2.5;

impl Gfx {
    /// Draws one frame of a `canvas`, into `target` or else the window.
    pub fn frame_of(
        &mut self,
        canvas: impl Into<Canvas>,
        window: Vec2,
        target: Option<&Target>,
        draw: impl FnOnce(&mut Self),
    ) {
        let canvas = canvas.into();
        let clip = canvas.area_in(window);
        self.viewport = Viewport::new(clip, clip.width() / canvas.size.x);
        self.follow_window_scale();
        #[cfg(test)]
        self.texts_drawn.clear();
        #[cfg(test)]
        self.texts_cut.clear();
        #[cfg(test)]
        self.text_areas.clear();
        self.glyphs.trim();
        self.kept_clear.clear();
        self.thumbnails.begin_frame();
        self.batch.draw_calls = 0;
        self.batch.quads = 0;
        let surface = Surface {
            pass: target.and_then(|target| target.pass),
            size: window,
            is_turned: canvas.is_turned,
        };
        self.batch.begin(surface, true);
        self.batch.clip_to(clip);
        draw(self);
        self.batch.end();
        self.last_frame_draw_calls = self.batch.draw_calls;
        self.last_frame_quads = self.batch.quads;
        self.sheets.trim(self.gpu);
    }

    /// Draws one frame in the window, as cheaply as `pace` asks.
    pub fn paced_frame_of(
        &mut self,
        pace: &Pace,
        canvas: Canvas,
        window: Vec2,
        draw: impl FnOnce(&mut Self),
    ) {
        self.batch.set_method(pace.method());
        let kept = self.reduced_frame.take();
        let Some(size) = pace.reduced(window) else {
            return self.frame_of(canvas, window, None, draw);
        };
        let kept = kept.filter(|target| target.size == size.as_ivec2());
        let target = kept.unwrap_or_else(|| Target::new(self.gpu, size.as_ivec2()));
        self.frame_of(canvas, size, Some(&target), draw);
        self.show(&target, window);
        self.reduced_frame = Some(target);
    }

    /// Call it between frames, for as long as there is time. Returns false when no sprite is waiting.
    pub fn rasterise_ahead(&mut self) -> bool {
        self.sheets.rasterise_ahead() || self.ui.rasterise_ahead()
    }

    /// One frame, kept as a picture.
    pub fn still_of(
        &mut self,
        canvas: Canvas,
        window: Vec2,
        draw: impl FnOnce(&mut Self),
    ) -> Target {
        let still = Target::new(self.gpu, window.as_ivec2());
        self.frame_of(canvas, window, Some(&still), draw);
        still
    }

    /// In place of a frame.
    pub fn show(&mut self, still: &Target, window: Vec2) {
        let window = Rect::sized(window);
        let surface = Surface {
            pass: None,
            size: window.size(),
            is_turned: false,
        };
        self.batch.begin(surface, true);
        self.with_viewport(Viewport::new(window, 1.0), |gfx| {
            gfx.draw(still.sprite().filling(window))
        });
        self.batch.end();
    }

    fn follow_window_scale(&mut self) {
        let wanted = self.viewport.scale.clamp(0.5, MAX_ART_SCALE);
        if self.window_scale == wanted {
            self.settled_frames = self.settled_frames.saturating_add(1);
        } else {
            self.window_scale = wanted;
            self.settled_frames = 0;
        }
        let is_off = !(0.97..1.2).contains(&(self.art_scale / wanted));
        if is_off && (self.art_scale == 0.0 || self.settled_frames >= FRAMES_TO_SETTLE) {
            self.art_scale = wanted;
            let (ui, free_row) =
                Sheet::build_into(self.gpu, "ui", wanted.min(MAX_UI_SCALE), self.common_page);
            self.white = ui.get("round").part(rect(14.0, 14.0, 4.0, 4.0));
            self.ui = ui;
            self.glyphs.restart_at(free_row);
        }
    }
}
